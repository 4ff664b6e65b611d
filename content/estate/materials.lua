-- What masons make for builders, the claim stone, and what a claim's chests are. Weights are in
-- tenths of a stone.
local group = require("crafts.kit.recipes").group

for _, line in ipairs({
    { "ashlar", "dressed stone", "dressed stones", 4, 2 },
    { "marble_slab", "marble slab", "marble slabs", 4, 5 },
    { "brick", "hod of bricks", "hods of bricks", 4, 2 },
    { "roof_tile", "stack of tiles", "stacks of tiles", 3, 2 },
    { "claim_stone", "claim stone", "claim stones", 100, 150 },
}) do
    item {
        key = line[1], name = line[2], plural = line[3], weight = line[4], value = line[5],
        stackable = true,
    }
end

group("smelting", "Masonry", {
    { "ashlar", 0, "granite", amount = 3, by_hand = true },
    { "marble_slab", 20, "marble", amount = 3, by_hand = true },
    { "brick", 0, "clay" },
    { "roof_tile", 0, "clay" },
    { "claim_stone", 0, "ashlar 40, iron_ingot 10", by_hand = true },
})

for key, name in pairs { house_chest = "chest", stall_goods = "stall" } do
    item {
        key = key, name = name, plural = name .. "s", weight = 0, fixed = true, sound = "wood",
        container = { max_items = 60, max_weight = 1000000 },
    }
end
