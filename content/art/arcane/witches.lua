-- A witch's house and all her things.

local make = require("art.camps.parts.bench")
local pieces = require("art.camps.parts.pieces")

make.twins("witch_cottage", function(b)
    local lit = { ramp = "lime", tone = 5, glow = "window", pattern = "panes" }
    for _, at in ipairs({ { -16, 16 }, { 16, 16 }, { 16, -16 }, { -16, -16 } }) do
        local x, y = at[1], at[2]
        b:rod("mossy_bark", 2.4, { x * 1.2, y * 1.2, 0, 3.6 }, { x * 0.9, y, 8 }, { x, y, 18 })
    end
    b:box("boards", { -22, -20, 16 }, { 22, 25, 19 })
    b:panel({ ramp = "timber", tone = 4.2, pattern = "planks" },
        { -17, 19, 17, 19, 21, 58, -19, 60 }, -18, 18)
    b:panel("violet", { -12, 19, 0, 19, 1, 45, -5, 51, -12, 46 }, 18, 19)
    b:draw({ -5, 21, 37 }, pieces.SKULL)
    b:plate("pale", { 10, 19, 39 }, 5.4, 1)
    b:plate(lit, { 10, 19.4, 39 }, 4, 1)
    b:box(lit, { 19, -6, 32 }, { 20.4, 4, 44 })
    b:box("beam", { 19, -1.5, 31 }, { 21, -0.5, 45 })
    local hat = { { 31, 58 }, { 19, 70 }, { 12, 88 }, { 7, 106 }, { 3, 118 }, { 0, 119 } }
    local straw = { ramp = "moss", tone = 3.2, pattern = "thatch" }
    b:sheet(straw, #hat - 1, 4, function(row, column)
        local angle, ring, droop = (column + 0.5) * math.pi / 2, hat[row + 1], row ^ 3 / 12
        return { ring[1] * math.cos(angle) + droop, ring[1] * math.sin(angle) - droop, ring[2] }
    end)
    b:rod("masonry", 3.4, { -14, 8, 64 }, { -17, 11, 82 }, { -15, 11, 96 })
    b.m:anchor("smoke", { -15, 11, 99 })
    for step = 1, 4 do
        b:box("pale", { -12, 23 + step * 2, 18 - step * 4 }, { 0, 26 + step * 2, 19.5 - step * 4 })
    end
    b:draw({ 19, 24, 40 }, "..i../..i../..i../" .. pieces.LANTERN, "lime")
end, { size = { 4, 4 }, scale = 1.25 })

make.facing("witch_cauldron", function(b)
    b:lathe("iron", { 0, 0, 2 }, { 3, 0, 7, 3, 7.5, 9, 6, 12, 7.4, 14, 5.8, 14 })
    b:disc({ ramp = "lime", tone = 4.4, glow = "fire", pattern = "panes" }, { 0, 0, 15.6 }, 6)
    b:rod("pole", 0.7, { 2, 0, 15 }, { 7, -2, 30 })
    b:draw({ -2, 7.6, 11 }, "222/22./.2./.2.", "lime")
    b:draw({ -1, 0, 19 }, "..22.../.2..2../..22.../......3/.3...../....22./....22.", "lime")
    b:draw({ 0, 8, 0 }, ".+...+...+./+*+.+*+.+*+/ttTTTtTTttt")
    b.m:anchor("smoke", { 0, 0, 22 })
end)

make.drawn("besom", ("........TT/"):rep(4) .. (".......TT./"):rep(4) .. ("......TT../"):rep(4) .. [[
    .....TT...
    .....TT...
    ....HHHH..
    ....VVVV..
    ...HHhHHh.
    ...HhHHhH.
    ..HHhHHhH.
    ..HhHHhHH.
    .HHhHHhHHh
    .HhHHhHHhH
    H.hH.hH.h.
]])

make.twins("herb_line", function(b)
    pieces.goal(b, 13, 27)
    for index, bloom in ipairs({ "V", "E", "G", "M" }) do
        b:draw({ index * 5.4 - 13.5, 2, 17 },
            (("..h../..h../.eHe./.eEe./eEeEe/EeEeE/XeXeX/XXXXX/X.X.X"):gsub("X", bloom)))
    end
end, { size = { 2, 1 } })

make.drawn("poppet", [[
    ...H.H.H...
    ...ccccc...
    ..ckccckc.R
    ..ccccccc.S
    ...ckkkc.S.
    ....rrr.S..
    cccccccScc.
    HccccRccccH
    ...ccccc...
    USSScccc...
    ...cc.cc...
    ...cc.cc...
    ...HHwHH...
    .....w.....
    .....w.....
    .....w.....
    .....w.....
]])

make.facing("twig_charm", function(b)
    b:rod("bark", 1, { -6, 0, 0 }, { -7, 0, 25 }, { -2, 0, 35 }, { 6, 0, 36, 0.5 })
    b:draw({ 3, 1, 15 }, ("......H....../"):rep(10) .. [[
        ......W......
        ......W......
        W....WWW....W
        .WWWWWRWWWWW.
        ...WW.W.WW...
        ....WWWWW....
        .....WRW.....
        ....WW.WW....
        ...WW...WW...
        ..WW.....WW..
        .WW.......WW.
    ]])
end)

make.facing("bottle_tree", function(b)
    b:rod("bark", 1.8, { 0, 0, 0, 2.6 }, { 1, 0, 16 }, { -1, 0, 38, 0.6 })
    for branch = 1, 7 do
        local side, z = branch % 2 * 2 - 1, 9 + branch * 3.6
        local tip = { side * (12 - branch), 1, z + 8 }
        b:rod("bark", 0.8, { 0, 0, z }, tip)
        b:draw({ tip[1], 2, tip[3] - 2 }, "122/132/132/122/.1./.1.",
            ({ "blue", "teal", "violet" })[branch % 3 + 1])
    end
end)

make.facing("potion_stand", function(b)
    b:box("planks", { -8, -3, 0 }, { 8, -2, 26 })
    for shelf, z in ipairs({ 2, 13, 25 }) do
        b:box("pale", { -8.5, -3, z - 2 }, { 8.5, 3, z })
        for place = 1, 3 do
            b:draw({ place * 5.4 - 10.8, 2, z },
                place == shelf and ".W./.S./.2./232/222/121" or "..W../..S../.232./22222/.111.",
                ({ "red", "lime", "blue", "violet", "gold" })[(place + shelf * 2) % 5 + 1])
        end
    end
end)

make.drawn("witch_hat", [[
    ..........vvv....
    ........vvvv.vv..
    .......vvvv......
    .......vvvv......
    ......vVvvvv.....
    ......vVvvvv.....
    .....vVvvvvv.....
    .....AAGGGAAa....
    ..vvvAAGkGAAavv..
    vvVVvvvGGGvvvvvvv
    .vvvvvvvvvvvvvvv.
    ....vvvvvvvvv....
]])

make.facing("toad_prince", function(b)
    b:rock("rock", { 0, 0, 1 }, 6, 5)
    b:draw({ 0, 2, 4 }, [[
        ....G.G.G....
        ....GGGGG....
        ..CCEGRGECC..
        ..CkEEEEEkC..
        .EEEEEEEEEEE.
        .EkkkkkkkkkE.
        eeEHHHHHHHEee
        eeeEHHHHHEeee
        .eeEEHHHEEee.
        EE.EE...EE.EE
    ]])
end)

make.facing("black_cat", function(b)
    pieces.stump(b, 4.5, 7)
    b:draw({ 1, 1, 7 }, [[
        f.....f.....
        ff...ff.....
        fffffff.....
        f33f33f..ff.
        fffMfff...ff
        .fffff.....f
        ..fCff.....f
        .ffCfff...ff
        .fffffff..f.
        .ffffffffff.
        .ff.fffff...
    ]], "lime")
end)

make.facing("raven_perch", function(b)
    b:rod("bark", 1, { 0, 0, 0 }, { 0, 0, 22 })
    b:rod("pole", 0.8, { -6, 0, 22 }, { 6, 0, 22 })
    b:draw({ 0, 1, 23 }, [[
        ...fff.......
        ..fRfff......
        ggfffff......
        ...ffuuf.....
        ...ffuuuf....
        ...fffuuuf...
        ....fffuuff..
        .....fffffff.
        .....g.g..fff
        ...........ff
    ]])
end)

make.drawn("mandrake", [[
    .E...V...E.
    EEE.EVE.EEE
    .eEEeEeEEe.
    ...eeeee...
    ...WWWWW...
    ..WkWWWkW..
    w.WWWWWWW.w
    wwWWkkkWWww
    ..WWkkkWW..
    .ttWWWWWtt.
    ttttttttttt
]])

make.facing("gourd_lantern", function(b)
    for _, x in ipairs({ -3, 3, 0 }) do
        b:ball({ ramp = "autumn", tone = 3.8 }, { x, 0, 6 }, { 3.8, 5, 6.5 })
    end
    b:rod("turf", 0.9, { 0, 0, 11 }, { 1.5, 0, 17 })
    b:draw({ 0, 5, 6 }, "..k.....k../.k2k...k2k./kk22k.k22kk/.....k...../k.........k/kkk.kkk.kkk/"
        .. ".k2k222k2k./..kkkkkkk..")
end)

make.drawn("eye_jar", [[
    ..WWWWWW..
    ..hhhhhh..
    .Q111111q.
    Q1CCC1111q
    Q1CkC1CC1q
    Q1CCC1kC1q
    Q11R11111q
    Q111CCC11q
    Q111CUk11q
    .qqqqqqqq.
]], "lime")

make.facing("fortune_table", function(b)
    pieces.table(b, 9, 5, 13)
    b:box("violet", { -6, -5.3, 7 }, { 6, 5.3, 13.4 })
    b:draw({ 0, 6, 5 }, "GGGGGGGGGGGGGGGGG/G.G.G.G.G.G.G.G.G")
    b:draw({ 0, 3, 14 }, "CCC.CCC.CCC/CRC.CUC.CkC/CCC.CCC.CCC", nil, "flat")
    b:draw({ 0, -2, 13 }, [[
        ...222...
        .2233222.
        .2332222.
        223222221
        222222221
        .2222221.
        .1222211.
        ..ggggg..
        .ggggggg.
    ]], "ice")
end)

make.facing("bone_chimes", function(b)
    pieces.goal(b, 8, 31)
    b:draw({ 0, 2, 28 }, pieces.SKULL)
    for index, drop in ipairs({ 5, 9, 3 }) do
        b:draw({ index * 4.5 - 9, 2, 22 - drop }, (".r./"):rep(drop)
            .. "BBB/.B./.B./.B./.B./.B./BBB")
    end
end)
