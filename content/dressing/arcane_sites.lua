-- The named shrines, hermitages and witches' huts.

local dress = require("atlas.dress")

local HOLY = {
    A = "ankh_shrine", H = "healer_statue", f = "healing_font", v = "votive_rack",
    e = "eternal_flame", k = "prayer_stool_s", i = "incense_burner", o = "offering_bowl",
    B = "temple_bell", F = "prayer_flags_s", G = "prayer_flags_e", p = "pilgrim_staves",
    R = "reliquary", S = "sun_stone", s = "altar_sun_s", M = "moon_stone", m = "altar_moon_s",
    P = "moon_pool", L = "pebble_labyrinth", C = "fluted_column|fluted_column_ivied",
    c = "fluted_column_snapped", l = "road_lantern", b = "bush_flower|rhododendron",
    w = "moonflowers|lily_of_the_valley", n = "bench_e", u = "fire_bowl", t = "menhir_runed",
    r = "runner_y", T = "flower_tub", _ = "old_balustrade_x", ["|"] = "old_balustrade_y",
    ["+"] = "old_balustrade_x+old_balustrade_y", O = "mosaic_sun", d = "petals_fallen",
    y = "sunflowers", Y = "yew",
}

dress.scene {
    key = "healers_shrine", at = "shrine", weight = 20, ground = "flagstone",
    plan = {
        "   F..   F..  ",
        "  +___________",
        "B.|TH.eA..eRT|",
        "..|..........|",
        "  |v........v|",
        "G |...o.r.i..|",
        ". |f.d..r...n|",
        ". |..kk.rkk..|",
        "  |T....r.d.T|",
        "   ____l.l____",
        "      ....    ",
        "    p ....    ",
    },
    legend = HOLY,
}

dress.scene {
    key = "sun_shrine", at = "shrine", ground = "flagstone",
    plan = {
        "   C..TST..C ",
        "  ...........",
        " C..u.s..u..C",
        " .v..o..i..v.",
        " ............",
        " c..L...O...C",
        " ............",
        " T..........T",
        "  C.d.....dc ",
        "    .l...l   ",
        "   p ....    ",
    },
    legend = HOLY,
}

dress.scene {
    key = "moon_shrine", at = "shrine", weight = 20, lands = "elderwood aelwyn snowfield jungle",
    plan = {
        " Y  t M t    ",
        "  www   www  ",
        " t  e m. e t ",
        " ww       ww ",
        " w   P..  w  ",
        "t w  ...  w t",
        " ww  ... ww  ",
        " b ww   ww b ",
        "   t w ow t  ",
        "     w w     ",
    },
    legend = HOLY,
}

local HERMITS = {
    C = "hermit_cell", a = "ankh_stone", s = "wayside_spring", h = "beehive", v = "cabbage_ripe",
    V = "leek_tall", j = "bean_flowering", f = "fire_tripod", l = "log_seat_s",
    k = "prayer_stool_s", t = "tome_pile", b = "alarm_bell", H = "herb_line_s",
    y = "firewood_bundle", B = "boulder_mossy|boulder_lichened", F = "prayer_flags_s",
    w = "primroses|foxgloves|bluebells", _ = "field_wall_x", ["|"] = "field_wall_y",
    ["+"] = "field_wall_x+field_wall_y", Y = "apple_tree", n = "watering_can", x = "mess_bowls",
    W = "wizard_tower", O = "orrery", T = "telescope", S = "star_chart", q = "scrying_orb",
    A = "alembic_bench", r = "scroll_basket", o = "book_hovering", c = "carpet_flying_s",
    g = "golem_dormant", R = "storm_rod", G = "great_hourglass", z = "wizard_staff",
    p = "potion_spilled", m = "crystal_hovering", D = "turf_hut", M = "green_man",
    X = "root_throne", d = "druid_staff", E = "dream_hoop", u = "owl_totem", N = "living_arch_s",
    K = "golden_sickle", e = "heart_seed", i = "ribbon_tree", L = "altar_mossy_s",
    I = "standing_stone|menhir_spiral", Q = "oak", U = "wicker_stag", ["-"] = "old_balustrade_x",
    ["!"] = "old_balustrade_y", J = "lectern_s",
}

dress.scene {
    key = "anchorites_cell", at = "hermitage", weight = 20, ground = "dirt",
    plan = {
        "   B  F..   Y",
        " B C..b  a   ",
        "  ....y..k.  ",
        " s......t..  ",
        " ......+_____",
        " .l....|jjjj|",
        " ..x...|vvvv|",
        " .f.....n...|",
        "H......|VVVV|",
        "    ... _____",
        "    ..  h h  ",
    },
    legend = HERMITS,
}

dress.scene {
    key = "astronomers_retreat", at = "hermitage", ground = "flagstone",
    plan = {
        "  W..------- ",
        "  ...R.m.G..!",
        "  ....o....T!",
        "!z..t.......!",
        "!A....S.....!",
        "!rp......J..!",
        "!tq.......O.!",
        "!...........!",
        " ---....---- ",
        " g. .... c.  ",
        " .. ....     ",
    },
    legend = HERMITS,
}

dress.scene {
    key = "druids_grove", at = "hermitage", weight = 20,
    lands = "elderwood aelwyn pinewood broadleaf",
    plan = {
        "  Q   I X I    ",
        " D. Mww   wwu  ",
        " ..y w  d  w   ",
        "   I   L.   I  ",
        "H. w  K   e w i",
        "  ww       ww  ",
        " h I  f  E  I  ",
        "    ww    ww   ",
        " U.   I  w     ",
        " ..   wN..w    ",
    },
    legend = HERMITS,
}

local WITCHES = {
    C = "witch_cottage_s", K = "witch_cauldron", b = "besom", H = "herb_line_s", h = "herb_line_e",
    p = "poppet", t = "twig_charm", B = "bottle_tree", P = "potion_stand", w = "witch_hat",
    T = "toad_prince", c = "black_cat", r = "raven_perch", m = "mandrake", g = "gourd_lantern",
    e = "eye_jar", F = "fortune_table", n = "bone_chimes", G = "fly_agarics|ink_caps|ghost_pipes",
    u = "pumpkin_ripe", O = "circle_chalk", S = "circle_blood", A = "prisoner_cage",
    v = "plague_vat", o = "bone_pile|skull_heap", k = "black_candles", D = "dark_mirror",
    s = "camp_stool", _ = "hurdle_x", ["|"] = "hurdle_y", y = "firewood_bundle", f = "foxgloves",
    Y = "dead_tree", x = "skull_on_stake", ["-"] = "stake_row_x", ["!"] = "stake_row_y",
    Z = "briar_tangle|blood_briar", [","] = "nettles|dead_mans_fingers|stinkhorns",
}

dress.scene {
    key = "hedge_witch", at = "witch_hut", ground = "dirt",
    plan = {
        " Y  C...G B    ",
        "  G ....H..    ",
        " ___....P.r___ ",
        "|h......be.ff.|",
        "|..g..c....mm.|",
        "|G.........mm.|",
        "|.y.K...w..uu.|",
        "|T.......O.uu.|",
        "|,..sF.......G|",
        " ____g..g_____ ",
        "   t ....n     ",
        "    p ..       ",
    },
    legend = WITCHES,
}

dress.scene {
    key = "bog_hag", at = "witch_hut", min_danger = 2, ground = "dirt",
    plan = {
        " Y  ---Z---  Y",
        " Z,C...n.A.,  ",
        " !.....P...o  ",
        "!,.....e....,Z",
        "!r.....b.D.k.!",
        "!..g.....S...!",
        "!yK..........!",
        "!...v..o.....!",
        " Z,.G.....k.t ",
        "  --x...x---  ",
        "   p ... p    ",
    },
    legend = WITCHES,
}
