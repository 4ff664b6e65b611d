-- Standing, walking and running, with empty hands and with a sword.
local motion = require("art.kit.figure.motion")

local wave = motion.wave

local WALK = { stride = 29, planted = 0.5, lift = 3, curl = 35 }
local RUN = { stride = 54, planted = 0.26, lift = 7, curl = 60, ahead = -1 }

-- How the hands turn what they hold, and how freely the right arm then swings.
local CARRIES = {
    {
        pose = { right_hand = { pitch = 25, yaw = 15 }, left_hand = { yaw = -42 } },
        swing = 1,
    },
    {
        needs = { "longsword", "mace", "halberd" },
        pose = {
            right_hand = { x = 2, y = 1.4, z = 1.5, pitch = -66, yaw = 72 },
            left_hand = { yaw = -42 },
        },
        swing = 0.45,
    },
}

local AT_EASE = {
    hips = { z = -0.4, yaw = 6 },
    chest = { yaw = -6 },
    left_foot = { x = 0.6, y = -0.8, yaw = -14 },
    right_foot = { x = -0.4, y = 1, yaw = 24 },
    left_hand = { x = 0.8, z = 0.8 },
    right_hand = { z = 0.5 },
}
local BLINK = { eyes = { toggle = 1 }, lids = { toggle = 1 } }

---The shoulders sink by one texel and rise again, while a breeze stirs cloak and hair.
---@param phase number
---@param frame integer
---@return Pose
local function breathe(phase, frame)
    local sunk = phase >= 0.5 and 1 or 0
    local lagging = (phase - 0.125) % 1 >= 0.5 and 1 or 0
    return motion.sum(AT_EASE, frame == 7 and BLINK or {}, {
        chest = { z = -sunk },
        left_hand = { z = sunk - lagging },
        right_hand = { z = sunk - lagging },
        cloak = { pitch = 3 + 2 * wave(phase) },
        hem = { pitch = 4 + 5 * wave(phase - 0.2) },
        hair = { pitch = 4 * wave(phase - 0.1) },
    })
end

---@param phase number
---@param swing number
---@return Pose
local function walk(phase, swing)
    local step, bob = wave(phase), wave(2 * phase - 0.15)
    return {
        hips = { z = -1 - 0.8 * bob, yaw = 8 * step },
        chest = { pitch = 4, yaw = -17 * step },
        head = { pitch = -4, yaw = 9 * step },
        left_foot = motion.footfall(WALK, phase),
        right_foot = motion.footfall(WALK, phase + 0.5),
        left_hand = { x = 0.5 - 3.2 * step, z = 0.9 - 0.6 * step },
        right_hand = { x = 0.5 + 3.6 * step * swing, z = 0.9 + 0.8 * step * swing },
        cloak = { pitch = 7 + 3 * wave(2 * phase - 0.4), yaw = 10 * step },
        hem = { pitch = 10 + 7 * wave(2 * phase - 0.65) },
        hair = { pitch = 8 + 8 * wave(2 * phase - 0.5) },
    }
end

---@param phase number
---@param swing number
---@return Pose
local function run(phase, swing)
    local step, bob = wave(phase + 0.08), wave(2 * phase - 0.27)
    return {
        hips = { x = 1, z = -1 - 1.1 * bob, pitch = 7, yaw = 10 * step },
        chest = { pitch = 8, yaw = -22 * step },
        head = { pitch = -15, yaw = 12 * step },
        left_foot = motion.footfall(RUN, phase),
        right_foot = motion.footfall(RUN, phase + 0.5),
        left_hand = { x = 1.5 - 4 * step, z = 3.6 - 1.2 * step },
        right_hand = { x = 1.5 + 4.6 * step * swing, z = (3.6 + 1.8 * step) * swing },
        cloak = { pitch = 22 + 7 * wave(2 * phase - 0.6), yaw = 16 * step },
        hem = { pitch = 20 + 17 * wave(2 * phase - 0.9) },
        hair = { pitch = 35 + 16 * wave(2 * phase - 0.7) },
    }
end

---@param person Figure
return function(person)
    for _, carry in ipairs(CARRIES) do
        local function gait(pose_at)
            return motion.cycle(8, function(phase)
                return motion.sum(carry.pose, pose_at(phase, carry.swing))
            end)
        end
        local idle = motion.cycle(8, function(phase, frame)
            return motion.sum(carry.pose, breathe(phase, frame))
        end)
        local needs = carry.needs
        person:clip("idle", { needs = needs, frames = idle, frame_ms = 260, loops = true })
        person:clip("walk", {
            needs = needs,
            frames = gait(walk),
            frame_ms = 90,
            stride = WALK.stride,
        })
        person:clip("run", {
            needs = needs,
            frames = gait(run),
            frame_ms = 75,
            stride = RUN.stride,
        })
    end
end
