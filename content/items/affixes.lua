-- What loot and rites add to gear, and the shards that bosses leave.

local ANY = "weapons armour shields jewels"

---@param key string which is its name too; one that begins with "of" follows the item's
---@param on string the kinds of gear that it suits
---@param tier integer
---@param frequency integer 0 for a shard's, which binds
---@param bonus table<string, integer>
local function gift(key, on, tier, frequency, bonus)
    local line = {
        key = key, name = key:gsub("_", " "), suffix = key:find("^of_") ~= nil, tier = tier,
        frequency = frequency, binds = frequency == 0, value = 40 * tier, bonus = bonus,
    }
    for kind in on:gmatch("%S+") do
        line[kind] = true
    end
    affix(line)
end

gift("keen", "weapons", 1, 10, { critical = 5 })
gift("swift", "weapons", 2, 6, { swing_speed = 15 })
gift("savage", "weapons", 3, 6, { more_damage = 10 })
gift("sturdy", "armour shields", 1, 10, { armour = 2 })
gift("enchanted", ANY, 2, 6, { mana_regain = 10, intelligence = 1 })

gift("of_the_bear", ANY, 1, 10, { strength = 3 })
gift("of_the_fox", ANY, 1, 10, { dexterity = 3 })
gift("of_the_owl", ANY, 1, 10, { intelligence = 3 })
gift("of_the_hawk", "weapons jewels", 1, 8, { accuracy = 6 })
gift("of_the_eel", "armour jewels", 3, 5, { evasion = 2 })
gift("of_the_ox", "armour shields jewels", 2, 6, { more_hits = 3 })
gift("of_the_troll", "armour jewels", 2, 6, { hits_regain = 20 })
gift("of_the_leech", "weapons", 4, 4, { leech = 5 })
gift("of_the_adept", "weapons jewels", 4, 3, { faster_casting = 1 })
gift("of_the_sage", "weapons jewels", 3, 4, { faster_recovery = 1 })
gift("of_warding", "armour shields jewels", 3, 5, {
    resist_fire = 3, resist_cold = 3, resist_lightning = 3, resist_force = 3, resist_radiant = 3,
    resist_necrotic = 3,
})

for _, bane in ipairs({
    { "flamebane", "fire" }, { "frostbane", "cold" }, { "stormbane", "lightning" },
    { "venombane", "poison" }, { "gravebane", "necrotic" }, { "acidbane", "acid" },
}) do
    gift("of_" .. bane[1], "armour shields jewels", 1, 4, { ["resist_" .. bane[2]] = 10 })
end

for _, shard in ipairs({
    { "embers", { more_damage = 6, resist_fire = 12 } },
    { "rime", { armour = 4, resist_cold = 12 } },
    { "storms", { swing_speed = 10, resist_lightning = 12 } },
    { "graves", { leech = 3, resist_necrotic = 12 } },
    { "dawn", { more_hits = 4, mana_regain = 15, resist_radiant = 12 } },
}) do
    gift("of_" .. shard[1], ANY, 5, 0, shard[2])
    item {
        key = "shard_of_" .. shard[1], name = "shard of " .. shard[1],
        plural = "shards of " .. shard[1], imprints = "of_" .. shard[1],
        weight = 5, value = 600, rarity = 3, stackable = true, sound = "bottle",
    }
end
