-- Where people pray, and what they leave there.

local magic = require("art.arcane.parts.magic")
local make = require("art.camps.parts.bench")
local pieces = require("art.camps.parts.pieces")

local LONG = { size = { 2, 1 } }
local BLOOMS = { ".M./MCM/.e.", ".C./CGC/.e.", ".U./UCU/.e." }

---@param b Bench
---@param body Stuff
---@param top Stuff
local function altar(b, body, top)
    b:box(top, { -14, -7, 0 }, { 14, 7, 2 })
    b:box(body, { -11, -5, 2 }, { 11, 5, 14 })
    b:box(top, { -13, -6, 14 }, { 13, 6, 17 })
end

make.facing("ankh_shrine", function(b)
    b:lathe("masonry", { 0, 0, 0 }, { 24, 0, 24, 3, 19, 3, 19, 6, 0, 6 }, 8)
    b:disc("red", { 0, 2, 6.3 }, 10)
    for _, at in ipairs({ { -15, 0 }, { -9, -12 }, { 9, -12 }, { 15, 0 } }) do
        b:lathe("marble", { at[1], at[2], 6 }, { 3, 0, 2, 3, 1.8, 46, 3, 49 })
    end
    b:rod("marble", 2.4, { -16, 2, 56 }, { -9, -12, 56 }, { 9, -12, 56 }, { 16, 2, 56 })
    b:strew({ -13, -3, 58 }, 5, 9, { "EE./eEe", ".M./MME" })
    local gold = magic.shining("gold", 4.2, "plaster")
    b:panel(gold, { -3, 6, 3, 6, 1.5, 29, -1.5, 29 }, 0, 2)
    for _, side in ipairs({ -9, 9 }) do
        b:panel(gold, { 0, 28, side, 26, side, 33, 0, 31 }, 0, 2)
        b:draw({ side, 13, 6 }, pieces.CANDLE)
    end
    b:hoop(gold, { 0, 1, 39 }, 4.6, 1.4)
end, { size = { 3, 3 }, scale = 1.15 })

make.facing("ankh_stone", function(b)
    b:rock("rock", { 0, 0, 2 }, 6, 6)
    b:panel("marble", { -2.6, 4, 2.6, 4, 1.5, 21, -1.5, 21 }, -1, 2)
    b:box("marble", { -7, -1, 19 }, { 7, 2, 23 })
    b:hoop("marble", { 0, 0.5, 29 }, 3.8, 1.4)
    b:draw({ 0, 3, 14 }, "M.....M/EC...CE/.MEMEM.")
end)

make.twins("altar_sun", function(b)
    altar(b, { ramp = "sand", tone = 4, pattern = "courses" }, "marble")
    b:box("red", { -4, -6.3, 6 }, { 4, 6.4, 17.4 })
    b:draw({ 0, -1, 18 }, [[
        ......G......
        .G....G....G.
        ..G.GGGGG.G..
        ...GG222GG...
        ...G23332G...
        GGGG23332GGGG
        ...G23332G...
        ...GG222GG...
        ..G.GGGGG.G..
        .G....g....G.
        ......g......
        ....ggggg....
    ]])
    b:draw({ -10, 1, 17 }, pieces.CANDLE)
    b:draw({ 10, 1, 17 }, pieces.CANDLE)
end, LONG)

make.twins("altar_moon", function(b)
    altar(b, "marble", "basalt")
    b:mural({ 0, 5.5, 6 }, ".uu...uuu...uu./u....uuuuu....u/u....uuuuu....u/.uu...uuu...uu.")
    b:draw({ 0, 0, 17 }, [[
        .3.........3.
        32.........23
        32....3....23
        33...333...33
        332...3...233
        .332.....233.
        .23333333332.
        ...2233322...
        ......s......
        ....sssss....
    ]], "ice")
end, LONG)

make.twins("altar_blood", function(b)
    altar(b, "basalt", { ramp = "slate", tone = 3 })
    b:ball("red", { 0, 2, 17 }, { 7, 4, 0.8 })
    b:mural({ 0, 6.5, 7 }, [[
        RRRRRRRRR
        RRRRRRRR.
        R.RRR.RR.
        R.RR..R..
        ..RR..R..
        ..R...R..
        ..R......
        ..R......
        ..r......
        ..r......
    ]])
    for _, x in ipairs({ -12, 12 }) do
        b:rod("bone", 1.6, { x, -4, 17 }, { x * 1.2, -4, 24 }, { x, -4, 32, 0.2 })
    end
    b:draw({ -6, -2, 17 }, pieces.SKULL)
end, LONG)

make.twins("altar_mossy", function(b)
    b:rock("rock", { -8, 0, 5 }, 5.5, 9)
    b:rock("rock", { 8, 0, 5 }, 5.5, 9)
    b:prism("rock", { { -14, -4, 11 }, { 10, -7, 11 }, { 15, 1, 11 }, { 9, 7, 11 },
        { -12, 6, 11 } },
        { 0, 0, 4 })
    b:draw({ 0, 0, 15 }, "..R.A.V../.RRAAVVE./WWWWWWWWW/.wwwwwww./...www...")
    b:strew({ -9, 2, 15 }, 3, 3, BLOOMS)
    b:draw({ 9, 1, 15 }, "H.H.H/HHHHH/.HHH./..r../.hhh.")
end, LONG)

make.drawn("offering_bowl", [[
    .....E.......
    ...RR.AA.VV..
    ..RRRAAAVVV..
    GGGGGGGGGGGGG
    .gGGGGGGGGgg.
    ..gggggggg...
    .....gg....G.
    .G.gggggg.GGg
]])

make.facing("votive_rack", function(b)
    for tier = 0, 2 do
        local y, z = 4 - tier * 4, 4 + tier * 5
        b:box("beam", { tier - 8, y - 2, 0 }, { 8 - tier, y + 2, z })
        for x = tier * 1.5 - 6, 6.1 - tier * 1.5, 3 do
            b:draw({ x, y + 1, z }, b.m:pick({ "2./33/RR/RR", "2./33/CC/CC/CC" }))
        end
    end
end)

make.twins("prayer_flags", function(b)
    for _, x in ipairs({ -21, 21 }) do
        b:rock("rock", { x, 0, 1 }, 3.5, 4)
        b:rod("pole", 0.8, { x, 0, 0 }, { x, 0, 42 })
    end
    b:rod("rope", 0.45, { -21, 0, 41 }, { -8, 0, 35 }, { 8, 0, 35 }, { 21, 0, 41 })
    for index, ramp in ipairs({ "blue", "plaster", "red", "leaf", "gold", "blue" }) do
        local x = index * 6.4 - 22.4
        local z = 35 + math.max(0, math.abs(x) - 8) * 0.46
        b:box({ ramp = ramp, tone = 4, sway = 3 }, { x - 2.4, 0, z - 8 }, { x + 2.4, 0.6, z })
    end
end, { size = { 3, 1 } })

make.facing("temple_bell", function(b)
    for _, x in ipairs({ -10, 10 }) do
        b:box("red", { x - 1.3, -1, 0 }, { x + 1.3, 1.5, 37 })
        b:box("stone", { x - 2.4, -2, 0 }, { x + 2.4, 2.5, 4 })
    end
    b:box("red", { -12, -1, 32 }, { 12, 2, 35 })
    pieces.roof(b, "shingles", 15, 4, 37, 46)
    b:lathe({ ramp = "teal", tone = 4.2, kind = "metal" }, { 0, 1, 13 },
        { 6, 0, 4.6, 4, 4, 14, 1, 18, 1, 20 })
    b:lathe("brass", { 0, 1, 13 }, { 6.2, 0, 5.6, 2 })
end, { size = { 2, 2 } })

make.facing("incense_burner", function(b)
    b:draw({ 0, 1, 0 }, [[
        .......C.......
        ........C......
        ........C......
        ......CC.......
        .....C.........
        ......C........
        .......G.......
        .....GGGGg.....
        ....G+G+G+g....
        G..GGGGGGggg..g
        GGqqqqqqqqqqqgg
        ..GGGGGGGGggg..
        ..GGGGRRGGggg..
        ...GGGGGgggg...
        ....Gggggg.g...
        ...G...G...g...
        ..GG...G...gg..
    ]])
    b.m:anchor("smoke", { 0, 0, 14 })
end)

make.facing("healing_font", function(b)
    magic.pedestal(b, "marble", 12)
    b:lathe("marble", { 0, 0, 11 }, { 4, 0, 8, 4, 8, 6, 6.5, 6 })
    b:disc(magic.shining("ice", 4, magic.ripples), { 0, 0, 16.6 }, 6.6)
    b:draw({ 0, -6, 17 }, magic.ANKH)
end)

make.facing("reliquary", function(b)
    b:box("masonry", { -7, -4, 0 }, { 7, 4, 11 })
    b:box("red", { -5, -4, 6 }, { 5, 4.4, 11.5 })
    b:panel("brass", { -5.5, 11, 5.5, 11, 5.5, 22, 0, 29, -5.5, 22 }, -2, 2)
    b:panel(magic.shining("ice", 3), { -4, 13, 4, 13, 4, 22, 0, 26, -4, 22 }, 2, 2.3)
    b:draw({ 0, 3, 15 }, pieces.SKULL)
    b:draw({ 0, 1, 28 }, magic.ANKH)
end)

make.facing("eternal_flame", function(b)
    magic.pedestal(b, "marble", 17)
    b:lathe("brass", { 0, 0, 17 }, { 2, 0, 6, 4, 4.5, 4 })
    b:draw({ 0, 1, 21 }, magic.FIRE, "ice")
end)

make.twins("prayer_stool", function(b)
    b:box("beam", { -6, -5, 0 }, { 6, 6, 2 })
    b:box("red", { -5, 1, 2 }, { 5, 6, 5 })
    b:box("planks", { -5, -5, 0 }, { 5, -3, 17 })
    b:box("pale", { -6, -6, 17 }, { 6, 0, 19 })
    b:draw({ 0, -2, 19 }, "CCCC.CCCC/CttCcCttC/CCCCcCCCC/rrrrrrrrr")
end)

make.facing("pilgrim_staves", function(b)
    b:rock("rock", { 0, 0, 2 }, 6, 6)
    for index, token in ipairs({
        "RRR/.RR/.R./R..", ".CCC./CcCcC/CcCcC/.CCC.", ".h./.A./AAA/AAA",
    }) do
        local x = index * 5 - 10
        b:rod("pole", 0.7, { x / 2, 0, 0 }, { x * 1.3, 0, 33 - index * 2 },
            { x * 1.3 + 2, 0, 36 - index * 2 }, { x * 1.3 + 3.5, 0, 32 - index * 2 })
        b:draw({ x * 1.2, 2, 22 - index }, token)
    end
end)

make.facing("healer_statue", function(b)
    b:box("masonry", { -6.5, -5, 0 }, { 6.5, 5, 8 })
    b:lathe("marble", { 0, 0, 8 }, { 5.5, 0, 3.6, 14, 4.6, 23, 2, 27 })
    b:ball("marble", { 0, 0, 38 }, { 3.4, 3.4, 5 })
    b:draw({ 0, 4, 37 }, ".fff./fOOOf/fOOOf/fOOOf/.fOf.")
    for _, side in ipairs({ -1, 1 }) do
        b:rod("marble", 1.5, { side * 4, 0, 31 }, { side * 6, 2, 24 }, { side * 1.5, 6, 25 })
    end
    b:draw({ 0, 8, 25 }, (magic.ANKH:gsub("G", "g")))
    b:strew({ 0, 7, 0 }, 5, 4, BLOOMS)
end)
