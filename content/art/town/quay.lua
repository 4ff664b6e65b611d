-- What a harbour works with.

local kit = require("art.kit")
local w = require("art.town.parts.wright")
local goods = require("art.town.parts.goods")
local flames = require("art.village.parts.flames")

local P, FOOT = w.paints, { 0, 0, 0 }
local TAR = { ramp = "fur", tone = 0.8, kind = "metal" }

---@param m Model
---@param at Vector
local function bale(m, at)
    local x, y, z = table.unpack(at)
    w.box(m, { ramp = "sand", tone = 4.6, pattern = "plaster" }, { x - 6, y - 3, z },
        { x + 6, y + 3, z + 9 })
    for along = x - 3.5, x + 3, 6 do
        w.box(m, P.beam, { along, y - 3.3, z }, { along + 1, y + 3.3, z + 9.4 })
    end
end

w.large("quay_crane", 2, function(m)
    w.post(m, P.boards, FOOT, 13, 3)
    w.post(m, P.beam, { -4, -4, 3 }, 2, 76)
    for y = 3, 10, 7 do
        w.wheel(m, { -2, y, 3 }, 11)
    end
    for i = 0, 11 do
        local out = kit.vector.polar(i * math.pi / 6, 11, 0)
        local x, z = out[1] - 2, out[2] * 1.35 + 19
        w.rod(m, P.pale, 0.9, { x, 3, z }, { x, 10, z })
    end
    w.facing(m, { -4, -4, 0 }, function()
        w.rod(m, P.beam, 1.6, { -7, 0, 70 }, { 26, 0, 88 })
        w.rod(m, P.beam, 1.2, { 0, 0, 44 }, { 17, 0, 82 })
        w.rod(m, P.rope, 0.5, { -4, 6, 30 }, { -6, 0, 72 }, { 25, 0, 90 }, { 25, 0, 46 })
        w.rod(m, P.rope, 0.5, { 20, 0, 37 }, { 25, 0, 47 }, { 30, 0, 37 })
    end)
    bale(m, { 14, -22, 28 })
end)

w.round("quay_capstan", function(m)
    w.turn(m, P.planks, FOOT, { 7, 0, 7, 2, 4, 4, 3.4, 13, 5, 14, 5, 19, 0, 20 })
    w.turn(m, { ramp = "hay", tone = 4.4, pattern = "boards" }, FOOT, { 4.8, 4, 4.4, 11 })
    w.rod(m, P.pale, 0.9, { -12, 0, 17 }, { 12, 0, 17 })
    w.rod(m, P.pale, 0.9, { 0, -12, 17 }, { 0, 12, 17 })
    w.turn(m, P.iron, FOOT, { 2, 20, 0, 22 })
end)

w.prop("quay_bales", function(m)
    bale(m, { 0, -3.5, 0 })
    bale(m, { 1, 3.5, 0 })
    bale(m, { 0, -1, 9 })
end)

w.prop("quay_anchor", function(m)
    w.facing(m, FOOT, function()
        local iron = { ramp = "steel", tone = 2.4, kind = "metal" }
        w.rod(m, iron, 1.2, { 0, 0, 1 }, { 0, 0, 30 })
        w.rod(m, iron, 1.2, { -9, 0, 12 }, { -6, 0, 4 }, { 0, 0, 1 }, { 6, 0, 4 }, { 9, 0, 12 })
        for side = -1, 1, 2 do
            w.plate(m, iron, { 6 * side, 10, 11 * side, 9, 9.5 * side, 18 }, 0, 1)
        end
        w.box(m, P.pale, { -7, 0.5, 24 }, { 7, 1.6, 27 })
        w.hoop(m, iron, { 0, 0, 33 }, 2.2, 0.6)
        w.rod(m, P.rope, 0.6, { 1, 1, 32 }, { 4, 2, 20 }, { -2, 2, 12 }, { 3, 5, 0 })
    end)
end)

w.round("quay_hawser", function(m)
    local coil = { { 11, 4, 1 } }
    for i = 0, 40 do
        coil[#coil + 1] = kit.vector.polar(i * 0.6, 6 - i * 0.05, 1 + i * 0.2)
    end
    w.turn(m, P.soot, FOOT, { 4, 0, 3, 5, 0, 5 })
    w.rod(m, P.rope, 1.1, table.unpack(coil))
end)

w.twins("quay_gutting_table", function(m)
    for x = -4, 12, 16 do
        w.box(m, P.beam, { x, -4, 0 }, { x + 1.5, 4, 12 })
    end
    w.box(m, { ramp = "wood", tone = 2.8, pattern = "boards" }, { -6, -5, 12 }, { 15, 5, 14 })
    goods.row(m, "fish salmon", { 0, -1, 14 }, 8)
    goods.row(m, "crab fish", { 0, 4, 14 }, 9)
    w.tub(m, P.planks, { 20, 2, 0 }, 4, 9, { ramp = "red", tone = 2 })
end)

w.round("quay_cargo_net", function(m)
    local function mesh(_, _, _, surface)
        local knotted = (surface.u + surface.v) % 6 < 1.2 or (surface.u - surface.v) % 6 < 1.2
        return knotted and 1.6 or 0, knotted and "hay" or nil
    end
    w.turn(m, { ramp = "teal", tone = 2.6, pattern = mesh }, FOOT, { 6, 0, 8, 5, 7, 12, 1, 21 })
    w.facing(m, FOOT, function() w.hoop(m, P.iron, { 0, 0, 23 }, 2, 0.6) end)
end)

w.large("quay_light", 2, function(m)
    w.turn(m, P.granite, FOOT, { 14, 0, 13, 8, 0, 8 }, w.OCTAGON)
    for band = 0, 3 do
        local radius = 11 - band
        w.turn(m, band % 2 == 0 and P.linen or P.red, { 0, 0, 8 + band * 17 },
            { radius, 0, radius - 1, 17 })
    end
    w.plate(m, P.beam, { -3, 8, 3, 8, 3, 24, 0, 28, -3, 24 }, 10, 1.2)
    w.turn(m, P.iron, { 0, 0, 76 }, { 7, 0, 9.5, 2, 9.5, 4, 0, 4 })
    w.turn(m, P.lamp, { 0, 0, 80 }, { 5, 0, 5, 18 }, w.OCTAGON)
    w.turn(m, P.verdigris, { 0, 0, 98 }, { 7, 0, 1, 10, 0, 17 }, w.OCTAGON)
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

w.twins("quay_hull", function(m)
    for x = 2, 30, 14 do
        w.box(m, P.beam, { x - 1, -8, 0 }, { x + 1, 8, 3 })
    end
    m:placed({ at = { 0, 0, 2 } }, function()
        planking(m, { ramp = "wood", tone = 3.2, pattern = "boards" }, 0.6)
        w.rod(m, P.beam, 1.2, { -9, 0, 26 }, { -6, 0, 3 }, { 38, 0, 3 }, { 42, 0, 30 })
        for x = -1, 34, 5.6 do
            local beam, sheer = lines_at(x)
            w.rod(m, P.pale, 0.7, { x, -beam, sheer + 4 }, { x, -beam * 0.8, 7 }, { x, 0, 3 },
                { x, beam * 0.8, 7 }, { x, beam, sheer + 4 })
        end
    end)
end)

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

w.round("quay_tar_pot", function(m)
    w.tub(m, P.granite, FOOT, 7, 6, P.embers)
    w.tub(m, P.iron, { 0, 0, 8 }, 5.5, 9, TAR)
    w.rod(m, P.pale, 0.7, { 0, 0, 15 }, { 6, -6, 30 })
    flames.candle(m, { 4, 4, 5 }, 1)
    m:anchor("smoke", { 0, 0, 18 })
end)
