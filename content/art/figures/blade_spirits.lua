-- Swords with no hands, wheeling in two rings about a point of red light. They fall in a heap.
local elemental = require("art.figures.parts.elemental")
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")
local spirit = require("art.figures.parts.spirit")

local HEIGHT = 19
local STREAK = paints.of("snow", 4.8, "airy")

local blades = spirit.new({ key = "blade_spirits", label_height = 48 }, HEIGHT)

---@param bone string
---@param hilt Vector
---@param way Vector of length 1
---@param across Vector the line of its guard
local function sword(bone, hilt, way, across)
    local function at(along, aside, radius)
        local joint = { [4] = radius }
        for axis = 1, 3 do
            joint[axis] = hilt[axis] + way[axis] * along + across[axis] * aside
        end
        return joint
    end
    blades:tube(bone, paints.STRAP, { at(-3.5, 0, 0.9), at(0, 0, 0.7) })
    blades:tube(bone, paints.GOLD, { at(0, -3, 0.7), at(0, 3, 0.7) })
    blades:tube(bone, paints.STEEL, { at(0.5, 0, 1.2), at(10, 0, 1.2), at(14, 0), sides = 4 })
end

blades:ball("core", paints.of("red", 4.2, "glowing"), { 0, 0, HEIGHT }, 2.8)
for ring, z in ipairs({ HEIGHT - 7, HEIGHT + 3 }) do
    local bone, rise = "ring" .. ring, ring == 1 and -0.2 or 0.3
    blades:round(3, function(x, y, index)
        sword(bone, { x * 6, y * 6, z }, { x * 0.96, y * 0.96, rise }, { -y, x, 0 })
        local edge = { 18, z + rise * 13 }
        local arc = {
            from = edge,
            to = edge,
            turns = 0.17 * (2 * ring - 3),
            start = index / 3,
            radius = 0.4,
        }
        elemental.coil(blades, bone, STREAK, arc)
    end)
end
sword("ring3", { 0, 0, HEIGHT + 9 }, { 0, 0, 1 }, { 0, 1, 0 })
spirit.flare(blades, paints.of("gold", 5.6, "flame"), HEIGHT, 12)
blades:round(5, function(x, y, index)
    sword("remains", {
        y * 4 - x * 2, -x * 4 - y * 2, 0.6 + index * 0.3,
    }, { x, y, 0 }, { -y, x, 0 })
end)

spirit.clips(blades, {
    frame_ms = 62,
    bob = 1,
    drop = 19,
    spin = function(phase)
        return {
            ring1 = { yaw = 120 * phase },
            ring2 = { yaw = 60 - 120 * phase },
            ring3 = { yaw = 180 * phase, z = 1.5 * motion.wave(phase - 0.2) },
        }
    end,
})

blades:bake()
