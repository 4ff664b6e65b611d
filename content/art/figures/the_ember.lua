-- A salamander a few hours old and the size of a pony: all head and gills, with shell on its crown.
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")
local quadruped = require("art.figures.parts.quadruped")

local CRUST, BELLY = paints.shaded(paints.of("fur", 1.6), 0.5, 0), paints.of("lava", 4, "glowing")
local FLAME, SHELL = paints.of("lava", 5, "flame"), paints.of("bone", 4.8)

local ember = quadruped.new({ key = "the_ember", label_height = 50, scale = 1.45 }, {
    body = { -1, 0, 10 }, neck = { 8, 0, 11.6 }, head = { 13, 0, 14.6 }, jaw = { 14, 0, 12.6 },
    ear = { 13, 5, 16 }, tail = { -10, 0, 9.6 }, tail_tip = { -19, 0, 8 },
    fore = { { 6, 4.4, 9.6 }, { 4, 7, 6 }, { 6.6, 7, 2.2 } },
    hind = { { -7, 4, 9.6 }, { -4, 7, 6.4 }, { -8, 7, 2.6 } },
})

local TRUNK = {
    { -27, 4, 12, 0.9, bone = "tail_tip" }, { -20, 1, 8, 2.2, bone = "tail_tip" },
    { -12, 0, 9, 3.4, bone = "tail" }, { -6, 0, 10, 4.8, bone = "hips" },
    { 3, 0, 10.4, 5.2, bone = "chest" }, { 11, 0, 13, 4.2, bone = "neck" },
}
ember:tube("tail_tip", CRUST, TRUNK)
for index, joint in ipairs(TRUNK) do
    local x, y, z, radius = table.unpack(joint)
    ember:tube(joint.bone, FLAME, {
        { x, y, z + radius - 0.6, 1.9 }, { x - 2, y, z + radius + 6 - index % 2 * 2 },
    })
    ember:both(function()
        ember:ball(joint.bone, BELLY, { x, radius * 0.75, z + radius * 0.4 }, { 2, 1.2, 1.3 })
    end)
end
ember:ball("head", CRUST, { 16.6, 0, 16 }, { 6, 6.2, 3.8 })
ember:ball("jaw", BELLY, { 17, 0, 13 }, { 5.6, 5.6, 1.7 })
ember:eyes(paints.AMBER, { 20.4, 3.8, 17.8 }, ".77/717/77.", 0.9)
ember:ball("head", SHELL, { 15, -0.6, 20.4 }, { 3.8, 3.8, 3.2 }, { roll = 14 })
ember:round(7, function(x, y)
    ember:tube("head", SHELL, {
        { 15 + x * 2.8, y * 2.8 - 0.6, 20, 1.3 }, { 15 + x * 4.8, y * 4.8, 18 },
    })
end)
ember:both(function()
    for gill = -1, 1 do
        ember:tube("ear", FLAME, {
            { 13, 5, 16 + gill, 1.4 }, { 10, 11 - math.abs(gill), 17 + gill * 4.6 },
        })
    end
end)
quadruped.legs(ember, {
    fore = { 2.6, 2.2, 1.8, 1.4, 1.4 }, hind = { 3, 2.6, 2, 1.5, 1.4 },
    paint = CRUST, foot = BELLY, size = { 2.4, 2, 1 },
})

quadruped.idle(ember, function(phase)
    return {
        head = { roll = 12 * motion.wave(phase) }, tail = { yaw = 14 * motion.wave(2 * phase) },
    }
end)
quadruped.gaits(ember, { walk = 20, run = 40, sway = 9, trots = true, tempo = 0.9 })
local EAGER = motion.sum(quadruped.BRACED, { jaw = { pitch = 16 }, tail = { pitch = 20 } })
quadruped.fight(ember, {
    guard = EAGER, blow = quadruped.pounce(EAGER, 7), flank = 5,
    slump = { neck = { pitch = 20, yaw = 20 } },
})

ember:bake()
