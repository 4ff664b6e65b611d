-- A skeleton at attention, in a blue coat, a plumed helm and a white moustache, with a halberd.
local Moves = require("art.figures.parts.moves")
local biped = require("art.figures.parts.biped")
local blows = require("art.figures.parts.blows")
local paints = require("art.figures.parts.paints")

local BONE, COAT = paints.of("bone", 5), paints.of("blue", 2.2)
local GOLD, STEEL, RED = paints.GOLD, paints.STEEL, paints.of("red", 3.4)

local vane = biped.new({ key = "sergeant_vane", label_height = 70, scale = 1.35 }, {
    hip = { 0, 2.6, 17.5 }, knee = { 1, 3.2, 9.6 }, ankle = { 0, 3.2, 2 }, waist = { -1, 0, 20 },
    shoulder = { 0, 5.8, 28.5 }, elbow = { -1, 7.6, 22.8 }, hand = { 1, 8, 17 },
    head = { 0.5, 0, 32 },
})

require("art.figures.parts.skull")(vane, paints.FROST)
vane:ball("head", STEEL, { 0, 0, 40 }, { 4, 4, 3 }, { pitch = -18 })
vane:ball("head", GOLD, { -0.2, 0, 39.2 }, { 5.6, 5.2, 0.7 }, { pitch = -24 })
vane:tube("head", RED, {
    { -1, 0, 42, 0.9 }, { -2, 0, 46, 1.8 }, { -6, 0, 47, 1.5 }, { -9, 0, 43 },
})
vane:tube("hips", COAT, {
    { -0.4, 0, 18, 2.4, wide = 3.2 }, { 0.2, 0, 25, 3.4, wide = 4.6, bone = "chest" },
    { 0, 0, 30, 2.8, wide = 5 }, { 0.2, 0, 32.4, 1.2 },
})
biped.kilt(vane, { paint = COAT, belt = paints.IVORY, deep = 2.8, wide = 3.6, length = 9 })
vane:tube("chest", RED, { { 1.4, -4, 30, 0.9 }, { 3.6, 0, 25.4, 1 }, { 1.8, 3.2, 20.6, 0.9 } })
vane:stamp("chest", GOLD, { 3.6, 1.6, 27 }, "7/./7/./7")
vane:both(function()
    vane:tube("head", paints.of("snow", 4.6), {
        { 5.2, 0.4, 34.6, 0.8 }, { 5.2, 3, 34, 0.9 }, { 4.6, 5.6, 35.8 },
    })
    vane:ball("arm", GOLD, { 0, 6.2, 30 }, { 2.2, 2.4, 1 })
end)
biped.arms(vane, {
    radii = { 1.7, 1.5, 0.9, 0.8 }, paint = COAT, lower = BONE, tip = BONE, size = 1.4,
})
biped.legs(vane, {
    radii = { 1.1, 0.9, 1.7, 1.4 }, paint = BONE, lower = paints.of("fur", 1.2),
    size = { 3, 1.6, 1.2 },
})
biped.hold(vane, "right", function()
    vane:tube("hand", paints.WOOD, {
        { -14, 0, 0, 0.7 }, { 22, 0, 0, 0.7 }, { 23, 0, 0, 1, paint = STEEL }, { 30, 0, 0 },
    })
    vane:plate("hand", STEEL, { { 18, 0, 2.6 }, { 22, 0, 0 }, { 24, 0, -6 }, { 16, 0, -6 } })
end)
biped.trail(vane, 28)

local moves = Moves.new(vane, {
    tempo = 1.1,
    rest = { chest = { pitch = -6 }, right = { 0.3, 0.35, -0.7, pitch = -88 } },
})
moves:stand(function(_, frame)
    return { head = { yaw = frame > 5 and 40 or 0 } }
end)
moves:tread({ lift = 2, roll = 0, swing = { 1.4, 0.1 } })
moves:strike("attack", blows.CHOP)
moves:fall({ depth = 3.5 })

vane:bake()
