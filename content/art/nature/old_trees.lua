-- The giants of the Elderwood, and the rare woods.
local broadleaf = require("art.nature.parts.broadleaf")
local hangings = require("art.nature.parts.hangings")
local kit = require("art.kit")
local trunk = require("art.nature.parts.trunk")

broadleaf.sprite({
    key = "elder_tree", variants = 2,
    height = { 10, 10.8 }, spread = { 3.1, 3.4 }, girth = 0.68, fork = 0.34, middle = 0.7,
    dome = 0.27, clumps = 14, clump_radius = 1.2,
    leaves = { ramp = "teal", tone = 3.4 },
    bark = { ramp = "fur", tone = 4.1, pattern = "bark", accent = "moss" },
    foot = function(m)
        trunk.buttresses(m, 7, 1.3, 2.6)
        m:paint({ ramp = "fur", tone = 2.6 })
        m:stamp({ 0.62, 0.5, 2.3 }, [[
            ..888.. .81117. 8100016 8000005 7000005 7000005 7000015 .60015. ..555..
        ]], { style = "decal" })
    end,
    dress = hangings.strands({
        count = 2, length = { 0.8, 2 },
        paint = { ramp = "teal", tone = 3.4, accent = "glow", kind = "leaf", vanishes = true },
        links = { ".5./65./.5./.54/.5./.5." },
        tip = "..5../.efe./efgfe/efgfe/.ded.",
    }),
})

broadleaf.sprite({
    key = "bloodwood", variants = 1,
    height = { 6.8, 7.2 }, spread = { 2.1, 2.3 }, girth = 0.36, fork = 0.3,
    dome = 0.28, clumps = 11, clump_radius = 0.85, plumpness = 0.5,
    leaves = { ramp = "red", tone = 2.4 }, leaf_shapes = kit.leaves.hanging,
    bark = { ramp = "birch", tone = 4, pattern = "bark", accent = "red" },
})
