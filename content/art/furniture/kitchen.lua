-- Kitchens, cellars and taprooms.

local joinery = require("art.architecture.parts.joinery")
local cabinetry = require("art.furniture.parts.cabinetry")
local wares = require("art.furniture.parts.wares")
local flames = require("art.village.parts.flames")

local against_wall, standing, WALL = cabinetry.against_wall, cabinetry.standing, cabinetry.WALL
local OAK, PINE, IRON = cabinetry.OAK, cabinetry.PINE, cabinetry.IRON

local STAVES = { ramp = "wood", tone = 3.5, pattern = "planks" }

local function disc(m, at, radius, paint)
    m:paint(paint)
    m:lathe(at, { { radius, 0 }, { 0, 0 } })
end

--- A hooped tub, full to the brim of `contents`.
local function tub(m, foot, brim, height, contents)
    m:paint(STAVES)
    m:lathe({ 0, 0, 0 }, { { foot, 0 }, { brim, height }, { brim - 1, height + 0.1 } })
    m:paint(IRON)
    for _, share in ipairs({ 0.2, 0.7 }) do
        local radius = foot + (brim - foot) * share + 0.3
        m:lathe({ 0, 0, height * share }, { { radius, 0 }, { radius, 1.5 } })
    end
    disc(m, { 0, 0, height - 0.5 }, brim - 0.8, contents)
end

against_wall("cupboard", 2, function(m)
    cabinetry.cabinet(m, { ramp = "teal", tone = 3.6 }, { 7, 1, 17 },
        { { -6, 3, -1, 13 }, { 0, 3, 6, 13 } })
    cabinetry.shelving(m, PINE, { -7, 7, -3 }, { 18, 29, 40 }, function(z)
        wares.row(m, m:pick({ "plate plate jug", "jug plate loaf", "plate bottle plate" }),
            { -3, -2.5, z }, 4)
    end)
end)

against_wall("oven", 1, function(m)
    m:paint(cabinetry.STONE)
    m:box({ -8, WALL, 0 }, { 8, 6, 12 })
    m:paint({ ramp = "tile", tone = 4, pattern = "plaster" })
    m:lathe({ 0, -0.5, 12 }, { { 7, 0 }, { 6.7, 7 }, { 5, 13 }, { 2, 17 }, { 0, 17 } })
    m:box({ -2, WALL, 20 }, { 2, -2, joinery.STOREY - 2 })
    m:paint({ ramp = "tile", tone = 3 })
    joinery.panel(m, { { -5, 12 }, { 5, 12 }, { 5, 20 }, { 2, 24 }, { -2, 24 }, { -5, 20 } }, 0, 6)
    m:paint({ ramp = "glow", tone = 3, glow = "fire" })
    joinery.panel(m, { { -3, 13 }, { 3, 13 }, { 3, 18 }, { 0, 21 }, { -3, 18 } }, 5, 6.2)
end)

against_wall("bottle_rack", 2, function(m)
    cabinetry.shelving(m, OAK, { -8, 8, -3 }, { 4, 15, 26, 37 }, function(z)
        wares.row(m, "bottle bottle bottle bottle", { -4, -2.5, z }, 3.3)
    end)
end)

against_wall("keg", 1, function(m)
    m:paint(OAK)
    m:box({ -6, -4, 0 }, { 6, -2, 6 })
    m:box({ -6, 2, 0 }, { 6, 4, 6 })
    local function ring(radius, back, front)
        local outline = {}
        for i = 1, 12 do
            local angle = i * math.pi / 6
            outline[i] = { radius * math.cos(angle), 13 + radius * 1.4 * math.sin(angle) }
        end
        joinery.panel(m, outline, back, front)
    end
    m:paint({ ramp = "wood", tone = 3.4 })
    ring(6, WALL, 5)
    m:paint(IRON)
    ring(6.4, -4, -3)
    ring(6.4, 2, 3)
    m:paint({ ramp = "wood", tone = 4.4, pattern = "planks" })
    ring(4.8, 4, 5.2)
    m:paint(cabinetry.GOLD)
    m:stamp({ 0, 7, 11 }, "76/65/4.")
end)

against_wall("long_table", 2, function(m, variant)
    cabinetry.table(m, { -8, -5, 24, 6 }, 16)
    local fare = { "plate tankard roast loaf plate", "tankard ham jug plate tankard" }
    wares.row(m, fare[variant], { -3, 2, 16 }, 6)
    flames.candle(m, { 6, -3, 16 }, 6)
end)

standing("round_table", 0.85, function(m)
    m:paint(OAK)
    m:lathe({ 0, 0, 0 }, { { 5, 0 }, { 1.5, 3 }, { 1.5, 14 } })
    m:paint(PINE)
    m:lathe({ 0, 0, 14 }, { { 8, 0 }, { 8, 2 }, { 0, 2 } }, { flat = true })
    wares.put(m, "tankard", { -2, 4, 16 })
    wares.put(m, "tankard", { 5, 0, 16 })
    flames.candle(m, { -1, -2, 16 }, 4)
end)

standing("butcher_block", 1, function(m)
    m:paint(OAK)
    cabinetry.legs(m, { -5, -5, 5, 5 }, 10)
    m:paint({ ramp = "wood", tone = 4.8, pattern = "plaster" })
    m:box({ -6, -6, 10 }, { 6, 6, 16 })
    wares.put(m, "ham", { 0, 3, 16 })
    wares.put(m, "loaf", { 2, -3, 16 })
end)

standing("cauldron", 0.8, function(m)
    m:paint(IRON)
    cabinetry.legs(m, { -5, -5, 5, 5 }, 8)
    m:lathe({ 0, 0, 5 }, { { 3, 0 }, { 6.5, 4 }, { 6.5, 9 }, { 5.5, 12 }, { 6.5, 13 }, { 5, 13 } })
    disc(m, { 0, 0, 17.5 }, 5.2, { ramp = "amber", tone = 3.6, pattern = "plaster" })
    m:paint({ ramp = "glow", tone = 3.4, glow = "fire", vanishes = true })
    m:stamp({ 4, 4, 1 }, "..4..4../.454454./45787764", { style = "upright" })
end)

standing("washtub", 0.75, function(m)
    tub(m, 6, 7.5, 9, { ramp = "water", tone = 5, pattern = "plaster" })
    m:paint(cabinetry.LINEN)
    m:box({ -3, 4, 4 }, { 2, 8, 10 })
end)

standing("quench_tub", 0.75, function(m)
    tub(m, 5, 6, 12, { ramp = "water", tone = 2.2 })
    wares.put(m, "tongs", { 2, -1, 12 })
end)

standing("churn", 0.75, function(m)
    tub(m, 4.8, 3.4, 18, PINE)
    m:paint(OAK)
    m:box({ -0.5, -0.5, 17 }, { 0.5, 0.5, 31 })
end)

standing("baskets", 0.8, function(m)
    local baskets = { { -3, -3, 11, "leaf" }, { 4, -1, 7, "red" }, { -1, 4, 6, "amber" } }
    for _, basket in ipairs(baskets) do
        local x, y, height, produce = table.unpack(basket)
        m:paint({ ramp = "hay", tone = 3.4, pattern = "boards" })
        m:lathe({ x, y, 0 }, { { 3, 0 }, { 4.2, height }, { 0, height - 1 } })
        m:paint({ ramp = produce, tone = 3.8 })
        for i = 1, 5 do
            m:stamp({ x + 1.8 * math.cos(i * 1.3), y + 1.8 * math.sin(i * 1.3), height + 2 },
                ".7./654/.3.")
        end
    end
end)
