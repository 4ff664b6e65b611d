-- Boulders stacked like an ape, with turf on its back and amber growing out of it. It falls apart.
local Moves = require("art.figures.parts.moves")
local biped = require("art.figures.parts.biped")
local blows = require("art.figures.parts.blows")
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")

local ROCK, DARK, PALE = paints.of("stone", 3.4), paints.of("stone", 2.4), paints.of("dirt", 3.4)

local earth = biped.new({ key = "earth_elemental", label_height = 64, scale = 1.35 }, {
    hip = { -2, 4, 13 },
    knee = { 0.5, 5.4, 7.6 },
    ankle = { -1.5, 5.8, 2.6 },
    waist = { -2, 0, 17 },
    shoulder = { 0, 10.4, 30 },
    elbow = { -1.5, 14, 21 },
    hand = { 3, 14.4, 10 },
    head = { 5, 0, 31 },
})

---A stone with five flat faces round it, each with its own edge.
---@param bone string
---@param paint FigurePaint
---@param at Vector
---@param radius number
---@param tall number half its height
local function boulder(bone, paint, at, radius, tall)
    local twist, rows = at[2] + at[3], {}
    for row, ring in ipairs({ { 0.55, -1 }, { 1, -0.35 }, { 0.95, 0.45 }, { 0.55, 1 } }) do
        rows[row] = {}
        for corner = 1, 5 do
            local angle, out = twist + corner * 0.4 * math.pi + row * 0.2, ring[1] * radius
            local z = (ring[2] + 0.15 * math.sin(twist * corner)) * tall
            rows[row][corner] = { math.cos(angle) * out, math.sin(angle) * out, z }
        end
    end
    earth:at(at, function()
        earth:solid(bone, paint, rows)
    end)
end

boulder("hips", DARK, { -2, 0, 15 }, 6, 4.4)
boulder("chest", ROCK, { -0.5, 0, 26.5 }, 9.6, 8.6)
boulder("head", PALE, { 7, 0, 33 }, 4.2, 3.6)
boulder("jaw", DARK, { 8, 0, 29.4 }, 3.8, 1.7)
earth:ball("head", paints.BLACK, { 9.4, 0, 33 }, { 1.6, 3, 1.1 })
earth:eyes(paints.AMBER, { 10.8, 1.5, 33.1 }, "55")
earth:ball("chest", paints.of("moss", 3.6), { -2.6, 0, 34.4 }, { 5.4, 6.4, 2.4 })
for _, crystal in ipairs({ { -4, 2.6, 9 }, { -5.6, -1.6, 11 }, { -1.6, -4, 6.5 } }) do
    local x, y, tall = table.unpack(crystal)
    earth:tube("chest", paints.of("amber", 4.6, "metal"), {
        { x, y, 34, 1.5 }, { x * 1.3, y * 1.5, 31.5 + tall, 1.8 },
        { x * 1.4, y * 1.7, 34.5 + tall },
        sides = 4,
    })
end
earth:both(function()
    boulder("arm", PALE, { 0, 10.8, 31 }, 5.4, 4.6)
    boulder("arm", DARK, { -1, 13, 24 }, 3.4, 3.6)
    boulder("forearm", ROCK, { 0.4, 14.2, 17 }, 4.4, 4.6)
    boulder("hand", PALE, { 3, 14.4, 9.4 }, 5.2, 4.2)
    boulder("thigh", ROCK, { -0.6, 4.8, 10 }, 3.8, 3.4)
    boulder("foot", DARK, { -0.4, 5.8, 3.4 }, 4.8, 3.6)
end)

local moves = Moves.new(earth, {
    tempo = 1.5,
    rest = { chest = { pitch = 4 }, hands = { 0.22, 0.22, -0.9 } },
    guard = { hands = { 0.5, 0.25, -0.55, pitch = -40 } },
})
moves:stand(function(_, frame)
    return { head = { yaw = frame > 4 and 20 or 0 } }
end)
moves:tread({ stride = 1.1, roll = 8, swing = { 0.8, 0.8 } })
moves:strike("attack", blows.SLAM)
earth:die(110, {
    recoil = moves:flinch(),
    buckled = motion.sum(moves.rest, {
        chest = { z = 2, pitch = -8 },
        head = { z = 3 },
        hand = { y = 4, z = 5 },
    }),
    fallen = {
        eyes = { toggle = 1 },
        hips = { x = -5, z = -11 },
        chest = { x = 3, z = -10, roll = 12 },
        head = { x = 9, y = 3, z = -6, roll = 40 },
        arm = { y = 2, z = -4 },
        hand = { x = 9, y = 7, z = 16, pitch = 50 },
        foot = { x = -10, y = 4 },
    },
    bounce = { head = { x = -3, z = 3 }, hand = { z = 2 } },
})

earth:bake()
