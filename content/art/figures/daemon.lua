-- Red, horned and goat-legged, under black wings, with fire in its chest and a barbed tail.
local Moves = require("art.figures.parts.moves")
local biped = require("art.figures.parts.biped")
local blows = require("art.figures.parts.blows")
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")
local wings = require("art.figures.parts.wings")

local HIDE, MUSCLE = paints.of("red", 2.8), paints.of("red", 3.5)
local COAL, HORN = paints.of("fur", 1.3), paints.of("bone", 4)

local daemon = biped.new({ key = "daemon", label_height = 82, scale = 1.5 }, {
    hip = { -1, 3.2, 19 },
    knee = { 4, 4.6, 12.4 },
    ankle = { -1.5, 4.8, 4.4 },
    waist = { -0.5, 0, 22.5 },
    shoulder = { 0.5, 8.2, 33 },
    elbow = { -1, 11, 26 },
    hand = { 2.4, 11.6, 18.6 },
    head = { 2.6, 0, 36.6 },
    tail = { -12, 0, 10 },
})

daemon:tube("hips", HIDE, {
    { -1, 0, 18.5, 3.2, wide = 4.4 },
    { -0.4, 0, 23.5, 3, wide = 3.8, bone = { hips = 1, chest = 1 } },
    { 0.2, 0, 30.5, 4.8, wide = 7.2, bone = "chest" }, { 0.6, 0, 35.4, 3.4, wide = 4.8 },
})
daemon:ball("chest", paints.of("lava", 5, "glowing"), { 3.6, 0, 27.4 }, { 1.2, 1.2, 2.2 })
biped.kilt(daemon, { paint = COAL, belt = paints.GOLD, deep = 3.4, wide = 4.6, length = 7 })
daemon:tube("tail", HIDE, {
    { -3, 0, 19, 1.6 }, { -8, 0, 13, 1.2 }, { -12, 0, 10, 1, bone = "tail_tip" },
    { -18, 2, 11, 0.8 },
    { -20, 3, 15, 0.6 },
})
daemon:tube("tail_tip", COAL, { { -20, 3, 15, 2 }, { -21, 3.6, 20 }, sides = 4 })

daemon:at(daemon.frame.head, function()
    daemon:ball("head", MUSCLE, { 1, 0, 3 }, { 3.4, 3.1, 3.4 })
    daemon:ball("jaw", paints.EMBER, { 3, 0, 0.9 }, { 1.5, 1.8, 0.8 })
    daemon:ball("jaw", HIDE, { 2.4, 0, -0.2 }, { 2.4, 2.3, 1.1 })
    daemon:tube("jaw", COAL, { { 3.8, 0, -0.6, 1 }, { 5, 0, -4.4 } })
    daemon:eyes(paints.AMBER, { 4, 1.5, 3.5 }, "55")
    daemon:both(function()
        daemon:tube("head", COAL, { { 4.2, 0.3, 4.1, 0.55 }, { 3, 2.8, 5.2, 0.6 } })
        daemon:tube("head", HORN, {
            { 1, 2, 5.2, 1.5 }, { 0.4, 5.6, 6.6, 1.3 }, { 1.4, 6.6, 10, 0.9 }, { 3, 4.8, 13.4 },
        })
    end)
end)
daemon:both(function()
    daemon:ball("chest", MUSCLE, { 3, 3.2, 31 }, { 2.4, 3.2, 2.6 })
    daemon:tube("arm", HORN, { { 0, 9, 35, 1.2 }, { -1, 12, 39 } })
    daemon:tube("forearm", HORN, { { -1.6, 11, 26, 1.1 }, { -6, 12, 27.6 } })
    daemon:tube("foot", COAL, { { -1.5, 4.8, 4.6, 1.6 }, { 0.6, 4.8, 2, 1.6 } })
    daemon:tube("foot", paints.of("bone", 2), {
        { 0.8, 4.8, 2, 1.9 }, { 1.2, 4.8, 0, 2.4 }, flat = true,
    })
end)
wings.leathern(daemon, {
    parent = "chest",
    shoulder = { -3.6, 2.6, 33 },
    wrist = { -7, 13, 48 },
    tips = { { -11, 30, 44 }, { -13, 26, 29 }, { -11, 15, 22 } },
    flank = { -4, 2, 25 },
    radius = 1.7,
    arm = paints.of("red", 2.2),
    skin = paints.of("fur", 1.8),
})
biped.arms(daemon, { radii = { 2.8, 1.9, 2.4, 1.6 }, paint = HIDE, tip = MUSCLE, size = 2 })
biped.claws(daemon, COAL, 6)
biped.legs(daemon, { radii = { 3.6, 2.5, 2.1, 1.5 }, paint = COAL })
biped.spell(daemon, "lava")

local moves = Moves.new(daemon, {
    tempo = 1.15,
    rest = { hands = { 0.22, 0.45, -0.75, pitch = 30, yaw = 15 }, wing = { yaw = 14 } },
    guard = { hands = { 0.5, 0.5, -0.3, pitch = -15 }, wing = { yaw = -12 } },
})
---@param phase number
---@return Pose
local function stir(phase)
    return motion.sum(wings.beat(phase, 6), { tail_tip = { yaw = 22 * motion.wave(phase) } })
end
moves:stand(stir, stir)
moves:tread({ lift = 1.2, swing = { 0.9, 0.9 }, running = { wing = { yaw = 38 } }, quirk = stir })

---The wings rise with the arms, and beat down with the blow.
---@param blow table see blows.lua
---@return table
local function winged(blow)
    return {
        arc = blow.arc,
        spent = blow.spent,
        wound = motion.with(blow.wound, wings.held(-20, 10)),
        struck = motion.with(blow.struck, wings.held(24, -16)),
    }
end
moves:strike("attack", winged(blows.RAKE))
moves:strike("cast", winged(blows.CAST))
moves:fall({ depth = 4.5, lying = { wing = { yaw = -32, roll = 16 }, tail = { pitch = -40 } } })

daemon:bake()
