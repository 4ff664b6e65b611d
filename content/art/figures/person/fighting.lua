-- The guard, the blows that start and end in it, being struck, and dying.
local motion = require("art.kit.figure.motion")

local mix, with = motion.mix, motion.with

local GUARD = {
    hips = { z = -2, yaw = 22 },
    chest = { pitch = 7, yaw = -6 },
    head = { pitch = -7, yaw = -16 },
    left_foot = { x = 4.5, y = -0.8, yaw = -5 },
    right_foot = { x = -4.5, y = 1.6, yaw = 40 },
    left_hand = { x = 5, y = 1, z = 5, yaw = -42 },
    right_hand = { x = 4.5, y = 0.8, z = 4.5, pitch = -52, yaw = 8 },
    cloak = { pitch = 3 },
    hem = { pitch = 3 },
}

local RAISED = with(GUARD, {
    hips = { x = -2, z = -1.6, yaw = 36 },
    chest = { pitch = -9, yaw = 22 },
    head = { pitch = 4, yaw = -48 },
    left_hand = { x = 4, y = -1.5, z = 6.5, yaw = -70 },
    right_hand = { x = -1, y = 2.5, z = 15, pitch = -128, yaw = -15 },
})

local LUNGE = with(GUARD, {
    hips = { x = 4, z = -3.4, yaw = -8 },
    chest = { pitch = 16, yaw = -26 },
    head = { pitch = -10, yaw = 30 },
    left_foot = { x = 8.5, y = -0.8, yaw = -5 },
    right_foot = { x = -4.5, y = 1.6, yaw = 25, pitch = 35 },
    left_hand = { x = 0.5, y = -1, z = 4, yaw = -55 },
    cloak = { pitch = 12 },
    hem = { pitch = 16 },
    hair = { pitch = 25 },
})

local SLASH = with(LUNGE, {
    right_hand = { x = 8.5, y = -1.5, z = 7.5, pitch = -6, yaw = 8 },
    trail = { toggle = 1, x = 7, y = 1, z = -1, yaw = -14, roll = -66 },
})

local SLASHED = with(LUNGE, {
    hips = { x = 4.5, z = -3.8, yaw = -14 },
    chest = { pitch = 20, yaw = -38 },
    head = { pitch = -12, yaw = 42 },
    right_hand = { x = 8.5, y = -2.5, z = 4.5, pitch = 12, yaw = 18 },
    cloak = { pitch = 20 },
    hem = { pitch = 30 },
})

local COILED = with(GUARD, {
    hips = { x = -2, z = -2.6, yaw = 34 },
    chest = { pitch = 2, yaw = 16 },
    head = { pitch = -2, yaw = -44 },
    right_hand = { x = -1.5, y = 1, z = 5.5, pitch = -8, yaw = -45 },
})

local THRUST = with(LUNGE, { right_hand = { x = 8.5, y = 1, z = 10.5, pitch = -14, yaw = 30 } })

local WINCE = { eyes = { toggle = 1 }, lids = { toggle = 1 } }

local RECOIL = motion.sum(WINCE, {
    hips = { x = -2.5, z = -1.8, yaw = 14 },
    chest = { pitch = -17, yaw = 6 },
    head = { pitch = -10, yaw = -10 },
    left_foot = GUARD.left_foot,
    right_foot = GUARD.right_foot,
    left_hand = { x = 4, y = -2, z = 5, yaw = -55 },
    right_hand = { x = 3.5, y = 2.5, z = 4, pitch = -45, yaw = 35 },
    cloak = { pitch = 10 },
    hair = { pitch = -10 },
})

local BUCKLING = with(RECOIL, {
    hips = { x = -2.5, z = -5, yaw = 8 },
    chest = { pitch = 16 },
    head = { pitch = 14 },
    left_hand = { x = 3, z = 1, yaw = -55 },
    right_hand = { x = 2.5, y = 1.5, z = 1, pitch = -10, yaw = 40 },
})

local TOPPLING = motion.sum(WINCE, {
    root = { x = 6, z = 1, pitch = -48, yaw = -8 },
    hips = { x = -1.5, z = -3.5 },
    chest = { pitch = 10 },
    head = { pitch = 14 },
    left_foot = { x = 3, z = 1 },
    right_foot = { x = -1, y = 1 },
    left_hand = { x = 6, y = -2, z = 6, yaw = -40 },
    right_hand = { x = 6, y = 3, z = 6, pitch = -20, yaw = 55 },
    cloak = { pitch = -8 },
})

-- On the back, sprawled about the middle of the tile.
local FALLEN = motion.sum(WINCE, {
    root = { x = 16, y = -7, z = 3.2, pitch = -90, yaw = -25 },
    head = { x = 1, yaw = 28, roll = 8 },
    left_foot = { x = -1, y = -2.5, yaw = -40 },
    right_foot = { x = -1, y = 1.5, z = 3, yaw = 35 },
    left_hand = { x = -2.5, y = -4, z = 2.5 },
    right_hand = { x = -2.5, y = 5.5, z = 9, yaw = 90, pitch = 55 },
    cloak = { x = 2, pitch = -10, roll = -22 },
    hem = { pitch = -6, roll = -20 },
    hair = { pitch = -10 },
})

local BOUNCING = motion.sum(FALLEN, {
    root = { z = 1 },
    chest = { pitch = 9 },
    left_foot = { x = 4 },
    right_foot = { x = 6 },
    left_hand = { x = 3 },
    right_hand = { x = 3 },
})

---@param phase number
---@return Pose
local function keep_guard(phase)
    local bob, lag = motion.wave(phase), motion.wave(phase - 0.2)
    return motion.sum(GUARD, {
        hips = { z = 0.7 * bob },
        left_hand = { z = 0.5 * (lag - bob) },
        right_hand = { z = 0.5 * (lag - bob), pitch = 3 * lag },
        hem = { pitch = 4 * lag },
        hair = { pitch = 5 * lag },
    })
end

---@param person Figure
return function(person)
    person:clip("stance", { frames = motion.cycle(6, keep_guard), frame_ms = 130, loops = true })
    person:clip("attack", {
        frames = { mix(GUARD, COILED, 0.6), COILED, THRUST, THRUST, mix(THRUST, GUARD, 0.6) },
        frame_ms = 75,
        impact = 3,
    })
    person:clip("attack", {
        needs = { "longsword", "mace", "halberd" },
        frames = {
            mix(GUARD, RAISED, 0.45),
            mix(GUARD, RAISED, 0.9),
            RAISED,
            SLASH,
            SLASHED,
            mix(SLASHED, GUARD, 0.12),
            mix(SLASHED, GUARD, 0.65),
        },
        frame_ms = 75,
        impact = 4,
    })
    person:clip("hit", {
        frames = { RECOIL, mix(RECOIL, GUARD, 0.25), mix(RECOIL, GUARD, 0.7) },
        frame_ms = 90,
    })
    person:clip("death", {
        frames = {
            RECOIL,
            mix(RECOIL, BUCKLING, 0.6),
            BUCKLING,
            mix(BUCKLING, TOPPLING, 0.5),
            TOPPLING,
            mix(TOPPLING, FALLEN, 0.9),
            BOUNCING,
            FALLEN,
        },
        frame_ms = 95,
    })
end
