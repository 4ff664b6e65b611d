-- A white stag with a thicket of antlers. Its ribs stand open, and toadstools grow along its back.
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")
local quadruped = require("art.figures.parts.quadruped")

local COAT, TINE = paints.shaded(paints.of("snow", 4), 0.5, -0.9), paints.of("bone", 5.2)
local SPORE, CAP = paints.of("mint", 5, "glowing"), paints.of("violet", 3.8)

local hart = quadruped.new({ key = "hollow_hart", label_height = 82, scale = 1.5 }, {
    body = { -1, 0, 20 }, neck = { 7, 0, 22 }, head = { 12, 0, 31 }, jaw = { 13.6, 0, 29.6 },
    ear = { 11.4, 1.8, 32 }, tail = { -11.6, 0, 22.6 }, tail_tip = { -13, 0, 22 },
    fore = { { 6, 2.6, 19 }, { 6.6, 2.6, 10.4 }, { 6, 2.4, 3 } },
    hind = { { -8.6, 2.6, 20 }, { -6.4, 3, 13.4 }, { -11, 2.8, 8 } },
})

hart:ball("hips", COAT, { -8.4, 0, 20.6 }, { 4, 3.8, 4.4 })
hart:tube("chest", COAT, {
    { 3.6, 0, 20.4, 3.6 }, { 6.4, 0, 20.6, 4.8, wide = 4 }, { 9.6, 0, 26, 3, bone = "neck" },
    { 12, 0, 31, 2, bone = "head" },
})
hart:tube("hips", COAT, { { -8, 0, 23.6, 1.6 }, { 5, 0, 24, 1.6, bone = "chest" } })
hart:ball("body", SPORE, { -1.4, 0, 19.6 }, { 3.6, 1.7, 1.9 })
hart:tube("tail", COAT, { { -11.6, 0, 22.6, 1.2 }, { -14, 0, 20 } })
for _, stool in ipairs({ { -9, 1, 3 }, { -5.4, -1, 4.6 }, { -1.4, 0.8, 3 }, { 2.4, -0.6, 4 } }) do
    local x, y, tall = table.unpack(stool)
    local bone = x < -2 and "hips" or "chest"
    hart:tube(bone, TINE, { { x, y, 24.4, 0.6 }, { x, y * 2, 24.4 + tall, 0.6 } })
    hart:ball(bone, CAP, { x, y * 2, 24.8 + tall }, { tall * 0.55, tall * 0.55, 1 })
end
hart:tube("head", COAT, { { 11.6, 0, 31.6, 2.2 }, { 14, 0, 31.2, 2.2 }, { 18.6, 0, 29.4, 1.1 } })
hart:tube("jaw", paints.BONE, { { 13.6, 0, 29.4, 1.1 }, { 17.6, 0, 28.2, 0.6 } })
hart:eyes(SPORE, { 14.8, 2, 31.8 }, "55", 1.6)
hart:both(function()
    for x = -4.4, 2, 2.1 do
        hart:tube("body", TINE, {
            { x, 1, 23.6, 0.5 }, { x, 3.8, 20.6, 0.5 }, { x, 2, 16.4, 0.45 },
        })
    end
    hart:tube("ear", COAT, { { 11.4, 1.8, 32, 0.9 }, { 10.4, 5.4, 33 } })
    local beam = {
        { 12.4, 1.2, 33, 0.8 }, { 10, 5, 37, 0.8 }, { 7, 9, 41, 0.7 }, { 6, 11, 47, 0.5 },
    }
    hart:tube("head", TINE, beam)
    for index, joint in ipairs(beam) do
        local x, y, z = table.unpack(joint)
        hart:tube("head", TINE, { { x, y, z, 0.6 }, { x + 4.6, y + 0.6, z + 3.6 } })
        hart:tube("head", TINE, { { x, y, z, 0.6 }, { x + 0.6, y * 0.5, z + 5 } })
        hart:tube("head", TINE, { { x, y, z, 0.6 }, { x - 2, y + index * 1.1, z + 1.6 } })
    end
    hart:ball("head", SPORE, { 11.6, 9.6, 44.8 }, 0.9)
end)
quadruped.legs(hart, {
    fore = { 2.4, 1.7, 1.1, 0.8, 0.8 }, hind = { 3, 2.5, 1.4, 0.9, 0.8 },
    paint = COAT, sock = paints.of("sage", 3), foot = paints.BLACK, size = { 1.3, 1, 0.9 },
})

quadruped.idle(hart, function(_, frame)
    return { head = { roll = frame > 5 and 28 or 0 } }
end)
quadruped.gaits(hart, { walk = 28, run = 62, tempo = 1.15 })
local LOWERED = motion.sum(quadruped.BRACED, { neck = { pitch = 30 }, head = { pitch = 10 } })
quadruped.fight(hart, {
    guard = LOWERED, blow = quadruped.butt(LOWERED, 8), flank = 4, paws = true,
})

hart:bake()
