-- Stones that were raised and carved for their power.

local magic = require("art.arcane.parts.magic")
local make = require("art.camps.parts.bench")

make.facing("menhir_runed", function(b)
    magic.slab(b, 7, 44)
    magic.runes(b, { 0, 4, 9 }, 4, "ice")
end, { variants = 3 })

make.facing("menhir_spiral", function(b)
    magic.slab(b, 9, 30)
    b:draw({ 0, 4, 15 }, magic.SPIRAL, "ice")
    b:draw({ -3.5, 4, 6 }, magic.SPIRAL, "ice")
    b:draw({ 3.5, 4, 6 }, magic.SPIRAL, "ice")
end)

make.facing("menhir_ringed", function(b)
    b:rock("rock", { 0, 0, 2 }, 8, 7)
    b:hoop("rock", { 0, 0, 19 }, 8, 3.2)
    b:draw({ 0, 0, 17 }, "..2../..3../23332/..3../..2..", "violet")
end)

make.facing("menhir_watcher", function(b)
    magic.slab(b, 8, 42)
    b:box("stone", { -6, 3, 29 }, { 6, 5, 32 })
    b:panel("stone", { -2.4, 17, 2.4, 17, 1, 30, -1, 30 }, 3, 6)
    b:draw({ 0, 4, 24 }, "fffff.....fffff/f232f.....f232f/.fff.......fff.", "gold")
    b:draw({ 0, 4, 9 }, ".fffffff./fffffffff/f.......f")
end)

make.facing("menhir_ogham", function(b)
    magic.slab(b, 4.5, 38, "stone")
    b:draw({ 0, 4, 6 }, ("2222.../...2.../2222.../...2.../...2222/...2.../2222222/...2.../"):rep(3),
        "ice")
end)

make.facing("menhir_chained", function(b)
    magic.slab(b, 7, 38, "basalt")
    b:draw({ 0, 4, 13 }, "..2.../..2.../.23.../.2.2../23..2./.2...2/..2.../..32../...2..", "red")
    for _, side in ipairs({ -1, 1 }) do
        for link = 0, 9 do
            b:draw({ side * (link * 1.9 - 6), 5, 32 - link * 3.3 }, "SS./S.s/.ss")
        end
        b:rod("iron", 1, { side * 12, 5, 0 }, { side * 13, 5, 7 })
    end
end)

make.facing("menhir_split", function(b)
    b:panel("rock", { -8, 0, -1, 0, -4, 35, -9, 33, -11, 16 }, -3, 3)
    b:panel("rock", { 8, 0, 1, 0, 5, 31, 10, 27, 11, 12 }, -3, 3)
    b:panel(magic.shining("violet", 5), { -1, 0, 1, 0, 3, 15, 0, 24, -2.5, 15 }, 0, 1)
    magic.motes(b, { 0, 2, 20 }, 2, 20, "violet")
end)

make.twins("menhir_toppled", function(b)
    b:prism("rock", { { -14, -5, 0 }, { 9, -6, 0 }, { 15, -1, 0 }, { 11, 5, 0 }, { -13, 5, 0 } },
        { 0, 0, 7 })
    for x = -9, 9, 6 do
        b:draw({ x, 0, 7.5 }, b.m:pick(magic.RUNES), "blue", "flat")
    end
end, { size = { 2, 1 } })

make.twins("trilithon_runed", function(b)
    for _, x in ipairs({ -15, 15 }) do
        b:panel("rock", { x - 6, 0, x + 6, 0, x + 4, 50, x - 4, 50 }, -4, 4)
        magic.runes(b, { x, 5, 12 }, 4, "ice")
    end
    b:panel("rock", { -23, 50, 22, 50, 23, 58, 19, 62, -21, 61 }, -5, 5)
    for x = -14, 14, 7 do
        magic.runes(b, { x, 6, 53 }, 1, "ice")
    end
end, { size = { 3, 1 } })

make.facing("obelisk_black", function(b)
    b:lathe("basalt", { 0, 0, 0 }, { 9, 0, 9, 4, 0, 4 }, 4)
    b:panel("basalt", { -5, 4, 5, 4, 3.4, 52, -3.4, 52 }, -4, 3)
    b:lathe("brass", { 0, 0, 52 }, { 5, 0, 0, 11 }, 4)
    magic.runes(b, { 0, 4, 10 }, 5, "violet")
end)

make.facing("stone_floating", function(b)
    b:round(6, 8, function(x, y) b:rock("rock", { x, y, 1 }, 2.2, 3) end)
    b:lathe("stone", { 0, 0, 15 }, { 0, 0, 7.5, 13, 6, 24, 0, 29 }, 5)
    b:lathe("turf", { 0, 0, 15 }, { 6.2, 24, 0, 30 }, 5)
    b:draw({ 0, 8, 28 }, magic.SPIRAL, "ice")
    b:rock("stone", { -11, 0, 22 }, 2, 3)
    b:rock("stone", { 11, 0, 33 }, 1.8, 3)
    magic.motes(b, { 0, 1, 0 }, 3, 13, "ice")
end)

make.facing("sword_in_stone", function(b)
    b:rock("rock", { 0, 0, 4 }, 9, 11)
    b:draw({ 0, 1, 10 }, "....R..../...GGG.../" .. ("....l..../"):rep(4) .. "G..GGG..G/GGGGRGGGG/"
        .. ("...S3s.../"):rep(13), "ice")
end)

make.facing("ward_stone", function(b)
    magic.slab(b, 5.5, 17)
    b:draw({ 0, 4, 6 }, "..22222../.2..3..2./2..333..2/.2..3..2./..22222..", "ice")
end)

make.facing("sun_stone", function(b)
    b:box("masonry", { -7, -3, 0 }, { 7, 3, 7 })
    b:round(12, 1, function(x, z)
        b:rod("brass", 1.7, { x * 7, 0, 21 + z * 9.5 }, { x * 13, 0, 21 + z * 17, 0.2 })
    end)
    b:plate(magic.shining("gold", 4.4), { 0, 2, 21 }, 7, 3)
    b:draw({ 0, 3, 16 }, "aaa...aaa/.aa...aa./....a..../....a..../...aa..../a.......a/.aaaaaaa.")
end)

make.facing("moon_stone", function(b)
    magic.slab(b, 8, 32, "basalt")
    b:draw({ 0, 4, 11 }, [[
        ....3333...
        ..33332....
        .33332.....
        .3332......
        33332......
        33332......
        33332......
        .33332.....
        .233332...2
        ..22333322.
        ....2222...
    ]], "snow")
end)

make.facing("portal_dormant", function(b)
    b:lathe("masonry", { 0, 0, 0 }, { 19, 0, 19, 3, 0, 3 }, 8)
    local function on_arch(step, radius)
        return radius * math.cos(step * 0.36 - 0.75),
            27 + radius * 1.6 * math.sin(step * 0.36 - 0.75)
    end
    for _, step in ipairs({ 0, 1, 2, 3, 6, 7, 8, 9, 10, 11, 12 }) do
        local corners = {}
        for _, at in ipairs({ { 0, 13 }, { 0, 19 }, { 0.94, 19 }, { 0.94, 13 } }) do
            corners[#corners + 1], corners[#corners + 2] = on_arch(step + at[1], at[2])
        end
        b:panel("stone", corners, -3, 3)
        local x, z = on_arch(step + 0.5, 16)
        b:draw({ x, 4, z - 2 }, (b.m:pick(magic.RUNES):gsub("2", step % 4 == 0 and "2" or "f")),
            "blue")
    end
    for _, x in ipairs({ -12, 12 }) do
        b:box("masonry", { x - 4, -4, 3 }, { x + 4, 4, 12 })
    end
    b:rock("stone", { 4, 10, 5 }, 4, 5)
end, { size = { 3, 3 } })
