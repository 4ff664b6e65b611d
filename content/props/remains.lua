-- Bones, graves, battlefield litter and lairs. The models are in art/remains.

local declare = require("props.kit.declare")

declare("flat", "cloth") {
    crows_feeding = "carrion crows",
    feathers_scattered = "scattered feathers",
    quiver_spilled = "spilled quiver",
    serpent_slough = { "shed skin", size = { 2, 1 } },
    standard_trampled = { "trampled standard", size = { 2, 1 } },
}

declare("flat", "metal") {
    caltrops_strewn = "caltrops",
    dragon_scales = "dragon's scales",
    gauntlet_lost = "lost gauntlet",
    helm_dented = "dented helm",
    helm_horned = "horned helm",
    helm_plumed = "plumed helm",
    mace_lost = "lost flail",
    skeleton_knight = "fallen knight",
    sword_snapped = "snapped sword",
}

declare("flat", "plant") {
    bedding_rank = { "beast's bed", size = { 2, 2 } },
    bloodstain = "old blood",
    burrow = "burrow",
    grave_fresh = { "fresh grave", size = { 1, 2 } },
    tracks_clawed = "clawed tracks",
    web_on_ground = "sheet of web",
    wreath_withered = "wreath",
}

declare("flat", "pottery") {
    antler_shed = "shed antler",
    bird_bones = "dead bird",
    bones_crossed = "crossed bones",
    bones_strewn = "scattered bones",
    fish_bones = "fish bones",
    grave_candles = "grave candles",
    hand_from_earth = "bony hand",
    jawbone = "jawbone",
    ribs_human = "ribs",
    serpent_bones = "serpent's bones",
    skeleton_arrows = "skeleton full of arrows",
    skeleton_crawling = "crawling skeleton",
    skeleton_curled = "curled skeleton",
    skeleton_half_buried = "half-buried skeleton",
    skeleton_king = "dead king",
    skeleton_sprawled = "skeleton",
    skull_boar = "boar's skull",
    skull_candle = "skull with a candle",
    skull_cloven = "cloven skull",
    skull_human = "skull",
    skull_mossy = "mossy skull",
    skull_orc = "orc's skull",
    skull_ox = "ox's skull",
    skull_ram = "ram's skull",
    skull_stag = "stag's skull",
    skull_wolf = "wolf's skull",
    war_horn_lost = "war horn",
}

declare("flat", "stone") {
    grave_ledger = { "ledger stone", size = { 1, 2 } },
}

declare("flat", "wood") {
    arrows_spent = "spent arrows",
    bow_snapped = "snapped bow",
    shield_split = "split shield",
}

declare("low", "cloth") {
    carcass_mule = { "dead pack mule", size = { 2, 1 } },
    skeleton_wizard = "dead wizard",
}

declare("low", "metal") {
    arms_heaped = "heap of arms",
    cage_fallen = "fallen gibbet cage",
    grave_caged = { "caged grave", size = { 1, 2 } },
    skeleton_shackled = { "shackled skeleton", twins = true },
}

declare("low", "plant") {
    burial_trench = { "burial trench", size = { 3, 2 }, hits = 0 },
    grave_open = { "open grave", size = { 1, 2 } },
    grave_robbed = { "robbed grave", size = { 1, 2 } },
}

declare("low", "pottery") {
    dragon_claw = "dragon's claw",
    dragon_tail_bones = { "dragon's tail", size = { 4, 1 }, hits = 0 },
    dragon_wing_bones = { "dragon's wing", size = { 3, 2 }, hits = 0 },
    giant_hand_bones = { "giant's hand", size = { 2, 2 }, hits = 0 },
    giant_thighbone = { "giant's thighbone", size = { 3, 1 } },
    midden_of_bones = "midden",
    skeleton_seated = "seated skeleton",
    skull_heap = "heap of skulls",
    tortoise_shell = "empty shell",
}

declare("low", "stone") {
    dragon_clutch = { "dragon's clutch", size = { 2, 2 }, hits = 0 },
    grave_cairn = { "soldier's grave", size = { 1, 2 } },
    grave_flowering = { "tended grave", size = { 1, 2 } },
    grave_gabled = { "slate gravestone", twins = true },
    grave_ivied = { "ivied gravestone", twins = true },
    grave_round = { "gravestone", twins = true },
    grave_split = { "split gravestone", twins = true },
    grave_twin = { "double gravestone", twins = true },
    grave_urn_pillar = "draped urn",
    grave_wheel_cross = { "wheel cross", twins = true },
    tomb_broken_open = { "opened tomb", size = { 1, 2 } },
    tomb_chest = { "chest tomb", size = { 1, 2 } },
    tomb_of_a_knight = { "knight's tomb", size = { 1, 2 } },
}

declare("low", "wood") {
    burning_stake = "burnt stake",
    coffin_nailed = { "coffin", size = { 1, 2 } },
    coffin_standing = { "open coffin", twins = true },
    giant_club = { "giant's club", size = { 3, 1 } },
    headsmans_block = "headsman's block",
    nest_great = { "great nest", size = { 2, 2 }, hits = 0 },
    ogre_larder = "ogre's larder",
    plague_cart = { "dead cart", size = { 2, 1 } },
    pyre_burning = { "funeral pyre", size = { 2, 2 }, twins = true, hits = 0 },
    war_drum_burst = "burst drum",
}

declare("post", "cloth") {
    standard_tattered = { "tattered standard", twins = true },
}

declare("post", "plant") {
    cocoon_hanging = "cocoon",
}

declare("post", "wood") {
    breaking_wheel = "breaking wheel",
    gibbet_cage = "gibbet",
    gibbet_noose = "gallows tree",
}

declare("soft", "cloth") {
    body_shrouded = { "shrouded body", size = { 1, 2 } },
    carcass_deer = { "dead stag", size = { 2, 1 } },
    carcass_sheep = { "dead sheep", size = { 2, 1 } },
}

declare("soft", "metal") {
    axe_rusted = "rusted axe",
    cuirass_pierced = "pierced cuirass",
    sword_planted = "planted sword",
}

declare("soft", "plant") {
    egg_sacs = "egg sacs",
    spider_husk = "husk of a spider",
    web_between_snags = "great web",
}

declare("soft", "pottery") {
    dragon_egg_hatched = "hatching egg",
    ribcage_beast = "ribcage",
    skeleton_ox = { "bones of an ox", size = { 2, 1 } },
    skeleton_warhorse = { "bones of a warhorse", size = { 2, 1 } },
    tusk_fallen = { "great tusk", size = { 2, 1 } },
}

declare("soft", "wood") {
    grave_wooden_cross = { "wooden cross", twins = true },
    nest_robbed = "robbed nest",
    shield_propped = { "knight's shield", twins = true },
    skull_on_stake = "skull on a stake",
    spears_planted = "planted spears",
}

declare("tall", "metal") {
    giant_skull_helmed = { "giant's helm", size = { 2, 2 }, hits = 0 },
}

declare("tall", "pottery") {
    cyclops_skull = { "cyclops's skull", size = { 2, 2 }, hits = 0 },
    dragon_ribcage = { "dragon's ribs", size = { 4, 3 }, hits = 0 },
    dragon_skull = { "dragon's skull", size = { 3, 2 }, hits = 0 },
    giant_ribcage = { "giant's ribs", size = { 3, 2 }, hits = 0 },
    giant_skull = { "giant's skull", size = { 2, 2 }, hits = 0 },
    mammoth_skull = { "mammoth's skull", size = { 2, 2 }, hits = 0 },
}

declare("tall", "stone") {
    den_mouth = { "den", size = { 3, 3 }, hits = 0 },
    family_vault = { "family vault", size = { 2, 2 }, twins = true, hits = 0 },
    grave_angel = { "stone angel", twins = true },
    grave_reaper = { "hooded statue", twins = true },
    lantern_of_the_dead = "lantern of the dead",
}

declare("tall", "tree") {
    trunk_clawed = "clawed trunk",
}

declare("tall", "wood") {
    gallows_double = { "gallows", size = { 3, 2 }, hits = 0 },
    nest_harpy = "harpy's roost",
}
