-- Armour for the head.
local headwear = require("art.figures.person.headwear")
local rack = require("art.figures.person.rack")
local stuffs = require("art.figures.person.stuffs")

local main, shaded = stuffs.main, stuffs.shaded
local BRASS, DARK, PLATE, BRIGHT = stuffs.BRASS, stuffs.DARK, stuffs.PLATE, stuffs.BRIGHT
local MAIL = shaded(main("steel", 3.7), 0, stuffs.CHECKS)
local dome, tipped = headwear.dome, headwear.tipped

local looks = {}
local VIEW = { from = "aslant", scale = 1.15 }
local open = rack.kind(looks, { bone = "head", hides = "crowns", icon = VIEW })
local closed = rack.kind(looks, { bone = "head", hides = "crowns falls beards", icon = VIEW })

---Guards the cheeks and the neck.
---@param pen Pen
---@param paint FigurePaint
---@param from number degrees from the front at which it begins
local function skirt(pen, paint, from)
    headwear.hollow(pen)
    local levels = { { 35.6, 5, 5.2 }, { 32.6, 5.2, 5.4 }, { 30.2, 5.4, 5.5 } }
    pen:wrap(paint, levels, { from = from, to = 360 - from, columns = 8 })
end

---A pot that hides the whole head, with a slit to see through.
---@param pen Pen
---@param top number the radius of its top
local function pot(pen, top)
    pen:wrap(PLATE, {
        { 39.4, 0.2, 0.2, x = 0.5, paint = BRIGHT },
        { 38.6, top, top, x = 0.5, paint = PLATE },
        { 36, 5.3, 5.3, x = 0.5 },
        { 34.4, 5.4, 5.4, x = 0.5 },
        { 33.2, 5.4, 5.4, x = 0.5 },
        { 29, 5, 4.9, x = 0.7 },
    }, {
        stripe = function(column, level)
            return level == 4 and (column <= 2 or column >= 11) and DARK or nil
        end,
    })
end

open("leather_cap", function(pen)
    tipped(pen, 18, function()
        dome(pen, main("leather", 2.9), { band = main("leather", 4.2) })
    end)
    pen:pair(function(y)
        pen:ball(main("leather", 2.6), { 0.2, 4.9 * y, 32.8 }, { 2, 0.9, 2.6 }, { sides = 6 })
    end)
end)

open("iron_helm", function(pen)
    tipped(pen, 16, function()
        dome(pen, PLATE, { band = BRASS, top = 39.8, point = 1.4 })
    end)
    pen:rod(BRASS, 0.55, { 5, 0, 36.4 }, { 5.5, 0, 32.6 })
end)

open("kettle_hat", function(pen)
    tipped(pen, 20, function()
        dome(pen, PLATE, { top = 39.8 })
        headwear.brim(pen, BRIGHT, 7.6, 0.6)
    end)
end)

open("norse_helm", function(pen)
    tipped(pen, 16, function()
        dome(pen, PLATE, { band = stuffs.STRAP, point = 0.8 })
    end)
    pen:rod(BRIGHT, 0.6, { 1, 0, 39.6 }, { 4.6, 0, 37.2 }, { 5.5, 0, 32.6 })
    pen:pair(function(y)
        pen:tube(stuffs.IVORY, {
            sides = 5,
            { -0.6, 4.4 * y, 36.6, 1.5 },
            { -0.4, 7.4 * y, 38, 1.2 },
            { 0.4, 7.8 * y, 42.4, 0.4 },
        })
    end)
end)

open("winged_helm", function(pen)
    tipped(pen, 16, function()
        dome(pen, BRIGHT, { band = BRASS, point = 0.8 })
    end)
    skirt(pen, PLATE, 58)
    pen:pair(function(y)
        pen:moved({ about = { 0, 5 * y, 35 }, roll = 24 * y, yaw = -20 * y }, function()
            local wing = { 1.6, 35, 0.6, 40, -3.6, 44.4, -3.6, 41, -6, 40.4, -3.4, 35.6 }
            pen:slab({ ramp = "birch", tone = 5.2 }, wing, { at = 5.4 * y, thick = 0.8 })
        end)
    end)
end, { hides = "crowns falls" })

open("chain_coif", function(pen)
    headwear.cowl(pen, MAIL, 0)
end, { hides = "crowns falls", icon = {} })

open("bascinet", function(pen)
    tipped(pen, 16, function()
        dome(pen, BRIGHT, { band = PLATE, top = 40.4, point = 2.6 })
    end)
    skirt(pen, MAIL, 48)
    pen:wrap(MAIL, { { 30.4, 4.8, 4.8 }, { 27, 4.8, 5.8, bone = "chest" } }, { columns = 10 })
end, { hides = "crowns falls", icon = {} })

closed("close_helm", function(pen)
    pot(pen, 3)
    pen:tube(BRIGHT, { sides = 4, { 3.6, 0, 31.4, 2.2, wide = 4 }, { 8, 0, 31.2, 0.4 } })
    pen:tube(stuffs.RED, {
        sides = 5,
        { 0, 0, 39, 0.9 },
        { -1.4, 0, 42, 1.7 },
        { -5, 0, 42, 1.9, bone = { head = 2, hair = 1 } },
        { -8, 0, 37.4, 0.6, bone = "hair" },
    })
end)

closed("great_helm", function(pen)
    pot(pen, 4.7)
    pen:rod(BRASS, 0.6, { 5.4, 0, 38.4 }, { 6.1, 0, 34 }, { 5.9, 0, 29.2 })
end)

open("bone_helm", function(pen)
    local bone = main("bone", 4.7)
    tipped(pen, 14, function()
        dome(pen, bone)
    end)
    skirt(pen, shaded(bone, -0.8, "x."), 62)
    pen:ball(bone, { 4.2, 0, 36.8 }, { 3, 2.8, 1.6 }, { sides = 6 })
    pen:pair(function(y)
        pen:stamp(DARK, "55", { 4.4, 2.2 * y, 38 }, { normal = { 1, 0.5 * y, 0.5 } })
        pen:rod(bone, 0.5, { 5.4, 3 * y, 36 }, { 5.2, 3.3 * y, 33.4 })
        pen:tube({ ramp = "timber", tone = 2.6 }, {
            sides = 5,
            { -0.4, 3.6 * y, 38, 1.6 },
            { -3, 6.6 * y, 37.6, 1.6 },
            { -2.4, 7.4 * y, 33.6, 1.2 },
            { 1.4, 7.6 * y, 32.8, 0.4 },
        })
    end)
end, { hides = "crowns falls" })

return looks
