-- Grows a broadleaf tree: a flared trunk, limbs that show, and a dome of separate clumps.
local kit = require("art.kit")
local trunk = require("art.nature.parts.trunk")

local vector, joint = kit.vector, trunk.joint

local TWIG = { sides = 4 }
local SQUASH = 0.55
local TOWARDS_VIEWER = vector.normalise({ 1, 1, 0 })

---@class Broadleaf
---@field key string
---@field variants integer
---@field height number[] the least and the most, in metres
---@field spread number[] likewise, from the trunk to the outer clumps
---@field girth number the trunk's radius
---@field fork number where the trunk divides, as a share of the height
---@field dome number how far the crown rises above its middle, likewise
---@field clumps integer
---@field clump_radius number
---@field plumpness? number a clump's height over its radius
---@field middle? number where the crown's middle is, as a share of the height
---@field leaves Paint
---@field leaf_ramps? string[] replaces the leaves' ramp, by variant
---@field leaf_shapes? Leaves
---@field bark Paint
---@field dress? fun(m: Model, clump: Clump) adds fruit or blossom
---@field foot? fun(m: Model) adds to the trunk, in the bark's paint

---@class Clump
---@field centre Vector
---@field radius number
---@field rise number from -0.5 at the crown's skirt to 1 at its top

local broadleaf = {}

---How far apart two points of the crown look on the screen, in metres.
local function apparent_distance(a, b)
    local x, y, z = a[1] - b[1], a[2] - b[2], a[3] - b[3]
    return vector.length({ (x - y) * 0.707, (z - (x + y) * 0.707 * SQUASH) * 1.15, (x + y) * 0.12 })
end

---Each clump takes the best of several places on the dome: the one where it hides others least.
---@param m Model
---@param tree Broadleaf
---@return Clump[]
local function place_clumps(m, tree, crown, height)
    local spread = m:random(tree.spread[1], tree.spread[2])
    local clumps = {}
    for index = 1, tree.clumps do
        local best, best_room = nil, -1
        for _ = 1, index == 1 and 1 or 24 do
            local rise = index == 1 and 0.98 or m:random(-0.42, 0.95)
            local out = vector.polar(m:random(0, 2 * math.pi), 1)
            local reach = math.sqrt(1 - math.max(rise, 0) ^ 1.4) * spread * m:random(0.85, 1.05)
            local centre = vector.add({ 0, 0, crown[3] + rise * height * tree.dome }, out, reach)
            -- The skirt stays open on the viewer's side, to show the limbs.
            local room = rise < 0.05 and vector.dot(out, TOWARDS_VIEWER) > 0.7 and 0 or math.huge
            for _, other in ipairs(clumps) do
                room = math.min(room, apparent_distance(centre, other.centre))
            end
            -- The near side fills first; the far side only has to round off the outline.
            room = room * (1 + 0.2 * vector.dot(centre, TOWARDS_VIEWER) / spread)
            if room > best_room then
                best, best_room = { centre = centre, rise = rise }, room
            end
        end
        best.radius = tree.clump_radius * m:random(0.82, 1.2)
        clumps[index] = best
    end
    return clumps
end

---@class Knot a point of the tree's skeleton
---@field point Vector
---@field parent? Knot
---@field load number how many clumps it carries

---Joins each clump, nearest first, to the knot from which it is most easily reached.
---@param m Model
---@param clumps Clump[]
---@return Knot[][] limbs each starting on the knot that it leaves
local function plan_limbs(m, fork, clumps)
    local knots, limbs, waiting = { fork }, {}, { table.unpack(clumps, 2) }
    local function effort(knot, clump)
        local step = vector.subtract(clump.centre, knot.point)
        local from_fork = vector.length(vector.subtract(knot.point, fork.point))
        local length = vector.length(step)
        -- Limbs would rather climb than lie level.
        return length + from_fork * 0.72 + math.max(0, 0.45 * length - step[3]) * 2
    end
    table.sort(waiting, function(a, b)
        return effort(fork, a) < effort(fork, b)
    end)
    table.insert(waiting, 1, clumps[1]) -- the top one, whose limb carries the trunk on
    for _, clump in ipairs(waiting) do
        local from = fork
        for _, knot in ipairs(knots) do
            from = effort(knot, clump) < effort(from, clump) and knot or from
        end
        local limb, length = { from }, vector.length(vector.subtract(clump.centre, from.point))
        for step = 1, 3 do
            local point = vector.mix(from.point, clump.centre, step / 3)
            point = vector.add(point, m:direction(), length * (clump == clumps[1] and 0.04 or 0.08))
            point[3] = point[3] - (step < 3 and length * 0.03 or 0.15)
            limb[step + 1] = { point = point, parent = limb[step], load = 0 }
            knots[#knots + 1] = limb[step + 1]
        end
        local knot = limb[#limb]
        while knot do
            knot.load, knot = knot.load + 1, knot.parent
        end
        limbs[#limbs + 1] = limb
    end
    return limbs
end

---@param m Model
---@param limb Knot[]
---@param thickness number the radius that carries one clump
---@param reach number of its twigs
local function grow_limb(m, limb, thickness, reach)
    local path = {}
    for index, knot in ipairs(limb) do
        local load = limb[math.max(index, 2)].load
        path[index] = joint(knot.point, thickness * math.sqrt(load) * (1.22 - index * 0.15))
    end
    m:tube(path, { sides = 6 })
    for twig = 1, 4 do
        local from = vector.mix(limb[3].point, limb[4].point, twig / 4)
        local out = vector.polar(twig * 2.4 + m:random(0, 1), reach, reach * 0.5)
        local tip = vector.add(vector.mix(from, limb[4].point, 0.6), out)
        local bend = vector.add(vector.mix(from, tip, 0.55), { 0, 0, -0.1 * reach })
        m:tube({ joint(from, thickness * 0.45), joint(bend, 0.03), joint(tip, 0.02) }, TWIG)
    end
end

---@param m Model
---@param tree Broadleaf
---@param clumps Clump[]
local function grow_wood(m, tree, height, clumps)
    local girth, lean = tree.girth, m:random(0.1, 0.3) * m:pick({ -1, 1 }) * tree.girth
    local fork = { point = { -lean, lean, height * tree.fork }, load = 0 }
    local top = fork.point[3]
    m:paint(tree.bark)
    m:tube({
        { 0, 0, 0, girth * 1.35 },
        { 0, 0, girth * 1.2, girth * 1.12 },
        { lean, -lean, top * 0.45, girth * 0.96 },
        { 0, 0, top * 0.78, girth * 0.86 },
        joint(fork.point, girth * 0.84),
        joint(vector.add(fork.point, { 0, 0, girth }), girth * 0.4),
    }, { sides = 10 })
    trunk.roots(m, girth, 6)
    local thickness = math.max(0.04, girth * 1.05 / math.sqrt(#clumps))
    for _, limb in ipairs(plan_limbs(m, fork, clumps)) do
        grow_limb(m, limb, thickness, tree.clump_radius * 0.6)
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
    m:clump(clump.centre, radius, radius * (tree.plumpness or 0.62), options)
    options.shade = options.shade - 0.5
    local start = m:random(0, 2 * math.pi)
    for tuft = 1, 3 do
        local angle = start + tuft * 2.1 + m:random(-0.5, 0.5)
        local out = vector.polar(angle, radius * m:random(0.72, 0.98), -0.16 * radius)
        m:clump(vector.add(clump.centre, out), radius * 0.38, radius * 0.24, options)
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
        squash = SQUASH,
        occlusion = 1.7,
        bare = true,
        build = function(m, variant)
            local height = m:random(tree.height[1], tree.height[2])
            local crown = { 0, 0, height * (tree.middle or 0.66) }
            local clumps = place_clumps(m, tree, crown, height)
            grow_wood(m, tree, height, clumps)
            if tree.foot then
                tree.foot(m)
            end

            leaves.ramp = tree.leaf_ramps and tree.leaf_ramps[variant] or leaves.ramp
            m:paint(leaves)
            -- A dark core behind the clumps, so that the gaps between them show depth, not ground.
            local core = vector.add(crown, TOWARDS_VIEWER, -tree.spread[1] * 0.3)
            m:clump(core, tree.spread[1] * 0.66, height * tree.dome * 0.62, {
                shade = -1.2,
                leaves = tree.leaf_shapes,
            })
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
