-- What the armies of both realms take into the field.

local make = require("art.camps.parts.bench")
local pieces = require("art.camps.parts.pieces")

make.facing("standard_karrak", function(b)
    b:rock("rock", { 0, 0, 1 }, 4, 4)
    pieces.stake(b, { 0, 0, 0 }, { 0, 0, 60 }, 0.9, "steel")
    b:draw({ 0, 3, 26 }, [[
        SiiiiiiiiiiiiiiiS
        .GGGGGGGGGGGGGGG.
        .rRRRRRRRRRRRRRr.
        .rRRRRRRRRRRRRRr.
        .rRGGGGGGGGGRRRr.
        .rRGGGGGGGGGGGRr.
        .rRGGGGGGGGGRRRr.
        .rRRRRRgggRRRRRr.
        .rRRRRRRGRRRRRRr.
        .rRRRRRRGRRRRRRr.
        .rRRRRRRGRRRRRRr.
        .rRRRRRRGRRRRRRr.
        .rRRRRRRGRRRRRRr.
        .rRRRRRGGGRRRRRr.
        .rRRRRRRRRRRRRRr.
        .kkkkkkkkkkkkkkk.
        .RRR...RRR...RRR.
        .RRR...RRR...RRR.
        .rrr...rrr...rrr.
    ]])
end)

make.facing("standard_aelwyn", function(b)
    b:rod("marble", 0.9, { -4, 0, 0 }, { -5, 0, 46 }, { -2, 0, 57 }, { 4, 0, 59 }, { 9, 0, 54 })
    b:strew({ -4, 1, 0 }, 3, 4, { ".E./EeE/.e." })
    b:draw({ 2, 2, 29 }, [[
        .....g.....
        ...gg.gg...
        GGGGGGGGGGG
        qQQQQQQQQQq
        qqqqqCqqqqq
        qqqCCCCCqqq
        qqCCqCqCCqq
        qCCCCCCCCCq
        qCqCqCqCqCq
        qqCCCCCCCqq
        qqqqqCqqqqq
        qqqqqCqqqqq
        qqqqCCCqqqq
        qqqCqqqCqqq
        qqqqqqqqqqq
        .qqqqqqqqq.
        .QqqqqqqqQ.
        ..QqqqqqQ..
        ...QqqqQ...
        ....QqQ....
        .....G.....
        .....G.....
    ]])
end)

make.facing("spear_stack", function(b)
    b:round(5, 7, function(x, y)
        b:rod("pole", 0.6, { x, y, 0 }, { -x * 0.6, -y * 0.6, 38 })
        b:draw({ -x * 0.62, -y * 0.62, 37 }, ".S./.S./SSs/SSs/SSs/.i./.R.")
    end)
    b:lathe("rope", { 0, 0, 22 }, { 1.6, 0, 1.6, 3 })
end)

make.twins("shield_rail", function(b)
    pieces.goal(b, 13, 14)
    for index, dye in ipairs({ "red", "blue", "linen" }) do
        local x = index * 9 - 18
        b:plate("iron", { x, 3, 9 }, 4.8, 1)
        b:plate(dye, { x, 3.4, 9 }, 3.9, 1)
        b:ball("brass", { x, 3.6, 9 }, 1.5)
    end
end, { size = { 2, 1 } })

make.twins("pavise", function(b)
    b:rod("pole", 0.8, { 0, 1, 22 }, { 0, -8, 0 })
    b:panel("iron", { -7, 0, 7, 0, 7, 24, 3, 28, -3, 28, -7, 24 }, 1, 2.5)
    b:panel("linen", { -6, 1, 0, 1, 0, 27, -3, 27, -6, 23 }, 2, 3)
    b:panel("red", { 6, 1, 0, 1, 0, 27, 3, 27, 6, 23 }, 2, 3)
    b:rod("pale", 0.5, { 3, 3, 15 }, { 3, 11, 20 })
    b:draw({ 3, 11, 19 }, "CC/CC")
end)

make.facing("arrow_barrel", function(b)
    pieces.cask(b, { 0, 0, 0 }, 4.5, 13)
    b:round(7, 2.6, function(x, y, index)
        local top = { x * 2, y * 1.5, 21 + index % 3 * 2 }
        b:rod("pale", 0.45, { x, y, 12 }, top)
        b:draw(top, index % 3 == 0 and "R.R/RRR/.R." or "C.C/CCC/.C.")
    end)
end)

make.facing("quintain", function(b)
    b:box("beam", { -5, -1, 0 }, { 5, 1, 3 })
    b:rod("pole", 1.3, { 0, 0, 0 }, { 0, 0, 38 })
    b:rod("pale", 1, { -11, 1, 34 }, { 11, 1, 34 })
    b:draw({ -9, 3, 26 }, [[
        SSSSSSSSSSS SRRRRRCCCCs SRRRRRCCCCs SRRRRRCCCCs SRRRRRCCCCs SCCCCCRRRrs SCCCCCRRRrs
        .SCCCCRRrs. .SCCCCRrrs. ..SCCCRrs.. ...SCCrs... ....Sss....]])
    b:rod("rope", 0.5, { 10, 1, 34 }, { 10, 1, 24 })
    b:lathe("sacking", { 10, 1, 12 }, { 0, 0, 3, 2, 3, 7, 0.8, 11, 1.6, 13 })
end)

make.facing("war_drum", function(b)
    local function cords(_, _, z, surface)
        if math.abs(math.abs(surface.u % 8 - 4) * 3 - z) < 1.8 then
            return 2, "plaster"
        end
        return 0
    end
    b:lathe({ ramp = "blue", tone = 3, pattern = cords }, { 0, 0, 0 }, { 6, 0, 6, 13 })
    b:lathe("red", { 0, 0, 0 }, { 6.4, 0, 6.4, 2 })
    b:lathe("red", { 0, 0, 0 }, { 6.4, 11, 6.4, 13, 5.4, 13 })
    b:disc("bone", { 0, 0, 13 }, 5.6)
    b:rod("pole", 0.6, { -3, 1, 14 }, { 7, -2, 20 })
    b:ball("red", { 7, -2, 20 }, 1.6)
end)

make.twins("ballista", function(b)
    b:box("beam", { -10, -1.5, 0 }, { 10, 1.5, 3 })
    b:box("beam", { -1.5, -10, 0 }, { 1.5, 10, 3 })
    b:box("beam", { -2, -2, 0 }, { 2, 2, 15 })
    b:prism("pale", { { -2, -15, 11 }, { 2, -15, 11 }, { 2, 12, 19 }, { -2, 12, 19 } }, { 0, 0, 3 })
    for _, side in ipairs({ -1, 1 }) do
        b:lathe("rope", { side * 4, 9, 16 }, { 1.8, 0, 1.8, 10, 0, 10 })
        b:rod("red", 1.4, { side * 4, 9, 22 }, { side * 12, 7, 22 }, { side * 18, 1, 21, 0.8 })
        b:rod("linen", 0.5, { side * 18, 1, 21 }, { 0, -10, 17 })
        b:rod("iron", 0.7, { side * 4, -13, 7 }, { side * 4, -13, 19 })
    end
    b:rod("iron", 0.8, { 0, -10, 17 }, { 0, 15, 24 })
    b:rod("steel", 2, { 0, 15, 24 }, { 0, 22, 26, 0.2 })
end, { size = { 2, 2 } })

make.twins("catapult", function(b)
    for _, y in ipairs({ -8, 8 }) do
        b:box("pole", { -19, y - 1.5, 5 }, { 19, y + 1.5, 9 })
        b:box("pole", { 6, y - 1.5, 9 }, { 9, y + 1.5, 32 })
        b:rod("beam", 1.2, { 8, y, 28 }, { 18, y, 9 })
        for _, x in ipairs({ -13, 13 }) do
            b:plate("beam", { x, y * 1.3 + 1, 6 }, 4.5, 2)
            b:ball("steel", { x, y * 1.3 + 1, 6 }, 1.3)
        end
    end
    for _, x in ipairs({ -18, 16 }) do
        b:box("beam", { x, -8, 5 }, { x + 3, 8, 8 })
    end
    b:rod("red", 2.4, { 7, -7, 30 }, { 7, 7, 30 })
    b:rod("rope", 2.6, { 1, -7, 8 }, { 1, 7, 8 })
    b:rod("pale", 1.5, { 2, 0, 8 }, { -17, 0, 28 })
    b:lathe("iron", { -19, 0, 27 }, { 1, 0, 4.5, 2, 5, 5 })
    b:ball("stone", { -19, 0, 34 }, { 3.5, 3.5, 4 })
    b:rod("rope", 0.5, { -14, 0, 24 }, { -17, 0, 8 })
end, { size = { 3, 2 } })

make.facing("shot_pile", function(b)
    for _, at in ipairs({
        { -3, -3, 3 }, { 3, -3, 3 }, { -6, 3, 3 }, { 0, 3, 3 }, { 6, 3, 3 },
        { -3, 1, 9 }, { 3, 1, 9 }, { 0, 0, 15 },
    }) do
        b:ball({ ramp = "stone", tone = b:random(3.4, 4.6) }, at, { 3, 3, 3.8 })
    end
end)

---@param b Bench
---@param at Vector
local function powder_keg(b, at)
    pieces.cask(b, at, 4.8, 16, { ramp = "red", tone = 3, pattern = "planks" })
    b:draw({ at[1], at[2] + 6, at[3] + 6 }, ".CCC./CkCkC/CCCCC/.C.C.")
end

make.facing("powder_keg", function(b)
    powder_keg(b, { 0, 0, 0 })
    b:draw({ 1, 1, 16 }, "..CC./.C..C/.C.../kk...")
    b:draw({ 5, 6, 0 }, "..ff.../ffffff.")
end)

make.facing("lit_keg", function(b)
    powder_keg(b, { 0, 0, 0 })
    b:draw({ 1, 1, 16 }, "..C/.C./.C./kk.")
    b:disc({ ramp = "lava", tone = 5, glow = "fire" }, { 2, 1, 21 }, 1.8)
end)

make.facing("powder_store", function(b)
    for _, at in ipairs({ { -5, 1, 0 }, { 5, 1, 0 }, { 0, 0, 15 } }) do
        powder_keg(b, at)
    end
end)

make.facing("field_forge", function(b)
    b:lathe("masonry", { -3, 0, 0 }, { 6, 0, 6, 11, 4.5, 11 })
    b:disc({ ramp = "lava", tone = 3.6, glow = "fire", pattern = "panes" }, { -3, 0, 11 }, 4.6)
    b:draw({ 7, 2, 3 }, "......ww/....LLw./..LLLL../ilLlLlL./..LLLL../....LLw./....w.ww/....w...")
    b:rod("iron", 0.6, { -3, 0, 12 }, { -10, 3, 18 })
    b.m:anchor("smoke", { -3, 0, 14 })
end)

make.twins("stretcher", function(b)
    for _, y in ipairs({ -4, 4 }) do
        b:rod("pole", 0.8, { -16, y, 3 }, { 16, y, 3 })
    end
    b:box("canvas", { -11, -4, 2 }, { 11, 4, 3.6 })
    b:box("blue", { 4, -4, 3 }, { 10, 4, 6 })
    b:draw({ -3, 0, 4 }, ".rr../rrrrr/.rrr./...r.", nil, "flat")
end, { size = { 2, 1 } })

make.twins("campaign_table", function(b)
    pieces.table(b, 12, 7, 14)
    b:box("linen", { -9, -5, 14 }, { 7, 5, 14.5 })
    b:rod("water", 0.6, { -7, 4, 14.5 }, { -3, -1, 14.5 }, { 2, 1, 14.5 }, { 5, -4, 14.5 })
    b:draw({ -5, -2, 15 }, "tRRR/tRR./t.../t...")
    b:draw({ 3, 3, 15 }, "tqqq/tqq./t.../t...")
    b:draw({ 10, -3, 14 }, pieces.CANDLE)
end, { size = { 2, 1 } })

make.facing("helmet_post", function(b)
    b:rod("pole", 1, { 0, 0, 0 }, { 0, 0, 28 })
    b:lathe("red", { 0, 0, 10 }, { 4.6, 0, 3.4, 6 })
    b:lathe("steel", { 0, 0, 15 }, { 3.2, 0, 4.6, 7, 2, 11 })
    for _, x in ipairs({ -5, 5 }) do
        b:ball("steel", { x, 0, 24 }, { 2.4, 2.4, 2.6 })
    end
    b:draw({ 0, 3, 28 }, "...RRRR../..RRRRRRr/..SSSs.rr/.SSSSSs.r/.SkkSkk../.SSsSss../..SsSs...")
end)

make.twins("picket_line", function(b)
    pieces.goal(b, 19, 17)
    b:box("blue", { -13, -1, 8 }, { -3, 2.5, 19 })
    b:ball("leather", { -8, 1, 19 }, { 3.5, 3, 3 })
    b:rod("rope", 0.6, { 4, 2, 17 }, { 5, 3, 8 }, { 7, 3, 7 }, { 8, 2, 17 })
    b:ball("thatch", { 13, 4, 1 }, { 6, 4, 5 })
end, { size = { 3, 1 } })

make.facing("alarm_bell", function(b)
    b:box("beam", { -7, -1, 0 }, { -5, 1, 41 })
    b:box("beam", { -8, -1, 36 }, { 6, 1, 39 })
    b:rod("pole", 0.7, { -6, 0, 28 }, { -1, 0, 37 })
    b:lathe("brass", { 3, 0, 23 }, { 4.4, 0, 3, 3, 2.4, 9, 0, 12 })
    b:rod("rope", 0.5, { 3, 0, 23 }, { 3, 0, 8 })
    b:draw({ 3, 1, 6 }, "RR/RR/RR")
end)
