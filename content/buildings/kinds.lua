-- The kinds of building. A storey's rooms are named from its program, the largest first.
-- docs/buildings.md explains the fields.

building {
    key = "cottage", name = "cottage", grade = "humble",
    min_frontage = 6, max_frontage = 9, min_depth = 5, max_depth = 8,
    min_storeys = 1, max_storeys = 1, room_tiles = 16, main_share = 2,
    shapes = {
        { shape = "i", weight = 3 }, { shape = "l", weight = 4 }, { shape = "t", weight = 2 },
    },
    ground = {
        { room = "cottage_room" }, { room = "bedroom" }, { room = "pantry", repeats = true },
    },
}

building {
    key = "house", name = "house", grade = "common",
    min_frontage = 8, max_frontage = 12, min_depth = 7, max_depth = 10,
    min_storeys = 1, max_storeys = 2, room_tiles = 20, main_share = 2,
    shapes = {
        { shape = "i", weight = 2 }, { shape = "l", weight = 4 }, { shape = "t", weight = 3 },
        { shape = "z", weight = 2 },
    },
    ground = {
        { room = "parlour" }, { room = "bedroom" }, { room = "kitchen" },
        { room = "pantry", repeats = true },
    },
    upstairs = { { room = "bedroom" }, { room = "study" }, { room = "bedroom", repeats = true } },
}

building {
    key = "manor", name = "manor", grade = "grand",
    min_frontage = 14, max_frontage = 20, min_depth = 11, max_depth = 16,
    min_storeys = 2, max_storeys = 3, room_tiles = 26, main_share = 3, corridor = true,
    shapes = {
        { shape = "l", weight = 1 }, { shape = "t", weight = 2 }, { shape = "u", weight = 4 },
        { shape = "h", weight = 4 }, { shape = "courtyard", weight = 5 },
    },
    ground = {
        { room = "great_hall" }, { room = "dining_room" }, { room = "kitchen" },
        { room = "library" }, { room = "parlour" }, { room = "study" }, { room = "chapel" },
        { room = "pantry", repeats = true },
    },
    upstairs = {
        { room = "chamber" }, { room = "library" }, { room = "bedroom", repeats = true },
        { room = "study" }, { room = "guest_room", repeats = true },
        { room = "chamber", repeats = true },
    },
}

building {
    key = "farmhouse", name = "farmhouse", grade = "humble",
    min_frontage = 10, max_frontage = 15, min_depth = 7, max_depth = 11,
    min_storeys = 1, max_storeys = 2, room_tiles = 22, main_share = 2,
    shapes = {
        { shape = "i", weight = 1 }, { shape = "l", weight = 5 }, { shape = "t", weight = 2 },
        { shape = "u", weight = 2 }, { shape = "z", weight = 3 },
    },
    ground = {
        { room = "cottage_room" }, { room = "byre" }, { room = "kitchen" }, { room = "bedroom" },
        { room = "pantry", repeats = true },
    },
    upstairs = { { room = "bedroom", repeats = true }, { room = "storeroom" } },
}

building {
    key = "inn", name = "inn", grade = "common",
    min_frontage = 13, max_frontage = 18, min_depth = 10, max_depth = 14,
    min_storeys = 2, max_storeys = 2, room_tiles = 20, main_share = 5, corridor = true,
    shapes = {
        { shape = "i", weight = 1 }, { shape = "l", weight = 4 }, { shape = "t", weight = 2 },
        { shape = "u", weight = 3 }, { shape = "courtyard", weight = 2 },
    },
    ground = {
        { room = "taproom" }, { room = "kitchen" }, { room = "dining_room" }, { room = "pantry" },
        { room = "storeroom", repeats = true }, { room = "guest_room", repeats = true },
    },
    upstairs = {
        { room = "dormitory" }, { room = "chamber" }, { room = "guest_room", repeats = true },
    },
}

building {
    key = "shop", name = "shop", grade = "common",
    min_frontage = 8, max_frontage = 11, min_depth = 7, max_depth = 10,
    min_storeys = 1, max_storeys = 2, room_tiles = 18, main_share = 3,
    shapes = {
        { shape = "i", weight = 3 }, { shape = "l", weight = 3 }, { shape = "t", weight = 2 },
    },
    ground = {
        { room = "shop_floor" }, { room = "storeroom", repeats = true }, { room = "study" },
    },
    upstairs = {
        { room = "parlour" }, { room = "bedroom", repeats = true }, { room = "kitchen" },
    },
}

building {
    key = "smithy", name = "smithy", grade = "common",
    min_frontage = 8, max_frontage = 12, min_depth = 6, max_depth = 9,
    min_storeys = 1, max_storeys = 1, room_tiles = 16, main_share = 3,
    shapes = {
        { shape = "i", weight = 2 }, { shape = "l", weight = 4 }, { shape = "t", weight = 1 },
        { shape = "z", weight = 2 },
    },
    ground = {
        { room = "forge" }, { room = "storeroom", repeats = true }, { room = "bedroom" },
        { room = "armoury" },
    },
}

building {
    key = "workshop", name = "workshop", grade = "common",
    min_frontage = 8, max_frontage = 12, min_depth = 7, max_depth = 10,
    min_storeys = 1, max_storeys = 2, room_tiles = 20, main_share = 2,
    shapes = {
        { shape = "i", weight = 2 }, { shape = "l", weight = 4 }, { shape = "t", weight = 2 },
        { shape = "z", weight = 2 },
    },
    ground = {
        { room = "workroom" }, { room = "storeroom", repeats = true }, { room = "shop_floor" },
    },
    upstairs = { { room = "parlour" }, { room = "bedroom", repeats = true } },
}

building {
    key = "warehouse", name = "warehouse", grade = "humble",
    min_frontage = 10, max_frontage = 16, min_depth = 7, max_depth = 11,
    min_storeys = 1, max_storeys = 2, room_tiles = 28, main_share = 4,
    shapes = {
        { shape = "i", weight = 4 }, { shape = "l", weight = 2 }, { shape = "t", weight = 1 },
        { shape = "z", weight = 2 },
    },
    ground = {
        { room = "goods_hall" }, { room = "storeroom", repeats = true }, { room = "study" },
    },
    upstairs = { { room = "goods_hall" }, { room = "storeroom", repeats = true } },
}

building {
    key = "temple", name = "temple", grade = "grand",
    min_frontage = 11, max_frontage = 15, min_depth = 13, max_depth = 18,
    min_storeys = 2, max_storeys = 2, room_tiles = 20, main_share = 9,
    shapes = { { shape = "cross", weight = 1 } },
    upstairs = {
        { room = "library" }, { room = "dormitory" }, { room = "study", repeats = true },
        { room = "guest_room", repeats = true },
    },
    ground = {
        { room = "nave" }, { room = "chapel" }, { room = "chapel" }, { room = "library" },
        { room = "study" }, { room = "chapel", repeats = true },
    },
}

building {
    key = "bank", name = "bank", grade = "grand",
    min_frontage = 10, max_frontage = 14, min_depth = 8, max_depth = 11,
    min_storeys = 1, max_storeys = 2, room_tiles = 20, main_share = 3,
    shapes = {
        { shape = "i", weight = 2 }, { shape = "t", weight = 4 }, { shape = "u", weight = 2 },
        { shape = "cross", weight = 1 },
    },
    ground = {
        { room = "banking_hall" }, { room = "vault" }, { room = "study" },
        { room = "vault", repeats = true },
    },
    upstairs = {
        { room = "council_room" }, { room = "study", repeats = true }, { room = "library" },
    },
}

building {
    key = "barracks", name = "barracks", grade = "martial",
    min_frontage = 13, max_frontage = 18, min_depth = 9, max_depth = 13,
    min_storeys = 2, max_storeys = 2, room_tiles = 28, main_share = 2, corridor = true,
    shapes = {
        { shape = "i", weight = 1 }, { shape = "l", weight = 3 }, { shape = "u", weight = 4 },
        { shape = "h", weight = 2 }, { shape = "courtyard", weight = 2 },
    },
    ground = {
        { room = "guardroom" }, { room = "dining_room" }, { room = "armoury" },
        { room = "kitchen" }, { room = "storeroom", repeats = true },
        { room = "dormitory", repeats = true },
    },
    upstairs = {
        { room = "dormitory" }, { room = "council_room" }, { room = "bedroom" },
        { room = "dormitory", repeats = true },
    },
}

building {
    key = "tower", name = "tower", grade = "martial",
    min_frontage = 7, max_frontage = 9, min_depth = 7, max_depth = 9,
    min_storeys = 2, max_storeys = 3, room_tiles = 44, main_share = 2, tower = true,
    shapes = { { shape = "i", weight = 1 } },
    ground = { { room = "guardroom" }, { room = "storeroom", repeats = true } },
    upstairs = {
        { room = "dormitory" }, { room = "armoury" }, { room = "study", repeats = true },
    },
}

building {
    key = "guildhall", name = "guildhall", grade = "grand",
    min_frontage = 13, max_frontage = 18, min_depth = 10, max_depth = 15,
    min_storeys = 2, max_storeys = 2, room_tiles = 28, main_share = 3,
    shapes = {
        { shape = "t", weight = 4 }, { shape = "h", weight = 3 }, { shape = "cross", weight = 2 },
        { shape = "l", weight = 1 }, { shape = "u", weight = 2 },
    },
    ground = {
        { room = "great_hall" }, { room = "workroom" }, { room = "library" }, { room = "kitchen" },
        { room = "study" }, { room = "storeroom", repeats = true },
    },
    upstairs = {
        { room = "council_room" }, { room = "library" }, { room = "dining_room" },
        { room = "study", repeats = true }, { room = "guest_room", repeats = true },
    },
}
