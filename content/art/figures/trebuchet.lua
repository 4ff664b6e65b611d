-- Two tall trestles, and between them a beam with a box of stones at its short end.
local engine = require("art.figures.parts.engine")
local paints = require("art.figures.parts.paints")

local beam, rod, FRAME = engine.beam, engine.rod, engine.FRAME
local HALF, AXLE = 12, 58

local trebuchet = engine.new("trebuchet", 86)
trebuchet:bone("arm", { parent = "frame", at = { 0, 0, AXLE } })
trebuchet:bone("weight", { parent = "arm", at = { 14, 0, AXLE + 14 } })
trebuchet:bone("sling", { parent = "arm", at = { -48, 0, AXLE - 48 } })
trebuchet:bone("stone", { parent = "sling", at = { -28, 0, 7 } })

trebuchet:both(function()
    beam(trebuchet, "root", FRAME, { -38, HALF + 2, 2 }, { 32, HALF + 2, 2 }, 2.2)
    beam(trebuchet, "frame", FRAME, { 0, HALF + 2, 3 }, { 0, HALF - 1, AXLE + 4 }, 2.1)
    for x = -26, 26, 52 do
        beam(trebuchet, "frame", engine.PLANK, { x, HALF + 2, 3 }, { x / 13, HALF - 1, AXLE - 5 },
            1.6)
    end
    beam(trebuchet, "frame", FRAME, { -16, HALF + 2, 25 }, { 16, HALF + 2, 25 }, 1.3)
    beam(trebuchet, "frame", engine.PLANK, { 0, HALF + 14, 3 }, { 0, HALF + 1, 34 }, 1.4)
    rod(trebuchet, "frame", paints.GOLD, { 0, HALF, AXLE }, { 0, HALF + 2.4, AXLE }, 2.8)
    beam(trebuchet, "weight", paints.IRON, { 14, 6, AXLE + 15 }, { 14, 8, AXLE - 4 }, 0.8, 1.2)
    trebuchet:ball("weight", engine.STONE, { 11, 3, AXLE - 1 }, 3.6)
    trebuchet:ball("weight", engine.STONE, { 18, 3, AXLE - 1.4 }, 3)
end)
beam(trebuchet, "root", FRAME, { 0, -HALF - 16, 2 }, { 0, HALF + 16, 2 }, 1.9)
for x = -35, 29, 64 do
    beam(trebuchet, "root", FRAME, { x, -HALF - 4, 2 }, { x, HALF + 4, 2 }, 1.9)
end
beam(trebuchet, "root", engine.PLANK, { -42, 0, 2 }, { 10, 0, 2 }, 4, 0.8)
rod(trebuchet, "frame", paints.IRON, { 0, -HALF, AXLE }, { 0, HALF, AXLE }, 1.6)

beam(trebuchet, "arm", engine.PLANK, { 17, 0, AXLE + 17 }, { -18, 0, AXLE - 18 }, 2.6)
beam(trebuchet, "arm", engine.PLANK, { -17, 0, AXLE - 17 }, { -49, 0, AXLE - 49 }, 1.7)
for x = -30, -10, 10 do
    beam(trebuchet, "arm", paints.ROPE, { x, 0, AXLE + x }, { x - 2, 0, AXLE + x - 2 },
        x < -20 and 2.2 or 3)
end
beam(trebuchet, "weight", engine.CLOTH, { 14, 0, AXLE - 17 }, { 14, 0, AXLE - 2 }, 7.5, 8.5)
for z = AXLE - 16, AXLE - 3, 12 do
    beam(trebuchet, "weight", paints.IRON, { 14, 0, z }, { 14, 0, z + 1.6 }, 8, 9)
end
rod(trebuchet, "sling", paints.ROPE, { -48, 0, AXLE - 48 }, { -30, 0, 6 }, 0.8)
trebuchet:ball("stone", engine.STONE, { -27, 0, 8 }, 5.4)
for _, at in ipairs({ { -30, 24, 4 }, { -21, 26, 4 }, { -26, 24, 10 } }) do
    trebuchet:ball("root", engine.STONE, at, 4.6)
end
engine.pennon(trebuchet, { 0, HALF - 1, AXLE + 3 }, 18)

-- The box hangs straight down, whatever the beam does.
local function throw(pitch, whip, loaded)
    return {
        arm = { pitch = pitch }, weight = { pitch = -pitch }, sling = { pitch = whip },
        stone = { toggle = loaded and 0 or 1 },
    }
end

engine.bake(trebuchet, {
    frame_ms = 120, impact = 6,
    shot = {
        throw(3, 0, true), throw(12, 5, true), throw(32, 25, true), throw(62, 60, true),
        throw(100, 120, true), throw(138, 190), throw(165, 240), throw(172, 280), throw(150, 250),
        throw(125, 230), throw(135, 225), throw(130, 225), throw(105, 180), throw(80, 130),
        throw(55, 80), throw(30, 35), throw(10, 10),
    },
    wreck = {
        frame = { roll = 62, z = -2 }, arm = { pitch = 40, yaw = 20 }, stone = { toggle = 1 },
    },
})
