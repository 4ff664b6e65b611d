-- A conifer is tiers of drooping boughs, dark at the trunk and light at the tips.
local kit = require("art.kit")
local trunk = require("art.nature.parts.trunk")

local vector, joint = kit.vector, trunk.joint

local GIRTH = 0.24

-- Sprays of needles, by the way that their bough points on the screen.
local SPRAYS = {
    left = {
        "......66/....7665/..776554/7765.43./6.554.../..43..../.3......",
        ".....666/..777655/776554.3/5..543../..43....",
    },
    right = {
        "66....../5667..../455677../.34.5677/...455.6/....34../......3.",
        "666...../556777../3.455677/..345..5/....34..",
    },
    near = {
        "..666../.66766./6657566/5536355/4.353.4/3..4..3/...3...",
        ".666./66766/55655/53635/4.5.4/..4../..3..",
    },
}
local SNOW = { "..666../.66666./6655555/.44544./..3.3..", ".6666./666555/455544/.33.3." }
local LEADER = "...7.../...6.../..765../..655../.76554./..554../.65554./6555444/5.545.3"

---@class Conifer
---@field key string
---@field heights number[] one for each variant
---@field spread number[] the least and the most, as a share of the height
---@field skirt number metres of bare trunk
---@field ramp string
---@field tone number
---@field snowy? boolean

---@class Bough
---@field angle number
---@field length number
---@field z number where it leaves the trunk
---@field shade number

---The point `share` of the way along a bough: it droops, then lifts at the tip.
---@param bough Bough
---@return Vector
local function along(bough, share)
    local droop = (bough.length * 0.62 + 0.4) * (0.55 - 1.2 * share + 0.38 * share ^ 3)
    return vector.polar(bough.angle, bough.length * share, bough.z + droop)
end

---@param m Model
---@param bough Bough
local function clothe(m, bough)
    local out, side = vector.polar(bough.angle, 1), vector.polar(bough.angle + math.pi / 2, 1)
    local rightward = out[1] - out[2]
    local sprays = rightward > 0.5 and SPRAYS.right
        or rightward < -0.5 and SPRAYS.left
        or SPRAYS.near
    local steps = math.floor(bough.length / 0.21) + 2
    for step = 1, steps do
        local share = step / steps
        local half_width = bough.length * 0.25 * math.sin(share ^ 1.5 * math.pi)
        local ranks = math.floor(half_width / 0.16 + 0.5)
        for rank = -ranks, ranks do
            local across = ranks > 0 and rank / ranks or 0
            local point = vector.add(along(bough, share), side, across * half_width)
            point = vector.add(point, m:direction(), 0.07)
            point[3] = point[3] - math.abs(across) * half_width * 0.55
            m:stamp(point, m:pick(sprays), {
                normal = vector.add(vector.add({ 0, 0, 0.8 }, out), side, across * 0.35),
                shade = bough.shade + share ^ 2 * 3.5 - math.abs(across) * 0.7,
            })
        end
    end
end

---@param m Model
---@return Bough[]
local function plan_boughs(m, height, spread, skirt)
    local boughs, z = {}, skirt
    while z < height - 0.15 do
        local low = (height - z) / (height - skirt)
        local count, start = math.floor(5 + low * 4), m:random(0, 2 * math.pi)
        for index = 1, count do
            boughs[#boughs + 1] = {
                angle = start + (index + m:random(-0.15, 0.15)) / count * 2 * math.pi,
                length = (0.2 + low * spread) * m:random(0.76, 1.14),
                z = z + m:random(-0.14, 0.14) * (0.3 + low),
                shade = (1 - low) * 0.8 + m:random(-0.2, 0.2),
            }
        end
        z = z + 0.6 + low * 0.78
    end
    return boughs
end

---Lays a pillow of snow along a bough, and leaves its tip green.
---@param m Model
---@param bough Bough
local function load_with_snow(m, bough)
    local out, side = vector.polar(bough.angle, 1), vector.polar(bough.angle + math.pi / 2, 1)
    for reach = bough.length * 0.35, bough.length * 0.88, 0.14 do
        local share = reach / bough.length
        for across = -1, 1 do
            local offset = across * bough.length * 0.12 * math.sin(share ^ 1.5 * math.pi)
            local point = vector.add(along(bough, share), side, offset)
            m:stamp(vector.add(point, { 0.1, 0.1, 0.24 }), m:pick(SNOW), {
                normal = vector.add({ 0, 0, 1.6 }, out),
                shade = share * 1.4 - 1,
            })
        end
    end
end

---@param tree Conifer
return function(tree)
    local function build(m, variant)
        local height = tree.heights[variant]
        local spread = height * m:random(tree.spread[1], tree.spread[2])
        local boughs = plan_boughs(m, height, spread, tree.skirt)
        m:paint({ ramp = "timber", tone = 3.6, pattern = "bark" })
        m:tube({ { 0, 0, 0, GIRTH * 1.3 }, { 0, 0, 0.5, GIRTH }, { 0, 0, height - 0.3, 0.03 } })
        trunk.roots(m, GIRTH, 6)
        for _, bough in ipairs(boughs) do
            local path = {}
            for index, share in ipairs({ 0, 0.3, 0.62 }) do
                local point = vector.add(along(bough, share), { 0, 0, -0.25 })
                path[index] = joint(point, 0.06 - share * 0.06)
            end
            m:tube(path, { sides = 4 })
        end

        m:paint({ ramp = tree.ramp, tone = tree.tone, kind = "leaf", vanishes = true, sway = 1 })
        for _, bough in ipairs(boughs) do
            clothe(m, bough)
        end
        for step = 0, 3 do
            local z = height + 0.1 - step * 0.22
            m:stamp({ 0.05, 0.05, z }, LEADER, { shade = 2.8 - step * 0.3 })
        end
        if tree.snowy then
            m:paint({ ramp = "snow", tone = 5, kind = "leaf", vanishes = true, sway = 1 })
            for _, bough in ipairs(boughs) do
                load_with_snow(m, bough)
            end
        end
    end
    kit.sprite({
        key = tree.key,
        variants = #tree.heights,
        squash = 0.45,
        occlusion = 1.4,
        bare = true,
        build = build,
    })
end
