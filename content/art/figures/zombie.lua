-- A villager some weeks dead: lopsided, arms out, one foot dragging.
local Moves = require("art.figures.parts.moves")
local biped = require("art.figures.parts.biped")
local blows = require("art.figures.parts.blows")
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")

local wave = motion.wave

local FLESH, FACE = paints.dyed("flesh", 4), paints.dyed("flesh", 4.7)
local SHIRT, GORE = paints.dyed("shirt", 3), paints.of("red", 2)

local zombie = biped.new({ key = "zombie", label_height = 46 }, {
    hip = { 0, 2.6, 16.5 },
    knee = { 1, 2.8, 9.5 },
    ankle = { 0, 3.4, 2.2 },
    waist = { 0, 0, 20 },
    shoulder = { 0, 5.8, 27.4 },
    elbow = { -0.8, 7.2, 21.4 },
    hand = { 0.8, 7.6, 15 },
    head = { 1.5, 0, 30 },
})
zombie:trait("flesh", { { ramp = "slate", shade = 1 }, { ramp = "stone", shade = 0.2 } })
zombie:trait("shirt", {
    { ramp = "dirt" }, { ramp = "tile", shade = -0.7 }, { ramp = "moss", shade = -1 },
})

zombie:tube("hips", SHIRT, {
    { 0.4, 0, 18, 3.6, wide = 4.4 }, { 0, 0, 24.5, 3.6, wide = 5, bone = "chest" },
    { -0.4, 0, 28.4, 3, wide = 4.4 },
})
biped.kilt(zombie, { paint = SHIRT, deep = 3.6, wide = 4.5, length = 6 })
zombie:ball("chest", GORE, { 2.6, 1.4, 23.4 }, { 1.4, 2.4, 3 })
zombie:stamp("chest", paints.IVORY, { 4, 1.4, 23.6 }, "555/.../55.")
zombie:ball("chest", FLESH, { -2.6, -1.4, 25 }, { 1.4, 2.2, 2.6 })

zombie:ball("head", FACE, { 2.4, 0, 34 }, { 4.1, 4.1, 4.2 })
zombie:ball("head", paints.of("rose", 2.6), { 1.8, 0.8, 37.2 }, { 2.4, 2.2, 1.6 })
zombie:part(function()
    for lock = 0, 3 do
        local x, y = 2.4 - lock * 1.3, lock * lock * 0.45 - 2.8
        zombie:tube("head", paints.of("timber", 1.8), { { x, y, 37, 1.8 }, { x - 2, y * 1.9, 31 } })
    end
end)
zombie:ball("jaw", paints.MOUTH, { 4.6, 0, 30.8 }, { 1.6, 1.8, 1.5 })
zombie:ball("jaw", FACE, { 3.6, 0, 29.2 }, { 2.5, 2.6, 1.1 })
zombie:both(function()
    zombie:ball("head", paints.dyed("flesh", 1.2), { 5.5, 1.8, 34.6 }, { 1.1, 1.4, 1.6 })
end)
zombie:eyes(paints.of("hay", 6, "glowing"), { 5.8, 1.5, 34.6 }, "5")

biped.arms(zombie, {
    radii = { 1.7, 1.3, 1.4, 1.1 },
    paint = FLESH,
    tip = FACE,
    size = { 2.4, 1.6, 1.1 },
})
zombie:on("right", function()
    zombie:tube("arm", SHIRT, { { 0, 5.6, 28, 2.3 }, { -0.6, 6.9, 23, 2.1 } })
end)
zombie:on("left", function()
    zombie:ball("forearm", GORE, zombie.frame.elbow, 1.6)
end)
biped.legs(zombie, {
    radii = { 2.4, 2, 1.6, 1.2 },
    paint = paints.of("timber", 2.6),
    lower = FLESH,
    size = { 2.9, 1.6, 1.2 },
})

local LURCHING = {
    hips = { z = -1.2, roll = -4 },
    chest = { pitch = 10, roll = 13 },
    head = { pitch = -22, roll = 8 },
    jaw = { pitch = 14 },
    left_foot = { x = 2, yaw = 18 },
    right_foot = { x = -3, y = 1.5, yaw = 55 },
    left = { 0.92, 0.08, 0, pitch = 25 },
    right = { 0.78, 0.05, -0.3, pitch = 45 },
}
local moves = Moves.new(zombie, { tempo = 1.35, rest = LURCHING, guard = LURCHING })
moves.rest = motion.with(moves.rest, moves:pose({ right = { 0.2, 0.25, -0.92, pitch = 80 } }))

---@param phase number
---@return Pose
local function totter(phase)
    return { chest = { roll = 5 * wave(phase) }, head = { roll = 9 * wave(phase - 0.2) } }
end
moves:stand(totter, totter)

-- It falls onto the good foot and hauls the other after it.
for name, stride in pairs({ walk = 22, run = 34 }) do
    local step = { stride = stride, planted = 0.55, lift = 3.5, curl = 15 }
    local drag = { stride = stride, planted = 0.55, lift = 0.3, curl = 50, ahead = -3 }
    zombie:loop(name, 120, function(phase)
        local body = motion.with(moves.guard, {
            left_foot = motion.footfall(step, phase),
            right_foot = motion.sum({ motion.footfall(drag, phase + 0.5) }, { { yaw = 50 } })[1],
        })
        return motion.sum(body, {
            hips = { z = -0.6 - 1.3 * wave(phase - 0.1), x = 1.2 * wave(phase - 0.1) },
            chest = {
                pitch = stride - 22 + 7 * wave(phase - 0.15),
                roll = -10 * wave(phase - 0.25),
            },
            head = { pitch = 22 - stride + 10 * wave(phase - 0.3), roll = -12 * wave(phase - 0.4) },
            hand = { z = (stride - 22) / 4 - 1.6 * wave(phase - 0.3) },
        })
    end, stride)
end
moves:strike("attack", blows.RAKE)
moves:fall({ depth = 3.4 })

zombie:bake()
