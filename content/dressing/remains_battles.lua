-- The battlefields that the atlas names.

local dress = require("atlas.dress")

local LEGEND = {
    ["&"] = "dead_tree|charred_tree", P = "pavilion_torn_s", S = "standard_tattered_s",
    T = "standard_trampled_s", B = "baggage_wain_burnt_s", G = "gabion_burst", D = "war_drum_burst",
    Z = "stakes_splintered_s", H = "skeleton_warhorse_s", C = "chariot_wreck_s",
    K = "skeleton_king", ["+"] = "helm_plumed", A = "arms_heaped",
    k = "skeleton_sprawled|skeleton_arrows|skeleton_knight|skeleton_half_buried|"
                .. "skeleton_crawling",
    s = "shield_split|shield_propped_s|cuirass_pierced",
    p = "spears_planted|sword_planted|axe_rusted", a = "arrows_spent", z = "caltrops_strewn",
    c = "crows_feeding", q = "quiver_spilled", o = "siege_shot_crater",
    [","] = "helm_dented|helm_horned|sword_snapped|mace_lost|bow_snapped|skull_cloven|"
                .. "bones_strewn|bloodstain|gauntlet_lost|ribs_human",
    ["'"] = "flowers_red", W = "trebuchet_wreck_s", E = "siege_tower_wreck_s",
    O = "siege_shot_pile", I = "pitch_pot_spilled", L = "siege_ladder_broken_s",
    M = "mantlet_riddled_s", R = "ram_wreck_s", V = "ballista_wreck_s", N = "ballista_bolt_s",
    X = "ram_head_fallen_s", F = "catapult_wreck_s", U = "wreckage_burning", Q = "burial_trench_s",
    x = "grave_wooden_cross_s", Y = "pyre_burning_s", y = "body_shrouded_s", J = "plague_cart_s",
    g = "grave_cairn_s",
}

dress.scene {
    key = "field_of_banners", at = "battlefield", ground = "dirt",
    plan = {
        "  P  & S..'....,    B   ",
        "     ,......z....a.     ",
        " G  D...k.....,.....    ",
        "  ....s....a.....H...'  ",
        " '.Z..Z...,..p......... ",
        " ..,....a......k...,..S ",
        ".a...k....o..,....s.....",
        "....,...C......a.....c..",
        "..p.........K.....,.....",
        ".....a..,..+....q....k..",
        ".,..H....s...,.....a....",
        " .......c...k...T......'",
        "&.k..,....a........,... ",
        "  ..s...,....Z..Z....p  ",
        "    ..p....,......A.    ",
        "   a ....k...S..G.. '   ",
        "      , ...'....        ",
    },
    legend = LEGEND,
}

dress.scene {
    key = "broken_siege", at = "battlefield", ground = "dirt",
    plan = {
        " W     '..E...   P   ",
        "    ....s.....,..    ",
        "   ..a......O..... ' ",
        " o......,......I..G  ",
        " ...L......k........ ",
        ".,.....M..a...M....S.",
        "...R......,.....,....",
        "........k....o...V...",
        ".a..,..N...a.........",
        "...k......p...,.....k",
        " Z..Z..,....X....c.. ",
        "  ....a...s....a...  ",
        "  F....,....B..... , ",
        "    .k...a......U    ",
        "    o  ....,..'      ",
    },
    legend = LEGEND,
}

dress.scene {
    key = "field_after_burial", at = "battlefield", ground = "dirt",
    plan = {
        "     Q.....x.x x   ",
        " S .......'.....   ",
        "  ....Y....x.x.x.  ",
        " .A..,............ ",
        ".,.....y.'..x.x..'.",
        "...J......,........",
        "......c......g.g.g.",
        ".'.H....a..........",
        ".......,..p......'.",
        " .a..s......k..... ",
        "  ..'...C.....,..a ",
        "   ...T.....s...   ",
        "      ....'..      ",
    },
    legend = LEGEND,
}
