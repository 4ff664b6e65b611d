-- Broadleaf trees: a flared trunk, limbs that show, and a dome of separate clumps.
local broadleaf = require("art.nature.parts.broadleaf")

broadleaf.sprite({
    key = "oak",
    variants = 4,
    height = { 7.4, 8.4 },
    spread = { 2.4, 2.8 },
    girth = 0.4,
    clumps = 16,
    clump_radius = 1.05,
    leaves = { ramp = "leaf", tone = 3.6 },
    bark = { ramp = "timber", tone = 3.8, pattern = "bark", accent = "moss" },
})
