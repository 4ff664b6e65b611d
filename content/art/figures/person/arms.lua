-- What is held. At rest a blade points straight ahead and a shield faces straight ahead, so a
-- hand's pitch and yaw aim them.
local STEEL = { ramp = "steel", tone = 5.2, kind = "metal" }
local IRON = { ramp = "steel", tone = 3.8 }
local BRASS = { ramp = "gold", tone = 4.4 }
local GRIP = { ramp = "leather", tone = 2 }
local STREAK = { ramp = "steel", tone = 5.8, kind = "airy" }
local BOARD = { ramp = "wood", tone = 4 }
local DEVICE = { trait = "cloak_dye", tone = 3.6 }

local FIST_X, FIST_Y, FIST_Z = 0.8, 7.2, 16.8

---@param layer FigureLayer
---@param size {length: number, breadth: number, guard: number}
local function add_blade(layer, size)
    local y, z, hilt = FIST_Y, FIST_Z, FIST_X + 2.2
    layer:tube({
        sides = 4,
        { hilt, y, z, radius = size.breadth, bone = "right_hand", paint = STEEL },
        { hilt + size.length - 3, y, z, radius = size.breadth },
        { hilt + size.length, y, z, radius = 0.3 },
    })
    -- The guard lies aslant, so that it shows from the front as well as from the side.
    local arm = size.guard * 0.7
    layer:tube({
        { hilt, y - arm, z - arm, radius = 0.8, bone = "right_hand", paint = BRASS },
        { hilt, y + arm, z + arm, radius = 0.8 },
    })
    layer:tube({
        { hilt, y, z, radius = 0.7, bone = "right_hand", paint = GRIP },
        { FIST_X - 1.8, y, z, radius = 0.7, paint = BRASS },
        { FIST_X - 2.8, y, z, radius = 1 },
    })
end

local TRAIL_COLUMNS, TRAIL_SWEEP, TRAIL_RADIUS, TRAIL_BREADTH = 9, math.rad(115), 27, 7

---The crescent that a slash leaves: broad straight ahead, tapering away to the right.
---@param layer FigureLayer
local function add_trail(layer)
    layer:sheet({
        rows = 2,
        columns = TRAIL_COLUMNS,
        paint = STREAK,
        point = function(row, column)
            local age = (column - 1) / (TRAIL_COLUMNS - 1)
            local radius = TRAIL_RADIUS - age * 3 - (row - 1) * TRAIL_BREADTH * (1 - age)
            local angle = age * TRAIL_SWEEP
            return { radius * math.cos(angle), radius * math.sin(angle), 22 }, { 0, 0, 1 }, "trail"
        end,
    })
end

---@param shield FigureLayer
local function add_shield(shield)
    local x, y, z = FIST_X + 1.9, -FIST_Y, FIST_Z + 0.5
    shield:tube({
        flat = true,
        { x, y, z, radius = 4.3, bone = "left_hand", paint = { ramp = "wood", tone = 2.6 } },
        { x + 0.1, y, z, radius = 5.2, paint = IRON },
        { x + 1.1, y, z, radius = 5.2 },
        { x + 1.3, y, z, radius = 4.2, paint = BOARD },
        { x + 1.9, y, z, radius = 0.5 },
    })
    shield:ball({ at = { x + 1.6, y, z }, radius = { 0.7, 1.5, 4.3 }, bone = "left_hand", paint = DEVICE })
    shield:ball({ at = { x + 2, y, z }, radius = 1.4, bone = "left_hand", paint = STEEL })
end

---@param person Figure
return function(person)
    local longsword = person:layer("longsword")
    add_blade(longsword, { length = 17, breadth = 1.2, guard = 2.6 })
    add_trail(longsword)
    add_blade(person:layer("dagger"), { length = 7.5, breadth = 1.05, guard = 1.5 })
    add_shield(person:layer("wooden_shield"))
end
