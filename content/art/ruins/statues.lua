-- Statues, and the pieces of a colossus.

local bench = require("art.camps.parts.bench")
local effigy = require("art.ruins.parts.effigy")
local make = require("art.ruins.parts.make")

local function plinth(m)
    m:of("stone"):block({ 0, 0, -2 }, 6.5, 6.5, 5)
    m:block({ 0, 0, 3 }, 5, 5, 8)
    m:block({ 0, 0, 11 }, 6, 6, 2)
    m:of("bronze"):box({ -3, 5, 4 }, { 3, 5.4, 8 })
end

local function on_plinth(m, build)
    plinth(m)
    m:of("marble"):posed({ at = { 0, 0, 13 }, turn = -35 }, build)
end

make.prop("colossus_head", function(m)
    m:of("earth"):heap({ 8, 8, 0 }, 16, 3)
    m:posed({ at = { 17, 17, 4 }, turn = -40, pitch = 35, roll = 14, scale = 1.15 }, function()
        effigy.king(m, "marble")
    end)
    m:weeds({ 8, 23, 22, 14, 0, 19 })
end)

make.prop("colossus_hand", function(m)
    m:of("earth"):heap({ 9, 9, 0 }, 11, 3)
    m:of("marble"):posed({ at = { 10, 10, 0 }, turn = -40, pitch = 15, roll = 8 }, function()
        m:rod({ 0, 0, -2 }, { 0, 0, 16 }, 5, 4.2)
        m:ball({ 0, 0, 23 }, { 7.5, 3.2, 11 })
        for i, length in ipairs({ 46, 52, 49, 36 }) do
            local x = i * 3.6 - 9
            m:curve({ x, 0, 27 }, { x * 1.4, -2, length - 6 }, { x * 1.55, 3, length }, 2.05, 1.6)
        end
        m:curve({ -4, 1, 17 }, { -12, 2, 20 }, { -13, 4, 32 }, 2.6, 1.8)
        m:of("bronze"):hoop({ 0, 0, 11 }, 4.8, 1.3)
    end)
    m:weeds({ 8, 18, 18, 12 })
end)

local function sandalled_foot(m, x, height)
    m:of("marble"):posed({ at = { x, 0, 0 } }, function()
        m:tube({ { 0, 0, 0, 5.2 }, { 0, 0, 14, 4 }, { 0, -1, height, 3.6 + height / 24 } })
        m:rock({ 0, -1, height }, 4, 4)
        m:ball({ 0, 8, 2 }, { 5.5, 11, 7 })
        for toe = 0, 4 do
            m:ball({ toe * 2.3 - 4.4, 19 - toe * 0.9, 2.5 }, { 1.6 - toe * 0.1, 3, 2.4 })
        end
        m:of("bronze"):hoop({ 0, 0, 14 }, 4.2, 0.9)
        m:curve({ -5.5, 11, 1 }, { 0, 11, 15 }, { 5.5, 11, 1 }, 0.9)
    end)
end

make.twins("colossus_foot", function(m)
    sandalled_foot(m, 0, 22)
    m:weeds({ 6, 15, -6, 20 })
end)

make.prop("colossus_legs", function(m)
    m:of("old_wall"):block({ 16, 16, -2 }, 22, 21, 12)
    m:of("marble"):block({ 16, 16, 10 }, 20, 19, 2)
    m:of("bronze"):box({ 6, 37, 1 }, { 26, 37.5, 8 })
    m:posed({ at = { 0, 6, 12 }, scale = 1.25 }, function()
        sandalled_foot(m, 5, 58)
        sandalled_foot(m, 21, 34)
    end)
    m:ivy({ -2, 38, 0 }, { 4, 12, 50 }, 3)
end)

make.twins("colossus_sword", function(m)
    m:of("earth"):heap({ 0, 0, 0 }, 8, 4)
    m:posed({ turn = -35, roll = 9 }, function()
        m:of("marble"):plate({ -4.5, 0, 0, -1.6, 4.5, 0, 0, 1.8 }, -2, 54)
        m:of("bronze"):curve({ -12, 0, 51 }, { 0, 0, 60 }, { 12, 0, 51 }, 2)
        m:ball({ 0, 0, 76 }, { 3.2, 2, 4 })
        m:of("stone"):rod({ 0, 0, 56 }, { 0, 0, 74 }, 1.9)
        m:ivy({ 0, 2, 2 }, { 2, 2, 28 }, 4)
    end)
end)

make.twins("effigy_headless", function(m)
    on_plinth(m, function()
        effigy.robed(m, { head = true, arms = true })
    end)
    m:ball({ 3, 9, 2 }, 2.7)
    m:weeds({ -5, 8 })
end)

make.twins("effigy_legionary", function(m)
    on_plinth(m, function()
        effigy.robed(m)
        m:of("bronze"):ball({ 0, 0, 38.5 }, { 3.1, 2.8, 3 })
        m:curve({ -4, 0, 40 }, { 0, 0, 49 }, { 4, 0, 40 }, 1.2)
        m:panel({ 1, 27, 9, 27, 9, 9, 5, 5, 1, 9 }, 4, 5)
        m:rod({ -7, 2, 0 }, { -7, 2, 46 }, 0.7)
        m:rod({ -7, 2, 46 }, { -7, 2, 55 }, 1.5, 0.1)
        m:of("gold"):ball({ 5, 5, 18 }, 1.4)
        m:of("hollow"):mark({ 0, 3, 34.5 }, "5..5")
    end)
end)

make.twins("effigy_overgrown", function(m)
    on_plinth(m, function()
        effigy.robed(m)
        m:of("gold"):stand({ 0, 2, 39 }, "6.6.6.6/6666665/5555554")
        m:of("hollow"):mark({ 0, 3, 35.5 }, "5..5")
        m:ivy({ -3, 7, -12 }, { 4, 3, 26 }, 5)
    end)
end)

make.twins("effigy_toppled", function(m)
    plinth(m)
    m:of("marble"):rock({ 0, 0, 14 }, 4, 5)
    m:posed({ at = { 9, 1, 3 }, pitch = 84, turn = 96 }, function()
        effigy.robed(m)
        m:of("hollow"):mark({ 0, 3, 36 }, "..5/.../5..")
    end)
    m:weeds({ 12, 7, 27, 8 })
end)

make.prop("plinth_empty", function(m)
    plinth(m)
    for x = -2.5, 2.5, 5 do
        m:of("bronze"):rod({ x, -1, 13 }, { x, -1, 20 + x }, 1.5)
        m:ball({ x, 1, 14 }, { 1.6, 3.2, 2 })
    end
end)

make.prop("bust_fallen", function(m)
    m:posed({ at = { 5, 3, 2 }, turn = -45, pitch = 40, roll = -30, scale = 0.42 }, function()
        effigy.king(m, "clean_marble")
    end)
    m:weeds({ 2, 7 })
end)

make.twins("stone_lion", function(m)
    m:of("stone"):block({ 8, 0, -2 }, 16, 7, 8)
    m:of("marble"):posed({ at = { 7, 0, 6 } }, function()
        effigy.couchant(m)
        m:posed({ at = { 7, 1, 17 }, turn = -50, pitch = 15 }, function()
            m:of({ ramp = "sand", tone = 2.8, pattern = "thatch" }):ball({ 0, 0, 0 }, { 6, 3, 8 })
            m:of("clean_marble"):ball({ 0, 2.5, 0 }, { 3.4, 2.4, 4.6 })
            m:ball({ 0, 5, -1.5 }, { 2, 1.8, 2 })
            m:of("hollow"):mark({ 0, 7, 1.5 }, "55..55/....../..55../..55../.5..5.")
        end)
    end)
end)

make.twins("sphinx_worn", function(m)
    m:of("sandstone"):posed({ at = { 22, 8, 0 }, scale = 2.1 }, function()
        effigy.couchant(m)
        m:posed({ at = { 7, 0, 15 }, turn = -55, pitch = 12 }, function()
            m:ball({ 0, 2, 1 }, { 3, 2.6, 4.6 })
            m:rod({ 0, 4, -3 }, { 0, 4.5, -7 }, 0.9)
            m:of({ ramp = "blue", tone = 3, pattern = function(_, _, z)
                return 0, z % 6 < 3 and "sand" or nil
            end })
            m:panel({ -6, -4, 6, -4, 4.5, 5, 2, 7.5, -2, 7.5, -4.5, 5 }, -2, 1.5)
            m:of("hollow"):mark({ 0, 4.8, 1 }, "555..555/.5....5./......../......../..5555..")
        end)
    end)
end)

make.twins("eagle_pillar", function(m)
    plinth(m)
    m:of("marble"):turned({ 0, 0, 13 }, { 3.4, 0, 2.8, 30, 4.4, 33, 0, 33 })
    m:of({ ramp = "teal", tone = 4, accent = "gold" }):stand({ 2, 2, 48 }, [[
        7...................6 76.......777.......65 676......7a6ee....654 .6676....666.e..6654.
        55666677.665.6666544. .5556666666556655443. ..4.556566555554.43.. ....4.54565544.3.....
        ........46554........ ........55544........ .......e5.5.4e....... .......ee...ee.......]])
end)

bench.twins("gargoyle_fallen", function(b)
    b:draw({ 2, 2, 0 }, [[
        O.......B.......B.......O
        OO......BB.....BB......Oo
        OfO......OOOOOOO......Ofo
        OffO....OOOOOOOOo....Offo
        OfOfO...ORRoOoRRo...Ofofo
        OfOffO..OOOOOOOoo..Offofo
        OfOfffO..OkkkkkO..Offfofo
        OfOffffO.OBkkkBo.Offffofo
        Of.OfffOOOOOOOOoooffff.fo
        O..Of.OOOOOOOOOOoooo.f..o
        ...O..OOfOOOOOOofooo.f...
        ......OOfOOOOOoofooo.....
        ....OOOOfOOOOoooOOoooo...
        ...OOOOOfOOfffOofOOoooo..
        ...OOOofOOOfffOOofOoooo..
        ....OOofOOOfffOOofOooo...
        ...BOBOBOBOB.BOBOBOBOB...
        ..OOOOOOOOOOOOOOOOOOOOO..
        ..DDooooookoooooooooDDo..
        ..dDDookoookoooooooDDdo..
        ..oodooooooookooooooooo..
    ]])
end)

make.twins("throne_mossy", function(m)
    m:of("old_wall"):block({ 0, 0, -2 }, 8, 8, 5)
    m:of("marble"):panel({ -6, 3, 6, 3, 6, 27, 0, 39, -6, 33 }, -6, -3)
    m:block({ 0, 1, 3 }, 4.5, 4, 8)
    m:block({ -6, 1, 3 }, 1.5, 4.5, 14)
    m:block({ 6, 0, 3 }, 1.5, 3, 11)
    m:of("blue"):panel({ -3, 13, 3, 13, 3, 26, 0, 31, -3, 26 }, -3, -2.7)
    m:ivy({ -7, 6, 0 }, { -5, -2, 32 }, 2.5)
end)

make.twins("bronze_horse_head", function(m)
    m:of("earth"):heap({ 0, 0, 0 }, 8, 2)
    m:posed({ turn = -45, pitch = 20, depth = 0.7 }, function()
        m:of("bronze"):curve({ -3, 0, 0 }, { -5, 0, 15 }, { 1, 0, 23 }, 5.5, 3)
        m:tube({ { 0, 0, 23, 3 }, { 3, 0, 20, 3.3 }, { 8, 0, 13, 1.9 }, { 9, 0, 11, 2 } })
        m:rod({ 0, 1, 25 }, { 0, 1.5, 32 }, 1.3, 0.2)
        m:of({ ramp = "teal", tone = 2.4 }):curve({ -9, 0, 2 }, { -10, 0, 22 }, { -1, 0, 27 }, 1.7)
        m:of("gold"):rod({ 5, 2.5, 13 }, { 8.5, 1.5, 17 }, 0.7)
        m:of("hollow"):mark({ 2.5, 3.4, 22 }, "55/55")
    end)
end)
