-- What druids weave, carve and grow.

local magic = require("art.arcane.parts.magic")
local make = require("art.camps.parts.bench")
local pieces = require("art.camps.parts.pieces")

local LEAVES = { ".EE./EEEe/.ee.", "EE../eEEe/..e.", ".E./EEe/.e." }

make.facing("wicker_man", function(b)
    for _, side in ipairs({ -1, 1 }) do
        b:rod("wicker", 3.4, { side * 7, 0, 0, 4.2 }, { side * 4, 0, 32 })
        b:rod("wicker", 2.8, { side * 6, 0, 57 }, { side * 16, 0, 54 }, { side * 21, 0, 67, 2 })
        b:draw({ side * 21, 1, 67 }, "H.H.H/H.H.H/.HHH.")
        b:ball("thatch", { side * 8, 3, 1 }, { 7, 5, 6 })
    end
    b:lathe("wicker", { 0, 0, 29 }, { 7.5, 0, 6, 10, 9, 27, 3, 33 })
    b:lathe("red", { 0, 0, 35 }, { 7.2, 0, 6.8, 3 })
    b:ball("wicker", { 0, 0, 69 }, { 5, 5, 8 })
    b:draw({ 0, 6, 68 }, "kk...kk/kk...kk/......./..kkk..")
    b:draw({ 0, 9, 46 }, ("hkkhkkhkkh/"):rep(8))
    b:strew({ 0, 1, 76 }, 4, 6, LEAVES)
end, { size = { 2, 2 } })

make.facing("wicker_stag", function(b)
    for _, x in ipairs({ -9, -6, 4, 7 }) do
        b:rod("wicker", 1.2, { x * 1.15, x % 2, 0 }, { x, 0, 17, 1.8 })
    end
    b:ball("wicker", { -1, 0, 20 }, { 10, 4, 6 })
    b:rod("wicker", 2.6, { 6, 0, 21 }, { 9, 0, 32 }, { 15, 0, 31, 1.3 })
    b:draw({ 9, 1, 35 }, "T.T.....T.T/T.T.T.T.T.T/.TT.T.T.TT./..TTT.TTT../....T.T....")
    b:draw({ 8, 4, 25 }, "M.....M/EC.G.CE/.EMEME.")
end, { size = { 2, 2 } })

make.facing("antler_shrine", function(b)
    b:rock("rock", { 0, 0, 2 }, 7, 6)
    for _, side in ipairs({ -1, 1 }) do
        b:rod("mossy_bark", 1.2, { side * 8, 0, 0 }, { -side * 3, 0, 34 })
        b:draw({ side * 6, 2, 17 }, "r/r/r/C/C/U")
    end
    b:draw({ 0, 3, 24 }, (pieces.ANTLERS:gsub("k", "3")), "lime")
    b:draw({ 0, 4, 6 }, pieces.CANDLE)
end)

make.facing("green_man", function(b)
    b:lathe("mossy_bark", { 0, 0, 0 }, { 9, 0, 6.5, 6, 6, 31, 0, 33 })
    b:round(14, 1, function(x, z) b:draw({ x * 6.5, 7, 20 + z * 10 }, b.m:pick(LEAVES)) end)
    b:draw({ 0, 8, 16 }, [[
        ..WWWWWWW..
        .WtttWtttW.
        WW33WWW33WW
        WWWWWWwWWWW
        WWWWWWwWWWW
        WwWWwwwWWwW
        WEEWWWWWEEW
        .EEEkkkEEE.
        .eEWWWWWEe.
        ...WEEEW...
        ....eEe....
    ]], "lime")
end)

make.facing("ribbon_tree", function(b)
    b:rod("bark", 2, { 0, 0, 0, 3.4 }, { -2, 0, 14 }, { 1, 0, 28 }, { 0, 0, 44, 0.8 })
    for branch = 1, 6 do
        local side, z = branch % 2 * 2 - 1, 27 + branch * 3.4
        local x = side * (17 - branch * 1.8)
        b:rod("bark", 1.1, { 0, 0, z - 12 }, { x * 0.6, 0, z - 1 }, { x, 0, z, 0.6 })
        b:strew({ x * 0.8, 0, z }, 4, 7, { ".EE./ECEe/.ee.", LEAVES[2] })
        for ribbon = 0, 1 do
            local ramp = ({ "red", "plaster", "blue", "gold",
                "rose" })[(branch + ribbon * 2) % 5 + 1]
            b:with({ ramp = ramp, tone = 4.2, sway = 3 }):stamp({ x - side * ribbon * 4, 3, z - 9 },
                "66/55/55/.55/.55/.54/55./54./4..", { style = "upright" })
        end
    end
end)

make.twins("living_arch", function(b)
    for _, side in ipairs({ -1, 1 }) do
        b:rod("mossy_bark", 1.8, { side * 18, 0, 0, 3 }, { side * 19, 0, 25 }, { side * 12, 0, 45 },
            { -side * 4, 0, 57, 1 })
        for step = 0, 9 do
            local at = { side * 19 * math.cos(step * 0.16), 2, 14 + 42 * math.sin(step * 0.16) }
            b:strew(at, 3, 3, { LEAVES[1], LEAVES[2], ".M./MCM/.M." })
        end
    end
end, { size = { 3, 1 } })

make.facing("druid_staff", function(b)
    b:rod("bark", 1, { 0, 0, 0 }, { 1, 0, 14 }, { -1, 0, 27 }, { -4, 0, 33 }, { -1, 0, 40 },
        { 4, 0, 38 }, { 4, 0, 33, 0.5 })
    b:draw({ 0, 1, 31 }, ".22./2332/2332/.22.", "lime")
    for z = 8, 24, 8 do
        b:draw({ z % 16 / 2 - 2, 1, z }, LEAVES[2])
    end
    b:strew({ 0, 1, 0 }, 6, 7, { ".C./CGC/.e.", "E.E/eEe" })
end)

make.drawn("golden_sickle", [[
    ......GGGGG......
    ....GGGCCGGGG....
    ...GGC.....GGg...
    ..GG........GGg..
    ..G..........Gg..
    .G...........Gg..
    ............GGg..
    .E.C.E.....GGg...
    ECEeECE..GGgg....
    .EEeEE..LLg......
    ..CeE..LLl.......
    ...e..LLl........
    ......Ll.........
]])

make.facing("root_throne", function(b)
    for x = -7.5, 7.5, 3 do
        local top = { x * 1.5, -4, 42 - math.abs(x) * 1.4, 0.7 }
        b:rod("mossy_bark", 1.8, { x * 1.5, 8, 0 }, { x, 4, 9 }, { x * 0.8, -3, 12 },
            { x * 0.8, -4, 26 }, top)
        b:strew(top, 2.5, 4, LEAVES)
    end
    b:ball("turf", { 0, 1, 13 }, { 5.5, 4, 2.5 })
    for _, x in ipairs({ -8, 8 }) do
        b:rod("bark", 1.6, { x * 0.8, -4, 22 }, { x, 4, 19 }, { x * 1.1, 6, 2 })
    end
end)

make.facing("heart_seed", function(b)
    b:round(5, 6, function(x, y)
        b:rod("mossy_bark", 1.4, { x * 1.6, y * 1.6, 0 }, { x * 0.3, y * 0.3, 5 }, { x, y, 9, 0.6 })
    end)
    local heart = magic.shining("amber", 4.8, "plaster")
    b:panel(heart, { 0, 7, 8, 19, -8, 19 }, -1, 1.5)
    for side = -4, 4, 8 do
        b:ball(heart, { side, 0, 20 }, { 4.4, 2, 5 })
    end
    b:draw({ 0, 0, 24 }, "EE...EE/EEE.EEe/.eEEEe./...E.../...e.../...e...")
    magic.motes(b, { 0, 0, 16 }, 9, 18, "amber")
end)

make.facing("owl_totem", function(b)
    b:lathe("bark", { 0, 0, 0 }, { 4.5, 0, 3.4, 4, 3.4, 17 })
    b:ball("beam", { 0, 0, 25 }, { 5.5, 4, 9 })
    for _, x in ipairs({ -4, 4 }) do
        b:rod("beam", 1.6, { x * 0.8, 1, 30 }, { x * 1.4, 1, 40, 0.3 })
        b:ball("pole", { x * 1.2, 1, 21 }, { 2, 3, 7 })
    end
    b:draw({ 0, 6, 23 }, [[
        TT.........TT
        .TTT.....TTT.
        .WWWWT.TWWWW.
        WW222WTW222WW
        WW2k2WWW2k2WW
        WW222WgW222WW
        .WWWWWgWWWWW.
        TT...WgW...TT
        TT.W.....W.TT
        TTT.W.W.W.TTT
        TTT..W.W..TTT
        .TT.W.W.W.TT.
        ..T.......T..
        ...gg...gg...
    ]], "gold")
end)

make.facing("dream_hoop", function(b)
    b:rod("pole", 0.8, { 0, 0, 0 }, { 0, 0, 19 })
    b:hoop("leather", { 0, 0, 28 }, 6.5, 0.8)
    b:round(5, 6.5, function(x, z, index)
        local across = (index + 1.5) / 5 * 2 * math.pi
        b:rod("linen", 0.42, { x, 0, 28 + z * 1.35 },
            { 6.5 * math.cos(across), 0, 28 + 8.8 * math.sin(across) })
    end)
    b:draw({ 0, 1, 27 }, "QQ/Qq")
    for _, x in ipairs({ -5.5, 5.5 }) do
        b:draw({ x, 1, 11 }, ".h./.h./.h./.R./.C./CCC/CCC/CCC/UUU/.U.")
    end
end)
