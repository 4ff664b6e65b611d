-- What is held and worn. Weights are in tenths of a stone; an action point (ap) is 250 ms.

item {
    key = "longsword", name = "longsword", plural = "longswords", weight = 70,
    slot = "main_hand",
    weapon = { damage_min = 9, damage_max = 17, ap = 6, skill = "swordsmanship" },
}

item {
    key = "dagger", name = "dagger", plural = "daggers", weight = 10,
    slot = "main_hand",
    weapon = { damage_min = 4, damage_max = 10, ap = 4, skill = "fencing" },
}

item {
    key = "wooden_shield", name = "wooden shield", plural = "wooden shields", weight = 50,
    slot = "off_hand", armour = 8,
}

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
