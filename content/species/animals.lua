-- Wild animals. Skill is in tenths, ranges are in tiles, and an action point (ap) is 250 ms.

species {
    key = "grey_wolf", name = "grey wolf", figure = "grey_wolf", sound = "wolf",
    behaviour = "pack", danger = 1, type = "beast", armour_class = "fur",
    hits = 60, skill = 450, armour = 16,
    attack = { damage_min = 3, damage_max = 7, ap = 6, channel = "piercing", sound = "bite" },
    aggro_range = 7, flee_percent = 15, leash_range = 18,
    walk_step_ms = 700, run_step_ms = 300,
    respawn_seconds = 120,
    loot = {
        { item = "fur", percent = 100 },
        { item = "raw_meat", percent = 70, min = 1, max = 2 },
        { item = "bones", percent = 50, min = 1, max = 3 },
    },
}

species {
    key = "deer", name = "deer", figure = "deer", sound = "deer",
    behaviour = "prey", danger = 1, type = "beast",
    hits = 35, skill = 260, armour = 8,
    aggro_range = 6, flee_percent = 100, leash_range = 20,
    walk_step_ms = 800, run_step_ms = 350,
    respawn_seconds = 120,
    loot = {
        { item = "raw_meat", percent = 100, min = 2, max = 4 },
        { item = "hide", percent = 90, min = 1, max = 2 },
        { item = "antlers", percent = 40 },
    },
}
