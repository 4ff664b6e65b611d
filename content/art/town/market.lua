-- What stands between the stalls, and what draws a crowd.

local w = require("art.town.parts.wright")
local goods = require("art.town.parts.goods")

local P, polar = w.paints, require("art.kit").vector.polar

w.round("market_fish_basket", function(m)
    w.tub(m, P.wicker, { 0, 0, 0 }, 7, 9, { ramp = "water", tone = 1.6 })
    goods.row(m, "kipper kipper", { -3, -1, 8 }, 4)
    goods.row(m, "fish", { 2, 3, 9 })
    goods.row(m, "fish", { 6, 9, 0 })
end)

w.round("market_spice_sacks", function(m)
    for i, at in ipairs({ { -3, -4, 0 }, { 5, -1, 0 }, { -2, 5, 0 } }) do
        local top = 15 - 2 * i
        w.turn(m, { ramp = "sand", tone = 4 }, at, { 3, 0, 4.4, 3, 3.8, top - 2, 4.7, top, 3, top })
        w.turn(m, { ramp = ({ "red", "gold", "lime" })[i], tone = 3.8 }, at,
            { 3.4, top, 0, top + 5 })
    end
end)

w.round("market_amphorae", function(m)
    for _, at in ipairs({ { -5, 3, 0 }, { 4, -4, 0 } }) do
        w.turn(m, P.clay, at, { 2, 0, 1, 2, 3.8, 11, 3.6, 16, 1.3, 19, 1.3, 23, 2.2, 24, 0, 23 })
        w.turn(m, P.soot, at, { 3.9, 12, 3.9, 14 })
        w.facing(m, at, function()
            for side = -1, 1, 2 do
                w.rod(m, P.clay, 0.6, { side, 0, 22 }, { 3.6 * side, 0, 22 }, { 3.4 * side, 0, 16 })
            end
        end)
    end
end)

w.twins("market_rugs", function(m)
    for x = -6, 22, 28 do
        w.post(m, P.beam, { x, -3, 0 }, 1, 36)
    end
    w.box(m, P.pale, { -8, -4, 33 }, { 24, -2, 35 })
    for i, dye in ipairs({ P.red, P.blue }) do
        local x = i * 13 - 11.5
        w.box(m, P.yellow, { x - 6, -2, 7 }, { x + 6, -1.6, 35 })
        w.box(m, dye, { x - 5, -2, 9 }, { x + 5, -1.4, 35 })
        w.emblem(m, P.linen, { x, -1.4, 30 },
            "...#... ..#.#.. .#...#. #..#..# .#...#. ..#.#.. ...#...")
    end
    w.rod(m, P.teal, 2.4, { -3, 4, 2.4 }, { 16, 5, 2.4 })
end)

w.prop("market_hen_cage", function(m)
    w.facing(m, { 0, 0, 0 }, function()
        w.box(m, { ramp = "hay", tone = 3.2 }, { -8, -2, 0 }, { 8, 0, 16 })
        goods.row(m, "hen hen", { -3.6, 1, 4 }, 7.4)
        for x = -8, 8, 4 do
            w.box(m, { ramp = "wood", tone = 6 }, { x - 0.4, 2, 0 }, { x + 0.4, 2.3, 17 })
        end
        w.box(m, P.wicker, { -8.5, -2, 17 }, { 8.5, 2.4, 18 })
        w.box(m, P.straw, { -8.5, -2, 0 }, { 8.5, 2.4, 2 })
        w.draw(m, "pine red", { 2, 0, 20 }, [[
            .dd......33 fcc.....553 .dcc...6543 ..cc666654. ..6666554.. ...55544... ....f.f....]])
    end)
end)

w.prop("market_weigh_beam", function(m)
    w.post(m, P.stone, { 0, 0, 0 }, 4, 4)
    w.post(m, P.beam, { 0, 0, 4 }, 1.3, 42)
    w.facing(m, { 1, 1, 0 }, function()
        w.rod(m, P.iron, 1, { -11, 0, 40 }, { 11, 0, 46 })
        for side = -1, 1, 2 do
            local x, z = 10 * side, 16 + 3 * side
            w.rod(m, P.iron, 0.4, { x - 4, 0, z }, { x, 0, z + 27 }, { x + 4, 0, z })
            w.ball(m, P.gold, { x, 0, z }, { 4.6, 2.4, 1.5 })
        end
        w.draw(m, "sand", { -10, 1, 15 }, "..6.6../...4.../.77655./7766554/7665543/.54433.")
        w.draw(m, "steel", { 10, 1, 21 }, ".3./4.2/432/321")
    end)
end)

w.round("market_parasol", function(m, variant)
    w.turn(m, P.beam, { 0, 0, 0 }, { 3, 0, 1, 2, 1, 12 })
    w.turn(m, P.boards, { 0, 0, 12 }, { 7, 0, 7, 2, 0, 2 })
    goods.row(m, "goblet", { -2, 4, 14 })
    goods.row(m, "grapes", { 5, 0, 14 })
    w.post(m, P.pale, { 0, 0, 14 }, 0.6, 42)
    for gore = 0, 9 do
        m:paint(gore % 2 == 0 and ({ P.red, P.teal })[variant] or P.linen)
        m:face({ polar(gore * 0.6284, 14, 44), polar((gore + 1) * 0.6284, 14, 44), { 0, 0, 54 } })
    end
end, 2)

w.large("market_blanket", 2, function(m)
    w.box(m, P.yellow, { -13, -10, 0 }, { 13, 10, 0.5 })
    w.box(m, { ramp = "red", tone = 2.4 }, { -12, -8, 0 }, { 12, 8, 0.8 })
    goods.row(m, "vase helm pot", { -7, -4, 1 }, 7)
    goods.row(m, "boot necklace bowl", { -7, 5, 1 }, 7)
end)

w.round("market_cheeses", function(m)
    w.turn(m, { ramp = "timber", tone = 2.8 }, { 0, 0, 0 }, { 5, 0, 5, 7, 8.5, 7, 8.5, 9, 0, 9 })
    goods.row(m, "cheese", { 0, 0, 9 })
    goods.row(m, "cheese", { 0.5, 0.5, 13 })
    goods.row(m, "wedge", { 1, 7, 9 })
    goods.row(m, "wedge", { 7, 2, 9 })
end)

w.round("market_melons", function(m)
    local rind = { ramp = "leaf", tone = 4, pattern = "planks" }
    for _, at in ipairs({ { -4, -3, 3 }, { 4, -4, 3 }, { -4, 4, 3 }, { 3, 3, 3 }, { 0, 0, 9 } }) do
        w.ball(m, rind, at, { 4, 4, 4.4 })
    end
    w.draw(m, "red lime", { 7, 9, 1 }, "e7707707e/e7677766e/.e66066e./..ddddd..")
end)

w.twins("market_fruit_barrow", function(m)
    w.wheel(m, { 1, 7, 0 }, 5)
    w.box(m, { ramp = "leaf", tone = 3, pattern = "boards" }, { -7, -6, 9 }, { 15, 6, 15 })
    w.box(m, P.soil, { -6, -5, 15 }, { 14, 5, 15.3 })
    for y = -5, 5, 10 do
        w.rod(m, P.pale, 0.8, { 14, y, 12 }, { 23, y, 14 })
        w.post(m, P.beam, { 13, y, 0 }, 0.7, 9)
    end
    goods.row(m, "lemons apples grapes", { -2, -1, 16 }, 7)
    goods.row(m, "apples cabbage lemons", { -2, 4, 15 }, 7)
end)

w.round("market_chestnuts", function(m)
    for _, foot in ipairs({ { 5, 0, 0 }, { 0, 5, 0 }, { -4, -4, 0 } }) do
        w.rod(m, P.iron, 0.7, foot, { 0, 0, 12 })
    end
    w.turn(m, P.embers, { 0, 0, 10 }, { 4, 0, 5, 5 })
    w.tub(m, P.copper, { 0, 0, 15 }, 6.5, 4, P.soot)
    w.draw(m, "leather", { 2, 2, 19 }, "..76.76../.7547654./76.7654../54.54.76.")
    w.rod(m, P.pale, 0.8, { 5, -5, 18 }, { 10, -10, 21 })
    m:anchor("smoke", { 0, 0, 22 })
end)

w.twins("market_puppet_booth", function(m)
    for stripe = 0, 4 do
        local x = -7.5 + stripe * 3
        w.box(m, stripe % 2 == 0 and P.red or P.linen, { x, -5, 0 }, { x + 3, 4, 24 })
    end
    w.box(m, { ramp = "blue", tone = 1.2 }, { -7, -5, 24 }, { 7, 1, 46 })
    w.box(m, P.red, { 7, -5, 24 }, { 7.5, 1, 46 })
    w.box(m, P.red, { -7.5, -5, 46 }, { 7.5, 1, 47 })
    w.box(m, P.gold, { -8, 1, 23 }, { 8, 6, 25 })
    for side = -1, 1, 2 do
        w.plate(m, P.red, { 7.5 * side, 25, 7.5 * side, 46, 3 * side, 46, 6 * side, 32 }, 1)
    end
    w.plate(m, P.yellow, { -8, 45, 8, 45, 8, 49, 0, 57, -8, 49 }, 1, 1)
    w.draw(m, "gold skin", { -1, 4, 32 }, "...7/.76./.ff./.fef/7654/.654/.54.")
    w.draw(m, "lime plaster", { 4, 4, 32 }, "..76/766g/g.65/6654/..54/..54")
end)

w.large("market_stage", 3, function(m)
    w.box(m, P.red, { -21, -21, 0 }, { 21, 13, 9 })
    w.box(m, P.boards, { -22, -22, 9 }, { 22, 14, 11 })
    w.box(m, P.boards, { -6, 14, 0 }, { 6, 20, 5 })
    w.box(m, { ramp = "blue", tone = 2.4, pattern = "planks" }, { -20, -21, 11 }, { 20, -20, 58 })
    w.emblem(m, P.yellow, { 0, -20, 50 }, "..###. .##... ##.... ##.... .##... ..###.", 1.6)
    for side = -1, 1, 2 do
        w.post(m, P.beam, { 21 * side, -20, 0 }, 1.2, 64)
        w.plate(m, P.red, { 20 * side, 11, 20 * side, 58, 7 * side, 58, 16 * side, 30 }, -19)
        w.draw(m, "plaster glow", { 17 * side, 11, 12 }, ".f./.g./.7./.7./654")
    end
    w.box(m, P.gold, { -22, -21, 57 }, { 22, -18, 61 })
    w.tub(m, P.red, { -9, -4, 11 }, 4, 8, P.linen)
    w.draw(m, "wood", { 9, -4, 12 }, "...33/...4./...4./...4./..675/.7765/77164/76654/.554.")
end)

w.twins("market_ale_table", function(m)
    for y = -7, 7, 14 do
        w.box(m, P.beam, { -2, y - 1, 0 }, { 18, y + 1, 5 })
        w.box(m, P.pale, { -5, y - 1.5, 5 }, { 21, y + 1.5, 7 })
    end
    w.box(m, P.beam, { -2, -2, 0 }, { 18, 2, 12 })
    w.box(m, { ramp = "timber", tone = 2.8, pattern = "boards" }, { -6, -4, 12 }, { 22, 4, 14 })
    goods.row(m, "tankard pie tankard jug", { -2, 1, 14 }, 7)
end)

w.twins("market_cask_rack", function(m)
    w.box(m, P.beam, { -7, -4, 0 }, { 23, 4, 2 })
    for _, at in ipairs({ { -2, 0, 7 }, { 8, 0, 7 }, { 18, 0, 7 }, { 3, 0, 16 }, { 13, 0, 16 } }) do
        w.cask(m, at, 5, 6)
    end
end)
