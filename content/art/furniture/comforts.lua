-- What the better-off sit on, play at, light their rooms with and pray before.

local cabinetry = require("art.furniture.parts.cabinetry")
local flames = require("art.village.parts.flames")
local goods = require("art.town.parts.goods")
local openings = require("art.architecture.parts.openings")
local w = require("art.town.parts.wright")

local P, FOOT, WALNUT, OAK = w.paints, { 0, 0, 0 }, cabinetry.WALNUT, cabinetry.OAK
local COLOURS = 4

w.twins("settle", function(m)
    w.box(m, P.planks, { -7, -6, 0 }, { 23, -4, 32 })
    w.box(m, OAK, { -7, -4, 0 }, { 23, 3, 9 })
    w.box(m, P.red, { -5, -4, 9 }, { 21, 3, 11 })
    for x = -7, 21.5, 28.5 do
        w.bar(m, OAK, { -6, 0, 4, 0, 4, 16, -3, 34, -6, 34 }, x, x + 1.5)
    end
end)

w.twins("couch", function(m, variant)
    m:paint(P.gold)
    cabinetry.legs(m, { -6, -5, 22, 5 }, 5)
    w.box(m, cabinetry.cloth(variant), { -6, -5, 5 }, { 22, 5, 10 })
    w.plate(m, cabinetry.cloth(variant, -0.5), { -6, 10, 18, 10, 10, 19, -6, 23 }, -6, 2)
    w.rod(m, cabinetry.cloth(variant, 0.6), 3, { -4, -5, 14 }, { -4, 5, 14 })
    w.ball(m, P.yellow, { 3, -1, 12 }, { 3, 3, 2 })
end, COLOURS)

w.twins("rocking_chair", function(m)
    for x = -4, 4, 8 do
        w.rod(m, OAK, 0.7, { x, -7, 4 }, { x, -2, 0.7 }, { x, 3, 0.7 }, { x, 8, 4 })
        w.rod(m, OAK, 0.7, { x, -2, 1 }, { x, -5, 28 })
        w.rod(m, OAK, 0.7, { x, 3, 1 }, { x, 3, 15 }, { x, -4, 15 })
    end
    w.box(m, P.boards, { -4, -3, 8 }, { 4, 4, 10 })
    w.bar(m, { ramp = "rose", tone = 4, pattern = "boards" }, { -2, 10, -4, 28, -5, 28, -3, 10 },
        -3, 3)
end)

w.twins("fur_bed", function(m)
    for x = -6, 6, 12 do
        w.rod(m, P.log, 2, { x, -6, 2 }, { x, 22, 2 })
        w.rod(m, P.bone, 1.3, { x, -5, 2 }, { x * 1.2, -5, 14 }, { x * 0.6, -5, 24, 0.3 })
    end
    w.box(m, P.straw, { -5, -5, 0 }, { 5, 21, 4 })
    w.ball(m, { ramp = "fur", tone = 4, pattern = "thatch" }, { 0, 11, 4 }, { 6.6, 11, 4 })
    w.ball(m, P.hide, { 0, -2, 5 }, { 4, 2.6, 2 })
end)

w.twins("slung_cot", function(m)
    for x = -7, 23, 30 do
        w.post(m, P.beam, { x, -2, 0 }, 1, 30)
    end
    m:paint({ ramp = "plaster", tone = 4.6, pattern = function(x, y)
        return 0, (x + y) % 8 < 3 and "blue" or nil
    end })
    m:sheet(2, 8, function(row, column)
        local slack = 1 - ((column - 4) / 4) ^ 2
        return { column * 3.75 - 7, (row - 1) * (5 * slack + 0.5) - 2,
            27 - slack * (row == 1 and 15 or 12) }
    end)
end)

w.twins("bathtub", function(m)
    w.rod(m, P.copper, 5.4, { -3, 0, 5, 4 }, { 0, 0, 5 }, { 16, 0, 5 }, { 19, 0, 5, 4 })
    w.box(m, P.copper, { -5, -5.5, 8 }, { 21, 5.5, 12 })
    w.box(m, P.water, { -3.5, -4, 12 }, { 19.5, 4, 12.2 })
    w.box(m, P.linen, { 10, 3, 4 }, { 16, 6.2, 12.6 })
    w.draw(m, "snow", { 1, 1, 13 }, "..88.../.8997.8/8897.87", 4.4)
end)

w.twins("standing_mirror", function(m)
    for x = -6, 6, 12 do
        w.rod(m, WALNUT, 0.8, { x, 1, 0 }, { x, -3, 4 }, { x, -3, 26 })
    end
    w.ball(m, { ramp = "snow", tone = 3.8 }, { 0, -3, 23 }, { 5, 0.4, 15 })
    w.rod(m, P.gold, 0.8, { 0, -3, 8 }, { -4, -3, 13 }, { -5, -3, 23 }, { -4, -3, 33 },
        { 0, -3, 38 },
        { 4, -3, 33 }, { 5, -3, 23 }, { 4, -3, 13 }, { 0, -3, 8 })
end)

w.twins("folding_screen", function(m, variant)
    for leaf = 0, 2 do
        m:placed({ at = { leaf * 9 - 1, -2, 0 }, turn = leaf % 2 * 50 - 25 }, function()
            w.box(m, WALNUT, { -5, -0.5, 0 }, { 5, 0.5, 36 })
            w.box(m, cabinetry.cloth(variant, 1), { -4, 0, 4 }, { 4, 0.7, 34 })
            w.emblem(m, P.linen, { 0, 0.7, 28 }, ".#. ### .#. .#. ##. .#.")
        end)
    end
end, COLOURS)

w.twins("tall_clock", function(m)
    w.box(m, WALNUT, { -5, -6, 0 }, { 5, 0, 10 })
    w.box(m, WALNUT, { -3.5, -6, 10 }, { 3.5, -1, 32 })
    w.box(m, P.soot, { -2, -1, 12 }, { 2, -0.8, 30 })
    w.plate(m, WALNUT, { -5, 32, 5, 32, 5, 45, 0, 50, -5, 45 }, -6, 6)
    w.draw(m, "gold", { 0.5, 0, 15 }, ".6./.6./.6./.6./.6./876/765")
    w.draw(m, "plaster", { 2, 3, 38 }, "..888../.88088./8880888/8880008/8888888/.88888./..888..",
        4.2)
end)

w.twins("harp", function(m)
    w.box(m, WALNUT, { -6, -2, 0 }, { 0, 2, 3 })
    w.rod(m, P.gold, 1, { -5, 0, 2 }, { -5, 0, 38 }, { -1, 0, 37 }, { 3, 0, 30 }, { 8, 0, 31 })
    w.rod(m, WALNUT, 1.8, { -3, 0, 3 }, { 8, 0, 30, 1 })
    for i = 0, 2 do
        w.rod(m, P.linen, 0.3, { i * 2.6 - 2, 0, 6 + i * 6 }, { i * 2.6 - 2, 0, 37 - i * 3 })
    end
end)

w.twins("virginal", function(m)
    cabinetry.table(m, { -6, -6, 22, 5 }, 13, WALNUT)
    w.box(m, P.red, { -6, -6, 13 }, { 22, 1, 18 })
    w.box(m, P.gold, { -6, -6, 18 }, { 22, -5, 33 })
    w.box(m, { ramp = "blue", tone = 4.6 }, { -4.5, -5, 20 }, { 20.5, -4.8, 31 })
    w.box(m, P.linen, { -3, 1, 13 }, { 19, 5, 14 })
    for x = -2, 17, 3 do
        w.box(m, P.soot, { x, 1, 14 }, { x + 1, 3, 15 })
    end
end)

w.prop("chess_table", function(m)
    cabinetry.table(m, { -7, -7, 7, 7 }, 14, WALNUT)
    w.post(m, { ramp = "plaster", tone = 5, pattern = function(x, y)
        return (x // 3 + y // 3) % 2 * -4.4
    end }, { 0, 0, 14 }, 6, 0.2)
    w.draw(m, "red", { -3, 2, 15 }, ".7./765/.6./654")
    w.draw(m, "gold", { 4, -1, 15 }, ".7./765/.6./654")
end)

w.round("dice_table", function(m)
    w.turn(m, OAK, FOOT, { 4, 0, 1.5, 2, 1.5, 12, 9, 12, 9, 14, 7.6, 14 })
    w.turn(m, { ramp = "pine", tone = 3.6 }, FOOT, { 7.8, 13.8, 0, 13.8 })
    w.draw(m, "plaster", { -1, 4, 15 }, "999.999/919.199/777.771")
    goods.row(m, "coins", { 2, -3, 14 })
end)

w.round("birdcage", function(m)
    w.turn(m, WALNUT, FOOT, { 4, 0, 0.8, 2, 0.8, 19, 5, 20, 0, 21 })
    w.draw(m, "lime red", { 0, 0, 23 }, ".dd./e76./.765/.65./..4.")
    for turn = 10, 350, 72 do
        m:placed({ turn = turn }, function()
            w.rod(m, P.gold, 0.4, { 4.6, 0, 20 }, { 4.6, 0, 32 }, { 0, 0, 39 })
        end)
    end
end)

w.prop("rocking_horse", function(m)
    w.draw(m, "plaster red", { 2, 2, 0 }, [[
        ...7b........... ..777b.......... .70777b......... 777777b......... 66.7777.........
        ...7777dddd77.b. ...7777dddd777bb ...66776cc6666.b ...65.......65.. d..65.......65.d
        dd.65.......65dd .dddddddddddddd. ...cccccccccc...]], 4.2)
end)

w.round("cat_basket", function(m)
    w.tub(m, P.wicker, FOOT, 6, 3, P.blue)
    w.draw(m, "autumn plaster", { 3, 3, 4 },
        "7..7......./7777.6466../707076464665/.7g766666654/..gg.55544.4", 4)
end)

w.prop("coat_stand", function(m)
    w.turn(m, OAK, FOOT, { 4, 0, 0.9, 2, 0.9, 40 })
    w.turn(m, { ramp = "pine", tone = 3.6, pattern = "planks" }, { 0, 2, 0 },
        { 4.4, 12, 3, 28, 0.6, 34 })
    goods.row(m, "hat", { 2, 2, 39 })
end)

w.twins("iron_stove", function(m)
    w.turn(m, P.iron, { 0, -1, 0 }, { 4, 0, 3, 3, 5.4, 9, 4.4, 18, 5.4, 19, 0, 20 })
    w.rod(m, P.iron, 1.5, { 0, -3, 19 }, { 0, -3, 46 }, { 0, -7, 50 })
    w.box(m, P.embers, { -2, 3, 6 }, { 2, 4.8, 13 })
    w.draw(m, "autumn", { 3, 2, 21 }, "..33../.7665.6/766546./.5443..")
end)

w.round("log_basket", function(m)
    w.tub(m, P.wicker, FOOT, 6, 9, P.soot)
    for _, at in ipairs({ { -3, 0 }, { 1, -3 }, { 2, 2 } }) do
        w.rod(m, P.log, 1.9, { at[1] / 2, at[2] / 2, 5 }, { at[1], at[2], 15 })
        w.turn(m, { ramp = "wood", tone = 5.2 }, { at[1], at[2], 15.6 }, { 1.6, 0, 0, 0 })
    end
end)

w.round("cushions", function(m)
    w.ball(m, P.violet, { -3, -3, 2 }, { 5, 5, 3 })
    w.ball(m, P.yellow, { -3, -3, 6 }, { 3.6, 3.6, 2 })
    w.ball(m, P.red, { 4, 3, 2 }, { 4.4, 4.4, 2.6 })
    w.ball(m, P.teal, { -4, 5, 2 }, { 3.6, 3.6, 2.2 })
end)

w.prop("brass_telescope", function(m)
    for _, foot in ipairs({ { 5, 0, 0 }, { 0, 5, 0 }, { -4, -4, 0 } }) do
        w.rod(m, WALNUT, 0.7, foot, { 0, 0, 24 })
    end
    w.rod(m, P.gold, 1, { -6, 6, 21 }, { -1, 1, 26, 1.3 }, { 0, 0, 27, 1.9 }, { 7, -7, 35, 2.3 })
end)

w.round("table_orrery", function(m)
    w.turn(m, WALNUT, FOOT, { 5, 0, 2, 3, 2, 11, 6, 13, 0, 14 })
    w.post(m, P.gold, { 0, 0, 14 }, 0.6, 12)
    w.ball(m, P.lamp, { 0, 0, 28 }, 2.8)
    for i, at in ipairs({ { -6, 6, 25 }, { 7, -6, 28 }, { 6, 4, 24 } }) do
        w.rod(m, P.gold, 0.4, { 0, 0, 15 + i }, { at[1], at[2], 15 + i }, at)
        w.ball(m, ({ P.blue, P.red, P.teal })[i], at, 1.8)
    end
end)

w.twins("organ", function(m)
    w.box(m, WALNUT, { -7, -6, 0 }, { 23, 0, 22 })
    w.box(m, WALNUT, { -1, 0, 0 }, { 17, 5, 12 })
    w.box(m, { ramp = "plaster", tone = 5, pattern = "planks" }, { 0, 1, 12 }, { 16, 5, 13 })
    for x = -4, 20, 4 do
        local top = 32 - math.abs(x - 8) * 1.3
        w.turn(m, x % 8 == 0 and P.gold or P.steel, { x, -3, 22 }, { 0.6, 0, 1.7, 4, 1.7, top, 0,
            top })
    end
end)

w.twins("relic_casket", function(m)
    w.box(m, P.violet, { -6, -5, 0 }, { 6, 4, 14 })
    w.box(m, P.gold, { -4.5, -3, 14 }, { 4.5, 2, 21 })
    w.bar(m, P.gold, { -3.5, 21, 2.5, 21, -0.5, 27 }, -5, 5)
    w.emblem(m, P.red, { 0, 2, 19 }, "#.##.#", 1.3)
end)

w.twins("candle_rack", function(m)
    for tier = 0, 1 do
        local y, z = 2 - tier * 5, 9 + tier * 8
        w.box(m, P.iron, { -7, y - 2, z - 1 }, { 7, y + 2, z })
        for x = -5, 5, 5 do
            flames.candle(m, { x, y, z }, 3)
        end
    end
    m:paint(P.iron)
    cabinetry.legs(m, { -7, -4, 7, 3 }, 9)
end)

w.prop("floor_lantern", function(m)
    w.turn(m, P.iron, FOOT, { 3.6, 0, 0.8, 3, 0.8, 22 })
    openings.lantern(m, { 0, 0, 22 }, 9)
end)

w.round("oil_lamp", function(m)
    w.turn(m, P.marble, FOOT, { 3.6, 0, 1.6, 3, 1.4, 22, 3, 24, 0, 24 })
    w.ball(m, P.gold, { 0, 0, 26 }, { 3, 3, 2.4 })
    w.rod(m, P.gold, 0.8, { 0, 0, 26 }, { -4, 4, 28 })
    flames.candle(m, { -4, 4, 28 }, 1)
end)

--- Something that hangs flat on a wall.
---@param key string
---@param build fun(m: Model, y: number)
local function hung(key, build)
    w.twins(key, function(m) build(m, cabinetry.WALL) end)
end

hung("wall_map", function(m, y)
    w.box(m, { ramp = "sand", tone = 5 }, { -7, y, 24 }, { 7, y + 0.5, 44 })
    w.box(m, P.beam, { -8, y, 44 }, { 8, y + 1, 46 })
    w.emblem(m, { ramp = "leaf", tone = 4 }, { 0, y + 0.5, 42 },
        "..####.... .######... ..######.# .####..... ###.###... .#..####.. .....##.#.")
end)

hung("pan_rack", function(m, y)
    w.box(m, P.beam, { -7, y, 41 }, { 7, y + 1, 44 })
    for i = -1, 1 do
        w.box(m, P.iron, { i * 5 - 0.5, y, 33 }, { i * 5 + 0.5, y + 1.2, 42 })
        w.ball(m, i == 0 and P.iron or P.copper, { i * 5, y + 1, 30 - i }, { 2.6, 0.8, 4 })
    end
end)

hung("crossed_swords", function(m, y)
    for side = -1, 1, 2 do
        w.rod(m, P.steel, 0.7, { 4 * side, y + 1, 29 }, { -7 * side, y + 1, 47 })
        w.rod(m, P.gold, 0.7, { 2.4 * side, y + 1, 27 }, { 6 * side, y + 1, 31 })
        w.rod(m, P.red, 0.7, { 4 * side, y + 1, 29 }, { 6.6 * side, y + 1, 24 })
    end
end)

hung("dartboard", function(m, y)
    for i, paint in ipairs({ P.soot, P.linen, { ramp = "pine", tone = 4 }, P.red }) do
        local radius = 7 - i * 1.4
        w.ball(m, paint, { 0, y + i * 0.3, 34 }, { radius, 0.3, radius * 1.4 })
    end
end)

hung("boar_head", function(m, y)
    w.plate(m, WALNUT, { -5, 45, 5, 45, 5, 32, 0, 26, -5, 32 }, y, 1)
    w.draw(m, "fur rose", { 4, y + 6, 40 },
        "4......3/44.55.33/.455443./.405403./9455443.9/9.effe.9/.9eaae9./..dddd..", 3.4)
end)

hung("hung_lute", function(m, y)
    w.ball(m, { ramp = "amber", tone = 4 }, { 0, y + 1, 29 }, { 3.8, 1, 6 })
    w.box(m, WALNUT, { -0.8, y, 33 }, { 0.8, y + 1.6, 46 })
    w.box(m, P.gold, { -1.6, y, 45 }, { 1.6, y + 1.8, 48 })
    w.ball(m, P.soot, { 0, y + 2, 30 }, { 1.3, 0.3, 1.8 })
end)
