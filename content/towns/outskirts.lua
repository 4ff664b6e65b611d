-- What stands by a town's gates, on its quays and on its waste ground.

local scene = require("towns.scene")

scene {
    key = "karrish_guard", at = "gate", only = "karrish capital city fort", weight = 60,
    plan = { "sbf", "t.l" },
    legend = {
        s = "town_sentry_box", b = "colours_karrish", f = "lamp_beacon", t = "town_toll_table",
        l = "barrel",
    },
}

scene {
    key = "imperial_guard", at = "gate", only = "imperial capital city fort", weight = 60,
    plan = { "sbl", "t.f" },
    legend = {
        s = "town_sentry_box", b = "colours_imperial", l = "statue_lion", t = "town_toll_table",
        f = "lamp_imperial",
    },
}

scene {
    key = "aelwyn_gate", at = "gate", only = "aelwyn", weight = 40,
    plan = { "bsl", "fff" },
    legend = {
        b = "colours_aelwyn", s = "statue_stag|statue_archer", l = "lamp_aelwyn",
        f = "flowers_white|flowers_violet",
    },
}

scene {
    key = "orcish_gate", at = "gate", only = "orcish", weight = 60,
    plan = { "blc", "s.g" },
    legend = {
        b = "colours_orcish", l = "lamp_orcish", c = "town_skull_rack", s = "cheval_de_frise",
        g = "litter_gnawed",
    },
}

-- Weighty, so that nearly every settlement has iron at one of its gates.
scene {
    key = "gate_diggings", at = "gate", ground = "dirt", most = 1, weight = 1000,
    plan = { "v.v", "...", "p.v" },
    legend = { v = "vein_iron", p = "pick_in_rock" },
}

scene {
    key = "waiting_wagon", at = "gate", only = "karrish imperial capital city town",
    ground = "dirt",
    plan = { "w..c", ".l.s" },
    legend = { w = "town_dray|town_stone_wagon", c = "crate", l = "litter_dung", s = "sacks" },
}

scene {
    key = "horse_lines", at = "gate", ground = "dirt",
    plan = { "r.h", "t.s" },
    legend = { r = "town_hitching_rail", h = "hay_bale", t = "trough", s = "litter_straw" },
}

scene {
    key = "gate_shrine", at = "gate", only = "karrish imperial",
    plan = { "nb.", "f.." },
    legend = { n = "wayside_niche", b = "bench", f = "flowers_red" },
}

scene {
    key = "barricade", at = "gate", only = "fort", ground = "dirt", weight = 30,
    plan = { "s.s.", ".b.." },
    legend = { s = "cheval_de_frise", b = "ballista" },
}

scene {
    key = "crane", at = "quay", most = 1, weight = 60,
    plan = { "c.b", "..n" },
    legend = { c = "dock_crane", b = "quay_bales", n = "cargo_net" },
}

scene {
    key = "harbour_light", at = "quay", only = "karrish aelwyn imperial", most = 1, weight = 60,
    plan = { "l.b" },
    legend = { l = "quay_fire_tower", b = "quay_bell" },
}

scene {
    key = "fish_landing", at = "quay", weight = 20,
    plan = { "t.b", "fbf" },
    legend = { t = "quay_crab_trough|gutting_table", b = "barrel", f = "market_fish_basket" },
}

scene {
    key = "shipwright", at = "quay", most = 1, weight = 20,
    plan = { "h...t", ".....", "p.s.." },
    legend = { h = "boat_on_stocks", t = "tar_kettle", p = "plank_stack_e", s = "litter_shavings" },
}

scene {
    key = "warping", at = "quay", weight = 20,
    plan = { "a.c", "p.h" },
    legend = {
        a = "quay_signal_mast", c = "quay_sea_chest|anchor_rusted", p = "quay_parrot|quay_cat",
        h = "hawser_coil",
    },
}

scene {
    key = "cargo", at = "quay",
    plan = { "kbc", "c.n" },
    legend = {
        k = "crate_stack", b = "quay_bales", c = "barrel|crate|sacks",
        n = "cargo_net|market_amphorae",
    },
}

scene {
    key = "fish_stall", at = "quay", most = 1,
    plan = { "s.f" },
    legend = { s = "stall_fish", f = "market_fish_basket" },
}

scene {
    key = "park", at = "green", only = "aelwyn imperial capital city town", most = 2, weight = 20,
    plan = {
        "c.g..c",
        "......",
        "f....f",
        "b..r.u",
    },
    legend = {
        c = "garden_cypress|bush_flower", g = "garden_gazebo", f = "flowers_red", b = "bench",
        r = "garden_rose_arch", u = "garden_urn",
    },
}

scene {
    key = "bleaching_green", at = "green", only = "karrish aelwyn imperial", most = 3,
    plan = {
        "l..t",
        "....",
        "l..b",
    },
    legend = { l = "washing_line", t = "washtub", b = "baskets" },
}

scene {
    key = "butts", at = "green", only = "karrish aelwyn imperial", most = 1,
    plan = {
        "a.a.a",
        ".....",
        "h...r",
    },
    legend = { a = "yard_archery_butt", h = "hay_bale", r = "weapon_rack" },
}

scene {
    key = "allotment", at = "green", ground = "furrows",
    plan = {
        "ccccs",
        "ppppp",
        "hhh.b",
    },
    legend = {
        c = "cabbages", p = "pumpkin|cabbages", s = "scarecrow", h = "garden_herb_bed",
        b = "yard_rain_butt",
    },
}

scene {
    key = "timber_stack", at = "green", ground = "dirt",
    plan = { "l.p.", "s.c." },
    legend = { l = "yard_lean_to", p = "plank_stack_e", s = "sawbuck_e", c = "chopping_block" },
}

scene {
    key = "apiary", at = "green", only = "karrish aelwyn imperial", most = 3,
    plan = { "bfb", "fbf" },
    legend = { b = "beehive", f = "flowers_yellow|flowers_violet|sunflowers" },
}

scene {
    key = "common_oven", at = "green", only = "karrish aelwyn imperial", ground = "dirt", most = 1,
    plan = { "o.w.", "..s." },
    legend = { o = "yard_bread_oven", w = "woodpile", s = "sacks" },
}

scene {
    key = "common_well", at = "green", ground = "dirt", most = 2,
    plan = { "w.t", "l.." },
    legend = { w = "town_well_sweep", t = "washtub", l = "litter_puddle" },
}

scene {
    key = "quiet_seat", at = "green", only = "karrish aelwyn imperial",
    plan = { "ub.", "fff" },
    legend = { u = "garden_birdbath|sundial", b = "bench", f = "flowers_white|flowers_red|" },
}

scene {
    key = "laid_up_cart", at = "green",
    plan = { "c.w", "h.b" },
    legend = { c = "cart|water_cart", w = "yard_wheels", h = "hay_bale", b = "barrel|crate" },
}

scene {
    key = "hide_racks", at = "green", only = "orcish", ground = "dirt", weight = 30,
    plan = {
        "h.h",
        ".c.",
        "g.b",
    },
    legend = { h = "hide_frame", c = "campfire", g = "litter_gnawed", b = "bone_pile" },
}

scene {
    key = "fighting_ring", at = "green", only = "orcish", ground = "sand", most = 1, weight = 40,
    plan = {
        "t.d.t",
        ".....",
        "r.g..",
        "t...t",
    },
    legend = { t = "lamp_orcish", d = "orc_drum", r = "weapon_rack", g = "litter_gnawed" },
}

scene {
    key = "muster", at = "green", only = "fort", ground = "dirt", weight = 60,
    plan = { "r.a", "d.d" },
    legend = { r = "weapon_rack", a = "armour_stand", d = "training_dummy" },
}

scene {
    key = "magazine", at = "green", only = "fort", ground = "dirt", weight = 60,
    plan = { "b.c", "..k" },
    legend = { b = "town_bombard", c = "crate_stack", k = "barrel|tar_kettle" },
}
