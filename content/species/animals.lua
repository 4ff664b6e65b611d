-- Wild animals. kit/breed.lua explains the lines.
local define = require("species.kit.breed").define

define {
    key = "deer", sound = "deer", behaviour = "prey", danger = 1, type = "beast",
    hits = 35, skill = 26, armour = 8, stats = { 35, 60, 10 },
    aggro = 6, leash = 20, pace = { 800, 350 },
    tamed = { 23.1, "greens" },
    loot = "raw_meat 100 2-4, hide 90 1-2, antlers 40",
}
define {
    key = "giant_rat", sound = "rat", behaviour = "pack", danger = 1, type = "beast",
    hits = 28, skill = 32, armour = 8, stats = { 40, 55, 15 },
    attack = { 2, 5, 6, channel = "piercing", sound = "bite" },
    aggro = 5, pace = { 600, 350 }, respawn = 90,
    tamed = { 29.1, "any" },
    loot = "raw_meat 60, hide 40, bones 30",
}
define {
    key = "wild_boar", sound = "boar", behaviour = "beast", danger = 1,
    type = "beast", armour_class = "thick_hide",
    hits = 50, skill = 35, stats = { 60, 40, 10 },
    attack = { 3, 8, 7, channel = "piercing", sound = "bite" },
    aggro = 0, pace = { 800, 400 },
    tamed = { 29.1, "any" },
    loot = "raw_meat 100 2-4, hide 80, boar_tusk 60 1-2",
}
define {
    key = "grey_wolf", sound = "wolf", behaviour = "pack", danger = 1,
    type = "beast", armour_class = "fur",
    hits = 60, skill = 45, armour = 16, stats = { 50, 50, 50 },
    attack = { 3, 7, 6, channel = "piercing", sound = "bite" },
    aggro = 7, pace = { 700, 300 },
    tamed = { 53.1, "meat" },
    loot = "fur 100, raw_meat 70 1-2, bones 50 1-3",
}
define {
    key = "mongbat", sound = "bat", behaviour = "pack", danger = 1, type = "beast",
    hits = 18, skill = 25, armour = 10, stats = { 15, 40, 10 }, bonus = { evasion = 20 },
    attack = { 1, 4, 5, sound = "claw" },
    aggro = 6, pace = { 600, 300 }, respawn = 90,
    tamed = { -18.9, "meat" },
    loot = "bat_wing 85 1-2, raw_meat 30",
}

define {
    key = "brown_bear", sound = "bear", behaviour = "beast", danger = 2,
    type = "beast", armour_class = "fur",
    hits = 85, skill = 48, armour = 16, stats = { 100, 40, 25 },
    attack = { 6, 12, 9, sound = "claw" },
    aggro = 5, pace = { 900, 450 },
    tamed = { 41.1, "any", 2 },
    loot = "fur 100 2-3, raw_meat 100 2-4, bones 50 1-3",
}
define {
    key = "frost_wolf", sound = "wolf", behaviour = "pack", danger = 2,
    type = "beast", armour_class = "fur", bonus = { resist_cold = 80 },
    hits = 68, skill = 50, armour = 16, stats = { 70, 60, 35 },
    attack = { 4, 8, 6, channel = "piercing", sound = "bite", rider = "frost_bite" },
    aggro = 8, pace = { 700, 300 },
    tamed = { 65.1, "meat", 2 },
    loot = "fur 100 1-2, raw_meat 70 1-2, bones 50 1-3",
}
define {
    key = "giant_spider", sound = "spider", behaviour = "beast", danger = 2,
    type = "beast", armour_class = "chitin", bonus = { resist_poison = 160 },
    hits = 52, skill = 48, stats = { 80, 60, 40 },
    attack = { 3, 8, 7, channel = "piercing", sound = "bite", rider = "spider_venom" },
    powers = { { "spit_web", min_range = 3 } },
    aggro = 7, pace = { 650, 400 },
    tamed = { 59.1, "meat" },
    loot = "spider_silk 100 3-8, bones 30 1-2",
}
