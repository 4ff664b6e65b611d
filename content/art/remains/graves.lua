-- Graves, tombs and what mourners leave. A grave's head is to the north.

local anatomy = require("art.remains.parts.anatomy")
local effigy = require("art.ruins.parts.effigy")
local flames = require("art.village.parts.flames")
local make = require("art.ruins.parts.make")

local ROUND_TOP = { -5, 0, 5, 0, 5, 15, 3, 19, 0, 20, -3, 19, -5, 15 }
local COFFIN = { -2.5, -6, 2.5, -6, 5, 1, 3, 21, -3, 21, -5, 1 }
local LETTERS = "55.555/....../555.55/....../.5555."

local function engraved(m, at, rows)
    m:of({ ramp = "stone", tone = 1.8 }):mark(at, rows or LETTERS)
end

--- Builds a stone that has settled, turned a little towards the viewer so that its face shows.
local function settled(m, roll, build)
    m:of("stone"):posed({ at = { 0, -2, -1 }, turn = -22, pitch = 6, roll = roll }, build)
    m:weeds({ -3, 2 })
end

local function cross(m, y, height)
    m:of("wood"):beam({ 0, y, 0 }, { 0, y, height }, 1)
    m:beam({ -5, y + 1, height - 6 }, { 5, y + 1, height - 7 }, 1)
end

local function pit(m)
    m:of("earth"):block({ 0, 8, 0 }, 7, 15, 1)
    m:of("hollow"):block({ 0, 8, 1 }, 5, 13, 0.2)
    m:of({ ramp = "dirt", tone = 1.2 }):plate({ -5, -5, 5, -5, 5, -2, -5, 0 }, 1, 1.4)
end

local function chest_tomb(m)
    m:of("wall"):block({ 0, 8, -2 }, 7, 15, 5)
    m:of("stone"):block({ 0, 8, 3 }, 5.5, 13.5, 9)
    m:of("dark_stone"):box({ -3.5, 21, 5 }, { 3.5, 21.8, 10 })
end

make.twins("grave_round", function(m, variant)
    settled(m, variant * 10 - 14, function()
        m:panel(ROUND_TOP, -1, 1)
        engraved(m, { 0, 1.2, 11 })
    end)
end, 2)

make.twins("grave_gabled", function(m)
    settled(m, 3, function()
        m:of("dark_stone"):panel({ -5, 0, 5, 0, 5, 18, 0, 26, -5, 18 }, -1, 1)
        m:of("bone"):mark({ 0, 1.2, 15 }, anatomy.SKULL_SMALL)
        m:mark({ 0, 1.2, 7 }, "3..3/.33./3..3")
    end)
end)

make.twins("grave_wheel_cross", function(m)
    settled(m, -3, function()
        m:block({ 0, 0, 0 }, 4.5, 3, 5)
        m:block({ 0, 0, 5 }, 1.6, 1, 30)
        m:block({ 0, 0, 23 }, 7, 1, 4)
        m:of("marble"):posed({ at = { 0, 0, 25 }, pitch = 90 }, function()
            m:hoop({ 0, 0, 0 }, 4.8, 0.8)
        end)
    end)
end)

make.twins("grave_split", function(m)
    settled(m, 0, function()
        m:panel({ -5, 0, 5, 0, 5, 6, -1, 12, -5, 10 }, -1, 1)
    end)
    m:of("stone"):plate({ 0, 3, 9, 1, 10, 8, 6, 11, 2, 10 }, 0, 2.5)
    engraved(m, { 6, 6, 3 }, "55.55/...../.555.")
end)

make.twins("grave_twin", function(m)
    settled(m, 2, function()
        for x = -4, 4, 8 do
            m:of("marble"):panel({ x - 4, 0, x + 4, 0, x + 4, 14, x, 18, x - 4, 14 }, -1, 1)
            engraved(m, { x, 1.2, 9 }, "555/.../555/.../55.")
        end
    end)
end)

make.twins("grave_ivied", function(m)
    settled(m, 14, function()
        m:panel(ROUND_TOP, -1, 1)
        m:ivy({ -4, 2, 1 }, { 1, 1, 21 }, 3.5)
    end)
end)

make.twins("grave_wooden_cross", function(m)
    m:of("earth"):ball({ 0, 2, 0 }, { 3.6, 6, 3 })
    m:posed({ at = { 0, -4, 0 }, turn = -25, roll = m:random(-9, 9) }, function()
        cross(m, 0, 22)
    end)
end, 2)

make.twins("grave_fresh", function(m)
    m:of("earth"):ball({ 0, 9, 0 }, { 5.5, 12, 6 })
    m:of("planks"):panel({ -3.5, 0, 3.5, 0, 3.5, 14, 0, 18, -3.5, 14 }, -5, -4)
    m:of({ ramp = "leaf", accent = "rose" }):stand({ 1, 9, 6 }, "fe.g./.egf./.565./..5../..4..")
end)

make.twins("grave_flowering", function(m)
    m:of("marble"):block({ 0, 9, 0 }, 6, 12, 2.5)
    m:panel(ROUND_TOP, -5, -3)
    engraved(m, { 0, -2.8, 12 })
    m:of("turf"):block({ 0, 9, 2 }, 4.5, 10.5, 1)
    for i = 0, 5 do
        m:of({ ramp = "leaf", accent = i % 3 == 0 and "gold" or "violet", sway = 1 })
        m:stand({ i % 2 * 4 - 2, 2 + i * 3, 3 }, ".f./fge/.e./656")
    end
end)

make.twins("grave_open", function(m)
    pit(m)
    m:of("earth"):ball({ -8, 8, 0 }, { 4, 10, 8 })
    m:of("wood"):rod({ -8, 10, 10 }, { -9, 10, 28 }, 0.7)
    m:rod({ -11, 11, 28 }, { -7, 9, 28 }, 0.7)
    m:of("steel"):stand({ -7, 11, 7 }, "77654/76654/66544/.554.")
end)

make.twins("grave_robbed", function(m)
    pit(m)
    m:of("stone"):posed({ at = { 0, -6, 0 }, roll = -24 }, function()
        m:panel(ROUND_TOP, -1, 1)
    end)
    m:of("planks"):posed({ at = { 6, 6, 3 }, turn = -18, roll = 20, scale = 0.8 }, function()
        m:plate(COFFIN, 0, 1.5)
    end)
    anatomy.skull(m, { -1, 8, 2 })
    anatomy.litter(m, { -2, 18, 2 }, 3, 2)
end)

make.twins("grave_cairn", function(m)
    for i = 0, 11 do
        m:of({ ramp = "stone", tone = m:random(3.4, 4.8) })
        m:rock({ i % 3 * 3.4 - 3.4, i // 3 * 5.4 + 2, i % 3 == 1 and 4 or 1 }, 3.2, 3.4)
    end
    m:of("steel"):box({ -1, -4, 0 }, { 1, -3, 19 })
    m:of("gold"):box({ -4, -4, 19 }, { 4, -3, 21 })
    m:of("steel"):stand({ 1, -2, 24 }, "..776../.77654./7766543/6116113/65.6.43")
end)

make.twins("grave_ledger", function(m)
    m:of("stone"):plate({ -6, -5, 6, -5, 6, 9, -6, 13 }, 0, 2)
    m:plate({ -6, 14, 6, 10.5, 6.5, 21, -5.5, 22 }, 0, 1.4)
    m:of("bronze"):box({ -0.8, -2, 2 }, { 0.8, 10, 2.4 })
    m:box({ -4, 1, 2 }, { 4, 2.6, 2.4 })
    m:weeds({ 5, 11 })
end)

make.twins("grave_caged", function(m)
    m:of("earth"):ball({ 0, 8, 0 }, { 5, 12, 4 })
    for y = -4, 20, 6 do
        m:of("rust"):curve({ -6, y, 0 }, { 0, y, 26 }, { 6, y, 0 }, 0.7)
    end
    m:of("steel"):rod({ 0, -5, 13 }, { 0, 21, 13 }, 0.7)
    m:of("bone"):stand({ 2, 10, 4 }, "6.6.6/6.6.5/.665./..5../..5..")
end)

make.twins("tomb_chest", function(m)
    chest_tomb(m)
    m:of("marble"):panel({ -7, 12, 7, 12, 7, 14, 0, 18, -7, 14 }, -7, 23)
    m:ivy({ 6, 22, 0 }, { 4, 14, 18 }, 2.5)
end)

make.twins("tomb_broken_open", function(m)
    chest_tomb(m)
    m:of("hollow"):block({ 0, 8, 12 }, 4, 12, 0.2)
    m:of("marble"):posed({ at = { 1, 13, 12 }, turn = -28 }, function()
        m:plate({ -6.5, -4, 6.5, -7, 6.5, 11, -6.5, 11 }, 0, 3)
    end)
    anatomy.skull(m, { 1, 1, 12 })
    m:rod({ -2, 4, 13 }, { -7, 7, 14 }, 0.6)
end)

make.twins("tomb_of_a_knight", function(m)
    chest_tomb(m)
    m:of("dark_stone"):block({ 0, 8, 12 }, 7, 15, 2)
    m:of("clean_marble"):posed({ at = { 0, 21, 15 }, pitch = 90, scale = 0.92 }, function()
        effigy.robed(m)
    end)
    m:of("gold"):rod({ 0, 6, 21 }, { 0, 19, 20 }, 0.7)
    m:rod({ -3, 8, 21 }, { 3, 8, 21 }, 0.7)
end)

make.twins("grave_angel", function(m)
    m:of("dark_stone"):block({ 0, 0, 0 }, 5.5, 5.5, 9)
    m:of("marble"):posed({ at = { 0, 0, 9 }, turn = -40 }, function()
        effigy.robed(m)
        m:of("clean_marble")
        effigy.wings(m)
        m:of("gold"):stand({ 0, 0, 43 }, ".6665./6....4/.5544.")
    end)
end)

make.twins("grave_reaper", function(m)
    m:of("stone"):block({ 0, 0, 0 }, 5.5, 5.5, 7)
    m:of("dark_stone"):posed({ at = { 0, 0, 7 }, turn = -40 }, function()
        effigy.robed(m)
        m:turned({ 0, -0.5, 30 }, { 4, 0, 3.8, 7, 0, 14 })
        m:of("bone"):mark({ 0, 4.5, 37 }, anatomy.SKULL_SMALL)
        m:of("beam"):rod({ -6, 3, 0 }, { -7, 3, 54 }, 0.7)
        m:of("steel"):curve({ -7, 3, 53 }, { 2, 3, 59 }, { 8, 3, 49 }, 1.4, 0.2)
    end)
end)

make.prop("grave_urn_pillar", function(m)
    m:of("stone"):block({ 0, 0, 0 }, 5, 5, 3)
    m:block({ 0, 0, 3 }, 3.5, 3.5, 14)
    m:block({ 0, 0, 17 }, 4.5, 4.5, 2)
    m:of("bronze"):turned({ 0, 0, 19 }, { 2, 0, 1, 3, 3.6, 8, 3.4, 11, 1.6, 13, 0, 17 })
    m:of({ ramp = "violet", tone = 2.6 })
    m:curve({ 1, 0, 32 }, { -3, 6, 30 }, { -2, 5, 12 }, 1.2, 1.6)
end)

make.round("lantern_of_the_dead", function(m)
    m:of("wall"):turned({ 0, 0, -1 }, { 7, 0, 7, 5, 4, 6, 4, 38, 5.6, 40, 0, 40 })
    m:of({ ramp = "teal", tone = 5, glow = "lamp" }):drum({ 0, 0, 39 }, 3, 14)
    m:of("stone"):round({ 0, 0, 39 }, 4.2, 4, function(at)
        m:block(at, 0.8, 0.8, 15)
    end)
    m:of("dark_stone"):turned({ 0, 0, 54 }, { 5.8, 0, 0, 16 })
end)

make.twins("family_vault", function(m)
    m:of("wall"):panel({ -5, -2, 21, -2, 21, 32, 8, 44, -5, 32 }, -6, 19)
    for side = -1, 1, 2 do
        local eave = 8 + side * 16
        m:of("slates")
        m:prism({ { 8, -8, 48 }, { eave, -8, 32 }, { eave, -8, 30 }, { 8, -8, 46 } }, { 0, 29, 0 })
        m:of("marble"):drum({ 8 + side * 11, 21, 0 }, 1.8, 31)
        m:beam({ 8, 21.5, 46 }, { eave, 21.5, 31 }, 1.3)
    end
    m:of("bronze"):panel({ 2, 0, 14, 0, 14, 22, 8, 28, 2, 22 }, 19, 19.6)
    m:of("hollow"):box({ 7.5, 19, 0 }, { 9, 19.8, 26 })
    m:of("bone"):mark({ 8, 20, 35 }, anatomy.SKULL_SMALL)
end)

make.twins("coffin_nailed", function(m)
    m:of("beam"):plate(COFFIN, 0, 6)
    m:of("planks"):plate(COFFIN, 6, 8)
    m:of("linen"):box({ -0.6, -2, 8 }, { 0.6, 10, 8.3 })
    m:box({ -3, 1, 8 }, { 3, 2.2, 8.3 })
end)

make.twins("coffin_standing", function(m)
    m:posed({ at = { 0, -1, 32 }, pitch = -80, turn = -30, scale = 1.1 }, function()
        m:of("planks"):plate(COFFIN, -4, 0)
        m:of("blood"):plate({ -1.8, -5, 1.8, -5, 4, 1, 2.2, 20, -2.2, 20, -4, 1 }, 0, 0.3)
    end)
    m:posed({ at = { 3, 3, 3 } }, function()
        anatomy.skeleton(m, {
            lift = 1, head = { -2, -30 }, chest = { -2, -23 }, hips = { -1, -15 },
            limbs = { { -3, -14, -2, -8, -2, -2 }, { 1, -14, 1, -8, 1, -2 } },
        })
    end)
end)

make.twins("body_shrouded", function(m)
    m:of("linen"):ball({ 0, -3, 2 }, 2.8)
    m:tube({
        { 0, -1, 2, 1.8 }, { 0, 2, 2, 3.8 }, { 0, 11, 2, 3 }, { 0, 20, 2, 1.8 }, { 0, 21, 5, 1.4 },
    })
    for y = 4, 16, 6 do
        m:of("hide"):rod({ 0, y, 2 }, { 0, y + 1, 2 }, 4.3 - y / 10)
    end
end)

make.twins("pyre_burning", function(m)
    for layer = 0, 3 do
        for at = 0, 16, 8 do
            m:of(layer == 3 and "char" or "bark"):placed({ mirror = layer % 2 == 1 }, function()
                m:rod({ -5, at, 2 + layer * 4 }, { 21, at, 2 + layer * 4 }, 2.1)
            end)
        end
    end
    m:of("linen")
    m:tube({ { -3, 8, 19, 2.4 }, { 0, 8, 19, 1.8 }, { 3, 8, 19, 3.6 }, { 20, 8, 18, 1.8 } })
    flames.fire(m, { 2, 19, 14 })
    flames.fire(m, { 17, 17, 12 })
    m:anchor("smoke", { 8, 8, 30 })
end)

make.drawing("wreath_withered", "moss", "red", [[
    ...67e76... .7656.5567. e65.....65e 65.......54 565.....554 .45e6d6543. ...4dcd3... ...dc.cd...
    ...c...c...]])

make.prop("grave_candles", function(m)
    m:of("dark_stone"):block({ 0, 0, 0 }, 4, 4, 1.5)
    m:strew({ 0, 0, 1.5 }, 4, 3, function(at, i)
        flames.candle(m, at, 2 + i * 2)
    end)
end)
