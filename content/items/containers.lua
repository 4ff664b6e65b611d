-- Things that hold other things. Weights are in tenths of a stone.

item {
    key = "backpack", name = "backpack", plural = "backpacks", weight = 30, value = 15,
    slot = "backpack",
    container = { max_items = 125, max_weight = 4000 },
}

item {
    key = "bag", name = "bag", plural = "bags", weight = 20, value = 6,
    container = { max_items = 125, max_weight = 4000 },
}

-- A character is given one at its first visit to a banker.
item {
    key = "bank_box", name = "bank box", plural = "bank boxes", weight = 0,
    slot = "bank", fixed = true, sound = "wood",
    container = { max_items = 125, max_weight = 1000000 },
}

-- What a death leaves behind. It has room for a full backpack and all that is worn.
item {
    key = "corpse", name = "corpse", plural = "corpses", weight = 0,
    fixed = true,
    container = { max_items = 150, max_weight = 10000 },
}
