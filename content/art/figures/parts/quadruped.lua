-- A four-legged Creature: legs, gaits and the habits that many share.
local Creature = require("art.figures.parts.creature")
local beast = require("art.kit.figure.beast")
local motion = require("art.kit.figure.motion")
local vector = require("art.kit.vector")

local sum, wave, with = motion.sum, motion.wave, motion.with

local quadruped = {}

---@class Quadruped: Creature
---@field frame BeastFrame

quadruped.STANDING = {
    left_fore = { x = 1.5 },
    right_fore = { x = -1 },
    left_hind = { x = -1.5 },
    right_hind = { x = 2 },
}

quadruped.BRACED = {
    left_fore = { x = 3, y = -1.5 },
    right_fore = { y = 1.5 },
    left_hind = { x = -2, y = -1 },
    right_hind = { x = 1.5, y = 1 },
}

---@param desc CreatureDesc
---@param frame BeastFrame but each leg is a list: its top, its knee and its ankle
---@return Quadruped
function quadruped.new(desc, frame)
    desc.end_on_turn = desc.end_on_turn or 24
    local self = Creature.new(desc)
    for _, pair in ipairs({ "fore", "hind" }) do
        local top, knee, ankle = table.unpack(frame[pair])
        local sole = { ankle[1] + 0.6, ankle[2], 0 }
        frame[pair] = { top = top, knee = knee, ankle = ankle, sole = sole }
    end
    self.frame = frame
    beast.add_bones(self, frame)
    return self
end

---@class Legs
---@field fore? number[] radii at the top, half way to the knee, the knee, the ankle and the sole
---@field hind number[]
---@field paint FigurePaint
---@field sock? FigurePaint from the ankle down
---@field foot FigurePaint
---@field size Vector of a foot
---@field claws? FigurePaint

---@param self Quadruped
---@param pair "fore"|"hind"
---@param legs Legs
local function add_leg(self, pair, legs)
    local leg, size = self.frame[pair], legs.size
    local upper, lower = pair .. "_upper", pair .. "_lower"
    local ground = { leg.sole[1], leg.sole[2], size[3] }
    local joints = { leg.top, vector.mix(leg.top, leg.knee, 0.5), leg.knee, leg.ankle, ground }
    for index, point in ipairs(joints) do
        local radius = legs[pair][index]
        local wide = math.min(radius, 0.7 + radius * 0.6)
        joints[index] = { point[1], point[2], point[3], radius, wide = wide }
    end
    joints[3].bone = { [upper] = 1, [lower] = 1 }
    joints[4].bone, joints[4].paint = { [lower] = 1, [pair] = 3 }, legs.sock
    joints[5].bone = pair
    self:part(function()
        self:tube(upper, legs.paint, joints)
        self:ball(pair, legs.foot, vector.add(ground, { size[1] - size[2], 0, 0 }), size)
    end)
    for toe = -1, legs.claws and 1 or -2 do
        local x, y = ground[1] + 2 * size[1] - size[2], toe * size[2] * 0.65
        self:tube(pair, legs.claws, {
            { x - 1, ground[2] + y, size[3], 0.8 }, { x + 2.4, ground[2] + y * 1.5, 0.4 },
        })
    end
end

---@param self Quadruped
---@param legs Legs
function quadruped.legs(self, legs)
    self:both(function()
        add_leg(self, "hind", legs)
        if legs.fore then
            add_leg(self, "fore", legs)
        end
    end)
end

---@param phase number
---@param degrees number
---@return Pose
function quadruped.swish(phase, degrees)
    return {
        tail = { yaw = degrees * wave(phase) },
        tail_tip = { yaw = 1.5 * degrees * wave(phase - 0.2) },
    }
end

---@class Paces
---@field walk number the stride
---@field run number
---@field trots? boolean it walks on diagonal pairs
---@field walking? Pose how it carries itself
---@field running? Pose
---@field sway? number degrees that the body rolls as it walks
---@field tempo? number multiplies the length of every frame
---@field quirk? fun(phase: number): Pose added to both gaits

---Adds "walk" and "run".
---@param self Quadruped
---@param paces Paces
function quadruped.gaits(self, paces)
    local leg, tempo = self.frame.hind.top[3], paces.tempo or 1
    local planted = paces.trots and 0.46 or 0.62
    local walk = { stride = paces.walk, planted = planted, lift = leg * 0.2, curl = 45 }
    local run = { stride = paces.run, planted = 0.26, lift = leg * 0.33, curl = 70 }
    local footfalls = beast.FOOTFALLS[paces.trots and "trot" or "walk"]
    local function quirk(phase)
        return paces.quirk and paces.quirk(phase) or {}
    end
    self:loop("walk", 100 * tempo, function(phase)
        local sway = (paces.sway or 1) * wave(phase - 0.1)
        local feet, nod = beast.feet(walk, footfalls, phase), 4 * wave(2 * phase - 0.1)
        return sum(feet, paces.walking or {}, quadruped.swish(phase, 10), quirk(phase), {
            body = { z = -0.8 - 0.5 * wave(2 * phase - 0.45) },
            chest = { roll = sway },
            hips = { roll = -sway, yaw = sway * 0.6 },
            neck = { pitch = 4 + nod, yaw = -sway },
            head = { pitch = -4 - nod * 0.6 },
            ear = { pitch = 8 * wave(2 * phase - 0.35) },
        })
    end, walk.stride)
    self:loop("run", 68 * tempo, function(phase)
        return sum(beast.gallop(run, phase, leg * 0.1), paces.running or {}, quirk(phase))
    end, run.stride)
end

---Adds "idle": it breathes, flicks an ear and swishes its tail.
---@param self Quadruped
---@param habit fun(phase: number, frame: integer): Pose
function quadruped.idle(self, habit)
    self:loop("idle", 240, function(phase, frame)
        return sum(quadruped.STANDING, quadruped.swish(phase, 10), habit(phase, frame), {
            head = { z = phase < 0.5 and 0 or -0.7 },
            left_ear = { yaw = frame == 3 and -40 or 0 },
        })
    end)
end

---Adds "graze".
---@param self Quadruped
---@param stoop Pose with its mouth at the ground
function quadruped.graze(self, stoop)
    self:loop("graze", 210, function(phase, frame)
        return sum(quadruped.STANDING, stoop, quadruped.swish(phase, 14), {
            head = { pitch = frame % 2 * -6, yaw = phase < 0.5 and -8 or 8 },
            jaw = { pitch = frame % 2 * 12 },
            right_ear = { yaw = frame == 3 and 40 or 0 },
        })
    end)
end

---@class Fight
---@field guard Pose
---@field blow Blow
---@field flank number from the spine to the side that it lies on
---@field tempo? number multiplies the length of every frame
---@field paws? boolean it scrapes the ground as it waits
---@field slump? Pose it dies like this on its belly, for what cannot roll over

---@param self Quadruped
---@param fight Fight
local function add_slump(self, fight)
    local recoil = sum(fight.guard, Creature.SHUT, {
        body = { x = -3.5, pitch = -8 },
        neck = { pitch = -26, yaw = -14 },
        jaw = { pitch = 18 },
    })
    self:flinch(fight.guard, recoil)
    self:die(125, {
        recoil = recoil,
        buckled = sum(recoil, {
            body = { z = 4, pitch = -14 },
            head = { pitch = -20 },
            fore = { z = 8 },
        }),
        fallen = sum(Creature.SHUT, fight.slump, {
            body = { z = fight.flank - self.frame.body[3] },
            tail = { pitch = 20, yaw = -20 },
            fore = { x = 7, y = 5, yaw = 35 },
            hind = { x = -4, y = 6, yaw = 70 },
        }),
    })
end

---Adds "stance", "attack", "hit" and "death".
---@param self Quadruped
---@param fight Fight
function quadruped.fight(self, fight)
    local tempo = fight.tempo or 1
    self:loop("stance", 100 * tempo, function(phase)
        local scrape = { x = 3.5 * wave(phase), z = 3 * math.max(0, wave(phase + 0.25)) }
        return sum(fight.guard, quadruped.swish(phase, 12), {
            body = { z = 0.6 * wave(phase) },
            jaw = { pitch = 5 + 5 * wave(phase - 0.3) },
            right_fore = fight.paws and scrape or {},
        })
    end)
    self:strike("attack", 72 * tempo, fight.guard, fight.blow)
    if fight.slump then
        add_slump(self, fight)
    else
        beast.add_hit_and_death(self, self.frame, fight.guard, fight.flank)
    end
end

---A crouch, a spring with the jaws wide, and a shake of the head.
---@param guard Pose
---@param reach number
---@return Blow
function quadruped.pounce(guard, reach)
    local struck = with(guard, {
        body = { x = reach, z = -0.5, pitch = 2 },
        jaw = {},
        left_fore = { x = reach * 1.6, y = -1.5, z = 1 },
        right_fore = { x = reach * 1.2, y = 1.5 },
        hind = { x = reach * 0.4, pitch = 35 },
        tail = { pitch = 40 },
    })
    return {
        wound = sum(guard, { body = { x = -reach * 0.45, z = -reach * 0.25 } }),
        arc = {
            body = { x = reach * 0.3, z = reach * 0.5, pitch = -16 },
            jaw = { pitch = 40 },
            fore = { x = reach * 0.7, z = reach, pitch = 25 },
        },
        struck = sum(struck, { head = { pitch = 12, roll = 14 } }),
        spent = sum(struck, { head = { pitch = 14, yaw = -20, roll = -14 } }),
    }
end

---A rush with the head down, and a toss.
---@param guard Pose
---@param reach number
---@return Blow
function quadruped.butt(guard, reach)
    local rushed = sum(guard, {
        body = { x = reach },
        fore = { x = reach * 1.1 },
        hind = { x = reach * 0.4, pitch = 30 },
        tail = { pitch = 35 },
    })
    return {
        wound = sum(guard, {
            body = { x = -reach * 0.55, z = -1, pitch = 4 },
            head = { pitch = 16 },
        }),
        arc = { fore = { z = 3, pitch = 30 } },
        struck = sum(rushed, { head = { pitch = 14 } }),
        spent = sum(rushed, {
            body = { z = 2, pitch = -12 },
            neck = { pitch = -18 },
            head = { pitch = -20, roll = 18 },
            fore = { z = 4, pitch = 35 },
        }),
    }
end

return quadruped
