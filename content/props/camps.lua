-- What stands in camps and beside roads. The models are in art/camps.

local declare = require("props.kit.declare")

declare("tall", "cloth") {
    orc_hut = { "orc hut", size = { 3, 3 } },
    orc_tent = { "orc tent", size = { 2, 2 }, twins = true },
    pavilion_aelwyn = { "Aelwyn pavilion", size = { 3, 3 } },
    pavilion_karrak = { "Karrak pavilion", size = { 3, 3 }, twins = true },
    tent_bell = { "bell tent", size = { 3, 3 } },
    tent_hide = { "hide tent", size = { 2, 2 } },
    tent_nomad = { "nomad's tent", size = { 3, 2 } },
    tent_patched = { "patched tent", size = { 2, 2 }, twins = true },
    tent_ridge = { "tent", size = { 2, 2 }, twins = true },
}

declare("tall", "wood") {
    beacon_pyre = { "beacon pyre", size = { 2, 2 } },
    hunting_blind = { "hunting blind", size = { 2, 2 } },
    log_cabin = { "log cabin", size = { 4, 4 }, twins = true, hits = 0 },
    lookout_post = { "lookout post", size = { 2, 2 }, hits = 0 },
    mantlet = { "mantlet", size = { 2, 1 } },
    orc_throne = { "chieftain's seat", size = { 2, 2 } },
    road_shelter = { "wayside shelter", size = { 2, 2 }, twins = true, hits = 0 },
    toll_booth = { "toll booth", size = { 2, 2 }, twins = true, hits = 0 },
    turf_hut = { "turf hut", size = { 2, 2 } },
    wagon_covered = { "covered wagon", size = { 3, 2 } },
    wagon_overturned = { "overturned wagon", size = { 3, 2 } },
    wagon_painted = { "painted wagon", size = { 3, 2 } },
    watchtower = { "watchtower", size = { 3, 3 }, hits = 0 },
}

declare("tall", "stone") {
    clamp_burning = { "charcoal clamp", size = { 3, 3 }, hits = 0 },
    hermit_cell = { "hermit's cell", size = { 3, 3 }, hits = 0 },
    orc_idol = { "orc idol", size = { 2, 2 } },
    wayside_niche = { "saint's niche", hits = 0, shrine = true },
    wayside_spring = "spring",
}

declare("low", "cloth") {
    hammock = { "hammock", size = { 3, 1 } },
    hide_frame = "stretched hide",
    loot_sack = "sack of loot",
    orc_drum = "orc drum",
    panniers = "panniers",
    pedlars_pack = "pedlar's pack",
    pelt_rail = "pelts",
    tent_collapsed = { "fallen tent", size = { 2, 2 } },
    war_drum = "war drum",
}

declare("low", "wood") {
    arrow_barrel = "barrel of arrows",
    ballista = { "ballista", size = { 2, 2 }, twins = true },
    barricade_heap = { "barricade", size = { 2, 1 } },
    campaign_table = { "campaign table", size = { 2, 1 } },
    cargo_spilled = "spilled cargo",
    cart_broken = { "broken cart", size = { 2, 2 }, twins = true },
    catapult = { "catapult", size = { 3, 2 } },
    charcoal_basket = "charcoal basket",
    chest_forced = { "forced chest", twins = true },
    cheval_de_frise = { "spiked barrier", size = { 2, 1 } },
    clamp_stacked = { "unfired clamp", size = { 3, 3 } },
    dice_barrel = "game of dice",
    felled_trunk = { "felled trunk", size = { 1, 3 } },
    gabion = "gabion",
    game_pole = { "game pole", size = { 2, 1 } },
    jerky_rack = "drying meat",
    lean_to = { "lean-to", size = { 2, 2 }, twins = true },
    log_seat = { "log seat", size = { 2, 1 } },
    meat_rack = { "meat rack", size = { 2, 1 } },
    orc_weapons = "orc weapons",
    pavise = { "pavise", twins = true },
    picket_line = { "horse line", size = { 3, 1 } },
    plank_stack = { "planks", size = { 1, 2 } },
    powder_keg = { "powder keg", hits = 1, blast = "keg_blast" },
    powder_store = { "kegs of powder", hits = 1, blast = "keg_blast" },
    prisoner_cage = { "cage", size = { 2, 2 } },
    saw_trestle = { "pit saw", size = { 1, 3 } },
    sawbuck = { "sawbuck", size = { 1, 2 } },
    shaft_windlass = { "windlass", size = { 2, 2 } },
    shield_rail = { "shields", size = { 2, 1 } },
    sluice_box = { "sluice", size = { 1, 3 } },
    stump_with_saw = "stump and saw",
    quintain = "quintain",
    timber_sledge = { "timber sledge", size = { 1, 2 } },
    timber_stack = { "timber stack", size = { 2, 3 } },
    toll_bar = { "toll bar", size = { 3, 1 } },
}

declare("low", "stone") {
    bloomery = "bloomery",
    clamp_raked = { "raked clamp", size = { 3, 3 } },
    field_forge = "field forge",
    milestone = "milestone",
    milestone_sunken = "sunken milestone",
    mounting_steps = { "mounting block", twins = true },
    shot_pile = "catapult shot",
}

declare("low", "metal") {
    loot_heap = "loot",
    moonshine_still = "still",
    orc_stewpot = "stewpot",
}

declare("post", "stone") {
    bonfire = { "bonfire", size = { 2, 2 }, hits = 0 },
    fire_embers = "embers",
    fire_laid = "unlit fire",
    fire_skillet = "breakfast",
    fire_spit = "roast on a spit",
    fire_tripod = "pot over a fire",
    league_pillar = "league pillar",
    road_lantern = "stone lantern",
}

declare("post", "wood") {
    antler_post = "antler post",
    bandit_flag = "black flag",
    beacon_basket = "beacon",
    border_post = "border post",
    finger_post = "finger post",
    finger_post_broken = "broken finger post",
    high_seat = { "high seat", twins = true },
    knife_target = "knife target",
    lantern_crook = "lantern",
    orc_banner = "orc banner",
    orc_totem = "orc totem",
    snow_pole = "snow pole",
    spear_stack = "spears",
    standard_aelwyn = "Aelwyn standard",
    standard_karrak = "Karrak standard",
    torch_stake = "torch",
    wanted_poster = "wanted notice",
    warg_post = "warg post",
    warning_sign = "warning",
    wayside_shrine = { "wayside shrine", hits = 0, shrine = true },
}

declare("post", "metal") {
    alarm_bell = "alarm bell",
    helmet_post = "harness",
    orc_gong = "gong",
    pick_and_shovel = "pick and shovel",
}

declare("tall_edge", "wood") {
    orc_fence = "orc palisade",
    stockade = "stockade",
}

declare("low_edge", "wood") {
    stake_row = "stakes",
}

declare("low_edge", "cloth") {
    sandbags = "sandbags",
}

declare("soft", "cloth") {
    bedroll = { "bedroll", size = { 2, 1 } },
    bindle = "bundle on a stick",
    boots_drying = "boots",
    camp_stool = "camp stool",
    knapsack = "knapsack",
    picnic_cloth = "picnic",
    saddle = "saddle",
    stretcher = { "stretcher", size = { 2, 1 } },
    waterskin = "waterskin",
}

declare("soft", "wood") {
    bow_and_quiver = "bow and quiver",
    box_trap = "box trap",
    camp_lute = "lute",
    firewood_bundle = "firewood",
    mess_bowls = "bowls",
    snare = "snare",
    tripwire = { "tripwire", size = { 2, 1 } },
}

declare("soft", "metal") {
    camp_kettle = "kettle",
    camp_lantern = "lantern",
    gold_pan = "gold pan",
    jaw_trap = "jaw trap",
}

declare("soft", "pottery") {
    bottles_empty = "empty bottles",
}

declare("flat", "wood") {
    map_spread = "map",
    wood_chips = "wood chips",
}

declare("flat", "stone") {
    fire_cold = "cold hearth",
    horseshoe_cast = "horseshoe",
}

declare("arch", "wood") {
    camp_gate = { "gateway", size = { 3, 1 } },
    toll_bar_raised = { "toll bar", size = { 3, 1 } },
    tusk_arch = { "arch of tusks", size = { 3, 1 } },
}
