-- What a lone beginner should run from. The units are those of animals.lua.

species {
    key = "troll", name = "troll", figure = "troll", sound = "troll",
    behaviour = "hunter", danger = 3, type = "giant",
    hits = 220, skill = 650, armour = 30,
    attack = { damage_min = 10, damage_max = 18, ap = 9, sound = "club" },
    aggro_range = 8, leash_range = 18,
    walk_step_ms = 900, run_step_ms = 400,
    respawn_seconds = 300,
    loot = {
        { item = "hide", percent = 100, min = 2, max = 3 },
        { item = "bones", percent = 80, min = 2, max = 5 },
        { item = "iron_ingot", percent = 40, min = 1, max = 4 },
    },
}

species {
    key = "ancient_dragon", name = "ancient dragon", figure = "ancient_dragon", sound = "dragon",
    behaviour = "hunter", danger = 5, type = "dragonkin",
    hits = 1400, skill = 1000, armour = 60,
    attack = { damage_min = 26, damage_max = 38, ap = 8, reach = 2, sound = "claw" },
    aggro_range = 12, leash_range = 20,
    walk_step_ms = 800, run_step_ms = 300,
    respawn_seconds = 1800,
    loot = {
        { item = "hide", percent = 100, min = 12, max = 20 },
        { item = "raw_meat", percent = 100, min = 10, max = 19 },
        { item = "bones", percent = 100, min = 10, max = 20 },
    },
}
