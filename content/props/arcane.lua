-- What is magical or holy. The models are in art/arcane.

local declare = require("props.kit.declare")

declare("tall", "stone") {
    ankh_shrine = { "healer's shrine", size = { 3, 3 }, hits = 0, shrine = true },
    golem_dormant = { "sleeping golem", size = { 2, 2 } },
    mana_spire = { "spire of crystal", size = { 2, 2 } },
    menhir_chained = { "chained stone", hits = 0 },
    menhir_runed = { "runestone", hits = 0 },
    menhir_spiral = { "spiral stone", hits = 0 },
    menhir_split = { "riven stone", hits = 0 },
    menhir_watcher = { "watching stone", hits = 0 },
    moon_stone = { "moon stone", hits = 0 },
    obelisk_black = { "black obelisk", hits = 0 },
    portal_dormant = { "dead portal", size = { 3, 3 }, hits = 0 },
    wizard_tower = { "wizard's tower", size = { 3, 3 }, hits = 0 },
}

declare("tall", "wood") {
    fey_door = "little door",
    green_man = "green man",
    root_throne = "throne of roots",
    toadstool_house = { "toadstool house", size = { 2, 2 } },
    wicker_man = { "wicker man", size = { 2, 2 } },
    witch_cottage = { "witch's cottage", size = { 4, 4 }, twins = true, hits = 0 },
}

declare("low", "stone") {
    altar_blood = { "bloody altar", size = { 2, 1 } },
    altar_moon = { "altar of the moon", size = { 2, 1 } },
    altar_mossy = { "mossy altar", size = { 2, 1 } },
    altar_sun = { "altar of the sun", size = { 2, 1 } },
    bone_altar = { "altar of bones", size = { 2, 2 } },
    ember_crystal = "ember crystal",
    fallen_star = { "fallen star", size = { 2, 2 }, hits = 0 },
    golem_head = "golem's head",
    healing_font = "healing font",
    ley_spring = { "ley spring", size = { 2, 2 }, hits = 0 },
    ley_vent = { "ley vent", hits = 0 },
    ley_well = { "ley well", hits = 0 },
    mana_cluster = "mana crystals",
    mana_spent = "spent crystals",
    menhir_ringed = { "ring stone", hits = 0 },
    menhir_toppled = { "fallen runestone", size = { 2, 1 }, hits = 0 },
    moon_pool = { "moon pool", size = { 3, 3 }, hits = 0 },
    reliquary = "reliquary",
    ritual_slab = { "ritual slab", size = { 2, 1 } },
    sun_stone = { "sun stone", hits = 0 },
    sword_in_stone = { "sword in the stone", hits = 0 },
    toad_prince = "crowned toad",
    ward_stone = "ward stone",
}

declare("low", "wood") {
    alembic_bench = "alembic",
    fortune_table = "fortune teller's table",
    herb_line = { "drying herbs", size = { 2, 1 } },
    plague_vat = "plague vat",
    potion_stand = "potions",
    prayer_stool = { "prayer stool", twins = true },
    wicker_stag = { "wicker stag", size = { 2, 2 } },
}

declare("low", "metal") {
    orrery = "orrery",
    temple_bell = { "temple bell", size = { 2, 2 } },
    votive_rack = "votive candles",
    witch_cauldron = "witch's cauldron",
}

declare("post", "stone") {
    ankh_stone = { "stone ankh", hits = 0, shrine = true },
    crystal_hovering = "hovering crystal",
    eternal_flame = "eternal flame",
    grimoire_stand = "grimoire",
    healer_statue = "statue of a healer",
    ley_pylon = "ley pylon",
    menhir_ogham = { "notched stone", hits = 0 },
    phylactery = "phylactery",
    spine_obelisk = "pillar of ribs",
    stone_floating = { "floating stone", hits = 0 },
    void_rift = { "rift", hits = 0 },
}

declare("post", "wood") {
    antler_shrine = "antler shrine",
    black_cat = { "black cat", hits = 0 },
    bone_chimes = "bone chimes",
    bottle_tree = "bottle tree",
    death_banner = "reaper's banner",
    dream_hoop = "dream hoop",
    druid_staff = "druid's staff",
    fey_harp = "enchanted harp",
    heart_seed = "heart seed",
    moon_toadstool = "moon toadstool",
    owl_totem = "owl totem",
    pilgrim_staves = "pilgrims' staves",
    raven_perch = { "raven", hits = 0 },
    ribbon_tree = "wishing tree",
    twig_charm = "twig charm",
    wizard_staff = "wizard's staff",
}

declare("post", "metal") {
    crystal_caged = "caged crystal",
    incense_burner = "incense burner",
    soul_brazier = "soul brazier",
    soul_cage = "soul cage",
    storm_rod = "storm rod",
    telescope = "telescope",
}

declare("post", "pottery") {
    dark_mirror = "dark mirror",
    great_hourglass = "hourglass",
    scrying_orb = "scrying orb",
    spirit_urn = "haunted urn",
}

declare("soft", "plant") {
    besom = "besom",
    fey_tea_table = "tiny tea table",
    gourd_lantern = "gourd lantern",
    lantern_flower = "lantern flower",
    mandrake = "mandrake",
    poppet = "poppet",
}

declare("soft", "pottery") {
    black_candles = "black candles",
    eye_jar = "jar of eyes",
    mana_shards = "crystal shards",
    pixie_jar = "pixie in a jar",
}

declare("soft", "metal") {
    crock_of_gold = "crock of gold",
    golden_sickle = "sickle and mistletoe",
    offering_bowl = "offerings",
    ritual_dagger = "dagger and chalice",
}

declare("soft", "cloth") {
    book_hovering = "hovering book",
    carpet_flying = { "flying carpet", size = { 2, 1 } },
    prayer_flags = { "prayer flags", size = { 3, 1 } },
    scroll_basket = "scrolls",
    smoking_boots = "smoking boots",
    tome_pile = "tomes",
    witch_hat = "pointed hat",
}

declare("flat", "plant") {
    fairy_ring = { "fairy ring", size = { 3, 3 } },
    fey_lights = "fey lights",
    grasping_hands = "grasping hands",
    potion_spilled = "spilled potion",
    wisp = "wisp",
}

declare("flat", "stone") {
    circle_blood = { "pentacle", size = { 3, 3 } },
    circle_chalk = { "chalk circle", size = { 2, 2 } },
    circle_salt = { "broken ring of salt", size = { 2, 2 } },
    circle_scorched = { "scorched circle", size = { 2, 2 } },
    circle_summoning = { "summoning circle", size = { 3, 3 } },
    circle_warding = { "warding circle", size = { 3, 3 } },
    glyph_fire = "glyph of fire",
    glyph_frost = "glyph of frost",
    glyph_storm = "glyph of storms",
    ground_spiral = { "spiral", size = { 2, 2 } },
    ley_crack = { "ley crack", size = { 2, 2 } },
    pebble_labyrinth = { "labyrinth", size = { 3, 3 } },
    star_chart = { "star chart", size = { 3, 3 } },
}

declare("arch", "plant") {
    fey_garland = { "garland of lights", size = { 3, 1 } },
    living_arch = { "living arch", size = { 3, 1 } },
}

declare("arch", "stone") {
    trilithon_runed = { "runed gateway", size = { 3, 1 } },
}
