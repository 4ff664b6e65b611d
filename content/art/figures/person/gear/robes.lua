-- What goes over everything but a cloak and a belt.
local cuts = require("art.figures.person.cuts")
local rack = require("art.figures.person.rack")
local stuffs = require("art.figures.person.stuffs")

local main, shaded = stuffs.main, stuffs.shaded
local BRASS, STRAP, LINEN, BRAID = stuffs.BRASS, stuffs.STRAP, stuffs.LINEN, stuffs.BRAID
local SKIN = { trait = "skin", tone = 4.4 }

local looks = {}
local robe = rack.kind(looks, {
    hides = "undershirt bare_arms bare_legs tops legwear armwear",
    icon = { scale = 0.8 },
})

---A short cape over the shoulders.
---@param pen Pen
---@param paint FigurePaint
---@param hem FigurePaint
local function mantle(pen, paint, hem)
    pen:wrap(paint, {
        { 29, 2.6, 3 },
        { 27.8, 3.8, 6.4 },
        { 25.4, 4.4, 7.8, paint = hem },
        { 24.4, 4.5, 8, dag = 0.8 },
    })
end

robe("robe", function(pen)
    local cloth = main("teal", 3)
    cuts.trunk(pen, cloth, { collar = shaded(cloth, 1.4), belt = BRAID })
    cuts.skirt(pen, cloth, 2.6, { fold = 0.9, hem = shaded(cloth, 1.4) })
    cuts.sleeves(pen, cloth, { bell = 0.9, cuff = shaded(cloth, 1.4) })
end)

robe("wizard_robe", function(pen)
    local cloth = main("blue", 2.4)
    cuts.trunk(pen, cloth, { belt = stuffs.RED, buckle = BRASS })
    cuts.skirt(pen, cloth, 2.2, { fold = 1, flare = 0.07, hem = BRASS })
    cuts.sleeves(pen, cloth, { bell = 1.3, cuff = BRASS })
    mantle(pen, shaded(cloth, 0.8), BRASS)
    pen:stamp(BRASS, ".5./575/.5.", { 4.7, 0, 11 }, { bone = "hips" })
end)

robe("habit", function(pen)
    local cloth = main("timber", 3)
    cuts.trunk(pen, cloth, { ease = 0.2, belt = LINEN })
    cuts.skirt(pen, cloth, 3.2, { fold = 0.7 })
    cuts.sleeves(pen, cloth, { bell = 0.8 })
    mantle(pen, shaded(cloth, 0.5), shaded(cloth, -0.6))
    pen:rod(LINEN, 0.55, { 3.6, 1.6, 19, bone = "hips" }, { 4.8, 2, 11.5 })
end)

robe("dress", function(pen)
    local cloth = main("deep_leaf", 3.2)
    cuts.trunk(pen, shaded(cloth, -0.8), { yoke = LINEN })
    cuts.skirt(pen, cloth, 3.4, { fold = 1.1, flare = 0.11, hem = LINEN })
    cuts.sleeves(pen, LINEN, { puff = 0.3, forearm = SKIN, ease = -0.2 })
    pen:stamp(BRAID, "5.5/.5./5.5", { 3.6, 0, 21.8 })
end)

robe("gown", function(pen)
    local silk = main("rose", 2.9)
    local function petticoat(column)
        return (column == 1 or column == 14) and LINEN or nil
    end
    cuts.trunk(pen, silk, { yoke = SKIN, belt = BRASS, ease = -0.2 })
    cuts.skirt(pen, silk, 1.2, {
        fold = 1.4, flare = 0.24, hem = BRASS, columns = 14, stripe = petticoat,
    })
    cuts.sleeves(pen, shaded(silk, 0.7), { puff = 0.8, ease = -0.3, bell = 0.9, cuff = LINEN })
end)

robe("long_coat", function(pen)
    local cloth = main("red", 2.4)
    cuts.trunk(pen, cloth, { ease = 0.2, collar = BRASS, belt = STRAP, buckle = BRASS })
    cuts.skirt(pen, cloth, 8, { from = 35, to = 325, ease = 0.2, flare = 0.1, hem = BRASS })
    cuts.sleeves(pen, cloth, { bell = 0.5, cuff = BRASS })
    pen:stamp(LINEN, "555/555/.5./.5.", { 4, 0, 25.4 })
end, { hides = "undershirt bare_arms tops armwear", icon = { scale = 0.9 } })

robe("surcoat", function(pen)
    local cloth = main("birch", 4.6)
    for _, middle in ipairs({ 0, 180 }) do
        local panel = { from = middle - 48, to = middle + 48, columns = 5 }
        pen:wrap(cloth, {
            { 28.8, 2.6, 4.2 },
            { 27.2, 4.1, 5.2 },
            { 24, 4.9, 5.6 },
            { 20.2, 3.8, 4.8, bone = "hips", paint = STRAP },
            { 18.6, 3.9, 4.8 },
        }, panel)
        panel.ease, panel.hem = 0.6, stuffs.RED
        cuts.skirt(pen, cloth, 9, panel)
        local x = middle == 0 and 1 or -1
        pen:stamp(stuffs.RED, ".5./555/.5./.5.", { 4.9 * x, 0, 24 }, { normal = { x, 0, 0 } })
    end
end, { hides = "", icon = { scale = 0.9 } })

return looks
