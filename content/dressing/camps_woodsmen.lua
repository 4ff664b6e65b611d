-- The named camps of loggers and hunters.

local dress = require("atlas.dress")

local LOGGERS = {
    C = "log_cabin_s", T = "tent_ridge_s", H = "turf_hut", S = "timber_stack_s",
    Z = "timber_stack_e", F = "felled_trunk_s", G = "felled_trunk_e", P = "saw_trestle_s",
    B = "sawbuck_s", p = "plank_stack_s", D = "timber_sledge_e", s = "stump", u = "stump_with_saw",
    c = "wood_chips", k = "chopping_block", w = "woodpile_s", f = "fire_tripod", l = "log_seat_s",
    j = "log_seat_e", g = "grindstone_s", i = "lantern_crook", b = "barrel", m = "mess_bowls",
    o = "boots_drying", A = "clamp_stacked", U = "clamp_burning", R = "clamp_raked",
    a = "charcoal_basket", y = "firewood_bundle", K = "cart_s",
}

dress.scene {
    key = "sawyers_yard", at = "logging_camp", weight = 20, ground = "dirt",
    plan = {
        " C....w...S..S.   ",
        " ......b.......  s",
        " ...............  ",
        " ....i..k.c...  ",
        " .o.......c..P..p ",
        "T....l........c.. ",
        "...j............p ",
        ".....f.m...B.c... ",
        " g...........c..... ",
        "  ..D.......Z...  ",
        " s  ...c..u.....  ",
        "  G..  ...     s  ",
        "     s  ..  s     ",
    },
    legend = LOGGERS,
}

dress.scene {
    key = "colliers_clearing", at = "logging_camp", ground = "dirt",
    plan = {
        "  H...w..A....  s",
        " .......y......  ",
        " ..............S.",
        "H...l......c.....",
        ".....f...........",
        "..o.....U........",
        " ..m.........k.c ",
        " .a.a........c.. ",
        " .R.......i..B.. ",
        " .....a........ F",
        " ......K....u   .",
        "  s  ....    s  .",
    },
    legend = LOGGERS,
}

local HUNTERS = {
    C = "log_cabin_s", T = "tent_hide", N = "lean_to_s", H = "high_seat_s", h = "hide_frame",
    g = "game_pole_s", G = "game_pole_e", p = "pelt_rail", P = "pelt", a = "antler_post",
    j = "jerky_rack", f = "fire_spit", l = "log_seat_s", L = "log_seat_e", w = "woodpile_s",
    k = "chopping_block", b = "butcher_block", t = "target_butt_s", r = "arrow_barrel",
    q = "bow_and_quiver", x = "jaw_trap|box_trap", i = "lantern_crook", B = "barrel",
    o = "boots_drying", _ = "fence_x", ["|"] = "fence_y",
}

dress.scene {
    key = "hunting_lodge", at = "hunters_lodge", weight = 20, ground = "dirt",
    plan = {
        "  C....w...h.h    ",
        "  .....B.......  t",
        "  ........k...    ",
        "  .....i.......   ",
        " ..P.o.....g...  r",
        "|p.............   ",
        "|....l.....b.j.   ",
        "|..L...........   ",
        " ....f...q..x.    ",
        "  ..........      ",
        " __a ... a__    H ",
        "      ..          ",
    },
    legend = HUNTERS,
}

dress.scene {
    key = "trappers_camp", at = "hunters_lodge", ground = "dirt",
    plan = {
        "  T...h..T..   ",
        " ...........p  ",
        "N....P.......  ",
        "........l....j ",
        "G.....L......  ",
        "........f...x  ",
        " .h.o.......   ",
        "  ..q....k..  H",
        "  a  ...  a    ",
    },
    legend = HUNTERS,
}
