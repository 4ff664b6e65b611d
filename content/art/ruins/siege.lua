-- Engines of war, left where they broke.

local make = require("art.ruins.parts.make")

local function arrows(m, points)
    for i = 1, #points, 3 do
        m:of({ ramp = "wood", tone = 4.4, accent = "plaster" })
        m:stand({ points[i], points[i + 1], points[i + 2] }, [[
            gg.... gg.... ..5... ..5... ...5.. ...4..]])
    end
end

local function lying_wheel(m, x, y, radius)
    m:posed({ at = { x, y, 1 }, roll = 8 }, function()
        m:wheel(radius, 0.8)
    end)
end

local function ladder(m, length, half)
    m:of("beam"):beam({ 0, -half, 0 }, { length, -half, 0 }, 1)
    m:beam({ 0, half, 0 }, { length - 8, half, 0 }, 1)
    for x = 3, length - 4, 5.5 do
        m:of("wood"):rod({ x, -half, 1 }, { x, half, 1 }, 0.8)
    end
end

make.twins("catapult_wreck", function(m)
    m:posed({ at = { 0, 6, 6 }, roll = 7 }, function()
        for y = -8, 8, 16 do
            m:of("beam"):beam({ -6, y, 2 }, { 36, y, 2 }, 2)
            m:beam({ 8, y, 2 }, { 8, y, y < 0 and 34 or 24 }, 1.8)
            m:beam({ -4, y, 3 }, { 7, y, 22 }, 1.2)
        end
        m:beam({ 8, -11, 32 }, { 8, 5, 29 }, 2)
        m:of("rope"):rod({ 14, -8, 3 }, { 14, 8, 3 }, 3)
        m:of("wood"):beam({ 14, 0, 4 }, { 32, 0, 27 }, 1.6)
        m:of("iron"):turned({ 35, 0, 28 }, { 0, -2, 4, 0, 5.5, 4, 4.6, 4, 0, 0 })
        m:wheel_up({ 0, 11, -7 }, 5.5)
    end)
    lying_wheel(m, 31, 19, 5.5)
    m:weeds({ 14, 18, 20, 8 })
end)

make.twins("trebuchet_wreck", function(m)
    for y = 4, 28, 24 do
        m:of("beam"):beam({ -6, y, 2 }, { 46, y, 2 }, 2.2)
        m:beam({ 0, y, 3 }, { 19, y * 0.6 + 6, 66 }, 1.9)
        m:beam({ 40, y, 3 }, y < 10 and { 21, 8, 66 } or { 34, 27, 24 }, 1.9)
        m:beam({ 6, y * 0.85 + 2, 26 }, { 33, y * 0.85 + 2, y < 10 and 26 or 18 }, 1.3)
    end
    m:of("iron"):rod({ 20, 5, 65 }, { 20, 26, 65 }, 1.5)
    m:of("wood"):beam({ 8, 16, 50 }, { 40, 16, 92 }, 2)
    m:beam({ 41, 16, 90 }, { 53, 18, 30 }, 1.4)
    m:of("rope"):curve({ 53, 18, 30 }, { 52, 22, 0 }, { 48, 34, 1 }, 0.7)
    m:of("hide"):ball({ 47, 35, 1 }, { 5, 3, 2 })
    m:chain({ 8, 16, 50 }, { 8, 16, 32 })
    m:of("planks"):posed({ at = { 8, 16, 12 }, roll = 16 }, function()
        m:block({ 0, 0, 0 }, 8, 7, 18)
        m:of("stone"):tumble({ 0, 0, 18 }, 5, 4)
    end)
    m:tumble({ 22, 20, 0 }, 7, 4)
end)

make.twins("ballista_wreck", function(m)
    m:of("beam"):round({ 8, 8, 0 }, 9, 3, function(at)
        m:beam(at, { 8, 8, 14 }, 1.4)
    end)
    m:posed({ at = { 8, 8, 15 }, roll = -14 }, function()
        m:of("wood"):beam({ -14, 0, 0 }, { 13, 0, 0 }, 1.9)
        m:of("iron"):block({ 8, 0, -3 }, 1.6, 4, 8)
        m:of("beam"):curve({ 8, -3, 1 }, { 8, -13, 1 }, { 0, -17, 1 }, 1.6, 0.9)
        m:curve({ 8, 3, 1 }, { 8, 12, 1 }, { 2, 16, -8 }, 1.6, 0.9)
        m:of("rope"):rod({ 0, -17, 1 }, { -10, 0, 3 }, 0.6)
        m:curve({ -10, 0, 3 }, { -8, 8, -14 }, { 2, 16, -8 }, 0.6)
        m:of("steel"):rod({ 12, 0, 3 }, { 19, 0, 3 }, 1.8, 0.1)
    end)
    m:weeds({ 12, 18 })
end)

local function ram_head(m, x, y, z)
    m:of("steel")
    m:tube({ { x - 2, y, z, 3.8 }, { x + 4, y, z + 1, 4.2 }, { x + 10, y, z - 2, 2.2 } })
    for side = -1, 1, 2 do
        m:of("gold"):posed({ at = { x + 2, y + side * 4.4, z + 2 }, pitch = 90 }, function()
            m:hoop({ 0, 0, 0 }, 2.8, 1.3, 0.85)
        end)
    end
end

make.twins("ram_wreck", function(m)
    for x = -4, 28, 16 do
        m:of("char"):beam({ x, -5, 4 }, { x, 8, 36 }, 1.4)
        m:beam({ x, 21, 4 }, { x, 8, 36 }, 1.4)
    end
    m:beam({ -7, 8, 36 }, { 31, 8, 36 }, 1.5)
    m:of("hide"):face({ { -6, 8, 39 }, { 16, 8, 39 }, { 7, 20, 12 }, { -6, 21, 9 } })
    m:of("bark"):rod({ -6, 8, 18 }, { 30, 8, 8 }, 3.6)
    ram_head(m, 31, 8, 8)
    m:of("beam"):beam({ -7, 21, 5 }, { 30, 21, 3 }, 1.6)
    m:wheel_up({ 0, 23, 0 }, 5)
    arrows(m, { 2, 16, 24, 7, 13, 31 })
end)

make.twins("ram_head_fallen", function(m)
    m:of("bark"):rod({ -6, 0, 4 }, { 12, 0, 5 }, 3.6)
    m:of("iron"):rod({ 4, 0, 4.6 }, { 6, 0, 4.7 }, 4)
    ram_head(m, 12, 0, 6)
    m:weeds({ 0, 5, 18, 7 })
end)

make.twins("siege_tower_wreck", function(m)
    m:posed({ at = { 16, 16, 5 }, roll = 7 }, function()
        for i, top in ipairs({ 104, 96, 90, 62 }) do
            local x, y = i % 2 == 0 and 15 or -15, i > 2 and 15 or -15
            m:of("char"):beam({ x, y, 0 }, { x * 0.75, y * 0.75, top }, 1.9)
        end
        m:of("boards"):block({ 0, 0, 34 }, 14, 14, 2)
        m:box({ -13, -13, 68 }, { 2, 13, 70 })
        m:of("planks"):panel({ -15, 0, 15, 0, 14, 22, -14, 46 }, 15, 16)
        m:panel({ -14, 36, 13, 36, 12, 70, -12, 94 }, -13, -12)
        m:of("hide"):panel({ -13, 44, 3, 36, -2, 66, -12, 78 }, 13, 14)
        m:of("beam"):beam({ 15, -14, 2 }, { 14, 14, 33 }, 1.2)
        m:beam({ 15, 14, 2 }, { 14, -14, 33 }, 1.2)
        m:posed({ at = { 6, 2, 36 }, roll = -100 }, function()
            ladder(m, 36, 4)
        end)
        m:wheel_up({ -9, 18, -7 }, 6.5)
        arrows(m, { -6, 17, 26, 4, 17, 18, -7, 15, 58 })
    end)
    lying_wheel(m, 32, 36, 6)
end)

make.twins("siege_ladder_broken", function(m)
    m:posed({ at = { -6, 0, 1 }, turn = -3 }, function()
        ladder(m, 44, 4)
    end)
    m:of("iron"):curve({ 37, -6, 1 }, { 42, -6, 9 }, { 43, -5, 2 }, 0.8)
    m:weeds({ 8, 1, 22, 6 })
end)

make.twins("mantlet_riddled", function(m)
    m:of("beam"):beam({ 6, -7, 0 }, { 6, 0, 22 }, 1)
    m:posed({ at = { 0, 4, 0 }, pitch = 16 }, function()
        m:of("planks"):panel({ -8, 0, 8, 0, 8, 22, 4, 28, -8, 28 }, -1, 0)
        m:of("red"):panel({ -8, 9, 8, 16, 8, 21, -8, 14 }, 0, 0.3)
        m:of("hollow"):box({ -4, 0, 22 }, { 2, 0.3, 24 })
        arrows(m, { -4, 2, 6, 3, 2, 10, 0, 2, 16 })
    end)
end)

make.round("siege_shot_pile", function(m)
    m:of("stone"):round({ 0, 0, 4 }, 5, 4, function(at)
        m:ball(at, { 3.6, 3.6, 4.2 })
    end)
    m:ball({ 0, 0, 11 }, { 3.6, 3.6, 4.2 })
end)

make.round("siege_shot_crater", function(m)
    m:of("earth"):turned({ 0, 0, 0 }, { 12, 0, 9, 2, 0, 0.5 }, { wobble = 0.5 })
    m:of({ ramp = "dirt", tone = 0.8 }):heap({ 0, 0, 1.6 }, 7.5)
    m:of("earth"):round({ 0, 0, 1 }, 13, 7, function(at) m:rock(at, 2, 2) end)
    m:of({ ramp = "stone", tone = 4.8 }):ball({ 0, 0, 6 }, { 5.2, 5.2, 6 })
    m:of("iron"):mark({ 4, 4, 11 }, "..5/.5./.55/5../5..")
end)

make.twins("stakes_splintered", function(m)
    m:of("earth"):ball({ 8, -1, 0 }, { 16, 3.5, 3 })
    for x = -4, 21, 5 do
        local length, lean = m:pick({ 0.5, 1, 1 }), m:random(-3, 3)
        local neck = { x + lean * length, length - 2, 16 * length + 2 }
        m:of("bark"):rod({ x, -2, 1 }, neck, 1.4)
        m:of("rope"):rod(neck, { neck[1] + lean / 3, neck[2], neck[3] + 7 * length }, 1.4, 0.1)
    end
end)

make.round("gabion_burst", function(m)
    local function weave(_, _, _, surface)
        return (surface.u // 3 + surface.v // 2) % 2 * 1.8 - 1
    end
    m:of({ ramp = "hay", tone = 3.2, pattern = weave }):drum({ -2, -2, 0 }, 6.5, 20)
    m:of("earth"):heap({ -2, -2, 20 }, 5.4, 2)
    m:of("beam"):round({ -2, -2, 0 }, 6.6, 7, function(at)
        m:rod({ at[1], at[2], 18 }, { at[1], at[2], 26 }, 0.6, 0.3)
    end)
    m:of("hollow"):ball({ 4.4, -1, 7 }, { 1.4, 3, 5 })
    m:of("earth"):heap({ 7, -1, 0 }, 5, 7)
    m:of("iron"):ball({ 3, 8, 2.6 }, { 2.4, 2.4, 3.4 })
end)

make.prop("pitch_pot_spilled", function(m)
    m:of({ ramp = "steel", tone = 2.8, accent = "violet" }):stand({ 4, 4, 0 }, [[
        .....776665............. ...7777666655.98........ 66777766666559008.......
        ..777666665590008....... ..776666655590008....... ..766666555490aa8.......
        ..666655554480aaa....... 55565555444438aaaa...... ...4444433333.8aaba.....
        .....33333...aaaaaaaaa.. ..........aaabccbaaaaaaa ............aaaaaaabba..
        ...............aaaaa....]])
end)

make.twins("chariot_wreck", function(m)
    m:posed({ at = { 6, 7, 8 }, pitch = -16, roll = 10 }, function()
        m:of("boards"):drum({ 0, 0, 0 }, 9, 2)
        m:of("red"):ring_wall({ 0, 0, 2 }, 10, 1.4, { 16, 13, 8, 0, 0, 0, 0, 8, 13, 16 })
        m:of("gold"):posed({ turn = -72 }, function()
            m:hoop({ 0, 0, 14 }, 10, 0.9, 0.4)
        end)
        m:wheel_up({ 0, -11, -9 }, 8)
    end)
    m:of("beam"):curve({ 13, 8, 5 }, { 26, 8, 12 }, { 37, 6, 2 }, 1.3)
    m:beam({ 35, -2, 2 }, { 37, 14, 2 }, 1.1)
    lying_wheel(m, 20, 19, 7)
end)

make.twins("baggage_wain_burnt", function(m)
    m:posed({ at = { 14, 7, 9 }, roll = 11 }, function()
        m:of("boards"):block({ 0, 0, 0 }, 18, 9, 7)
        m:of("ash"):block({ 0, 0, 7 }, 16.5, 7.5, 0.5)
        for x = -16, 16, 10.5 do
            m:of("char")
            m:curve({ x, -9, 6 }, { x, 0, 46 }, { x, x > 9 and 0 or 9, x > 9 and 25 or 6 }, 1)
        end
        m:of("linen"):sheet(6, 1, function(row, column)
            local x = column * (8 + row % 3 * 3) - 17
            return { x, row * 3.2 - 9.6, 28 - (row - 3) ^ 2 * 2.2 }
        end)
        m:wheel_up({ -11, 10, -11 }, 7)
    end)
    lying_wheel(m, 32, 19, 6)
end)

make.prop("wheel_shattered", function(m)
    lying_wheel(m, 0, 0, 7)
    m:weeds({ 2, 3 })
end)

make.twins("ballista_bolt", function(m)
    m:of("earth"):heap({ 3, 0, 0 }, 4, 2)
    m:posed({ at = { 3, 0, 0 }, roll = -35, turn = -30 }, function()
        m:of("wood"):rod({ 0, 0, 0 }, { 0, 0, 32 }, 1)
        m:of("steel"):rod({ 0, 0, 6 }, { 0, 0, -2 }, 2.2, 0.5)
        m:of("red"):panel({ 0, 20, 3, 25, 3, 32, -3, 32, -3, 25 }, -0.3, 0.3)
    end)
end)

make.twins("pavilion_torn", function(m)
    m:of({ ramp = "plaster", tone = 3.6, pattern = function(_, _, _, surface)
        return -0.3, surface.u % 12 < 6 and "blue" or nil
    end })
    m:turned({ 8, 8, 0 }, { 16, 1, 11, 5, 5, 11, 1, 26 }, { wobble = 0.7 })
    m:of("hollow"):face({ { 12, 22, 4 }, { 20, 16, 5 }, { 12, 12.5, 14 } })
    m:of("beam"):rod({ 8, 8, 20 }, { 11, 5, 42 }, 1)
    m:rod({ -4, 20, 0 }, { -7, 22, 18 }, 0.9)
    m:of({ ramp = "gold", sway = 3 }):stand({ 14, 2, 36 }, "666655.../5555.5544/554......")
end)
