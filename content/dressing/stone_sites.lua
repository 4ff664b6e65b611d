-- The named sites that are made of stone: circles, pits and quarries.

local dress = require("atlas.dress")

dress.scene {
    key = "great_henge", at = "stone_circle",
    plan = {
        "      S  S       ",
        "   S        L    ",
        "                 ",
        "       T         ",
        " S  U       U  S ",
        "                 ",
        "       w w       ",
        "S  U    O    X  S",
        "       w w       ",
        "                 ",
        " L     p       f ",
        "                 ",
        "   S        S    ",
        "      P   N      ",
        "                 ",
        "      c   c      ",
    },
    legend = {
        S = "standing_stone", L = "standing_stone_leaning", f = "standing_stone_fallen",
        T = "trilithon_s", U = "trilithon_e", X = "trilithon_fallen", O = "offering_slab",
        P = "spiral_stone", N = "tortoise_stele", w = "flowers_white", p = "pebble_stacks",
        c = "cairn",
    },
}

dress.scene {
    key = "ring_of_maidens", at = "stone_circle",
    plan = {
        "    S  S  S    ",
        "               ",
        " S    hhh    S ",
        "     h   h     ",
        "S   h  H  h   L",
        "     h   h     ",
        " S    h h    n ",
        "               ",
        "    P     S    ",
        "               ",
        "     t   t     ",
        "     S   f     ",
        "               ",
        "     c   N     ",
    },
    legend = {
        S = "standing_stone", L = "standing_stone_leaning", n = "standing_stone_snapped",
        f = "standing_stone_fallen", H = "stone_seat", h = "heather|foxgloves", P = "spiral_stone",
        N = "tortoise_stele", t = "thistle", c = "cairn",
    },
}

dress.scene {
    key = "kings_tomb", at = "stone_circle",
    plan = {
        "  Y   S  S     ",
        "   L        S  ",
        "               ",
        " S    D       S",
        "         m     ",
        "     m  p      ",
        " S     O      f",
        "    k     k    ",
        "               ",
        "   K       K   ",
        "               ",
        "     S   L     ",
    },
    legend = {
        Y = "yew", S = "standing_stone", L = "standing_stone_leaning", f = "standing_stone_fallen",
        D = "dolmen", O = "offering_slab", k = "cist", K = "stone_frog", m = "moss_cushions",
        p = "pebble_stacks",
    },
}

dress.scene {
    key = "working_mine", at = "ore_pit", ground = "dirt",
    plan = {
        "M  M  M  M      ",
        "                ",
        "M   N A.. M  C  ",
        "   V.......   V ",
        "M ..l..t.b..  v ",
        "  V....t....S.  ",
        "C ..o..m...S..  ",
        "M..ob..t....g.. ",
        "  p....t..x.X.. ",
        "  ..g..t......  ",
        "  S..o.t..f.L   ",
        "   S....g..T..  ",
        "    ..  ..l     ",
    },
    legend = {
        M = "massif", T = "pick_and_shovel",
        C = "crag_ledges", N = "rock_needle", A = "mine_adit_s", V = "vein_iron",
        v = "vein_iron|vein_copper|vein_dull_copper", t = "mine_track_s", m = "mine_cart",
        l = "lamp_post", b = "ore_baskets", o = "ore_pile", S = "spoil_heap", g = "gravel",
        p = "pick_in_rock", x = "crate", X = "barrel", f = "campfire", L = "log_fallen",
    },
}

dress.scene {
    key = "open_cast", at = "ore_pit", ground = "dirt",
    plan = {
        "  M  M  M     ",
        "M      V   M  ",
        "   V C.N..    ",
        "M V.........C ",
        "  ..g..p..g..v",
        "M...V.....o...",
        "  ..g..H....S.",
        "C.v...b.b.....",
        "  V.o....s..S ",
        "  .uuum..g... ",
        "  S.....x.S.  ",
        "   S.g ....   ",
    },
    legend = {
        M = "massif",
        C = "crag_ledges", N = "strata_tilted", V = "vein_iron",
        v = "vein_iron|vein_bronze|vein_shadow_iron", g = "gravel", p = "pick_in_rock",
        o = "ore_pile", H = "shear_legs", b = "ore_baskets", S = "spoil_heap", s = "stone_sledge_s",
        u = "mine_track_e", m = "mine_cart", x = "crate",
    },
}

dress.scene {
    key = "worked_out_mine", at = "ore_pit", ground = "dirt", weight = 6,
    plan = {
        "    M  M    ",
        "M D         ",
        "    C A. N M",
        " N V......S ",
        "C ..g.t.w..S",
        " S..w.t.....",
        "  ....g..p.w",
        " S.m..t.... ",
        "  w...w..b  ",
        "    k  ..   ",
    },
    legend = {
        M = "massif",
        D = "dead_tree", C = "crag_ledges", N = "scree_heap", A = "mine_adit_boarded_s",
        V = "vein_iron", S = "spoil_heap", g = "gravel", t = "mine_track_s",
        w = "willowherb|thistle", p = "pick_in_rock", m = "mine_cart", b = "bone_pile", k = "cairn",
    },
}

dress.scene {
    key = "freestone_quarry", at = "quarry", ground = "dirt",
    plan = {
        "FFFFFFFFFFBB   ",
        "FFFBBFFBBc..   ",
        "FBBc.BBc...K.  ",
        "FBc..w.c.H.... ",
        "FFB.c......K.. ",
        "FBc..w..c..... ",
        "FB.c...R...m.c.",
        "Bc....c...c... ",
        "B..z......M.U. ",
        " ...K.s..c.... ",
        "  ....... ..   ",
    },
    legend = {
        F = "quarry_face", B = "quarry_bench", c = "stone_chips", w = "block_wedged",
        K = "blocks_stacked", H = "shear_legs", R = "block_on_rollers_s", m = "masons_banker_s",
        M = "millstone_rough", U = "statue_unfinished", z = "stone_saw_s", s = "stone_sledge_e",
    },
}

dress.scene {
    key = "marble_quarry", at = "quarry", ground = "dirt",
    plan = {
        "  FFFFFB V G   ",
        "FFFBBBc.....   ",
        "FBBc..V..c.U.  ",
        "FBc.c...z..... ",
        "Fc..H.c....m.  ",
        "B.V.....c..... ",
        " ..c.R....U.c  ",
        "G...c...K....  ",
        "  ..K...c..    ",
    },
    legend = {
        F = "quarry_face", B = "quarry_bench", V = "vein_marble", G = "vein_granite",
        c = "stone_chips", U = "statue_unfinished", z = "stone_saw_e", H = "shear_legs",
        m = "masons_banker_e", R = "block_on_rollers_e", K = "blocks_stacked",
    },
}

dress.scene {
    key = "slate_quarry", at = "quarry", ground = "dirt",
    plan = {
        "  O C O O  L.  ",
        " O..s..O.....  ",
        "C.s..p..s...w. ",
        "O....s..r.r... ",
        " O.s..m....S.  ",
        " ...s...r..s.  ",
        " S..e....s.S   ",
        "  S..s.. ..    ",
    },
    legend = {
        O = "slate_outcrop", C = "crag_ledges", L = "lime_kiln", s = "slate_shards",
        p = "pick_in_rock", w = "woodpile_e", r = "slates_racked_s", m = "masons_banker_s",
        S = "scree_heap", e = "stone_sledge_s",
    },
}
