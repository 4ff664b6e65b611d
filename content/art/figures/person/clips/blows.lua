-- For each family of weapons: its guard, its blow, and a flinch that ends in that guard.
local motion = require("art.kit.figure.motion")
local posing = require("art.figures.person.posing")
local stances = require("art.figures.person.clips.stances")

local sum, mix, with, fist = motion.sum, motion.mix, motion.with, posing.fist
local READY, COILED, LUNGING, SPENT = stances.READY, stances.COILED, stances.LUNGING, stances.SPENT

local SMEAR = { trail = { toggle = 1 } }
local SQUARE = { hips = { yaw = 10 }, chest = { yaw = 20, pitch = 6 } } -- to a blow from above
local SHIELD_UP, SHIELD_OUT = fist(7, -4.5, 22, 0, -24), fist(7.5, -1.5, 24.5, 0, -5)
local SHIELD_BACK = fist(-0.5, -8, 21.5, 0, -80)

---@param fields Pose
---@param along number where the left fist is on the haft
---@param slide? number how far the weapon is pushed through the right fist
---@return Pose
local function both(fields, along, slide)
    return { right = fields, haft = { x = along }, right_grip = { x = slide or 0 } }
end

-- Each has four key poses: on guard, wound up, as the blow lands, and following through.
local BLOWS = {
    {
        sum(READY, { right = fist(5, 4, 25, 10), left = fist(8, -3.5, 26, 0, -24) }),
        sum(COILED, { right = fist(-3.5, 7.5, 25, 10), left = fist(8, -1, 27, 0, -10) }),
        sum(LUNGING, { right = fist(15, 1.5, 26), left = fist(2, -6.5, 23, 0, -60) }),
        sum(SPENT, { right = fist(14, -1.5, 24.5, 10, -20), left = fist(0, -6.5, 22, 0, -70) }),
    },
    {
        holding = "slashing",
        sum(READY, { right = fist(5, 7.5, 21.5, -55, 18), left = SHIELD_UP }),
        sum(COILED, { right = fist(-4, 9, 31.5, -152, -25, 20), left = SHIELD_OUT }),
        sum(LUNGING, { right = fist(12, 3, 24, 2, -10, 24), left = SHIELD_BACK }),
        sum(SPENT, { right = fist(10, -3.5, 18.5, 22, -68, 55), left = SHIELD_BACK }),
    },
    {
        holding = "smashing",
        sum(READY, { right = fist(3.5, 8.5, 23.5, -80, 30), left = SHIELD_UP }),
        sum(COILED, { right = fist(-4, 7.5, 34.5, -185, -10), left = SHIELD_OUT }),
        sum(LUNGING, SQUARE, { right = fist(12, 4, 23.5, 0, -12, 14), left = SHIELD_BACK }),
        sum(SPENT, SQUARE, { right = fist(11.5, 3, 16.5, 34, -16, 14), left = SHIELD_BACK }),
    },
    {
        holding = "thrusting",
        sum(READY, { right = fist(5, 6.5, 21, -20, 0), left = fist(5, -6, 23, 0, -35) }),
        sum(COILED, { right = fist(-4.5, 7.5, 22.5, -8, -4), left = SHIELD_OUT }),
        sum(LUNGING, { hips = { x = 1.5 }, right = fist(15, 2, 25, -4, -4), left = SHIELD_BACK }),
        sum(SPENT, { right = fist(16, 1, 24, 0, -3), left = fist(-4, -6, 26, 0, -100) }),
    },
    {
        holding = "heaving",
        sum(READY, both(fist(7.5, 4, 22.5, -58, 20), -3.6)),
        sum(COILED, both(fist(-2.5, 7.5, 33.5, -168, -14), -3.6)),
        sum(LUNGING, SQUARE, both(fist(13, 1, 23.5, -3, -3, 16), -3.6)),
        sum(SPENT, SQUARE, both(fist(12.5, 0, 16.5, 26, -8, 16), -3.6)),
    },
    {
        holding = "sweeping",
        sum(READY, both(fist(9, 4.5, 24.5, -50, 28), -7, 5)),
        sum(COILED, both(fist(-2, 10.5, 27, -32, 128, 70), -7, 5)),
        sum(LUNGING, both(fist(13, 0, 24, 0, -6, 76), -7, 5)),
        sum(SPENT, both(fist(8, -7.5, 21.5, 8, -88, 82), -7, 5)),
    },
    {
        holding = "lunging",
        sum(READY, { chest = { yaw = 22 } }, both(fist(-1, 5.5, 20, -16, -12), 7, 5)),
        sum(COILED, both(fist(-6, 5.5, 21.5, -8, -8), 8, 3)),
        sum(LUNGING, SQUARE, { chest = { yaw = 16 } }, both(fist(8, 3, 23, -3, -5), 5, 9)),
        sum(SPENT, SQUARE, { chest = { yaw = 28 } }, both(fist(9.5, 2.5, 22, 0, -4), 4.5, 10)),
    },
    {
        holding = "twirling",
        sum(READY, both(fist(7.5, 5, 25, -40, 66), -7, 1)),
        sum(COILED, both(fist(0, 8.5, 31, -135, -30), -7, 4)),
        sum(LUNGING, both(fist(13, 1, 25, -8, -10, 28), -7, 4)),
        sum(SPENT, both(fist(11, -3.5, 19.5, 20, -48, 38), -7, 4)),
    },
}

local SIDE_ON = with(READY, { hips = { z = -1.6, yaw = 52 }, chest = { yaw = 20 } })
local NOCKED = { arrow = { toggle = 1 } }
local BOW_LOW = sum(SIDE_ON, { left = fist(11, -2, 22.5, 16, -14, 16), right = fist(5, 2.5, 22.5) })
local BOW_RAISED = sum(SIDE_ON, NOCKED, {
    left = fist(14.5, 0, 29, -10, -14, -6),
    right = fist(9, 2, 28),
})
local BOW_DRAWN = sum(SIDE_ON, NOCKED, {
    hips = { x = -1 },
    chest = { yaw = 8, roll = 6 },
    left = fist(16, -0.5, 28, -3, -14, -6),
    right = fist(0, 4.2, 27.6),
    nock = { x = -11 },
})
local BOW_LOOSED = sum(SIDE_ON, {
    hips = { x = -0.5 },
    chest = { yaw = 14, roll = 9 },
    left = fist(17, -1, 28, 7, -14, -6),
    right = fist(-6, 5.5, 29),
    nock = { x = 1.6 },
})

local SHOULDERING = with(READY, { chest = { pitch = 4, yaw = 12 }, head = { roll = 8 } })
local RECOIL = { hips = { x = -1.6 }, chest = { pitch = -9 } }
local CROSSBOW_LOW = sum(READY, both(fist(4, 3.5, 20, 14, -18), 5))
local CROSSBOW_AIMED = sum(SHOULDERING, both(fist(5, 4, 25.5, -1, -4), 4.5))
local CROSSBOW_KICKED = sum(SHOULDERING, RECOIL, both(fist(3, 4, 27, -22, -4), 4.5))

local SHOTS = {
    {
        holding = "archery", guard = BOW_LOW, impact = 6,
        frames = posing.between({
            BOW_LOW, with(BOW_LOW, { right = fist(-3.5, 5, 30.5) }), BOW_RAISED, 0.6, BOW_DRAWN,
            BOW_DRAWN, BOW_LOOSED, sum(BOW_LOOSED, { nock = { x = -2.6 }, left = { pitch = 6 } }),
            0.25, 0.7, BOW_LOW,
        }),
    },
    {
        holding = "shooting", guard = CROSSBOW_LOW, impact = 5,
        frames = posing.between({
            CROSSBOW_LOW, 0.55, 1.1, CROSSBOW_AIMED, CROSSBOW_AIMED, CROSSBOW_KICKED, 0.5,
            CROSSBOW_AIMED, 0.6, CROSSBOW_LOW,
        }),
    },
}

local FLINCH = sum(posing.BLINK, {
    hips = { x = -3, z = 0.6, yaw = -8 },
    chest = { pitch = -26, roll = 6 },
    head = { pitch = -26, yaw = -14 },
    left = { x = -3, y = -2.5, z = 2 },
    right = { x = -3, y = 2, z = 2, pitch = -12 },
    hair = { pitch = -14 },
    ears = { pitch = 20 },
})
local DOUBLED = { hips = { x = -2, z = -1.2 }, chest = { pitch = 10 }, head = { pitch = 14 } }

---@param person Figure
---@param holding? string
---@param guard Pose
local function add_guard(person, holding, guard)
    posing.clip(person, "stance", {
        holding = holding,
        frames = motion.cycle(6, function(phase)
            local bob, lag = motion.wave(phase), motion.wave(phase - 0.2)
            return sum(guard, {
                hips = { x = 0.4 * lag, z = 0.8 * bob },
                left = { z = 0.6 * (lag - bob) },
                right = { z = 0.6 * (lag - bob), pitch = 3 * lag },
                tail = { yaw = 18 * lag },
            })
        end),
        frame_ms = 130,
        loops = true,
    })
    posing.clip(person, "hit", {
        holding = holding,
        frames = posing.between({
            guard, sum(guard, FLINCH), 0.3, sum(guard, DOUBLED), 0.6, guard,
        }),
        frame_ms = 70,
    })
end

---@param person Figure
return function(person)
    for _, blow in ipairs(BLOWS) do
        local guard, wound, landed, spent = table.unpack(blow)
        add_guard(person, blow.holding, guard)
        posing.clip(person, "attack", {
            holding = blow.holding,
            frames = posing.between({
                guard, 0.45, 0.88, wound, mix(wound, landed, 0.25),
                sum(landed, SMEAR), spent, -0.05, 0.4, 0.8, guard,
            }),
            frame_ms = 60,
            impact = 5,
        })
    end
    for _, shot in ipairs(SHOTS) do
        add_guard(person, shot.holding, shot.guard)
        shot.frame_ms = 70
        posing.clip(person, "attack", shot)
        posing.clip(person, "shoot", shot)
    end
end
