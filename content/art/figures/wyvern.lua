-- Two legs, a swan's neck and great wings, with a scorpion's sting that strikes over its head.
local Creature = require("art.figures.parts.creature")
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")
local quadruped = require("art.figures.parts.quadruped")
local saurian = require("art.figures.parts.saurian")
local wings = require("art.figures.parts.wings")

local sum, wave = motion.sum, motion.wave

local SCALES, LIMB = paints.shaded(paints.dyed("scales", 3), -0.7, 0.8), paints.dyed("scales", 2.8)
local BELLY, VENOM = paints.of("plaster", 3.8), paints.of("lime", 5, "glowing")

local NO_LEG = { { 6, 4, 22 }, { 5, 4, 12 }, { 6, 4, 3 } }
local wyvern = quadruped.new({ key = "wyvern", label_height = 68, scale = 1.05 }, {
    body = { -1, 0, 25 },
    neck = { 8, 0, 30 },
    head = { 17, 0, 47 },
    jaw = { 18.5, 0, 45 },
    ear = { 16, 2.4, 47 },
    tail = { -11, 0, 23 },
    tail_tip = { -28, 0, 30 },
    fore = NO_LEG,
    hind = { { -3, 4.6, 23 }, { 3.6, 6, 15.4 }, { -4, 5.6, 7 } },
})
wyvern:trait("scales", { { ramp = "violet", shade = -0.2 }, { ramp = "blue", shade = -0.2 } })
wyvern:bone("sting", { parent = "tail_tip", at = { -29, 0, 45 } })

local TRUNK = {
    { -29, 0, 45, 1.6, bone = { tail_tip = 1, sting = 1 } },
    { -31, 0, 37, 2, bone = "tail_tip" },
    { -28, 0, 29, 2.5, bone = { tail = 1, tail_tip = 1 } },
    { -20, 0, 23.4, 3.2, bone = "tail" },
    { -11, 0, 23, 4.4, bone = { hips = 1, tail = 1 } },
    { -3, 0, 24.4, 6.2, bone = "hips" },
    { 5, 0, 27.6, 6.6, bone = "chest" },
    { 11.4, 0, 34, 3.7, bone = "neck" },
    { 12.4, 0, 41.6, 2.8, bone = "neck" },
    { 16, 0, 47, 2.5, bone = "head" },
}
wyvern:tube("tail_tip", SCALES, TRUNK)
saurian.spines(wyvern, paints.of("rose", 3.4), table.move(TRUNK, 4, #TRUNK, 1, {}), 3.4)
wyvern:tube("chest", BELLY, {
    { 3, 0, 23, 3.4 }, { 8.6, 0, 27, 3.8 }, { 13, 0, 33.6, 2.4, bone = "neck" },
    { 14, 0, 41.4, 1.8 },
})
wyvern:ball("sting", paints.of("rose", 3.4), { -26.4, 0, 48 }, { 4, 2.8, 3 }, { pitch = -35 })
wyvern:tube("sting", paints.IVORY, {
    { -24, 0, 49.6, 1.6 }, { -19, 0, 50.6, 1.1 }, { -14.5, 0, 47.6 },
})
wyvern:ball("sting", VENOM, { -14.4, 0, 46.6 }, 0.9)
saurian.head(wyvern, {
    face = paints.dyed("scales", 3.8),
    throat = BELLY,
    snout = 12.5,
    bulk = 0.85,
})
wyvern:both(function()
    wyvern:tube("head", paints.BONE, { { 18, 1.6, 49.6, 1.2 }, { 12, 3, 53, 0.9 }, { 7, 3.4, 54 } })
    wyvern:tube("ear", paints.of("rose", 3.4), { { 16.4, 2.4, 47, 1.6 }, { 11.5, 6.5, 46.5 } })
end)
wings.leathern(wyvern, {
    parent = "chest",
    shoulder = { 5, 5, 31 },
    wrist = { 9, 21, 46 },
    tips = { { -5, 45, 46 }, { -13, 37, 30 }, { -12, 22, 23 } },
    flank = { -7, 4, 25 },
    radius = 2.6,
    arm = paints.dyed("scales", 2),
    skin = paints.dyed("scales", 4.4),
})
quadruped.legs(wyvern, {
    hind = { 5, 4.8, 2.8, 1.7, 1.7 },
    paint = LIMB,
    foot = LIMB,
    size = { 3.8, 2.5, 1.4 },
    claws = paints.BONE,
})

local APART = { left_hind = { x = 4, y = -1 }, right_hind = { x = -1, y = 1 } }
wyvern:loop("idle", 240, function(phase, frame)
    return sum(APART, wings.held(4, 24), wings.beat(phase, 4), {
        body = { z = phase < 0.5 and 0 or -1 },
        head = { yaw = frame > 5 and 26 or 0, pitch = 6 },
        tail_tip = { roll = 8 * wave(phase) },
        sting = { pitch = 12 * wave(phase - 0.2) },
    })
end)

---It struts like a bird, and runs with its neck out and its wings beating.
---@param name string
---@param gait Gait
---@param haste number 0 or 1
local function strut(name, gait, haste)
    wyvern:loop(name, 115 - 35 * haste, function(phase)
        local nod = 7 * wave(2 * phase - 0.2) + 34 * haste
        return sum(wings.held(6, 28 - 22 * haste), wings.beat(phase, 5 + 28 * haste), {
            body = {
                z = -1.5 - wave(2 * phase - 0.2),
                roll = -4 * wave(phase - 0.25),
                pitch = 8 * haste,
            },
            neck = { pitch = 6 + nod },
            head = { pitch = -6 - nod - 8 * haste },
            tail = { yaw = 9 * wave(phase) },
            tail_tip = { pitch = -50 * haste, roll = 10 * wave(phase - 0.2) },
            left_hind = motion.footfall(gait, phase),
            right_hind = motion.footfall(gait, phase + 0.5),
        })
    end, gait.stride)
end
strut("walk", { stride = 34, planted = 0.55, lift = 6, curl = 50, ahead = 2 }, 0)
strut("run", { stride = 62, planted = 0.32, lift = 9, curl = 65, ahead = 2 }, 1)

local MANTLING = sum(APART, wings.held(-6, -8), {
    body = { z = -3, pitch = 8 },
    neck = { pitch = 22 },
    head = { pitch = -28 },
    jaw = { pitch = 20 },
    tail = { pitch = 14 },
})
wyvern:loop("stance", 110, function(phase)
    return sum(MANTLING, wings.beat(phase, 9), {
        sting = { pitch = 16 * wave(phase) },
        body = { z = wave(phase) },
    })
end)
wyvern:strike("attack", 85, MANTLING, {
    wound = sum(APART, wings.held(-28, -10), {
        body = { x = -4, pitch = -10 },
        jaw = { pitch = 32 },
        tail = { pitch = -6 },
        tail_tip = { pitch = -38 },
        sting = { pitch = -30 },
    }),
    struck = sum(APART, wings.held(10, 16), {
        body = { x = 7, z = -2, pitch = 26 },
        neck = { pitch = 38, yaw = -24 },
        head = { pitch = -56 },
        jaw = { pitch = 30 },
        tail = { pitch = 96, z = 4 },
        tail_tip = { pitch = -34, z = 5 },
        sting = { pitch = -70, z = 3 },
    }),
})
local recoil = sum(APART, Creature.SHUT, wings.held(-18, -16), {
    body = { x = -4, pitch = -10 },
    neck = { pitch = -14, yaw = -16 },
    jaw = { pitch = 28 },
})
wyvern:flinch(MANTLING, recoil)
wyvern:die(125, {
    recoil = recoil,
    buckled = sum(recoil, wings.held(-16), { body = { z = -5 }, head = { pitch = -40 } }),
    fallen = sum(Creature.SHUT, wings.held(38, 4), {
        body = { z = -19, pitch = 12 },
        neck = { pitch = 58, yaw = 24 },
        head = { pitch = -68, roll = 30 },
        wing_tip = { roll = -22, pitch = 24 },
        tail = { pitch = -10, roll = 84 },
        hind = { x = -8, y = 7, yaw = 70 },
    }),
    bounce = wings.held(-14),
})

wyvern:bake()
