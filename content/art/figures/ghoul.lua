-- Starved, bald and all arms. It squats on its haunches and runs on its knuckles.
local Moves = require("art.figures.parts.moves")
local biped = require("art.figures.parts.biped")
local blows = require("art.figures.parts.blows")
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")

local wave = motion.wave

local SKIN, FACE = paints.of("plaster", 2.2), paints.of("plaster", 3)
local BRUISE, BLOOD = paints.of("violet", 1.8), paints.of("red", 2.2)

local ghoul = biped.new({ key = "ghoul", label_height = 40, end_on_turn = 18 }, {
    hip = { 0, 2.8, 17 },
    knee = { 3, 3.8, 10 },
    ankle = { -1, 4, 2.2 },
    waist = { 0, 0, 20 },
    shoulder = { 0, 6.4, 30.5 },
    elbow = { -2, 9, 21.5 },
    hand = { 1.5, 9.4, 12 },
    head = { 1, 0, 34.5 },
})

ghoul:tube("hips", SKIN, {
    { 0, 0, 16.5, 2.8, wide = 3.8 }, { -1, 0, 21, 1.9, wide = 2.3, bone = { hips = 1, chest = 1 } },
    { 0, 0, 25.5, 4.3, wide = 4.7, bone = "chest" }, { -0.6, 0, 30.5, 4.2, wide = 5.6 },
    { 1, 0, 35, 1.8 },
})
for knob = 0, 4 do
    local x, z = -4.2 + math.abs(knob - 2.5) * 0.6, 22.5 + knob * 2.6
    ghoul:tube("chest", BRUISE, { { x + 0.6, 0, z, 1.3 }, { x - 3.6, 0, z + 1 } })
end
biped.kilt(ghoul, { paint = BRUISE, deep = 2.8, wide = 3.7, length = 6 })

ghoul:ball("head", FACE, { 2.4, 0, 37.6 }, { 4.6, 3.8, 3.8 })
ghoul:ball("jaw", paints.MOUTH, { 4.6, 0, 34.6 }, { 2.4, 2.5, 1.4 })
ghoul:ball("jaw", BLOOD, { 4.4, 0, 33.2 }, { 3, 2.7, 1.1 })
ghoul:tube("jaw", paints.of("rose", 3.8), {
    { 6, 0, 34.2, 0.9 }, { 8.4, 0, 33, 0.9 }, { 8.6, 0, 29.5 },
})
ghoul:stamp("head", paints.IVORY, { 6.8, 0, 35.4 }, "5.5.5")
ghoul:eyes(paints.AMBER, { 6.2, 1.6, 38.3 }, "5")
ghoul:both(function()
    ghoul:ball("head", paints.BLACK, { 5.8, 1.8, 38.4 }, { 1.2, 1.5, 1.5 })
    ghoul:tube("head", FACE, { { 1.6, 3.2, 37.6, 1.7 }, { -2, 8, 42 } })
    ghoul:stamp("chest", BRUISE, { 0.6, 5, 26.6 }, "5.5.5/5.5.5/5.5..", { 0, 1, 0 })
end)

biped.arms(ghoul, { radii = { 1.9, 1.3, 1.7, 1.1 }, paint = SKIN, tip = BLOOD, size = 1.9 })
biped.claws(ghoul, paints.IVORY, 7)
biped.legs(ghoul, { radii = { 2.3, 1.7, 1.7, 1.1 }, paint = SKIN, size = { 3.8, 1.6, 1.1 } })

local moves = Moves.new(ghoul, {
    tempo = 0.8,
    rest = {
        hips = { z = -6, x = -4, pitch = 14 },
        chest = { pitch = 36 },
        head = { pitch = -54 },
        jaw = { pitch = 10 },
        foot = { y = 1.5, yaw = 20 },
        left_foot = {},
        right_foot = {},
        hands = { 0.7, 0.2, -0.42, pitch = -40, yaw = 15 },
    },
    guard = {
        hips = { z = -5, x = -2 },
        chest = { pitch = 32 },
        head = { pitch = -38 },
        jaw = { pitch = 22 },
        hands = { 0.5, 0.55, 0.05, pitch = -40, yaw = 10 },
    },
})
moves:stand(function(_, frame)
    return { head = { roll = frame > 4 and 22 or -6, yaw = frame == 3 and -25 or 0 } }
end)
moves:tread({
    stride = 1.05,
    roll = 6,
    swing = { 0.6, 0.6 },
    quirk = function(phase)
        return {
            hips = { z = 2.5 },
            chest = { yaw = 8 * wave(phase) },
            left_hand = { z = 4 * math.max(0, wave(phase - 0.3)) },
            right_hand = { z = 4 * math.max(0, wave(phase - 0.8)) },
        }
    end,
})
moves:strike("attack", blows.RAKE)
moves:fall({ depth = 3.8, lying = { left = { -0.1, 0.6, -0.6, pitch = 75 } } })

ghoul:bake()
