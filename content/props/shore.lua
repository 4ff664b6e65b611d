-- What lies by the water and floats on it. The models are in art/shore.

local declare = require("props.kit.declare")

declare("flat", "cloth") {
    hawser_coil = "coil of rope",
    floating_lantern = "floating lantern",
    gull_feathers = "gull feathers",
    sail_torn = { "torn sail", size = { 2, 2 }, twins = true },
}

declare("flat", "metal") {
    anchor_chain = "anchor chain",
}

declare("flat", "plant") {
    duckweed = "duckweed",
    water_crowfoot = "water crowfoot",
    pondweed = "pondweed",
    giant_lily = "giant lily",
    frogspawn = "frogspawn",
    kelp_bed = "kelp bed",
    marsh_bubbles = "marsh gas",
    peat_cutting = { "peat cutting", size = { 3, 1 } },
    starfish = "starfish",
    sea_urchins = "sea urchins",
    jellyfish = "stranded jellyfish",
    mermaids_purse = "mermaid's purse",
    bladderwrack = "bladderwrack",
    kelp_stranded = "kelp stranded",
    sea_lettuce = "sea lettuce",
    dulse = "dulse",
    footprints = "footprints",
    gull_tracks = "gull tracks",
    turtle_nest = "turtle's nest",
}

declare("flat", "pottery") {
    scallop_shells = "scallop shells",
    cockle_shells = "cockle shells",
    mussel_shells = "mussel shells",
    razor_shells = "razor shells",
    conch = "conch",
    nautilus_shell = "nautilus shell",
    sand_dollars = "sand dollars",
    crab_shell = "crab shell",
    sea_glass = "sea glass",
    message_bottle = "message in a bottle",
}

declare("flat", "stone") {
    salt_pan = { "salt pan", size = { 2, 2 }, twins = true },
    rock_pool = { "rock pool", size = { 2, 2 } },
    stepping_stone = "stepping stone",
    shingle = "shingle",
    ice_floe = "ice floe",
}

declare("flat", "wood") {
    marker_buoy = "marker buoy",
    net_floats = { "floats of a net", twins = true },
    duckboards = { "duckboards", twins = true },
    coconuts = "coconuts",
    hatch_grating = "hatch cover",
    wreck_planks = "broken planks",
    cask_adrift = { "drifting cask", twins = true },
    crate_adrift = "drifting crate",
}

declare("low", "cloth") {
    net_rack = { "drying net", size = { 3, 1 } },
    cargo_net = "netted cargo",
}

declare("low", "metal") {
    try_pot = "whalers' try-pot",
    anchor_rusted = { "anchor", twins = true },
    tar_kettle = "tar kettle",
    ships_bell = "ship's bell",
}

declare("low", "plant") {
    reed_boat = { "reed boat", size = { 3, 1 } },
    peat_stack = "stack of peat",
    reed_bundles = "cut reeds",
}

declare("low", "pottery") {
    oyster_midden = "oyster shells",
    giant_clam = "giant clam",
    amphorae = "amphorae",
}

declare("low", "stone") {
    salt_heap = "heap of salt",
    barnacle_rock = { "barnacle rock", hits = 0 },
    weed_rock = { "weed-hung rock", hits = 0 },
    clam_pail = "clam digger's pail",
    whale_ribs = { "whale's ribs", size = { 4, 2 } },
    whale_skull = { "whale's skull", size = { 3, 2 } },
    washing_stone = { "washtub", twins = true },
    brain_coral = "brain coral",
}

declare("low", "wood") {
    rowing_boat = { "rowing boat", size = { 3, 1 } },
    boat_upturned = { "upturned boat", size = { 3, 1 } },
    coracle = "coracle",
    punt = { "punt", size = { 3, 1 } },
    dugout = { "dugout", size = { 3, 1 } },
    log_raft = { "raft", size = { 2, 2 }, twins = true },
    boat_on_stocks = { "boat on the stocks", size = { 4, 2 } },
    boat_rotten = { "rotting boat", size = { 3, 1 } },
    boat_sunken = { "sunken boat", size = { 2, 1 } },
    stockfish_rack = { "drying fish", size = { 3, 1 } },
    lobster_pot = { "lobster pot", twins = true },
    pot_stack = { "lobster pots", twins = true },
    fish_weir = { "fish weir", size = { 2, 1 } },
    fish_basket = "basket of fish",
    herring_tub = "tub of herring",
    gutting_table = { "gutting table", size = { 2, 1 } },
    capstan = { "capstan", size = { 2, 2 } },
    groyne = { "groyne", size = { 3, 1 } },
    drift_trunk = { "bleached trunk", size = { 3, 1 } },
    beaver_lodge = { "beaver's lodge", size = { 2, 2 } },
    gnawed_stump = "gnawed stump",
    wreck_ribs = { "ribs of a wreck", size = { 5, 3 }, hits = 0 },
    mast_fallen = { "fallen mast", size = { 4, 1 } },
    chest_buried = { "half-buried chest", twins = true },
    cask_stove = { "stove-in cask", twins = true },
}

declare("post", "metal") {
    harpoon_rack = { "harpoons", twins = true },
    sea_beacon = "sea beacon",
    iron_bollard = "iron bollard",
    bell_buoy = "bell buoy",
}

declare("post", "stone") {
    sailors_shrine = { "shrine to the drowned", hits = 0, shrine = true },
}

declare("post", "wood") {
    oar_rack = { "oars", twins = true },
    lift_net = { "lift net", size = { 2, 1 } },
    shark_gibbet = { "landed shark", size = { 2, 1 } },
    tide_post = "tide post",
    rotten_piles = "rotten piles",
    drowned_snag = "drowned tree",
    figurehead = "figurehead",
    mast_sunken = "masthead of a sunken ship",
}

declare("soft", "cloth") {
    net_heap = "heap of nets",
}

declare("soft", "plant") {
    marram_grass = "marram grass",
    sea_holly = "sea holly",
    thrift = "thrift",
    samphire = "samphire",
    sea_kale = "sea kale",
    sea_bindweed = "sea bindweed",
    flag_iris = "yellow iris",
    marsh_marigold = "marsh marigold",
    bulrushes = "bulrushes",
    soft_rush = "soft rush",
    water_mint = "water mint",
    papyrus = "papyrus",
    lotus = "lotus",
    gull_nest = "gull's nest",
    swan_nest = "swan's nest",
}

declare("soft", "pottery") {
    glass_floats = "glass floats",
}

declare("soft", "stone") {
    sandcastle = "sandcastle",
    staghorn_coral = "staghorn coral",
    sea_fan = "sea fan",
}

declare("soft", "wood") {
    eel_trap = { "eel trap", twins = true },
    rod_on_rest = { "fishing rod", twins = true },
    duck_house = "duck house",
    ships_wheel = { "ship's wheel", twins = true },
}

declare("tall", "stone") {
    lighthouse = { "lighthouse", size = { 3, 3 }, hits = 0 },
    sea_stack = { "sea stack", size = { 2, 2 }, hits = 0 },
    sea_arch = { "sea arch", size = { 4, 1 }, hits = 0 },
}

declare("tall", "wood") {
    fishing_smack = { "fishing smack", size = { 4, 2 } },
    longboat = { "longboat", size = { 5, 2 } },
    hull_hut = { "hut under a hull", size = { 4, 2 }, hits = 0 },
    smokehouse = { "smokehouse", size = { 2, 2 }, twins = true },
    fishers_hut = { "fisher's hut", size = { 4, 3 }, hits = 0 },
    stilt_hut = { "hut on stilts", size = { 3, 3 }, twins = true, hits = 0 },
    dock_crane = { "dock crane", size = { 2, 2 }, twins = true },
    wreck_bow = { "bow of a wreck", size = { 6, 4 }, hits = 0 },
    wreck_stern = { "stern of a wreck", size = { 6, 4 }, hits = 0 },
}
