-- Landforms in little, and stones that someone once set up.

local dress = require("atlas.dress")

dress.scene {
    key = "tors", at = "open", lands = "heath highland", weight = 16,
    plan = {
        "T   R  ",
        " g  gh ",
        "B  T  b",
        " hg  g ",
        "  b  h ",
    },
    legend = {
        T = "tor", R = "rocking_stone", B = "boulder_split", b = "bedrock", g = "gravel",
        h = "heather|tussock",
    },
}

dress.scene {
    key = "stone_row", at = "open", lands = "heath highland meadow tundra", weight = 6,
    plan = {
        "S  S  L  S  f",
        "t  t     t   ",
    },
    legend = {
        S = "standing_stone", L = "standing_stone_leaning", f = "standing_stone_fallen",
        t = "tussock|thistle",
    },
}

dress.scene {
    key = "dolmen_field", at = "open",
    lands = "meadow heath broadleaf pinewood highland", weight = 6,
    plan = {
        " D  f",
        "    S",
        "f  f ",
        " c   ",
    },
    legend = { D = "dolmen", S = "standing_stone_snapped", f = "foxgloves", c = "cist" },
}

dress.scene {
    key = "healing_stones", at = "open",
    lands = "meadow heath broadleaf pinewood highland elderwood", weight = 5,
    plan = {
        "T H T",
        " p p ",
        "  o  ",
    },
    legend = { T = "tortoise_stele", H = "stone_seat", p = "primroses", o = "offering_slab" },
}

dress.scene {
    key = "summit_cairn", at = "open", lands = "highland mountain",
    plan = {
        " C  ",
        "g gp",
        " e g",
    },
    legend = { C = "cairn_flagged", g = "gravel", p = "pebble_stacks", e = "edelweiss|gentians" },
}

dress.scene {
    key = "waymark", at = "roadside", lands = "heath highland mountain snowfield peak tundra",
    plan = {
        "C ",
        "gg",
    },
    legend = { C = "cairn|tortoise_stele|stone_man", g = "gravel" },
}

dress.scene {
    key = "hunters_shelter", at = "cliff", ground = "dirt", weight = 8,
    plan = {
        "S  P",
        " .. ",
        ".ff.",
        " .. ",
    },
    legend = { S = "rock_shelter", P = "painted_rock", f = "flints" },
}

dress.scene {
    key = "wellspring", at = "cliff",
    lands = "meadow heath broadleaf pinewood highland elderwood jungle", weight = 14,
    plan = {
        "M S I",
        " h  f",
        "m c h",
        " f m ",
    },
    legend = {
        S = "rock_spring", M = "boulder_mossy", I = "rock_ivied", h = "harts_tongue", f = "fern",
        m = "moss_cushions", c = "river_cobbles",
    },
}

dress.scene {
    key = "rockfall", at = "cliff",
    lands = "meadow heath broadleaf pinewood highland mountain tundra", weight = 16,
    plan = {
        "S N S ",
        " gSg B",
        "g gsg ",
        "  s  g",
    },
    legend = {
        S = "scree_heap", N = "rock_needle", B = "boulder_quartz", g = "gravel", s = "slate_shards",
    },
}

dress.scene {
    key = "crystal_pocket", at = "cliff", weight = 5,
    plan = {
        "Q B Q",
        " g G ",
        "Q  g ",
    },
    legend = { Q = "quartz_cluster", B = "boulder_quartz", G = "geode", g = "gravel" },
}

dress.scene {
    key = "given_up_mine", at = "cliff", ground = "dirt", weight = 8,
    plan = {
        "A  S",
        ".. .",
        ".t.p",
        " t. ",
    },
    legend = {
        A = "mine_adit_boarded_s", S = "spoil_heap", t = "mine_track_s", p = "pick_in_rock",
    },
}

dress.scene {
    key = "natural_arch", at = "open", lands = "heath highland mountain", weight = 6,
    plan = {
        "A  b",
        "    ",
        "b  g",
        " g  ",
    },
    legend = { A = "rock_arch", b = "boulder_lichened", g = "gravel" },
}

dress.scene {
    key = "monks_cells", at = "open", lands = "heath highland tundra", weight = 4,
    plan = {
        "C   C ",
        "      ",
        "  g   ",
        "p  T b",
    },
    legend = {
        C = "sheepfold", g = "gravel", p = "pebble_stacks", T = "spiral_stone", b = "rock_basin",
    },
}

dress.scene {
    key = "fallen_star", at = "open", weight = 1,
    plan = {
        " hbh ",
        "h o h",
        "hoMoh",
        " hoh ",
        "b h  ",
    },
    legend = { M = "meteorite", o = "obsidian_shards", h = "heather_burnt", b = "bush_burnt" },
}

dress.scene {
    key = "lime_burners", at = "roadside", ground = "dirt",
    lands = "meadow heath highland farmland", weight = 4,
    plan = {
        "K. C",
        "...w",
        "c.s.",
        " .c ",
    },
    legend = {
        K = "lime_kiln", C = "chalk_boulder", w = "woodpile_s", s = "stone_sledge_s",
        c = "stone_chips",
    },
}

dress.scene {
    key = "hoodoo_valley", at = "open", lands = "desert", weight = 25,
    plan = {
        "B   H  ",
        "      H",
        "H  A   ",
        "      M",
        " L c   ",
        "c  F c ",
    },
    legend = {
        B = "butte", H = "hoodoo", A = "sandstone_arch", M = "mushroom_rock",
        L = "sandstone_ledges", F = "sandstone_fin", c = "sandstone_chips",
    },
}

dress.scene {
    key = "stone_forest", at = "open", lands = "desert", weight = 16,
    plan = {
        "S  L  ",
        " c   S",
        "L  r  ",
        "  S  c",
    },
    legend = {
        S = "petrified_stump", L = "petrified_log", c = "sandstone_chips", r = "desert_rose",
    },
}

dress.scene {
    key = "salt_pan", at = "open", lands = "desert", weight = 16,
    plan = {
        "P s  ",
        "sssP ",
        " sss ",
        "m s m",
    },
    legend = { P = "salt_pillars", s = "salt_crust", m = "cracked_mud" },
}

dress.scene {
    key = "icefall", at = "cliff", lands = "snowfield peak tundra mountain", weight = 25,
    plan = {
        "L F L",
        " c pc",
        "B  c ",
    },
    legend = {
        F = "frozen_fall", L = "icicle_ledge", B = "ice_blocks", p = "puddle_frozen",
        c = "ice_chips",
    },
}

dress.scene {
    key = "glacier_snout", at = "open", lands = "snowfield peak", weight = 10,
    plan = {
        "S  M  S",
        "       ",
        "B    I ",
        " c v c ",
        "  c  B ",
    },
    legend = {
        S = "serac", M = "mammoth_in_ice", B = "ice_blocks", I = "ice_shards", v = "crevasse",
        c = "ice_chips",
    },
}

dress.scene {
    key = "ice_gate", at = "open", lands = "snowfield peak", weight = 14,
    plan = {
        "A  I",
        "    ",
        "I  c",
        " c d",
    },
    legend = { A = "ice_arch", I = "ice_shards|penitents", c = "ice_chips", d = "snowdrift" },
}

dress.scene {
    key = "geyser_basin", at = "open", lands = "ashland tundra", weight = 14,
    plan = {
        "S  G   ",
        " s   F ",
        "H   s  ",
        "    m s",
        "s F    ",
    },
    legend = {
        S = "sulphur_chimneys", G = "geyser", F = "fumarole", H = "hot_spring", m = "mud_pot",
        s = "sulphur_crust",
    },
}

dress.scene {
    key = "giants_causeway", at = "open", lands = "ashland", weight = 22,
    plan = {
        "CCp C",
        "CppFp",
        "pppp ",
        "p pp ",
        "  p  ",
    },
    legend = { C = "basalt_columns", F = "basalt_fan", p = "basalt_paving" },
}

dress.scene {
    key = "lava_spill", at = "open", lands = "ashland", weight = 22,
    plan = {
        "S T  ",
        " clc ",
        "B lr ",
        " r kc",
        "  r  ",
    },
    legend = {
        S = "spatter_cone", T = "lava_tube", l = "lava_crust", r = "lava_ropes", k = "lava_crack",
        c = "cinders_glowing", B = "lava_bomb",
    },
}

dress.scene {
    key = "fossil_bed", at = "beach", weight = 6,
    plan = {
        "C  A ",
        " f  c",
        "c F f",
    },
    legend = {
        C = "chalk_boulder", A = "ammonite_rock", F = "fossil_slab", f = "flints",
        c = "river_cobbles",
    },
}
