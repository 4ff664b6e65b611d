-- What only towns have. The models are in art/town.

local declare = require("props.kit.declare")

for stem, sound in pairs { rampart = "stone", palisade = "wood" } do
    local function solid(piece, name, size)
        prop {
            key = stem .. "_" .. piece, name = name, size_x = size, size_y = size,
            blocks = "tile", blocks_sight = true, cover = "full", sound = sound,
        }
    end
    for _, piece in ipairs { "x", "y", "diag_a", "diag_b" } do
        solid(piece, stem, 1)
    end
    solid("tower", "tower", 3)
    prop { key = stem .. "_gate_x", name = "gate", size_x = 3, sound = sound }
    prop { key = stem .. "_gate_y", name = "gate", size_y = 3, sound = sound }
end

prop { key = "rampart_walk", name = "wall walk", role = "floor", sound = "flagstone" }
for _, ascent in ipairs { "n", "e", "s", "w" } do
    prop { key = "rampart_stair_" .. ascent, name = "stairs", role = "stair", sound = "flagstone" }
end
prop { key = "rampart_buttress", name = "rampart", blocks = "tile", cover = "full",
    sound = "stone" }

local function landmark(key, name, size, cover, sound)
    prop {
        key = key, name = name, size_x = size, size_y = size,
        blocks = "tile", blocks_sight = cover == "full", cover = cover, sound = sound,
    }
end
landmark("fountain", "fountain", 3, "low", "stone")
landmark("monument", "monument", 3, "low", "stone")
landmark("war_pole", "war pole", 3, "low", "wood")
landmark("great_tree", "the great tree", 3, "full", "wood")
landmark("headstone", "grave", 1, "low", "stone")

for _, crown in ipairs { "steeple", "dome", "moon_spire", "tusks", "bell_cote" } do
    prop { key = "finial_" .. crown, name = "roof", role = "roof" }
end

prop { key = "wharf_x", name = "pier", role = "floor", sound = "wood" }
prop { key = "wharf_y", name = "pier", role = "floor", sound = "wood" }
prop { key = "mooring_post", name = "mooring post", blocks = "tile" }
prop { key = "plot_stake", name = "boundary stake" }
prop { key = "plot_plate", name = "owner's stone" }

for trade, name in pairs {
    inn = "inn", shop = "shop", smithy = "smithy", workshop = "workshop", bank = "bank",
    guild = "guildhall", plot = "free plot", baker = "baker", butcher = "butcher",
    apothecary = "apothecary", tailor = "tailor", jeweller = "jeweller", potter = "potter",
    tanner = "tanner", brewer = "brewer", mason = "mason",
} do
    prop { key = "shop_sign_" .. trade, name = "sign: " .. name, hits = 4 }
end

declare("low", "wood") {
    stall_baker = { "baker's stall", size = { 2, 1 } },
    stall_butcher = { "butcher's stall", size = { 2, 1 } },
    stall_fish = { "fishmonger's stall", size = { 2, 1 } },
    stall_greens = { "greengrocer's stall", size = { 2, 1 } },
    stall_potter = { "potter's stall", size = { 2, 1 } },
    stall_arms = { "armourer's stall", size = { 2, 1 } },
    stall_potions = { "alchemist's stall", size = { 2, 1 } },
    stall_flowers = { "flower stall", size = { 2, 1 } },
    stall_cheese = { "cheese stall", size = { 2, 1 } },
    stall_furs = { "furrier's stall", size = { 2, 1 } },
    stall_jewels = { "jeweller's stall", size = { 2, 1 } },
    stall_herbs = { "herbalist's stall", size = { 2, 1 } },
    stall_bones = { "bone carver's stall", size = { 2, 1 } },
    stall_scribe = { "scribe's stall", size = { 2, 1 } },
    stall_cloth = { "draper's stall", size = { 2, 1 } },
    stall_spice = { "spice stall", size = { 2, 1 } },
    stall_shuttered = { "shuttered stall", size = { 2, 1 } },
}

declare("low", "wood") {
    market_fish_basket = "basket of fish",
    market_spice_sacks = "sacks of spice",
    market_rugs = { "rugs", size = { 2, 1 } },
    market_hen_cage = "hen cage",
    market_weigh_beam = "weigh beam",
    market_parasol = "parasol",
    market_cheeses = "cheeses",
    market_melons = "melons",
    market_fruit_barrow = { "fruit barrow", size = { 2, 1 } },
    market_puppet_booth = { "puppet booth", twins = true },
    market_stage = { "players' stage", size = { 3, 3 } },
    market_ale_table = { "ale table", size = { 2, 1 } },
    market_cask_rack = { "casks", size = { 2, 1 } },
    town_dray = { "brewer's dray", size = { 3, 1 } },
    town_coach = { "coach", size = { 3, 1 } },
    town_stone_wagon = { "stone wagon", size = { 3, 1 } },
    town_fire_cart = { "fire cart", size = { 2, 1 } },
    town_handcart = { "handcart", size = { 2, 1 } },
    town_sedan = { "sedan chair", size = { 2, 1 } },
    town_sledge = { "sledge", size = { 2, 1 } },
    stocks = { "stocks", size = { 2, 1 } },
    pillory = "pillory",
    notice_board = { "notice board", size = { 2, 1 } },
    town_gallows = { "gallows", size = { 2, 2 } },
    town_bell_frame = { "town bell", size = { 2, 1 } },
    town_well_sweep = { "well", size = { 2, 1 } },
    town_sentry_box = { "sentry box", twins = true },
    town_toll_table = { "toll table", size = { 2, 1 } },
    town_bombard = { "bombard", size = { 2, 2 } },
    town_hitching_rail = { "hitching rail", size = { 2, 1 } },
    town_war_horn = "war horn",
    town_skull_rack = "skull rack",
    town_maypole = { "maypole", size = { 3, 3 } },
    quay_sea_chest = "sea chest",
    quay_bales = "bales",
    quay_crab_trough = { "trough of crabs", size = { 2, 1 } },
    quay_parrot = "parrot",
    yard_pot_shelves = { "drying pots", size = { 2, 1 } },
    yard_dye_vats = { "dye vats", size = { 2, 2 } },
    yard_cloth_rack = { "dyed cloth", size = { 3, 1 } },
    yard_raised_cask = "half-made cask",
    yard_wheels = { "wheels", twins = true },
    yard_coal_bin = "coal bin",
    yard_archery_butt = "archery butt",
    yard_rain_butt = "rain butt",
    yard_kennel = { "kennel", twins = true },
    yard_lean_to = { "woodshed", size = { 2, 1 } },
    garden_planter = { "planter", twins = true },
    garden_pergola = { "pergola", size = { 2, 2 } },
}

declare("low", "stone") {
    statue_king = { "statue of a king", hits = 0 },
    statue_archer = { "statue of an archer", hits = 0 },
    statue_orator = { "statue of an orator", hits = 0 },
    statue_warlord = { "statue of a warlord", hits = 0 },
    statue_saint = { "statue of a saint", hits = 0 },
    statue_stag = { "statue of a stag", hits = 0 },
    statue_lion = { "statue of a lion", hits = 0 },
    statue_bear = { "statue of a bear", hits = 0 },
    statue_rider = { "statue of an emperor", size = { 3, 3 }, hits = 0 },
    statue_bust = "bust",
    town_obelisk = { "obelisk", hits = 0 },
    town_law_stone = { "law stone", hits = 0 },
    claim_stone = { "claim stone", hits = 0 },
    town_market_cross = { "market cross", size = { 2, 2 }, hits = 0 },
    town_moonwell = { "moonwell", size = { 3, 3 }, hits = 0 },
    town_well_domed = { "well", size = { 2, 2 }, hits = 0 },
    town_lion_fountain = { "fountain", size = { 2, 1 }, hits = 0 },
    town_clock = { "clock tower", size = { 2, 2 }, hits = 0 },
    town_fire_pit = { "roasting pit", size = { 3, 3 }, hits = 0 },
    town_stone_bench = { "bench", size = { 2, 1 } },
    town_bollard = "bollard",
    town_chain_posts = { "chain", size = { 2, 1 } },
    sundial = "sundial",
    quay_fire_tower = { "fire tower", size = { 2, 2 }, hits = 0 },
    yard_kiln = { "kiln", size = { 2, 2 }, hits = 0 },
    yard_tan_pits = { "tan pits", size = { 2, 2 }, hits = 0 },
    yard_ashlar = "dressed stone",
    yard_bread_oven = { "bread oven", size = { 2, 2 }, hits = 0 },
    garden_gazebo = { "gazebo", size = { 3, 3 }, hits = 0 },
    garden_pool = { "lily pool", size = { 2, 2 }, hits = 0 },
    garden_birdbath = "birdbath",
    garden_urn = "urn of flowers",
}

declare("low", "metal") {
    market_chestnuts = "chestnut brazier",
    town_pump = { "pump", twins = true },
    quay_signal_mast = "signal mast",
    yard_pig_iron = "pig iron",
    yard_brew_copper = { "brewing copper", size = { 2, 2 } },
}

declare("low", "pottery") {
    market_amphorae = "amphorae",
}

declare("low", "plant") {
    garden_topiary_balls = "topiary",
    garden_topiary_cone = "topiary",
    garden_topiary_bird = "topiary",
    garden_cypress = "cypress",
    garden_lemon_tree = "lemon tree",
    garden_flower_bed = { "flower bed", size = { 2, 2 } },
}

declare("post", "metal") {
    lamp_karrish = "street lamp",
    lamp_aelwyn = "street lamp",
    lamp_imperial = "street lamp",
    lamp_orcish = "torch",
    lamp_beacon = "beacon",
    lamp_moonstone = "moonstone",
    quay_bell = "harbour bell",
}

declare("post", "cloth") {
    colours_karrish = "Karrish standard",
    colours_aelwyn = "Aelwyn standard",
    colours_imperial = "imperial standard",
    colours_orcish = "orcish standard",
}

declare("soft", "plant") {
    garden_herb_bed = "herb bed",
    garden_rose_arch = { "rose arch", twins = true },
    quay_cat = "harbour cat",
    town_bunting = { "bunting", size = { 3, 1 } },
    town_lantern_string = { "lanterns", size = { 3, 1 } },
}

declare("low_edge", "plant") {
    garden_hedge = "hedge",
}

declare("low_edge", "metal") {
    town_railings = "railings",
}

declare("low_edge", "stone") {
    town_balustrade = "balustrade",
}

declare("low_edge", "wood") {
    town_stake_fence = "stake fence",
}

declare("flat", "wood") {
    market_blanket = { "pedlar's wares", size = { 2, 2 } },
    quay_smack = { "fishing smack", size = { 3, 1 } },
    town_mosaic = { "mosaic", size = { 3, 3 } },
    litter_straw = "straw",
    litter_crock = "broken crock",
    litter_bottles = "bottles",
    litter_scraps = "scraps",
    litter_drain = "drain",
    litter_puddle = "puddle",
    litter_hopscotch = "hopscotch",
    litter_weeds = "weeds",
    litter_handbill = "handbill",
    litter_dung = "dung",
    litter_petals = "petals",
    litter_gnawed = "gnawed bones",
    litter_purse = "cut purse",
    litter_shavings = "shavings",
}
