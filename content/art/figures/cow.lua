-- A deep, square dairy cow with patches, an udder and a bell, forever chewing.
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")
local quadruped = require("art.figures.parts.quadruped")

local HIDE, PATCH = paints.of("birch", 4.8), paints.dyed("patches", 2.4)
local PINK = paints.of("rose", 5)

local cow = quadruped.new({ key = "cow", label_height = 40 }, {
    body = { -1, 0, 19 },
    neck = { 10, 0, 22 },
    head = { 17, 0, 25 },
    jaw = { 19, 0, 22 },
    ear = { 17.4, 3.2, 26.4 },
    tail = { -16.5, 0, 26 },
    tail_tip = { -18, 0, 18 },
    fore = { { 8, 4.2, 17 }, { 8.8, 4, 9 }, { 8, 3.8, 3 } },
    hind = { { -12, 4.4, 19 }, { -10, 4.8, 12.4 }, { -13.8, 4.4, 7 } },
})
cow:trait("patches", {
    { ramp = "fur", shade = -1 }, { ramp = "leather", shade = 0.6 }, { ramp = "tile" },
})

cow:part(function()
    cow:tube("hips", HIDE, {
        { -15.4, 0, 21.6, 4.8 }, { -11.5, 0, 20.6, 7, wide = 6.6 },
        { -2, 0, 18.8, 8.2, wide = 7.8, bone = { hips = 1, chest = 1 } },
        { 8, 0, 19.8, 7.6, wide = 6.2, bone = "chest" },
        { 13, 0, 22, 5.4, wide = 3.6, bone = "neck" },
        { 17, 0, 24.6, 3.6, wide = 3, bone = "head" },
    })
    cow:ball("hips", PATCH, { -11.5, 0.6, 24.4 }, { 4.6, 6.4, 4 })
    cow:ball("chest", PATCH, { 8, -0.6, 23.6 }, { 3.6, 6, 4.6 })
    cow:ball("body", PATCH, { -1, 4.6, 19.6 }, { 4.8, 3.9, 5 }, { pitch = 25 })
    cow:ball("body", PATCH, { -2.6, -4.4, 21 }, { 4.4, 3.9, 5 }, { pitch = -25 })
end)
cow:ball("hips", PINK, { -8, 0, 11.6 }, { 3.6, 3.4, 3 })
cow:tube("tail", HIDE, {
    { -16, 0, 26, 0.9 }, { -18.2, 0, 23, 0.7 }, { -18.4, 0, 14, 0.7, bone = "tail_tip" },
    { -18.4, 0, 12.5, 1.5, paint = PATCH }, { -18.4, 0, 8.5 },
})
cow:tube("head", PATCH, { { 17, 0, 26, 3.2 }, { 19.6, 0, 25, 3.7 }, { 23.4, 0, 22.4, 2.5 } })
cow:tube("head", HIDE, { { 20.4, 0, 27.8, 1.1, wide = 1.6 }, { 24.2, 0, 24, 0.9, wide = 1.1 } })
cow:ball("head", PINK, { 24.6, 0, 21.6 }, { 2.1, 2.9, 2.2 })
cow:ball("jaw", HIDE, { 22, 0, 20.2 }, { 2.8, 1.9, 1.2 })
cow:eyes({ ramp = "fur", accent = "birch", tone = 0.2 }, { 21, 3.2, 25.6 }, "g/5", 1.5)
cow:ball("neck", paints.of("red", 3), { 13.4, 0, 22 }, { 1, 4, 5.8 }, { pitch = -20 })
cow:tube("neck", paints.GOLD, { { 15.4, 0, 16.4, 1 }, { 15.6, 0, 13.6, 1.8 }, flat = true })
cow:both(function()
    cow:tube("ear", PATCH, { { 17.4, 3, 26.4, 0.9 }, { 17, 5.4, 26, 1.5 }, { 17, 7.6, 25.4 } })
    cow:tube("head", paints.IVORY, {
        { 18, 2, 28.4, 1 }, { 18.4, 4.6, 29.6, 0.85 }, { 19.4, 4.8, 32.6 },
    })
    cow:tube("hips", PINK, { { -7, 1.6, 9.6, 0.7 }, { -7, 1.9, 7.4, 0.5 } })
end)
quadruped.legs(cow, {
    fore = { 3.6, 2.6, 1.8, 1.5, 1.6 },
    hind = { 4.6, 4, 2.6, 1.6, 1.5 },
    paint = HIDE,
    foot = paints.of("fur", 1.6),
    size = { 2, 1.8, 1.2 },
})

quadruped.idle(cow, function(phase, frame)
    return {
        jaw = { yaw = frame % 2 * 20 - 10, pitch = 6 },
        tail = { roll = 20 * motion.wave(phase) },
    }
end)
quadruped.graze(cow, {
    body = { pitch = 5, z = -1 },
    neck = { pitch = 62, x = 1 },
    head = { pitch = -28 },
})
quadruped.gaits(cow, {
    walk = 26,
    run = 52,
    sway = 4,
    tempo = 1.3,
    running = { tail = { pitch = 70 } },
})
local LOWERED = motion.sum(quadruped.BRACED, { neck = { pitch = 20 } })
quadruped.fight(cow, {
    guard = LOWERED,
    blow = quadruped.butt(LOWERED, 6),
    flank = 7,
    tempo = 1.3,
    paws = true,
})

cow:bake()
