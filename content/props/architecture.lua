-- The pieces that buildings and fences are made of. A piece ending in _x stands on its tile's
-- north edge, one ending in _y on its west edge.

local EDGES = { x = "north_edge", y = "west_edge" }
local ROOF_ROWS = { "eaves", "slope", "crest", "low_ridge", "ridge", "back_slope", "back_eaves" }

for axis, edge in pairs(EDGES) do
    local function wall(stem, name, blocks_sight)
        prop {
            key = stem .. "_" .. axis, name = name, role = "wall",
            blocks = edge, blocks_sight = blocks_sight, hits = 5, cover = "full",
        }
    end
    wall("wall", "wall", true)
    wall("wall_braced", "wall", true)
    wall("wall_window", "window", true)
    wall("wall_curtained", "window", true)
    prop { key = "wall_doorway_" .. axis, name = "doorway", role = "wall", hits = 5 }
    prop { key = "ivy_" .. axis, name = "ivy", role = "wall", hits = 1 }

    for span = 3, 5 do
        prop { key = ("gable_%d_%s"):format(span, axis), name = "gable", role = "roof" }
    end

    for _, covering in ipairs { "tile", "slate", "thatch" } do
        local function roof(part, suffix)
            local key = ("roof_%s_%s_%s%s"):format(covering, part, axis, suffix)
            prop { key = key, name = "roof", role = "roof" }
        end
        for _, row in ipairs(ROOF_ROWS) do
            roof(row, "")
            roof(row, "_start")
            roof(row, "_end")
        end
        roof("valley", "")
        roof("dormer", "")
    end

    prop { key = "fence_" .. axis, name = "fence", blocks = edge, hits = 4, cover = "low" }
    prop { key = "picket_fence_" .. axis, name = "fence", blocks = edge, hits = 4, cover = "low" }
    prop { key = "gate_" .. axis, name = "gate", hits = 4 }
end

prop { key = "wall_post", name = "corner post", role = "wall", hits = 5 }
prop { key = "fence_post", name = "fence post", hits = 4 }
prop { key = "chimney", name = "chimney", role = "roof" }
prop { key = "floor_boards", name = "floor", role = "floor", sound = "wood" }
prop { key = "floor_flags", name = "floor", role = "floor", sound = "flagstone" }
