-- Standing, walking and running with each way of carrying things; sitting; riding.
local motion = require("art.kit.figure.motion")
local posing = require("art.figures.person.posing")

local wave, sum, with, fist = motion.wave, motion.sum, motion.with, posing.fist
local AT_EASE = posing.AT_EASE

local WALK = { stride = 30, planted = 0.5, lift = 3.2, curl = 38 }
local RUN = { stride = 54, planted = 0.26, lift = 8, curl = 65, ahead = -1 }
local SADDLE = 18 -- how far a horse lifts its rider; the client makes up any difference

-- The right fist at rest and at a run, how freely that arm then swings, and the left if it differs.
local CARRIES = {
    { rest = AT_EASE.right, run = fist(3.5, 7, 21, 0, 5), swing = 1 },
    {
        holding = "drawn", swing = 0.5,
        rest = fist(3, 8.6, 18.8, -62, 62), run = fist(4, 8.4, 21, -52, 35),
    },
    {
        holding = "shouldered", swing = 0.12,
        rest = fist(5, 7.4, 22, -126, -22), run = fist(6.5, 7.2, 22.5, -136, -20),
    },
    {
        holding = "archery", swing = 1, left = fist(4, -9, 20, 14, -28, -12),
        rest = AT_EASE.right, run = fist(3.5, 7, 21),
    },
    {
        holding = "upright", swing = 0.4,
        rest = fist(3.4, 9.4, 20.4, -87, 50), run = fist(4, 8.6, 20.5, -48, 6),
    },
}

---The shoulders sink by one texel and rise again, and the hands follow late.
---@param phase number
---@param frame integer
---@return Pose
local function breathe(phase, frame)
    local sunk = phase >= 0.5 and 1 or 0
    local lagging = (phase - 0.125) % 1 >= 0.5 and 1 or 0
    return sum(frame == 7 and posing.BLINK or {}, {
        chest = { z = -sunk },
        left = { z = -lagging },
        right = { z = -lagging },
        cloak = { pitch = 1 + 2 * wave(phase) },
        hem = { pitch = 2 + 4 * wave(phase - 0.2) },
        ears = { roll = frame == 3 and 9 or 0 },
        tail = { yaw = 14 * wave(phase) },
        tail_tip = { yaw = 20 * wave(phase - 0.2) },
    })
end

---@param phase number
---@param carry table
---@return Pose
local function walk(phase, carry)
    local step, bob, arm = wave(phase), wave(2 * phase - 0.15), wave(phase - 0.05)
    local sway = wave(phase - 0.25)
    return sum({ left = carry.left or AT_EASE.left, right = carry.rest }, {
        hips = { y = -0.4 * sway, z = -1 - 0.9 * bob, yaw = 9 * step, roll = 2 * sway },
        chest = { pitch = 4, yaw = -20 * step, roll = -2 * sway },
        left_foot = motion.footfall(WALK, phase),
        right_foot = motion.footfall(WALK, phase + 0.5),
        left = { x = -4.4 * arm, z = 0.9 * arm * arm - 0.6 * arm },
        right = {
            x = 4.8 * arm * carry.swing,
            z = (0.9 * arm * arm + 0.7 * arm) * carry.swing,
            pitch = -7 * wave(phase - 0.15),
        },
        cloak = { pitch = 5 },
        hem = { pitch = 8 },
        hair = { pitch = 6 },
    })
end

---@param phase number
---@param carry table
---@return Pose
local function run(phase, carry)
    local step, bob = wave(phase + 0.08), wave(2 * phase - 0.27)
    return sum({ left = carry.left or fist(3.5, -7, 21, 0, -42), right = carry.run }, {
        hips = { x = 1, z = -0.9 - 1.4 * bob, pitch = 8, yaw = 11 * step },
        chest = { pitch = 10, yaw = -27 * step },
        left_foot = motion.footfall(RUN, phase),
        right_foot = motion.footfall(RUN, phase + 0.5),
        left = { x = -5.4 * step, y = -0.8 * step, z = step * step - 1.6 * step },
        right = {
            x = 5.8 * step * carry.swing,
            z = (step * step + 1.9 * step) * carry.swing,
            pitch = -10 * wave(phase - 0.1),
        },
        cloak = { pitch = 19 + 7 * wave(2 * phase - 0.6) },
        hem = { pitch = 26 + 20 * wave(2 * phase - 0.9) },
        hair = { pitch = 32 },
        ears = { pitch = -24 },
        tail = { pitch = 14 },
    })
end

-- On the ground, with one knee up and an arm across it.
-- On a stool, with its arms on the table and a mug to lift.
local PERCHED = sum(posing.EMPTY_HANDED, {
    hips = { x = -1.5, z = -5.6, pitch = -4 },
    chest = { pitch = 12 },
    left_foot = { x = 5, y = -0.6 },
    right_foot = { x = 3.6, y = 0.8 },
    left = fist(8, -3.5, 20.5),
    right = fist(8.5, 4, 21),
    cloak = { pitch = 4 },
    hem = { pitch = 22 },
    tail = { pitch = 20 },
})
local SEATED = sum(posing.EMPTY_HANDED, {
    hips = { x = -3, z = -13.6, pitch = -12 },
    chest = { pitch = 14 },
    left_foot = { x = 10, y = -1.5, z = 1.6, pitch = -55, yaw = -18 },
    right_foot = { x = 4.5, y = 1.6, yaw = 20 },
    left = fist(-2.5, -8, 15.8),
    right = fist(6.5, 5, 23),
    cloak = { pitch = 6 },
    hem = { pitch = 40 },
    tail = { pitch = 42 },
})
local SQUATTING = sum(posing.EMPTY_HANDED, {
    hips = { x = -2.5, z = -8 },
    chest = { pitch = 30 },
    left_foot = { x = 2, y = -1, yaw = -14 },
    right_foot = { x = 2, y = 1.4, yaw = 22 },
    left = fist(1, -8, 15),
    right = fist(8, 6, 19),
    tail = { pitch = 25 },
})

local ASTRIDE = {
    root = { z = SADDLE },
    left_thigh = { yaw = -42 },
    right_thigh = { yaw = 42 },
    left_foot = { x = 1.6, y = -5.6, z = 3.4, pitch = -10, yaw = -15 },
    right_foot = { x = 1.6, y = 5.6, z = 3.4, pitch = -10, yaw = 15 },
    left = fist(6.5, -2.5, 20.5, 0, -60),
    right = fist(5, 7, 21, -72, 30),
    cloak = { pitch = 10 },
    hem = { pitch = 32 },
    tail = { pitch = 38 },
}

---@param person Figure
---@param name string
---@param lean number
---@param jolt number
local function add_ride(person, name, lean, jolt)
    posing.clip(person, name, {
        frames = motion.cycle(8, function(phase)
            local rock = wave(phase - 0.2) * jolt
            return sum(ASTRIDE, {
                chest = { pitch = lean + 5 * rock },
                left = { x = lean / 8 + rock, z = rock },
                right = { x = lean / 8, z = rock, pitch = lean + 4 * rock },
                cloak = { pitch = lean },
                hem = { pitch = 14 * wave(phase - 0.5) * jolt },
                hair = { pitch = lean * 1.6 },
                ears = { pitch = -lean },
            })
        end),
        frame_ms = 120,
        loops = true,
        end_on_turn = 22, -- as a horse's
    })
end

---@param person Figure
return function(person)
    for _, carry in ipairs(CARRIES) do
        local standing = with(AT_EASE, { left = carry.left, right = carry.rest })
        local function add(name, desc, pose_at)
            desc.holding = carry.holding
            desc.frames = motion.cycle(8, function(phase, frame)
                return pose_at(phase, carry, frame)
            end)
            posing.clip(person, name, desc)
        end
        add("idle", { frame_ms = 260, loops = true }, function(phase, _, frame)
            return sum(standing, breathe(phase, frame))
        end)
        add("walk", { frame_ms = 90, stride = WALK.stride }, walk)
        add("run", { frame_ms = 75, stride = RUN.stride }, run)
    end
    posing.clip(person, "sit_down", {
        frames = posing.between({
            AT_EASE, 0.5, SQUATTING, 0.6, sum(SEATED, { chest = { pitch = -10 } }), 0.6, SEATED,
        }),
        frame_ms = 90,
    })
    posing.clip(person, "sit", {
        frames = motion.cycle(8, function(phase, frame)
            return sum(SEATED, breathe(phase, frame))
        end),
        frame_ms = 320,
        loops = true,
    })
    posing.clip(person, "perch", {
        frames = motion.cycle(12, function(phase, frame)
            local lift = math.max(0, 1 - math.abs(phase - 0.7) * 6)
            return sum(PERCHED, breathe(phase, frame), {
                right = { x = -3.5 * lift, y = -2 * lift, z = 9 * lift },
                head = { pitch = -14 * lift },
            })
        end),
        frame_ms = 380,
        loops = true,
    })
    add_ride(person, "ride", 0, 0.2)
    add_ride(person, "ride_walk", 3, 0.6)
    add_ride(person, "ride_run", 20, 1.2)
end
