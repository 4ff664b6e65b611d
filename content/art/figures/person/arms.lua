-- What is held. At rest a blade points straight ahead and a shield faces straight ahead, so a
-- hand's pitch and yaw aim them.
local vector = require("art.kit.vector")

local STEEL = { ramp = "steel", tone = 5.2, kind = "metal" }
local BOSS = { ramp = "steel", tone = 5.2 }
local IRON = { ramp = "steel", tone = 3.8, kind = "metal" }
local ENAMEL = { ramp = "blue", tone = 3 }
local BRASS = { ramp = "gold", tone = 4.4 }
local GRIP = { ramp = "leather", tone = 2 }
local STREAK = { ramp = "steel", tone = 5.8, kind = "airy" }
local PLANKS = { ramp = "wood", tone = 3 }
local RIM = { ramp = "wood", tone = 4.8 }
local DEVICE = { trait = "cloak_dye", tone = 3.2 }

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

local TRAIL_RINGS, TRAIL_SWEEP, TRAIL_RADIUS, TRAIL_BREADTH = 7, math.rad(105), 24, 2.8

---The crescent that a slash leaves: broad straight ahead, tapering away to the right. It has some
---thickness, or it would vanish in the facings that see it edge on.
---@param layer FigureLayer
local function add_trail(layer)
    local rings = { sides = 4, flat = true }
    for index = 1, TRAIL_RINGS do
        local age = (index - 1) / (TRAIL_RINGS - 1)
        local breadth = TRAIL_BREADTH * (1.05 - age)
        local ring = vector.polar(age * TRAIL_SWEEP, TRAIL_RADIUS - breadth, 22)
        ring.radius, ring.bone, ring.paint = breadth, "trail", STREAK
        rings[index] = ring
    end
    layer:tube(rings)
end

---@param shield FigureLayer
local function add_shield(shield)
    local x, y, z = FIST_X + 1.9, -FIST_Y, FIST_Z + 0.5
    shield:tube({
        flat = true,
        { x, y, z, radius = 4.6, bone = "left_hand", paint = PLANKS },
        { x + 0.1, y, z, radius = 5.4, paint = RIM },
        { x + 1.1, y, z, radius = 5.4 },
        { x + 1.3, y, z, radius = 4, paint = DEVICE },
        { x + 1.9, y, z, radius = 0.5 },
    })
    shield:ball({ at = { x + 1.9, y, z }, radius = 1.4, bone = "left_hand", paint = BOSS })
end

---@param layer FigureLayer
---@param behind number how far the haft reaches behind the fist
---@param ahead number
local function add_haft(layer, behind, ahead)
    layer:tube({
        { FIST_X - behind, FIST_Y, FIST_Z, radius = 0.8, bone = "right_hand", paint = PLANKS },
        { FIST_X + ahead, FIST_Y, FIST_Z, radius = 0.8 },
    })
end

---@param mace FigureLayer
local function add_mace(mace)
    add_haft(mace, 2.5, 10)
    mace:tube({
        sides = 6,
        flat = true,
        { FIST_X + 9, FIST_Y, FIST_Z, radius = 1.2, bone = "right_hand", paint = IRON },
        { FIST_X + 11, FIST_Y, FIST_Z, radius = 2.8 },
        { FIST_X + 13, FIST_Y, FIST_Z, radius = 2.8 },
        { FIST_X + 15.5, FIST_Y, FIST_Z, radius = 0.5 },
    })
    add_trail(mace)
end

---@param halberd FigureLayer
local function add_halberd(halberd)
    add_haft(halberd, 8, 20)
    halberd:tube({
        sides = 4,
        { FIST_X + 19, FIST_Y, FIST_Z, radius = 1.1, bone = "right_hand", paint = STEEL },
        { FIST_X + 26, FIST_Y, FIST_Z, radius = 0.3 },
    })
    -- Aslant, like a sword's guard.
    halberd:tube({
        sides = 4,
        { FIST_X + 17, FIST_Y - 2, FIST_Z + 2, radius = 0.5, bone = "right_hand", paint = STEEL },
        { FIST_X + 17, FIST_Y, FIST_Z, radius = 1.4 },
        { FIST_X + 17, FIST_Y + 3, FIST_Z - 3, radius = 3 },
        { FIST_X + 17, FIST_Y + 3.8, FIST_Z - 3.8, radius = 1.5 },
    })
    add_trail(halberd)
end

---@param shield FigureLayer
local function add_kite(shield)
    local x, y, z = FIST_X + 2.4, -FIST_Y, FIST_Z
    shield:tube({
        flat = true,
        { x, y, z + 7, radius = 0.7, wide = 3.6, bone = "left_hand", paint = BOSS },
        { x, y, z + 5.5, radius = 1, wide = 5.2, paint = ENAMEL },
        { x, y, z + 2.5, radius = 1.1, wide = 5.2, paint = BOSS },
        { x, y, z + 1, radius = 1.1, wide = 5, paint = ENAMEL },
        { x, y, z - 5, radius = 0.9, wide = 3, paint = BOSS },
        { x, y, z - 9, radius = 0.6, wide = 0.6 },
    })
end

---@param person Figure
return function(person)
    local longsword = person:layer("longsword")
    add_blade(longsword, { length = 17, breadth = 1.25, guard = 2.6 })
    add_trail(longsword)
    add_blade(person:layer("dagger"), { length = 7.5, breadth = 1.05, guard = 1.5 })
    add_mace(person:layer("mace"))
    add_halberd(person:layer("halberd"))
    add_shield(person:layer("wooden_shield"))
    add_kite(person:layer("kite_shield"))
end
