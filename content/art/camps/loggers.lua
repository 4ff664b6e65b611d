-- The gear of loggers, charcoal burners and prospectors.

local make = require("art.camps.parts.bench")
local pieces = require("art.camps.parts.pieces")

local LONG = { size = { 1, 2 } }

make.twins("timber_stack", function(b)
    for row = 0, 2 do
        for place = 0, 2 - row do
            local x = (place - 1 + row / 2) * 8
            pieces.log(b, { x, b:random(18, 21), 5 + row * 9 }, 4, 39)
        end
    end
    for _, y in ipairs({ -13, 13 }) do
        b:rod("pale", 1, { 13, y, 0 }, { 13, y, 17 })
    end
end, { size = { 2, 3 } })

make.twins("felled_trunk", function(b)
    pieces.log(b, { 0, 21, 6 }, 5, 42)
    for y = -14, 8, 11 do
        b:rod("bark", 1.4, { 0, y, 9 }, { y % 2 * 10 - 4, y - 3, 18 })
    end
    b:draw({ 0, 13, 12 }, ".....w/....w./...w../ssw.../SSs.../SS....")
end, { size = { 1, 3 } })

make.twins("sawbuck", function(b)
    for _, y in ipairs({ -7, 7 }) do
        b:rod("pale", 1, { -6, y, 0 }, { 4, y, 19 })
        b:rod("pale", 1, { 6, y, 0 }, { -4, y, 19 })
    end
    pieces.log(b, { 0, 15, 17 }, 3, 28)
    b:panel("steel", { -7, 19, 9, 19, 9, 22, -7, 22 }, 10, 10.6)
    b:rod("red", 0.7, { -7, 10, 19 }, { -6, 10, 29 }, { 8, 10, 29 }, { 9, 10, 19 })
    b:strew({ 0, 11, 0 }, 4, 6, { "WWW", ".W/WW" })
end, LONG)

make.twins("saw_trestle", function(b)
    for _, y in ipairs({ -14, 12 }) do
        for _, side in ipairs({ -1, 1 }) do
            b:rod("beam", 1.2, { side * 8, y, 0 }, { side * 4, y, 25 })
        end
        b:rod("beam", 1.3, { -8, y, 24 }, { 8, y, 24 })
    end
    b:box("pale", { -4, -22, 26 }, { 4, 21, 33 })
    b:box("dark", { -0.5, 3, 26 }, { 0.5, 21.2, 33.2 })
    b:box("steel", { -0.4, -1, 6 }, { 0.4, 4, 52 })
    b:rod("red", 0.9, { -5, 2, 53 }, { 5, 2, 53 })
    b:lathe("pale", { 0, 2, 0 }, { 7, 0, 0, 5 })
end, { size = { 1, 3 } })

make.twins("plank_stack", function(b)
    for layer = 0, 2 do
        for _, y in ipairs({ -9, 7 }) do
            b:box("beam", { -8, y, layer * 4 }, { 8, y + 2, layer * 4 + 2 })
        end
        for x = -6, 2, 4 do
            b:box("pale", { x, -14, layer * 4 + 2 }, { x + 3.4, b:random(11, 16), layer * 4 + 4 })
        end
    end
end, LONG)

make.twins("timber_sledge", function(b)
    for _, x in ipairs({ -6, 6 }) do
        b:rod("pale", 1.2, { x, -14, 1 }, { x, 12, 1 }, { x, 17, 4 }, { x, 18, 10 })
        pieces.log(b, { x / 2, 11, 7 }, 3, 26)
    end
    pieces.log(b, { 0, 10, 13 }, 3, 24)
    b:rod("steel", 0.7, { -7, 0, 2 }, { -5, 0, 13 }, { 0, 0, 18 }, { 5, 0, 13 }, { 7, 0, 2 })
end, LONG)

make.facing("stump_with_saw", function(b)
    pieces.stump(b, 5.5, 9)
    b:draw({ 0, 2, 10 }, [[
        RR...........................RR
        RR...........................RR
        RR...........................RR
        RRSSSSSSSSSSSSSSSSSSSSSSSSSSSRR
        ..sssssssssssssssssssssssssss..
        ..s.sssssssssssssssssssssss.s..
        ....s.s.sssssssssssssss.s.s....
        ........s.s.........s.s........
    ]])
end)

make.square("wood_chips", function(b)
    b:strew({ 0, 0, 0 }, 8, 9, { "CCW./.WWw", "WCC/WW.", "..C/CWW/Ww.", "ttt./.tWC" })
end, { variants = 2 })

local CLAMP = { size = { 3, 3 }, scale = 1.2 }

make.facing("clamp_stacked", function(b)
    b:lathe("dark", { 0, 0, 0 }, { 16, 0, 12, 15, 3, 27, 0, 27 })
    b:round(26, 18, function(x, y) b:rod("pole", 1.7, { x, y, 0 }, { x * 0.75, y * 0.75, 17 }) end)
    b:round(15, 11, function(x, y) b:rod("beam", 1.6, { x, y, 16 }, { x / 3, y / 3, 30 }) end)
    b:rod("pale", 1.2, { 0, 0, 20 }, { 0, 0, 42 })
end, CLAMP)

make.facing("clamp_burning", function(b)
    b:lathe("earth", { 0, 0, 0 }, { 20, 0, 17, 13, 11, 24, 3, 29 })
    b:lathe("turf", { 0, 0, 0 }, { 21, 0, 18.5, 10, 16, 11 })
    b:disc({ ramp = "lava", tone = 3.6, glow = "fire" }, { 0, 0, 29 }, 3)
    for _, x in ipairs({ -10, -1 }) do
        b:draw({ x, 17 + x / 3, 17 }, ".kk./k++k")
    end
    for _, x in ipairs({ 6, 11 }) do
        b:rod("pale", 0.7, { x + 2, 22, 0 }, { x - 2, 9, 29 })
    end
    for step = 1, 4 do
        local x, y, z = 8 - step * 0.8, 22 - step * 2.6, step * 5.8
        b:rod("pale", 0.6, { x, y, z }, { x + 5, y, z })
    end
    b.m:anchor("smoke", { 0, 0, 31 })
    b.m:anchor("smoke", { -12, 6, 20 })
end, CLAMP)

make.facing("clamp_raked", function(b)
    b:lathe("ash", { 0, 0, 0 }, { 20, 0, 17, 4, 14, 1, 0, 1 })
    b:lathe("char", { 0, 0, 0 }, { 12, 0, 7, 8, 0, 12 })
    b:strew({ 0, 2, 7 }, 11, 22, { "fff./.kkk", "Ff/kk", ".ff/fkk", "r+" })
    b:rod("pale", 0.7, { 9, 12, 3 }, { 17, -2, 26 })
    b:draw({ 9, 13, 2 }, "sssssss/s.s.s.s")
end, CLAMP)

make.facing("charcoal_basket", function(b)
    b:lathe("wicker", { 0, 0, 0 }, { 4.5, 0, 6.5, 10, 5.5, 10 })
    b:ball("char", { 0, 0, 10 }, { 5.5, 5.5, 5 })
    b:strew({ 0, 1, 13 }, 4, 6, { "Ff/kk", "fff/.kk" })
    b:strew({ 5, 6, 0 }, 3, 3, { "ff/kk" })
end)

make.square("shaft_windlass", function(b)
    b:box("boards", { -11, -10, 0 }, { 11, 10, 5 })
    b:box("dark", { -8, -7, 5 }, { 8, 7, 5.3 })
    for _, x in ipairs({ -11, 11 }) do
        b:rod("beam", 1.2, { x, -8, 4 }, { x, 2, 31 })
        b:rod("beam", 1.2, { x, 8, 4 }, { x, -2, 31 })
    end
    b:rod("pale", 2, { -13, 0, 28 }, { 13, 0, 28 })
    b:rod("rope", 2.9, { -4, 0, 28 }, { 4, 0, 28 })
    b:rod("iron", 0.7, { 13, 0, 28 }, { 15, 0, 28 }, { 15, 0, 20 }, { 19, 0, 20 })
    b:draw({ 0, 3, 8 }, ("...H.../"):rep(9) .. "..s.s../.OGOOo./wWWWWww/iiiiiii/.WWWww./.WWWww.")
end, { size = { 2, 2 } })

make.twins("sluice_box", function(b)
    local function run(stuff, west, east, low, high)
        b:prism(stuff, { { west, -21, 17 + low }, { west, 21, 2 + low }, { west, 21, 2 + high },
            { west, -21, 17 + high } }, { east - west, 0, 0 })
    end
    run("water", -4, 4, 0, 2)
    run("pole", -5, -4, 0, 5)
    run("pole", 4, 5, 0, 4)
    for y = -14, 14, 7 do
        b:box("pale", { -4, y, 10 - y * 0.36 }, { 4, y + 1, 12.5 - y * 0.36 })
        b:box("beam", { 4, y, 0 }, { 5.5, y + (y % 14 == 0 and 2 or 0), 10 - y * 0.36 })
    end
    b:draw({ 0, 5, 11 }, "GG.G")
end, { size = { 1, 3 } })

make.lying("gold_pan", [[
    .....ssssss.....
    ...ssiiiiiiss...
    ..siiiiiiiiiis..
    .siiqqqqqqqqiis.
    .siqQQqqqGGqqis.
    .sSqqqqqGGGgqSs.
    .sSqGGqqqggqqSs.
    .sSSGgcccccGSSs.
    ..sSSScGcccSSs..
    ...ssSSSSSSss.GG
    .....iiiiii...Gg
]])

make.facing("pick_and_shovel", function(b)
    b:lathe("earth", { 0, 0, 0 }, { 6.5, 0, 3, 4, 0, 5 })
    b:draw({ 0, 0, 5 }, [[
        ...SSSSS.....WWW.
        .SSssWssSS...W.W.
        Ss...W...sS..WWW.
        S....W....S...W..
        .....W........W..
        .....W........W..
        .....W........W..
        .....W........W..
        .....W........W..
        ......W......W...
        ......W......W...
        ......W......W...
        ......W......W...
        .......W...SSWSs.
        .......W...SSSSs.
        .......W...SSSss.
        .......W....Sss..
    ]])
end)

make.facing("bloomery", function(b)
    b:lathe("clay", { 0, 0, 0 }, { 7.5, 0, 6.5, 10, 3.6, 22, 4, 26, 2.6, 26 })
    b:lathe("char", { 0, 0, 0 }, { 3.9, 22, 4.3, 26, 2.6, 26.3 })
    b:draw({ 0, 0, 28 }, pieces.FLAME)
    b:draw({ 0, 8, 1 }, "..kkk../.k+++k./k+***+k/k+***+k/..+*+../...++..")
    b.m:anchor("smoke", { 0, 0, 32 })
end)
