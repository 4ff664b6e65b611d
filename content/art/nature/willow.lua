local broadleaf = require("art.nature.parts.broadleaf")
local hangings = require("art.nature.parts.hangings")
local kit = require("art.kit")

broadleaf.sprite({
    key = "willow", variants = 2,
    height = { 6.4, 7 }, spread = { 2, 2.3 }, girth = 0.4, fork = 0.28, middle = 0.7,
    dome = 0.26, clumps = 10, clump_radius = 0.9,
    leaves = { ramp = "lime", tone = 3.4, sway = 3 }, leaf_shapes = kit.leaves.hanging,
    bark = { ramp = "wood", tone = 2.8, pattern = "bark", accent = "moss" },
    dress = hangings.strands({
        count = 17, length = { 1.3, 3 },
        paint = { ramp = "lime", tone = 3.7, kind = "leaf", vanishes = true, sway = 3 },
        links = { "76./654/.54/765/65./.54", ".76/654/65./754/.54/65." },
        tip = "65/54/5./4.",
    }),
})
