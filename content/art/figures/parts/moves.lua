-- How two-legged creatures move. Hands are placed in arm's lengths from the shoulder, and the
-- rest in proportion to the legs, so one blow fits a hag and a giant.
local Creature = require("art.figures.parts.creature")
local motion = require("art.kit.figure.motion")
local vector = require("art.kit.vector")

local sum, wave, with = motion.sum, motion.wave, motion.with

---@class Moves
---@field rest Pose
---@field guard Pose
local Moves = {}
Moves.__index = Moves

local PERSON_LEG = 17

---Forward, outward and up from the shoulder, in arm's lengths; and how the hand is turned.
---@alias Reach {[1]: number, [2]: number, [3]: number, pitch: number?, yaw: number?, roll: number?}

---A Pose that gives hands as `left`, `right` or `hands`, each a Reach.
---@alias Posture table<string, BonePose|Reach>

---@class Bearing
---@field rest? Posture changes to the usual way of standing
---@field guard? Posture changes to the usual way of squaring up
---@field tempo? number multiplies the length of every frame: more for what is heavy

local REST = {
    hips = { z = -0.6 },
    head = { pitch = -9 }, -- the view is from above, and would see only a scalp
    left_foot = { x = 1.5, y = -0.5, yaw = -16 },
    right_foot = { x = -1, y = 0.5, yaw = 20 },
    left = { 0.15, 0.22, -0.9, pitch = 40 },
    right = { 0.25, 0.28, -0.82, pitch = 22, yaw = 14 },
}

local GUARD = {
    hips = { z = -2.4, yaw = 14 },
    chest = { pitch = 9, yaw = -4 },
    head = { pitch = -14, yaw = -10 },
    jaw = { pitch = 10 },
    left_foot = { x = 4.5, y = -1.5, yaw = -10 },
    right_foot = { x = -4.5, y = 1.5, yaw = 35 },
    left = { 0.58, 0.15, -0.42 },
    right = { 0.42, 0.38, -0.42, pitch = -58, yaw = 20 },
}

---@param body Biped
---@param bearing Bearing
---@return Moves
function Moves.new(body, bearing)
    local frame = body.frame
    local self = setmetatable({ body = body, tempo = bearing.tempo or 1 }, Moves)
    self.unit = frame.hip[3] / PERSON_LEG
    self.arm = vector.length(vector.subtract(frame.elbow, frame.shoulder))
        + vector.length(vector.subtract(frame.hand, frame.elbow))
    self.rest = with(self:pose(REST), self:pose(bearing.rest or {}))
    self.guard = with(self:pose(GUARD), self:pose(bearing.guard or {}))
    return self
end

---@param reach Reach
---@param sign number
---@return BonePose
function Moves:hand(reach, sign)
    local frame = self.body.frame
    local moved = vector.subtract(vector.add(frame.shoulder, reach, self.arm), frame.hand)
    local yaw, roll = (reach.yaw or 0) * sign, (reach.roll or 0) * sign
    local x, y, z = table.unpack(moved)
    return { x = x, y = y * sign, z = z, pitch = reach.pitch, yaw = yaw, roll = roll }
end

---@param posture Posture
---@return Pose
function Moves:pose(posture)
    local pose = {}
    for name, posed in pairs(posture) do
        if not posed[1] then
            pose[name] = sum({ posed })[1]
            for _, axis in ipairs({ "x", "y", "z" }) do
                pose[name][axis] = (posed[axis] or 0) * self.unit
            end
        end
    end
    local left, right = posture.left or posture.hands, posture.right or posture.hands
    pose.left_hand = left and self:hand(left, -1) or pose.left_hand
    pose.right_hand = right and self:hand(right, 1) or pose.right_hand
    return pose
end

---The guard, but for what `posture` says.
---@param posture Posture
---@return Pose
function Moves:guarding(posture)
    return with(self.guard, self:pose(posture))
end

---Adds "idle" and "stance".
---@param habit? fun(phase: number, frame: integer): Pose what it does while it waits
---@param menace? fun(phase: number, frame: integer): Pose and while it squares up
function Moves:stand(habit, menace)
    self.body:loop("idle", 230 * self.tempo, function(phase, frame)
        return sum(self.rest, habit and habit(phase, frame) or {}, {
            chest = { z = phase < 0.5 and 0 or -1 / self.body.scale },
            hand = { z = 0.5 * wave(phase - 0.4) },
            cape = { pitch = 3 + 3 * wave(phase) },
        })
    end)
    self.body:loop("stance", 105 * self.tempo, function(phase, frame)
        return sum(self.guard, menace and menace(phase, frame) or {}, {
            hips = { z = 0.8 * wave(phase), x = 0.6 * wave(phase - 0.25) },
            hand = { z = 0.7 * wave(phase - 0.15), pitch = 5 * wave(phase - 0.2) },
            cape = { pitch = 4 * wave(phase - 0.3) },
        })
    end)
end

---@class Tread
---@field stride? number multiplies the usual
---@field lift? number multiplies the usual
---@field roll? number degrees that it lurches from foot to foot
---@field swing? number[] multiplies the swing of the left arm and of the right
---@field running? Posture changes to the rest while it runs
---@field quirk? fun(phase: number): Pose added to both gaits

local GAITS = {
    walk = { stride = 28, planted = 0.55, lift = 3, curl = 25, lean = 4, bob = 0.9, ms = 105 },
    run = { stride = 47, planted = 0.34, lift = 6, curl = 50, lean = 16, bob = 1.3, ms = 75 },
}

---Adds "walk" and "run". The body sinks after each footfall, and the arms and cloth follow late.
---@param tread Tread
function Moves:tread(tread)
    local unit, swing = self.unit, tread.swing or { 1, 0.5 }
    for _, name in ipairs({ "walk", "run" }) do
        local usual, running = GAITS[name], name == "run"
        local gait = {
            stride = usual.stride * unit * (tread.stride or 1),
            planted = usual.planted,
            lift = usual.lift * unit * (tread.lift or 1),
            curl = usual.curl,
        }
        local carried = with(self.rest, { left_foot = {}, right_foot = {} })
        carried = running and with(carried, self:pose(tread.running or {})) or carried
        self.body:loop(name, usual.ms * self.tempo, function(phase)
            local step, late = wave(phase), wave(phase - 0.08) * self.arm * (0.3 + usual.lean / 80)
            local roll = (tread.roll or 3) * wave(phase - 0.25)
            local raised = running and self.arm * 0.18 or 0.5
            return sum(carried, tread.quirk and tread.quirk(phase) or {}, {
                hips = { z = -unit * (1 + usual.bob * wave(2 * phase - 0.25)), yaw = 8 * step },
                chest = { pitch = usual.lean, yaw = -16 * step, roll = -roll },
                head = { pitch = -usual.lean, yaw = 8 * step, roll = roll * 0.6 },
                jaw = { pitch = usual.lean * 0.7 },
                left_foot = motion.footfall(gait, phase),
                right_foot = motion.footfall(gait, phase + 0.5),
                left_hand = { x = -late * swing[1], z = raised },
                right_hand = { x = late * swing[2], z = raised },
                cape = { pitch = usual.lean * 1.3 + 6 * wave(2 * phase - 0.5) },
                tail = { yaw = -14 * wave(phase - 0.1), pitch = usual.lean * 0.8 },
                tail_tip = { yaw = -20 * wave(phase - 0.3) },
            })
        end, gait.stride)
    end
end

---Adds "walk" and "run" for what has no feet to put down: it leans, and the rest trails.
---@param drift fun(phase: number, frame: integer): Pose
function Moves:glide(drift)
    for index, name in ipairs({ "walk", "run" }) do
        self.body:loop(name, 100, function(phase, frame)
            return sum(self.rest, drift(phase, frame), {
                hips = { pitch = 8 * index },
                head = { pitch = -8 * index },
                hand = { x = -2.5 * index + wave(phase), y = index },
                cape = { pitch = 8 * index + 6 * wave(2 * phase) },
                tail = { pitch = 2 * index },
                tail_tip = { pitch = 7 * index },
            })
        end, 24 + 24 * index)
    end
end

---@param name string the clip's
---@param blow {wound: Posture, struck: Posture, spent: Posture?, arc: Posture?} see blows.lua
function Moves:strike(name, blow)
    self.body:strike(name, 78 * self.tempo, self.guard, {
        wound = self:guarding(blow.wound),
        struck = self:guarding(blow.struck),
        spent = blow.spent and with(self:guarding(blow.struck), self:pose(blow.spent)),
        arc = blow.arc and self:pose(blow.arc),
    })
end

---Adds "hit".
---@return Pose its first frame, with which a death begins too
function Moves:flinch()
    local recoil = sum(self.guard, Creature.SHUT, self:pose({
        hips = { x = -2.5, z = 0.5 },
        chest = { pitch = -22, roll = 6 },
        head = { pitch = 2, yaw = 22 },
        jaw = { pitch = 16 },
        hand = { x = -1, y = 2, z = 2 },
        cape = { pitch = 16 },
    }))
    self.body:flinch(self.guard, recoil)
    return recoil
end

---@class Collapse
---@field depth number from the spine to the side that it lies on
---@field forward? boolean it falls on its face
---@field lying? Posture changes to how it lies

---Adds "hit" and "death".
---@param fall Collapse
function Moves:fall(fall)
    local way, length = fall.forward and 1 or -1, self.body.frame.head[3]
    local buckled = sum(Creature.SHUT, self:pose({
        hips = { z = -6.5, x = -1 },
        chest = { pitch = 10 + 12 * way, roll = -8 },
        head = { pitch = 22 },
        jaw = { pitch = 14 },
        left_foot = { x = 3, y = -1, yaw = -15 },
        right_foot = { x = -3, y = 1, yaw = 25, pitch = 30 },
        hands = { 0.25, 0.35, -0.8, pitch = -15, yaw = 45 },
    }))
    local ground = way * (fall.depth - 2) / self.arm
    local fallen = with(sum(Creature.SHUT, self:pose({
        head = { yaw = 40, pitch = -10 },
        jaw = { pitch = 18 },
        left_foot = { x = 2 * way, y = -3, yaw = -50 },
        right_foot = { x = way, y = 2.5, z = 3, yaw = 55 },
        left = { ground, 0.65, -0.6, pitch = fall.forward and 90 or 0 },
        right = { ground, 0.8, 0.3, yaw = 90, pitch = 50 },
    })), self:pose(fall.lying or {}))
    fallen.root = { x = -way * length * 0.55, y = -length * 0.2, z = fall.depth }
    fallen.root.pitch, fallen.root.yaw = 90 * way, 24 * way
    self.body:die(105 * self.tempo, {
        recoil = self:flinch(),
        buckled = buckled,
        fallen = fallen,
        bounce = self:pose({ root = { z = 1 }, foot = { x = -5 * way }, hand = { x = -3 * way } }),
    })
end

return Moves
