-- The materials of items/kit/materials.lua, the stock that each is worked from, and the qualities.

local TIERS = {
    { damage = 100, armour = 100, durability = 100, value = 100, rarity = 0 },
    { damage = 106, armour = 110, durability = 120, value = 200, rarity = 0 },
    { damage = 112, armour = 120, durability = 140, value = 400, rarity = 1 },
    { damage = 118, armour = 130, durability = 165, value = 800, rarity = 1 },
    { damage = 125, armour = 140, durability = 200, value = 1600, rarity = 2 },
}

local STOCK = {
    metal = { one = "%s ingot", many = "%s ingots", weight = 1, value = 6, sound = "metal" },
    wood = { one = "%s board", many = "%s boards", weight = 5, value = 4, sound = "wood" },
    leather = { one = "piece of %s", many = "pieces of %s", weight = 5, value = 8 },
    cloth = { one = "length of %s", many = "lengths of %s", weight = 2, value = 6 },
}

for _, line in ipairs(require("items.kit.materials")) do
    local tier, stock, name = TIERS[line.tier], STOCK[line.family], line.key:gsub("_", " ")
    material {
        key = line.key, name = line.name or name, ramp = line.ramp, shade = line.shade,
        family = line.family, tier = line.tier, stock = line.stock, rarity = tier.rarity,
        bonus = line.bonus, weapon_bonus = line.weapon_bonus,
        scales = {
            damage = line.damage or tier.damage, armour = line.armour or tier.armour,
            durability = line.durability or tier.durability, weight = line.weight,
            value = tier.value,
        },
    }
    item {
        key = line.stock, name = stock.one:format(name), plural = stock.many:format(name),
        weight = stock.weight, value = stock.value * tier.value // 100, rarity = tier.rarity,
        stackable = true, sound = stock.sound,
    }
end

for rank, line in ipairs({
    { "crude", power = 80, durability = 60, value = 50, rarity = -1 },
    { "rough", power = 90, durability = 80, value = 75, rarity = -1 },
    { "standard", power = 100, durability = 100, value = 100, rarity = 0, unsaid = true },
    { "fine", power = 105, durability = 115, value = 115, rarity = 0 },
    { "superior", power = 110, durability = 130, value = 135, rarity = 1 },
    { "exceptional", power = 115, durability = 150, value = 160, rarity = 1 },
    { "masterful", power = 120, durability = 180, value = 200, rarity = 2 },
}) do
    quality {
        key = line[1], name = not line.unsaid and line[1] or nil, rank = rank - 1,
        rarity = line.rarity,
        scales = {
            damage = line.power, armour = line.power, durability = line.durability,
            value = line.value,
        },
    }
end
