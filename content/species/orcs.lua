-- Orcs, whose land this is. kit/breed.lua explains the lines.
local define = require("species.kit.breed").define

local function orc(line)
    line.sound, line.type, line.aggro = "orc", "humanoid", line.aggro or 9
    line.pace = line.pace or { 750, 450 }
    define(line)
end

orc {
    key = "orc", behaviour = "brute", danger = 2, armour_class = "leather",
    hits = 60, skill = 45, armour = 14, stats = { 100, 50, 30 },
    attack = { 4, 9, 8, channel = "bludgeoning", sound = "club" },
    loot = "orcish_idol 6, raw_meat 30, hide 20", carries = "mace",
}
orc {
    key = "orc_archer", behaviour = "archer", danger = 2, armour_class = "leather",
    hits = 48, skill = 48, armour = 6, stats = { 80, 60, 30 },
    attack = { 4, 9, 9, channel = "piercing", reach = 9, missile = "arrow", sound = "arrow" },
    loot = "arrow 90 4-12, feather 40 2-5, orcish_idol 6", carries = "bow",
}
orc {
    key = "orc_raider", behaviour = "raider", danger = 2, armour_class = "leather",
    hits = 66, skill = 50, armour = 16, stats = { 110, 60, 30 },
    attack = { 5, 10, 8, sound = "axe" },
    aggro = 10, pace = { 650, 400 },
    loot = "orcish_idol 10, bandage 30 1-3", carries = "war_axe ringmail_tunic",
}
orc {
    key = "orc_shaman", behaviour = "caster", danger = 3,
    hits = 120, skill = 60, armour = 16, stats = { 90, 50, 110 },
    attack = { 7, 12, 8, channel = "fire", reach = 9, missile = "fire" },
    powers = { "mend_flesh", "hex", { "fireball", every_ms = 6000 } },
    loot = "orcish_idol 35, sulfurous_ash 70 2-6, black_pearl 50 2-5, fireball_scroll 15",
    carries = "gnarled_staff",
}
orc {
    key = "orc_captain", behaviour = "raider", danger = 3, armour_class = "mail",
    hits = 100, skill = 68, armour = 12, stats = { 130, 55, 50 },
    attack = { 7, 13, 8, sound = "axe", sweeps = true },
    powers = { "war_cry", { "hurl_javelin", min_range = 3 } },
    aggro = 10, pace = { 650, 450 },
    loot = "orcish_idol 50, amber 20", carries = "battle_axe chain_mail norse_helm",
}
