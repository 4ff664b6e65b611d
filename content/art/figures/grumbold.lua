-- An ogre in a costume of his own making: a cauldron with three horns tied on, and a rope tail
-- with a bell.
local Moves = require("art.figures.parts.moves")
local biped = require("art.figures.parts.biped")
local blows = require("art.figures.parts.blows")
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")

local SKIN, PALE = paints.of("skin", 3.2), paints.of("skin", 4)
local SACKING, POT = paints.of("violet", 2.4), paints.of("steel", 1.6, "metal")

local grumbold = biped.new({ key = "grumbold", label_height = 84, scale = 1.5 }, {
    hip = { -1, 4.4, 12.5 }, knee = { 1.5, 5.6, 7.4 }, ankle = { -0.5, 6, 2.2 },
    waist = { -1, 0, 19 }, shoulder = { -0.5, 8.6, 31 }, elbow = { -2, 12.6, 24 },
    hand = { 2, 13.4, 17 }, head = { 2, 0, 34.6 }, tail = { -13, 0, 10 },
})

grumbold:tube("hips", SKIN, {
    { -1, 0, 13, 6, wide = 7.6 }, { -0.5, 0, 20, 7.8, wide = 9.4, bone = { hips = 1, chest = 1 } },
    { -0.6, 0, 28, 6.6, wide = 8.2, bone = "chest", paint = SACKING },
    { -0.4, 0, 34, 4.6, wide = 5.8 },
})
grumbold:ball("hips", PALE, { 3.6, 0, 19.4 }, { 7, 7.8, 6 })
grumbold:stamp("hips", paints.of("red", 3), { 10.6, 0, 20.6 }, ".555./5..../5.555/5...5/.555.")
grumbold:round(11, function(x, y, index)
    grumbold:tube("chest", index % 3 == 0 and paints.ROPE or SACKING, {
        { x * 4, y * 6, 33, 2.6 }, { x * 8.6, y * 11.6, 24.6 - index % 2 * 2 },
    })
end)
biped.kilt(grumbold, { paint = SACKING, belt = paints.ROPE, deep = 7.2, wide = 8.4, length = 7 })

grumbold:ball("jaw", PALE, { 4, 0, 34.2 }, { 4, 4.4, 2.2 })
grumbold:stamp("jaw", paints.IVORY, { 8, 0, 34.8 }, "5.5.5")
grumbold:ball("head", POT, { 2.6, 0, 39.8 }, { 5.2, 5.4, 4.6 })
grumbold:ball("head", paints.IRON, { 2.4, 0, 36.8 }, { 5.4, 6, 0.8 }, { pitch = -14 })
grumbold:eyes(paints.of("snow", 5), { 7.4, 2, 40 }, "55/51")
grumbold:tube("head", paints.IVORY, {
    { 2.6, -4.6, 41, 1.5 }, { 3, -9, 43, 1.2 }, { 4, -9.6, 48.6 },
})
grumbold:tube("head", paints.HORN, {
    { 2.6, 4.6, 41, 1.6 }, { 2, 8.6, 42.6, 1.4 }, { 4, 11, 38.6 },
})
-- The third is a carrot.
grumbold:tube("head", paints.of("autumn", 4.4), { { 4, 0, 43.6, 1.7 }, { 6.4, 0.8, 51.6 } })
grumbold:tube("tail", paints.ROPE, {
    { -7, 0, 15, 0.9 }, { -13, 0, 10, 0.9, bone = "tail_tip" }, { -18, 2, 11, 0.8 },
})
grumbold:tube("tail_tip", paints.GOLD, { flat = true, { -18, 2, 11, 1 }, { -18.6, 2, 6.6, 2.4 } })

biped.arms(grumbold, { radii = { 3.4, 2.9, 3.3, 2.3 }, paint = SKIN, tip = PALE, size = 3 })
biped.claws(grumbold, paints.WOOD, 8)
biped.legs(grumbold, {
    radii = { 4.2, 3.3, 3.3, 2.6 }, paint = SKIN, tip = PALE, size = { 4.8, 3, 1.7 },
})

local moves = Moves.new(grumbold, {
    tempo = 1.3,
    rest = { hands = { 0.4, 0.6, 0.2, pitch = -30, yaw = 10 } },
    guard = { hands = { 0.45, 0.6, 0.4, pitch = -20 } },
})
---@param phase number
---@return Pose
local function wag(phase)
    return { tail = { yaw = 22 * motion.wave(phase) }, head = { roll = 7 * motion.wave(phase) } }
end
moves:stand(wag, wag)
moves:tread({ stride = 1.05, roll = 10, swing = { 0.3, 0.3 }, quirk = wag })
moves:strike("attack", blows.RAKE)
moves:fall({ depth = 6.5 })

grumbold:bake()
