-- Short ways to declare a sprite and to paint and shape in one call. Units are texels.

local kit = require("art.kit")

local polar = kit.vector.polar

---@alias Build fun(m: Model, variant: integer)

local make = {}

-- A length is this many more texels upright than along x or y, so wheels are drawn taller.
make.TALL = 1.3

---@param key string
---@param build Build
---@param variants? integer
---@param squash? number
---@return SpriteDefinition
local function sprite(key, build, variants, squash)
    return {
        key = key,
        units = "texels",
        occlusion = 1.1,
        variants = variants,
        squash = squash,
        build = build,
    }
end

---@type fun(key: string, build: Build, variants?: integer)
function make.prop(key, build, variants)
    kit.sprite(sprite(key, build, variants))
end

---A round thing on one tile, flattened so that it does not look stretched.
---@type fun(key: string, build: Build, variants?: integer)
function make.round(key, build, variants)
    kit.sprite(sprite(key, build, variants, 0.7))
end

---KEY_s and KEY_e, built about the middle of a footprint of `long` by `deep` tiles.
---@type fun(key: string, long: integer, deep: integer, build: Build)
function make.twins(key, long, deep, build)
    kit.twins(sprite(key, function(m, variant)
        m:placed({ at = { long * 8 - 8, deep * 8 - 8, 0 } }, function()
            build(m, variant)
        end)
    end))
end

---A round thing built about the middle of a square of tiles.
---@type fun(key: string, tiles: integer, build: Build)
function make.large(key, tiles, build)
    kit.sprite(sprite(key, function(m, variant)
        m:placed({ at = { tiles * 8 - 8, tiles * 8 - 8, 0 } }, function()
            build(m, variant)
        end)
    end, 1, 0.75))
end

---KEY_x and KEY_y, built along y = 0 and moved to the tile's edge.
---@type fun(key: string, build: Build, variants?: integer)
function make.edge(key, build, variants)
    kit.twins(
        sprite(key, function(m, variant)
            m:placed({ at = { 0, -8, 0 } }, function()
                build(m, variant)
            end)
        end, variants),
        true
    )
end

---@type fun(m: Model, paint: Paint, low: Vector, high: Vector)
function make.box(m, paint, low, high)
    m:paint(paint)
    m:box(low, high)
end

---@type fun(m: Model, paint: Paint, centre: Vector, radius: number|Vector)
function make.ball(m, paint, centre, radius)
    m:paint(paint)
    m:ball(centre, radius)
end

---@type fun(m: Model, paint: Paint, centre: Vector, radius: number, height?: number)
function make.rock(m, paint, centre, radius, height)
    m:paint(paint)
    m:rock(centre, radius, height)
end

---A tube through points, of `radius` wherever a point has none of its own.
---@type fun(m: Model, paint: Paint, radius: number, ...: Vector)
function make.pole(m, paint, radius, ...)
    local path = {}
    for i, point in ipairs({ ... }) do
        path[i] = { point[1], point[2], point[3], point[4] or radius }
    end
    m:paint(paint)
    m:tube(path, { sides = radius < 1.6 and 5 or 10 })
end

---A lathed shape. `profile` is radius, z, radius, z and so on, from the bottom up.
---@type fun(m: Model, paint: Paint, centre: Vector, profile: number[], wobble?: number)
function make.turned(m, paint, centre, profile, wobble)
    local rings = {}
    for i = 1, #profile, 2 do
        rings[#rings + 1] = { profile[i], profile[i + 1] }
    end
    m:paint(paint)
    m:lathe(centre, rings, { wobble = wobble, sides = profile[1] > 9 and 20 or 12 })
end

---A convex plate that faces south. `outline` is x, z, x, z and so on.
---@type fun(m: Model, paint: Paint, outline: number[], back: number, front: number)
function make.plate(m, paint, outline, back, front)
    local polygon = {}
    for i = 1, #outline, 2 do
        polygon[#polygon + 1] = { outline[i], back, outline[i + 1] }
    end
    m:paint(paint)
    m:prism(polygon, { 0, front - back, 0 })
end

---A convex shape drawn out along x. `outline` is y, z, y, z and so on.
---@type fun(m: Model, paint: Paint, outline: number[], west: number, east: number)
function make.bar(m, paint, outline, west, east)
    m:placed({ mirror = true }, function()
        make.plate(m, paint, outline, west, east)
    end)
end

---A ring that lies level or, if `upright`, faces south.
---@param m Model
---@param paint Paint
---@param centre Vector
---@param radius number
---@param thickness number
---@param upright? boolean
function make.hoop(m, paint, centre, radius, thickness, upright)
    local path = {}
    for i = 0, 12 do
        local out = polar(i * math.pi / 6, radius, 0)
        path[i + 1] = kit.vector.add(centre, upright and { out[1], 0, out[2] * make.TALL } or out)
    end
    make.pole(m, paint, thickness, table.unpack(path))
end

---A drawing that stands on `at`, or has another of the stamp styles.
---@type fun(m: Model, paint: Paint, at: Vector, rows: string, style?: string)
function make.draw(m, paint, at, rows, style)
    m:paint(paint)
    m:stamp(at, rows, { style = style or "upright" })
end

---Drawings spread evenly over a dome, which is flat if its height is 0.
---@param m Model
---@param paint Paint
---@param centre Vector
---@param size Vector the dome's radii
---@param count integer
---@param drawings string[]
---@param style? string
function make.heap(m, paint, centre, size, count, drawings, style)
    local start = m:random(0, 6)
    m:paint(paint)
    for i = 1, count do
        local share = (i - 0.7) / count
        local out = polar(start + i * 2.4, math.sqrt(share) * m:random(0.88, 1.08))
        local offset = { out[1] * size[1], out[2] * size[2], size[3] * (1 - share) }
        local options = { shade = m:random(-0.4, 0.4), style = style }
        m:stamp(kit.vector.add(centre, offset), m:pick(drawings), options)
    end
end

---The paint of something that grows.
---@type fun(ramp: string, tone: number, accent?: string, sway?: integer): Paint
function make.leafy(ramp, tone, accent, sway)
    return { ramp = ramp, tone = tone, accent = accent, kind = "leaf", vanishes = true, sway = sway
        or 1 }
end

---The paint of blades and stalks, which have no outline.
---@type fun(ramp: string, tone: number, accent?: string, sway?: integer): Paint
function make.grassy(ramp, tone, accent, sway)
    return { ramp = ramp, tone = tone, accent = accent, kind = "tuft", vanishes = true, sway = sway
        or 3 }
end

---@type fun(ramp: string, tone: number, accent?: string): Paint
function make.ink(ramp, tone, accent)
    return { ramp = ramp, tone = tone, accent = accent }
end

return make
