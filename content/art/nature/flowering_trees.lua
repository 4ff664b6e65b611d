local broadleaf = require("art.nature.parts.broadleaf")
local hangings = require("art.nature.parts.hangings")
local kit = require("art.kit")

broadleaf.sprite({
    key = "cherry_tree", variants = 2,
    height = { 4.8, 5.4 }, spread = { 1.8, 2 }, girth = 0.22, fork = 0.28,
    dome = 0.26, clumps = 12, clump_radius = 0.66,
    leaves = { ramp = "rose", tone = 4.5 }, leaf_shapes = kit.leaves.small,
    bark = { ramp = "timber", tone = 3, pattern = "bark" },
})

broadleaf.sprite({
    key = "heartwood", variants = 1,
    height = { 7, 7.4 }, spread = { 2, 2.2 }, girth = 0.4, fork = 0.32, middle = 0.72,
    dome = 0.24, clumps = 10, clump_radius = 0.9,
    leaves = { ramp = "deep_leaf", tone = 3.6 },
    bark = { ramp = "hay", tone = 3, pattern = "bark" },
    dress = hangings.strands({
        count = 8, length = { 0.3, 1 },
        paint = { ramp = "violet", tone = 4.4, kind = "leaf", vanishes = true, sway = 3 },
        links = { ".76./7654/6745/7654/.65./.54." },
        tip = "76/65/6./5.",
    }),
})

broadleaf.sprite({
    key = "frostwood", variants = 1,
    height = { 6, 6.4 }, spread = { 1.6, 1.8 }, girth = 0.24, fork = 0.3,
    dome = 0.3, clumps = 11, clump_radius = 0.62, plumpness = 0.5,
    leaves = { ramp = "ice", tone = 4.2, sway = 1 }, leaf_shapes = kit.leaves.small,
    bark = { ramp = "slate", tone = 3.6, pattern = "birch" },
    dress = hangings.strands({
        count = 6, length = { 0, 0.3 },
        paint = { ramp = "ice", tone = 5, kind = "leaf", vanishes = true },
        links = { "764/764/764/764/764" },
        tip = "75/75/75/6./6./6.",
    }),
})
