-- A wedge: high bristling shoulders, a huge head with tusks, and hardly any hindquarters.
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")
local quadruped = require("art.figures.parts.quadruped")

local HIDE, DARK = paints.shaded(paints.dyed("coat", 3.3), -0.3, 0.6), paints.dyed("coat", 1.6)
local GRIZZLE = paints.of("bone", 2.2)

local boar = quadruped.new({ key = "wild_boar", label_height = 33 }, {
    body = { -1, 0, 14 },
    neck = { 7, 0, 15 },
    head = { 10, 0, 15 },
    jaw = { 12, 0, 11 },
    ear = { 10.5, 3.4, 18 },
    tail = { -13.5, 0, 15 },
    tail_tip = { -16, 0, 13 },
    fore = { { 5, 3.4, 12 }, { 4.2, 3.4, 6.8 }, { 5, 3.2, 2.6 } },
    hind = { { -9, 3, 13 }, { -7, 3.4, 8 }, { -10.4, 3.2, 4.2 } },
})
boar:trait("coat", {
    { ramp = "timber" }, { ramp = "fur", shade = -0.6 }, { ramp = "leather", shade = -0.6 },
})

boar:tube("hips", HIDE, {
    { -13, 0, 13.6, 2.8 }, { -9.5, 0, 13.4, 5, wide = 4.6 },
    { -3, 0, 13.8, 6.2, wide = 5.2, bone = { hips = 1, chest = 1 } },
    { 4, 0, 15, 7.8, wide = 6, bone = "chest" }, { 9.5, 0, 15, 6, wide = 5, bone = "neck" },
})
boar:part(function()
    for x = -8, 10, 3 do
        local z = 21.6 - math.abs(x - 4) * 0.33
        local tip = { x - 2.5, 0, z + 6 - math.abs(x - 5) * 0.25 }
        boar:tube(x < -2 and "hips" or "chest", DARK, { { x, 0, z, 2.2, wide = 1.8 }, tip })
    end
end)
boar:tube("tail", DARK, {
    { -13.5, 0, 15, 0.7 }, { -16, 0, 13, 0.6, bone = "tail_tip" }, { -16.6, 0, 10, 1.2 },
})
boar:tube("head", paints.dyed("coat", 3.9), {
    { 10, 0, 15, 5, wide = 4.4 }, { 14, 0, 13.8, 4, wide = 3.6 },
    { 18, 0, 11.6, 2.3, paint = GRIZZLE },
    { 21, 0, 10.6, 1.9 },
})
boar:ball("head", paints.of("rose", 4), { 21.8, 0, 10.4 }, { 0.9, 2.1, 2 })
boar:tube("jaw", GRIZZLE, { { 12, 0, 10.4, 2.6 }, { 19, 0, 8.8, 1.1, wide = 1.5 } })
boar:eyes(paints.EMBER, { 15, 3, 15.6 }, "5", 1.3)
boar:both(function()
    boar:tube("head", paints.IVORY, {
        { 17.4, 2, 9.8, 1 }, { 19.4, 4, 11.6, 0.95 }, { 18.8, 4.6, 15.8 },
    })
    boar:tube("ear", DARK, { { 10.5, 3.4, 18, 1.9 }, { 9.4, 6, 23 } })
end)
quadruped.legs(boar, {
    fore = { 3.4, 2.6, 1.7, 1.2, 1.2 },
    hind = { 3.8, 3.2, 1.9, 1.2, 1.1 },
    paint = HIDE,
    sock = DARK,
    foot = paints.BLACK,
    size = { 1.6, 1.3, 1.1 },
})

quadruped.idle(boar, function(_, frame)
    return { head = { pitch = frame > 5 and -10 - frame % 2 * 6 or 0 } }
end)
quadruped.graze(boar, { body = { pitch = 7, z = -1 }, head = { pitch = 24 } })
quadruped.gaits(boar, {
    walk = 22,
    run = 48,
    trots = true,
    tempo = 0.85,
    running = { tail = { pitch = 100 } },
})
local LOWERED = motion.sum(quadruped.BRACED, {
    body = { pitch = 4, z = -1 },
    head = { pitch = 6 },
    tail = { pitch = 70 },
})
quadruped.fight(boar, {
    guard = LOWERED,
    blow = quadruped.butt(LOWERED, 8),
    flank = 5.2,
    paws = true,
})

boar:bake()
