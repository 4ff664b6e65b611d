-- What a town sets up for its water, its law and its defence.

local w = require("art.town.parts.wright")
local flames = require("art.village.parts.flames")
local goods = require("art.town.parts.goods")

local P, FOOT = w.paints, { 0, 0, 0 }
local polar = require("art.kit").vector.polar

w.twins("stocks", function(m)
    m:placed({ at = { 8, 0, 0 }, turn = -28 }, function()
        w.box(m, P.boards, { -9, -9, 5 }, { 9, -6, 8 })
        for x = -11, 11, 22 do
            w.post(m, P.beam, { x, 2, 0 }, 1.4, 22)
        end
        w.box(m, P.pale, { -10, 1.5, 1 }, { 10, 3, 8 })
        w.box(m, P.pale, { -10, 1.5, 9 }, { 10, 3, 16 })
        w.box(m, P.soot, { -10, 1.5, 8 }, { 10, 2.8, 9 })
        for x = -6.6, 7, 4.4 do
            w.draw(m, "stone", { x, 4, 7 }, ".11./1001/1001/.11.", 2)
        end
        w.draw(m, "gold", { 11, 4.5, 7 }, ".44./4..4/7765/7165/6554")
        goods.row(m, "cabbage", { -4, 8, 0 })
    end)
end)

w.prop("pillory", function(m)
    w.post(m, P.boards, FOOT, 7.5, 5)
    w.post(m, P.beam, { 0, 0, 5 }, 1.5, 36)
    w.facing(m, { 1.5, 1.5, 0 }, function()
        w.box(m, P.pale, { -9, 0, 26 }, { 9, 1, 38 })
        w.box(m, P.iron, { -9, 1, 31.5 }, { 9, 1.1, 32.5 })
        w.emblem(m, P.soot, { 0, 1.1, 35 }, "......###...... .##..#####..##. ......###......")
    end)
    w.draw(m, "red", { 5, 1, 6 }, "..6../57665/.5.4.")
end)

w.twins("notice_board", function(m)
    for x = -5, 21, 26 do
        w.post(m, P.beam, { x, 0, 0 }, 1.2, 46)
    end
    w.box(m, { ramp = "timber", tone = 3, pattern = "boards" }, { -4, -0.5, 13 }, { 20, 1, 42 })
    for i, at in ipairs({ { 0, 28 }, { 8, 26 }, { 16, 29 }, { 2, 16 }, { 14, 16 } }) do
        local x, z = table.unpack(at)
        local paper = i % 2 == 0 and { ramp = "sand", tone = 5 } or P.linen
        w.box(m, paper, { x - 3, 1, z }, { x + 3, 1.3, z + 10 })
        w.emblem(m, i == 2 and P.red or { ramp = "plaster", tone = 1.4 }, { x, 1.3, z + 8 },
            i == 2 and ".##. #### .##." or "#### .... ###.")
    end
    w.roof(m, { ramp = "tile", tone = 3.8, pattern = "planks" }, { -7, 0, 52 }, 23, 4, 5)
end)

w.round("sundial", function(m)
    w.turn(m, P.stone, FOOT, { 5.5, 0, 5.5, 2, 2, 4, 3.2, 9, 2, 15, 7, 18, 7, 20, 0, 20 })
    w.turn(m, P.gold, FOOT, { 5.6, 20.3, 0, 20.3 })
    w.facing(m, FOOT, function()
        w.plate(m, P.iron, { -4, 20, 3, 20, 3, 29 }, 0)
    end)
end)

w.large("town_gallows", 2, function(m)
    w.post(m, { ramp = "timber", tone = 3, pattern = "planks" }, FOOT, 12, 10)
    w.post(m, P.boards, { 0, 0, 10 }, 13, 2)
    w.box(m, P.soot, { 0, -6, 12 }, { 10, 4, 12.2 })
    w.box(m, P.pale, { -10, 13, 0 }, { -1, 16, 6 })
    w.facing(m, { -2, -2, 0 }, function()
        w.box(m, P.beam, { -11, -1, 12 }, { -8, 1, 72 })
        w.box(m, P.beam, { -12, -1, 68 }, { 10, 1, 72 })
        w.rod(m, P.beam, 1, { -9, 0, 54 }, { 0, 0, 69 })
        w.rod(m, P.rope, 0.6, { 7, 0, 68 }, { 7, 0, 50 })
        w.hoop(m, P.rope, { 7, 0, 46 }, 2.6, 0.6)
    end)
end)

w.twins("town_bell_frame", function(m)
    for x = -4, 20, 24 do
        w.post(m, P.granite, { x, 0, 0 }, 3, 12)
        w.post(m, P.beam, { x, 0, 12 }, 1.5, 54)
    end
    w.box(m, P.beam, { -4, -1, 52 }, { 20, 1, 56 })
    w.turn(m, P.gold, { 7, 1, 29 }, { 7.5, 0, 4.6, 4, 3.8, 14, 2, 18, 0, 20 })
    w.rod(m, P.rope, 0.5, { 15, 3, 54 }, { 15, 4, 14 }, { 15, 4, 8, 1 })
    w.roof(m, P.slates, { -7, 0, 72 }, 23, 4, 6)
end)

w.twins("town_pump", function(m)
    w.tub(m, P.stone, { 1, 3, 0 }, 6, 6, P.water)
    local green = { ramp = "pine", tone = 3.2, kind = "metal" }
    w.turn(m, green, { 0, -5, 0 }, { 3, 0, 2, 4, 2, 24, 2.8, 25, 2.8, 29, 0, 34 })
    w.rod(m, P.gold, 1, { 0, -4, 21 }, { 0, 2, 22 }, { 0, 3, 18 })
    w.rod(m, { ramp = "water", tone = 5.4 }, 0.6, { 0, 3, 18 }, { 0, 3.4, 5 })
    w.rod(m, P.iron, 0.7, { 0, -5, 30 }, { 5, -8, 33 }, { 9, -10, 20, 1 })
end)

w.large("town_well_domed", 2, function(m)
    w.turn(m, P.stone, FOOT, { 15, 0, 15, 3, 0, 3 }, w.OCTAGON)
    w.tub(m, P.sandstone, { 0, 0, 3 }, 9, 12, P.water)
    for corner = 0, 3 do
        w.turn(m, P.marble, polar(corner * math.pi / 2, 11, 3), { 2.2, 0, 1.4, 3, 1.3, 44, 2.2,
            47 })
    end
    w.rod(m, P.rope, 0.5, { 0, 0, 50 }, { 0, 0, 26 })
    w.tub(m, P.copper, { 0, 0, 21 }, 2.6, 5, P.water)
    w.turn(m, P.marble, { 0, 0, 50 }, { 13, 0, 13, 3, 0, 3 })
    w.turn(m, P.verdigris, { 0, 0, 53 }, { 11.5, 0, 10, 8, 6, 15, 1, 19, 0, 27 })
end)

w.twins("town_well_sweep", function(m)
    w.tub(m, P.log, { 17, 0, 0 }, 7, 11, P.water)
    w.rod(m, P.log, 1.8, { 0, 0, 0 }, { 0, 0, 34 })
    w.rod(m, P.pale, 1, { -9, 0, 16, 1.5 }, { 17, 0, 70, 0.7 })
    w.ball(m, P.stone, { -8, 0, 16 }, 3.6)
    w.rod(m, P.rope, 0.5, { 17, 0, 69 }, { 17, 0, 28 })
    w.tub(m, P.hide, { 17, 0, 23 }, 2.8, 6, P.water)
end)

w.twins("town_lion_fountain", function(m)
    w.plate(m, P.sandstone, { -6, 0, 22, 0, 22, 30, 8, 42, -6, 30 }, -7, 3)
    w.box(m, P.marble, { -6, -4, 0 }, { 22, 7, 9 })
    w.box(m, P.water, { -4, -4, 9 }, { 20, 5, 9.2 })
    w.draw(m, "gold", { 9, -1, 23 }, "..3333../.387763./38077043/33877533/.371053./..3333..")
    w.rod(m, { ramp = "water", tone = 5.6 }, 0.7, { 8, -3, 23 }, { 8, 1, 20 }, { 8, 2, 9 })
end)

w.twins("town_sentry_box", function(m, variant)
    local dye = ({ "red", "violet" })[variant]
    local function chevrons(x, y, z)
        return 0, (z + math.abs(x) + math.abs(y)) % 12 < 6 and dye or nil
    end
    w.box(m, { ramp = "plaster", tone = 4, pattern = chevrons }, { -6, -6, 0 }, { 6, 5, 46 })
    w.plate(m, P.soot, { -4, 1, 4, 1, 4, 34, 0, 39, -4, 34 }, 5)
    w.turn(m, P.slates, { 0, 0, 46 }, { 10, 0, 0, 18 }, w.SQUARE)
    goods.row(m, "spear", { 8, 7, 0 })
end, 2)

w.twins("town_toll_table", function(m)
    w.box(m, P.red, { -6, -4, 0 }, { 10, 5, 13 })
    w.box(m, P.boards, { -7, -5, 13 }, { 11, 6, 15 })
    goods.row(m, "book coins", { -2, 2, 15 }, 8)
    w.box(m, P.beam, { 14, -3, 0 }, { 22, 4, 9 })
    w.box(m, P.iron, { 17, -3.4, 0 }, { 19, 4.4, 9.4 })
    w.post(m, P.beam, { 18, -6, 0 }, 0.8, 36)
    w.box(m, P.linen, { 12, -5, 22 }, { 24, -4, 38 })
    w.emblem(m, P.red, { 18, -4, 36 }, "#..#..# ####### ....... ###.### ....... ####.##")
end)

w.large("town_bombard", 2, function(m)
    w.facing(m, FOOT, function()
        w.plate(m, P.planks, { -16, 0, -11, 0, 8, 8, 8, 15, -8, 13 }, -3, 6)
        local bronze = { ramp = "gold", tone = 2.6, kind = "metal" }
        w.rod(m, bronze, 3.4, { -10, 0, 15 }, { 13, 0, 26, 2.8 }, { 15, 0, 27, 3.8 })
        w.ball(m, bronze, { -11.5, 0, 14 }, 1.8)
        for x = -4, 6, 10 do
            w.rod(m, P.iron, 3.7, { x, 0, 19.8 + x * 0.48 }, { x + 1, 0, 20.3 + x * 0.48 })
        end
        w.wheel(m, { 2, 5, 0 }, 5.5)
        for _, at in ipairs({ { -9, 8, 2 }, { -5, 9, 2 }, { -7, 8.5, 7 } }) do
            w.ball(m, P.iron, at, { 2, 2, 2.4 })
        end
    end)
end)

w.twins("town_hitching_rail", function(m)
    for x = -5, 21, 26 do
        w.post(m, P.beam, { x, 0, 0 }, 1.2, 20)
    end
    w.rod(m, P.pale, 1.2, { -8, 0, 18 }, { 24, 0, 18 })
    w.bar(m, P.red, { -3, 9, -1.5, 20, 1.5, 20, 3, 9 }, 1, 12)
    w.ball(m, P.hide, { 6.5, 0, 21 }, { 5, 2.6, 2.4 })
    w.ball(m, P.hide, { 2.5, 0, 24 }, 1.4)
    w.tub(m, P.planks, { 16, 5, 0 }, 3, 6, P.water)
end)

w.prop("town_war_horn", function(m)
    w.facing(m, FOOT, function()
        w.rod(m, P.log, 1, { -5, 0, 0 }, { -4, 0, 17 })
        w.rod(m, P.log, 1, { 5, 0, 0 }, { 3, 0, 17 })
        w.rod(m, P.bone, 1, { -11, 1, 25, 0.6 }, { -7, 1, 19, 1.2 }, { 0, 1, 18, 1.9 },
            { 6, 1, 23, 2.7 }, { 8, 1, 32, 3.6 })
        w.turn(m, P.gold, { 8, 1, 31 }, { 3.8, 0, 5, 4, 4, 4 })
        w.turn(m, P.soot, { 8, 1, 34.5 }, { 4.1, 0, 0, 0 })
        w.draw(m, "red gold", { -1, 4, 9 }, "eeeee/66554/66554/65544/6.5.4/6.5.4/5...3")
    end)
end)

w.prop("town_skull_rack", function(m)
    w.facing(m, FOOT, function()
        for x = -9, 9, 18 do
            w.rod(m, P.log, 1.2, { x, 0, 0 }, { x, 0, 36 }, { x, 0, 42, 0.2 })
        end
        for z = 10, 32, 11 do
            w.rod(m, P.pale, 0.7, { -10, 1, z }, { 10, 1, z })
            for x = -5.2, 6, 5.2 do
                w.draw(m, "bone", { x, 3, z - 1 }, ".7876./787765/707705/777654/.7.65.", 4.4)
            end
        end
    end)
end)

w.twins("town_stone_bench", function(m)
    for x = -3, 16, 19 do
        w.box(m, P.sandstone, { x, -3, 0 }, { x + 3, 3, 8 })
    end
    w.box(m, P.marble, { -5, -4, 8 }, { 21, 4, 10 })
    for x = -4, 20, 24 do
        w.rod(m, P.marble, 2.1, { x, -4, 12 }, { x, 4, 12 })
    end
    w.box(m, P.violet, { 1, -3, 10 }, { 8, 3, 11.5 })
end)

w.large("town_maypole", 3, function(m)
    w.post(m, P.linen, FOOT, 1.2, 92)
    for i = 0, 7 do
        local dye = ({ P.red, P.yellow, P.blue, P.linen })[i % 4 + 1]
        w.rod(m, dye, 0.6, polar(i * 0.785 + 0.3, 3, 82), polar(i * 0.785 + 0.3, 9, 38),
            polar(i * 0.785 + 0.3, 21, 0))
        w.shrub(m, polar(i * 0.785, 6, 82), { 2, 2, 2 }, "rose")
    end
    w.ball(m, P.gold, { 0, 0, 94 }, 2)
end)

w.large("town_clock", 2, function(m)
    w.post(m, P.stone, FOOT, 12, 5)
    w.post(m, P.brick, { 0, 0, 5 }, 8, 62)
    w.post(m, P.sandstone, { 0, 0, 67 }, 10, 30)
    w.plate(m, P.beam, { -4, 5, 4, 5, 4, 28, 0, 33, -4, 28 }, 8)
    for _, mirror in ipairs({ false, true }) do
        m:placed({ mirror = mirror }, function()
            w.ball(m, { ramp = "glow", tone = 5.6, glow = "window" }, { 0, 10, 81 },
                { 7, 0.5, 9.5 })
            w.hoop(m, P.iron, { 0, 10.4, 81 }, 7, 0.6)
            w.rod(m, P.iron, 0.6, { 0, 11, 88 }, { 0, 11, 81 }, { 4, 11, 80 })
        end)
    end
    w.turn(m, P.verdigris, { 0, 0, 97 }, { 16, 0, 6, 16, 0, 42 }, w.SQUARE)
    w.ball(m, P.gold, { 0, 0, 139 }, 1.8)
end)

w.large("town_fire_pit", 3, function(m)
    for i = 1, 14 do
        m:paint({ ramp = "stone", tone = m:random(2.8, 3.8), pattern = "rock" })
        m:rock(polar(i * 0.449, 16, 2), 4.4, 5)
    end
    w.turn(m, P.soot, FOOT, { 15, 0.5, 0, 1 })
    w.turn(m, P.embers, FOOT, { 9, 1, 0, 5 })
    w.facing(m, FOOT, function()
        for side = -1, 1, 2 do
            w.rod(m, P.bone, 2, { 19 * side, 0, 0, 3 }, { 21 * side, 0, 28 },
                { 13 * side, 0, 56, 0.4 })
            flames.fire(m, { 4 * side, 2, 5 })
        end
        w.rod(m, P.iron, 0.7, { -22, 0, 28 }, { 22, 0, 28 })
        w.ball(m, { ramp = "russet", tone = 3.4 }, { 0, 0, 28 }, { 9, 3.5, 6 })
        w.rod(m, { ramp = "russet", tone = 3 }, 3, { -7, 0, 28 }, { -14, 0, 27, 1.4 })
    end)
end)
