-- What grows in gardens and fields, and what watches over it.

local kit = require("art.kit")
local joinery = require("art.architecture.parts.joinery")

local polar, paints = kit.vector.polar, joinery.paints

local function paint_leaves(m, ramp, tone)
    m:paint({ ramp = ramp, tone = tone, kind = "leaf", vanishes = true, sway = 1 })
end

kit.sprite({
    key = "pumpkin",
    variants = 5,
    squash = 0.6,
    occlusion = 1.2,
    build = function(m)
        local radius = m:random(0.22, 0.34)
        local centre = { m:random(-0.12, 0.12), m:random(-0.12, 0.12), radius * 0.6 }
        m:paint({ ramp = "autumn", tone = m:random(3.7, 4.2) })
        for rib = 1, 7 do
            m:ball(
                kit.vector.add(centre, polar(rib * 0.9, radius * 0.45, 0)),
                { radius * 0.6, radius * 0.6, radius * 0.66 }
            )
        end
        paint_leaves(m, "leaf", 2.6)
        m:stamp({ centre[1], centre[2], radius * 1.4 }, ".66/55./4..")
        for _ = 1, 5 do
            paint_leaves(m, "leaf", m:random(3.4, 4.4))
            m:stamp(polar(m:random(0, 6.3), m:random(0.42, 0.55), 0.08), ".6.6./66565/.554./..3..")
        end
    end,
})

kit.sprite({
    key = "cabbages",
    variants = 4,
    squash = 0.7,
    occlusion = 1,
    build = function(m)
        for _, x in ipairs({ -0.25, 0.25 }) do
            local y = m:random(-0.06, 0.06)
            for leaf = 1, 6 do
                paint_leaves(m, "pine", m:random(4, 4.8))
                local out = polar(leaf * 1.05, 0.17, 0.08)
                m:stamp({ x + out[1], y + out[2], out[3] }, ".666./65555/45554/.343.")
            end
            paint_leaves(m, "lime", 4.4)
            m:stamp({ x, y, 0.26 }, ".777./76466/65555/.443.")
        end
    end,
})

kit.sprite({
    key = "wheat",
    variants = 4,
    occlusion = 0.8,
    build = function(m)
        local STALKS = {
            ".8./787/676/.6./.5./.5./.4./.4./.4./.3./.3./.2./.2./.1.",
            "8../87./77./66./.5./.5./.4./.4./.3./.3./.2./.2./.1.",
            "..8/.78/.77/.66/.5./.5./.5./.4./.4./.3./.3./.2./.2./.1./.1.",
        }
        for i = 0, 63 do
            m:paint({
                ramp = "hay",
                tone = m:random(3.4, 4.1),
                kind = "tuft",
                vanishes = true,
                sway = 3,
            })
            local at =
                { (i % 8 + m:random(0, 1)) / 8 - 0.5, (i // 8 + m:random(0, 1)) / 8 - 0.5, 0 }
            m:stamp(at, m:pick(STALKS), { style = "upright" })
        end
    end,
})

kit.sprite({
    key = "sunflowers",
    variants = 3,
    squash = 0.6,
    occlusion = 0.8,
    build = function(m)
        for i = 1, 3 do
            local x, y, height =
                (i - 2) * 0.25, (2 - i) * 0.2 + m:random(-0.1, 0.1), m:random(0.85, 1.45)
            paint_leaves(m, "leaf", 3.4)
            m:tube({ { x, y, 0, 0.035 }, { x, y, height, 0.03 } }, { sides = 4 })
            for z = 0.2, height - 0.25, 0.22 do
                paint_leaves(m, "leaf", m:random(3.6, 4.6))
                m:stamp(
                    { x + 0.05, y + 0.05, z },
                    m:pick({ ".66...../6555..../44......", ".....66./....5556/......44" })
                )
            end
            m:paint({
                ramp = "gold",
                tone = 4.2,
                accent = "timber",
                kind = "leaf",
                vanishes = true,
                sway = 1,
            })
            m:stamp(
                { x + 0.08, y + 0.08, height },
                "..6.6../.66666./66ddc55/.6dcc5./65ccb54/.55544./..4.4.."
            )
        end
    end,
})

kit.sprite({
    key = "flower_tub",
    variants = 3,
    squash = 0.7,
    occlusion = 1,
    build = function(m, variant)
        m:paint(paints.planks)
        m:lathe({ 0, 0, 0 }, { { 0.27, 0 }, { 0.34, 0.36 }, { 0, 0.34 } })
        m:paint({ ramp = "steel", tone = 2.3, kind = "metal" })
        m:lathe({ 0, 0, 0.12 }, { { 0.305, 0 }, { 0.32, 0.07 } })
        paint_leaves(m, "leaf", 3.8)
        m:clump({ 0, 0, 0.48 }, 0.28, 0.2, { leaves = kit.leaves.small })
        paint_leaves(m, ({ "red", "violet", "rose" })[variant], 4.2)
        for i = 1, 11 do
            local out = 0.1 * math.sqrt(i)
            m:stamp(polar(i * 2.4, out, 0.85 - out * 0.6), ".7./765/.4.")
        end
    end,
})

kit.sprite({
    key = "beehive",
    squash = 0.7,
    occlusion = 1.2,
    build = function(m)
        m:paint({ ramp = "timber", tone = 3.8, pattern = "bark" })
        m:lathe(
            { 0, 0, 0 },
            { { 0.24, 0 }, { 0.2, 0.3 }, { 0.38, 0.31 }, { 0.38, 0.37 }, { 0, 0.37 } }
        )
        for coil = 0, 4 do
            local radius = 0.33 * math.sqrt(1 - (coil / 4.5) ^ 2)
            m:paint({ ramp = "hay", tone = 4 + coil * 0.15 })
            m:ball({ 0, 0, 0.44 + coil * 0.12 }, { radius, radius, 0.1 })
        end
        m:paint(paints.soot)
        m:stamp({ 0.16, 0.34, 0.5 }, ".5./555")
    end,
})

kit.sprite({
    key = "scarecrow",
    units = "texels",
    squash = 0.6,
    occlusion = 1,
    build = function(m)
        m:placed({ turn = -30 }, function()
            m:paint(paints.trim)
            m:tube({ { 0, 0, 0, 1 }, { 0, 0, 30, 1 } })
            m:paint({ ramp = "hay", tone = 4.6, vanishes = true })
            for _, side in ipairs({ -1, 1 }) do
                m:stamp({ side * 11.5, 0, 27 }, "6.6/565/4.5/..4")
            end
            m:stamp({ 0, 3, 11 }, "5656565/5.45.4./4..4...")
            m:paint({ ramp = "blue", tone = 3.4, accent = "red", pattern = "plaster" })
            m:tube({ { -10, 0, 28, 1.7 }, { 0, 0, 29, 2.2 }, { 10, 0, 28, 1.7 } })
            m:lathe({ 0, 0, 13 }, { { 4.4, 0 }, { 3.2, 7 }, { 3.6, 15 } }, { wobble = 0.3 })
            m:stamp({ 1.5, 4.5, 22 }, "eee/edd/ddd")
            m:paint({ ramp = "dirt", tone = 5 })
            m:ball({ 0, 0.5, 35 }, { 3.2, 3.2, 4.2 })
            m:paint(paints.soot)
            m:stamp({ 0, 4.2, 35.5 }, "5..5/..../.55.")
            m:paint({ ramp = "hay", tone = 3.8 })
            m:lathe({ 0, -1, 39 }, { { 6, 0 }, { 2.8, 2 }, { 0.5, 8 } }, { wobble = 0.2 })
        end)
    end,
})
