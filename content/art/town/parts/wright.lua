-- Short ways to model street furniture: each call paints and builds one shape. Units are texels.
-- A large prop reaches east and south from its own tile.

local kit = require("art.kit")
local joinery = require("art.architecture.parts.joinery")

local wright = {}

wright.paints = {
    beam = { ramp = "timber", tone = 3.9, pattern = "beam" },
    log = { ramp = "timber", tone = 3.8, pattern = "bark" },
    pale = { ramp = "wood", tone = 4.5, pattern = "beam" },
    planks = { ramp = "wood", tone = 3.8, pattern = "planks" },
    boards = { ramp = "wood", tone = 4.3, pattern = "boards" },
    iron = { ramp = "steel", tone = 1.8, kind = "metal" },
    steel = { ramp = "steel", tone = 4.2, kind = "metal" },
    gold = { ramp = "gold", tone = 4.2, kind = "metal" },
    copper = { ramp = "autumn", tone = 3.5, kind = "metal" },
    verdigris = { ramp = "teal", tone = 4, kind = "metal" },
    granite = { ramp = "stone", tone = 3.7, pattern = "courses" },
    stone = { ramp = "stone", tone = 4.5, pattern = "plaster" },
    marble = { ramp = "birch", tone = 4.9 },
    sandstone = { ramp = "sand", tone = 4.2, pattern = "plaster" },
    brick = { ramp = "tile", tone = 3.6, pattern = "courses" },
    clay = { ramp = "tile", tone = 4.2 },
    slates = { ramp = "slate", tone = 3.6, pattern = "tiles" },
    rope = { ramp = "hay", tone = 4.2 },
    wicker = { ramp = "hay", tone = 3.6, pattern = "boards" },
    straw = { ramp = "hay", tone = 4.2, pattern = "thatch" },
    linen = { ramp = "plaster", tone = 5 },
    hide = { ramp = "leather", tone = 4.2, pattern = "plaster" },
    bone = { ramp = "bone", tone = 4.8 },
    soot = { ramp = "stone", tone = 0.4 },
    soil = { ramp = "dirt", tone = 1.6 },
    water = { ramp = "water", tone = 3.8, pattern = "panes" },
    red = { ramp = "red", tone = 3.2 },
    blue = { ramp = "blue", tone = 3.4 },
    teal = { ramp = "teal", tone = 3.8 },
    violet = { ramp = "violet", tone = 3 },
    yellow = { ramp = "gold", tone = 4.2 },
    lamp = { ramp = "glow", tone = 5.2, glow = "lamp" },
    embers = { ramp = "glow", tone = 3.4, glow = "fire", pattern = "panes" },
}
local paints = wright.paints

wright.SQUARE = { sides = 4, flat = true }
wright.OCTAGON = { sides = 8, flat = true }

---@alias Build fun(m: Model, variant: integer)

---@param key string
---@param build Build
---@param variants? integer
---@param squash? number
---@return SpriteDefinition
local function definition(key, build, variants, squash)
    return {
        key = key, build = build, variants = variants, squash = squash,
        units = "texels", occlusion = 1,
    }
end

---@param key string
---@param build Build
---@param variants? integer
function wright.prop(key, build, variants)
    kit.sprite(definition(key, build, variants))
end

--- A prop that is round, and so must be squashed.
---@param key string
---@param build Build
---@param variants? integer
function wright.round(key, build, variants)
    kit.sprite(definition(key, build, variants, 0.7))
end

--- KEY_s and KEY_e.
---@param key string
---@param build Build
---@param variants? integer
function wright.twins(key, build, variants)
    kit.twins(definition(key, build, variants))
end

--- KEY_x and KEY_y. It is modelled along y = 0 and moved to the tile's edge.
---@param key string
---@param build Build
function wright.edge(key, build)
    kit.twins(definition(key, function(m, variant)
        m:placed({ at = { 0, joinery.EDGE, 0 } }, function() build(m, variant) end)
    end), true)
end

--- A prop of `tiles` by `tiles`, modelled round its middle.
---@param key string
---@param tiles integer
---@param build Build
function wright.large(key, tiles, build)
    wright.prop(key, function(m, variant)
        local middle = (tiles - 1) * 8
        m:placed({ at = { middle, middle, 0 } }, function() build(m, variant) end)
    end)
end

--- Builds turned to the viewer, so that x runs across the screen.
---@param m Model
---@param at Vector
---@param build fun()
function wright.facing(m, at, build)
    m:placed({ at = at, turn = -45 }, build)
end

---@type fun(m: Model, paint: Paint, low: Vector, high: Vector)
function wright.box(m, paint, low, high)
    m:paint(paint)
    m:box(low, high)
end

--- A square post that stands on `at`.
---@type fun(m: Model, paint: Paint, at: Vector, half: number, height: number)
function wright.post(m, paint, at, half, height)
    local x, y, z = table.unpack(at)
    wright.box(m, paint, { x - half, y - half, z }, { x + half, y + half, z + height })
end

--- A rod through points, which taper it if they have radii of their own.
---@type fun(m: Model, paint: Paint, radius: number, ...: Vector)
function wright.rod(m, paint, radius, ...)
    local path = {}
    for i, point in ipairs({ ... }) do
        path[i] = { point[1], point[2], point[3], point[4] or radius }
    end
    m:paint(paint)
    m:tube(path, { sides = radius > 2 and 10 or 6 })
end

--- A lathe whose profile is a flat list: radius, z, radius, z.
---@type fun(m: Model, paint: Paint, at: Vector, profile: number[], options?: table)
function wright.turn(m, paint, at, profile, options)
    local rings = {}
    for i = 1, #profile, 2 do
        rings[#rings + 1] = { profile[i], profile[i + 1] }
    end
    m:paint(paint)
    m:lathe(at, rings, options)
end

---@type fun(m: Model, paint: Paint, at: Vector, radius: number|Vector)
function wright.ball(m, paint, at, radius)
    m:paint(paint)
    m:ball(at, radius)
end

---@param list number[]
---@return number[][]
local function in_pairs(list)
    local corners = {}
    for i = 1, #list, 2 do
        corners[#corners + 1] = { list[i], list[i + 1] }
    end
    return corners
end

--- A convex plate that faces south, from a flat list: x, z, x, z.
---@type fun(m: Model, paint: Paint, outline: number[], y: number, thickness?: number)
function wright.plate(m, paint, outline, y, thickness)
    m:paint(paint)
    joinery.panel(m, in_pairs(outline), y, y + (thickness or 0.6))
end

--- A convex section drawn out from west to east, from a flat list: y, z, y, z.
---@type fun(m: Model, paint: Paint, outline: number[], west: number, east: number)
function wright.bar(m, paint, outline, west, east)
    m:paint(paint)
    joinery.bar(m, in_pairs(outline), west, east)
end

--- A roof whose ridge runs from `ridge` to x = `east`.
---@type fun(m: Model, paint: Paint, ridge: Vector, east: number, half: number, drop: number)
function wright.roof(m, paint, ridge, east, half, drop)
    local west, y, z = table.unpack(ridge)
    for eave = y - half, y + half, 2 * half do
        wright.bar(m, paint, { y, z, eave, z - drop, eave, z - drop - 2, y, z - 2 }, west, east)
    end
    wright.box(m, paints.beam, { west - 0.5, y - 0.7, z - 1 }, { east + 0.5, y + 0.7, z + 1 })
end

--- Stands a drawing on a point. `colours` is a ramp, then an accent if it has one.
---@type fun(m: Model, colours: string, at: Vector, rows: string, tone?: number)
function wright.draw(m, colours, at, rows, tone)
    local ramp, accent = colours:match("(%S+) ?(%S*)")
    m:paint({ ramp = ramp, accent = accent ~= "" and accent or nil, tone = tone or 3.7 })
    m:stamp(at, rows, { style = "upright", normal = { 0.3, 0.6, 0.7 } })
end

--- Raises the # of some rows on a south face, hanging from the middle of their top.
---@type fun(m: Model, paint: Paint, top: Vector, rows: string, cell?: number)
function wright.emblem(m, paint, top, rows, cell)
    local x, y, z = table.unpack(top)
    cell = cell or 1
    m:paint(paint)
    m:part(function()
        for row in rows:gmatch("%S+") do
            local left = x - (#row / 2 + 1) * cell
            for from, to in row:gmatch("()#+()") do
                m:box({ left + from * cell, y, z - 2 * cell }, { left + to * cell, y + 0.2, z })
            end
            z = z - 2 * cell
        end
    end)
end

--- An upright hoop that faces south.
---@type fun(m: Model, paint: Paint, at: Vector, radius: number, thickness: number): Vector[]
function wright.hoop(m, paint, at, radius, thickness)
    local rim = {}
    for i = 0, 12 do
        local out = kit.vector.polar(i * math.pi / 6, radius, 0)
        rim[i + 1] = { at[1] + out[1], at[2], at[3] + out[2] * 1.35 }
    end
    wright.rod(m, paint, thickness, table.unpack(rim))
    return rim
end

--- A spoked wheel that stands on `foot`.
---@type fun(m: Model, foot: Vector, radius: number, spokes?: Paint)
function wright.wheel(m, foot, radius, spokes)
    local hub = { foot[1], foot[2], foot[3] + radius * 1.35 + 1 }
    local rim = wright.hoop(m, { ramp = "timber", tone = 2.8 }, hub, radius, 1)
    for i = 1, 5, 2 do
        wright.rod(m, spokes or { ramp = "wood", tone = 5 }, 0.55, rim[i], rim[i + 6])
    end
    wright.ball(m, paints.iron, hub, 1.4)
end

--- A round vessel, filled nearly to its brim.
---@type fun(m: Model, paint: Paint, at: Vector, radius: number, height: number, filling: Paint)
function wright.tub(m, paint, at, radius, height, filling)
    local inner = radius - 1.1
    local wall = { radius * 0.85, 0, radius, height, inner, height, inner, height - 2 }
    wright.turn(m, paint, at, wall)
    wright.turn(m, filling, at, { inner + 0.2, height - 1.2, 0, height - 1.2 })
    if paint == paints.planks then
        for _, share in ipairs({ 0.2, 0.65 }) do
            local girth, z = radius * (0.85 + 0.15 * share) + 0.3, height * share
            wright.turn(m, paints.iron, at, { girth, z, girth + 0.1, z + 1.5 })
        end
    end
end

--- A cask that lies with its head to the south.
---@type fun(m: Model, at: Vector, radius: number, half: number)
function wright.cask(m, at, radius, half)
    local x, y, z = table.unpack(at)
    local head = radius * 0.8
    wright.rod(m, { ramp = "wood", tone = 3.9, pattern = "planks" }, radius,
        { x, y - half, z, head }, { x, y - half / 3, z }, { x, y + half / 3, z },
        { x, y + half, z, head })
    for along = y - half * 0.6, y + half, half * 1.2 do
        wright.rod(m, paints.iron, radius, { x, along - 0.5, z }, { x, along + 0.5, z })
    end
    wright.ball(m, { ramp = "timber", tone = 2 }, { x, y + half, z }, 0.9)
end

local SPRIGS = { ".66./6555/.44.", "66./554/.4.", ".7./665/54." }

--- Small leaves all over an egg, with blossom among them if a ramp is named.
---@type fun(m: Model, at: Vector, radii: Vector, blossom?: string, ramp?: string)
function wright.shrub(m, at, radii, blossom, ramp)
    local leaf = { ramp = ramp or "leaf", tone = 3.4, kind = "leaf", vanishes = true }
    wright.ball(m, { ramp = leaf.ramp, tone = 2.4, kind = "leaf", vanishes = true }, at, radii)
    local count = 4 + (radii[1] + radii[2]) * (radii[3] + radii[2]) // 2
    local function strew(times, reach, drawings)
        for _ = 1, times do
            local out = m:direction()
            local offset = { out[1] * radii[1], out[2] * radii[2], out[3] * radii[3] }
            m:stamp(kit.vector.add(at, offset, reach), m:pick(drawings),
                { normal = { out[1], out[2], out[3] + 0.4 }, shade = out[3] * 0.9 })
        end
    end
    m:paint(leaf)
    strew(count, 1, SPRIGS)
    if blossom then
        m:paint({ ramp = blossom, tone = 4.2, kind = "leaf", vanishes = true })
        strew(count // 3 + 3, 1.2, { "76/54", ".7./765/.4." })
    end
end

return wright
