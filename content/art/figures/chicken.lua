-- A hen, or now and then a cock with a sickle tail. Its head stays still while its body catches up.
local Creature = require("art.figures.parts.creature")
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")

local sum, wave = motion.sum, motion.wave

local PLUMES, WING = paints.dyed("plumage", 4.2), paints.dyed("plumage", 3.3)
local COMB, HORN = paints.of("red", 3.6), paints.of("gold", 4.4)

local hen = Creature.new({ key = "chicken", label_height = 20, end_on_turn = 28 })
hen:bone("root", { at = { 0, 0, 0 } })
hen:bone("body", { parent = "root", at = { 0, 0, 6 }, snap = true })
hen:bone("head", { parent = "body", at = { 3, 0, 11 }, snap = true })
hen:bone("eyes", { parent = "head", at = { 3, 0, 11 } })
hen:bone("lids", { parent = "head", at = { 3, 0, 11 }, hidden = true })
hen:trait("plumage", {
    { ramp = "birch", shade = 1 }, { ramp = "autumn", shade = -0.8 },
    { ramp = "plaster", shade = 0.5 },
})
hen:trait("sex", { { layer = "sickles" }, {}, {}, {} })

hen:part(function()
    hen:ball("body", PLUMES, { 0, 0, 6.4 }, { 4, 3.1, 3.1 })
    hen:tube("body", PLUMES, { { 2, 0, 7.4, 2.2 }, { 3.2, 0, 11.4, 1.6, bone = "head" } })
    hen:tube("body", PLUMES, {
        { -2, 0, 7, 2.4 }, { -4.6, 0, 9.4, 1.7, wide = 1.1 }, { -5.6, 0, 12 },
    })
end)
hen:tube("head", HORN, { { 4.6, 0, 11.2, 0.85 }, { 6.8, 0, 10.8 } })
hen:ball("head", COMB, { 3.4, 0, 13.3 }, { 1.5, 0.8, 1.1 })
hen:ball("head", COMB, { 4.6, 0, 9.6 }, { 0.75, 0.75, 1.1 })
hen:eyes(paints.BLACK, { 3.7, 1.3, 11.4 }, "5", 2)
hen:layer("sickles", function()
    hen:ball("head", COMB, { 3, 0, 14 }, { 2.1, 0.8, 1.5 })
    for plume = 0, 2 do
        hen:tube("body", paints.of("teal", 2 + plume * 0.4), {
            { -3.6, 0, 8.6, 1 }, { -6, 0, 14 - plume * 2.2, 1.1 },
            { -9.4, plume - 1, 13.4 - plume * 2.6, 0.9 },
            { -10.4, plume - 1, 10 - plume * 2.4 },
        })
    end
end)
hen:both(function()
    hen:bone("wing", { parent = "body", at = { 1, 2.4, 8.4 } })
    hen:ball("wing", WING, { -0.6, 2.8, 6.4 }, { 3, 0.9, 2.2 })
    hen:bone("foot", { parent = "root", at = { 0, 1.3, 0 }, snap = true })
    hen:tube("body", HORN, { { 0, 1.3, 4, 0.6 }, { 0, 1.3, 0.6, 0.55, bone = "foot" } })
    hen:ball("foot", HORN, { 0.8, 1.3, 0.5 }, { 1.5, 0.9, 0.55 })
end)

local PECKING = { body = { pitch = 44, z = -0.5 }, head = { pitch = 30, x = 2.4, z = -1 } }
local FLUSTERED = { wing = { roll = -85 }, body = { pitch = -14 }, head = { z = 1 } }

hen:loop("idle", 200, function(_, frame)
    return { head = { yaw = ({ 0, 0, 45, 45, 0, -45, -45, 0 })[frame], z = frame // 5 } }
end)
hen:loop("graze", 130, function(_, frame)
    local scratch = { right_foot = { x = frame == 7 and -3 or 0 } }
    return sum(motion.mix({}, PECKING, ({
        0.5, 1.1, 0.6, 1.1, 0.6, 0.2, 0.2, 0.2,
    })[frame]), scratch)
end)
for name, stride in pairs({ walk = 10, run = 24 }) do
    local gait = { stride = stride, planted = 5.5 / stride, lift = 2, curl = 30 }
    hen:loop(name, 70, function(phase)
        local panic = { wing = { roll = -60 - 45 * wave(2 * phase) }, body = { pitch = 18, z = 1 } }
        return sum(name == "run" and panic or {}, {
            head = { x = 1.6 - 3 * (2 * phase % 1) },
            left_foot = motion.footfall(gait, phase),
            right_foot = motion.footfall(gait, phase + 0.5),
        })
    end, stride)
end
hen:loop("stance", 70, function(phase)
    return sum(FLUSTERED, { wing = { roll = 40 * wave(2 * phase) } })
end)
hen:strike("attack", 55, {}, {
    wound = sum(FLUSTERED, { root = { z = 4, x = -2 } }),
    struck = sum(PECKING, { root = { x = 6 }, body = { pitch = -14 } }),
})
local recoil = sum(FLUSTERED, Creature.SHUT, { root = { x = -3, z = 3 } })
hen:flinch({}, recoil)
hen:die(80, {
    recoil = recoil,
    buckled = sum(recoil, { root = { z = 4, roll = 40 } }),
    fallen = sum(Creature.SHUT, {
        root = { y = -5, z = 3, roll = 100 },
        head = { x = 2, pitch = 40 },
    }),
})

hen:bake()
