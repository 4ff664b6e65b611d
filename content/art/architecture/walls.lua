-- The half-timbered wall set: lime plaster in an oak frame on a stone footing. Each piece stands
-- on its tile's north edge (_x) or west edge (_y) and owns the stud at its start.

local kit = require("art.kit")
local joinery = require("art.architecture.parts.joinery")
local masonry = require("art.architecture.parts.masonry")
local openings = require("art.architecture.parts.openings")

local paints = joinery.paints
local EDGE, STOREY, PHASES = joinery.EDGE, joinery.STOREY, joinery.PHASES

local BACK, FACE = EDGE - 1, EDGE + 1
local TIMBER_FACE = FACE + 0.5
local FOOTING = 15 -- the height of the stone
local SILL_TOP = FOOTING + 3
local PLATE = STOREY - 4 -- the underside of the beam along the top
local DOOR_HEIGHT = 43
local DOOR_HALF_WIDTH = 6

local WINDOW = { x = 0, face = FACE, sill = 27, half_width = 4, height = 15 }

local function footing(m, west, east, salt)
    m:paint({ ramp = "stone", tone = 4, pattern = masonry.courses(salt, true) })
    m:box({ west, BACK - 1, -1 }, { east, FACE + 1, FOOTING })
end

local function stud(m, x, foot)
    m:paint(paints.beam)
    m:box({ x - 1, FACE, foot }, { x + 1, TIMBER_FACE, PLATE })
end

--- Plaster from `foot` up to the top plate.
local function infill(m, foot, salt)
    m:paint({ ramp = "plaster", tone = 5, pattern = masonry.plaster(salt) })
    m:box({ -8, BACK, foot }, { 8, FACE, PLATE })
    m:paint(paints.beam)
    m:box({ -8, BACK, PLATE }, { 8, TIMBER_FACE, STOREY })
end

--- Shades a piece as if the wall went on at both ends.
local function rest_of_wall(m)
    joinery.ground(m)
    m:neighbour(function()
        m:box({ -40, BACK, 0 }, { -8, FACE, STOREY })
        m:box({ 8, BACK, 0 }, { 40, FACE, STOREY })
    end)
end

local function plain_wall(m, variant)
    rest_of_wall(m)
    footing(m, -8, 8, variant)
    infill(m, FOOTING, variant)
    m:box({ -8, FACE, FOOTING }, { 8, TIMBER_FACE, SILL_TOP })
    stud(m, -8, SILL_TOP)
end

local function wall_piece(name, build)
    kit.twins({
        key = name, units = "texels", variants = PHASES, tiling = true, occlusion = 1,
        build = build,
    }, true)
end

wall_piece("wall", function(m, variant)
    plain_wall(m, variant)
    m:box({ -7, FACE, 36 }, { 7, TIMBER_FACE, 38 })
end)

-- Odd variants lean towards the piece's end, even ones towards its start.
wall_piece("wall_braced", function(m, variant)
    plain_wall(m, variant)
    local lean = variant % 2 == 1 and 6 or -6
    joinery.brace(m, { -lean, SILL_TOP }, { lean, PLATE }, FACE, TIMBER_FACE)
end)

-- From here on the variant is the colour.
wall_piece("wall_window", function(m, variant)
    plain_wall(m, variant)
    openings.window(m, WINDOW)
    openings.shutters(m, WINDOW, joinery.colours[variant])
    openings.flower_box(m, WINDOW)
end)

-- A window in a north or west wall, which is seen from the room.
wall_piece("wall_curtained", function(m, variant)
    plain_wall(m, variant)
    openings.window(m, WINDOW)
    local colour, head = joinery.colours[variant], WINDOW.sill + WINDOW.height
    openings.paint_boards(m, { ramp = colour.ramp, tone = colour.tone + 0.6 })
    joinery.panel(m, { { -7, 25 }, { -4, 25 }, { -2, head + 1 }, { -7, head + 1 } }, FACE, FACE + 2)
    joinery.panel(m, { { 5, 25 }, { 8, 25 }, { 8, head + 1 }, { 3, head + 1 } }, FACE, FACE + 2)
end)

--- The door, swung right back against the wall before the doorway.
local function open_door(m, colour)
    local hinge = -DOOR_HALF_WIDTH - 1
    local edge, back = hinge - 2 * DOOR_HALF_WIDTH, FACE + 2
    local top = DOOR_HEIGHT - 1
    openings.paint_boards(m, colour)
    joinery.panel(m, {
        { edge, 2 },
        { hinge, 2 },
        { hinge, top - 5 },
        { hinge - 3, top },
        { edge + 3, top },
        { edge, top - 5 },
    }, back, back + 1)
    m:paint(paints.iron)
    for _, z in ipairs({ 9, 30 }) do
        m:box({ edge + 3, back, z }, { hinge, back + 1.3, z + 2 })
    end
    m:paint({ ramp = "hay", tone = 5 })
    m:stamp({ edge + 2, back + 2, 21 }, "76/43")
end

wall_piece("wall_doorway", function(m, variant)
    local half = DOOR_HALF_WIDTH
    rest_of_wall(m)
    infill(m, DOOR_HEIGHT, variant)
    stud(m, -8, DOOR_HEIGHT)
    for _, side in ipairs({ -1, 1 }) do
        local inner, outer = side * half, side * (half + 3)
        joinery.panel(
            m,
            { { inner, 0 }, { outer, 0 }, { outer, DOOR_HEIGHT }, { inner, DOOR_HEIGHT } },
            BACK,
            FACE + 1.5
        )
        joinery.panel(
            m,
            { { inner, DOOR_HEIGHT - 6 }, { inner, DOOR_HEIGHT }, { side * 3, DOOR_HEIGHT } },
            EDGE,
            FACE + 1
        )
    end
    m:box({ -half - 4, BACK, DOOR_HEIGHT }, { half + 4, FACE + 2, DOOR_HEIGHT + 4 })
    open_door(m, joinery.colours[variant])
    m:paint(paints.dressed_stone)
    m:box({ -half - 2, BACK, -1 }, { half + 2, FACE + 7, 1 })
    m:paint(paints.iron)
    m:box({ 14, FACE, 45 }, { 15, FACE + 6, 46 })
    openings.lantern(m, { 14.5, FACE + 5, 33 }, 6)
end)

-- The post on a tile's north-west corner, where walls meet.
kit.sprite({
    key = "wall_post",
    units = "texels",
    tiling = true,
    occlusion = 1.4,
    build = function(m)
        joinery.ground(m)
        m:paint({ ramp = "stone", tone = 4.3, pattern = masonry.courses(9, true) })
        m:box({ EDGE - 3, EDGE - 3, -1 }, { EDGE + 3, EDGE + 3, FOOTING })
        m:paint(paints.beam)
        m:box({ EDGE - 1, EDGE - 1, FOOTING }, { EDGE + 2, EDGE + 2, STOREY })
    end,
})

kit.twins({
    key = "ivy", units = "texels",
    variants = 3,
    occlusion = 1,
    build = function(m)
        openings.ivy(m, FACE, 50)
    end,
}, true)
