-- As big as a dog: a hump on tiny legs, with round ears, yellow teeth and a long naked tail.
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")
local quadruped = require("art.figures.parts.quadruped")

local FUR, FACE = paints.shaded(paints.dyed("coat", 3.2), -0.7, 1.3), paints.dyed("coat", 3.9)
local PINK = paints.of("rose", 4.6)

local rat = quadruped.new({ key = "giant_rat", label_height = 22 }, {
    body = { -2, 0, 8 },
    neck = { 4, 0, 8 },
    head = { 7.5, 0, 8 },
    jaw = { 9, 0, 6.4 },
    ear = { 7.5, 2.2, 10.4 },
    tail = { -10, 0, 6 },
    tail_tip = { -19, 0, 2.4 },
    fore = { { 3.5, 2.6, 7 }, { 2.2, 3, 4 }, { 3.6, 3, 1.6 } },
    hind = { { -6, 3.4, 7.5 }, { -3, 4.2, 4.6 }, { -6.6, 4.2, 1.8 } },
})
rat:trait("coat", { { ramp = "fur" }, { ramp = "timber" }, { ramp = "bone", shade = -1.4 } })

rat:part(function()
    rat:tube("hips", FUR, {
        { -10, 0, 6.8, 2.6 }, { -6, 0, 8.4, 5.2, wide = 4.8 },
        { -1, 0, 8.6, 4.8, wide = 4.4, bone = { hips = 1, chest = 1 } },
        { 4, 0, 7.8, 3.5, bone = "chest" }, { 7, 0, 8, 2.8, bone = "head" },
    })
    for x = -7, 2, 3 do
        local z = 12.6 - math.abs(x + 4) * 0.3
        rat:tube("body", paints.dyed("coat", 2), { { x, 0, z, 1.4 }, { x - 3, 0, z + 2.4 } })
    end
end)
rat:tube("tail", PINK, {
    { -10, 0, 6, 1.3 }, { -15, 0, 3.4, 1.1 }, { -19, 0.5, 2.4, 0.9, bone = "tail_tip" },
    { -25, 3, 2.2, 0.75 }, { -29, 1, 5, 0.5 },
})
rat:tube("head", FACE, { { 7, 0, 8.4, 2.6 }, { 9.6, 0, 8.4, 3 }, { 15.5, 0, 7, 0.9 } })
rat:ball("head", PINK, { 16.2, 0, 7.2 }, 1)
rat:tube("head", paints.of("hay", 5.6), { { 14.6, 0, 6.4, 0.8 }, { 14.6, 0, 3.8, 0.6 } })
rat:tube("jaw", FACE, { { 9, 0, 6.2, 1.5 }, { 13, 0, 5.6, 0.7 } })
rat:eyes(paints.EMBER, { 11.6, 2, 9.4 }, "5", 1.2)
rat:both(function()
    rat:ball("ear", PINK, { 7.2, 3.2, 12 }, { 0.9, 2, 2.2 }, { yaw = 40 })
end)
quadruped.legs(rat, {
    fore = { 1.8, 1.5, 1.1, 0.8, 0.8 },
    hind = { 3.2, 2.8, 1.6, 0.9, 0.8 },
    paint = FUR,
    sock = PINK,
    foot = PINK,
    size = { 1.9, 1.1, 0.7 },
})

quadruped.idle(rat, function(_, frame) -- it sits up to sniff the air
    local up, sniff = math.max(0, math.min(1, (frame - 4) * 0.6, (9 - frame) * 0.5)), frame % 2
    return {
        body = { pitch = -38 * up, z = 2 * up, x = -2 * up },
        head = { pitch = 26 * up - 8 * sniff },
        fore = { z = 9 * up, x = -0.5 * up, pitch = 50 * up },
        tail = { pitch = 44 * up },
    }
end)
quadruped.gaits(rat, { walk = 17, run = 38, trots = true, tempo = 0.65, sway = 5 })
local HISSING = motion.sum(quadruped.BRACED, {
    head = { pitch = -14 },
    jaw = { pitch = 22 },
    tail = { pitch = 22 },
})
quadruped.fight(rat, {
    guard = HISSING,
    blow = quadruped.pounce(HISSING, 7),
    flank = 4,
    tempo = 0.8,
})

rat:bake()
