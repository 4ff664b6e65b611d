-- The half of a Creature that makes clips, from a few poses each.
local Figure = require("art.kit.figure.figure")
local motion = require("art.kit.figure.motion")

local mix, sum = motion.mix, motion.sum

---@class Actor
---@field figure Figure
---@field scale number
local Actor = {}
Actor.__index = Actor

---Scales a pose, and gives both sides what it says of a bone without naming a side.
---@param pose Pose
---@return Pose
function Actor:spell_out(pose)
    local parts, scale = {}, self.scale
    for name, posed in pairs(pose) do
        local paired = self.figure.rig.by_name["right_" .. name]
        for side, sign in pairs(paired and Figure.SIDES or { only = 1 }) do
            local factors = { x = scale, y = scale * sign, z = scale, yaw = sign, roll = sign }
            local own = {}
            for field, value in pairs(posed) do
                own[field] = value * (factors[field] or 1)
            end
            parts[#parts + 1] = { [paired and side .. "_" .. name or name] = own }
        end
    end
    return sum(table.unpack(parts))
end

---@param name string
---@param desc ClipDesc
function Actor:clip(name, desc)
    for index, pose in ipairs(desc.frames) do
        desc.frames[index] = self:spell_out(pose)
    end
    desc.stride = desc.stride and desc.stride * self.scale
    self.figure:clip(name, desc)
end

---A loop of eight frames; with a stride, a gait.
---@param name string
---@param frame_ms number
---@param pose_at fun(phase: number, frame: integer): Pose
---@param stride? number
function Actor:loop(name, frame_ms, pose_at, stride)
    local frames = motion.cycle(8, pose_at)
    self:clip(name, { frames = frames, frame_ms = frame_ms // 1, loops = true, stride = stride })
end

---@class Blow
---@field wound Pose drawn back
---@field arc? Pose added half way to the mark
---@field struck Pose
---@field spent? Pose carried on past the mark

---A slow gathering, a hang, two quick frames to the mark, and a slow way back.
---@param name string
---@param frame_ms number
---@param guard Pose
---@param blow Blow
function Actor:strike(name, frame_ms, guard, blow)
    local spent = blow.spent or mix(blow.wound, blow.struck, 1.08)
    local frames = {
        mix(guard, blow.wound, 0.4),
        mix(guard, blow.wound, 0.88),
        mix(guard, blow.wound, 1.04),
        sum(mix(blow.wound, blow.struck, 0.55), blow.arc or {}),
        blow.struck,
        spent,
        mix(spent, guard, 0.35),
        mix(spent, guard, 0.8),
    }
    self:clip(name, { frames = frames, frame_ms = frame_ms // 1, impact = 5 })
end

---Adds "hit".
---@param guard Pose
---@param recoil Pose
function Actor:flinch(guard, recoil)
    local frames = { recoil, mix(recoil, guard, 0.25), mix(recoil, guard, 0.7) }
    self:clip("hit", { frames = frames, frame_ms = 95 })
end

---@class Fall
---@field recoil Pose
---@field buckled Pose
---@field fallen Pose
---@field bounce? Pose added as it hits the ground

---Adds "death": it sags, hangs a moment, and then drops ever faster.
---@param frame_ms number
---@param fall Fall
function Actor:die(frame_ms, fall)
    local frames = {
        fall.recoil,
        mix(fall.recoil, fall.buckled, 0.6),
        fall.buckled,
        mix(fall.buckled, fall.fallen, 0.12),
        mix(fall.buckled, fall.fallen, 0.42),
        mix(fall.buckled, fall.fallen, 0.88),
        sum(fall.fallen, fall.bounce or { root = { z = 1.5 } }),
        fall.fallen,
    }
    self:clip("death", { frames = frames, frame_ms = frame_ms // 1 })
end

return Actor
