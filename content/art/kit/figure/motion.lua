-- Helpers for writing clips. A pose holds only differences from rest, so poses can be added
-- together and mixed like numbers.
local motion = {}

---@param total Pose changed in place
---@param pose Pose
---@param factor number
local function accumulate(total, pose, factor)
    for name, posed in pairs(pose) do
        local bone = total[name] or {}
        for field, value in pairs(posed) do
            bone[field] = (bone[field] or 0) + value * factor
        end
        total[name] = bone
    end
end

---@param ... Pose
---@return Pose
function motion.sum(...)
    local total = {}
    for _, pose in ipairs({ ... }) do
        accumulate(total, pose, 1)
    end
    return total
end

---The pose `share` of the way from one to another.
---@param from Pose
---@param to Pose
---@param share number
---@return Pose
function motion.mix(from, to, share)
    local total = {}
    accumulate(total, from, 1 - share)
    accumulate(total, to, share)
    return total
end

---`base`, but with the bones that `changes` names posed as it says.
---@param base Pose
---@param changes Pose
---@return Pose
function motion.with(base, changes)
    local result = motion.sum(base)
    for name, posed in pairs(changes) do
        result[name] = posed
    end
    return result
end

---The frames of a loop.
---@param count integer
---@param pose_at fun(phase: number, frame: integer): Pose the phase runs from 0 towards 1
---@return Pose[]
function motion.cycle(count, pose_at)
    local frames = {}
    for frame = 1, count do
        frames[frame] = pose_at((frame - 1) / count, frame)
    end
    return frames
end

---Swings between 1, at whole phases, and -1.
---@param phase number
---@return number
function motion.wave(phase)
    return math.cos(phase * 2 * math.pi)
end

---@class Gait
---@field stride number texels covered in one cycle
---@field planted number the share of the cycle for which a foot is on the ground
---@field lift number texels that it rises in between
---@field curl number degrees that its toe drops as it leaves the ground
---@field ahead? number texels in front of its rest that its step is centred

---A foot that lands at phase 0. While planted it moves back exactly as fast as the body goes on.
---@param gait Gait
---@param phase number
---@return BonePose
function motion.footfall(gait, phase)
    phase = phase % 1
    local reach = gait.stride * gait.planted / 2
    local ahead = gait.ahead or 0
    if phase < gait.planted then
        local heel = math.max(0, 2 * phase / gait.planted - 1)
        return { x = ahead + reach - gait.stride * phase, pitch = gait.curl * heel ^ 2 * 0.7 }
    end
    local swing = (phase - gait.planted) / (1 - gait.planted)
    -- The foot trails on a little after leaving the ground, and overreaches before it lands.
    local overshoot = math.sin(swing * 2 * math.pi) * reach * (1 - gait.planted) * 0.35
    return {
        x = ahead - reach * math.cos(swing * math.pi) - overshoot,
        z = gait.lift * math.sin(swing ^ 0.8 * math.pi),
        pitch = gait.curl * (0.7 * (1 - swing) + 0.6 * math.sin(swing * 2 * math.pi)),
    }
end

return motion
