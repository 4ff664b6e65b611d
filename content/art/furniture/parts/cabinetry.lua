-- Shapes and paints shared by furniture. A piece that stands against a wall is modelled with its
-- back to the north, and a large one reaches east and south from its own tile. Units are texels.

local kit = require("art.kit")
local joinery = require("art.architecture.parts.joinery")

local cabinetry = {}

cabinetry.WALL = -6 -- y of the thickest wall's face

cabinetry.OAK = { ramp = "timber", tone = 4.3, pattern = "beam" }
cabinetry.PINE = { ramp = "wood", tone = 4.6, pattern = "boards" }
cabinetry.WALNUT = { ramp = "leather", tone = 3.3 }
cabinetry.LINEN = { ramp = "plaster", tone = 5.4 }
cabinetry.STRAW = { ramp = "hay", tone = 4, pattern = "thatch" }
cabinetry.MARBLE = { ramp = "birch", tone = 4.9 }
cabinetry.STONE = { ramp = "stone", tone = 4, pattern = "courses" }
cabinetry.IRON = { ramp = "steel", tone = 1.9, kind = "metal" }
cabinetry.STEEL = { ramp = "steel", tone = 4, kind = "metal" }
cabinetry.GOLD = { ramp = "gold", tone = 4, kind = "metal" }

local OCCLUSION = 1.2

--- Defines STEM_s and its twin STEM_e.
---@param stem string
---@param variants integer
---@param build fun(m: Model, variant: integer)
function cabinetry.against_wall(stem, variants, build)
    kit.twins({
        key = stem, units = "texels", variants = variants, occlusion = OCCLUSION, build = build,
    })
end

--- Defines a piece without a twin.
---@param key string
---@param squash number
---@param build fun(m: Model)
function cabinetry.standing(key, squash, build)
    kit.sprite({
        key = key,
        units = "texels",
        squash = squash,
        occlusion = OCCLUSION,
        build = build,
    })
end

--- Cloth in the colour that a variant stands for.
---@param variant integer
---@param lighter? number
---@return Paint
function cabinetry.cloth(variant, lighter)
    local colour = joinery.colours[variant]
    return { ramp = colour.ramp, tone = colour.tone + (lighter or 0) }
end

--- A leg in each corner of a plot.
---@param m Model
---@param plot number[] west, north, east, south
---@param height number
function cabinetry.legs(m, plot, height)
    for _, x in ipairs({ plot[1], plot[3] - 1.5 }) do
        for _, y in ipairs({ plot[2], plot[4] - 1.5 }) do
            m:box({ x, y, 0 }, { x + 1.5, y + 1.5, height })
        end
    end
end

--- A table whose top covers a plot.
---@param m Model
---@param plot number[] west, north, east, south
---@param height number
---@param top? Paint
function cabinetry.table(m, plot, height, top)
    m:paint(cabinetry.OAK)
    cabinetry.legs(m, { plot[1] + 1, plot[2] + 1, plot[3] - 0.5, plot[4] - 0.5 }, height - 2)
    m:paint(top or cabinetry.PINE)
    m:box({ plot[1], plot[2], height - 2 }, { plot[3], plot[4], height })
end

--- A cupboard from x = -half to half, with a door or drawer for each {west, foot, east, top}.
---@param m Model
---@param paint Paint
---@param size number[] half of the width, y of the front, height
---@param fronts number[][]
function cabinetry.cabinet(m, paint, size, fronts)
    local half, face, height = table.unpack(size)
    m:paint({ ramp = paint.ramp, tone = paint.tone - 0.8 })
    m:box({ -half, cabinetry.WALL, 0 }, { half, face, height - 2 })
    m:paint(paint)
    m:box({ -half - 1, cabinetry.WALL, height - 2 }, { half + 1, face + 1, height })
    for _, front in ipairs(fronts) do
        m:paint({ ramp = paint.ramp, tone = paint.tone + 0.3 })
        m:box({ front[1], face, front[2] }, { front[3], face + 0.5, front[4] })
        m:paint(cabinetry.GOLD)
        m:stamp({ (front[1] + front[3]) / 2, face + 1, (front[2] + front[4]) / 2 + 1 }, "7/4")
    end
end

--- Open shelves against the wall. `stock` is called with the height of each.
---@param m Model
---@param paint Paint
---@param span number[] west, east, y of the front
---@param levels number[] the last is the top
---@param stock fun(z: number)
function cabinetry.shelving(m, paint, span, levels, stock)
    local west, east, face = table.unpack(span)
    local wall, top = cabinetry.WALL, levels[#levels]
    m:paint({ ramp = paint.ramp, tone = paint.tone - 1.6 })
    m:box({ west, wall, 0 }, { east, wall + 1, top })
    m:paint(paint)
    m:box({ west, wall, 0 }, { west + 1, face, top })
    m:box({ east - 1, wall, 0 }, { east, face, top })
    for i, z in ipairs(levels) do
        m:paint(paint)
        m:box({ west, wall, z - 2 }, { east, face, z })
        if i < #levels then
            stock(z)
        end
    end
end

return cabinetry
