-- What travellers carry, and leave lying about.

local make = require("art.camps.parts.bench")
local pieces = require("art.camps.parts.pieces")

make.twins("bedroll", function(b, variant)
    b:box("sacking", { -13, -5, 0 }, { 13, 5, 1 })
    b:box({ ramp = ({ "blue", "russet", "moss" })[variant], tone = 3.2, pattern = "planks" },
        { -5, -4.5, 1 }, { 12, 4.5, 3 })
    b:box("fur", { -6, -5, 1 }, { -2, 5, 4 })
    b:ball("linen", { -10, 0, 2.5 }, { 2.6, 4, 2.5 })
end, { size = { 2, 1 }, variants = 3 })

make.square("picnic_cloth", function(b)
    local function checks(x, y)
        local dyed = x // 3 % 2 + y // 3 % 2
        return dyed == 2 and -1.6 or 0, dyed == 2 and "red" or dyed == 1 and "rose" or nil
    end
    b:box({ ramp = "plaster", tone = 5, pattern = checks }, { -9, -9, 0 }, { 9, 9, 0.6 })
    b:draw({ -3, -2, 1 }, "..hhhhh../.h.....h./.h.RR.Eh./hHhHhHhHh/HhHhHhHhH/.HhHhHhH.")
    b:draw({ 1, 6, 1 }, ".AHAHA./AAAAAAA/.aaaaa.")
    b:draw({ 6, 0, 1 }, ".W./.e./.e./eEe/eEe/eee")
end)

make.drawn("knapsack", [[
    .UUUlUUUUlUUu.
    UUUUlUUUUlUuCu
    uuuuluuuuluuu.
    ..LLLLLLLLL...
    .LLLLLLLLLLL..
    .LLlLLLLLlLL..
    .llGlllllGll..
    LlLlLLLLLlLls.
    LlLLLLLLLLLsss
    llLLlllllLLsss
    .lLLlLGLlLLl..
    ..lllllllll...
]])

make.facing("saddle", function(b)
    pieces.goal(b, 9, 11)
    b:box("blue", { -5.5, -1, 4 }, { 5.5, 2.4, 12 })
    b:draw({ 0, 3, 5 }, [[
        LL...........L.
        LLL.........LLL
        lLLL.......LLL.
        .LLLLLLLLLLLLl.
        .lLLLLLLLLLLLl.
        ..lLLLLLLLLLl..
        ...lllllllll...
        ....LLLtLLL....
        ....LLLtLLL....
        ....LLLtLLL....
        .....lltll.....
        ......SSS......
        .....S...S.....
        .....SSSSS.....
    ]])
end)

make.drawn("waterskin", [[
    ...............WW..
    .....tttttt...SWW..
    ...tt......ttLSS...
    ..t.........LLLl...
    .t.........LLLLl...
    .t........LLLLll...
    .t......LLLCLLll...
    .tLLLLLLLLCLLLll...
    .LLLCCCCCCLLLlll.U.
    .LLLLLLLLLLLlHl....
    ..HLLLLLLLLlll...U.
    ...lHlHlHlHlH...UUu
    .....llllll.....Uuu
]])

make.drawn("camp_kettle", [[
    ....iiii.........
    ...i....i........
    ...i.gg.i........
    A...AAAA.........
    AA.AAAAAA........
    .AAAHAAAAa..sttS.
    ..AAHAAAAa..SSSSs
    ..AAAAAAaa..SSS.s
    ...aaaaaa...SSSs.
]])

make.drawn("mess_bowls", [[
    .........W......
    ..SSSSS.W.......
    .SAAEAAS........
    .sSSSSSs..CCCCC.
    ..sssss..CuuuuuC
    ...sss...UCCCCCU
    .AHAA.....UUUUU.
    AAAAAa..........
]])

make.drawn("boots_drying", [[
    .ttttt....ttttt..
    .tTTTt....tTTTt..
    .CCCCC....CCCCC..
    .CCCCc....CCCCc..
    ..lll......lll...
    ..lll......lll...
    ..lGl......lGl...
    ..lll......lll...
    ..llll.....llll..
    ..llllll...llllll
    ..kk.kkk...kk.kkk
]])

make.drawn("camp_lute", [[
    ...........ttt
    ..........Ctt.
    .........TT.C.
    ........TT....
    .......TT.....
    ...AAATT......
    ..AHHHHA......
    .AHHkkHA......
    AHHHkkHA......
    AHHCHHHA......
    AHtHHHAa......
    aAHtHAa.......
    .aaaaa........
]])

make.drawn("bindle", [[
    ...R..R.............
    ....RR..............
    wwwwrrwww...........
    ...RRRR..wwww.......
    ..RCRRRR.....wwww...
    .RRRRRCRR........www
    .RRCRRRRr...........
    .rRRRCRrr...........
    ..rrrrrr............
]])

make.drawn("camp_lantern", [[
    ..iii..
    .i...i.
    ..ggg..
    .ggggg.
    g12221g
    g23332g
    g23C32g
    g12C21g
    ggggggg
]])

make.drawn("camp_stool", [[
    .RRCRRCRRCR.
    RRRCRRCRRCRR
    rrrcrrcrrcrr
    .ww......ww.
    ...ww..ww...
    .....ii.....
    ...ww..ww...
    .ww......ww.
]])

make.lying("map_spread", [[
    .oOCCCCCCCCCCCcc
    oooCCeCCCCUUCCCc
    .CCCeeeCCCCUUCCc
    .CCCCCCCRCRCUUCc
    .CtCCCCCCRCCCUCc
    .CCtCtCtRCRCCUCc
    .CCCCCCCCCCCoOCc
    .ccccccccccooocc
]])

make.facing("panniers", function(b)
    for _, x in ipairs({ -5, 5 }) do
        b:lathe("wicker", { x, 0, 0 }, { 3, 0, 4.4, 11, 3.6, 11, 3, 8 })
    end
    b:rod("leather", 1, { -4, 1, 11 }, { 0, 1, 15 }, { 4, 1, 11 })
    b:draw({ -5, 1, 10 }, "..AA.../.AHA.CC/AAA.CCC/AA.CCC.")
    b:draw({ 5, 1, 10 }, "..E.E../.RRERR./RRrRRrR")
end)

make.facing("pedlars_pack", function(b)
    for _, x in ipairs({ -5, 5 }) do
        b:rod("beam", 0.7, { x, 0, 0 }, { x, -1, 30 })
    end
    b:box("pale", { -5.5, -1, 5 }, { 5.5, 3, 19 })
    b:rod("violet", 2, { -7, 0, 22 }, { 7, 0, 22 })
    b:rod("red", 1.8, { -6, 0, 26 }, { 6, 0, 26 })
    b:draw({ 0, 4, 6 }, "ttttttttttttt/tWWGWWtWWGWWt/ttttttttttttt/" .. (".UU.MM.GG.QQ./"):rep(6)
        .. ".U...M.G...Q.")
    b:draw({ 8, 2, 7 }, "..s../..s../..s../.iii./iiiii/iisii/.iii.")
    b:draw({ -8, 2, 10 }, "..h../.GGG./GGGGg/GGGgg/.ggg.")
end)
