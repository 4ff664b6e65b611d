-- A figure's bones, and how a pose written for people to read becomes a transform for each.
local rotation = require("art.kit.figure.rotation")
local vector = require("art.kit.vector")

---How one bone differs from rest. Absent numbers are 0.
---@class BonePose
---@field x? number texels forward
---@field y? number texels to the right
---@field z? number texels up
---@field pitch? number degrees bowed forward
---@field yaw? number degrees turned right
---@field roll? number degrees leant right
---@field turn? Rotation in place of those three, in a pose that is not mixed with others
---@field toggle? number 1 shows a hidden bone, or hides a shown one

---@alias Pose table<string, BonePose> by the bone's name

---@class BoneDesc
---@field parent? string
---@field at Vector the joint, at rest
---@field snap? boolean it moves by whole texels
---@field hidden? boolean what it carries shows only in poses that toggle it

---A hand or a foot at the end of two bones. A pose places the tip, relative to `anchor`, and the
---two bones bend to reach it.
---@class LimbDesc
---@field anchor string
---@field bend Vector where the knee or elbow points
---@field sole? Vector the point that stands on the ground, and that a foot pivots on

---@class Rig
---@field bones table[] parents first
---@field by_name table<string, table>
local Rig = {}
Rig.__index = Rig

local ORIGIN = { 0, 0, 0 }
local AT_REST = {}
local POSE_FIELDS = { x = 1, y = 1, z = 1, pitch = 1, yaw = 1, roll = 1, turn = 1, toggle = 1 }

---@return Rig
function Rig.new()
    return setmetatable({ bones = {}, by_name = {} }, Rig)
end

---@param name string
---@return table
function Rig:find(name)
    return self.by_name[name] or baker.fail(("there is no bone '%s'"):format(name))
end

---@param name string
---@param desc BoneDesc
function Rig:bone(name, desc)
    if self.by_name[name] then
        baker.fail(("two bones are named '%s'"):format(name))
    end
    local parent = desc.parent and self:find(desc.parent)
    local bone = {
        name = name,
        index = #self.bones + 1,
        parent = parent,
        at = desc.at,
        offset = vector.subtract(desc.at, parent and parent.at or ORIGIN),
        snap = desc.snap or false,
        hidden = desc.hidden or false,
        grip = 0,
    }
    self.bones[bone.index], self.by_name[name] = bone, bone
end

---@param tip_name string
---@param desc LimbDesc
function Rig:limb(tip_name, desc)
    local tip = self:find(tip_name)
    local lower = tip.parent
    lower.parent.limb = {
        lower = lower,
        tip = tip,
        anchor = self:find(desc.anchor),
        bend = desc.bend,
        pivot = desc.sole or tip.at,
    }
    if desc.sole then
        lower.grip, tip.grip = 0.5, 1
    end
end

---A bone's joint and rotation in the figure's space.
---@alias Placement {at: Vector, turn: Rotation}

---@param parent Placement
---@param offset Vector
---@param posed BonePose
---@return Placement
local function place_under(parent, offset, posed)
    local moved = vector.add(offset, { posed.x or 0, posed.y or 0, posed.z or 0 })
    return {
        at = vector.add(parent.at, rotation.apply(parent.turn, moved)),
        turn = rotation.combine(parent.turn, posed.turn or rotation.from_angles(posed)),
    }
end

---Where two bones meet. Out of reach they stretch, rather than let a planted foot slide.
---@param root Vector
---@param tip Vector
---@param upper number the first bone's length
---@param lower number the second's
---@param bend Vector
---@return Vector
local function middle_joint(root, tip, upper, lower, bend)
    local line = vector.subtract(tip, root)
    local distance = math.max(vector.length(line), math.abs(upper - lower) + 0.01)
    if distance >= upper + lower then
        return vector.mix(root, tip, upper / (upper + lower))
    end
    local along = vector.normalise(line)
    local outward = vector.normalise(vector.add(bend, along, -vector.dot(bend, along)))
    local reach = (upper ^ 2 - lower ^ 2 + distance ^ 2) / (2 * distance)
    return vector.add(vector.add(root, along, reach), outward, math.sqrt(upper ^ 2 - reach ^ 2))
end

---@param from Placement
---@param offset Vector to its child, at rest
---@param target Vector
---@return Placement
local function aimed(from, offset, target)
    local swing =
        rotation.between(rotation.apply(from.turn, offset), vector.subtract(target, from.at))
    return { at = from.at, turn = rotation.combine(swing, from.turn) }
end

---@param upper table
---@param pose Pose
---@param placed table<integer, Placement> by the bone's index
local function reach(upper, pose, placed)
    local limb = upper.limb
    local lower, tip = limb.lower, limb.tip
    local anchor, root = placed[limb.anchor.index], placed[upper.index]
    local to_pivot = vector.subtract(limb.pivot, limb.anchor.at)
    local pivot = place_under(anchor, to_pivot, pose[tip.name] or AT_REST)
    local goal = place_under(pivot, vector.subtract(tip.at, limb.pivot), AT_REST)

    local bend = rotation.apply(root.turn, limb.bend)
    local joint =
        middle_joint(root.at, goal.at, vector.length(lower.offset), vector.length(tip.offset), bend)
    placed[upper.index] = aimed(root, lower.offset, joint)
    placed[lower.index] =
        aimed({ at = joint, turn = placed[upper.index].turn }, tip.offset, goal.at)
    placed[tip.index] = goal
end

---@param pose Pose
function Rig:check(pose)
    for name, posed in pairs(pose) do
        self:find(name)
        for field in pairs(posed) do
            if not POSE_FIELDS[field] then
                baker.fail(("the pose of '%s' cannot have the field '%s'"):format(name, field))
            end
        end
    end
end

---Each bone's transform relative to its parent.
---@param pose Pose
---@return {translation: Vector, rotation: Rotation, shown: boolean}[]
function Rig:solve(pose)
    self:check(pose)
    local ground = { at = ORIGIN, turn = rotation.NONE }
    local placed, transforms = {}, {}
    for index, bone in ipairs(self.bones) do
        local parent = bone.parent and placed[bone.parent.index] or ground
        local posed = pose[bone.name] or AT_REST
        placed[index] = placed[index] or place_under(parent, bone.offset, posed)
        if bone.limb then
            reach(bone, pose, placed)
        end
        local undo = rotation.inverse(parent.turn)
        transforms[index] = {
            translation = rotation.apply(undo, vector.subtract(placed[index].at, parent.at)),
            rotation = rotation.combine(undo, placed[index].turn),
            shown = bone.hidden == ((posed.toggle or 0) >= 0.5),
        }
    end
    return transforms
end

return Rig
