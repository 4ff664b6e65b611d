-- A short hand for the many small shapes of bodies and gear. It draws on one layer.
local SIDES = require("art.kit.figure.figure").SIDES
local rotation = require("art.kit.figure.rotation")
local vector = require("art.kit.vector")

---@class Pen
---@field layer FigureLayer
---@field bone Binding of the shapes that name none
---@field icon? boolean it draws the thing alone, as it lies on the ground
local Pen = {}
Pen.__index = Pen

local ORIGIN = { 0, 0, 0 }

---@param layer FigureLayer
---@param bone Binding
---@return Pen
function Pen.new(layer, bone)
    return setmetatable({ layer = layer, bone = bone }, Pen)
end

---@param build fun()
function Pen:part(build)
    self.layer:part(build)
end

---Draws for the left and for the right.
---@param build fun(y: number, side: string)
function Pen.pair(_, build)
    build(SIDES.left, "left")
    build(SIDES.right, "right")
end

---@param paint FigurePaint
---@param rings table as for Layer:tube, but with the radius as a ring's fourth number
function Pen:tube(paint, rings)
    for _, ring in ipairs(rings) do
        ring.radius = ring[4]
    end
    rings[1].paint, rings[1].bone = paint, rings[1].bone or self.bone
    self.layer:tube(rings)
end

---A thin tube of one radius.
---@param paint FigurePaint
---@param radius number
---@param ... Vector
function Pen:rod(paint, radius, ...)
    local rings = { sides = 4 }
    for index, point in ipairs({ ... }) do
        rings[index] = { point[1], point[2], point[3], radius * 1.15, bone = point.bone }
    end
    self:tube(paint, rings)
end

---@param paint FigurePaint
---@param at Vector
---@param radius number|Vector
---@param desc? table more fields of a BallDesc
function Pen:ball(paint, at, radius, desc)
    desc = desc or {}
    desc.paint, desc.at, desc.radius, desc.bone = paint, at, radius, desc.bone or self.bone
    self.layer:ball(desc)
end

---@param paint FigurePaint
---@param rows string
---@param at Vector
---@param desc? {normal: Vector?, bone: string?} it faces forward unless it says
function Pen:stamp(paint, rows, at, desc)
    local normal, bone = desc and desc.normal or { 1, 0, 0 }, desc and desc.bone or self.bone
    self.layer:stamp({ paint = paint, rows = rows, at = at, normal = normal, bone = bone })
end

---@param desc GltfDesc
function Pen:gltf(desc)
    self.layer:gltf(setmetatable(desc, { __index = { bone = self.bone } }))
end

---Turns what `build` draws about a point, and then moves it.
---@param how {about: Vector?, by: Vector?, pitch: number?, yaw: number?, roll: number?}
---@param build fun()
function Pen:moved(how, build)
    local layer = self.layer
    local firsts = { #layer.vertices + 1, #layer.stamps + 1 }
    build()
    local turn, about = rotation.from_angles(how), how.about or ORIGIN
    local shift = vector.subtract(vector.add(about, how.by or ORIGIN), rotation.apply(turn, about))
    for which, points in ipairs({ layer.vertices, layer.stamps }) do
        for index = firsts[which], #points do
            local point = points[index]
            point.position = vector.add(rotation.apply(turn, point.position), shift)
            point.normal = rotation.apply(turn, point.normal)
        end
    end
end

---@class SlabDesc
---@field facing? "x"|"y" the outline is y and z, or by default x and z
---@field at? number along the axis that it faces
---@field thick? number half of it, at its middle
---@field rim? FigurePaint
---@field inset? number the share of the way to the middle that the rim covers
---@field back? FigurePaint

---A plate with a bevelled edge, such as an axe's head or a shield. All of the outline must be in
---sight of its mean.
---@param paint FigurePaint
---@param outline number[] pairs of coordinates
---@param desc? SlabDesc
function Pen:slab(paint, outline, desc)
    desc = desc or {}
    local count, middle_u, middle_v = #outline // 2, 0, 0
    for index = 1, count do
        middle_u = middle_u + outline[2 * index - 1] / count
        middle_v = middle_v + outline[2 * index] / count
    end
    local thick, at, rim = desc.thick or 0.9, desc.at or 0, desc.rim or paint
    local function axes(u, v, out)
        return desc.facing == "x" and { out, u, v } or { u, out, v }
    end
    local function row(share, out, row_paint)
        local points = {}
        for index = 1, share == 0 and 1 or count do
            local u, v = outline[2 * index - 1] - middle_u, outline[2 * index] - middle_v
            local slope = share * 0.5 / math.sqrt(u * u + v * v)
            points[index] = {
                position = axes(middle_u + u * share, middle_v + v * share, at + out * thick),
                normal = axes(u * slope, v * slope, out),
                bone = self.bone,
                paint = row_paint,
            }
        end
        return points
    end
    local inner = 1 - (desc.inset or 0.3)
    self.layer:grid({
        row(0, 1.2, paint),
        row(inner, 0.9, rim),
        row(1, 0.5, rim),
        row(1, -0.5, rim),
        row(inner, -0.7, desc.back or paint),
        row(0, -0.9, desc.back or paint),
    }, true)
end

---One level of a wrap. Its bone and paint hold for the levels below it too.
---@class Level
---@field [1] number z
---@field [2] number the radius from front to back
---@field [3] number the radius from side to side
---@field x? number
---@field bone? Binding
---@field legs? number the share by which each side follows its own leg instead of the hips
---@field paint? FigurePaint
---@field fold? number the depth of its pleats
---@field dag? number how far every other point hangs lower

---@class WrapDesc
---@field from? number degrees round to the right from the front; all the way round if not given
---@field to? number
---@field columns? integer
---@field stripe? fun(column: integer, level: integer): FigurePaint?

---@param level Level
---@param across number from -1 on the left to 1 on the right
---@return Binding
local function leg_binding(level, across)
    local right = math.max(0, math.min(1, 0.5 + across))
    local limb = level[1] < 9 and "_shin" or "_thigh"
    return {
        hips = 1 - level.legs,
        ["left" .. limb] = level.legs * (1 - right),
        ["right" .. limb] = level.legs * right,
    }
end

---Cloth round an upright axis, from the top down: a skirt, a cloak or a hood.
---@param paint FigurePaint
---@param levels Level[]
---@param desc? WrapDesc
function Pen:wrap(paint, levels, desc)
    desc = desc or {}
    local columns, rows, bone = desc.columns or 12, {}, self.bone
    local step = desc.from and (desc.to - desc.from) / (columns - 1) or 360 / columns
    for index, level in ipairs(levels) do
        paint, bone, rows[index] = level.paint or paint, level.bone or bone, {}
        local above, below = levels[index - 1] or level, levels[index + 1] or level
        local flare = (below[2] - above[2]) / math.max(above[1] - below[1], 0.2)
        for column = 1, columns do
            local angle = math.rad((desc.from or 0) + step * (column - 1))
            local x, y = math.cos(angle), math.sin(angle)
            local fold = (level.fold or 0) * (column % 2 - 0.5)
            local z = level[1] - (level.dag or 0) * (column % 2)
            rows[index][column] = {
                position = { (level.x or 0) + x * (level[2] + fold), y * (level[3] + fold), z },
                normal = { x - y * fold * 0.8, y + x * fold * 0.8, flare },
                bone = level.legs and leg_binding(level, y) or bone,
                paint = desc.stripe and desc.stripe(column, index) or paint,
            }
        end
    end
    self.layer:grid(rows, desc.from == nil)
end

return Pen
