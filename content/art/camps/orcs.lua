-- What orcs build: heavy, red and full of tusks.

local make = require("art.camps.parts.bench")
local pieces = require("art.camps.parts.pieces")

---A pair of tusks that curve up and out from `at`.
---@param b Bench
---@param at Vector
---@param reach number
local function tusks(b, at, reach)
    local x, y, z = table.unpack(at)
    for _, side in ipairs({ -reach, reach }) do
        b:rod("bone", reach / 6, { x + side * 0.3, y, z }, { x + side * 0.9, y, z + reach * 0.4 },
            { x + side * 1.1, y, z + reach * 1.1 }, { x + side * 0.8, y, z + reach * 1.9, 0.2 })
    end
end

local SNARL = [[
    kkk.....kkk
    .kkkk.kkkk.
    .GGRk.kRGG.
    ....k.k....
    .B.......B.
    .BkkkkkkkB.
    .BBkBkBkBB.
    .kkkkkkkkk.
]]

make.facing("orc_totem", function(b)
    for index, dye in ipairs({ "pole", "red", "turf" }) do
        local z = index * 15 - 15
        b:lathe(dye, { 0, 0, z }, { 4, 0, 5, 2, 5, 13, 4, 15, 0, 15 })
        b:draw({ 0, 5.5, z + 4 }, SNARL)
    end
    tusks(b, { 0, 0, 40 }, 9)
end)

make.facing("orc_banner", function(b)
    pieces.stake(b, { 0, 0, 0 }, { 0, 0, 50 }, 1.1)
    b:draw({ 0, 2, 43 }, pieces.HORNED_SKULL)
    b:draw({ 0, 3, 24 }, [[
        BbbbbbbbbbbbbbbbB
        ..LLLLLLLLLLLLL..
        ..LLLLrLrLLLLLL..
        ..LLrLrLrLrLLLL..
        ...LrLrLrLrLLL...
        ...LrrrrrrrLrL...
        ...LrrrrrrrrrL...
        ...LLrrrrrrrLL...
        ..LLLrrrrrrLLLL..
        ..LLLLrrrrLLLLL..
        ..LLLLrLLrLLLLL..
        ..LLLLrLLLLLLLL..
        ..LLl.LLLLl.LLl..
        ..Ll...LLl...Ll..
        ..l.....l.....l..
    ]])
end)

make.facing("orc_throne", function(b)
    b:lathe("rock", { 0, 0, 0 }, { 16, 0, 15, 4, 0, 4 }, 7)
    for x = -7.5, 7.5, 3 do
        pieces.stake(b, { x, -6, 4 }, { x * 1.3, -6, 50 - math.abs(x) * 1.6 }, 1.6, "red")
    end
    tusks(b, { 0, -5, 20 }, 14)
    b:box("beam", { -8, -5, 4 }, { 8, 5, 13 })
    b:box("fur", { -5, -4, 5 }, { 5, 6, 15 })
    b:box("fur", { -5, -4.5, 14 }, { 5, -3, 30 })
    for _, x in ipairs({ -8, 8 }) do
        b:rod("bark", 2, { x, -5, 18 }, { x, 5, 18 })
        b:draw({ x, 8, 16 }, pieces.SKULL)
    end
end, { size = { 2, 2 } })

make.facing("orc_drum", function(b)
    b:lathe("hides", { 0, 0, 0 }, { 4.5, 0, 5, 5, 8, 13, 8, 17 })
    b:disc("canvas", { 0, 0, 17 }, 8)
    b:disc("red", { 0, 0, 17.3 }, 3)
    b:round(7, 8.2, function(x, y) b:rod("bone", 1, { x, y, 15 }, { x, y, 8, 0.3 }) end)
    b:draw({ 5, 1, 18 }, ".....BB/....BBB/...B.../..B..../BB...../BB.....")
end)

make.facing("orc_stewpot", function(b)
    b:round(6, 8, function(x, y) b:rod("char", 1.2, { 0, 0, 2 }, { x, y, 1 }) end)
    b:lathe("iron", { 0, 0, 3 }, { 4, 0, 8, 4, 8.5, 10, 7, 14, 8.4, 16, 6.5, 16 })
    b:disc({ ramp = "autumn", tone = 3, pattern = "panes" }, { 0, 0, 18.5 }, 6.8)
    b:draw({ 3, 0, 19 }, "...BB/...BB/..B../.B.../B....")
    b:draw({ -3, 0, 19 }, "tttt./.tttt/.tt../.tt..")
    b:draw({ 0, 9, 1 }, "+...+....+./++.+*+..++./+*+***++**+")
    b.m:anchor("smoke", { 0, 0, 22 })
end)

make.facing("orc_gong", function(b)
    pieces.goal(b, 9, 33)
    tusks(b, { 0, 0, 33 }, 7)
    b:rod("rope", 0.5, { -3, 1, 33 }, { 0, 1, 24 }, { 3, 1, 33 })
    b:plate("copper", { 0, 1, 17 }, 6.8, 1)
    b:plate("brass", { 0, 1.3, 17 }, 5.4, 1)
    b:draw({ 0, 3, 14 }, SNARL)
end)

make.facing("orc_weapons", function(b)
    pieces.goal(b, 9, 11)
    b:rod("bark", 0.8, { -5, 3, 0 }, { -5, 2, 22, 2.2 }, { -5, 2, 27, 1.2 })
    b:draw({ -5, 4, 19 }, "S....../...S..S/S....../....S.S/.S.....")
    b:rod("leather", 0.7, { 3, 3, 0 }, { 3, 2, 32 })
    b:draw({ 3, 3, 21 }, [[
        ..S.......S..
        .Ss.......sS.
        Ssss.....sssS
        .Sssss.ssssS.
        Srssssisssss.
        Srrsssissass.
        .Srsss.sssaS.
        Srss.....sssS
        .Ss.......sS.
        ..S.......S..
    ]])
end)

make.twins("tusk_arch", function(b)
    for _, side in ipairs({ -1, 1 }) do
        b:rock("rock", { side * 22, -6, 2 }, 6, 8)
        b:rod("bone", 3.2, { side * 22, -6, 0 }, { side * 24, -6, 22 }, { side * 19, -6, 43, 2.7 },
            { side * 8, -6, 59, 1.9 }, { -side * 7, -6, 71, 0.3 })
        b:rod("red", 3.6, { side * 24, -6, 19 }, { side * 24, -6, 24 })
    end
    b:draw({ 0, -2, 53 }, pieces.HORNED_SKULL)
end, { size = { 3, 1 } })

make.twins("meat_rack", function(b)
    pieces.goal(b, 12, 27)
    local ham = "..h../..B../..B../.RRr./RRRrr/RMRrr/RMRrr/RRRrr/.CCc."
    b:draw({ -7, 2, 17 }, ham)
    b:draw({ 0, 2, 13 }, [[
        ..h...
        ..h...
        rRRRR.
        rBBBBR
        rRRRRR
        rBBBBR
        rRRRRR
        rBBBBR
        rRRRR.
        rBBB..
        .rR...
    ]])
    b:draw({ 7, 2, 17 }, ham)
    b:draw({ 0, 3, 0 }, ".rr.../rrrrr./..r..r", nil, "flat")
end, { size = { 2, 1 } })

make.facing("warg_post", function(b)
    pieces.stump(b, 2.4, 18)
    b:lathe("iron", { 0, 0, 11 }, { 3, 0, 3, 2.5 })
    b:draw({ 5, 4, 0 }, [[
        Ss...........
        .iS..........
        ..si.........
        ..Ss.........
        ...iS........
        ...si...S.S..
        ....Ss.rrrrr.
        .....iSr...rS
        .......rrrrr.
        ........S.S..
    ]])
    b:draw({ -5, 6, 0 }, "B.....B/BBBBBBB/B.....B")
end)

make.facing("orc_idol", function(b)
    local mud = { ramp = "moss", tone = 3.2, pattern = "plaster" }
    b:lathe("rock", { 0, 0, 0 }, { 15, 0, 14, 4, 0, 4 }, 6)
    b:ball(mud, { 0, 0, 16 }, { 10, 8, 15 })
    for _, side in ipairs({ -1, 1 }) do
        b:rod(mud, 3.2, { side * 8, 0, 26 }, { side * 14, 2, 17 }, { side * 9, 8, 8 })
        b:rod(mud, 2, { side * 5, 2, 38 }, { side * 11, 2, 42, 0.3 })
    end
    b:ball(mud, { 0, 3, 35 }, { 6.5, 5.5, 8 })
    b:draw({ 0, 10, 34 }, (SNARL:gsub("GG", "22")), "lava")
    b:draw({ 0, 10, 15 }, ".r.r.r./.r.r.r./.rrrrr./rrrrrr./..rrr..")
    b:draw({ 0, 14, 4 }, pieces.SKULL)
end, { size = { 2, 2 } })
