-- What is wheeled or carried through the streets.

local w = require("art.town.parts.wright")
local goods = require("art.town.parts.goods")

local P = w.paints

--- A bed on four wheels, three tiles long with its shafts.
---@param m Model
---@param spokes? Paint
local function wagon(m, spokes)
    for y = -7, 7, 14 do
        w.wheel(m, { 0, y, 0 }, 6, spokes)
        w.wheel(m, { 20, y, 0 }, 5, spokes)
        w.rod(m, P.pale, 0.8, { 24, y * 0.6, 11 }, { 39, y * 0.6, 2 })
    end
    w.box(m, P.boards, { -7, -6, 11 }, { 26, 6, 14 })
end

w.twins("town_dray", function(m)
    wagon(m, P.red)
    for i = 0, 4 do
        w.cask(m, { i * 5 - 1, 0, 19 + i % 2 * 9 }, 5, 6)
    end
end)

w.twins("town_coach", function(m)
    local lacquer = { ramp = "blue", tone = 2.4 }
    wagon(m, P.yellow)
    w.plate(m, lacquer, { -3, 14, 15, 14, 19, 24, 18, 42, -6, 42, -7, 24 }, -6, 12)
    w.box(m, P.gold, { -7, -7, 42 }, { 19, 7, 43.5 })
    w.box(m, { ramp = "fur", tone = 2 }, { -6, -6, 43 }, { 18, 6, 45 })
    w.box(m, P.hide, { -3, -3, 45 }, { 7, 3, 50 })
    for x = -4, 12, 8 do
        w.box(m, { ramp = "glow", tone = 4.6 }, { x, 6, 29 }, { x + 5, 6.3, 38 })
    end
    w.emblem(m, P.gold, { 9, 6, 25 }, "#.#.# ##### .###.")
    w.box(m, P.red, { 19, -5, 24 }, { 25, 5, 27 })
    w.box(m, P.beam, { 20, -4, 14 }, { 24, 4, 24 })
end)

w.twins("town_stone_wagon", function(m)
    wagon(m)
    w.box(m, P.marble, { -5, -5, 14 }, { 12, 5, 28 })
    w.box(m, P.sandstone, { 14, -4, 14 }, { 24, 4, 22 })
    for x = -1, 8, 8 do
        w.box(m, P.rope, { x, -5.4, 13 }, { x + 1, 5.4, 28.4 })
    end
end)

w.twins("town_fire_cart", function(m)
    w.box(m, { ramp = "red", tone = 3.2, pattern = "boards" }, { -4, -5, 7 }, { 20, 5, 17 })
    w.box(m, P.water, { -3, -4, 17 }, { 19, 4, 17.3 })
    for x = 0, 16, 16 do
        w.wheel(m, { x, 6.5, 0 }, 4)
    end
    w.turn(m, P.gold, { 8, 0, 17 }, { 2.6, 0, 2.6, 10, 0, 14 })
    w.rod(m, P.iron, 0.8, { -5, 0, 36 }, { 21, 0, 27 })
    w.rod(m, P.pale, 0.9, { -5, -5, 36 }, { -5, 5, 36 })
    w.rod(m, P.pale, 0.9, { 21, -5, 27 }, { 21, 5, 27 })
    w.rod(m, P.hide, 1, { 20, 0, 11 }, { 24, 0, 7 }, { 24, 5, 1 }, { 20, 10, 1 })
    w.rod(m, P.gold, 1.2, { 20, 10, 1 }, { 15, 12, 1, 0.6 })
end)

w.twins("town_handcart", function(m)
    for y = -6, 6, 12 do
        w.wheel(m, { 2, y, 0 }, 5)
        w.rod(m, P.pale, 0.8, { -7, y * 0.7, 13 }, { 23, y * 0.7, 4 })
    end
    w.box(m, P.boards, { -7, -5, 10 }, { 12, 5, 12 })
    w.box(m, P.wicker, { -6, -4, 12 }, { 2, 4, 22 })
    w.ball(m, P.linen, { 7, 0, 16 }, { 4.4, 4, 5 })
    w.rod(m, P.red, 2.2, { -4, -5, 24 }, { -3, 6, 24 })
    goods.row(m, "pot", { 11, 5, 13 })
end)

w.twins("town_sedan", function(m)
    for y = -5.5, 5.5, 11 do
        w.rod(m, P.pale, 0.8, { -9, y, 13 }, { 25, y, 13 })
    end
    w.box(m, P.violet, { 2, -5, 1 }, { 14, 5, 34 })
    w.box(m, P.soot, { 4, 5, 18 }, { 12, 5.2, 30 })
    w.plate(m, P.linen, { 4, 18, 8, 30, 4, 30 }, 5.2)
    w.plate(m, P.linen, { 12, 18, 8, 30, 12, 30 }, 5.2)
    w.turn(m, P.gold, { 8, 0, 34 }, { 9, 0, 4, 6, 1, 8, 0, 13 }, w.SQUARE)
end)

w.twins("town_sledge", function(m)
    for y = -5, 5, 10 do
        w.rod(m, P.red, 0.9, { -7, y, 1 }, { 18, y, 1 }, { 23, y, 6 }, { 22, y, 13 }, { 19, y, 12 })
    end
    w.box(m, P.boards, { -6, -5, 4 }, { 17, 5, 6 })
    w.ball(m, { ramp = "fur", tone = 4.2, pattern = "thatch" }, { 0, 0, 10 }, { 6, 4.6, 6 })
    w.ball(m, P.hide, { 10, 0, 9 }, { 5, 4.4, 4.6 })
    goods.row(m, "fox", { 6, 7, 4 })
end)
