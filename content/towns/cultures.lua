-- How each people's towns look.

culture {
    key = "karrish", style = "karrish", wall = "rampart", variant = 1, seat = "castle",
    lamp = "lamp_post", tree = "pine", centrepiece = "monument",
}

culture {
    key = "aelwyn", style = "aelwyn", wall = "palisade", variant = 1, seat = "great_tree",
    lamp = "lamp_post", tree = "birch", centrepiece = "fountain",
}

culture {
    key = "imperial", style = "imperial", wall = "rampart", variant = 2, seat = "castle",
    lamp = "lamp_post", tree = "apple_tree", centrepiece = "fountain",
}

culture {
    key = "orcish", style = "orcish", wall = "palisade", variant = 2, unpaved = true,
    lamp = "brazier", tree = "pine", centrepiece = "war_pole",
}
