-- A trunk with a ram's head, slung under a roof of hides. Its nose is over its own tile, so that it
-- stops at a wall.
local engine = require("art.figures.parts.engine")
local paints = require("art.figures.parts.paints")

local beam, rod, FRAME = engine.beam, engine.rod, engine.FRAME
local RIDGE, EAVES, HALF = 38, 22, 12

local ram = engine.new("battering_ram", 54)
ram:bone("trunk", { parent = "frame", at = { -18, 0, 16 } })
ram:bone("roof", { parent = "frame", at = { -20, 0, EAVES } })
engine.wheels(ram, "fore", -6, HALF, 6.5)
engine.wheels(ram, "aft", -36, HALF, 6.5)

ram:both(function()
    beam(ram, "frame", FRAME, { -44, HALF - 2, 7 }, { 2, HALF - 2, 7 }, 1.8)
    for x = -42, 0, 14 do
        beam(ram, "frame", FRAME, { x, HALF - 2, 7 }, { x, HALF - 2, EAVES + 2 }, 1.4)
    end
    for index, x in ipairs({ -44, -33, -22, -11 }) do
        local hide = paints.of("leather", index % 2 == 0 and 4.4 or 3.6)
        ram:plate("roof", hide, {
            { x, 0, RIDGE }, { x + 11, 0, RIDGE }, { x + 11, HALF + 1, EAVES },
            { x + 5.5, HALF + 1.6, EAVES - 2 }, { x, HALF + 1, EAVES },
        })
    end
    for x = -44, 0, 22 do
        rod(ram, "roof", FRAME, { x, -2, RIDGE + 3.4 }, { x, HALF + 1.6, EAVES }, 1.3)
    end
    for x = -35, -7, 14 do
        local shield = x == -21 and paints.of("plaster", 5) or engine.CLOTH
        ram:ball("frame", shield, { x, HALF, 17 }, { 4.6, 1, 4.6 })
        ram:ball("frame", paints.STEEL, { x, HALF + 1, 17 }, 1.3)
    end
    ram:tube("trunk", paints.GOLD, {
        { 12, 3, 20, 2 }, { 8, 6, 22, 2 }, { 5, 7, 18, 1.8 }, { 8, 7.4, 14, 1.4 }, { 12, 7, 16 },
    })
end)
rod(ram, "roof", FRAME, { -46, 0, RIDGE + 0.6 }, { 2, 0, RIDGE + 0.6 }, 1.5)

rod(ram, "trunk", paints.of("wood", 3.2), { -48, 0, 16 }, { 7, 0, 16 }, 3.8)
rod(ram, "trunk", paints.IRON, { 2, 0, 16 }, { 4.5, 0, 16 }, 4.4)
rod(ram, "trunk", paints.IRON, { -47, 0, 16 }, { -45, 0, 16 }, 4.3)
ram:tube("trunk", paints.STEEL, { { 6, 0, 16, 4.4 }, { 11, 0, 17, 5 }, { 17, 0, 14.5, 2.8 } })
ram:tube("roof", paints.IRON, { { -1, 0, RIDGE, 0.7 }, { -1, 0, 19, 0.7, bone = "trunk" } })
engine.pennon(ram, { -42, 0, RIDGE }, 14)

local function swing(x, lurch)
    return { trunk = { x = x, z = x * x / 60 }, root = { x = lurch or 0 } }
end

engine.bake(ram, {
    wheels = { "fore", "aft" }, frame_ms = 130, impact = 6,
    shot = {
        swing(-3), swing(-8), swing(-12, -1), swing(-13, -1), swing(-4), swing(8, 2), swing(4, -1),
        swing(-3), swing(1),
    },
    wreck = {
        frame = { z = -5, roll = 9 }, roof = { z = -9, roll = -22, pitch = 9 },
        trunk = { z = -7, yaw = 14, x = 4 }, fore = { roll = 14, z = -2 }, flag = { pitch = -70 },
    },
})
