-- What stands beside the roads, and what has come to grief on them.

local make = require("art.camps.parts.bench")
local pieces = require("art.camps.parts.pieces")

local WHITEWASH = { ramp = "plaster", tone = 5.4, pattern = "plaster" }

make.facing("milestone", function(b, variant)
    b:panel(WHITEWASH, { -4.5, 0, 4.5, 0, 4.5, 13, -4.5, 13 }, -2, 2)
    b:panel("red", { -4.5, 13, 4.5, 13, 3.5, 16, 1.5, 18, -1.5, 18, -3.5, 16 }, -2, 2)
    b:draw({ 0, 3, 5 }, ({
        "f.f.f/f.f.f/.f..f/f.f.f/f.f.f",
        "f.f.f.f/f.f.f.f/f.f.f.f/f.f.f.f/.f..f.f",
        "f.f.f/f.f.f/f..f./f.f.f/f.f.f",
    })[variant])
    b:draw({ -3, 4, 0 }, "E.E../eEe.E/.eeEe")
end, { variants = 3 })

make.facing("milestone_sunken", function(b)
    b:panel("rock", { -5, 0, 4, 0, 7, 10, 5, 14, 1, 15, -2, 13 }, -2, 2)
    b:draw({ 1.5, 3, 5 }, ".f.f.f/.f.f.f/f.f.f./f..f..")
    b:strew({ 0, 3, 0 }, 4, 5, { "E.E/eEe", "DD./dDd" })
end)

make.facing("league_pillar", function(b)
    b:lathe("masonry", { 0, 0, 0 }, { 7.5, 0, 7.5, 6, 0, 6 }, 8)
    b:lathe("marble", { 0, 0, 6 }, { 4.5, 0, 3.6, 3, 3.4, 26, 5, 29, 5, 31, 0, 31 })
    b:ball("brass", { 0, 0, 41 }, { 3, 3, 4 })
    b:draw({ 0, 5, 16 }, "ggggggg/gtgttgg/ggggggg/gttgtgg/ggggggg/gtgtttg/ggggggg")
end)

local FINGER = "CCCCCCCCCCC../CttCtCtttCCC./CCCCCCCCCCCCC/CtCtttCtCCCC./ccccccccccc.."
local FINGER_LEFT = "..CCCCCCCCCCC/.CCCtttCtCttC/CCCCCCCCCCCCC/.CCCCtCtttCtC/..ccccccccccc"

make.facing("finger_post", function(b)
    b:rock("rock", { 0, 0, 1 }, 4, 4)
    b:rod("pole", 1.1, { 0, 0, 0 }, { 0, 0, 42 })
    b:ball("red", { 0, 0, 43 }, { 2, 2, 2.6 })
    b:draw({ 5, 2, 35 }, FINGER)
    b:draw({ -5, 2, 29 }, FINGER_LEFT)
    b:draw({ 5, 2, 22 }, FINGER)
end)

make.facing("finger_post_broken", function(b)
    b:rod("beam", 1.1, { 0, 0, 0 }, { -4, 0, 31 })
    b:draw({ 0, 2, 18 }, [[
        CC......
        CiCC....
        CCtCC...
        .CCCtC..
        .CtCCC..
        ..CCtCC.
        ..CtCCC.
        ...CCtCC
        ....CCCC
        .....CCC
    ]])
    b:draw({ 4, 6, 0 }, FINGER_LEFT)
end)

make.facing("wayside_shrine", function(b)
    b:rod("beam", 1.4, { 0, 0, 0 }, { 0, 0, 20 })
    b:panel("pole", { -5.5, 19, 5.5, 19, 5.5, 33, 0, 39, -5.5, 33 }, -2, 2)
    b:panel("blue", { -4, 21, 4, 21, 4, 32, 0, 36, -4, 32 }, 2, 2.3)
    pieces.roof(b, "shingles", 8, 3, 33, 42)
    b:draw({ 0, 3, 22 }, ".GGG./G...G/G...G/.GGG./GGGGG/..G../..G../..G..")
    b:draw({ 0, 5, 16 }, "M.C.2.C.M/EMEECEEME/.e.....e.")
end)

make.facing("wayside_niche", function(b)
    b:box("masonry", { -7.5, -4, 0 }, { 7.5, 4, 9 })
    b:panel(WHITEWASH, { -6.5, 9, 6.5, 9, 6.5, 29, 0, 36, -6.5, 29 }, -3, 3)
    b:panel("dark", { -4, 11, 4, 11, 4, 25, 2, 29, -2, 29, -4, 25 }, 3, 3.3)
    pieces.roof(b, "clay", 9, 4, 29, 39)
    b:draw({ 0, 4, 12 }, ".GGG./GUUUG/.UCU./.UCU./UUUUU/UUCUU/UUUUU/UuUuU/UuUuU/UuUuU")
    for _, x in ipairs({ -5, 5 }) do
        b:draw({ x, 5, 9 }, pieces.CANDLE)
    end
end)

---@param b Bench
---@param rise number the bar's slope, in radians
local function toll_bar(b, rise)
    b:box("beam", { -16, -2, 0 }, { -12, 2, 19 })
    b:box("beam", { 19, -1.5, 0 }, { 22, 1.5, 13 })
    local function along(length)
        return { -14 + length * math.cos(rise), 2.5, 15 + length * 1.35 * math.sin(rise) }
    end
    for band = -1, 5 do
        b:rod(band % 2 == 0 and "linen" or "red", 1.3, along(band * 6.3), along(band * 6.3 + 6.3))
    end
    b:rock("stone", along(-7), 4, 5)
end

make.twins("toll_bar", function(b) toll_bar(b, 0) end, { size = { 3, 1 } })
make.twins("toll_bar_raised", function(b) toll_bar(b, 1.1) end, { size = { 3, 1 } })

make.facing("border_post", function(b)
    local function bands(_, _, z, surface)
        local dyed = (z + surface.u) // 5 % 2 == 0
        return dyed and -1.8 or 0, dyed and "red" or nil
    end
    b:lathe({ ramp = "plaster", tone = 4.8, pattern = bands }, { 0, 0, 0 }, { 2, 0, 2, 36, 0, 40 })
    b:draw({ 0, 3, 23 }, "GGGGGGGGG/" .. ("GRRRGqqqG/"):rep(6) .. ".GRRGqqG./..GRGqG../...GGG...")
end)

make.facing("road_lantern", function(b)
    b:lathe("masonry", { 0, 0, 0 }, { 6, 0, 5, 5, 3, 7, 3, 19, 5.5, 21, 0, 21 }, 6)
    b:box({ ramp = "glow", tone = 4.8, glow = "lamp" }, { -2.5, -2, 21 }, { 2.5, 2.5, 29 })
    for _, x in ipairs({ -3.6, 2.4 }) do
        b:box("stone", { x, -3, 21 }, { x + 1.2, 3, 29 })
    end
    b:lathe("basalt", { 0, 0, 30 }, { 6, 0, 2, 5, 0, 10 }, 6)
end)

make.twins("mounting_steps", function(b)
    for step = 0, 2 do
        b:box("masonry", { -5, -7, step * 5 }, { 5, 8 - step * 4.5, step * 5 + 4 })
        b:box("marble", { -5.5, -7, step * 5 + 4 }, { 5.5, 8.5 - step * 4.5, step * 5 + 5 })
    end
    b:draw({ 6.5, -2, 6 }, ".i./i.i/i.i/.i.")
end)

make.facing("wayside_spring", function(b)
    b:panel("masonry", { -8, 0, 8, 0, 8, 20, 4, 26, -4, 26, -8, 20 }, -6, -2)
    b:lathe("stone", { 0, 2, 0 }, { 6, 0, 7.5, 7, 6, 7 })
    b:disc("water", { 0, 2, 6.5 }, 6.2)
    b:draw({ 0, 1, 7 }, ".ggg./gkgkg/ggggg/.gQg./..Q../..U../..Q../..Q../..U../.CQC./C.C.C")
end)

make.facing("warning_sign", function(b)
    b:rod("beam", 1.1, { 0, 0, 0 }, { 1, 0, 31 })
    b:panel("pale", { -7, 15, 8, 14, 7, 28, -7, 29 }, 1, 2)
    b:draw({ 0, 3, 17 }, [[
        ...kkkkk...
        ..kkkkkkk..
        ..kRRkRRk..
        ..kkk.kkk..
        ...k.k.k...
        rr.......rr
        ..rrr.rrr..
        ..rrrrrrr..
        rr.......rr
    ]])
end)

make.drawn("snow_pole", "RRRRR./RRRRRR/RRRr../" .. ("ww/ww/ww/RR/RR/RR/"):rep(5) .. "OOo/Oooo")

make.twins("cart_broken", function(b)
    -- Tipped on its tail, with its shafts in the air and one wheel off.
    local function side(y)
        b:panel("boards", { -14, 0, 8, 15, 4, 24, -18, 9 }, y, y + 1)
    end
    side(-7)
    b:face("planks", { { -14, -6, 0 }, { 8, -6, 15 }, { 8, 6, 15 }, { -14, 6, 0 } })
    pieces.sack(b, { -9, 0, 3 }, "linen")
    side(6)
    pieces.wheel(b, { -1, 8.5, 10 }, 7)
    for _, y in ipairs({ -5, 5 }) do
        b:rod("pale", 0.9, { 6, y, 14 }, { 13 - y, y, 36 - y * 1.4 })
    end
    b:at({ 11, 8, 0 }, -50, function() pieces.wheel(b, { 0, 0, 1 }, 6) end)
    b:strew({ -13, 10, 0 }, 4, 5, { ".R./RRR/rrr" })
end, { size = { 2, 2 } })

make.twins("wagon_overturned", function(b)
    b:ball("canvas", { 0, -8, 3 }, { 17, 9, 9 })
    b:box("boards", { -18, -3, 0 }, { 16, 5, 25 })
    for _, x in ipairs({ -11, 9 }) do
        b:box("beam", { x - 1, 5, 0 }, { x + 1, 8, 29 })
        b:at({ x, 7, 29 }, 0, function()
            local rim = {}
            b:round(12, 7, function(u, v, index)
                rim[index] = { u, v, 0 }
                if index % 2 == 0 then
                    b:rod("pale", 0.6, { 0, 0, 1 }, rim[index])
                end
            end)
            rim[13] = rim[1]
            b:rod("beam", 1.1, table.unpack(rim))
        end)
    end
    b:rod("pole", 1, { 16, 5, 12 }, { 28, 9, 1 })
end, { size = { 3, 2 } })

make.square("cargo_spilled", function(b)
    b:box("planks", { -7, -7, 0 }, { 3, 1, 10 })
    b:box("dark", { -6, 1, 1 }, { 2, 1.3, 9 })
    b:box("pale", { 4, -4, 0 }, { 7, 7, 1 })
    b:strew({ -2, 5, 0 }, 5, 8, { ".R./RRR/rrr", ".E./EEE/eee", ".R./RRR/rrr" })
end)

make.lying("horseshoe_cast", [[
    .SSs...SSs.
    .Ss.....Ss.
    SSs.....SSs
    Sks.....Sks
    SSs.....SSs
    Sks.....Sks
    .SSs...SSs.
    .sSkSSSkss.
    ...sssss...
]])
