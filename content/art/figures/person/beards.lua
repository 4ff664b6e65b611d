-- Beards, and the peoples that grow each.
local paints = require("art.figures.person.hair_paints")

local HAIR, LOCK, PLAIT = paints.HAIR, paints.LOCK, paints.PLAIT
local CLASP = { ramp = "gold", tone = 4.6 }

---@param pen Pen
---@param droop number
local function moustache(pen, droop)
    pen:pair(function(y)
        local tip = { 4.2, 3.2 * y, 31.4 - droop }
        pen:rod(LOCK, 0.75, { 5.2, 0, 32.2 }, { 4.8, 2.2 * y, 31.8 }, tip)
    end)
end

---@param pen Pen
local function whiskers(pen)
    pen:pair(function(y)
        pen:ball(HAIR, { 1, 3.9 * y, 31.2 }, { 1.8, 1.2, 2.4 }, { sides = 6 })
    end)
    pen:ball(HAIR, { 3.2, 0, 29.6 }, { 2.5, 3.5, 2.1 })
end

---@type {name: string, peoples: string, draw: fun(pen: Pen)?}[]
return {
    { name = "none", peoples = "karrish grauth urrok cindrel ilwen cervane rhavi vessin pipkin" },
    { name = "short", peoples = "karrish durn grauth", draw = whiskers },
    {
        name = "moustache", peoples = "karrish durn",
        draw = function(pen)
            moustache(pen, 2.2)
        end,
    },
    {
        name = "pointed", peoples = "karrish grauth urrok ilwen cervane",
        draw = function(pen)
            pen:tube(LOCK, { sides = 5, { 4.2, 0, 30, 1.8 }, { 5.6, 0, 26.2, 0.5 } })
        end,
    },
    {
        name = "full", peoples = "karrish durn",
        draw = function(pen)
            whiskers(pen)
            moustache(pen, 0.6)
            pen:tube(HAIR, {
                sides = 6,
                { 3.6, 0, 29.4, 2.3, wide = 3.9 },
                { 5.2, 0, 26, 1.8, wide = 3.4 },
                { 5.8, 0, 22, 0.6 },
            })
        end,
    },
    {
        name = "plaited", peoples = "durn grauth urrok",
        draw = function(pen)
            whiskers(pen)
            pen:pair(function(y)
                pen:tube(PLAIT, {
                    sides = 5,
                    { 4.2, 1.8 * y, 29, 1.7 },
                    { 5.8, 2 * y, 24.6, 1.2, paint = CLASP },
                    { 5.9, 2 * y, 23.4, 1.2, paint = LOCK },
                    { 6, 2 * y, 21.4, 0.6 },
                })
            end)
        end,
    },
}
