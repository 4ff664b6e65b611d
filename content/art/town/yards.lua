-- What the crafts keep out of doors, and what stands behind a house.

local w = require("art.town.parts.wright")
local goods = require("art.town.parts.goods")

local P, FOOT = w.paints, { 0, 0, 0 }

--- A fire seen through an arch in a south face.
---@param m Model
---@param at Vector
---@param half number
local function stoke_hole(m, at, half)
    local x, y, z = table.unpack(at)
    w.box(m, P.stone, { x - half - 1.5, y - 4, z }, { x + half + 1.5, y, z + half * 2 + 4 })
    w.plate(m, P.embers, { x - half, z, x + half, z, x + half, z + half * 1.4, x, z + half * 2 + 1,
        x - half, z + half * 1.4 }, y)
end

w.large("yard_kiln", 2, function(m)
    w.turn(m, P.brick, FOOT, { 12, 0, 12.5, 14, 10, 28, 4.5, 42, 4, 54, 5, 55, 5, 58, 3, 58 })
    w.turn(m, P.soot, FOOT, { 3.2, 57, 0, 57 })
    w.turn(m, P.iron, FOOT, { 12.5, 17, 12.2, 19 })
    stoke_hole(m, { 0, 14, 0 }, 4)
    goods.row(m, "pot", { 14, 8, 0 })
    m:anchor("smoke", { 0, 0, 60 })
end)

w.twins("yard_pot_shelves", function(m)
    for x = -6, 22, 28 do
        w.box(m, P.beam, { x - 0.7, -3, 0 }, { x + 0.7, 0, 28 })
    end
    for z = 5, 22, 17 do
        w.box(m, P.boards, { -7, -3, z }, { 23, 3, z + 1.5 })
        goods.row(m, z == 5 and "pot pot bowl pot" or "vase jug pot vase", { -2, 2, z + 1 }, 7)
    end
end)

w.large("yard_dye_vats", 2, function(m)
    w.tub(m, P.planks, { -7, -7, 0 }, 7.5, 13, P.blue)
    w.tub(m, P.planks, { 8, -5, 0 }, 7, 11, P.yellow)
    w.tub(m, P.planks, { -2, 8, 0 }, 7.5, 10, P.red)
    w.rod(m, P.pale, 0.7, { -7, -7, 11 }, { -13, -5, 30 })
    w.box(m, P.red, { -5, 14.5, 2 }, { 1, 15.6, 10.5 })
end)

w.twins("yard_cloth_rack", function(m)
    for x = -6, 38, 22 do
        w.post(m, P.beam, { x, 0, 0 }, 1, 50)
    end
    w.rod(m, P.pale, 0.9, { -8, 0, 48 }, { 40, 0, 48 })
    for i, ramp in ipairs({ "red", "gold", "blue", "violet" }) do
        local x = i * 10 - 14 + (i > 2 and 2 or 0)
        w.box(m, { ramp = ramp, tone = 3.6, sway = 1 }, { x, -1, 8 + i % 3 * 5 },
            { x + 8, 1.2, 49.5 })
    end
end)

w.large("yard_tan_pits", 2, function(m)
    w.post(m, P.stone, FOOT, 14, 5)
    for i, ramp in ipairs({ "leather", "bone", "moss", "russet" }) do
        local at = { i % 2 * 13 - 6.5, (i - 1) // 2 * 13 - 6.5, 5 }
        w.post(m, { ramp = ramp, tone = 2.6, pattern = "panes" }, at, 5, 0.2)
    end
    w.rod(m, P.pale, 0.7, { 6, -6, 5 }, { 12, -12, 26 })
    w.box(m, P.hide, { -10, 10, 0 }, { -2, 14.6, 5.8 })
end)

w.round("yard_raised_cask", function(m)
    w.turn(m, P.embers, FOOT, { 3, 0, 0, 12 })
    for turn = 0, 330, 36 do
        m:placed({ turn = turn }, function()
            w.rod(m, P.pale, 1.2, { 4.4, 0, 0 }, { 5.2, 0, 9 }, { 8, 0, 22 })
        end)
    end
    w.turn(m, P.iron, FOOT, { 6, 2, 6.2, 4 })
    w.turn(m, P.iron, FOOT, { 6.6, 8, 6.8, 10 })
end)

local WHEEL = [[
    .......7777777....... .....77777777777..... ....7777..8..7777.... ...777....8....775...
    ..777.....8.....555.. .777.8....8....8.555. .77...8...8...8...55. 777....8..8..8....555
    77......8.8.8......55 77.......8c8.......55 778888888ccc888888855 77.......8c8.......55
    77......8.8.8......55 777....8..8..8....555 .77...8...8...8...55. .777.8....8....8.555.
    ..775.....8.....555.. ...555....8....555... ....5555..8..5555.... .....55555555555.....
    .......5555555.......]]
local SMALL_WHEEL = [[
    ...77777... ..7777777.. .77..8..55. 77...8...55 77...c...55 7788ccc8855 77...c...55
    77...8...55 .75..8..55. ..5555555.. ...55555...]]

w.twins("yard_wheels", function(m)
    w.facing(m, FOOT, function()
        w.post(m, P.beam, { 0, -2, 0 }, 1, 30)
        w.rod(m, P.beam, 0.8, { -8, -2, 27 }, { 8, -2, 27 })
        w.draw(m, "wood steel", { -3, 1, 0 }, WHEEL)
        w.draw(m, "red steel", { 5, 4, 0 }, SMALL_WHEEL)
    end)
end)

w.prop("yard_ashlar", function(m)
    w.box(m, P.sandstone, { -7, -7, 0 }, { 7, -0.5, 9 })
    w.box(m, P.marble, { -6, 0.5, 0 }, { 6, 7, 8 })
    w.box(m, P.sandstone, { -5, -6, 9 }, { 4, 1, 17 })
    goods.row(m, "hammer", { 4, 5, 8 })
end)

w.prop("yard_coal_bin", function(m)
    w.box(m, P.boards, { -7, -7, 0 }, { 7, -6, 14 })
    w.box(m, P.boards, { -7, -7, 0 }, { -6, 6, 14 })
    for _ = 1, 22 do
        local x, y = m:random(-4, 5), m:random(-4, 5)
        m:paint({ ramp = "fur", tone = m:random(0.8, 2), kind = "metal" })
        m:rock({ x, y, 5 - (x + y) * 0.5 }, 3, 3.4)
    end
    w.rod(m, P.pale, 0.7, { 2, -1, 8 }, { 5, -5, 26 })
end)

w.prop("yard_pig_iron", function(m)
    for layer = 0, 3 do
        m:placed({ mirror = layer % 2 == 1 }, function()
            for y = -5, 3 - layer // 3 * 4, 4 do
                local z = layer * 3
                w.bar(m, layer == 3 and P.copper or { ramp = "steel", tone = 3.2, kind = "metal" },
                    { y, z, y + 3, z, y + 2.5, z + 3, y + 0.5, z + 3 }, -6, 6)
            end
        end)
    end
end)

w.large("yard_brew_copper", 2, function(m)
    w.turn(m, P.brick, { -3, -3, 0 }, { 10, 0, 10, 12, 0, 12 })
    stoke_hole(m, { -3, 8, 0 }, 3)
    w.turn(m, P.copper, { -3, -3, 12 }, { 8, 0, 9, 6, 7, 14, 2, 20, 1.4, 28 })
    w.rod(m, P.copper, 1.2, { -3, -3, 39 }, { 4, -4, 42 }, { 12, -5, 32 }, { 12, -5, 12 })
    w.tub(m, P.planks, { 12, -3, 0 }, 5, 12, { ramp = "sand", tone = 5.4 })
end)

w.large("yard_bread_oven", 2, function(m)
    w.post(m, P.granite, FOOT, 11, 11)
    w.turn(m, { ramp = "plaster", tone = 4.2, pattern = "plaster" }, { 0, -1, 11 },
        { 10, 0, 9, 8, 5, 15, 0, 17 })
    stoke_hole(m, { 0, 10, 11 }, 3.4)
    w.turn(m, P.clay, { -2, -4, 24 }, { 2.4, 0, 2, 12, 0, 11 })
    w.rod(m, P.pale, 0.7, { 15, 2, 0 }, { 12, 0, 26 }, { 12, 0, 28, 2 }, { 11.5, 0, 34, 2 })
    goods.row(m, "cob", { 9, 10, 11 })
    m:anchor("smoke", { -2, -4, 37 })
end)

w.prop("yard_archery_butt", function(m)
    w.facing(m, FOOT, function()
        for side = -1, 1, 2 do
            w.rod(m, P.beam, 0.9, { 7 * side, 0, 0 }, { side, -1, 34 })
        end
        for i, paint in ipairs({ P.straw, P.linen, P.blue, P.red, P.yellow }) do
            local radius = 9.4 - i * 1.6
            w.ball(m, paint, { 0, i * 0.4, 20 + i * 0.56 }, { radius, 0.4, radius * 1.4 })
        end
        w.draw(m, "wood red", { 3, 4, 26 }, "....ee/...6e./..6.../.6..../5.....")
    end)
end)

w.round("yard_rain_butt", function(m)
    w.post(m, P.stone, FOOT, 4.6, 4)
    w.tub(m, P.planks, { 0, 0, 4 }, 6.5, 18, P.water)
    w.rod(m, P.verdigris, 1, { -6, -6, 42 }, { -6, -6, 30 }, { -2, -2, 26 })
    w.rod(m, P.gold, 0.7, { 4, 4, 9 }, { 6.5, 6.5, 10 }, { 6.5, 6.5, 7 })
end)

w.twins("yard_kennel", function(m)
    w.plate(m, P.boards, { -5, 0, 5, 0, 5, 13, 0, 20, -5, 13 }, -7, 11)
    w.plate(m, P.soot, { -3, 0, 3, 0, 3, 8, 0, 11, -3, 8 }, 4)
    m:placed({ mirror = true }, function() w.roof(m, P.red, { -8, 0, 22 }, 4.5, 6.5, 9) end)
    w.draw(m, "bone", { 3, 10, 1 }, "87...87/.88877./76...65", 4.2)
end)

w.twins("yard_lean_to", function(m)
    w.box(m, P.planks, { -7, -7, 0 }, { 23, -6, 40 })
    for x = -6, 22, 28 do
        w.post(m, P.beam, { x, 4, 0 }, 1, 34)
    end
    w.bar(m, P.straw, { -8, 44, 5, 36, 5, 33, -8, 41 }, -8, 24)
    for i = 0, 8 do
        local x, z = i % 5 * 5 - 2 + i // 5 * 2.5, 2.5 + i // 5 * 5
        w.rod(m, P.log, 2.4, { x, -5, z }, { x, 4, z })
        w.rod(m, { ramp = "wood", tone = 5.2 }, 1.8, { x, 4, z }, { x, 4.4, z })
    end
end)
