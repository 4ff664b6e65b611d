-- Casting, throwing, blocking and dying.
local motion = require("art.kit.figure.motion")
local posing = require("art.figures.person.posing")
local stances = require("art.figures.person.clips.stances")

local sum, with, fist, between = motion.sum, motion.with, posing.fist, posing.between
local READY, COILED, LUNGING, SPENT = stances.READY, stances.COILED, stances.LUNGING, stances.SPENT

local POISED = sum(READY, { right = fist(4, 8, 21, -70, 25), left = fist(6, -5, 22, 0, -30) })

local GATHERING = sum(READY, posing.BLINK, {
    hips = { x = -1, z = -2.2 },
    chest = { pitch = 14 },
    head = { pitch = 26 },
    right = fist(6.5, 4, 21, -80, 30),
    left = fist(7, -1.5, 21, 0, -30),
})
local INVOKING = with(READY, {
    hips = { x = -1.5, z = 0.4, yaw = 8 },
    chest = { pitch = -14 },
    head = { pitch = -24 },
    right = fist(0.5, 10, 33.5, -92, 40),
    left = fist(0.5, -10, 33, 0, -50),
    cloak = { pitch = 12 },
    hem = { pitch = 22 },
    hair = { pitch = 30 },
})
local RELEASING = sum(LUNGING, {
    hips = { yaw = 14, x = -1 },
    chest = { yaw = 20 },
    right = fist(11.5, 5, 25.5, -48, 5),
    left = fist(12.5, -3.5, 25.5, 0, -10),
    cloak = { pitch = 14 },
    hem = { pitch = 20 },
})

local AIMING = sum(COILED, { right = fist(-6, 8, 31, -110), left = fist(9, -1, 28, 0, -10) })
local THROWN = sum(LUNGING, { right = fist(13, 4, 29, -30), left = fist(0, -8, 21, 0, -70) })
local EMPTIED = sum(SPENT, { right = fist(11, -2, 19, 30, -30), left = fist(-2, -7, 21, 0, -80) })

local BRACED = with(READY, { hips = { x = -0.5, z = -3.8, yaw = 26 }, chest = { pitch = 12 } })
local JOLT = sum(posing.BLINK, {
    hips = { x = -2.6, z = -0.4 },
    chest = { pitch = -10 },
    left = { x = -1.6, pitch = -10 },
    right = { x = -1.6, z = -0.6 },
})

---@param person Figure
---@param holding? string
---@param hands Pose
local function add_block(person, holding, hands)
    local raised = sum(BRACED, hands)
    posing.clip(person, "block", {
        holding = holding,
        frames = between({ POISED, 0.7, raised, sum(raised, JOLT), 0.5, raised, 0.55, POISED }),
        frame_ms = 70,
        impact = 3,
    })
end

local REELING = sum(READY, posing.BLINK, {
    hips = { x = -3, z = 0.8, yaw = -12 },
    chest = { pitch = -30 },
    head = { pitch = -34 },
    left = fist(2, -10, 27, 0, -60),
    right = fist(1, 11, 27, -50, 50),
})
local SAGGING = sum(READY, posing.BLINK, {
    hips = { x = -2, z = -4.5, yaw = -14, roll = 6 },
    chest = { pitch = 18 },
    head = { pitch = 38 },
    left = fist(4.5, -3, 20, 0, -50),
    right = fist(4, 8.5, 16.5, 18, 40),
})
local TOPPLING = sum(posing.BLINK, {
    root = { x = 5, z = 1, pitch = -48, yaw = -8 },
    hips = { x = -1.5, z = -3.5 },
    chest = { pitch = 12 },
    head = { pitch = 22 },
    left_foot = { x = 3, z = 1 },
    right_foot = { x = -1, y = 1 },
    left = fist(8, -9, 24, 0, -40),
    right = fist(8, 10, 24, -20, 55),
})
-- On the back, sprawled about the middle of the tile.
local FALLEN = sum(posing.BLINK, {
    root = { x = 15, y = -7, z = 3.2, pitch = -90, yaw = -25 },
    head = { x = 1, yaw = 55, roll = 8 },
    left_foot = { x = -1, y = -2.5, yaw = -40 },
    right_foot = { x = -1, y = 1.5, z = 3, yaw = 35 },
    left = fist(-1.7, -11.2, 19.3),
    right = fist(-1.7, 12.7, 25.8, 55, 90),
    cloak = { x = 2, pitch = -12, roll = -22 },
    hem = { pitch = -8, roll = -20 },
    hair = { pitch = -10 },
    tail = { yaw = 80 },
})
local BOUNCING = sum(FALLEN, {
    root = { z = 1 },
    chest = { pitch = 10 },
    left_foot = { x = 5 },
    right_foot = { x = 7 },
    left = { x = 4 },
    right = { x = 3 },
})

---@param person Figure
return function(person)
    posing.clip(person, "cast", {
        frames = between({
            POISED, 0.6, GATHERING, 0.5, INVOKING, sum(INVOKING, { hips = { z = 0.8 } }), 0.4,
            RELEASING, -0.08, 0.1, 0.6, POISED,
        }),
        frame_ms = 80,
        impact = 7,
    })
    posing.clip(person, "shoot", {
        frames = between({ POISED, 0.5, AIMING, -0.06, THROWN, EMPTIED, 0.3, 0.75, POISED }),
        frame_ms = 70,
        impact = 4,
    })
    add_block(person, "shields", {
        left = fist(9, -0.5, 26, -8, 4),
        right = fist(-1, 8, 22, -50, 30),
    })
    add_block(person, nil, { left = fist(8.5, -3, 28, 0, -20), right = fist(9, 6, 25, -42, -70) })
    posing.clip(person, "death", {
        frames = posing.keyed({
            REELING, -0.1, 0.55, SAGGING, sum(SAGGING, { hips = { z = -1.5 } }), 0.5, TOPPLING, 0.9,
            BOUNCING, FALLEN,
        }),
        frame_ms = 80,
    })
end
