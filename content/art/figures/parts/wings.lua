-- Wings of skin and of feathers. Each hangs from the bone `wing` and folds at `wing_tip`.
local motion = require("art.kit.figure.motion")
local vector = require("art.kit.vector")

local wings = {}

---The right wing, as it is at rest.
---@class Wing
---@field parent string the bone that it grows from
---@field shoulder Vector
---@field wrist Vector
---@field tips Vector[] from the outermost in
---@field flank Vector where its trailing edge meets the body
---@field radius number of the arm
---@field arm FigurePaint
---@field skin FigurePaint
---@field edge? FigurePaint of the long feathers

local SCALLOP = 0.24 -- of a finger's length

---@param point Vector
---@param radius? number
---@param bone? string
---@return Joint
local function joint(point, radius, bone)
    return { point[1], point[2], point[3], radius, bone = bone }
end

---@param body Creature
---@param wing Wing
local function add_arm(body, wing)
    body:bone("wing", { parent = wing.parent, at = wing.shoulder })
    body:bone("wing_tip", { parent = "wing", at = wing.wrist })
    local arm = { joint(wing.shoulder, wing.radius), joint(wing.wrist, wing.radius * 0.65) }
    body:tube("wing", wing.arm, arm)
end

---A bat's: fingers fan out from the wrist, with scalloped skin between them.
---@param body Creature
---@param wing Wing
function wings.leathern(body, wing)
    local wrist, finger = wing.wrist, math.max(0.8, wing.radius * 0.5)
    body:both(function()
        add_arm(body, wing)
        local thumb = vector.add(wrist, { 1.6, 0, 1.6 }, wing.radius)
        body:tube("wing", { ramp = "bone", tone = 5 }, { joint(wrist, finger), thumb })
        body:part(function()
            for index, tip in ipairs(wing.tips) do
                local beyond = vector.mix(wrist, tip, 1.06)
                body:tube("wing_tip", wing.arm, { joint(wrist, finger), joint(beyond, 0.6) })
                local last = index == #wing.tips
                local to = last and joint(wing.flank, nil, wing.parent) or wing.tips[index + 1]
                local hollow = vector.mix(vector.mix(tip, to, 0.5), wrist, SCALLOP)
                local panel = { wrist, tip, hollow, to, thickness = 0.9 }
                panel[5] = last and wing.shoulder or nil
                hollow.bone = last and "wing" or "wing_tip"
                panel[2] = joint(tip, nil, "wing_tip")
                body:plate(hollow.bone, wing.skin, panel)
            end
        end)
    end)
end

---A bird's: a long feather to each tip and half way between, under a row of coverts.
---@param body Creature
---@param wing Wing
function wings.feathered(body, wing)
    body:both(function()
        add_arm(body, wing)
        local count = 2 * #wing.tips
        for index = 1, count do
            local half = (index + 1) // 2
            local to = wing.tips[half + 1] or wing.flank
            local tip = vector.mix(wing.tips[half], to, (index + 1) % 2 / 2)
            local inward = math.max(0, 2 * index / count - 1)
            local root = vector.mix(wing.wrist, wing.shoulder, inward * 0.8)
            local width = vector.scale(vector.subtract(to, wing.tips[half]), 0.3)
            local bone, broad = inward > 0 and "wing" or "wing_tip", vector.mix(root, tip, 0.72)
            local feather = { root, vector.add(broad, width), tip, vector.subtract(broad, width) }
            body:plate(bone, wing.edge, feather)
            local covert = { joint(root, wing.radius), joint(vector.mix(root, tip, 0.5), 1) }
            body:tube(bone, wing.skin, covert)
        end
    end)
end

---@param lowered number degrees
---@param swept? number degrees back
---@return Pose
function wings.held(lowered, swept)
    return { wing = { roll = lowered, yaw = swept or 0 } }
end

---Highest at phase 0. The tips follow late, so the wing cups on the way down and folds coming up.
---@param phase number
---@param degrees number
---@return Pose
function wings.beat(phase, degrees)
    return {
        wing = {
            roll = -degrees * motion.wave(phase),
            yaw = 0.25 * degrees * motion.wave(phase + 0.2),
        },
        wing_tip = { roll = -0.7 * degrees * motion.wave(phase - 0.2) },
    }
end

return wings
