-- The pieces that give each kind of dungeon its character. The models are in art/dungeon.

local declare = require("props.kit.declare")

declare("flat", "cloth") {
    imperial_hanging = { "imperial banner", twins = true },
    scrolls_spilled = "spilled scrolls",
    warren_bed = { "heap of furs", size = { 2, 2 } },
}

declare("flat", "metal") {
    corpse_light = "corpse light",
    mine_rails = { "rails", size = { 4, 1 } },
    wight_lamp = "wight's lamp",
}

declare("flat", "plant") {
    fighting_pit = { "fighting pit", size = { 4, 4 } },
    glow_pod = "glowing pods",
    rime_drift = "spikes of rime",
    root_curtain = { "hanging roots", twins = true },
    temple_flood = { "standing water", size = { 3, 3 } },
}

declare("flat", "pottery") {
    pearl_lamp = "pearl lamp",
}

declare("flat", "stone") {
    fire_crack = { "glowing crack", size = { 2, 2 } },
    frozen_pool = { "frozen pool", size = { 3, 3 } },
    icicle_curtain = { "icicles", twins = true },
    lava_trickle = "trickle of lava",
}

declare("flat", "wood") {
    mine_shoring = { "shoring", twins = true },
    warren_torch = "skull torch",
}

declare("low", "metal") {
    chandelier_fallen = { "fallen chandelier", size = { 2, 2 }, hits = 0 },
    grave_goods = { "grave goods", hits = 0 },
    temple_gong = { "gong", twins = true, hits = 0 },
    titans_anvil = { "titan's anvil", size = { 2, 2 }, hits = 0 },
    warren_stewpot = { "great stewpot", size = { 2, 2 }, hits = 0 },
}

declare("low", "plant") {
    sap_pool = { "pool of sap", size = { 2, 2 }, hits = 0 },
}

declare("low", "stone") {
    cave_in = { "fall of rock", size = { 2, 2 }, hits = 0 },
    cave_pool = { "rimstone pool", size = { 3, 3 }, hits = 0 },
    embalming_slab = { "embalming slab", size = { 1, 2 }, hits = 0 },
    lava_pool = { "pool of lava", size = { 3, 3 }, hits = 0 },
    temple_pool = { "lotus pool", size = { 3, 3 }, hits = 0 },
    temple_spout = { "weeping mask", twins = true, hits = 0 },
    warriors_bier = { "warrior's bier", size = { 2, 1 }, hits = 0 },
}

declare("low", "wood") {
    mine_cart_tipped = { "overturned ore cart", size = { 2, 1 } },
    mine_shaft = { "shaft and winch", size = { 2, 2 }, hits = 0 },
    torture_rack = { "rack", size = { 2, 1 } },
}

declare("post", "cloth") {
    warren_war_hide = { "daubed hide", twins = true },
}

declare("post", "metal") {
    canary_cage = { "canary's cage", hits = 0 },
}

declare("soft", "plant") {
    grub_giant = "giant grub",
}

declare("soft", "pottery") {
    canopic_jars = "canopic jars",
}

declare("soft", "wood") {
    miners_tools = "miner's tools",
}

declare("tall", "metal") {
    iron_maiden = { "iron maiden", twins = true, hits = 0 },
    prison_cell = { "cell", size = { 2, 2 }, hits = 0 },
}

declare("tall", "pottery") {
    bone_pillar = "pillar of bones",
    ossuary_wall = { "wall of skulls", twins = true },
}

declare("tall", "stone") {
    bat_roost = { "roost of bats", hits = 0 },
    burial_niches = { "burial niches", twins = true, hits = 0 },
    cave_altar = { "drowned hoard", size = { 4, 3 }, hits = 0 },
    cave_painting = { "painted rock", twins = true, hits = 0 },
    cave_pillar = { "pillar of dripstone", hits = 0 },
    emperors_throne = { "the emperor's throne", size = { 4, 3 }, hits = 0 },
    fire_idol = { "the furnace god", size = { 4, 4 }, hits = 0 },
    fire_pillar = { "pillar of basalt", hits = 0 },
    frozen_king = { "the frozen king", size = { 4, 3 }, hits = 0 },
    frozen_warrior = { "frozen warrior", hits = 0 },
    gold_seam = { "seam of gold", twins = true, hits = 0 },
    ice_pillar = { "pillar of ice", hits = 0 },
    lava_fall = { "fall of lava", twins = true, hits = 0 },
    lich_tomb = { "the open tomb", size = { 4, 3 }, hits = 0 },
    mother_lode = { "the mother lode", size = { 4, 3 }, hits = 0 },
    serpent_idol = { "serpent god", size = { 4, 4 }, hits = 0 },
    serpent_pillar = { "serpent pillar", hits = 0 },
    spiral_stone = { "carved stone", twins = true, hits = 0 },
    usurpers_throne = { "throne of spears", size = { 4, 3 }, hits = 0 },
}

declare("tall", "tree") {
    heart_root = { "heart of the wood", size = { 4, 4 }, hits = 0 },
    root_captive = "captive of the roots",
    root_pillar = "pillar of roots",
}

declare("tall", "wood") {
    burial_ship = { "burial ship", size = { 5, 2 }, hits = 0 },
    warchiefs_throne = { "warchief's throne", size = { 4, 3 }, hits = 0 },
    warren_cage = "cage of bones",
}
