-- Scenes by the sea.

local dress = require("atlas.dress")

dress.scene {
    key = "hauled_out", at = "beach", weight = 14, ground = "sand",
    plan = {
        "N....",
        "....p",
        "B....",
        "..n.l",
    },
    legend = {
        N = "net_rack_s", B = "rowing_boat_s|boat_upturned_s", p = "pot_stack_s", n = "net_heap",
        l = "lobster_pot_e",
    },
}

dress.scene {
    key = "fishers_home", at = "beach", weight = 7,
    plan = {
        "H    N ",
        "       ",
        "    g  ",
        "       ",
        "f  T  p",
        "      b",
        " B     ",
    },
    legend = {
        H = "fishers_hut_s", N = "net_rack_e", g = "glass_floats", f = "fish_basket",
        T = "gutting_table_s", p = "pot_stack_e", b = "herring_tub", B = "rowing_boat_s",
    },
}

dress.scene {
    key = "hull_dwelling", at = "beach", weight = 5,
    plan = {
        "H    o",
        "     w",
        "      ",
        "l  n f",
    },
    legend = {
        H = "hull_hut_s", o = "oar_rack_s", w = "driftwood", l = "lobster_pot_s", n = "net_heap",
        f = "fish_basket",
    },
}

dress.scene {
    key = "drying_ground", at = "beach",
    plan = {
        "R   R  ",
        "       ",
        "R    b ",
        "   f  s",
    },
    legend = { R = "stockfish_rack_s", b = "herring_tub", f = "fish_basket", s = "salt_heap" },
}

dress.scene {
    key = "smokery", at = "beach", weight = 7,
    plan = {
        "S  w ",
        "    b",
        "T  f ",
    },
    legend = {
        S = "smokehouse_s", w = "woodpile_s", b = "herring_tub", T = "gutting_table_s",
        f = "fish_basket",
    },
}

dress.scene {
    key = "boatyard", at = "beach", weight = 6,
    plan = {
        "B    k",
        "     w",
        "  p   ",
        "U   c ",
    },
    legend = {
        B = "boat_on_stocks_s", k = "tar_kettle", w = "woodpile_e", p = "wreck_planks",
        U = "boat_upturned_s", c = "hawser_coil",
    },
}

dress.scene {
    key = "smack_ashore", at = "beach", weight = 6, ground = "sand",
    plan = {
        "S......",
        ".....C.",
        ".......",
        ".c.n..a",
    },
    legend = {
        S = "fishing_smack_s", C = "capstan", c = "hawser_coil", n = "net_heap",
        a = "anchor_rusted_s",
    },
}

dress.scene {
    key = "salt_works", at = "beach", weight = 5, ground = "sand",
    plan = {
        "P..P..s",
        ".......",
        "......k",
        "P..s...",
        ".....b.",
    },
    legend = { P = "salt_pan_s", s = "salt_heap", k = "sacks", b = "barrel" },
}

dress.scene {
    key = "stranded_whale", at = "beach", weight = 4, ground = "sand",
    plan = {
        "..w.....f",
        "R...S....",
        ".........",
        ".f...w..k",
    },
    legend = {
        R = "whale_ribs_s", S = "whale_skull_s", w = "bladderwrack", f = "gull_feathers",
        k = "kelp_stranded",
    },
}

dress.scene {
    key = "whalers_station", at = "beach", weight = 4,
    lands = "tundra snowfield pinewood highland karrak",
    plan = {
        "R     h",
        "     t ",
        "   b   ",
        "G   b  ",
    },
    legend = {
        R = "whale_ribs_s", h = "harpoon_rack_s", t = "try_pot", b = "barrel", G = "shark_gibbet_s",
    },
}

dress.scene {
    key = "great_catch", at = "beach", weight = 4,
    plan = {
        "G  h",
        "    ",
        " f o",
    },
    legend = { G = "shark_gibbet_s", h = "harpoon_rack_e", f = "fish_basket", o = "oyster_midden" },
}

dress.scene {
    key = "rock_pools", at = "beach", weight = 16, ground = "sand",
    plan = {
        "b.w..",
        ".P..m",
        "l...P",
        ".su..",
    },
    legend = {
        b = "barnacle_rock", w = "weed_rock", P = "rock_pool", m = "mussel_shells",
        l = "sea_lettuce", s = "starfish", u = "sea_urchins",
    },
}

dress.scene {
    key = "day_at_the_sea", at = "beach", weight = 5, lands = "meadow farmland heath broadleaf",
    ground = "sand",
    plan = {
        "c..p",
        ".S..",
        "s..g",
    },
    legend = {
        c = "cockle_shells", p = "clam_pail", S = "sandcastle", s = "scallop_shells",
        g = "starfish",
    },
}

dress.scene {
    key = "tide_wrack", at = "beach", weight = 16, ground = "sand",
    plan = {
        "wk.T...",
        ".wwk..w",
        "c..wkw.",
    },
    legend = {
        w = "bladderwrack", k = "kelp_stranded", T = "drift_trunk_s",
        c = "crab_shell|glass_floats|message_bottle",
    },
}

dress.scene {
    key = "washed_up", at = "beach", ground = "sand",
    plan = {
        "k..p.",
        "S...a",
        "...h.",
    },
    legend = {
        k = "cask_stove_s", p = "wreck_planks", S = "sail_torn_s", a = "amphorae",
        h = "hatch_grating",
    },
}

dress.scene {
    key = "old_keel", at = "beach", weight = 5, ground = "sand",
    plan = {
        "W.....",
        ".....a",
        "......",
        ".k.c.w",
    },
    legend = {
        W = "wreck_ribs_s", a = "anchor_rusted_e", k = "kelp_stranded", c = "anchor_chain",
        w = "bladderwrack",
    },
}

dress.scene {
    key = "bow_aground", at = "beach", weight = 3, ground = "sand",
    plan = {
        "B.......",
        ".......r",
        "........",
        ".......a",
        ".p.k.w..",
    },
    legend = {
        B = "wreck_bow_s", r = "weed_rock", a = "anchor_rusted_e", p = "wreck_planks",
        k = "cask_stove_s", w = "bladderwrack",
    },
}

dress.scene {
    key = "stern_aground", at = "beach", weight = 3, ground = "sand",
    plan = {
        "S......",
        "......w",
        "......y",
        ".......",
        "M....p.",
    },
    legend = {
        S = "wreck_stern_s", w = "kelp_stranded", y = "ships_wheel_e", M = "mast_fallen_s",
        p = "wreck_planks",
    },
}

dress.scene {
    key = "dug_up", at = "beach", weight = 2, ground = "sand",
    plan = {
        ".s..",
        "..C.",
        "b..o",
    },
    legend = { s = "spade_in_earth", C = "chest_buried_s", b = "message_bottle", o = "bone_pile" },
}

dress.scene {
    key = "raft_ashore", at = "beach", weight = 3, ground = "sand",
    plan = {
        "R...S",
        ".....",
        "..f..",
        "c...m",
    },
    legend = {
        R = "log_raft_s", S = "sail_torn_e", f = "campfire", c = "coconuts", m = "message_bottle",
    },
}

dress.scene {
    key = "raiders_landing", at = "beach", weight = 4, min_danger = 3, ground = "sand",
    plan = {
        "L......",
        "......b",
        "..f...x",
    },
    legend = { L = "longboat_s", b = "barrel", f = "campfire", x = "crate" },
}

dress.scene {
    key = "sea_light", at = "beach", weight = 3,
    plan = {
        "L    ",
        "    b",
        "     ",
        " t  r",
    },
    legend = { L = "lighthouse", b = "barrel", t = "thrift", r = "barnacle_rock" },
}

dress.scene {
    key = "widows_watch", at = "beach", weight = 5,
    plan = {
        "B  S",
        "  t ",
        "t p ",
    },
    legend = { B = "sea_beacon", t = "thrift", S = "sailors_shrine", p = "clam_pail" },
}

dress.scene {
    key = "sea_defences", at = "beach", weight = 7, ground = "sand",
    plan = {
        "G..s.t",
        "ss....",
        "......",
        "G..w..",
        "sss...",
    },
    legend = { G = "groyne_s", s = "shingle", t = "tide_post", w = "bladderwrack" },
}

dress.scene {
    key = "gullery", at = "beach", weight = 7,
    plan = {
        "S  n ",
        "  f  ",
        "n  nt",
    },
    legend = { S = "sea_stack", n = "gull_nest", f = "gull_feathers", t = "gull_tracks" },
}

dress.scene {
    key = "pearl_divers", at = "beach", lands = "jungle isles", ground = "sand",
    plan = {
        "D...c",
        "....o",
        "g..k.",
    },
    legend = { D = "dugout_s", c = "coconuts", o = "oyster_midden", g = "giant_clam", k = "conch" },
}
