local broadleaf = require("art.nature.parts.broadleaf")
local conifer = require("art.nature.parts.conifer")

conifer({
    key = "spruce_snow", heights = { 6.4, 7.8, 9.2 }, spread = { 0.22, 0.25 }, skirt = 1.9,
    ramp = "pine", tone = 0.9, snowy = true,
})

conifer({
    key = "larch", heights = { 7.4, 8.6, 9.6 }, spread = { 0.17, 0.2 }, skirt = 2.5,
    ramp = "amber", tone = 1.7,
})

local NEEDLES = {
    density = 300,
    raggedness = 0.4,
    strays = { "7.7.7/.666./.545.", "7..7/.66./6545", ".7..7/.666./.54.." },
    filler = ".555./55555/55555/.555.",
    top = { "6.6.6/.656./55555/.454.", ".6.6./65656/55555/.4.4." },
    rim = { "7.7.7/.666./65556/.343.", ".7.7./76667/.555./3.3.3" },
}

broadleaf.sprite({
    key = "red_pine", variants = 3,
    height = { 7.2, 8.6 }, spread = { 1.5, 1.9 }, girth = 0.24, fork = 0.52, middle = 0.76,
    dome = 0.22, clumps = 8, clump_radius = 0.85, plumpness = 0.36,
    leaves = { ramp = "pine", tone = 3.7, sway = 1 }, leaf_shapes = NEEDLES,
    bark = { ramp = "leather", tone = 4, pattern = "bark" },
})

broadleaf.sprite({
    key = "yew", variants = 2,
    height = { 5.6, 6.2 }, spread = { 2.1, 2.4 }, girth = 0.52, fork = 0.24, middle = 0.58,
    dome = 0.4, clumps = 14, clump_radius = 0.85, plumpness = 0.7,
    leaves = { ramp = "pine", tone = 2.8, accent = "red", sway = 1 }, leaf_shapes = NEEDLES,
    bark = { ramp = "tile", tone = 2.6, pattern = "bark", accent = "moss" },
    dress = function(m, clump)
        for _ = 1, 4 do
            local x, y, z = table.unpack(clump.centre)
            local point = { x + m:random(0.2, 0.9), y + m:random(0.2, 0.9), z + m:random(0, 0.6) }
            m:stamp(point, "fe/dc", { style = "decal" })
        end
    end,
})
