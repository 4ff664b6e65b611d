-- A cottage's furniture.

local kit = require("art.kit")
local joinery = require("art.architecture.parts.joinery")
local masonry = require("art.architecture.parts.masonry")
local cabinetry = require("art.furniture.parts.cabinetry")
local flames = require("art.village.parts.flames")

local paints, colours = joinery.paints, joinery.colours

local against_wall, WALL = cabinetry.against_wall, cabinetry.WALL
local OAK, PINE = cabinetry.OAK, cabinetry.PINE

local function legs(m, half, height)
    cabinetry.legs(m, { -half, -half, half, half }, height)
end

against_wall("bed", #colours, function(m, variant)
    m:paint(OAK)
    for _, x in ipairs({ -6, 6 }) do
        m:box({ x, WALL, 0 }, { x + 2, WALL + 2, 23 })
        m:box({ x, 22, 0 }, { x + 2, 24, 15 })
    end
    joinery.panel(m, { { -4, 4 }, { 6, 4 }, { 6, 19 }, { 1, 22 }, { -4, 19 } }, WALL, WALL + 1)
    m:box({ -4, 22, 3 }, { 6, 23, 12 })
    m:box({ -5, WALL, 3 }, { 7, 23, 6 })
    m:paint({ ramp = "plaster", tone = 5.4 })
    m:box({ -5, WALL + 1, 6 }, { 7, 3, 10 })
    m:box({ -5.5, 3, 6 }, { 7.7, 6, 11.5 })
    m:ball({ 1, -1.5, 11.5 }, { 5, 3, 2.6 })
    m:paint({
        ramp = colours[variant].ramp,
        tone = colours[variant].tone + 0.3,
        pattern = function(x, y)
            return (x // 4 + y // 4) % 2 * 0.8
        end,
    })
    m:box({ -5.5, 6, 4 }, { 7.5, 22, 11 })
end)

against_wall("chair", 1, function(m)
    m:paint(OAK)
    legs(m, 4, 8)
    for _, x in ipairs({ -4, 2.5 }) do
        m:box({ x, -4, 8 }, { x + 1.5, -3, 24 })
    end
    m:paint(PINE)
    m:box({ -4, -3, 8 }, { 4, 4, 10 })
    m:box({ -3, -4, 19 }, { 3, -3, 23 })
    m:box({ -3, -4, 14 }, { 3, -3, 16 })
end)

against_wall("chest", 1, function(m)
    local function body(grow, west, east)
        joinery.bar(m, {
            { -5 - grow, 0 },
            { -5 - grow, 9 },
            { -3, 13 + grow },
            { 1, 13 + grow },
            { 3 + grow, 9 },
            { 3 + grow, 0 },
        }, west, east)
    end
    m:paint({ ramp = "leather", tone = 3.8, pattern = "boards" })
    body(0, -6, 7)
    m:paint({ ramp = "steel", tone = 2.6, kind = "metal" })
    body(0.4, -4, -2.5)
    body(0.4, 3.5, 5)
    m:paint({ ramp = "gold", tone = 4, kind = "metal" })
    m:stamp({ 0.5, 4, 8 }, "76/51/44")
end)

local CROCKERY = {
    { ramp = "tile", rows = ".66./.44./6654/6554/.43." },
    { ramp = "teal", rows = ".7./.5./665/654/543" },
    { ramp = "plaster", rows = ".777./76567/75556/.554." },
    { ramp = "red", rows = "6./64/64/64/53" },
    { ramp = "blue", rows = "76/55/77/54" },
    { ramp = "hay", rows = ".776./65554/.443." },
}

local function crockery(m, at)
    local piece = m:pick(CROCKERY)
    m:paint({ ramp = piece.ramp, tone = 3.8 })
    m:stamp(at, piece.rows, { style = "upright", normal = { 0.3, 0.6, 0.7 } })
end

against_wall("shelves", 3, function(m)
    m:paint({ ramp = "timber", tone = 3.4, pattern = "planks" })
    m:box({ -7, WALL, 0 }, { 7, WALL + 1, 42 })
    m:paint(OAK)
    m:box({ -7, WALL, 0 }, { -6, -2, 42 })
    m:box({ 6, WALL, 0 }, { 7, -3.5, 42 })
    m:box({ -7, WALL, 0 }, { 7, 1, 12 })
    m:paint(PINE)
    m:box({ -8, WALL, 42 }, { 8, -2, 44 })
    m:box({ -5, 1, 2 }, { 0, 1.4, 10 })
    m:box({ 1, 1, 2 }, { 6, 1.4, 10 })
    for _, z in ipairs({ 12, 23, 33 }) do
        m:paint(PINE)
        m:box({ -7, WALL, z }, { 7, z == 12 and 2 or -2, z + 1 })
        for x = -3, 5, 4 do
            crockery(m, { x, -2.5, z + 2 })
        end
    end
end)

against_wall("hearth", 1, function(m)
    m:paint({ ramp = "stone", tone = 4.1, pattern = masonry.courses(3, false) })
    m:box({ -11, WALL, 0 }, { -7, 0, 22 })
    m:box({ 7, WALL, 0 }, { 11, 0, 22 })
    m:box({ -11, WALL, 22 }, { 11, 0, 27 })
    joinery.panel(m, { { -10, 27 }, { 10, 27 }, { 6, 46 }, { -6, 46 } }, WALL, -2)
    m:box({ -6, WALL, 46 }, { 6, -2, joinery.STOREY })
    m:paint(paints.dressed_stone)
    m:box({ -11, WALL, 0 }, { 11, 6, 2 })
    m:paint(paints.soot)
    m:box({ -7, WALL, 2 }, { 7, WALL + 1, 22 })
    m:paint(OAK)
    m:box({ -12, WALL, 27 }, { 12, 1.5, 30 })
    crockery(m, { -7, 0, 31 })
    crockery(m, { 6, 0, 31 })
    m:paint({ ramp = "timber", tone = 2.6 })
    m:tube({ { -5, 1, 3.5, 1.3 }, { 5, 0, 3.5, 1.3 } })
    flames.fire(m, { 0, 0.5, 5 })
end)

kit.sprite({
    key = "table",
    units = "texels",
    variants = 3,
    occlusion = 1.2,
    build = function(m)
        m:paint(OAK)
        legs(m, 6, 14)
        m:paint(PINE)
        m:box({ -8, -7, 14 }, { 8, 7, 16 })
        m:paint({ ramp = "plaster", tone = 5.2 })
        m:box({ -4, -7.3, 12 }, { 5, 7.3, 16.3 })
        flames.candle(m, { -2, -3, 16 }, 5)
        crockery(m, { 4, -1, 17 })
        m:paint({ ramp = "steel", tone = 4.4, accent = "autumn" })
        m:stamp({ -2, 3, 18 }, "..ffe../.feedd./6edddc5/.55544.")
    end,
})

kit.sprite({
    key = "stool",
    units = "texels",
    squash = 0.8,
    occlusion = 1.2,
    build = function(m)
        m:paint(OAK)
        legs(m, 3, 7)
        m:paint(PINE)
        m:lathe({ 0, 0, 7 }, { { 4.6, 0 }, { 4.6, 2 }, { 0, 2 } }, { flat = true })
    end,
})

kit.sprite({
    key = "candles",
    units = "texels",
    occlusion = 0.6,
    build = function(m)
        m:paint({ ramp = "steel", tone = 2, kind = "metal" })
        m:lathe({ 0, 0, 0 }, { { 3, 0 }, { 0.8, 3 }, { 0.8, 25 } }, { sides = 8 })
        m:tube({ { -3, 3, 23, 0.7 }, { -2, 2, 19, 0.7 }, { 2, -2, 19, 0.7 }, { 3, -3, 23, 0.7 } })
        for _, at in ipairs({ { -3, 3, 23 }, { 0, 0, 25 }, { 3, -3, 23 } }) do
            flames.candle(m, at, 4)
        end
    end,
})

-- A woven rug, wider than its tile.
kit.sprite({
    key = "rug",
    units = "texels",
    variants = #colours,
    occlusion = 0,
    build = function(m, variant)
        local MIDDLE, HALF = 3, 12
        local function weave(x, y)
            local across, down = math.abs(x - MIDDLE), math.abs(y - MIDDLE)
            local from_hem = HALF - math.max(across, down)
            if from_hem > 2 and from_hem < 3 or across + down < 2.5 then
                return 0.6, "hay"
            end
            local in_lozenge = from_hem > 3 and (across + down) % 6 < 2.5
            return from_hem < 2 and -0.9 or in_lozenge and 0.5 or -0.3
        end
        m:paint({ ramp = colours[variant].ramp, tone = colours[variant].tone, pattern = weave })
        m:box({ MIDDLE - HALF, MIDDLE - HALF, 0 }, { MIDDLE + HALF, MIDDLE + HALF, 1 })
    end,
})
