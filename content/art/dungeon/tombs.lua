-- The furniture of crypts, barrows and fallen strongholds.

local anatomy = require("art.remains.parts.anatomy")
local lights = require("art.dungeon.parts.lights")
local make = require("art.ruins.parts.make")

local seen = make.seen
local ASHLAR = { ramp = "stone", tone = 3.8, pattern = "courses" }

--- Three steps on four tiles by three, with a carpet up their south side. Their top is at 9.
local function dais(m, paint, carpet)
    for step = 0, 2 do
        local south = 39 - step * 5
        m:of(paint):box({ step * 4 - 7, -7, step * 3 }, { 55 - step * 4, south, step * 3 + 3 })
        m:of(carpet):box({ 17, 8, step * 3 }, { 31, south + 0.3, step * 3 + 3.3 })
    end
end

local function enthroned(m, crown)
    m:posed({ at = { 25, 13, 21 } }, function()
        anatomy.skeleton(m, anatomy.postures.seated)
        m:of({ ramp = crown, tone = 4.4, accent = "red" })
        m:stand(seen(1, 6, 27), "7..7..6/76.7.65/666d554")
    end)
end

make.twins("burial_niches", function(m)
    m:of(ASHLAR):box({ -8, -8, 0 }, { 8, -1, 46 })
    for z = 4, 32, 14 do
        m:of("hollow"):box({ -6.5, -1, z }, { 6.5, -0.7, z + 10 })
        m:of("linen"):rod({ -1, 0, z + 2 }, { 6, 0, z + 1.5 }, 1.8, 1.1)
        m:of("bone"):stand({ -3, 1, z + 1 }, anatomy.SKULL_SMALL)
    end
end)

make.twins("ossuary_wall", function(m)
    m:of("hollow"):box({ -7, -8, 0 }, { 7, -2, 38 })
    m:of("stone"):box({ -8, -8, 38 }, { 8, -1, 41 })
    for i = 0, 14 do
        m:of("bone"):stand({ i % 3 * 5 - 4, 0, i // 3 * 7 + 2 }, anatomy.SKULL_SMALL)
    end
end)

make.prop("bone_pillar", function(m)
    m:of("dark_stone"):block({ 0, 0, 0 }, 5.5, 5.5, 4)
    m:drum({ 0, 0, 4 }, 3, 42)
    m:block({ 0, 0, 46 }, 5, 5, 3)
    for z = 5, 33, 14 do
        m:round({ 0, 0, z }, 3.6, 7, function(at)
            m:of("bone"):rod(at, { at[1], at[2], z + 7 }, 0.7)
        end)
        m:stand({ 1, 5, z + 9 }, anatomy.SKULL_SMALL)
        m:stand({ 5, 1, z + 9 }, anatomy.SKULL_SMALL)
    end
end)

make.prop("corpse_light", function(m)
    lights.cresset(m, { 0, 0, 0 }, "teal")
end)

make.twins("embalming_slab", function(m)
    m:of("dark_stone"):block({ 0, 8, 0 }, 4, 10, 9)
    m:of("stone"):block({ 0, 8, 9 }, 7, 15, 3)
    m:of({ ramp = "plaster", tone = 4, pattern = function(x, y)
        return (y + x / 2) % 3 < 1 and -1.2 or 0
    end }):tube({ { 0, 0, 14, 1.6 }, { 0, 3, 14, 3.8 }, { 0, 11, 14, 3 }, { 0, 21, 14, 1.8 } })
    m:of("gold"):ball({ 0, -2, 15 }, 2.9)
    m:of("hollow"):mark({ 1, 0, 19 }, "5../..5")
end)

make.prop("canopic_jars", function(m)
    for i, ramp in ipairs({ "teal", "gold", "blue" }) do
        local foot = seen(i * 8 - 16, i % 2 * 4, 0)
        m:of("rope"):turned(foot, { 1.6, 0, 2.6, 7, 2, 9 })
        m:of({ ramp = ramp, tone = 4, accent = "fur" })
        m:stand({ foot[1] + 2, foot[2] + 2, 12 }, "6...5/66.55/66554/6a5a4/.554./..4..")
    end
end)

make.twins("lich_tomb", function(m)
    dais(m, "dark_stone", { ramp = "violet", tone = 2.4 })
    m:of("dark_stone"):panel({ 8, 9, 40, 9, 40, 50, 24, 74, 8, 50 }, -7, -3)
    for z = 16, 46, 15 do
        for side = -1, 1, 2 do
            local foot, bend = { 24 + side * 12, -2, z - 6 }, { 24 + side * (40 - z / 4), -2, z }
            m:of("old_bone"):curve(foot, bend, { 24 + side * (34 - z / 3), -2, z + 22 }, 1.5, 0.4)
        end
    end
    m:posed({ at = { 24, 0, 44 }, turn = -20, pitch = 15, scale = 0.8 }, function()
        anatomy.great_skull(m, { -4.4, 4.4 })
    end)
    m:of(ASHLAR):block({ 24, 15, 9 }, 7.5, 12, 12)
    m:of(lights.glowing("teal", 5)):block({ 24, 15, 21 }, 5.5, 10, 0.3)
    m:of("marble"):posed({ at = { 36, 16, 16 }, roll = 55 }, function()
        m:block({ 0, 0, 0 }, 7, 12, 2)
    end)
    lights.cresset(m, { 6, 26, 9 }, "teal")
    lights.cresset(m, { 45, 26, 9 }, "teal")
end)

make.twins("spiral_stone", function(m)
    m:posed({ at = { 0, 1, 0 }, turn = -25 }, function()
        m:of("stone"):panel({ -7, 0, 7, 0, 6.5, 24, 1, 34, -6, 28 }, -4, 0)
        m:of({ ramp = "violet", tone = 5, glow = "lamp" }):mark({ 0, 0.5, 17 }, [[
            ..55555.. .5.....5. 5..555..5 5.5...5.5 5.5.5.5.5 5..55.5.5 .5....5.5 ..5555..5
            .......5.
            ...5555.. ..5...... ...55....]])
    end)
end)

make.prop("wight_lamp", function(m)
    m:of("bronze"):round({ 0, 0, 0 }, 4.5, 3, function(at)
        m:rod(at, { 0, 0, 16 }, 0.7)
    end)
    m:turned({ 0, 0, 14 }, { 0, 0, 3.6, 2, 4.6, 6, 0, 5 })
    lights.flame(m, { 1.5, 1.5, 22 }, "violet")
end)

make.twins("warriors_bier", function(m)
    m:of("stone"):rock({ -2, 0, 2 }, 5, 6)
    m:rock({ 18, 0, 2 }, 5, 6)
    m:plate({ -8, -5, 22, -7, 24, 5, -6, 7 }, 7, 10)
    m:of("hide"):plate({ -4, -4, 21, -5, 21, 4, -4, 5 }, 10, 11)
    m:posed({ at = { 7, 0, 11 }, turn = 42 }, function()
        anatomy.skeleton(m, {
            head = { -14, 0 }, chest = { -6, 0 }, hips = { 3, 0 },
            limbs = { { 4, -2, 11, -2, 18, -2 }, { 4, 2, 11, 2, 18, 2 } },
        })
    end)
    m:of("bronze"):drum({ 11, 2, 14 }, 4.4, 1)
    m:of("gold"):ball({ 11, 2, 15 }, 1.5)
end)

make.round("grave_goods", function(m)
    m:of("bronze"):turned({ -2, -2, 0 }, { 3, 0, 6, 4, 6, 9, 5, 10, 6, 12, 5, 12 })
    m:of("coins"):heap({ -2, -2, 10 }, 5, 3)
    m:heap({ 4, 5, 0 }, 4, 1)
    m:of("gold"):hoop({ 8, -1, 1 }, 3, 0.8, 0.85)
    m:of("bone"):curve({ -8, 6, 1 }, { -2, 10, 1 }, { -1, 8, 8 }, 0.4, 1.8)
end)

make.twins("burial_ship", function(m)
    m:of({ ramp = "timber", tone = 3.8, pattern = "boards" }):sheet(10, 6, function(row, column)
        local full, angle = math.sin(row / 10 * math.pi) ^ 0.6, column / 6 * math.pi
        local z = 26 - full * (12 + math.sin(angle) * 13)
        return { row * 7.2 - 4, 8 + math.cos(angle) * 14 * full, z }, nil, row * 9, column * 8
    end)
    m:of("coins"):ball({ 32, 8, 8 }, { 26, 10, 5 })
    m:of("beam"):curve({ -3, 8, 22 }, { -12, 8, 44 }, { -2, 8, 46 }, 2, 1)
    m:curve({ 66, 8, 20 }, { 74, 8, 34 }, { 70, 8, 56 }, 2.4, 1.8)
    m:rod({ 24, 8, 8 }, { 24, 8, 74 }, 1.4)
    m:rod({ 24, -8, 68 }, { 24, 24, 68 }, 1)
    m:of({ ramp = "gold", tone = 4, accent = "red" })
    m:stand({ 73, 7, 54 }, "7.7......./.66776..../.666d66666/.55555.9.9/.554.4444./.54.......")
    for i = 0, 4 do
        m:of(i % 2 == 0 and "red" or "linen")
        m:box({ 25, i * 6 - 7, 38 + i * 7 % 17 }, { 25.5, i * 6 - 1, 67 })
        local x, y = 12 + i * 10, 22.5 - (i - 2) ^ 2 * 0.7
        m:of(i % 2 == 0 and "blue" or "bronze"):rod({ x, y, 13 }, { x, y + 1, 13 }, 4)
        m:of("gold"):ball({ x, y + 1, 13 }, 1.2)
    end
    m:posed({ at = { 44, 8, 13 } }, function()
        anatomy.skeleton(m, anatomy.postures.seated)
    end)
end)

make.prop("prison_cell", function(m)
    m:of("straw"):heap({ 7, 7, 0 }, 11, 1)
    m:posed({ at = { 6, 6, 2 } }, function()
        anatomy.skeleton(m, anatomy.postures.seated)
    end)
    m:of("iron")
    for _, mirror in ipairs({ false, true }) do
        m:placed({ mirror = mirror }, function()
            for x = -6, 22, 7 do
                m:rod({ x, 22, 0 }, { x, 22, 40 }, 0.6)
                m:rod({ x, -6, 0 }, { x, -6, 40 }, 0.6)
            end
            m:beam({ -6, 22, 40 }, { 22, 22, 40 }, 0.8)
            m:beam({ -6, -6, 40 }, { 22, -6, 40 }, 0.8)
        end)
    end
    m:of("gold"):block({ 8, 23, 16 }, 2, 0.6, 5)
end)

make.twins("torture_rack", function(m)
    m:of("beam"):block({ -4, 0, 0 }, 1.5, 6, 11)
    m:block({ 20, 0, 0 }, 1.5, 6, 11)
    m:of("boards"):block({ 8, 0, 8 }, 14, 5.5, 2)
    m:of("blood"):heap({ 7, 0, 10 }, 3.6)
    for x = -4, 20, 24 do
        m:of("rope"):rod({ x, -6, 14 }, { x, 6, 14 }, 2.1)
        m:chain({ x, -3, 16 }, { x / 2 + 4, -3, 12 })
        m:chain({ x, 3, 16 }, { x / 2 + 4, 3, 12 })
    end
    m:wheel_up({ 20, 7, 5 }, 5.5)
end)

make.twins("iron_maiden", function(m)
    m:posed({ turn = -30, depth = 0.7 }, function()
        m:of("rust"):turned({ 0, 0, 0 }, { 6, 0, 5, 16, 6.6, 28, 3, 33 })
        m:of("steel"):ball({ 0, 0, 37 }, { 3.6, 3.6, 5 })
        m:of("hollow"):mark({ 0, 4.5, 37 }, "5..5/..../.55.")
        m:of("blood"):panel({ -3.4, 2, 3.4, 2, 4, 28, -4, 28 }, 4, 6.6)
        m:of("iron"):box({ 5, 4, 2 }, { 11, 6, 29 })
        for z = 6, 26, 6 do
            m:of("steel"):mark({ 4, 8, z }, "8.8....8.8")
        end
    end)
end)

make.prop("chandelier_fallen", function(m)
    m:posed({ at = { 8, 8, 3 }, roll = 8 }, function()
        m:of("gold"):hoop({ 0, 0, 0 }, 12, 1.2)
        m:round({ 0, 0, 0 }, 12, 8, function(at, i)
            m:of("linen"):rod(at, { at[1], at[2], 4 + i % 3 * 2 }, 1)
            if i % 2 == 0 then
                m:chain(at, { -2, 0, 4 })
            end
        end)
    end)
end)

make.twins("usurpers_throne", function(m)
    dais(m, ASHLAR, "red")
    for i = -5, 5 do
        local tip = { 24 + i * 5, -3, 76 - i * i * 1.3 }
        m:of("beam"):rod({ 24 + i, -2, 12 }, tip, 0.9)
        m:of("steel"):stand(tip, ".8./.7./875/875/764/.5.")
    end
    m:of("iron"):panel({ 16, 9, 32, 9, 33, 44, 24, 52, 15, 44 }, -1, 2)
    m:block({ 24, 7, 9 }, 9, 6, 9)
    m:of("red"):panel({ 19, 18, 29, 18, 29, 42, 24, 47, 19, 42 }, 2, 2.5)
    enthroned(m, "steel")
    lights.cresset(m, { 6, 24, 9 }, "glow")
    lights.cresset(m, { 44, 24, 9 }, "glow")
end)

make.twins("emperors_throne", function(m)
    dais(m, "clean_marble", { ramp = "violet", tone = 2.8 })
    m:of("gold"):posed({ at = { 24, -3, 52 }, pitch = -90 }, function()
        m:round({ 0, 0, 0 }, 26, 16, function(at, i)
            local reach = i % 2 == 0 and 1 or 0.75
            m:rod({ 0, 0, 0 }, { at[1] * reach, at[2] * reach, 0 }, 3.4, 0.2)
        end)
        m:of(lights.glowing("gold", 5)):drum({ 0, 0, 0 }, 10, 5)
    end)
    m:of("clean_marble"):panel({ 16, 9, 32, 9, 32, 38, 24, 44, 16, 38 }, -1, 3)
    m:block({ 24, 7, 9 }, 10, 6, 9)
    m:of({ ramp = "violet", tone = 2.6 }):panel({ 17, 10, 31, 10, 29, 38, 19, 38 }, 3, 6)
    enthroned(m, "gold")
    m:of("coins"):heap({ 4, 16, 6 }, 11, 11)
    m:heap({ 45, 22, 6 }, 10, 9)
end)

make.twins("imperial_hanging", function(m)
    m:of("gold"):rod({ -7, -7, 48 }, { 7, -7, 48 }, 0.9)
    m:of({ ramp = "violet", tone = 2.8, pattern = "plaster" })
    m:panel({ -6, 48, 6, 48, 6, 20, 0, 10, -6, 20 }, -7.6, -7)
    m:of("gold"):mark({ 0, -6.5, 33 }, "...6.../.6.6.6./..777../6677755/..755../.5.5.5./...5...")
end)

make.prop("scrolls_spilled", function(m)
    m:of({ ramp = "plaster", tone = 4.4, accent = "red" }):lay({ 0, 0, 1 }, [[
        .777777777776......... 5366666666665......... ..666666665........... ..611611165.7777d7776.
        ..666666665.5555c55543 ..611116165....c.c.... ..666666665........... ..6116dd665...........
        ..6666dc665.777d7776.. .777777777776555c55543 .5555555555435........]])
end)
