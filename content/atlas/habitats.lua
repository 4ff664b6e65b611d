-- What gives each kind of country its character. content/dressing adds what is rarer.
--
-- trees   stand about `spacing` tiles apart, and never in front of a road or a pond
-- shrubs  take the spots between them, one tile in nine at most; they may block the way
-- cover   can be on any tile, and must not block except on the crag
--
-- A list is "KEY PERCENT, ...". The percents add up, and what is left of 100 stays empty.
-- "heather 47/30" grows only in drifts that cover 30 percent of the ground.

---@param list? string
---@return table[]?
local function plants(list)
    local found = {}
    for entry in (list or ""):gmatch("[^,%s][^,]*") do
        local key, percent, drift = entry:match("^([%w_]+)%s+(%d+)/?(%d*)%s*$")
        if not key then
            error(('"%s" is not a key and a percent'):format(entry), 3)
        end
        found[#found + 1] = { key = key, percent = tonumber(percent), drift = tonumber(drift) }
    end
    return list and found
end

---@param desc { key: string, spacing?: integer, trees?: string, shrubs?: string, cover?: string }
local function grows(desc)
    for _, layer in ipairs { "trees", "shrubs", "cover" } do
        desc[layer] = plants(desc[layer])
    end
    habitat(desc)
end

-- Meadow, farmland and heath ---------------------------------------------------------------------

grows {
    key = "meadow", spacing = 4,
    trees = "oak 18, birch 12, oak_autumn 6, apple_tree 5, cherry_tree 3, poplar 4, ash_tree 5",
    shrubs = [[bush 60/20, bush_flower 55/14, rock 35/10, bush 3, bush_berry 3, elderflower 2,
        sapling 3, boulder 2, blackthorn 1]],
    cover = [[flowers_white 47/12, flowers_yellow 43/10, flowers_violet 60/9, flowers_red 60/8,
        grass_tall 28/11, cow_parsley 40/6]],
}
grows {
    key = "forest_edge", spacing = 4,
    trees = "birch 26, oak 18, oak_autumn 8, pine 6, rowan 12, cherry_tree 6, ash_tree 10",
    shrubs = [[bramble 45/20, sapling 9, bush 13, hazel 9, elderflower 5, bush_flower 5,
        bush_berry 5, blackthorn 3, rock 3, stump 2]],
    cover = "bracken 40/16, foxgloves 32/10, flowers_white 31/9, grass_tall 19/11, nettles 36/6",
}
grows {
    key = "pasture", spacing = 5,
    trees = "poplar 14, ash_tree 9, oak 10, apple_tree 12, cherry_tree 5",
    shrubs = [[bush 45/16, bush_flower 40/14, gorse 35/10, elderflower 4, blackthorn 3, haycock 5,
        bush_berry 3, rock 2, stump 1]],
    cover = [[dandelions 36/18, flowers_yellow 30/16, red_clover 40/14, flowers_white 40/12,
        grass_tall 26/20, cow_parsley 36/8, grass_tall 2, thistle 1]],
}
grows {
    key = "heath", spacing = 6,
    trees = "red_pine 22, birch 10, rowan 6",
    shrubs = "gorse 75/24, boulder_lichened 22/12, gorse 5, bush_dark 4, rock 3, heather 18",
    cover = "heather 44/42, bracken_withered 45/10, tussock 14/14",
}

-- Broadleaf woods --------------------------------------------------------------------------------

grows {
    key = "wood_meadow", spacing = 4,
    trees = "oak 20, ash_tree 18, beech 12, cherry_tree 8, birch 8",
    shrubs = "hazel 40/14, bush 45/16, elderflower 4, sapling 5, bramble 3, boulder_mossy 2",
    cover = [[daffodils 50/9, cow_parsley 40/10, flowers_white 39/9, willowherb 50/7,
        grass_tall 25/12]],
}
grows {
    key = "oak_wood", spacing = 4,
    trees = "oak 64, ash_tree 14, birch 9, oak_autumn 5, yew 2, pine 3",
    shrubs = [[bush_dark 25/20, holly 25/14, hazel 4, bush 3, sapling 3, stump 1, log_fallen 2,
        boulder_mossy 2, rock 1]],
    cover = "fern 28/24, flowers_violet 40/7, ivy_carpet 35/9, primroses 22/7",
}
grows {
    key = "beech_wood", spacing = 4,
    trees = "beech 86, ash_tree 6, yew 4",
    shrubs = "holly 24/16, sapling 3, log_fallen 2, boulder_mossy 2, roots_bare 4",
    cover = "bluebells 51/30, leaves_fallen 17/16, harts_tongue 20/7",
}
grows {
    key = "birch_wood", spacing = 3,
    trees = "birch 76, rowan 7, pine 4, oak 3",
    shrubs = "bush 26/22, sapling 8, log_birch 4, rock 3",
    cover = "flowers_white 31/16, grass_tall 19/12, bracken 36/14, fly_agarics 10/7",
}
grows {
    key = "autumn_wood", spacing = 4,
    trees = "oak_autumn 66, birch 10, larch 8, rowan 7, oak 5",
    shrubs = "bush_berry 28/22, winterberry 4, bush_dark 4, stump 2, log_fallen 3, rock 2",
    cover = "leaves_fallen 23/40, mushrooms 14/9, bracken_withered 30/14",
}

-- The Elderwood ----------------------------------------------------------------------------------

grows {
    key = "elder_glade", spacing = 6,
    trees = "elder_tree 25, heartwood 8",
    shrubs = "giant_toadstool 22/12, rhododendron 30/12, boulder_mossy 5, giant_bonnets 2",
    cover = "moonflowers 46/18, bluebells 39/14, lantern_plant 12/12, fiddleheads 14/14",
}
grows {
    key = "elder_edge", spacing = 4,
    trees = "yew 25, heartwood 8, beech 20",
    shrubs = [[rhododendron 40/30, royal_fern 20, boulder_mossy 7, giant_bonnets 5,
        giant_toadstool 4, holly 5]],
    cover = "harts_tongue 22/20, foxgloves 26/12, moonflowers 36/10, ivy_carpet 28/12",
}
grows {
    key = "elder_wood", spacing = 5,
    trees = "elder_tree 88, heartwood 5, bloodwood 3",
    shrubs = [[giant_bonnets 40/14, giant_toadstool 32/12, rhododendron 30/10, royal_fern 26,
        boulder_mossy 6, log_nurse 2, roots_bare 5]],
    cover = "moonflowers 40/12, moss_cushions 17/20, harts_tongue 22/14, lantern_plant 10/12",
}
grows {
    key = "yew_wood", spacing = 4,
    trees = "yew 66, elder_tree 14, bloodwood 6",
    shrubs = "rock_ivied 4, boulder_mossy 6, roots_bare 9, giant_bonnets 22/12, stump_hollow 2",
    cover = "ivy_carpet 34/22, ghost_pipes 12/10, harts_tongue 22/14, moss_cushions 2",
}

-- Pinewoods and the heights ----------------------------------------------------------------------

grows {
    key = "pine_clearing", spacing = 5,
    trees = "pine 24, red_pine 16, birch 8",
    shrubs = "fir_seedlings 45/22, bush_dark 40/14, rock 5, boulder_mossy 4, stump 2, anthill 1",
    cover = "willowherb 55/14, bracken 40/16, heather 31/9, grass_tall 16/7",
}
grows {
    key = "pine_edge", spacing = 4,
    trees = "pine 36, red_pine 18, larch 12, birch 10, rowan 8",
    shrubs = [[bush_dark 18, fir_seedlings 18, bracken 22, dwarf_pine 8, rock 5, boulder_mossy 4,
        stump 3]],
    cover = "bracken 36/20, bilberry 23/12, foxgloves 24/8",
}
grows {
    key = "pine_wood", spacing = 3,
    trees = "pine 80, red_pine 9, birch 4, snag 2",
    shrubs = [[bush_dark 24/22, boulder_mossy 24/14, fir_seedlings 6, rock 2, stump 2,
        log_fallen 3]],
    cover = "fern 27/22, bilberry 23/10, moss_cushions 16/10, pine_cones 1",
}
grows {
    key = "larch_wood", spacing = 3,
    trees = "larch 72, pine 12, red_pine 8",
    shrubs = "dwarf_pine 24/20, boulder_lichened 4, fir_seedlings 4, log_fallen 2",
    cover = "tussock 12/20, bracken_withered 30/14, reindeer_lichen 23/10, pine_cones 1",
}
grows {
    key = "moor", spacing = 7,
    trees = "red_pine 20, rowan 14",
    shrubs = [[boulder_lichened 30/16, strata_tilted 30/8, bedrock 8, dwarf_pine 35/10, rock 5,
        boulder 3, tor 2, tussock 20, heather 8]],
    cover = "tussock 23/24, cotton_grass 44/14, heather 39/14, bracken_withered 44/12",
}
grows {
    key = "alpine", spacing = 6,
    trees = "larch 14, red_pine 8",
    shrubs = [[scree_heap 34/16, rock_needle 26/9, dwarf_pine 50/16, strata_tilted 3, bedrock 7,
        crag_ledges 3, boulder_lichened 5, slate_outcrop 2]],
    cover = "gravel 22/24, slate_shards 22/10, cushion_pink 18/10, gentians 22/7, edelweiss 14/6",
}

-- The cold ---------------------------------------------------------------------------------------

grows {
    key = "tundra", spacing = 4,
    trees = "spruce_snow 14, wind_pine 14, dead_tree 5",
    shrubs = [[boulder_lichened 40/18, boulder_snowy 4, dwarf_pine 70/18, fir_seedlings 45/12,
        frost_ring 26/7, winterberry 40/10, bush_dead 4, puddle_frozen 2, tussock 8]],
    cover = [[reindeer_lichen 26/16, dwarf_willow 34/11, bilberry 31/10, cotton_grass 36/8,
        frozen_grass 2]],
}
grows {
    key = "taiga", spacing = 3,
    trees = "spruce_snow 58, larch 18, wind_pine 6, snag 3",
    shrubs = "bush_snowy 26/24, fir_tip_buried 8, boulder_snowy 5, log_snowy 3, winterberry 3",
    cover = "frozen_grass 12/24, dwarf_willow 22/9",
}
grows {
    key = "snowfield", spacing = 3,
    trees = "spruce_snow 24, wind_pine 20, dead_tree 4, frostwood 3",
    shrubs = [[boulder_snowy 50/16, fir_tip_buried 50/14, bush_snowy 50/12, ice_shards 40/6,
        snowdrift 36/26, winterberry 30/6, puddle_frozen 1, crag_snowy 3, boulder_snowy 4,
        bush_snowy 5, fir_tip_buried 5, penitents 50/6]],
    cover = "frozen_grass 18/18, ice_chips 12/7",
}
grows {
    key = "snow_wood", spacing = 3,
    trees = "spruce_snow 84, frostwood 3, dead_tree 2",
    shrubs = "bush_snowy 24/24, fir_tip_buried 10, snowdrift 8, log_snowy 3, boulder_snowy 3",
    cover = "frozen_grass 9/18, snowdrops 24/6",
}
grows {
    key = "icefield",
    shrubs = [[serac 36/10, penitents 55/12, ice_shards 30/10, snowdrift 36/30, crag_snowy 4,
        boulder_snowy 6, ice_blocks 4, crevasse 2]],
    cover = "ice_chips 18/18",
}

-- The jungle -------------------------------------------------------------------------------------

grows {
    key = "jungle_glade", spacing = 4,
    trees = "palm 45, jungle_giant 6",
    shrubs = "banana_plant 50/16, hibiscus 40/14, fan_palm 9, cycad 6, elephant_ears 12",
    cover = "crane_flower 22/12, caladium 24/12, grass_tall 24/12, bromeliad 16/10",
}
grows {
    key = "jungle_edge", spacing = 3,
    trees = "palm 50, jungle_giant 12, tree_fern 20",
    shrubs = "banana_plant 16, fan_palm 16, elephant_ears 22, hibiscus 9, heliconia 12, bamboo 4",
    cover = "royal_fern 16/22, caladium 22/12, bromeliad 16/12, fern 16/20",
}
grows {
    key = "rainforest", spacing = 3,
    trees = "jungle_giant 66, palm 28",
    shrubs = [[tree_fern 40/26, elephant_ears 26, fan_palm 12, heliconia 12, banana_plant 9,
        hibiscus 5, liana_coil 5, cycad 4, boulder_mossy 2]],
    cover = "royal_fern 20/24, harts_tongue 18/16, caladium 22/9, bromeliad 14/10",
}
grows {
    key = "palm_grove", spacing = 3,
    trees = "palm 90",
    shrubs = "fan_palm 40/26, cycad 12, hibiscus 8, banana_plant 8, heliconia 6",
    cover = "grass_tall 20/13, crane_flower 20/12, fern 17/14",
}
grows {
    key = "bamboo_grove", spacing = 4,
    trees = "jungle_giant 30, palm 15",
    shrubs = "bamboo 90/55, elephant_ears 22, fan_palm 10, heliconia 8, hibiscus 5, banana_plant 5",
    cover = "bamboo_shoots 14/16, royal_fern 16/20, caladium 16/10, moth_orchid 10/6",
}

-- The fen ----------------------------------------------------------------------------------------

grows {
    key = "marsh", spacing = 6,
    trees = "willow 16, dead_tree 14, swamp_cypress 12",
    shrubs = [[tussock_sedge 55/36, plume_reeds 24, skunk_cabbage 9, butterbur 6, snag 2,
        stump_hollow 1, bush_dead 3]],
    cover = "plume_reeds 60/16, reeds 45/12, sphagnum 30/12, cotton_grass 36/7, horsetails 36/6",
}
grows {
    key = "carr", spacing = 3,
    trees = "willow 50, birch 12, dead_tree 14",
    shrubs = [[tussock_sedge 24, butterbur 40/22, royal_fern 10, plume_reeds 12, hazel 5,
        log_hollow 2, stump_fungus 1, root_plate 1]],
    cover = "horsetails 40/20, loosestrife 40/12, nettles 30/10, sphagnum 24/14",
}
grows {
    key = "cypress_swamp", spacing = 3,
    trees = "swamp_cypress 76, dead_tree 10",
    shrubs = "cypress_knees 30/36, skunk_cabbage 9, royal_fern 9, log_hollow 2, snag 2",
    cover = "sphagnum 28/20, pitcher_plants 16/10, reeds 30/12",
}

-- Sand and ash -----------------------------------------------------------------------------------

grows {
    key = "desert", spacing = 4,
    trees = "saguaro 20, acacia 6, butte 4, dead_tree 2",
    shrubs = [[hoodoo 45/8, sandstone_boulder 40/14, sagebrush 60/20, cracked_mud 45/7,
        prickly_pear 36/9, sandstone_ledges 2, sandstone_crag 1, barrel_cactus 4, agave 3,
        tumbleweed 2, bush_dead 3]],
    cover = "desert_grass 28/24, sandstone_chips 14/9, pincushion_cacti 10/8",
}
grows {
    key = "cactus_scrub", spacing = 3,
    trees = "saguaro 46, acacia 18, yucca 14",
    shrubs = [[prickly_pear 36/22, agave 36/18, organ_cactus 6, barrel_cactus 6, cholla 5,
        ocotillo 4, sagebrush 10, sandstone_boulder 3]],
    cover = "desert_grass 24/28, aloe 14/10, pincushion_cacti 1",
}
grows {
    key = "cinders", spacing = 3,
    trees = "charred_tree 24, spatter_cone 12, obsidian_spire 6",
    shrubs = [[basalt_columns 70/12, obsidian_spire 45/9, clinker_heap 30/12, lava_crack 55/12,
        ash_drift 30/14, bush_burnt 30/10, slag_crag 3, lava_bomb 3, lava_ropes 2, lava_crack 6,
        lava_crust 3, stump_charred 5, bush_burnt 7, log_charred 2]],
    cover = [[cinders_glowing 26/16, pumice 12/10, obsidian_shards 18/8, ember_lilies 26/8,
        sulphur_crust 24/4, heather_burnt 22/16]],
}
grows {
    key = "burnt_wood", spacing = 3,
    trees = "charred_tree 54, dead_tree 16, haunted_tree 4, spatter_cone 5",
    shrubs = [[bush_burnt 30/28, lava_crack 50/12, stump_charred 12, log_charred 9, ash_drift 5,
        clinker_heap 4, lava_bomb 3, lava_crust 3]],
    cover = "heather_burnt 16/18, cinders_glowing 16/16, ember_lilies 24/10",
}

-- Bare ground, which is found in every biome; content/dressing gives it each one's plants ---------

grows {
    key = "crag",
    cover = [[crag_ledges 12/24, scree_heap 20/16, rock_needle 14/9, strata_tilted 12/10,
        crag_ledges 2, gravel 5, slate_shards 2]],
}
grows { key = "scree", shrubs = "scree_heap 14, strata_tilted 5", cover = "gravel 12, pebbles 5" }
grows { key = "barrens", shrubs = "bush_dead 4", cover = "pebbles 14/20, gravel 12/20" }

-- Roads and water --------------------------------------------------------------------------------

grows { key = "road", cover = "pebbles 3, gravel 1" }
grows {
    key = "verge",
    shrubs = "rock 7, bush_flower 7, bush 5",
    cover = [[flowers_yellow 27/14, flowers_white 25/12, flowers_red 32/9, cow_parsley 34/12,
        dandelions 30/10, grass_tall 5, pebbles 3]],
}
grows { key = "crop", cover = "pebbles 1" }
grows { key = "surf", shrubs = "boulder 50/20, rock 40/26" }
grows {
    key = "beach",
    shrubs = "boulder 36/16, rock 32/20, rock 2, driftwood 6",
    cover = "pebbles 18/16, river_cobbles 24/12, pebbles 1",
}
grows {
    key = "dune", spacing = 4,
    trees = "red_pine 22, pine 10",
    shrubs = "bush_dark 45/20, gorse 45/16, bush 6, gorse 6, dwarf_pine 5, rock 4, boulder 3",
    cover = "grass_tall 33/18, tussock 17/14, flowers_yellow 23/10, flowers_violet 24/7",
}
grows { key = "pond", cover = "lily_pads 32/32, lily_pads 3" }
grows { key = "shallows", cover = "reeds 70/40, plume_reeds 50/16, reeds 12, lily_pads 7" }
grows {
    key = "bank",
    shrubs = "boulder 30/40, rock 45/45, boulder_mossy 8, tussock_sedge 18, butterbur 8",
    cover = "reeds 42/36, loosestrife 36/12, grass_tall 10, river_cobbles 5",
}
grows {
    key = "waterside", spacing = 3,
    trees = "willow 34, birch 16, poplar 8, oak_autumn 6",
    shrubs = "bush 12, bush_flower 10, butterbur 10, rock 5",
    cover = "flowers_yellow 27/22, loosestrife 34/14, horsetails 26/10, grass_tall 8",
}

-- Clearings --------------------------------------------------------------------------------------

grows {
    key = "glade",
    shrubs = "sapling 5, bush_flower 6",
    cover = "flowers_white 30/26, flowers_violet 36/18, primroses 18/16, grass_tall 5",
}
grows {
    key = "felling",
    shrubs = "stump 46, log_fallen 18, branch_fallen 12, sapling 10",
    cover = "willowherb 40/22, foxgloves 20/14, grass_tall 7, mushrooms 2",
}
grows {
    key = "orchard", spacing = 2,
    trees = "apple_tree 80",
    cover = "flowers_white 25/30, dandelion_clocks 24/18, grass_tall 7",
}
grows { key = "poppy_field", cover = "flowers_red 60, cornflowers 10, wild_oats 8, grass_tall 8" }

-- What gathers at the foot of things -------------------------------------------------------------

for _, company in ipairs {
    { "oak_autumn", 2, "leaves_fallen 46, mushrooms 2" },
    { "oak", 2, "fern 4, grass_tall 4, acorns 2, boletes 1" },
    { "cherry_tree", 2, "petals_fallen 60" },
    { "elder_tree", 2, "moss_cushions 10, witch_lights 3" },
    { "red_pine", 1, "pine_cones 14" },
    { "boulder", 1, "pebbles 18, grass_tall 14" },
    { "rock", 1, "pebbles 8, grass_tall 10" },
    { "boulder_mossy", 1, "fern 14, moss_cushions 8" },
    { "tor", 2, "gravel 20, bedrock 8" },
    { "log_fallen", 1, "mushrooms 14, fern 16" },
    { "log_birch", 1, "fly_agarics 14" },
    { "stump", 1, "mushrooms 8, ink_caps 4" },
    { "bush_flower", 1, "flowers_white 14" },
    { "haunted_tree", 2, "blight_weed 36, dead_mans_fingers 6" },
} do
    companions { of = company[1], radius = company[2], cover = plants(company[3]) }
end
