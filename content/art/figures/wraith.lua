-- An empty cowl over a shroud that frays into nothing, with a scythe. It dies as a cloak drops.
local Moves = require("art.figures.parts.moves")
local biped = require("art.figures.parts.biped")
local blows = require("art.figures.parts.blows")
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")

local sum, wave = motion.sum, motion.wave

local SHROUD, COWL = paints.of("slate", 2), paints.of("slate", 3)
local MIST = paints.of("water", 5.2, "flame")

local wraith = biped.new({ key = "wraith", label_height = 60, scale = 1.08 }, {
    hip = { 0, 2, 26 },
    knee = { 1, 2, 14 },
    ankle = { 0, 2, 2 },
    waist = { 0, 0, 28 },
    shoulder = { 0.5, 6, 38 },
    elbow = { -0.5, 8.4, 31.5 },
    hand = { 2, 9, 24.5 },
    head = { 2, 0, 41 },
    tail = { -2.5, 0, 17 },
})
wraith:bone("ghost", { parent = "tail_tip", at = { -2.5, 0, 17 } })

wraith:part(function()
    wraith:tube("chest", SHROUD, {
        { 0.5, 0, 40, 3.2, wide = 4.4 }, { 0.5, 0, 35, 4.2, wide = 5.4 },
        { 0, 0, 27, 3.6, wide = 4.2, bone = "hips" }, { -2, 0, 19, 4.2, wide = 4.8, bone = "tail" },
    })
    wraith:round(7, function(x, y, index)
        wraith:tube("tail", SHROUD, {
            { x * 2.4 - 1.6, y * 3, 21, 2.3 },
            { x * 3.6 - 3.5, y * 4.6, 15, 1.8, bone = "tail_tip" },
            { x * 3.5 - 7, y * 5.6, 9 + index % 3 * 1.5 },
        })
    end)
end)
wraith:round(4, function(x, y, index)
    wraith:tube("ghost", MIST, {
        { x - 3, y * 2, 16, 2 }, { x * 2 - 5, y * 2.6, 9.5, 1.4 }, { x - 11, y * 3.5, 4 + index },
    })
end)
wraith:round(9, function(x, y, index)
    wraith:tube("chest", COWL, {
        { x * 2, y * 3, 40.5, 2 }, { x * 4, y * 6.6, 38, 2 },
        { x * 5.6 - 1, y * 9, 31.5 + index % 2 * 2 },
    })
end)
wraith:part(function()
    wraith:ball("head", COWL, { 2.2, 0, 45 }, { 4.6, 4.7, 5 })
    wraith:tube("head", COWL, { { 2, 0, 47, 3.6 }, { -1.6, 0, 50.5, 1.8 }, { -6.5, 0, 50 } })
end)
wraith:ball("head", paints.of("fur", 0, "glowing"), { 5, 0, 44.6 }, { 2.3, 3.1, 3.4 })
wraith:eyes(paints.WITCHFIRE, { 6.4, 1.3, 45.2 }, "5/5")

biped.arms(wraith, { radii = { 2, 2, 2.5, 1.6 }, paint = SHROUD, tip = paints.BONE, size = 1.5 })
biped.claws(wraith, paints.BONE, 5)
wraith:both(function()
    wraith:tube("forearm", SHROUD, { { 0, 8.6, 28.5, 2.4, wide = 1.4 }, { -7, 9, 24 } })
end)
biped.hold(wraith, "right", function()
    wraith:tube("hand", paints.of("timber", 3), {
        { -13, 0, 1, 0.75 }, { 4, 0, 0, 0.8 }, { 20, 0, 1, 0.8 },
    })
    wraith:tube("hand", paints.STEEL, {
        { 19.5, 0, 2, 1.6, wide = 0.8 }, { 20, 0, -4, 1.9, wide = 0.8 },
        { 18, 0, -10, 1.4, wide = 0.7 }, { 13.5, 0, -15 },
    })
end)
biped.trail(wraith, 22)
biped.spell(wraith, "teal")

local moves = Moves.new(wraith, {
    rest = {
        chest = { pitch = 8 },
        head = { pitch = -18 },
        left = { 0.6, 0.35, -0.45, pitch = 20 },
        right = { 0.2, 0.62, -0.5, pitch = -84, yaw = 100 },
    },
    guard = { hips = { yaw = 12 }, right = { 0.3, 0.55, -0.3, pitch = -100, yaw = 35 } },
})
---@param phase number
---@return Pose
local function drift(phase)
    return {
        root = { z = 1.6 * wave(phase) },
        tail = { pitch = 6 * wave(phase - 0.15), roll = 5 * wave(phase) },
        tail_tip = { pitch = 12 * wave(phase - 0.35), roll = 12 * wave(phase - 0.2) },
        ghost = { yaw = 25 * wave(2 * phase) },
    }
end
moves:stand(drift, drift)
moves:glide(drift)
moves:strike("attack", blows.SWEEP)
moves:strike("cast", blows.CAST)
wraith:die(115, {
    recoil = moves:flinch(),
    buckled = moves:guarding({
        hips = { z = 3 },
        chest = { pitch = -22 },
        head = { pitch = -25 },
        hands = { 0, 0.8, 0.5, pitch = -70, yaw = 40 },
    }),
    fallen = sum(moves:pose({ hands = { -0.1, 0.85, 0.1, yaw = 85, pitch = -30 } }), {
        eyes = { toggle = 1 },
        ghost = { toggle = 1 },
        hips = { x = -4, z = -24.5, pitch = 88, yaw = 20 },
        chest = { z = -3 },
        tail = { pitch = -12 },
        tail_tip = { pitch = -20, roll = 25 },
    }),
})

wraith:bake()
