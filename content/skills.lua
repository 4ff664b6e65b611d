-- The skills that a character can have. A pillar is the mean of its three best. `strength`,
-- `dexterity` and `intelligence` are a skill's pull on each stat, in hundredths. Skills that are
-- rolled every few seconds have a `gain_percent`, so that they take as long to master as the rest.

skill {
    key = "archery", name = "Archery", group = "combat",
    pillar = "finesse", strength = 25, dexterity = 75, gain_percent = 40,
    text = "Hitting with bows and crossbows, and dodging while you hold one.",
    kit = { { item = "bow" }, { item = "arrow", amount = 100 } },
}

skill {
    key = "fencing", name = "Fencing", group = "combat",
    pillar = "finesse", strength = 45, dexterity = 55, gain_percent = 40,
    text = "Hitting with daggers and spears, and dodging while you hold one.",
    kit = { { item = "dagger" } },
}

skill {
    key = "healing", name = "Healing", group = "combat",
    pillar = "might", strength = 60, dexterity = 60, intelligence = 80,
    text = "Bandages heal more. With 60 of this and of Anatomy they cure poison.",
    kit = { { item = "bandage", amount = 20 } },
}

skill {
    key = "mace_fighting", name = "Mace Fighting", group = "combat",
    pillar = "might", strength = 90, dexterity = 10, gain_percent = 40,
    text = "Hitting with maces, hammers and staves, and dodging while you hold one.",
    kit = { { item = "gnarled_staff" } },
}

skill {
    key = "parrying", name = "Parrying", group = "combat",
    pillar = "might", strength = 75, dexterity = 25, gain_percent = 40,
    text = "A shield blocks blows by itself, one in five at 100.",
    kit = { { item = "wooden_shield" } },
}

skill {
    key = "swordsmanship", name = "Swordsmanship", group = "combat",
    pillar = "might", strength = 75, dexterity = 25, gain_percent = 40,
    text = "Hitting with swords and axes, and dodging while you hold one.",
    kit = { { item = "longsword" } },
}

skill {
    key = "tactics", name = "Tactics", group = "combat",
    pillar = "might", gain_percent = 50,
    text = "Every blow does more harm. Use it to drill with your weapon, up to 25.",
    use = { aim = "self" },
}

skill {
    key = "wrestling", name = "Wrestling", group = "combat",
    pillar = "might", strength = 90, dexterity = 10, gain_percent = 40,
    text = "Hitting and dodging with empty hands.",
}

skill {
    key = "evaluating_intelligence", name = "Evaluating Intelligence", group = "magic",
    pillar = "arcana", intelligence = 100, gain_percent = 60,
    text = "Spells do more harm. Use it to judge a mind and its mana.",
    use = { aim = "body", range = 8, delay_ms = 1000, prompt = "Whose mind?" },
}

skill {
    key = "magery", name = "Magery", group = "magic",
    pillar = "arcana", intelligence = 150,
    text = "Spells work more often and more strongly. Only a spell that can fail teaches it.",
    kit = {
        { item = "apprentice_spellbook" }, { item = "black_pearl", amount = 30 },
        { item = "blood_moss", amount = 30 }, { item = "garlic", amount = 30 },
        { item = "ginseng", amount = 30 }, { item = "mandrake_root", amount = 30 },
        { item = "nightshade", amount = 30 }, { item = "spider_silk", amount = 30 },
        { item = "sulfurous_ash", amount = 30 },
    },
}

skill {
    key = "meditation", name = "Meditation", group = "magic",
    pillar = "arcana", gain_percent = 30,
    text = "Mana returns sooner. Use it to sink into a trance, which doubles that.",
    use = { aim = "self" },
}

skill {
    key = "resisting_spells", name = "Resisting Spells", group = "magic",
    pillar = "arcana", strength = 25, dexterity = 25, intelligence = 50,
    text = "Spells do you less harm, and more often fail to take hold.",
}

skill {
    key = "spirit_speak", name = "Spirit Speak", group = "magic",
    pillar = "arcana", intelligence = 100,
    text = "Drawing hits and mana from the spirit that lingers by remains.",
    use = {
        aim = "item", range = 2, delay_ms = 3000, suits = "remains", prompt = "Whose remains?",
    },
}

skill {
    key = "alchemy", name = "Alchemy", group = "crafts",
    pillar = "arcana", dexterity = 50, intelligence = 50,
    text = "Brewing potions and elixirs.",
    kit = {
        { item = "mortar_and_pestle" }, { item = "vial", amount = 20 },
        { item = "ginseng", amount = 20 },
    },
}

skill {
    key = "blacksmithy", name = "Blacksmithy", group = "crafts",
    pillar = "might", strength = 100,
    text = "Forging and mending arms and armour of metal.",
    kit = { { item = "smiths_hammer" }, { item = "iron_ingot", amount = 40 } },
}

skill {
    key = "bowcraft", name = "Bowcraft", group = "crafts",
    pillar = "finesse", strength = 60, dexterity = 160,
    text = "Making bows, crossbows and what they shoot.",
    kit = {
        { item = "draw_knife" }, { item = "oak_board", amount = 20 },
        { item = "flax", amount = 10 }, { item = "feather", amount = 30 },
    },
}

skill {
    key = "carpentry", name = "Carpentry", group = "crafts",
    strength = 200, dexterity = 50,
    text = "Making staves, shields, instruments and boxes.",
    kit = { { item = "saw" }, { item = "oak_board", amount = 40 } },
}

skill {
    key = "cooking", name = "Cooking", group = "crafts",
    dexterity = 200, intelligence = 300,
    text = "Making meals.",
    kit = {
        { item = "skillet" }, { item = "raw_meat", amount = 10 },
        { item = "flour", amount = 10 },
    },
}

skill {
    key = "inscription", name = "Inscription", group = "crafts",
    pillar = "arcana", dexterity = 20, intelligence = 80,
    text = "Writing scrolls and binding books.",
    kit = { { item = "scribes_pen" }, { item = "blank_scroll", amount = 20 } },
}

skill {
    key = "tailoring", name = "Tailoring", group = "crafts",
    strength = 38, dexterity = 163, intelligence = 50,
    text = "Sewing clothes and armour of leather.",
    kit = {
        { item = "scissors" }, { item = "linen_cloth", amount = 30 },
        { item = "leather", amount = 10 },
    },
}

skill {
    key = "tinkering", name = "Tinkering", group = "crafts",
    pillar = "finesse", strength = 50, dexterity = 20, intelligence = 30,
    text = "Making tools, lockpicks and jewellery.",
    kit = { { item = "tinkers_tools" }, { item = "iron_ingot", amount = 30 } },
}

skill {
    key = "cartography", name = "Cartography", group = "gathering",
    dexterity = 75, intelligence = 75,
    text = "Drawing maps, and reading those that lead to treasure.",
    use = { aim = "item", delay_ms = 1000, suits = "charts", prompt = "Which map?" },
    kit = { { item = "blank_map", amount = 4 }, { item = "shovel" } },
}

skill {
    key = "fishing", name = "Fishing", group = "gathering",
    strength = 50, dexterity = 50,
    text = "Catching fish, and whatever else bites.",
    use = { aim = "tile", range = 4, prompt = "Where do you cast?" },
    kit = { { item = "fishing_pole" } },
}

skill {
    key = "lumberjacking", name = "Lumberjacking", group = "gathering",
    pillar = "might", strength = 200,
    text = "Felling trees, and the rarer woods.",
    use = { aim = "tile", range = 2, prompt = "Which tree?" },
    kit = { { item = "hatchet" } },
}

skill {
    key = "mining", name = "Mining", group = "gathering",
    pillar = "might", strength = 200,
    text = "Digging and smelting ore, and the rarer metals.",
    use = { aim = "tile", range = 2, prompt = "Which vein? Bare ground points to one." },
    kit = { { item = "pickaxe" } },
}

skill {
    key = "animal_lore", name = "Animal Lore", group = "wilds",
    intelligence = 100,
    text = "Judging a beast, and keeping one loyal.",
    use = { aim = "body", range = 6, delay_ms = 1000, prompt = "Which animal?" },
}

skill {
    key = "animal_taming", name = "Animal Taming", group = "wilds",
    strength = 140, dexterity = 20, intelligence = 40,
    text = "Winning a wild beast over.",
    use = { aim = "body", range = 3, delay_ms = 1000, prompt = "Tame which animal?" },
}

skill {
    key = "camping", name = "Camping", group = "wilds",
    strength = 200, dexterity = 150, intelligence = 150,
    text = "Lighting a fire to rest by.",
    use = { aim = "self", delay_ms = 5000 },
    kit = { { item = "kindling", amount = 5 }, { item = "skinning_knife" } },
}

skill {
    key = "herding", name = "Herding", group = "wilds",
    strength = 163, dexterity = 63, intelligence = 25,
    text = "Driving an animal where you will.",
    use = {
        aim = "body", second = "tile", range = 6, delay_ms = 1000, prompt = "Herd which animal?",
        second_prompt = "Where to?",
    },
    kit = { { item = "shepherds_crook", amount = 1 } },
}

skill {
    key = "tracking", name = "Tracking", group = "wilds",
    pillar = "finesse", dexterity = 125, intelligence = 125,
    text = "Finding the haunts of creatures far out of sight. From 70, also those who hide.",
    use = {
        aim = "self", delay_ms = 5000,
        choices = {
            { key = "animals", name = "Animals" }, { key = "monsters", name = "Monsters" },
            { key = "people", name = "People" },
        },
    },
}

skill {
    key = "veterinary", name = "Veterinary", group = "wilds",
    strength = 80, dexterity = 40, intelligence = 80,
    text = "Bandaging animals, and raising a fallen pet.",
    use = { aim = "body", range = 1, delay_ms = 1000, prompt = "Tend which animal?" },
    kit = { { item = "bandage", amount = 20 } },
}

skill {
    key = "discordance", name = "Discordance", group = "music",
    dexterity = 25, intelligence = 25,
    text = "A tune that weakens a foe.",
    use = { aim = "body", range = 8, delay_ms = 8000, prompt = "Whom do you unsettle?" },
}

skill {
    key = "musicianship", name = "Musicianship", group = "music",
    dexterity = 80, intelligence = 20,
    text = "Playing in tune, which every song needs.",
    use = { aim = "self", delay_ms = 3000 },
    kit = { { item = "lute", amount = 1 } },
}

skill {
    key = "peacemaking", name = "Peacemaking", group = "music",
    text = "A tune that ends a fight. Aim it at yourself to calm all who hear.",
    use = { aim = "body", range = 8, delay_ms = 6000, prompt = "Whom do you calm?" },
}

skill {
    key = "provocation", name = "Provocation", group = "music",
    dexterity = 45, intelligence = 5,
    text = "A tune that sets one creature on another.",
    use = {
        aim = "body", second = "body", range = 8, delay_ms = 8000, prompt = "Whom do you incite?",
        second_prompt = "Against whom?",
    },
}

skill {
    key = "begging", name = "Begging", group = "roguery",
    text = "Coaxing coins out of townsfolk.",
    use = { aim = "body", range = 2, delay_ms = 10000, prompt = "Beg from whom?" },
}

skill {
    key = "detecting_hidden", name = "Detecting Hidden", group = "roguery",
    pillar = "finesse", dexterity = 40, intelligence = 60,
    text = "Bringing those who hide to light, and spotting trapped chests.",
    use = { aim = "self", delay_ms = 6000 },
}

skill {
    key = "hiding", name = "Hiding", group = "roguery",
    pillar = "finesse", dexterity = 80, intelligence = 20,
    text = "Vanishing from sight while you keep still.",
    use = { aim = "self", delay_ms = 3000 },
}

skill {
    key = "lockpicking", name = "Lockpicking", group = "roguery",
    pillar = "finesse", dexterity = 200,
    text = "Opening locked chests. A practice lock teaches it up to 45.",
    use = { aim = "item", range = 2, suits = "locks", prompt = "Which lock?" },
    kit = { { item = "lockpick", amount = 10 }, { item = "practice_lock" } },
}

skill {
    key = "poisoning", name = "Poisoning", group = "roguery",
    pillar = "finesse", dexterity = 40, intelligence = 160,
    text = "Putting venom on a blade, or in food and drink.",
    use = {
        aim = "item", second = "item", delay_ms = 5000, suits = "venoms", prompt = "Which venom?",
        second_prompt = "On what?",
    },
    kit = { { item = "lesser_venom", amount = 5 } },
}

skill {
    key = "remove_trap", name = "Remove Trap", group = "roguery",
    pillar = "finesse",
    text = "Disarming trapped chests. A practice lock teaches it up to 45.",
    use = { aim = "item", range = 2, suits = "locks", prompt = "Which chest?" },
    kit = { { item = "practice_lock" } },
}

skill {
    key = "snooping", name = "Snooping", group = "roguery",
    pillar = "finesse", dexterity = 250,
    text = "Looking into another's pack.",
    use = { aim = "body", range = 1, delay_ms = 1000, prompt = "Whose pack?" },
}

skill {
    key = "stealing", name = "Stealing", group = "roguery",
    pillar = "finesse", dexterity = 100,
    text = "Taking from another's pack or a brigand's pocket, though not on guarded ground.",
    use = { aim = "body", range = 1, delay_ms = 10000, prompt = "Steal from whom?" },
}

skill {
    key = "stealth", name = "Stealth", group = "roguery",
    pillar = "finesse",
    text = "Moving while hidden. It needs 30 Hiding, and armour makes it harder.",
    use = { aim = "self", delay_ms = 2000 },
}

skill {
    key = "anatomy", name = "Anatomy", group = "lore",
    pillar = "might", strength = 15, dexterity = 15, intelligence = 70, gain_percent = 40,
    text = "Blows and bandages both do more. Use it to judge a body.",
    use = { aim = "body", range = 8, delay_ms = 1000, prompt = "Whom do you look over?" },
}

skill {
    key = "arms_lore", name = "Arms Lore", group = "lore",
    pillar = "might", strength = 75, dexterity = 15, intelligence = 10,
    text = "Your gear wears up to half as fast. Use it to judge a weapon or armour.",
    use = { aim = "item", range = 2, delay_ms = 1000, suits = "arms", prompt = "Which arms?" },
}

skill {
    key = "forensic_evaluation", name = "Forensic Evaluation", group = "lore",
    dexterity = 20, intelligence = 80,
    text = "Reading from remains when and how death came, and from 40 by whose hand.",
    use = {
        aim = "item", range = 2, delay_ms = 1000, suits = "remains", prompt = "Whose remains?",
    },
}

skill {
    key = "item_identification", name = "Item Identification", group = "lore",
    intelligence = 100,
    text = "Telling what a thing is worth, and which town pays most for it.",
    use = { aim = "item", range = 2, delay_ms = 1000, prompt = "Appraise what?" },
}

skill {
    key = "taste_identification", name = "Taste Identification", group = "lore",
    strength = 20, intelligence = 80,
    text = "Telling whether a dish or a bottle has been poisoned.",
    use = { aim = "item", range = 2, delay_ms = 1000, suits = "food", prompt = "Taste what?" },
}
