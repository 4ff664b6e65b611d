-- What stands along a village street.

local kit = require("art.kit")
local joinery = require("art.architecture.parts.joinery")
local openings = require("art.architecture.parts.openings")

local paints, bar = joinery.paints, joinery.bar

kit.sprite({
    key = "lamp_post",
    units = "texels",
    occlusion = 1,
    build = function(m)
        m:paint(paints.dressed_stone)
        m:box({ -3, -3, 0 }, { 3, 3, 6 })
        m:paint({ ramp = "timber", tone = 3.8, pattern = "beam" })
        m:box({ -1.5, -1.5, 6 }, { 1.5, 1.5, 64 })
        m:box({ -1, -4, 57 }, { 1, 14, 60 })
        bar(m, { { 1, 45 }, { 9, 57 }, { 6.5, 57 }, { 1, 49 } }, -0.5, 0.5)
        m:paint(paints.iron)
        m:box({ -0.5, 11, 50 }, { 0.5, 12, 57 })
        openings.lantern(m, { 0, 11.5, 37 }, 9)
    end,
})

--- A ring of separate stones, laid in courses.
local function well_head(m)
    local STONES, INNER, COURSE = 10, 8, 5
    for course = 0, 2 do
        local outer = course == 2 and 12.5 or 11.5
        for stone = 0, STONES - 1 do
            local from = (stone + course / 2 + 0.04) * 2 * math.pi / STONES
            local to = from + 0.92 * 2 * math.pi / STONES
            local z, polar = course * COURSE, kit.vector.polar
            local mossy = course == 0 and m:random(0, 1) < 0.3
            m:paint({
                ramp = mossy and "moss" or "stone",
                tone = m:random(3.4, 4.6),
                pattern = "plaster",
            })
            m:prism(
                {
                    polar(from, outer, z),
                    polar(to, outer, z),
                    polar(to, INNER, z),
                    polar(from, INNER, z),
                },
                { 0, 0, COURSE - 0.7 }
            )
        end
    end
    m:paint({ ramp = "stone", tone = 1.2 })
    m:lathe({ 0, 0, 0 }, { { 10.5, 0 }, { 10.5, 13 } })
    m:paint({
        ramp = "water",
        tone = 2.8,
        pattern = function(x, y)
            return kit.hash((x - y) / 4, x + y, 1) > 0.85 and 1.5 or 0
        end,
    })
    m:lathe({ 0, 0, 8 }, { { 9, 0 }, { 0, 0 } })
end

local function shingles(x, y)
    local up = (12 - math.abs(y)) * 3
    if up % 9 >= 7.5 then
        return -1.4
    end
    local across = x + up // 9 * 2
    return across % 4 < 1 and -0.7 or kit.hash(across / 4, up / 9, 1) - 0.3
end

kit.sprite({
    key = "well",
    units = "texels",
    occlusion = 1.3,
    build = function(m)
        well_head(m)
        m:paint({ ramp = "timber", tone = 3.9, pattern = "beam" })
        for _, x in ipairs({ -11, 9 }) do
            m:box({ x, -1, 14 }, { x + 2, 1, 56 })
        end
        m:paint(paints.trim)
        m:tube({ { -9, 0, 31, 1.5 }, { 14, 0, 31, 1.5 } })
        m:paint(paints.iron)
        m:tube({ { 14, 0, 31, 0.7 }, { 14, 0, 25, 0.7 }, { 18, 0, 25, 0.7 } })
        m:paint({ ramp = "hay", tone = 4.4 })
        m:tube({ { -2, 0, 31, 2.3 }, { 3, 0, 31, 2.3 } })
        m:box({ 0, 1, 20 }, { 1, 1.5, 31 })
        m:paint(paints.planks)
        m:lathe({ 0.5, 1, 14 }, { { 2.2, 0 }, { 2.8, 6 }, { 0, 5 } })
        for _, side in ipairs({ -1, 1 }) do
            m:paint({ ramp = "wood", tone = 3.4, pattern = shingles })
            bar(m, { { 0, 60 }, { side * 10, 50 }, { side * 10, 48 }, { 0, 58 } }, -14, 14)
            m:paint({ ramp = "wood", tone = 4.2, pattern = "beam" })
            bar(m, { { 0, 61 }, { side * 10, 51 }, { side * 10, 47 }, { 0, 57 } }, 14, 15)
        end
        m:box({ -15, -1, 59 }, { 16, 1, 62 })
    end,
})

kit.sprite({
    key = "signpost",
    units = "texels",
    occlusion = 1,
    build = function(m)
        m:paint({ ramp = "timber", tone = 3.9, pattern = "beam" })
        m:box({ -1, -1, 0 }, { 1.5, 1.5, 42 })
        for _, arm in ipairs({ { way = 1, z = 32 }, { way = -1, z = 22 } }) do
            local way, z = arm.way, arm.z
            m:paint({
                ramp = "wood",
                tone = 4.6,
                pattern = function(x, _, height)
                    local on_line = math.abs(height - z - 3.5) < 1.1
                        and x * way > -2
                        and x * way < 9
                    return on_line and kit.hash(x, height, 4) > 0.35 and -2.6 or 0
                end,
            })
            joinery.panel(m, {
                { -5 * way, z },
                { 10 * way, z },
                { 14 * way, z + 3.5 },
                { 10 * way, z + 7 },
                { -5 * way, z + 7 },
            }, 1.5, 2.5)
        end
    end,
})

kit.twins({
    key = "bench", units = "texels",
    occlusion = 1.2,
    build = function(m)
        m:paint(paints.beam)
        for _, x in ipairs({ -3, 17 }) do
            m:box({ x, -4, 0 }, { x + 2, -2.5, 21 })
            m:box({ x, -4, 0 }, { x + 2, 2, 8 })
        end
        m:paint({ ramp = "wood", tone = 4.2, pattern = "beam" })
        m:box({ -5, -3, 8 }, { 21, -0.4, 10 })
        m:box({ -5, 0.2, 8 }, { 21, 3, 10 })
        m:box({ -5, -2.5, 15 }, { 21, -1.5, 20 })
    end,
})

--- An open box of boards.
local function tub(m, low, high)
    m:paint({ ramp = "wood", tone = 3.7, pattern = "boards" })
    m:box(low, { high[1], low[2] + 1, high[3] })
    m:box({ low[1], high[2] - 1, low[3] }, high)
    m:box(low, { low[1] + 1, high[2], high[3] })
    m:box({ high[1] - 1, low[2], low[3] }, high)
    m:box(low, { high[1], high[2], low[3] + 1 })
end

kit.twins({
    key = "trough", units = "texels",
    occlusion = 1.2,
    build = function(m)
        tub(m, { -5, -4, 2 }, { 21, 4, 11 })
        m:paint(paints.beam)
        for _, x in ipairs({ -2, 16 }) do
            m:box({ x, -5, 0 }, { x + 2, 5, 7 })
        end
        m:paint({
            ramp = "water",
            tone = 3.8,
            pattern = function(x, y)
                return kit.hash((x - y) / 5, x + y, 2) > 0.8 and 1.3 or 0
            end,
        })
        m:box({ -4, -3, 3 }, { 20, 3, 9 })
    end,
})

local function wheel(m, x, y)
    local RADIUS, TALL, SPOKES = 7, 1.3, 12
    local rim = {}
    for i = 0, SPOKES do
        local angle = i / SPOKES * 2 * math.pi
        rim[i + 1] =
            { x + RADIUS * math.cos(angle), y, (1 + math.sin(angle)) * RADIUS * TALL + 1, 1.1 }
    end
    m:paint({ ramp = "timber", tone = 3 })
    m:tube(rim, { sides = 5 })
    m:paint({ ramp = "wood", tone = 5 })
    for i = 1, SPOKES // 2, 2 do
        local from, to = rim[i], rim[i + SPOKES // 2]
        m:tube({ { from[1], y, from[3], 0.6 }, { to[1], y, to[3], 0.6 } }, { sides = 4 })
    end
    m:paint(paints.iron)
    m:ball({ x, y + 0.5, RADIUS * TALL + 1 }, 1.5)
end

--- A heap of one crop between two corners.
local function produce(m, ramp, low, high)
    for y = low[2], high[2], 2.5 do
        for x = low[1], high[1], 2.5 do
            m:paint({ ramp = ramp, tone = m:random(3.4, 4.3), vanishes = true })
            m:stamp(
                { x + m:random(-0.4, 0.4), y, m:random(low[3], high[3]) },
                ".76./7855/5554/.33."
            )
        end
    end
end

kit.twins({
    key = "cart", units = "texels",
    variants = 2,
    occlusion = 1.3,
    build = function(m, variant)
        wheel(m, 5, -8)
        wheel(m, 5, 8)
        tub(m, { -7, -7, 11 }, { 17, 7, 21 })
        m:paint(paints.trim)
        for _, y in ipairs({ -5, 5 }) do
            m:tube({ { 10, y, 11, 1 }, { 29, y, 7, 0.9 } })
            m:tube({ { 18, y, 9, 0.8 }, { 18, y, 0, 0.8 } })
        end
        if variant == 1 then
            m:paint({ ramp = "hay", tone = 4.3, pattern = "thatch", vanishes = true })
            m:ball({ 5, 0, 20 }, { 12, 7, 9 })
            for _ = 1, 60 do
                local out = m:direction()
                m:stamp(
                    { 5 + out[1] * 12, out[2] * 7, 21 + math.abs(out[3]) * 9 },
                    m:pick({ "776", "7../.65", "..7/56." }),
                    { shade = m:random(-1, 0.3) }
                )
            end
        else
            produce(m, "autumn", { -4, -4, 20 }, { 14, 4, 24 })
        end
    end,
})

kit.twins({
    key = "market_stall", units = "texels",
    variants = 2,
    occlusion = 1,
    build = function(m, variant)
        m:paint({ ramp = "timber", tone = 3.9, pattern = "beam" })
        for _, x in ipairs({ -7, 22 }) do
            m:box({ x, -7, 0 }, { x + 1.5, -5.5, 56 })
            m:box({ x, 5, 0 }, { x + 1.5, 6.5, 46 })
        end
        m:paint(paints.planks)
        m:box({ -6, -2, 0 }, { 22, 6, 13 })
        m:paint({ ramp = "wood", tone = 4.6, pattern = "boards" })
        m:box({ -7, -3, 13 }, { 23, 8, 15 })
        for i, crop in ipairs({ "red", "lime", "gold" }) do
            produce(m, crop, { i * 9 - 13, 0, 16 }, { i * 9 - 8, 5, 19 })
        end
        for stripe = 0, 6 do
            local west = -9.5 + stripe * 5
            local dye = { ramp = variant == 1 and "red" or "blue", tone = 3.6 }
            m:paint(stripe % 2 == 0 and dye or { ramp = "plaster", tone = 4.8 })
            bar(m, { { -8, 58 }, { 0, 51 }, { 0, 50 }, { -8, 57 } }, west, west + 5)
            bar(m, { { 0, 51 }, { 8, 47 }, { 8, 46 }, { 0, 50 } }, west, west + 5)
            joinery.panel(
                m,
                {
                    { west, 47 },
                    { west, 43 },
                    { west + 2.5, 41 },
                    { west + 5, 43 },
                    { west + 5, 47 },
                },
                7.8,
                8.2
            )
        end
    end,
})

kit.twins({
    key = "washing_line", units = "texels",
    occlusion = 0.6,
    build = function(m)
        local function line_height(x)
            return 30 + ((x - 16) / 22) ^ 2 * 5
        end
        m:paint(paints.trim)
        m:box({ -7, -1, 0 }, { -5, 1, 38 })
        m:box({ 37, -1, 0 }, { 39, 1, 38 })
        m:paint({ ramp = "hay", tone = 4.6 })
        local line = {}
        for x = -6, 38, 4 do
            table.insert(line, { x, 0, line_height(x), 0.5 })
        end
        m:tube(line, { sides = 4 })
        for _, cloth in ipairs({
            { ramp = "plaster", tone = 5.2, from = -2, width = 13, drop = 19 },
            { ramp = "blue", tone = 4, from = 13, width = 8, drop = 13 },
            { ramp = "rose", tone = 4, from = 24, width = 10, drop = 16 },
        }) do
            m:paint({
                ramp = cloth.ramp,
                tone = cloth.tone,
                sway = 2,
                pattern = function(x, y)
                    return math.sin((x + y) * 1.4) > 0.6 and -0.7 or 0
                end,
            })
            m:sheet(3, 6, function(row, column)
                local x = cloth.from + cloth.width * column / 6
                return { x, 0.6 + row * 0.5, line_height(x) - cloth.drop * row / 3 }
            end)
        end
    end,
})

-- A tile of jetty that runs south or east. Its deck is at z = 0, and its piles reach below.
kit.twins({
    key = "jetty", units = "texels",
    variants = 2,
    below_ground = true,
    occlusion = 1,
    build = function(m)
        for y = -8, 4, 4 do
            m:paint({ ramp = "wood", tone = m:random(3.5, 4.4), pattern = "beam" })
            m:box(
                { -math.floor(m:random(8, 10)), y, -2 },
                { math.floor(m:random(8, 10)), y + 3.5, 0 }
            )
        end
        m:paint({ ramp = "timber", tone = 3.8, pattern = "beam" })
        for _, x in ipairs({ -11, 8 }) do
            m:box({ x, 4, -14 }, { x + 3, 7, 6 })
        end
    end,
})
