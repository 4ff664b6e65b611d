-- The named camps of bandits, orcs and soldiers.

local dress = require("atlas.dress")

local BANDITS = {
    _ = "stockade_x", ["|"] = "stockade_y", ["+"] = "stockade_x+stockade_y", L = "lookout_post",
    T = "tent_patched_s", E = "tent_patched_e", G = "camp_gate_s", F = "bandit_flag",
    ["$"] = "loot_heap", s = "loot_sack", x = "chest_forced_s", X = "treasure_chest_s",
    C = "prisoner_cage", f = "fire_spit", l = "log_seat_s", j = "log_seat_e", d = "dice_barrel",
    o = "camp_stool", e = "bottles_empty", k = "powder_keg", K = "powder_store", b = "barrel",
    c = "crate_stack|crate", n = "knife_target", t = "torch_stake", r = "bedroll_s",
    w = "weapon_rack_s", V = "cheval_de_frise_s", W = "wagon_covered_s", O = "wagon_overturned_s",
    S = "moonshine_still", i = "tripwire_s", H = "hammock_s", N = "lean_to_s", B = "boulder",
    p = "cargo_spilled", R = "barricade_heap_s", P = "wanted_poster", m = "mess_bowls",
}

dress.scene {
    key = "bandit_stockade", at = "bandit_camp", ground = "dirt",
    plan = {
        "+________________ ",
        "|L..T..T..F.X$.c.|",
        "|...........s..b.|",
        "|.........w......|",
        "|E...............|",
        "|......l.....C...|",
        "|....j...........|",
        "|E.....f..m......|",
        "|........e....n..|",
        "|....r...........|",
        "|K.t......o.d.o..|",
        "|.kb........e..t.|",
        " _____G..________ ",
        "      ...         ",
        "   V. ... V.      ",
        "      ..          ",
    },
    legend = BANDITS,
}

dress.scene {
    key = "bandit_hideout", at = "bandit_camp", ground = "dirt",
    plan = {
        "   B  B   B      ",
        " B .N..F.$X.B    ",
        "  .......s.x..   ",
        "B.T...........W..",
        " ......l.........",
        " ....j.....t..c.b",
        "B.S....f........p",
        " .b......e..C... ",
        " .k.r........... ",
        "  ......d.o...n  ",
        " H.. ...e...t.   ",
        "      ....       ",
        "  R.  ...  i.    ",
        " P     ..        ",
    },
    legend = BANDITS,
}

local ORCS = {
    _ = "orc_fence_x", ["|"] = "orc_fence_y", ["+"] = "orc_fence_x+orc_fence_y", H = "orc_hut",
    T = "orc_tent_s", E = "orc_tent_e", A = "tusk_arch_s", K = "orc_throne", I = "orc_idol",
    B = "bonfire", t = "orc_totem", b = "orc_banner", d = "orc_drum", g = "orc_gong",
    s = "orc_stewpot", m = "meat_rack_s", w = "orc_weapons", W = "warg_post", o = "bone_pile",
    p = "pelt", C = "prisoner_cage", L = "lookout_post", f = "torch_stake", h = "hide_frame",
    ["$"] = "loot_heap", V = "cheval_de_frise_s", F = "field_forge", r = "fire_spit",
    a = "altar_blood_s", k = "barrel",
}

dress.scene {
    key = "orc_stronghold", at = "orc_camp", ground = "dirt",
    plan = {
        "+___________________ ",
        "|L..H....b.K..b.H...|",
        "|.............$.....|",
        "|........d.p..d.....|",
        "|E..................|",
        "|..................w|",
        "|....t....B.....g...|",
        "|H..................|",
        "|......o.......o.C..|",
        "|....s..............|",
        "|...........r.......|",
        "|m....k..........W.o|",
        "|.h....f.....f......|",
        " ________A..________ ",
        "      t  ...  t      ",
        "   V.    ...    V.   ",
    },
    legend = ORCS,
}

dress.scene {
    key = "orc_war_camp", at = "orc_camp", ground = "dirt",
    plan = {
        "    ___  ____      ",
        "   .T..b.I..b.T.   ",
        "  ...............  ",
        "|.H......a......w. ",
        "|.......o...o......",
        "|.....d.......d..F.",
        " .........B....... ",
        "|.E..............g ",
        "|.....s......p.... ",
        "  ..m.....r....W.. ",
        "   ...o.......o..  ",
        "    t...A....t     ",
        "        ...        ",
    },
    legend = ORCS,
}

local SOLDIERS = {
    _ = "stockade_x", ["|"] = "stockade_y", ["+"] = "stockade_x+stockade_y", W = "watchtower",
    G = "camp_gate_s", T = "tent_ridge_s", E = "tent_ridge_e", K = "pavilion_karrak_s",
    A = "pavilion_aelwyn", k = "standard_karrak", a = "standard_aelwyn", B = "tent_bell",
    f = "fire_tripod", l = "log_seat_s", s = "spear_stack", S = "shield_rail_s", h = "helmet_post",
    t = "target_butt_s", r = "arrow_barrel", c = "campaign_table_s", p = "picket_line_s",
    b = "barrel|crate_stack|sacks", n = "alarm_bell", O = "beacon_basket", P = "beacon_pyre",
    L = "ballista_s", g = "gabion", v = "stake_row_x", w = "stake_row_y", x = "sandbags_x",
    y = "sandbags_y", d = "war_drum", F = "field_forge", D = "training_dummy", o = "powder_keg",
    i = "lantern_crook", V = "cheval_de_frise_s", u = "saddle",
}

dress.scene {
    key = "karrak_outpost", at = "watchtower", weight = 30, lands = "karrak march", ground = "dirt",
    plan = {
        "+_______________ ",
        "|W....k.K....b.b|",
        "|.............o.|",
        "|...........h...|",
        "|..n...........t|",
        "|E......c.......|",
        "|.............r.|",
        "|....l........D.|",
        "|E....f...d.....|",
        "|.............F.|",
        "|S...s......L...|",
        "|..O............|",
        " ______G..______ ",
        "    V. ... V.    ",
        "       ...       ",
    },
    legend = SOLDIERS,
}

dress.scene {
    key = "aelwyn_outpost", at = "watchtower", weight = 30, lands = "aelwyn march", ground = "dirt",
    plan = {
        "  W...a.A...a   ",
        " .............t ",
        " ..............t",
        "w..i........... ",
        "w.B.....c....r..",
        "w.............. ",
        " ......l....s.. ",
        " .h.....f...... ",
        " p...u......O.. ",
        "  ............  ",
        "  vvvv ... vvvv ",
        "       ..       ",
    },
    legend = SOLDIERS,
}

dress.scene {
    key = "signal_post", at = "watchtower", weight = 6, ground = "dirt",
    plan = {
        " W.....P..  ",
        " .......... ",
        " ....n.....b",
        "y...........",
        "yE...l....s.",
        "y.....f.....",
        " ..b......O ",
        " gxxx...xxxg",
        "     ..     ",
    },
    legend = SOLDIERS,
}
