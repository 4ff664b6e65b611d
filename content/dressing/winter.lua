-- The tundra and the snowfields, where few other scenes belong.

local dress = require("atlas.dress")

dress.scatter { habitats = "snowfield snow_wood taiga", props = "hare_tracks 70", drift = 5 }
dress.scatter {
    habitats = "snowfield",
    props = "icicle_ledge 7, log_snowy 8, snag 5, serac 4, standing_stone_leaning 2, ice_arch 1",
}
dress.scatter {
    habitats = "tundra",
    props = [[tor 6, strata_tilted 8, boulder_split 6, snag 6, larch 8, standing_stone 3,
        rocking_stone 1, antler_shed 0.4]],
}

dress.scene {
    key = "ice_fishers", at = "open", lands = "snowfield", weight = 25, ground = "snow",
    plan = {
        "I.. R. ",
        "....   ",
        "...s  h",
        " f..   ",
        "   b h ",
    },
    legend = {
        I = "igloo", R = "pelt_rail", s = "skis_planted", h = "ice_hole", f = "fire_tripod",
        b = "fish_basket",
    },
}

dress.scene {
    key = "snow_sentry", at = "roadside", lands = "snowfield tundra", weight = 20, ground = "snow",
    plan = { "p.. ", ".m.s", " .t " },
    legend = { p = "wind_pine", m = "snowman", s = "skis_planted|", t = "hare_tracks" },
}

dress.scene {
    key = "lost_sledge", at = "open", lands = "snowfield tundra", weight = 20, ground = "snow",
    plan = {
        "p .k  ",
        " S..d ",
        " ..b. ",
        "d .t  ",
    },
    legend = {
        p = "wind_pine", k = "skis_planted", S = "town_sledge_s", d = "snowdrift",
        b = "knapsack|fire_cold", t = "tracks_clawed",
    },
}

dress.scene {
    key = "tundra_camp", at = "open", lands = "tundra", weight = 25,
    plan = {
        "T   a r",
        "       ",
        "   f   ",
        "h    S ",
        "  w    ",
    },
    legend = {
        T = "tent_hide", a = "antler_post", r = "jerky_rack", f = "fire_tripod", h = "hide_frame",
        S = "town_sledge_s", w = "firewood_bundle",
    },
}

dress.scene {
    key = "wind_copse", at = "open", lands = "tundra snowfield", weight = 30,
    plan = {
        "  p   p",
        "p   c  ",
        "  b   p",
        " w  b  ",
    },
    legend = {
        p = "wind_pine|wind_pine|spruce_snow", c = "crag_snowy|boulder_snowy",
        b = "bush_snowy|fir_tip_buried", w = "winterberry",
    },
}
