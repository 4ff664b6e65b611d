-- What dungeons are built from and dressed with. The models are in art/dungeon.

local function wall(key, name)
    for _, suffix in ipairs { "", "_low" } do
        prop {
            key = key .. suffix, name = name,
            blocks = "tile", blocks_sight = true, cover = "full", sound = "stone",
        }
    end
end

local function door(key, name)
    prop { key = key .. "_x", name = name, size_x = 2 }
    prop { key = key .. "_y", name = name, size_y = 2 }
end

for _, stuff in ipairs { "rock", "earth", "clay", "cairn", "roots", "ice", "basalt" } do
    wall("dungeon_wall_" .. stuff, stuff)
    prop { key = "dungeon_floor_" .. stuff, name = "ground", role = "floor", sound = "cave" }
end
for _, stuff in ipairs { "ashlar", "granite", "temple", "marble" } do
    wall("dungeon_wall_" .. stuff, "wall")
    door("dungeon_door_" .. stuff, "doorway")
    prop { key = "dungeon_floor_" .. stuff, name = "floor", role = "floor", sound = "flagstone" }
end
for _, side in ipairs { "left", "right" } do
    for axis, edge in pairs { x = "north_edge", y = "west_edge" } do
        local stem = "dungeon_leaf_" .. side
        local open, shut = stem .. "_" .. axis, stem .. "_shut_" .. axis
        prop { key = open, name = "door", role = "wall", hits = 12, toggles = shut }
        prop {
            key = shut, name = "door", role = "wall", hits = 12, toggles = open,
            blocks = edge, cover = "full", blocks_sight = true,
        }
    end
end
door("pit_props", "pit props")
door("dungeon_door_cairn", "lintel")

for stem, name in pairs {
    cave = "cave mouth", mine = "adit", warren = "warren", ice = "ice cave", fire = "fire pit",
    barrow = "barrow", roots = "hollow tree", crypt = "mausoleum", capital = "palace gate",
    temple = "temple", keep = "broken tower",
} do
    prop {
        key = "mouth_" .. stem, name = name, size_x = 5, size_y = 4,
        blocks = "tile", blocks_sight = true, cover = "full",
    }
end
prop { key = "ladder_up", name = "ladder up" }
prop { key = "ladder_down", name = "ladder down" }

prop { key = "trap_spikes", name = "spike trap", harm = 14, group = "trap" }
prop { key = "trap_stakes", name = "pit of stakes", harm = 10, group = "trap" }
prop { key = "trap_embers", name = "embers", harm = 18, group = "trap" }

local function obstacle(key, name, cover)
    prop { key = key, name = name, blocks = "tile", cover = cover or "low", sound = "stone" }
end
obstacle("ruin_wall", "ruined wall", "full")
obstacle("ruin_wall_low", "ruined wall")
obstacle("column", "column", "full")
obstacle("column_broken", "broken column")
obstacle("stalagmite", "stalagmite")
obstacle("ice_spire", "spire of ice")
obstacle("fire_bowl", "fire bowl")
obstacle("lava_vent", "lava vent", "none")
prop { key = "urn", name = "urn", blocks = "tile", hits = 1, sound = "pottery" }
prop { key = "totem", name = "totem", blocks = "tile", hits = 4 }
prop { key = "mine_cart", name = "ore cart", blocks = "tile", hits = 6, cover = "low" }
prop { key = "hoard", name = "hoard", blocks = "tile", size_x = 3, size_y = 2, cover = "low" }

for suffix, outward in pairs { s = "size_y", e = "size_x" } do
    prop {
        key = "sarcophagus_" .. suffix, name = "sarcophagus",
        blocks = "tile", [outward] = 2, cover = "low",
    }
    prop { key = "treasure_chest_" .. suffix, name = "chest", blocks = "tile", cover = "low" }
    prop { key = "torch_" .. suffix, name = "torch" }
end

-- These can be walked through.
prop { key = "pit_lamp", name = "lamp" }
prop { key = "glowcaps", name = "glowcaps" }
prop { key = "crystals_blue", name = "crystals" }
prop { key = "crystals_violet", name = "crystals" }
prop { key = "rubble", name = "rubble" }
prop { key = "puddle", name = "puddle" }
prop { key = "bone_pile", name = "bones" }
