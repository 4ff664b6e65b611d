-- The gear of hunters and trappers.

local make = require("art.camps.parts.bench")
local pieces = require("art.camps.parts.pieces")

make.facing("hide_frame", function(b)
    pieces.goal(b, 8, 27)
    b:rod("pole", 0.9, { -10, 1, 4 }, { 10, 1, 4 })
    b:draw({ 0, 2, 6 }, [[
        .........H.........
        H.......LLL.......H
        .HLL...LLLLL...LLH.
        ..LLLLLLLlLLLLLLL..
        ...LLLLLLlLLLLLL...
        ....LWLLLlLLLWL....
        ....LLLLlllLLLL....
        HHHLLLCLlllLCLLLHHH
        ....LLLLlllLLLL....
        ....LWLLlllLLWL....
        ....LLLClllCLLL....
        HHHLLLLLlllLLLLLHHH
        ....LWLLLlLLLWL....
        ...LLLLLLlLLLLLL...
        ..LLLLLLLlLLLLLLL..
        ..LLL..LLLLL..LLL..
        .HL......L......LH.
        H........H........H
    ]])
end)

make.twins("game_pole", function(b)
    pieces.goal(b, 13, 36)
    b:draw({ -4, 2, 9 }, [[
        ..h.h..
        ..t.t..
        ..l.l..
        ..L.L..
        .LL.LL.
        .LLCLL.
        LLLCLLl
        LLLCCLl
        LLLCCLl
        .LLCCLl
        .LLCCLl
        LLLCLLl
        LLLLLLl
        L.LLL.l
        L.LLL.l
        t.LLL.t
        ..LLLL.
        .BLkLL.
        B.BLLL.
        B.B.LL.
        ..B..k.
    ]])
    b:draw({ 6, 2, 22 }, ".h./.h./F.F/FFF/FCF/FCF/FFF/.F./FkF/F.F/F.F")
end, { size = { 2, 1 } })

make.facing("pelt_rail", function(b)
    pieces.goal(b, 10, 22)
    local pelt = "X...X/XXXXX/XkXkX/.XXX./XXXXX/" .. (".XXX./"):rep(5)
        .. "XXXXX/X.X.X/.XXX./.XXX./.CCC./..C.."
    for index, coat in ipairs({ "A", "F", "L" }) do
        b:draw({ index * 5.5 - 11, 3, 8 }, (pelt:gsub("X", coat)))
    end
end)

make.lying("jaw_trap", [[
    ....S...S...S..............
    ...SSs.SSs.SSs.............
    ..iiiiiiiiiiiii............
    .i.............i...........
    i...............i..........
    i.....RRRRB.....i..........
    ssssssRRRrBBssssss.s.......
    i......rrr.B....i.s.s......
    i...............i..s.s...ww
    .i.S...S...S...i....s.s..Ww
    ..SSs.SSs.SSs.i......s.ssWw
    ...iiiiiiiiiii...........Ww
]])

make.facing("snare", function(b)
    b:rod("pole", 1, { -6, 0, 0 }, { -6, 0, 14 }, { -2, 0, 23, 0.7 }, { 5, 0, 22, 0.5 })
    b:draw({ -3, 0, 22 }, "EE.E/.eEe")
    b:draw({ 5, 1, 0 }, ("...H.../"):rep(16) .. "..HHH../.H...H./H.....H/H.AAE.H/.HHHHH.")
end)

make.facing("antler_post", function(b)
    b:rod("bark", 1.5, { 0, 0, 0 }, { 0, 0, 27 })
    b:draw({ 0, 3, 23 }, pieces.ANTLERS)
    b:draw({ 0, 3, 11 }, "HHHHH/R...U/R...U/C...C/C...C")
end)

make.facing("jerky_rack", function(b)
    b:strew({ 0, 0, 0 }, 3, 5, { "+*/f+", "fff" })
    for _, x in ipairs({ -9, 9 }) do
        b:rod("pole", 0.8, { x, 5, 0 }, { x, -1, 28 })
        b:rod("pole", 0.8, { x, -5, 0 }, { x, 1, 28 })
    end
    for _, bar in ipairs({ { 0, 24 }, { 3, 15 } }) do
        b:rod("pale", 0.6, { -10, bar[1], bar[2] }, { 10, bar[1], bar[2] })
        b:draw({ 0, bar[1] + 1, bar[2] - 5 }, ("Rr.aa.Rr.Rr.aa.Rr/"):rep(4) .. "r...a.rr..r.a..rr")
    end
    b.m:anchor("smoke", { 0, 0, 6 })
end)

make.facing("hunting_blind", function(b)
    b:panel("thatch", { -13, 0, 13, 0, 11, 22, -11, 25 }, -6, 5)
    b:box("dark", { -7, 5, 13 }, { 7, 5.4, 18 })
    for _, x in ipairs({ -10, 10 }) do
        b:rod("pole", 1, { x * 1.2, 6, 0 }, { x, 6, 29 })
        b:strew({ x * 0.6, 0, 25 }, 5, 7, { ".EE../EeEEe/.e.e." })
        b:strew({ x * 0.6, 8, 1 }, 4, 4, { "E..E./.EeE./EeEeE/.eEe." })
    end
    for _, z in ipairs({ 11, 20 }) do
        b:rod("pole", 0.8, { -13, 6, z }, { 13, 6, z })
    end
end, { size = { 2, 2 } })

make.drawn("bow_and_quiver", [[
    ....W...........
    ...wC...........
    ..w.C...........
    .w..C...C.R.C...
    .w..C...CRRCC...
    w...C...W.WW....
    w...C...W.WW....
    w...C..LLLLLL...
    R...C..llllllt..
    R...C..LLLLLl.t.
    w...C..LLGLLl.t.
    w...C..LGGGLl.t.
    w...C..LLGLLl.t.
    .w..C..LLLLLlt..
    .w..C..llllll...
    ..w.C..LLLLLl...
    ...wC..LLLLLl...
    ....W...llll....
]])

make.facing("box_trap", function(b)
    b:panel("wicker", { -8, 0, 5, 10, 1, 18, -12, 8 }, -4, 3)
    b:rod("pale", 0.6, { 5, 3, 0 }, { 4, 3, 10 })
    b:rod("rope", 0.45, { 5, 3, 2 }, { 11, 6, 0.5 })
    b:draw({ 0, 4, 0 }, "....E/.AAAe/AAA.E")
end)
