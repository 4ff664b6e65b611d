-- What stands on farms and grows in fields. The models are in art/farm.

local declare = require("props.kit.declare")

declare("flat", "metal") {
    sickle_dropped = "sickle",
}

declare("flat", "plant") {
    stubble = "stubble",
    windrow = { "mown hay", twins = true },
    straw_litter = "loose straw",
    threshing_floor = { "threshing floor", size = { 3, 3 } },
    windfalls = "windfall apples",
}

declare("flat", "wood") {
    hay_rake = { "hay rake", twins = true },
    winnowing_fan = "flail and winnowing fan",
}

-- Ways through a hedge or wall, which stand on an edge and do not block it.
for key, name in pairs {
    hedge_arch = "rose arch",
} do
    prop { key = key .. "_x", name = name, hits = 3 }
    prop { key = key .. "_y", name = name, hits = 3 }
end

-- Ways through a hedge or wall, which stand on an edge and do not block it.
for key, name in pairs {
    squeeze_stile = "squeeze stile",
} do
    prop { key = key .. "_x", name = name, hits = 3 }
    prop { key = key .. "_y", name = name, hits = 3 }
end

-- Ways through a hedge or wall, which stand on an edge and do not block it.
for key, name in pairs {
    hurdle_broken = "broken hurdle",
    stile = "stile",
    field_gate = "five-barred gate",
} do
    prop { key = key .. "_x", name = name, hits = 3 }
    prop { key = key .. "_y", name = name, hits = 3 }
end

declare("low", "cloth") {
    woolsack = { "basket of wool", twins = true },
    fleece_rail = { "fleeces", size = { 2, 1 } },
}

declare("low", "metal") {
    milk_churns = "milk churns",
}

declare("low", "plant") {
    stook = "stook of corn",
    flax_bundles = "flax set to dry",
    haycock = "haycock",
    grain_heap = "heap of grain",
    turnip_clamp = { "turnip clamp", size = { 2, 1 } },
    muck_heap = { "muck heap", size = { 2, 2 } },
    pumpkin_heap = "heap of pumpkins",
}

declare("low", "stone") {
    field_roller = { "field roller", size = { 2, 1 } },
    apple_mill = { "apple mill", size = { 2, 2 } },
    sack_barrow = "sack barrow",
    millstone = { "millstone", twins = true },
    staddle_stone = "staddle stone",
    root_cellar = { "root cellar", size = { 2, 2 }, twins = true },
}

declare("low", "wood") {
    wain_empty = { "empty wain", size = { 3, 2 } },
    wain_broken = { "broken wain", size = { 3, 2 } },
    tumbril = { "turnip cart", size = { 2, 1 } },
    water_cart = { "water cart", size = { 2, 1 } },
    wheelbarrow = { "wheelbarrow", size = { 2, 1 } },
    plough = { "plough", size = { 2, 1 } },
    harrow = { "harrow", size = { 2, 1 } },
    wine_vat = { "treading vat", size = { 2, 2 } },
    hay_rack = { "hay-drying rack", size = { 3, 1 } },
    apple_basket = "basket of apples",
    grape_pannier = "pannier of grapes",
    onion_rack = { "strings of onions", size = { 2, 1 } },
    cheese_rack = { "cheeses", size = { 2, 1 } },
    rabbit_hutch = { "rabbit hutch", size = { 2, 1 } },
    bee_shelter = { "bee shelter", size = { 2, 1 } },
    hay_manger = { "hay manger", size = { 2, 1 } },
    swill_trough = { "swill trough", twins = true },
    cold_frame = { "cold frame", size = { 2, 1 } },
}

declare("low_edge", "plant") {
    hedgerow = "hedgerow",
    hawthorn_hedge = "hawthorn hedge",
    laid_hedge = "laid hedge",
}

declare("low_edge", "stone") {
    field_wall = { "drystone wall", hits = 0 },
}

declare("low_edge", "wood") {
    hurdle = "hurdle",
    split_rails = "split-rail fence",
}

declare("post", "cloth") {
    scarecrow_pumpkin = "pumpkin-headed scarecrow",
}

declare("post", "plant") {
    corn_dolly = "corn dolly",
}

declare("post", "stone") {
    feed_pail = "pail of carrots",
}

declare("post", "wood") {
    dovecote = "dovecote",
    ox_yoke = { "ox yoke", twins = true },
    crook_and_bell = "shepherd's crook",
    orchard_ladder = { "orchard ladder", twins = true },
    crow_clapper = "crow scarer",
}

declare("soft", "metal") {
    scythe = "scythe",
    spade_in_earth = "spade in earth",
    watering_can = "watering can",
}

declare("soft", "plant") {
    wheat_sprouts = "wheat sprouts",
    wheat_young = "wheat young",
    wheat_green = "green wheat",
    wheat_ripe = "ripe wheat",
    rye_sprouts = "rye sprouts",
    rye_young = "rye young",
    rye_green = "green rye",
    rye_ripe = "ripe rye",
    flax_sprouts = "flax sprouts",
    flax_young = "flax young",
    flax_flowering = "flax in flower",
    flax_ripe = "ripe flax",
    lavender_cuttings = "lavender cuttings",
    lavender_young = "lavender young",
    lavender_budding = "lavender in bud",
    lavender_flowering = "lavender in flower",
    sheaf = { "sheaf of corn", twins = true },
    turnip_seedlings = "turnip seedlings",
    turnip_young = "turnip young",
    turnip_leafy = "turnips in leaf",
    turnip_ripe = "ripe turnips",
    leek_seedlings = "leek seedlings",
    leek_young = "leek young",
    leek_tall = "tall leeks",
    leek_flowering = "leeks in flower",
    cabbage_seedlings = "cabbage seedlings",
    cabbage_young = "cabbage young",
    cabbage_hearting = "cabbages",
    cabbage_ripe = "ripe cabbages",
    pumpkin_seedling = "pumpkin seedling",
    pumpkin_vine = "pumpkin vine",
    pumpkin_flowering = "pumpkin in flower",
    pumpkin_ripe = "ripe pumpkin",
    sunflower_seedlings = "sunflower seedlings",
    sunflower_young = "sunflower young",
    sunflower_budding = "sunflowers in bud",
    sunflower_ripe = "sunflowers",
    bean_poles = "bean poles",
    bean_climbing = "young beans",
    bean_flowering = "beans in flower",
    bean_ripe = "runner beans",
    hop_shoots = "hop pole",
    hop_twining = "young hops",
    hop_leafy = "hops",
    hop_ripe = "ripe hops",
    vine_pruned = "pruned vine",
    vine_budding = "budding vine",
    vine_leafy = "vine",
    vine_ripe = "ripe grapes",
}

declare("soft", "wood") {
    spare_wheel = { "spare wheel", twins = true },
    egg_basket = "basket of eggs",
    milking_stool = "milking stool and pail",
    yoke_and_pails = { "yoke and pails", twins = true },
    pitchfork = "pitchfork",
}

declare("tall", "plant") {
    rick_thatched = { "thatched rick", size = { 3, 2 } },
    rick_cut = { "half-cut rick", size = { 2, 2 }, twins = true },
    corn_rick = { "corn rick", size = { 2, 2 } },
}

declare("tall", "stone") {
    windmill = { "windmill", size = { 4, 4 }, twins = true, hits = 0 },
    oast_house = { "oast house", size = { 3, 3 }, hits = 0 },
}

declare("tall", "wood") {
    farmhouse = { "farmhouse", size = { 5, 4 }, hits = 0 },
    barn = { "barn", size = { 6, 4 }, hits = 0 },
    byre = { "byre", size = { 4, 3 }, hits = 0 },
    granary = { "granary", size = { 3, 3 }, twins = true, hits = 0 },
    hay_barn = { "hay barn", size = { 4, 3 }, hits = 0 },
    cart_shed = { "cart shed", size = { 3, 2 }, hits = 0 },
    shepherds_wagon = { "shepherd's hut", size = { 3, 2 }, hits = 0 },
    hay_wain = { "hay wain", size = { 3, 2 } },
    cider_press = { "cider press", size = { 2, 2 }, twins = true },
    hen_coop = { "hen coop", size = { 2, 2 }, twins = true },
    pigsty = { "pigsty", size = { 3, 2 } },
    farm_privy = { "farm privy", twins = true },
}
