-- The sprite of a piece of gear, made from the shapes that a person wears: turned to show its best
-- side, and pressed flat so that it lies on the ground.
local Pen = require("art.figures.person.pen")
local kit = require("art.kit")
local rotation = require("art.kit.figure.rotation")
local skeleton = require("art.figures.person.skeleton")

---@class IconView
---@field from? "front"|"aslant"|"side"|"above" by default the side of what is held
---@field turn? number degrees clockwise; by default a weapon points up and to the right
---@field scale? number
---@field gather? number texels by which the two of a pair are brought towards the middle

local TILE, METRE = 16, 16 * math.sqrt(2) -- in texels, along the ground and up
local RELIEF = 0.45
local WEARERS_OWN = { tunic = "blue", cloak = "red", skin = "plaster" }

-- Each turns the thing so that the side to be shown faces +y, with x to the right and z up.
local VIEWS = {
    side = { roll = 12 },
    above = { roll = 90 },
    front = { yaw = 90, tip = 16 },
    aslant = { yaw = 50, tip = 20 },
}

---@param look GearLook
---@param view IconView
---@return Rotation
local function turn_of(look, view)
    local from = view.from or (look.hand and "side" or "front")
    local aimed = look.hand == "right" and -45 or 0
    local facing = rotation.from_angles(VIEWS[from])
    local tipped = rotation.combine(rotation.from_angles({ roll = VIEWS[from].tip or 0 }), facing)
    return rotation.combine(rotation.from_angles({ pitch = view.turn or aimed }), tipped)
end

---Moves the layer's points into texels right, up and out of the screen, about their middle.
---@param layer FigureLayer
---@param look GearLook
local function frame(layer, look)
    local view = look.icon or {}
    local turn, scale = turn_of(look, view), view.scale or 1
    local low, high = { math.huge, math.huge, math.huge }, { -math.huge, -math.huge, -math.huge }
    for _, points in ipairs({ layer.vertices, layer.stamps }) do
        for _, point in ipairs(points) do
            local x, y, z = table.unpack(point.position)
            y = y - (view.gather or 0) * (y > 0 and 1 or -1)
            point.position = rotation.apply(turn, { x * scale, y * scale, z * scale })
            point.normal = rotation.apply(turn, point.normal)
            for axis, at in ipairs(point.position) do
                low[axis], high[axis] = math.min(low[axis], at), math.max(high[axis], at)
            end
        end
    end
    return { (low[1] + high[1]) / 2, low[2], (low[3] + high[3]) / 2 }
end

---The place and the normal on the ground that show as a point of the framed thing does.
---@param point {position: Vector, normal: Vector}
---@param middle Vector
---@return Vector, Vector
local function on_ground(point, middle)
    local at, normal = point.position, point.normal
    local right, height = at[1] - middle[1], (at[2] - middle[2]) * RELIEF + 0.5
    local down = middle[3] - at[3] + height
    local towards, up = 0.5 * (normal[2] - normal[3]), 0.7 * (normal[2] + normal[3])
    return { (down + right) / 2 / TILE, (down - right) / 2 / TILE, height / METRE },
        { towards + 0.7 * normal[1], towards - 0.7 * normal[1], up }
end

---@param weave integer
---@return Pattern?
local function pattern_of(weave)
    return weave ~= 0 and function(x, y, z)
        local column, row = math.floor((x - y) * TILE), math.floor((x + y) * TILE - z * METRE)
        return weave >> (row % 4 * 4 + column % 4) & 1 == 1 and -1.2 or 0
    end or nil
end

---@param figure Figure
---@param paint table
---@return string
local function ramp_of(figure, paint)
    return paint.ramp or WEARERS_OWN[figure.traits[paint.trait].name]
end

---@param m Model
---@param figure Figure
---@param point {paint: integer, tone: number}
local function set_paint(m, figure, point)
    local paint, tone = figure.paints[point.paint], point.tone
    local glows = paint.kind == "glowing" or paint.kind == "flame"
    m:paint({
        ramp = ramp_of(figure, paint),
        tone = math.max(0, math.min(tone - (glows and 0 or 0.3), 6)),
        accent = paint.accent,
        kind = paint.kind == "metal" and "metal" or nil,
        pattern = pattern_of(paint.weave),
    })
end

---@param m Model
---@param layer FigureLayer
---@param middle Vector
local function copy(m, layer, middle)
    local corners, last = layer.corners, {}
    for _, vertex in ipairs(layer.vertices) do
        m:vertex(on_ground(vertex, middle))
    end
    local at = 1
    while at < #corners do
        local part = layer.vertices[corners[at]].part
        m:part(function()
            repeat
                local first = layer.vertices[corners[at]]
                if first.paint ~= last.paint or first.tone ~= last.tone then
                    set_paint(m, layer.figure, first)
                end
                m:triangle(corners[at], corners[at + 1], corners[at + 2])
                at, last = at + 3, first
            until at > #corners or layer.vertices[corners[at]].part ~= part
        end)
    end
    for _, stamp in ipairs(layer.stamps) do
        if stamp.normal[2] > 0.2 then
            set_paint(m, layer.figure, stamp)
            m:stamp(on_ground(stamp, middle), stamp.rows, { style = "decal" })
        end
    end
end

---Bakes item_KEY for each look that is not drawn by hand, and tint_KEY, the ramp that a material
---or a dye replaces in it.
---@param looks GearLook[]
return function(looks)
    local person = skeleton.new_figure()
    for _, look in ipairs(looks) do
        if look.icon ~= false then
            local pen = Pen.new(person:layer(look.key), "root")
            pen.icon = true
            look.draw(pen)
            local middle = frame(pen.layer, look)
            local tinted = person.paints[pen.layer.tint_paint]
            baker.data("tint_" .. look.key,
                string.char(tinted and baker.ramp(ramp_of(person, tinted)) or 0))
            kit.sprite({
                key = "item_" .. look.key,
                occlusion = 0,
                build = function(m)
                    copy(m, pen.layer, middle)
                end,
            })
        end
    end
end
