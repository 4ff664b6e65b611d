-- The common orc: bare-chested and swaggering, with a topknot, a cleaver and a painted shield.
local Moves = require("art.figures.parts.moves")
local biped = require("art.figures.parts.biped")
local blows = require("art.figures.parts.blows")
local motion = require("art.kit.figure.motion")
local orcs = require("art.figures.parts.orc")
local paints = require("art.figures.parts.paints")

local IRON, STEEL, STRAP = paints.IRON, paints.STEEL, paints.STRAP
local HAIR, PAINT = paints.of("fur", 1.2), paints.of("red", 3.2)

local orc = orcs.new({ key = "orc", label_height = 50 }, {
    girth = 1,
    bracers = paints.LEATHER,
    boots = paints.of("timber", 2.8),
})

biped.kilt(orc, { paint = paints.LEATHER, belt = STRAP, deep = 4.2, wide = 5.4, length = 8 })
orc:ball("hips", STEEL, { 3.8, 0, 18.5 }, 1.4)
orc:ball("chest", STRAP, { 0, 0, 25 }, { 5.6, 8.6, 1.1 }, { roll = 42 })
orc:tube("head", HAIR, {
    { 3, 0, 39, 1.8 }, { 2.4, 0, 41, 1.2, paint = PAINT }, { 2, 0, 42.2, 1.5, paint = HAIR },
    { -1, 0, 44, 1.9 }, { -4.5, 0, 39.5 },
})
orc:on("left", function()
    orc:ball("arm", IRON, { 0, 8, 30 }, { 4, 4, 3 })
    orc:tube("arm", paints.IVORY, { { 0, 8.6, 32, 1.3 }, { 0, 11.5, 37 } })
end)

biped.hold(orc, "right", function()
    orc:tube("hand", STRAP, { { -3, 0, 0, 1 }, { 4, 0, 0, 1 } })
    orc:plate("hand", STEEL, {
        { 3.5, 0, 1.2 }, { 13, 0, 1.4 }, { 17, 0, 3.4 }, { 17.5, 0, -3.6 }, { 11, 0, -3.2 },
        { 3.5, 0, -1.6 },
        thickness = 2.2,
    })
end)
biped.trail(orc, 18)
biped.hold(orc, "left", function()
    orc:tube("hand", IRON, { { 1.6, 0, 0, 6.2 }, { 2.6, 0, 0, 6.2 }, flat = true })
    orc:tube("hand", paints.of("wood", 3.4), { { 1.3, 0, 0, 5 }, { 2.9, 0, 0, 5 }, flat = true })
    orc:ball("hand", PAINT, { 2.8, 0, 0 }, { 0.6, 1.7, 5 })
    orc:tube("hand", STEEL, { { 3, 0, 0, 1.7 }, { 6, 0, 0 } })
end)

local moves = Moves.new(orc, {
    rest = { left = { 0.3, 0.3, -0.7, yaw = 22 } },
    guard = { left = { 0.6, 0.1, -0.42, yaw = 25, pitch = -10 } },
})
moves:stand(function(phase, frame)
    return {
        head = { yaw = frame > 5 and -28 or 0 },
        right_hand = { pitch = 6 * motion.wave(phase) },
    }
end)
moves:tread({
    roll = 6,
    swing = { 0.4, 0.9 },
    running = { right = { 0.3, 0.45, -0.4, pitch = -80, yaw = 20 } },
})
moves:strike("attack", blows.CHOP)
moves:fall({ depth = 4.5 })

orc:bake()
