-- Half as big again as a grey wolf: white, with a lion's ruff, and ice growing from its back.
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")
local quadruped = require("art.figures.parts.quadruped")

local COAT, RUFF = paints.shaded(paints.of("snow", 2.9), -0.8, 0.8), paints.of("snow", 4.4)
local DUSK, ICE = paints.of("snow", 1.2), paints.of("blue", 4.8, "metal")

local wolf = quadruped.new({ key = "frost_wolf", label_height = 46, scale = 1.25 }, {
    body = { -1, 0, 17 },
    neck = { 7.5, 0, 19 },
    head = { 14, 0, 21 },
    jaw = { 16, 0, 19.2 },
    ear = { 14, 2.4, 23.4 },
    tail = { -12.5, 0, 17 },
    tail_tip = { -18, 0, 16 },
    fore = { { 6, 3.4, 16.5 }, { 4.6, 3.4, 9.6 }, { 6, 3.2, 3.4 } },
    hind = { { -9.5, 2.6, 15.5 }, { -6.8, 3, 10 }, { -11.6, 3, 5.4 } },
})

wolf:tube("hips", COAT, {
    { -12.4, 0, 16, 2.4 }, { -9.5, 0, 16, 3.8 },
    { -4, 0, 17.2, 3.4, bone = { hips = 2, chest = 1 } },
    { 3, 0, 17.2, 5.8, wide = 4.8, bone = "chest" }, { 9, 0, 18.6, 5, bone = "neck" },
    { 14, 0, 21, 3.2, bone = "head" },
})
for ring, x in ipairs({ 8.5, 12.5 }) do
    local z, size = 16.6 + ring * 1.6, 5 - ring * 0.8
    wolf:round(9, function(y, up)
        wolf:tube("neck", RUFF, {
            { x, y * size * 0.8, z + up * size, 2.3 },
            { x - 5, y * (size + 3), z + up * (size + 3.2) - 0.8 },
        })
    end)
end
for _, shard in ipairs({
    { 2, 1.2, 10 }, { 0, -1.6, 8 }, { -3.5, 0.4, 7.5 }, { -7, -0.4, 5.5 }, { -10, 0, 4 },
}) do
    local x, y, tall = table.unpack(shard)
    local z = 20.6 + x * 0.22
    local tip = { x - tall * 0.45, y * 2.6, z + tall }
    wolf:tube(x < -2 and "hips" or "chest", ICE, { { x, y, z, 1.9 }, tip, sides = 4 })
end
wolf:tube("tail", COAT, {
    { -12, 0, 17, 1.4 }, { -17, 0, 15.6, 2.7, bone = "tail_tip" },
    { -21.5, 0, 15.6, 2.6, paint = RUFF },
    { -26, 0, 18.5 },
})

wolf:ball("head", COAT, { 15.4, 0, 21.6 }, { 3.8, 3.6, 3.1 })
wolf:tube("head", RUFF, { { 17.5, 0, 20.9, 1.9, wide = 2.1 }, { 23, 0, 20.2, 1.2, wide = 1.4 } })
wolf:ball("head", paints.BLACK, { 23.4, 0, 20.9 }, 1.2)
wolf:tube("jaw", COAT, { { 16, 0, 19.2, 1.4, wide = 1.8 }, { 22, 0, 18.8, 0.7, wide = 1 } })
wolf:ball("jaw", paints.of("blue", 2), { 19, 0, 19.8 }, { 2.8, 1.1, 0.7 })
wolf:eyes(paints.FROST, { 18.2, 2.2, 22.7 }, "5", 1.3)
wolf:both(function()
    wolf:ball("head", paints.of("blue", 1.4), { 17.2, 1.9, 22.5 }, { 1.7, 1.1, 0.9 })
    wolf:tube("ear", DUSK, { { 14, 2.4, 23.4, 1.7 }, { 13, 3.4, 28.4 } })
    wolf:tube("head", paints.IVORY, { { 21, 1.3, 19.8, 0.6 }, { 21, 1.5, 17 } })
end)
quadruped.legs(wolf, {
    fore = { 3.2, 2.7, 1.8, 1.4, 1.4 },
    hind = { 3.4, 3.1, 2, 1.2, 1.2 },
    paint = COAT,
    sock = DUSK,
    foot = DUSK,
    size = { 2.2, 1.6, 1.1 },
})

quadruped.idle(wolf, function(phase)
    return {
        jaw = { pitch = 7 + 6 * motion.wave(2 * phase) },
        head = { yaw = phase < 0.5 and 0 or -18 },
    }
end)
quadruped.gaits(wolf, {
    walk = 28,
    run = 58,
    trots = true,
    walking = { neck = { pitch = 10 }, head = { pitch = -8 } },
    running = { neck = { pitch = 12 }, head = { pitch = -12 }, jaw = { pitch = 18 } },
})
local SNARLING = motion.sum(quadruped.BRACED, {
    body = { x = -1, z = -2.2, pitch = 6 },
    neck = { pitch = 14 },
    head = { pitch = -22 },
    jaw = { pitch = 16 },
    ear = { pitch = -30 },
})
quadruped.fight(wolf, {
    guard = SNARLING,
    blow = quadruped.pounce(SNARLING, 8),
    flank = 4.6,
    tempo = 1.05,
})

wolf:bake()
