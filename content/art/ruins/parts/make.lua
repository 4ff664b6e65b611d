-- Declares sprites in texels, with the shapes of shapes.lua.

local kit = require("art.kit")
require("art.ruins.parts.shapes")

local make = {}

---@alias Build fun(m: Model, variant: integer)

---@return SpriteDefinition
local function sprite(key, build, variants)
    return { key = key, units = "texels", occlusion = 1.3, variants = variants, build = build }
end

---@param key string
---@param build Build
---@param variants? integer
function make.prop(key, build, variants)
    kit.sprite(sprite(key, build, variants))
end

--- A round thing on one tile, which is flattened.
---@param key string
---@param build Build
---@param variants? integer
function make.round(key, build, variants)
    local definition = sprite(key, build, variants)
    definition.squash = 0.72
    kit.sprite(definition)
end

--- KEY_s and KEY_e.
---@param key string
---@param build Build
---@param variants? integer
function make.twins(key, build, variants)
    kit.twins(sprite(key, build, variants))
end

--- KEY_x and KEY_y, built along the line y = 0 and moved to the tile's edge.
---@param key string
---@param build Build
---@param variants? integer
function make.edge(key, build, variants)
    kit.twins(sprite(key, function(m, variant)
        m:placed({ at = { 0, -8, 0 } }, function()
            build(m, variant)
        end)
    end, variants), true)
end

--- One drawing, in `ramp` with letters in `accent`.
---@param key string
---@param ramp string
---@param accent string
---@param rows string
function make.drawing(key, ramp, accent, rows)
    local paint = { ramp = ramp, tone = ramp == "bone" and 4.6 or 3.6, accent = accent }
    kit.drawn({ key = key, paint = paint, drawings = { rows } })
end

--- The point that shows `right` and `down` texels from the tile's centre, raised by `z`.
---@return Vector
function make.seen(right, down, z)
    return { (down + right) / 2, (down - right) / 2, z or 1 }
end

return make
