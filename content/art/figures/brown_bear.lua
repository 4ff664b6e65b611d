-- A hump, a rump and a low round head, rolling as it walks. It stands up to strike.
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")
local quadruped = require("art.figures.parts.quadruped")

local sum, wave = motion.sum, motion.wave

local FUR, LEG = paints.shaded(paints.dyed("coat", 3.1), 0.6, -0.5), paints.dyed("coat", 2.7)
local FACE, MUZZLE = paints.dyed("coat", 3.8), paints.of("wood", 4.4)

local bear = quadruped.new({ key = "brown_bear", label_height = 42, scale = 1.08 }, {
    body = { -3, 0, 20 },
    neck = { 11, 0, 21 },
    head = { 17, 0, 21.5 },
    jaw = { 20, 0, 19.4 },
    ear = { 17.4, 3.8, 25 },
    tail = { -19, 0, 21 },
    tail_tip = { -20, 0, 20 },
    fore = { { 7, 5.2, 19 }, { 5, 5.6, 10.5 }, { 7, 5.2, 3.6 } },
    hind = { { -12, 5, 19 }, { -9.4, 5.6, 10.5 }, { -13, 5.4, 3.6 } },
})
bear:trait("coat", {
    { ramp = "leather" }, { ramp = "timber", shade = 0.3 }, { ramp = "timber", shade = -0.4 },
})

bear:part(function()
    bear:tube("hips", FUR, {
        { -18, 0, 19.6, 4.6 }, { -13, 0, 19.8, 8.4, wide = 8 },
        { -4, 0, 18.8, 8.6, wide = 8.2, bone = { hips = 1, chest = 1 } },
        { 6, 0, 20.4, 8.8, wide = 7.8, bone = "chest" }, { 12.5, 0, 21, 6, bone = "neck" },
        { 17, 0, 21.5, 4.6, bone = "head" },
    })
    bear:ball("chest", FUR, { 5, 0, 26 }, { 6.4, 5.2, 5 })
    bear:both(function()
        for x = -7, 13, 4 do -- shaggy below
            local z, bone = x > 8 and 17.5 or 13.5, x > 8 and "neck" or "body"
            bear:tube(bone, LEG, { { x, x > 8 and 2.6 or 4.4, z, 2.4 }, { x - 2, 4.6, z - 5.5 } })
        end
    end)
end)
bear:ball("tail", LEG, { -20, 0, 21 }, 2)
bear:ball("head", FACE, { 19, 0, 22 }, { 4.8, 5.2, 4.6 })
bear:tube("head", MUZZLE, { { 22, 0, 21.2, 2.3, wide = 2.6 }, { 26.4, 0, 20.6, 1.7, wide = 2 } })
bear:ball("head", paints.BLACK, { 27, 0, 21.4 }, { 1.1, 1.4, 1.1 })
bear:tube("jaw", MUZZLE, { { 20, 0, 18.8, 1.8, wide = 2.4 }, { 25.4, 0, 18.6, 1, wide = 1.6 } })
bear:ball("jaw", paints.TONGUE, { 23, 0, 19.6 }, { 2.6, 1.4, 0.8 })
bear:eyes(paints.BLACK, { 22.8, 2.4, 23.8 }, "5/5", 0.8)
bear:both(function()
    bear:ball("ear", LEG, { 17.4, 4.2, 26.4 }, { 1.4, 1.9, 2 })
end)
quadruped.legs(bear, {
    fore = { 5, 4.6, 3.6, 2.8, 2.8 },
    hind = { 6, 5.6, 4, 2.9, 2.8 },
    paint = LEG,
    foot = paints.dyed("coat", 2.1),
    size = { 3.8, 2.8, 1.8 },
    claws = paints.BONE,
})

quadruped.idle(bear, function(phase)
    return { neck = { yaw = 13 * wave(phase) }, head = { pitch = -8, yaw = 8 * wave(phase - 0.1) } }
end)
quadruped.graze(bear, { body = { pitch = 7, z = -1 }, neck = { pitch = 42 }, head = { pitch = 8 } })
quadruped.gaits(bear, {
    walk = 28,
    run = 56,
    sway = 6,
    tempo = 1.25,
    walking = { neck = { pitch = 8 } },
})

local ROARING = sum(quadruped.BRACED, {
    body = { z = -1 },
    head = { pitch = -16 },
    jaw = { pitch = 24 },
    ear = { pitch = -30 },
})
local REARED = {
    body = { x = -7, z = 7, pitch = -62, yaw = 12 },
    neck = { pitch = 26 },
    head = { pitch = 20 },
    jaw = { pitch = 42 },
    left_fore = { x = 0, y = -6, z = 28, pitch = -20 },
    right_fore = { x = -7, y = 10, z = 41, pitch = -90 },
    hind = { y = 1.5, x = 3 },
}
local SWIPED = sum(ROARING, {
    body = { x = 5, z = 3, pitch = -18, yaw = -10 },
    neck = { pitch = 18 },
    left_fore = { x = 6, z = 6, pitch = 20 },
    right_fore = { x = 21, y = -3, z = 13, pitch = -15 },
    hind = { x = 3 },
})
quadruped.fight(bear, {
    guard = ROARING,
    blow = {
        wound = REARED,
        arc = { right_fore = { x = 6, z = 3 } },
        struck = SWIPED,
        spent = sum(ROARING, {
            body = { x = 6, z = -2.5, pitch = 6 },
            fore = { x = 9 },
            hind = { x = 3 },
        }),
    },
    flank = 7.6,
    tempo = 1.35,
})

bear:bake()
