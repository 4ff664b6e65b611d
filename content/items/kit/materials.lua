-- What gear is made of, for items/materials.lua and for the pictures of its stock. A ramp is from
-- art/palette.lua, and a shade is in tenths of a tone. Damage, armour, weight and durability are
-- percents, where they are not those of the tier. `bonus` is for each piece that is not a weapon.

local FAMILIES = {
    { "metal", "_ingot", {
        { "iron", tier = 1, ramp = "steel" },
        { "dull_copper", tier = 2, ramp = "dirt", shade = -6, durability = 170 },
        {
            "shadow_iron", tier = 2, ramp = "fur", shade = -14, weight = 110,
            bonus = { resist_necrotic = 2 }, weapon_bonus = { critical = 2 },
        },
        {
            "copper", tier = 2, ramp = "tile", shade = 4,
            bonus = { resist_poison = 2 }, weapon_bonus = { accuracy = 4 },
        },
        { "bronze", tier = 3, ramp = "hay", shade = -4, bonus = { resist_cold = 2 } },
        {
            "silver", tier = 3, ramp = "snow", durability = 100,
            bonus = { resist_necrotic = 3, resist_radiant = 3 }, weapon_bonus = { critical = 4 },
        },
        {
            "fine_gold", name = "golden", tier = 3, ramp = "gold", shade = 3, weight = 140,
            bonus = { resist_acid = 3, mana_regain = 4 }, weapon_bonus = { intelligence = 4 },
        },
        { "agapite", tier = 4, ramp = "rose", weight = 85, bonus = { resist_fire = 3 } },
        {
            "verite", tier = 4, ramp = "pine", shade = 4,
            bonus = { resist_poison = 3, resist_lightning = 2 }, weapon_bonus = { accuracy = 6 },
        },
        {
            "valorite", tier = 5, ramp = "blue", shade = 2, weight = 90,
            bonus = { resist_cold = 3, resist_force = 3 },
        },
    } },
    { "wood", "_board", {
        { "oak", tier = 1, ramp = "wood" },
        { "ash", tier = 2, ramp = "bone", shade = 4, weight = 75 },
        { "yew", tier = 3, ramp = "timber", shade = -2, weapon_bonus = { accuracy = 5 } },
        {
            "heartwood", tier = 4, ramp = "moss", shade = 2,
            bonus = { hits_regain = 25 }, weapon_bonus = { mana_regain = 15 },
        },
        {
            "bloodwood", tier = 4, ramp = "red", shade = -6,
            bonus = { resist_blood = 10 }, weapon_bonus = { leech = 3 },
        },
        {
            "frostwood", tier = 5, ramp = "snow", shade = 3,
            bonus = { resist_cold = 12 }, weapon_bonus = { critical = 4 },
        },
    } },
    { "leather", "", {
        { "leather", tier = 1, ramp = "leather" },
        { "spined_leather", tier = 2, ramp = "slate", shade = -2, armour = 125 },
        { "horned_leather", tier = 3, ramp = "russet", shade = -5, armour = 145 },
        {
            "barbed_leather", tier = 4, ramp = "pine", shade = -3, armour = 165,
            bonus = { thorns = 1 },
        },
        {
            "dragonscale", tier = 5, ramp = "red", shade = 2, armour = 190, weight = 120,
            bonus = { resist_fire = 5 },
        },
    } },
    { "cloth", "_cloth", {
        { "linen", tier = 1, ramp = "plaster", shade = 3 },
        { "wool", tier = 2, ramp = "bone", weight = 120, bonus = { resist_cold = 3 } },
        { "silk", tier = 3, ramp = "birch", shade = 12, weight = 50, bonus = { mana_regain = 3 } },
        {
            "shadowsilk", tier = 5, ramp = "violet", shade = -16, weight = 40,
            bonus = { mana_regain = 5, evasion = 1, resist_necrotic = 3, resist_radiant = -3 },
        },
    } },
}

local all = {}
for _, family in ipairs(FAMILIES) do
    for _, line in ipairs(family[3]) do
        line.key, line.family, line.stock = line[1], family[1], line[1] .. family[2]
        all[#all + 1] = line
    end
end
return all
