-- The named shrines, hermitages and witches' huts.

local dress = require("atlas.dress")

local HOLY = {
    A = "ankh_shrine", a = "ankh_stone", H = "healer_statue", f = "healing_font", v = "votive_rack",
    e = "eternal_flame", k = "prayer_stool_s", i = "incense_burner", o = "offering_bowl",
    B = "temple_bell", F = "prayer_flags_s", G = "prayer_flags_e", p = "pilgrim_staves",
    R = "reliquary", S = "sun_stone", s = "altar_sun_s", M = "moon_stone", m = "altar_moon_s",
    P = "moon_pool", L = "pebble_labyrinth", C = "column", c = "column_broken", l = "road_lantern",
    b = "bush_flower", w = "flowers_white|flowers_violet", n = "bench_e", u = "fire_bowl",
    W = "lantern_flower", t = "menhir_runed",
}

dress.scene {
    key = "healers_shrine", at = "shrine", weight = 20, ground = "flagstone",
    plan = {
        " b  F..   F..  b",
        "    .........   ",
        " B. .H.A...R.   ",
        " .. .........   ",
        "    .v.....v.   ",
        " G  ...o.i...   ",
        " .  e.......e   ",
        " .   .k...k.    ",
        "  n  .......  f ",
        "  .    ...      ",
        "     l ... l    ",
        "  p    ...    b ",
        "       ...      ",
    },
    legend = HOLY,
}

dress.scene {
    key = "sun_shrine", at = "shrine", ground = "flagstone",
    plan = {
        "   C...S...C  ",
        "  ........... ",
        " C..u.s...u..C",
        " ......o......",
        " ..i.......v..",
        " c...L.......C",
        "  ........... ",
        "   .........  ",
        "   C.......c  ",
        "     l...l    ",
        "   p  ...     ",
    },
    legend = HOLY,
}

dress.scene {
    key = "moon_shrine", at = "shrine", lands = "elderwood aelwyn snowfield jungle",
    plan = {
        "   t  M  t   ",
        "  w w   w w  ",
        " t  e m. e  t",
        "  w       w  ",
        " W   P..   W ",
        "t w  ...  w t",
        "  w  ... w   ",
        " b w     w b ",
        "   t  o  t   ",
        "     w w     ",
    },
    legend = HOLY,
}

local HERMITS = {
    C = "hermit_cell", a = "ankh_stone", s = "wayside_spring", h = "beehive", v = "cabbages",
    f = "fire_tripod", l = "log_seat_s", k = "prayer_stool_s", t = "tome_pile", b = "alarm_bell",
    H = "herb_line_s", y = "firewood_bundle", B = "boulder", F = "prayer_flags_s",
    w = "flowers_white|flowers_violet", _ = "wall_fieldstone_low_x",
    ["|"] = "wall_fieldstone_low_y", ["+"] = "wall_fieldstone_low_x+wall_fieldstone_low_y",
    W = "wizard_tower", O = "orrery", T = "telescope", S = "star_chart", q = "scrying_orb",
    A = "alembic_bench", r = "scroll_basket", o = "book_hovering", c = "carpet_flying_s",
    g = "golem_dormant", R = "storm_rod", G = "great_hourglass", z = "wizard_staff",
    p = "potion_spilled", m = "mana_cluster", D = "turf_hut", M = "green_man", X = "root_throne",
    d = "druid_staff", E = "dream_hoop", u = "owl_totem", N = "living_arch_s", K = "golden_sickle",
    e = "heart_seed", i = "ribbon_tree", L = "altar_mossy_s",
}

dress.scene {
    key = "anchorites_cell", at = "hermitage", weight = 20,
    plan = {
        " B  B   F..  ",
        "  C..  b   a ",
        "B ...     w w",
        "  ... y    k ",
        " s  t        ",
        "        +____",
        "  l.    |vvvv",
        "   f    |vvvv",
        "        |    ",
        " H.  w    h h",
        "   w w   w  w",
    },
    legend = HERMITS,
}

dress.scene {
    key = "astronomers_retreat", at = "hermitage", ground = "flagstone",
    plan = {
        "  W...R  m   ",
        "  ......G.   ",
        "  ....o....T.",
        " z...t.......",
        " .A....S.....",
        " .r.p........",
        "  .........O.",
        "g. ..q...... ",
        "..  ....  c. ",
        "     ..      ",
    },
    legend = HERMITS,
}

dress.scene {
    key = "druids_grove", at = "hermitage", lands = "elderwood aelwyn pinewood broadleaf",
    plan = {
        "   M   X   u  ",
        " D.  w   w    ",
        " ..    L.    i",
        "   d  w K     ",
        " H.      w    ",
        "    w  e   E  ",
        " h    w w     ",
        "   f       w  ",
        "     N..      ",
    },
    legend = HERMITS,
}

local WITCHES = {
    C = "witch_cottage_s", K = "witch_cauldron", b = "besom", H = "herb_line_s", h = "herb_line_e",
    p = "poppet", t = "twig_charm", B = "bottle_tree", P = "potion_stand", w = "witch_hat",
    T = "toad_prince", c = "black_cat", r = "raven_perch", m = "mandrake", g = "gourd_lantern",
    e = "eye_jar", F = "fortune_table", n = "bone_chimes", G = "glowcaps|mushrooms", u = "pumpkin",
    O = "circle_chalk", S = "circle_blood", A = "prisoner_cage", v = "plague_vat", i = "wisp",
    o = "bone_pile", k = "black_candles", D = "dark_mirror", s = "camp_stool", _ = "stake_row_x",
    ["|"] = "stake_row_y", M = "moon_toadstool", y = "firewood_bundle",
}

dress.scene {
    key = "hedge_witch", at = "witch_hut",
    plan = {
        " M  C...  B     ",
        "    ....    H.  ",
        " G  .... P      ",
        "    ....b  e  r ",
        "h  g   c        ",
        ".          m m m",
        "   y K     u m u",
        " T     w        ",
        "     s   F   O. ",
        " t  G        .. ",
        "   p  g  g  n   ",
    },
    legend = WITCHES,
}

dress.scene {
    key = "bog_hag", at = "witch_hut", min_danger = 2,
    plan = {
        "  ___  ____    ",
        "|  C...  n  A. ",
        "|  ....     .. ",
        "|  .... P  o   ",
        "   ....b      i",
        "|r  g    D     ",
        "|      k  S..  ",
        "  K  e    ...  ",
        " y     v  ...  ",
        "i   o   G    t ",
        "  p_p  p__p    ",
    },
    legend = WITCHES,
}
