-- Things with no body at all: a core that floats, and three rings that turn about it.
local Creature = require("art.figures.parts.creature")
local motion = require("art.kit.figure.motion")

local sum, wave = motion.sum, motion.wave

local spirit = {}

---Has root, core and ring1 to ring3; `flare` shows as it strikes, and `remains` once it is dead.
---@param desc CreatureDesc
---@param height number of its core
---@return Creature
function spirit.new(desc, height)
    local self, at = Creature.new(desc), { 0, 0, height }
    self:bone("root", { at = { 0, 0, 0 } })
    self:bone("core", { parent = "root", at = at, snap = true })
    for ring = 1, 3 do
        self:bone("ring" .. ring, { parent = "core", at = at })
    end
    self:bone("flare", { parent = "core", at = at, hidden = true })
    self:bone("remains", { parent = "root", at = { 0, 0, 0 }, hidden = true })
    return self
end

---@class Haunting
---@field spin fun(phase: number): Pose how the rings turn
---@field frame_ms number
---@field bob number texels
---@field drop number how far it sinks as it dies
---@field casts? boolean

---Adds every clip. Nothing stops the rings, so each frame is a pose laid over their turning.
---@param self Creature
---@param haunting Haunting
function spirit.clips(self, haunting)
    for name, lean in pairs({ idle = 0, stance = 5, walk = 12, run = 24 }) do
        self:loop(name, haunting.frame_ms - lean, function(phase)
            return sum(haunting.spin(phase), {
                core = { z = haunting.bob * wave(phase), pitch = lean },
            })
        end, lean > 10 and 12 + lean or nil)
    end
    local function add(name, impact, steps)
        local frames = {}
        for index, core in ipairs(steps) do
            local flare = {
                toggle = impact and (index - impact) // 2 == 0 and 1 or 0,
                roll = index * 25,
            }
            frames[index] = sum(haunting.spin(index / 8), { core = core, flare = flare })
        end
        self:clip(name, { frames = frames, frame_ms = 75, impact = impact })
    end
    add("attack", 5, {
        { x = -2, pitch = -8 }, { x = -5, z = 2, pitch = -16 }, { x = -6, z = 2, pitch = -20 },
        { x = 4, pitch = 12 }, { x = 12, pitch = 24 }, { x = 13, pitch = 14 }, { x = 8 }, { x = 3 },
    })
    if haunting.casts then
        add("cast", 5, {
            { z = -2 }, { z = -4 }, { z = -4 }, { z = 3 }, { z = 7 }, { z = 8 }, { z = 5 },
            { z = 2 },
        })
    end
    add("hit", nil, { { x = -5, pitch = -18 }, { x = -4, roll = 12 }, { x = -1 } })

    local frames = { sum(haunting.spin(0), { core = { z = 3 }, flare = { toggle = 1 } }) }
    for step = 1, 6 do
        frames[step + 1] = sum(haunting.spin(step ^ 0.6 / 6), {
            core = { z = 3 - haunting.drop * (step / 6) ^ 2, roll = 18 * wave(step / 3) },
            ring1 = { toggle = step > 2 and 1 or 0 },
            ring2 = { toggle = step > 4 and 1 or 0 },
            remains = { toggle = step > 4 and 1 or 0 },
        })
    end
    frames[8] = { core = { toggle = 1 }, remains = { toggle = 1 } }
    self:clip("death", { frames = frames, frame_ms = 95 })
end

---Rays on the bone `flare`.
---@param self Creature
---@param paint FigurePaint
---@param height number of its core
---@param reach number
function spirit.flare(self, paint, height, reach)
    self:round(10, function(x, z, index)
        local out = index % 2 == 0 and reach or reach * 0.65
        local tip = { x * out, (index % 3 - 1) * out * 0.7, height + z * out }
        self:tube("flare", paint, { { 0, 0, height, 2 }, tip })
    end)
end

return spirit
