-- What outlaws steal, and how they pass the time.

local make = require("art.camps.parts.bench")
local pieces = require("art.camps.parts.pieces")

local COINS = { "GG/gg", "GGG", ".G./Ggg" }

make.facing("loot_heap", function(b)
    b:rod("violet", 2.2, { -8, -3, 1 }, { -3, -4, 20 })
    b:panel("brass", { 0, 2, 10, 0, 11, 17, 1, 19 }, -4, -3)
    b:panel("water", { 1.6, 4, 8.6, 2.4, 9.5, 15.4, 2.5, 17 }, -3, -2.6)
    b:lathe({ ramp = "gold", tone = 3.8, pattern = "panes" }, { 0, 2, 0 }, { 8, 0, 3, 5, 0, 7 })
    b:draw({ -2, 4, 5 }, "SSSSS/SSRSs/.SSs./..s../.SSs.")
    b:strew({ 0, 5, 2 }, 8, 7, COINS)
end)

make.facing("loot_sack", function(b)
    pieces.sack(b, { -2, 0, 0 }, "leather")
    b:draw({ -1, 0, 14 }, "C.C.C/G.G.G/GGGGG/..G../..G..")
    b:draw({ 0, 5, 0 }, "kG.../kGG../GGGGG")
    b:strew({ 4, 5, 0 }, 4, 5, COINS)
end)

make.twins("chest_forced", function(b)
    b:box("boards", { -7, -4, 0 }, { 7, 4, 9 })
    b:box("dark", { -6, -3, 9 }, { 6, 3, 9.3 })
    b:box("red", { -7, -6, 9 }, { 7, -4, 20 })
    for _, x in ipairs({ -6, 4 }) do
        b:box("iron", { x, 3.5, 0 }, { x + 2, 4.4, 9.4 })
    end
    b:rod("steel", 0.7, { 1, 1, 8 }, { 9, 5, 17 }, { 11, 6, 15 })
    b:strew({ 0, 8, 0 }, 4, 3, COINS)
end)

make.square("prisoner_cage", function(b)
    b:box("thatch", { -11, -11, 0 }, { 11, 11, 1.5 })
    for turn = 0, 270, 90 do
        b:at({ 0, 0, 0 }, turn, function()
            for x = -11, 6, 5.5 do
                b:rod("pole", 0.75, { x, 11, 0 }, { x, 11, b:random(35, 38) })
            end
            b:rod("beam", 1, { -13, 11, 32 }, { 13, 11, 32 })
            b:rod("beam", 1, { -13, 11, 4 }, { 13, 11, 4 })
        end)
    end
    for x = -5.5, 5.5, 5.5 do
        b:rod("pole", 0.75, { x, -12, 33 }, { x, 12, 33 })
    end
    b:draw({ 0, 13, 14 }, ".sss./.s.s./GGGGG/GGkGG/GGGGG")
end, { size = { 2, 2 } })

make.facing("dice_barrel", function(b)
    pieces.cask(b, { 0, 0, 0 }, 6, 14)
    b:box("beam", { -7, -5, 14 }, { 7, 5, 15 })
    b:draw({ -3, 3, 15 }, "CCCCC....../CkCkC.CCCCC/CCCCC.CCCkC/CkCkC.CCkCC/CCCCC.CkCCC/......CCCCC")
    b:draw({ 4, -3, 15 }, "CCCC../ssssii/Ssss.i/Ssssii/ssss..")
    b:draw({ 4, 3, 15 }, "GG.../gg.GG")
end)

make.drawn("wanted_poster", [[
    ......TT......
    .wwwwwwwwwwww.
    .wCCCCiCCCCCw.
    .wCtttCttttCw.
    .wCCCCCCCCCCw.
    .wCCCttttCCCw.
    .wCttttttttCw.
    .wCCckcckcCCw.
    .wCCccccccCCw.
    .wCCrrrrrrCCw.
    .wCCCrrrrCCCw.
    .wCCCCCCCCCCw.
    .wCGGCttCttCw.
    .wCCCCCCCCccw.
    .wwwwwwwwwwww.
    ......TT......
    ......TT......
    ......TT......
    ......TT......
    ......TT......
    ......TT......
    ......TT......
    ......TT......
    .....ETTe.....
]])

make.drawn("bottles_empty", [[
    ..W.............
    ..q.....a.......
    ..q.....a.......
    .qqq...aaa......
    .Qqq...Aaa......
    .CCc...Aaa......
    .CCc...aaa......
    .qqq....eEEee...
    ........eeeeeeee
    ........eeeee.rr
]])

make.facing("knife_target", function(b)
    b:rod("beam", 1.3, { 0, 0, 0 }, { 0, 0, 28 })
    for ring, dye in ipairs({ "bark", "linen", "red", "linen" }) do
        b:plate(dye, { 0, 2 + ring * 0.1, 19 }, ({ 6.5, 5.5, 3, 1.8 })[ring], 1)
    end
    b:draw({ 4, 4, 22 }, ".......LL/......LL./....GGL../...ssG.../..sss..../.ss....../s........")
    b:draw({ -6, 4, 18 }, "....G...../LLLLGsssss/LLLLGssss./....G.....")
end)

make.facing("bandit_flag", function(b)
    b:rod("pole", 0.9, { -6, 0, 0 }, { -5, 0, 25 }, { -6, 0, 50 })
    b:rock("rock", { -6, 0, 1 }, 3.5, 4)
    b:draw({ 1, 1, 35 }, [[
        fffffffff.........
        ffffffffffffffffff
        fffffBBBBBfffffff.
        ffffBBBBBBBffff...
        ffffBffBffBfffff..
        ffffBBBfBBBfffffff
        fffffBfBfBffffff..
        ffRRfffffffRRff...
        ffffRRRfRRRfffff..
        ffffRRRfRRRfffffff
        ffRRfffffffRRff.f.
        ffff.ffff..ffff...
    ]])
end)

make.twins("tripwire", function(b)
    for _, x in ipairs({ -13, 13 }) do
        b:rod("pole", 0.8, { x, 0, 0 }, { x, 0, 13 })
    end
    b:rod("rope", 0.45, { -13, 0, 11 }, { 0, 0, 9 }, { 13, 0, 11 })
    for x = -7, 7, 7 do
        b:draw({ x, 1, 4 }, x == 0 and ".s./SSs/SSs/SSs" or "..g../.GGg./.GGg./GGGgg")
    end
end, { size = { 2, 1 } })

make.facing("moonshine_still", function(b)
    b:lathe("masonry", { -4, 0, 0 }, { 6, 0, 6, 7 })
    b:draw({ -4, 7, 1 }, ".kkk./k+*+k/k***k")
    b:lathe("copper", { -4, 0, 7 }, { 5, 0, 6, 5, 4, 11, 1.5, 14, 2.5, 18, 0, 22 })
    b:rod("copper", 0.8, { -4, 0, 27 }, { 2, 0, 29 }, { 8, 0, 23 }, { 5, 0, 20 }, { 10, 0, 17 },
        { 7, 0, 12 })
    pieces.cask(b, { 8, 0, 0 }, 3.6, 11)
    b.m:anchor("smoke", { -4, -3, 20 })
end)
