-- The lord of each kind of dungeon. These numbers are for a lair of danger 1 or 2; dangers.lua says
-- how they grow. Every move lands where it was aimed when its long wind-up began, so whoever heeds
-- the marks on the ground can step out of it.
local boss = require("species.kit.boss")

boss {
    key = "last_emperor", name = "Last Emperor", figure = "lich", sound = "lich",
    behaviour = "caster", type = "undead", hits = 220, armour = 30,
    attack = { 7, 12, 8, channel = "necrotic", reach = 9, missile = "shadow" },
    moves = {
        { "imperial_decree", "line", "lightning", stagger = 1000 },
        { "falling_crown", "circle", "radiant", status = { "burning", 4000, 2 } },
        { "end_of_empire", "ring", "necrotic", push = 3 },
    },
    loot = "grave_dust 100 4-8, ectoplasm 100 2-4, crown 25, royal_mantle 40",
}
boss {
    key = "old_grizzle", name = "Old Grizzle", figure = "brown_bear", sound = "bear",
    behaviour = "beast", type = "beast", armour_class = "fur", hits = 230, armour = 20,
    attack = { 7, 13, 8, sound = "claw" }, pace = { 900, 450 },
    moves = {
        { "great_maul", "cone", "slashing", status = { "bleeding", 4000, 2 } },
        { "rearing_roar", "ring", "force", stagger = 1500 },
        { "rockfall", "circle", "bludgeoning", shatter = 3 },
    },
    loot = "fur 100 4-8, raw_meat 100 4-8, fang_necklace 40, fur_cloak 30",
}
boss {
    key = "deep_foreman", name = "Deep Foreman", figure = "earth_elemental", sound = "stone",
    behaviour = "brute", type = "construct", armour_class = "stone", hits = 190,
    attack = { 9, 16, 10, channel = "bludgeoning", sound = "club", sweeps = true },
    pace = { 1100, 650 },
    moves = {
        { "fissure", "line", "bludgeoning", shatter = 4 },
        { "cave_in", "circle", "bludgeoning", status = { "stunned", 1500 } },
        { "tremor", "ring", "force", push = 2 },
    },
    loot = "iron_ingot 100 10-20, amber 60 1-3, hammer_pick 40",
}
boss {
    key = "bone_abbot", name = "Bone Abbot", sound = "skeleton", figure = "skeleton",
    behaviour = "brute", type = "undead", armour_class = "bare_bone", hits = 200, armour = 24,
    attack = { 7, 13, 8, sound = "blade", rider = "grave_rot" },
    moves = {
        { "bone_spikes", "line", "piercing" },
        { "last_rites", "circle", "necrotic", status = { "hexed", 8000 } },
        { "charnel_wind", "ring", "necrotic", status = { "decay", 5000, 2 } },
    },
    loot = "bones 100 8-14, grave_dust 100 3-6, bone_helm 40, bone_armour 30",
}
boss {
    key = "barrow_king", name = "Barrow King", figure = "wraith", sound = "wraith",
    behaviour = "monster", type = "undead", armour_class = "ethereal", hits = 190,
    attack = { 6, 11, 8, channel = "cold", sound = "claw", rider = "frost_bite" },
    moves = {
        { "grave_chill", "cone", "cold", status = { "chilled", 4000 } },
        { "grasp_of_the_dead", "circle", "necrotic", status = { "webbed", 2500 } },
        { "keening", "ring", "necrotic", push = 3 },
    },
    loot = "ectoplasm 100 2-5, grave_dust 100 2-5, circlet 40, gold_bracelet 40",
}
boss {
    key = "black_castellan", name = "Black Castellan", sound = "ruffian",
    wears = "greatsword great_helm:black plate_chest:black plate_arms:black plate_gloves:black "
        .. "plate_legs:black sabatons:black cloak:crimson",
    behaviour = "raider", type = "humanoid", armour_class = "plate", hits = 190,
    attack = { 8, 15, 9, sound = "blade", sweeps = true },
    moves = {
        { "reaping_arc", "cone", "slashing" },
        {
            "castellans_lunge", "line", "piercing", name = "Castellan's Lunge",
            status = { "bleeding", 4000, 2 },
        },
        { "ring_of_steel", "ring", "slashing", push = 2 },
    },
    loot = "iron_ingot 100 6-12, greatsword 30, great_helm 30",
}
boss {
    key = "orc_warlord", name = "Orc Warlord", figure = "orc_captain", sound = "orc",
    behaviour = "raider", type = "humanoid", armour_class = "mail", hits = 200, armour = 8,
    attack = { 7, 14, 8, sound = "axe", sweeps = true }, pace = { 750, 450 },
    moves = {
        { "skull_splitter", "cone", "slashing", stagger = 1000 },
        { "fire_pot", "circle", "fire", status = { "burning", 4000, 2 }, shatter = 3 },
        { "blood_whirl", "ring", "slashing" },
    },
    loot = "orcish_idol 100 2-4, powder_keg 40, two_handed_axe 35, norse_helm 35",
}
boss {
    key = "drowned_oracle", name = "Drowned Oracle", figure = "water_elemental", sound = "water",
    behaviour = "monster", type = "elemental", hits = 230, armour = 24,
    attack = { 6, 11, 8, channel = "cold", sound = "fist" },
    moves = {
        { "breaker", "cone", "bludgeoning", push = 3 },
        { "black_brine", "circle", "acid", status = { "lesser_poison", 6500 } },
        { "undertow", "ring", "cold", status = { "chilled", 5000 } },
    },
    loot = "black_pearl 100 10-20, lizard_scales 80 3-6, sapphire_amulet 15",
}
boss {
    key = "brood_mother", name = "Brood Mother", figure = "giant_spider", sound = "spider",
    behaviour = "monster", type = "beast", armour_class = "chitin", hits = 210,
    attack = { 5, 11, 7, channel = "piercing", sound = "bite", rider = "spider_venom" },
    pace = { 650, 400 },
    moves = {
        { "web_net", "circle", "bludgeoning", status = { "webbed", 2500 } },
        { "venom_spray", "cone", "acid", status = { "lesser_poison", 6500 } },
        { "thorn_burst", "ring", "piercing" },
    },
    loot = "spider_silk 100 12-24, nightshade 100 5-10, amber 80 1-3",
}
boss {
    key = "rime_jarl", name = "Rime Jarl", figure = "frost_giant", sound = "giant",
    behaviour = "brute", type = "giant", hits = 220, armour = 28,
    attack = { 9, 16, 10, channel = "bludgeoning", reach = 2, sound = "club", sweeps = true },
    pace = { 1000, 550 },
    moves = {
        { "glacier_ridge", "line", "cold", status = { "chilled", 4000 } },
        { "icefall", "circle", "piercing", shatter = 3 },
        { "avalanche", "ring", "cold", push = 3 },
    },
    loot = "giants_tooth 100 1-3, fur 100 4-8, war_hammer 35",
}
boss {
    key = "pit_lord", name = "Pit Lord", figure = "daemon", sound = "daemon",
    behaviour = "monster", type = "demon", hits = 220, armour = 28,
    attack = { 7, 13, 8, sound = "claw" },
    moves = {
        { "hellfire", "cone", "fire" },
        { "brimstone", "circle", "fire", status = { "burning", 4000, 2 }, shatter = 3 },
        { "eruption", "ring", "fire", push = 2 },
    },
    loot = "fire_essence 100 3-6, sulfurous_ash 100 10-20, ruby 40",
}
