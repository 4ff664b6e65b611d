-- What stands indoors. A piece ending in _s faces south, with its back to the north wall; one
-- ending in _e faces east. Its name is its key unless it is given. The stations of the crafts
-- have no hits, so that nobody can rob a town of them.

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
    { "lectern" },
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
    { "bank_counter", name = "bank's counter", cover = "low", bank = true },
    { "strongbox", cover = "low" },
    { "goods_shelves", name = "shelves", hits = 3, cover = "full" },
    { "storage_rack", along = 2, hits = 4, cover = "full" },
    { "forge", along = 2, cover = "full" },
    { "grindstone", hits = 4 },
    { "workbench", along = 2, cover = "low" },
    { "tool_rack", hits = 3 },
    { "loom", along = 2 },
    { "spinning_wheel", hits = 2 },
    { "alchemy_table", along = 2, cover = "low" },
    { "bread_rack", hits = 3 },
    { "scroll_rack", hits = 3 },
    { "hat_shelves", name = "shelves", hits = 3 },
    { "kneading_table", along = 2, hits = 3 },
    { "tailors_table", along = 2, name = "tailor's table" },
    { "cobblers_bench", along = 2, name = "cobbler's bench", hits = 3 },
    { "jewellers_bench", along = 2, name = "jeweller's bench", hits = 3 },
    { "fletchers_bench", along = 2, name = "fletcher's bench" },
    { "tinkers_bench", along = 2, name = "tinker's bench" },
    { "rune_table", along = 2, hits = 3 },
    { "meat_hooks", along = 2, hits = 3 },
    { "display_case", hits = 3 },
    { "apothecary_chest", name = "apothecary's chest", hits = 3 },
    { "copper_still", hits = 3 },
    { "pole_lathe", along = 2, hits = 3 },
    { "printing_press", hits = 3 },

    { "settle", along = 2, hits = 3 },
    { "couch", along = 2, hits = 3 },
    { "rocking_chair", hits = 3 },
    { "fur_bed", out = 2, name = "bed of furs", hits = 3 },
    { "slung_cot", along = 2, hits = 3 },
    { "bathtub", along = 2, hits = 3 },
    { "standing_mirror", name = "mirror", hits = 3 },
    { "folding_screen", along = 2, hits = 3 },
    { "tall_clock", hits = 3 },
    { "harp", hits = 3 },
    { "virginal", along = 2, hits = 3 },
    { "iron_stove", hits = 3 },
    { "organ", along = 2, hits = 3 },
    { "relic_casket", hits = 3 },
    { "candle_rack", name = "votive candles", hits = 3 },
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
    { "wall_map", name = "map", hits = 3 },
    { "pan_rack", name = "pans", hits = 3 },
    { "crossed_swords", hits = 3 },
    { "dartboard", hits = 3 },
    { "boar_head", name = "boar's head", hits = 3 },
    { "hung_lute", name = "lute", hits = 3 },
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
    { "potters_wheel", name = "potter's wheel", hits = 3 },
    { "dress_form", hits = 3 },
    { "mash_tun", hits = 3 },
    { "crucible", hits = 3 },
    { "hand_quern", hits = 3 },
    { "easel", hits = 3 },
    { "chess_table", hits = 3 },
    { "dice_table", hits = 3 },
    { "birdcage", hits = 3 },
    { "rocking_horse", hits = 3 },
    { "cat_basket", name = "cat", hits = 3 },
    { "coat_stand", hits = 3 },
    { "log_basket", hits = 3 },
    { "cushions", hits = 3 },
    { "brass_telescope", hits = 3 },
    { "table_orrery", hits = 3 },
    { "floor_lantern", name = "lantern", hits = 3 },
    { "oil_lamp", hits = 3 },
}

local function define(piece, suffix, rules)
    rules.key, rules.name = piece[1] .. suffix, piece.name or piece[1]:gsub("_", " ")
    rules.hits, rules.cover, rules.sound = piece.hits, piece.cover, piece.sound
    rules.bank = piece.bank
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
