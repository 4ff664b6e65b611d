-- Where rock, ice and lava lie about, besides what the habitats hold.

local dress = require("atlas.dress")

local GREEN = "meadow farmland heath broadleaf pinewood highland elderwood jungle fen mountain"

dress.scatter {
    habitats = "meadow pasture wood_meadow", lands = "aelwyn march", drift = 5,
    props = "chalk_boulder 220, flints 120",
}
dress.scatter {
    habitats = "meadow heath moor pine_clearing",
    props = "boulder_split 2, puddingstone 1.5, standing_stone 1.5, rock_basin 1, bedrock 1",
}
dress.scatter { habitats = "moor heath", props = "limestone_pavement 450", drift = 3 }
dress.scatter {
    habitats = "moor alpine",
    props = "cairn 4, rocking_stone 2, quartz_cluster 3, geode 1.5, boulder_quartz 6",
}
dress.scatter {
    habitats = "beach", props = "ammonite_rock 3, fossil_slab 0.3, pebble_stacks 3, flints 3",
}
dress.scatter { habitats = "shallows", props = "river_cobbles 30" }
dress.scatter { habitats = "tundra snowfield", props = "stone_man 1.5, ice_blocks 5, cairn 1.5" }
dress.scatter { habitats = "icefield", props = "icicle_ledge 10, ice_arch 4, mammoth_in_ice 0.6" }
dress.scatter {
    habitats = "desert",
    props = [[mushroom_rock 5, sandstone_fin 7, honeycomb_rock 5, termite_mound 6, desert_rose 0.6,
        sandstone_arch 2, petrified_log 3, salt_pillars 2, fossil_slab 0.2]],
}
dress.scatter {
    habitats = "cinders",
    props = [[fumarole 10, basalt_fan 7, sulphur_chimneys 8, mud_pot 5, lava_tube 3,
        basalt_paving 1]],
}

-- Bare rock and its foot, by the country that they stand in --------------------------------------

for _, crag in ipairs {
    { GREEN, "massif 540, boulder 240, tor 90, dwarf_pine 130" },
    { "snowfield peak tundra", "crag_snowy 600, boulder_snowy 330, serac 40, icicle_ledge 30" },
    { "desert", "sandstone_crag 480, butte 120, sandstone_boulder 260, hoodoo 140" },
    { "ashland", "slag_crag 480, basalt_columns 320, clinker_heap 140, spatter_cone 60" },
} do
    dress.scatter { habitats = "crag", lands = crag[1], props = crag[2] }
end
dress.scatter {
    habitats = "scree barrens", lands = "snowfield peak tundra",
    props = "crag_snowy 40, boulder_snowy 420, icicle_ledge 30, snowdrift 15",
}
dress.scatter {
    habitats = "scree barrens", lands = "desert",
    props = "sandstone_boulder 240, sandstone_ledges 100, hoodoo 60, sandstone_chips 60",
}
dress.scatter {
    habitats = "scree barrens", lands = "ashland",
    props = "basalt_columns 160, clinker_heap 160, lava_bomb 60, cinders_glowing 50",
}
