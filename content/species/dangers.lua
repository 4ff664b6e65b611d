-- What each level of danger brings: elite bands, and the loot of elites, bosses and chests.
local breed = require("species.kit.breed")

-- A boss gets so many percent for each danger of its lair above 2. The gear of tier 5 is a leap.
for key, percent in pairs({ lair_lord = 50, lair_tyrant = 80 }) do
    status {
        key = key, name = "lord of its lair", look = "elite_boss",
        text = "The deeper its lair, the stronger it is.",
        each = {
            more_hits = percent, more_damage = percent - 5, toughness = 15, accuracy = 6,
            evasion = 6,
        },
    }
end

local GEMS = { "amber", "amber", "sapphire", "ruby", "diamond", "diamond" }

local SHARDS = { "dawn", "rime", "graves", "storms", "embers" }

local SCROLLS = {
    "harm cure", "fireball teleport lightning", "greater_heal recall paralyze blade_spirits",
    "energy_bolt explosion mark invisibility", "flame_strike gate_travel earthquake resurrection",
}

local LOCKS = { 0, 200, 350, 550, 750 }
local TRAPS = { nil, "chest_darts", "chest_fumes", "chest_blast", "chest_blast" }

local LEVELS = {
    { elites = 0, modifiers = { 0, 0 }, gear = "broadsword leather_tunic bow silver_ring" },
    { elites = 15, modifiers = { 1, 1 }, gear = "war_mace studded_tunic crossbow kite_shield" },
    { elites = 20, modifiers = { 1, 2 }, gear = "viking_sword chain_mail longbow emerald_ring" },
    { elites = 25, modifiers = { 2, 3 }, gear = "greatsword heater_shield winged_helm ruby_ring" },
    { elites = 30, modifiers = { 2, 3 }, gear = "plate_chest order_shield crown sapphire_amulet" },
}

for level, line in ipairs(LEVELS) do
    local gem, ingot = GEMS[level], breed.ingot(level)
    local of_bosses = { ("%s 100 1-3, %s 100 4-10, healing_potion 60 1-3"):format(gem, ingot) }
    for item in line.gear:gmatch("%S+") do
        of_bosses[#of_bosses + 1] = item .. " 35"
    end
    local of_chests = {
        ("%s 100 2-6, %s 45, %s 8"):format(ingot, gem, GEMS[level + 1]),
        "healing_potion 40 1-2, bandage 40 3-8, arrow 30 10-30, powder_keg 8, lockpick 40 1-3",
        "black_pearl 35 4-12, mandrake_root 35 4-12, sulfurous_ash 35 4-12, recall_rune 10",
    }
    for spell in SCROLLS[level]:gmatch("%S+") do
        of_bosses[#of_bosses + 1] = spell .. "_scroll 40"
        of_chests[#of_chests + 1] = spell .. "_scroll 12"
    end
    of_bosses[#of_bosses + 1] = ("emberheart %d"):format(2 * level)
    local shard = SHARDS[level]
    of_bosses[#of_bosses + 1] = ("shard_of_%s %d"):format(shard, 4 * level)
    danger {
        key = "danger_" .. level,
        elite_percent = line.elites,
        min_modifiers = line.modifiers[1], max_modifiers = line.modifiers[2],
        elite_status = "elite", chest_seconds = 1800,
        boss_status = level < 5 and "lair_lord" or "lair_tyrant",
        chest_lock = LOCKS[level], chest_trap = TRAPS[level], chest_trap_percent = 25 * level - 25,
        elite_loot = breed.loot(("%s 50, treasure_map_%d 8"):format(GEMS[level + 1], level)),
        boss_loot = breed.loot(table.concat(of_bosses, ","), level),
        chest_loot = breed.loot(table.concat(of_chests, ",")),
    }
end
