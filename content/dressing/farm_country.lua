-- Small signs of husbandry in the open country and by its roads.

local dress = require("atlas.dress")

dress.scene {
    key = "shepherds_halt", at = "open", lands = "meadow heath highland farmland",
    plan = {
        "S    h ",
        "     h ",
        "   c  w",
        " f     ",
    },
    legend = {
        S = "shepherds_wagon_s", h = "hurdle_y", c = "crook_and_bell", w = "woolsack_e",
        f = "campfire",
    },
}

dress.scene {
    key = "lambing_pen", at = "open", lands = "meadow heath highland farmland",
    plan = {
        "L---I ",
        "Im  I ",
        "I , I ",
        "I  ,I ",
        "--b- c",
    },
    legend = {
        L = "hurdle_x+hurdle_y", ["-"] = "hurdle_x", I = "hurdle_y", b = "hurdle_broken_x",
        m = "hay_manger_s", [","] = "straw_litter", c = "crook_and_bell",
    },
}

dress.scene {
    key = "shearing", at = "open", weight = 6, lands = "meadow heath highland",
    plan = {
        "f  f ",
        "    w",
        " s  w",
    },
    legend = { f = "fleece_rail_s", w = "woolsack_s", s = "stool" },
}

dress.scene {
    key = "milking_place", at = "open", lands = "meadow farmland",
    plan = {
        "--- ",
        " s c",
        "y   ",
        "  t ",
    },
    legend = {
        ["-"] = "split_rails_x", s = "milking_stool", c = "milk_churns", y = "yoke_and_pails_s",
        t = "trough_s",
    },
}

dress.scene {
    key = "winter_feed", at = "open", lands = "meadow farmland highland heath",
    plan = {
        "R   , ",
        "      ",
        ", m   ",
        "   , s",
    },
    legend = { R = "rick_cut_s", [","] = "straw_litter", m = "hay_manger_s", s = "feed_pail" },
}

dress.scene {
    key = "mowers_rest", at = "open", lands = "meadow farmland",
    plan = {
        "gggg c ",
        "gg s   ",
        "g wwww ",
        "      c",
        " wwww r",
    },
    legend = { g = "grass_tall", c = "haycock", s = "scythe", w = "windrow_s", r = "hay_rake_e" },
}

dress.scene {
    key = "lone_windmill", at = "open", weight = 3, lands = "meadow farmland heath",
    plan = {
        "M     ",
        "      ",
        "    m ",
        "     f",
        " s    ",
        "f  c  ",
    },
    legend = { M = "windmill_s", m = "millstone_e", f = "flowers_red", s = "sacks", c = "cart_s" },
}

dress.scene {
    key = "field_barn", at = "open", weight = 5, lands = "meadow highland farmland",
    plan = {
        "B    ---",
        "     M  ",
        "        ",
        ", ,     ",
        "  t   p ",
    },
    legend = {
        B = "byre_s", ["-"] = "field_wall_x", M = "muck_heap", [","] = "straw_litter",
        t = "trough_s", p = "pitchfork",
    },
}

dress.scene {
    key = "forgotten_plough", at = "open", weight = 6, lands = "meadow heath farmland",
    plan = {
        "g  g ",
        " p  f",
        "g fg ",
    },
    legend = { g = "grass_tall", p = "plough_s", f = "flowers_red" },
}

dress.scene {
    key = "old_boundary", at = "open", lands = "meadow heath highland",
    plan = {
        "b         ",
        "---- -s---",
        "f   r   f ",
    },
    legend = {
        b = "bush_flower", ["-"] = "field_wall_x", s = "squeeze_stile_x", f = "flowers_violet",
        r = "rock",
    },
}

dress.scene {
    key = "blighted_plot", at = "open", weight = 6, min_danger = 3, ground = "furrows",
    lands = "meadow heath farmland",
    plan = {
        "-b-.-.",
        ",.,,.,",
        ".,.S.,",
        ",,..p.",
        ".o.,,,",
    },
    legend = {
        ["-"] = "hurdle_x", b = "hurdle_broken_x", [","] = "stubble", S = "scarecrow_pumpkin",
        p = "pumpkin_ripe", o = "bone_pile",
    },
}

dress.scene {
    key = "swineherds_sty", at = "edge", lands = "meadow broadleaf farmland",
    plan = {
        "P    ",
        "    t",
        "  ,  ",
        " w   ",
    },
    legend = { P = "pigsty_s", t = "swill_trough_e", [","] = "straw_litter", w = "wheelbarrow_s" },
}

dress.scene {
    key = "woodside_bees", at = "edge", lands = "meadow broadleaf farmland heath",
    plan = {
        "B  h",
        "f f ",
        " f f",
    },
    legend = {
        B = "bee_shelter_s", h = "beehive", f = "flowers_violet|flowers_white|lavender_flowering",
    },
}

dress.scene {
    key = "wild_apples", at = "edge", weight = 6, lands = "meadow broadleaf farmland",
    plan = {
        " a w",
        "w l ",
        " w b",
    },
    legend = { a = "apple_tree", w = "windfalls", l = "orchard_ladder_e", b = "apple_basket" },
}

dress.scene {
    key = "churn_stand", at = "roadside", lands = "farmland meadow",
    plan = {
        "-g-",
        "c c",
    },
    legend = { ["-"] = "hedgerow_x", g = "field_gate_x", c = "milk_churns" },
}

dress.scene {
    key = "honesty_stall", at = "roadside", lands = "farmland meadow",
    plan = {
        "c  o ",
        "e a p",
    },
    legend = {
        c = "cheese_rack_s", o = "onion_rack_s", e = "egg_basket", a = "apple_basket",
        p = "pumpkin_heap",
    },
}

dress.scene {
    key = "shed_load", at = "roadside", weight = 6, lands = "farmland meadow heath",
    plan = {
        "W   s",
        "    ,",
        ", h k",
    },
    legend = {
        W = "wain_broken_s", s = "spare_wheel_e", [","] = "straw_litter", h = "sheaf_s",
        k = "sacks",
    },
}

dress.scene {
    key = "carters_halt", at = "roadside", weight = 6, lands = "farmland meadow",
    plan = {
        "W   y",
        "     ",
        ", t  ",
    },
    legend = { W = "hay_wain_s", y = "ox_yoke_s", [","] = "straw_litter", t = "trough_s" },
}
