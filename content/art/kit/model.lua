-- A model collects triangles and stamps, in metres, for the baker to draw.
local noise = require("art.kit.noise")
local patterns = require("art.kit.patterns")
local vector = require("art.kit.vector")

local TEXELS_PER_TILE = 16
local TEXELS_PER_METRE_UP = 16 * math.sqrt(2)

-- In metres. The half texel of lift makes an edge along x or y cut its texels 1:7, not in half.
local UNITS = {
    metres = { across = 1, up = 1, lift = 0 },
    texels = {
        across = 1 / TEXELS_PER_TILE,
        up = 1 / TEXELS_PER_METRE_UP,
        lift = 0.5 / TEXELS_PER_METRE_UP,
    },
}

---@class Paint
---@field ramp string a name from art/palette.lua
---@field tone? number from 0 to 6; 3.5 unless given
---@field pattern? string|Pattern a name from art/kit/patterns.lua, or a function
---@field accent? string the ramp of a pattern's moss and of a stamp's letters
---@field kind? "solid"|"built"|"leaf"|"tuft"|"metal"
---@field glow? "window"|"lamp"|"fire"
---@field vanishes? boolean breaks into particles, and is left out of a bare twin
---@field sway? 0|1|2|3 how freely the wind moves it

local PAINT_FIELDS = {
    ramp = true,
    tone = true,
    pattern = true,
    accent = true,
    kind = true,
    glow = true,
    vanishes = true,
    sway = true,
}
local PLACEMENT_FIELDS = { at = true, turn = true, mirror = true, scale = true }
local STAMP_FIELDS = { normal = true, shade = true, style = true }
local UP = { 0, 0, 1 }

---@class Model
---@field seed integer
---@field keep? number[] overrides the sprite's `keep`
local Model = {}
Model.__index = Model

---Refuses a misspelt field, which would otherwise be ignored.
---@param fields table
---@param known table<string, true>
---@param what string
function Model.check_fields(fields, known, what)
    for name in next, fields do
        if not known[name] then
            baker.fail(("a %s has no field '%s'"):format(what, name))
        end
    end
end

---@param definition SpriteDefinition
---@param seed integer
---@return Model
function Model.new(definition, seed)
    local triangles = {}
    return setmetatable({
        seed = seed,
        keep = definition.keep,
        units = UNITS[definition.units or "metres"] or baker.fail('units are "metres" or "texels"'),
        default_kind = definition.tiling and "built" or "solid",
        -- Where the current placement puts the origin and the three axes.
        frame = { origin = { 0, 0, 0 }, x = { 1, 0, 0 }, y = { 0, 1, 0 }, scale = 1 },
        draws = 0,
        part_count = 0,
        paints = {},
        vertices = {}, -- eight numbers each: position, normal, u, v
        triangles = triangles, -- five numbers each: three vertices, paint, part
        neighbours = {},
        target = triangles,
        stamps = {},
        anchors = {},
    }, Model)
end

---@param low number
---@param high number
---@return number
function Model:random(low, high)
    self.draws = self.draws + 1
    return low + (high - low) * noise.hash(self.draws, 0, self.seed)
end

---@generic T
---@param list T[]
---@return T
function Model:pick(list)
    return list[math.floor(self:random(1, #list + 1))]
end

---A random direction of length 1.
---@return Vector
function Model:direction()
    local z = self:random(-1, 1)
    return vector.polar(self:random(0, 2 * math.pi), math.sqrt(1 - z * z), z)
end

---Wraps a pattern as the baker calls it: in metres, returning a ramp's index.
---@param model Model
---@param paint Paint
local function bind_pattern(model, paint)
    local pattern = paint.pattern
    if pattern == nil or pattern == "plain" then
        return nil
    elseif type(pattern) ~= "function" then
        pattern = patterns[pattern] or baker.fail(("there is no pattern '%s'"):format(pattern))
    end
    local units = model.units
    local surface = { seed = model.seed, accent = paint.accent }
    return function(x, y, z, normal_x, normal_y, normal_z, u, v, part)
        surface.normal_x, surface.normal_y, surface.normal_z = normal_x, normal_y, normal_z
        surface.u, surface.v, surface.part = u, v, part
        surface.x, surface.y, surface.z = x, y, z
        local shade, ramp =
            pattern(x / units.across, y / units.across, (z - units.lift) / units.up, surface)
        return shade or 0, ramp and baker.ramp(ramp)
    end
end

---Sets the paint of the shapes and stamps that follow.
---@param paint Paint
function Model:paint(paint)
    Model.check_fields(paint, PAINT_FIELDS, "paint")
    self.paints[#self.paints + 1] = {
        style = baker.paint(paint, self.default_kind),
        pattern = bind_pattern(self, paint),
    }
end

---@param model Model
---@return integer
local function current_paint(model)
    return #model.paints > 0 and #model.paints or baker.fail("call paint before the first shape")
end

---@param frame table
---@param a Vector
---@return number, number, number
local function apply_axes(frame, a)
    local x, y = frame.x, frame.y
    return a[1] * x[1] + a[2] * y[1], a[1] * x[2] + a[2] * y[2], a[3] * frame.scale
end

---@param model Model
---@param point Vector
---@return number, number, number
local function point_in_metres(model, point)
    local origin, units = model.frame.origin, model.units
    local x, y, z = apply_axes(model.frame, point)
    return (origin[1] + x) * units.across,
        (origin[2] + y) * units.across,
        (origin[3] + z) * units.up + units.lift
end

---@param model Model
---@param normal Vector
---@return number, number, number
local function normal_in_metres(model, normal)
    local x, y, z = apply_axes(model.frame, normal)
    return x, y, z * model.units.across / model.units.up
end

---A length of the model as it shows on the screen.
---@param length number
---@return number
function Model:in_texels(length)
    return length * self.frame.scale * self.units.up * TEXELS_PER_METRE_UP
end

---Builds moved, turned, mirrored or scaled. Mirroring swaps x and y, and comes first.
---@param placement { at?: Vector, turn?: number, mirror?: boolean, scale?: number } turn in degrees
---@param build fun()
function Model:placed(placement, build)
    Model.check_fields(placement, PLACEMENT_FIELDS, "placement")
    local outer = self.frame
    local angle, scale = math.rad(placement.turn or 0), placement.scale or 1
    local x = { apply_axes(outer, vector.polar(angle, scale)) }
    local y = { apply_axes(outer, vector.polar(angle + math.pi / 2, scale)) }
    self.frame = {
        origin = vector.add(outer.origin, { apply_axes(outer, placement.at or { 0, 0, 0 }) }),
        x = placement.mirror and y or x,
        y = placement.mirror and x or y,
        scale = outer.scale * scale,
    }
    build()
    self.frame = outer
end

---Builds shapes as one part, with no inner lines between them.
---@param build fun()
function Model:part(build)
    local outer = self.in_part
    if not outer then
        self.part_count = self.part_count + 1
    end
    self.in_part = true
    build()
    self.in_part = outer
end

---Builds what stands around the sprite: it gives occlusion but is not drawn.
---@param build fun()
function Model:neighbour(build)
    local outer = self.target
    self.target = self.neighbours
    build()
    self.target = outer
end

---Adds a vertex for `triangle`. Without a normal its faces are flat.
---@param point Vector
---@param normal? Vector
---@param u? number texels across the surface
---@param v? number texels up the surface
---@return integer
function Model:vertex(point, normal, u, v)
    local list, at = self.vertices, #self.vertices
    list[at + 1], list[at + 2], list[at + 3] = point_in_metres(self, point)
    if normal then
        list[at + 4], list[at + 5], list[at + 6] = normal_in_metres(self, normal)
    else
        list[at + 4], list[at + 5], list[at + 6] = 0, 0, 0
    end
    list[at + 7], list[at + 8] = u or 0, v or 0
    return at // 8 + 1
end

---@param a integer
---@param b integer
---@param c integer
function Model:triangle(a, b, c)
    local list, at = self.target, #self.target
    list[at + 1], list[at + 2], list[at + 3] = a, b, c
    list[at + 4], list[at + 5] = current_paint(self), self.part_count
end

---Pins a small drawing to a point, one cell to a texel. Rows are parted by "/" or white space.
---"." is empty, "5" is the paint's tone and each digit from it half a tone, and "a" to "g" are
---tones 0 to 6 of the paint's accent.
---@param point Vector
---@param rows string
---@param options? { normal?: Vector, shade?: number, style?: "leaf"|"upright"|"decal"|"flat" }
function Model:stamp(point, rows, options)
    options = options or {}
    Model.check_fields(options, STAMP_FIELDS, "stamp")
    if self.target == self.neighbours then
        return
    end
    if rows:find("%s") then
        rows = rows:match("^%s*(.-)%s*$"):gsub("%s+", "/")
    end
    self.stamps[#self.stamps + 1] = {
        position = { point_in_metres(self, point) },
        normal = { normal_in_metres(self, options.normal or UP) },
        rows = rows,
        shade = options.shade or 0,
        style = options.style,
        paint = current_paint(self),
    }
end

---Names a point for the renderer: "smoke" rises from it, "fire" burns at it.
---@param name string
---@param point Vector
function Model:anchor(name, point)
    if self.target ~= self.neighbours then
        local position = { point_in_metres(self, point) }
        self.anchors[#self.anchors + 1] = { name = name, position = position }
    end
end

---What the baker reads.
---@return table
function Model:finish()
    local keep, across = self.keep, self.units.across
    return {
        paints = self.paints,
        vertices = self.vertices,
        triangles = self.triangles,
        neighbours = self.neighbours,
        stamps = self.stamps,
        anchors = self.anchors,
        keep = keep and { keep[1] * across, keep[2] * across, keep[3] * across, keep[4] * across },
    }
end

return Model
