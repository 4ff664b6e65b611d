-- What a mage carries. The blank spellbook is in items/tools.lua, and each spell makes its scroll.

for key, names in pairs {
    black_pearl = { "black pearl", "black pearls" },
    blood_moss = { "tuft of blood moss", "tufts of blood moss" },
    garlic = { "bulb of garlic", "bulbs of garlic" },
    ginseng = { "ginseng root", "ginseng roots" },
    mandrake_root = { "mandrake root", "mandrake roots" },
    nightshade = { "sprig of nightshade", "sprigs of nightshade" },
    sulfurous_ash = { "pinch of sulfurous ash", "pinches of sulfurous ash" },
    spider_silk = { "skein of spider's silk", "skeins of spider's silk" },
} do
    item { key = key, name = names[1], plural = names[2], weight = 1, value = 2, stackable = true }
end

item {
    key = "recall_rune", name = "recall rune", plural = "recall runes", weight = 5, value = 20,
    rune = true,
}

item {
    key = "apprentice_spellbook", name = "apprentice's spellbook",
    plural = "apprentice's spellbooks", weight = 30, sound = "cloth", spellbook = true, circles = 3,
}
item {
    key = "full_spellbook", name = "archmage's spellbook", plural = "archmage's spellbooks",
    weight = 30, sound = "cloth", spellbook = true, circles = 8,
}
