local broadleaf = require("art.nature.parts.broadleaf")
local smooth_bark = require("art.nature.parts.smooth_bark")

broadleaf.sprite({
    key = "beech", variants = 3,
    height = { 8.2, 9 }, spread = { 2.3, 2.6 }, girth = 0.36, fork = 0.3, middle = 0.6,
    dome = 0.38, clumps = 15, clump_radius = 1.05, plumpness = 0.34,
    leaves = { tone = 3.2 }, leaf_ramps = { "lime", "lime", "tile" },
    bark = { ramp = "fur", tone = 4.4, pattern = smooth_bark },
})
