local broadleaf = require("art.nature.parts.broadleaf")
local kit = require("art.kit")

local vector = kit.vector

broadleaf.sprite({
    key = "birch",
    variants = 4,
    height = { 6.6, 7.8 },
    spread = { 1.3, 1.6 },
    girth = 0.17,
    fork = 0.33,
    dome = 0.36,
    clumps = 15,
    clump_radius = 0.56,
    plumpness = 1,
    leaves = { ramp = "lime", tone = 2.9, sway = 3 },
    leaf_shapes = kit.leaves.hanging,
    bark = { ramp = "birch", tone = 4.9, pattern = "birch" },
})

broadleaf.sprite({
    key = "apple_tree",
    variants = 3,
    height = { 4.3, 4.8 },
    spread = { 1.45, 1.7 },
    girth = 0.22,
    fork = 0.3,
    dome = 0.27,
    clumps = 10,
    clump_radius = 0.7,
    leaves = { ramp = "leaf", tone = 3.4, accent = "red" },
    leaf_shapes = kit.leaves.small,
    bark = { ramp = "timber", tone = 3.9, pattern = "bark" },
    dress = function(m, clump)
        for apple = 1, 3 do
            local angle = apple * 1.25 - 1.7 + m:random(-0.4, 0.4)
            local out = vector.polar(angle, 0.9, m:random(0, 0.5))
            local point = vector.add(clump.centre, out, clump.radius * 1.1)
            m:stamp(point, ".ee./egfd/eedc/.cc.", { style = "decal" })
        end
    end,
})

broadleaf.sprite({
    key = "sapling",
    variants = 3,
    height = { 2.2, 2.8 },
    spread = { 0.5, 0.6 },
    girth = 0.06,
    fork = 0.42,
    dome = 0.27,
    clumps = 6,
    clump_radius = 0.3,
    leaves = { ramp = "leaf", tone = 3.7, sway = 3 },
    leaf_shapes = kit.leaves.small,
    bark = { ramp = "timber", tone = 4 },
})
