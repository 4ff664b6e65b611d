-- What breaks the white of a snowfield: wind, beasts and those who cross it.

local make = require("art.camps.parts.bench")

local SNOW = { ramp = "snow", tone = 4.8 }
local NEEDLES = { ramp = "pine", tone = 3, pattern = "thatch" }
local SNOW_BLOCKS = { ramp = "snow", tone = 4.4, pattern = "courses", accent = "ice" }

make.facing("igloo", function(b)
    b:lathe(SNOW_BLOCKS, { 0, -2, 0 }, { 18, 0, 17.5, 9, 14.5, 19, 9, 27, 2.5, 30 })
    b:disc("dark", { 0, -2, 29.5 }, 2.6)
    b:rod(SNOW_BLOCKS, 7.5, { 0, 8, 3 }, { 0, 22, 3 })
    b:panel("dark", { -4, 0, 4, 0, 4, 6, 2, 9.5, -2, 9.5, -4, 6 }, 21, 22.4)
    b.m:anchor("smoke", { 0, -2, 31 })
end, { size = { 3, 3 } })

make.facing("snowman", function(b)
    b:ball(SNOW, { 0, 0, 5 }, { 6, 6, 7 })
    b:ball(SNOW, { 0, 0, 16 }, { 4.6, 4.6, 6 })
    b:ball(SNOW, { 0, 0, 25 }, { 3.4, 3.4, 4.4 })
    b:lathe("iron", { 0, 0, 28 }, { 4, 0, 2.6, 1, 2.2, 7, 0, 7 })
    for side = -1, 1, 2 do
        b:rod("beam", 0.6, { 4 * side, 0, 18 }, { 9 * side, 0, 21 }, { 11 * side, 0, 26 })
    end
    b:draw({ 0, 6, 14 }, [[
        ..k..k... ....AAAA. ......... ......... RRRRRRRr. .rrrrRR.. .....Rr.. ...k.Rr.. .........
        ...k.....]])
end)

make.facing("skis_planted", function(b)
    b:ball(SNOW, { 0, 0, 0 }, { 7, 5, 3 })
    for side = -1, 1, 2 do
        local y = 1 + side
        b:rod("red", 1.1, { 5 * side, y, 0 }, { -4 * side, y, 32 }, { -7 * side, y, 36, 0.4 })
    end
    b:rod("pale", 0.6, { 9, 0, 0 }, { 10, 0, 26 })
    b:disc("leather", { 9, 0, 5 }, 2)
end)

make.facing("ice_hole", function(b)
    b:lathe({ ramp = "ice", tone = 3.6, pattern = "panes" }, { 0, 0, 0 }, { 11, 0, 0, 0.4 }, 7)
    b:disc({ ramp = "water", tone = 1 }, { 0, 0, 0.6 }, 4.6)
    b:rod("pole", 0.6, { -11, 0, 0 }, { 0, 0, 18 })
    b:rod("linen", 0.4, { 0, 0, 18 }, { 0, 0, 0 })
    b:draw({ 6, 9, 1 }, "..UUUU..u/.SkSSSsuu/..SSSs..u")
end)

-- Bent by a wind that always blows one way.
make.facing("wind_pine", function(b, variant)
    local lee, height = variant == 2 and -1 or 1, 26 + variant * 7
    b:rod("bark", 2, { 0, 0, 0, 2.8 }, { 2 * lee, 0, height / 2 }, { 9 * lee, 0, height, 0.8 })
    for tier = 1, 3 do
        local x, z, reach = (2 + tier * 2.6) * lee, height * (0.2 + tier * 0.27), 13 - tier * 2
        b:ball(NEEDLES, { x + 3 * lee, 0, z }, { reach, 4, 3 })
        for lump = 0, 2 do
            b:ball(SNOW, { x + (lump * reach * 0.45 - 2) * lee, -0.5, z + 2.5 }, { 4, 3, 2 })
        end
    end
end, { variants = 3 })

make.square("hare_tracks", function(b, variant)
    b.m:paint({ ramp = "snow", tone = 1.8, kind = "tuft" })
    for hop = -1, 1 do
        local at = variant == 1 and { hop * 8, hop * 2, 0.5 } or { hop * -2, hop * 8, 0.5 }
        b.m:stamp(at, "44.44/55.55/55.55/...../..5../...../.5...", { style = "flat" })
    end
end, { variants = 2 })
