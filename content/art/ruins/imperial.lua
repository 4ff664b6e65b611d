-- What the old empire built in marble: columns, arches and waterworks.

local make = require("art.ruins.parts.make")

local FLUTED = {
    ramp = "birch",
    tone = 4.3,
    pattern = function(_, _, _, surface)
        return surface.v % 17 < 1 and -1 or surface.u % 2.4 < 0.8 and -0.9 or 0.1
    end,
}

local function shaft(m, foot, height)
    m:of(FLUTED):turned(foot, { 3.9, 0, 3.4, height })
    m:of("marble"):turned(foot, { 3.4, height, 0, height })
end

local function capital(m, x, y, z)
    m:of("marble"):turned({ x, y, z }, { 3.4, 0, 5, 4 })
    m:rod({ x - 4.5, y - 4, z + 2.5 }, { x - 4.5, y + 4.6, z + 2.5 }, 2.1)
    m:rod({ x + 4.5, y - 4, z + 2.5 }, { x + 4.5, y + 4.6, z + 2.5 }, 2.1)
    m:block({ x, y, z + 4 }, 5, 4.5, 3)
end

--- A column on its base. One of 56 or more is whole.
local function column(m, x, y, z, height)
    m:of("marble"):block({ x, y, z - 2 }, 5.5, 5.5, 5)
    m:hoop({ x, y, z + 4 }, 4, 1.1)
    shaft(m, { x, y, z + 3 }, height)
    if height >= 56 then
        capital(m, x, y, z + 3 + height)
    else
        m:rock({ x - 0.8, y - 0.8, z + 3 + height }, 3, 5)
    end
end

local function entablature(m, west, east, z)
    m:of("marble"):box({ west, -4, z }, { east, 4, z + 9 })
    m:box({ west - 1, -5.5, z + 9 }, { east - 3, 5.5, z + 12 })
    m:of({ ramp = "teal", tone = 3.4 })
    for x = west + 2, east - 4, 6 do
        m:box({ x, 3, z + 1 }, { x + 3, 4.3, z + 6 })
    end
end

make.prop("fluted_column", function(m)
    column(m, 0, 0, 0, 56)
    m:weeds({ -3, 7 })
end)

make.prop("fluted_column_snapped", function(m, variant)
    column(m, 0, 0, 0, variant * 13)
    m:weeds({ 7, 2 })
end, 3)

make.prop("fluted_column_ivied", function(m)
    column(m, 0, 0, 0, 56)
    m:ivy({ 4, 5, 2 }, { -3, 4, 30 }, 4)
    m:ivy({ -2, 4, 68 }, { 4, 3, 34 }, 4)
end)

make.twins("fluted_column_leaning", function(m)
    m:of("earth"):heap({ -2, 0, 0 }, 8, 4)
    m:posed({ at = { -3, 0, 0 }, roll = -13, pitch = -9 }, function()
        column(m, 0, 0, 0, 44)
    end)
end)

make.twins("fluted_column_fallen", function(m)
    for i, turn in ipairs({ 4, -9, 8 }) do
        m:posed({ at = { i * 14 - 21, 0, 4 }, roll = 90, turn = turn }, function()
            shaft(m, { 0, 0, 0 }, 16)
            if i == 3 then
                capital(m, 0, 0, 16)
            end
        end)
    end
    m:weeds({ 5, 5, 19, 5, 30, 7 })
end)

make.prop("column_drums", function(m)
    m:posed({ turn = -45 }, function() -- a fallen shaft, parted at its joints
        for i, lean in ipairs({ -10, 6, 22 }) do
            m:posed({ at = { i * 8.5 - 21, 3 + i % 2, 3 }, turn = lean, pitch = -90 }, function()
                shaft(m, { 0, 0, 0 }, 7)
                m:of("hollow"):block({ 0, 0, 7 }, 0.8, 0.8, 0.3)
            end)
        end
    end)
    shaft(m, { -4, -5, 0 }, 14)
end)

make.prop("fallen_capital", function(m)
    m:posed({ at = { 0, 0, 0 }, turn = -45, roll = 9 }, function()
        shaft(m, { 0, 0, 0 }, 9)
        m:of("clean_marble"):block({ 0, 0, 14 }, 7, 3, 3)
    end)
    m:of({ ramp = "birch", tone = 4.2 }):stand({ 4, 4, 11 }, [[
        ..7777777777777777777.. .733333333333333333336. 73.7776.7.7.7.7.7776.35
        7373336.66666.6733363.5 7373736..555..673736355 7337736.......6733776.5
        .733336.......6333335.. ..6665.........5554....]])
    m:weeds({ -5, 7, 7, 3 })
end)

make.twins("colonnade", function(m)
    for x = 0, 32, 16 do
        column(m, x, 0, 0, x < 32 and 56 or 40)
    end
    entablature(m, -6, 25, 66)
    m:ivy({ 2, 5, 78 }, { 7, 5, 52 }, 3)
end)

make.prop("temple_corner", function(m)
    m:of("old_wall"):plate({ -8, -8, 40, -8, 40, 22, 22, 40, -8, 40 }, -2, 4)
    m:plate({ -7, -7, 38, -7, 38, 10, 10, 38, -7, 38 }, 4, 8)
    for i, height in ipairs({ 56, 56, 24 }) do
        column(m, i * 16 - 16, 0, 8, height)
    end
    column(m, 0, 16, 8, 56)
    column(m, 0, 32, 8, 36)
    entablature(m, -5, 24, 74)
    m:of("marble"):box({ -4, 4, 74 }, { 4, 22, 83 })
    m:panel({ -6, 86, 20, 86, 17, 103 }, -3, 3)
    m:tumble({ 26, 26, 4 }, 12, 6)
    m:ivy({ 3, 20, 8 }, { 2, 20, 60 }, 4)
end)

make.prop("rotunda_fallen", function(m)
    m:of("old_wall"):drum({ 16, 16, -2 }, 24, 6)
    m:of("marble"):drum({ 16, 16, 4 }, 21, 3)
    local heights = { 8, 20, 56, 56, 56, 56, 30 }
    m:round({ 16, 16, 7 }, 16, 7, function(at, i)
        column(m, at[1], at[2], 7, heights[i])
    end)
    local span = { 0, 73, 82 }
    m:of("marble"):ring_wall({ 16, 16, 0 }, 21, 9, {
        0, 0, 0, 0, 0, span, span, span, span, span, span, span, span, 0,
    })
    m:of("bronze"):posed({ at = { 19, 19, 8 }, roll = 24 }, function()
        m:turned({ 0, 0, 0 }, { 10, 0, 9, 5, 5, 11, 1, 13, 0, 21 })
    end)
end)

make.prop("arch_pier", function(m)
    m:of("old_wall"):block({ 0, 0, -2 }, 6, 6, 44)
    m:of("marble"):block({ 0, 0, -2 }, 7, 7, 7)
    m:block({ 0, 0, 42 }, 7, 7, 4)
end)

-- It rests on a pier at each end, and the tile between them can be walked.
make.twins("arch_span", function(m)
    m:of("old_wall"):wall(-6, -5, 5, {
        { 0, 46, 75 }, { 0, 46, 80 }, { 0, 46, 85 }, { 0, 55, 85 }, { 0, 60, 85 }, { 0, 62, 85 },
        { 0, 60, 85 }, { 0, 55, 80 }, { 0, 46, 70 }, { 0, 46, 60 }, { 0, 46, 55 },
    })
    m:of("marble"):arch({ 16, 0, 46 }, 10, 4, 5.8)
    m:box({ 1, -6, 85 }, { 23, 6.5, 88 })
    m:of("bronze"):box({ 7, 5, 71 }, { 23, 5.6, 79 })
    m:ivy({ -3, 6, 78 }, { 0, 7, 40 }, 4)
end)

make.twins("arch_broken", function(m)
    m:of("old_wall"):block({ -2, 0, -2 }, 4, 4, 40)
    m:block({ 21, 0, -2 }, 3, 4, 20)
    m:of("marble"):block({ -2, 0, 37 }, 5, 5, 3)
    m:arch({ 11, 0, 40 }, 10, 5.5, 4, 6)
    m:tumble({ 11, 3, 0 }, 6, 4)
end)

local function aqueduct(m, steps, stones)
    m:of("old_wall"):wall(-8, -5, 5, steps)
    m:of("marble"):arch({ 16, 0, 48 }, 15, 3.5, 5.6, stones)
    m:box({ -8, -6, 45 }, { 1, 6, 48 })
end

make.twins("aqueduct", function(m)
    local haunch, shoulder, crown = { 0, 58, 80 }, { 0, 67, 80 }, { 0, 70, 80 }
    aqueduct(m, { 80, 80, haunch, shoulder, crown, crown, crown, crown, shoulder, haunch, 80, 80 })
    m:box({ 31, -6, 45 }, { 40, 6, 48 })
    m:box({ -8, -6, 80 }, { 40, -3, 85 })
    m:box({ -8, 3, 80 }, { 40, 6, 83 })
    m:of("turf"):box({ -8, -3, 80 }, { 40, 3, 81 })
    m:ivy({ 34, 6, 82 }, { 36, 6, 40 }, 4)
end)

make.twins("aqueduct_end", function(m)
    aqueduct(m, { 80, 80, { 0, 58, 80 }, { 0, 67, 75 }, 0, 0, 0, 0, 0, 0, 15, 25 }, 4)
    m:tumble({ 20, 1, 0 }, 10, 9)
    m:ivy({ -2, 6, 0 }, { -4, 6, 50 }, 5)
end)

make.twins("pediment_fallen", function(m)
    m:posed({ at = { 16, 5, -3 }, pitch = 28, roll = 6 }, function()
        m:of("marble"):panel({ -23, 0, 23, 0, 0, 25 }, -3, 0)
        m:beam({ -24, 0, 1 }, { 0, 0, 26 }, 1.8)
        m:beam({ 0, 0, 26 }, { 17, 0, 8 }, 1.8)
        m:of("blue"):panel({ -14, 5, 14, 5, 0, 20 }, 0, 0.3)
        m:of("gold"):mark({ 0, 0.5, 11 }, "...6.../.6.6.6./..777../6677755/..755../.5.5.5./...5...")
    end)
    m:weeds({ 0, 7, 12, 8, 30, 7 })
end)

make.twins("frieze_block", function(m)
    m:posed({ at = { 0, 3, -1 }, pitch = 25, roll = -8 }, function()
        m:of("marble"):block({ 0, -2, 0 }, 8, 2, 19)
        m:block({ 0, -2, 19 }, 8.5, 3, 2.5)
        m:of({ ramp = "tile", tone = 3.4 }):box({ -7, 0, 3 }, { 7, 0.3, 17 })
        for x = -4.5, 4.5, 4.5 do
            m:of("clean_marble"):mark({ x, 0.5, 10 }, "66.6/66.6/.556/555./55../5.5./5.5.")
        end
    end)
end)

local function needle(m, height)
    m:of("sandstone"):part(function()
        m:turned({ 0, 0, 0 }, { 0, 0, 6.5, 0, 4.4, height, 0, height }, { sides = 4, flat = true })
    end)
    for z = 6, height - 4, 9 do
        m:of({ ramp = "teal", tone = 2.4 })
        local glyph = m:pick({ "555/5.5/.5./555", "5.5/.5./.5./55.", ".5./555/.../555" })
        m:mark({ 0, 4.7 - 1.5 * z / height, z }, glyph)
    end
end

make.prop("imperial_obelisk", function(m)
    needle(m, 72)
    m:of("old_wall"):block({ 0, 0, -2 }, 7, 7, 7)
    m:of("gold"):turned({ 0, 0, 72 }, { 4.4, 0, 0, 11 }, { sides = 4, flat = true })
end)

make.twins("imperial_obelisk_fallen", function(m)
    m:of("old_wall"):block({ 0, 0, -2 }, 7, 7, 7)
    m:of("sandstone"):rock({ 0, 0, 7 }, 5, 8)
    m:posed({ at = { 9, 0, 4 }, roll = 90, pitch = 40 }, function()
        needle(m, 36)
        m:of("gold"):turned({ 0, 0, 36 }, { 4.4, 0, 0, 10 }, { sides = 4, flat = true })
    end)
end)

make.twins("stair_to_nowhere", function(m)
    for step = 0, 6 do
        local y = 20 - step * 4
        m:of("old_wall"):box({ -6, y, -2 }, { step == 6 and 1 or 6, y + 4, step * 5 + 3 })
        m:of("marble"):box({ -6, y, step * 5 + 3 }, { 7 - step, y + 4.6, step * 5 + 5 })
    end
    m:ivy({ 7, 2, 0 }, { 7, 1, 24 }, 2)
end)

make.prop("theatre_seats", function(m)
    for tier = 1, 4 do
        local top = tier * 7
        m:of("old_wall"):ring_wall({ 50, 50, 0 }, 26 + tier * 8, 8, {
            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, math.min(top, 14), top, top, top - 3, top,
            math.min(top, 21), 0, 0, 0, 0, 0, 0,
        })
    end
    m:of("marble"):tumble({ 40, 42, 0 }, 10, 4)
    m:weeds({ 20, 52, 32, 34, 50, 22 })
end)

make.prop("fountain_dry", function(m)
    m:of("earth"):drum({ 8, 8, 0 }, 13, 1)
    m:of("marble"):ring_wall({ 8, 8, 0 }, 15, 2.5, { 8, 3, 0, 8, 8, 8, 8, 8, 5, 8 })
    m:turned({ 8, 8, 0 }, { 4, 0, 2, 5, 2, 15, 7, 20, 6, 20, 1.4, 18, 1.2, 28, 0, 29 })
    m:ivy({ 4, 14, 21 }, { 6, 13, 4 }, 3)
    m:weeds({ 14, 14, 16, 6, 12, 21 })
end)

make.twins("sunken_bath", function(m)
    m:of("water"):box({ -4, -4, 0 }, { 36, 20, 1 })
    m:of("marble"):wall(-8, -8, -4, { 9, 9, 6, 6, 6, 6, 6, 6, 6, 6, 4, 6 })
    m:wall(-8, 20, 24, { 5, 5, 5, 5, 5, 2, 2, 5, 5, 5, 5, 5 })
    m:box({ -8, -4, 0 }, { -4, 20, 6 })
    m:box({ -4, -4, 0 }, { 1, 20, 3 })
    m:box({ 36, -4, 0 }, { 40, 20, 5 })
    m:of("bronze"):ball({ 16, -5, 11 }, { 3, 2, 5 })
    m:rod({ 16, -4, 9 }, { 16, 0, 8 }, 1)
    m:of({ ramp = "leaf", tone = 4.4 }):strew({ 24, 8, 1.5 }, 8, 5, function(at)
        m:lay(at, ".666./665.5/55554/.444.")
    end)
end)
