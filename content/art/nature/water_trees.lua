-- Trees that stand with their feet wet.
local broadleaf = require("art.nature.parts.broadleaf")
local hangings = require("art.nature.parts.hangings")
local kit = require("art.kit")
local trunk = require("art.nature.parts.trunk")

broadleaf.sprite({
    key = "poplar", variants = 2,
    height = { 9.4, 10.4 }, spread = { 0.6, 0.7 }, girth = 0.22, fork = 0.2, middle = 0.45,
    dome = 0.52, clumps = 17, clump_radius = 0.52, plumpness = 1.7,
    leaves = { ramp = "leaf", tone = 3.5, sway = 3 }, leaf_shapes = kit.leaves.small,
    bark = { ramp = "bone", tone = 2.6, pattern = "bark" },
})

broadleaf.sprite({
    key = "swamp_cypress", variants = 3,
    height = { 7, 8.2 }, spread = { 1.8, 2.2 }, girth = 0.3, fork = 0.48, middle = 0.76,
    dome = 0.2, clumps = 9, clump_radius = 0.95, plumpness = 0.36,
    leaves = { ramp = "moss", tone = 3.1 },
    bark = { ramp = "bone", tone = 2.1, pattern = "bark", accent = "moss" },
    foot = function(m)
        trunk.buttresses(m, 9, 0.85, 2.2)
    end,
    dress = hangings.strands({
        count = 6, length = { 0.5, 2 },
        paint = { ramp = "sage", tone = 4.3, kind = "leaf", vanishes = true, sway = 3 },
        links = { "6554/655./.554/6.54/655./.54.", "655/654/5.4/654/.54/65." },
        tip = "5.4/5../4..",
    }),
})
