-- Angular and high-headed, with swept horns, a beard and its tail in the air. It rears to butt.
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")
local quadruped = require("art.figures.parts.quadruped")

local COAT, FACE = paints.shaded(paints.dyed("coat", 4), -0.7, 0.6), paints.dyed("coat", 4.6)
local DARK = paints.dyed("coat", 2)

local goat = quadruped.new({ key = "goat", label_height = 36 }, {
    body = { -1, 0, 14.5 },
    neck = { 5, 0, 16 },
    head = { 9, 0, 23 },
    jaw = { 10.4, 0, 21.6 },
    ear = { 8.8, 1.8, 23.8 },
    tail = { -9, 0, 17.4 },
    tail_tip = { -10.4, 0, 19 },
    fore = { { 4.4, 2.2, 13.5 }, { 5, 2.2, 7.4 }, { 4.4, 2.1, 2.4 } },
    hind = { { -6.6, 2.2, 14.5 }, { -5, 2.6, 9.6 }, { -8.2, 2.4, 5.6 } },
})
goat:trait("coat", {
    { ramp = "birch", shade = 0.7 }, { ramp = "wood", shade = -0.6 }, { ramp = "fur", shade = -1 },
})

goat:part(function()
    goat:tube("hips", COAT, {
        { -8.6, 0, 15.4, 2.6 }, { -6, 0, 15, 3.6 },
        { -1, 0, 14, 4.4, wide = 4.2, bone = { hips = 1, chest = 1 } },
        { 4.6, 0, 15, 4, wide = 3.2, bone = "chest" },
        { 7.2, 0, 19, 2.3, wide = 1.9, bone = "neck" },
        { 9, 0, 23, 1.8, bone = "head" },
    })
    for x = -3, 6, 3 do
        goat:tube("chest", COAT, { { x, 0, 12, 2, wide = 2.8 }, { x - 1, 0, 7.4 } })
    end
end)
goat:tube("tail", DARK, { { -9, 0, 17, 1.2 }, { -10.6, 0, 19.4, 1.1 }, { -10.4, 0, 22 } })
goat:tube("head", FACE, { { 8.8, 0, 23.6, 2 }, { 10.8, 0, 23.2, 2.2 }, { 14.8, 0, 21.4, 1.1 } })
goat:ball("head", paints.of("rose", 3.6), { 15.2, 0, 21.5 }, 0.8)
goat:tube("jaw", FACE, { { 10.4, 0, 21.6, 1.1 }, { 13.8, 0, 20.4, 0.7 } })
goat:tube("jaw", DARK, { { 12.6, 0, 20, 1.1 }, { 12, 0, 15.6 } })
goat:eyes(paints.BLACK, { 11.6, 1.9, 23.8 }, "5", 1.6)
goat:both(function()
    goat:tube("head", paints.of("bone", 2.6), {
        { 10, 1.1, 25, 1 }, { 8.6, 1.7, 28.6, 0.95 }, { 5.6, 2.4, 30.2, 0.75 }, { 2.8, 3, 28.8 },
    })
    goat:tube("ear", FACE, { { 8.8, 1.8, 23.8, 0.8 }, { 8.4, 3.8, 23.2, 1 }, { 8.2, 5.4, 22 } })
end)
quadruped.legs(goat, {
    fore = { 2.2, 1.6, 1.1, 0.9, 0.9 },
    hind = { 2.9, 2.5, 1.5, 1, 0.9 },
    paint = COAT,
    sock = DARK,
    foot = paints.BLACK,
    size = { 1.3, 1.1, 0.9 },
})

quadruped.idle(goat, function(phase, frame)
    return { jaw = { yaw = frame % 2 * 24 - 12 }, head = { roll = phase < 0.5 and 0 or 16 } }
end)
quadruped.graze(goat, {
    body = { pitch = 9, z = -1 },
    neck = { pitch = 98, x = 1 },
    head = { pitch = -56 },
})
quadruped.gaits(goat, { walk = 21, run = 52, tempo = 0.85 })
local LOWERED = motion.sum(quadruped.BRACED, { neck = { pitch = 30 }, head = { pitch = 14 } })
local blow = quadruped.butt(LOWERED, 7)
blow.wound = {
    body = { x = -4, z = 4, pitch = -42 },
    neck = { pitch = 40 },
    head = { pitch = 24, roll = 20 },
    fore = { x = -1, z = 13, pitch = 70 },
}
quadruped.fight(goat, { guard = LOWERED, blow = blow, flank = 3.8, paws = true })

goat:bake()
