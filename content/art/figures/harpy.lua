-- A shrieking woman's head and wild red hair, with wings for arms and an eagle's legs.
local flier = require("art.figures.parts.flier")
local paints = require("art.figures.parts.paints")
local wings = require("art.figures.parts.wings")

local SKIN, HAIR = paints.of("skin", 4.4), paints.of("red", 2.8)
local DOWN, SHANK = paints.dyed("plumage", 3.9), paints.of("gold", 4)

local harpy = flier.new({ key = "harpy", label_height = 60 }, {
    body = { 0, 0, 30 },
    head = { 1, 0, 38.5 },
    hip = { -0.5, 2.4, 25.5 },
})
harpy:trait("plumage", {
    { ramp = "timber", shade = 0.3 }, { ramp = "slate" }, { ramp = "violet", shade = -1.2 },
})

harpy:tube("body", SKIN, {
    { 0, 0, 27, 2.6, wide = 3.2 }, { 0.2, 0, 30, 2.1, wide = 2.5 },
    { 0.4, 0, 35.5, 2.8, wide = 4.2 },
    { 0.8, 0, 39, 1.3 },
})
harpy:ball("body", DOWN, { 1.6, 0, 33.6 }, { 2.6, 3.9, 2 })
harpy:round(7, function(x, y)
    harpy:tube("body", DOWN, { { x * 1.6, y * 2, 27.4, 1.7 }, { x * 4, y * 5, 22 } })
end)
harpy:ball("head", SKIN, { 1.6, 0, 42 }, { 3.4, 3.4, 3.7 })
harpy:tube("head", SKIN, { { 4.4, 0, 42, 0.9 }, { 6.2, 0, 40.8 } })
harpy:ball("jaw", paints.MOUTH, { 3.8, 0, 39.8 }, { 1, 1.3, 0.9 })
harpy:eyes(paints.BLACK, { 4.6, 1.5, 42.6 }, "5/5")
harpy:part(function()
    harpy:ball("head", HAIR, { 0, 0, 43.4 }, { 3.8, 3.9, 3.4 })
    for lock = -3, 3 do
        local y, z = math.sin(lock * 0.6), math.cos(lock * 0.6)
        harpy:tube("head", HAIR, {
            { -0.6, y * 2.4, 42.6 + z * 2.4, 1.9 }, { -6.5, y * 6.6, 41.5 + z * 8 },
        })
    end
end)
for feather = -2, 2 do
    local y = feather * 2.6
    harpy:plate("tail", paints.dyed("plumage", 2.6), {
        { -2, 0, 26 }, { -9, y * 0.8 - 1.5, 21 }, { -13 + math.abs(feather), y, 18.5 },
        { -9, y * 0.8 + 1.5, 21 },
    })
end
harpy:both(function()
    harpy:tube("leg", DOWN, { { -0.5, 2.4, 25.5, 2.3 }, { 2.6, 3.2, 21, 2 }, { 0, 3.2, 17.4, 1 } })
    harpy:tube("leg", SHANK, { { 0, 3.2, 17.6, 0.9 }, { 1.4, 3.2, 13.4, 0.85 } })
    for _, toe in ipairs({ { 3.4, -1.6 }, { 3.4, 1.8 }, { -2.6, 0 } }) do
        local x, y = 1.4 + toe[1], 3.2 + toe[2]
        harpy:tube("leg", SHANK, {
            { 1.4, 3.2, 13.4, 0.8 }, { x, y, 12.2, 0.7, paint = paints.BLACK }, { x, y, 9.4 },
        })
    end
end)
wings.feathered(harpy, {
    parent = "body",
    shoulder = { 0, 4, 36 },
    wrist = { 2, 14, 40 },
    tips = { { -1, 32, 41 }, { -6, 28, 32 }, { -9, 20, 27 }, { -9, 11, 26 } },
    flank = { -6, 3, 27 },
    radius = 1.9,
    arm = paints.dyed("plumage", 5),
    skin = DOWN,
    edge = paints.dyed("plumage", 2.8),
})
flier.clips(harpy, { frame_ms = 80, bob = 2.2, drop = 26.5 })

harpy:bake()
