-- The kinds of stone, and the shapes that they break into. All are for `facing` models.
local kit = require("art.kit")

local hash, noise, vector = kit.hash, kit.noise, kit.vector

local rocks = {}

---@type Pattern
local function bedded(x, y, z, surface)
    local bed = (z + noise(x * 1.5, y * 1.5, 2) * 0.12) * 6.5
    local shade = (hash(bed, 0, 3) - 0.5) * 1.3 + (bed % 1 < 0.25 and -0.6 or 0)
    return surface.normal_z > 0.8 and 0.7 + noise(x * 4, y * 4, 4) * 0.6 or shade
end

---@type Pattern
local function snow_capped(x, y, z, surface)
    if surface.normal_z + noise(x * 5, y * 5 + z * 4, surface.seed) * 0.5 > 0.68 then
        return 2.1, "snow"
    end
    return (kit.patterns.rock(x, y, z, surface))
end

---Each face has a tone of its own, and streaks of light cross it.
---@type Pattern
local function glassy(x, y, z, surface)
    local face = hash(surface.normal_x * 6, surface.normal_y * 6, 5) * 1.2 - 0.6
    local streak = ((x - y) * 16 + z * 20) % 13 < 1.5
    return face + surface.normal_z * 0.9 + (streak and 1.2 or 0)
end

---@type Pattern
local function chiselled(_, _, _, surface)
    local mark = noise((surface.u + surface.v) / 1.5, (surface.u - surface.v) / 5, 6)
    return (mark > 0.7 and -0.6 or 0) + surface.normal_z * 0.5
end

rocks.granite = { ramp = "stone", tone = 3.7, pattern = "rock", accent = "moss" }
rocks.bare = { ramp = "stone", tone = 3.7, pattern = "rock" }
rocks.sarsen = { ramp = "stone", tone = 4.3, pattern = "rock", accent = "sage" }
rocks.bedded = { ramp = "stone", tone = 3.6, pattern = bedded }
rocks.limestone = { ramp = "bone", tone = 3.7, pattern = "rock" }
rocks.slate = { ramp = "slate", tone = 3.6, pattern = "beam" }
rocks.sandstone = { ramp = "ochre", tone = 3.7, pattern = bedded }
rocks.basalt = { ramp = "fur", tone = 2, pattern = "rock" }
rocks.snowy = { ramp = "stone", tone = 3, pattern = snow_capped }
rocks.snow = { ramp = "snow", tone = 4.9 }
rocks.ice = { ramp = "ice", tone = 3.8, pattern = glassy }
rocks.dressed = { ramp = "bone", tone = 4, pattern = chiselled }
rocks.hole = { ramp = "stone", tone = 0.2 }
rocks.water = { ramp = "water", tone = 3.8, pattern = "plaster" }

---@param ramp string
---@param tone number
---@return Paint
function rocks.gem(ramp, tone)
    return { ramp = ramp, tone = tone, pattern = glassy }
end

---A stone with another ramp showing in seams.
---@param stone Paint
---@param ramp string
---@param lighter number
---@param width number from about 0.04 to 0.1
---@return Paint
function rocks.seamed(stone, ramp, lighter, width)
    local function pattern(x, y, z, surface)
        local across, up = x - y, z * 1.4 - (x + y) * 0.6
        local seam = math.abs(noise(across * 1.5 + up, up * 2.4, surface.seed) - 0.5)
        if seam < width then
            return lighter + (seam < width / 2 and 0.6 or -0.4), ramp
        end
        return (kit.patterns.rock(x, y, z, surface))
    end
    return { ramp = stone.ramp, tone = stone.tone, pattern = pattern }
end

---Stones given as { x, y, z, radius, height }.
---@param m Model
---@param paint Paint
---@param stones number[][]
function rocks.pile(m, paint, stones)
    m:paint(paint)
    for _, stone in ipairs(stones) do
        m:rock(stone, stone[4], stone[5] or stone[4] * 0.8)
    end
end

---A rough pillar of flat faces through rings of { x, y, z, half width, half depth }.
---@param m Model
---@param rings number[][]
---@param sides? integer
function rocks.pillar(m, rings, sides)
    sides = sides or 6
    local start, corners = m:random(0.2, 0.8), {}
    for row, ring in ipairs(rings) do
        corners[row] = {}
        for side = 1, sides do
            local out = vector.polar(start + side / sides * 2 * math.pi, m:random(0.9, 1.12))
            local offset = {
                out[1] * ring[4], out[2] * (ring[5] or ring[4]), m:random(-0.03, 0.03),
            }
            corners[row][side] = vector.add(ring, offset)
        end
    end
    m:part(function()
        m:sheet(#rings - 1, sides, function(row, column)
            return corners[row + 1][column % sides + 1]
        end)
        m:face(corners[#rings])
    end)
end

---A flat stone whose underside is at `at`.
---@param m Model
---@param at Vector
---@param wide number half its width
---@param deep number half its depth
---@param thick number
function rocks.slab(m, at, wide, deep, thick)
    local x, y, z = at[1], at[2], at[3]
    rocks.pillar(m, {
        { x, y, z, wide * 0.9, deep * 0.9 },
        { x, y, z + thick * 0.5, wide, deep },
        { x, y, z + thick, wide * 0.88, deep * 0.88 },
    }, 7)
end

---A six-sided crystal with a point.
---@param m Model
---@param foot Vector
---@param lean number metres to the right for each metre up
---@param height number
---@param girth number
function rocks.crystal(m, foot, lean, height, girth)
    local function ring(share, radius)
        local point = vector.add(foot, { lean, 0, 1 }, height * share)
        point[4] = radius
        return point
    end
    rocks.pillar(m, { ring(0, girth * 0.8), ring(0.72, girth), ring(1, 0.01) }, 5)
end

---An arch of rough rock, `span` from its middle to each foot.
---@param m Model
function rocks.arch(m, span, height, girth)
    for step = 0, 10 do
        local angle = step / 10 * math.pi
        local size = girth * (1.35 - math.sin(angle) * 0.5) * m:random(0.95, 1.15)
        local centre = { math.cos(angle) * span, 0, 0.2 + math.sin(angle) ^ 0.85 * height }
        m:part(function()
            m:rock(centre, size, size * 1.25)
        end)
    end
end

---A heap of great rocks round three summits, for a `wide` model.
---@param m Model
---@param paint Paint
---@param height number
function rocks.massif(m, paint, height)
    m:paint(paint)
    local side = m:pick({ -1, 1 })
    for summit, share in ipairs({ 1, 0.72, 0.5 }) do
        local x, y = side * ({ 0.3, -0.65, 0.75 })[summit], summit * 0.3 - 0.7
        local top, lean = height * share, m:random(-0.35, 0.35)
        rocks.pillar(m, {
            { x, y, 0, 1.25 * share, share }, { x + lean / 2, y, top * 0.6, share, 0.75 * share },
            { x + lean, y, top * 0.85, 0.7 * share, 0.5 }, { x + lean * 1.6, y, top, 0.3, 0.15 },
        }, 5)
    end
    for spur = 1, 5 do
        local size = m:random(0.5, 0.95)
        local foot = vector.polar(spur * 0.8 - 0.85 + m:random(-0.2, 0.2), m:random(1.1, 1.45), 0.3)
        m:rock(foot, size, size * m:random(0.9, 1 + height * 0.25))
    end
end

---Small stones strewn within `reach`.
---@param m Model
---@param paint Paint
function rocks.strew(m, paint, count, reach, size)
    m:paint(paint)
    local start = m:random(0, 7)
    for index = 1, count do
        local centre = vector.polar(start + index * 2.4, reach * math.sqrt(index / count))
        local radius = size * m:random(0.7, 1.25)
        rocks.slab(m, centre, radius, radius * 0.9, radius * 0.8)
    end
end

---A ragged patch on the ground, or `z` above it.
---@param m Model
---@param paint Paint
---@param radius number
---@param z? number
function rocks.patch(m, paint, radius, z)
    m:paint(paint)
    m:lathe({ 0, 0, z or 0.02 }, { { radius, 0 }, { 0, 0.01 } }, { wobble = 0.45, sides = 12 })
end

---A drawing on the near face of a stone.
---@param m Model
---@param paint Paint
---@param point Vector
---@param rows string
function rocks.mark(m, paint, point, rows)
    m:paint(paint)
    m:stamp(point, rows, { style = "decal" })
end

---Grass along the near side of a stone's foot.
---@param m Model
---@param reach number
function rocks.tufts(m, reach)
    m:paint({ ramp = "grass", tone = 3.7, kind = "tuft", vanishes = true })
    for index = 1, 3 do
        local foot = vector.polar(index * 0.9 + m:random(-0.5, 0), reach)
        m:stamp(foot, m:pick({ "7...7/.6.6./.545.", "..7../7.6.7/.545." }), { style = "upright" })
    end
end

return rocks
