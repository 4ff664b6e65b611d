-- Whole buildings that fire, war or time has brought down.

local flames = require("art.village.parts.flames")
local make = require("art.ruins.parts.make")

--- A wall as `m:wall` takes it, but running south from `north`.
local function side_wall(m, north, west, steps)
    m:placed({ mirror = true }, function()
        m:wall(north, west, west + 4, steps)
    end)
end

local function chimney(m, x, y, height)
    m:of("wall"):block({ x, y, -2 }, 7, 4, 28)
    m:panel({ x - 7, 26, x + 7, 26, x + 3.5, 40, x - 3.5, 40 }, y - 4, y + 3)
    m:block({ x, y - 0.5, 40 }, 3.5, 3.5, height - 40)
    m:of("hollow"):panel({ x - 4, 0, x + 4, 0, x + 4, 14, x, 18, x - 4, 14 }, y, y + 4.3)
    m:of("clay"):turned({ x, y - 0.5, height }, { 2.2, 0, 1.6, 7, 1, 7 })
    m:of("hollow"):drum({ x, y - 0.5, height }, 1.2, 7)
end

make.twins("cottage_roofless", function(m)
    m:of("turf"):box({ -6, -6, 0 }, { 54, 38, 1 })
    m:of("wall")
    m:wall(-8, -8, -4, { 40, 40, 40, 40, 35, 40, 40, 35, 30, 30, 35, 25, 20, 25, 30, 30 })
    side_wall(m, -8, -8, { 40, 45, 55, 60, { 40, 52, 70 }, { 40, 52, 75 }, 70, 60, 55, 45, 40, 35 })
    side_wall(m, -8, 52, { 30, 25, 15, 10, 10, 5, 10, 15, 15, 20, 25, 25 })
    local window = { 12, 26, 35 }
    m:wall(-8, 36, 40, { 35, 35, window, window, 35, 30, 30, 0, 0, 0, 20, 15, 10, 15, 20, 25 })
    m:of("beam"):beam({ -4, 16, 66 }, { 36, 20, 2 }, 1.6)
    m:beam({ 20, -5, 36 }, { 14, 14, 2 }, 1.1)
    m:of("stone"):tumble({ 38, 12, 1 }, 12, 6)
    m:of({ ramp = "leaf", kind = "leaf", sway = 1 }):clump({ 30, 4, 14 }, 9, 11)
    m:ivy({ -4, 41, 0 }, { -5, 40, 36 }, 5)
    m:weeds({ 24, 34, 28, 42, 42, 30 })
end)

make.twins("cottage_burnt", function(m)
    m:of({ ramp = "birch", tone = 3.4, pattern = "plaster" }):box({ -6, -6, 0 }, { 54, 38, 2 })
    m:of("wall"):box({ -8, 37, -2 }, { 20, 40, 6 })
    m:box({ 32, 37, -2 }, { 56, 40, 6 })
    m:box({ 53, -8, -2 }, { 56, 37, 6 })
    m:of("plaster"):panel({ -8, 0, 54, 0, 54, 12, 20, 30, -8, 38 }, -7, -5)
    m:prism({ { -7, -7, 0 }, { -7, 38, 0 }, { -7, 38, 20 }, { -7, -7, 38 } }, { 2, 0, 0 })
    m:panel({ -7, 6, 16, 6, 6, 14, -7, 26 }, 37, 39)
    chimney(m, 34, -2, 74)
    m:of("char")
    for x = -6, 54, 15 do
        local stands = x < 20
        m:beam({ x, -5, 0 }, { x, -5, stands and 44 or 26 }, 1.5)
        m:beam({ x, 39, 0 }, { x, 39, stands and 44 or m:random(14, 30) }, 1.5)
        m:beam({ x, 39, stands and 43 or 6 }, { x - 1, 17, stands and 72 or 14 }, 1.2)
        m:beam({ x, -5, stands and 43 or 20 }, { x - 1, 17, stands and 72 or 2 }, 1.2)
    end
    m:beam({ -8, 17, 72 }, { 20, 17, 72 }, 1.4)
    m:beam({ -8, 39, 43 }, { 15, 39, 43 }, 1.4)
    m:beam({ 14, 14, 50 }, { 48, 28, 3 }, 1.5)
    m:anchor("smoke", { 30, 22, 4 })
end)

make.twins("cottage_sagging", function(m)
    m:of("plaster"):box({ -5, -5, -2 }, { 37, 35, 30 })
    m:of("beam")
    for x = -4, 37, 13.5 do
        m:beam({ x, 35, 0 }, { x + 1, 35, 31 }, 1.2)
    end
    m:of("hollow"):box({ 11, 35, 0 }, { 22, 35.4, 26 })
    m:box({ 37, 9, 10 }, { 37.4, 21, 22 })
    m:box({ -4, -4, 30 }, { 36, 34, 30.5 })
    m:of("wood"):beam({ 9, 36.5, 6 }, { 24, 36.5, 20 }, 1.2)
    m:beam({ 9, 36.5, 19 }, { 24, 36.5, 9 }, 1.2)
    m:beam({ 38, 7, 12 }, { 38, 23, 19 }, 1.2)
    for x = 18, 38, 6 do
        m:beam({ x, 36, 30 }, { x, 16, 48 - x / 4 }, 0.9)
    end
    m:beam({ 10, 16, 50 }, { 39, 16, 38 }, 1.2)
    m:of("thatch"):sheet(8, 8, function(row, column)
        local y, reach = row * 5.6 - 8, row < 4 and 48 or 14 + row * 1.8 + row % 2 * 3
        local x = column / 8 * reach - 8
        return { x, y, 29 + (1 - math.abs(row - 4) / 4) * (30 - x * 0.45) }, nil, x * 1.4, y * 1.6
    end)
    m:ivy({ -3, 37, 0 }, { 0, 32, 40 }, 5)
end)

make.twins("chimney_lone", function(m)
    m:of("ash"):heap({ 0, 4, 0 }, 8, 2)
    chimney(m, 0, -2, 70)
    m:of("char"):beam({ -8, 3, 21 }, { 8, 3, 19 }, 1.4)
end)

make.twins("chapel_gable", function(m)
    local function rose(bottom, top, height)
        return { bottom, top, height }
    end
    m:of("wall"):wall(-8, -3, 3, {
        55, 65, 75, rose(45, 63, 85), rose(40, 68, 95), rose(38, 70, 105), rose(38, 70, 100),
        rose(40, 68, 90), rose(45, 63, 70), 60, 45, 30,
    })
    m:of("marble"):posed({ at = { 16, 2.5, 54 }, pitch = -90 }, function()
        m:hoop({ 0, 0, 0 }, 12.5, 2)
        m:hoop({ 0, 0, 0 }, 3.5, 1)
        m:round({ 0, 0, 0 }, 1, 6, function(at, i)
            m:of("marble"):rod({ at[1] * 4, at[2] * 4, 0 }, { at[1] * 12, at[2] * 12, 0 }, 0.9)
            m:of({ ramp = ({ "blue", "red", "gold" })[i % 3 + 1], tone = 3.6 })
            if i ~= 2 then
                m:posed({ turn = i * 60 }, function()
                    m:plate({ 0, 0, 12, 0, 6, 10.4 }, -1, -0.5)
                end)
            end
        end)
    end)
    m:of("marble"):arch({ 16, 2, 18 }, 6, 2.6, 1.8)
    m:of("hollow"):panel({ 10, 0, 22, 0, 22, 22, 16, 27, 10, 22 }, 0, 3.3)
    m:ivy({ -4, 4, 0 }, { -2, 4, 56 }, 6)
end)

make.prop("tower_shell", function(m)
    local centre, window = { 32, 32, 0 }, { 70, 90, 125 }
    m:of("turf"):drum(centre, 33, 1)
    m:of("wall"):ring_wall(centre, 37, 7, {
        35, 25, 15, 10, 20, { 0, 40, 55 }, { 0, 40, 70 }, 85, { 50, 70, 100 }, 115, 125, 135, 125,
        135, window, 135, 125, 135, 120, { 60, 80, 105 }, 95, 80, 60, 50,
    })
    for step = 0, 13 do
        m:of("marble"):posed({ at = centre, turn = 305 - step * 10 }, function()
            m:box({ 20, -2.4, step * 6 }, { 31, 2.4, step * 6 + 5 })
        end)
    end
    m:of("beam"):beam({ 4, 22, 92 }, { 28, 22, 90 }, 1.6)
    m:beam({ 6, 36, 64 }, { 40, 40, 2 }, 1.6)
    m:of("stone"):tumble({ 52, 50, 1 }, 17, 14)
    m:ivy({ 12, 64, 0 }, { 3, 55, 90 }, 8)
    m:ivy({ 14, 10, 134 }, { 14, 12, 96 }, 4)
    m:weeds({ 36, 34, 44, 30, 30, 72, 70, 40 })
end)

make.prop("tower_stump", function(m)
    m:of("earth"):heap({ 16, 16, 0 }, 19, 14)
    m:of("wall"):ring_wall({ 16, 16, 0 }, 23, 6, {
        20, 15, 10, 20, 30, 35, { 15, 30, 45 }, 50, 55, 45, 50, 40, 35, 35, 25, 25,
    })
    m:of("stone"):tumble({ 32, 32, 0 }, 7, 4)
    m:of("bark"):curve({ 16, 16, 10 }, { 20, 14, 30 }, { 18, 12, 58 }, 2.2, 1.2)
    m:of({ ramp = "lime", kind = "leaf", sway = 1, vanishes = true })
    m:clump({ 18, 12, 62 }, 10, 10)
    m:clump({ 25, 10, 50 }, 7, 7)
end)

make.twins("turret_fallen", function(m)
    m:posed({ at = { -4, 8, 13 }, roll = 96, turn = 8 }, function()
        m:of("wall"):ring_wall({ 0, 0, 0 }, 11, 3, { 22, 22, 22, 22, 22, 22, 22, 22, 22, 22 })
        m:of({ ramp = "slate", tone = 3.4, pattern = "tiles" })
        m:turned({ 0, 0, 22 }, { 0, 0, 13, 0, 6, 16, 0, 36 })
        m:of("gold"):rod({ 0, 0, 54 }, { 0, 0, 64 }, 0.8)
        m:of("hollow"):box({ -8, 6, 6 }, { -6, 9.5, 17 })
    end)
    m:of("stone"):tumble({ 0, 17, 0 }, 7, 4)
end)

make.prop("mill_stump", function(m)
    m:of("plaster"):turned({ 14, 14, -2 }, { 19, 0, 15, 50 })
    m:of("hollow"):drum({ 14, 14, 40 }, 14, 6)
    m:panel({ 8, 0, 18, 0, 18, 24, 13, 28, 8, 24 }, 20, 33)
    m:of("brick"):ring_wall({ 14, 14, 48 }, 15, 3, { 3, 2, 5, 10, 15, 25, 30, 30, 25, 20, 10, 5 })
    for _, roll in ipairs({ 48, 150, -62 }) do
        m:posed({ at = { 26, 28, 58 }, turn = -45, roll = roll }, function()
            local length = roll < 0 and 24 or 56
            m:of("beam"):beam({ 0, 0, -4 }, { 0, 0, length }, 1.3)
            for z = 12, length, 7 do
                m:of("wood"):beam({ 0, 0, z }, { 9, 0, z }, 0.7)
            end
            m:of("linen"):panel({ 1, 12, 9, 12, 8, length * 0.6, 1, length * 0.9 }, -1, -0.6)
        end)
    end
end)

make.twins("gatehouse_fallen", function(m)
    m:of("wall"):block({ 1, 8, -2 }, 9, 14, 64)
    m:block({ 47, 8, -2 }, 9, 14, 34)
    m:block({ 44, 0, 32 }, 6, 6, 15)
    m:wall(8, 8, 20, { { 0, 35, 62 }, { 0, 46, 62 }, { 0, 50, 67 }, { 0, 50, 62 }, { 0, 50, 57 } })
    m:round({ 1, 8, 62 }, 9, 4, function(at, i)
        m:block({ i < 3 and -5 or 7, at[1] + at[2] > 9 and 19 or -3, 62 }, 3, 3, 9)
    end)
    m:of("marble"):arch({ 24, 15, 30 }, 14, 3.5, 6, 7)
    m:of("hollow"):box({ 0, 22, 30 }, { 2, 22.3, 48 })
    m:of("rust")
    for i = 0, 5 do
        m:rod({ 12 + i * 5, 18, 0 }, { 12 + i * 4.6, 15, 42 }, 0.7)
        m:rod({ 10, 18 - i / 2, 6 + i * 7 }, { 38, 18 - i / 2, 6 + i * 7 }, 0.6)
    end
    m:ivy({ 44, 23, 0 }, { 48, 22, 34 }, 6)
end)

make.prop("spiral_stair_ruin", function(m)
    m:of("wall"):ring_wall({ 8, 8, 0 }, 17, 3, { 0, 0, 0, 0, 5, 20, 45, 60, 40, 15, 5, 0 })
    m:of("stone"):drum({ 8, 8, 0 }, 2.2, 84)
    for step = 0, 13 do
        m:posed({ at = { 8, 8, step * 5.5 }, turn = 130 - step * 33 }, function()
            m:of({ ramp = "bone", tone = 2.4 }):plate({ 0, 0, 13, -3.4, 13, 3.4 }, 0, 3)
            m:of({ ramp = "bone", tone = 5 }):plate({ 0, 0, 13, -3.4, 13, 3.4 }, 3, 3.6)
        end)
    end
    m:ivy({ 9, 11, 40 }, { 10, 11, 2 }, 2)
end)

make.twins("bridge_stump", function(m)
    -- One whole arch, seen from the side, and the start of the next.
    m:posed({ at = { 14, 8, 0 }, turn = -30 }, function()
        local span = { 12, 18, 24, 29, { 0, 14, 31 }, { 0, 20, 32 }, { 0, 20, 32 }, { 0, 14, 32 },
            32, { 0, 14, 32 }, { 0, 21, 29 } }
        m:of("wall"):wall(-24, -5, 5, span)
        m:of("clean_marble"):arch({ 0, 0, 7 }, 8, 2.6, 5.6)
        m:of("earth"):panel({ -26, 0, -24, 0, -8, 32, -9, 33 }, -4, 4)
        m:box({ -9, -4, 32 }, { 16, 4, 33 })
        for y = -5.5, 4, 9.5 do
            m:of("stone"):box({ -10, y, 32 }, { 12 - y * 0.6, y + 1.5, 37 })
        end
        m:of("water"):heap({ 0, 7, 0 }, 7)
        m:of("stone"):tumble({ 19, 5, 0 }, 5, 4)
    end)
end)

make.twins("mill_wheel_rotten", function(m)
    m:posed({ at = { 8, 0, 14 }, pitch = -72 }, function()
        m:wheel(14, 0.8)
        m:of("beam"):hoop({ 0, 0, -6 }, 14, 1.1, 0.9)
        for paddle = 0, 10 do
            m:of("boards"):posed({ turn = paddle * 27 }, function()
                m:box({ 12, -0.6, -6 }, { 17, 0.6, 2 })
            end)
        end
    end)
    m:ivy({ -4, 6, 0 }, { 0, 4, 22 }, 4)
end)

make.prop("wreckage_burning", function(m)
    m:of("ash"):heap({ 0, 0, 0 }, 9, 3)
    m:of("char"):round({ 0, 0, 1 }, 8, 5, function(at)
        m:beam(at, { -at[2] / 3, at[1] / 3, m:random(6, 18) }, 1.2)
    end)
    flames.fire(m, { 5, 3, 4 })
    m:anchor("smoke", { 0, 0, 16 })
end)
