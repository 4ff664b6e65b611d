-- The named camps of loggers and hunters.

local dress = require("atlas.dress")

local LOGGERS = {
    C = "log_cabin_s", T = "tent_ridge_s", E = "tent_ridge_e", H = "turf_hut", S = "timber_stack_s",
    Z = "timber_stack_e", F = "felled_trunk_s", G = "felled_trunk_e", P = "saw_trestle_s",
    B = "sawbuck_s", p = "plank_stack_s", D = "timber_sledge_e", s = "stump", u = "stump_with_saw",
    c = "wood_chips", k = "chopping_block", w = "woodpile_s", f = "fire_tripod", l = "log_seat_s",
    j = "log_seat_e", g = "grindstone_s", i = "lantern_crook", b = "barrel", m = "mess_bowls",
    o = "boots_drying", A = "clamp_stacked", U = "clamp_burning", R = "clamp_raked",
    a = "charcoal_basket", y = "firewood_bundle", K = "wheelbarrow_s", W = "washing_line_s",
    h = "picket_line_s", Y = "hay_bale", [","] = "willowherb|bracken|foxgloves",
    [";"] = "branch_fallen|pine_cones", x = "ash_heap", r = "bedroll_s", L = "shear_legs",
}

dress.scene {
    key = "sawyers_yard", at = "logging_camp", weight = 20, ground = "dirt",
    plan = {
        " C...w..  S. S.  ",
        " .....b.  .. .. s",
        " .......,....... ",
        " ....i..kc..c...,",
        " .o.....c....P.cp",
        "T...l....  ..c...",
        "..j.....  s..c..p",
        "....f.m.   .B....",
        " g.......c..c.;  ",
        " ,.D....uc.Z..   ",
        " s  ;...c.....   ",
        "  G..  ...     s ",
        "     s  ..  s    ",
    },
    legend = LOGGERS,
}

dress.scene {
    key = "fellers_camp", at = "logging_camp", ground = "dirt",
    plan = {
        "   T..T..  s  F  ",
        "  ,.......b  c. s",
        " E...r...g.   .  ",
        " .....l....kc    ",
        " ..j......c..S.  ",
        "W....f.m..B....  ",
        " ..o...;..c...., ",
        "h....i.......c   ",
        "Y.;...D...uc  G..",
        "   ,...c..   c   ",
        " s   ...  s    s ",
    },
    legend = LOGGERS,
}

dress.scene {
    key = "colliers_clearing", at = "logging_camp", ground = "dirt",
    plan = {
        "  H.,w.. A..   s ",
        " ......y.....,   ",
        " ............yS. ",
        "H...l...   c.... ",
        ".....m.. s  .... ",
        ",.o.f......k.c.. ",
        " ......U....c..  ",
        " aa.x......i.B.  ",
        " R..a...........F",
        " ....K..x.uc    .",
        " ...x....    s  .",
        "  s  ,...        ",
    },
    legend = LOGGERS,
}

local HUNTERS = {
    C = "log_cabin_s", T = "tent_hide", N = "lean_to_s", H = "high_seat_s", h = "hide_frame",
    g = "game_pole_s", G = "game_pole_e", p = "pelt_rail", P = "pelt", a = "antler_post",
    j = "jerky_rack", f = "fire_spit", l = "log_seat_s", L = "log_seat_e", w = "woodpile_s",
    k = "chopping_block", b = "butcher_block", t = "yard_archery_butt", r = "arrow_barrel",
    q = "bow_and_quiver", x = "jaw_trap|box_trap", i = "lantern_crook", B = "barrel",
    o = "boots_drying", _ = "split_rails_x", ["|"] = "split_rails_y", S = "smokehouse_s",
    [";"] = "antler_shed|skull_stag|skull_boar|feathers_scattered",
    [","] = "bracken|foxgloves|nettles", d = "carcass_deer_s", u = "washtub", s = "bloodstain",
    c = "wood_chips", m = "mess_bowls",
}

dress.scene {
    key = "hunting_lodge", at = "hunters_lodge", weight = 20, ground = "dirt",
    plan = {
        "  ,C...w. S.      ",
        "|, ....B....,h h  ",
        "|p .....kc....    ",
        "|  ....i.....j  t ",
        "|h..P.o...  ..    ",
        "|.......   g..    ",
        "|,..l...  .sb.   r",
        "| L....m....;u    ",
        "|...f......d.     ",
        " ,...q.....x,     ",
        " ___a...a_____  H ",
        "     ..           ",
    },
    legend = HUNTERS,
}

dress.scene {
    key = "trappers_camp", at = "hunters_lodge", ground = "dirt",
    plan = {
        "  T.. h,T..    ",
        " ,.........pp  ",
        "N....P.....;.  ",
        ".......l....j  ",
        "G.s..L...m...  ",
        "..;....f...xx  ",
        " hh.o.......,  ",
        " ,.q....kcd.  H",
        "   a ... a     ",
    },
    legend = HUNTERS,
}
