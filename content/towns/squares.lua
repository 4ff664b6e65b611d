-- The middle of a square, what stands round its sides, and a capital's court.

local scene = require("towns.scene")

scene {
    key = "karrish_column", at = "centre", only = "karrish capital city", weight = 100,
    plan = {
        "l.....l",
        ".......",
        "..m....",
        "b......",
        ".......",
        ".......",
        "l..s..l",
    },
    legend = { l = "lamp_beacon", m = "monument", b = "bench_e", s = "town_law_stone" },
}

scene {
    key = "karrish_cross", at = "centre", only = "karrish capital city town", weight = 1,
    plan = {
        "m..",
        "...",
        "...",
    },
    legend = { m = "monument" },
}

scene {
    key = "moonwell_garden", at = "centre", only = "aelwyn capital city", ground = "grass",
    weight = 100,
    plan = {
        "uf...fu",
        "f.....f",
        "..m....",
        ".......",
        ".......",
        "f.....f",
        "lf...fl",
    },
    legend = {
        u = "garden_urn", l = "lamp_moonstone", m = "town_moonwell",
        f = "flowers_violet|flowers_white",
    },
}

scene {
    key = "moonwell", at = "centre", only = "aelwyn capital city town", weight = 1,
    plan = { "m" },
    legend = { m = "town_moonwell" },
}

scene {
    key = "emperor", at = "centre", only = "imperial capital city", weight = 100,
    plan = {
        "c.....c",
        ".......",
        "..m....",
        ".......",
        ".......",
        ".......",
        "l.....l",
    },
    legend = { c = "garden_cypress", m = "statue_rider", l = "statue_lion" },
}

scene {
    key = "fountain", at = "centre", only = "imperial capital city town", weight = 1,
    plan = { "m" },
    legend = { m = "fountain" },
}

scene {
    key = "war_pole", at = "centre", only = "orcish capital city town",
    plan = { "m" },
    legend = { m = "war_pole" },
}

scene {
    key = "feast_pit", at = "centre", only = "orcish village fort",
    plan = { "m" },
    legend = { m = "town_fire_pit" },
}

scene {
    key = "maypole", at = "centre", only = "aelwyn village", weight = 20,
    plan = { "m" },
    legend = { m = "town_maypole" },
}

scene {
    key = "market_cross", at = "centre", only = "karrish imperial village", weight = 20,
    plan = { "m" },
    legend = { m = "town_market_cross" },
}

scene {
    key = "village_well", at = "centre", only = "karrish aelwyn imperial village fort",
    plan = { "w", "b" },
    legend = { w = "well", b = "washtub" },
}

scene {
    key = "notices", at = "square", most = 1, weight = 100,
    plan = { "n.b" },
    legend = { n = "notice_board", b = "litter_handbill" },
}

scene {
    key = "punishment", at = "square", only = "karrish imperial capital city town", most = 1,
    weight = 30,
    plan = { "s..p", ".l.." },
    legend = { s = "stocks", p = "pillory", l = "litter_scraps" },
}

scene {
    key = "village_stocks", at = "square", only = "karrish imperial village fort", most = 1,
    plan = { "s" },
    legend = { s = "stocks" },
}

scene {
    key = "gallows", at = "square", only = "karrish orcish capital city town", most = 1,
    plan = { "g.c", "..l" },
    legend = { g = "town_gallows", c = "town_skull_rack", l = "litter_straw" },
}

scene {
    key = "bell", at = "square", only = "karrish aelwyn", most = 1, weight = 20,
    plan = { "b" },
    legend = { b = "town_bell_frame" },
}

scene {
    key = "clock", at = "square", only = "imperial karrish capital city", most = 1, weight = 60,
    plan = { "c" },
    legend = { c = "town_clock" },
}

scene {
    key = "domed_well", at = "square", only = "imperial aelwyn capital city town", most = 1,
    weight = 20,
    plan = { "w.a" },
    legend = { w = "town_well_domed", a = "market_amphorae" },
}

scene {
    key = "wall_fountain", at = "square", only = "imperial", most = 1, weight = 20,
    plan = { "tf.t" },
    legend = { t = "garden_lemon_tree", f = "town_lion_fountain" },
}

scene {
    key = "well_sweep", at = "square", only = "karrish orcish town village fort", most = 1,
    plan = { "w.t" },
    legend = { w = "town_well_sweep", t = "washtub" },
}

scene {
    key = "pump", at = "square", only = "karrish capital city town", most = 1,
    plan = { "pt.", "l.." },
    legend = { p = "town_pump", t = "trough", l = "litter_puddle" },
}

scene {
    key = "karrish_hero", at = "square", only = "karrish capital city town fort", most = 2,
    weight = 30,
    plan = { "bsb" },
    legend = { b = "colours_karrish", s = "statue_king|statue_bear" },
}

scene {
    key = "aelwyn_hero", at = "square", only = "aelwyn capital city town fort", ground = "grass",
    most = 2, weight = 30,
    plan = { "bsb", "fff" },
    legend = { b = "colours_aelwyn", s = "statue_archer|statue_stag", f = "flowers_white" },
}

scene {
    key = "imperial_hero", at = "square", only = "imperial capital city town fort", most = 2,
    weight = 30,
    plan = { "bsb" },
    legend = { b = "colours_imperial", s = "statue_orator|town_obelisk" },
}

scene {
    key = "orcish_hero", at = "square", only = "orcish", most = 2, weight = 30,
    plan = { "bsb", "d.g" },
    legend = {
        b = "colours_orcish", s = "statue_warlord", d = "town_war_horn", g = "litter_gnawed",
    },
}

scene {
    key = "roast", at = "square", only = "orcish capital city town", most = 1,
    plan = { "p..c" },
    legend = { p = "town_fire_pit", c = "market_cask_rack_e" },
}

scene {
    key = "mosaic", at = "square", only = "imperial capital city", most = 1,
    plan = { "m" },
    legend = { m = "town_mosaic" },
}

scene {
    key = "players", at = "square", only = "karrish aelwyn imperial capital city", most = 1,
    weight = 20,
    plan = {
        "s..b",
        "....",
        "...p",
    },
    legend = { s = "market_stage", b = "barrel", p = "market_puppet_booth" },
}

scene {
    key = "rest", at = "square", only = "karrish aelwyn imperial", most = 3,
    plan = { "ub.u" },
    legend = { u = "garden_urn|garden_topiary_cone", b = "bench" },
}

scene {
    key = "beds", at = "square", only = "karrish aelwyn imperial capital city town", most = 2,
    plan = { "f.b" },
    legend = { f = "garden_flower_bed", b = "bench_e" },
}

scene {
    key = "alfresco", at = "square", only = "karrish aelwyn imperial capital city town", most = 1,
    plan = {
        "p.t.",
        "....",
        "t.c.",
    },
    legend = { p = "market_parasol", t = "market_ale_table", c = "market_cask_rack" },
}

scene {
    key = "artillery", at = "square", only = "fort", most = 1, weight = 30,
    plan = { "b.c", "..r" },
    legend = { b = "town_bombard", c = "crate", r = "barrel" },
}

scene {
    key = "tiltyard", at = "court", only = "karrish imperial", ground = "dirt", most = 1,
    plan = {
        "a.a.r",
        ".....",
        "d.d.h",
    },
    legend = { a = "yard_archery_butt", r = "weapon_rack", d = "training_dummy", h = "hay_bale" },
}

scene {
    key = "privy_garden", at = "court", only = "karrish aelwyn imperial", ground = "grass",
    most = 2,
    plan = {
        "tbtbt",
        "fp..f",
        "u...u",
    },
    legend = {
        t = "garden_topiary_cone", b = "garden_topiary_bird", p = "garden_pool", f = "flowers_red",
        u = "garden_urn",
    },
}

scene {
    key = "royal_coach", at = "court", only = "karrish imperial", most = 1,
    plan = { "c..m" },
    legend = { c = "town_coach", m = "mounting_steps" },
}

scene {
    key = "engines", at = "court", only = "karrish imperial", most = 2,
    plan = { "b.c" },
    legend = { b = "town_bombard", c = "crate_stack" },
}

scene {
    key = "court_well", at = "court", only = "karrish aelwyn imperial", most = 1,
    plan = { "w" },
    legend = { w = "town_well_domed" },
}

scene {
    key = "grove_gazebo", at = "court", only = "aelwyn", most = 1, weight = 30,
    plan = {
        "g..l",
        "....",
        "l...",
    },
    legend = { g = "garden_gazebo", l = "lamp_moonstone" },
}

scene {
    key = "grove_statue", at = "court", only = "aelwyn", most = 3,
    plan = { "lsl" },
    legend = { s = "statue_archer|statue_stag", l = "lamp_moonstone" },
}
