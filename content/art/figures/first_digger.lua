-- A miner of squared basalt, with a beard of stalactites, a lamp on its brow and a pick of gold.
local Moves = require("art.figures.parts.moves")
local biped = require("art.figures.parts.biped")
local blows = require("art.figures.parts.blows")
local paints = require("art.figures.parts.paints")

local ROCK, DARK, PALE = paints.of("slate", 3), paints.of("slate", 1.8), paints.of("stone", 4.6)
local GOLD = paints.GOLD

local digger = biped.new({ key = "first_digger", label_height = 76, scale = 1.55 }, {
    hip = { -1, 4, 11 }, knee = { 0.8, 5, 6.8 }, ankle = { -1, 5.4, 2.4 }, waist = { -1, 0, 15 },
    shoulder = { 0, 10, 27 }, elbow = { -1.5, 13, 20 }, hand = { 2.5, 13.4, 13 },
    head = { 3, 0, 30 },
})

digger:tube("hips", DARK, {
    sides = 6, flat = true,
    { -1, 0, 10, 5.6, wide = 7.4 }, { -1, 0, 16, 6, wide = 7.6, bone = "chest", paint = ROCK },
    { -0.5, 0, 27, 7, wide = 9.6 }, { -0.5, 0, 31, 5, wide = 7 },
})
digger:tube("hips", GOLD, {
    sides = 6, flat = true, { -1, 0, 13, 6.4, wide = 8 }, { -1, 0, 15, 6.5, wide = 8.1 },
})
digger:ball("head", ROCK, { 4.4, 0, 33.6 }, { 4.2, 4.4, 4 })
digger:ball("head", PALE, { 8.6, 0, 32.6 }, { 1.5, 1.4, 1.6 })
digger:eyes(paints.AMBER, { 8, 2, 34.2 }, "55")
digger:ball("head", DARK, { 3.4, 0, 37.4 }, { 4.6, 4.8, 2.8 }, { pitch = -16 })
digger:ball("head", GOLD, { 3.4, 0, 36.6 }, { 5.6, 6, 0.7 }, { pitch = -22 })
digger:ball("head", paints.AMBER, { 6.6, 0, 40.6 }, 2)
for strand = -3, 3 do
    local y, long = strand * 1.4, 14 - math.abs(strand) * 2.4
    digger:tube("jaw", PALE, {
        { 7 - math.abs(strand) * 0.4, y, 30.6, 1.5 }, { 9, y * 1.2, 30 - long },
    })
end
digger:both(function()
    digger:tube("arm", DARK, { sides = 5, flat = true, { 0, 10.6, 25.6, 4.6 }, { 0, 10, 31, 3.4 } })
    digger:stamp("arm", paints.AMBER, { 4.2, 10.6, 28 }, "5.5.5/...../.5.5.")
end)
biped.arms(digger, { radii = { 3.2, 2.8, 3.6, 3 }, paint = ROCK, tip = PALE, size = 3.2 })
biped.legs(digger, { radii = { 3.8, 3.2, 3.6, 3.2 }, paint = DARK, size = { 4.6, 3.2, 2 } })
biped.hold(digger, "right", function()
    digger:tube("hand", paints.IRON, { { -5, 0, 0, 1.1 }, { 20, 0, 0, 1.1 } })
    digger:tube("hand", GOLD, {
        { 15, 0, -11 }, { 18, 0, -5, 1.5 }, { 19, 0, 0, 2.1 }, { 18, 0, 5, 1.5 }, { 15, 0, 11 },
    })
end)
biped.trail(digger, 21)

local moves = Moves.new(digger, {
    tempo = 1.45,
    rest = { left = { 0.2, 0.3, -0.85 }, right = { 0.45, 0.35, -0.3, pitch = -125, yaw = -10 } },
})
moves:stand(function(_, frame)
    return { head = { yaw = frame > 4 and 22 or -10 } }
end)
moves:tread({ stride = 1.1, roll = 7, swing = { 0.8, 0.15 } })
moves:strike("attack", blows.CHOP)
moves:fall({ depth = 7, forward = true })

digger:bake()
