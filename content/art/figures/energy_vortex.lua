-- A violet funnel with a black mouth, wound in light and spitting lightning.
local elemental = require("art.figures.parts.elemental")
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")
local spirit = require("art.figures.parts.spirit")

local HEIGHT = 22
local DUSK, GLEAM = paints.of("violet", 1.8, "glowing"), paints.of("violet", 4.4, "flame")
local BOLT = paints.of("blue", 6, "flame")

local vortex = spirit.new({ key = "energy_vortex", label_height = 56 }, HEIGHT)

vortex:tube("ring3", DUSK, {
    { 2, 0, 1 }, { -1, 1, 9, 1.8 }, { 0, -1, 19, 3.6 }, { 0.6, 0, 30, 6.6 }, { 0, 0, 40, 11.4 },
    flat = true,
})
vortex:ball("ring3", paints.of("violet", 0, "glowing"), { 0, 0, 40 }, { 8, 8, 1.4 })
vortex:ball("core", BOLT, { 0, 0, 42 }, 2.6)
for start = 0, 0.5, 0.5 do
    local low = { from = { 2, 2 }, to = { 7.4, 28 }, turns = 1.6, start = start, radius = 0.8 }
    local high = { from = { 7, 27 }, to = { 14, 42 }, turns = 1, start = start, radius = 1.1 }
    local mouth = { from = { 12, 41 }, to = { 3, 41.6 }, turns = 0.6, start = start, radius = 0.5 }
    elemental.coil(vortex, "ring3", GLEAM, low)
    elemental.coil(vortex, "ring2", paints.of("rose", 4.6, "flame"), high)
    elemental.coil(vortex, "ring2", GLEAM, mouth)
end
vortex:round(3, function(x, y, index)
    local joints = { sides = 4 }
    for step, zigzag in ipairs({ { 3, 0 }, { 8, 3 }, { 9, -2 }, { 14, 1 }, { 15.5, -5 } }) do
        local out = zigzag[1] + index * 1.5
        joints[step] = { x * out, y * out, 3 + index * 10 + zigzag[2], 0.9 - step * 0.08 }
    end
    vortex:tube("ring1", BOLT, joints)
end)
spirit.flare(vortex, BOLT, HEIGHT, 20)
vortex:ball("remains", paints.of("fur", 1), { 0, 0, 0 }, { 8, 8, 0.8 })
elemental.coil(vortex, "remains", DUSK, {
    from = { 1, 1 },
    to = { 8, 0.6 },
    turns = 1.6,
    start = 0,
    radius = 0.5,
})

spirit.clips(vortex, {
    frame_ms = 75,
    bob = 0.6,
    drop = 44,
    spin = function(phase)
        return {
            ring1 = { yaw = 1080 * phase, z = 3 * motion.wave(2 * phase) }, -- lightning leaps
            ring2 = { yaw = -180 * phase },
            ring3 = { yaw = -360 * phase },
        }
    end,
})

vortex:bake()
