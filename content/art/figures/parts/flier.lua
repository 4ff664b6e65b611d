-- What small fliers share. They are modelled in the air, with their wings spread.
local Creature = require("art.figures.parts.creature")
local motion = require("art.kit.figure.motion")
local wings = require("art.figures.parts.wings")

local sum, wave = motion.sum, motion.wave

local flier = {}

local CLIMB = 4 -- texels above where it is modelled

---Has root, body, head, jaw, eyes, lids and tail, and a leg on each side.
---@param desc CreatureDesc
---@param frame {body: Vector, head: Vector, hip: Vector}
---@return Creature
function flier.new(desc, frame)
    local self = Creature.new(desc)
    self:bone("root", { at = { 0, 0, 0 } })
    self:bone("body", { parent = "root", at = frame.body, snap = true })
    self:bone("head", { parent = "body", at = frame.head, snap = true })
    self:bone("jaw", { parent = "head", at = frame.head })
    self:bone("eyes", { parent = "head", at = frame.head })
    self:bone("lids", { parent = "head", at = frame.head, hidden = true })
    self:bone("tail", { parent = "body", at = { frame.hip[1], 0, frame.hip[3] } })
    self:both(function()
        self:bone("leg", { parent = "body", at = frame.hip })
    end)
    return self
end

---Adds every clip. It climbs, and stoops feet first.
---@param self Creature
---@param flight {frame_ms: number, bob: number, drop: number} drop: how far it falls when it dies
function flier.clips(self, flight)
    local function flap(lean, gape)
        return function(phase)
            return sum(wings.beat(phase, 38), wings.held(10), {
                body = { z = CLIMB - flight.bob * wave(phase - 0.1), pitch = lean },
                head = { pitch = -lean - 8 },
                jaw = { pitch = gape },
                leg = { pitch = lean * 0.7 - gape * 2 + 10 * wave(phase - 0.35) },
                tail = { pitch = 14 * wave(phase - 0.45) },
                wing = { pitch = -lean * 0.4 },
            })
        end
    end
    self:loop("idle", flight.frame_ms, flap(6, 0))
    self:loop("stance", flight.frame_ms * 0.8, flap(-4, 18))
    self:loop("walk", flight.frame_ms, flap(26, 0), flight.frame_ms * 0.28)
    self:loop("run", flight.frame_ms, flap(48, 8), flight.frame_ms * 0.52)

    local guard = flap(-4, 18)(0.25)
    local struck = sum(wings.held(-35, 25), {
        body = { x = 12, z = -2, pitch = -28 },
        head = { pitch = 26 },
        jaw = { pitch = 30 },
        leg = { pitch = -70 },
    })
    self:strike("attack", flight.frame_ms, guard, {
        wound = sum(wings.held(-48, 10), {
            body = { x = -6, z = 11, pitch = 24 },
            leg = { pitch = 30 },
        }),
        arc = sum(wings.held(70, -10), { body = { z = -2 } }),
        struck = struck,
        spent = sum(struck, wings.held(75, -50), {
            body = { x = -1, z = 2 },
            leg = { pitch = 50 },
        }),
    })
    local recoil = sum(Creature.SHUT, wings.held(10, -40), {
        body = { x = -5, z = CLIMB, pitch = -28, roll = 14 },
        jaw = { pitch = 28 },
        leg = { pitch = -30 },
    })
    self:flinch(guard, recoil)
    self:die(90, {
        recoil = recoil,
        buckled = sum(Creature.SHUT, wings.held(-55), {
            body = { x = -4, z = CLIMB + 2, pitch = -35, yaw = 50 },
        }),
        fallen = sum(Creature.SHUT, {
            body = { z = -flight.drop, pitch = -88, yaw = -24 },
            head = { yaw = 35 },
            jaw = { pitch = 16 },
            left_wing = { roll = -25, yaw = 14 },
            right_wing = { roll = -10, yaw = -14 },
            right_wing_tip = { roll = 40 },
            leg = { pitch = -20, roll = -18 },
            tail = { pitch = -60 },
        }),
        bounce = sum(wings.held(0, -30), { body = { z = 2 } }),
    })
end

return flier
