-- Halls, studies, temples and guardrooms.

local kit = require("art.kit")
local joinery = require("art.architecture.parts.joinery")
local cabinetry = require("art.furniture.parts.cabinetry")
local wares = require("art.furniture.parts.wares")
local flames = require("art.village.parts.flames")

local against_wall, standing, WALL = cabinetry.against_wall, cabinetry.standing, cabinetry.WALL
local OAK, WALNUT, MARBLE = cabinetry.OAK, cabinetry.WALNUT, cabinetry.MARBLE
local IRON, STEEL, GOLD = cabinetry.IRON, cabinetry.STEEL, cabinetry.GOLD
local cloth, COLOURS = cabinetry.cloth, #joinery.colours

local function seat(m, frame, cushion, foot, top)
    m:paint(frame)
    joinery.panel(m, { { -6, foot }, { 6, foot }, { 6, top - 5 }, { 0, top }, { -6, top - 5 } },
        -5, -4)
    m:box({ -6, -4, foot }, { 6, 4, foot + 7 })
    m:box({ -6, -4, foot }, { -4, 4, foot + 14 })
    m:box({ 4, -4, foot }, { 6, 4, foot + 14 })
    m:paint(cushion)
    m:box({ -4, -4, foot + 7 }, { 4, 4.5, foot + 10 })
    joinery.panel(m, { { -4, foot }, { 4, foot }, { 4, top - 7 }, { 0, top - 3 }, { -4, top - 7 } },
        -4, -3.5)
end

against_wall("armchair", COLOURS, function(m, variant)
    seat(m, WALNUT, cloth(variant, 0.3), 0, 27)
end)

against_wall("throne", COLOURS, function(m, variant)
    m:paint(MARBLE)
    m:box({ -8, WALL, 0 }, { 8, 8, 4 })
    seat(m, GOLD, cloth(variant), 4, 46)
    m:paint(GOLD)
    for _, x in ipairs({ -6, 6 }) do
        m:lathe({ x, -4, 4 }, { { 1, 0 }, { 1, 38 }, { 1.9, 40 }, { 0, 45 } }, { sides = 6 })
    end
end)

against_wall("bookcase", 3, function(m)
    cabinetry.shelving(m, WALNUT, { -8, 8, -2 }, { 3, 14, 25, 36, 47 }, function(z)
        wares.books(m, -7, 7, -2, z)
    end)
end)

against_wall("desk", 1, function(m)
    cabinetry.cabinet(m, WALNUT, { 7, 3, 16 }, { { -6, 2, -1, 12 }, { 0, 2, 6, 12 } })
    wares.put(m, "paper", { 0, 2, 16 })
    wares.put(m, "quill", { 6, -1, 16 })
    flames.candle(m, { -5, -3, 16 }, 5)
end)

against_wall("lectern", 1, function(m)
    m:paint(OAK)
    m:box({ -4, -3, 0 }, { 4, 3, 2 })
    m:box({ -1, -1, 2 }, { 1, 1, 20 })
    joinery.bar(m, { { -3, 23 }, { -3, 25 }, { 3, 20 }, { 3, 18 } }, -6, 6)
    m:paint({ ramp = "plaster", tone = 5.4, pattern = "boards" })
    for _, x in ipairs({ -5, 0.5 }) do
        joinery.bar(m, { { -2.5, 25 }, { -2.5, 26 }, { 2.5, 21.5 }, { 2.5, 20 } }, x, x + 4.5)
    end
end)

against_wall("fireplace", 1, function(m)
    m:paint(cabinetry.STONE)
    m:box({ -5, WALL, 0 }, { 0, 0, 26 })
    m:box({ 16, WALL, 0 }, { 21, 0, 26 })
    m:box({ -3, WALL, 32 }, { 19, -3, joinery.STOREY - 2 })
    m:paint(joinery.paints.dressed_stone)
    m:box({ -6, WALL, 0 }, { 22, 6, 2 })
    m:box({ -6, WALL, 26 }, { 22, 1, 32 })
    m:paint(joinery.paints.soot)
    m:box({ 0, WALL, 2 }, { 16, WALL + 1, 26 })
    m:paint({ ramp = "timber", tone = 2.6 })
    m:tube({ { 2, 1, 3.5, 1.5 }, { 14, 0, 3.5, 1.5 } })
    flames.fire(m, { 8, 0.5, 5 })
    wares.row(m, "goblet plate goblet", { 0, 0, 32 }, 9)
end)

-- Whoever sits in it faces the wall, where the altar is.
against_wall("pew", 1, function(m)
    m:paint({ ramp = "wood", tone = 3.8, pattern = "boards" })
    m:box({ -6, -4, 7 }, { 22, 3, 9 })
    m:box({ -6, 3, 5 }, { 22, 4, 17 })
    m:paint(OAK)
    for _, x in ipairs({ -7, 22 }) do
        joinery.bar(m, { { -4, 0 }, { 4.5, 0 }, { 4.5, 20 }, { 2, 20 }, { -4, 12 } }, x, x + 1)
    end
end)

against_wall("altar", COLOURS, function(m, variant)
    m:paint(MARBLE)
    m:box({ -7, WALL, 0 }, { 23, 7, 3 })
    m:box({ -4, -5, 3 }, { 20, 3, 17 })
    m:box({ -6, WALL, 17 }, { 22, 4, 20 })
    m:paint(cloth(variant, 0.2))
    m:box({ 3, WALL, 7 }, { 13, 4.3, 20.3 })
    m:paint(GOLD)
    m:box({ 3, 4, 6 }, { 13, 4.4, 8 })
    m:stamp({ 8, -2, 21 }, [[
        ...776... ..7...5.. ..7...4.. ..6...4.. ...654... 877765554 654454443
        ...754... ...754... ...754... ...754... ..76543..
    ]], { style = "upright" })
    flames.candle(m, { -2, -1, 20 }, 8)
    flames.candle(m, { 18, -1, 20 }, 8)
end)

standing("font", 0.8, function(m)
    m:paint(MARBLE)
    local profile = { { 5, 0 }, { 5, 2 }, { 2, 4 }, { 2, 11 }, { 7, 16 }, { 7, 19 }, { 5.5, 19 } }
    m:lathe({ 0, 0, 0 }, profile, { sides = 8, flat = true })
    m:paint({ ramp = "water", tone = 4.6 })
    m:lathe({ 0, 0, 18.5 }, { { 5.8, 0 }, { 0, 0 } })
end)

standing("pillar", 0.85, function(m)
    local top = joinery.STOREY - 1
    m:paint({ ramp = "birch", tone = 4.4 })
    m:box({ -5, -5, 0 }, { 5, 5, 4 })
    m:box({ -5, -5, top - 3 }, { 5, 5, top })
    m:lathe({ 0, 0, 0 }, { { 4.8, 4 }, { 3.8, 8 }, { 3.4, top - 8 }, { 4.8, top - 3 } },
        { sides = 10, flat = true })
end)

standing("brazier", 0.8, function(m)
    m:paint(IRON)
    m:lathe({ 0, 0, 0 }, { { 4, 0 }, { 1, 3 }, { 1, 12 }, { 5, 16 }, { 6, 20 }, { 5, 20 } })
    m:paint({ ramp = "lava", tone = 2.6, glow = "fire", pattern = "panes" })
    m:lathe({ 0, 0, 19.5 }, { { 5.2, 0 }, { 0, 1 } })
    flames.fire(m, { 1, 1, 21 })
end)

--- The head and trunk of a figure whose hips are at `z`.
local function torso(m, z)
    m:lathe({ 0, 0, z }, { { 4, 0 }, { 3, 4 }, { 4.2, 10 }, { 1.5, 14 } })
    m:ball({ 0, 0, z + 18 }, { 2.8, 2.8, 4 })
    for _, side in ipairs({ -1, 1 }) do
        m:ball({ side * 4.5, 0, z + 11 }, { 2.4, 2.4, 2.8 })
    end
end

against_wall("statue", 1, function(m)
    m:paint(joinery.paints.dressed_stone)
    m:box({ -5, -5, 0 }, { 5, 5, 9 })
    m:paint({ ramp = "teal", tone = 4, kind = "metal", pattern = "plaster" })
    m:lathe({ 0, 0, 9 }, { { 4.6, 0 }, { 3.6, 17 } }, { sides = 9, flat = true })
    torso(m, 25)
    for _, side in ipairs({ -1, 1 }) do
        m:tube({ { side * 5, 0, 35, 1.5 }, { side * 4.5, 3, 30, 1.4 }, { 0, 5, 31, 1.2 } })
    end
    wares.put(m, "sword", { 0, 6, 12 })
end)

against_wall("armour_stand", 1, function(m)
    m:paint(OAK)
    m:box({ -4, -4, 0 }, { 4, 4, 2 })
    m:paint(STEEL)
    torso(m, 16)
    for _, side in ipairs({ -1, 1 }) do
        m:tube({ { side * 2, 0, 2, 1.5 }, { side * 2, 0, 17, 1.9 } })
        m:tube({ { side * 5, 0, 26, 1.4 }, { side * 5.5, 1, 16, 1.3 } })
    end
    m:paint({ ramp = "red", tone = 3 })
    m:box({ -2, 2, 11 }, { 2, 4.3, 27 })
    m:paint(GOLD)
    m:lathe({ 0, 0, 18 }, { { 4.6, 0 }, { 4.4, 1.5 } })
    m:paint(IRON)
    m:stamp({ 0.5, 3.5, 35 }, "2222/.2..")
    m:paint({ ramp = "red", tone = 3.4 })
    m:stamp({ 0, 0, 38 }, ".665/654./54..", { style = "upright" })
end)

against_wall("weapon_rack", 2, function(m, variant)
    m:paint(OAK)
    m:box({ -8, -5, 0 }, { -6, -3, 28 })
    m:box({ 6, -5, 0 }, { 8, -3, 28 })
    m:box({ -8, -4, 20 }, { 8, -3, 23 })
    m:box({ -8, -5, 0 }, { 8, 0, 3 })
    wares.row(m, variant == 1 and "spear spear spear" or "sword axe sword", { -3, -1, 3 }, 4.5)
end)

standing("training_dummy", 0.8, function(m)
    m:paint(OAK)
    m:box({ -4, -4, 0 }, { 4, 4, 2 })
    m:box({ -1, -1, 2 }, { 1, 1, 16 })
    m:tube({ { -7, 7, 25, 1 }, { 7, -7, 25, 1 } })
    m:paint(cabinetry.STRAW)
    torso(m, 14)
    m:paint({ ramp = "red", tone = 3.2, accent = "plaster" })
    m:stamp({ 3.5, 3.5, 25 }, ".555./5fff5/5f5f5/5fff5/.555.")
end)

--- Seas, lowlands and hills.
local function chart(x, y, z)
    local land = kit.noise((x - y) / 7, (x + y - z) / 7, 3)
    return land > 0.7 and -1 or 0, land < 0.45 and "water" or land > 0.58 and "moss" or nil
end

standing("globe", 0.7, function(m)
    m:paint(WALNUT)
    m:lathe({ 0, 0, 0 }, { { 4.5, 0 }, { 1.2, 3 }, { 1.2, 11 }, { 3, 13 } })
    m:paint({ ramp = "sand", tone = 4.2, pattern = chart })
    m:ball({ 0, 0, 20 }, { 5, 5, 6.5 })
    m:paint(GOLD)
    m:lathe({ 0, 0, 19 }, { { 6, 0 }, { 6, 1 }, { 5, 1 } })
end)

standing("map_table", 1, function(m)
    cabinetry.table(m, { -5, -5, 21, 21 }, 16, WALNUT)
    m:paint({ ramp = "sand", tone = 5 })
    m:box({ -3, -3, 16 }, { 19, 19, 16.2 })
    m:paint({ ramp = "sand", tone = 4.4, pattern = chart })
    m:box({ -2, -2, 16 }, { 18, 18, 16.3 })
    for i = 1, 6 do
        m:paint({ ramp = i % 2 == 0 and "red" or "blue", tone = 3.4 })
        m:stamp({ m:random(0, 16), m:random(0, 16), 17 }, "665/554/1../1..", { style = "upright" })
    end
end)

standing("potted_plant", 0.8, function(m)
    m:paint({ ramp = "tile", tone = 4 })
    m:lathe({ 0, 0, 0 }, { { 2.8, 0 }, { 4.2, 7 }, { 4.6, 9 }, { 0, 8 } })
    for _ = 1, 60 do
        local out = m:direction()
        m:paint({ ramp = "leaf", tone = 3.6 + out[3], kind = "leaf", vanishes = true })
        local at = { out[1] * 4.5, out[2] * 4.5, 19 + out[3] * 8 }
        m:stamp(at, m:pick({ ".76/654/43.", "67./455/.34" }), { normal = out })
    end
end)
