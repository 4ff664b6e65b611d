-- What a character can be born as. Their looks are in art/figures/person/peoples.lua.

people {
    key = "karrish", name = "Karrish", faction = "karrak",
    description = "Plain folk of the castle towns, who keep the Dominion's ledgers and its walls.",
}
people {
    key = "durn", name = "Durn", faction = "karrak",
    description = "As broad as they are tall. They dug the first mines, and say so often.",
}
people {
    key = "grauth", name = "Grauth", faction = "karrak",
    description = "Tusked and long-armed raiders of the tundra, who were easier to hire than "
        .. "to beat.",
}
people {
    key = "urrok", name = "Urrok", faction = "karrak",
    description = "Horned giants of the high pastures, slow to speak and slower to step aside.",
}
people {
    key = "cindrel", name = "Cindrel", faction = "karrak",
    description = "Scaled exiles from the fire isles. They tend the forges, to keep warm.",
}

people {
    key = "ilwen", name = "Ilwen", faction = "aelwyn",
    description = "Tall, long-eared and long-lived. They planted the trees that they now live in.",
}
people {
    key = "cervane", name = "Cervane", faction = "aelwyn",
    description = "Antlered wardens of the Elderwood, who count their years in tines.",
}
people {
    key = "rhavi", name = "Rhavi", faction = "aelwyn",
    description = "Maned hunters of the southern grass, as proud of a song as of a kill.",
}
people {
    key = "vessin", name = "Vessin", faction = "aelwyn",
    description = "Brush-tailed pedlars and poachers of the hedgerows. Count your change.",
}
people {
    key = "pipkin", name = "Pipkin", faction = "aelwyn",
    description = "Small burrowers who grow the Concord's grain. Half of their height is ears.",
}
