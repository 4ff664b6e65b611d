-- The rarer plants of each habitat, and the grim ones of dangerous country.

local dress = require("atlas.dress")

local BROADLEAF = "oak_wood beech_wood birch_wood autumn_wood"
local WOODS = BROADLEAF .. " pine_wood larch_wood"
local ELDERWOOD = "elder_wood yew_wood elder_edge elder_glade"
local JUNGLE = "rainforest jungle_edge jungle_glade palm_grove"
local FEN = "marsh carr cypress_swamp"

-- Colonies ---------------------------------------------------------------------------------------

for _, colony in ipairs {
    { "meadow", "cornflowers 450, wild_oats 450", 4 },
    { "meadow wood_meadow pasture", "dandelion_clocks 300, thistle 140", 3 },
    { "meadow verge", "teasels 260, mullein 140, dock 160", 3 },
    { "wood_meadow forest_edge glade", "wild_strawberries 260", 4 },
    { BROADLEAF, "lily_of_the_valley 300, cuckoo_pint 120", 3 },
    { BROADLEAF, "chanterelles 100, morels 60, scarlet_cups 60", 2 },
    { "pine_wood larch_wood", "boletes 90, fly_agarics 90, coral_fungus 60", 3 },
    { "heath moor", "heather_burnt 550", 3 },
    { "moor marsh", "sundew 220", 4 },
    { "tundra", "cloudberries 300, arctic_poppies 320", 5 },
    { ELDERWOOD, "coral_fungus 80, witch_lights 50, lily_of_the_valley 200", 4 },
    { JUNGLE, "moth_orchid 120, flytraps 120", 4 },
    { "shallows", "arrowhead 350", 12 },
    { "desert", "salt_crust 90", 3 },
} do
    dress.scatter { habitats = colony[1], props = colony[2], drift = colony[3] }
end

-- Single finds -----------------------------------------------------------------------------------

dress.scatter { habitats = "meadow pasture glade", props = "puffballs 0.6, parasol_mushrooms 0.5" }
dress.scatter {
    habitats = WOODS,
    props = [[log_hollow 3, root_plate 3, stump_hollow 3, stump_fungus 4, snag 3, anthill 2,
        branch_fallen 3, earthstars 0.3, stinkhorns 0.3, slime_mould 0.2]],
}
dress.scatter { habitats = JUNGLE, props = "corpse_flower 0.6, titan_arum 4, termite_mound 3" }
dress.scatter {
    habitats = "desert cactus_scrub", props = "agave_flowering 8, cactus_skeleton 8, yucca 5",
}

-- Banks and bare ground take after the country round them ----------------------------------------

dress.scatter {
    habitats = "bank verge scree barrens", lands = "jungle",
    props = "elephant_ears 50, fan_palm 250, heliconia 30, caladium 40",
}
dress.scatter {
    habitats = "bank", lands = "fen",
    props = "tussock_sedge 90, cypress_knees 200, skunk_cabbage 30, horsetails 50",
}
dress.scatter {
    habitats = "bank verge", lands = "elderwood",
    props = "royal_fern 40, moonflowers 70, boulder_mossy 250",
}
dress.scatter {
    habitats = "verge dune", lands = "heath highland", props = "heather 160", drift = 50,
}
dress.scatter {
    habitats = "bank verge dune scree barrens", lands = "tundra",
    props = "reindeer_lichen 60, dwarf_willow 60, boulder_snowy 120",
}
dress.scatter {
    habitats = "scree barrens",
    lands = "meadow farmland heath broadleaf pinewood highland elderwood",
    props = "boulder 160, rock 260, bush_dark 100, grass_tall 60, mullein 8",
}

-- Danger -----------------------------------------------------------------------------------------

local GREEN = "meadow wood_meadow heath moor forest_edge pine_clearing " .. WOODS

dress.scatter {
    habitats = GREEN, min_danger = 3, drift = 14,
    props = "bush_dead 30, briar_tangle 160, thistle 90",
}
dress.scatter {
    habitats = GREEN .. " " .. FEN .. " " .. ELDERWOOD, min_danger = 3,
    props = "dead_tree 8, dead_mans_fingers 1, devils_tooth 0.7, stinkhorns 0.7",
}
dress.scatter {
    habitats = GREEN .. " " .. FEN .. " " .. ELDERWOOD, min_danger = 4, drift = 16,
    props = "blight_weed 300, blood_briar 160, haunted_tree 40, eye_stalks 14",
}
dress.scatter { habitats = JUNGLE, min_danger = 4, props = "flytraps 5, corpse_flower 1.5" }
dress.scatter { habitats = FEN, props = "witch_lights 1.2, ink_caps 1" }

-- Small stands beside roads, water and rock ------------------------------------------------------

dress.scene {
    key = "thistle_bank", at = "roadside", lands = "meadow heath farmland",
    plan = {
        "m t T",
        " Td t",
        "t  c ",
    },
    legend = { m = "mullein", t = "thistle", T = "teasels", d = "dock", c = "dandelion_clocks" },
}

dress.scene {
    key = "bamboo_brake", at = "bank", lands = "jungle",
    plan = {
        "B B e",
        "B s  ",
        " e sh",
    },
    legend = { B = "bamboo", s = "bamboo_shoots", e = "elephant_ears", h = "heliconia" },
}

dress.scene {
    key = "drowned_stumps", at = "bank", lands = "fen",
    plan = {
        "N  k ",
        "  s H",
        "k r r",
    },
    legend = {
        N = "snag", k = "cypress_knees", H = "stump_hollow", s = "skunk_cabbage", r = "reeds",
    },
}

dress.scene {
    key = "fern_gully", at = "cliff", lands = "broadleaf elderwood pinewood",
    plan = {
        "I R R",
        " R h ",
        "h f h",
    },
    legend = { I = "rock_ivied", R = "royal_fern", h = "harts_tongue", f = "fiddleheads" },
}
