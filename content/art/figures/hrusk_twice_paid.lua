-- A Grauth grown stout, in a slashed doublet and a vast hat, hung with purses. One tusk is gold.
local Moves = require("art.figures.parts.moves")
local biped = require("art.figures.parts.biped")
local blows = require("art.figures.parts.blows")
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")

local SKIN, FACE = paints.of("sage", 3.4), paints.of("sage", 4.2)
local RED, YELLOW = paints.of("red", 3), paints.of("amber", 4.6)
local GOLD, STEEL = paints.GOLD, paints.STEEL

local hrusk = biped.new({ key = "hrusk_twice_paid", label_height = 68, scale = 1.35 }, {
    hip = { -1, 3.6, 15 }, knee = { 1.5, 4.6, 8.6 }, ankle = { -0.5, 5, 2.3 },
    waist = { -1, 0, 19 },
    shoulder = { 0, 8, 28.6 }, elbow = { -1.5, 11, 21.4 }, hand = { 2, 11.4, 14 },
    head = { 2, 0, 32 },
})

hrusk:tube("hips", RED, {
    { -1, 0, 14, 4.6, wide = 6 }, { 0, 0, 19, 6, wide = 6.6, bone = "chest", paint = paints.IRON },
    { 0.4, 0, 26, 6, wide = 7.4 }, { 0, 0, 31, 4, wide = 5.4 },
})
hrusk:round(7, function(x, y, index)
    hrusk:ball("hips", index % 2 == 0 and paints.LEATHER or paints.ROPE, { x * 6, y * 7, 15.6 }, 2)
end)
for coin = -3, 3 do
    local drop = math.cos(coin * 0.5)
    hrusk:ball("chest", GOLD, { 3.4 + drop * 3.2, coin * 1.5, 30 - drop * 5.5 }, 1.1)
end
hrusk:ball("head", FACE, { 3.4, 0, 35.2 }, { 4, 4, 3.8 })
hrusk:ball("jaw", SKIN, { 4.8, 0, 32 }, { 3.8, 4, 1.9 })
hrusk:eyes(paints.BLACK, { 7, 1.7, 35.8 }, "55")
hrusk:tube("jaw", paints.IVORY, { { 7.8, -2.6, 32.4, 1 }, { 9, -3.6, 36.4 } })
hrusk:tube("jaw", GOLD, { { 7.8, 2.6, 32.4, 1.1 }, { 9, 3.6, 36.4 } })
hrusk:ball("head", RED, { 1, 0, 39.6 }, { 7, 8, 1.5 }, { pitch = -26, roll = 10 })
for plume = -1, 1 do
    hrusk:tube("head", plume == 0 and YELLOW or paints.of("snow", 4.6), {
        { 1, plume * 2, 41, 0.8 }, { -3, plume * 5, 46, 1.7 }, { -9, plume * 7, 45 },
    })
end
hrusk:both(function()
    hrusk:ball("arm", YELLOW, { 0, 9, 28 }, { 3.9, 3.9, 3.6 })
    hrusk:ball("arm", RED, { -0.8, 10.4, 23.6 }, { 3.3, 3.3, 2.4 })
    hrusk:ball("thigh", YELLOW, { 0, 4.2, 11.6 }, { 3.7, 3.5, 3.2 })
end)
biped.arms(hrusk, { radii = { 2.8, 2.2, 2.5, 1.9 }, paint = SKIN, tip = FACE, size = 2.3 })
biped.legs(hrusk, {
    radii = { 3, 2.4, 2.6, 2 }, paint = RED, lower = paints.STRAP, size = { 3.8, 2.2, 1.5 },
})
hrusk:both(function()
    hrusk:at(hrusk.frame.hand, function()
        hrusk:tube("hand", paints.WOOD, { { -3, 0, 0, 0.9 }, { 14, 0, 0, 0.9 } })
        hrusk:plate("hand", STEEL, { { 10, 0, 1 }, { 13, 0, 1 }, { 16, 0, -6 }, { 7, 0, -6 } })
    end)
end)
biped.trail(hrusk, 16)

local moves = Moves.new(hrusk, {
    tempo = 1.05,
    rest = { chest = { pitch = -7 }, hands = { 0.25, 0.45, -0.7, pitch = -25, yaw = 20 } },
})
moves:stand(function(phase)
    return { head = { roll = 6 * motion.wave(phase) } }
end)
moves:tread({ roll = 7, swing = { 0.7, 0.7 } })
moves:strike("attack", blows.RAKE)
moves:fall({ depth = 6 })

hrusk:bake()
