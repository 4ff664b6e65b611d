-- The large buildings of a farm. Each is one solid sprite, and cannot be entered.

local kit = require("art.kit")
local gear = require("art.farm.parts.gear")
local make = require("art.farm.parts.make")
local P = require("art.farm.parts.paints")

local twins, large, box, ball, pole = make.twins, make.large, make.box, make.ball, make.pole
local turned, bar, draw, heap, ink = make.turned, make.bar, make.draw, make.heap, make.ink
local leafy = make.leafy
local polar = kit.vector.polar

local shed, opening = gear.shed, gear.opening

---Posts, a rail and braces over a south wall at `y`.
---@type fun(m: Model, half: number, y: number, height: number, bay: number)
local function framing(m, half, y, height, bay)
    for x = -half, half, bay do
        box(m, P.oak, { x - 1, y, 0 }, { x + 1, y + 0.6, height })
    end
    box(m, P.oak, { -half, y, height - 8 }, { half, y + 0.5, height - 5 })
    pole(m, P.oak, 1, { -half, y, 10 }, { bay / 2 - half, y, height - 7 })
    pole(m, P.oak, 1, { half, y, 10 }, { half - bay / 2, y, height - 7 })
end

---Builds on the east wall as if it were the south.
---@type fun(m: Model, build: fun())
local function on_gable(m, build)
    m:placed({ mirror = true }, build)
end

twins("farmhouse", 5, 4, function(m)
    shed(m, { size = { 37, 26, 50 }, wall = P.limewash, roof = P.thatch })
    box(m, P.masonry, { -38, -27, 0 }, { 38, 27, 10 })
    framing(m, 36, 26, 50, 24)
    opening(m, { ramp = "teal", tone = 3.2, pattern = "planks" }, 27, { -6, 0 }, { 6, 36 })
    draw(m, P.brass, { 3, 28, 18 }, "76/54", "decal")
    box(m, P.stone, { -8, 27, 0 }, { 8, 32, 2 })
    for _, x in ipairs({ -28, 17 }) do
        opening(m, P.pane, 26.5, { x, 19 }, { x + 10, 33 })
        box(m, P.boards, { x - 1, 27, 13 }, { x + 11, 30, 17 })
        heap(m, leafy("leaf", 4, "red"), { x + 5, 29, 19 }, { 5, 1, 0 }, 6, { ".fe./5ed6/4554" })
    end
    on_gable(m, function()
        framing(m, 25, 37, 52, 25)
        opening(m, P.pane, 37.5, { 6, 19 }, { 17, 33 })
        opening(m, P.pane, 37.5, { -4, 50 }, { 4, 60 })
    end)
    box(m, P.masonry, { -27, -4, 68 }, { -17, 5, 94 })
    box(m, P.stone, { -28, -5, 94 }, { -16, 6, 97 })
    box(m, P.dark, { -25, -2, 97 }, { -19, 3, 97.5 })
    m:anchor("smoke", { -22, 0, 98 })
end)

twins("barn", 6, 4, function(m)
    local RED = { ramp = "russet", tone = 2.9, pattern = "planks" }
    shed(m, { size = { 45, 28, 56 }, wall = RED, roof = P.slates })
    box(m, P.masonry, { -46, -29, 0 }, { 46, 29, 9 })
    opening(m, P.dark, 29, { -15, 0 }, { 15, 43 })
    gear.mound(m, P.straw, { -8, 28, 0 }, { 7, 4, 14 })
    for _, west in ipairs({ -31, 1 }) do
        box(m, P.planks, { west, 30, 1 }, { west + 15, 31, 43 })
        pole(m, P.white, 0.8, { west + 1, 31, 3 }, { west + 14, 31, 41 })
        pole(m, P.white, 0.8, { west + 14, 31, 3 }, { west + 1, 31, 41 })
    end
    opening(m, P.dark, 28, { 29, 26 }, { 36, 36 })
    on_gable(m, function()
        opening(m, P.dark, 45, { -7, 42 }, { 7, 61 })
        gear.mound(m, P.straw, { 0, 46, 42 }, { 6, 3, 6 })
        box(m, P.oak, { -1, 45, 68 }, { 1, 57, 71 })
        pole(m, P.rope, 0.6, { 0, 55, 68 }, { 0, 55, 34 })
        draw(m, P.iron, { 0, 55, 28 }, "..5./..5./5.55/555.")
    end)
end)

twins("byre", 4, 3, function(m)
    shed(m, { size = { 29, 19, 44 }, wall = P.masonry, roof = P.tiles })
    for _, x in ipairs({ -23, -5, 13 }) do
        opening(m, P.dark, 19, { x, 0 }, { x + 11, 33 })
        box(m, { ramp = "pine", tone = 3.8, pattern = "planks" }, { x, 19, 0 }, {
            x + 11, 20.5, x == -5 and 33 or 18,
        })
    end
    on_gable(m, function()
        draw(m, P.steel, { 0, 30, 36 }, "6...6/6...5/5...5/54.44/.444.", "decal")
        opening(m, P.dark, 29, { -3, 18 }, { 3, 28 })
    end)
end)

twins("granary", 3, 3, function(m)
    for i = -2, 2 do
        local at = { 14 + math.min(i, 0) * 14, 14 - math.max(i, 0) * 14, 0 }
        turned(m, P.stone, at, { 3, 0, 1.8, 10, 4.6, 10, 4, 13, 0, 14 })
    end
    shed(m, { size = { 16, 15, 52 }, wall = P.tarred, roof = P.tiles, floor = 14 })
    opening(m, P.planks, 15, { -5, 17 }, { 5, 42 })
    gear.ladder(m, { 0, 24, 0 }, { 0, 17, 17 })
    on_gable(m, function()
        opening(m, P.dark, 16, { -3, 44 }, { 3, 52 })
    end)
end)

twins("hay_barn", 4, 3, function(m)
    gear.legs(m, 28, 18, 54, 1.5)
    box(m, P.oak, { -1, 17, 0 }, { 2, 20, 52 })
    for z = 0, 30, 10 do
        for x = -26, 14 - z * 0.9, 13 do
            for y = -16, 6, 11 do
                box(m, P.straw, { x, y, z }, { x + 12, y + 10, z + 9 })
            end
        end
    end
    shed(m, { size = { 29, 19, 54 }, wall = P.planks, roof = P.reed, floor = 50 })
end)

twins("cart_shed", 3, 2, function(m)
    box(m, P.tarred, { -22, -14, 0 }, { 22, -12, 48 })
    bar(m, P.boards, { -14, 0, 11, 0, 11, 38, -14, 48 }, -22, -20)
    gear.legs(m, 21, 11, 39)
    gear.wheel(m, { -8, 9, 10 }, 7)
    gear.cask(m, { 11, 5, 6 }, 5)
    bar(m, P.tiles, { -15, 49, 13, 37, 13, 39, -15, 51 }, -24, 24)
    pole(m, P.oak, 1, { 21, 11, 26 }, { 12, 11, 38 })
end)

twins("windmill", 4, 4, function(m)
    turned(m, P.masonry, { 0, 0, 0 }, { 27, 0, 25, 16, 0, 16 })
    turned(m, P.limewash, { 0, 0, 16 }, { 24, 0, 16, 84 })
    turned(m, P.oak, { 0, 0, 98 }, { 18, 0, 18, 4 })
    turned(m, P.slates, { 0, 0, 102 }, { 19, 0, 15, 14, 7, 25, 0, 30 })
    opening(m, P.planks, 26, { -5, 0 }, { 5, 33 })
    box(m, P.masonry, { -7, 20, 0 }, { 7, 26, 37 })
    m:placed({ turn = -70 }, function()
        opening(m, P.pane, 21.5, { -3, 38 }, { 3, 48 })
        opening(m, P.pane, 18.5, { -3, 70 }, { 3, 80 })
    end)
    m:placed({ turn = -28 }, function()
        pole(m, P.oak, 2.6, { 0, 12, 106 }, { 0, 31, 106 })
        for sail = 0, 3 do
            local out = polar(sail * math.pi / 2 + 0.6, 1)
            local function at(along, across, y)
                local rise = (out[2] * along + out[1] * across) * make.TALL
                return { out[1] * along - out[2] * across, y, 106 + rise }
            end
            m:paint(P.canvas)
            m:face({ at(13, 0, 28), at(54, 0, 28), at(54, 13, 28), at(13, 13, 28) })
            pole(m, P.oak, 1.2, at(0, 0, 29), at(57, 0, 29))
            pole(m, P.ash, 0.6, at(13, 13, 28.5), at(54, 13, 28.5))
            for along = 13, 55, 8.2 do
                pole(m, P.ash, 0.55, at(along, 0, 28.5), at(along, 13, 28.5))
            end
        end
        ball(m, P.red, { 0, 31, 106 }, 3.4)
    end)
end)

large("oast_house", 3, function(m)
    turned(m, P.brick, { 0, 0, 0 }, { 20, 0, 20, 48 })
    turned(m, P.slates, { 0, 0, 47 }, { 23, 0, 4, 52 })
    turned(m, { ramp = "plaster", tone = 5.2, pattern = "planks" }, { 0, 0, 97 }, {
        5, 0, 3.5, 14, 0, 17,
    })
    pole(m, P.white, 1, { 0, 0, 106 }, { 9, -9, 107 })
    draw(m, P.white, { 10, -10, 104 }, "..666/66666/..555")
    box(m, P.brick, { -7, 16, 0 }, { 7, 20, 35 })
    opening(m, P.planks, 20, { -5, 0 }, { 5, 31 })
    m:anchor("smoke", { 0, 0, 112 })
end)

twins("shepherds_wagon", 3, 2, function(m)
    local GREEN = { ramp = "pine", tone = 3.9, pattern = "boards" }
    bar(m, GREEN, { -10, 10, 10, 10, 10, 42, 5, 47, -5, 47, -10, 42 }, -18, 16)
    bar(m, ink("slate", 3.6), { -12, 42, 12, 42, 7, 48, 0, 50, -7, 48 }, -20, 18)
    for _, x in ipairs({ -11, 9 }) do
        gear.wheel(m, { x, 11.5, 8 }, 5.5, P.red)
    end
    opening(m, P.pane, 10, { -5, 24 }, { 3, 33 })
    pole(m, P.iron, 1.5, { -11, 0, 48 }, { -11, 0, 62 })
    m:anchor("smoke", { -11, 0, 63 })
    on_gable(m, function()
        opening(m, P.planks, 16, { -4, 12 }, { 4, 38 })
        gear.ladder(m, { 0, 24, 0 }, { 0, 17, 13 })
    end)
end)
