-- Bows are held in the left hand, upright and facing forward. Crossbows lie along the right.
local BRACE = require("art.figures.person.skeleton").BRACE
local FIST = require("art.figures.person.skeleton").FISTS.left
local rack = require("art.figures.person.rack")
local stuffs = require("art.figures.person.stuffs")

local STRING = { ramp = "plaster", tone = 3.6, kind = "airy" }
local SHAFT = { ramp = "wood", tone = 4.8 }

local looks = {}
local bow = rack.kind(looks, { hand = "left", is = "archery", icon = { turn = 45 } })
local crossbow = rack.kind(looks, {
    hand = "right",
    is = "shooting",
    icon = { from = "above", scale = 1.2 },
})

---@param pen Pen
local function quiver(pen)
    pen:moved({ by = { -FIST[1], -FIST[2], -FIST[3] } }, function()
        pen:tube(stuffs.HIDE, {
            sides = 6,
            { -5.4, -2.6, 18, 1.5, bone = "chest" },
            { -5.4, 3, 27, 1.8, paint = stuffs.STRAP },
            { -5.4, 3.8, 28.4, 1.8, paint = stuffs.LINEN },
            { -5.6, 5.2, 30.6, 1.2, paint = stuffs.RED },
            { -5.8, 6.4, 32.6, 1.6 },
        })
    end)
end

---@param pen Pen
---@param paint FigurePaint
---@param half number of its length
---@param recurve number how far its tips curl forward
local function add_bow(pen, paint, half, recurve)
    local brace = pen.icon and BRACE * 1.5 or BRACE
    pen:pair(function(up)
        pen:tube(paint, {
            sides = 4,
            { 0.2, 0, 0, 1.25 },
            { -0.3, 0, half * 0.4 * up, 1.15 },
            { -brace / 2, 0, half * 0.75 * up, 1 },
            { -brace, 0, half * up, 0.8 },
            { recurve - brace - 0.4, 0, (half + 1 + recurve * 0.6) * up, 0.6 },
        })
        pen:rod(STRING, 0.52, { -brace, 0, half * up }, { -brace, 0, 0, bone = "nock" })
    end)
    pen:rod(stuffs.STRAP, 1.25, { 0.2, 0, -1.8 }, { 0.2, 0, 1.8 })
    if pen.icon then
        return
    end
    pen:tube(stuffs.RED, {
        sides = 4,
        { -BRACE, 0, 0.6, 1.1, bone = "arrow" },
        { 3 - BRACE, 0, 0.6, 0.65, paint = SHAFT },
        { 17 - BRACE, 0, 0.6, 0.65, paint = stuffs.SILVER },
        { 17.3 - BRACE, 0, 0.6, 1.3 },
        { 20 - BRACE, 0, 0.6, 0.3 },
    })
    quiver(pen)
end

bow("short_bow", function(pen)
    add_bow(pen, stuffs.main("russet", 3.4), 8.5, 2.6)
end)

bow("bow", function(pen)
    add_bow(pen, stuffs.main("wood", 3.8), 12, 1)
end)

bow("longbow", function(pen)
    add_bow(pen, stuffs.main("hay", 4.4), 15.5, 0)
end, { icon = { turn = 45, scale = 0.85 } })

---@param pen Pen
---@param length number
---@param span number
---@param prod FigurePaint
local function add_crossbow(pen, length, span, prod)
    pen:tube(stuffs.TIMBER, {
        sides = 4,
        { -4.5, 0, 0.4, 1.8, wide = 1.3 },
        { 0, 0, 1.4, 1.3 },
        { length, 0, 1.4, 1.2 },
    })
    pen:rod(stuffs.SILVER, 0.6, { 4, 0, 2.6 }, { length + 2.4, 0, 2.6 })
    pen:pair(function(y)
        local tip = { length - 4, span * y, 1.6 }
        pen:rod(prod, 0.85, { length - 0.8, 0, 1.6 }, { length - 1.6, span * 0.55 * y, 1.6 }, tip)
        pen:rod(STRING, 0.45, tip, { pen.icon and length - 4 or 3, 0, 2.2 })
    end)
end

crossbow("crossbow", function(pen)
    add_crossbow(pen, 11, 6.5, stuffs.DARK_WOOD)
end)

crossbow("heavy_crossbow", function(pen)
    add_crossbow(pen, 14, 8.5, stuffs.IRON)
    pen:rod(stuffs.BRASS, 0.8, { -1.5, -2.8, 2 }, { -1.5, 2.8, 2 })
end)

return looks
