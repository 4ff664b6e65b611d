-- The tools of those who trouble the dead.

local magic = require("art.arcane.parts.magic")
local make = require("art.camps.parts.bench")
local pieces = require("art.camps.parts.pieces")

local LIT_SKULL = pieces.SKULL:gsub("Bkk", "Bk3")

make.facing("bone_altar", function(b)
    b:box("dark", { -11, -4, 0 }, { 11, 4, 13 })
    for x = -9, 9, 6 do
        b:draw({ x, 5, 0 }, pieces.SKULL .. "/" .. pieces.SKULL)
    end
    b:box("basalt", { -13, -5, 13 }, { 13, 5, 16 })
    for _, side in ipairs({ -1, 1 }) do
        for rib = 0, 2 do
            local x = side * (12 - rib * 3.5)
            b:rod("bone", 1.1, { x, -4, 16 }, { x * 1.3, -4, 26 + rib * 3 },
                { x * 0.8, -4, 33 + rib * 5, 0.3 })
        end
    end
    b:draw({ 0, 1, 16 }, magic.FIRE, "lime")
end, { size = { 2, 2 } })

make.facing("soul_cage", function(b)
    b:rod("iron", 1, { -7, 0, 0, 1.8 }, { -7, 0, 38 }, { -2, 0, 45 }, { 4, 0, 43 },
        { 4, 0, 36, 0.5 })
    b:draw({ 4, 1, 19 }, [[
        .....i.....
        ...iiiii...
        ..i..i..i..
        .i.22222.i.
        i.2333332.i
        i.3k333k3.i
        i.3k333k3.i
        iiiiiiiiiii
        i.233k332.i
        i.223k322.i
        i..22322..i
        i...122...i
        i....12...i
        i...11....i
        iiiiiiiiiii
        .iiiiiiiii.
    ]], "ice")
end)

make.facing("soul_brazier", function(b)
    b:lathe("iron", { 0, 0, 0 }, { 4.5, 0, 1.2, 3, 1.2, 13, 5.5, 18, 0, 18 })
    b:draw({ 0, 3, 4 }, pieces.SKULL)
    for _, x in ipairs({ -6, 6 }) do
        b:rod("bone", 1.1, { x * 0.6, 0, 15 }, { x * 1.2, 0, 21 }, { x, 0, 29, 0.3 })
    end
    b:draw({ 0, 1, 18 }, magic.FIRE, "lime")
end)

make.facing("black_candles", function(b)
    b:round(5, 4.5, function(x, y, index)
        b:draw({ x, y, 0 }, ".2./.3./232/" .. ("Fff/"):rep(3 + index * 3 % 7) .. "fffff", "violet")
    end)
end)

make.facing("grimoire_stand", function(b)
    magic.pedestal(b, "basalt", 16)
    b:draw({ 0, 6, 5 }, pieces.SKULL)
    b:draw({ 0, 4, 16 }, [[
        .bBBBBb.bBBBBb.
        rBBBBBBbBBRBBBr
        rBttBtBbBRBRBBr
        rBBBBBBbRRRRRBr
        rBtBttBbBRBRBBr
        rBBBBBBbBBBBBBr
        rrrrrrrrrrrrrrr
        .......R.......
    ]])
    magic.motes(b, { 0, 0, 24 }, 4, 12, "lime")
end)

make.facing("spine_obelisk", function(b)
    b:lathe("basalt", { 0, 0, 0 }, { 7, 0, 6, 5, 0, 5 }, 6)
    b:rod(magic.shining("lime", 4), 1.3, { 0, 0, 5 }, { 0, 0, 42 })
    for z = 8, 38, 5 do
        local reach = 9 - math.abs(z - 26) / 4
        b:rod("bone", 1, { -reach, 2, z - 3, 0.4 }, { -reach / 2, 1, z + 1 }, { 0, 1, z, 1.6 },
            { reach / 2, 1, z + 1 }, { reach, 2, z - 3, 0.4 })
    end
    b:draw({ 0, 3, 41 }, (pieces.HORNED_SKULL:gsub("Bkk", "B33"):gsub("kkB", "33B")), "lime")
end)

make.facing("phylactery", function(b)
    magic.pedestal(b, "basalt", 12)
    b:draw({ 0, 1, 12 }, [[
        .....G.....
        ....GGG....
        ..GGGGGGG..
        .G.......G.
        G..22.22..G
        G.2332322.G
        G.2333322.G
        G..23221..G
        .G..221..G.
        .G...1...G.
        ..GGGGGGG..
        ....ggg....
        ..ggggggg..
    ]], "red")
end)

make.facing("grasping_hands", function(b)
    b:lathe("earth", { 0, 0, 0 }, { 10, 0, 6, 2, 0, 2.5 })
    local hand = "..B.B../B.B.B.B/B.B.B.B/.BBBBB./.BBBb../..Bb.../..Bb.../..Bb.../..Bb.../.1221.."
    for _, at in ipairs({ { -6, 1, 1 }, { 0, -4, 2 }, { 5, 3, 1 } }) do
        b:draw(at, hand, "lime")
    end
end)

make.twins("ritual_slab", function(b)
    b:box("basalt", { -14, -6, 0 }, { 14, 6, 10 })
    b:ball("linen", { -9, 0, 12 }, { 3, 3, 3.5 })
    b:rod("linen", 3.4, { -5, 0, 11 }, { 3, 0, 11, 2.8 }, { 11, 0, 11, 1.8 }, { 12, 0, 15, 1.2 })
    for _, x in ipairs({ -3, 6 }) do
        b:rod("iron", 0.8, { x, -6, 10 }, { x, 0, 15 }, { x, 6.5, 10 }, { x, 6.5, 7 })
    end
    for x = -10, 10, 10 do
        b:mural({ x, 6.5, 2 }, b.m:pick(magic.RUNES), "lime")
    end
end, { size = { 2, 1 } })

make.facing("death_banner", function(b)
    b:rod("iron", 0.9, { 0, 0, 0 }, { 0, 0, 48 })
    b:draw({ 0, 2, 46 }, LIT_SKULL, "lime")
    b:draw({ 0, 3, 24 }, [[
        BBBBBBBBBBBBBBB
        .vvvvvvvvvvvvv.
        .vvvvSSSSSwvvv.
        .vvSSSSvvvwvvv.
        .vSSvvvvvvwvvv.
        .vSvvvvvvwvvvv.
        .vvvvvvvvwvvvv.
        .vvvvvvvwwwvvv.
        .vvvvvvvwvvvvv.
        .vvvvvvwvvvvvv.
        .vvvvvvwvvv.vv.
        .vv.vvwvvvv.vv.
        .vv.vvvvvv...v.
        .v...vv.vv...v.
        .v...vv..v.....
        .....v...v.....
    ]])
end)

make.facing("plague_vat", function(b)
    local ooze = magic.shining("lime", 3.8, "panes")
    b:disc(ooze, { 4, 7, 0.5 }, 5)
    pieces.cask(b, { 0, 0, 0 }, 8, 16, { ramp = "timber", tone = 3.4, pattern = "planks" })
    b:disc(ooze, { 0, 0, 16.2 }, 5.8)
    b:draw({ 3, 9, 5 }, "222/22./22./.2./.2./.2./.2./.2./.1.", "lime")
    b:draw({ -1, 1, 16 }, "B.B.B/B.B.B/.BBB./..B../..B..")
end)

make.facing("spirit_urn", function(b)
    b:lathe("basalt", { 0, 0, 0 }, { 3, 0, 2, 2, 5.5, 8, 5, 12, 2.6, 15, 3.8, 17 })
    b:lathe("brass", { 0, 0, 0 }, { 5.7, 8, 5.5, 10 })
    b:draw({ 1, 1, 17 }, [[
        ....2222...
        ...233332..
        ...3k33k3..
        2..3k33k3.2
        22.233332.2
        .2223k32222
        ...23k322..
        ...23322...
        ..12221....
        ..121......
        ...11......
        ....1......
    ]], "snow")
end)

make.facing("dark_mirror", function(b)
    b:box("iron", { -6, -2, 0 }, { 6, 2, 3 })
    b:panel("brass", { -4, 3, 4, 3, 7, 12, 7, 28, 0, 39, -7, 28, -7, 12 }, -1, 1)
    b:panel("violet", { -3, 5, 3, 5, 5.4, 12, 5.4, 27, 0, 35, -5.4, 27, -5.4, 12 }, 1, 1.4)
    b:draw({ 0, 2, 9 }, "...kkk.../..kkkkk../..2kkk2../..kkkkk../...kkk.../.kkkkkkk./"
        .. ("kkkkkkkkk/"):rep(4) .. (".kkkkkkk./"):rep(5), "red")
    b:draw({ -2, 2, 25 }, "...V/..V./.V../V...")
end)

make.drawn("ritual_dagger", [[
    ..R..........
    ..g..........
    ..g..........
    GGGGG..GGGGG.
    .Ss....GrrrG.
    ..Ss...GGGGg.
    .Ss.....GGg..
    ..Ss.....g...
    ..R......g...
    rrrrr..GGGgg.
    .rrrrrr......
]])
