-- Hats, hoods and crowns.
local headwear = require("art.figures.person.headwear")
local rack = require("art.figures.person.rack")
local stuffs = require("art.figures.person.stuffs")

local main, shaded = stuffs.main, stuffs.shaded
local BRASS, RED, LINEN = stuffs.BRASS, stuffs.RED, stuffs.LINEN
local dome, brim = headwear.dome, headwear.brim

local looks = {}
local add = rack.kind(looks, {
    bone = "head",
    hides = "crowns",
    icon = { from = "aslant", scale = 1.15 },
})
local WIDE = { scale = 0.95 }

---@param key string
---@param draw fun(pen: Pen)
---@param own? table
local function hat(key, draw, own)
    add(key, function(pen)
        headwear.tipped(pen, 20, function()
            draw(pen)
        end)
    end, own)
end

---@param pen Pen
---@param paint FigurePaint
local function feather(pen, paint)
    pen:tube(paint, {
        sides = 4,
        { 1, 4.6, 36.6, 0.7 },
        { -2, 5.8, 40.6, 1.5 },
        { -6, 6.2, 42.4, 1.4 },
        { -9, 6, 41.6, 0.4 },
    })
end

hat("skullcap", function(pen)
    dome(pen, main("slate", 2.4), { band = main("slate", 4), top = 38.6 })
end)

hat("bandana", function(pen)
    local cloth = shaded(main("red", 3.8), 0, stuffs.STUDS)
    dome(pen, cloth, { top = 38.6 })
    pen:pair(function(y)
        pen:tube(cloth, { sides = 4, { -5, 0, 35.4, 1.4 }, { -8, 2 * y, 33.4 + y, 0.8 } })
    end)
end)

hat("straw_hat", function(pen)
    dome(pen, main("hay", 4.6), { band = RED, top = 40 })
    brim(pen, shaded(main("hay", 5), 0, "x.../..x."), 8.8, 0.4)
end, { icon = WIDE })

hat("wide_brim_hat", function(pen)
    local felt = main("fur", 1.8)
    pen:tube(stuffs.HIDE, {
        flat = true,
        sides = 10,
        { 0, 0, 35.6, 5 },
        { 0, 0, 37.4, 4.7, paint = felt },
        { 0, 0, 42.4, 3.7 },
    })
    brim(pen, felt, 8.2)
    pen:stamp(BRASS, "66/55", { 5, 0, 37 })
end, { icon = WIDE })

hat("floppy_hat", function(pen)
    local velvet = main("violet", 2.8)
    dome(pen, velvet, { band = BRASS })
    pen:ball(velvet, { -0.6, -1.6, 38.6 }, { 6, 6.6, 2.2 }, { roll = -16, sides = 10 })
end)

hat("feathered_hat", function(pen)
    local felt = main("deep_leaf", 3.2)
    dome(pen, felt, { band = shaded(felt, -1.2), point = 1.6 })
    pen:tube(shaded(felt, -0.6), {
        sides = 4,
        { 2, 0, 36, 1.6, wide = 4.4 },
        { 8.4, 0, 36.2, 0.4 },
    })
    feather(pen, RED)
end)

hat("tricorne", function(pen)
    local felt = main("fur", 1.6)
    dome(pen, felt)
    pen:wrap(BRASS, {
        { 38.8, 7.2, 7.2, fold = 4.2 },
        { 37.9, 7, 7, fold = 4.2, paint = felt },
        { 35.4, 5.8, 5.8, fold = 1.6 },
    }, { columns = 6 })
end, { icon = WIDE })

hat("wizard_hat", function(pen)
    local felt = main("blue", 2.6)
    brim(pen, felt, 8.4, 0.3, 0.8)
    pen:tube(BRASS, {
        sides = 8,
        { 0, 0, 35.6, 5.1 },
        { 0, 0, 37.2, 4.6, paint = felt },
        { 0.4, 0, 42, 2.7 },
        { 0, 0.6, 46, 1.5 },
        { -2, 3, 48, 0.5 },
    })
end, { icon = WIDE })

hat("jester_hat", function(pen)
    local cloth, other = main("red", 3.4), { ramp = "amber", tone = 4.6 }
    dome(pen, cloth, { band = LINEN })
    pen:pair(function(y)
        pen:tube(y < 0 and cloth or other, {
            sides = 6,
            { 0, 2 * y, 37.6, 2.9 },
            { 0, 6 * y, 41.4, 1.8 },
            { 0, 9 * y, 39.6, 0.7 },
        })
        pen:ball(BRASS, { 0, 9.4 * y, 38 }, 1.2)
    end)
end, { icon = WIDE })

hat("bonnet", function(pen)
    local cloth = main("plaster", 4.8)
    dome(pen, cloth, { band = stuffs.BLUE })
    pen:ball(cloth, { -1.4, 0, 38.2 }, { 5.4, 5.6, 2.8 }, { sides = 8 })
    pen:wrap(cloth, { { 35, 5.2, 5.2 }, { 33.8, 6.6, 6.6, fold = 1 } }, { from = 40, to = 320 })
end)

hat("fur_hat", function(pen)
    local pelt = shaded(main("timber", 3.8), 0, stuffs.SHAG)
    dome(pen, RED, { top = 40.4, point = 1 })
    pen:wrap(pelt, { { 38.2, 4.4, 4.4 }, { 37.8, 6.2, 6.2 }, { 35, 6.2, 6.2 }, { 34.6, 5, 5 } })
end)

hat("circlet", function(pen)
    pen:wrap(main("gold", 4.6), { { 36.8, 5.9, 5.8 }, { 35.6, 6, 5.9 } })
    pen:stamp({ ramp = "teal", tone = 5 }, "7/5", { 6, 0, 36.6 })
end, { hides = "" })

hat("crown", function(pen)
    local gold = main("gold", 4.4)
    pen:wrap(gold, {
        { 42, 6, 6, dag = 2.8 },
        { 38, 5.6, 5.6, paint = shaded(gold, -1) },
        { 36.4, 5.7, 5.7 },
    })
    pen:stamp(RED, "76/54", { 5.7, 0, 38 })
end, { hides = "" })

hat("garland", function(pen)
    pen:wrap(stuffs.GREEN, { { 37.6, 5.6, 5.6, fold = 0.8 }, { 36, 6, 6, fold = -0.8 } })
    local petals = { main("rose", 4.6), LINEN }
    for flower = 0, 7 do
        local angle = flower * math.pi / 4
        local at = { 5.9 * math.cos(angle), 5.9 * math.sin(angle), 37 }
        pen:ball(petals[flower % 2 + 1], at, 1.4, { sides = 4 })
    end
end, { hides = "" })

add("hood", function(pen)
    local cloth = main("timber", 3.2)
    headwear.cowl(pen, cloth, 0.5)
    pen:tube(cloth, {
        sides = 5,
        { -3.6, 0, 37, 2.8 },
        { -7.4, 0, 36, 1.4 },
        { -8.4, 0, 32, 0.5, bone = "hair" },
    })
end, { hides = "crowns falls", icon = {} })

return looks
