-- Shields face forward from the left fist. Their outlines are pairs of y and z.
local rack = require("art.figures.person.rack")
local stuffs = require("art.figures.person.stuffs")

local BRASS, SILVER, RED, BLUE = stuffs.BRASS, stuffs.SILVER, stuffs.RED, stuffs.BLUE
local PLATE, BRIGHT = stuffs.PLATE, stuffs.BRIGHT
local BACK = { ramp = "wood", tone = 2.4 }
local OUT = 2.4 -- from the fist

local looks = {}
local shield = rack.kind(looks, { hand = "left", is = "shields", icon = { from = "front" } })

---@param radius number
---@param count? integer of corners
---@param inner? number the radius of every other one
---@return number[]
local function round(radius, count, inner)
    local outline = {}
    count = count or 12
    for corner = 1, count do
        local angle = corner / count * 2 * math.pi
        local out = corner % 2 == 1 and inner or radius
        outline[2 * corner - 1], outline[2 * corner] = out * math.sin(angle), out * math.cos(angle)
    end
    return outline
end

---@param pen Pen
---@param paint FigurePaint
---@param rim FigurePaint
---@param outline number[]
---@param inset? number
local function board(pen, paint, rim, outline, inset)
    pen:slab(paint, outline, {
        facing = "x",
        at = OUT,
        rim = rim,
        back = BACK,
        inset = inset or 0.24,
    })
end

---Something painted or fixed on the face.
---@param pen Pen
---@param paint FigurePaint
---@param outline number[] convex
local function device(pen, paint, outline)
    local corners = {}
    for at = 1, #outline, 2 do
        local position = { OUT + 1.2, outline[at], outline[at + 1] }
        corners[#corners + 1] =
            { position = position, normal = { 1, 0, 0.1 }, bone = pen.bone, paint = paint }
    end
    pen.layer:grid({ { corners[1] }, corners }, false)
end

---@param pen Pen
---@param paint FigurePaint
---@param radius? number
local function boss(pen, paint, radius)
    pen:ball(paint, { OUT + 1, 0, 0 }, radius or 1.6, { sides = 6 })
end

---@param pen Pen
---@param paint FigurePaint
---@param half number of its breadth
---@param top number
---@param bottom number
local function cross(pen, paint, half, top, bottom)
    device(pen, paint, { -0.9, top, 0.9, top, 0.9, bottom, -0.9, bottom })
    device(pen, paint, { -half, 2.6, half, 2.6, half, 0.8, -half, 0.8 })
end

local KITE = { 0, 7.6, 3.6, 6.6, 5, 3.4, 3.6, -3, 0, -9.5, -3.6, -3, -5, 3.4, -3.6, 6.6 }
local HEATER = { -5.4, 6, 0, 6.2, 5.4, 6, 5.4, 0, 3.6, -4.4, 0, -7.6, -3.6, -4.4, -5.4, 0 }

shield("buckler", function(pen)
    board(pen, PLATE, BRIGHT, round(3.9, 10), 0.3)
    boss(pen, BRASS)
end)

shield("wooden_shield", function(pen)
    local painted = { trait = "cloak", tone = 3.2, tinted = true }
    board(pen, painted, { ramp = "wood", tone = 4.6 }, round(5.5))
    boss(pen, SILVER)
end)

shield("bronze_shield", function(pen)
    board(pen, stuffs.main("hay", 3), stuffs.main("hay", 4.6), round(6.4), 0.2)
    device(pen, { ramp = "tile", tone = 1.6 }, { 0, 4, 3.4, -2.6, -3.4, -2.6 })
    boss(pen, stuffs.main("hay", 5))
end)

shield("metal_shield", function(pen)
    board(pen, PLATE, BRIGHT, round(5.8, 8))
    device(pen, stuffs.JOINT, { 0, 3.6, 3.6, 0, 0, -3.6, -3.6, 0 })
    boss(pen, BRIGHT, 1.8)
end)

shield("wooden_kite_shield", function(pen)
    board(pen, stuffs.shaded(stuffs.TIMBER, 0.8, stuffs.QUILTING), stuffs.STRAP, KITE, 0.2)
    device(pen, stuffs.GREEN, { -3.4, 4.6, -1.6, 5.6, 3, -0.4, 2, -2.6 })
    boss(pen, stuffs.IRON)
end)

shield("kite_shield", function(pen)
    board(pen, BLUE, BRIGHT, KITE)
    cross(pen, BRIGHT, 3.8, 6, -6.5)
end)

shield("heater_shield", function(pen)
    board(pen, RED, BRIGHT, HEATER)
    device(pen, BRASS, { 0, 3.4, 4, -0.4, 3.2, -2.4, 0, 0.6 })
    device(pen, BRASS, { 0, 3.4, -4, -0.4, -3.2, -2.4, 0, 0.6 })
end)

shield("tower_shield", function(pen)
    board(pen, PLATE, BRIGHT, { -5.4, 8, 0, 9.5, 5.4, 8, 5.4, -10, 0, -10.6, -5.4, -10 }, 0.2)
    device(pen, BLUE, { -2, 7, 2, 7, 2, -8.4, -2, -8.4 })
    boss(pen, BRASS, 2)
end)

shield("order_shield", function(pen)
    board(pen, stuffs.main("steel", 5), BRASS, HEATER)
    cross(pen, RED, 4, 4.8, -5.4)
end)

shield("chaos_shield", function(pen)
    board(pen, stuffs.main("fur", 1.4), stuffs.main("fur", 3.6), round(7.6, 16, 5.2), 0.3)
    device(pen, RED, { 0, 4, 2.4, 0, 0, -4, -2.4, 0 })
    boss(pen, { ramp = "lava", tone = 4.6, kind = "glowing" }, 1.2)
end)

return looks
