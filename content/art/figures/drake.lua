-- A young dragon the size of a cart: low, thick and ram-horned, with wings too small for it.
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")
local quadruped = require("art.figures.parts.quadruped")
local saurian = require("art.figures.parts.saurian")
local wings = require("art.figures.parts.wings")

local sum, wave = motion.sum, motion.wave

local SCALES, LIMB = paints.shaded(paints.dyed("scales", 3.3), -0.7, 0), paints.dyed("scales", 3)
local BELLY, DARK = paints.of("sand", 4.4), paints.dyed("scales", 1.4)

local drake = quadruped.new({ key = "drake", label_height = 54, scale = 1.1 }, {
    body = { -1, 0, 17 },
    neck = { 11, 0, 20 },
    head = { 22, 0, 29 },
    jaw = { 23.5, 0, 27 },
    ear = { 21.5, 3, 29 },
    tail = { -15, 0, 16 },
    tail_tip = { -28, 0, 9.5 },
    fore = { { 8, 6, 16 }, { 4.6, 8, 9.6 }, { 8.4, 7.6, 3.2 } },
    hind = { { -10, 5.6, 16 }, { -5, 8, 10.4 }, { -12, 8, 4.6 } },
})
drake:trait("scales", {
    { ramp = "pine", shade = 0.2 }, { ramp = "amber", shade = -0.3 }, { ramp = "slate" },
})
drake:bone("breath", { parent = "head", at = { 33, 0, 27 }, hidden = true })

local TRUNK = {
    { -43, 7, 9, 1.2, bone = "tail_tip" },
    { -35, 2, 7.6, 2.2, bone = "tail_tip" },
    { -26, 0, 10.6, 3.4, bone = { tail = 1, tail_tip = 1 } },
    { -17, 0, 15.4, 5, bone = "tail" },
    { -9, 0, 17, 6.8, bone = "hips" },
    { 0, 0, 17, 7.6, bone = { hips = 1, chest = 1 } },
    { 8, 0, 18, 7.8, bone = "chest" },
    { 15, 0, 22.4, 5, bone = "neck" },
    { 21, 0, 28.6, 3.7, bone = "head" },
}
drake:tube("tail_tip", SCALES, TRUNK)
saurian.spines(drake, DARK, TRUNK, 4)
for plate = 0, 4 do
    local at = { 11.4 + plate * 2.3, 0, 14.4 + plate * plate * 0.25 + plate * 1.6 }
    drake:ball(plate < 2 and "chest" or "neck", BELLY, at, {
        3.2 - plate * 0.2, 4.6 - plate * 0.5, 2,
    })
end
drake:ball("tail_tip", DARK, { -44, 8, 9.4 }, 2.8)
drake:round(5, function(x, z)
    drake:tube("tail_tip", paints.BONE, {
        { -44, 8, 9.4, 1.6 }, { -44 + x * 5.6, 8, 9.4 + z * 5.6 },
    })
end)
saurian.head(drake, { face = paints.dyed("scales", 4), throat = BELLY, snout = 12, bulk = 1.15 })
drake:tube("head", paints.BONE, { { 32, 0, 30, 1.3 }, { 33, 0, 34.6 } })
drake:both(function()
    drake:tube("head", paints.BONE, {
        { 23.5, 2.4, 32.4, 1.7 }, { 19.5, 4.6, 35, 1.7 }, { 16, 6.2, 32, 1.4 }, { 17.6, 7, 28, 1 },
        { 21.5, 7.4, 27.6 },
    })
end)
drake:part(function()
    drake:tube("breath", paints.of("lava", 6, "flame"), {
        { 31, 0, 26.4, 1 }, { 39, 0, 25, 2.6, paint = paints.of("lava", 5, "flame") },
        { 49, 0, 24.6, 5 },
    })
    drake:round(6, function(y, z, index)
        drake:tube("breath", paints.of("lava", 3.4 + index % 2, "flame"), {
            { 49, y * 3, 24.6 + z * 3, 3.2 }, { 61 + index % 3 * 3, y * 8, 25 + z * 8 },
        })
    end)
end)
wings.leathern(drake, {
    parent = "chest",
    shoulder = { 6, 4.6, 23.4 },
    wrist = { 5, 13, 39 },
    tips = { { -14, 25, 42 }, { -18, 20, 31 }, { -13, 12, 25 } },
    flank = { -7, 4, 22 },
    radius = 2,
    arm = paints.dyed("scales", 2),
    skin = paints.of("autumn", 3.8),
})
quadruped.legs(drake, {
    fore = { 4.4, 3.8, 2.8, 2.1, 2.1 },
    hind = { 5.4, 5, 3.3, 2.2, 2.1 },
    paint = LIMB,
    foot = LIMB,
    size = { 3.4, 2.7, 1.6 },
    claws = paints.BONE,
})

quadruped.idle(drake, function(phase)
    return sum(wings.beat(phase, 4), {
        neck = { yaw = 8 * wave(phase) },
        tail = { yaw = -5 * wave(phase) },
    })
end)
quadruped.gaits(drake, {
    walk = 28,
    run = 56,
    sway = 5,
    tempo = 1.15,
    walking = sum(wings.held(0, 12), { neck = { pitch = 12 }, head = { pitch = -10 } }),
    running = sum(wings.held(25), {
        neck = { pitch = 24 },
        head = { pitch = -22 },
        tail = { pitch = 12 },
    }),
    quirk = function(phase)
        return wings.beat(phase, 10)
    end,
})

local MENACING = sum(quadruped.BRACED, wings.held(16, -18), {
    body = { z = -2, pitch = 4 },
    neck = { pitch = 14 },
    head = { pitch = -20 },
    jaw = { pitch = 12 },
    tail = { pitch = 12 },
})
local bite = quadruped.pounce(MENACING, 8)
bite.wound = sum(bite.wound, wings.held(-24), { neck = { pitch = -34 }, head = { pitch = 26 } })
bite.struck = sum(bite.struck, wings.held(24), { neck = { pitch = 16 }, tail = { pitch = -20 } })
quadruped.fight(drake, {
    guard = MENACING,
    blow = bite,
    tempo = 1.2,
    slump = sum(wings.held(62, 10), {
        neck = { pitch = 48, yaw = 24 },
        head = { pitch = -46, roll = 24 },
    }),
    flank = 7,
})

local BREATHING = sum(MENACING, wings.held(20), {
    body = { x = 3 },
    neck = { pitch = 14 },
    head = { pitch = -22 },
    jaw = { pitch = 32 },
    breath = { toggle = 0.8 }, -- it shows only when the pose is nearly reached
})
drake:strike("shoot", 105, MENACING, {
    wound = sum(quadruped.BRACED, wings.held(-14, -22), {
        body = { x = -4, z = 2, pitch = -12 },
        neck = { pitch = -18 },
        head = { pitch = 10 },
    }),
    struck = BREATHING,
    spent = sum(BREATHING, { neck = { yaw = 6 }, breath = { roll = 30, x = 2 } }),
})

drake:bake()
