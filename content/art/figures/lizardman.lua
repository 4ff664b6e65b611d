-- Leaning forward against the weight of its tail, with a red crest and a barbed fishing spear.
local Moves = require("art.figures.parts.moves")
local biped = require("art.figures.parts.biped")
local blows = require("art.figures.parts.blows")
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")

local wave = motion.wave

local SCALES = paints.shaded(paints.dyed("scales", 3.6), -0.8, 0.8)
local FACE = paints.dyed("scales", 4.2)
local BELLY, CREST = paints.of("hay", 4.8), paints.of("lava", 3)

local lizard = biped.new({ key = "lizardman", label_height = 50, end_on_turn = 20 }, {
    hip = { -2, 3, 17 },
    knee = { 3, 4.2, 11 },
    ankle = { -2, 4.2, 3.4 },
    waist = { -1.5, 0, 20 },
    shoulder = { 1.5, 5.8, 29 },
    elbow = { 0, 8, 23 },
    hand = { 3, 8.4, 17.5 },
    head = { 4.5, 0, 35 },
    tail = { -13, 0, 8.5 },
})
lizard:trait("scales", { { ramp = "teal" }, { ramp = "water", shade = -0.2 }, { ramp = "pine" } })

lizard:tube("tail_tip", SCALES, {
    { -27, 4, 7 }, { -21, 1.5, 5.5, 1.4 }, { -13, 0, 8.5, 2.5, bone = { tail = 1, tail_tip = 1 } },
    { -6.5, 0, 14, 3.5, bone = "tail" }, { -1.6, 0, 19.5, 4, bone = "hips" },
    { 1, 0, 27, 4.4, wide = 5.2, bone = "chest" }, { 2.6, 0, 32, 2.7 },
    { 4.5, 0, 36, 2.5, bone = "head" },
})
for plate = 0, 4 do
    local bone = plate < 1 and "hips" or "chest"
    local at = { 0.9 + plate * 0.85, 0, 18.5 + plate * 2.7 }
    lizard:ball(bone, BELLY, at, { 2.4, 3.2 - math.abs(plate - 2) * 0.4, 1.7 })
end
for _, spine in ipairs({
    { -2.8, 28, "chest" }, { -4.4, 23.5, "chest" }, { -7.4, 18, "tail" }, { -11.4, 13.4, "tail" },
    { -16, 9, "tail_tip" },
}) do
    local x, z, bone = table.unpack(spine)
    lizard:tube(bone, CREST, { { x + 0.6, 0, z - 0.6, 1.6, wide = 0.9 }, { x - 3, 0, z + 3 } })
end

lizard:tube("head", FACE, {
    { 3.6, 0, 37.4, 2.8 }, { 7, 0, 37.6, 3, wide = 3.3 }, { 10.5, 0, 36.8, 1.8, wide = 2.3 },
    { 14.4, 0, 36.4, 1.3, wide = 1.7 },
})
lizard:tube("jaw", BELLY, { { 5, 0, 34.6, 1.8, wide = 2.4 }, { 13.4, 0, 34.8, 0.8, wide = 1.4 } })
lizard:ball("jaw", paints.TONGUE, { 10, 0, 35.6 }, { 3, 1.2, 0.7 })
lizard:plate("head", CREST, {
    { 7.5, 0, 40 }, { 6.5, 0, 45.5 }, { 4.4, 0, 42.6 }, { 1, 0, 45.5 }, { 1, 0, 41.4 },
    { -3.4, 0, 41 },
    { -0.6, 0, 38.4 }, { -2.8, 0, 35 }, { 2.5, 0, 35 },
    thickness = 2.2,
})
lizard:eyes(paints.AMBER, { 8.4, 2.8, 38.8 }, "55", 1.2)

biped.arms(lizard, { radii = { 2, 1.5, 1.8, 1.3 }, paint = SCALES, tip = FACE, size = 1.8 })
biped.legs(lizard, { radii = { 3.4, 2.2, 1.9, 1.3 }, paint = SCALES })
lizard:both(function()
    lizard:ball("arm", paints.GOLD, { 0.7, 7, 25.6 }, { 2.2, 2.2, 0.9 })
    for toe = -1, 1 do
        lizard:tube("foot", FACE, {
            { -2, 4.2, 2.8, 1.3 }, { 1, 4.2 + toe * 1.5, 1, 1 }, { 4.4, 4.2 + toe * 2.6, 0.5 },
        })
    end
end)
biped.hold(lizard, "right", function()
    lizard:tube("hand", paints.of("wood", 4.2), { { -17, 0, 0, 0.75 }, { 17, 0, 0, 0.75 } })
    lizard:ball("hand", CREST, { 15.5, 0, 0 }, 1.4)
    lizard:tube("hand", paints.IVORY, {
        { 16.5, 0, 0, 0.8 }, { 19, 0, 0, 1.9, wide = 1.3 }, { 26, 0, 0 },
    })
end)

local moves = Moves.new(lizard, {
    tempo = 0.85,
    rest = {
        chest = { pitch = 4 },
        right = { 0.15, 0.7, -0.5, pitch = -84, yaw = 70 },
        left = { 0.45, 0.2, -0.5 },
    },
    guard = { right = { 0.05, 0.5, -0.6, pitch = -18, yaw = -12 }, tail = { pitch = 14 } },
})
---@param phase number
---@param frame integer
---@return Pose
local function bask(phase, frame)
    return {
        head = { yaw = frame > 4 and 26 or 0 },
        jaw = { pitch = frame == 2 and 18 or 0 },
        tail = { yaw = 10 * wave(phase) },
        tail_tip = { yaw = 24 * wave(phase - 0.2) },
    }
end
moves:stand(bask, function(phase)
    return bask(phase, 1)
end)
moves:tread({
    stride = 1.1,
    lift = 1.3,
    swing = { 0.6, 0.3 },
    running = {
        chest = { pitch = 16 },
        head = { pitch = -16 },
        right = { 0.1, 0.45, -0.75, pitch = -36 },
    },
    quirk = function(phase)
        return { head = { x = 1.2 * wave(2 * phase) } }
    end,
})
moves:strike("attack", blows.THRUST)
moves:fall({
    depth = 4,
    forward = true,
    lying = {
        head = { pitch = -75 },
        tail = { pitch = -58, roll = 20 },
        tail_tip = { pitch = -30, yaw = 30 },
    },
})

lizard:bake()
