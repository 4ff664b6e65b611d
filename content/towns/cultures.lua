-- How each people's towns look. The key is also the style of their buildings.

culture {
    key = "karrish", wall = "rampart", variant = 1, seat = "castle",
    lamp = "lamp_post", tree = "pine", centrepiece = "monument",
}

culture {
    key = "aelwyn", wall = "palisade", variant = 1, seat = "great_tree",
    lamp = "lamp_post", tree = "birch", centrepiece = "fountain",
}

culture {
    key = "imperial", wall = "rampart", variant = 2, seat = "castle",
    lamp = "lamp_post", tree = "apple_tree", centrepiece = "fountain",
}

culture {
    key = "orcish", wall = "palisade", variant = 2, seat = "castle", unpaved = true,
    lamp = "brazier", tree = "pine", centrepiece = "war_pole",
}
