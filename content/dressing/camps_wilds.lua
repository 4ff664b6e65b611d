-- Those who live and work away from the roads, and what they leave behind.

local dress = require("atlas.dress")

dress.scatter { habitats = "oak_wood birch_wood pine_wood", props = "snare 0.1, jaw_trap 0.1" }
dress.scatter { habitats = "felling", props = "wood_chips 30, firewood_bundle 2" }

dress.scene {
    key = "lone_traveller", at = "open", weight = 9, ground = "dirt",
    plan = {
        " T..k",
        " ....",
        "b..f.",
        " ...e",
    },
    legend = {
        T = "tent_ridge_s", k = "knapsack", b = "boots_drying",
        f = "fire_skillet|fire_tripod|fire_embers", e = "camp_kettle",
    },
}

dress.scene {
    key = "riders_bivouac", at = "open", weight = 7,
    plan = {
        "s.r.",
        "..  ",
        ".f.w",
        "m   ",
    },
    legend = {
        s = "saddle", r = "bedroll_s", f = "fire_embers|fire_laid", w = "waterskin",
        m = "map_spread",
    },
}

dress.scene {
    key = "abandoned_camp", at = "open", weight = 8, min_danger = 2,
    plan = {
        "T. b ",
        "..   ",
        "  f m",
        "k    ",
    },
    legend = {
        T = "tent_collapsed", b = "bottles_empty", f = "fire_cold", m = "mess_bowls",
        k = "knapsack|bone_pile",
    },
}

dress.scene {
    key = "picnic", at = "bank", weight = 6, max_danger = 1,
    plan = {
        "b  f",
        " c  ",
        "f u ",
    },
    legend = { b = "bush_flower", c = "picnic_cloth", u = "camp_lute", f = "flowers_white" },
}

dress.scene {
    key = "surveyors_camp", at = "open", weight = 4, ground = "dirt",
    plan = {
        "B....l",
        "......",
        "....t.",
        " .f...",
        " ..s. ",
    },
    legend = {
        B = "tent_bell", l = "lantern_crook", t = "campaign_table_s", f = "fire_tripod",
        s = "camp_stool",
    },
}

dress.scene {
    key = "nomads_camp", at = "open", weight = 30, lands = "desert",
    plan = {
        "N..  n",
        "...   ",
        "   f k",
        "s   w ",
    },
    legend = {
        N = "tent_nomad_s", n = "panniers", f = "fire_embers", k = "camp_kettle", s = "saddle",
        w = "waterskin",
    },
}

dress.scene {
    key = "herders_camp", at = "open", weight = 24, lands = "tundra snowfield highland",
    plan = {
        "H. h   ",
        "..   H.",
        "  f  ..",
        "j   p  ",
    },
    legend = { H = "tent_hide", h = "hide_frame", f = "fire_tripod", j = "jerky_rack", p = "pelt" },
}

dress.scene {
    key = "karrak_picket", at = "open", weight = 8, lands = "karrak", ground = "dirt",
    plan = {
        " T..T..s",
        " .......",
        "a...f...",
        " ......h",
        " ___ .. ",
    },
    legend = {
        T = "tent_ridge_s", s = "standard_karrak", a = "spear_stack", f = "fire_tripod",
        h = "helmet_post", _ = "stake_row_x",
    },
}

dress.scene {
    key = "aelwyn_picket", at = "edge", weight = 8, lands = "aelwyn",
    plan = {
        "P.. s  ",
        "...   t",
        "... a  ",
        "  l    ",
        " u  f  ",
    },
    legend = {
        P = "pavilion_aelwyn", s = "standard_aelwyn", t = "yard_archery_butt", a = "arrow_barrel",
        l = "camp_lantern", u = "bow_and_quiver", f = "fire_embers",
    },
}

dress.scene {
    key = "siege_battery", at = "open", weight = 10, lands = "march", ground = "dirt",
    plan = {
        " C....s.k ",
        " .........",
        "......B...",
        ".o........",
        " g.M..p.g ",
    },
    legend = {
        C = "catapult_s", s = "shot_pile", k = "powder_store", B = "ballista_s", o = "powder_keg",
        g = "gabion", M = "mantlet_s", p = "pavise_s",
    },
}

dress.scene {
    key = "field_hospital", at = "open", weight = 6, lands = "march", ground = "dirt",
    plan = {
        "B....s.",
        ".......",
        ".....s.",
        " .f....",
        " ..m.w ",
    },
    legend = {
        B = "tent_bell", s = "stretcher_s", f = "fire_tripod", m = "mess_bowls", w = "washtub",
    },
}

dress.scene {
    key = "hill_beacon", at = "open", weight = 4, lands = "highland heath coast",
    plan = {
        "P. t",
        "..  ",
        "  b ",
    },
    legend = { P = "beacon_pyre", t = "torch_stake", b = "firewood_bundle" },
}

dress.scene {
    key = "orc_scouts", at = "open", weight = 16, lands = "wilds isles", min_danger = 3,
    ground = "dirt",
    plan = {
        "O...b",
        ".....",
        "w..f.",
        " .o..",
    },
    legend = {
        O = "orc_tent_s", b = "orc_banner", w = "warg_post", f = "fire_spit", o = "bone_pile",
    },
}

dress.scene {
    key = "orc_marker", at = "open", weight = 12, lands = "wilds isles march", min_danger = 3,
    plan = {
        "t o",
        " ob",
    },
    legend = { t = "orc_totem", o = "bone_pile|", b = "orc_banner|" },
}

dress.scene {
    key = "woodsmans_shelter", at = "forest", weight = 9,
    plan = {
        "L. b",
        "..  ",
        " f e",
    },
    legend = {
        L = "lean_to_s", b = "firewood_bundle", f = "fire_embers|fire_cold",
        e = "camp_kettle|bow_and_quiver",
    },
}

dress.scene {
    key = "trappers_line", at = "forest", weight = 8,
    plan = {
        "p  s",
        "    ",
        "x  j",
        " n  ",
    },
    legend = { p = "pelt_rail", s = "snare", x = "box_trap", j = "jaw_trap", n = "fern" },
}

dress.scene {
    key = "deer_stand", at = "edge", weight = 9,
    plan = {
        "H  a",
        "    ",
        " q  ",
    },
    legend = { H = "high_seat_s", a = "antler_post|", q = "bow_and_quiver|" },
}

dress.scene {
    key = "fowlers_blind", at = "bank", weight = 7,
    plan = {
        "B. r",
        ".. r",
        " q  ",
    },
    legend = { B = "hunting_blind", q = "bow_and_quiver|box_trap", r = "reeds" },
}

dress.scene {
    key = "idlers_hammock", at = "edge", weight = 4, max_danger = 2,
    plan = {
        "H.. ",
        " b u",
    },
    legend = { H = "hammock_s", b = "bottles_empty", u = "boots_drying" },
}

dress.scene {
    key = "felled_tree", at = "forest", weight = 10, max_danger = 3,
    plan = {
        "s  F ",
        " c .c",
        "c  . ",
        "  b  ",
    },
    legend = {
        s = "stump_with_saw", F = "felled_trunk_s", c = "wood_chips",
        b = "firewood_bundle|knapsack",
    },
}

dress.scene {
    key = "timber_landing", at = "edge", weight = 9, max_danger = 3,
    plan = {
        "T. S",
        ".. .",
        "..c ",
        " c k",
    },
    legend = {
        T = "timber_stack_s", S = "timber_sledge_s|sawbuck_s", c = "wood_chips",
        k = "chopping_block",
    },
}

dress.scene {
    key = "charcoal_burner", at = "forest", weight = 7, max_danger = 3, ground = "dirt",
    plan = {
        " H...C..",
        " .......",
        "........",
        ".f...b.b",
        " ..w..  ",
    },
    legend = {
        H = "turf_hut", C = "clamp_burning|clamp_stacked|clamp_raked", f = "fire_tripod",
        b = "charcoal_basket", w = "woodpile_s",
    },
}

dress.scene {
    key = "moonshiners", at = "forest", weight = 5, min_danger = 2,
    plan = {
        "S b k",
        " e  s",
        "t.   ",
    },
    legend = {
        S = "moonshine_still", b = "barrel", k = "sacks", e = "bottles_empty", s = "camp_stool",
        t = "tripwire_s",
    },
}

dress.scene {
    key = "robbers_cache", at = "forest", weight = 6, min_danger = 2,
    plan = {
        "B x ",
        " l p",
        "t.  ",
    },
    legend = {
        B = "boulder", x = "chest_forced_s", l = "loot_sack", p = "pick_and_shovel",
        t = "tripwire_s",
    },
}

dress.scene {
    key = "gold_washers", at = "bank", weight = 9, lands = "foothills highland pinewood karrak",
    plan = {
        "T. S ",
        ".. . ",
        "   .p",
        "k g  ",
    },
    legend = {
        T = "tent_patched_s", S = "sluice_box_s", p = "pick_and_shovel", k = "fire_cold",
        g = "gold_pan",
    },
}

dress.scene {
    key = "prospectors_shaft", at = "cliff", weight = 12, ground = "dirt",
    plan = {
        "W...l ",
        ".....o",
        "k..p..",
        " ..m. ",
    },
    legend = {
        W = "shaft_windlass", l = "lantern_crook", o = "ore_pile", k = "powder_keg",
        p = "pick_and_shovel", m = "mine_cart",
    },
}

dress.scene {
    key = "iron_smelters", at = "cliff", weight = 8, ground = "dirt",
    plan = {
        "B..B. ",
        ".....o",
        "c.F.. ",
        " ...a ",
    },
    legend = {
        B = "bloomery", o = "ore_pile", c = "charcoal_basket", F = "field_forge", a = "anvil",
    },
}

dress.scene {
    key = "smugglers_fire", at = "beach", weight = 5, min_danger = 2,
    plan = {
        "k b c",
        "K    ",
        "  f l",
        " e   ",
    },
    legend = {
        k = "powder_keg", K = "barrel", b = "barrel", c = "crate_stack", f = "fire_embers",
        l = "lantern_crook", e = "bottles_empty",
    },
}
