-- What stands in the dungeons that were built, and before their mouths.

local spots = require("dungeons.dressing.spots")

local lair, room, yard = spots.lair, spots.room, spots.yard
local kinds = {}

-- Marble, purple and gold, lying where it fell.
kinds.ruined_capital = {
    lamp = "torch",
    yard = yard(
        {
            { "fire_bowl", 2, 1 }, { "fluted_column", 4, 0 }, { "effigy_legionary_s", 4, 3 },
            { "eagle_pillar_s", 3, 7 }, { "fluted_column_ivied", 6, -2 },
        },
        {
            { "colossus_head", -7, 4 }, { "colossus_hand", 6, 5 }, { "mosaic_sun", -1, 2 },
            { "fluted_column_fallen_e", 7, 0 }, { "fallen_capital", -6, 1 },
            { "colossus_legs", -7, -7 }, { "temple_corner", 4, -7 },
        }
    ),
    every_room = room {
        back = "torch 3-4, imperial_hanging 1-3", anywhere = "masonry_fallen 1-3, potsherds 0-2",
    },
    lair = lair {
        middle = "emperors_throne", rows = "fluted_column", corners = "fire_bowl",
        back = "imperial_hanging 4, treasure_chest 3", anywhere = "skeleton_knight 2, coin_pile 3",
    },
    chambers = {
        room { middle = "mosaic_sun", rows = "fluted_column", back = "effigy_legionary 2" },
        room {
            corners = "fluted_column_snapped",
            anywhere = "fluted_column_fallen 1-2, fallen_capital, column_drums, bust_fallen",
        },
        room {
            middle = "colossus_head", edge = "frieze_block 2, masonry_heap 2",
            anywhere = "colossus_foot",
        },
        room {
            middle = "sunken_bath", corners = "column", back = "effigy_headless 2",
            edge = "amphorae_broken 2", anywhere = "mosaic_fish",
        },
        room {
            middle = "lectern", corners = "candles", back = "bookcase 6-9", edge = "globe",
            anywhere = "scrolls_spilled 4-6",
        },
        room {
            middle = "fountain_dry", rows = "column", back = "eagle_pillar 2",
            edge = "stone_lion 1-2",
        },
        room {
            corners = "fire_bowl", back = "treasure_chest 2-3", edge = "amphorae_broken 2, urn 2-4",
            anywhere = "coin_pile 2-3",
        },
        room {
            middle = "altar", rows = "tomb_of_a_knight", back = "statue 2-3",
            anywhere = "chandelier_fallen",
        },
    },
}

-- Rails, shoring and the gold that it was dug for.
kinds.mine = {
    lamp = "pit_lamp",
    yard = yard(
        {
            { "pit_lamp", 2, 0 },
        },
        {
            { "mine_rails_e", 0, 1 }, { "mine_cart", 2, 2 }, { "mine_cart_tipped_s", 3, 4 },
            { "mine_shaft", -6, 0 }, { "crate_stack", -3, 1 }, { "barrel", -3, 2 },
            { "miners_tools", -3, 4 }, { "ore_pile", 4, 1 }, { "ore_pile", 5, 2 },
            { "rubble", 3, 1 }, { "canary_cage", -2, 5 }, { "grave_wooden_cross_s", 6, -1 },
        }
    ),
    every_room = room {
        back = "mine_shoring 3-4", edge = "gold_seam 0-1", anywhere = "rubble 3-6, mine_rails 0-1",
    },
    lair = lair {
        middle = "mother_lode", rows = "mine_cart", corners = "pit_lamp",
        back = "gold_seam 4, treasure_chest 2",
        anywhere = "mine_rails 2, skeleton_crawling 2, miners_tools 2",
    },
    chambers = {
        room {
            middle = "mine_shaft", edge = "ore_pile 2, miners_tools 2, canary_cage, powder_keg 2",
        },
        room {
            middle = "mine_rails", back = "gold_seam 3-5",
            anywhere = "mine_cart 2, mine_cart_tipped, ore_pile",
        },
        room {
            edge = "cave_in 2-3, miners_tools",
            anywhere = "skeleton_half_buried, skeleton_crawling, puddle 2-4",
        },
        room {
            middle = "table", back = "cot 3, tool_rack, treasure_chest",
            edge = "barrel 2-4, crate_stack 2", anywhere = "stool 2",
        },
        room {
            edge = "crystals_violet 3-5, stalagmite 3, canary_cage",
            anywhere = "mine_cart_tipped, puddle 3-5",
        },
    },
}

-- The dead in their ranks, by a green light.
kinds.crypt = {
    lamp = "corpse_light",
    yard = yard(
        {
            { "corpse_light", 2, 1 }, { "grave_angel_s", 3, 0 }, { "grave_round_s", 4, 3 },
            { "grave_gabled_s", 6, 3 }, { "grave_wheel_cross_s", 6, 0 },
            { "rusty_railing_x", 2, 7 }, { "rusty_railing_x", 3, 7 },
            { "rusty_railing_bent_x", 4, 7 }, { "rusty_railing_x", 5, 7 },
        },
        {
            { "tomb_broken_open_s", -5, -3 }, { "tomb_chest_s", 5, -3 },
            { "grave_robbed_s", -3, 4 }, { "grave_ivied_s", 3, 5 },
        }
    ),
    every_room = room {
        back = "corpse_light 3, burial_niches 2-4", edge = "web_on_ground 1-2",
        anywhere = "bones_strewn 1-3",
    },
    lair = lair {
        middle = "lich_tomb", rows = "bone_pillar", corners = "corpse_light",
        back = "ossuary_wall 8, treasure_chest 3", edge = "skull_heap 3",
        anywhere = "skull_candle 5",
    },
    chambers = {
        room { rows = "sarcophagus", edge = "urn 1-3", anywhere = "grave_candles 2" },
        room {
            middle = "tomb_of_a_knight", corners = "candles",
            back = "grave_angel 2, treasure_chest 0-1", anywhere = "wreath_withered 2",
        },
        room {
            corners = "bone_pillar", back = "ossuary_wall 6-9", edge = "skull_heap 2-3",
            anywhere = "bone_pile 4-6, skull_candle 2",
        },
        room {
            middle = "embalming_slab", back = "shelves, coffin_standing 2", edge = "canopic_jars 3",
            anywhere = "body_shrouded 2",
        },
        room {
            rows = "coffin_nailed", back = "coffin_standing 2-3",
            anywhere = "tomb_broken_open, hand_from_earth 2",
        },
        room {
            middle = "bone_altar", corners = "black_candles", back = "grave_reaper 2",
            anywhere = "skeleton_sprawled, circle_blood",
        },
    },
}

-- A king of the heath and his household, under carved stones.
kinds.barrow = {
    lamp = "wight_lamp",
    yard = yard(
        {
            { "spiral_stone_s", 2, 2 }, { "spiral_stone_s", 3, 5 }, { "rock", 5, 0 },
            { "spears_planted", 3, 0 },
        },
        {
            { "grave_cairn_s", 5, 3 }, { "grave_cairn_s", -6, 3 },
            { "skeleton_warhorse_s", -6, -3 }, { "sword_planted", -2, 4 }, { "skull_ox", 2, 4 },
        }
    ),
    every_room = room {
        back = "spiral_stone 2-3, root_curtain 1-2", edge = "wight_lamp 2, grave_candles 2",
        anywhere = "bone_pile 1-2",
    },
    lair = lair {
        middle = "burial_ship", rows = "spiral_stone", corners = "fire_bowl",
        back = "treasure_chest 2", edge = "grave_goods 4, warriors_bier 3",
        anywhere = "skeleton_warhorse 2",
    },
    chambers = {
        room {
            middle = "warriors_bier", corners = "spears_planted",
            edge = "grave_goods 1-2, shield_propped 2",
        },
        room { rows = "warriors_bier", edge = "urn 2-3", anywhere = "helm_horned, axe_rusted" },
        room {
            middle = "chariot_wreck", edge = "grave_goods, arms_heaped",
            anywhere = "skeleton_warhorse 2",
        },
        room {
            edge = "urn 5-8, grave_goods 2", back = "treasure_chest",
            anywhere = "skeleton_curled 2-3, potsherds 3",
        },
    },
}

-- A garrison's cellars, and what went on in them.
kinds.ruined_keep = {
    lamp = "torch",
    yard = yard(
        {
            { "fire_bowl", 2, 1 }, { "old_wall_low_x", 2, 6 }, { "old_wall_breached_x", 3, 6 },
            { "old_battlement_x", 4, 6 }, { "old_wall_low_x", 5, 6 },
        },
        {
            { "old_wall_high_y", -5, 5 }, { "old_wall_slit_y", -5, 4 },
            { "old_wall_toothed_y", -5, 3 }, { "old_wall_low_y", 6, 5 }, { "old_wall_low_y", 6, 4 },
            { "turret_fallen_e", 4, -3 }, { "ram_wreck_e", -5, -1 },
            { "standard_tattered_s", 3, 3 }, { "gibbet_cage", -3, 3 },
            { "siege_shot_crater", 5, 2 }, { "arrows_spent", 2, 4 },
        }
    ),
    every_room = room {
        back = "torch 3-4", anywhere = "masonry_fallen 1-3, straw 1-2, sword_snapped 0-1",
    },
    lair = lair {
        middle = "usurpers_throne", rows = "pillar", corners = "fire_bowl",
        back = "standard_tattered 3, treasure_chest 3", edge = "arms_heaped 2, brazier 3",
        anywhere = "skeleton_knight 3, chandelier_fallen",
    },
    chambers = {
        room {
            middle = "table", back = "weapon_rack 1-2, cot 2-3, armour_stand, chest",
            anywhere = "stool 2-3, helm_dented",
        },
        room {
            back = "prison_cell 3, skeleton_shackled 2", anywhere = "cage_fallen, bones_strewn 3",
        },
        room {
            middle = "torture_rack", back = "iron_maiden 2, skeleton_shackled",
            edge = "brazier, headsmans_block", anywhere = "bloodstain 3",
        },
        room {
            middle = "chandelier_fallen", rows = "long_table",
            back = "fireplace, standard_tattered 2", anywhere = "table_collapsed",
        },
        room {
            back = "keg 3, treasure_chest", edge = "barrel 2-5, crate_stack 2, sacks 2",
            anywhere = "barrel_stove_in 2",
        },
        room {
            middle = "ballista_wreck", back = "weapon_rack 3, armour_stand 2",
            edge = "arms_heaped 2, siege_shot_pile 2",
        },
    },
}

-- The serpent's house, with the water coming in.
kinds.sunken_temple = {
    lamp = "pearl_lamp",
    yard = yard(
        {
            { "serpent_pillar", 3, 2 }, { "pearl_lamp", 2, 0 }, { "column_broken", 3, 5 },
            { "puddle", 2, 3 },
        },
        {
            { "temple_pool", -7, 1 }, { "temple_flood", 4, 3 }, { "temple_gong_s", 5, 0 },
            { "imperial_obelisk_fallen_s", -7, 6 }, { "serpent_slough_s", 4, 7 },
        }
    ),
    every_room = room {
        back = "pearl_lamp 3, temple_spout 0-1", anywhere = "temple_flood 1-2, puddle 3-5",
    },
    lair = lair {
        middle = "serpent_idol", rows = "serpent_pillar", corners = "pearl_lamp",
        back = "temple_spout 3, treasure_chest 3", edge = "temple_gong",
        anywhere = "serpent_slough 2",
    },
    chambers = {
        room { middle = "temple_pool", corners = "serpent_pillar", edge = "urn 2-3" },
        room { rows = "serpent_pillar", back = "temple_gong", anywhere = "serpent_bones 2" },
        room {
            corners = "column_broken", edge = "masonry_heap 2",
            anywhere = "temple_flood 3, fish_bones 3, tortoise_shell",
        },
        room {
            middle = "altar_blood", corners = "fire_bowl", back = "temple_spout 2",
            edge = "skull_heap 2", anywhere = "bloodstain 2",
        },
        room {
            back = "treasure_chest 2", edge = "amphorae_broken 3, canopic_jars 2",
            anywhere = "serpent_slough, nest_robbed 2",
        },
    },
}

return kinds
