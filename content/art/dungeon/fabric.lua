-- Walls, floors and doors. A wall fills its tile; the generator uses the low twin wherever the
-- tall one would hide a floor.

local kit = require("art.kit")
local joinery = require("art.architecture.parts.joinery")
local stuffs = require("art.dungeon.parts.stuffs")

local PERIOD = stuffs.PERIOD
local TALL, LOW = 52, 12

local function floor(name, stuff, pattern)
    kit.sprite({
        key = "dungeon_floor_" .. name,
        units = "texels",
        variants = PERIOD * PERIOD,
        tiling = true,
        occlusion = 0,
        keep = { -8, -8, 8, 8 },
        build = function(m, variant)
            local west, north = (variant - 1) % PERIOD * 16 + 8, (variant - 1) // PERIOD * 16 + 8
            m:paint({
                ramp = stuff.ramp,
                tone = math.min(stuff.tone - 0.3, 3), -- paler floors burn out under lamps
                pattern = function(x, y)
                    return pattern((x + west) % (PERIOD * 16), (y + north) % (PERIOD * 16), stuff)
                end,
            })
            m:box({ -10, -10, -1 }, { 10, 10, 0 })
        end,
    })
end

local function cracked(x, y, stuff)
    local slab, border = stuffs.patch(x, y, 5, 1)
    local grit, inside = stuffs.patch(x, y, 16, 4)
    if border < 0.55 and grit > 0.35 then
        return -1, grit > 0.7 and stuff.accent or nil
    elseif grit > 0.94 and inside > 0.5 then
        return 0.7
    end
    return (slab - 0.5) * 0.6 + (grit < 0.15 and -0.35 or 0)
end

local function paved(x, y, stuff)
    local side = PERIOD * 16 / 6
    local row = y // side
    local run = (x + (stuff.chequer and 0 or row % 2 * side / 2)) % (PERIOD * 16)
    local wear, border = stuffs.patch(x, y, 7, 7)
    if y % side < 1 or run % side < 1 then
        return -1.2, wear > 0.6 and stuff.accent or nil
    end
    local own = kit.hash(run // side, row, 3)
    local ramp = (run // side + row) % 2 == 0 and stuff.chequer or nil
    if own > 0.8 and border < 0.4 then
        return -0.9, ramp
    end
    return (own - 0.5) * 0.9 + (y % side < 2 and 0.35 or 0), ramp
end

local function block(key, build)
    kit.sprite({
        key = key, units = "texels", variants = 3, tiling = true, occlusion = 0, build = build,
    })
end

for name, stuff in pairs(stuffs.masonries) do
    floor(name, stuff, paved)
    for suffix, height in pairs({ [""] = TALL, _low = LOW }) do
        block("dungeon_wall_" .. name .. suffix, function(m)
            m:paint(stuffs.blocks(stuff, 0.7 - stuff.tone)) -- dark, or it would pass for floor
            m:box({ -8, -8, -1 }, { 8, 8, height })
        end)
    end
end

--- Boulders heaped on a tile, wide enough to close with those beside it.
local function crag(m, stuff, tiers)
    m:paint(stuffs.rough(stuff))
    for tier = 1, tiers do
        local radius = m:random(0.78, 0.9) - tier * 0.05
        local centre = { m:random(-0.1, 0.1), m:random(-0.1, 0.1), (tier - 1) * 0.8 + 0.1 }
        m:rock(centre, radius, tiers > 1 and m:random(0.8, 1.1) or m:random(0.45, 0.7))
    end
    m:rock({ m:random(0.1, 0.45), m:random(0.1, 0.45), 0.05 }, m:random(0.25, 0.38))
end

local function roots(m, height)
    m:paint({ ramp = "wood", tone = 3.2, pattern = "bark" })
    for _ = 1, 2 do
        local angle = m:random(-0.4, 2)
        local path = {}
        for i = 0, 4 do
            angle = angle + m:random(-0.35, 0.35)
            path[i + 1] = kit.vector.polar(angle, 0.8 - i * i * 0.025, height * i / 4)
            path[i + 1][4] = 0.05 + i * 0.025
        end
        m:tube(path, { sides = 6 })
    end
end

for name, stuff in pairs(stuffs.rocks) do
    floor(name, stuff.floor or stuff, cracked)
    for suffix, tiers in pairs({ [""] = 3, _low = 1 }) do
        kit.sprite({
            key = "dungeon_wall_" .. name .. suffix,
            variants = 4,
            occlusion = 1,
            build = function(m)
                crag(m, stuff, tiers)
                if name == "roots" then
                    roots(m, tiers * 0.7 - 0.2)
                end
            end,
        })
    end
end

-- Above ground, where walls have lost their tops.
for key, height in pairs({ ruin_wall = 40, ruin_wall_low = 16 }) do
    kit.sprite({
        key = key,
        units = "texels",
        variants = 4,
        tiling = true,
        occlusion = 0.8,
        build = function(m)
            m:paint(stuffs.blocks({ ramp = "bone", tone = 3.9, accent = "moss" }, -0.6))
            for i = 0, 3 do
                local x, y = i % 2 * 8 - 8, i // 2 * 8 - 8
                m:box({ x, y, -2 }, { x + 8, y + 8, height + m:pick({ -8, 0, 0, 8 }) })
            end
        end,
    })
end

-- A door spans two tiles from its own, eastwards (_x) or southwards (_y), and stands open.
local function door(name, build)
    kit.twins({ key = name, units = "texels", occlusion = 1, build = build }, true)
end

local function leaves(m)
    for _, x in ipairs({ -7, 21.5 }) do
        m:paint({ ramp = "timber", tone = 4, pattern = "planks" })
        m:box({ x, -14, 1 }, { x + 1.5, -2, 38 })
        m:paint(joinery.paints.iron)
        for _, z in ipairs({ 8, 29 }) do
            m:box({ x - 0.3, -13, z }, { x + 1.8, -2, z + 2 })
        end
    end
end

for name, stuff in pairs(stuffs.masonries) do
    door("dungeon_door_" .. name, function(m)
        m:paint({ ramp = stuff.ramp, tone = stuff.tone + 0.5, pattern = "courses" })
        m:box({ -11, -2, 0 }, { -6, 4, 46 })
        m:box({ 22, -2, 0 }, { 27, 4, 46 })
        joinery.panel(m, { { -6, 36 }, { 2, 46 }, { -6, 46 } }, -1, 3)
        joinery.panel(m, { { 22, 36 }, { 22, 46 }, { 14, 46 } }, -1, 3)
        m:box({ -12, -2.5, 46 }, { 28, 4.5, 53 })
        leaves(m)
    end)
end

door("dungeon_door_cairn", function(m)
    m:paint(stuffs.rough(stuffs.rocks.rock))
    m:rock({ -9, 1, 14 }, 5.5, 36)
    m:rock({ 25, 1, 14 }, 5.5, 36)
    joinery.panel(m, { { -13, 40 }, { 29, 40 }, { 27, 49 }, { 4, 52 }, { -12, 48 } }, -3, 4)
end)

door("pit_props", function(m)
    m:paint(joinery.paints.trim)
    m:box({ -7, -2, 0 }, { -4, 2, 44 })
    m:box({ 20, -2, 0 }, { 23, 2, 44 })
    m:box({ -10, -2.5, 44 }, { 26, 2.5, 49 })
    joinery.brace(m, { -5, 34 }, { 2, 44 }, -1, 1)
    joinery.brace(m, { 21, 34 }, { 14, 44 }, -1, 1)
end)
