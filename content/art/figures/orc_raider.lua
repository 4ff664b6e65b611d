-- An orc under a wolf's head and pelt. It prowls, low, with an axe in each hand.
local Moves = require("art.figures.parts.moves")
local biped = require("art.figures.parts.biped")
local blows = require("art.figures.parts.blows")
local motion = require("art.kit.figure.motion")
local orcs = require("art.figures.parts.orc")
local paints = require("art.figures.parts.paints")

local PELT, PALE, DARK = paints.of("fur", 4), paints.of("fur", 5.3), paints.of("fur", 2.4)
local WAR_PAINT = paints.of("red", 3.4)

local raider = orcs.new({ key = "orc_raider", label_height = 50, scale = 1.03 }, {
    girth = 0.92,
    bracers = WAR_PAINT,
    breeches = paints.of("red", 2),
    boots = PELT,
})

biped.kilt(raider, { paint = DARK, belt = paints.STRAP, deep = 3.9, wide = 5, length = 6 })
raider:stamp("chest", WAR_PAINT, { 4.8, 0, 25 }, "5.5.5/5.5.5/5.5.5/..5..")
raider:part(function()
    raider:ball("head", PELT, { 2.6, 0, 38 }, { 5, 4.9, 3.8 })
    raider:tube("head", PALE, { { 5, 0, 40, 2, wide = 2.6 }, { 11.5, 0, 40, 1.2, wide = 1.5 } })
    raider:ball("chest", PELT, { -1.5, 0, 31 }, { 5, 8, 3.4 })
end)
raider:ball("head", paints.BLACK, { 12.2, 0, 40.4 }, 1.1)
raider:both(function()
    raider:tube("head", DARK, { { 2, 2.8, 40.5, 1.9 }, { 1.4, 3.8, 46 } })
    for tuft = 0, 2 do
        local x = 1.5 - tuft * 2.6
        raider:tube("chest", PALE, { { x, 6, 31, 2 }, { x - 1, 11.5 - tuft, 32.5 - tuft } })
    end
end)
biped.cape(raider, PELT, { behind = 4, wide = 6, length = 13 })
raider:tube("cape", DARK, { { -7, 0, 20, 1.4 }, { -9, 0, 14, 2.2, paint = PALE }, { -10, 0, 8 } })

for _, side in ipairs({ "left", "right" }) do
    biped.hold(raider, side, function()
        raider:tube("hand", paints.WOOD, { { -3, 0, 0, 0.9 }, { 13, 0, 0, 0.9 } })
        raider:plate("hand", paints.STEEL, {
            { 9.5, 0, 1.8 }, { 12, 0, 1.8 }, { 12, 0, -1.5 }, { 14, 0, -5 }, { 10.5, 0, -6.2 },
            { 6.5, 0, -5.2 }, { 9.5, 0, -1.8 },
            thickness = 2.4,
        })
    end)
end
biped.trail(raider, 16)

local moves = Moves.new(raider, {
    tempo = 0.85,
    rest = {
        hips = { z = -1.8 },
        chest = { pitch = 13 },
        head = { pitch = -18 },
        hands = { 0.25, 0.42, -0.75, pitch = 5, yaw = 30 },
    },
    guard = {
        hips = { z = -3.6, yaw = 8 },
        chest = { pitch = 18 },
        head = { pitch = -24, yaw = -8 },
        left = { 0.6, 0.45, -0.3, pitch = -50, yaw = 20 },
        right = { 0.2, 0.7, 0.1, pitch = -100, yaw = 20 },
    },
})
moves:stand(function(phase)
    return {
        chest = { yaw = 9 * motion.wave(phase) },
        head = { yaw = 16 * motion.wave(phase + 0.1) },
    }
end)
moves:tread({
    stride = 1.15,
    swing = { 0.9, 0.9 },
    running = { hands = { -0.2, 0.55, -0.7, pitch = 30, yaw = 70 } },
})
moves:strike("attack", blows.SWEEP)
moves:fall({ depth = 4.5, forward = true })

raider:bake()
