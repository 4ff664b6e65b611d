local broadleaf = require("art.nature.parts.broadleaf")
local hangings = require("art.nature.parts.hangings")
local trunk = require("art.nature.parts.trunk")

broadleaf.sprite({
    key = "jungle_giant", variants = 3,
    height = { 9.2, 10.6 }, spread = { 2.6, 3 }, girth = 0.4, fork = 0.55, middle = 0.83,
    dome = 0.14, clumps = 10, clump_radius = 1.15, plumpness = 0.45,
    leaves = { tone = 3.5 }, leaf_ramps = { "deep_leaf", "leaf", "deep_leaf" },
    bark = { ramp = "dirt", tone = 3.3, pattern = "bark", accent = "leaf" },
    foot = function(m)
        trunk.buttresses(m, 6, 1.7, 3)
    end,
    dress = hangings.strands({
        count = 2, length = { 1, 4.6 },
        paint = { ramp = "lime", tone = 3.8, kind = "leaf", vanishes = true, sway = 3 },
        links = { "..4../774../654../..4../..4../..4..", "..4../..477/..465/..4../..4../..4.." },
        tip = ".4./765/.5.",
    }),
})
