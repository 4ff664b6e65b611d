-- Tents and shelters.

local make = require("art.camps.parts.bench")
local pieces = require("art.camps.parts.pieces")
local stuffs = require("art.camps.parts.stuffs")

local SMALL, LARGE = { size = { 2, 2 }, scale = 1.12 }, { size = { 3, 3 }, scale = 1.2 }

---A ridge tent, open to the south.
---@param b Bench
---@param cloth Stuff
---@param flaps Stuff
local function ridge_tent(b, cloth, flaps)
    b:panel(cloth, { -14, 0, 14, 0, 0, 31 }, -14, 12)
    b:panel("dark", { -6, 0, 6, 0, 0, 25 }, 12, 12.3)
    for _, side in ipairs({ -1, 1 }) do
        b:panel(flaps, { 0, 27, side * 5, 5, side * 10, 6 }, 12, 13)
        for _, y in ipairs({ -11, 0, 11 }) do
            b:rod("pole", 0.7, { side * 15, y, 0 }, { side * 16, y, 5 })
        end
    end
    b:rod("beam", 0.9, { 0, -16, 31 }, { 0, 15, 31 })
    b:rod("pole", 0.8, { 0, 13.5, 0 }, { 0, 13.5, 36 })
    b:rod("pole", 0.8, { 0, -14, 28 }, { 0, -14, 36 })
    b:rod("rope", 0.45, { 0, 14, 32 }, { -3, 23, 0 })
end

make.twins("tent_ridge", function(b) ridge_tent(b, "canvas", "linen") end, SMALL)

make.twins("tent_patched", function(b)
    local rags = stuffs.patchwork({ "plaster", "sage", "sand", "tile", "plaster", "sand" })
    ridge_tent(b, { ramp = "sand", tone = 3.9, pattern = rags }, "sacking")
    b:draw({ 0, 13.5, 35 }, "RRRR../rRRRRR/rr.rr.")
end, SMALL)

make.square("tent_collapsed", function(b)
    b:sheet("canvas", 8, 8, function(row, column)
        local x, y = column * 3 - 12, row * 3 - 12
        local peak = math.max(0, 22 - math.abs(x) * 2.2 - (y + 12) * 1.5)
        return { x + b:random(-1, 1), y + b:random(-1, 1), 1 + peak + b:random(0, 3) }
    end)
    b:rod("pole", 0.9, { 0, -12, 0 }, { 1, -13, 30 })
    b:rod("beam", 0.9, { 0, -12, 24 }, { 4, 18, 2 })
    b:rod("rope", 0.5, { 1, -13, 27 }, { 12, -15, 4 }, { 17, -9, 1 })
    b:draw({ -4, 8, 5 }, "k..k./kkkkk/.kkk./..k..")
end, SMALL)

make.twins("lean_to", function(b)
    b:box("thatch", { -11, -10, 0 }, { 11, 9, 1 })
    b:box("red", { -7, 2, 1 }, { 9, 8, 3 })
    b:box("bark", { -13, -14, 0 }, { 13, -12, 19 })
    b:prism("boughs", { { -13, -14, 0 }, { -13, 2, 0 }, { -13, 2, 28 }, { -13, -14, 18 } },
        { 1.5, 0, 0 })
    b:prism("boughs", { { -14, -16, 18 }, { -14, 3, 30 }, { -14, 3, 33 }, { -14, -16, 21 } },
        { 28, 0, 0 })
    b:at({ 0, 3, 0 }, 0, function() pieces.goal(b, 13, 29) end)
    for x = -11, 11, 11 do
        b:rod("pole", 0.8, { x, -17, 21 }, { x, 6, 36 })
    end
end, SMALL)

---A doorway with its flaps drawn back, on a wall that slopes from `foot` in to `head`.
---@param b Bench
---@param foot number y at the ground
---@param head number y at the top
---@param height number
---@param flaps Stuff
local function doorway(b, foot, head, height, flaps)
    b:face("dark", { { -6, foot, 0 }, { 6, foot, 0 }, { 0, head, height } })
    for _, side in ipairs({ -1, 1 }) do
        b:face(flaps, {
            { 0, head + 0.5, height + 1 }, { side * 4, foot + 1, 3 }, { side * 9, foot, 5 },
        })
    end
end

---A lathe of gores in two cloths by turns.
---@param b Bench
---@param cloths Stuff[]
---@param profile number[][] radius and z
local function gores(b, cloths, profile)
    for gore = 0, 15 do
        b:sheet(cloths[gore % 2 + 1], #profile - 1, 1, function(row, column)
            local angle, ring = (gore + column + 0.5) * math.pi / 8, profile[row + 1]
            return { ring[1] * math.cos(angle), ring[1] * math.sin(angle), ring[2] }
        end)
    end
end

make.facing("tent_bell", function(b)
    gores(b, { "linen", "canvas" }, { { 19, 0 }, { 19, 9 }, { 9, 25 }, { 0, 48 } })
    b:lathe("blue", { 0, 0, 0 }, { 20, 8, 18.6, 11 })
    doorway(b, 21, 11.5, 27, "canvas")
    b:rod("pole", 0.8, { 0, 0, 46 }, { 0, 0, 58 })
    b:draw({ 3, 0, 53 }, "UUU..../UUUUUUU/uuuu...")
    b:round(6, 25, function(x, y) b:rod("rope", 0.45, { x, y, 0 }, { x * 0.75, y * 0.75, 11 }) end)
end, LARGE)

make.twins("pavilion_karrak", function(b)
    local cloth = { ramp = "red", tone = 2.8, pattern = stuffs.paints.canvas.pattern }
    b:box(cloth, { -18, -18, 0 }, { 18, 18, 36 })
    b:lathe(cloth, { 0, 0, 0 }, { 29, 36, 12, 54, 0, 78 }, 4)
    for _, turn in ipairs({ 0, -90 }) do
        b:at({ 0, 0, 0 }, turn, function()
            for x = -20, 16, 6 do
                b:box("iron", { x, 20, 30 }, { x + 4, 21, 35 })
            end
            b:box("brass", { -21, 20, 35 }, { 21, 21, 37 })
            pieces.stake(b, { -20, 20, 0 }, { -20, 20, 50 }, 1, "steel")
        end)
    end
    pieces.stake(b, { 20, 20, 0 }, { 20, 20, 50 }, 1, "steel")
    doorway(b, 18.6, 18.6, 31, "iron")
    b:rod("iron", 0.8, { 0, 0, 74 }, { 0, 0, 92 })
    b:draw({ 3, -3, 84 }, "RRRRRRRRRRR/RRGGGRRRR../RRRGRRRR.../RRRGRRRRR../rrrrrrrrrrr")
end, { size = { 3, 3 } })

make.facing("pavilion_aelwyn", function(b)
    gores(b, { "linen", "canvas" }, { { 20, 0 }, { 17, 30 } })
    gores(b, { "teal", "linen" },
        { { 21, 27 }, { 21, 31 }, { 18, 41 }, { 10, 51 }, { 4, 61 }, { 0, 76 } })
    b:lathe("brass", { 0, 0, 0 }, { 21.4, 26, 21.4, 28 })
    doorway(b, 21, 19.5, 25, "teal")
    b:draw({ 0, 0, 73 }, "..G../.GGG./GGgGG/GGgGG/.GgG./..g../..g..")
    for _, x in ipairs({ -13, 13 }) do
        b:draw({ x, 18, 16 }, "..g../..g../.ggg./.232./.333./..g..")
    end
end, LARGE)

make.facing("tent_hide", function(b)
    local function painted(_, _, z, surface)
        if math.abs(z - 13 - math.abs(surface.u % 8 - 4)) < 1.5 then
            return -1.5, "red"
        end
        return z > 34 and -1.5 or surface.u % 11 < 1 and -0.7 or 0
    end
    b:lathe({ ramp = "dirt", tone = 4.6, pattern = painted }, { 0, 0, 0 }, { 16, 0, 2, 44 })
    b:round(5, 6, function(x, y) b:rod("beam", 0.7, { -x / 3, -y / 3, 40 }, { x, y, 57 }) end)
    doorway(b, 16.6, 9.6, 23, "leather")
    b.m:anchor("smoke", { 0, 0, 50 })
end, SMALL)

make.twins("tent_nomad", function(b)
    local function stripes(_, _, _, surface)
        return 0, ({ "red", "sand", "sand", "timber" })[surface.u // 3 % 4 + 1]
    end
    local cloth = { ramp = "sand", tone = 3.6, pattern = stripes }
    b:box("red", { -17, -10, 0 }, { 17, 17, 1 })
    b:box("blue", { -13, -6, 1 }, { 13, 14, 1.3 })
    b:box(cloth, { -21, -14, 0 }, { 21, -13, 24 })
    for _, x in ipairs({ -21, 20 }) do
        b:box(cloth, { x, -14, 0 }, { x + 1, 6, 24 })
        b:rod("pole", 0.9, { x, 10, 0 }, { x, 8, 32 })
    end
    b:sheet(cloth, 2, 6, function(row, column)
        local peak = (column == 2 or column == 4) and 14 or column == 3 and 9 or 2
        return { column * 7.4 - 22, row * 12 - 15, 25 + (row == 1 and peak or row * peak / 4) }
    end)
    b:ball("brass", { -8, 11, 3 }, { 4, 3, 3 })
    b:ball("violet", { 7, 10, 3 }, { 4, 3, 3 })
end, { size = { 3, 2 } })

make.facing("turf_hut", function(b)
    b:lathe("turf", { 0, 0, 0 }, { 17, 0, 14, 12, 2, 38 })
    b:round(7, 17, function(x, y)
        b:rod("beam", 0.9, { x, y, 0 }, { x * 0.86, y * 0.86, 13 }, { -x / 6, -y / 6, 48 })
    end)
    b:panel("pole", { -7, 0, 7, 0, 5, 22, -5, 22 }, 6, 17)
    b:panel("dark", { -5, 0, 5, 0, 3.5, 19, -3.5, 19 }, 17, 17.4)
    b:panel("sacking", { -5, 0, -2, 3, 2, 19, -3.5, 19 }, 17, 18)
end, SMALL)

make.facing("orc_hut", function(b)
    b:lathe("hides", { 0, 0, 0 }, { 22, 0, 22, 14, 17, 29, 9, 38 })
    b:lathe("fur", { 0, 0, 0 }, { 17, 30, 11, 39, 4, 44 })
    b:disc("dark", { 0, 0, 43 }, 4.5)
    b:round(6, 23, function(x, y)
        b:rod("bone", 1.8, { x, y, 0 }, { x, y, 18 }, { x * 0.8, y * 0.8, 36 },
            { x * 0.9, y * 0.9, 52, 0.3 })
    end)
    b:panel("red", { -9, 0, 9, 0, 7, 26, -7, 26 }, 12, 25)
    b:panel("dark", { -6, 0, 6, 0, 4, 22, -4, 22 }, 25, 25.4)
    b:draw({ 0, 26, 22 }, pieces.HORNED_SKULL)
    b.m:anchor("smoke", { 0, 0, 45 })
end, LARGE)

make.twins("orc_tent", function(b)
    b:panel("hides", { -14, 0, 14, 0, 9, 17, 0, 26, -9, 17 }, -13, 11)
    b:panel("dark", { -7, 0, 7, 0, 0, 20 }, 11, 11.4)
    b:panel("fur", { -7, 20, 0, 28, 10, 16, 0, 24 }, -8, 4)
    for _, y in ipairs({ -13, 12 }) do
        pieces.stake(b, { -14, y, 0 }, { 7, y, 40 }, 1.2, "red")
        pieces.stake(b, { 14, y, 0 }, { -7, y, 40 }, 1.2, "red")
    end
    b:draw({ 0, 15, 23 }, pieces.SKULL)
end, SMALL)

make.twins("hammock", function(b)
    for _, side in ipairs({ -1, 1 }) do
        b:rod("bark", 1.4, { side * 20, 0, 0 }, { side * 22, 0, 29 })
        b:rod("rope", 0.6, { side * 21, 0, 25 }, { side * 14, 0, 18 })
    end
    for stripe = 0, 3 do
        b:sheet(stripe % 2 == 0 and "linen" or "red", 1, 8, function(row, column)
            local along, across = column / 4 - 1, (stripe + row) / 2 - 1
            local sag = 1 - along * along
            return { along * 15, across * (1 + 4 * sag), 19 - sag * (10 - 3 * across * across) }
        end)
    end
end, { size = { 3, 1 } })
