-- Grows a broadleaf tree: a flared trunk, limbs that show, and a dome of separate clumps.
local kit = require("art.kit")
local trunk = require("art.nature.parts.trunk")

local vector, joint = kit.vector, trunk.joint

local GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
local TOWARDS_VIEWER = vector.normalise({ 1, 1, 0 })

---@class Broadleaf
---@field key string
---@field variants integer
---@field height number[] the least and the most, in metres
---@field spread number[] likewise, from the trunk to the outer clumps
---@field girth number the trunk's radius
---@field clumps integer
---@field clump_radius number
---@field leaves Paint
---@field bark Paint
---@field dress? fun(m: Model, clump: Clump) adds fruit or blossom

---@class Clump
---@field centre Vector
---@field radius number
---@field rise number from -0.4 at the crown's skirt to 1 at its top

local broadleaf = {}

---@param m Model
---@param tree Broadleaf
---@return Clump[]
local function place_clumps(m, tree, crown, height)
    local spread, start = m:random(tree.spread[1], tree.spread[2]), m:random(0, 2 * math.pi)
    local clumps = {}
    for index = 1, tree.clumps do
        local rise = 1 - (index - 0.7) / tree.clumps * 1.4
        local reach = math.sqrt(1 - rise * rise) * spread * m:random(0.88, 1.14)
        local angle = start + index * GOLDEN_ANGLE + m:random(-0.2, 0.2)
        local centre = vector.polar(angle, reach, crown[3] + rise * height * 0.3)
        -- The skirt lifts on the viewer's side, to show the limbs.
        if rise < 0.15 and vector.dot(vector.polar(angle, 1), TOWARDS_VIEWER) > 0.6 then
            centre[3] = centre[3] + height * 0.08
        end
        local radius = tree.clump_radius * m:random(0.85, 1.18)
        clumps[index] = { centre = centre, radius = radius, rise = rise }
    end
    return clumps
end

---A limb that leaves the fork, bows outwards and ends in twigs inside its clump.
---@param m Model
---@param clump Clump
local function grow_limb(m, fork, girth, clump)
    local tip = vector.add(clump.centre, { 0, 0, -0.15 })
    local from = vector.add(fork, { 0, 0, girth * m:random(-1.2, 0.6) + clump.rise * girth * 2 })
    local elbow = vector.add(vector.mix(from, tip, 0.52), m:direction(), girth * 0.5)
    elbow[3] = elbow[3] - girth * 0.7
    local thick = girth * (clump.rise > 0.5 and 0.4 or 0.56)
    m:tube({ joint(from, thick), joint(elbow, thick * 0.62), joint(tip, thick * 0.25) }, { sides = 6 })
    for _ = 1, 2 do
        local twig = vector.add(clump.centre, m:direction(), clump.radius * 0.5)
        local base = vector.mix(elbow, tip, m:random(0.1, 0.6))
        m:tube({ joint(base, thick * 0.3), joint(twig, 0.025) }, { sides = 4 })
    end
end

---@param m Model
---@param tree Broadleaf
---@param clumps Clump[]
local function grow_wood(m, tree, height, clumps)
    local girth, sway = tree.girth, m:random(0.2, 0.45) * m:pick({ -1, 1 }) * tree.girth
    local fork = { -sway, sway, height * 0.32 }
    m:paint(tree.bark)
    m:part(function()
        m:tube({
            { 0, 0, 0, girth * 1.35 },
            { 0, 0, girth, girth * 1.12 },
            { sway, -sway, fork[3] * 0.45, girth * 0.95 },
            { 0, 0, fork[3] * 0.75, girth * 0.92 },
            joint(fork, girth),
            { sway, -sway, height * 0.55, girth * 0.5 },
            { 0, 0, height * 0.8, girth * 0.2 },
        }, { sides = 10 })
    end)
    trunk.roots(m, girth, 6)
    for _, clump in ipairs(clumps) do
        grow_limb(m, fork, girth, clump)
    end
end

---@param m Model
---@param clump Clump
local function grow_leaves(m, tree, crown, clump)
    local radius = clump.radius
    local options = {
        crown = crown,
        leaves = tree.leaf_shapes,
        shade = clump.rise * 0.5 + m:random(-0.25, 0.25),
    }
    m:clump(clump.centre, radius, radius * 0.58, options)
    local start = m:random(0, 2 * math.pi)
    for tuft = 1, 3 do
        local angle = start + tuft * 2.1 + m:random(-0.5, 0.5)
        local out = vector.polar(angle, radius * m:random(0.8, 1.1), -0.12 * radius)
        m:clump(vector.add(clump.centre, out), radius * 0.4, radius * 0.26, options)
    end
end

---@param tree Broadleaf
function broadleaf.sprite(tree)
    local leaves = { kind = "leaf", vanishes = true, sway = 2 }
    for field, value in pairs(tree.leaves) do
        leaves[field] = value
    end
    kit.sprite({
        key = tree.key,
        variants = tree.variants,
        squash = 0.55,
        occlusion = 1.7,
        bare = true,
        build = function(m)
            local height = m:random(tree.height[1], tree.height[2])
            local crown = { 0, 0, height * 0.66 }
            local clumps = place_clumps(m, tree, crown, height)
            grow_wood(m, tree, height, clumps)

            m:paint(leaves)
            -- A dark core behind the clumps, so that the gaps between them show depth, not ground.
            local core = vector.add(crown, TOWARDS_VIEWER, -tree.spread[1] * 0.35)
            m:clump(core, tree.spread[1] * 0.65, height * 0.17, { shade = -1.7, density = 110 })
            for _, clump in ipairs(clumps) do
                grow_leaves(m, tree, crown, clump)
            end
            for _, clump in ipairs(tree.dress and clumps or {}) do
                tree.dress(m, clump)
            end
        end,
    })
end

return broadleaf
