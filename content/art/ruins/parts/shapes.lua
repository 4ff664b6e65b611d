-- More shapes for a model whose units are texels: what it takes to lean, break and overgrow things.

local kit = require("art.kit")
local paints = require("art.ruins.parts.paints")
local Model = require("art.kit.model")

local vector = kit.vector
local add, polar = vector.add, vector.polar
local RISE = math.sqrt(2) -- units of z in the length of one of x

---@class Pose
---@field at? Vector
---@field turn? number degrees clockwise; -45 makes the south side face the viewer
---@field pitch? number degrees that the top leans north
---@field roll? number degrees that the top leans east
---@field scale? number
---@field depth? number scales y alone, to flatten what the projection would stretch

---@return number, number
local function rotated(a, b, degrees)
    local cosine, sine = math.cos(math.rad(degrees or 0)), math.sin(math.rad(degrees or 0))
    return a * cosine - b * sine, a * sine + b * cosine
end

--- Builds scaled, rolled, pitched, turned and moved, in that order. Poses nest.
---@param pose Pose
---@param build fun()
function Model:posed(pose, build)
    local function axis(x, y, z)
        z, x = rotated(z / RISE, x, pose.roll)
        y, z = rotated(y, z, pose.pitch)
        x, y = rotated(x, y, pose.turn)
        return { x, y, z * RISE }
    end
    local east, south, up = axis(1, 0, 0), axis(0, 1, 0), axis(0, 0, 1)
    local function mapped(a, scale, depth, from)
        local x, y, z = a[1] * scale, a[2] * scale * depth, a[3] * scale
        return {
            from[1] + x * east[1] + y * south[1] + z * up[1],
            from[2] + x * east[2] + y * south[2] + z * up[2],
            from[3] + x * east[3] + y * south[3] + z * up[3],
        }
    end
    local origin = { 0, 0, 0 }
    local scale, depth, at = pose.scale or 1, pose.depth or 1, pose.at or origin
    local vertex, stamp, anchor = self.vertex, self.stamp, self.anchor
    function self.vertex(model, point, normal, u, v)
        normal = normal and mapped(normal, 1, 1, origin)
        return vertex(model, mapped(point, scale, depth, at), normal, u, v)
    end
    function self.stamp(model, point, rows, options)
        stamp(model, mapped(point, scale, depth, at), rows, options)
    end
    function self.anchor(model, name, point)
        anchor(model, name, mapped(point, scale, depth, at))
    end
    build()
    self.vertex, self.stamp, self.anchor = vertex, stamp, anchor
end

--- Sets the paint and gives the model back, so that a shape can follow on the same line.
---@param paint string|Paint a name from paints.lua, or a paint
---@return Model
function Model:of(paint)
    self:paint(type(paint) == "table" and paint or paints[paint] or error("no paint " .. paint, 2))
    return self
end

--- A round bar, which tapers to `tip` if that is given.
function Model:rod(from, to, radius, tip)
    local path = { { from[1], from[2], from[3], radius }, { to[1], to[2], to[3], tip or radius } }
    self:tube(path, { sides = radius > 2 and 10 or 5 })
end

--- A bar that bends towards `bend` on its way.
function Model:curve(from, bend, to, radius, tip)
    local path = {}
    for i = 0, 6 do
        path[i + 1] = vector.mix(vector.mix(from, bend, i / 6), vector.mix(bend, to, i / 6), i / 6)
        path[i + 1][4] = radius + ((tip or radius) - radius) * i / 6
    end
    self:tube(path, { sides = radius > 2 and 8 or 5 })
end

--- A squared timber, `half` thick on each side of its line.
function Model:beam(from, to, half)
    local along = vector.subtract(to, from)
    local side = vector.normalise(vector.cross(along, { 0, 0.001, 1 }))
    local up = vector.normalise(vector.cross(side, along))
    local function corner(a, b)
        return add(add(from, side, a * half), up, b * half)
    end
    self:prism({ corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1) }, along)
end

--- An upright convex outline, given as x, z, x, z..., from `north` to `south`.
function Model:panel(outline, north, south)
    local polygon = {}
    for i = 1, #outline, 2 do
        polygon[#polygon + 1] = { outline[i], north, outline[i + 1] }
    end
    self:prism(polygon, { 0, south - north, 0 })
end

--- A level convex outline, given as x, y, x, y..., from `bottom` to `top`.
function Model:plate(outline, bottom, top)
    local polygon = {}
    for i = 1, #outline, 2 do
        polygon[#polygon + 1] = { outline[i], outline[i + 1], bottom }
    end
    self:prism(polygon, { 0, 0, top - bottom })
end

--- A box that stands on `foot` and reaches `east` and `south` on each side of it.
function Model:block(foot, east, south, height)
    self:box(add(foot, { -east, -south, 0 }), add(foot, { east, south, height }))
end

--- A lathe whose profile is given as radius, z, radius, z...
function Model:turned(foot, profile, options)
    local rings = {}
    for i = 1, #profile, 2 do
        rings[#rings + 1] = { profile[i], profile[i + 1] }
    end
    self:lathe(foot, rings, options)
end

function Model:drum(foot, radius, height)
    self:turned(foot, { 0, 0, radius, 0, radius, 0.1, radius, height - 0.1, radius, height })
    self:turned(foot, { radius, height, 0, height })
end

--- A low heap with a ragged rim; with no height, a stain.
function Model:heap(foot, radius, height)
    local top = height or 0.1
    local profile = { radius, 0.3, radius * 0.6, 0.3 + top * 0.7, 0, 0.3 + top }
    self:turned(foot, profile, { wobble = 0.5 })
end

--- A level hoop, or the `share` of one.
function Model:hoop(centre, radius, thickness, share)
    local path = {}
    for i = 0, 14 do
        path[i + 1] = add(centre, polar(i / 7 * math.pi * (share or 1), radius))
        path[i + 1][4] = thickness
    end
    self:tube(path, { sides = 5 })
end

--- Calls `put` with `count` points that are spread evenly over a disc.
---@param put fun(point: Vector, index: integer)
function Model:strew(centre, radius, count, put)
    local start = self:random(0, 6)
    for i = 1, count do
        put(add(centre, polar(start + i * 2.4, radius * math.sqrt((i - 0.5) / count))), i)
    end
end

--- Calls `put` with `count` points on a circle.
---@param put fun(point: Vector, index: integer)
function Model.round(_, centre, radius, count, put)
    for i = 1, count do
        put(add(centre, polar(i / count * 2 * math.pi, radius)), i)
    end
end

--- Dressed stones, lying as they fell.
function Model:tumble(centre, radius, count)
    self:strew(centre, radius, count, function(at)
        local pose = { at = at, turn = self:random(0, 180), roll = self:random(-22, 22) }
        self:posed(pose, function()
            self:block({ 0, 0, -1 }, self:random(2, 3.2), self:random(1.5, 2), 4.5)
        end)
    end)
end

--- A wall that runs east from `west`, in steps 4 wide. A step is its height, or a list of the
--- heights at which stone and gap take turns.
---@param steps (number|number[])[]
function Model:wall(west, north, south, steps)
    self:part(function()
        for i, step in ipairs(steps) do
            local turns, x = type(step) == "table" and step or { step }, west + 4 * i
            for j = 1, #turns, 2 do
                if turns[j] > 0 then
                    self:box({ x - 4, north, turns[j - 1] or -2 }, { x, south, turns[j] })
                end
            end
        end
    end)
end

--- A round wall of as many sides as it has steps, which go clockwise from the east.
---@param steps (number|number[])[] as a wall's
function Model:ring_wall(centre, radius, thickness, steps)
    self:part(function()
        for i, step in ipairs(steps) do
            local turns = type(step) == "table" and step or { step }
            local from, to = (i - 1) / #steps * 2 * math.pi, i / #steps * 2 * math.pi
            for j = 1, #turns, 2 do
                local z, inner = turns[j - 1] or -2, radius - thickness
                if turns[j] > 0 then
                    self:prism({
                        add(centre, polar(from, inner, z)), add(centre, polar(from, radius, z)),
                        add(centre, polar(to, radius, z)), add(centre, polar(to, inner, z)),
                    }, { 0, 0, turns[j] - z })
                end
            end
        end
    end)
end

--- The first `count` of the nine stones of a round arch, from the west. It springs at `centre`.
function Model:arch(centre, radius, thickness, half_depth, count)
    local function corner(stone, out)
        local angle = stone / 9 * math.pi
        return add(centre, { -math.cos(angle) * out, -half_depth, math.sin(angle) * out * RISE })
    end
    for i = 1, count or 9 do
        local outer = radius + thickness + i % 2 * 0.7
        self:prism(
            { corner(i - 1, radius), corner(i - 1, outer), corner(i, outer), corner(i, radius) },
            { 0, 2 * half_depth, 0 }
        )
    end
end

--- A cartwheel that lies level on the origin, with the `share` of its rim that is left.
function Model:wheel(radius, share)
    self:of("wood"):round({ 0, 0, 1 }, radius, 6, function(at)
        self:rod({ 0, 0, 1 }, at, 0.7)
    end)
    self:of("beam"):hoop({ 0, 0, 1 }, radius, 1.1, share)
    self:of("iron"):drum({ 0, 0, 0 }, 1.5, 3)
end

--- A wheel that stands on `foot` and would roll east.
function Model:wheel_up(foot, radius, share)
    self:posed({ at = add(foot, { 0, 0, radius * RISE + 1 }), pitch = -90 }, function()
        self:wheel(radius, share)
    end)
end

function Model:chain(from, to)
    local links = math.ceil(vector.length(vector.subtract(to, from)) / 2.2)
    for i = 0, links do
        self:of({ ramp = "steel", tone = 1.8 + i % 2 * 1.4 })
        self:stamp(vector.mix(from, to, i / links), i % 2 == 0 and ".5./5.5/.5." or "5/5/5")
    end
end

--- A drawing that stands on a point, one that lies there, and one on the face of something.
function Model:stand(at, rows)
    self:stamp(at, rows, { style = "upright" })
end

function Model:lay(at, rows)
    self:stamp(at, rows, { style = "flat" })
end

function Model:mark(at, rows)
    self:stamp(at, rows, { style = "decal" })
end

local WEEDS = { "..7..../7.6..7./6.5.6../.5545.6/.44445.", ".7...7/.6.76./7565../.4545.", }

--- Tufts of grass at points on the ground, given as x, y, x, y...
function Model:weeds(points)
    self:of({ ramp = "grass", tone = 4, kind = "tuft", sway = 2, vanishes = true })
    for i = 1, #points, 2 do
        self:stand({ points[i], points[i + 1], 0 }, self:pick(WEEDS))
    end
end

--- A strand of ivy, which thins from `from` to `to`.
function Model:ivy(from, to, spread)
    self:of({ ramp = "deep_leaf", tone = 3.8, kind = "leaf", sway = 1, vanishes = true })
    local count = math.ceil(vector.length(vector.subtract(to, from)) * spread / 4)
    for i = 1, count do
        local reach = spread * (1.1 - i / count)
        local off = { self:random(-reach, reach), self:random(0, 1), self:random(-2, 2) }
        self:stamp(add(vector.mix(from, to, i / count), off), self:pick(kit.leaves.small.rim), {
            normal = { 0, 1, 0.8 }, shade = self:random(-0.8, 0.6),
        })
    end
end

return Model
