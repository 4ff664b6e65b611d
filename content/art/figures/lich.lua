-- A crowned skull in a high collar and a long robe. It never hurries, and never touches the ground.
local Moves = require("art.figures.parts.moves")
local biped = require("art.figures.parts.biped")
local blows = require("art.figures.parts.blows")
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")

local wave = motion.wave

local ROBE, LINING = paints.of("violet", 2), paints.of("red", 2.6)
local GOLD, BONE, SOUL = paints.GOLD, paints.BONE, paints.WITCHFIRE

local lich = biped.new({ key = "lich", label_height = 71, scale = 1.14 }, {
    hip = { 0, 2, 23 },
    knee = { 1, 2, 12 },
    ankle = { 0, 2, 2 },
    waist = { 0, 0, 26 },
    shoulder = { 0, 6.2, 35.5 },
    elbow = { -1, 8.4, 29 },
    hand = { 1.6, 9, 22.5 },
    head = { 0.8, 0, 39.6 },
    tail = { 0, 0, 13 },
})
lich:bone("soul", { parent = "chest", at = { 3, 0, 32 } })

lich:tube("chest", ROBE, {
    { 0, 0, 38, 2.6, wide = 4.4 }, { 0, 0, 33, 3.6, wide = 5.2 },
    { 0, 0, 26, 2.9, wide = 3.6, bone = "hips" }, { -0.4, 0, 14, 4.6, wide = 5.6, bone = "tail" },
    { -1, 0, 7, 6, wide = 7.2, bone = "tail_tip", paint = GOLD }, { -1.2, 0, 5.4, 6.3, wide = 7.5 },
    flat = true,
})
lich:round(9, function(x, y, index)
    lich:tube("tail_tip", ROBE, {
        { x * 4.6 - 1, y * 5.6, 6, 1.8 }, { x * 6.5 - 2, y * 7.5, 1 + index % 2 },
    })
end)
lich:tube("hips", LINING, {
    { 2.6, 0, 26, 0.8, wide = 1.4 }, { 4, 0, 14, 0.8, wide = 2, bone = "tail" },
    { 5, 0, 7.4, 0.8, wide = 2.5, bone = "tail_tip" },
})
lich:ball("hips", GOLD, { 0, 0, 26 }, { 3.7, 4.3, 1.1 })
lich:ball("chest", paints.BLACK, { 2.4, 0, 32.4 }, { 1.6, 2.6, 3.6 })
lich:ball("soul", SOUL, { 3.8, 0, 32.4 }, 1.6)
biped.cape(lich, paints.of("violet", 1.3), { behind = 3.6, wide = 8, length = 29 })

require("art.figures.parts.skull")(lich, SOUL)
lich:at({ 1.2, 0, 47 }, function()
    lich:tube("head", GOLD, { { 0, 0, -0.4, 3.8 }, { 0, 0, 1, 3.9 }, flat = true })
    lich:round(6, function(x, y)
        lich:tube("head", GOLD, { { x * 3.2, y * 3.2, 0.6, 1.1 }, { x * 4.4, y * 4.4, 5.5 + x } })
    end)
end)
lich:both(function()
    lich:plate("chest", LINING, {
        { -3, 0, 37 }, { 0, 5, 37 }, { -1.4, 9.6, 46 }, { -3.4, 5.4, 43.5 }, { -5, 4, 47 },
        { -4.6, 0, 43 },
    })
    lich:tube("arm", GOLD, { { 0, 4.6, 37, 2, wide = 2.4 }, { 0, 8, 37, 1.6 }, { 0, 12, 39 } })
end)

biped.arms(lich, { radii = { 1.9, 1.9, 2.4, 2.2 }, paint = ROBE })
lich:both(function()
    lich:ball("hand", BONE, { 2.6, 9, 21.6 }, 1.6)
end)
biped.claws(lich, BONE, 5.5)
biped.hold(lich, "right", function()
    lich:tube("hand", paints.IRON, { { -22, 0, 0, 0.7 }, { 16, 0, 0, 0.85 } })
    for y = -1, 1, 2 do
        lich:tube("hand", GOLD, { { 15, 0, 0, 1 }, { 19, 3.8 * y, 0, 0.9 }, { 25, 2.4 * y, 0 } })
    end
    lich:ball("hand", SOUL, { 20.6, 0, 0 }, 2.4)
end)
biped.spell(lich, "teal")

local moves = Moves.new(lich, {
    tempo = 1.15,
    rest = {
        hips = { z = 1.5 },
        left = { 0.5, 0.45, -0.45, pitch = -25, yaw = 25 },
        right = { 0.2, 0.75, -0.35, pitch = -90 },
    },
    guard = {
        hips = { z = 2.5, yaw = 10 },
        chest = { pitch = 2 },
        left = { 0.65, 0.4, 0, pitch = -45 },
        right = { 0.4, 0.65, -0.15, pitch = -84 },
    },
})
---@param phase number
---@return Pose
local function drift(phase)
    return {
        root = { z = wave(phase) },
        tail = { pitch = 2 * wave(phase - 0.2) },
        tail_tip = { roll = 5 * wave(phase - 0.3) },
    }
end
moves:stand(drift, drift)
moves:glide(drift)
moves:strike("attack", blows.SWEEP)
moves:strike("cast", blows.CAST)

-- The robe empties, and the skull rolls off it.
lich:die(125, {
    recoil = moves:flinch(),
    buckled = moves:guarding({
        hips = { z = 5 },
        chest = { pitch = -20 },
        head = { pitch = -25 },
        jaw = { pitch = 35 },
        hands = { 0, 0.8, 0.55, pitch = -70, yaw = 40 },
    }),
    fallen = motion.sum(moves:pose({ hands = { 0, 0.85, -0.3, yaw = 88, pitch = 40 } }), {
        eyes = { toggle = 1 },
        soul = { toggle = 1 },
        hips = { x = -2, z = -21, pitch = -88, yaw = -24 },
        head = { y = 7, z = 5, pitch = 70, roll = 18 },
        tail_tip = { z = 3, roll = 18 },
    }),
    bounce = { head = { x = 3, y = -3, roll = -40 } },
})

lich:bake()
