-- Wild ruins of walls and houses.

local dress = require("atlas.dress")

dress.scatter {
    habitats = "meadow heath forest_edge oak_wood pine_wood wood_meadow beech_wood moor rainforest",
    props = "masonry_fallen 0.25, potsherds 0.08, fluted_column_snapped 0.3, column_drums 0.2",
}

dress.scatter {
    habitats = "meadow heath forest_edge wood_meadow moor", lands = "march", drift = 8,
    props = "masonry_fallen 14, old_paving 60, masonry_heap 8, fallen_capital 4, "
        .. "bust_fallen 1",
}

dress.scatter {
    habitats = "verge",
    props = "wheel_shattered 0.6, old_paving 1.5",
}

dress.scene {
    key = "lost_croft", at = "open",
    plan = {
        "CXH> ",
        "Y,p y",
        "v ' |",
        "|  ,y",
        "x-Dx ",
        " '_  ",
        " _ w ",
    },
    legend = {
        C = "old_wall_high_x+old_wall_high_y", X = "old_wall_window_x", H = "old_wall_hearth_x",
        [">"] = "old_wall_toothed_x", Y = "old_wall_ivied_y", v = "old_wall_toothed_y",
        y = "old_wall_low_y", x = "old_wall_low_x", ["-"] = "old_footings_s",
        ["|"] = "old_footings_e", D = "old_doorway_s", [","] = "masonry_fallen",
        ["'"] = "grass_tall", ["_"] = "old_paving", p = "pot_rusted", w = "well_caved",
    },
}

dress.scene {
    key = "wall_corner", at = "open", weight = 14,
    plan = {
        "CX>,",
        "Y'  ",
        "v , ",
        "y   ",
    },
    legend = {
        C = "old_wall_high_x+old_wall_ivied_y", X = "old_wall_slit_x|old_wall_window_x",
        [">"] = "old_wall_toothed_x", Y = "old_wall_buttress_y|old_wall_high_y",
        v = "old_wall_toothed_y", y = "old_wall_low_y", [","] = "masonry_fallen",
        ["'"] = "fern|flowers_violet",
    },
}

dress.scene {
    key = "forest_doorway", at = "forest", weight = 14,
    plan = {
        "x<DIx-",
        " f_ f ",
        "  _,  ",
        " _f   ",
    },
    legend = {
        x = "old_wall_low_x", ["<"] = "old_wall_rising_x", D = "old_doorway_s",
        I = "old_wall_ivied_x", ["-"] = "old_footings_s", f = "fern", ["_"] = "old_paving",
        [","] = "masonry_fallen",
    },
}

dress.scene {
    key = "roofless_cottage", at = "edge",
    plan = {
        "c    b",
        "      ",
        "     t",
        " g_ g ",
        "  _ d ",
    },
    legend = {
        c = "cottage_roofless_s", b = "bush_berry", t = "barrel_stove_in", g = "grass_tall",
        ["_"] = "old_paving", d = "door_fallen_s",
    },
}

dress.scene {
    key = "derelict_cottage", at = "forest",
    plan = {
        "c   f",
        "    o",
        "f    ",
        " _d f",
        "f _  ",
    },
    legend = {
        c = "cottage_sagging_s", f = "fern", o = "oven_cracked", ["_"] = "old_paving",
        d = "doll_lost|pot_rusted",
    },
}

dress.scene {
    key = "burnt_homestead", at = "open", min_danger = 2, ground = "dirt",
    plan = {
        ".c.... ",
        ".....a.",
        "...... ",
        "a..d..w",
        " .B..a ",
        "  ...  ",
    },
    legend = {
        c = "cottage_burnt_s", a = "ash_heap", d = "doll_lost", w = "well_caved",
        B = "beams_charred_s",
    },
}

dress.scene {
    key = "burnt_inn", at = "roadside", min_danger = 2, ground = "dirt",
    plan = {
        "CWcWs ",
        "Vb..ay",
        "V.at.y",
        "ya... ",
        "sWDs. ",
        " .n.a ",
    },
    legend = {
        C = "burnt_wall_x+burnt_wall_y", W = "burnt_wall_x", V = "burnt_wall_y",
        c = "chimney_lone_s", s = "burnt_studs_x", y = "burnt_studs_y", D = "burnt_doorframe_s",
        b = "bed_burnt_s", a = "ash_heap", t = "table_collapsed_s", n = "sign_fallen",
    },
}

dress.scene {
    key = "last_chimney", at = "open",
    plan = {
        "-c-- ",
        "|a  |",
        "|  g|",
        "-- - ",
    },
    legend = {
        ["-"] = "old_footings_s", ["|"] = "old_footings_e", c = "chimney_lone_s",
        a = "roof_tiles_slipped", g = "flowers_violet",
    },
}

dress.scene {
    key = "fallen_barn", at = "open", lands = "farmland meadow heath",
    plan = {
        "Cww  ",
        "yr  t",
        "y    ",
        " t b ",
    },
    legend = {
        C = "wattle_wall_bare_x+wattle_wall_bare_y", w = "wattle_wall_bare_x",
        y = "wattle_wall_bare_y", r = "roof_fallen_s", t = "roof_tiles_slipped",
        b = "barrel_stove_in",
    },
}

dress.scene {
    key = "dead_windmill", at = "open", weight = 5, lands = "farmland meadow heath highland",
    plan = {
        "m   g",
        "    ,",
        "     ",
        " _ b ",
        "g_,  ",
    },
    legend = {
        m = "mill_stump", g = "grass_tall", [","] = "bricks_scattered", b = "barrel_stove_in",
        ["_"] = "old_paving",
    },
}

dress.scene {
    key = "dead_watermill", at = "bank",
    plan = {
        "CBb w",
        "Yk   ",
        "y , k",
        "-- g ",
    },
    legend = {
        C = "old_brick_wall_x+old_brick_wall_y", B = "old_brick_wall_x", b = "old_wall_low_x",
        Y = "old_brick_wall_y", y = "old_wall_low_y", w = "mill_wheel_rotten_s",
        k = "bricks_scattered", [","] = "masonry_heap", ["-"] = "old_footings_s", g = "reeds",
    },
}

dress.scene {
    key = "broken_bridge", at = "bank", weight = 6,
    plan = {
        "_b   ,",
        "_     ",
        " , c  ",
    },
    legend = {
        ["_"] = "old_paving", b = "bridge_stump_s", [","] = "masonry_fallen", c = "old_culvert_s",
    },
}

dress.scene {
    key = "wayside_chapel", at = "edge", weight = 6,
    plan = {
        "Cg  > ",
        "L___ y",
        "N_ _ |",
        "v ,B  ",
        "y  _ y",
        "x- _- ",
    },
    legend = {
        C = "old_wall_high_y", g = "chapel_gable_s", [">"] = "old_wall_toothed_x",
        L = "old_wall_lancet_y", N = "old_wall_niche_y", v = "old_wall_toothed_y",
        y = "old_wall_low_y", x = "old_wall_low_x", ["-"] = "old_footings_s",
        ["|"] = "old_footings_e", ["_"] = "old_paving", [","] = "masonry_fallen", B = "bell_fallen",
    },
}

dress.scene {
    key = "beacon_stump", at = "cliff",
    plan = {
        "t   ,",
        "     ",
        "    h",
        " , g ",
    },
    legend = {
        t = "tower_stump", [","] = "masonry_fallen", h = "masonry_heap", g = "gargoyle_fallen_s",
    },
}

dress.scene {
    key = "flooded_cellar", at = "forest",
    plan = {
        "-c-x ",
        "|  ,y",
        "|f a ",
        "- -  ",
    },
    legend = {
        ["-"] = "old_footings_s", ["|"] = "old_footings_e", x = "old_wall_low_x",
        y = "old_wall_low_y", c = "cellar_steps_s", [","] = "potsherds", f = "fern",
        a = "amphorae_broken",
    },
}

dress.scene {
    key = "lonely_stair", at = "open", weight = 5,
    plan = {
        "s  ,",
        "   -",
        ",g  ",
    },
    legend = {
        s = "spiral_stair_ruin", [","] = "masonry_fallen", ["-"] = "old_footings_s",
        g = "grass_tall",
    },
}
