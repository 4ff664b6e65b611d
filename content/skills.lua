-- The skills that a character can have. A pillar is the mean of its three best.

skill { key = "alchemy", name = "Alchemy", pillar = "arcana" }
skill { key = "anatomy", name = "Anatomy", pillar = "might" }
skill { key = "animal_lore", name = "Animal Lore" }
skill { key = "animal_taming", name = "Animal Taming" }
skill { key = "archery", name = "Archery", pillar = "finesse" }
skill { key = "arms_lore", name = "Arms Lore", pillar = "might" }
skill { key = "begging", name = "Begging" }
skill { key = "blacksmithy", name = "Blacksmithy", pillar = "might" }
skill { key = "bowcraft", name = "Bowcraft", pillar = "finesse" }
skill { key = "camping", name = "Camping" }
skill { key = "carpentry", name = "Carpentry" }
skill { key = "cartography", name = "Cartography" }
skill { key = "cooking", name = "Cooking" }
skill { key = "detecting_hidden", name = "Detecting Hidden", pillar = "finesse" }
skill { key = "discordance", name = "Discordance" }
skill { key = "evaluating_intelligence", name = "Evaluating Intelligence", pillar = "arcana" }
skill { key = "fencing", name = "Fencing", pillar = "finesse" }
skill { key = "fishing", name = "Fishing" }
skill { key = "forensic_evaluation", name = "Forensic Evaluation" }
skill { key = "healing", name = "Healing", pillar = "might" }
skill { key = "herding", name = "Herding" }
skill { key = "hiding", name = "Hiding", pillar = "finesse" }
skill { key = "inscription", name = "Inscription", pillar = "arcana" }
skill { key = "item_identification", name = "Item Identification" }
skill { key = "lockpicking", name = "Lockpicking", pillar = "finesse" }
skill { key = "lumberjacking", name = "Lumberjacking", pillar = "might" }
skill { key = "mace_fighting", name = "Mace Fighting", pillar = "might" }
skill { key = "magery", name = "Magery", pillar = "arcana" }
skill { key = "meditation", name = "Meditation", pillar = "arcana" }
skill { key = "mining", name = "Mining", pillar = "might" }
skill { key = "musicianship", name = "Musicianship" }
skill { key = "parrying", name = "Parrying", pillar = "might" }
skill { key = "peacemaking", name = "Peacemaking" }
skill { key = "poisoning", name = "Poisoning", pillar = "finesse" }
skill { key = "provocation", name = "Provocation" }
skill { key = "remove_trap", name = "Remove Trap", pillar = "finesse" }
skill { key = "resisting_spells", name = "Resisting Spells", pillar = "arcana" }
skill { key = "snooping", name = "Snooping", pillar = "finesse" }
skill { key = "spirit_speak", name = "Spirit Speak", pillar = "arcana" }
skill { key = "stealing", name = "Stealing", pillar = "finesse" }
skill { key = "stealth", name = "Stealth", pillar = "finesse" }
skill { key = "swordsmanship", name = "Swordsmanship", pillar = "might" }
skill { key = "tactics", name = "Tactics", pillar = "might" }
skill { key = "tailoring", name = "Tailoring" }
skill { key = "taste_identification", name = "Taste Identification" }
skill { key = "tinkering", name = "Tinkering", pillar = "finesse" }
skill { key = "tracking", name = "Tracking", pillar = "finesse" }
skill { key = "veterinary", name = "Veterinary" }
skill { key = "wrestling", name = "Wrestling", pillar = "might" }
