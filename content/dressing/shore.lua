-- What lies on beaches and banks, and what grows and drifts in the water.

local dress = require("atlas.dress")

-- The sea
dress.scatter {
    habitats = "beach",
    props = [[
        cockle_shells 14, scallop_shells 6, razor_shells 4, starfish 3, gull_tracks 10,
        gull_feathers 2, crab_shell 1, jellyfish 1, sea_glass 1, mermaids_purse 0.7, sand_dollars 1,
        conch 0.7, message_bottle 0.1, wreck_planks 0.8, barnacle_rock 12, weed_rock 12,
        clam_pail 1.5,
    ]],
}
dress.scatter {
    habitats = "beach", drift = 16,
    props = "bladderwrack 220, kelp_stranded 90, shingle 300, footprints 25",
}
dress.scatter {
    habitats = "beach", drift = 7,
    props = "mussel_shells 160, sea_lettuce 140, dulse 120, samphire 260, sea_kale 90",
}
dress.scatter {
    habitats = "beach", lands = "jungle isles desert",
    props = [[
        coconuts 4, conch 3, nautilus_shell 1.5, sea_urchins 2, staghorn_coral 2, sea_fan 1.5,
        turtle_nest 0.4, brain_coral 10, giant_clam 4,
    ]],
}
dress.scatter { habitats = "dune", drift = 40, props = "marram_grass 420" }
dress.scatter {
    habitats = "dune", drift = 12,
    props = "thrift 220, sea_holly 140, sea_bindweed 200",
}
dress.scatter { habitats = "dune", props = "marram_grass 70, gull_nest 1.5, gull_feathers 2" }
dress.scatter {
    habitats = "surf", drift = 20,
    props = "kelp_bed 260, weed_rock 120, barnacle_rock 100",
}
dress.scatter {
    habitats = "surf",
    props = [[
        marker_buoy 1.2, net_floats 1, cask_adrift 0.3, crate_adrift 0.3, wreck_planks 0.5,
        bell_buoy 3, rotten_piles 6, mast_sunken 1, tide_post 2, sea_stack 6, sea_arch 2,
        rowing_boat 5, fishing_smack 4, boat_sunken 1,
    ]],
}
dress.scatter {
    habitats = "surf pond", lands = "tundra snowfield peak", drift = 45,
    props = "ice_floe 160",
}

-- Rivers, lakes and fens
local MILD = "meadow farmland heath broadleaf elderwood pinewood highland fen"

dress.scatter {
    habitats = "shallows", drift = 30, lands = MILD,
    props = "bulrushes 380, flag_iris 220",
}
dress.scatter {
    habitats = "shallows", lands = MILD,
    props = [[
        frogspawn 8, water_crowfoot 24, stepping_stone 8, drowned_snag 12, fish_weir 5,
        boat_sunken 2,
    ]],
}
dress.scatter {
    habitats = "bank", drift = 18, lands = MILD,
    props = "flag_iris 200, marsh_marigold 220, water_mint 200, soft_rush 260",
}
dress.scatter { habitats = "bank", props = "shingle 30, soft_rush 20" }
dress.scatter {
    habitats = "pond", drift = 14, lands = MILD,
    props = "duckweed 420, pondweed 240, water_crowfoot 200",
}
dress.scatter {
    habitats = "pond", lands = MILD,
    props = "drowned_snag 3, beaver_lodge 0.8, punt 0.8, log_raft 0.3, net_floats 0.4",
}
dress.scatter {
    habitats = "pond", lands = "farmland meadow",
    props = "duck_house 0.3, rowing_boat 1.5",
}
dress.scatter {
    habitats = "pond", lands = "elderwood aelwyn", drift = 3,
    props = "floating_lantern 40",
}
dress.scatter {
    habitats = "pond shallows", lands = "fen",
    props = "marsh_bubbles 30, duckweed 60, drowned_snag 16",
}
dress.scatter {
    habitats = "pond shallows", lands = "jungle", drift = 25,
    props = "lotus 160, giant_lily 140",
}
dress.scatter {
    habitats = "shallows bank", lands = "jungle desert", drift = 40,
    props = "papyrus 380",
}
dress.scatter { habitats = "marsh carr", drift = 15, props = "soft_rush 200, marsh_marigold 100" }
