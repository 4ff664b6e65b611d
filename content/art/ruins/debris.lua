-- What lies about where people once lived, and the floors and roads that outlasted them.

local bench = require("art.camps.parts.bench")
local kit = require("art.kit")
local make = require("art.ruins.parts.make")

make.prop("masonry_fallen", function(m, variant)
    m:of("stone"):tumble({ 0, 0, 0 }, 3 + variant, 1 + variant)
    m:weeds({ 3, 6 })
end, 3)

make.round("masonry_heap", function(m)
    m:of("ash"):heap({ 0, 0, 0 }, 9, 7)
    m:of("stone"):tumble({ 0, 0, 2 }, 9, 7)
    m:tumble({ 0, 0, 8 }, 4, 3)
    m:of("beam"):beam({ 1, 0, 6 }, { 8, -5, 19 }, 1.1)
end, 2)

make.prop("bricks_scattered", function(m)
    m:strew({ 0, 0, 0 }, 8, 6, function(at, i)
        m:of({ ramp = "tile", tone = m:random(3, 4.6) })
        m:block(at, 1 + i % 2, 2 - i % 2, 2 + (i == 1 and 3 or 0))
    end)
end, 2)

make.twins("beams_charred", function(m)
    m:of("ash"):heap({ 8, 0, 0 }, 9, 2)
    m:of("char"):beam({ -7, -3, 2 }, { 23, 3, 2 }, 1.8)
    m:beam({ 0, 6, 1 }, { 17, -5, 11 }, 1.5)
    m:beam({ 15, 6, 1 }, { 1, -4, 19 }, 1.3)
    m:of("lava"):mark({ 9, 4, 3 }, "5..../.6.53/..3..")
end)

make.prop("ash_heap", function(m)
    m:of("char"):heap({ 0, 0, 0 }, 9)
    m:of({ ramp = "stone", tone = 3.8, pattern = "plaster" }):heap({ 0, 0, 0 }, 7, 9)
    m:of("char"):beam({ -2, 1, 3 }, { -6, 6, 15 }, 1.1)
    m:beam({ 2, -1, 3 }, { 8, -5, 10 }, 1)
    m:of({ ramp = "lava", tone = 4.4 }):stand({ 4, 4, 2 }, "..6...../.....5../65....6./...56...")
    m:of({ ramp = "stone", tone = 5, kind = "tuft" })
    m:stand({ 0, 0, 10 }, "...56/..6../..5../...5./...45/..44./.4.../.3...")
end, 2)

make.twins("roof_fallen", function(m)
    m:of("beam")
    for x = -4, 22, 6 do
        m:beam({ x, 23, 0 }, { x, 2, 22 - x / 2 }, 1)
        m:beam({ x, -7, 0 }, { x, 2, 22 - x / 2 }, 1)
    end
    m:beam({ -7, 2, 25 }, { 23, 2, 11 }, 1.3)
    m:of({ ramp = "tile", tone = 3.4, pattern = "tiles", accent = "moss" })
    m:prism({ { -6, 23, 2 }, { 15, 23, 2 }, { 6, 4, 19 }, { -6, 4, 25 } }, { 0, 0, 1.5 })
end)

make.prop("roof_tiles_slipped", function(m)
    m:of({ ramp = "tile", tone = 3.8 }):strew({ 0, 0, 1 }, 7, 5, function(at)
        m:lay(at, m:pick({ "7665./76654/76654/.333.", "..76./.7665/76653/.653.", "766/653/.3." }))
    end)
end, 2)

make.twins("door_fallen", function(m)
    m:of({ ramp = "teal", tone = 3, pattern = "planks" })
    m:plate({ -6, -4, 6, -4, 6, 14, 1, 20, -6, 20 }, 0, 2)
    m:of("rust"):box({ -6, 0, 2 }, { 4, 1.5, 2.6 })
    m:box({ -6, 13, 2 }, { 4, 14.5, 2.6 })
    m:of("gold"):lay({ 3, 7, 3 }, ".55./5..5/5..4/.44.")
    m:weeds({ 7, 8, -3, 21 })
end)

make.round("well_caved", function(m)
    m:of("hollow"):drum({ 0, 0, 0 }, 6, 2)
    m:of("wall"):ring_wall({ 0, 0, 0 }, 8.5, 2.5, { 5, 3, 10, 10, 12, 12, 12, 10, 10, 5 })
    m:of("beam"):beam({ -6, 5, 8 }, { -6, 5, 32 }, 1.2)
    m:beam({ -7, 6, 30 }, { 8, -7, 9 }, 1.3)
    m:of("rope"):rod({ 0, 0, 20 }, { 1, 1, 2 }, 0.6)
    m:of("stone"):tumble({ 9, 6, 0 }, 2, 2)
end)

bench.drawn("bell_fallen", [[
    .........ggg..............
    ........g...g.............
    ........g...g.............
    .......GGGGggg............
    .....GGGGGGggggg..........
    ....GGCGGGGggggqq.........
    ....GCGGGGGggggqq.........
    ....GCGGGGGgggggq.........
    ....aaaaaaaaaaaaa.........
    ....GGGGGGGkggggg.........
    ...GGGGGGGGGkggggg........
    ...GGGGGGGGkgggggg........
    ...QGGGGGGkggggggq........
    ..QQQGGGGGGkgggggqq.......
    .GGQGGGGGGkkkgggggqq......
    aaaaaaaaaakkkaaaaaaaa.....
    GGGGGGGGGkkkkkggggEgg.....
    .EGGEGGGkkkiikkggEeE...Gg.
    EeE.eE....iiii...eE...GGgg
]])

make.twins("cellar_steps", function(m)
    m:of("water"):box({ -5, -5, 0 }, { 5, 8, 0.6 })
    for step = 0, 3 do
        m:of({ ramp = "stone", tone = 1.4 + step })
        m:box({ -5, 7 + step * 4, 0 }, { 5, 11 + step * 4, 1 + step * 0.5 })
    end
    m:of("wall"):box({ -8, -8, -1 }, { -5, 22, 6 })
    m:box({ 5, -8, -1 }, { 8, 22, 3 })
    m:arch({ 0, -6, 4 }, 5, 3, 2)
    m:of("hollow"):panel({ -5, 0, 5, 0, 4, 9, -4, 9 }, -6, -5)
end)

make.round("oven_cracked", function(m)
    m:posed({ turn = -45 }, function()
        m:of("wall"):drum({ 0, 0, -1 }, 10, 6)
        m:of("brick"):turned({ 0, 0, 5 }, { 9, 0, 8.6, 6, 6, 12, 0, 15 })
        m:block({ 0, -4, 14 }, 2.2, 2.2, 13)
        m:of("hollow"):block({ 0, -4, 27 }, 1.3, 1.3, 0.3)
        m:panel({ -4.5, 5, 4.5, 5, 4.5, 11, 2, 15, -2, 15, -4.5, 11 }, 4, 9.4)
        m:of("stone"):arch({ 0, 9, 10 }, 4.6, 1.4, 0.8, 7)
    end)
    m:of("wood"):rod({ 10, -5, 0 }, { 8, -9, 22 }, 0.7)
    m:ball({ 8, -9, 24 }, { 2, 2, 4 })
end)

make.twins("bed_burnt", function(m)
    m:of("char"):panel({ -6, 0, 6, 0, 6, 14, 0, 19, -6, 17 }, -7, -5)
    for x = -5.5, 5.5, 11 do
        m:beam({ x, -5, 7 }, { x, 21, x < 0 and 7 or 1 }, 1)
    end
    m:beam({ -5.5, 21, 0 }, { -5.5, 21, 13 }, 1.1)
    for y = 10, 18, 4 do
        m:of("beam"):beam({ -5, y, 7 }, { 5, y, 3 }, 0.8)
    end
    m:of("blue"):plate({ -5, 0, 5, 0, 5, 5, -5, 10 }, 6, 8)
    m:of("linen"):ball({ 0, -2.5, 9 }, { 4, 2.2, 2.2 })
end)

make.twins("table_collapsed", function(m)
    m:of("boards"):posed({ at = { 0, 0, 7 }, roll = 30 }, function()
        m:block({ 0, 0, 0 }, 8, 6, 2)
        m:of("beam"):block({ -6, 4.5, -10 }, 1, 1, 10)
    end)
    m:beam({ -3, 9, 1 }, { 5, 11, 1 }, 1)
    m:of("linen"):lay({ 11, 3, 1 }, ".666./64446/64445/.555.")
end)

make.round("barrel_stove_in", function(m)
    m:of("hollow"):drum({ 0, 0, 0 }, 4, 2)
    m:round({ 0, 0, 0 }, 4.6, 9, function(at, i)
        local out = i < 3 and 2.3 or 1.25
        m:of("wood"):beam(at, { at[1] * out, at[2] * out, i < 3 and 1 or m:random(9, 17) }, 1.1)
    end)
    m:of("iron"):hoop({ 0, 0, 5 }, 6.2, 0.7)
end)

make.round("amphorae_broken", function(m)
    local body = { 0.6, 0, 2.6, 5, 4, 13, 3.4, 17, 1.4, 19, 1.4, 23, 2.2, 24, 0.8, 24 }
    for i, roll in ipairs({ -14, 78 }) do
        m:of("clay"):posed({ at = { i * 3 - 8, i * 9 - 11, i * 2 - 2 }, roll = roll }, function()
            m:turned({ 0, 0, 0 }, body)
            m:curve({ 1, -1, 22 }, { 5, -4, 23 }, { 2.6, -2, 16 }, 0.6)
            m:curve({ -1, 1, 22 }, { -5, 4, 23 }, { -2.6, 2, 16 }, 0.6)
            m:of("char"):hoop({ 0, 0, 13 }, 3.7, 0.6)
        end)
    end
end)

make.drawing("potsherds", "tile", "timber", [[
    ..7..6............ .77a.66..5........ 776aaaa6a54....... 7766aaaaa54.......
    88787676654..776.. 7a6a6a5a543...654. 77666555443....... .766555443..76....
    ..6554433..7654.65 ...44333....43....]])

make.drawing("pot_rusted", "tile", "steel", [[
    ...cccc.... ..c....c... .cddddddc.. ddaaaaaacc. cdaaaaaa4b. c66dccc54bb 5654cc443b. .44ca.43b..
    .b.bbbb.b..]])

make.drawing("doll_lost", "red", "hay", [[
    ..eee.... .egggd... eegagde.. e.ggf.d.. gg666gg.. ..6654... .666554.. 6665544.. .g...g...
    .g....g..
]])

bench.drawn("sign_fallen", [[
    ...i.............i...
    ..i.i...........i.i..
    WWWWWWWWWWWWWWWWWWWWw
    WTTTTTTCCCCCTTTTTTTTw
    WTTTTTCCCCCCCTTTTTTTw
    WTTTTTCGGGGGgGGTTTTw.
    WTTTTTTGGGGGgTTGTTw..
    WTTTTTTGGGGGgTTGTTTw.
    WTTTTTTGGGGGgGGTTTTTw
    WTTTTTTggggggTTTTTTTw
    WEwwwwwwwwwwwwwwwEwEw
    EeE.............EeEe.
]])

make.round("sundial_cracked", function(m)
    m:posed({ roll = -8 }, function()
        m:of("marble"):turned({ 0, 0, 0 }, { 5, 0, 2.4, 4, 3, 9, 2, 14, 6.5, 16, 6.5, 18, 0, 18 })
        m:of("bronze"):drum({ 0, 0, 18 }, 5, 0.6)
        m:of("gold"):prism({ { -3, 3, 18 }, { 3, -3, 18 }, { 3, -3, 27 } }, { 0.7, 0.7, 0 })
    end)
    m:ivy({ 1, 5, 0 }, { -1, 3, 12 }, 3)
end)

make.twins("mosaic_hound", function(m)
    local function border(x, y)
        local edge = math.max(math.abs(x - 8), math.abs(y - 8))
        local chequer = edge > 11 and (x // 3 + y // 3) % 2 == 0
        return kit.hash(x / 2, y / 2, 1) * 0.6, chequer and "tile" or nil
    end
    m:of({ ramp = "plaster", tone = 4.2, pattern = border }):block({ 8, 8, 0 }, 14, 14, 0.6)
    m:of({ ramp = "slate", tone = 1, accent = "red" }):lay({ 8, 8, 1.5 }, [[
        .................5.5.... .5...............555.... 5...............5555555.
        5...............55d55555 55.............dd55..... .555555555555555dd5555..
        ..5555555555555555...... ..555555555555555....... ..5555....5555555.......
        .555.55......55.55...... .55...55.....55..55..... .55...55.....55...55....
        .555..555....555........]])
    m:of("earth"):heap({ 20, -3, 0.7 }, 5)
    m:weeds({ 19, -1, -5, 20 })
end)

--- A square floor whose edges have crumbled.
local function paving(m, half, centre)
    for y = -half, half - 1, 4 do
        for x = -half, half - 1, 4 do
            local out = math.max(math.abs(x + 2), math.abs(y + 2)) / half
            if kit.noise(x / 9, y / 9, m.seed) > out * out * 0.62 then
                m:box({ centre + x, centre + y, 0 }, { centre + x + 4, centre + y + 4, 1 })
            end
        end
    end
end

local function mosaic(m, half, picture)
    local centre = half - 8
    m:of({ ramp = "plaster", tone = 3.6, pattern = function(x, y)
        local grain = kit.hash(x, y) * 0.7
        x, y = x - centre, y - centre
        local out = half - math.max(math.abs(x), math.abs(y))
        local ramp = out > 2 and out < 5 and (x // 3 + y // 3) % 2 == 0 and "slate" or picture(x, y)
        return grain - 0.5, ramp
    end })
    m:part(function()
        paving(m, half, centre)
    end)
end

make.prop("mosaic_sun", function(m)
    mosaic(m, 24, function(x, y)
        local out, ray = math.sqrt(x * x + y * y), math.cos(math.atan(y, x) * 8)
        return out < 5 and "red" or out < 11 + ray * 4 and "gold" or out < 17 and "blue" or nil
    end)
end)

make.prop("mosaic_fish", function(m)
    mosaic(m, 16, function(x, y)
        local along, across = x - y, x + y
        local body = (along - 3) ^ 2 / 100 + across ^ 2 / 30 < 1
        local tail = along < -5 and along > -13 and math.abs(across) < -along - 5
        local eye = math.abs(along - 8) < 1 and math.abs(across + 1) < 1
        local sea = math.max(math.abs(x), math.abs(y)) < 11
        return (body or tail) and not eye and "autumn" or sea and "teal" or nil
    end)
end)

make.prop("old_paving", function(m)
    for i = 0, 3 do
        local x, y = i % 2 * 8 - 8 + m:random(0, 1.4), i // 2 * 8 - 8 + m:random(0, 1.4)
        if m:random(0, 1) < 0.85 then
            m:of({ ramp = "stone", tone = m:random(3.2, 4.2), pattern = "plaster" })
            m:plate({ x + 1, y, x + 6.5, y, x + 7, y + 5.5, x + 5, y + 7, x, y + 6.5 }, -1, 0.8)
        end
    end
end, 5)

make.prop("old_paving_heaved", function(m)
    m:of("bark"):curve({ -8, 5, -1 }, { 0, 0, 7 }, { 8, -4, -1 }, 1.8, 1)
    m:of({ ramp = "stone", tone = 3.6, pattern = "plaster" }):strew({ 0, 0, 2 }, 7, 3, function(at)
        m:posed({ at = at, roll = m:random(-25, 25), pitch = m:random(-20, 20) }, function()
            m:block({ 0, 0, 0 }, 3.2, 3.2, 1.5)
        end)
    end)
end, 2)

make.twins("old_culvert", function(m)
    m:of("turf"):ball({ 0, -5, 0 }, { 10, 5, 15 })
    m:of("old_wall"):block({ 0, -1, 0 }, 9, 2, 19)
    m:of("stone"):arch({ 0, 1.4, 7 }, 5.6, 2, 0.6)
    m:of("hollow"):panel({ -5.5, 0, 5.5, 0, 5.5, 9, 3, 13, -3, 13, -5.5, 9 }, 1, 1.4)
    for x = -3.6, 3.6, 3.6 do
        m:of("steel"):rod({ x, 1.8, 0 }, { x, 1.8, 13 }, 0.45)
    end
    m:of("water"):plate({ -4, 1.5, 4, 1.5, 3, 8, -1, 10, -3, 7 }, 0, 0.4)
end)
