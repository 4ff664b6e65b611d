-- A cold star that floats at the height of a face, with a tail of flame and motes in orbit.
local elemental = require("art.figures.parts.elemental")
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")
local spirit = require("art.figures.parts.spirit")

local HEIGHT = 22
local WHITE, PALE = paints.of("snow", 6, "flame"), paints.of("blue", 5.6, "flame")
local BLUE = paints.of("blue", 4.2, "flame")

local wisp = spirit.new({ key = "wisp", label_height = 42 }, HEIGHT)

wisp:at({ 0, 0, HEIGHT }, function()
    local heart = paints.of("snow", 4.6, "flame")
    ---It burns whitest on top, where the eye falls.
    function heart.shade(_, normal)
        return 2.6 * normal[3]
    end
    wisp:ball("core", heart, { 0, 0, 0 }, 5.4)
    wisp:round(8, function(x, y, index)
        wisp:tube("ring3", index % 2 == 0 and PALE or BLUE, {
            { x * 3, y * 3, -4, 1.4 }, { x * 5.8, y * 5.8, -2, 1.3 },
            { x * 7 - y * 2, y * 7 + x * 2, 2 + index % 2 * 3 },
        })
    end)
    wisp:tube("ring3", PALE, {
        { 0, 0, 4, 2.2 }, { 1.4, 0, 8, 2 }, { -1.4, 0, 12, 1.2 }, { 0.6, 0, 16 },
    })
    wisp:tube("ring3", BLUE, {
        { 0, 0, -3, 3 }, { -1.6, 0, -8, 1.6 }, { 1.4, 0, -12, 0.9 }, { 0, 0, -15 },
    })
    for ring = 1, 2 do
        local bone, out = "ring" .. ring, 8.5 + ring * 2.4
        for side = 0, 1 do
            local trail = {
                from = { out, 0 },
                to = { out, 0 },
                turns = -0.25,
                start = side / 2,
                radius = 0.55,
            }
            elemental.coil(wisp, bone, BLUE, trail)
            wisp:ball(bone, WHITE, { out * (1 - 2 * side), 0, 0 }, 1.5)
        end
    end
end)
spirit.flare(wisp, WHITE, HEIGHT, 16)
wisp:ball("remains", paints.of("snow", 3), { 0, 0, 0 }, { 5, 5, 1.6 })
wisp:round(4, function(x, y, index)
    wisp:ball("remains", PALE, { x * index * 1.5, y * index * 1.5, 1.6 }, 1)
end)

spirit.clips(wisp, {
    frame_ms = 105,
    bob = 2,
    drop = 21,
    casts = true,
    spin = function(phase)
        return {
            ring1 = { yaw = 180 * phase, z = 3 * motion.wave(phase) },
            ring2 = { yaw = 180 * phase + 90, z = -4 * motion.wave(phase) },
            ring3 = { yaw = 360 * phase },
        }
    end,
})

wisp:bake()
