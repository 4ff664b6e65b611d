-- The pieces that buildings and fences are made of. A piece ending in _x stands on its tile's
-- north edge, one ending in _y on its west edge.

local EDGES = { x = "north_edge", y = "west_edge" }
local ROOF_ROWS = { "eaves", "slope", "crest", "low_ridge", "ridge", "back_slope", "back_eaves" }

for axis, edge in pairs(EDGES) do
    local function wall(stem, name, blocks_sight)
        prop {
            key = stem .. "_" .. axis, name = name, role = "wall", blocks = edge, hits = 5,
            blocks_sight = blocks_sight, cover = blocks_sight and "full" or "low",
        }
    end
    wall("wall", "wall", true)
    wall("wall_braced", "wall", true)
    wall("wall_window", "window", false)
    wall("wall_curtained", "window", true)
    prop { key = "wall_doorway_" .. axis, name = "doorway", role = "wall", hits = 5 }
    prop { key = "ivy_" .. axis, name = "ivy", role = "wall", hits = 1, hangs_on = edge }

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

-- Each floor, with its footstep. The halves go under diagonal walls, and lack the named corner.
local FLOORS = {
    boards = "wood", flags = "flagstone", marble = "flagstone", dungeon = "flagstone",
    stone = "flagstone", earth = "dirt",
}

for kind, sound in pairs(FLOORS) do
    for _, half in ipairs { "", "_ne", "_se", "_sw", "_nw" } do
        prop { key = "floor_" .. kind .. half, name = "floor", role = "floor", sound = sound }
    end
end

-- The wall sets, each with the blows that break a piece of it. Nothing breaks masonry.
local WALL_SETS = {
    { "stone", 0 }, { "brick", 0 }, { "wood", 5 }, { "log", 8 }, { "plaster", 5 },
    { "sandstone", 0 }, { "marble", 0 }, { "fieldstone", 0 }, { "dungeon", 0 },
}

for _, set in ipairs(WALL_SETS) do
    local function piece(suffix, name, blocks, cover)
        prop {
            key = ("wall_%s_%s"):format(set[1], suffix), name = name, role = "wall",
            blocks = blocks, blocks_sight = cover == "full", hits = set[2], cover = cover,
        }
    end
    for axis, edge in pairs(EDGES) do
        piece(axis, "wall", edge, "full")
        piece("window_" .. axis, "window", edge, "low")
        piece("slit_" .. axis, "arrow slit", edge, "low")
        piece("doorway_" .. axis, "doorway")
        piece("low_" .. axis, "low wall", edge, "low")
        piece("crenel_" .. axis, "battlement", edge, "low")
    end
    for _, post in ipairs { "post", "low_post", "crenel_post" } do
        piece(post, "corner post")
    end
    for _, diagonal in ipairs { "diag_a", "diag_b" } do
        piece(diagonal, "wall", "tile", "full")
        piece(diagonal .. "_window", "window", "tile", "full")
    end
end

for axis, edge in pairs(EDGES) do
    -- A door is baked standing open, and the rules put its shut twin in its place.
    local function door(stem, name, hits, cover)
        local open, shut = stem .. "_" .. axis, stem .. "_shut_" .. axis
        prop { key = open, name = name, role = "wall", hits = hits, toggles = shut }
        prop {
            key = shut, name = name, role = "wall", hits = hits, toggles = open,
            blocks = edge, cover = cover, blocks_sight = cover == "full",
        }
    end
    door("door", "door", 4, "full")
    door("door_oak", "door", 8, "full")
    for _, make in ipairs { "carved", "panelled", "hide" } do
        door("door_" .. make, "door", 4, "full")
    end
    door("door_bars", "iron gate", 0, "low")
    prop { key = "plinth_" .. axis, name = "footing", role = "wall", hangs_on = edge }
    prop {
        key = "wall_lantern_" .. axis, name = "lantern", role = "wall", hits = 1, hangs_on = edge,
    }
    prop { key = "railing_" .. axis, name = "railing", blocks = edge, hits = 3, cover = "low" }
end

local HIP_PARTS = [[
    n e s w ne se sw nw inner_ne inner_se inner_sw inner_nw diag_ne diag_se diag_sw diag_nw
    ridge_x ridge_y end_n end_e end_s end_w peak flat dormer_s dormer_e
]]

for _, cover in ipairs { "tile", "slate", "thatch", "shingle", "hide" } do
    for part in HIP_PARTS:gmatch("%S+") do
        prop { key = ("hip_%s_%s"):format(cover, part), name = "roof", role = "roof" }
    end
end

for _, ascent in ipairs { "n", "e", "s", "w" } do
    prop { key = "stair_wood_" .. ascent, name = "stairs", role = "stair", sound = "wood" }
    prop { key = "stair_stone_" .. ascent, name = "stairs", role = "stair", sound = "flagstone" }
end
