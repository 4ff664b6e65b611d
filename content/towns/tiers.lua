-- The plan of each size of settlement, and what it must have, the most needed first.

local picks = require("towns.picks")

tier {
    key = "capital", walled = true, market = true, lamps = true,
    street = "cobblestones", lane = "cobblestones", square = "flagstone",
    square_width = 33, square_depth = 17, band = 9, high_band = 19, block = 40,
    required = picks [[
        temple, bank, inn 3, smithy 2, guildhall, shop, barracks 2, tower 2, manor 4, warehouse 2,
        baker, tailor, apothecary, jeweller
    ]],
    caps = picks "inn 5, manor 7, smithy 4, warehouse 6",
}

tier {
    key = "city", walled = true, market = true, lamps = true,
    street = "cobblestones", lane = "cobblestones", square = "flagstone",
    square_width = 25, square_depth = 15, band = 9, high_band = 19, block = 40,
    required = picks [[
        temple, bank, inn 2, smithy, guildhall, shop, barracks, tower, manor 2, warehouse,
        baker, apothecary
    ]],
    caps = picks "inn 3, manor 4, smithy 3, warehouse 4",
}

tier {
    key = "town", lamps = true,
    street = "cobblestones", lane = "dirt", square = "flagstone",
    square_width = 17, square_depth = 13, band = 9, high_band = 18, block = 44, fields = 4,
    required = picks "temple, bank, inn, smithy, shop, baker, warehouse",
    caps = picks "inn 2, manor, smithy 2, warehouse 2",
}

tier {
    key = "village",
    street = "dirt", lane = "dirt", square = "grass",
    square_width = 11, square_depth = 11, band = 9, high_band = 12, block = 60, fields = 8,
    required = picks "inn, smithy",
    premises = picks "cottage 7, farmhouse 2, house 2, shop, workshop, potter, den 20 orcish",
    caps = picks "shop, workshop, potter",
}

tier {
    key = "fort", walled = true,
    street = "cobblestones", lane = "dirt", square = "dirt",
    square_width = 9, square_depth = 11, band = 9, high_band = 12, block = 60,
    required = picks "barracks, tower, smithy",
    premises = picks "cottage, warehouse",
}
