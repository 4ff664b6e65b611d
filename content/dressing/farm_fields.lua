-- Plots among the fields that hold something other than a growing crop.

local dress = require("atlas.dress")

dress.scene {
    key = "harvest_home", at = "field", weight = 14, ground = "dirt",
    plan = {
        "wwwwwwwwwww",
        "wwwwwwwwwww",
        "wwwwwww,,ww",
        "www,h,,,c,,",
        "w,,,,k,,h,,",
        ",,S,,,,,,,,",
        ",,,,,,S,,,S",
        ",S,,,,,,,,,",
        ",,,W..,,S,,",
        ",d,...,,,,,",
        ",,,,,p,,,S,",
    },
    legend = {
        w = "wheat_ripe", [","] = "stubble", h = "sheaf_s", k = "sickle_dropped", c = "scythe",
        S = "stook", W = "hay_wain_s", d = "corn_dolly", p = "pitchfork",
    },
}

dress.scene {
    key = "stooks", at = "field", weight = 12, ground = "dirt",
    plan = {
        ",,,,,,,,,,,",
        ",S,,,S,,,S,",
        ",,,,,,,,,,,",
        ",,,,,,h,,,,",
        ",,,S,,,S,,,",
        ",,,,,,,,,,,",
        ",,,,,,,,,,,",
        ",S,,,S,,,S,",
        ",,,,,,,,,h,",
    },
    legend = { [","] = "stubble", S = "stook", h = "sheaf_e|stubble" },
}

dress.scene {
    key = "haymaking", at = "field", weight = 12,
    plan = {
        "R    R     ",
        "         c ",
        "gggggggg   ",
        "wwwwwwg   c",
        "           ",
        "wwwwwwww r ",
        "     s     ",
        "wwwww   W  ",
        "           ",
        "  c   p    ",
    },
    legend = {
        R = "hay_rack_s", c = "haycock", g = "grass_tall", w = "windrow_s", r = "hay_rake_s",
        s = "scythe", W = "wain_empty_e", p = "pitchfork",
    },
}

dress.scene {
    key = "rickyard", at = "field", ground = "dirt",
    plan = {
        " .........  ",
        ".T...T....C.",
        "............",
        "..s......s..",
        ".C...H...p..",
        "............",
        "..s.....W...",
        " .o...s.....",
        "   .......  ",
    },
    legend = {
        T = "rick_thatched_s", C = "corn_rick", H = "rick_cut_s", s = "straw_litter",
        p = "pitchfork", W = "hay_wain_s", o = "staddle_stone",
    },
}

dress.scene {
    key = "ploughing", at = "field", ground = "furrows",
    plan = {
        "...........",
        "....c......",
        "...........",
        ".........h.",
        "...........",
        "...p.......",
        ",,,,,.....r",
        ",,,,,,,,,,.",
        ",,,,,,,,,,,",
        ",,,,,,,,,,,",
    },
    legend = {
        c = "crow_clapper", h = "harrow_e", p = "plough_s", [","] = "stubble", r = "field_roller_e",
    },
}

dress.scene {
    key = "windmill_croft", at = "field", weight = 9, ground = "dirt",
    plan = {
        " ......    ",
        ".M......G..",
        "...........",
        "...........",
        ".....m.....",
        "..s........",
        " ...q..g...",
        "  .c....s. ",
        "   .....   ",
    },
    legend = {
        M = "windmill_s", G = "granary_e", m = "millstone_s", s = "sacks", q = "sack_barrow",
        g = "grain_heap", c = "cart_s",
    },
}

dress.scene {
    key = "threshing", at = "field", weight = 7, ground = "dirt",
    plan = {
        "  .......  ",
        " .B......C.",
        "...........",
        "...........",
        ".s.........",
        "..T....f.S.",
        ".......h...",
        "......g....",
        " .s.k...s. ",
    },
    legend = {
        B = "hay_barn_s", C = "corn_rick", s = "straw_litter", T = "threshing_floor",
        f = "winnowing_fan", S = "stook", h = "sheaf_s", g = "grain_heap", k = "sacks",
    },
}

dress.scene {
    key = "kitchen_garden", at = "field", ground = "furrows",
    plan = {
        "LHHHHHHHHH",
        "Ibbbb.F..o",
        "I.........",
        "Icccc.llll",
        "Icccc.llll",
        ".....S..w.",
        "Itttt.pppp",
        "Itttt.pppp",
        "I.W....s..",
    },
    legend = {
        L = "hurdle_x+hurdle_y", H = "hurdle_x", I = "hurdle_y", b = "bean_ripe|bean_flowering",
        F = "cold_frame_s", o = "onion_rack_e", c = "cabbage_ripe", l = "leek_tall",
        S = "scarecrow", w = "watering_can", t = "turnip_ripe", p = "pumpkin_ripe",
        W = "wheelbarrow_s", s = "spade_in_earth",
    },
}

dress.scene {
    key = "vintage", at = "field", weight = 6,
    plan = {
        "vvvvvvvvvv",
        "vvvvvvvvvv",
        "vvvvvvvvvv",
        "vvvvvv  g ",
        "vvvvv g   ",
        "vvvvv  V  ",
        "  g  g    ",
        "       b k",
        "  c      b",
    },
    legend = {
        v = "vine_ripe", g = "grape_pannier", V = "wine_vat", b = "barrel", k = "keg_s",
        c = "cart_s",
    },
}

dress.scene {
    key = "cider_orchard", at = "field", weight = 9,
    plan = {
        " a    a    a",
        "  w  wl   w ",
        "w     b     ",
        "            ",
        " a    P   k ",
        "w w       c ",
        "  b         ",
        "        M   ",
        " a  b       ",
        "  w         ",
    },
    legend = {
        a = "apple_tree", w = "windfalls", l = "orchard_ladder_s", b = "apple_basket",
        P = "cider_press_s", k = "barrel", c = "crate_apples", M = "apple_mill",
    },
}

dress.scene {
    key = "hop_garden", at = "field", weight = 5,
    plan = {
        "O    h h h h",
        "            ",
        "     h h h h",
        "  k         ",
        "     h h h h",
        "s           ",
        "  c  h l h h",
    },
    legend = {
        O = "oast_house", h = "hop_ripe", k = "sacks", s = "woodpile_e", c = "cart_e",
        l = "orchard_ladder_s",
    },
}

dress.scene {
    key = "pumpkin_patch", at = "field", weight = 7, ground = "furrows",
    plan = {
        "ppvppfppp",
        "pvppppvpp",
        "pppfSpppv",
        "fpp...ppp",
        "ppv.H.pfp",
        "ppp...vpp",
        "pv.W..H..",
    },
    legend = {
        p = "pumpkin_ripe", v = "pumpkin_vine", f = "pumpkin_flowering", S = "scarecrow_pumpkin",
        H = "pumpkin_heap", W = "wheelbarrow_s",
    },
}

dress.scene {
    key = "turnip_lifting", at = "field", weight = 7, ground = "furrows",
    plan = {
        "tttttttttt",
        "tttttttttt",
        "tttttt.s..",
        "ttt.......",
        ".....T....",
        ".C........",
        "........R.",
        ".C...k....",
        "..........",
    },
    legend = {
        t = "turnip_ripe", s = "spade_in_earth", T = "tumbril_s", C = "turnip_clamp_s",
        R = "root_cellar_e", k = "sacks",
    },
}

dress.scene {
    key = "flax_pulling", at = "field", weight = 5,
    plan = {
        "ffffffffff",
        "ffffffffff",
        "fffff     ",
        "ff   b  b ",
        "  b       ",
        "     b  b ",
        " b      W ",
    },
    legend = { f = "flax_ripe", b = "flax_bundles", W = "water_cart_e" },
}

dress.scene {
    key = "bee_garden", at = "field", weight = 6,
    plan = {
        " B  B  h ",
        "         ",
        "llll llll",
        "llll llll",
        "llll llll",
        "llllhllll",
        "llll llll",
    },
    legend = { B = "bee_shelter_s", h = "beehive", l = "lavender_flowering" },
}

dress.scene {
    key = "watched_corn", at = "field", weight = 14, ground = "furrows",
    plan = {
        "wwwwwwwwww",
        "wwwwwwwwww",
        "wwwwwwcwww",
        "wwwwwwwwww",
        "wwwSwwwwww",
        "wwwwwwwwww",
        "wwwwwwwwww",
        "wwwwwwwwww",
    },
    legend = { w = "wheat_ripe", S = "scarecrow+wheat_ripe", c = "crow_clapper+wheat_ripe" },
}

dress.scene {
    key = "croft", at = "field", weight = 12, ground = "dirt",
    plan = {
        " F....   a",
        "u.....f   ",
        " .....f K.",
        " ..... ...",
        " k..e...,.",
        "  .....w..",
        "cccc..,.. ",
        "cccc..n.  ",
        "bbbb..    ",
    },
    legend = {
        F = "farmhouse_s", a = "apple_tree", u = "woodpile_e", f = "sunflower_ripe",
        K = "hen_coop_s", k = "barrel", e = "egg_basket", [","] = "straw_litter", w = "well",
        c = "cabbage_ripe|cabbage_hearting", n = "wheelbarrow_s", b = "leek_tall",
    },
}

dress.scene {
    key = "sheepfold", at = "field", weight = 10,
    plan = {
        "L-------I  ",
        "I m     I  ",
        "I     s I S",
        "I  ,    I  ",
        "I    ,  I  ",
        "It      I  ",
        "I       I c",
        "---g---- w ",
        "  f      w ",
    },
    legend = {
        L = "field_wall_x+field_wall_y", ["-"] = "field_wall_x", I = "field_wall_y",
        g = "field_gate_x", m = "hay_manger_s", s = "feed_pail", [","] = "straw_litter",
        t = "trough_e", S = "shepherds_wagon_e", c = "crook_and_bell", f = "fleece_rail_s",
        w = "woolsack_s",
    },
}
