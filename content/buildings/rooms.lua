-- The rooms of buildings and their furniture, which goes in from the top of each list for as long
-- as there is space. docs/buildings.md explains the fields.

room {
    key = "parlour",
    furniture = {
        { prop = "hearth", at = "wall", tall = true, flue = true },
        { prop = "table", at = "middle", seat = "chair" },
        { prop = "dresser", at = "wall", tall = true },
        { prop = "settle", at = "wall", chance = 35, tall = true },
        { prop = "rocking_chair", at = "wall", chance = 40 },
        { prop = "tall_clock", at = "wall", chance = 25, tall = true },
        { prop = "cat_basket", at = "edge", chance = 25 },
        { prop = "birdcage", at = "edge", chance = 15 },
        { prop = "coat_stand", at = "edge", chance = 30 },
        { prop = "hung_lute", at = "hung", chance = 25 },
        { prop = "armchair", at = "wall", per = 16 },
        { prop = "shelves", at = "wall", count = 2, per = 16, tall = true },
        { prop = "spinning_wheel", at = "wall", per = 24 },
        { prop = "candles", at = "edge" },
        { prop = "baskets", at = "edge" },
        { prop = "potted_plant", at = "edge", per = 20 },
        { prop = "painting", at = "hung" },
        { prop = "sconce", at = "hung" },
        { prop = "rug", at = "rug" },
    },
}

room {
    key = "cottage_room",
    furniture = {
        { prop = "hearth", at = "wall", tall = true, flue = true },
        { prop = "bed", at = "wall" },
        { prop = "table", at = "middle", seat = "stool" },
        { prop = "chest", at = "wall" },
        { prop = "rocking_chair", at = "wall", chance = 25, per = 16 },
        { prop = "log_basket", at = "edge", chance = 50 },
        { prop = "rocking_horse", at = "edge", chance = 20 },
        { prop = "cat_basket", at = "edge", chance = 20 },
        { prop = "hand_quern", at = "edge", chance = 20, per = 16 },
        { prop = "pan_rack", at = "hung", chance = 50 },
        { prop = "shelves", at = "wall", count = 2, per = 14, tall = true },
        { prop = "cradle", at = "wall", per = 28 },
        { prop = "barrel", at = "edge" },
        { prop = "churn", at = "edge", per = 20 },
        { prop = "candles", at = "edge" },
        { prop = "herbs", at = "hung", count = 2 },
        { prop = "pelt", at = "rug" },
    },
}

room {
    key = "kitchen", floor = "floor_flags",
    furniture = {
        { prop = "oven", at = "wall", tall = true, flue = true },
        { prop = "cupboard", at = "wall", tall = true },
        { prop = "kneading_table", at = "wall", chance = 40, per = 16 },
        { prop = "bread_rack", at = "wall", chance = 25, tall = true },
        { prop = "log_basket", at = "edge", chance = 50 },
        { prop = "pan_rack", at = "hung" },
        { prop = "shelves", at = "wall", per = 14, tall = true },
        { prop = "butcher_block", at = "middle" },
        { prop = "cauldron", at = "edge" },
        { prop = "washtub", at = "edge", per = 12 },
        { prop = "sacks", at = "edge" },
        { prop = "barrel", at = "edge", count = 2, per = 14 },
        { prop = "table", at = "middle", per = 28, seat = "stool" },
        { prop = "herbs", at = "hung", count = 2 },
    },
}

room {
    key = "pantry", floor = "floor_flags", secluded = true,
    furniture = {
        { prop = "shelves", at = "wall", count = 3, per = 5, tall = true },
        { prop = "keg", at = "wall" },
        { prop = "sacks", at = "edge", count = 2, per = 6 },
        { prop = "barrel", at = "edge", count = 3, per = 6 },
        { prop = "baskets", at = "edge" },
        { prop = "churn", at = "edge", per = 12 },
        { prop = "herbs", at = "hung" },
    },
}

room {
    key = "bedroom", secluded = true,
    furniture = {
        { prop = "double_bed", at = "wall", per = 14 },
        { prop = "bed", at = "wall" },
        { prop = "wardrobe", at = "wall", tall = true },
        { prop = "standing_mirror", at = "wall", chance = 25 },
        { prop = "iron_stove", at = "wall", chance = 20, per = 14, tall = true, flue = true },
        { prop = "rocking_horse", at = "edge", chance = 15 },
        { prop = "nightstand", at = "wall" },
        { prop = "washstand", at = "wall", per = 16 },
        { prop = "chest", at = "wall", per = 12 },
        { prop = "candles", at = "edge" },
        { prop = "painting", at = "hung" },
        { prop = "rug", at = "rug" },
    },
}

room {
    key = "chamber", secluded = true,
    furniture = {
        { prop = "canopy_bed", at = "wall", tall = true },
        { prop = "wardrobe", at = "wall", tall = true },
        { prop = "nightstand", at = "wall" },
        { prop = "standing_mirror", at = "wall", chance = 60 },
        { prop = "bathtub", at = "wall", chance = 40, per = 20 },
        { prop = "couch", at = "wall", chance = 40, per = 20 },
        { prop = "folding_screen", at = "wall", chance = 30, per = 20, tall = true },
        { prop = "oil_lamp", at = "edge", chance = 50 },
        { prop = "fireplace", at = "wall", per = 24, tall = true, flue = true },
        { prop = "desk", at = "wall", per = 20 },
        { prop = "armchair", at = "wall" },
        { prop = "candles", at = "edge" },
        { prop = "potted_plant", at = "edge", per = 16 },
        { prop = "tapestry", at = "hung" },
        { prop = "painting", at = "hung" },
        { prop = "carpet", at = "rug", per = 20 },
    },
}

room {
    key = "guest_room", secluded = true,
    furniture = {
        { prop = "bed", at = "wall", count = 2, per = 9 },
        { prop = "nightstand", at = "wall" },
        { prop = "coat_stand", at = "edge", chance = 40 },
        { prop = "floor_lantern", at = "edge", chance = 30 },
        { prop = "chest", at = "wall" },
        { prop = "washstand", at = "wall", per = 12 },
        { prop = "candles", at = "edge" },
        { prop = "table", at = "middle", per = 24, seat = "stool" },
        { prop = "sconce", at = "hung" },
        { prop = "rug", at = "rug" },
    },
}

room {
    key = "dormitory",
    furniture = {
        { prop = "bunk", at = "wall", count = 6, per = 7, tall = true },
        { prop = "chest", at = "wall", count = 3, per = 10 },
        { prop = "slung_cot", at = "wall", chance = 25, per = 20 },
        { prop = "iron_stove", at = "wall", chance = 50, tall = true, flue = true },
        { prop = "cot", at = "wall", count = 2, per = 16 },
        { prop = "table", at = "middle", per = 24, seat = "stool" },
        { prop = "candles", at = "edge" },
        { prop = "wall_shield", at = "hung" },
        { prop = "sconce", at = "hung" },
    },
}

room {
    key = "great_hall",
    furniture = {
        { prop = "fireplace", at = "head", tall = true, flue = true },
        { prop = "long_table", at = "middle", count = 4, per = 22, seat = "chair" },
        { prop = "armour_stand", at = "wall", count = 2, per = 20, tall = true },
        { prop = "virginal", at = "wall", chance = 40, per = 30 },
        { prop = "harp", at = "wall", chance = 40 },
        { prop = "couch", at = "wall", chance = 50, per = 30 },
        { prop = "tall_clock", at = "wall", chance = 50, tall = true },
        { prop = "crossed_swords", at = "hung" },
        { prop = "boar_head", at = "hung", chance = 50 },
        { prop = "dresser", at = "wall", tall = true },
        { prop = "armchair", at = "wall", count = 2, per = 24 },
        { prop = "candles", at = "edge", count = 4, per = 14 },
        { prop = "potted_plant", at = "edge", count = 2, per = 24 },
        { prop = "banner", at = "hung", count = 2 },
        { prop = "tapestry", at = "hung" },
        { prop = "antlers", at = "hung" },
        { prop = "sconce", at = "hung", count = 2 },
        { prop = "carpet", at = "rug" },
    },
}

room {
    key = "dining_room",
    furniture = {
        { prop = "long_table", at = "middle", count = 3, per = 16, seat = "stool" },
        { prop = "hearth", at = "wall", tall = true, flue = true },
        { prop = "settle", at = "wall", chance = 40, tall = true },
        { prop = "boar_head", at = "hung", chance = 40 },
        { prop = "dresser", at = "wall", tall = true },
        { prop = "keg", at = "wall", per = 16 },
        { prop = "candles", at = "edge", count = 2, per = 10 },
        { prop = "antlers", at = "hung" },
        { prop = "sconce", at = "hung" },
    },
}

room {
    key = "taproom", floor = "floor_stone",
    furniture = {
        { prop = "counter", at = "counter" },
        { prop = "fireplace", at = "wall", tall = true, flue = true },
        { prop = "bottle_rack", at = "wall", count = 2, per = 16, tall = true },
        { prop = "keg", at = "wall", count = 2, per = 16 },
        { prop = "dice_table", at = "middle", per = 30, seat = "stool" },
        { prop = "settle", at = "wall", count = 2, per = 30, tall = true },
        { prop = "cat_basket", at = "edge", chance = 40 },
        { prop = "dartboard", at = "hung" },
        { prop = "boar_head", at = "hung", chance = 50 },
        { prop = "hung_lute", at = "hung", chance = 50 },
        { prop = "round_table", at = "middle", count = 10, per = 15, seat = "stool" },
        { prop = "long_table", at = "middle", per = 48, seat = "stool" },
        { prop = "barrel", at = "edge", count = 3, per = 18 },
        { prop = "candles", at = "edge", count = 5, per = 20 },
        { prop = "antlers", at = "hung" },
        { prop = "sconce", at = "hung", count = 3 },
        { prop = "painting", at = "hung" },
    },
}

room {
    key = "shop_floor",
    furniture = {
        { prop = "counter", at = "counter" },
        { prop = "goods_shelves", at = "wall", count = 4, per = 8, tall = true },
        { prop = "counter_scales", at = "wall" },
        { prop = "baskets", at = "edge", count = 2, per = 12 },
        { prop = "barrel", at = "edge" },
        { prop = "sacks", at = "edge" },
        { prop = "crate", at = "edge", count = 2, per = 16 },
        { prop = "candles", at = "edge" },
        { prop = "sconce", at = "hung" },
        { prop = "rug", at = "rug" },
    },
}

room {
    key = "storeroom", secluded = true,
    furniture = {
        { prop = "storage_rack", at = "wall", count = 2, per = 10, tall = true },
        { prop = "crate_stack", at = "edge", count = 2, per = 8 },
        { prop = "barrel", at = "edge", count = 3, per = 7 },
        { prop = "crate", at = "edge", count = 2, per = 9 },
        { prop = "sacks", at = "edge", count = 2, per = 9 },
        { prop = "chest", at = "wall" },
        { prop = "sconce", at = "hung" },
    },
}

room {
    key = "goods_hall", floor = "floor_stone",
    furniture = {
        { prop = "storage_rack", at = "wall", count = 4, per = 14, tall = true },
        { prop = "desk", at = "wall" },
        { prop = "crate_stack", at = "middle", count = 6, per = 14 },
        { prop = "barrel", at = "middle", count = 4, per = 18 },
        { prop = "sacks", at = "edge", count = 4, per = 14 },
        { prop = "crate", at = "edge", count = 5, per = 12 },
        { prop = "barrel", at = "edge", count = 4, per = 16 },
        { prop = "sconce", at = "hung", count = 2 },
    },
}

room {
    key = "forge", floor = "floor_earth",
    furniture = {
        { prop = "forge", at = "wall", tall = true, flue = true },
        { prop = "anvil", at = "middle", count = 2, per = 16 },
        { prop = "tool_rack", at = "wall", tall = true },
        { prop = "crucible", at = "edge", chance = 60 },
        { prop = "yard_coal_bin", at = "edge", per = 20 },
        { prop = "weapon_rack", at = "wall", tall = true },
        { prop = "grindstone", at = "wall" },
        { prop = "quench_tub", at = "edge" },
        { prop = "armour_stand", at = "wall", per = 28, tall = true },
        { prop = "ore_pile", at = "edge", count = 2, per = 14 },
        { prop = "barrel", at = "edge" },
        { prop = "wall_shield", at = "hung", count = 2 },
        { prop = "sconce", at = "hung" },
    },
}

room {
    key = "workroom",
    furniture = {
        { prop = "workbench", at = "wall", count = 2, per = 16 },
        { prop = "pole_lathe", at = "wall", chance = 50, tall = true },
        { prop = "fletchers_bench", at = "wall", chance = 40 },
        { prop = "tinkers_bench", at = "wall", chance = 40 },
        { prop = "easel", at = "edge", chance = 15 },
        { prop = "loom", at = "wall", tall = true },
        { prop = "tool_rack", at = "wall", tall = true },
        { prop = "spinning_wheel", at = "wall", per = 20 },
        { prop = "table", at = "middle", count = 2, per = 18, seat = "stool" },
        { prop = "crate", at = "edge", count = 2, per = 14 },
        { prop = "baskets", at = "edge" },
        { prop = "candles", at = "edge" },
        { prop = "sconce", at = "hung" },
    },
}

room {
    key = "byre", floor = "floor_earth", secluded = true,
    furniture = {
        { prop = "trough", at = "wall", count = 2, per = 10 },
        { prop = "hay_bale", at = "edge", count = 4, per = 6 },
        { prop = "churn", at = "edge" },
        { prop = "sacks", at = "edge" },
        { prop = "tool_rack", at = "wall", tall = true },
        { prop = "straw", at = "rug" },
        { prop = "sconce", at = "hung" },
    },
}

room {
    key = "study", secluded = true,
    furniture = {
        { prop = "desk", at = "wall" },
        { prop = "bookcase", at = "wall", count = 2, per = 8, tall = true },
        { prop = "scroll_rack", at = "wall", chance = 40, tall = true },
        { prop = "rune_table", at = "wall", chance = 15, per = 16 },
        { prop = "brass_telescope", at = "edge", chance = 25 },
        { prop = "easel", at = "edge", chance = 15 },
        { prop = "wall_map", at = "hung", chance = 60 },
        { prop = "armchair", at = "wall" },
        { prop = "globe", at = "edge" },
        { prop = "chest", at = "wall", per = 12 },
        { prop = "candles", at = "edge" },
        { prop = "alchemy_table", at = "wall", per = 24 },
        { prop = "painting", at = "hung" },
        { prop = "rug", at = "rug" },
    },
}

room {
    key = "library",
    furniture = {
        { prop = "scroll_rack", at = "wall", count = 2, per = 16, tall = true },
        { prop = "printing_press", at = "wall", chance = 30, tall = true },
        { prop = "chess_table", at = "middle", chance = 40, per = 24, seat = "chair" },
        { prop = "table_orrery", at = "edge", chance = 50 },
        { prop = "cushions", at = "edge", chance = 30 },
        { prop = "bookcase", at = "wall", count = 8, per = 5, tall = true },
        { prop = "lectern", at = "wall" },
        { prop = "table", at = "middle", count = 2, per = 16, seat = "chair" },
        { prop = "globe", at = "edge" },
        { prop = "candles", at = "edge", count = 2, per = 12 },
        { prop = "sconce", at = "hung" },
        { prop = "carpet", at = "rug", per = 20 },
    },
}

room {
    key = "nave",
    furniture = {
        { prop = "altar", at = "head" },
        { prop = "runner", at = "aisle" },
        { prop = "pew", at = "rows" },
        { prop = "organ", at = "wall", tall = true },
        { prop = "candle_rack", at = "wall", count = 2, per = 24 },
        { prop = "statue", at = "wall", count = 2, per = 20, tall = true },
        { prop = "lectern", at = "wall" },
        { prop = "pillar", at = "wall", count = 2, per = 30, tall = true },
        { prop = "font", at = "edge" },
        { prop = "candles", at = "edge", count = 4, per = 12 },
        { prop = "banner", at = "hung", count = 4 },
        { prop = "sconce", at = "hung", count = 4 },
    },
}

room {
    key = "chapel", secluded = true,
    furniture = {
        { prop = "statue", at = "head", tall = true },
        { prop = "relic_casket", at = "wall", chance = 60 },
        { prop = "candle_rack", at = "wall", chance = 60 },
        { prop = "oil_lamp", at = "edge", chance = 40 },
        { prop = "lectern", at = "wall" },
        { prop = "candles", at = "edge", count = 2, per = 5 },
        { prop = "font", at = "edge", per = 14 },
        { prop = "chest", at = "wall", per = 16 },
        { prop = "tapestry", at = "hung" },
        { prop = "banner", at = "hung" },
        { prop = "rug", at = "rug" },
    },
}

room {
    key = "banking_hall", floor = "floor_marble",
    furniture = {
        { prop = "bank_counter", at = "counter" },
        { prop = "strongbox", at = "wall", count = 2, per = 16 },
        { prop = "tall_clock", at = "wall", tall = true },
        { prop = "oil_lamp", at = "edge", count = 2, per = 20 },
        { prop = "desk", at = "wall" },
        { prop = "bookcase", at = "wall", tall = true },
        { prop = "bench", at = "wall", per = 30 },
        { prop = "potted_plant", at = "edge", count = 2, per = 14 },
        { prop = "candles", at = "edge", count = 2, per = 16 },
        { prop = "banner", at = "hung", count = 2 },
        { prop = "sconce", at = "hung", count = 2 },
        { prop = "rug", at = "rug" },
    },
}

room {
    key = "vault", floor = "floor_stone", secluded = true,
    furniture = {
        { prop = "strongbox", at = "wall", count = 4, per = 4 },
        { prop = "chest", at = "wall", count = 2, per = 8 },
        { prop = "coin_pile", at = "edge", count = 3, per = 5 },
        { prop = "sconce", at = "hung" },
    },
}

room {
    key = "armoury", secluded = true,
    furniture = {
        { prop = "weapon_rack", at = "wall", count = 3, per = 6, tall = true },
        { prop = "armour_stand", at = "wall", count = 3, per = 6, tall = true },
        { prop = "grindstone", at = "wall", per = 16 },
        { prop = "training_dummy", at = "middle", count = 2, per = 16 },
        { prop = "crate", at = "edge", count = 2, per = 10 },
        { prop = "wall_shield", at = "hung", count = 3 },
        { prop = "sconce", at = "hung" },
    },
}

room {
    key = "guardroom", floor = "floor_stone",
    furniture = {
        { prop = "weapon_rack", at = "wall", count = 2, per = 16, tall = true },
        { prop = "table", at = "middle", count = 2, per = 22, seat = "stool" },
        { prop = "dice_table", at = "middle", chance = 50, per = 30, seat = "stool" },
        { prop = "dartboard", at = "hung", chance = 50 },
        { prop = "crossed_swords", at = "hung" },
        { prop = "armour_stand", at = "wall", tall = true },
        { prop = "chest", at = "wall" },
        { prop = "brazier", at = "edge" },
        { prop = "barrel", at = "edge", count = 2, per = 16 },
        { prop = "training_dummy", at = "edge", per = 36 },
        { prop = "banner", at = "hung" },
        { prop = "wall_shield", at = "hung", count = 2 },
    },
}

room {
    key = "council_room",
    furniture = {
        { prop = "throne", at = "head", tall = true },
        { prop = "map_table", at = "middle", per = 20, seat = "chair" },
        { prop = "wall_map", at = "hung" },
        { prop = "floor_lantern", at = "edge", count = 2, per = 16 },
        { prop = "bookcase", at = "wall", count = 2, per = 14, tall = true },
        { prop = "strongbox", at = "wall" },
        { prop = "candles", at = "edge", count = 2, per = 10 },
        { prop = "globe", at = "edge" },
        { prop = "banner", at = "hung", count = 2 },
        { prop = "tapestry", at = "hung" },
    },
}

-- The generator adds the rest itself.

room {
    key = "corridor",
    furniture = {
        { prop = "chest", at = "wall", per = 20 },
        { prop = "floor_lantern", at = "edge", per = 12 },
        { prop = "tall_clock", at = "wall", chance = 20, tall = true },
        { prop = "potted_plant", at = "edge", count = 2, per = 14 },
        { prop = "painting", at = "hung", count = 2 },
        { prop = "sconce", at = "hung", count = 2 },
    },
}

room {
    key = "terrace", floor = "floor_flags",
    furniture = {
        { prop = "potted_plant", at = "edge", count = 3, per = 9 },
        { prop = "round_table", at = "middle", per = 16, seat = "stool" },
        { prop = "brazier", at = "edge", per = 30 },
    },
}

room {
    key = "court", floor = "floor_stone",
    furniture = {
        { prop = "font", at = "middle" },
        { prop = "potted_plant", at = "edge", count = 4, per = 4 },
        { prop = "bench", at = "wall", per = 16 },
    },
}

room {
    key = "battlements", floor = "floor_stone",
    furniture = {
        { prop = "brazier", at = "edge", count = 2, per = 12 },
        { prop = "barrel", at = "edge", count = 2, per = 14 },
        { prop = "crate", at = "edge", per = 20 },
        { prop = "training_dummy", at = "middle", per = 30 },
    },
}

room {
    key = "bay", secluded = true,
    furniture = {
        { prop = "potted_plant", at = "edge" },
    },
}
