-- A pink barrel on trotters, with ears over its eyes and a curl in its tail.
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")
local quadruped = require("art.figures.parts.quadruped")

local SKIN, EAR = paints.dyed("skin", 4.9), paints.dyed("skin", 4)
local SNOUT, MUD = paints.of("rose", 4), paints.of("dirt", 2)

local pig = quadruped.new({ key = "pig", label_height = 24 }, {
    body = { -1, 0, 10.5 },
    neck = { 5, 0, 11 },
    head = { 8, 0, 11.5 },
    jaw = { 10, 0, 9 },
    ear = { 9.4, 2.8, 14.6 },
    tail = { -11.5, 0, 13 },
    tail_tip = { -13, 0, 14 },
    fore = { { 4, 3.2, 8.5 }, { 3.4, 3.2, 4.8 }, { 4, 3.2, 2 } },
    hind = { { -7, 3.2, 9.5 }, { -5.6, 3.6, 5.8 }, { -8, 3.4, 3 } },
})
pig:trait("skin", { { ramp = "rose", shade = 0.3 }, { ramp = "skin", shade = -0.4 } })
pig:trait("spots", { {}, { layer = "black_spots" } })

pig:tube("hips", SKIN, {
    { -11, 0, 11, 3.2 }, { -8, 0, 10.8, 5.4 },
    { -2, 0, 10.4, 6.2, wide = 5.8, bone = { hips = 1, chest = 1 } },
    { 4, 0, 10.8, 5.4, bone = "chest" }, { 8, 0, 11.4, 4.2, bone = "head" },
})
pig:layer("black_spots", function()
    local spot = paints.of("fur", 2.2)
    pig:ball("hips", spot, { -6.6, 1.8, 13.4 }, { 3, 3.4, 3 })
    pig:ball("chest", spot, { 1.4, -2.6, 12.6 }, { 2.6, 3.1, 3 })
end)
pig:tube("tail", EAR, {
    { -11.4, 0, 13, 0.7 }, { -14.4, 0, 13.4, 0.65, bone = "tail_tip" }, { -15, 0.8, 16, 0.65 },
    { -13, 1.4, 16.4, 0.5 },
})
pig:tube("head", SKIN, { { 8, 0, 11.4, 3.8 }, { 11, 0, 11, 3.8 }, { 14, 0, 10.2, 2 } })
pig:tube("head", SNOUT, { { 14, 0, 10.2, 1.9 }, { 16.2, 0, 10.4, 2.2 }, flat = true })
pig:stamp("head", paints.of("rose", 1), { 16.3, 0, 10.4 }, "5.5")
pig:ball("jaw", SKIN, { 11.6, 0, 8.4 }, { 2.8, 2.2, 1.3 })
pig:eyes(paints.BLACK, { 13, 2.4, 12.2 }, "5", 1)
pig:both(function()
    pig:tube("ear", EAR, { { 9, 2.6, 14.2, 1.3 }, { 10, 4, 16.4, 1.6 }, { 13, 5, 15.4 } })
end)
quadruped.legs(pig, {
    fore = { 2.6, 2.1, 1.5, 1.1, 1.1 },
    hind = { 3.6, 3, 1.8, 1.2, 1.1 },
    paint = SKIN,
    foot = MUD,
    size = { 1.4, 1.2, 1 },
})

quadruped.idle(pig, function(phase, frame)
    return { head = { pitch = frame % 2 * -5 }, tail = { roll = 30 * motion.wave(2 * phase) } }
end)
quadruped.graze(pig, { body = { pitch = 8, z = -1 }, head = { pitch = 30 } })
quadruped.gaits(pig, { walk = 17, run = 36, trots = true, tempo = 0.8, sway = 5 })
quadruped.fight(pig, {
    guard = quadruped.BRACED,
    blow = quadruped.butt(quadruped.BRACED, 5),
    flank = 5.2,
})

pig:bake()
