-- A wheeled frame, whose arm is sprung by a skein of rope against a padded bar.
local engine = require("art.figures.parts.engine")
local paints = require("art.figures.parts.paints")

local beam, rod, FRAME = engine.beam, engine.rod, engine.FRAME
local HALF, BAR = 10, 34

local catapult = engine.new("catapult", 52)
catapult:bone("arm", { parent = "frame", at = { 4, 0, 10 } })
catapult:bone("stone", { parent = "arm", at = { -29, 0, 24 } })
catapult:bone("gantry", { parent = "frame", at = { 9, 0, 9 } })
engine.wheels(catapult, "fore", 16, HALF + 2, 7)
engine.wheels(catapult, "aft", -18, HALF + 2, 7)

catapult:both(function()
    beam(catapult, "frame", FRAME, { -27, HALF, 9 }, { 25, HALF, 9 }, 1.9, 2.3)
    beam(catapult, "gantry", FRAME, { 8, HALF, 9 }, { 8, HALF, BAR + 3 }, 1.8)
    beam(catapult, "gantry", engine.PLANK, { 23, HALF, 11 }, { 9, HALF, BAR - 3 }, 1.3)
    beam(catapult, "gantry", paints.IRON, { 8, HALF, 20 }, { 8, HALF, 22 }, 2.2)
    rod(catapult, "frame", paints.GOLD, { 3, HALF + 1, 10 }, { 3, HALF + 3, 10 }, 3)
    beam(catapult, "frame", engine.PLANK, { -28, HALF + 3, 8 }, { -20, HALF + 3, 20 }, 0.8)
end)
for _, x in ipairs({ -26, -10, 24 }) do
    beam(catapult, "frame", FRAME, { x, -HALF, 9 }, { x, HALF, 9 }, 1.6)
end
beam(catapult, "gantry", FRAME, { 8, -HALF - 3, BAR }, { 8, HALF + 3, BAR }, 2)
rod(catapult, "gantry", engine.CLOTH, { 7, -5, BAR }, { 7, 5, BAR }, 3.8)
rod(catapult, "frame", paints.ROPE, { 3, -HALF + 1, 10 }, { 3, HALF - 1, 10 }, 3.4)
rod(catapult, "frame", paints.ROPE, { -24, -HALF, 13 }, { -24, HALF, 13 }, 2)

beam(catapult, "arm", engine.PLANK, { 4, 0, 10 }, { -26, 0, 19 }, 1.9)
beam(catapult, "arm", paints.IRON, { -12, 0, 14.8 }, { -14, 0, 15.4 }, 2.3)
catapult:tube("arm", paints.IRON, { { -30, 0, 18, 3.4 }, { -29, 0, 22.5, 6 }, flat = true })
catapult:ball("stone", engine.STONE, { -28.6, 0, 25 }, 4.6)
engine.pennon(catapult, { 8, HALF, BAR + 2 }, 14)

local function throw(pitch, kick, loaded)
    return {
        arm = { pitch = pitch }, root = { x = -kick }, frame = { pitch = kick * 1.4, z = kick / 2 },
        stone = { toggle = loaded and 0 or 1 },
    }
end

engine.bake(catapult, {
    wheels = { "fore", "aft" }, frame_ms = 110, impact = 4,
    shot = {
        throw(-4, 0, true), throw(-8, 0, true), throw(30, 0, true), throw(74, 2), throw(66, 4),
        throw(74, 1), throw(72, 0), throw(72, 0), throw(60, 0), throw(45, 0), throw(30, 0),
        throw(15, 0), throw(4, 0),
    },
    wreck = {
        frame = { z = -5, roll = -8 }, gantry = { pitch = 58, roll = 10 },
        arm = { yaw = 32, pitch = -10 }, stone = { toggle = 1 }, aft = { roll = 16, z = -2 },
        flag = { z = -42, x = 26, roll = 80 },
    },
})
