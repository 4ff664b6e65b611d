-- A stone chimney. Its origin is at the height of the ridge, and it reaches down into the roof.

local kit = require("art.kit")
local joinery = require("art.architecture.parts.joinery")
local masonry = require("art.architecture.parts.masonry")

local paints = joinery.paints

local TOP = 25

kit.sprite({
    key = "chimney",
    units = "texels",
    variants = 2,
    below_ground = true,
    occlusion = 1,
    build = function(m, variant)
        m:paint({ ramp = "stone", tone = 4, pattern = masonry.courses(variant, false) })
        m:box({ -5, -5, -22 }, { 5, 5, TOP })
        m:paint(paints.dressed_stone)
        m:box({ -6, -6, TOP }, { 6, 6, TOP + 3 })
        m:paint(paints.soot)
        m:box({ -3, -3, TOP }, { 3, 3, TOP + 3.3 })
        local pot = 5 + 2 * variant
        m:paint({ ramp = "tile", tone = 3.8 })
        m:lathe({ 0, 0, TOP + 3 }, { { 2.8, 0 }, { 2.3, pot - 1 }, { 3, pot }, { 1.8, pot + 0.1 } })
        m:paint(paints.soot)
        m:lathe({ 0, 0, TOP + 3 }, { { 2, pot - 0.2 }, { 0, pot - 0.2 } })
        m:anchor("smoke", { 0, 0, TOP + 4 + pot })
    end,
})
