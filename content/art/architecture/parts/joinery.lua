-- Shapes and paints shared by everything that is built square to the tile grid. Units are texels:
-- 16 to a tile along x and y, and screen texels along z.

local joinery = {}

joinery.TILE = 16
joinery.EDGE = -8 -- a tile's north or west edge, from its centre

-- The generator (src/buildings/pieces.h) stacks pieces by the same numbers.
joinery.STOREY = 62
joinery.ROOF_RISE = 28 -- for each tile up the slope
joinery.HIP_RISE = 20 -- for each ring of a hip roof
joinery.PHASES = 4 -- tiles after which a pattern repeats; a piece's variant is its place in them

--- A convex shape that faces south.
---@param m Model
---@param outline number[][] corners as {x, z}
---@param back number y of the hidden face
---@param front number y of the face that is seen
function joinery.panel(m, outline, back, front)
    local polygon = {}
    for i, corner in ipairs(outline) do
        polygon[i] = { corner[1], back, corner[2] }
    end
    m:prism(polygon, { 0, front - back, 0 })
end

--- A convex shape drawn out along x.
---@param m Model
---@param outline number[][] corners as {y, z}
---@param west number
---@param east number
function joinery.bar(m, outline, west, east)
    local polygon = {}
    for i, corner in ipairs(outline) do
        polygon[i] = { west, corner[1], corner[2] }
    end
    m:prism(polygon, { east - west, 0, 0 })
end

--- A slanting timber that faces south, from the middle of one end to the middle of the other.
---@param m Model
---@param foot number[] {x, z}
---@param head number[] {x, z}
---@param back number
---@param front number
function joinery.brace(m, foot, head, back, front)
    joinery.panel(m, {
        { foot[1] - 1, foot[2] },
        { foot[1] + 1, foot[2] },
        { head[1] + 1, head[2] },
        { head[1] - 1, head[2] },
    }, back, front)
end

--- Level ground that shades the foot of a model without being drawn.
---@param m Model
function joinery.ground(m)
    m:paint({ ramp = "dirt" })
    m:neighbour(function()
        m:box({ -48, -48, -2 }, { 48, 48, 0 })
    end)
end

joinery.paints = {
    beam = { ramp = "timber", tone = 3.5, pattern = "beam" },
    trim = { ramp = "wood", tone = 3.6, pattern = "beam" },
    planks = { ramp = "wood", tone = 3.5, pattern = "planks" },
    dressed_stone = { ramp = "stone", tone = 4.4, pattern = "plaster" },
    iron = { ramp = "steel", tone = 1.4 },
    soot = { ramp = "stone", tone = 0.2 },
}

--- The paints of doors and shutters, by variant.
joinery.colours = {
    { ramp = "water", tone = 3.4 },
    { ramp = "red", tone = 2.9 },
    { ramp = "blue", tone = 3.1 },
    { ramp = "pine", tone = 3.8 },
}

return joinery
