-- What a lone beginner should run from. kit/breed.lua explains the lines.
local define = require("species.kit.breed").define

define {
    key = "harpy", sound = "harpy", behaviour = "beast", danger = 2, type = "beast",
    hits = 56, skill = 52, armour = 18, stats = { 100, 60, 50 },
    attack = { 3, 7, 6, sound = "claw", rider = "raking_claws" }, powers = { "screech" },
    aggro = 8, pace = { 650, 350 },
    loot = "feather 100 6-14, raw_meat 50 1-2, amber 5",
}
define {
    key = "lizardman", sound = "lizardman", behaviour = "brute", danger = 2,
    type = "humanoid", armour_class = "scales",
    hits = 60, skill = 52, stats = { 100, 60, 40 },
    attack = { 4, 8, 7, channel = "piercing", reach = 2, sound = "dagger" },
    aggro = 8, pace = { 750, 450 },
    loot = "lizard_scales 100 1-3, raw_meat 40", carries = "spear",
}

define {
    key = "troll", sound = "troll", behaviour = "brute", danger = 3, type = "giant",
    hits = 105, skill = 60, armour = 30, stats = { 190, 45, 45 }, bonus = { hits_regain = 200 },
    attack = { 7, 12, 9, channel = "bludgeoning", sound = "club" },
    powers = { { "hurl_boulder", min_range = 3 } },
    aggro = 8, pace = { 900, 550 },
    loot = "troll_fat 100 1-3, hide 80 2-3, bones 80 2-5",
}
define {
    key = "ogre", sound = "ogre", behaviour = "brute", danger = 3, type = "giant",
    hits = 125, skill = 56, armour = 24, stats = { 180, 45, 30 },
    attack = { 10, 16, 11, channel = "bludgeoning", sound = "club", sweeps = true },
    powers = { "club_smash", { "hurl_boulder", min_range = 3 } },
    aggro = 8, pace = { 950, 600 },
    loot = "raw_meat 100 2-5, hide 70 1-3, bones 80 2-5, amber 15",
}
define {
    key = "wisp", sound = "wisp", behaviour = "caster", danger = 3,
    type = "fey", armour_class = "ethereal",
    hits = 76, skill = 70, stats = { 60, 60, 160 },
    attack = { 6, 11, 8, channel = "lightning", reach = 8, missile = "lightning" },
    powers = { "mend_flesh", { "lightning", every_ms = 9000 } },
    aggro = 0, pace = { 700, 400 },
    loot = "wisp_essence 100 1-2, sapphire 10",
}
define {
    key = "bog_hag", sound = "hag", behaviour = "caster", danger = 3, type = "fey",
    hits = 105, skill = 62, armour = 18, stats = { 80, 50, 130 },
    attack = { 6, 10, 8, channel = "acid", reach = 8, missile = "acid" },
    powers = { "mend_flesh", "hex", { "poison", every_ms = 20000 } },
    aggro = 9, pace = { 950, 550 },
    loot = "nightshade 80 3-8, blood_moss 70 2-6, bat_wing 50 1-3, poison_scroll 20, amber 20",
    carries = "dagger",
}

define {
    key = "ettin", sound = "giant", behaviour = "brute", danger = 4, type = "giant",
    hits = 195, skill = 72, armour = 36, stats = { 220, 55, 40 },
    attack = { 9, 15, 9, channel = "bludgeoning", sound = "club", sweeps = true },
    powers = { "club_smash", { "hurl_boulder", min_range = 4 } },
    aggro = 10, pace = { 950, 550 },
    loot = "hide 100 3-5, raw_meat 100 3-6, bones 100 3-7, sapphire 20",
}
define {
    key = "drake", sound = "drake", behaviour = "monster", danger = 4,
    type = "dragonkin", armour_class = "scales",
    hits = 190, skill = 76, armour = 20, stats = { 300, 60, 100 },
    attack = { 7, 11, 7, channel = "piercing", sound = "bite" }, powers = { "drake_breath" },
    aggro = 10, pace = { 800, 450 },
    tamed = { 84.3, "meat", 3 },
    loot = "drake_scales 100 3-6, raw_meat 100 4-8, dragons_blood 30, ruby 15",
}
define {
    key = "wyvern", sound = "drake", behaviour = "beast", danger = 4,
    type = "dragonkin", bonus = { resist_poison = 120 },
    hits = 210, skill = 80, stats = { 220, 60, 60 },
    attack = { 10, 22, 16, channel = "piercing", sound = "bite", rider = "wyvern_venom" },
    powers = { { "spit_bile", min_range = 3 } },
    aggro = 10, pace = { 750, 400 },
    tamed = { 89.1, "meat", 3 },
    loot = "drake_scales 100 2-4, raw_meat 100 3-6, hide 80 2-4, sapphire 15",
}
define {
    key = "treant", name = "wrathful treant", sound = "treant", behaviour = "brute", danger = 4,
    type = "plant", armour_class = "bark",
    hits = 300, skill = 50, stats = { 260, 30, 70 },
    attack = { 18, 36, 17, channel = "bludgeoning", reach = 2, sound = "club", sweeps = true },
    powers = { { "strangling_roots", min_range = 3 } },
    aggro = 6, pace = { 1300, 800 },
    loot = "treant_bark 100 3-6, amber 60 1-2",
}
define {
    key = "fire_elemental", sound = "fire", behaviour = "monster", danger = 4, type = "elemental",
    hits = 175, skill = 78, armour = 36, stats = { 150, 60, 110 },
    bonus = { resist_fire = 160, resist_cold = -60 },
    attack = { 7, 11, 7, channel = "fire", sound = "fist" }, powers = { "fire_blast" },
    aggro = 9, pace = { 750, 450 },
    loot = "fire_essence 100 1-3, ruby 20",
}

define {
    key = "frost_giant", sound = "giant", behaviour = "brute", danger = 5, type = "giant",
    hits = 225, skill = 90, armour = 44, stats = { 500, 50, 70 },
    bonus = { resist_cold = 160, resist_fire = -30 },
    attack = {
        8, 13, 10, channel = "bludgeoning", reach = 2, sound = "club", sweeps = true,
        rider = "frost_bite",
    },
    powers = { "club_smash", { "hurl_boulder", min_range = 4 } },
    aggro = 11, pace = { 1000, 550 },
    loot = "giants_tooth 100 1-3, fur 100 4-8, bones 100 5-10, sapphire 50 1-2, diamond 20",
}
define {
    key = "ancient_dragon", sound = "dragon", behaviour = "monster", danger = 5,
    type = "dragonkin", armour_class = "scales",
    hits = 1350, skill = 100, armour = 40, stats = { 1100, 60, 600 },
    bonus = { resist_piercing = 40 },
    attack = { 14, 20, 8, reach = 2, sound = "claw", sweeps = true },
    powers = { "dragon_breath", { "wing_buffet", foes = 2 }, { "spit_fire", min_range = 3 } },
    aggro = 12, leash = 20, pace = { 800, 300 }, respawn = 3600,
    loot = "dragon_scales 100 8-14, dragons_blood 100 2-5, raw_meat 100 10-19, bones 100 10-20, "
        .. "ruby 80 1-3, diamond 60 1-2",
}
