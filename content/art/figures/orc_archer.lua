-- A lean orc in a pointed hood, with a horn bow nearly as tall as itself.
local Moves = require("art.figures.parts.moves")
local biped = require("art.figures.parts.biped")
local blows = require("art.figures.parts.blows")
local motion = require("art.kit.figure.motion")
local orcs = require("art.figures.parts.orc")
local paints = require("art.figures.parts.paints")

local HOOD, FLETCH = paints.of("amber", 3), paints.of("red", 3.8)
local SHAFT, STRING = paints.of("wood", 5), paints.of("bone", 5, "airy")

local archer = orcs.new({ key = "orc_archer", label_height = 48, scale = 0.97 }, {
    girth = 0.78,
    bracers = paints.STRAP,
    breeches = paints.of("fur", 2.2),
    boots = paints.LEATHER,
})

local JERKIN = paints.of("timber", 3.2)
archer:tube("chest", JERKIN, { { -0.6, 0, 19, 3.6, wide = 4.3 }, { 0, 0, 27, 4.4, wide = 5.8 } })
biped.kilt(archer, { paint = JERKIN, belt = paints.ROPE, deep = 3.4, wide = 4.3, length = 6 })
archer:part(function()
    archer:ball("head", HOOD, { 2.2, 0, 36.6 }, { 5, 5, 4.9 })
    archer:tube("head", HOOD, { { 2, 0, 38.5, 4 }, { -2.5, 0, 42.5, 2 }, { -7.5, 0, 42 } })
    archer:tube("chest", HOOD, {
        { 0.4, 0, 32, 3.6, wide = 4.4 }, { -0.4, 0, 28.4, 4.8, wide = 7.4 },
    })
end)
archer:tube("chest", paints.LEATHER, { { -5.4, -3, 18, 1.7 }, { -5.8, 3.6, 31, 2.3 }, flat = true })
for arrow = -1, 1 do
    archer:tube("chest", SHAFT, {
        { -5.8, 3.6 + arrow, 31, 0.6 },
        { -6 - arrow % 2, 5.2 + arrow * 1.8, 34, 1.1, paint = FLETCH },
        { -6.2 - arrow % 2, 6.6 + arrow * 2.2, 37.5, 0.6 },
    })
end

biped.hold(archer, "left", function()
    archer:bone("string", { parent = "hand", at = { -3.5, 0, 0 } })
    archer:bone("arrow", { parent = "string", at = { -3.5, 0, 0 }, hidden = true })
    for way = -1, 1, 2 do
        archer:tube("hand", paints.WOOD, {
            { 1, 0, 0, 1.1 }, { 1.4, 0, 5 * way, 1.1 }, { -1, 0, 10 * way, 0.9 },
            { -3.5, 0, 13 * way, 0.8, paint = paints.IVORY }, { -1.5, 0, 16 * way, 0.5 },
        })
        archer:tube("hand", STRING, {
            { -3.5, 0, 13 * way, 0.5 }, { -3.5, 0, 0, 0.5, bone = "string" },
        })
    end
    archer:tube("arrow", SHAFT, {
        { -3.5, 0, 0.6, 0.6 }, { 13, 0, 0.6, 0.6 }, { 13.2, 0, 0.6, 1.3, paint = paints.STEEL },
        { 17, 0, 0.6 },
    })
end)

local moves = Moves.new(archer, {
    tempo = 0.92,
    rest = { left = { 0.4, 0.35, -0.65, pitch = 18, yaw = 35 }, chest = { pitch = 6 } },
    guard = {
        hips = { z = -3, yaw = 24 },
        head = { pitch = -14, yaw = -20 },
        left = { 0.7, 0.25, -0.4, pitch = 10, yaw = 20, roll = -20 },
        right = { 0.45, -0.3, -0.5 },
    },
})
moves:stand(function(phase)
    return { head = { yaw = math.max(-30, math.min(30, 60 * motion.wave(phase))) } }
end)
moves:tread({ stride = 1.1, lift = 1.2, swing = { 0.4, 1.1 } })

---Side on, with the bow arm straight at the mark.
---@param changes Posture
---@return Pose
local function aiming(changes)
    return motion.with(moves:guarding({
        hips = { z = -1.5, yaw = 38 },
        chest = { pitch = -4, yaw = 24 },
        head = { yaw = -60 },
        left = { 0.52, 0.8, 0.08, yaw = 62 },
    }), moves:pose(changes))
end
local NOCKED = aiming({ right = { 0.45, -0.9, 0 }, left_arrow = { toggle = 1 } })
local DRAWN = aiming({
    right = { 0.22, -0.55, 0.12 },
    left_string = { x = -9 },
    left_arrow = { toggle = 1 },
})
local LOOSED = aiming({
    right = { -0.2, 0.35, 0.2 },
    left_string = { x = 1.5 },
    hips = { x = -1, yaw = 38 },
})
archer:clip("shoot", {
    frame_ms = 90,
    impact = 6,
    frames = {
        moves:guarding({ right = { -0.25, 0, 0.5 } }),
        NOCKED,
        motion.mix(NOCKED, DRAWN, 0.6),
        DRAWN,
        motion.mix(NOCKED, DRAWN, 1.08),
        LOOSED,
        motion.sum(LOOSED, { left_string = { x = -2.5 }, left_hand = { pitch = 12 } }),
        motion.mix(LOOSED, moves.guard, 0.6),
    },
})
biped.hold(archer, "right", function()
    archer:tube("hand", paints.STEEL, { { 2, 0, 0, 1.1 }, { 7.5, 0, 0.5 } })
end)
moves:strike("attack", blows.THRUST)
moves:fall({ depth = 4, forward = true, lying = { left = { 0.15, 0.8, 0.2, yaw = 90 } } })

archer:bake()
