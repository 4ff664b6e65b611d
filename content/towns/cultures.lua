-- How each people builds its towns. What it sets out in them is tagged in the other tables.

culture {
    key = "karrish", style = "karrish", wall = "rampart", variant = 1, climbable = true,
    seat = "castle", lamp = "lamp_karrish",
}

culture {
    key = "aelwyn", style = "aelwyn", wall = "palisade", variant = 1,
    seat = "great_tree", lamp = "lamp_aelwyn",
}

culture {
    key = "imperial", style = "imperial", wall = "rampart", variant = 2, climbable = true,
    seat = "castle", lamp = "lamp_imperial",
}

culture {
    key = "orcish", style = "orcish", wall = "palisade", variant = 2, unpaved = true,
    lamp = "lamp_orcish",
}
