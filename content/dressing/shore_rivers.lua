-- Scenes beside rivers and lakes, and out in the fens.

local dress = require("atlas.dress")

dress.scene {
    key = "anglers_pitch", at = "bank", weight = 14,
    plan = {
        "s r",
        "f  ",
    },
    legend = { s = "stool", r = "rod_on_rest_s", f = "fish_basket" },
}

dress.scene {
    key = "washing_place", at = "bank", lands = "meadow farmland heath broadleaf",
    plan = {
        "L   ",
        "    ",
        "w  t",
    },
    legend = { L = "washing_line_s", w = "washing_stone_s", t = "washtub" },
}

dress.scene {
    key = "coracle_men", at = "bank",
    plan = {
        "N   ",
        "    ",
        "c  c",
        " f  ",
    },
    legend = { N = "net_rack_s", c = "coracle", f = "fish_basket" },
}

dress.scene {
    key = "eel_catcher", at = "bank", lands = "fen meadow farmland broadleaf",
    plan = {
        "r e  ",
        "   e ",
        "P   b",
    },
    legend = { r = "reed_bundles", e = "eel_trap_s", P = "punt_s", b = "herring_tub" },
}

dress.scene {
    key = "beavers_work", at = "bank", lands = "pinewood broadleaf elderwood highland tundra",
    plan = {
        "g   g",
        " L   ",
        "    l",
        "g    ",
    },
    legend = { g = "gnawed_stump", L = "beaver_lodge", l = "log_fallen" },
}

dress.scene {
    key = "swans_corner", at = "bank", weight = 7,
    lands = "meadow farmland broadleaf fen elderwood",
    plan = {
        "bbi",
        "bn ",
        "i f",
    },
    legend = { b = "bulrushes", i = "flag_iris", n = "swan_nest", f = "gull_feathers" },
}

dress.scene {
    key = "forgotten_boat", at = "bank",
    plan = {
        "r i  ",
        " B  r",
        "m  r ",
    },
    legend = { r = "soft_rush", i = "flag_iris", B = "boat_rotten_s", m = "marsh_marigold" },
}

dress.scene {
    key = "boat_on_trestles", at = "bank", weight = 7,
    plan = {
        "o  k",
        "U   ",
    },
    legend = { o = "oar_rack_s", k = "tar_kettle", U = "boat_upturned_s" },
}

dress.scene {
    key = "lift_netter", at = "bank", weight = 6,
    plan = {
        "L  ",
        "   ",
        "f s",
    },
    legend = { L = "lift_net_s", f = "fish_basket", s = "stool" },
}

dress.scene {
    key = "river_smokery", at = "bank", weight = 5,
    plan = {
        "S  R",
        "    ",
        "w   ",
    },
    legend = { S = "smokehouse_s", R = "stockfish_rack_e", w = "woodpile_s" },
}

dress.scene {
    key = "raftsmen", at = "bank", weight = 5, lands = "pinewood broadleaf highland",
    plan = {
        "R  l",
        "    ",
        "c f ",
    },
    legend = { R = "log_raft_s", l = "log_fallen", c = "hawser_coil", f = "campfire" },
}

dress.scene {
    key = "reed_cutters", at = "bank", lands = "fen jungle desert",
    plan = {
        "r r r",
        "     ",
        "B   s",
    },
    legend = { r = "reed_bundles", B = "reed_boat_s", s = "sickle_dropped" },
}

dress.scene {
    key = "stilt_house", at = "bank", weight = 8, lands = "fen jungle",
    plan = {
        "H    ",
        "    e",
        "     ",
        " d   ",
        " d D ",
    },
    legend = { H = "stilt_hut_s", e = "eel_trap_e", d = "duckboards_e", D = "dugout_s" },
}

dress.scene {
    key = "flood_wrack", at = "bank", weight = 7,
    plan = {
        "s T   ",
        " ss  p",
    },
    legend = { s = "shingle", T = "drift_trunk_s", p = "clam_pail|wreck_planks" },
}

dress.scene {
    key = "peat_cutters", at = "open", lands = "fen heath highland",
    plan = {
        "C  C   p",
        "        ",
        " p p W  ",
        "dddddd  ",
    },
    legend = { C = "peat_cutting_s", p = "peat_stack", W = "wheelbarrow_s", d = "duckboards_s" },
}

dress.scene {
    key = "fen_causeway", at = "open", lands = "fen",
    plan = {
        "r  b    r ",
        "dddd ddddd",
        " b   r  m ",
    },
    legend = { r = "soft_rush", b = "bulrushes", d = "duckboards_s", m = "marsh_marigold" },
}
