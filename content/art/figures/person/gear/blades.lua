-- Swords and fencing weapons.
local rack = require("art.figures.person.rack")
local stuffs = require("art.figures.person.stuffs")

local BRASS, IRON, STRAP, blade = stuffs.BRASS, stuffs.IRON, stuffs.STRAP, rack.blade

local looks = {}
local sword = rack.kind(looks, { hand = "right", is = "slashing drawn" })
local point = rack.kind(looks, { hand = "right", is = "thrusting drawn" })

---A grip, a pommel, and a guard that lies aslant so that it shows from the front too.
---@param pen Pen
---@param paint FigurePaint
---@param guard number
---@param grip? number
local function hilt(pen, paint, guard, grip)
    grip = grip or 2.4
    pen:rod(STRAP, 0.75, { 2, 0, 0 }, { -grip, 0, 0 })
    pen:ball(paint, { -grip - 0.6, 0, 0 }, 1.2, { sides = 4 })
    pen:rod(paint, 0.85, { 2.3, -guard * 0.5, -guard * 0.85 }, { 2.3, guard * 0.5, guard * 0.85 })
end

sword("short_sword", function(pen)
    hilt(pen, IRON, 2)
    blade(pen, { 2.4, 0, 1.2, 10, 0, 1.6, 14.5, 0, 0.3 })
    rack.trail(pen, 15)
end)

sword("longsword", function(pen)
    hilt(pen, BRASS, 2.8)
    blade(pen, { 2.4, 0, 1.3, 16.5, 0, 1.25, 19.5, 0, 0.3 })
    rack.trail(pen, 19)
end)

sword("broadsword", function(pen)
    hilt(pen, IRON, 3.4)
    blade(pen, { 2.4, 0, 2, 14, 0, 1.8, 17.5, 0, 0.3 })
    rack.trail(pen, 17)
end)

sword("viking_sword", function(pen)
    hilt(pen, BRASS, 1.8)
    pen:ball(BRASS, { -3.2, 0, 0 }, { 1.2, 1.2, 2 }, { sides = 6 })
    blade(pen, { 2.4, 0, 1.8, 17.5, 0, 1.7, 19.2, 0, 0.7 }, stuffs.shaded(stuffs.BLADE, -0.5))
    rack.trail(pen, 19)
end)

sword("katana", function(pen)
    pen:rod(stuffs.RED, 0.8, { 2, 0, 0 }, { -4.5, 0, 0 })
    rack.band(pen, BRASS, 2, 2.9, 1.8)
    blade(pen, { 2.8, 0, 1, 10, 0.3, 1, 17, 1.5, 1, 20.5, 2.8, 0.3 }, stuffs.EDGE)
    rack.trail(pen, 20)
end)

sword("scimitar", function(pen)
    hilt(pen, BRASS, 2.2)
    blade(pen, { 2.4, 0, 1, 8, -0.6, 1.3, 13, 0.4, 2.2, 17.5, 4.2, 0.3 })
    rack.trail(pen, 18)
end)

sword("cutlass", function(pen)
    hilt(pen, BRASS, 1.4)
    pen:rod(BRASS, 0.8, { 2.4, 0, -1 }, { 1.6, 0, -3 }, { -1.6, 0, -3 }, { -3, 0, -0.6 })
    blade(pen, { 2.4, 0, 1.3, 11, 0.2, 1.7, 15.5, 1.8, 0.3 })
    rack.trail(pen, 16)
end)

sword("cleaver", function(pen)
    rack.haft(pen, 2.6, 3, stuffs.DARK_WOOD)
    pen:slab(stuffs.BLADE, { 2.6, 1, 10.5, 1.2, 11, -4, 3, -3.6 }, { rim = stuffs.EDGE })
    rack.trail(pen, 12)
end, { is = "slashing" })

sword("greatsword", function(pen)
    hilt(pen, BRASS, 4.2, 5.4)
    pen:ball(stuffs.RED, { 2.6, 0, 0 }, 1.4, { sides = 4 })
    blade(pen, { 2.6, 0, 1.4, 6, 0, 1.4, 7, 0, 2.1, 22, 0, 1.8, 26, 0, 0.3 })
    rack.trail(pen, 25)
end, { is = "heaving shouldered" })

point("dagger", function(pen)
    hilt(pen, BRASS, 1.6, 2)
    blade(pen, { 2.4, 0, 1.15, 7, 0, 1.1, 10.2, 0, 0.3 })
end, { is = "thrusting" })

point("kryss", function(pen)
    hilt(pen, IRON, 2)
    blade(pen, {
        2.4, 0, 1.4, 5, 0.7, 1.1, 7.5, -0.6, 1.1, 10, 0.7, 1, 12.5, -0.5, 0.9, 15.5, 0.3, 0.3,
    })
end)

point("rapier", function(pen)
    hilt(pen, BRASS, 3)
    pen:ball(BRASS, { 3, 0, 0 }, { 1.3, 2, 2 }, { sides = 6 })
    blade(pen, { 3, 0, 0.85, 19, 0, 0.75, 21.5, 0, 0.4 }, stuffs.EDGE)
end)

point("war_fork", function(pen)
    rack.haft(pen, 3, 10, stuffs.DARK_WOOD)
    pen:pair(function(y)
        pen:rod(stuffs.BLADE, 0.75, { 9.5, 0, 0 }, { 11.5, y, 2 * y }, { 18, y, 2 * y })
    end)
end)

point("short_spear", function(pen)
    rack.haft(pen, 7, 14)
    rack.band(pen, STRAP, 11.5, 13.5)
    blade(pen, { 13.5, 0, 0.7, 15.5, 0, 1.8, 20, 0, 0.3 })
end)

return looks
