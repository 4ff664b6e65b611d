-- A scarecrow on stilts of broomstick, with a lit pumpkin for a head, a scythe, and a rosette.
local Moves = require("art.figures.parts.moves")
local biped = require("art.figures.parts.biped")
local blows = require("art.figures.parts.blows")
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")

local STRAW, STICK = paints.of("hay", 4.8), paints.of("timber", 3.6)
local COAT, RIND = paints.of("teal", 2), paints.of("autumn", 4)

local tatters = biped.new({ key = "old_tatters", label_height = 82, scale = 1.3 }, {
    hip = { 0, 2.2, 24 }, knee = { 1.6, 3.4, 13 }, ankle = { 0, 3.6, 1.6 }, waist = { 0, 0, 27 },
    shoulder = { 0, 6.4, 38 }, elbow = { -1, 9.6, 30.6 }, hand = { 1.4, 10.4, 22.6 },
    head = { 1, 0, 41 },
})

tatters:tube("hips", COAT, {
    { 0, 0, 24, 2.4, wide = 3 }, { 0.2, 0, 32, 3.2, wide = 4.2, bone = "chest" },
    { 0, 0, 39, 2.4, wide = 5.6 },
})
biped.kilt(tatters, { paint = COAT, belt = paints.ROPE, deep = 2.8, wide = 3.6, length = 12 })
tatters:tube("chest", STICK, { { -1, -11, 39.4, 0.7 }, { -1, 11, 39.4, 0.7 } })
tatters:stamp("chest", paints.of("red", 4), { 3.4, -1.8, 35 }, ".5./575/.5./5.5")
tatters:stamp("chest", paints.of("ochre", 4), { 3.2, 1.6, 30 }, "555/535/555")
tatters:round(9, function(x, y)
    tatters:tube("chest", STRAW, { { x, y, 40.6, 1.1 }, { x * 5, y * 5.6, 38.6 } })
end)
tatters:round(7, function(x, y)
    tatters:ball("head", RIND, { 1.4 + x * 2, y * 2.3, 45 }, { 3, 3, 4 })
end)
tatters:eyes(paints.AMBER, { 6.2, 2.1, 46.2 }, ".7./777")
tatters:stamp("head", paints.AMBER, { 6.8, 0, 43.2 }, "7.7.7.7/.77777.")
tatters:ball("head", paints.of("fur", 1.8), { 0, 0, 49 }, { 6.4, 7.2, 0.8 },
    { pitch = -24, roll = 8 })
tatters:tube("head", paints.of("fur", 2.2), {
    { 0, 0, 49, 3.6 }, { -1.6, 0.6, 54, 2.2 }, { -5, 3, 56, 1 }, { -7, 5, 53.6 },
})
biped.arms(tatters, { radii = { 1.7, 1.5, 1.9, 2.1 }, paint = COAT, tip = STRAW, size = 1.6 })
biped.claws(tatters, STRAW, 5)
biped.legs(tatters, { radii = { 1.1, 1, 0.9, 0.8 }, paint = STICK, size = { 2, 1.3, 1 } })
biped.hold(tatters, "right", function()
    tatters:tube("hand", paints.WOOD, { { -16, 0, 0, 0.75 }, { 24, 0, 0, 0.75 } })
    tatters:tube("hand", paints.STEEL, {
        { 23.6, 0, 1, 1.7, wide = 0.7 }, { 24, 0, -7, 1.7, wide = 0.7 },
        { 21.6, 0, -13, 1.2, wide = 0.6 }, { 17, 0, -17 },
    })
end)
biped.trail(tatters, 25)

local moves = Moves.new(tatters, {
    tempo = 1.1,
    rest = {
        head = { roll = 14 },
        left = { 0.05, 0.95, 0 },
        right = { 0.2, 0.7, -0.5, pitch = -84 },
    },
})
---Its head flops from one side to the other.
---@param phase number
---@return Pose
local function loll(phase)
    return { head = { roll = -14 * motion.wave(phase) }, chest = { roll = 3 * motion.wave(phase) } }
end
moves:stand(loll, loll)
moves:tread({ stride = 1.15, lift = 1.8, roll = 9, swing = { 0.2, 0.2 }, quirk = loll })
moves:strike("attack", blows.SWEEP)
moves:fall({ depth = 3.5 })

tatters:bake()
