-- Shirts, legwear, shoes, cloaks and aprons.
local cuts = require("art.figures.person.cuts")
local rack = require("art.figures.person.rack")
local stuffs = require("art.figures.person.stuffs")

local main, shaded = stuffs.main, stuffs.shaded
local BRASS, STRAP, LINEN, BRAID = stuffs.BRASS, stuffs.STRAP, stuffs.LINEN, stuffs.BRAID

local looks = {}
local top = rack.kind(looks, { is = "tops", hides = "undershirt" })
local sleeved = rack.kind(looks, { is = "tops", hides = "undershirt bare_arms" })
local legs = rack.kind(looks, { is = "legwear", hides = "bare_legs", icon = { scale = 1.15 } })
local feet = rack.kind(looks, { hides = "bare_feet", icon = { from = "side", scale = 1.7 } })
local cloak = rack.kind(looks, { icon = { scale = 0.9 } })
local waist = rack.kind(looks, { bone = "hips", icon = { scale = 1.3 } })

top("tunic", function(pen)
    local cloth = { trait = "tunic", tone = 3.6, tinted = true }
    cuts.trunk(pen, cloth, { belt = STRAP, buckle = BRASS })
    cuts.skirt(pen, cloth, 13.8, { hem = BRAID, columns = 10 })
    cuts.sleeves(pen, shaded(cloth, 0.3), { short = true })
end)

sleeved("shirt", function(pen)
    local cloth = main("plaster", 4)
    cuts.trunk(pen, cloth, { ease = -0.1 })
    cuts.skirt(pen, cloth, 16, { ease = -0.1, columns = 8 })
    cuts.sleeves(pen, cloth, { ease = -0.1, cuff = shaded(cloth, -1) })
    pen:stamp(STRAP, "5/./5", { 3.7, 0, 26 })
end)

sleeved("fancy_shirt", function(pen)
    local cloth = main("birch", 4.4)
    cuts.trunk(pen, cloth, { belt = stuffs.RED })
    cuts.sleeves(pen, cloth, { puff = 0.3, bell = 0.5, cuff = LINEN })
    pen:ball(shaded(LINEN, 1, stuffs.RIBS), { 3.6, 0, 25.8 }, { 1.3, 1.5, 2.4 }, { sides = 6 })
end)

sleeved("doublet", function(pen)
    local cloth = main("rose", 2.4)
    cuts.trunk(pen, cloth, { collar = LINEN, belt = STRAP })
    cuts.skirt(pen, cloth, 16, { hem = BRASS, ease = 0.3, columns = 10 })
    local slashed = shaded(cloth, 1.4, "x.")
    cuts.sleeves(pen, slashed, { puff = 0.8, forearm = cloth, cuff = LINEN })
    pen:stamp(BRASS, "6/./6/./6", { 3.9, 0, 23.8 })
end)

sleeved("jerkin", function(pen)
    local cloth = main("moss", 2.8)
    cuts.trunk(pen, cloth, { belt = STRAP, buckle = stuffs.SILVER })
    cuts.skirt(pen, cloth, 15.6, { dag = 1.6 })
    cuts.sleeves(pen, LINEN, { ease = -0.1 })
    pen:stamp(LINEN, "555/.5./.5.", { 3.7, 0, 26 })
end)

sleeved("gambeson", function(pen)
    local quilted = shaded(main("sand", 3.9), 0, "x.")
    cuts.trunk(pen, quilted, { ease = 0.3, belt = STRAP, buckle = stuffs.SILVER })
    cuts.skirt(pen, quilted, 12.4, { hem = main("sand", 2.4) })
    cuts.sleeves(pen, shaded(quilted, 0, stuffs.RIBS))
end)

top("fur_vest", function(pen)
    local pelt = shaded(main("timber", 3.6), 0, stuffs.SHAG)
    cuts.trunk(pen, pelt, { ease = 0.4, yoke = stuffs.FLEECE, belt = STRAP })
    cuts.skirt(pen, pelt, 15.4, { dag = 1.8 })
end)

legs("trousers", function(pen)
    cuts.legs(pen, main("dirt", 2.7))
end)

legs("breeches", function(pen)
    cuts.legs(pen, main("slate", 3), { ease = 0.6, shin = LINEN })
end)

legs("hose", function(pen)
    cuts.legs(pen, main("amber", 4), { ease = -0.2, left = { ramp = "violet", tone = 2.4 } })
end)

legs("kilt", function(pen)
    local tartan = shaded(main("pine", 3.8), 0, "xxxx/x.../x.../x...")
    if pen.icon then
        pen:wrap(STRAP, { { 20, 3.2, 4 }, { 18.4, 3.3, 4.1 } })
    end
    cuts.skirt(pen, tartan, 10.4, { ease = -0.2, fold = 0.7, flare = pen.icon and 0.35 or 0.05 })
    pen:ball(stuffs.FLEECE, { 4, 0, 14.6 }, { 1, 1.5, 1.8 }, { bone = "hips", sides = 6 })
end, { hides = "", icon = { scale = 1.25 } })

legs("skirt", function(pen)
    cuts.skirt(pen, main("russet", 2.8), 3.6, { ease = -0.2, flare = 0.1, fold = 1, hem = BRAID })
end, { icon = {} })

feet("boots", function(pen)
    cuts.boots(pen, main("leather", 2.7), { top = 7.6, cuff = main("leather", 4) })
end)

feet("thigh_boots", function(pen)
    cuts.boots(pen, main("timber", 2.2), { top = 12, cuff = main("timber", 3.6), ease = 0.6 })
end, { icon = { from = "side", scale = 1.35 } })

feet("fur_boots", function(pen)
    cuts.boots(pen, main("timber", 3.4), { top = 7.6, cuff = stuffs.FLEECE, ease = 0.6 })
end)

feet("shoes", function(pen)
    cuts.boots(pen, main("fur", 2.2), { top = 4.2, ease = -0.5, toe = 3.4 })
    pen:pair(function(y, side)
        local facing = { bone = side .. "_foot", normal = { 1, y, 0.5 } }
        pen:stamp(BRASS, pen.icon and "66/55" or "6", { 2.6, 3.8 * y, 2.6 }, facing)
    end)
end, { icon = { from = "side", scale = 2 } })

feet("sandals", function(pen)
    local thong = main("leather", 2.2)
    pen:pair(function(y, side)
        local foot = side .. "_foot"
        local sole = shaded(thong, 1.4)
        pen:ball(sole, { 1.3, 3 * y, 0.4 }, { 3.4, 2.1, 0.7 }, { bone = foot, sides = 6 })
        pen:ball(thong, { 2, 3 * y, 1.3 }, { 0.9, 2, 1.4 }, { bone = foot, sides = 6 })
        pen:tube(thong, {
            flat = true,
            sides = 6,
            { 0, 3 * y, 4, 1.8, bone = foot },
            { 0, 3 * y, 2.8, 1.8 },
        })
    end)
end, { hides = "", icon = { from = "aslant", scale = 1.8 } })

cloak("cloak", function(pen)
    cuts.cloak(pen, { trait = "cloak", tone = 3.3, tinted = true }, { bottom = 9.4 })
end)

cloak("cape", function(pen)
    cuts.cloak(pen, main("blue", 2.8), { bottom = 16, hem = BRASS })
end, { icon = { scale = 1.1 } })

cloak("travelling_cloak", function(pen)
    local cloth = main("pine", 3)
    cuts.cloak(pen, cloth, { bottom = 7, dag = 2, bulk = 0.5 })
    pen:tube(shaded(cloth, 0.7), {
        sides = 6,
        { -3.6, 0, 28.6, 2.4, wide = 3.8 },
        { -6, 0, 26, 1.8, wide = 2.8 },
        { -6.4, 0, 22.4, 0.5, bone = "cloak" },
    })
end)

cloak("fur_cloak", function(pen)
    local pelt = shaded(main("fur", 3.2), 0, stuffs.SHAG)
    cuts.cloak(pen, pelt, { bottom = 11, dag = 2.6, collar = shaded(pelt, 1.6), bulk = 1.3 })
end)

cloak("royal_mantle", function(pen)
    local ermine = { ramp = "birch", tone = 5.4, weave = "x.../..../..x./...." }
    cuts.cloak(pen, main("violet", 2.4), {
        bottom = 3.6,
        hem = ermine,
        collar = ermine,
        bulk = 1.1,
    })
end, { icon = { scale = 0.75 } })

---@param pen Pen
---@param paint FigurePaint
---@param height? number
local function girdle(pen, paint, height)
    pen:wrap(paint, { { 18.2 + (height or 2), 3.9, 4.8 }, { 18.2, 4.1, 5 } }, { columns = 10 })
end

---@param pen Pen
---@param paint FigurePaint
---@param bottom number
---@param bib? boolean
local function apron(pen, paint, bottom, bib)
    girdle(pen, shaded(paint, -1), 1.3)
    cuts.skirt(pen, paint, bottom, { ease = 0.8, flare = 0.1, from = -52, to = 52, columns = 5 })
    if bib then
        local levels = {
            { 26.6, 4.2, 4, bone = "chest" },
            { 24, 4.8, 5 },
            { 19.4, 4, 5, bone = "hips" },
        }
        pen:wrap(paint, levels, { from = -36, to = 36, columns = 4 })
        pen:pair(function(y)
            pen:rod(paint, 0.6, { 3.6, 2.2 * y, 26.4, bone = "chest" }, { 0.6, 2.6 * y, 28.8 })
        end)
    end
end

waist("belt", function(pen)
    girdle(pen, main("leather", 1.8))
    pen:stamp(BRASS, "666/5.5/444", { 4.1, 0, 19.2 })
    pen:ball(main("leather", 3.8), { 2.8, 4.4, 16.6 }, { 1.8, 1.7, 2 }, { sides = 6 })
end)

waist("sash", function(pen)
    local silk = main("red", 3.4)
    girdle(pen, silk, 2.8)
    pen:tube(shaded(silk, 0.6), {
        sides = 4,
        { 2.8, -4, 19, 1.5 },
        { 3.4, -5, 15, 1.2 },
        { 3.2, -5.6, 11.4, 1.5 },
    })
end)

waist("half_apron", function(pen)
    apron(pen, main("plaster", 4.6), 10)
end)

waist("full_apron", function(pen)
    apron(pen, main("plaster", 4.6), 7.5, true)
end, { icon = { scale = 0.9 } })

waist("smiths_apron", function(pen)
    apron(pen, main("leather", 2.4), 8.5, true)
    pen:stamp(stuffs.HIDE, "5555/4444/.44.", { 5.2, 0, 15 })
end, { icon = { scale = 0.9 } })

return looks
