-- Trees of the lowland woods.
local broadleaf = require("art.nature.parts.broadleaf")
local hangings = require("art.nature.parts.hangings")
local smooth_bark = require("art.nature.parts.smooth_bark")

local FEATHERED = {
    density = 210,
    raggedness = 0.6,
    strays = { "7.7..../.767.7./..5666./.4.45.5", "....7.7/.7.767./.6665../5.54.4." },
    filler = ".555./55555/55555/.555.",
    top = { ".6.6.6./6656565/.55555./4.4.4..", "..6.6../.66566./5555555/.4.4.4." },
    rim = { ".7.7.7./7666666/.55555./4.4.3.3", "7.7.../.6667./555566/.4.455/..3..3" },
}

broadleaf.sprite({
    key = "ash_tree", variants = 3,
    height = { 7.8, 8.8 }, spread = { 1.9, 2.2 }, girth = 0.28, fork = 0.3, middle = 0.68,
    dome = 0.32, clumps = 14, clump_radius = 0.72, plumpness = 0.8,
    leaves = { ramp = "grass", tone = 3.3, sway = 3 }, leaf_shapes = FEATHERED,
    bark = { ramp = "bone", tone = 2.7, pattern = "bark", accent = "moss" },
})

broadleaf.sprite({
    key = "rowan", variants = 2,
    height = { 4.6, 5.2 }, spread = { 1.1, 1.3 }, girth = 0.15, fork = 0.3,
    dome = 0.3, clumps = 10, clump_radius = 0.55,
    leaves = { ramp = "moss", tone = 3.6, accent = "red" }, leaf_shapes = FEATHERED,
    bark = { ramp = "fur", tone = 4.2, pattern = smooth_bark },
    dress = hangings.studs(3, { ".fe./feed/edec/.cc.", "fef/ded/.c." }),
})
