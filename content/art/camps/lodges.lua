-- What is built to last a few winters, and the wagons that people live in.

local make = require("art.camps.parts.bench")
local pieces = require("art.camps.parts.pieces")

local WINDOW = { ramp = "glow", tone = 4.4, glow = "window", pattern = "panes" }

---Four splayed and braced legs, with a ladder on the south side.
---@param b Bench
---@param foot number half the width at the ground
---@param head number and at the top
---@param height number
local function trestle(b, foot, head, height)
    local waist, radius = (foot + head) / 2, foot / 9
    for turn = 0, 270, 90 do
        b:at({ 0, 0, 0 }, turn, function()
            b:rod("bark", radius, { foot, foot, 0 }, { head, head, height })
            b:rod("pole", 1, { -waist, waist, height / 2 }, { waist, waist, height / 2 })
            b:rod("pole", 0.9, { -foot, foot, 5 }, { waist, waist, height / 2 })
            b:rod("pole", 0.9, { waist, waist, height / 2 }, { -head, head, height - 3 })
        end)
    end
    for _, x in ipairs({ -3.5, 3.5 }) do
        b:rod("pale", 0.8, { x, foot + 5, 0 }, { x, head + 4, height + 3 })
    end
    for z = 5, height, 6 do
        local y = foot + 5 + (head - foot - 1) * z / height
        b:rod("pale", 0.7, { -3.5, y, z }, { 3.5, y, z })
    end
end

make.square("watchtower", function(b)
    trestle(b, 17, 12, 78)
    b:box("boards", { -17, -17, 76 }, { 17, 17, 79 })
    for turn = 0, 270, 90 do
        b:at({ 0, 0, 0 }, turn, function()
            b:box("planks", { -16, 15, 79 }, { 16, 16, 93 })
            b:box("beam", { -17, 14.5, 93 }, { 17, 17, 95 })
            b:box("beam", { 14, 14, 79 }, { 16.5, 16.5, 122 })
        end)
    end
    b:lathe("shingles", { 0, 0, 0 }, { 27, 120, 27, 122, 0, 154 }, 4)
    b:rod("iron", 0.7, { 0, 0, 150 }, { 0, 0, 170 })
    b:draw({ 3, -3, 163 }, "GGGG......./GGGGGGGG.../RRRRRRRRRRR/RRRRRRR..../rrr........")
    b:mural({ -7, 17.5, 80 }, "SSSSSSS/SRRGRRS/SRRGRRS/SGGGGGS/SRRGRRS/SRRGRRS/.SRGRS./..SSS..")
    b:draw({ 17, 19, 103 }, pieces.LANTERN)
end, { size = { 3, 3 } })

make.square("lookout_post", function(b)
    trestle(b, 11, 8, 52)
    for y = -10, 10, 4 do
        b:rod("pole", 1.9, { -b:random(11, 14), y, 53 }, { b:random(11, 14), y, 53 })
    end
    for along = -10, 10, 4 do
        pieces.stake(b, { along, -11, 48 }, { along, -12, b:random(70, 77) }, 1.6)
        pieces.stake(b, { -11, along, 48 }, { -12, along, b:random(70, 77) }, 1.6)
        pieces.stake(b, { 11, along, 48 }, { 12, along, b:random(64, 69) }, 1.6)
    end
    b:rod("pole", 0.8, { -10, -10, 60 }, { -10, -10, 92 })
    b:draw({ -7, -12, 85 }, "RRRRR.../RRRRRRRR/rRRRR.../rr.rrr..")
end, { size = { 2, 2 } })

make.twins("high_seat", function(b)
    trestle(b, 7, 5, 36)
    b:box("boards", { -7, -7, 35 }, { 7, 7, 37 })
    b:box("planks", { -7, -7, 37 }, { 7, -6, 60 })
    b:box("planks", { -7, -7, 37 }, { -6, 7, 48 })
    b:box("planks", { 6, -7, 37 }, { 7, 7, 48 })
    b:rod("pole", 0.7, { 6.5, 6, 48 }, { 6.5, 4, 66 })
    b:prism("boughs", { { -9, -9, 60 }, { 9, -9, 60 }, { 9, 5, 66 }, { -9, 5, 66 } }, { 0, 0, 3 })
end)

make.twins("log_cabin", function(b)
    b:panel("planks", { -23, 0, 23, 0, 23, 44, 0, 70, -23, 44 }, -24, 22)
    for z = 3, 43, 6 do
        pieces.log(b, { 24, 28, z }, 2.4, 56)
        pieces.log(b, { -24, 28, z }, 2.4, 56)
        b:at({ 0, 0, 0 }, -90, function() pieces.log(b, { -23, 29, z + 3 }, 2.4, 58) end)
    end
    pieces.roof(b, "shingles", 30, 28, 44, 78)
    b:box("pale", { -15, 24, 0 }, { 1, 26.5, 38 })
    b:box({ ramp = "pine", tone = 3.4, pattern = "planks" }, { -13, 24, 0 }, { -1, 27, 36 })
    b:box("pale", { 6, 24, 17 }, { 18, 26.5, 33 })
    b:box(WINDOW, { 7, 24, 19 }, { 11.5, 27, 31 })
    b:box(WINDOW, { 12.5, 24, 19 }, { 17, 27, 31 })
    b:box("stone", { -15, 26, 0 }, { 1, 32, 2 })
    b:draw({ 0, 31, 60 }, pieces.ANTLERS)
    b:box("masonry", { 24, -10, 0 }, { 32, 6, 30 })
    b:box("masonry", { 23, -7, 30 }, { 31, 2, 76 })
    b:box("dark", { 25, -5, 76 }, { 29, 0, 76.5 })
    b.m:anchor("smoke", { 27, -2, 78 })
end, { size = { 4, 4 } })

make.facing("hermit_cell", function(b)
    b:lathe("masonry", { 0, 0, 0 }, { 22, 0, 22, 14, 19, 28, 13, 41, 5, 49, 0, 50 })
    b:lathe("turf", { -1, 0, 0 }, { 13, 41, 8, 49, 0, 53 })
    b:box("stone", { -8, 14, 0 }, { 8, 23, 24 })
    b:box("dark", { -5, 23, 0 }, { 5, 23.4, 23 })
    b:box("rock", { -10, 12, 23 }, { 10, 24, 28 })
    b:draw({ 2, 24, 2 }, pieces.CANDLE)
    b:draw({ 0, 0, 53 }, "..CCC../.C...C./.C...C./..CCC../CCCCCCC/" .. ("...C.../"):rep(7))
    b:strew({ -14, 18, 3 }, 4, 7, { ".E./EeE/.e.", ".M./MCM/.e." })
end, { size = { 3, 3 }, scale = 1.25 })

---A wagon's bed, wheels and shafts, along x.
---@param b Bench
---@param body Stuff
local function running_gear(b, body)
    for _, y in ipairs({ -11, 11 }) do
        pieces.wheel(b, { -13, y, 11 }, 7.5)
        pieces.wheel(b, { 10, y, 9 }, 6)
        b:rod("pole", 0.9, { 16, y / 2, 12 }, { 30, y / 2, 1 })
    end
    b:box(body, { -21, -9, 12 }, { 17, 9, 23 })
end

---A hooped cover over a wagon, with a dark way in at its east end.
---@param b Bench
---@param cover Stuff
local function tilt(b, cover)
    b:at({ 0, 0, 0 }, -90, function()
        b:panel(cover, { -9, 23, 9, 23, 10.5, 34, 8, 44, 3, 49, -3, 49, -8, 44, -10.5, 34 },
            -21, 13)
        b:panel("dark", { -5, 23, 5, 23, 5, 38, 0, 43, -5, 38 }, 13, 13.4)
    end)
end

make.twins("wagon_covered", function(b)
    running_gear(b, "boards")
    tilt(b, "canvas")
    pieces.cask(b, { -1, 11, 13 }, 3, 10)
end, { size = { 3, 2 } })

make.twins("wagon_painted", function(b)
    running_gear(b, { ramp = "red", tone = 3.2, pattern = "planks" })
    tilt(b, { ramp = "teal", tone = 3.6, pattern = "planks" })
    b:box("brass", { -21.5, -9.5, 22 }, { 17.5, 10, 24 })
    b:box("brass", { -10, 9, 28 }, { 1, 11, 39 })
    b:box(WINDOW, { -8.5, 9, 29.5 }, { -0.5, 11.4, 37.5 })
    b:lathe("iron", { -14, 0, 46 }, { 1.3, 0, 1.3, 12, 3, 12, 0, 16 })
    b:draw({ 16, 10, 33 }, pieces.LANTERN)
    b.m:anchor("smoke", { -14, 0, 62 })
end, { size = { 3, 2 } })

make.twins("toll_booth", function(b)
    b:panel("planks", { -10, 0, 10, 0, 10, 42, 0, 54, -10, 42 }, -10, 10)
    b:box("masonry", { -11, -11, 0 }, { 11, 11, 9 })
    b:box("dark", { -7, 10, 20 }, { 7, 10.4, 36 })
    b:box("pale", { -9, 10, 18 }, { 9, 15, 20 })
    pieces.roof(b, { ramp = "tile", tone = 3.6, pattern = "tiles" }, 14, 12, 42, 60)
    b:draw({ -3, 13, 20 }, ".GG..../.gg.GG./.GG.gg.")
    b:draw({ 4, 12, 22 }, pieces.LANTERN)
end, { size = { 2, 2 } })

make.twins("road_shelter", function(b)
    b:box("masonry", { -14, -13, 0 }, { 14, -10, 38 })
    b:box("masonry", { -14, -13, 0 }, { -11, 8, 20 })
    b:box("pale", { -11, -9, 8 }, { 12, -2, 10 })
    b:box("beam", { 8, -8, 0 }, { 10, -3, 8 })
    for _, x in ipairs({ -13, 11 }) do
        b:box("beam", { x, 6, 0 }, { x + 2.5, 8.5, 44 })
    end
    b:box("beam", { -14, 6, 42 }, { 14, 8.5, 45 })
    b:box("beam", { 11, -13, 38 }, { 13.5, 8, 41 })
    pieces.roof(b, "thatch", 17, 11, 42, 62)
end, { size = { 2, 2 } })
