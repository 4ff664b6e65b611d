-- Ways to bake a plant from a few drawings.
local bunch = require("art.nature.parts.bunch")
local facing = require("art.nature.parts.facing")
local kit = require("art.kit")

local vector = kit.vector

local plant = {}

local ROSETTE = { "6.....6/55.6.54/.45543./..222..", "..6..../65.5.56/.44543./..222.." }
local BLADES = { "7...7/6.6.6/.555./.44../.32..", "..7../7.6../56.56/.544./.32.." }
plant.leaves = { rosette = ROSETTE, blades = BLADES }

---@class Drawn
---@field ramp? string of the digits: "leaf" unless given
---@field tone? number
---@field accent? string of the letters
---@field count integer
---@field radius? number
---@field leaves? string[]
---@field kind? "solid"|"leaf" outlines it; a tuft has no outline
---@field glow? "window"|"lamp"
---@field lies? boolean

---A bunch of drawn stems. The drawings are the array part of `drawn`.
---@param key string
---@param drawn Drawn
function plant.bunch(key, drawn)
    bunch({
        key = key, variants = 3, count = drawn.count, radius = (drawn.radius or 0.45) + 0.08,
        stems = { table.unpack(drawn) }, leaves = drawn.leaves,
        style = drawn.lies and "flat" or "upright",
        paint = {
            ramp = drawn.ramp or "leaf", tone = drawn.tone or 3.5, accent = drawn.accent,
            kind = drawn.kind or "tuft", glow = drawn.glow,
            sway = (drawn.lies or drawn.kind == "solid") and 0 or 2,
        },
    })
end

local SPOTS = { { 0, 0 }, { 0.42, 0.25 }, { -0.38, 0.32 }, { 0.05, 0.55 } }

---A family of outlined things: the first drawing stands behind, and the others before it.
---@param key string
---@param paint Paint
---@param drawings string[]
function plant.family(key, paint, drawings)
    facing(key, 2, function(m, variant)
        paint.vanishes = true
        m:paint(paint)
        for index, rows in ipairs(drawings) do
            local x, y = table.unpack(SPOTS[index])
            if variant == 1 or index ~= 3 then
                m:stamp({ variant == 1 and x or -x, y - 0.2, 0 }, rows, { style = "upright" })
            end
        end
    end, { occlusion = 0 })
end

---@class Shrub
---@field radius number
---@field height number
---@field ramp string
---@field tone number
---@field accent? string
---@field lobes? integer
---@field leaves? Leaves
---@field studs? string[] flowers or fruit
---@field studded? integer how many on each lobe
---@field wood? fun(m: Model) builds stems first

---A mound of leaves.
---@param key string
---@param shrub Shrub
function plant.shrub(key, shrub)
    facing(key, 2, function(m)
        if shrub.wood then
            shrub.wood(m)
        end
        m:paint({
            ramp = shrub.ramp, tone = shrub.tone, accent = shrub.accent,
            kind = "leaf", vanishes = true, sway = 1,
        })
        local lobes, start = shrub.lobes or 6, m:random(0, 7)
        for lobe = 0, lobes do
            local size = shrub.radius * (lobe == 0 and 0.52 or m:random(0.34, 0.48))
            local reach = shrub.radius * (lobe == 0 and 0.1 or m:random(0.55, 0.72))
            local z = shrub.height * (lobe == 0 and 0.68 or m:random(0.25, 0.5))
            local centre = vector.polar(start + lobe / lobes * 2 * math.pi, reach, z)
            local tall = shrub.height * 0.3
            m:clump(centre, size, tall, {
                leaves = shrub.leaves or kit.leaves.small,
                crown = { 0, 0, 0 },
                shade = lobe == 0 and 0.4 or m:random(-0.5, 0.1),
            })
            for stud = 1, shrub.studs and (shrub.studded or 4) or 0 do
                local up = m:random(0.2, 0.95)
                local out = vector.polar(stud * 2.4 + lobe, size * math.sqrt(1 - up * up))
                out[2], out[3] = out[2] + 0.25, tall * up + 0.2
                m:stamp(vector.add(centre, out), m:pick(shrub.studs), { style = "decal" })
            end
        end
    end, { occlusion = 1.2 })
end

return plant
