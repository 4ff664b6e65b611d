-- Magic in the country: a rare find in tame lands, and darker with danger.

local dress = require("atlas.dress")

dress.scatter {
    habitats = "elder_glade elder_edge elder_wood", props = "fey_lights 1, lantern_flower 1",
}
dress.scatter { habitats = "marsh carr cypress_swamp", props = "wisp 0.6, mandrake 0.3" }
dress.scatter { habitats = "cinders burnt_wood", props = "ember_crystal 3" }
dress.scatter { habitats = "scree alpine", props = "mana_shards 0.3, mana_spent 1", min_danger = 3 }

dress.scene {
    key = "lone_runestone", at = "open", weight = 3,
    plan = {
        "gMg",
        " o ",
    },
    legend = {
        M = "menhir_runed|menhir_spiral|menhir_ogham|menhir_ringed|menhir_watcher",
        g = "grass_tall|flowers_violet", o = "offering_bowl|",
    },
}

dress.scene {
    key = "stone_avenue", at = "open", weight = 4, lands = "heath highland tundra", min_danger = 2,
    plan = {
        " T..  ",
        "      ",
        "M   M ",
        " S.   ",
        " ..   ",
        "O   F.",
    },
    legend = {
        T = "trilithon_runed_s", M = "menhir_runed", O = "menhir_ogham", S = "ground_spiral",
        F = "menhir_toppled_s",
    },
}

dress.scene {
    key = "kings_sword", at = "edge", weight = 1,
    plan = {
        "w w ",
        " S w",
        "w w ",
    },
    legend = { S = "sword_in_stone", w = "flowers_white" },
}

dress.scene {
    key = "ley_spring", at = "bank", weight = 3, min_danger = 2,
    plan = {
        "m  w ",
        " S.  ",
        " .. s",
        "s    ",
    },
    legend = { S = "ley_spring", m = "mana_spent", s = "mana_shards", w = "ward_stone" },
}

dress.scene {
    key = "ley_line", at = "open", weight = 4, min_danger = 3,
    plan = {
        "P  C.  ",
        "   .. v",
        "C. W   ",
        "..   s ",
    },
    legend = {
        P = "ley_pylon", C = "ley_crack", v = "ley_vent", W = "ley_well|stone_floating",
        s = "mana_shards",
    },
}

dress.scene {
    key = "crystal_seam", at = "cliff", weight = 5, min_danger = 2,
    plan = {
        "S. m ",
        "..  s",
        " s d ",
        "c    ",
    },
    legend = {
        S = "mana_spire", m = "mana_cluster", s = "mana_shards", d = "mana_spent",
        c = "crystal_caged|pick_and_shovel",
    },
}

dress.scene {
    key = "starfall", at = "open", weight = 2, min_danger = 2,
    plan = {
        "r   s",
        " F.  ",
        " .. r",
        "s    ",
    },
    legend = { F = "fallen_star", r = "rubble", s = "mana_shards" },
}

dress.scene {
    key = "dead_portal", at = "open", weight = 3, min_danger = 3,
    plan = {
        " P.. h",
        " ...  ",
        " ...  ",
        "f   s ",
        "  i   ",
    },
    legend = {
        P = "portal_dormant", h = "crystal_hovering", f = "glyph_fire", s = "glyph_storm",
        i = "glyph_frost",
    },
}

dress.scene {
    key = "prisoner_in_the_stone", at = "open", weight = 4, min_danger = 3,
    plan = {
        "w   w",
        "  M  ",
        "     ",
        "w C.s",
        "  .. ",
    },
    legend = {
        M = "menhir_chained|menhir_split", w = "standing_stone_snapped", C = "circle_salt",
            s = "rubble",
    },
}

dress.scene {
    key = "failed_experiment", at = "open", weight = 2, min_danger = 2,
    plan = {
        "z  t ",
        " C. h",
        " ..  ",
        "b  p ",
    },
    legend = {
        z = "wizard_staff", t = "tome_pile", C = "circle_scorched", h = "witch_hat",
        b = "smoking_boots", p = "potion_spilled",
    },
}

dress.scene {
    key = "warded_camp", at = "edge", weight = 2, min_danger = 2,
    plan = {
        "T. q ",
        ".. r ",
        "C..  ",
        "...  ",
        "... o",
    },
    legend = {
        T = "tent_ridge_s", q = "scrying_orb", r = "scroll_basket", C = "circle_warding",
        o = "book_hovering",
    },
}

dress.scene {
    key = "forgotten_golem", at = "forest", weight = 3, min_danger = 2,
    plan = {
        "G. f",
        "..  ",
        "f  h",
    },
    legend = { G = "golem_dormant", h = "golem_head", f = "fern" },
}

dress.scene {
    key = "rift", at = "open", weight = 5, min_danger = 4,
    plan = {
        "O  R  O",
        "       ",
        "  C..  ",
        "k ... k",
        "  ...  ",
    },
    legend = { O = "obelisk_black", R = "void_rift", C = "circle_summoning", k = "black_candles" },
}

dress.scene {
    key = "necromancers_work", at = "open", weight = 6, min_danger = 4, ground = "dirt",
    plan = {
        " S.A..S ",
        " .......",
        "b..R...g",
        "....... ",
        " h..d.h ",
    },
    legend = {
        S = "spine_obelisk", A = "bone_altar", b = "soul_brazier", R = "ritual_slab_s",
        g = "grimoire_stand", h = "grasping_hands", d = "ritual_dagger",
    },
}

dress.scene {
    key = "lichs_keepsake", at = "forest", weight = 4, min_danger = 4,
    plan = {
        "c P D",
        " k k ",
        "u  h ",
    },
    legend = {
        c = "soul_cage", P = "phylactery", D = "death_banner", k = "black_candles",
        u = "spirit_urn", h = "grasping_hands",
    },
}

dress.scene {
    key = "blood_rite", at = "forest", weight = 4, min_danger = 3,
    plan = {
        "b A. b",
        "  d   ",
        " C..  ",
        " ...  ",
        " ...  ",
    },
    legend = { b = "soul_brazier", A = "altar_blood_s", d = "ritual_dagger", C = "circle_blood" },
}

dress.scene {
    key = "witchs_warning", at = "forest", weight = 4, min_danger = 2,
    plan = {
        "t  n",
        " p  ",
        "g  p",
    },
    legend = {
        t = "twig_charm", n = "bone_chimes|raven_perch", p = "poppet",
        g = "gourd_lantern|mushrooms",
    },
}

dress.scene {
    key = "wicker_man", at = "open", weight = 2, lands = "heath highland meadow", min_danger = 2,
    plan = {
        " W.  ",
        "t.. t",
        " b S.",
        "   ..",
    },
    legend = { W = "wicker_man", t = "torch_stake", b = "firewood_bundle", S = "wicker_stag" },
}

dress.scene {
    key = "forest_shrine", at = "forest", weight = 3,
    plan = {
        "a  M ",
        " L.  ",
        "f K f",
    },
    legend = {
        a = "antler_shrine", M = "green_man|owl_totem", L = "altar_mossy_s",
        K = "golden_sickle|offering_bowl", f = "fern",
    },
}

dress.scene {
    key = "wishing_tree", at = "bank", weight = 3, max_danger = 2,
    plan = {
        " T w",
        "w o ",
    },
    legend = { T = "ribbon_tree", o = "offering_bowl", w = "flowers_white" },
}

dress.scene {
    key = "fey_door", at = "forest", weight = 2,
    plan = {
        "D l ",
        " m c",
        "m   ",
    },
    legend = {
        D = "fey_door", l = "lantern_flower", m = "mushrooms",
        c = "crock_of_gold|pixie_jar|fey_lights",
    },
}

dress.scene {
    key = "fey_village", at = "forest", weight = 10, lands = "elderwood",
    plan = {
        "H. M  D ",
        "..      ",
        "  G..   ",
        "l     H.",
        " t  h ..",
        "  f     ",
    },
    legend = {
        H = "toadstool_house", M = "moon_toadstool", D = "fey_door", G = "fey_garland_s",
        l = "lantern_flower", t = "fey_tea_table", h = "fey_harp", f = "fey_lights",
    },
}

dress.scene {
    key = "fey_revel", at = "fairy_ring", weight = 6,
    plan = {
        "M    l",
        " R..  ",
        " ...fh",
        " ...  ",
        "l   t ",
    },
    legend = {
        M = "moon_toadstool", R = "fairy_ring", f = "fey_lights", l = "lantern_flower",
        h = "fey_harp|", t = "fey_tea_table",
    },
}

dress.scene {
    key = "desert_sun_altar", at = "open", weight = 6, lands = "desert",
    plan = {
        "O S O",
        " A.  ",
        "i  o ",
    },
    legend = {
        O = "obelisk_black", S = "sun_stone", A = "altar_sun_s", i = "incense_burner",
        o = "offering_bowl",
    },
}

dress.scene {
    key = "mountain_chapel", at = "cliff", weight = 4, lands = "highland mountain tundra",
    plan = {
        "B. F..",
        "..    ",
        " a c  ",
        "o p   ",
    },
    legend = {
        B = "temple_bell", F = "prayer_flags_s", a = "ankh_stone", c = "cairn", o = "offering_bowl",
        p = "pilgrim_staves",
    },
}

dress.scene {
    key = "drowning_pool", at = "bank", weight = 8, lands = "fen", min_danger = 2,
    plan = {
        "t  i ",
        " T  p",
        "i m  ",
    },
    legend = { t = "bottle_tree", i = "wisp", T = "toad_prince", p = "poppet", m = "mandrake" },
}

dress.scene {
    key = "fire_callers_ring", at = "open", weight = 8, lands = "ashland",
    plan = {
        "e  e ",
        " C.  ",
        " .. g",
        "b  e ",
    },
    legend = { e = "ember_crystal", C = "circle_scorched", g = "glyph_fire", b = "smoking_boots|" },
}
