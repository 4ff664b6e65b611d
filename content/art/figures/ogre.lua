-- A pear of fat on short legs, with a tiny bald head and a boulder lashed to a pole. It waddles.
local Moves = require("art.figures.parts.moves")
local biped = require("art.figures.parts.biped")
local blows = require("art.figures.parts.blows")
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")

local wave = motion.wave

local SKIN, PALE, DARK = paints.dyed("skin", 3.6), paints.dyed("skin", 4.3), paints.dyed("skin", 2)
local FUR = paints.of("fur", 2.4)

local ogre = biped.new({ key = "ogre", label_height = 70, scale = 1.4 }, {
    hip = { -1, 4.4, 12.5 },
    knee = { 1.5, 5.6, 7.4 },
    ankle = { -0.5, 6, 2.2 },
    waist = { -1, 0, 19 },
    shoulder = { -0.5, 8.6, 32 },
    elbow = { -2, 12.6, 24.6 },
    hand = { 2, 13.4, 17 },
    head = { 2.5, 0, 35.6 },
})
ogre:trait("skin", {
    { ramp = "skin", shade = -0.4 }, { ramp = "wood", shade = 0.2 }, { ramp = "tile", shade = 1 },
})
ogre:bone("belly", { parent = "hips", at = { 2, 0, 20 } })

ogre:tube("hips", SKIN, {
    { -1, 0, 13, 6, wide = 7.6 }, { -0.5, 0, 20, 7.8, wide = 9.6, bone = { hips = 1, chest = 1 } },
    { -0.6, 0, 29, 6.2, wide = 8, bone = "chest" }, { -0.4, 0, 35, 4.6, wide = 5.8 },
})
ogre:ball("belly", PALE, { 3.6, 0, 20.4 }, { 7.6, 8.2, 7 })
ogre:stamp("belly", DARK, { 11.2, 0, 20 }, "55")
ogre:both(function()
    ogre:ball("chest", PALE, { 3.6, 3.5, 29 }, { 3.2, 3.7, 2.8 })
    ogre:ball("head", SKIN, { 2.6, 4.1, 38.6 }, { 0.9, 1.4, 1.5 })
    ogre:tube("jaw", paints.IVORY, { { 7.6, 1.9, 35.2, 0.7 }, { 8, 2.1, 37.4, 0.4 } })
end)
ogre:at({ 0, 0, -1 }, function()
    biped.kilt(ogre, { paint = FUR, belt = paints.ROPE, deep = 7.4, wide = 8.6, length = 8 })
end)
ogre:on("left", function()
    ogre:round(7, function(x, y)
        ogre:tube("arm", FUR, { { x - 0.5, y + 8, 35, 2.8 }, { x * 6.4 - 0.5, y * 5.5 + 9.5, 30 } })
    end)
end)

ogre:ball("head", PALE, { 3.4, 0, 39 }, { 3.6, 3.6, 4 })
ogre:ball("head", paints.of("rose", 3.8), { 7.2, 0, 38.2 }, 1.2)
ogre:ball("jaw", paints.MOUTH, { 5.4, 0, 36 }, { 2.3, 2.7, 0.9 })
ogre:ball("jaw", PALE, { 4.4, 0, 34.6 }, { 4, 4.4, 2 })
ogre:tube("head", FUR, { { 2.6, 0, 42.6, 0.9 }, { 2.2, 0, 44.5, 1.2 }, { 0.5, 0, 46.5 } })
ogre:eyes(paints.BLACK, { 6.6, 1.6, 40 }, "55/95")

biped.arms(ogre, { radii = { 3.5, 2.9, 3.3, 2.3 }, paint = SKIN, tip = PALE, size = 3 })
biped.legs(ogre, {
    radii = { 4.2, 3.3, 3.3, 2.6 },
    paint = SKIN,
    tip = PALE,
    size = { 4.4, 2.9, 1.7 },
})
biped.hold(ogre, "right", function()
    ogre:tube("hand", paints.WOOD, { { -4, 0, 0, 1.2 }, { 22, 0, 0, 1.4 } })
    ogre:tube("hand", paints.of("stone", 3.8), {
        { 17, 0, -5.4, 3 }, { 17, 0, -2, 4.2 }, { 17, 0, 2.4, 4 }, { 17, 0, 5, 2.8 },
        sides = 5,
    })
    ogre:ball("hand", paints.ROPE, { 17, 0, 0 }, { 4.6, 4.4, 0.9 }, { pitch = 20 })
end)
biped.trail(ogre, 22)

local moves = Moves.new(ogre, {
    tempo = 1.3,
    rest = {
        chest = { pitch = -5 },
        left = { 0.15, 0.45, -0.82 },
        right = { 0.45, 0.3, -0.3, pitch = -140, yaw = -14 },
    },
})
moves:stand(function(phase, frame) -- it scratches its belly
    local scratch = { x = 7, y = 5, z = 3 + frame % 2 * 2 }
    return { belly = { x = 0.5 * wave(phase) }, left_hand = frame > 4 and scratch or {} }
end)
moves:tread({
    stride = 1.05,
    roll = 9,
    swing = { 1, 0.15 },
    quirk = function(phase)
        return {
            hips = { y = -1.2 * wave(phase - 0.25) },
            belly = { z = -1.1 * wave(2 * phase - 0.5) },
        }
    end,
})
moves:strike("attack", blows.CHOP)
moves:fall({ depth = 6.5 })

ogre:bake()
