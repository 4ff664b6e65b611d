-- The benches and engines of the crafts, and the fittings of their shops.

local cabinetry = require("art.furniture.parts.cabinetry")
local goods = require("art.town.parts.goods")
local w = require("art.town.parts.wright")

local P, FOOT, TOP = w.paints, { 0, 0, 0 }, 15
local DARK = { ramp = "timber", tone = 2.8, pattern = "boards" }

--- A bench two tiles long.
---@param key string
---@param top Paint
---@param build fun(m: Model)
local function bench(key, top, build)
    w.twins(key, function(m)
        cabinetry.table(m, { -7, -6, 23, 6 }, TOP, top)
        build(m)
    end)
end

--- Shelves a tile wide, with a row of goods on each.
---@param key string
---@param rows string[] from the bottom up
local function rack(key, rows)
    w.twins(key, function(m)
        cabinetry.shelving(m, cabinetry.OAK, { -8, 8, -2 }, { 5, 18, 31, 44 }, function(z)
            goods.row(m, rows[z // 13 + 1], { -3, -1, z }, 6)
        end)
    end)
end

rack("bread_rack", { "cob cob", "stick pie", "pretzel cob" })
rack("scroll_rack", { "scroll scroll", "scroll paper", "scroll scroll" })
rack("hat_shelves", { "boot boot", "hat boot", "hat hat" })

bench("kneading_table", DARK, function(m)
    w.turn(m, { ramp = "plaster", tone = 4 }, { 2, 1, TOP }, { 5.4, 0.2, 0, 0.2 })
    w.ball(m, { ramp = "sand", tone = 5 }, { 2, 1, TOP + 1 }, { 3.4, 3.4, 2.6 })
    w.rod(m, P.pale, 1.2, { 9, 5, TOP + 1 }, { 11, -3, TOP + 1 })
    w.tub(m, P.blue, { 18, 0, TOP }, 3.8, 5, P.linen)
end)

bench("tailors_table", DARK, function(m)
    w.box(m, P.teal, { -4, -4, TOP }, { 9, 6.4, TOP + 0.5 })
    w.box(m, P.teal, { -4, 6, 6 }, { 9, 6.6, TOP })
    w.rod(m, P.teal, 2, { -5, -4, TOP + 2 }, { 10, -4, TOP + 2 })
    w.draw(m, "steel gold", { 3, 4, TOP + 1 }, "8...8/.8.8./..7../.e.e./e.e.e/.e.e.")
    goods.row(m, "bolt bolt", { 15, 1, TOP }, 4)
end)

bench("cobblers_bench", P.boards, function(m)
    w.box(m, { ramp = "leather", tone = 2.4 }, { -5, -3, TOP }, { 4, 6.4, TOP + 0.5 })
    w.rod(m, P.iron, 0.9, { 9, 0, TOP }, { 9, 0, TOP + 9 }, { 13, 0, TOP + 9, 1.3 })
    goods.row(m, "hammer", { 0, 3, TOP })
    goods.row(m, "boot boot", { 15, 4, TOP }, 5)
end)

bench("jewellers_bench", { ramp = "pine", tone = 2.6 }, function(m)
    w.rod(m, P.gold, 0.6, { 17, -3, TOP }, { 17, -3, TOP + 12 }, { 13, 0, TOP + 14 })
    w.ball(m, { ramp = "water", tone = 5.4 }, { 10, 0, TOP + 14 }, { 2.6, 0.4, 3.4 })
    w.hoop(m, P.gold, { 10, 0, TOP + 14 }, 2.8, 0.5)
    goods.row(m, "crown ring tongs necklace", { -2, 3, TOP }, 7)
end)

bench("fletchers_bench", DARK, function(m)
    w.tub(m, P.hide, { 18, -1, TOP }, 3, 8, P.soot)
    w.draw(m, "wood red", { 18, 0, TOP + 8 }, "e.e.e/d.d.d/6.6.6/.666.")
    w.rod(m, P.pale, 0.8, { -5, -2, TOP + 1 }, { -1, 3, TOP + 1 }, { 8, 3, TOP + 1 },
        { 12, -2, TOP + 1 })
    w.rod(m, P.linen, 0.4, { -5, -2, TOP + 1 }, { 12, -2, TOP + 1 })
end)

bench("tinkers_bench", DARK, function(m)
    for i, at in ipairs({ { 0, 2, TOP + 1 }, { 7, 0, TOP + 1 } }) do
        w.draw(m, i == 1 and "gold" or "steel", at,
            "...7.7.../.7777666./..76.65../776...554/..65.54../.6655444./...4.4...")
    end
    w.box(m, P.iron, { 15, 2, TOP }, { 21, 7, TOP + 5 })
    w.rod(m, P.steel, 0.6, { 18, 8, TOP + 7 }, { 18, 8, TOP - 3 })
end)

bench("rune_table", { ramp = "violet", tone = 1.8 }, function(m)
    local shine = { ramp = "violet", tone = 5.4, glow = "lamp" }
    w.turn(m, shine, { 8, 0, TOP + 0.3 }, { 5, 0, 4, 0 })
    w.turn(m, shine, { 8, 0, TOP + 6 }, { 0, 0, 2.2, 4, 0, 11 }, w.SQUARE)
    goods.row(m, "book skull", { -2, 2, TOP }, 21)
end)

w.twins("meat_hooks", function(m)
    for x = -7, 23, 30 do
        w.post(m, P.beam, { x, -4, 0 }, 1, 42)
    end
    w.rod(m, P.iron, 0.8, { -7, -3, 39 }, { 23, -3, 39 })
    w.ball(m, { ramp = "rose", tone = 4, pattern = "boards" }, { 0, -2, 24 }, { 4.4, 2.6, 11 })
    w.rod(m, P.bone, 0.8, { 0, -2, 33 }, { 0, -3, 39 })
    goods.row(m, "sausage joint fowl", { 9, -1, 31 }, 5.5)
end)

w.round("potters_wheel", function(m)
    w.turn(m, P.stone, FOOT, { 7, 0, 7, 3, 0, 3 })
    w.post(m, P.beam, FOOT, 1, 13)
    w.turn(m, DARK, { 0, 0, 13 }, { 5.4, 0, 5.4, 1.5, 0, 1.5 })
    w.turn(m, P.clay, { 0, 0, 14 }, { 2, 0, 3.6, 5, 1.8, 10, 2.8, 12, 1.5, 11 })
end)

w.round("dress_form", function(m)
    w.turn(m, P.beam, FOOT, { 4, 0, 0.8, 2, 0.8, 34, 1.6, 36, 0, 38 })
    w.turn(m, { ramp = "rose", tone = 3.8, pattern = "planks" }, FOOT, { 6.6, 6, 4.6, 16, 2.4, 22 })
    w.turn(m, P.linen, FOOT, { 2.4, 22, 3.8, 29, 4.2, 32, 0, 33 })
    w.turn(m, P.gold, FOOT, { 2.8, 21, 2.8, 23 })
end)

w.twins("display_case", function(m)
    w.box(m, cabinetry.WALNUT, { -7, -5, 0 }, { 7, 5, 15 })
    w.box(m, P.gold, { -7.5, -5.5, 15 }, { 7.5, 5.5, 16 })
    w.box(m, { ramp = "blue", tone = 1.8 }, { -6.5, -4.5, 16 }, { 6.5, 4.5, 16.3 })
    goods.row(m, "necklace ring", { -2, 2, 16 }, 6)
end)

w.twins("apothecary_chest", function(m)
    local drawers = {}
    for i = 0, 11 do
        local x, z = i % 3 * 4.6 - 6.6, i // 3 * 7 + 2
        drawers[i + 1] = { x, z, x + 3.8, z + 5.6 }
    end
    cabinetry.cabinet(m, { ramp = "pine", tone = 3.2 }, { 7, 0, 32 }, drawers)
    goods.row(m, "phial potion", { -3, -2, 32 }, 6)
end)

w.twins("copper_still", function(m)
    w.tub(m, P.iron, { -3, -1, 0 }, 4, 9, P.embers)
    w.turn(m, P.copper, { -3, -1, 10 }, { 2, 0, 4.4, 4, 3.6, 9, 1.2, 12, 2.2, 17, 0, 20 })
    w.rod(m, P.copper, 0.7, { -3, -1, 27 }, { 4, 0, 25 }, { 6, 2, 12 })
    w.turn(m, { ramp = "lime", tone = 5, glow = "lamp" }, { 6, 2, 0 }, { 3, 0, 3, 4, 1, 8, 1, 11 })
end)

w.twins("pole_lathe", function(m)
    for x = -4, 14, 18 do
        w.post(m, P.beam, { x, 0, 0 }, 1.4, 22)
    end
    w.box(m, P.beam, { -6, -1.5, 11 }, { 16, 1.5, 14 })
    w.rod(m, { ramp = "wood", tone = 5.2 }, 1, { -3, 0, 19 }, { 1, 0, 19, 2.4 }, { 4, 0, 19 },
        { 9, 0, 19, 2 }, { 13, 0, 19 })
    w.rod(m, P.pale, 0.8, { 22, -4, 0, 1.2 }, { 20, -4, 32 }, { 13, -2, 44 }, { 5, 0, 44 })
    w.rod(m, P.linen, 0.4, { 5, 0, 44 }, { 5, 4, 4 })
    w.box(m, P.pale, { -2, 3, 2 }, { 10, 6, 3.5 })
end)

w.twins("printing_press", function(m)
    for x = -6, 6, 12 do
        w.post(m, P.beam, { x, -3, 0 }, 1.5, 44)
    end
    w.box(m, P.beam, { -8, -5, 38 }, { 8, -1, 43 })
    w.box(m, DARK, { -5, -5, 10 }, { 5, 8, 13 })
    w.box(m, P.linen, { -3, 1, 13 }, { 3, 7, 13.5 })
    w.box(m, P.iron, { -4, -5, 20 }, { 4, 0, 22 })
    w.turn(m, { ramp = "gold", tone = 4, pattern = "boards" }, { 0, -3, 22 }, { 1.5, 0, 1.5, 16 })
    w.rod(m, P.steel, 0.7, { 0, -3, 30 }, { -2, 7, 30 })
end)

w.round("mash_tun", function(m)
    w.tub(m, P.planks, FOOT, 8, 17, { ramp = "sand", tone = 5, pattern = "plaster" })
    w.rod(m, P.pale, 0.8, { 0, 0, 15, 1.6 }, { 6, -6, 33 })
    w.rod(m, P.gold, 0.8, { 5, 5, 5 }, { 8, 8, 5 })
end)

w.round("crucible", function(m)
    w.tub(m, P.brick, FOOT, 7.5, 11, P.embers)
    w.tub(m, P.iron, { 0, 0, 11 }, 4.2, 8, { ramp = "lava", tone = 5.4, glow = "fire" })
    w.rod(m, P.iron, 0.6, { -11, 2, 12 }, { -4, 0, 17 })
end)

w.round("hand_quern", function(m)
    w.turn(m, P.log, FOOT, { 5, 0, 5, 7 })
    w.turn(m, P.stone, { 0, 0, 7 }, { 7, 0, 7, 3, 0, 3 })
    w.tub(m, P.stone, { 0, 0, 10 }, 5.6, 4, P.stone)
    w.turn(m, P.yellow, { 0, 0, 13 }, { 2, 0, 0, 3 })
    w.post(m, P.beam, { 3, -3, 13 }, 0.8, 9)
end)

w.prop("easel", function(m)
    w.facing(m, FOOT, function()
        for side = -1, 1, 2 do
            w.rod(m, P.pale, 0.7, { 5 * side, 0, 0 }, { side, -1, 42 })
        end
        w.box(m, P.linen, { -6, 0, 16 }, { 6, 1, 36 })
        w.box(m, { ramp = "blue", tone = 5.4 }, { -5, 1, 18 }, { 5, 1.1, 35 })
        w.plate(m, { ramp = "leaf", tone = 5 }, { -5, 18, 5, 18, 5, 22, -1, 29, -5, 24 }, 1.1, 0.1)
        w.ball(m, { ramp = "gold", tone = 5.6 }, { 2.6, 1.2, 31 }, { 1.4, 0.2, 2 })
    end)
end)
