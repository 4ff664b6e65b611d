-- What marks a player's land.

local w = require("art.town.parts.wright")

local P, FOOT = w.paints, { 0, 0, 0 }
local GILT = { ramp = "gold", tone = 5.4, kind = "metal" }
local HOUSE = "...#... ..###.. .#####. ####### .##.##. .##.##."

w.prop("claim_stone", function(m)
    w.turn(m, P.granite, FOOT, { 10, 0, 10, 3, 0, 3 }, w.OCTAGON)
    w.turn(m, P.stone, { 0, 0, 3 }, { 7.5, 0, 7, 4, 0, 4 }, w.OCTAGON)
    w.facing(m, FOOT, function()
        w.plate(m, { ramp = "slate", tone = 3.4, pattern = "plaster" },
            { -6, 6, 6, 6, 5, 38, 0, 48, -5, 38 }, -2, 2.5)
        w.box(m, GILT, { -6, -2.3, 9 }, { 6, 2.8, 11 })
        w.box(m, GILT, { -5.4, -2.3, 35 }, { 5.4, 2.8, 37 })
        w.emblem(m, GILT, { 0, 2.8, 30 }, HOUSE)
    end)
end)

w.prop("plot_plate", function(m)
    w.facing(m, FOOT, function()
        w.box(m, P.granite, { -5.5, -2, 0 }, { 5.5, 2, 20 })
        w.box(m, P.stone, { -6.5, -2.8, 20 }, { 6.5, 2.8, 22 })
        w.emblem(m, GILT, { 0, 2.2, 17 }, HOUSE)
    end)
end)
