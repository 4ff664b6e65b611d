-- What is left of old buildings and engines of war. The models are in art/ruins.

local declare = require("props.kit.declare")

declare("flat", "cloth") {
    doll_lost = "lost doll",
}

declare("flat", "plant") {
    ash_heap = "ashes",
}

declare("flat", "pottery") {
    potsherds = "potsherds",
    roof_tiles_slipped = "slipped tiles",
}

declare("flat", "stone") {
    arch_span = { "triumphal arch", size = { 3, 1 } },
    bricks_scattered = "loose bricks",
    masonry_fallen = "fallen stones",
    mosaic_fish = { "fish mosaic", size = { 2, 2 } },
    mosaic_hound = { "hound mosaic", size = { 2, 2 }, twins = true },
    mosaic_sun = { "sun mosaic", size = { 3, 3 } },
    old_doorway = { "empty doorway", twins = true },
    old_footings = { "footings", twins = true },
    old_paving = "old paving",
    old_paving_heaved = "heaved paving",
}

declare("flat", "wood") {
    burnt_doorframe = { "burnt doorway", twins = true },
    door_fallen = { "fallen door", size = { 1, 2 } },
    lychgate = { "lychgate", size = { 2, 1 } },
    siege_ladder_broken = { "broken siege ladder", size = { 3, 1 } },
    sign_fallen = "fallen inn sign",
    wheel_shattered = "shattered wheel",
}

declare("low", "cloth") {
    pavilion_torn = { "torn pavilion", size = { 2, 2 }, twins = true, hits = 0 },
}

declare("low", "metal") {
    bell_fallen = "fallen bell",
    bronze_horse_head = { "bronze horse's head", twins = true },
    pitch_pot_spilled = "spilled pitch pot",
    ram_head_fallen = { "head of a ram", size = { 2, 1 } },
}

declare("low", "pottery") {
    amphorae_broken = "old amphorae",
}

declare("low", "stone") {
    cellar_steps = { "flooded cellar", size = { 1, 2 } },
    colossus_foot = { "foot of a colossus", size = { 1, 2 } },
    column_drums = "column drums",
    effigy_toppled = { "toppled statue", size = { 3, 1 } },
    fallen_capital = "fallen capital",
    fluted_column_fallen = { "fallen column", size = { 3, 1 } },
    fluted_column_snapped = "snapped column",
    fountain_dry = { "dry fountain", size = { 2, 2 }, hits = 0 },
    frieze_block = { "carved frieze", twins = true },
    gargoyle_fallen = { "fallen gargoyle", twins = true },
    imperial_obelisk_fallen = { "fallen obelisk", size = { 3, 1 } },
    masonry_heap = "heap of masonry",
    old_culvert = { "old culvert", twins = true },
    oven_cracked = "cracked oven",
    pediment_fallen = { "fallen pediment", size = { 3, 1 } },
    plinth_empty = "empty plinth",
    siege_shot_crater = "spent shot",
    siege_shot_pile = "stone shot",
    stone_lion = { "stone lion", size = { 2, 1 } },
    sunken_bath = { "old bath", size = { 3, 2 }, hits = 0 },
    theatre_seats = { "theatre seats", size = { 4, 4 }, hits = 0 },
    throne_mossy = { "empty throne", twins = true },
    well_caved = "caved-in well",
}

declare("low", "wood") {
    baggage_wain_burnt = { "burnt baggage wagon", size = { 3, 2 }, hits = 0 },
    ballista_wreck = { "wrecked ballista", size = { 2, 2 }, twins = true, hits = 0 },
    beams_charred = { "charred beams", size = { 2, 1 } },
    bed_burnt = { "burnt bed", size = { 1, 2 } },
    catapult_wreck = { "wrecked catapult", size = { 3, 2 }, hits = 0 },
    chariot_wreck = { "wrecked chariot", size = { 3, 2 }, hits = 0 },
    gabion_burst = "burst gabion",
    mantlet_riddled = { "riddled mantlet", twins = true },
    mill_wheel_rotten = { "rotten mill wheel", size = { 2, 1 } },
    roof_fallen = { "fallen roof", size = { 2, 2 }, twins = true, hits = 0 },
    stakes_splintered = { "splintered stakes", size = { 2, 1 } },
    table_collapsed = { "collapsed table", twins = true },
    wreckage_burning = "burning wreckage",
}

declare("low_edge", "metal") {
    rusty_railing = "rusty railing",
    rusty_railing_bent = "bent railing",
}

declare("low_edge", "stone") {
    old_balustrade = "balustrade",
    old_balustrade_broken = "broken balustrade",
    old_wall_breached = "breached wall",
    old_wall_low = "ruined wall",
}

declare("low_edge", "wood") {
    burnt_studs = "charred studs",
    wattle_wall_bare = "bare wattle",
}

declare("post", "stone") {
    sundial_cracked = "cracked sundial",
}

declare("soft", "metal") {
    pot_rusted = "rusted pot",
}

declare("soft", "stone") {
    bust_fallen = "fallen bust",
}

declare("soft", "wood") {
    ballista_bolt = { "ballista bolt", twins = true },
    barrel_stove_in = "burst barrel",
}

declare("tall", "stone") {
    aqueduct = { "aqueduct", size = { 3, 1 } },
    aqueduct_end = { "broken aqueduct", size = { 3, 1 } },
    arch_broken = { "broken arch", size = { 2, 1 } },
    arch_pier = "pier of an arch",
    bridge_stump = { "broken bridge", size = { 3, 2 }, hits = 0 },
    chapel_gable = { "chapel gable", size = { 3, 1 } },
    chimney_lone = { "lone chimney", twins = true },
    colonnade = { "colonnade", size = { 3, 1 } },
    colossus_hand = { "hand of a colossus", size = { 2, 2 }, hits = 0 },
    colossus_head = { "head of a colossus", size = { 2, 2 }, hits = 0 },
    colossus_legs = { "legs of a colossus", size = { 3, 3 }, hits = 0 },
    colossus_sword = { "sword of a colossus", twins = true },
    cottage_roofless = { "roofless cottage", size = { 4, 3 }, hits = 0 },
    eagle_pillar = { "imperial eagle", twins = true },
    effigy_headless = { "headless statue", twins = true },
    effigy_legionary = { "statue of a legionary", twins = true },
    effigy_overgrown = { "overgrown queen", twins = true },
    fluted_column = "fluted column",
    fluted_column_ivied = "ivied column",
    fluted_column_leaning = { "leaning column", twins = true },
    gatehouse_fallen = { "barred gatehouse", size = { 4, 2 }, hits = 0 },
    imperial_obelisk = "obelisk",
    mill_stump = { "ruined windmill", size = { 3, 3 }, hits = 0 },
    rotunda_fallen = { "broken rotunda", size = { 3, 3 }, hits = 0 },
    sphinx_worn = { "worn sphinx", size = { 4, 2 }, hits = 0 },
    spiral_stair_ruin = { "spiral stair", size = { 2, 2 }, hits = 0 },
    stair_to_nowhere = { "broken stair", size = { 1, 2 } },
    temple_corner = { "fallen temple", size = { 3, 3 }, hits = 0 },
    tower_shell = { "broken tower", size = { 5, 5 }, hits = 0 },
    tower_stump = { "stump of a tower", size = { 3, 3 }, hits = 0 },
    turret_fallen = { "fallen turret", size = { 3, 2 }, hits = 0 },
}

declare("tall", "wood") {
    cottage_burnt = { "burnt cottage", size = { 4, 3 }, hits = 0 },
    cottage_sagging = { "derelict cottage", size = { 3, 3 }, twins = true, hits = 0 },
    ram_wreck = { "burnt battering ram", size = { 3, 2 }, hits = 0 },
    siege_tower_wreck = { "burnt siege tower", size = { 3, 3 }, twins = true, hits = 0 },
    trebuchet_wreck = { "wrecked trebuchet", size = { 4, 3 }, hits = 0 },
}

declare("tall_edge", "stone") {
    old_battlement = "battlement",
    old_brick_wall = "peeling wall",
    old_fresco_wall = "faded fresco",
    old_wall_buttress = "buttress",
    old_wall_hearth = "cold hearth",
    old_wall_high = "ruined wall",
    old_wall_ivied = "ivied wall",
    old_wall_joists = "fallen floor",
    old_wall_lancet = "lancet window",
    old_wall_niche = "saint's niche",
    old_wall_rising = "ruined wall",
    old_wall_slit = "arrow loop",
    old_wall_toothed = "ruined wall",
    old_wall_window = "empty window",
}

declare("tall_edge", "wood") {
    burnt_wall = "burnt wall",
}
