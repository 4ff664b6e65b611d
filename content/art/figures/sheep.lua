-- A cloud on four black sticks. One in four is a ram.
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")
local quadruped = require("art.figures.parts.quadruped")

local WOOL, BLACK = paints.dyed("fleece", 4.8), paints.of("fur", 1.8)

local sheep = quadruped.new({ key = "sheep", label_height = 28 }, {
    body = { -1, 0, 13 },
    neck = { 5, 0, 14 },
    head = { 10, 0, 17.5 },
    jaw = { 11.4, 0, 16 },
    ear = { 10.4, 2, 18.4 },
    tail = { -10, 0, 15 },
    tail_tip = { -11.5, 0, 13 },
    fore = { { 4, 2.8, 11 }, { 4.6, 2.8, 6 }, { 4, 2.8, 2.2 } },
    hind = { { -6, 2.8, 11.5 }, { -4.8, 3, 7.4 }, { -7, 3, 4 } },
})
sheep:trait("fleece", {
    { ramp = "plaster" }, { ramp = "birch" }, { ramp = "plaster", shade = -0.4 }, { ramp = "bone" },
    { ramp = "bone", shade = -3 },
})
sheep:trait("horns", { { layer = "curled_horns" }, {}, {}, {} })

sheep:ball("body", WOOL, { -1, 0, 13 }, { 8.6, 5.4, 5.4 })
for row, x in ipairs({ -7, -3, 1, 5 }) do
    local girth = (row == 1 or row == 4) and 3.2 or 4.1
    for curl = 1, 6 do
        local angle = (curl + row % 2 / 2) / 3 * math.pi
        local at = { x, math.cos(angle) * girth, 13.2 + math.sin(angle) * girth }
        sheep:ball(x < 0 and "hips" or "chest", WOOL, at, 2.8)
    end
end
sheep:ball("neck", WOOL, { 7.6, 0, 15.6 }, 3.4)
sheep:ball("tail", WOOL, { -10.8, 0, 13.6 }, { 1.5, 1.5, 2.4 })
sheep:tube("head", BLACK, { { 10, 0, 18, 2 }, { 12, 0, 17.6, 2.4 }, { 15.4, 0, 15.8, 1.4 } })
sheep:tube("jaw", BLACK, { { 11.4, 0, 16, 1.2 }, { 14.4, 0, 14.8, 0.8 } })
sheep:ball("head", WOOL, { 10.4, 0, 20 }, { 2.2, 2.1, 1.5 })
sheep:eyes(paints.of("hay", 6), { 13, 2, 18.2 }, "5", 1.4)
sheep:both(function()
    sheep:tube("ear", BLACK, { { 10.4, 2, 18.4, 0.8 }, { 10.2, 4, 18, 1.1 }, { 10, 5.8, 17.2 } })
end)
sheep:layer("curled_horns", function()
    sheep:both(function()
        sheep:tube("head", paints.of("wood", 3.8), {
            { 11.4, 1.6, 20, 1.3 }, { 9, 3.4, 21, 1.4 }, { 7.4, 4.4, 18.4, 1.2 }, { 9.4, 5, 16, 1 },
            { 12, 5.2, 17.4 },
        })
    end)
end)
quadruped.legs(sheep, {
    fore = { 1.6, 1.3, 1, 0.9, 0.9 },
    hind = { 2, 1.8, 1.2, 0.9, 0.9 },
    paint = BLACK,
    foot = paints.BLACK,
    size = { 1.3, 1.1, 0.9 },
})

quadruped.idle(sheep, function(_, frame) -- it bleats
    return frame > 6 and { head = { pitch = -24, x = 1 }, jaw = { pitch = 26 } } or {}
end)
quadruped.graze(sheep, {
    body = { pitch = 8, z = -1 },
    neck = { pitch = 72, x = 2 },
    head = { pitch = -34 },
})
quadruped.gaits(sheep, { walk = 18, run = 42, tempo = 0.9, sway = 3 })
local LOWERED = motion.sum(quadruped.BRACED, { neck = { pitch = 18 } })
quadruped.fight(sheep, {
    guard = LOWERED,
    blow = quadruped.butt(LOWERED, 6),
    flank = 5.6,
    paws = true,
})

sheep:bake()
