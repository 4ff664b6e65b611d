-- Built walls and doors. A wall fills its tile; the generator uses the low twin wherever the
-- tall one would hide a floor.

local kit = require("art.kit")
local joinery = require("art.architecture.parts.joinery")
local stuffs = require("art.dungeon.parts.stuffs")
require("art.ruins.parts.shapes")

local TALL, LOW = 52, 12

local function block(key, build)
    kit.sprite({
        key = key, units = "texels", variants = 3, tiling = true, occlusion = 0, build = build,
    })
end

for name, stuff in pairs(stuffs.masonries) do
    for suffix, height in pairs({ [""] = TALL, _low = LOW }) do
        block("dungeon_wall_" .. name .. suffix, function(m)
            m:paint(stuffs.blocks(stuff, 0.7 - stuff.tone)) -- dark, or it would pass for floor
            m:box({ -8, -8, -1 }, { 8, 8, height })
        end)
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
        build = function(m, variant)
            m:of("old_wall"):box({ -8, -8, -2 }, { 8, 8, height - 5 })
            m:box({ -8, -8, 0 }, { m:pick({ -2, 3, 8 }), m:pick({ -2, 3, 8 }), height })
            if variant == 1 then
                m:ivy({ 0, 9, 0 }, { 2, 8, height }, 5)
            elseif variant == 2 then
                m:of("marble"):tumble({ 2, 2, height - 4 }, 4, 2)
            end
        end,
    })
end

-- A frame spans two tiles from its own, eastwards (_x) or southwards (_y).
local function door(name, build)
    kit.twins({ key = name, units = "texels", occlusion = 1, build = build }, true)
end

-- Its two leaves hang on the north edges of the tiles before it, and open into the doorway.
for side, hinge in pairs({ left = -7, right = 7 }) do
    local function leaf(m, from, to)
        m:paint({ ramp = "timber", tone = 4, pattern = "planks" })
        m:box({ from[1], from[2], 1 }, { to[1], to[2], 44 })
        m:paint(joinery.paints.iron)
        for _, z in ipairs({ 7, 21, 35 }) do
            m:box({ from[1] - 0.3, from[2] - 0.3, z }, { to[1] + 0.3, to[2] + 0.3, z + 2 })
        end
    end
    door("dungeon_leaf_" .. side, function(m)
        local x = hinge - hinge / 7 * 1.5
        leaf(m, { x - 0.75, -23 }, { x + 0.75, -10 })
    end)
    door("dungeon_leaf_" .. side .. "_shut", function(m)
        leaf(m, { -7.6, -9 }, { 7.6, -7.5 })
        m:paint({ ramp = "gold", tone = 4.4 })
        m:stamp({ -hinge * 0.7, -6.5, 25 }, "76/43")
    end)
end

for name, stuff in pairs(stuffs.masonries) do
    door("dungeon_door_" .. name, function(m)
        m:paint({ ramp = stuff.ramp, tone = stuff.tone + 0.5, pattern = "courses" })
        m:box({ -11, 5, 0 }, { -6, 11, 46 })
        m:box({ 22, 5, 0 }, { 27, 11, 46 })
        joinery.panel(m, { { -6, 36 }, { 2, 46 }, { -6, 46 } }, 6, 10)
        joinery.panel(m, { { 22, 36 }, { 22, 46 }, { 14, 46 } }, 6, 10)
        m:box({ -12, 4.5, 46 }, { 28, 11.5, 53 })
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
