-- The solid shapes of a model. Each is one part, in the current paint.
local noise = require("art.kit.noise")
local vector = require("art.kit.vector")

local FULL_TURN = 2 * math.pi
-- Round shapes close on the side away from the viewer, where the pattern's seam is hidden.
local SEAM_ANGLE = 1.25 * math.pi
-- A pattern wrapped round a shape is foreshortened; this keeps it about a texel to a cell.
local WRAP_SCALE = 0.85

---@class Model
local shapes = {}

---A flat convex polygon.
---@param polygon Vector[]
function shapes:face(polygon)
    self:part(function()
        local first, previous = self:vertex(polygon[1]), self:vertex(polygon[2])
        for index = 3, #polygon do
            local corner = self:vertex(polygon[index])
            self:triangle(first, previous, corner)
            previous = corner
        end
    end)
end

---A convex polygon swept along `offset`.
---@param polygon Vector[]
---@param offset Vector
function shapes:prism(polygon, offset)
    local moved = {}
    for index, corner in ipairs(polygon) do
        moved[index] = vector.add(corner, offset)
    end
    self:part(function()
        self:face(polygon)
        self:face(moved)
        for index = 1, #polygon do
            local following = index % #polygon + 1
            self:face({ polygon[index], polygon[following], moved[following], moved[index] })
        end
    end)
end

---@param low Vector
---@param high Vector
function shapes:box(low, high)
    local z = low[3]
    local base = { low, { high[1], low[2], z }, { high[1], high[2], z }, { low[1], high[2], z } }
    self:prism(base, { 0, 0, high[3] - z })
end

---Any bent sheet. `at(row, column)`, both from 0, returns what `vertex` takes.
---@param rows integer
---@param columns integer
---@param at fun(row: integer, column: integer): Vector, Vector?, number?, number?
function shapes:sheet(rows, columns, at)
    self:part(function()
        local above
        for row = 0, rows do
            local line = {}
            for column = 0, columns do
                line[column] = self:vertex(at(row, column))
                if above and column > 0 then
                    self:triangle(above[column - 1], above[column], line[column])
                    self:triangle(above[column - 1], line[column], line[column - 1])
                end
            end
            above = line
        end
    end)
end

---A profile of { radius, z } pairs, from the bottom up, turned about a vertical axis.
---@param centre Vector
---@param profile number[][]
---@param options? { sides?: integer, wobble?: number, flat?: boolean } wobble: share of the radius
function shapes:lathe(centre, profile, options)
    options = options or {}
    local sides, wobble = options.sides or 14, options.wobble or 0
    local widest, climbed = 0, { profile[1][2] }
    for index, ring in ipairs(profile) do
        widest = math.max(widest, ring[1])
        local below = profile[index - 1]
        if below then
            local step = vector.length({ ring[1] - below[1], ring[2] - below[2], 0 })
            climbed[index] = climbed[index - 1] + step
        end
    end
    self:sheet(#profile - 1, sides, function(row, column)
        local ring = profile[row + 1]
        local below, above = profile[row] or ring, profile[row + 2] or ring
        local swept = column / sides * FULL_TURN
        local bump = noise.smooth(column % sides * 0.8, row * 0.8, self.seed) - 0.5
        local radius = ring[1] * (1 + wobble * bump)
        local point = vector.add(centre, vector.polar(SEAM_ANGLE + swept, radius, ring[2]))
        if options.flat then
            return point
        end
        local normal = vector.polar(SEAM_ANGLE + swept, above[2] - below[2], below[1] - above[1])
        return point,
            vector.normalise(normal),
            self:in_texels(swept * widest) * WRAP_SCALE,
            self:in_texels(climbed[row + 1])
    end)
end

---The axes of a ring at each point of a path, twisting as little as they can.
---@param path number[][]
local function path_rings(path)
    local rings, side, travelled = {}, { -0.7, -0.7, -0.1 }, 0
    for index, point in ipairs(path) do
        local before, after = path[index - 1] or point, path[index + 1] or point
        local along = vector.normalise(vector.subtract(after, before))
        local other = vector.normalise(vector.cross(along, side))
        side = vector.cross(other, along)
        travelled = travelled + vector.length(vector.subtract(point, before))
        rings[index] = { side = side, other = other, travelled = travelled }
    end
    return rings
end

---A closed tube through { x, y, z, radius } points.
---@param path number[][]
---@param options? { sides?: integer }
function shapes:tube(path, options)
    local sides = options and options.sides or 8
    local rings = path_rings(path)
    self:part(function()
        local ends = { [1] = {}, [#path] = {} }
        self:sheet(#path - 1, sides, function(row, column)
            local centre, ring = path[row + 1], rings[row + 1]
            local angle = column / sides * FULL_TURN
            local out = vector.scale(ring.side, math.cos(angle))
            out = vector.add(out, ring.other, math.sin(angle))
            local point = vector.add(centre, out, centre[4])
            if ends[row + 1] and column > 0 then
                ends[row + 1][column] = point
            end
            local u = self:in_texels(angle * path[1][4]) * WRAP_SCALE
            return point, out, u, self:in_texels(ring.travelled)
        end)
        self:face(ends[1])
        self:face(ends[#path])
    end)
end

---The direction at a row and column of a globe, from its top.
---@return Vector
local function globe(row, rows, column, columns)
    local down = row / rows * math.pi
    return vector.polar(SEAM_ANGLE + column / columns * FULL_TURN, math.sin(down), math.cos(down))
end

---@param centre Vector
---@param radius number|Vector one radius, or one for each axis
function shapes:ball(centre, radius)
    local radii = type(radius) == "number" and { radius, radius, radius } or radius
    local rows, columns = 6, 12
    self:sheet(rows, columns, function(row, column)
        local out = globe(row, rows, column, columns)
        return vector.add(centre, { out[1] * radii[1], out[2] * radii[2], out[3] * radii[3] }),
            vector.normalise({ out[1] / radii[1], out[2] / radii[2], out[3] / radii[3] }),
            self:in_texels(column / columns * FULL_TURN * radii[1]) * WRAP_SCALE,
            self:in_texels((1 - row / rows) * math.pi * radii[3])
    end)
end

---The part of a convex polygon that lies behind a plane.
---@param polygon Vector[]
---@param plane { normal: Vector, distance: number }
---@return Vector[]
local function clip(polygon, plane)
    local kept = {}
    for index, corner in ipairs(polygon) do
        local following = polygon[index % #polygon + 1]
        local here = vector.dot(corner, plane.normal) - plane.distance
        local there = vector.dot(following, plane.normal) - plane.distance
        if here <= 0 then
            kept[#kept + 1] = corner
        end
        if here * there < 0 then
            kept[#kept + 1] = vector.mix(corner, following, here / (here - there))
        end
    end
    return kept
end

---The face that one plane leaves on the solid that all the planes bound.
---@return Vector[]
local function facet(plane, planes)
    local side = vector.normalise(vector.cross(plane.normal, { 0.31, 0.72, 0.13 }))
    local other = vector.cross(plane.normal, side)
    local polygon = {}
    for corner = 1, 4 do
        local reach = vector.polar(corner * math.pi / 2, 4)
        local middle = vector.scale(plane.normal, plane.distance)
        polygon[corner] = vector.add(vector.add(middle, side, reach[1]), other, reach[2])
    end
    for _, cutter in ipairs(planes) do
        if cutter ~= plane then
            polygon = clip(polygon, cutter)
        end
    end
    return polygon
end

-- Rings of cuts round a rock: how many, how far up they face and how far from its centre they lie.
local ROCK_CUTS = {
    { count = 1, rise = 6, depth = 0.68 },
    { count = 5, rise = 1, depth = 0.86 },
    { count = 7, rise = 0.1, depth = 0.8 },
    { count = 4, rise = -1, depth = 0.9 },
}

---A stone of flat faces, about `radius` wide and `height` tall on each side of its centre.
---@param centre Vector
---@param radius number
---@param height? number
function shapes:rock(centre, radius, height)
    local planes = {}
    for _, cuts in ipairs(ROCK_CUTS) do
        local start = self:random(0, FULL_TURN)
        for cut = 1, cuts.count do
            local angle = start + (cut + self:random(-0.3, 0.3)) / cuts.count * FULL_TURN
            local normal = vector.polar(angle, 1, cuts.rise + self:random(-0.2, 0.2))
            local distance = cuts.depth + self:random(-0.08, 0.08)
            planes[#planes + 1] = { normal = vector.normalise(normal), distance = distance }
        end
    end
    self:part(function()
        for _, plane in ipairs(planes) do
            local polygon = facet(plane, planes)
            for index, corner in ipairs(polygon) do
                local z = corner[3] * (height or radius)
                polygon[index] = vector.add(centre, { corner[1] * radius, corner[2] * radius, z })
            end
            if #polygon >= 3 then
                self:face(polygon)
            end
        end
    end)
end

return shapes
