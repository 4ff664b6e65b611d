-- What a harbour works with.

local w = require("art.town.parts.wright")
local goods = require("art.town.parts.goods")

local P, FOOT = w.paints, { 0, 0, 0 }

---@param m Model
---@param at Vector
---@param ramp string
local function bale(m, at, ramp)
    local x, y, z = table.unpack(at)
    w.box(m, { ramp = ramp, tone = 4, pattern = "plaster" }, { x - 6, y - 3, z },
        { x + 6, y + 3, z + 9 })
    for along = x - 3.5, x + 3, 6 do
        w.box(m, P.beam, { along, y - 3.3, z }, { along + 1, y + 3.3, z + 9.4 })
    end
end

w.prop("quay_sea_chest", function(m)
    w.facing(m, FOOT, function()
        w.box(m, { ramp = "blue", tone = 2.8, pattern = "boards" }, { -8, -1, 0 }, { 5, 4, 11 })
        w.box(m, P.pale, { -8.5, -1.5, 11 }, { 5.5, 4.3, 13 })
        w.draw(m, "gold", { -1.5, 5, 2 }, "...8.../.88888./...8.../8..8..8/88.8.88/.88888.")
        w.turn(m, P.linen, { 7.5, -1, 0 }, { 3, 0, 3.6, 4, 3.2, 15, 1, 19, 2, 22 })
        w.turn(m, P.red, { 7.5, -1, 0 }, { 3.7, 8, 3.6, 11 })
    end)
end)

w.prop("quay_bales", function(m)
    bale(m, { 0, -3.5, 0 }, "blue")
    bale(m, { 1, 3.5, 0 }, "sand")
    bale(m, { 0, -1, 9 }, "red")
end)

w.prop("quay_signal_mast", function(m)
    w.post(m, P.granite, FOOT, 3.5, 5)
    w.facing(m, FOOT, function()
        w.rod(m, P.linen, 1, FOOT, { 0, 0, 74 })
        w.rod(m, P.pale, 0.8, { -10, 1, 58 }, { 10, 1, 58 })
        w.plate(m, P.red, { 0.5, 66, 13, 70, 0.5, 74 }, 0)
        for side = -1, 1, 2 do
            w.rod(m, P.rope, 0.45, { 9 * side, 1, 58 }, { 2 * side, 2, 6 })
        end
        local quarters = ("6666eeee/"):rep(3) .. ("eeee6666/"):rep(3)
        w.draw(m, "blue plaster", { 11, 2, 48 }, quarters:sub(1, -2))
        w.draw(m, "gold red", { 9.5, 2, 37 },
            "77777777/77777777/cccccccc/cccccccc/77777777/66666666")
        w.draw(m, "red plaster", { -11, 2, 46 }, "555ff555/555ff555/ffffffff/555ff555/444ff444")
    end)
end)

w.prop("quay_cat", function(m)
    w.draw(m, "autumn plaster", FOOT, [[
        .7....6...... .76..66...... .777766...... .707706...... .7fbff6...... ..ffe5.....6.
        ..7ff65....76 ..7ff646....5 ..76f6645...6 ..76566465..5 ..6656645646. .ff.ff55444..]])
    goods.row(m, "fish", { 1, 8, 0 })
end)

w.twins("quay_crab_trough", function(m)
    w.box(m, P.boards, { -6, -6, 0 }, { 22, 6, 8 })
    w.box(m, P.water, { -4.5, -4.5, 8 }, { 20.5, 4.5, 8.3 })
    goods.row(m, "crab crab crab", { 1, 2, 9 }, 9)
    goods.row(m, "crab", { 12, 12, 0 })
end)

w.prop("quay_parrot", function(m)
    w.turn(m, P.beam, FOOT, { 4, 0, 1, 3, 1, 20 })
    w.facing(m, FOOT, function()
        w.rod(m, P.pale, 0.9, { -5, 0, 20 }, { 5, 0, 20 })
        w.draw(m, "red plaster", { 0, 2, 14 }, [[
            ....665.. ...66f0ff ...655fef ...554..e ..6655... ..66554.. ..65554.. ..65554..
            ..5554... ..554.... ..54.d... .65...... .54...... .54...... 54....... 4........]])
        w.draw(m, "blue gold", { -1.5, 3, 21.5 }, ".ff./ffe./665./654./54../4...")
    end)
end)

w.large("quay_fire_tower", 2, function(m)
    local masonry = { ramp = "sand", tone = 4.2, pattern = "courses" }
    w.post(m, P.granite, FOOT, 13, 5)
    w.post(m, masonry, { 0, 0, 5 }, 10, 40)
    w.plate(m, P.beam, { -3, 5, 3, 5, 3, 24, 0, 28, -3, 24 }, 10)
    w.post(m, P.marble, { 0, 0, 45 }, 11.5, 3)
    for corner = 0, 3 do
        w.post(m, masonry, { corner % 2 * 19 - 9.5, corner // 2 * 19 - 9.5, 48 }, 2, 5)
    end
    w.turn(m, masonry, { 0, 0, 48 }, { 7, 0, 6, 28, 0, 28 }, w.OCTAGON)
    w.tub(m, P.iron, { 0, 0, 76 }, 7.5, 6, P.embers)
    w.turn(m, { ramp = "glow", tone = 5, glow = "fire", pattern = "bark" }, { 0, 0, 81 },
        { 4.5, 0, 4, 7, 1.5, 15, 0, 24 }, { wobble = 0.5 })
    m:anchor("fire", { 0, 0, 88 })
    m:anchor("smoke", { 0, 0, 100 })
end)

--- Half the beam of a hull 44 long, and how high its sheer stands, at x.
---@param x number
---@return number, number
local function lines_at(x)
    local along = (x - 16) / 23
    return 8 * (1 - along ^ 2) + 0.3, 13 + 7 * along ^ 2
end

---@param m Model
---@param paint Paint
---@param share number of the sides that is planked
local function planking(m, paint, share)
    m:paint(paint)
    m:sheet(6, 10, function(row, column)
        local x, across = -7 + column * 4.6, (row - 3) / 3 * share
        local beam, sheer = lines_at(x)
        return { x, beam * math.sin(across * 1.57), 2 + (sheer - 2) * across ^ 2 }
    end)
end

w.twins("quay_smack", function(m, variant)
    m:placed({ at = { 0, 0, -4 } }, function()
        planking(m, { ramp = "timber", tone = 4, pattern = "boards" }, 1)
        for side = -1, 1, 2 do
            local rail = {}
            for x = -7, 39, 5.75 do
                local beam, sheer = lines_at(x)
                rail[#rail + 1] = { x, beam * side, sheer }
            end
            w.rod(m, ({ P.blue, P.red })[variant], 1, table.unpack(rail))
        end
        w.box(m, P.boards, { 2, -4.5, 7 }, { 30, 4.5, 8 })
        w.post(m, P.beam, { 20, 0, 8 }, 1, 68)
        w.rod(m, P.pale, 0.8, { 38, 1.5, 30 }, { 0, 1.5, 84 })
        w.plate(m, { ramp = "plaster", tone = 4.8, pattern = "planks" }, { 37, 30, 1, 82, 2, 27 },
            1.5)
        goods.row(m, "fish crab", { 8, 2, 9 }, 18)
    end)
end, 2)

w.prop("quay_bell", function(m)
    w.facing(m, FOOT, function()
        w.box(m, P.beam, { -1, -1, 0 }, { 1, 1, 48 })
        w.box(m, P.beam, { -2, -1, 44 }, { 10, 1, 47 })
        w.turn(m, P.gold, { 7, 0, 33 }, { 3.6, 0, 2.4, 3, 2, 8, 0, 11 })
        w.hoop(m, P.linen, { 0, 1.6, 20 }, 3.6, 1.2)
        w.box(m, P.red, { -5, 2.4, 20 }, { -2.4, 3, 23 })
        w.box(m, P.red, { 2.4, 2.4, 20 }, { 5, 3, 23 })
    end)
end)
