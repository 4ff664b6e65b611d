-- What a traveller passes on the road.

local dress = require("atlas.dress")

dress.scatter { habitats = "verge", props = "milestone 9, milestone_sunken 4, spare_wheel 1" }
dress.scatter { habitats = "verge", props = "snow_pole 60", lands = "tundra snowfield mountain" }
dress.scatter { habitats = "verge", props = "warning_sign 4, wanted_poster 2", min_danger = 3 }
dress.scatter { habitats = "road", props = "horseshoe_cast 0.6" }

dress.scene {
    key = "finger_post", at = "fork", weight = 30,
    plan = {
        "p f",
        ".m ",
    },
    legend = {
        p = "finger_post", m = "milestone|milestone_sunken|", f = "flowers_white|flowers_yellow",
    },
}

dress.scene {
    key = "lit_fork", at = "fork", weight = 20, max_danger = 2,
    plan = {
        "l.p",
        "f  ",
        ".b.",
    },
    legend = { l = "road_lantern", p = "finger_post", b = "bench_s", f = "flowers_red|grass_tall" },
}

dress.scene {
    key = "fork_shrine", at = "fork", weight = 14, max_danger = 3,
    plan = {
        ".s.p",
        "fof ",
    },
    legend = {
        s = "wayside_shrine|wayside_niche|ankh_stone", p = "finger_post", o = "offering_bowl",
        f = "flowers_white|flowers_violet",
    },
}

dress.scene {
    key = "imperial_fork", at = "fork", weight = 12,
    plan = {
        "P.m",
        "g  ",
        ".g ",
    },
    legend = { P = "league_pillar", m = "mounting_steps_s|", g = "grass_tall|flowers_yellow" },
}

dress.scene {
    key = "lawless_fork", at = "fork", weight = 40, min_danger = 3,
    plan = {
        "p.w ",
        ".g  ",
        "b..r",
    },
    legend = {
        p = "finger_post_broken", w = "warning_sign|wanted_poster", g = "grass_tall",
        b = "bone_pile|", r = "raven_perch|",
    },
}

dress.scene {
    key = "coach_halt", at = "fork", weight = 10, max_danger = 2, ground = "dirt",
    plan = {
        "R..l ",
        ".... ",
        "m...p",
        " .k  ",
    },
    legend = {
        R = "road_shelter_s", l = "road_lantern", m = "mounting_steps_e", p = "finger_post",
        k = "knapsack|bindle",
    },
}

dress.scene {
    key = "league_marker", at = "roadside", weight = 16,
    plan = {
        "fmg",
        " g ",
    },
    legend = { m = "milestone|league_pillar", f = "flowers_red|flowers_white", g = "grass_tall" },
}

dress.scene {
    key = "wayside_shrine", at = "roadside", weight = 14, max_danger = 3,
    plan = {
        "b s f",
        " fof ",
    },
    legend = {
        s = "wayside_shrine|wayside_niche", b = "bush_flower", o = "offering_bowl|",
        f = "flowers_white|flowers_violet",
    },
}

dress.scene {
    key = "wayside_spring", at = "roadside", weight = 10, max_danger = 3,
    plan = {
        "b S.g",
        " ... ",
        "l..w ",
        "..   ",
    },
    legend = {
        S = "wayside_spring", b = "bush", l = "log_seat_e", w = "waterskin|knapsack", g = "fern",
    },
}

dress.scene {
    key = "wayside_shelter", at = "roadside", weight = 8, ground = "dirt",
    plan = {
        "R..w. ",
        ".....l",
        "k.... ",
        " .f.b ",
    },
    legend = {
        R = "road_shelter_s", w = "woodpile_s", l = "lantern_crook", k = "knapsack|bindle",
        f = "fire_cold|fire_laid", b = "firewood_bundle",
    },
}

dress.scene {
    key = "toll_house", at = "roadside", weight = 6, max_danger = 2, ground = "dirt",
    plan = {
        "B..c.w",
        "....b.",
        "......",
        "lT....",
    },
    legend = {
        B = "toll_booth_s", c = "crate_stack", b = "barrel", w = "wanted_poster",
        l = "road_lantern", T = "toll_bar_s|toll_bar_raised_s",
    },
}

dress.scene {
    key = "border_guard", at = "roadside", weight = 12, lands = "march", ground = "dirt",
    plan = {
        "T..s..p",
        ".......",
        "...f.. ",
        "a..... ",
        " .B... ",
    },
    legend = {
        T = "tent_ridge_s", s = "standard_karrak|standard_aelwyn", p = "border_post",
        f = "fire_tripod", a = "spear_stack", B = "toll_bar_raised_s",
    },
}

dress.scene {
    key = "broken_axle", at = "roadside", weight = 9,
    plan = {
        "C. s ",
        ".. c ",
        " w  k",
    },
    legend = {
        C = "cart_broken_s", s = "sacks|barrel", c = "cargo_spilled", w = "spare_wheel",
        k = "camp_lantern|",
    },
}

dress.scene {
    key = "ambushed_wagon", at = "roadside", weight = 12, min_danger = 2,
    plan = {
        "W.. b ",
        "... c ",
        "  x  s",
        "o  h  ",
    },
    legend = {
        W = "wagon_overturned_s", b = "barrel", c = "cargo_spilled", x = "chest_forced_s",
        s = "loot_sack|", o = "bone_pile|", h = "horseshoe_cast",
    },
}

dress.scene {
    key = "wagoners_halt", at = "roadside", weight = 9, ground = "dirt",
    plan = {
        " W....b ",
        " ......c",
        "l..f... ",
        "....m.  ",
        " r..k   ",
    },
    legend = {
        W = "wagon_covered_s", b = "barrel", c = "crate", l = "log_seat_e",
        f = "fire_tripod|fire_skillet", m = "mess_bowls", r = "bedroll_s", k = "camp_kettle",
    },
}

dress.scene {
    key = "pedlar", at = "roadside", weight = 7, max_danger = 3,
    plan = {
        "l.p.n",
        ".s.  ",
        " .c  ",
    },
    legend = {
        l = "lantern_crook", p = "pedlars_pack", n = "panniers", s = "camp_stool",
        c = "picnic_cloth",
    },
}

dress.scene {
    key = "travelling_players", at = "roadside", weight = 5, max_danger = 3, ground = "dirt",
    plan = {
        " V....g... ",
        " ..........",
        " .......T..",
        "l..f.....  ",
        ".....u..s  ",
        " .s...d.   ",
    },
    legend = {
        V = "wagon_painted_s", g = "fey_garland_s", T = "fortune_table", l = "log_seat_e",
        f = "campfire", u = "camp_lute", s = "camp_stool", d = "war_drum",
    },
}

dress.scene {
    key = "pilgrims_halt", at = "roadside", weight = 6,
    plan = {
        "F... ",
        " .a.p",
        "r.o. ",
        "..   ",
    },
    legend = {
        F = "prayer_flags_s", a = "ankh_stone", p = "pilgrim_staves", o = "offering_bowl",
        r = "bedroll_e",
    },
}

dress.scene {
    key = "robbers_roadblock", at = "roadside", weight = 12, min_danger = 3, ground = "dirt",
    plan = {
        "t..k.F ",
        "...... ",
        "B..d.. ",
        " ....C.",
    },
    legend = {
        t = "torch_stake", k = "powder_keg", F = "bandit_flag", B = "barricade_heap_s",
        d = "dice_barrel", C = "cheval_de_frise_s",
    },
}

dress.scene {
    key = "warning_beacon", at = "roadside", weight = 4, max_danger = 3,
    plan = {
        "b.w.",
        "... ",
        ".f  ",
    },
    legend = { b = "beacon_basket", w = "woodpile_s", f = "firewood_bundle" },
}

dress.scene {
    key = "warded_road", at = "roadside", weight = 3, min_danger = 2,
    plan = {
        "wg  w",
        "  g  ",
    },
    legend = { w = "ward_stone", g = "grass_tall" },
}
