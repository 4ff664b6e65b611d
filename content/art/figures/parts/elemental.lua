-- What the elementals of fire, air and water share: a torso on a column that turns, and no legs.
local Moves = require("art.figures.parts.moves")
local biped = require("art.figures.parts.biped")
local blows = require("art.figures.parts.blows")
local motion = require("art.kit.figure.motion")

local sum = motion.sum

local elemental = {}

---Has also the bones `whirl`, which turns at its foot, and `remains`, which shows once it is dead.
---@param desc CreatureDesc
---@return Biped
function elemental.new(desc)
    local self = biped.new(desc, {
        hip = { 0, 2, 20 },
        knee = { 1, 2, 10 },
        ankle = { 0, 2, 2 },
        waist = { 0, 0, 23 },
        shoulder = { 0, 7.6, 33 },
        elbow = { -1.5, 11, 26.5 },
        hand = { 2.4, 12, 19.5 },
        head = { 1.5, 0, 36.5 },
        tail = { 0, 0, 10 },
    })
    self:bone("whirl", { parent = "root", at = { 0, 0, 0 } })
    self:bone("remains", { parent = "root", at = { 0, 0, 0 }, hidden = true })
    return self
end

---A ribbon that winds up round the z axis, thickest in its middle.
---@param body Creature
---@param bone string
---@param paint FigurePaint
---@param coil {from: number[], to: number[], turns: number, start: number, radius: number}
---its ends are each a distance from the axis and a height
function elemental.coil(body, bone, paint, coil)
    local joints, steps = { sides = 5 }, math.ceil(coil.turns * 12)
    for step = 0, steps do
        local share = step / steps
        local angle = (coil.start + coil.turns * share) * 2 * math.pi
        local out = coil.from[1] + (coil.to[1] - coil.from[1]) * share
        local z = coil.from[2] + (coil.to[2] - coil.from[2]) * share
        local radius = 0.4 + coil.radius * math.sin(share * math.pi)
        joints[step + 1] = { math.cos(angle) * out, math.sin(angle) * out, z, radius }
    end
    body:tube(bone, paint, joints)
end

---Adds every clip. It dies by sinking into its remains.
---@param body Biped
---@param nature {stir: (fun(phase: number, frame: integer): Pose), blow: table, throws: string}
---`throws` names the clip in which it flings a ball of itself
function elemental.clips(body, nature)
    local moves = Moves.new(body, {
        rest = { hands = { 0.25, 0.5, -0.7 } },
        guard = { hands = { 0.55, 0.45, -0.3 } },
    })
    body:loop("idle", 95, function(phase, frame)
        local sway = { hips = { z = motion.wave(phase) }, hand = { z = motion.wave(phase - 0.25) } }
        return sum(moves.rest, sway, nature.stir(phase, frame))
    end)
    body:loop("stance", 75, function(phase, frame)
        return sum(moves.guard, { hips = { z = motion.wave(phase) } }, nature.stir(phase, frame))
    end)
    moves:glide(nature.stir)
    for _, name in ipairs({ "attack", nature.throws }) do
        local blow = name == "attack" and nature.blow or blows.CAST
        moves:strike(name, {
            wound = motion.with(blow.wound, { whirl = { yaw = -170 } }),
            arc = blow.arc,
            struck = motion.with(blow.struck, { whirl = { yaw = 60 } }),
            spent = motion.with(blow.spent, { whirl = { yaw = 130 } }),
        })
    end

    local recoil = moves:flinch()
    local flung = moves:guarding({
        hips = { z = 3 },
        chest = { pitch = -18 },
        hands = { 0, 0.6, 0.7 },
    })
    local frames = { recoil, flung }
    for step = 1, 5 do
        local sunk = -2 * step * step
        frames[#frames + 1] = sum(flung, {
            hips = { z = sunk, yaw = step * 50 },
            whirl = { z = sunk, yaw = step * 80 },
            remains = { toggle = step > 2 and 1 or 0 },
        })
    end
    frames[#frames + 1] = {
        hips = { toggle = 1 },
        whirl = { toggle = 1 },
        remains = { toggle = 1 },
    }
    body:clip("death", { frames = frames, frame_ms = 95 })
end

return elemental
