-- How each culture builds. A building takes one of the fabrics of its kind's grade.

local NEEDS_FOOTING = { plaster = true, wood = true, log = true, brick = true }

---@param grade "humble"|"common"|"grand"|"martial"
---@param ground string the wall set of the ground floor
---@param upper string that of the storeys above
---@param inner string that of the partitions
---@param roof "tile"|"slate"|"thatch"|"shingle"|"hide"
---@param floor "boards"|"flags"|"stone"|"marble"|"earth"
---@param door? string in place of the grade's
local function fabric(grade, ground, upper, inner, roof, floor, door)
    local solid = grade == "grand" or grade == "martial"
    return {
        grade = grade, ground = ground, upper = upper, inner = inner, roof = roof,
        floor = "floor_" .. floor, plinth = NEEDS_FOOTING[ground],
        stair = solid and not NEEDS_FOOTING[ground] and "stair_stone" or "stair_wood",
        door = door or solid and "door_oak" or "door",
    }
end

building_style {
    key = "karrish", cut_corners = 15, bays = 30, terraces = 30, ivy = 6, window_spacing = 3,
    fabrics = {
        fabric("humble", "fieldstone", "wood", "wood", "thatch", "boards"),
        fabric("humble", "log", "log", "wood", "slate", "boards"),
        fabric("common", "stone", "plaster", "plaster", "slate", "boards"),
        fabric("common", "fieldstone", "plaster", "wood", "slate", "boards"),
        fabric("common", "brick", "brick", "plaster", "slate", "boards"),
        fabric("grand", "stone", "stone", "plaster", "slate", "stone"),
        fabric("martial", "stone", "stone", "stone", "slate", "stone"),
    },
}

building_style {
    key = "aelwyn", cut_corners = 65, bays = 80, terraces = 50, ivy = 35, window_spacing = 2,
    fabrics = {
        fabric("humble", "wood", "wood", "wood", "thatch", "boards"),
        fabric("humble", "plaster", "plaster", "wood", "thatch", "boards"),
        fabric("common", "plaster", "plaster", "plaster", "shingle", "boards", "door_carved"),
        fabric("common", "wood", "plaster", "plaster", "shingle", "boards", "door_carved"),
        fabric("grand", "marble", "marble", "plaster", "shingle", "marble", "door_carved"),
        fabric("martial", "fieldstone", "fieldstone", "wood", "shingle", "stone"),
    },
}

building_style {
    key = "imperial", cut_corners = 35, bays = 60, terraces = 70, ivy = 14, window_spacing = 2,
    fabrics = {
        fabric("humble", "plaster", "plaster", "plaster", "tile", "boards"),
        fabric("common", "brick", "plaster", "plaster", "tile", "boards", "door_panelled"),
        fabric("common", "sandstone", "plaster", "plaster", "tile", "flags", "door_panelled"),
        fabric("grand", "sandstone", "sandstone", "plaster", "tile", "marble", "door_panelled"),
        fabric("grand", "marble", "marble", "marble", "tile", "marble", "door_panelled"),
        fabric("martial", "sandstone", "sandstone", "brick", "tile", "stone"),
    },
}

building_style {
    key = "orcish", cut_corners = 30, bays = 0, terraces = 25, ivy = 0, window_spacing = 4,
    fabrics = {
        fabric("humble", "log", "log", "log", "hide", "earth", "door_hide"),
        fabric("common", "log", "wood", "wood", "hide", "earth", "door_hide"),
        fabric("common", "fieldstone", "log", "wood", "thatch", "boards", "door_hide"),
        fabric("grand", "fieldstone", "log", "log", "hide", "stone", "door_hide"),
        fabric("martial", "fieldstone", "log", "log", "hide", "earth"),
    },
}
