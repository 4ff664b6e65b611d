-- A great crossbow on a post, light enough for a wall walk.
local engine = require("art.figures.parts.engine")
local paints = require("art.figures.parts.paints")

local beam, rod, FRAME = engine.beam, engine.rod, engine.FRAME
local STOCK = 24

local ballista = engine.new("ballista", 42)
ballista:bone("stock", { parent = "frame", at = { 0, 0, STOCK - 2 } })
ballista:bone("nock", { parent = "stock", at = { -11, 0, STOCK + 3 } })
ballista:bone("bolt", { parent = "stock", at = { 0, 0, STOCK + 3 } })

ballista:round(3, function(x, y)
    beam(ballista, "frame", FRAME, { x * 11, y * 11, 0 }, { 0, 0, STOCK - 6 }, 1.5)
end)
rod(ballista, "frame", paints.IRON, { 0, 0, STOCK - 9 }, { 0, 0, STOCK - 1 }, 2.4)
beam(ballista, "stock", engine.PLANK, { -18, 0, STOCK }, { 14, 0, STOCK }, 2.2, 1.6)
beam(ballista, "stock", engine.CLOTH, { 10, -7, STOCK + 1 }, { 10, 7, STOCK + 1 }, 1.6, 4)
rod(ballista, "stock", paints.IRON, { -16, -5, STOCK }, { -16, 5, STOCK }, 1.6)
ballista:both(function()
    ballista:bone("limb", { parent = "stock", at = { 10, 6, STOCK + 2 } })
    rod(ballista, "stock", paints.ROPE, { 10, 6.5, STOCK - 4 }, { 10, 6.5, STOCK + 6 }, 2.2)
    ballista:ball("stock", paints.GOLD, { 10, 6.5, STOCK + 6.5 }, 1.8)
    ballista:tube("limb", FRAME, {
        { 10, 7, STOCK + 2, 1.9 }, { 7, 14, STOCK + 2, 1.6 }, { 1, 19, STOCK + 2, 1.1 },
    })
    ballista:tube("limb", paints.of("plaster", 5), {
        { 1, 19, STOCK + 2, 0.6 }, { -11, 0, STOCK + 3, 0.6, bone = "nock" },
    })
end)
rod(ballista, "bolt", paints.of("hay", 4.6), { -11, 0, STOCK + 3 }, { 17, 0, STOCK + 3 }, 0.9)
ballista:tube("bolt", paints.STEEL, { { 17, 0, STOCK + 3, 2.2 }, { 24, 0, STOCK + 3 } })

local function loosed(share, kick)
    return {
        nock = { x = 17 * share }, limb = { yaw = -26 * share }, bolt = { toggle = 1 },
        stock = { x = -kick, pitch = -3 * kick },
    }
end

engine.bake(ballista, {
    frame_ms = 100, impact = 3,
    shot = {
        { nock = { x = -1 } }, { nock = { x = -2 } }, loosed(1.1, 3), loosed(0.9, 1), loosed(1, 0),
        loosed(0.7, 0), loosed(0.4, 0), loosed(0.1, 0),
    },
    wreck = { frame = { roll = 70, z = -3 }, stock = { roll = -55, yaw = 30 },
        bolt = { toggle = 1 } },
})
