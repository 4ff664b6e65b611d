-- The bones and carcasses of beasts, giants and dragons.

local anatomy = require("art.remains.parts.anatomy")
local make = require("art.ruins.parts.make")

local mix, seen = require("art.kit").vector.mix, make.seen

make.drawing("skull_ox", "bone", "timber", anatomy.HORNED_SKULL)

make.drawing("skull_ram", "bone", "wood", [[
    .eeee.....eeed. eddde67776dccdc ed.bc77776b..cb ed.d6a666a4d.cb .edc5a666a4ccb. .....56654.....
    ......665...... ......a5a...... ......554......]])

make.drawing("skull_stag", "bone", "dirt", [[
    f..f...........f..e f..f.f.......f.e..e .f.f.f.......e.e.e. ..ffee.......eedd..
    f...ee.......ed...e
    .feeeee.....edddde. ......ee...ed...... .......67776....... .......a777a.......
    .......a666a.......
    ........665........ ........665........ ........a5a........]])

make.drawing("skull_wolf", "bone", "timber", [[
    ..67776....... .6777776666... 6666aa66666665 5555aa55555554 .44554.9.7.9.. ..44.....9..9.
    ...555655565..]])

make.drawing("skull_boar", "bone", "timber", [[
    .6776.......... 677776....9.... 666aa666...9... 555aa56666.9.6. 455555555599654 .4444aaaa99aa4.
    ..55555555544..]])

make.drawing("antler_shed", "bone", "dirt", [[
    ......7...7...7 ..7...6...6..6. ..6...6..65.65. ..55..5.65665.. ...5566655..... dd5544.........
    cc.............]])

make.drawing("fish_bones", "bone", "timber", [[
    ..77.7.7.7....6 .7a6.6.6.6.6.65 776666666666654 .555.5.5.5.5.54 ..44.4.4.4....4]])

make.drawing("bird_bones", "bone", "slate", [[
    ......77....... .....7a766..... .6666.66..6666. 6dc.c6666c.cd.5 dc.c.6a65.c.cd. c.c..5a54..c.c.
    ......55....... .....5..5......]])

make.drawing("serpent_bones", "bone", "timber", [[
    ...7.7.7............... .7766666.6.......6776.. .66.5.5.665.....67a766. 765......65.6.66665.9.9
    .65......5666666.5554.. 5.65......5.5.5........ ...554.................]])

make.drawing("jawbone", "bone", "timber", [[
    76............ 665........... 665.9.9.9.9..9 56666666666665 .455555554444.]])

make.drawing("feathers_scattered", "bone", "timber", [[
    ........bbb........... ......99bbb........... .....9949b............ ....99498.............
    ...99498.............. ...9487....9999bb..... ...487..4444444bbb.... ..4........8887bb.....
    .4....................]])

--- A four-legged skeleton on its side, with its head to the east.
local function beast_bones(m, size, head)
    m:posed({ at = { 6, -1, 0 }, scale = size }, function()
        anatomy.ribcage(m, { west = -6, ribs = 4, gap = 3.6, half = 5, height = 10 })
        m:curve({ 5, 0, 7 }, { 9, 0, 7 }, { 13, 1, 2 }, 0.8)
        m:curve({ -6, 0, 7 }, { -12, 0, 5 }, { -15, 3, 1 }, 0.8, 0.5)
        for _, x in ipairs({ -12, -9, 4, 8 }) do
            m:rod({ x, 2, 2 }, { x + 2, 7, 1 }, 0.7)
            m:rod({ x + 2, 7, 1 }, { x - 1, 11, 1 }, 0.55)
        end
        m:stand({ 17, 3, 0 }, head)
    end)
end

make.twins("skeleton_ox", function(m)
    beast_bones(m, 1, anatomy.HORNED_SKULL)
end)

make.twins("skeleton_warhorse", function(m)
    beast_bones(m, 1.1, "6776...../677776.../66aa666../5555566a./.455.5665/..44aa554/....444..")
    m:of("red"):panel({ 0, 2, 7, 4, 7, 11, 0, 10 }, -3, 4.6)
    m:of("hide"):curve({ -1, 0, 17 }, { 3.5, 0, 9 }, { 8, 0, 17 }, 2)
end)

make.prop("ribcage_beast", function(m)
    anatomy.ribcage(m, { west = -6, ribs = 4, gap = 4, half = 5, height = 12 })
    m:weeds({ 0, 7 })
end)

--- A dead beast on its back, seen from the side, with its stiff legs in the air.
---@param rest fun() builds what tells it from the others
local function carcass(m, paint, girth, rest)
    m:posed({ at = { 8, 0, 0 }, turn = -38, depth = 0.7 }, function()
        m:of("blood"):heap({ 1, 4, 0 }, 5)
        m:of(paint):tube({
            { -12, 0, 4, 1 }, { -9, 0, 4, girth }, { 2, 0, 4, girth * 1.1 }, { 7, 0, 3, 2 },
            { 11, 1, 2, 2.8 }, { 16, 3, 1, 1.3 },
        })
        m:rod({ 10, 0, 4 }, { 9, 0, 9 }, 1.1, 0.4)
        for _, x in ipairs({ -10, -7, 0, 3 }) do
            local hoof = { x * 1.3 + 1, -1, girth + 16 - x % 2 * 3 }
            m:of(paint):curve({ x, -1, 5 }, { x - 2, -1, girth + 10 }, hoof, 1.3, 0.6)
            m:of("iron"):ball(hoof, 0.9)
        end
        m:mark({ 12, 4, 4 }, "3.3/.3./3.3")
        rest()
        m:of({ ramp = "red", tone = 2.4, accent = "bone" })
        m:mark({ -2, girth + 1, 8 }, ".4554../4f5f5f4/3f4f4f3/3e3e3e./.3.33..")
    end)
end

make.twins("carcass_deer", function(m)
    carcass(m, { ramp = "leather", tone = 4.2 }, 3.8, function()
        m:of("bone")
        m:stand({ 12, 1, 6 }, "6.6...6.5/6.6...6.5/.66...55./6.6...5.5/.665.554./...5.4...")
    end)
end)

make.twins("carcass_sheep", function(m)
    carcass(m, { ramp = "fur", tone = 2.2 }, 3.6, function()
        for tuft = 0, 9 do
            m:of({ ramp = "plaster", tone = 4.4 })
            m:ball({ tuft * 1.6 - 10, 2 - tuft % 2 * 2, 2 + tuft % 2 * 5 }, 2.8)
        end
    end)
end)

make.twins("carcass_mule", function(m)
    carcass(m, { ramp = "fur", tone = 3.8 }, 4.6, function()
        m:of("blue"):rod({ -8, 0, 4 }, { -6, 0, 4 }, 5)
        m:of("planks"):block({ -11, 8, 0 }, 3.5, 3, 6)
        m:of("rope"):ball({ 7, 9, 2 }, 3)
    end)
end)

make.prop("giant_skull", function(m)
    m:posed({ at = { 11, 11, 0 }, turn = -38, pitch = 28, roll = 8, scale = 1.2 }, function()
        anatomy.great_skull(m, { -4.4, 4.4 })
    end)
    m:weeds({ 8, 22, 22, 10 })
end)

make.prop("cyclops_skull", function(m)
    m:posed({ at = { 11, 11, 0 }, turn = -48, pitch = 28, roll = -10, scale = 1.1 }, function()
        anatomy.great_skull(m, { 0 })
        m:of("old_bone"):curve({ 0, 2, 26 }, { 0, 6, 34 }, { 0, 2, 42 }, 2.8, 0.3)
        m:of("beam"):rod({ 0, 8, 16 }, { 16, 16, 26 }, 0.9)
    end)
end)

make.prop("giant_skull_helmed", function(m)
    m:posed({ at = { 11, 11, -3 }, turn = -42, pitch = 25, scale = 1.1 }, function()
        anatomy.great_skull(m, { -4.4, 4.4 })
        m:of("steel"):posed({ depth = 0.8 }, function()
            m:turned({ 0, 0, 20 }, { 11.6, 0, 11.4, 3, 9, 9, 4, 13, 0, 14 })
        end)
        m:box({ -1, 8, 13 }, { 1, 10, 22 })
        for side = -1, 1, 2 do
            m:of("rope")
            m:curve({ side * 10, 0, 24 }, { side * 21, 0, 25 }, { side * 18, 0, 42 }, 2.6, 0.3)
        end
    end)
end)

make.twins("giant_ribcage", function(m)
    m:posed({ at = { 0, 8, 0 } }, function()
        anatomy.ribcage(m, { west = -3, ribs = 5, gap = 9, half = 14, height = 34 })
    end)
    m:weeds({ 6, 23, 26, 22 })
end)

make.twins("giant_thighbone", function(m)
    anatomy.long_bone(m, { -2, 0, 4 }, { 34, 0, 4 }, 3.2)
    m:weeds({ 12, 5, 24, 5 })
end)

make.prop("giant_hand_bones", function(m)
    m:of("earth"):heap({ 9, 9, 0 }, 9, 2)
    m:posed({ at = { 10, 10, 0 }, turn = -45, pitch = 12 }, function()
        m:of("old_bone"):rod({ -2, 0, 0 }, { -1.5, 0, 14 }, 1.6)
        m:rod({ 2, 0, 0 }, { 1.5, 0, 14 }, 1.6)
        m:ball({ 0, 0, 16 }, { 4.6, 2.2, 4 })
        for finger = -2, 2 do
            local top = 34 - finger * finger * 2.4
            local knuckle = { finger * 4.6, 0, top }
            m:rod({ finger * 1.6, 0, 17 }, knuckle, 1)
            m:ball(knuckle, 1.6)
            m:curve(knuckle, { finger * 6, 0, top + 9 }, { finger * 5.6, 3, top + 14 }, 1.1, 0.6)
        end
    end)
end)

make.twins("giant_club", function(m)
    m:of("bark"):tube({ { -6, 0, 2, 2.6 }, { 14, 0, 3, 3 }, { 30, 0, 6, 6.4 }, { 38, 0, 6, 4 } })
    m:of("hide"):rod({ -4, 0, 2 }, { 6, 0, 2.5 }, 3.2)
    m:of("iron"):rod({ 23, 0, 4.6 }, { 25, 0, 5 }, 5.6)
    m:of("steel"):strew({ 31, 0, 11 }, 6, 6, function(at)
        m:rod(at, { at[1], at[2] * 1.9, 20 - math.abs(at[2]) }, 1.2, 0.1)
    end)
end)

make.twins("dragon_skull", function(m)
    m:posed({ at = { 12, 10, 0 }, turn = -22, pitch = 14, scale = 1.1 }, function()
        anatomy.dragon_skull(m)
    end)
end)

make.twins("dragon_ribcage", function(m)
    m:posed({ at = { 0, 16, 0 } }, function()
        anatomy.ribcage(m, { west = -4, ribs = 6, gap = 11.5, half = 21, height = 50 })
    end)
    m:of("steel"):plate({ 24, 22, 26, 21, 28, 22, 26, 23 }, 0, 24)
    m:of("gold"):beam({ 22, 22, 24 }, { 30, 22, 24 }, 0.9)
    m:rod({ 26, 22, 24 }, { 26, 22, 31 }, 0.9)
end)

make.twins("dragon_tail_bones", function(m)
    for i = 0, 9 do
        local x, y, size = 52 - i * 5.4, math.sin(i * 0.8) * 4, 3.4 - i * 0.2
        m:of("old_bone"):ball({ x, y, size }, { 2.4, size, size * 1.2 })
        m:rod({ x, y, size }, { x - 2, y, size * 5 }, size / 2.4, 0.2)
    end
    m:plate({ 2, 3, -1, 8, -9, 3, -1, -2 }, 0, 2)
end)

make.twins("dragon_wing_bones", function(m)
    local wrist = { 4, 4, 44 }
    local tips = { { 42, -16, 46 }, { 44, -8, 20 }, { 34, 4, 4 }, { 18, 12, 0 } }
    anatomy.long_bone(m, { -2, 20, 2 }, wrist, 1.8)
    m:rod(wrist, { 0, 6, 54 }, 1.4, 0.2)
    for i, tip in ipairs(tips) do
        m:of("old_bone"):rod(wrist, tip, 1.3, 0.7)
        local other = tips[i + 1]
        if other then
            local notch = mix(wrist, mix(tip, other, 0.5), 0.7 - i % 2 * 0.15)
            m:of({ ramp = "russet", tone = 3, pattern = "plaster" })
            m:face({ wrist, mix(wrist, tip, 0.95), notch })
            m:face({ wrist, notch, mix(wrist, other, 0.9) })
        end
    end
end)

make.drawing("dragon_claw", "bone", "steel", [[
    .........6777776......... .......677666667777...... ......776.....5566bcc....
    77...776...........bbc... 777.776..677777.....bb... .77777777766666777...b...
    .666666665.....566bcc.... 665.566...........bbbc... 55...566.66666......bb...
    ......5666555666.....b... .......555...55bcc....... ................bbc......
    .................bb...... ..................b......]])

make.drawing("dragon_scales", "red", "gold", [[
    ...77765.77765....... ...76654.76654....... ...e654d2e654d2......
    .7772ed77772d77765... .76654276654276654... .e654d2e654d2e654d...
    ..2ed77772d77772d.... ...276654276654...... ....e654d2e654d.77765
    .....eed...eed..76654 ................e654d .................eed.]])

make.prop("mammoth_skull", function(m)
    m:posed({ at = { 6, 6, 0 }, turn = -45, pitch = 20 }, function()
        m:of("old_bone"):ball({ 0, 0, 17 }, { 8, 6, 12 })
        m:of("hollow"):ball({ 0, 5.5, 16 }, { 2.2, 1.2, 3 })
        for side = -1, 1, 2 do
            m:of("hollow"):ball({ side * 5.4, 4, 18 }, 1.7)
            m:of("old_bone"):rod({ side * 3, 3, 12 }, { side * 4.5, 6, 4 }, 2.6)
            m:of("bone")
            m:curve({ side * 4.5, 6, 5 }, { side * 24, 16, -4 }, { side * 15, 9, 32 }, 2.2, 0.4)
        end
    end)
end)

make.twins("tusk_fallen", function(m)
    m:of("bone"):curve({ -5, -2, 2 }, { 14, 12, 0 }, { 22, -4, 14 }, 2.8, 0.4)
    m:of("hollow"):ball({ -5.6, -2.2, 2.6 }, 1.8)
    m:weeds({ 6, 7 })
end)

make.round("tortoise_shell", function(m)
    m:of({ ramp = "moss", tone = 3.4, pattern = function(x, y)
        return (x % 5 < 1 or (y + x // 5 * 2.5) % 5 < 1) and -1.6 or 0.3
    end }):turned({ 0, 0, 0 }, { 9, 0, 8, 4, 5, 10, 0, 12 })
    m:of("rope"):hoop({ 0, 0, 1 }, 9, 1)
    m:of("hollow"):ball({ 2, 8, 2.5 }, { 3, 2, 2.6 })
end)

make.round("spider_husk", function(m)
    for leg = 0, 7 do
        local x, side = leg // 2 * 7 - 14, leg % 2 * 2 - 1
        m:of({ ramp = "fur", tone = 1.6 })
        m:curve(seen(-3, 0, 4), seen(x, side * 11, 11), seen(x * 1.3, side * 13), 0.7, 0.45)
    end
    m:of({ ramp = "fur", tone = 2.6 }):ball(seen(5, 0, 4), 4.6)
    m:ball(seen(-5, 1, 4), 2.8)
    m:of("red"):mark(seen(5, 4, 8), "777/.6./666")
end)
