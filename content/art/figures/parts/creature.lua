-- A figure with a sculptor's shorthand: shapes in one line, sides mirrored, and a scale.
-- See docs/figures.md.
local Actor = require("art.figures.parts.actor")
local Figure = require("art.kit.figure.figure")
local paints = require("art.figures.parts.paints")
local vector = require("art.kit.vector")

---@class CreatureDesc
---@field key string
---@field label_height number in texels, whatever the scale
---@field scale? number multiplies every other length, in shapes and in poses
---@field end_on_turn? number

---x, y, z and a radius. Its bone and paint hold for the joints after it too.
---@class Joint
---@field wide? number the radius from side to side, if that differs
---@field bone? Binding
---@field paint? FigurePaint

---@class Creature: Actor
---@field side? string "left" or "right", while a side is being built
local Creature = setmetatable({}, Actor)
Creature.__index = Creature

local SQUASH = 0.55
local TIP_RADIUS = 0.35
local EYES_PROUD = 0.6 -- texels, or the brow would hide them from above

Creature.SHUT = { eyes = { toggle = 1 }, lids = { toggle = 1 } }

---@param desc CreatureDesc
---@return Creature
function Creature.new(desc)
    local figure = Figure.new({
        key = desc.key,
        label_height = desc.label_height,
        squash = SQUASH,
        end_on_turn = desc.end_on_turn,
    })
    return setmetatable({
        figure = figure,
        target = figure:layer("body", { always = true }),
        scale = desc.scale or 1,
        origin = { 0, 0, 0 },
        sign = 1,
    }, Creature)
end

---@param point Vector as the script gives it
---@return Vector
function Creature:place(point)
    local at = vector.scale(vector.add(self.origin, point), self.scale)
    at[2] = at[2] * self.sign
    return at
end

---While a side is being built, "arm" means that side's arm.
---@param bone? Binding
---@return Binding?
function Creature:bind(bone)
    if type(bone) == "table" then
        local weights = {}
        for name, weight in pairs(bone) do
            weights[self:bind(name)] = weight
        end
        return weights
    end
    local sided = bone and self.side and self.side .. "_" .. bone
    return self.figure.rig.by_name[sided] and sided or bone
end

---Builds on one side what `build` describes for the right.
---@param side "left"|"right"
---@param build fun()
function Creature:on(side, build)
    self.side, self.sign = side, Figure.SIDES[side]
    build()
    self.side, self.sign = nil, 1
end

---@param build fun()
function Creature:both(build)
    self:on("left", build)
    self:on("right", build)
end

---Builds with the origin moved.
---@param offset Vector
---@param build fun()
function Creature:at(offset, build)
    local origin = self.origin
    self.origin = vector.add(origin, offset)
    build()
    self.origin = origin
end

---Builds into another layer, which a trait or an item shows unless it shows `always`.
---@param name string
---@param build fun()
---@param always? boolean
function Creature:layer(name, build, always)
    local body = self.target
    self.target = self.figure:layer(name, { always = always })
    build()
    self.target = body
end

---@param build fun() shapes with no lines between them
function Creature:part(build)
    self.target:part(build)
end

---@param name string
---@param choices FigureChoice[]
function Creature:trait(name, choices)
    self.figure:trait(name, choices)
end

---@param name string
---@param desc BoneDesc
function Creature:bone(name, desc)
    self.figure:bone(self.side and self.side .. "_" .. name or name, {
        parent = self:bind(desc.parent),
        at = self:place(desc.at),
        snap = desc.snap,
        hidden = desc.hidden,
    })
end

---@param tip string
---@param desc LimbDesc
function Creature:limb(tip, desc)
    self.figure:limb(self:bind(tip), {
        anchor = desc.anchor,
        bend = { desc.bend[1], desc.bend[2] * self.sign, desc.bend[3] },
        sole = desc.sole and self:place(desc.sole),
    })
end

---@param bone Binding
---@param paint FigurePaint
---@param at Vector
---@param radius number|Vector
---@param tilt? {pitch: number?, yaw: number?, roll: number?}
function Creature:ball(bone, paint, at, radius, tilt)
    tilt = tilt or {}
    radius = type(radius) == "number" and { radius, radius, radius } or radius
    self.target:ball({
        at = self:place(at),
        radius = vector.scale(radius, self.scale),
        bone = self:bind(bone),
        paint = paint,
        pitch = tilt.pitch,
        yaw = (tilt.yaw or 0) * self.sign,
        roll = (tilt.roll or 0) * self.sign,
    })
end

---Tone blends from ring to ring, so a change of colour needs a last ring of the old one.
---@param ring Ring
---@param last Ring
---@return Ring
local function ring_before(ring, last)
    local before = vector.mix(last, ring, 0.92)
    before.radius, before.wide, before.bone = ring.radius, ring.wide, ring.bone
    return before
end

---A joint without a radius is a point.
---@param bone Binding
---@param paint FigurePaint
---@param joints Joint[]|{sides: integer?, flat: boolean?}
function Creature:tube(bone, paint, joints)
    local rings = { sides = joints.sides, flat = joints.flat }
    for _, joint in ipairs(joints) do
        bone, paint = joint.bone or bone, joint.paint or paint
        local ring, last = self:place(joint), rings[#rings]
        ring.radius = joint[4] and joint[4] * self.scale or TIP_RADIUS
        ring.wide = joint.wide and joint.wide * self.scale
        ring.bone, ring.paint = self:bind(bone), paint
        if last and last.paint.ramp ~= paint.ramp then
            rings[#rings + 1] = ring_before(ring, last)
        end
        rings[#rings + 1] = ring
    end
    self.target:tube(rings)
end

---A blade, a feather or a wing: an outline, every point of which can be seen from its middle,
---swelling to `thickness` there. A point's bone holds for that point alone.
---@param bone Binding
---@param paint FigurePaint
---@param outline Joint[]|{thickness: number?}
function Creature:plate(bone, paint, outline)
    local points, middle, normal = {}, { 0, 0, 0 }, { 0, 0, 0 }
    for index, joint in ipairs(outline) do
        points[index] = self:place(joint)
        middle = vector.add(middle, points[index], 1 / #outline)
    end
    for index, point in ipairs(points) do
        normal = vector.add(normal, vector.cross(point, points[index % #points + 1]))
    end
    local swell = (outline.thickness or 1.4) * self.scale / 2
    self:part(function()
        for sign = -1, 1, 2 do
            local face, rim = vector.scale(vector.normalise(normal), sign), {}
            for index, point in ipairs(points) do
                local outward = vector.normalise(vector.subtract(point, middle))
                rim[index] = {
                    position = vector.add(point, face, swell * 0.4),
                    normal = vector.add(face, outward, 0.4),
                    bone = self:bind(outline[index].bone or bone),
                    paint = paint,
                }
            end
            local top = vector.add(middle, face, swell)
            local pole = { position = top, normal = face, bone = self:bind(bone), paint = paint }
            self.target:grid({ { pole }, rim }, true)
        end
    end)
end

---A stone or a crystal: rings of corners about the origin, joined by flat faces.
---@param bone string
---@param paint FigurePaint
---@param rings Vector[][]
function Creature:solid(bone, paint, rings)
    local inside = self:place({ 0, 0, 0 })
    local function add_face(corners)
        local points = {}
        for index, corner in ipairs(corners) do
            points[index] = { position = self:place(corner), bone = self:bind(bone), paint = paint }
        end
        local a, b, c = points[1].position, points[2].position, points[3].position
        local normal = vector.cross(vector.subtract(b, a), vector.subtract(c, a))
        local outward = vector.dot(normal, vector.subtract(a, inside)) > 0 and 1 or -1
        for _, point in ipairs(points) do
            point.normal = vector.scale(normal, outward)
        end
        self.target:grid({ { table.remove(points, 1) }, points }, false)
    end
    self:part(function()
        add_face(rings[1])
        add_face(rings[#rings])
        for row = 2, #rings do
            local below, above = rings[row - 1], rings[row]
            for corner = 1, #above do
                local after = corner % #above + 1
                add_face({ below[corner], below[after], above[after], above[corner] })
            end
        end
    end)
end

---@param bone string
---@param paint FigurePaint
---@param at Vector on the surface
---@param rows string
---@param normal? Vector forward, unless given
function Creature:stamp(bone, paint, at, rows, normal)
    normal = normal or { 1, 0, 0 }
    self.target:stamp({
        rows = rows,
        at = self:place(at),
        normal = { normal[1], normal[2] * self.sign, normal[3] },
        bone = self:bind(bone),
        paint = paint,
    })
end

---A pair of eyes, on the bones `eyes` and `lids`.
---@param paint FigurePaint
---@param at Vector the right one
---@param rows string
---@param outward? number how far they look aside: 0.5 in a face, 2 on a horse
function Creature:eyes(paint, at, rows, outward)
    local normal = { 1, outward or 0.5, 0.2 }
    at = vector.add(at, vector.normalise(normal), EYES_PROUD / self.scale)
    self:both(function()
        self:stamp("eyes", paint, at, rows, normal)
        self:stamp("lids", paints.BLACK, at, "77", normal)
    end)
end

---Builds `count` things round a circle, as one part.
---@param count integer
---@param build fun(x: number, y: number, index: integer) a point of the unit circle
function Creature:round(count, build)
    self:part(function()
        for index = 1, count do
            local angle = index / count * 2 * math.pi
            build(math.cos(angle), math.sin(angle), index)
        end
    end)
end

function Creature:bake()
    self.figure:bake()
end

return Creature
