-- A whirlwind on its point, with a storm cloud for shoulders and leaves caught up in it.
local biped = require("art.figures.parts.biped")
local blows = require("art.figures.parts.blows")
local elemental = require("art.figures.parts.elemental")
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")

local CLOUD, STORM = paints.shaded(paints.of("snow", 3), 1.2, -1.2), paints.of("snow", 1.4)
local GUST = paints.of("snow", 5.4, "airy")

local air = elemental.new({ key = "air_elemental", label_height = 58, scale = 1.15 })

air:tube("whirl", STORM, {
    { 1, 0, 1 }, { -1, 0, 8, 1.4 }, { 0, 1, 16, 3.6 }, { 0, 0, 27, 6, bone = "chest" },
})
for band = 0, 4 do
    local out, z = 2 + band * 1.8, 2.5 + band * 4.8
    local coil = {
        from = { out, z },
        to = { out + 1.6, z + 3 },
        turns = 0.85,
        start = band * 0.37,
        radius = 0.9,
    }
    elemental.coil(air, "whirl", GUST, coil)
end
air:round(4, function(x, y, index)
    local out = 6 + index * 1.6
    air:ball("whirl", paints.of("autumn", 4), {
        x * out, y * out, index * 5.5,
    }, { 1.4, 1.1, 0.7 }, { roll = 40 })
end)

air:ball("chest", CLOUD, { 0, 0, 31 }, { 6, 6.4, 4.4 })
air:ball("head", CLOUD, { 2.4, 0, 39.4 }, { 4.2, 4.4, 3.8 })
air:round(6, function(x, y, index)
    air:ball("head", CLOUD, { x * 3.4 - 1.6, y * 4.6, 42.4 + x * 0.8 }, 2.3 + index % 2 * 0.7)
end)
air:ball("head", paints.of("slate", 1), { 4.6, 0, 39.8 }, { 2.2, 3.5, 1.9 })
air:eyes(paints.of("gold", 5.6, "glowing"), { 6.4, 1.8, 39.9 }, "55")
air:plate("chest", paints.of("gold", 5.4, "flame"), {
    { 5.6, 1.6, 34 }, { 6.6, 0.4, 31.4 }, { 6.6, 2, 31 }, { 5.6, -1.6, 26 }, { 6.6, -0.4, 30 },
    { 6.6, -2, 30.4 },
})
air:both(function()
    air:ball("chest", CLOUD, { -1.6, 4, 34.4 }, 3.2)
    air:ball("arm", CLOUD, { 0, 8.6, 33 }, 4)
    air:ball("arm", CLOUD, { -1, 10.2, 28.6 }, 2.4)
    air:ball("forearm", CLOUD, { 0, 11.4, 24.4 }, 1.9)
    air:at(air.frame.hand, function()
        air:ball("hand", CLOUD, { 0, 0, 0 }, 2.8)
        elemental.coil(air, "hand", GUST, {
            from = { 4.2, -2 },
            to = { 3.6, 3 },
            turns = 1,
            start = 0,
            radius = 0.4,
        })
    end)
end)
biped.spell(air, "gold")

elemental.coil(air, "remains", paints.of("sand", 4, "airy"), {
    from = { 1, 0.5 }, to = { 10, 0.5 }, turns = 2, start = 0, radius = 0.6,
})
air:round(5, function(x, y, index)
    air:ball("remains", paints.of("autumn", 4), {
        x * (3 + index), y * (3 + index), 1,
    }, { 1.6, 1.2, 0.7 })
end)

elemental.clips(air, {
    blow = blows.SWEEP,
    throws = "cast",
    stir = function(phase)
        return { whirl = { yaw = -360 * phase, x = motion.wave(phase) } }
    end,
})

air:bake()
