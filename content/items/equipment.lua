-- What is worn. Weights are in tenths of a stone.

item { key = "tunic", name = "tunic", plural = "tunics", weight = 20, slot = "chest", armour = 3 }
item { key = "cloak", name = "cloak", plural = "cloaks", weight = 40, slot = "cloak", armour = 1 }

item {
    key = "trousers", name = "pair of trousers", plural = "pairs of trousers", weight = 20,
    slot = "legs", armour = 2,
}

item {
    key = "boots", name = "pair of boots", plural = "pairs of boots", weight = 30,
    slot = "feet", armour = 2,
}

item {
    key = "leather_cap", name = "leather cap", plural = "leather caps", weight = 20,
    slot = "head", armour = 2,
}

item {
    key = "iron_helm", name = "iron helm", plural = "iron helms", weight = 50, sound = "metal",
    slot = "head", armour = 5,
}

item {
    key = "chain_mail", name = "coat of mail", plural = "coats of mail", weight = 70,
    sound = "coins",
    slot = "chest", armour = 12, bonus = { dexterity = -5 },
}

item {
    key = "leather_gloves", name = "pair of gloves", plural = "pairs of gloves", weight = 10,
    slot = "hands", armour = 1,
}

item {
    key = "sapphire_amulet", name = "sapphire amulet", plural = "sapphire amulets", weight = 1,
    slot = "neck", bonus = { intelligence = 8 }, sound = "coins",
}

item {
    key = "ruby_ring", name = "ruby ring", plural = "ruby rings", weight = 1,
    slot = "ring", bonus = { strength = 6 }, sound = "coins",
}
