-- A riding horse. The layer `saddle` is its tack, and a rider sits on the bone `seat`.
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")
local quadruped = require("art.figures.parts.quadruped")

local sum, wave = motion.sum, motion.wave

local COAT, HEAD = paints.shaded(paints.dyed("coat", 3.6), 0.3, -0.4), paints.dyed("coat", 4)
local MANE, WHITE = paints.dyed("mane", 2), paints.of("birch", 5)
local STRAP = paints.of("leather", 1.4)

local horse = quadruped.new({ key = "horse", label_height = 54, end_on_turn = 22 }, {
    body = { 0, 0, 24 },
    neck = { 10, 0, 26 },
    head = { 18.5, 0, 41 },
    jaw = { 20, 0, 38.4 },
    ear = { 18, 1.8, 43.4 },
    tail = { -16, 0, 29 },
    tail_tip = { -21, 0, 23 },
    fore = { { 9, 3.6, 23 }, { 9.9, 3.3, 12 }, { 9, 3.1, 4 } },
    hind = { { -11.5, 3.6, 25 }, { -9, 4, 17.4 }, { -14.6, 3.5, 10.4 } },
})
horse:bone("seat", { parent = "body", at = { 0, 0, 33 } })
horse:trait("coat", {
    { ramp = "leather", shade = -0.3 }, -- bay
    { ramp = "tile", shade = -0.3 }, -- chestnut
    { ramp = "fur", shade = -1.7 }, -- black
    { ramp = "birch", shade = 0.6 }, -- grey
    { ramp = "wood", shade = 0.6 }, -- dun
    { ramp = "timber", shade = -0.4 }, -- brown
})
horse:trait("mane", {
    { ramp = "fur", shade = -0.8 }, { ramp = "timber", shade = -0.4 },
    { ramp = "bone", shade = 2.4 },
})
horse:trait("markings", { {}, { layer = "blaze_and_socks" } })

horse:part(function()
    horse:tube("hips", COAT, {
        { -16, 0, 25.4, 3.6 }, { -11.5, 0, 25.2, 6.6, wide = 6.2 },
        { -2, 0, 24, 6.6, bone = { hips = 1, chest = 1 } },
        { 7, 0, 24.4, 7.2, wide = 6, bone = "chest" },
        { 12, 0, 25, 4.8, wide = 4.6 },
    })
    horse:tube({ chest = 1, neck = 1 }, COAT, {
        { 9.5, 0, 26, 6, wide = 4.4 }, { 13.4, 0, 33.6, 4.3, wide = 3, bone = "neck" },
        { 17.8, 0, 40.4, 3.1, wide = 2.5, bone = { neck = 1, head = 1 } },
    })
end)
horse:tube("head", HEAD, {
    { 18.4, 0, 41.6, 2.6 }, { 21, 0, 39.6, 3.5, wide = 2.9 }, { 25, 0, 36, 2.2, wide = 2 },
    { 27, 0, 34.2, 2.1, paint = paints.dyed("coat", 2.2) },
})
horse:tube("jaw", HEAD, { { 20, 0, 38, 2 }, { 25, 0, 33.4, 1.1 } })
horse:eyes(paints.BLACK, { 22, 2.7, 40.6 }, "5/5", 2)
horse:both(function()
    horse:tube("ear", HEAD, { { 18, 1.8, 43.2, 1.2 }, { 18, 2.4, 47.6 } })
end)
horse:bone("mane", { parent = "neck", at = { 12, 0, 38 } })
horse:part(function()
    for lock = 0, 5 do
        local x, z = 6.6 + lock * 1.9, 32 + lock * 2.3
        horse:tube("neck", MANE, {
            { x + 0.6, 0, z, 2.2, wide = 1.7 }, { x - 4.4, 0.8, z - 0.6, 0.6, bone = "mane" },
        })
    end
    horse:tube("head", MANE, { { 18.6, 0, 44, 1.5 }, { 22.6, 0, 42.4, 0.6 } })
end)
horse:tube("tail", MANE, {
    { -15.6, 0, 29, 1.4 }, { -19.6, 0, 27.6, 2.1 }, { -21.4, 0, 21, 2.7, bone = "tail_tip" },
    { -21.4, 0, 15, 2 }, { -22.4, 0, 10.5 },
})
quadruped.legs(horse, {
    fore = { 3.8, 2.5, 1.7, 1.3, 1.5 },
    hind = { 5.2, 4.6, 3, 1.6, 1.35 },
    paint = COAT,
    sock = paints.dyed("coat", 2.4),
    foot = paints.of("fur", 1.4),
    size = { 2.1, 1.8, 1.3 },
})

horse:layer("blaze_and_socks", function()
    horse:tube("head", WHITE, {
        { 23, 0, 41.4, 0.8, wide = 1.2 }, { 27.6, 0, 36.2, 0.7, wide = 0.9 },
    })
    horse:both(function()
        horse:tube("fore", WHITE, {
            { 9.2, 3.1, 6, 1.6, bone = "fore_lower" }, { 9.3, 3.1, 2.6, 1.9, bone = "fore" },
        })
        horse:tube("hind", WHITE, { { -14.4, 3.5, 6.5, 1.7 }, { -14.1, 3.5, 2.6, 1.9 } })
    end)
end)

horse:layer("saddle", function()
    horse:ball("body", paints.GOLD, { -0.5, 0, 25.6 }, { 8.6, 7.5, 5.6 })
    horse:ball("body", paints.of("red", 2.8), { -0.5, 0, 26.6 }, { 7.6, 7.8, 5.2 })
    horse:ball("body", STRAP, { 2, 0, 24 }, { 1.2, 7, 7.3 })
    horse:tube("body", paints.of("leather", 2.6), {
        { -5.4, 0, 33.4, 1.5, wide = 3 }, { -2.6, 0, 31.2, 1.8, wide = 4.2 },
        { 2, 0, 31.2, 1.8, wide = 4 }, { 4.8, 0, 33.6, 1.2 },
    })
    horse:ball("head", STRAP, { 25, 0, 36 }, { 0.7, 2.5, 2.8 }, { pitch = 42 })
    horse:both(function()
        horse:tube("body", STRAP, {
            { 1.6, 4, 31.6, 0.7 }, { 2, 7.3, 27, 0.7 }, { 2, 7.5, 21, 0.6 },
        })
        horse:ball("body", paints.STEEL, { 2, 7.5, 20 }, { 1.5, 1, 1.3 })
        horse:tube("head", STRAP, {
            { 25, 2.4, 35, 0.5 }, { 15, 4.4, 33, 0.5, bone = "neck" },
            { 5, 1.4, 34.4, 0.5, bone = "body" },
        })
    end)
end)

horse:layer("pack_horse", function()
    local WICKER, CANVAS = paints.of("hay", 3.4), paints.of("birch", 4.4)
    horse:ball("body", paints.of("blue", 2.6), { -1.5, 0, 26.6 }, { 8.6, 7.6, 5.2 })
    horse:both(function()
        horse:tube("body", WICKER, { { -2, 9, 18.5, 3.8 }, { -2, 9.6, 28, 5 } })
        horse:ball("body", STRAP, { -2, 9.6, 27.6 }, { 5.5, 5.5, 0.9 })
    end)
    horse:tube("body", CANVAS, { { -4.5, -7, 35, 3.8 }, { -4.5, 7, 35, 3.8 } })
    horse:tube("body", paints.of("red", 3), { { 2.4, -6.5, 34, 2.6 }, { 2.4, 6.5, 34, 2.6 } })
end)

quadruped.idle(horse, function(phase, frame) -- a hind foot rests on its toe
    return {
        left_hind = { z = 0.6, pitch = 22 },
        head = { pitch = frame == 7 and -14 or 0 },
        tail = { roll = 14 * wave(phase) },
    }
end)
quadruped.graze(horse, {
    body = { pitch = 4, z = -1 },
    neck = { x = 2, pitch = 94 },
    head = { pitch = -62 },
})
quadruped.gaits(horse, {
    walk = 36,
    run = 80,
    tempo = 1.1,
    running = {
        neck = { pitch = 20 },
        head = { pitch = -26 },
        tail = { pitch = 48 },
        mane = { z = 1.5 },
    },
    quirk = function(phase)
        return { mane = { z = wave(2 * phase - 0.7) } }
    end,
})

local SHYING = sum(quadruped.BRACED, {
    neck = { pitch = -8 },
    ear = { pitch = -45 },
    tail = { pitch = 20 },
})
local REARED = {
    body = { x = -7, z = 5.5, pitch = -42 },
    neck = { pitch = 22 },
    jaw = { pitch = 18 },
    tail = { pitch = 45 },
    left_fore = { x = 2, z = 26, pitch = 60 },
    right_fore = { x = -1, z = 19, pitch = 80 },
    hind = { x = 3 },
}
quadruped.fight(horse, {
    guard = SHYING,
    blow = {
        wound = REARED,
        struck = sum(SHYING, {
            body = { x = 3, z = 2, pitch = -16 },
            fore = { x = 15, z = 12, pitch = -30 },
        }),
        spent = sum(SHYING, {
            body = { x = 4, z = -2, pitch = 4 },
            neck = { pitch = 22 },
            fore = { x = 8 },
        }),
    },
    flank = 6,
    tempo = 1.3,
    paws = true,
})

horse:bake()
