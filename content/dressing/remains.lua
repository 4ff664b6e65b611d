-- Bones, graves and lairs in the wild. They thicken and grow grimmer with danger.

local dress = require("atlas.dress")

local WILDS = "meadow heath moor tundra snowfield marsh desert cinders scree forest_edge oak_wood "
    .. "beech_wood autumn_wood pine_wood pine_clearing yew_wood taiga rainforest carr burnt_wood"

dress.scatter {
    habitats = "meadow heath dune pasture wood_meadow moor alpine tundra",
    props = "skull_ram 0.15, skull_ox 0.1, bird_bones 0.1, burrow 0.5, jawbone 0.1",
}

dress.scatter {
    habitats = "forest_edge oak_wood birch_wood autumn_wood beech_wood pine_wood larch_wood taiga",
    props = "antler_shed 0.4, skull_stag 0.15, skull_boar 0.15, feathers_scattered 0.3, "
        .. "burrow 0.3",
}

dress.scatter {
    habitats = "beach bank",
    props = "fish_bones 2, bird_bones 0.4",
}

dress.scatter {
    habitats = WILDS, min_danger = 3,
    props = "bones_strewn 0.9, ribcage_beast 0.3, skull_wolf 0.2, skull_mossy 0.3, "
        .. "tracks_clawed 0.4, helm_dented 0.1, sword_snapped 0.1, trunk_clawed 1",
}

dress.scatter {
    habitats = WILDS, min_danger = 4,
    props = "skull_human 0.8, ribs_human 0.5, bones_crossed 0.5, skeleton_sprawled 0.3, "
        .. "skull_orc 0.3, hand_from_earth 0.2, dragon_scales 0.15, skull_heap 1",
}

dress.scatter {
    habitats = "verge", min_danger = 3,
    props = "skull_on_stake 1.5, grave_wooden_cross 1.5, arrows_spent 1.5",
}

dress.scatter {
    habitats = "desert cactus_scrub cinders",
    props = "skull_ox 1, ribcage_beast 0.6, serpent_bones 0.6, tortoise_shell 1.5",
}

dress.scene {
    key = "wolf_kill", at = "forest", min_danger = 2,
    plan = {
        "t    ",
        " d  b",
        "  t  ",
    },
    legend = { t = "tracks_clawed", d = "carcass_deer_s", b = "bones_strewn" },
}

dress.scene {
    key = "lost_ewe", at = "open", min_danger = 2, weight = 6,
    lands = "meadow heath highland farmland",
    plan = {
        "s  q",
        " t  ",
    },
    legend = { s = "carcass_sheep_s", q = "crows_feeding", t = "tracks_clawed" },
}

dress.scene {
    key = "bleached_ox", at = "open", weight = 6,
    plan = {
        "o  g",
        " gj ",
    },
    legend = { o = "skeleton_ox_s", g = "grass_tall", j = "jawbone|" },
}

dress.scene {
    key = "last_camp", at = "forest", min_danger = 2, weight = 6,
    plan = {
        "s  c",
        "  a ",
        " b  ",
    },
    legend = { s = "skeleton_seated", c = "skeleton_curled", a = "ash_heap", b = "bow_snapped" },
}

dress.scene {
    key = "wizards_end", at = "cliff", min_danger = 3, weight = 5,
    plan = {
        "w  c",
        " a  ",
        "  k ",
    },
    legend = {
        w = "skeleton_wizard", c = "skull_candle", a = "ash_heap", k = "skeleton_crawling",
    },
}

dress.scene {
    key = "old_duel", at = "open", min_danger = 2, weight = 7,
    plan = {
        "k  s ",
        "  g  ",
        "o   h",
    },
    legend = {
        k = "skeleton_knight", s = "sword_planted", g = "gauntlet_lost", o = "skeleton_sprawled",
        h = "helm_horned",
    },
}

dress.scene {
    key = "giants_rest", at = "open", min_danger = 3, weight = 4,
    plan = {
        "s  r    t",
        "         ",
        "       h ",
        "  c      ",
    },
    legend = {
        s = "giant_skull|giant_skull_helmed", r = "giant_ribcage_s", t = "giant_thighbone_s",
        h = "giant_hand_bones", c = "giant_club_s",
    },
}

dress.scene {
    key = "blinded_cyclops", at = "cliff", min_danger = 3, weight = 6,
    plan = {
        "s   p",
        "     ",
        " b t ",
    },
    legend = {
        s = "cyclops_skull", p = "spears_planted", b = "skull_ram", t = "giant_thighbone_s",
    },
}

dress.scene {
    key = "dragons_fall", at = "open", min_danger = 4, weight = 5,
    plan = {
        "     w     ",
        "           ",
        "    r      ",
        "t       s  ",
        "           ",
        "  x   c  k ",
        "       x   ",
    },
    legend = {
        w = "dragon_wing_bones_s", r = "dragon_ribcage_s", t = "dragon_tail_bones_s",
        s = "dragon_skull_s", x = "dragon_scales", c = "dragon_claw", k = "skeleton_knight",
    },
}

dress.scene {
    key = "mammoth_graveyard", at = "open", weight = 20, lands = "tundra snowfield",
    plan = {
        "m  r   ",
        "       ",
        " t    b",
    },
    legend = {
        m = "mammoth_skull", r = "giant_ribcage_s", t = "tusk_fallen_s", b = "bones_strewn",
    },
}

dress.scene {
    key = "spiders_larder", at = "forest", min_danger = 3, weight = 14,
    plan = {
        "W  c  W",
        " w  e  ",
        "c  k w ",
        " e  h  ",
    },
    legend = {
        W = "web_between_snags", c = "cocoon_hanging", w = "web_on_ground", e = "egg_sacs",
        k = "skeleton_curled", h = "spider_husk",
    },
}

dress.scene {
    key = "eyrie", at = "cliff", min_danger = 2,
    plan = {
        "n  h ",
        "     ",
        "f r f",
    },
    legend = {
        n = "nest_great", h = "nest_harpy|rock", r = "nest_robbed", f = "feathers_scattered",
    },
}

dress.scene {
    key = "serpents_bank", at = "bank", min_danger = 2, lands = "fen jungle desert",
    plan = {
        "s   t",
        " e f ",
    },
    legend = {
        s = "serpent_slough_s", t = "tortoise_shell", e = "nest_robbed", f = "fish_bones",
    },
}

dress.scene {
    key = "forgotten_graves", at = "forest",
    plan = {
        "i r  c",
        "f   f ",
        " s l  ",
    },
    legend = {
        i = "grave_ivied_s", r = "grave_round_s", c = "grave_wheel_cross_s", f = "fern",
        s = "grave_split_s", l = "grave_ledger_s",
    },
}

dress.scene {
    key = "restless_graves", at = "edge", min_danger = 4, ground = "dirt",
    plan = {
        ".r.g.o",
        "......",
        "h..k.h",
        " .c.. ",
    },
    legend = {
        r = "grave_robbed_s", g = "grave_reaper_s", o = "grave_caged_s", h = "hand_from_earth",
        k = "skeleton_half_buried", c = "skull_candle",
    },
}

dress.scene {
    key = "castaway", at = "beach", min_danger = 2, weight = 5,
    plan = {
        "s  x",
        " f  ",
    },
    legend = { s = "skeleton_seated", x = "grave_wooden_cross_s", f = "fish_bones" },
}
