-- The dress of the six orders. Each is known from afar by one colour and one device.
local cuts = require("art.figures.person.cuts")
local headwear = require("art.figures.person.headwear")
local rack = require("art.figures.person.rack")
local stuffs = require("art.figures.person.stuffs")

local main, shaded = stuffs.main, stuffs.shaded
local BRASS, STRAP, IVORY = stuffs.BRASS, stuffs.STRAP, stuffs.IVORY
local SOOT, SPARK = { ramp = "fur", tone = 1 }, { ramp = "lava", tone = 5, kind = "glowing" }
local dome, brim = headwear.dome, headwear.brim

local looks = {}
local robe = rack.kind(looks, {
    hides = "undershirt bare_arms bare_legs tops legwear armwear",
    icon = { scale = 0.8 },
})
local headgear = rack.kind(looks, {
    bone = "head", hides = "crowns", icon = { from = "aslant", scale = 1 },
})

---@param key string
---@param cloth FigurePaint
---@param trim FigurePaint
---@param device string
local function tabard(key, cloth, trim, device)
    robe(key, function(pen)
        for _, middle in ipairs({ 0, 180 }) do
            local panel = { from = middle - 52, to = middle + 52, columns = 5 }
            pen:wrap(cloth, {
                { 28.8, 2.6, 4.2 }, { 27.2, 4.1, 5.2 }, { 24, 4.9, 5.6 },
                { 20.2, 3.8, 4.8, bone = "hips", paint = STRAP }, { 18.6, 3.9, 4.8 },
            }, panel)
            panel.ease, panel.hem = 0.6, trim
            cuts.skirt(pen, cloth, 7, panel)
            local x = middle == 0 and 1 or -1
            pen:stamp(trim, device, { 4.9 * x, 0, 24 }, { normal = { x, 0, 0 } })
        end
    end, { hides = "", icon = { scale = 0.9 } })
end

---@param key string
---@param cloth FigurePaint
---@param trim FigurePaint
---@param sling fun(pen: Pen) what is worn across it
local function coat(key, cloth, trim, sling)
    robe(key, function(pen)
        cuts.trunk(pen, cloth, { ease = 0.2, collar = trim, belt = STRAP, buckle = BRASS })
        cuts.skirt(pen, cloth, 9, { from = 30, to = 330, ease = 0.2, flare = 0.1, hem = trim })
        cuts.sleeves(pen, cloth, { bell = 0.3, cuff = trim })
        sling(pen)
    end, { hides = "undershirt bare_arms tops armwear", icon = { scale = 0.9 } })
end

---@param key string
---@param cloth FigurePaint
---@param trim FigurePaint
---@param device string
local function gown(key, cloth, trim, device)
    robe(key, function(pen)
        cuts.trunk(pen, cloth, { collar = trim, belt = trim })
        cuts.skirt(pen, cloth, 2.2, { fold = 1, flare = 0.09, hem = trim })
        cuts.sleeves(pen, cloth, { bell = 1.4, cuff = trim })
        pen:stamp(trim, device, { 4.2, 0, 24.4 })
    end)
end

---@param key string
---@param draw fun(pen: Pen)
local function hat(key, draw)
    headgear(key, function(pen)
        headwear.tipped(pen, 18, function()
            draw(pen)
        end)
    end)
end

tabard("red_hour_tabard", main("red", 2.8), BRASS, "55555/.555./..5../.5.5./55555")
hat("red_hour_helm", function(pen)
    dome(pen, main("steel", 2), { band = BRASS, top = 39.6 })
    for x = -5, 3, 2 do
        local tall = 45 - math.abs(x) * 0.5
        pen:tube(stuffs.RED, { sides = 4, { x * 0.7, 0, 38.6, 1.5 }, { x * 1.3, 0, tall, 1.1 } })
    end
end)

tabard("thorn_tabard", main("pine", 2.6), IVORY, "..5.5/5.55./.55../..555/..5..")
hat("thorn_helm", function(pen)
    dome(pen, main("pine", 3.2), { band = stuffs.DARK_WOOD, top = 39.6 })
    for thorn = 1, 7 do
        local x, y = math.cos(thorn * 0.9), math.sin(thorn * 0.9)
        pen:tube(IVORY, { sides = 4, { x * 4.6, y * 4.6, 36.2, 1 }, { x * 7, y * 7, 41, 0.3 } })
    end
end)

coat("short_fuse_coat", main("ochre", 3.4), SOOT, function(pen)
    pen:rod(SOOT, 0.9, { 1.5, -4, 28.6 }, { 4.4, -0.6, 25 }, { 3.4, 3.8, 20.6 })
    for pot = 0, 2 do
        pen:ball(stuffs.RED, { 4.9, -2 + pot * 2.1, 26.4 - pot * 2.1 }, 1.2, { sides = 5 })
    end
end)
hat("short_fuse_hat", function(pen)
    pen:ball(main("fur", 1.6), { 0.2, 0, 37.6 }, { 5.2, 5.2, 4.4 }, { sides = 10 })
    brim(pen, main("ochre", 3), 6.8, 0.3)
    pen:rod(stuffs.BRAID, 0.6, { 0, 0, 41.6 }, { -0.6, 0.6, 44 }, { -2.6, 1.6, 45 })
    pen:ball(SPARK, { -3.2, 1.9, 45.2 }, 1.1, { sides = 5 })
end)

coat("quiet_hunt_coat", shaded(main("moss", 2.4), 0, stuffs.SHAG), stuffs.HIDE, function(pen)
    pen:ball(shaded({ ramp = "fur", tone = 3.4 }, 0, stuffs.SHAG), { 0, 0, 27.8 },
        { 4.6, 6.6, 1.9 })
    pen:rod(IVORY, 0.9, { 4.4, 1, 22.6 }, { 4.6, 3.2, 20.6 }, { 3.4, 5, 21.6 })
end)
hat("quiet_hunt_cap", function(pen)
    dome(pen, main("moss", 2.6), { band = stuffs.HIDE, top = 39 })
    pen:pair(function(y)
        pen:tube({ ramp = "wood", tone = 4.6, weave = stuffs.RIBS }, {
            sides = 4, { 1.6, 3.6 * y, 37.4, 0.8 }, { 0, 5.2 * y, 41.4, 1.4 },
            { -1.6, 6 * y, 45, 0.3 },
        })
    end)
end)

gown("cinder_gown", main("stone", 1.9), { ramp = "lava", tone = 4 },
    "..5../.55../.555./55955/.555.")
hat("cinder_cap", function(pen)
    dome(pen, main("stone", 1.6), { top = 38.6 })
    pen:tube(main("stone", 2.6), { sides = 4, flat = true, { 0, 0, 39, 8 }, { 0, 0, 40, 8 } })
    pen:rod(SPARK, 0.6, { 0, 0, 40.4 }, { 0, 7.6, 40.2 }, { 0, 7.8, 35.6 })
end)

gown("noon_robe", main("plaster", 4.8), { ramp = "amber", tone = 4 },
    "5.5.5/.555./55755/.555./5.5.5")
hat("noon_crown", function(pen)
    dome(pen, main("plaster", 4.8), { band = BRASS, top = 38.6 })
    for ray = -3, 3 do
        local y, z = math.sin(ray * 0.48), math.cos(ray * 0.48)
        pen:tube({ ramp = "gold", tone = 5 }, {
            sides = 4, { 0, y * 4.4, 35.4 + z * 3.4, 1.2 }, { 0, y * 10, 35.4 + z * 10, 0.3 },
        })
    end
end)

return looks
