-- Rock, ice and lava, and what people have made of stone. The models are in art/stone.

local declare = require("props.kit.declare")

declare("flat", "stone") {
    ash_drift = "ash drift", basalt_paving = "basalt paving", bedrock = "bedrock",
    cinders_glowing = "hot cinders", cracked_mud = "cracked mud", desert_rose = "desert rose",
    dry_waterhole = "dry waterhole", flints = "flints", fossil_slab = "fossil slab",
    frost_ring = "frost ring", gravel = "gravel", ice_chips = "ice chips",
    lava_crack = "lava crack", lava_crust = "lava crust", lava_ropes = "cooled lava",
    limestone_pavement = "limestone pavement", mine_track = { "mine track", twins = true },
    obsidian_shards = "obsidian shards", puddle_frozen = "frozen puddle", pumice = "pumice",
    river_cobbles = "river cobbles", salt_crust = "salt crust", sandstone_chips = "sandstone chips",
    slate_shards = "slate shards", snowdrift = "snowdrift",
    stone_chips = "stone chips", sulphur_crust = "sulphur crust",
}

declare("low", "stone") {
    ammonite_rock = "ammonite", basalt_fan = "basalt fan",
    block_on_rollers = { "block on rollers", size = { 2, 1 } }, block_wedged = "wedged block",
    blocks_stacked = "dressed blocks", boulder_lichened = "lichened boulder",
    boulder_mossy = "mossy boulder", boulder_quartz = "veined boulder",
    boulder_snowy = "snowy boulder", cairn = "cairn", cairn_flagged = "summit cairn",
    chalk_boulder = "chalk boulder", cist = "cist", clinker_heap = "clinker heap",
    crevasse = "crevasse", fumarole = "fumarole", geode = "geode", geyser = "geyser",
    stone_seat = "giant's seat", honeycomb_rock = "honeycomb rock",
    hot_spring = { "hot spring", size = { 2, 2 } }, ice_blocks = "ice blocks",
    ice_shards = "ice shards", lava_bomb = "lava bomb", lava_tube = "lava tube",
    meteorite = "meteorite", millstone_rough = "unfinished millstone", mud_pot = "mud pot",
    offering_slab = "offering slab", painted_rock = "painted rock", pebble_stacks = "pebble stacks",
    penitents = "snow blades", petrified_log = "petrified log", petrified_stump = "petrified stump",
    pick_in_rock = "pickaxe", puddingstone = "puddingstone", quarry_bench = "quarry bench",
    quartz_cluster = "quartz cluster", rock_basin = "rock basin", salt_pillars = "salt pillars",
    sandstone_boulder = "sandstone boulder", sandstone_ledges = "sandstone ledges",
    scree_heap = "scree heap", slate_outcrop = "slate outcrop",
    slates_racked = { "roof slates", twins = true }, spiral_stone = "spiral stone",
    spoil_heap = "spoil heap", standing_stone_fallen = "fallen stone",
    standing_stone_snapped = "broken stone", stone_man = "stone man",
    strata_tilted = "tilted rocks", sulphur_chimneys = "sulphur chimneys",
}

declare("tall", "stone") {
    basalt_columns = "basalt columns", sheepfold = { "drystone fold", size = { 2, 2 } },
    boulder_split = "split boulder", butte = { "butte", size = { 2, 2 } }, crag_ledges = "crag",
    crag_snowy = { "snowy crag", size = { 2, 2 } },
    massif = { "crag", size = { 2, 2 } }, slag_crag = { "smouldering crag", size = { 2, 2 } },
    sandstone_crag = { "sandstone crag", size = { 2, 2 } },
    dolmen = { "dolmen", size = { 2, 2 } },
    frozen_fall = "frozen waterfall", hoodoo = "hoodoo", ice_arch = { "ice arch", size = { 2, 2 } },
    icicle_ledge = "icicle ledge", lime_kiln = { "lime kiln", size = { 2, 2 } },
    mammoth_in_ice = { "frozen mammoth calf", size = { 2, 2 } },
    mine_adit = { "adit", size = { 3, 2 } },
    mine_adit_boarded = { "boarded adit", size = { 2, 1 } }, mushroom_rock = "mushroom rock",
    obsidian_spire = "obsidian spire", quarry_face = "quarry face",
    rock_arch = { "rock arch", size = { 2, 2 } }, rock_ivied = "ivied rock",
    rock_needle = "rock needle", rock_shelter = "rock shelter", rock_spring = "spring",
    rocking_stone = "rocking stone", sandstone_arch = { "sandstone arch", size = { 2, 2 } },
    sandstone_fin = "sandstone fin", serac = "serac", spatter_cone = "spatter cone",
    standing_stone = "standing stone", standing_stone_leaning = "leaning stone",
    statue_unfinished = "unfinished statue", stone_frog = "frog idol",
    tortoise_stele = "tortoise stele",
    termite_mound = "termite mound", tor = "tor", trilithon = { "trilithon", size = { 2, 1 } },
    trilithon_fallen = "fallen trilithon",
}

declare("low", "wood") {
    masons_banker = { "mason's bench", twins = true }, ore_baskets = "ore baskets",
    shear_legs = "shear legs", stone_saw = { "stone saw", twins = true },
    stone_sledge = { "stone sledge", twins = true },
}

declare("flat", "stone") { hare_tracks = "hare's tracks", ice_hole = "fishing hole" }
declare("soft", "wood") { skis_planted = "skis", snowman = "snowman" }
declare("post", "tree") { wind_pine = "wind-bent pine" }
declare("tall", "stone") { igloo = { "snow house", size = { 3, 3 } } }
