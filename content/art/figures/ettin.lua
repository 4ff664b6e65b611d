-- Two heads that never agree, one bald and one-eyed and one all red beard, and a club for each.
local Moves = require("art.figures.parts.moves")
local biped = require("art.figures.parts.biped")
local blows = require("art.figures.parts.blows")
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")

local wave = motion.wave

local SKIN, FACE = paints.of("dirt", 3.4), paints.of("dirt", 4.3)
local HAIR, PELT = paints.of("russet", 3.4), paints.of("timber", 2.4)

local ettin = biped.new({ key = "ettin", label_height = 88, scale = 1.72 }, {
    hip = { -1, 3.6, 17 },
    knee = { 1.5, 4.6, 9.6 },
    ankle = { -0.5, 5, 2.2 },
    waist = { -1, 0, 21 },
    shoulder = { 0, 9.6, 32 },
    elbow = { -1.5, 12.4, 24.6 },
    hand = { 2, 12.8, 17 },
    head = { 1.8, 4.1, 36.4 },
})
ettin:bone("twin", { parent = "chest", at = { 1.8, -4.1, 36.4 }, snap = true })

ettin:tube("hips", SKIN, {
    { -1, 0, 16, 4.2, wide = 5.6 }, { 0, 0, 22, 5, wide = 6, bone = { hips = 1, chest = 1 } },
    { -0.4, 0, 30, 5.4, wide = 9, bone = "chest" }, { -0.4, 0, 34, 4, wide = 8 },
})
ettin:ball("chest", FACE, { 2.4, 0, 22.8 }, { 3.2, 4, 4 })
ettin:both(function()
    ettin:ball("chest", FACE, { 2.8, 3.7, 30 }, { 2.8, 4, 3 })
end)
biped.kilt(ettin, { paint = PELT, belt = paints.IRON, deep = 5, wide = 6.2, length = 10 })
ettin:ball("hips", paints.IVORY, { 4.8, 0, 19.2 }, { 1.3, 1.8, 1.9 })
ettin:stamp("hips", paints.BLACK, { 6.1, 0, 19.4 }, "5.5")

---@param bone string
---@param eyes string the bone of its eyes
local function add_head(bone, eyes)
    ettin:tube("chest", SKIN, { { 0, -0.8, -3, 2.6 }, { 0.4, 0, 1, 2.2, bone = bone } })
    ettin:ball(bone, FACE, { 1, 0, 3.2 }, { 3.2, 3.1, 3.5 })
    ettin:ball(bone, paints.of("skin", 3), { 4.3, 0, 2.6 }, { 1, 0.9, 1.1 })
    ettin:stamp(bone, paints.MOUTH, { 4, 0, 0.8 }, "5555")
    for y = -1, 1, 2 do
        ettin:ball(bone, SKIN, { 0.6, 3.2 * y, 3 }, { 0.7, 0.9, 1.2 })
        local eye = { ramp = "timber", accent = "bone", tone = 0.5 }
        ettin:stamp(eyes, eye, { 3.9, 1.4 * y, 4.2 }, "555/g5g", { 1, 0.5 * y, 0.2 })
    end
end
ettin:at(ettin.frame.head, function()
    add_head("head", "eyes")
    ettin:ball("head", paints.STRAP, { 1, 0, 4.8 }, { 3.3, 3.4, 0.5 }, { roll = 22 })
    ettin:ball("head", paints.BLACK, { 3.6, 1.4, 4 }, { 0.7, 1.1, 1.1 })
    ettin:ball("jaw", FACE, { 2, 0, -0.1 }, { 2.8, 2.8, 1.3 })
    ettin:tube("jaw", paints.IVORY, { { 4.3, -1.4, 0.2, 0.6 }, { 4.8, -1.7, 2.2 } })
end)
ettin:at({ 1.8, -4.1, 36.4 }, function()
    add_head("twin", "twin")
    ettin:tube("twin", HAIR, { { 2.4, 0, 0, 2.5 }, { 4, 0, -3, 2.2 }, { 4.6, 0, -7 } })
    ettin:round(7, function(x, y)
        ettin:tube("twin", HAIR, {
            { x - 0.2, y * 1.4, 5.2, 1.9 }, { x * 3.2 - 1.8, y * 4.2, 8.6 + x },
        })
    end)
end)

biped.arms(ettin, {
    radii = { 3.2, 2.3, 2.9, 2.1 },
    paint = SKIN,
    lower = PELT,
    tip = FACE,
    size = 2.5,
})
biped.legs(ettin, {
    radii = { 3.6, 2.7, 2.9, 2 },
    paint = SKIN,
    tip = FACE,
    size = { 4, 2.5, 1.5 },
})
biped.hold(ettin, "right", function()
    ettin:tube("hand", paints.WOOD, { { -3.5, 0, 0, 1.1 }, { 7, 0, 0, 1.4 }, { 19, 0, 0, 3 } })
    for x = 13, 17, 4 do
        ettin:round(4, function(y, z)
            ettin:tube("hand", paints.STEEL, { { x, y * 2, z * 2, 0.9 }, { x, y * 5, z * 5 } })
        end)
    end
end)
biped.trail(ettin, 21)
biped.hold(ettin, "left", function() -- a thigh bone
    ettin:part(function()
        ettin:tube("hand", paints.BONE, {
            { -3.5, 0, 0, 1.5 }, { 4, 0, 0, 1.1 }, { 14, 0, 0, 1.6 },
        })
        ettin:ball("hand", paints.BONE, { 15, 0, 1.5 }, 2.2)
        ettin:ball("hand", paints.BONE, { 15.4, 0, -1.5 }, 2.2)
    end)
end)

local moves = Moves.new(ettin, {
    tempo = 1.35,
    rest = { hands = { 0.25, 0.3, -0.82, pitch = 24, yaw = 24 } },
    guard = { left = { 0.5, 0.4, -0.4, pitch = -45, yaw = 25 }, twin = { pitch = -12, yaw = -18 } },
})
moves:stand(function(_, frame) -- they quarrel
    local quarrel = {
        head = { yaw = -42 },
        jaw = { pitch = frame % 2 * 20 },
        twin = { yaw = 42, pitch = frame % 2 * -10 },
    }
    return frame > 4 and quarrel or { head = { yaw = 14 }, twin = { yaw = -14 } }
end)
moves:tread({
    roll = 6,
    swing = { 0.8, 0.8 },
    running = { hands = { 0.3, 0.45, -0.55, pitch = -55, yaw = 25 } },
    quirk = function(phase)
        return { twin = { yaw = -14 + 12 * wave(phase - 0.3), pitch = -8 } }
    end,
})
moves:strike("attack", blows.SLAM)
moves:fall({
    depth = 5,
    lying = { twin = { yaw = -45 }, left = { -0.2, 0.8, -0.3, yaw = 90, pitch = 40 } },
})

ettin:bake()
