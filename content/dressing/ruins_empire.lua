-- What the old empire left in the wild.

local dress = require("atlas.dress")

dress.scene {
    key = "old_road", at = "open", weight = 14,
    plan = {
        "     c      ",
        "__ _,___ __ ",
        " ____ ____,_",
        "  s     e   ",
    },
    legend = {
        ["_"] = "old_paving|old_paving|old_paving|old_paving_heaved", [","] = "grass_tall",
        c = "fluted_column_snapped", s = "plinth_empty", e = "eagle_pillar_s",
    },
}

dress.scene {
    key = "old_road_in_wood", at = "forest", weight = 12,
    plan = {
        "f_  c",
        " __f ",
        "f _  ",
        "  __ ",
        "i _ f",
        "  __ ",
    },
    legend = {
        ["_"] = "old_paving|old_paving_heaved", f = "fern", c = "fluted_column_ivied",
        i = "fluted_column_snapped",
    },
}

dress.scene {
    key = "fallen_king", at = "open", weight = 4,
    plan = {
        "l     s   ",
        "          ",
        "    ,     ",
        " ,   h    ",
        "  f       ",
        "      ,  k",
    },
    legend = {
        l = "colossus_legs", s = "colossus_sword_s", h = "colossus_head", [","] = "masonry_fallen",
        f = "fallen_capital", k = "grass_tall",
    },
}

dress.scene {
    key = "staring_head", at = "forest", weight = 5,
    plan = {
        "h  f",
        "    ",
        "f ,f",
    },
    legend = { h = "colossus_head", f = "fern", [","] = "masonry_fallen" },
}

dress.scene {
    key = "buried_hand", at = "open", weight = 4,
    plan = {
        "h  , ",
        "    f",
        ", g  ",
    },
    legend = {
        h = "colossus_hand", [","] = "masonry_fallen", f = "colossus_foot_s", g = "grass_tall",
    },
}

dress.scene {
    key = "strand_colossus", at = "beach", weight = 3,
    plan = {
        "h   c",
        "     ",
        " d  a",
    },
    legend = {
        h = "colossus_hand|colossus_head", c = "fluted_column_leaning_s", d = "column_drums",
        a = "amphorae_broken",
    },
}

dress.scene {
    key = "old_colonnade", at = "open",
    plan = {
        "c   s",
        "_____",
        "_ f  ",
        "d   k",
    },
    legend = {
        c = "colonnade_s", s = "fluted_column_snapped", ["_"] = "old_paving",
        f = "fluted_column_fallen_s", d = "column_drums", k = "fallen_capital",
    },
}

dress.scene {
    key = "old_temple", at = "edge", weight = 6,
    plan = {
        "t    c",
        "      ",
        "     s",
        " __ , ",
        "l _ p ",
    },
    legend = {
        t = "temple_corner", c = "fluted_column", s = "fluted_column_snapped", ["_"] = "old_paving",
        [","] = "masonry_fallen", l = "frieze_block_s", p = "pediment_fallen_s",
    },
}

dress.scene {
    key = "old_rotunda", at = "forest", weight = 5,
    plan = {
        "r    q",
        "      ",
        "   f  ",
        "f__ s ",
        " _ b  ",
    },
    legend = {
        r = "rotunda_fallen", q = "effigy_overgrown_s", f = "fern", ["_"] = "old_paving",
        s = "sundial_cracked", b = "bust_fallen",
    },
}

dress.scene {
    key = "old_aqueduct", at = "open", weight = 5,
    plan = {
        "a  a  e   ,h",
        " g  ,    g  ",
    },
    legend = {
        a = "aqueduct_s", e = "aqueduct_end_s", [","] = "masonry_fallen", h = "masonry_heap",
        g = "grass_tall",
    },
}

dress.scene {
    key = "old_triumph", at = "open", weight = 5,
    plan = {
        "   _   ",
        "  A_P  ",
        "L  _ L ",
        "  __   ",
        "   _  e",
    },
    legend = {
        A = "arch_pier+arch_span_s", P = "arch_pier", ["_"] = "old_paving", L = "stone_lion_s",
        e = "effigy_headless_s",
    },
}

dress.scene {
    key = "old_villa", at = "open", weight = 6,
    plan = {
        "CFFB>   ",
        "Ym   , H",
        "Y       ",
        "        ",
        "k   ,   ",
        "u   a   ",
        "uu U p  ",
    },
    legend = {
        C = "old_brick_wall_x+old_brick_wall_y", F = "old_fresco_wall_x", B = "old_brick_wall_x",
        [">"] = "old_footings_s", Y = "old_fresco_wall_y", m = "mosaic_sun",
        [","] = "bricks_scattered", H = "mosaic_hound_s", k = "old_brick_wall_y",
        u = "old_balustrade_x", U = "old_balustrade_broken_x", a = "amphorae_broken",
        p = "potsherds",
    },
}

dress.scene {
    key = "old_baths", at = "bank", weight = 6,
    plan = {
        "c s  a ",
        " b     ",
        "      f",
        "i      ",
        " m  _  ",
        "    _  ",
    },
    legend = {
        c = "fluted_column_ivied", s = "effigy_headless_s", a = "arch_broken_s",
        b = "sunken_bath_s", f = "fallen_capital", i = "fluted_column_snapped", m = "mosaic_fish",
        ["_"] = "old_paving",
    },
}

dress.scene {
    key = "old_garden", at = "edge",
    plan = {
        "uuUu ",
        "_f  q",
        "_    ",
        "_ _ g",
        "s_g  ",
    },
    legend = {
        u = "old_balustrade_x", U = "old_balustrade_broken_x", f = "fountain_dry",
        q = "effigy_overgrown_s", ["_"] = "old_paving", g = "flowers_red|flowers_white",
        s = "sundial_cracked",
    },
}

dress.scene {
    key = "old_theatre", at = "open", weight = 3,
    plan = {
        "t     ",
        "     c",
        "      ",
        "      ",
        "    __",
        " c __b",
    },
    legend = {
        t = "theatre_seats", c = "fluted_column_snapped", ["_"] = "old_paving", b = "bust_fallen",
    },
}

dress.scene {
    key = "empty_throne", at = "forest", weight = 4,
    plan = {
        "c t c",
        " f_f ",
        "  _ s",
        "k _  ",
    },
    legend = {
        c = "fluted_column_ivied", t = "throne_mossy_s", f = "fern", ["_"] = "old_paving",
        s = "stair_to_nowhere_s", k = "fluted_column_snapped",
    },
}

dress.scene {
    key = "toppled_emperor", at = "roadside",
    plan = {
        "t    e",
        " g h  ",
    },
    legend = {
        t = "effigy_toppled_s", e = "effigy_legionary_s", g = "grass_tall",
        h = "bronze_horse_head_s",
    },
}

dress.scene {
    key = "desert_sphinx", at = "open", weight = 25, lands = "desert",
    plan = {
        "o s     o",
        "         ",
        "  _ _    ",
        " f    _ p",
    },
    legend = {
        o = "imperial_obelisk", s = "sphinx_worn_s", ["_"] = "old_paving",
        f = "imperial_obelisk_fallen_s", p = "potsherds",
    },
}

dress.scene {
    key = "lone_obelisk", at = "open", weight = 5,
    plan = {
        " _ c",
        "_o_ ",
        " _, ",
    },
    legend = {
        o = "imperial_obelisk|eagle_pillar_s", ["_"] = "old_paving", [","] = "masonry_fallen",
        c = "fluted_column_leaning_s",
    },
}

dress.scene {
    key = "abandoned_engine", at = "open", min_danger = 2, weight = 7,
    plan = {
        "c    s",
        "      ",
        " o  m ",
        "   w  ",
    },
    legend = {
        c = "catapult_wreck_s|ram_wreck_s|baggage_wain_burnt_s", s = "siege_shot_pile",
        o = "arrows_spent", m = "mantlet_riddled_s", w = "wheel_shattered",
    },
}
