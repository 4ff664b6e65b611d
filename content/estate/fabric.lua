-- What a building is made of. A sword's blow is one hit, and a ram's is ten.
local one = require("estate.kit.pieces").one

local TIMBER = { span = 8, rubble = "wreck_planks" }
local MASONRY = { span = 3, rubble = "masonry_fallen", masonry = true }

---@param stuff table TIMBER or MASONRY
---@param definition table
local function made_of(stuff, definition)
    for field, value in pairs(stuff) do
        definition[field] = definition[field] or value
    end
    one(definition)
end

for _, line in ipairs({
    { "boards", "plank floor", "oak_board", 15, TIMBER, span = 5 },
    { "stone", "stone floor", "ashlar", 60, MASONRY },
    { "flags", "tiled floor", "brick", 45, MASONRY },
    { "marble", "marble floor", "marble_slab", 60, MASONRY },
    { "earth", "earth floor", "clay", 15, { span = 0 } },
}) do
    made_of(line[5], {
        key = line[1] .. "_floor", name = line[2], group = "Floors", shape = "floor",
        prop = "floor_" .. line[1], needs = line[3], hits = line[4], span = line.span,
    })
end
made_of(TIMBER, {
    key = "bridge", name = "bridge", group = "Floors", shape = "bridge", prop = "wharf_x",
    needs = "oak_board 2", hits = 25,
})

-- Each set, with what a wall of it needs, and what a low one does.
for _, set in ipairs({
    { "wood", "plank", "oak_board 2", "oak_board", 25, TIMBER, plinth = true },
    { "plaster", "timbered", "oak_board, clay", "oak_board", 25, TIMBER, plinth = true },
    { "log", "log", "oak_board 3", "oak_board 2", 40, TIMBER, plinth = true },
    { "fieldstone", "fieldstone", "ashlar 2", "ashlar", 70, MASONRY },
    { "stone", "stone", "ashlar 3", "ashlar 2", 90, MASONRY },
    { "brick", "brick", "brick 2", "brick", 70, MASONRY, plinth = true },
    { "sandstone", "sandstone", "ashlar 2, clay", "ashlar, clay", 80, MASONRY },
    { "marble", "marble", "marble_slab 3", "marble_slab 2", 90, MASONRY },
}) do
    local key, stem = set[1], "wall_" .. set[1]
    local function edge(kind, name, group, shape, prop)
        local low = shape == "parapet"
        made_of(set[6], {
            key = key .. "_" .. kind, name = set[2] .. " " .. name, group = group, shape = shape,
            prop = stem .. prop, needs = low and set[4] or set[3], span = low and 8 or nil,
            hits = shape == "wall" and set[5] or set[5] * 2 // 3,
            post = stem .. (low and prop or "") .. "_post",
            frame = not low and stem .. "_doorway" or nil, plinth = not low and set.plinth or nil,
            coloured = kind == "window",
        })
    end
    edge("wall", "wall", "Walls", "wall", "")
    edge("window", "window", "Windows", "window", "_window")
    edge("slit", "arrow slit", "Windows", "window", "_slit")
    edge("doorway", "doorway", "Doorways", "doorway", "_doorway")
    edge("crenel", "battlement", "Battlements", "parapet", "_crenel")
    edge("parapet", "parapet", "Battlements", "parapet", "_low")
end

-- A door takes its frame from the wall beside it.
for _, line in ipairs({
    { "door", "plank door", "door", "oak_board 3", 20 },
    { "panelled_door", "panelled door", "door_panelled", "oak_board 4", 20 },
    { "carved_door", "carved door", "door_carved", "oak_board 5", 20 },
    { "hide_door", "hide door", "door_hide", "oak_board 2, leather", 10 },
    { "castle_gate", "castle gate", "door_oak", "oak_board 10, iron_ingot 4", 70, "stone" },
    { "iron_gate", "iron gate", "door_bars", "iron_ingot 12", 70, "stone" },
}) do
    local set = "wall_" .. (line[6] or "wood")
    made_of(TIMBER, {
        key = line[1], name = line[2], group = "Doors", shape = "door", prop = line[3],
        needs = line[4], hits = line[5], frame = set .. "_doorway", post = set .. "_post",
        coloured = true, masonry = line[1] == "iron_gate",
    })
end

for _, line in ipairs({
    { "shingle", "shingle roof", "oak_board" },
    { "thatch", "thatched roof", "wheat", gabled = "roof_thatch" },
    { "tile", "tiled roof", "roof_tile", gabled = "roof_tile" },
    { "slate", "slate roof", "ashlar", gabled = "roof_slate" },
    { "hide", "hide roof", "leather" },
}) do
    one {
        key = line[1] .. "_roof", name = line[2], group = "Roofs", shape = "roof",
        prop = "hip_" .. line[1], gabled = line.gabled, needs = line[3], hits = 12, span = 10,
        rubble = line[1] == "tile" and "roof_tiles_slipped" or nil, coloured = true,
    }
end

one {
    key = "wood_stair", name = "wooden stair", group = "Stairs and pillars", shape = "stair",
    prop = "stair_wood", needs = "oak_board 2", hits = 15, rubble = TIMBER.rubble,
}
made_of(MASONRY, {
    key = "stone_stair", name = "stone stair", group = "Stairs and pillars", shape = "stair",
    prop = "stair_stone", needs = "ashlar 3", hits = 60, span = 8,
})
made_of(MASONRY, {
    key = "pillar", name = "pillar", group = "Stairs and pillars", shape = "pillar",
    prop = "pillar", needs = "ashlar 3", hits = 60, span = 5,
})

for _, line in ipairs({
    { "fence", "rail fence", "oak_board", post = "fence_post" },
    { "picket_fence", "picket fence", "oak_board", post = "fence_post" },
    { "gate", "garden gate", "oak_board", post = "fence_post" },
    { "railing", "railing", "oak_board" },
    { "town_stake_fence", "stake fence", "oak_board 2", hits = 15 },
    { "garden_hedge", "hedge", "berries" },
    { "town_railings", "iron railings", "iron_ingot 2", hits = 20 },
    { "town_balustrade", "balustrade", "ashlar 2", hits = 20 },
}) do
    one {
        key = line[1], name = line[2], group = "Fences", shape = "fence", prop = line[1],
        needs = line[3], hits = line.hits or 6, post = line.post,
    }
end
