-- The tree at the heart of the Aelwyn capital.

local broadleaf = require("art.nature.parts.broadleaf")

broadleaf.sprite({
    key = "great_tree",
    variants = 1,
    height = { 17, 17 },
    spread = { 6.4, 6.4 },
    girth = 1.35,
    fork = 0.3,
    dome = 0.3,
    clumps = 40,
    clump_radius = 1.5,
    leaves = { tone = 3.6 },
    leaf_ramps = { "amber" },
    bark = { ramp = "birch", tone = 3.4, pattern = "bark", accent = "moss" },
})
