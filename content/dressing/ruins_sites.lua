-- The ruined towers and hamlets that the atlas names.

local dress = require("atlas.dress")

local LEGEND = {
    X = "old_wall_high_x|old_wall_high_x|old_wall_ivied_x|old_wall_window_x",
    Y = "old_wall_high_y|old_wall_high_y|old_wall_ivied_y|old_wall_window_y",
    C = "old_wall_high_x+old_wall_high_y", x = "old_wall_low_x", y = "old_wall_low_y",
    ["-"] = "old_footings_s", ["|"] = "old_footings_e", ["<"] = "old_wall_rising_x",
    [">"] = "old_wall_toothed_x", ["^"] = "old_wall_rising_y", v = "old_wall_toothed_y",
    D = "old_doorway_s", [","] = "masonry_fallen|grass_tall|",
    ["'"] = "grass_tall|fern|flowers_white|",
    ["_"] = "old_paving|old_paving|old_paving|old_paving|old_paving_heaved", h = "masonry_heap",
    b = "bush|bush_dark", T = "tower_shell", B = "old_battlement_x", S = "old_wall_slit_y",
    J = "old_wall_joists_x", K = "old_wall_buttress_y", O = "old_wall_breached_x",
    G = "gatehouse_fallen_s", q = "weapon_rack_s", w = "well_caved", t = "turret_fallen_s",
    g = "gargoyle_fallen_s", k = "skeleton_sprawled", o = "siege_shot_crater",
    m = "mantlet_riddled_s", L = "siege_ladder_broken_s", s = "siege_shot_pile", a = "arrows_spent",
    R = "ram_wreck_e", P = "catapult_wreck_s", U = "tower_stump", Z = "spiral_stair_ruin",
    E = "turret_fallen_e", ["&"] = "charred_tree", ["1"] = "cottage_burnt_s",
    ["2"] = "burnt_wall_x+burnt_wall_y", ["3"] = "burnt_wall_y", ["4"] = "burnt_studs_y",
    ["5"] = "burnt_doorframe_s", W = "burnt_wall_x", u = "burnt_studs_x", c = "chimney_lone_s",
    e = "bed_burnt_s", l = "table_collapsed_s", i = "ash_heap", d = "doll_lost|pot_rusted",
    ["7"] = "beams_charred_s", f = "wreckage_burning", n = "sign_fallen", ["8"] = "roof_fallen_s",
    ["9"] = "cottage_roofless_s", A = "cottage_sagging_s", M = "mill_stump",
    j = "barrel_stove_in|oven_cracked", F = "cellar_steps_s", H = "old_wall_hearth_x",
    I = "door_fallen_s", Q = "chapel_gable_s", N = "old_wall_lancet_y", V = "bell_fallen",
    r = "grave_round_s|grave_ivied_s|grave_split_s",
}

dress.scene {
    key = "tower_and_bailey", at = "ruined_tower",
    plan = {
        " T     XBXB>x-, ",
        "       ,  '    y",
        "        h   q  |",
        "      '   __    ",
        "          _  w y",
        "Y,  _   __     y",
        "Y  '___ _  ,    ",
        "S    ____   t   ",
        "v  g  __        ",
        "y     _  ,     |",
        "|  ,  __   '   y",
        "xx<G    _ >x-xx ",
        "        _       ",
        "  '    __  ,    ",
        " ,     _     '  ",
    },
    legend = LEGEND,
}

dress.scene {
    key = "tower_besieged", at = "ruined_tower", min_danger = 2,
    plan = {
        "  CBJB>  ,     ",
        "  Yh '  T      ",
        "  K  ,        ,",
        "  v   k        ",
        "  y  __      g ",
        "    ___       '",
        "  |  __  _ ,   ",
        "  xx-O_-<_>x   ",
        "   o  _    o   ",
        " m   L   '  s  ",
        "   a     R     ",
        "  P   m       a",
        "         a     ",
    },
    legend = LEGEND,
}

dress.scene {
    key = "tower_overgrown", at = "ruined_tower",
    plan = {
        "  b   '  b     ",
        " ' U    CXJ>  '",
        "        Y' , y ",
        "b       v Z  | ",
        "  , __  |    y ",
        "   '__  x-Dx-  ",
        " E    ____     ",
        "     _ _  ' h  ",
        " '  ,  _ b   ' ",
        "   g   _   ,   ",
        "  b  ' _ '     ",
    },
    legend = LEGEND,
}

dress.scene {
    key = "hamlet_burnt", at = "ruined_hamlet", min_danger = 2, ground = "dirt",
    plan = {
        " 1   ..&..2WcWu  ",
        "   ..i....3e..i4 ",
        "  ........3.i.l4 ",
        " .i._...'.4..... ",
        " '.._.d...uW5u.. ",
        "7...__......_..i.",
        "..______.w.___...",
        ".f...._____.._..'",
        ".....'.._.n......",
        " 8......_...1... ",
        " ....k..__...... ",
        " i......_...... f",
        "   7..'._.i...   ",
        "     ..._...     ",
    },
    legend = LEGEND,
}

dress.scene {
    key = "hamlet_deserted", at = "ruined_hamlet",
    plan = {
        " 9     b  A    '",
        "      '        M",
        "                ",
        "  '_ ,     _    ",
        "b  _   '   _  j ",
        "  _____ w ____  ",
        " _    _____  _ '",
        "CXH>   _   F    ",
        "Y,  y  _        ",
        "v ' | '_ d      ",
        "| I y  _    8   ",
        "x-Dx   __       ",
        " '_ n  _  '     ",
        "b    ' _     b  ",
    },
    legend = LEGEND,
}

dress.scene {
    key = "hamlet_and_chapel", at = "ruined_hamlet",
    plan = {
        "YQ  >   b      ",
        "N___ y    r r '",
        "N_ _ |   '  r  ",
        "v ,V     r '   ",
        "y _  y      A  ",
        "x-_-x  '       ",
        "  __ ,         ",
        " ' ___ w   ' _ ",
        "9    _________ ",
        "       _  j  ' ",
        "     ' _  8    ",
        "  ,    __      ",
        " b  d  _      b",
    },
    legend = LEGEND,
}
