-- What a battle leaves on the field.

local bench = require("art.camps.parts.bench")
local anatomy = require("art.remains.parts.anatomy")
local make = require("art.ruins.parts.make")

local seen = make.seen

make.drawing("sword_planted", "steel", "autumn", [[
    ....ee... ....cb... ....cb... ....cb... .feeeeddc ....85... ....85... ....85... ....8c...
    ...85....
    ...85.... ...d5.... ...dc.... ...85.... ...74.... ..b74b... .bbbbbb..]])

make.drawing("sword_snapped", "steel", "autumn", [[
    ....e.............. ....e.............. ebbbe88d888........ dbbbd55cc5....88...
    ....d........5588..
    ....c..........5588]])

make.drawing("axe_rusted", "steel", "leather", [[
    ...........fe ..........fd. .........ed.. ........ed... ..55...ed.... .7554.ed.....
    87d554d......
    87dc544...... 8765c43...... .8754........ bb87bb.......]])

make.drawing("mace_lost", "steel", "leather", [[
    ...8............. .8.66.7.......... ..7665..5.5...... 8766544.5.5.5.... ..5543.......5ed.
    .6.43.5.......edc ...4..........edc ..............edc ..............dcb]])

make.drawing("bow_snapped", "wood", "plaster", [[
    ....6666.7........ ..665544...766.... .654........5566.. 64............554. 5e..............54
    ..ee....ee......e. ....eeee..e...ee..]])

make.drawing("helm_dented", "steel", "tile", [[
    ...8877... ..887654.. .8876.543. .87d55443. 7777665443 6111611133 651c6c143. .54.5.43..]])

make.drawing("helm_horned", "steel", "bone", [[
    g.............. g.............. ff...8776....f. .ff.876654..fe. ..ee8765543ed.. ....7655443....
    ....2222222.... ....41.5.13....]])

make.drawing("helm_plumed", "steel", "red", [[
    .....eeed... ...eeddddc.. ...dc...dcc. .88776...cb. 8876654...b. 7111113..... 7661543.....
    7651543..... 65d5443..... .55443......]])

make.drawing("gauntlet_lost", "steel", "leather", [[
    .......87.... 877...87666.. 7665c7766.... 7655c66555555 6544c55444... 544....44444.]])

make.drawing("war_horn_lost", "bone", "gold", [[
    .ff.......... fbbe........e fbbe6......65 .ee666f..665. ..5566e6654.. ...445d544...]])

make.drawing("quiver_spilled", "leather", "plaster", [[
    ...........d..gg 6777f666.ddddgg. 5666f6661dd..... 4555e5551dddddgg 3444d444..d...gg
    ..2....2...dd... ...2222......dgg]])

make.drawing("caltrops_strewn", "steel", "tile", [[
    ..8.........8... ..6.........6... .5d4...8...5c4.. 5...3..6..5...3. ......5d4.......
    ..8..5...3......
    ..6.......8..... .5c4......6..... 5...3....5d4.... ........5...3...]])

make.prop("arrows_spent", function(m, variant)
    m:of({ ramp = "wood", tone = 4, accent = variant == 1 and "plaster" or "red" })
    m:strew({ 0, 0, 0 }, 8, 4, function(at)
        m:stand(at, "fe.../ef.../.5.../..5../..5../...5./...4./...22")
    end)
end, 2)

make.prop("spears_planted", function(m)
    for i, lean in ipairs({ -9, 3, 12 }) do
        local tip = seen(lean, i, i == 2 and 34 or 26)
        m:of("wood"):rod(seen(i * 3 - 6, i), tip, 0.7)
        if i < 3 then
            m:of("steel"):stand(tip, ".8./.7./875/764/.5.")
        end
    end
    m:of({ ramp = "blue", sway = 3 }):stand(seen(7, 3, 28), "66655./555.44/54....")
end)

make.round("shield_split", function(m)
    m:of({ ramp = "plaster", tone = 3.6, pattern = function(x, y)
        return -0.4, x * y > 0 and "red" or nil
    end }):drum({ 0, 0, 0 }, 6, 1.5)
    m:of("iron"):hoop({ 0, 0, 1.5 }, 6, 0.6, 0.85)
    m:of("steel"):ball({ 0, 0, 2 }, 1.8)
    m:of("hollow"):plate({ 2, -1, 6, -3.4, 6.4, -0.6 }, 0, 1.8)
end)

make.twins("shield_propped", function(m)
    m:of("stone"):rock({ -1, -3, 1 }, 4.5, 6)
    m:posed({ at = { 1, 4, 0 }, turn = -35, pitch = 25, roll = 10 }, function()
        m:of("steel"):panel({ 0, -1, 4.6, 6, 5.4, 15, -5.4, 15, -4.6, 6 }, -1, 0)
        m:of("blue"):panel({ 0, 1, 3.6, 6.5, 4.3, 14, -4.3, 14, -3.6, 6.5 }, 0, 0.3)
        m:of("gold"):mark({ 0, 0.6, 9 }, "6.6.6/66665/.655./..5..")
    end)
end)

make.round("cuirass_pierced", function(m)
    m:posed({ at = { 2, 2, 1 }, turn = -35, pitch = 35 }, function()
        m:of("steel"):posed({ depth = 0.6 }, function()
            m:turned({ 0, 0, 0 }, { 4.6, 0, 3.6, 3, 5, 10, 2, 13 })
        end)
        m:ball({ -5.4, 0, 10 }, 2.2)
        m:ball({ 5.4, 0, 10 }, 2.2)
        m:of("hollow"):ball({ 0, 0, 13 }, 1.8)
    end)
    m:of("wood"):rod({ 1, 1, 8 }, { 8, -2, 24 }, 0.8)
end)

local function rag(m, paint, top)
    m:of({ ramp = paint, tone = 3, pattern = "plaster", sway = 2 }):part(function()
        for i, length in ipairs({ 24, 17, 21, 11 }) do
            local x = i * 3 - 9
            m:panel({ x, top, x + 3, top, x + 3, top - length + 4, x, top - length }, 1, 1.4)
        end
    end)
end

make.twins("standard_tattered", function(m, variant)
    m:of("stone"):tumble({ 0, 0, 0 }, 3, 2)
    m:posed({ turn = -35, roll = 9 }, function()
        m:of("beam"):rod({ 0, 0, 0 }, { 0, 0, 54 }, 0.9)
        m:rod({ -7, 1, 47 }, { 7, 1, 47 }, 0.7)
        rag(m, variant == 1 and "red" or "blue", 47)
        m:of("gold"):stand({ 0, 0, 53 }, ".7./765/.5.")
        m:mark({ 0, 2, 40 }, "6..6..6/66.6.65/.66655./...5.../..5.5..")
    end)
end, 2)

make.twins("standard_trampled", function(m)
    m:posed({ at = { -8, -3, 1 }, pitch = 90, turn = 90 }, function()
        m:of("beam"):rod({ 0, 0, 0 }, { 0, 0, 44 }, 0.9)
        m:posed({ at = { 6, -1, 0 } }, function()
            rag(m, "teal", 42)
            m:of("linen"):mark({ 0, 2, 35 }, "..6../.666./66.65/.555./..5..")
        end)
    end)
end)

make.round("war_drum_burst", function(m)
    m:posed({ roll = 12, at = { 0, 0, 1 } }, function()
        m:of("red"):drum({ 0, 0, 0 }, 6, 11)
        m:of("linen"):drum({ 0, 0, 10 }, 6.3, 2)
        m:of("hollow"):plate({ -4, 1, 0, -3, 3, -1, 1, 3 }, 12, 12.3)
        m:of("rope"):round({ 0, 0, 10 }, 6.3, 7, function(at)
            m:rod(at, { at[1] * 0.9 - at[2] * 0.43, at[2] * 0.9 + at[1] * 0.43, 0 }, 0.5)
        end)
    end)
    m:of("wood"):rod({ 3, 10, 1 }, { 11, 5, 1 }, 0.7)
end)

bench.drawn("arms_heaped", [[
    ...........S.............
    ..........SSs......ss....
    .S........SSs.....SSsT...
    ..SS.......w.....SSSTss..
    ...SS......w.....SSTsss..
    ....SS.....w......T.ss...
    .....SS.G..w.....T.......
    ......SG...w....T........
    ......Gl...w...T.........
    .....G..l..RR.T..........
    .SSSSSSSS.RRRRR..........
    .SUUUGUUs..SSSs..wwww....
    .SUUUGUUs.SSSSss.wRRRRw..
    .SGGGGGGs.Skkkks.wRRSRRw.
    .SUUUGUUs.SSkSss.wRSSsRw.
    ..SUUGUs..SSkSss.wRRsRRw.
    ...SUGs.sisisisis.wRRRw..
    ....Ss.sisisisisis.www...
]])

make.prop("bloodstain", function(m)
    m:of("blood"):strew({ 0, 0, 0 }, 9, 4, function(at, i)
        m:heap(at, 5 / i + 0.4)
    end)
end, 2)

make.twins("burial_trench", function(m)
    m:of("earth"):block({ 16, 9, 0 }, 23, 13, 1)
    m:ball({ 16, -3, 0 }, { 22, 5, 10 })
    m:of("hollow"):block({ 16, 11, 1 }, 20, 9, 0.3)
    anatomy.litter(m, { 6, 11, 2 }, 7, 4)
    anatomy.litter(m, { 26, 11, 2 }, 7, 4)
    for x = 2, 32, 7.5 do
        anatomy.skull(m, { x, m:random(8, 18), 3 })
    end
    m:of("wood"):beam({ 16, -3, 8 }, { 16, -3, 32 }, 1)
    m:beam({ 11, -2, 25 }, { 21, -2, 25 }, 1)
end)
