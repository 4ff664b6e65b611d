-- What the files of gear/ list their looks with, and the parts that weapons share.
local stuffs = require("art.figures.person.stuffs")

local rack = {}

local STREAK = { ramp = "steel", tone = 5.8, kind = "airy" }
local TRAIL_RINGS, TRAIL_SWEEP, TRAIL_BREADTH = 6, math.rad(88), 3.3
local ARM = 8 -- from the fist back to what a swing turns about

---Returns what adds looks of one kind to a list. A look's own fields override the kind's.
---@param looks GearLook[]
---@param shared table fields of a GearLook
---@return fun(key: string, draw: fun(pen: Pen), own: table?)
function rack.kind(looks, shared)
    return function(key, draw, own)
        local look = setmetatable(own or {}, { __index = shared })
        look.key, look.draw = key, draw
        looks[#looks + 1] = look
    end
end

---The crescent that a swing leaves behind the edge. It has some thickness, or it would vanish in
---the facings that see it edge on.
---@param pen Pen
---@param tip number how far the weapon reaches
function rack.trail(pen, tip)
    if pen.icon then
        return
    end
    local rings = { sides = 4, flat = true }
    for index = 1, TRAIL_RINGS do
        local age = (index - 1) / (TRAIL_RINGS - 1)
        local breadth = TRAIL_BREADTH * (1.08 - age)
        local angle, radius = 0.1 + age * TRAIL_SWEEP, ARM + tip - breadth
        local x, z = radius * math.cos(angle) - ARM, radius * math.sin(angle)
        rings[index] = { x, 0, z, breadth, wide = breadth * 0.8, bone = "trail" }
    end
    pen:tube(STREAK, rings)
end

---A pole through the fist.
---@param pen Pen
---@param behind number
---@param ahead number
---@param paint? FigurePaint
function rack.haft(pen, behind, ahead, paint)
    behind = pen.icon and math.min(behind, ahead > 19 and 0 or 5) or behind
    pen:tube(paint or stuffs.HAFT, { sides = 5, { -behind, 0, 0, 0.85 }, { ahead, 0, 0, 0.85 } })
end

---A blade whose edge faces down.
---@param pen Pen
---@param path number[] for each point its x, its z and half of its breadth
---@param paint? FigurePaint
function rack.blade(pen, path, paint)
    local rings = { sides = 4 }
    for at = 1, #path, 3 do
        local breadth = path[at + 2]
        rings[#rings + 1] = { path[at], 0, path[at + 1], breadth, wide = math.min(breadth, 1.05) }
    end
    pen:tube(paint or stuffs.BLADE, rings)
end

---A ring of some other stuff round a haft.
---@param pen Pen
---@param paint FigurePaint
---@param from number
---@param to number
---@param radius? number
function rack.band(pen, paint, from, to, radius)
    radius = radius or 1.2
    pen:tube(paint, { sides = 6, flat = true, { from, 0, 0, radius }, { to, 0, 0, radius } })
end

return rack
