-- The rooms of buildings and their furniture, which goes in from the top of each list for as long
-- as there is space. docs/buildings.md explains the fields.

room {
    key = "parlour",
    furniture = {
        { prop = "hearth", at = "wall", tall = true, flue = true },
        { prop = "table", at = "middle", seat = "chair" },
        { prop = "dresser", at = "wall", tall = true },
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
        { prop = "dresser", at = "wall", tall = true },
        { prop = "keg", at = "wall", per = 16 },
        { prop = "candles", at = "edge", count = 2, per = 10 },
        { prop = "antlers", at = "hung" },
        { prop = "sconce", at = "hung" },
    },
}

room {
    key = "taproom",
    furniture = {
        { prop = "counter", at = "counter" },
        { prop = "fireplace", at = "wall", tall = true, flue = true },
        { prop = "bottle_rack", at = "wall", count = 2, per = 16, tall = true },
        { prop = "keg", at = "wall", count = 2, per = 16 },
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
