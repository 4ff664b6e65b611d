-- The skills that a character can have.

skill { key = "alchemy", name = "Alchemy" }
skill { key = "anatomy", name = "Anatomy" }
skill { key = "animal_lore", name = "Animal Lore" }
skill { key = "animal_taming", name = "Animal Taming" }
skill { key = "archery", name = "Archery" }
skill { key = "arms_lore", name = "Arms Lore" }
skill { key = "begging", name = "Begging" }
skill { key = "blacksmithy", name = "Blacksmithy" }
skill { key = "bowcraft", name = "Bowcraft" }
skill { key = "camping", name = "Camping" }
skill { key = "carpentry", name = "Carpentry" }
skill { key = "cartography", name = "Cartography" }
skill { key = "cooking", name = "Cooking" }
skill { key = "detecting_hidden", name = "Detecting Hidden" }
skill { key = "discordance", name = "Discordance" }
skill { key = "evaluating_intelligence", name = "Evaluating Intelligence" }
skill { key = "fencing", name = "Fencing" }
skill { key = "fishing", name = "Fishing" }
skill { key = "forensic_evaluation", name = "Forensic Evaluation" }
skill { key = "healing", name = "Healing" }
skill { key = "herding", name = "Herding" }
skill { key = "hiding", name = "Hiding" }
skill { key = "inscription", name = "Inscription" }
skill { key = "item_identification", name = "Item Identification" }
skill { key = "lockpicking", name = "Lockpicking" }
skill { key = "lumberjacking", name = "Lumberjacking" }
skill { key = "mace_fighting", name = "Mace Fighting" }
skill { key = "magery", name = "Magery" }
skill { key = "meditation", name = "Meditation" }
skill { key = "mining", name = "Mining" }
skill { key = "musicianship", name = "Musicianship" }
skill { key = "parrying", name = "Parrying" }
skill { key = "peacemaking", name = "Peacemaking" }
skill { key = "poisoning", name = "Poisoning" }
skill { key = "provocation", name = "Provocation" }
skill { key = "remove_trap", name = "Remove Trap" }
skill { key = "resisting_spells", name = "Resisting Spells" }
skill { key = "snooping", name = "Snooping" }
skill { key = "spirit_speak", name = "Spirit Speak" }
skill { key = "stealing", name = "Stealing" }
skill { key = "stealth", name = "Stealth" }
skill { key = "swordsmanship", name = "Swordsmanship" }
skill { key = "tactics", name = "Tactics" }
skill { key = "tailoring", name = "Tailoring" }
skill { key = "taste_identification", name = "Taste Identification" }
skill { key = "tinkering", name = "Tinkering" }
skill { key = "tracking", name = "Tracking" }
skill { key = "veterinary", name = "Veterinary" }
skill { key = "wrestling", name = "Wrestling" }
