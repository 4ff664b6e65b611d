-- A bench wraps a model in texel units, so that a shape and its paint are one call, and a drawing
-- may have many colours. Paints and inks are in stuffs.lua.

local kit = require("art.kit")
local stuffs = require("art.camps.parts.stuffs")

---@alias Stuff string|Paint a name from stuffs.paints, or a paint

---@class Bench
---@field m Model
local Bench = {}
Bench.__index = Bench

---@param stuff Stuff
---@return Model
function Bench:with(stuff)
    local paint = type(stuff) == "table" and stuff or stuffs.paints[stuff]
    self.m:paint(paint or baker.fail(("there is no stuff '%s'"):format(stuff)))
    return self.m
end

for _, shape in ipairs({ "box", "ball", "rock", "face", "prism", "sheet" }) do
    Bench[shape] = function(self, stuff, ...)
        local m = self:with(stuff)
        m[shape](m, ...)
    end
end

---@param low number
---@param high number
---@return number
function Bench:random(low, high)
    return self.m:random(low, high)
end

---Builds moved to `at`, and turned by `turn` degrees.
---@param at Vector
---@param turn number
---@param build fun()
function Bench:at(at, turn, build)
    self.m:placed({ at = at, turn = turn }, build)
end

---Calls `build` for points spaced evenly round a circle on the ground.
---@param count integer
---@param radius number
---@param build fun(x: number, y: number, index: integer)
function Bench.round(_, count, radius, build)
    for index = 1, count do
        local angle = (index - 0.5) / count * 2 * math.pi
        build(radius * math.cos(angle), radius * math.sin(angle), index)
    end
end

---A rod through the points. A point's fourth number overrides the radius there.
---@param stuff Stuff
---@param radius number
---@param ... Vector
function Bench:rod(stuff, radius, ...)
    local path = {}
    for index, point in ipairs({ ... }) do
        path[index] = { point[1], point[2], point[3], point[4] or radius }
    end
    self:with(stuff):tube(path, { sides = radius < 1.5 and 5 or 8 })
end

---@param numbers number[]
---@return number[][]
local function in_pairs(numbers)
    local list = {}
    for index = 1, #numbers, 2 do
        list[#list + 1] = { numbers[index], numbers[index + 1] }
    end
    return list
end

---@param stuff Stuff
---@param centre Vector
---@param profile number[] radius, z, radius, z and so on upwards
---@param facets? integer that many flat sides, in place of a round surface
function Bench:lathe(stuff, centre, profile, facets)
    self:with(stuff):lathe(centre, in_pairs(profile), { sides = facets, flat = facets ~= nil })
end

---@param stuff Stuff
---@param centre Vector
---@param radius number
function Bench:disc(stuff, centre, radius)
    self:lathe(stuff, centre, { radius, 0, 0, 0 })
end

---A convex slab that faces south.
---@param stuff Stuff
---@param outline number[] x, z, x, z and so on
---@param back number
---@param front number
function Bench:panel(stuff, outline, back, front)
    local polygon = {}
    for index, corner in ipairs(in_pairs(outline)) do
        polygon[index] = { corner[1], back, corner[2] }
    end
    self:prism(stuff, polygon, { 0, front - back, 0 })
end

local UPRIGHT_STRETCH = 1.35 -- a unit of z is shorter than one of x

---The points of a circle that faces south.
---@param centre Vector
---@param radius number
---@return Vector[]
local function upright_circle(centre, radius)
    local points = {}
    for step = 0, 16 do
        local x, z = radius * math.cos(step * math.pi / 8), radius * math.sin(step * math.pi / 8)
        points[step + 1] = { centre[1] + x, centre[2], centre[3] + z * UPRIGHT_STRETCH }
    end
    return points
end

---A ring that faces south.
---@param stuff Stuff
---@param centre Vector
---@param radius number
---@param thickness number
function Bench:hoop(stuff, centre, radius, thickness)
    self:rod(stuff, thickness, table.unpack(upright_circle(centre, radius)))
end

---A round slab whose face, at `centre`, looks south.
---@param stuff Stuff
---@param centre Vector
---@param radius number
---@param depth number
function Bench:plate(stuff, centre, radius, depth)
    local rim = upright_circle(centre, radius)
    rim[#rim] = nil
    self:prism(stuff, rim, { 0, -depth, 0 })
end

---Splits a drawing into a grid of stamp marks for each ink, lit from the upper left.
---@param drawing string rows, parted by "/" or white space
---@return { ink: string, grid: string[][] }[] layers
---@return integer width
local function separate(drawing)
    local rows, width, layers, by_ink = {}, 0, {}, {}
    for row in drawing:gmatch("[^%s/]+") do
        rows[#rows + 1], width = row, math.max(width, #row)
    end
    local function open(x, y)
        return (x < 1 or not rows[y] or not rows[y]:sub(x, x):find("[^.]")) and 1 or 0
    end
    for y, row in ipairs(rows) do
        for x, ink in row:gmatch("()([^.])") do
            if not by_ink[ink] then
                by_ink[ink] = { ink = ink, grid = {} }
                layers[#layers + 1] = by_ink[ink]
                for line = 1, #rows do
                    by_ink[ink].grid[line] = {}
                    for column = 1, width do
                        by_ink[ink].grid[line][column] = "."
                    end
                end
            end
            local lit = open(x - 1, y) + open(x, y - 1) - open(x + 1, y) - open(x, y + 1)
            by_ink[ink].grid[y][x] = tostring(5 + (ink:find("%a") and lit or 0))
        end
    end
    return layers, width
end

---A drawing that stands on `at` and faces the viewer.
---@param at Vector
---@param drawing string
---@param light? string the ramp of its glowing marks
---@param style? "flat" lays it on the ground, centred
function Bench:draw(at, drawing, light, style)
    for _, layer in ipairs((separate(drawing))) do
        local rows = {}
        for y, row in ipairs(layer.grid) do
            rows[y] = table.concat(row)
        end
        self:with(stuffs.ink(layer.ink, light))
            :stamp(at, table.concat(rows, "/"), { style = style or "upright" })
    end
end

---Lines on the ground: a drawing with no outline and no shadow, that sheds a soft light.
---@param drawing string
---@param light? string
function Bench:trace(drawing, light)
    local seen = {}
    for mark in drawing:gmatch("[^%s/.]") do
        if not seen[mark] then
            seen[mark] = true
            local paint = stuffs.ink(mark, light)
            paint.kind = "tuft"
            local rows = drawing:gsub("[^/" .. mark .. "]", "."):gsub(mark, "5")
            local m, down = self:with(paint), -(select(2, rows:gsub("/", "")) // 2)
            for row in rows:gmatch("[^/]+") do
                m:stamp({ down / 2 + 0.25, down / 2 + 0.25, 0 }, row, { style = "flat" })
                down = down + 1
            end
        end
    end
end

---A drawing that stands on `at` and faces south, as if painted on a wall.
---@param at Vector
---@param drawing string
---@param light? string
function Bench:mural(at, drawing, light)
    local layers, width = separate(drawing)
    for _, layer in ipairs(layers) do
        local m = self:with(stuffs.ink(layer.ink, light))
        for x = 1, width do
            local column = {}
            for y, row in ipairs(layer.grid) do
                column[y] = row[x]
            end
            local foot = { at[1] + x - width // 2 - 0.75, at[2], at[3] }
            m:stamp(foot, table.concat(column, "/"), { style = "upright", normal = { 0, 1, 0.4 } })
        end
    end
end

---Strews small drawings over a disc.
---@param centre Vector
---@param radius number
---@param count integer
---@param drawings string[]
---@param light? string
function Bench:strew(centre, radius, count, drawings, light)
    for index = 1, count do
        local offset = kit.vector.polar(index * 2.4, radius * math.sqrt(index / count))
        self:draw(kit.vector.add(centre, offset), self.m:pick(drawings), light)
    end
end

---@class Making
---@field size? integer[] its tiles east and south; the model is built about their middle
---@field squash? number
---@field scale? number of its shapes; drawings keep their size
---@field variants? integer

---@alias Maker fun(key: string, build: fun(b: Bench, variant: integer), making?: Making)

---@param bake fun(definition: SpriteDefinition)
---@param squash number
---@param turn number
---@return Maker
local function maker(bake, squash, turn)
    return function(key, build, making)
        making = making or {}
        local size, flattened = making.size or { 1, 1 }, making.squash or squash
        local middle = { (size[1] - 1) * 8 / flattened, (size[2] - 1) * 8 / flattened, 0 }
        bake({
            key = key,
            units = "texels",
            occlusion = 1.1,
            squash = flattened,
            variants = making.variants,
            build = function(m, variant)
                m:placed({ at = middle, turn = turn, scale = making.scale }, function()
                    build(setmetatable({ m = m }, Bench), variant)
                end)
            end,
        })
    end
end

local make = {
    square = maker(kit.sprite, 1, 0),
    twins = maker(kit.twins, 1, 0),
    edge = maker(function(definition) kit.twins(definition, true) end, 1, 0),
    -- Its "south" is turned to the viewer: x runs across the screen, 1.4 texels to a unit.
    facing = maker(kit.sprite, 0.65, -45),
}

---A prop that is one standing drawing.
---@param key string
---@param drawing string
---@param light? string
function make.drawn(key, drawing, light)
    make.square(key, function(b) b:draw({ 1, 1, 0 }, drawing, light) end)
end

---A prop that is one drawing on the ground.
---@param key string
---@param drawing string
---@param light? string
function make.lying(key, drawing, light)
    make.square(key, function(b) b:draw({ 0, 0, 0 }, drawing, light, "flat") end)
end

return make
