-- Where rock, ice and lava lie about, besides what the habitats hold.

local dress = require("atlas.dress")

local TEMPERATE = "meadow farmland heath broadleaf pinewood highland"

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
    props = "fumarole 10, basalt_fan 7, sulphur_chimneys 8, mud_pot 5, lava_tube 3, basalt_paving 4",
}

-- Bare rock and its foot, by the country that they stand in --------------------------------------

dress.scatter {
    habitats = "crag", lands = TEMPERATE .. " elderwood jungle fen mountain",
    props = "boulder 380, tor 90, dwarf_pine 160, boulder_lichened 200, slate_outcrop 50",
}
dress.scatter {
    habitats = "crag scree barrens", lands = "snowfield peak tundra",
    props = "crag_snowy 260, boulder_snowy 420, icicle_ledge 30, snowdrift 40",
}
dress.scatter {
    habitats = "crag scree barrens", lands = "desert",
    props = "sandstone_boulder 380, sandstone_ledges 220, hoodoo 160, sandstone_chips 60",
}
dress.scatter {
    habitats = "crag scree barrens", lands = "ashland",
    props = "basalt_columns 300, clinker_heap 300, lava_bomb 120, cinders_glowing 50",
}
