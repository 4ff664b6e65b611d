-- A wave that has stood up: wide at the foot, with a crest breaking over its head.
local biped = require("art.figures.parts.biped")
local blows = require("art.figures.parts.blows")
local elemental = require("art.figures.parts.elemental")
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")

local DEEP, SEA = paints.of("water", 2.8, "metal"), paints.of("water", 3.8, "metal")
local SHALLOW, FOAM = paints.of("water", 5.2), paints.of("snow", 5.4)

local water = elemental.new({ key = "water_elemental", label_height = 66, scale = 1.15 })

water:part(function()
    water:tube("whirl", DEEP, {
        { 0, 0, 0, 11 }, { 0, 0, 3, 7 }, { -2, 0, 9, 4.2, bone = "tail_tip" },
        { -2, 0, 18, 4.4, wide = 5, bone = "hips" },
        { -1.6, 0, 29, 6.6, wide = 8.4, bone = "chest", paint = SEA },
        { -1.6, 0, 36, 5.4, wide = 7 },
    })
    water:ball("head", SEA, { 3, 0, 37.6 }, { 4.4, 4.4, 4 })
end)
-- The crest rises behind the head and breaks over it, in fingers of spray.
for curl = -2, 2 do
    local y, drop = curl * 3, curl * curl * 1.5
    water:tube("chest", SEA, {
        { -4, y * 0.8, 32, 3 }, { -6, y, 41 - drop * 0.6, 2.8 },
        { -4.4, y * 1.15, 48 - drop, 2.3, paint = SHALLOW },
        { -0.6, y * 1.25, 51.4 - drop, 1.6, paint = FOAM },
        { 3, y * 1.3, 50.6 - drop, 1 }, { 4, y * 1.3, 48 - drop },
    })
end
water:ball("head", paints.of("water", 1), { 5.4, 0, 38.4 }, { 2.1, 3.4, 1.6 })
water:eyes(paints.of("snow", 6, "glowing"), { 7, 1.7, 38.5 }, "55")
water:round(11, function(x, y, index)
    water:ball("whirl", FOAM, { x * 10.4, y * 10.4, 1 }, 1.5 + index % 3 * 0.5)
end)
for start = 0, 0.5, 0.5 do
    local coil = { from = { 8.4, 3 }, to = { 5, 21 }, turns = 0.9, start = start, radius = 0.8 }
    elemental.coil(water, "whirl", FOAM, coil)
end
water:round(3, function(x, y, index)
    water:ball("whirl", SHALLOW, { x * 12, y * 12, 5 + index * 3 }, { 0.9, 0.9, 1.3 })
end)
biped.arms(water, { radii = { 3, 1.9, 2.2, 3 }, paint = SEA, size = 4 })
water:both(function()
    water:at(water.frame.hand, function()
        water:ball("hand", SHALLOW, { 0.6, 0.4, 2.4 }, { 2.4, 2.4, 1.9 })
        water:tube("hand", SEA, { { 0, 0, -3, 2 }, { -1, 0, -8 } })
        water:ball("hand", SHALLOW, { -1, 0, -10.5 }, { 0.9, 0.9, 1.2 })
    end)
end)
biped.spell(water, "blue")

water:ball("remains", DEEP, { 0, 0, 0 }, { 11, 9, 0.9 })
water:ball("remains", SEA, { 3, 3, 0.2 }, { 6, 8, 0.9 })
water:round(5, function(x, y)
    water:ball("remains", FOAM, { x * 10, y * 9, 0.4 }, { 1.8, 1.4, 0.8 })
end)

elemental.clips(water, {
    blow = blows.SLAM,
    throws = "cast",
    stir = function(phase)
        return {
            whirl = { yaw = 180 * phase },
            tail_tip = { y = 1.2 * motion.wave(phase) },
            chest = { roll = 3 * motion.wave(phase - 0.3) },
        }
    end,
})

water:bake()
