-- What stands indoors. A piece ending in _s faces south, with its back to the north wall; one
-- ending in _e faces east. Its name is its key unless it is given.

-- `along` and `out` are tiles along the wall and out from it.
local AGAINST_WALL = {
    { "bed", out = 2, hits = 4, cover = "low" },
    { "cot", out = 2, hits = 3, cover = "low" },
    { "bunk", out = 2, hits = 4, cover = "full" },
    { "double_bed", along = 2, out = 2, hits = 5, cover = "low" },
    { "canopy_bed", along = 2, out = 2, hits = 6, cover = "low" },
    { "cradle", hits = 2 },
    { "wardrobe", hits = 4, cover = "full" },
    { "dresser", hits = 3, cover = "low" },
    { "nightstand", hits = 2 },
    { "washstand", hits = 2 },
    { "chest", hits = 5, cover = "low" },

    { "chair", hits = 2 },
    { "armchair", hits = 3 },
    { "throne", cover = "full" },
    { "long_table", name = "table", along = 2, hits = 4, cover = "low" },
    { "desk", hits = 3, cover = "low" },
    { "lectern", hits = 2 },
    { "bookcase", hits = 4, cover = "full" },
    { "shelves", hits = 3, cover = "full" },
    { "hearth", cover = "full" },
    { "fireplace", along = 2, cover = "full" },
    { "pew", along = 2, hits = 4, cover = "low" },
    { "altar", along = 2, cover = "low" },
    { "statue", cover = "full" },
    { "weapon_rack", hits = 3 },
    { "armour_stand", name = "suit of armour", hits = 4, sound = "metal" },

    { "cupboard", hits = 3, cover = "full" },
    { "oven", cover = "full" },
    { "bottle_rack", hits = 3, sound = "pottery" },
    { "keg", hits = 3, cover = "low" },
    { "counter", hits = 5, cover = "low" },
    { "counter_scales", name = "counter", hits = 5, cover = "low" },
    { "bank_counter", name = "counter", cover = "low" },
    { "strongbox", cover = "low" },
    { "goods_shelves", name = "shelves", hits = 3, cover = "full" },
    { "storage_rack", along = 2, hits = 4, cover = "full" },
    { "forge", along = 2, cover = "full" },
    { "grindstone", hits = 4 },
    { "workbench", along = 2, hits = 5, cover = "low" },
    { "tool_rack", hits = 3 },
    { "loom", along = 2, hits = 3 },
    { "spinning_wheel", hits = 2 },
    { "alchemy_table", along = 2, hits = 3, cover = "low" },
}

-- These hang on the wall, and are cut away with it.
local HUNG = {
    { "banner", hits = 1, sound = "cloth" },
    { "tapestry", hits = 2, sound = "cloth" },
    { "painting", hits = 1 },
    { "sconce", name = "torch" },
    { "antlers", hits = 1 },
    { "wall_shield", name = "shield", hits = 3, sound = "metal" },
    { "herbs", hits = 1, sound = "plant" },
}

local STANDING = {
    { "table", hits = 3, cover = "low" },
    { "round_table", name = "table", hits = 3, cover = "low" },
    { "map_table", along = 2, out = 2, hits = 5, cover = "low" },
    { "butcher_block", name = "butcher's block", hits = 4, cover = "low" },
    { "candles", hits = 2, sound = "metal" },
    { "brazier", hits = 4, sound = "metal" },
    { "cauldron", hits = 6, sound = "metal" },
    { "anvil", cover = "low" },
    { "quench_tub", hits = 3 },
    { "washtub", hits = 2 },
    { "churn", hits = 2 },
    { "baskets", hits = 1, sound = "plant" },
    { "potted_plant", hits = 1, sound = "pottery" },
    { "globe", hits = 2 },
    { "training_dummy", hits = 12, sound = "cloth" },
    { "font", cover = "low" },
    { "pillar", cover = "full" },
    { "coin_pile", name = "heap of coins" },
    { "ore_pile", name = "heap of ore" },
}

local function define(piece, suffix, rules)
    rules.key, rules.name = piece[1] .. suffix, piece.name or piece[1]:gsub("_", " ")
    rules.hits, rules.cover, rules.sound = piece.hits, piece.cover, piece.sound
    prop(rules)
end

for _, piece in ipairs(AGAINST_WALL) do
    define(piece, "_s", { blocks = "tile", size_x = piece.along, size_y = piece.out })
    define(piece, "_e", { blocks = "tile", size_x = piece.out, size_y = piece.along })
end
for _, piece in ipairs(HUNG) do
    define(piece, "_s", { role = "wall", hangs_on = "north_edge" })
    define(piece, "_e", { role = "wall", hangs_on = "west_edge" })
end
for _, piece in ipairs(STANDING) do
    define(piece, "", { blocks = "tile", size_x = piece.along, size_y = piece.out })
end

prop { key = "stool", name = "stool", hits = 1 }
prop { key = "rug", name = "rug", sound = "cloth" }
prop { key = "carpet", name = "carpet", size_x = 3, size_y = 3, sound = "cloth" }
prop { key = "runner_x", name = "carpet", sound = "cloth" }
prop { key = "runner_y", name = "carpet", sound = "cloth" }
prop { key = "pelt", name = "pelt", sound = "cloth" }
prop { key = "straw", name = "straw", sound = "plant" }
