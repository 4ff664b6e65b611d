-- A bent old orc under antlers, in feathers and a grass skirt. Its staff ends in a burning skull.
local Moves = require("art.figures.parts.moves")
local biped = require("art.figures.parts.biped")
local blows = require("art.figures.parts.blows")
local motion = require("art.kit.figure.motion")
local orcs = require("art.figures.parts.orc")
local paints = require("art.figures.parts.paints")

local BONE, IVORY = paints.BONE, paints.IVORY
local FEATHERS = { paints.of("red", 3.4), paints.of("violet", 2.6) }

local shaman = orcs.new({ key = "orc_shaman", label_height = 54, scale = 0.97 }, {
    girth = 0.8,
    bracers = BONE,
})

biped.kilt(shaman, { paint = paints.ROPE, belt = FEATHERS[1], deep = 3.8, wide = 4.8, length = 13 })
shaman:round(12, function(x, y, index)
    shaman:tube("chest", FEATHERS[index % 2 + 1], {
        { x * 2, y * 3, 31.5, 1.6 }, { x * 4.6, y * 7, 29.5, 2 }, { x * 6.4, y * 10, 25 },
    })
end)
shaman:ball("head", IVORY, { 3.8, 0, 38.8 }, { 4.4, 4.2, 2.4 })
shaman:tube("head", IVORY, { { 6, 0, 39.4, 1.8 }, { 10.5, 0, 38.6, 0.9 } })
shaman:tube("jaw", paints.of("fur", 5.4), { { 7, 0, 30.6, 2 }, { 8, 0, 24 } })
shaman:both(function()
    shaman:stamp("head", paints.BLACK, { 6.4, 2, 40.2 }, "5", { 1, 0.5, 0.6 })
    shaman:part(function()
        shaman:tube("head", BONE, { { 3, 2.5, 40, 1.1 }, { 2, 7, 43, 0.9 }, { 1.5, 9, 50, 0.5 } })
        shaman:tube("head", BONE, { { 2.4, 5, 42, 0.8 }, { 4.5, 4, 47.5, 0.5 } })
        shaman:tube("head", BONE, { { 2, 7, 43, 0.8 }, { 0, 12, 45.5, 0.5 } })
    end)
end)

biped.hold(shaman, "right", function()
    shaman:tube("hand", paints.WOOD, { { -19, 0, 0, 0.8 }, { 4, 0, 0, 1 }, { 17, 0, 0.8, 1 } })
    shaman:ball("hand", IVORY, { 19, 0, 0 }, { 2.6, 2.6, 2.8 })
    shaman:tube("hand", paints.of("violet", 5, "glowing"), {
        { 21.5, 0, 0.5, 2.2 }, { 28, 0, 1.5 },
    })
    for y = -1, 1, 2 do
        shaman:stamp("hand", paints.BLACK, { 19, y * 1.1, -2.6 }, "5", { 0, y * 0.5, -1 })
        shaman:tube("hand", FEATHERS[1], {
            { 16, y, 0, 0.6 }, { 13, y * 3, 0, 1.2 }, { 9, y * 3.4, 0 },
        })
    end
end)
biped.spell(shaman, "violet")

local moves = Moves.new(shaman, {
    rest = {
        hips = { z = -1.6 },
        chest = { pitch = 16 },
        head = { pitch = -20 },
        right = { 0.25, 0.75, -0.35, pitch = -102 },
    },
    guard = { right = { 0.5, 0.5, -0.3, pitch = -88 }, left = { 0.6, 0.4, -0.1 } },
})
moves:stand(function(phase, frame)
    return { head = { roll = 9 * motion.wave(phase) }, jaw = { pitch = frame % 2 * 12 } }
end, function(phase) -- a stamping dance
    local beat = motion.wave(phase)
    return {
        left_foot = { z = 3.5 * math.max(0, beat) },
        right_foot = { z = 3.5 * math.max(0, -beat) },
        chest = { roll = 8 * beat },
    }
end)
moves:tread({ stride = 0.85, roll = 7, swing = { 0.8, 0.5 } })
moves:strike("attack", blows.THRUST)
moves:strike("cast", blows.CAST)
moves:fall({ depth = 4 })

shaman:bake()
