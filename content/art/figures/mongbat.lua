-- Half monkey and half bat: a pot belly, huge ears and a curling tail between frantic wings.
local flier = require("art.figures.parts.flier")
local paints = require("art.figures.parts.paints")
local wings = require("art.figures.parts.wings")

local FUR, MASK = paints.dyed("coat", 3.2), paints.of("skin", 4)

local bat = flier.new({ key = "mongbat", label_height = 44 }, {
    body = { 0, 0, 21 },
    head = { 1, 0, 25 },
    hip = { 0, 2, 17.5 },
})
bat:trait("coat", { { ramp = "leather" }, { ramp = "fur", shade = -0.4 } })

bat:ball("body", FUR, { 0, 0, 20.6 }, { 3.2, 3.4, 4.6 })
bat:ball("body", paints.of("dirt", 4), { 1.8, 0, 19.6 }, { 2, 2.3, 2.8 })
bat:ball("head", FUR, { 1.4, 0, 27.6 }, { 3.4, 3.7, 3.3 })
bat:ball("head", MASK, { 3.2, 0, 27.4 }, { 2, 2.8, 2.2 })
bat:ball("jaw", paints.MOUTH, { 4.2, 0, 25.6 }, { 1.3, 1.8, 0.9 })
bat:ball("jaw", MASK, { 3.4, 0, 24.6 }, { 1.9, 1.9, 0.9 })
bat:stamp("head", paints.IVORY, { 5.6, 0, 25.8 }, "5.5")
bat:eyes(paints.of("red", 1), { 4.8, 1.3, 28.2 }, "5")
bat:tube("tail", FUR, {
    { -2, 0, 17.5, 0.9 }, { -6, 0, 14.5, 0.8 }, { -9.5, 0, 16, 0.75 }, { -9.5, 0, 19, 0.7 },
    { -7.4, 0, 19, 0.5 },
})
bat:both(function()
    bat:tube("head", FUR, { { 0.8, 2.4, 29, 1.3 }, { 0.6, 4.2, 31.8, 1.8 }, { 0.4, 5.4, 36 } })
    bat:ball("head", paints.of("rose", 4), { 1.9, 4.2, 31.8 }, { 0.7, 1, 1.7 })
    bat:tube("leg", FUR, { { 0, 2, 17.5, 1.6 }, { 2.6, 3.2, 15.4, 1.1 }, { 0.6, 3, 12.4, 0.8 } })
    bat:ball("leg", MASK, { 1.4, 3, 11.8 }, { 1.7, 1.1, 0.9 })
end)
wings.leathern(bat, {
    parent = "body",
    shoulder = { -0.5, 2.6, 23.5 },
    wrist = { 1, 10, 27 },
    tips = { { -3, 22, 26 }, { -9, 17, 21 }, { -9, 9.5, 19 } },
    flank = { -2, 2, 18 },
    radius = 1.3,
    arm = paints.dyed("coat", 2),
    skin = paints.of("rose", 2.4),
})
flier.clips(bat, { frame_ms = 55, bob = 1.5, drop = 17.5 })

bat:bake()
