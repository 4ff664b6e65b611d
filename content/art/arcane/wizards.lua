-- A wizard's tower, his instruments and his accidents.

local magic = require("art.arcane.parts.magic")
local make = require("art.camps.parts.bench")
local pieces = require("art.camps.parts.pieces")

local NIGHT_BLUE = { ramp = "blue", tone = 3, pattern = "tiles" }
local STAR = ".G./GGG/.G."

make.facing("wizard_tower", function(b)
    local lit = magic.shining("glow", 4.6, "panes")
    b:lathe("masonry", { 0, 0, 0 }, { 21, 0, 18, 12, 15, 78, 20, 86 }, 12)
    b:lathe({ ramp = "plaster", tone = 4.6, pattern = "plaster" }, { 0, 0, 86 }, { 20, 0, 20, 24 })
    b:round(10, 20, function(x, y) b:rod("beam", 1, { x, y, 84 }, { x, y, 110 }) end)
    b:lathe("beam", { 0, 0, 85 }, { 21, 0, 21, 3 })
    b:lathe(NIGHT_BLUE, { 0, 0, 110 }, { 25, 0, 15, 14, 7, 36, 0, 64 })
    b:draw({ 0, 0, 172 }, "..GGG/.GG../GG.../GG.../GGG.G/.GGG./..g..")
    b:panel("marble", { -8, 0, 8, 0, 8, 27, 4, 35, -4, 35, -8, 27 }, 12, 21.5)
    b:panel({ ramp = "violet", tone = 3, pattern = "planks" },
        { -6, 0, 6, 0, 6, 26, 3, 32, -3, 32, -6, 26 }, 21, 22)
    b:draw({ 0, 23, 19 }, STAR)
    for _, at in ipairs({
        { 0, 20.4, 91 }, { -11.5, 17.4, 91 }, { 11.5, 17.4, 91 }, { -4, 16.6, 54 },
    }) do
        local x, y, z = table.unpack(at)
        b:panel(lit, { x - 2.4, z, x + 2.4, z, x + 2.4, z + 9, x, z + 12, x - 2.4, z + 9 }, y - 3,
            y)
    end
    for z = 2, 44, 3 do
        b:strew({ -14 + z / 12, 15 - z / 20, z }, 3, 2, { ".EE./EEEe/.ee.", "ee./.ee" })
    end
end, { size = { 3, 3 }, scale = 1.15 })

make.facing("orrery", function(b)
    magic.pedestal(b, "basalt", 10)
    b:rod("brass", 0.8, { 0, 0, 10 }, { 0, 0, 29 })
    b:ball(magic.shining("gold", 5), { 0, 0, 31 }, { 3.2, 3.2, 4.2 })
    for index, planet in ipairs({
        { -12, "blue" }, { 10, "red" }, { -6.5, "teal" }, { 6, "linen" },
    }) do
        local x, z = planet[1], 10 + index * 3
        b:rod("brass", 0.55, { 0, 0, z }, { x, 0, z }, { x, 0, z + 8 })
        b:ball(planet[2], { x, 0, z + 9 }, { 2.9 - index / 3, 2, 3.8 - index / 2.2 })
    end
end)

make.facing("telescope", function(b)
    for _, foot in ipairs({ { -7, 3, 0 }, { 7, 3, 0 }, { 0, -7, 0 } }) do
        b:rod("pole", 0.8, foot, { 0, 0, 21 })
    end
    b:rod("brass", 1.1, { -10, 0, 17 }, { -4, 0, 22 })
    b:rod("blue", 2, { -5, 0, 21 }, { 8, 0, 32, 2.6 })
    b:rod("brass", 3.1, { 7, 0, 31 }, { 10, 0, 33.5 })
    b:ball("brass", { 0, 2, 22 }, 1.6)
end)

make.facing("scrying_orb", function(b)
    b:lathe("brass", { 0, 0, 0 }, { 5, 0, 1.2, 3, 2, 8, 1, 12, 4.5, 17 })
    b:ball(magic.shining("violet", 4, "plaster"), { 0, 0, 23 }, { 5.6, 5, 6 })
    b:draw({ 0, 4, 26 }, "..33333../.33.k.33./33.kkk.33/.33.k.33./..33333..", "violet")
end)

make.facing("book_hovering", function(b)
    b:draw({ 0, 0, 17 }, [[
        CC.....C.......CC
        uCCC...CC....CCCu
        uCtCCC.CC..CCCtCu
        .uCCtCCCC.CCtCCu.
        .uuCCCtCcCtCCCuu.
        ...uuCCCcCCCuu...
        .....uuuGuuu.....
        ........R........
        ........R........
    ]])
    magic.motes(b, { 0, 0, 0 }, 3, 15, "ice")
end)

make.drawn("tome_pile", [[
    ......+.......
    ......*.......
    .....CCC......
    .....CCC......
    ...VVVVVVVV...
    ...vCCCCCCc...
    ...vvvvvvvv...
    .RRRRRRRRRR...
    .RGRRRRRGRR...
    .rrrrrrrrrr...
    ...qqqqqqqqqq.
    ...CCCCCCRCCq.
    ...qqqqqqRqqq.
    UUUUUUUUUUUU..
    UUGUUUUUUGUU..
    uuuuuuuuuuuu..
]])

make.drawn("scroll_basket", [[
    .....Cc.........
    .Cc..CC..Cc.....
    .CC..CC..CC.....
    .RR..UU.CC......
    ..CC.CC.RR......
    ..CC.CC.CC......
    LLLLLLLLLLL.....
    lllllllllll.....
    .LLLLGLLLL......
    .LLLLLLLLl.cCCCc
    .LLLLLLLLlCCtCtC
    .lllllllllcCCCCc
]])

make.facing("alembic_bench", function(b)
    pieces.table(b, 10, 4, 11)
    b:draw({ 0, 2, 11 }, [[
        ....SSSSS..........
        ...S.....SSS.......
        ...S........SS.....
        ..SSS.........S....
        .S...S........S....
        S22222S.......S....
        S23222S..W...S.S...
        .S221S...S...S.S...
        ..iii...RRR.S...S..
        .i.+.i..RRR.SUUUS..
        .i+*+i..rrr.SUUUUS.
    ]], "lime")
end)

make.facing("wizard_staff", function(b)
    b:rock("rock", { 0, 0, 1 }, 4, 4)
    b:rod("marble", 0.8, { 0, 0, 0 }, { 0, 0, 30 })
    b:draw({ 0, 1, 28 }, [[
        ....3....
        G..232..G
        G.23332.G
        G.22321.G
        GG.221.GG
        .GG.1.GG.
        ..GGGGG..
        ...gUg...
    ]], "ice")
    magic.motes(b, { 0, 0, 26 }, 6, 16, "ice")
end)

make.facing("great_hourglass", function(b)
    local sand, glass = magic.shining("gold", 4.4), { ramp = "snow", tone = 4.2 }
    b:lathe("beam", { 0, 0, 0 }, { 7.5, 0, 7.5, 3, 0, 3 })
    b:lathe(sand, { 0, 0, 3 }, { 4.8, 0, 4.8, 5 })
    b:lathe(glass, { 0, 0, 8 }, { 4.8, 0, 3.5, 4, 0.8, 9 })
    b:lathe(sand, { 0, 0, 17 }, { 0.8, 0, 3.8, 6 })
    b:lathe(glass, { 0, 0, 23 }, { 3.8, 0, 4.8, 4, 4.4, 11 })
    b:lathe("beam", { 0, 0, 34 }, { 6.5, 0, 6.5, 2, 0, 2 })
    for _, x in ipairs({ -6.4, 6.4 }) do
        b:rod("brass", 0.7, { x, 0, 3 }, { x, 0, 39 })
    end
end)

---@param b Bench
---@param z number its chin
local function golem_head(b, z)
    local jaw_to_crown = { -4.5, z, 4.5, z, 6, z + 11, 4, z + 15, -4, z + 15, -6, z + 11 }
    b:panel({ ramp = "tile", tone = 5, pattern = "plaster" }, jaw_to_crown, -1, 5)
    b:draw({ 0, 6, z + 3 }, [[
        ......2......
        .....222.....
        ttttt.2.ttttt
        kkkkkt.tkkkkk
        k33kk.A.kk33k
        .kkk..A..kkk.
        .....AAA.....
        .....ttt.....
        .............
        ..kkkkkkkkk..
        ..kAkAkAkAk..
    ]], "ice")
end

make.facing("golem_head", function(b)
    b:lathe("earth", { 0, 0, 0 }, { 10, 0, 6, 2, 0, 2 })
    golem_head(b, 1)
    b:strew({ -2, 0, 16 }, 3, 4, { "DD./dDd" })
end)

make.facing("golem_dormant", function(b)
    b:panel("clay", { -7, 0, 7, 0, 12, 25, 8, 30, -8, 30, -12, 25 }, -7, 3)
    for _, side in ipairs({ -1, 1 }) do
        b:rock("rock", { side * 13, -1, 26 }, 6, 7)
        b:rod("clay", 3.4, { side * 14, 0, 24 }, { side * 17, 3, 12 }, { side * 16, 6, 5 })
        b:rock("rock", { side * 16, 7, 3 }, 5, 6)
        b:rod("clay", 3.6, { side * 5, 0, 4 }, { side * 7, 14, 4 })
        b:rock("rock", { side * 7, 16, 5 }, 4, 8)
    end
    golem_head(b, 27)
    b:draw({ 0, 4, 13 }, magic.SPIRAL, "ice")
end, { size = { 2, 2 } })

make.twins("carpet_flying", function(b)
    for strip, dye in ipairs({ "brass", "red", "blue", "red", "brass" }) do
        local edges = { -7, -5.5, -2, 2, 5.5, 7 }
        b:sheet(dye, 1, 10, function(row, column)
            return { column * 2.6 - 13, edges[strip + row], 14 + 2 * math.sin(column * 0.9) }
        end)
    end
    b:round(4, 1, function(x, y) b:draw({ x * 18.5, y * 10, 10 }, ".G./GGG/G.G") end)
    b:draw({ 0, 0, 15 }, "..G../.GCG./GCRCG/.GCG./..G..", nil, "flat")
end, { size = { 2, 1 } })

make.facing("storm_rod", function(b)
    b:lathe("masonry", { 0, 0, 0 }, { 6, 0, 5, 7, 0, 7 }, 6)
    b:rod("iron", 0.8, { 0, 0, 7 }, { 0, 0, 46 })
    for z = 11, 27, 4 do
        b:lathe("copper", { 0, 0, z }, { 1, 0, 5.6 - z / 9, 1, 1, 2.5 })
    end
    b:ball("copper", { 0, 0, 38 }, { 3, 3, 4 })
    b:draw({ 0, 1, 36 }, [[
        2..............3
        .3.2..........3.
        ..3.3.......332.
        .....3.....3....
    ]], "ice")
end)

make.drawn("smoking_boots", [[
    ......F.......F........
    .....F.......F.........
    ......F.......F........
    .......F.......F.......
    ....L+*+L...L+*+L......
    ....LLLLl...LLLLl......
    ....LLLl....LLLl.......
    ....LLLl....LLLl.......
    ....GGGg....GGGg.......
    ....LLLLL...LLLLL......
    ...fLLLLLLLfLLLLLLLf...
    .fffttt.tttfttt.tttfff.
    f.ffkkkkkkkkkkkkkkff.f.
    ..f..fff.ffff.fff..f...
]])

make.lying("potion_spilled", [[
    ..SSSs...........
    .SCSSSsSS........
    .S222222222.3....
    ..s11s...2222....
    .......22232222..
    ..W...2222222322.
    ..w....112222211.
    .........1111....
]], "rose")
