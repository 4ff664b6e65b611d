-- What is held and worn. Weights are in tenths of a stone; an action point (ap) is 250 ms.

item {
    key = "longsword", name = "longsword", plural = "longswords", weight = 70, sound = "metal",
    slot = "main_hand",
    weapon = { damage_min = 9, damage_max = 17, ap = 6, skill = "swordsmanship", sound = "blade" },
}

item {
    key = "dagger", name = "dagger", plural = "daggers", weight = 10, sound = "metal",
    slot = "main_hand",
    weapon = { damage_min = 4, damage_max = 10, ap = 4, skill = "fencing", sound = "dagger" },
}

item {
    key = "wooden_shield", name = "wooden shield", plural = "wooden shields", weight = 50,
    slot = "off_hand", armour = 8, sound = "wood",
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

item {
    key = "mace", name = "mace", plural = "maces", weight = 140, sound = "metal",
    slot = "main_hand",
    weapon = { damage_min = 12, damage_max = 24, ap = 8, skill = "mace_fighting", sound = "club" },
}

item {
    key = "halberd", name = "halberd", plural = "halberds", weight = 160, sound = "metal",
    slot = "main_hand",
    weapon = {
        damage_min = 16, damage_max = 34, ap = 12, reach = 2, skill = "swordsmanship",
        sound = "axe",
    },
}

item {
    key = "kite_shield", name = "kite shield", plural = "kite shields", weight = 70,
    sound = "metal",
    slot = "off_hand", armour = 14, bonus = { dexterity = -2 },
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
