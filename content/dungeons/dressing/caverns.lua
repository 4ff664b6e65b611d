-- What stands in the dungeons that were not built, and before their mouths.

local spots = require("dungeons.dressing.spots")

local lair, room, yard = spots.lair, spots.room, spots.yard
local kinds = {}

-- Dripstone, still pools and whatever has moved in.
kinds.cave = {
    lamp = "glowcaps",
    yard = yard(
        {
            { "stalagmite", 3, 0 },
        },
        {
            { "bone_pile", 2, 1 }, { "rock", -4, 1 }, { "bat_roost", -5, -1 },
            { "cave_painting_s", 4, -1 }, { "carcass_deer_s", 3, 3 }, { "tracks_clawed", 0, 3 },
            { "tracks_clawed", 0, 5 }, { "ash_heap", -3, 4 }, { "fern", -3, 2 }, { "fern", 5, 1 },
        }
    ),
    every_room = room {
        edge = "glowcaps 3-4, stalagmite 1-3, cave_pillar 1-2", anywhere = "rubble 2-4",
    },
    lair = lair {
        middle = "cave_altar", corners = "fire_bowl", back = "treasure_chest 3",
        edge = "cave_pillar 4", anywhere = "bone_pile 8, skeleton_knight 2",
    },
    chambers = {
        room { middle = "cave_pool", anywhere = "stalagmite 4-6, puddle 2-5" },
        room { back = "bat_roost 2-3", anywhere = "cave_pillar 3, stalagmite 4" },
        room {
            middle = "bedding_rank", back = "treasure_chest 0-1", edge = "midden_of_bones",
            anywhere = "ribcage_beast, bone_pile 5-7",
        },
        room { back = "treasure_chest", edge = "crystals_blue 4-6", anywhere = "puddle 2" },
        room {
            back = "cave_painting 3-4",
            anywhere = "ash_heap, skeleton_curled, skull_stag, mammoth_skull 0-1",
        },
        room {
            back = "web_between_snags 3, cocoon_hanging 2",
            anywhere = "web_on_ground 5, egg_sacs 3, spider_husk",
        },
    },
}

-- Hides, tusks and stew.
kinds.orc_warren = {
    lamp = "warren_torch",
    yard = yard(
        {
            { "warren_torch", 2, 0 }, { "totem", 2, 3 }, { "warren_war_hide_s", 4, 0 },
            { "skull_on_stake", 2, 6 },
        },
        {
            { "warren_stewpot", -6, 3 }, { "warren_cage", 5, 3 }, { "midden_of_bones", 6, 1 },
            { "stakes_splintered_s", 3, 6 }, { "stakes_splintered_s", -4, 6 },
            { "bone_pile", 3, 1 }, { "skull_heap", -4, 2 },
        }
    ),
    every_room = room {
        back = "warren_war_hide 1-2", edge = "warren_torch 3-4",
        anywhere = "bone_pile 2-4, skull_orc 0-1",
    },
    lair = lair {
        middle = "warchiefs_throne", corners = "warren_torch",
        back = "orc_banner 3, treasure_chest 3",
        edge = "skull_heap 3, arms_heaped 2, warren_cage 2", anywhere = "pelt 3, war_drum_burst",
    },
    chambers = {
        room { middle = "fire_spit", edge = "warren_bed 3-4, orc_totem 1-2, orc_drum" },
        room {
            middle = "warren_stewpot", back = "ogre_larder 2",
            edge = "midden_of_bones, butcher_block, barrel 2",
        },
        room {
            middle = "fighting_pit", edge = "arms_heaped, skull_on_stake 4",
            anywhere = "shield_split, axe_rusted",
        },
        room { back = "warren_cage 3-4, skeleton_shackled", anywhere = "straw 3, bloodstain 2" },
        room {
            back = "treasure_chest 1-2, orc_weapons", edge = "loot_heap 2, crate_stack 2, barrel 3",
            anywhere = "barrel_stove_in, carcass_mule",
        },
    },
}

-- The inside of a living thing.
kinds.root_hollow = {
    lamp = "glow_pod",
    yard = yard(
        {
            { "glow_pod", 2, 1 }, { "fern", 3, 2 }, { "mushrooms", 4, 0 }, { "root_pillar", 5, -1 },
            { "glowcaps", 2, 5 },
        },
        {
            { "sap_pool", 4, 3 }, { "root_captive", -4, 3 }, { "grub_giant", -3, 5 },
            { "skull_mossy", 2, 3 },
        }
    ),
    every_room = room {
        back = "root_curtain 3-4", edge = "glow_pod 3-4, root_pillar 1-2",
        anywhere = "mushrooms 2-5, fern 2-3",
    },
    lair = lair {
        middle = "heart_root", corners = "glow_pod", back = "root_captive 4, treasure_chest 3",
        edge = "sap_pool 2", anywhere = "skull_mossy 4",
    },
    chambers = {
        room { middle = "sap_pool", anywhere = "root_pillar 3, grub_giant 2" },
        room {
            back = "root_captive 2-3, treasure_chest 0-1", anywhere = "skull_mossy 3, skull_stag",
        },
        room { edge = "glowcaps 5-7, giant_toadstool 3", anywhere = "fern 5, puddle 3" },
        room {
            back = "cocoon_hanging 2", anywhere = "grub_giant 4-6, egg_sacs 3, leaves_fallen 5",
        },
    },
}

-- Everything that came in is still here.
kinds.ice_cavern = {
    lamp = "crystals_blue",
    yard = yard(
        {
            { "ice_spire", 3, 1 }, { "crystals_blue", 2, 3 }, { "ice_pillar", 4, -1 },
            { "rime_drift", 3, 5 },
        },
        {
            { "frozen_warrior", -4, 3 }, { "mammoth_skull", 5, 2 }, { "tusk_fallen_s", 4, 6 },
            { "frozen_pool", -7, 4 },
        }
    ),
    every_room = room {
        back = "icicle_curtain 3-4", edge = "crystals_blue 3, ice_spire 2-3",
        anywhere = "rime_drift 3-5",
    },
    lair = lair {
        middle = "frozen_king", corners = "frozen_warrior", back = "treasure_chest 3",
        edge = "ice_pillar 5, crystals_blue 3", anywhere = "frozen_pool",
    },
    chambers = {
        room { middle = "frozen_pool", edge = "ice_pillar 2-3", anywhere = "fish_bones 2" },
        room {
            back = "treasure_chest 0-1",
            anywhere = "frozen_warrior 3-4, helm_horned, sword_planted",
        },
        room {
            middle = "mammoth_in_ice",
            anywhere = "mammoth_skull, giant_ribcage, tusk_fallen 2, bone_pile 3",
        },
        room { edge = "frozen_fall", anywhere = "ice_pillar 3-4, ice_spire 4-6, ice_shards 3" },
    },
}

-- Lava, basalt and the forge of something very large.
kinds.fire_pit = {
    lamp = "lava_trickle",
    yard = yard(
        {
            { "lava_vent", 3, 2 }, { "fire_pillar", 4, -1 }, { "skull_on_stake", 2, 5 },
        },
        {
            { "lava_pool", -7, 1 }, { "fire_crack", 3, 4 }, { "fire_crack", -4, 5 },
            { "dragon_skull_s", 5, 1 }, { "ash_heap", 2, 1 }, { "bone_pile", -3, 0 },
        }
    ),
    every_room = room {
        back = "lava_fall 1-2", edge = "fire_pillar 1-2",
        anywhere = "fire_crack 2-3, lava_vent 1-2, ash_heap 1-3",
    },
    lair = lair {
        middle = "fire_idol", corners = "lava_vent", back = "lava_fall 4, treasure_chest 3",
        edge = "skull_heap 2", anywhere = "dragon_scales 3",
    },
    chambers = {
        room {
            middle = "lava_pool", edge = "fire_pillar 3, obsidian_spire 2",
            anywhere = "lava_vent 2, obsidian_shards 3",
        },
        room {
            middle = "titans_anvil", back = "treasure_chest", edge = "arms_heaped 2",
            anywhere = "cuirass_pierced, giant_club",
        },
        room {
            middle = "dragon_clutch",
            anywhere = "dragon_egg_hatched 2-3, dragon_scales 3, bone_pile 3",
        },
        room {
            middle = "dragon_skull", anywhere = "dragon_claw, dragon_tail_bones, skeleton_knight",
        },
    },
}

return kinds
