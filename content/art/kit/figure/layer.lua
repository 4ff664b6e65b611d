-- The shapes of one layer of a figure, each bound to bones. Sizes are texels.
local rotation = require("art.kit.figure.rotation")
local vector = require("art.kit.vector")

---@class FigurePaint
---@field ramp? string
---@field trait? string takes its ramp from a trait instead
---@field tone number
---@field accent? string the ramp of a stamp's letters
---@field kind? "metal"|"airy"|"glowing"|"flame" airy: no outline or shadow; flame: airy and glowing
---@field tinted? boolean an item's material or dye recolours it; a layer has one such colour
---@field weave? string rows such as "x./.x", tiled over the screen; an x is darker
---@field shade? fun(position: Vector, normal: Vector): number added to the tone at each vertex

---One bone, or up to four with their weights, such as { hips = 2, left_thigh = 1 }.
---@alias Binding string|table<string, number>

---One cross-section of a tube. Its bone and paint hold for the rings after it too.
---@class Ring
---@field [1] number x
---@field [2] number y
---@field [3] number z
---@field radius number
---@field wide? number the radius from side to side, if that differs
---@field bone? Binding
---@field paint? FigurePaint

---@class FigureLayer
---@field figure Figure
local Layer = {}
Layer.__index = Layer

local SIDEWAYS, FORWARD = { 0, 1, 0 }, { 1, 0, 0 }
local CAP_BULGE = 0.45 -- of the radius
local LINING_GAP = 0.3

---@param figure Figure
---@return FigureLayer
function Layer.new(figure)
    local layer = { figure = figure, vertices = {}, corners = {}, stamps = {}, parts = 0 }
    layer.known = {} -- the indices of paints and the influences of bindings
    return setmetatable(layer, Layer)
end

---Makes the shapes of `build` one part, with no inner lines between them.
---@param build fun()
function Layer:part(build)
    if self.in_part then
        return build()
    end
    self.parts, self.in_part = self.parts + 1, true
    build()
    self.in_part = false
end

---@alias GridPoint {position: Vector, normal: Vector, bone: Binding, paint: FigurePaint}

---@param paint FigurePaint
---@return integer
function Layer:paint_index(paint)
    local index = self.known[paint] or self.figure:paint_index(paint)
    self.known[paint], self.tint_paint = index, self.tint_paint or paint.tinted and index or nil
    return index
end

---@param binding Binding
---@return {bone: integer, weight: number}[]
function Layer:influences(binding)
    local influences = {}
    local weights = type(binding) == "string" and { [binding] = 1 } or binding
    local total = 0
    for _, weight in pairs(weights) do
        total = total + weight
    end
    for name, weight in pairs(weights) do
        local bone = self.figure.rig:find(name).index
        influences[#influences + 1] = { bone = bone, weight = weight / total }
    end
    self.known[binding] = influences
    return influences
end

---@param point GridPoint
---@return integer index
function Layer:vertex(point)
    local paint, normal, known = point.paint, vector.normalise(point.normal), self.known
    self.vertices[#self.vertices + 1] = {
        position = point.position,
        normal = normal,
        influences = known[point.bone] or self:influences(point.bone),
        paint = known[paint] or self:paint_index(paint),
        part = self.parts,
        tone = paint.tone + (paint.shade and paint.shade(point.position, normal) or 0),
    }
    return #self.vertices
end

---A row again, in the paints of the row above it, so that no tone fades across their border.
---@param points GridPoint[]
---@param above GridPoint[]
---@return integer[]
function Layer:repainted(points, above)
    local row = {}
    for column, point in ipairs(points) do
        local own = point.paint
        point.paint = (above[column] or above[1]).paint
        row[column] = self:vertex(point)
        point.paint = own
    end
    return row
end

---Joins rows of points into a surface. A row of one point is a pole, and each band between two
---rows takes the paint of the first.
---@param rows GridPoint[][]
---@param closed boolean whether a row's last point joins its first
function Layer:grid(rows, closed)
    self:part(function()
        local above
        local corners = self.corners
        for index, points in ipairs(rows) do
            local row = {}
            for column, point in ipairs(points) do
                row[column] = self:vertex(point)
            end
            local border = self.figure.desc.crisp and above
                and rows[index - 1][1].paint ~= points[1].paint
            local below = border and self:repainted(points, rows[index - 1]) or row
            for column = 0, above and math.max(#above, #row) - (closed and 1 or 2) or -1 do
                local a, b = above[column % #above + 1], above[(column + 1) % #above + 1]
                local c, d = below[column % #row + 1], below[(column + 1) % #row + 1]
                if a ~= b then
                    local at = #corners
                    corners[at + 1], corners[at + 2], corners[at + 3] = a, b, d
                end
                if c ~= d then
                    local at = #corners
                    corners[at + 1], corners[at + 2], corners[at + 3] = a, d, c
                end
            end
            above = row
        end
    end)
end

---Enough sides to look round at this size, and no more: every one is drawn for each pose.
---@param radius number
---@return integer
local function sides_for(radius)
    return radius < 1.6 and 6 or radius < 3.5 and 8 or 12
end

---@class BallDesc
---@field at Vector
---@field radius number|Vector
---@field sides? integer
---@field bone Binding
---@field paint FigurePaint
---@field pitch? number
---@field yaw? number
---@field roll? number

---@param desc BallDesc
function Layer:ball(desc)
    local size = desc.radius
    size = type(size) == "number" and { size, size, size } or size
    local sides = desc.sides or sides_for(math.max(table.unpack(size)))
    local bands, turn, rows = sides // 2, rotation.from_angles(desc), {}
    for band = 0, bands do
        local latitude, row = band / bands * math.pi, {}
        for side = 1, (band == 0 or band == bands) and 1 or sides do
            local unit = vector.polar(side / sides * 2 * math.pi, math.sin(latitude))
            local x, y, z = unit[1], unit[2], math.cos(latitude)
            local offset = rotation.apply(turn, { x * size[1], y * size[2], z * size[3] })
            row[side] = {
                position = vector.add(desc.at, offset),
                normal = rotation.apply(turn, { x / size[1], y / size[2], z / size[3] }),
                bone = desc.bone,
                paint = desc.paint,
            }
        end
        rows[band + 1] = row
    end
    self:grid(rows, true)
end

---@param rings Ring[]
---@param index integer
---@param sides integer
---@return GridPoint[] points with neither bone nor paint yet
---@return Vector along the tube
local function ring_points(rings, index, sides)
    local ring = rings[index]
    local before, after = rings[index - 1] or ring, rings[index + 1] or ring
    local span = vector.subtract(after, before)
    local along = vector.normalise(span)
    local taper = (before.radius - after.radius) / vector.length(span)
    local guide = math.abs(along[2]) < 0.95 and SIDEWAYS or FORWARD
    local deep = vector.normalise(vector.cross(guide, along))
    local across = vector.cross(along, deep)
    local wide, points = ring.wide or ring.radius, {}
    for side = 1, sides do
        local unit = vector.polar(side / sides * 2 * math.pi, 1)
        local outward =
            vector.add(vector.scale(deep, unit[1] * wide), across, unit[2] * ring.radius)
        local offset = vector.add(vector.scale(deep, unit[1] * ring.radius), across, unit[2] * wide)
        points[side] = {
            position = vector.add(ring, offset),
            normal = vector.add(vector.normalise(outward), along, taper),
        }
    end
    return points, along
end

---A limb, a trunk or a blade: rings in order, with rounded ends unless it is `flat`.
---@param rings Ring[]|{sides: integer?, flat: boolean?}
function Layer:tube(rings)
    local widest = 0
    for _, ring in ipairs(rings) do
        widest = math.max(widest, ring.radius, ring.wide or 0)
    end
    local rows, bone, paint = {}, nil, nil
    local function add_row(points)
        for _, point in ipairs(points) do
            point.bone, point.paint = bone, paint
        end
        rows[#rows + 1] = points
    end
    local function add_cap(ring, outward)
        local bulge = rings.flat and 0 or ring.radius * CAP_BULGE
        add_row({ { position = vector.add(ring, outward, bulge), normal = outward } })
    end
    for index, ring in ipairs(rings) do
        bone, paint = ring.bone or bone, ring.paint or paint
        local points, along = ring_points(rings, index, rings.sides or sides_for(widest))
        if index == 1 then
            add_cap(ring, vector.scale(along, -1))
        end
        add_row(points)
        if index == #rings then
            add_cap(ring, along)
        end
    end
    self:grid(rows, true)
end

---@class SheetDesc
---@field rows integer
---@field columns integer
---@field paint FigurePaint
---@field lining? FigurePaint for the side that the normals point away from
---@field point fun(row: integer, column: integer): Vector, Vector, Binding position and normal

---An open surface, such as cloth.
---@param desc SheetDesc
function Layer:sheet(desc)
    local function add_side(paint, sign, gap)
        local rows = {}
        for row = 1, desc.rows do
            rows[row] = {}
            for column = 1, desc.columns do
                local position, normal, bone = desc.point(row, column)
                normal = vector.scale(vector.normalise(normal), sign)
                position = vector.add(position, normal, gap)
                rows[row][column] =
                    { position = position, normal = normal, bone = bone, paint = paint }
            end
        end
        self:grid(rows, false)
    end
    add_side(desc.paint, 1, 0)
    if desc.lining then
        add_side(desc.lining, -1, LINING_GAP)
    end
end

---A bitmap, drawn one cell to a texel while `normal` faces the viewer.
---@param desc {rows: string, at: Vector, normal: Vector, bone: string, paint: FigurePaint}
function Layer:stamp(desc)
    self.stamps[#self.stamps + 1] = {
        rows = desc.rows,
        position = desc.at,
        normal = vector.normalise(desc.normal),
        bone = self.figure.rig:find(desc.bone).index,
        paint = self:paint_index(desc.paint),
        tone = desc.paint.tone,
    }
end

Layer.gltf = require("art.kit.gltf").add_to_layer

return Layer
