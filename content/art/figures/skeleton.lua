-- Ribs with daylight between them, a notched sword and half a shield. It dies into a heap.
local Moves = require("art.figures.parts.moves")
local biped = require("art.figures.parts.biped")
local blows = require("art.figures.parts.blows")
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")

local BONE, IVORY, RUST = paints.of("bone", 5), paints.IVORY, paints.RUST

local skeleton = biped.new({ key = "skeleton", label_height = 46 }, {
    hip = { 0, 2.6, 17.5 },
    knee = { 1, 3.2, 9.6 },
    ankle = { 0, 3.2, 2 },
    waist = { -1, 0, 20 },
    shoulder = { 0, 5.6, 28.5 },
    elbow = { -1, 7.4, 22.8 },
    hand = { 1, 7.8, 17 },
    head = { 0.5, 0, 32 },
})
skeleton:trait("helm", { {}, { layer = "kettle_hat" } })

require("art.figures.parts.skull")(skeleton, paints.EMBER)
skeleton:layer("kettle_hat", function()
    skeleton:ball("head", RUST, { 0.2, 0, 39.4 }, { 4, 4, 2.8 }, { pitch = -14 })
    skeleton:ball("head", paints.IRON, { 0, 0, 38.8 }, { 5.8, 5.8, 0.8 }, { pitch = -20 })
end)
skeleton:tube("hips", BONE, {
    { -0.6, 0, 18, 1 }, { -1.8, 0, 25, 1, bone = "chest" }, { 0, 0, 33, 1 },
})
skeleton:tube("chest", BONE, { { 0, -5.6, 29, 0.9 }, { 0.6, 0, 29.6, 1 }, { 0, 5.6, 29, 0.9 } })
skeleton:ball("chest", paints.BLACK, { 0.2, 0, 25.6 }, { 2.4, 3.2, 3.6 })
skeleton:both(function()
    for rib, wide in ipairs({ 4.2, 4.2, 3.2 }) do
        local z = 29.6 - rib * 2.3
        skeleton:tube("chest", IVORY, {
            { -2.4, 0, z, 0.6 }, { -1.4, wide * 0.85, z, 0.6 }, { 1.2, wide, z, 0.6 },
            { 3.2, rib * 0.4, z, 0.6 },
        })
    end
    skeleton:ball("hips", BONE, { 0, 2, 18.2 }, { 1.7, 2.1, 1.5 }, { roll = -25 })
    skeleton:ball("shin", IVORY, skeleton.frame.knee, 1.45)
    skeleton:ball("forearm", IVORY, skeleton.frame.elbow, 1.25)
end)
biped.arms(skeleton, { radii = { 1.1, 0.8, 0.9, 0.8 }, paint = BONE, tip = IVORY, size = 1.4 })
biped.legs(skeleton, { radii = { 1.1, 0.9, 1, 0.85 }, paint = BONE, size = { 2.8, 1.4, 0.9 } })

biped.hold(skeleton, "right", function()
    skeleton:tube("hand", RUST, { { 2, 0, -2.6, 0.8 }, { 2, 0, 2.6, 0.8 } })
    skeleton:tube("hand", RUST, {
        { -2.5, 0, 0, 0.8 }, { 2.5, 0, 0, 1.3, wide = 0.8 },
        { 6, 0, 0, 1.3, wide = 0.8, paint = paints.of("steel", 3.4, "metal") },
        { 14, 0, 0, 1.2, wide = 0.8 }, { 17, 0, 0 },
    })
end)
biped.trail(skeleton, 17)
biped.hold(skeleton, "left", function()
    skeleton:plate("hand", paints.of("blue", 2.2), {
        { 2, -4, 5 }, { 2, 1, 5 }, { 2, 1, 2 }, { 2, 4.2, 1.4 }, { 2, 3.6, -2.6 }, { 2, 0, -6.5 },
        { 2, -4, -2 },
        thickness = 2,
    })
    skeleton:ball("hand", RUST, { 3, -0.6, 0 }, 1.3)
end)

local moves = Moves.new(skeleton, {
    tempo = 0.9,
    rest = { head = { roll = 10, pitch = -10 }, left = { 0.3, 0.35, -0.75, yaw = 22 } },
    guard = { left = { 0.62, 0.15, -0.35, yaw = 25 } },
})
---Its teeth chatter and its skull turns by jerks.
---@param _ number
---@param frame integer
---@return Pose
local function chatter(_, frame)
    return { jaw = { z = frame % 2 * -1 }, head = { yaw = frame > 5 and 24 or 0 } }
end
moves:stand(chatter, chatter)
moves:tread({
    lift = 1.7,
    roll = 5,
    swing = { 0.5, 1 },
    quirk = function(phase)
        return { head = { roll = 12 * motion.wave(phase - 0.4) } }
    end,
})
moves:strike("attack", blows.CHOP)

local LOOSENED = motion.sum(moves.rest, {
    eyes = { toggle = 1 },
    hips = { z = -3 },
    head = { z = 6, pitch = -25 },
    jaw = { pitch = 35 },
    hand = { y = 3, z = 6 },
})
skeleton:die(90, {
    recoil = moves:flinch(),
    buckled = LOOSENED,
    fallen = {
        eyes = { toggle = 1 },
        hips = { z = -15.5, yaw = 20 },
        chest = { pitch = -78 },
        head = { x = 0, y = 9, z = -1, pitch = 60, roll = 20 },
        jaw = { pitch = 20 },
        left_foot = { x = 10, y = -6, yaw = -60 },
        right_foot = { x = 13, y = 4, yaw = 50 },
        left_hand = { x = -3, y = -4, pitch = -8 },
        right_hand = { x = -3, y = 2, z = 2, yaw = 60, pitch = 70 },
    },
    bounce = { head = { x = 4, y = -3, roll = -50 }, hand = { x = 2 } },
})

skeleton:bake()
