-- Two tiles across, with its knees above its back and a red hourglass on a swollen abdomen.
local Creature = require("art.figures.parts.creature")
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")

local sum, wave = motion.sum, motion.wave

local SHELL, LEG = paints.dyed("shell", 2.2), paints.dyed("shell", 2)
local BAND, MARK = paints.of("autumn", 4), paints.of("red", 3.8)

-- From the front: where each right knee and foot is.
local LEGS = {
    { knee = { 13, 8, 20 }, foot = { 23, 10, 0.5 } },
    { knee = { 7.5, 13, 19 }, foot = { 12, 21, 0.5 } },
    { knee = { -1.5, 13.5, 19 }, foot = { -4, 22, 0.5 } },
    { knee = { -8.5, 11.5, 20 }, foot = { -19, 17, 0.5 } },
}

local spider = Creature.new({ key = "giant_spider", label_height = 32 })
spider:bone("root", { at = { 0, 0, 0 } })
spider:bone("body", { parent = "root", at = { 2, 0, 9 }, snap = true })
spider:bone("abdomen", { parent = "body", at = { -2, 0, 10 } })
spider:bone("eyes", { parent = "body", at = { 8, 0, 11 } })
spider:bone("lids", { parent = "body", at = { 8, 0, 11 }, hidden = true })
spider:trait("shell", {
    { ramp = "fur" }, { ramp = "timber", shade = 0.3 }, { ramp = "violet", shade = -0.8 },
})

spider:ball("body", paints.dyed("shell", 2.9), { 3.6, 0, 9.4 }, { 5.8, 4.8, 3.8 })
spider:part(function()
    spider:ball("abdomen", SHELL, { -10, 0, 13 }, { 9.4, 7.6, 7.2 }, { pitch = 14 })
    spider:tube("abdomen", MARK, {
        { -4.6, 0, 17.6, 0.9, wide = 3.2 }, { -7, 0, 19.2, 0.9, wide = 2.2 }, { -10, 0, 19.8, 0.9 },
        { -13, 0, 19.6, 0.9, wide = 2.2 }, { -16, 0, 18, 0.9, wide = 3.4 },
    })
    spider:tube("abdomen", SHELL, { { -17.5, 0, 13.5, 2.6 }, { -22.5, 0, 13 } })
end)
spider:eyes(paints.EMBER, { 8.6, 1.4, 11 }, "5/5")
spider:both(function()
    spider:stamp("eyes", paints.EMBER, { 7.6, 3.2, 12.2 }, "5", { 1, 0.8, 0.5 })
    spider:bone("fang", { parent = "body", at = { 8.4, 1.8, 8.6 } })
    spider:tube("fang", SHELL, {
        { 8.4, 1.8, 8.6, 1.5 }, { 11, 2.6, 7.6, 1.2, paint = paints.IVORY }, { 11.6, 1.2, 3.6 },
    })
    for index, leg in ipairs(LEGS) do
        local upper, lower, foot = "thigh" .. index, "shin" .. index, "foot" .. index
        local hip = { 8 - index * 1.9, 3.4, 9.4 }
        spider:bone(upper, { parent = "body", at = hip })
        spider:bone(lower, { parent = upper, at = leg.knee })
        spider:bone(foot, { parent = lower, at = leg.foot })
        spider:limb(foot, { anchor = "root", bend = { 0, 0.1, 1 }, sole = leg.foot })
        local x, y, z = table.unpack(leg.knee)
        local tip = leg.foot
        spider:part(function()
            spider:tube(upper, LEG, { { hip[1], hip[2], hip[3], 1.4 }, { x, y, z, 1.15 } })
            spider:ball(lower, BAND, leg.knee, 1.5)
            spider:tube(lower, LEG, {
                { x, y, z, 1.15 }, { x * 0.3 + tip[1] * 0.7, y * 0.3 + tip[2] * 0.7, 10, 1 },
                { tip[1], tip[2], tip[3], 0.5, bone = foot },
            })
        end)
    end
end)

---Four feet are always down: each steps against its neighbours.
---@param name string
---@param gait Gait
local function scuttle(name, gait)
    spider:loop(name, 55, function(phase)
        local pose = {
            body = { z = -0.5 * wave(2 * phase), yaw = 2 * wave(phase) },
            abdomen = { yaw = -7 * wave(phase - 0.2), pitch = 3 * wave(2 * phase - 0.3) },
        }
        for index = 1, #LEGS do
            pose["left_foot" .. index] = motion.footfall(gait, phase + index * 0.54)
            pose["right_foot" .. index] = motion.footfall(gait, phase + index * 0.54 + 0.5)
        end
        return pose
    end, gait.stride)
end
scuttle("walk", { stride = 16, planted = 0.55, lift = 4, curl = 0 })
scuttle("run", { stride = 28, planted = 0.42, lift = 6, curl = 0 })

local THREAT = {
    body = { x = -2, z = 1.5, pitch = -18 },
    abdomen = { pitch = 16 },
    fang = { roll = -30 },
    foot1 = { x = -3, z = 20 },
}
spider:loop("idle", 170, function(phase, frame)
    return {
        abdomen = { pitch = 3 * wave(phase) },
        fang = { roll = frame % 4 == 0 and -22 or 0 },
        right_foot1 = { z = (frame == 2 or frame == 4) and 4 or 0 },
    }
end)
spider:loop("stance", 90, function(phase)
    return sum(THREAT, {
        left_foot1 = { z = 3 * wave(phase) },
        right_foot1 = { z = -3 * wave(phase) },
    })
end)
spider:strike("attack", 62, THREAT, {
    wound = {
        body = { x = -5, z = 4, pitch = -42 },
        abdomen = { pitch = 36 },
        fang = { roll = -55, pitch = -40 },
        foot1 = { x = -14, z = 33 },
        foot2 = { x = -3, z = 16 },
    },
    struck = {
        body = { x = 9, z = -1, pitch = 10 },
        abdomen = { pitch = 10 },
        fang = { roll = 15 },
        foot1 = { x = 6, y = -3, z = 1 },
        foot2 = { x = 6 },
    },
})
local recoil = {
    body = { x = -4, z = -3, roll = 10 },
    abdomen = { yaw = 14 },
    foot1 = { x = -8, z = 8 },
}
spider:flinch(THREAT, recoil)

-- It flips onto its back, and its legs curl.
local CURLED = sum(Creature.SHUT, { root = { z = 14, roll = 172 }, abdomen = { pitch = -26 } })
for index, leg in ipairs(LEGS) do
    CURLED["foot" .. index] = { x = -leg.foot[1] * 0.5, y = -leg.foot[2] * 0.6, z = -3 }
end
spider:die(95, {
    recoil = recoil,
    buckled = { root = { z = 9, roll = 35 }, foot1 = { z = 8 }, foot3 = { y = -6, z = 4 } },
    fallen = CURLED,
    bounce = { root = { z = 1 }, foot1 = { x = 5, z = -5 }, foot4 = { x = -4, z = -5 } },
})

spider:bake()
