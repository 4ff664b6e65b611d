-- Graves and gallows by the way.

local dress = require("atlas.dress")

dress.scene {
    key = "travellers_grave", at = "roadside", max_danger = 3,
    plan = {
        "g f",
        "  w",
    },
    legend = {
        g = "grave_cairn_s|grave_fresh_s|grave_flowering_s", f = "flowers_red",
        w = "wreath_withered",
    },
}

dress.scene {
    key = "crossroads_gibbet", at = "fork", min_danger = 2, weight = 14,
    plan = {
        "g  x",
        " b  ",
        "c   ",
    },
    legend = {
        g = "gibbet_cage", x = "grave_wooden_cross_s", b = "bones_strewn", c = "crows_feeding",
    },
}

dress.scene {
    key = "hanging_hill", at = "roadside", min_danger = 3, ground = "dirt",
    plan = {
        ".g...w",
        "......",
        "h..c. ",
        " .b.  ",
    },
    legend = {
        g = "gallows_double_s", w = "breaking_wheel", h = "headsmans_block", c = "crows_feeding",
        b = "bloodstain",
    },
}

dress.scene {
    key = "warning_to_thieves", at = "roadside", min_danger = 2,
    plan = {
        "n  g",
        "  s ",
        " c  ",
    },
    legend = {
        n = "gibbet_noose", g = "gibbet_cage|skeleton_shackled_s", c = "cage_fallen",
        s = "skull_human",
    },
}

dress.scene {
    key = "ambushed_pedlar", at = "roadside", min_danger = 3,
    plan = {
        "m   a",
        " a k ",
        "q  b ",
    },
    legend = {
        m = "carcass_mule_s", a = "arrows_spent", k = "skeleton_arrows", q = "crows_feeding",
        b = "bloodstain",
    },
}

dress.scene {
    key = "witch_burning", at = "open", min_danger = 3, weight = 5, ground = "dirt",
    plan = {
        " .a. ",
        "..s..",
        "a...c",
        " .w. ",
    },
    legend = { s = "burning_stake", a = "ash_heap", c = "skull_candle", w = "wreath_withered" },
}

dress.scene {
    key = "plague_pit", at = "edge", min_danger = 3, weight = 5, ground = "dirt",
    plan = {
        ".t....",
        ".....s",
        ".c... ",
        " ..s.q",
    },
    legend = {
        t = "burial_trench_s", s = "body_shrouded_s", c = "plague_cart_s", q = "crows_feeding",
    },
}

dress.scene {
    key = "heroes_pyre", at = "bank", min_danger = 2, weight = 4,
    plan = {
        "s p  s",
        "      ",
        "  h w ",
    },
    legend = {
        s = "spears_planted", p = "pyre_burning_s", h = "shield_propped_s", w = "war_horn_lost",
    },
}

dress.scene {
    key = "lovers_grave", at = "edge", max_danger = 3, weight = 6,
    plan = {
        "f t c",
        " w f ",
    },
    legend = {
        t = "grave_twin_s", f = "flowers_white|flowers_red", w = "wreath_withered",
        c = "grave_candles",
    },
}

dress.scene {
    key = "shield_wall", at = "open", min_danger = 2, weight = 7,
    plan = {
        "g g g S",
        "       ",
        " s a p ",
    },
    legend = {
        g = "grave_cairn_s", S = "standard_tattered_s", s = "shield_split", a = "arrows_spent",
        p = "sword_planted",
    },
}

dress.scene {
    key = "lost_tomb", at = "forest", min_danger = 2, weight = 6,
    plan = {
        "u t  f",
        "f   k ",
        "  f   ",
    },
    legend = {
        u = "grave_urn_pillar", t = "tomb_broken_open_s|tomb_chest_s", f = "fern",
        k = "skull_mossy",
    },
}
