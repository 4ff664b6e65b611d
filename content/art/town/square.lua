-- What stands on a town's square, in its graveyard and on its piers.

local kit = require("art.kit")
local joinery = require("art.architecture.parts.joinery")

local paints, polar = joinery.paints, kit.vector.polar
local OCTAGON = { sides = 8, flat = true }
local MIDDLE = { 16, 16, 0 } -- of three tiles by three

---@param key string
---@param variants integer
---@param build fun(m: Model, variant: integer)
---@param at? number[]
local function sprite(key, variants, build, at)
    kit.sprite({
        key = key, variants = variants, units = "texels", occlusion = 1.1,
        build = function(m, variant)
            m:placed({ at = at or { 0, 0, 0 } }, function() build(m, variant) end)
        end,
    })
end

local function ripples(x, y)
    return math.sin(math.sqrt(x * x + y * y) * 1.1) > 0.7 and kit.hash(x, y, 3) > 0.4 and 1.4 or 0
end

sprite("fountain", 1, function(m)
    local origin, water = { 0, 0, 0 }, { ramp = "water", tone = 3.6, pattern = ripples }
    m:paint({ ramp = "stone", tone = 4.7, pattern = "plaster" })
    local basin = { { 25, 0 }, { 24, 9 }, { 25.5, 10 }, { 25.5, 13 }, { 21, 13 }, { 21, 4 } }
    m:lathe(origin, basin, OCTAGON)
    m:lathe(origin, { { 6, 4 }, { 3, 16 }, { 3, 28 }, { 11, 35 }, { 11, 38 }, { 9, 37 } })
    m:lathe(origin, { { 2.5, 35 }, { 1.5, 48 }, { 4, 52 }, { 0, 58 } })
    m:paint(water)
    m:lathe(origin, { { 21.5, 9 }, { 0, 9 } })
    m:lathe(origin, { { 9.5, 37 }, { 0, 37 } })
    m:paint({ ramp = "water", tone = 5.6 })
    for i = 0, 5 do
        local path = {}
        for _, point in ipairs({ { 10.5, 38 }, { 13, 35 }, { 15, 25 }, { 16, 9 } }) do
            local at = polar(i * math.pi / 3 + 0.2, point[1], point[2])
            path[#path + 1] = { at[1], at[2], at[3], 0.6 }
        end
        m:tube(path, { sides = 4 })
    end
end, MIDDLE)

sprite("monument", 1, function(m)
    m:paint({ ramp = "stone", tone = 4, pattern = "plaster" })
    m:box({ -23, -23, 0 }, { 23, 23, 5 })
    m:box({ -17, -17, 5 }, { 17, 17, 10 })
    m:paint({ ramp = "stone", tone = 4.3, pattern = "courses" })
    m:box({ -9, -9, 10 }, { 9, 9, 36 })
    m:paint({ ramp = "stone", tone = 4.8, pattern = "plaster" })
    m:box({ -11, -11, 36 }, { 11, 11, 40 })
    m:lathe({ 0, 0, 40 }, { { 7, 0 }, { 5, 6 }, { 4, 66 }, { 7, 72 }, { 0, 73 } }, OCTAGON)
    m:paint({ ramp = "gold", tone = 3.8 })
    m:box({ -5, 9, 17 }, { 5, 9.6, 30 })
    m:lathe({ 0, 0, 113 }, { { 2, 0 }, { 4.5, 6 }, { 3, 12 }, { 0, 22 } })
end, MIDDLE)

sprite("war_pole", 1, function(m)
    for i = 1, 11 do
        m:paint({ ramp = "stone", tone = m:random(2.8, 3.8), pattern = "rock" })
        m:rock(polar(i * 0.571, i % 3 == 0 and 7 or 17, 3), m:random(5, 7), 8)
    end
    m:paint({ ramp = "timber", tone = 3.3, pattern = "bark" })
    m:lathe({ 0, 0, 0 }, { { 5, 0 }, { 4, 96 }, { 0, 104 } })
    m:box({ -17, 3, 72 }, { 17, 6, 76 })
    m:paint({ ramp = "red", tone = 2.6 })
    for _, x in ipairs({ -16, 8 }) do
        joinery.panel(m, { { x, 40 }, { x + 8, 48 }, { x + 8, 72 }, { x, 72 } }, 5, 5.6)
    end
    m:paint({ ramp = "bone", tone = 4.8 })
    m:ball({ 0, 5, 86 }, { 4.5, 4, 7 })
    for side = -1, 1, 2 do
        m:tube({ { 3 * side, 5, 89, 2 }, { 11 * side, 5, 92, 1.6 }, { 13 * side, 5, 106, 0.3 } })
    end
end, MIDDLE)

sprite("headstone", 3, function(m, variant)
    m:paint({ ramp = "dirt", tone = 2.8, pattern = "plaster" })
    m:ball({ 0, 3, 0 }, { 4.5, 7, 3 })
    m:paint({ ramp = "stone", tone = m:random(3.6, 4.6), pattern = "rock", accent = "moss" })
    if variant == 1 then
        m:box({ -1.5, -6, 0 }, { 1.5, -4, 24 })
        m:box({ -5, -6, 14 }, { 5, -4, 18 })
    else
        local top = 10 + 4 * variant
        joinery.panel(m, {
            { -5, 0 }, { 5, 0 }, { 5, top - 4 }, { 2.5, top }, { -2.5, top }, { -5, top - 4 },
        }, -6, -4)
    end
end)

-- Unlike a jetty's, its piles stay below the planks, so that several can lie side by side.
kit.twins({
    key = "wharf", units = "texels",
    variants = 4, occlusion = 0.5, tiling = true, below_ground = true,
    build = function(m)
        m:paint({ ramp = "timber", tone = 2 })
        m:box({ -8, -7.5, -3 }, { 8, 7.5, -1 })
        m:box({ -1.5, 5, -8 }, { 1.5, 8, -2 })
        for x = -8, 4, 4 do
            m:paint({ ramp = "wood", tone = m:random(3.2, 4.2), pattern = "beam" })
            m:box({ x, -8, -2 }, { x + 3.4, 8, 0 })
        end
    end,
}, true)

sprite("mooring_post", 1, function(m)
    m:paint({ ramp = "timber", tone = 3.6, pattern = "bark" })
    m:lathe({ 0, 0, 0 }, { { 3, 0 }, { 2.8, 18 }, { 0, 19 } })
    m:paint({ ramp = "hay", tone = 4.2 })
    m:lathe({ 0, 0, 8 }, { { 3, 0 }, { 3.9, 1 }, { 3.9, 4 }, { 3, 5 } })
end)

sprite("plot_stake", 1, function(m)
    m:paint(paints.trim)
    m:box({ -1, -1, 0 }, { 1, 1, 16 })
    m:paint({ ramp = "red", tone = 4 })
    joinery.panel(m, { { 1, 10 }, { 7, 12 }, { 1, 15 } }, 0, 0.5)
end)
