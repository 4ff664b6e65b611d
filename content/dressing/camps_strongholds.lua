-- The named camps of bandits, orcs and soldiers.

local dress = require("atlas.dress")

local BANDITS = {
    _ = "stockade_x", ["|"] = "stockade_y", ["+"] = "stockade_x+stockade_y", L = "lookout_post",
    T = "tent_patched_s", E = "tent_patched_e", G = "camp_gate_s", F = "bandit_flag",
    ["$"] = "loot_heap", s = "loot_sack", x = "chest_forced_s", X = "treasure_chest_s",
    C = "prisoner_cage", f = "fire_spit", l = "log_seat_s", j = "log_seat_e", d = "dice_barrel",
    o = "camp_stool", e = "bottles_empty", k = "powder_keg", K = "powder_store", b = "barrel",
    c = "crate_stack|crate", n = "knife_target", t = "torch_stake", r = "bedroll_s",
    w = "weapon_rack_s", V = "cheval_de_frise_s", W = "wagon_covered_s", S = "moonshine_still",
    i = "tripwire_s", H = "hammock_s", N = "lean_to_s", B = "boulder_mossy|boulder|boulder_split",
    p = "cargo_spilled", R = "barricade_heap_s", P = "wanted_poster", m = "mess_bowls",
    g = "gibbet_cage", h = "picket_line_s", u = "saddle", [","] = "nettles|dock|tussock|grass_tall",
    [";"] = "straw_litter|gravel|bones_strewn", y = "sacks", U = "camp_lute", a = "skull_on_stake",
    O = "cottage_roofless_s", Y = "wagon_overturned_s", z = "rug",
}

dress.scene {
    key = "bandit_stockade", at = "bandit_camp", ground = "dirt",
    plan = {
        "+________________",
        "|L.,T..T..F.X$cc|",
        "|..........zs.b.|",
        "|,.r..e..w....y.|",
        "|E..............|",
        "|......l...;.C..|",
        "|,...j..........|",
        "|E.....f.m......|",
        "|...;....e..  n.|",
        "|..r..U.....  ..|",
        "|Kk.......odo..,|",
        "|b..t...t..e.h..|",
        "|,;..........u,,|",
        " _____G..________",
        "  ,  a...  ,   , ",
        "   V. ... V.     ",
        "      ..   g     ",
    },
    legend = BANDITS,
}

dress.scene {
    key = "bandit_hideout", at = "bandit_camp", ground = "dirt",
    plan = {
        "   B   B         ",
        "      N..F.$X B  ",
        "B  ,......zs.x   ",
        "  T......e....W..",
        " ,.....l.........",
        " S...j.....t..ccb",
        " bb....f.m...  yp",
        " k..r....e..C.,  ",
        "  ...U..;......  ",
        "  ......odo...n  ",
        " H.. ...e...t,   ",
        "      ....       ",
        "  R.  ...  i.    ",
        " P    a..        ",
    },
    legend = BANDITS,
}

dress.scene {
    key = "bandit_toll", at = "bandit_camp", ground = "dirt",
    plan = {
        "  O...,L.       ",
        " ,.......F      ",
        "  .......,T..W..",
        " cb.X$s.........",
        " K.......e...ycp",
        "E.....l.......  ",
        "....j.....;.C.. ",
        " ,r...f.m...... ",
        "  ..;.....odo.g ",
        " Y..t...t..e,   ",
        " ...p....R.     ",
        "  x   ...  a    ",
        "      ..        ",
    },
    legend = BANDITS,
}

local ORCS = {
    _ = "orc_fence_x", ["|"] = "orc_fence_y", ["+"] = "orc_fence_x+orc_fence_y", H = "orc_hut",
    T = "orc_tent_s", E = "orc_tent_e", A = "tusk_arch_s", K = "orc_throne", I = "orc_idol",
    B = "bonfire", t = "orc_totem", b = "orc_banner", d = "orc_drum", g = "orc_gong",
    s = "orc_stewpot", m = "meat_rack_s", w = "orc_weapons", W = "warg_post",
    o = "bone_pile|midden_of_bones|skull_heap", p = "pelt", C = "prisoner_cage", L = "lookout_post",
    f = "torch_stake", h = "hide_frame", ["$"] = "loot_heap", V = "cheval_de_frise_s",
    F = "field_forge", r = "fire_spit", a = "altar_blood_s", k = "barrel",
    [";"] = "bones_strewn|bloodstain|skull_boar|straw_litter|ash_heap", x = "skull_on_stake",
    l = "log_seat_s", j = "log_seat_e", y = "arms_heaped", n = "anvil", M = "mammoth_skull",
    c = "charcoal_basket", P = "powder_keg",
}

dress.scene {
    key = "orc_stronghold", at = "orc_camp", ground = "dirt",
    plan = {
        "+___________________ ",
        "|L..H...xb.K.bxH....|",
        "|..................o|",
        "|.;......d.p.d$.....|",
        "|E.....p.........w.y|",
        "|.......;.l....;....|",
        "|o...t..j.......F.n.|",
        "|H........B...g..c..|",
        "|.......;...........|",
        "|....s......;...C...|",
        "|..k.;..o...r.......|",
        "|m..k..........W.;P.|",
        "|.h....f.....f...o..|",
        "|;..................|",
        " ________A..________ ",
        "      t  ...  t      ",
        "   V.  x ... x V.    ",
    },
    legend = ORCS,
}

dress.scene {
    key = "orc_war_camp", at = "orc_camp", ground = "dirt",
    plan = {
        "    ___  ____      ",
        "   .T.xb.I.bxT..   ",
        "  o.............y  ",
        "|.H....;.a.;....w. ",
        "|.......o...o...;..",
        "|.....d.......d..Fn",
        " ..p....j.B......c ",
        "|.E...;..........g ",
        "|.....s...;..p.... ",
        " ..m.k....r....W.. ",
        "   .h.o.......;.o  ",
        "    t...A....t     ",
        "      x ... x      ",
    },
    legend = ORCS,
}

dress.scene {
    key = "orc_hunting_camp", at = "orc_camp", ground = "dirt",
    plan = {
        "    b M. b     ",
        "  T.......H... ",
        " ...;.o.o..... ",
        "E.......;.....h",
        ".....l........h",
        " p.j...B...m.. ",
        " .........;..k ",
        "W.;..s...r..W. ",
        " o.......;..o  ",
        "  w.t....t.d   ",
        "   x  ... x    ",
    },
    legend = ORCS,
}

local SOLDIERS = {
    _ = "stockade_x", ["|"] = "stockade_y", ["+"] = "stockade_x+stockade_y", W = "watchtower",
    G = "camp_gate_s", T = "tent_ridge_s", E = "tent_ridge_e", K = "pavilion_karrak_s",
    A = "pavilion_aelwyn", k = "standard_karrak", a = "standard_aelwyn", B = "tent_bell",
    f = "fire_tripod", l = "log_seat_s", s = "spear_stack", S = "shield_rail_s", h = "helmet_post",
    t = "quintain", r = "arrow_barrel", c = "campaign_table_s", p = "picket_line_s",
    b = "barrel|crate_stack|sacks", n = "alarm_bell", O = "beacon_basket", P = "beacon_pyre",
    L = "ballista_s", g = "gabion", v = "stake_row_x", w = "stake_row_y", x = "sandbags_x",
    y = "sandbags_y", d = "war_drum", F = "field_forge", D = "training_dummy", o = "powder_keg",
    i = "lantern_crook", V = "cheval_de_frise_s", u = "saddle", j = "log_seat_e",
    m = "mess_bowls|camp_kettle", e = "camp_stool", N = "anvil", z = "shot_pile",
    [","] = "dock|tussock|grass_tall|dandelions", [";"] = "straw_litter|gravel", R = "bedroll_s",
    q = "bow_and_quiver", H = "hay_bale",
}

dress.scene {
    key = "karrak_outpost", at = "watchtower", weight = 30, lands = "karrak march", ground = "dirt",
    plan = {
        "+________________",
        "|W..,.K...S.bbbo|",
        "|....k...k...bo.|",
        "|.........h.....|",
        "|,.n..........t.|",
        "|E.....c.e..  ..|",
        "|...;......   D.|",
        "|...l.......r..,|",
        "|E.j.........FN.|",
        "|...f.m..d.;....|",
        "|,.........L.z..|",
        "|p...sO.........|",
        "|H;u..........,,|",
        " _______G..______",
        "  ,  V. ... V.   ",
        "        ...      ",
    },
    legend = SOLDIERS,
}

dress.scene {
    key = "aelwyn_outpost", at = "watchtower", weight = 30, lands = "aelwyn march", ground = "dirt",
    plan = {
        "  W.. aA..a     ",
        " ,........h  t  ",
        " .....n....    t",
        "w,.i.......     ",
        "wB......c.e..rq ",
        "w.....  ......  ",
        " ....   .l...s  ",
        " bb....j...m..  ",
        " b.;.....f...,  ",
        " p...u.......   ",
        " H;........O.   ",
        "  vvvv ... vvvv ",
        "       ..       ",
    },
    legend = SOLDIERS,
}

dress.scene {
    key = "signal_post", at = "watchtower", weight = 6, ground = "dirt",
    plan = {
        " W..,  P.   ",
        " ........., ",
        " ....n....bb",
        "y,..........",
        "yE...l....s.",
        "y......m..h ",
        " .R..f...;. ",
        " ,b.......O ",
        " gxxx...xxxg",
        "     ..     ",
    },
    legend = SOLDIERS,
}
