-- Corners of the wild where plants have made something of themselves.

local dress = require("atlas.dress")

dress.scene {
    key = "windthrow", at = "forest", lands = "meadow broadleaf pinewood", weight = 14,
    plan = {
        "  f s  ",
        " R   b ",
        " fl  f ",
        "b  h m ",
        "  w w  ",
    },
    legend = {
        R = "root_plate", l = "log_hollow", h = "stump_hollow", s = "snag", f = "fern|bracken",
        b = "branch_fallen", m = "boletes", w = "willowherb|foxgloves",
    },
}

dress.scene {
    key = "rotting_hollow", at = "forest", lands = "meadow broadleaf pinewood elderwood fen",
    plan = {
        " S m  ",
        "m  n c",
        " c  m ",
        "f l  f",
    },
    legend = {
        S = "stump_fungus", n = "log_nurse", l = "log_hollow", m = "ink_caps|morels|earthstars",
        c = "scarlet_cups|slime_mould", f = "harts_tongue",
    },
}

dress.scene {
    key = "bluebell_dell", at = "forest", lands = "meadow broadleaf",
    plan = {
        "  bbb  ",
        " bbRbb ",
        "bbbbbbb",
        "bbblbbp",
        " bbbbp ",
        "  bp   ",
    },
    legend = { b = "bluebells", R = "rock_ivied", l = "log_birch", p = "primroses" },
}

dress.scene {
    key = "ant_city", at = "forest", lands = "pinewood highland",
    plan = {
        "A  c  ",
        "  c A ",
        "c b   ",
        " A  c ",
    },
    legend = { A = "anthill", c = "pine_cones", b = "branch_fallen" },
}

dress.scene {
    key = "blossom_grove", at = "open", lands = "meadow broadleaf", max_danger = 2, weight = 8,
    plan = {
        "  C     ",
        "p pp   C",
        " ppp  pp",
        "C pd ppp",
        "pp ddp p",
        " pp d   ",
    },
    legend = { C = "cherry_tree", p = "petals_fallen", d = "daffodils" },
}

dress.scene {
    key = "poplar_row", at = "roadside", lands = "meadow farmland",
    plan = {
        "P  P  P  P",
        " c cc d c ",
    },
    legend = { P = "poplar", c = "cow_parsley", d = "dock" },
}

dress.scene {
    key = "hazel_coppice", at = "edge", lands = "meadow broadleaf farmland",
    plan = {
        "H  H  H",
        " p  l  ",
        "s  H  s",
        " p  p l",
        "H  s   ",
    },
    legend = { H = "hazel", s = "stump", p = "primroses", l = "lily_of_the_valley" },
}

dress.scene {
    key = "berry_thicket", at = "edge", lands = "meadow broadleaf pinewood farmland",
    plan = {
        "E B  ",
        "B n B",
        " s B ",
        " ss n",
    },
    legend = { E = "elderflower", B = "bramble", n = "nettles", s = "wild_strawberries" },
}

dress.scene {
    key = "lightning_strike", at = "open",
    lands = "meadow heath broadleaf pinewood highland", weight = 6,
    plan = {
        "  hh  ",
        " hChb ",
        "hhh h ",
        "b hlh ",
        "  hw w",
    },
    legend = {
        C = "charred_tree", h = "heather_burnt", b = "bush_burnt", l = "log_charred",
        w = "willowherb",
    },
}

dress.scene {
    key = "rowan_rock", at = "open", lands = "heath highland",
    plan = {
        " R  ",
        " hBh",
        "Bh g",
        " hh ",
    },
    legend = { R = "rowan", B = "boulder_lichened", h = "heather", g = "gorse" },
}

dress.scene {
    key = "willow_bend", at = "bank",
    lands = "meadow heath broadleaf pinewood highland farmland fen", weight = 20,
    plan = {
        "W    ",
        " hl b",
        "lh l ",
        "  b  ",
    },
    legend = { W = "willow", h = "horsetails", l = "loosestrife", b = "butterbur" },
}

dress.scene {
    key = "toadstool_court", at = "forest", lands = "elderwood", weight = 30,
    plan = {
        "  T  B  ",
        " w    T ",
        "B  mm  w",
        "  mLLm  ",
        "T  mm  B",
        " w    f ",
    },
    legend = {
        T = "giant_toadstool", B = "giant_bonnets", w = "witch_lights", m = "moonflowers",
        L = "lantern_plant", f = "fly_agarics",
    },
}

dress.scene {
    key = "mother_tree", at = "forest", lands = "elderwood", weight = 20,
    plan = {
        "  m m  ",
        " r   l ",
        "m  E  m",
        " l   r ",
        "  mgm  ",
    },
    legend = {
        E = "elder_tree", m = "moonflowers", r = "roots_bare", l = "lantern_plant",
        g = "ghost_pipes",
    },
}

dress.scene {
    key = "corpse_garden", at = "forest", lands = "jungle", weight = 25,
    plan = {
        "F  A  ",
        "  c  e",
        "t   c ",
        " lt   ",
    },
    legend = {
        F = "tree_fern", A = "titan_arum", c = "corpse_flower", e = "elephant_ears", t = "flytraps",
        l = "liana_coil",
    },
}

dress.scene {
    key = "head_in_the_leaves", at = "forest", lands = "jungle", weight = 15,
    plan = {
        "B F  ",
        " H  h",
        "e o  ",
        " c b ",
    },
    legend = {
        B = "bamboo", F = "fan_palm", H = "stone_frog", h = "heliconia", e = "elephant_ears",
        o = "moth_orchid", c = "caladium", b = "bromeliad",
    },
}

dress.scene {
    key = "hungry_bog", at = "open", lands = "fen", weight = 25,
    plan = {
        " D ss  ",
        "sspsps ",
        "spuupsw",
        " spssp ",
        "  w s  ",
    },
    legend = {
        D = "dead_tree", s = "sphagnum", p = "pitcher_plants", u = "sundew", w = "witch_lights",
    },
}

dress.scene {
    key = "cactus_garden", at = "open", lands = "desert", weight = 25,
    plan = {
        "S  O  ",
        "  a  Y",
        "P   b ",
        " p A  ",
        "  l  p",
    },
    legend = {
        S = "saguaro", O = "organ_cactus", Y = "agave_flowering", a = "agave", P = "prickly_pear",
        b = "barrel_cactus", p = "pincushion_cacti", A = "cholla", l = "aloe",
    },
}

dress.scene {
    key = "last_oasis", at = "open", lands = "desert", weight = 15,
    plan = {
        "P    P ",
        " g ag  ",
        "g  w  c",
        " g   g ",
        "P  ct  ",
    },
    legend = {
        P = "palm", w = "dry_waterhole", g = "desert_grass", a = "aloe", c = "cracked_mud",
        t = "tumbleweed",
    },
}

dress.scene {
    key = "first_thaw", at = "open", lands = "snowfield tundra", weight = 15,
    plan = {
        " F   ",
        "d s w",
        " sls ",
        "  ss ",
    },
    legend = {
        F = "frostwood", d = "snowdrift", s = "snowdrops", w = "winterberry", l = "log_snowy",
    },
}

dress.scene {
    key = "life_in_the_ash", at = "open", lands = "ashland", weight = 20,
    plan = {
        "C  s ",
        " eee ",
        "eele ",
        " ee a",
    },
    legend = {
        C = "charred_tree", s = "stump_charred", e = "ember_lilies", l = "log_charred",
        a = "ash_drift",
    },
}

dress.scene {
    key = "watching_tree", at = "forest",
    lands = "meadow broadleaf pinewood elderwood fen", min_danger = 3,
    plan = {
        "B  w  B",
        " wwHww ",
        "we w ew",
        "B wdw  ",
        "  w  R ",
    },
    legend = {
        H = "haunted_tree", B = "briar_tangle", R = "blood_briar", w = "blight_weed",
        e = "eye_stalks", d = "devils_tooth",
    },
}

dress.scene {
    key = "bleeding_grove", at = "edge",
    lands = "elderwood broadleaf jungle", min_danger = 3, weight = 6,
    plan = {
        "T  R ",
        "  d  ",
        "R f R",
        " w w ",
    },
    legend = {
        T = "bloodwood", R = "blood_briar", d = "devils_tooth", f = "dead_mans_fingers",
        w = "blight_weed",
    },
}
