-- What two-legged creatures share: a skeleton made from measurements, and plain limbs.
local Creature = require("art.figures.parts.creature")
local vector = require("art.kit.vector")

local biped = {}

---Joints at rest; those in pairs are the right ones.
---@class BipedFrame
---@field hip Vector
---@field knee Vector
---@field ankle Vector
---@field waist Vector
---@field shoulder Vector
---@field elbow Vector
---@field hand Vector
---@field head Vector the top of the neck
---@field tail? Vector where a tail, or the lower half of a robe, bends

---@class Biped: Creature
---@field frame BipedFrame

---Has root, hips, chest, head, jaw, eyes, lids, cape, tail and tail_tip; on each side thigh, shin,
---foot, arm, forearm and hand; and two hidden bones, `trail` on the right hand and `spell` on the
---left.
---@param desc CreatureDesc
---@param frame BipedFrame
---@return Biped
function biped.new(desc, frame)
    local self = Creature.new(desc)
    self.frame = frame
    local pelvis = { frame.hip[1], 0, frame.hip[3] }
    self:bone("root", { at = { 0, 0, 0 } })
    self:bone("hips", { parent = "root", at = pelvis, snap = true })
    self:bone("chest", { parent = "hips", at = frame.waist })
    self:bone("head", { parent = "chest", at = frame.head, snap = true })
    self:bone("jaw", { parent = "head", at = frame.head })
    self:bone("eyes", { parent = "head", at = frame.head })
    self:bone("lids", { parent = "head", at = frame.head, hidden = true })
    self:bone("cape", { parent = "chest", at = { frame.shoulder[1] - 3, 0, frame.shoulder[3] } })
    self:bone("tail", { parent = "hips", at = pelvis })
    self:bone("tail_tip", { parent = "tail", at = frame.tail or pelvis })
    self:both(function()
        self:bone("thigh", { parent = "hips", at = frame.hip })
        self:bone("shin", { parent = "thigh", at = frame.knee })
        self:bone("foot", { parent = "shin", at = frame.ankle, snap = true })
        local sole = { frame.ankle[1] + 3, frame.ankle[2], 0 }
        self:limb("foot", { anchor = "root", bend = { 1, 0.3, 0 }, sole = sole })
        self:bone("arm", { parent = "chest", at = frame.shoulder })
        self:bone("forearm", { parent = "arm", at = frame.elbow })
        self:bone("hand", { parent = "forearm", at = frame.hand, snap = true })
        self:limb("hand", { anchor = "chest", bend = { -1, 0.6, -0.3 } })
    end)
    local left_hand = { frame.hand[1], -frame.hand[2], frame.hand[3] }
    self:bone("trail", { parent = "right_hand", at = frame.hand, hidden = true })
    self:bone("spell", { parent = "left_hand", at = left_hand, hidden = true })
    return self
end

---@class LimbShape
---@field radii number[] at the top, the middle joint, the muscle below it, and the end
---@field paint FigurePaint
---@field lower? FigurePaint from the muscle down: a bracer or a boot
---@field tip? FigurePaint of the hand or foot
---@field size? number|Vector of the hand or foot; without it there is none

---@param self Biped
---@param bones string[]
---@param at Vector[]
---@param shape LimbShape
local function add_limb(self, bones, at, shape)
    local joints = { at[1], at[2], vector.mix(at[2], at[3], 0.35), at[3] }
    for index, point in ipairs(joints) do
        joints[index] = { point[1], point[2], point[3], shape.radii[index] }
    end
    joints[2].bone = { [bones[1]] = 1, [bones[2]] = 1 }
    joints[3].bone, joints[3].paint = bones[2], shape.lower
    self:tube(bones[1], shape.paint, joints)
end

---@param self Biped
---@param shape LimbShape
function biped.arms(self, shape)
    local frame = self.frame
    self:both(function()
        self:part(function()
            self:ball("arm", shape.paint, frame.shoulder, shape.radii[1] * 1.2)
            add_limb(self, { "arm", "forearm" }, { frame.shoulder, frame.elbow, frame.hand }, shape)
        end)
        if shape.size then
            self:ball("hand", shape.tip or shape.paint, frame.hand, shape.size)
        end
    end)
end

---@param self Biped
---@param shape LimbShape its size is a vector
function biped.legs(self, shape)
    local frame, size = self.frame, shape.size
    self:both(function()
        self:part(function()
            add_limb(self, { "thigh", "shin" }, { frame.hip, frame.knee, frame.ankle }, shape)
            if size then
                local foot = { frame.ankle[1] + size[1] * 0.45, frame.ankle[2], size[3] * 0.95 }
                self:ball("foot", shape.tip or shape.lower or shape.paint, foot, size)
            end
        end)
    end)
end

---Three hooked claws on each hand, pointing forward.
---@param self Biped
---@param paint FigurePaint
---@param length number
function biped.claws(self, paint, length)
    local radius = 0.55 + length * 0.05
    self:both(function()
        self:at(self.frame.hand, function()
            for spread = -0.42, 0.43, 0.42 do
                local y = spread * length
                self:tube("hand", paint, {
                    { 0.5, y * 0.3, 0, radius },
                    { length * 0.65, y * 0.8, 0.4, radius },
                    { length, y, -length * 0.35 },
                })
            end
        end)
    end)
end

---@class Kilt
---@field paint FigurePaint
---@field belt? FigurePaint
---@field deep number its radius from front to back
---@field wide number
---@field length number

---Cloth or pelt from the waist down, ending in rags.
---@param self Biped
---@param kilt Kilt
function biped.kilt(self, kilt)
    local deep, wide, length = kilt.deep, kilt.wide, kilt.length
    self:at({ self.frame.hip[1], 0, self.frame.hip[3] + 2.5 }, function()
        self:part(function()
            self:tube("hips", kilt.paint, {
                { 0, 0, 0, deep, wide = wide },
                { 0, 0, -length * 0.55, deep + 0.7, wide = wide + 1 },
                flat = true,
            })
            self:round(9, function(x, y, index)
                local bone = { hips = 2, [y > 0 and "right_thigh" or "left_thigh"] = 1 }
                self:tube("hips", kilt.paint, {
                    { x * deep * 0.8, y * wide * 0.85, -length * 0.45, wide * 0.33 },
                    { x * (deep + 1), y * (wide + 1), -length * (1.1 - index % 3 * 0.1), 0.5,
                        bone = bone },
                })
            end)
        end)
        if kilt.belt then
            self:tube("hips", kilt.belt, {
                { 0, 0, 1, deep + 0.4, wide = wide + 0.4 },
                { 0, 0, -1, deep + 0.6, wide = wide + 0.6 },
                flat = true,
            })
        end
    end)
end

---A ragged cloak, hung from the shoulders.
---@param self Biped
---@param paint FigurePaint
---@param size {behind: number, wide: number, length: number}
function biped.cape(self, paint, size)
    local top = self.frame.shoulder[3] + 2
    self.target:sheet({
        rows = 3,
        columns = 9,
        paint = paint,
        point = function(row, column)
            local down, angle = (row - 1) / 2, (column - 5) * 0.3
            local fold = column % 2 * down
            local out = size.behind + 3.5 * down ^ 0.5 + fold
            local across = math.sin(angle) * size.wide * (0.8 + 0.3 * down)
            local at = { -math.cos(angle) * out, across, top - size.length * down - 2.5 * fold }
            local normal = { -math.cos(angle), math.sin(angle), 0.7 - fold }
            return self:place(at), normal, row == 1 and "chest" or "cape"
        end,
    })
end

---Builds about a hand. What is held points along +x, with its edge down.
---@param self Biped
---@param side "left"|"right"
---@param build fun(self: Biped)
function biped.hold(self, side, build)
    self:on(side, function()
        self:at(self.frame.hand, function()
            build(self)
        end)
    end)
end

---The streak that a weapon in the right hand leaves on its fastest frame.
---@param self Biped
---@param reach number
function biped.trail(self, reach)
    biped.hold(self, "right", function()
        local streak = { ramp = "snow", tone = 5.4, kind = "airy" }
        local outline = { thickness = 1 }
        for index, point in ipairs({
            { 1.03, 0.1 }, { 0.95, 0.42 }, { 0.76, 0.7 }, { 0.45, 0.92 },
            { 0.7, 0.6 }, { 0.76, 0.35 }, { 0.7, 0.1 },
        }) do
            outline[index] = { point[1] * reach, 0, point[2] * reach }
        end
        self:plate("trail", streak, outline)
    end)
end

---The light that gathers in the left hand during a cast.
---@param self Biped
---@param ramp string
function biped.spell(self, ramp)
    biped.hold(self, "left", function()
        local core = { ramp = ramp, tone = 6, kind = "flame" }
        local ray = { ramp = ramp, tone = 4.8, kind = "flame" }
        self:ball("spell", core, { 3, 0, 2 }, 2.8)
        self:round(7, function(x, y, index)
            local tip = { 3 + (index % 3 - 1) * 4, x * 6.5, 2 + y * 6.5 }
            self:tube("spell", ray, { { 3, 0, 2, 1.7 }, tip })
        end)
    end)
end

return biped
