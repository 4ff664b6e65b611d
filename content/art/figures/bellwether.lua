-- A huge black wolf under a ram's fleece, horns and all, with the flock's bell at its throat.
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")
local quadruped = require("art.figures.parts.quadruped")

local COAT, WOOL = paints.of("fur", 1.8), paints.of("bone", 5)

local wolf = quadruped.new({ key = "bellwether", label_height = 60, scale = 1.6 }, {
    body = { -1, 0, 18 }, neck = { 7.5, 0, 20 }, head = { 14, 0, 22 }, jaw = { 16, 0, 20.2 },
    ear = { 14, 2.4, 24.4 }, tail = { -12.5, 0, 18 }, tail_tip = { -18, 0, 15 },
    fore = { { 6, 3.4, 17.5 }, { 4.6, 3.4, 10 }, { 6, 3.2, 3.4 } },
    hind = { { -9.5, 2.6, 16.5 }, { -6.8, 3, 10.4 }, { -11.6, 3, 5.4 } },
})

wolf:tube("hips", COAT, {
    { -12.4, 0, 17, 2.4 }, { -9.5, 0, 17, 3.8 }, { 3, 0, 18, 5, bone = "chest" },
    { 9, 0, 19.6, 4.2, bone = "neck" }, { 14, 0, 22, 3.2, bone = "head" },
})
for x = -10, 8, 3.6 do
    local bone = x < -2 and "hips" or "chest"
    for curl = -2, 2 do
        local angle, out = curl * 0.8 + x % 0.7 - 0.3, 4.2 + (x + 10) * 0.04
        wolf:ball(bone, WOOL,
            { x + curl % 2, math.sin(angle) * out, 18.6 + math.cos(angle) * out }, 2.7)
    end
end
wolf:tube("tail", COAT, {
    { -12, 0, 17, 1.4 }, { -17, 0, 14.6, 2.4, bone = "tail_tip" }, { -24, 0, 12 },
})
wolf:ball("head", COAT, { 15.4, 0, 22.6 }, { 3.8, 3.6, 3.1 })
wolf:ball("head", WOOL, { 13.4, 0, 25.2 }, { 3, 3.2, 2 })
wolf:tube("head", paints.of("fur", 2.8), { { 17.5, 0, 21.9, 1.9 }, { 23.6, 0, 21.2, 1.2 } })
wolf:ball("head", paints.BLACK, { 24, 0, 21.9 }, 1.1)
wolf:tube("jaw", COAT, { { 16, 0, 20.2, 1.4, wide = 1.8 }, { 22.6, 0, 19.6, 0.7, wide = 1 } })
wolf:ball("jaw", paints.TONGUE, { 19.6, 0, 20.6 }, { 2.8, 1.1, 0.7 })
wolf:eyes(paints.AMBER, { 18.2, 2.2, 23.6 }, "55", 1.3)
wolf:tube("neck", paints.GOLD, { flat = true, { 11.6, 0, 16.6, 1 }, { 12.2, 0, 11.8, 2.4 } })
wolf:both(function()
    wolf:tube("head", paints.of("wood", 4), {
        { 14, 2.4, 26, 1.4 }, { 11.4, 4.6, 26.4, 1.4 }, { 10.4, 5.4, 23, 1.2 },
        { 13, 6, 21.4, 0.9 }, { 15, 6.4, 23.4 },
    })
    wolf:tube("head", paints.IVORY, { { 21.6, 1.3, 20.8, 0.6 }, { 21.6, 1.5, 18 } })
end)
quadruped.legs(wolf, {
    fore = { 2.8, 2.3, 1.6, 1.2, 1.2 }, hind = { 3.2, 2.8, 1.8, 1.1, 1.1 },
    paint = COAT, foot = COAT, size = { 2.2, 1.6, 1.1 }, claws = paints.BONE,
})

quadruped.idle(wolf, function(phase) -- it nods, as it has seen sheep do
    return { neck = { pitch = 10 + 10 * motion.wave(2 * phase) } }
end)
quadruped.gaits(wolf, { walk = 28, run = 58, trots = true, running = { jaw = { pitch = 18 } } })
local SNARLING = motion.sum(quadruped.BRACED, {
    body = { x = -1, z = -2.2, pitch = 6 }, neck = { pitch = 14 }, head = { pitch = -22 },
    jaw = { pitch = 20 },
})
quadruped.fight(wolf, { guard = SNARLING, blow = quadruped.pounce(SNARLING, 8), flank = 6 })

wolf:bake()
