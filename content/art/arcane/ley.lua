-- Crystals, and the places where the land's power comes to the surface.

local magic = require("art.arcane.parts.magic")
local make = require("art.camps.parts.bench")

local BROAD = { size = { 2, 2 } }

---Crystals that lean out from a rock.
---@param b Bench
---@param ramp string
---@param height number
---@param dead? boolean
local function cluster(b, ramp, height, dead)
    local girth = 1.6 + height / 12
    b:rock("rock", { 0, 0, 0 }, girth * 2, 4)
    magic.crystal(b, ramp, { 0, -1, 0 }, { 1, -1, height }, girth, dead)
    for _, lean in ipairs({ { -1, 0, 0.65 }, { 1, 0.3, 0.55 }, { -0.3, 1, 0.35 } }) do
        local x, y = lean[1] * girth, lean[2] * girth
        magic.crystal(b, ramp, { x, y, 0 }, { x * 2.3, y * 2, height * lean[3] }, girth * 0.62,
            dead)
    end
end

make.facing("mana_spire", function(b)
    cluster(b, "blue", 62)
    magic.motes(b, { 0, 2, 30 }, 13, 34, "ice")
end, BROAD)

make.facing("mana_cluster", function(b) cluster(b, "violet", 26) end)

make.facing("mana_shards", function(b)
    b:round(3, 5, function(x, y)
        magic.crystal(b, "blue", { x, y, 0 }, { x * 1.4, y, b:random(7, 13) }, 1.8)
    end)
end, { variants = 2 })

make.facing("mana_spent", function(b)
    cluster(b, "fur", 20, true)
    b:strew({ 2, 6, 0 }, 5, 5, { "OO/.o", "O../OOo" })
end)

make.facing("ember_crystal", function(b)
    b:lathe("char", { 0, 0, 0 }, { 9, 0, 5, 4, 0, 5 }, 7)
    magic.crystal(b, "lava", { -1, 0, 2 }, { -6, 0, 27 }, 3.6)
    magic.crystal(b, "lava", { 2, 1, 2 }, { 7, 1, 19 }, 3)
    magic.motes(b, { 1, 1, 18 }, 3, 16, "lava")
    b.m:anchor("smoke", { 0, 0, 12 })
end)

make.facing("crystal_hovering", function(b)
    magic.pedestal(b, "marble", 11)
    magic.crystal(b, "rose", { 0, 0, 26 }, { 0, 0, 42 }, 4)
    magic.crystal(b, "rose", { 0, 0, 34 }, { 0, 0, 17 }, 4)
    magic.motes(b, { 0, 0, 16 }, 8, 22, "rose")
end)

make.facing("crystal_caged", function(b)
    b:lathe("iron", { 0, 0, 0 }, { 7, 0, 7, 3, 0, 3 })
    magic.crystal(b, "lime", { 0, 0, 3 }, { 0, 0, 27 }, 4)
    b:round(8, 6.5, function(x, y) b:rod("iron", 0.6, { x, y, 2 }, { x, y, 23 }, { 0, 0, 33 }) end)
    b:hoop("brass", { 0, 0, 35 }, 2, 0.7)
end)

make.facing("ley_spring", function(b)
    b:disc(magic.shining("ice", 2.4, magic.ripples), { 0, 0, 1.5 }, 14)
    b:round(13, 15, function(x, y) b:rock("rock", { x, y, 1 }, 3.8, y < 0 and 7 or 3.5) end)
    b:draw({ 0, 0, 2 }, [[
        ...3.3.3...
        ..3233323..
        .32.333.23.
        .2..232..2.
        2...232...2
        2...232...2
        ....232....
        2...232...2
        ...23332...
        .333333333.
    ]], "ice")
    magic.motes(b, { 0, 0, 12 }, 7, 20, "ice")
end, BROAD)

make.facing("ley_well", function(b)
    b:lathe("masonry", { 0, 0, 0 }, { 9, 0, 9, 12, 6.5, 12 })
    b:disc(magic.shining("violet", 4.4, magic.ripples), { 0, 0, 11.5 }, 7)
    b:draw({ 0, 10, 4 }, magic.RUNES[4], "violet")
    for _, side in ipairs({ -1, 1 }) do
        b:rod("marble", 1.7, { side * 8, 0, 12 }, { side * 9, 0, 25 }, { side * 4, 0, 37, 0.3 })
    end
    magic.motes(b, { 0, 0, 13 }, 3, 22, "violet")
end)

make.facing("ley_vent", function(b)
    b:lathe("rock", { 0, 0, 0 }, { 8, 0, 4, 7, 3, 6 }, 7)
    b:draw({ 0, 1, 6 }, [[
        ....2..
        ..3....
        .....3.
        ...22..
        ..221..
        ..21...
        ..221..
        ...221.
        ...1221
        ..12321
        .12332.
        .23321.
        .23332.
        1233321
    ]], "ice")
end)

make.facing("ley_pylon", function(b)
    b:lathe("marble", { 0, 0, 0 }, { 7, 0, 7, 4, 4.5, 6, 2.6, 34, 0, 34 }, 6)
    for _, z in ipairs({ 12, 20, 28 }) do
        b:lathe("copper", { 0, 0, z }, { 4, 0, 6.6 - z / 12, 1, 3, 2.5 })
    end
    b:hoop("brass", { 0, 0, 43 }, 6.5, 0.9)
    b:ball(magic.shining("ice", 3.6), { 0, 0, 43 }, { 3, 3, 4 })
end)

make.facing("moon_pool", function(b)
    b:lathe("marble", { 0, 0, 0 }, { 21, 0, 21, 4, 17.5, 4, 17.5, 2 }, 12)
    b:disc({ ramp = "blue", tone = 1.6 }, { 0, 0, 2.5 }, 18)
    b:draw({ 0, 0, 3 }, "..3333./.333.../333..../333..../3333..3/.33333./..333..", "snow", "flat")
    b:round(7, 12, function(x, y) b:draw({ x, y, 3 }, b.m:pick(magic.SPARKS), "snow", "flat") end)
    b:draw({ -9, 8, 3 }, "..M.M../.MCMCM./EEMMMEE")
end, { size = { 3, 3 } })

make.facing("fallen_star", function(b)
    b:lathe("earth", { 0, 0, 0 }, { 18, 0, 14, 5, 11, 1 }, 11)
    b:disc("char", { 0, 0, 1 }, 12)
    b:round(6, 1, function(x, z)
        b:rod(magic.shining("gold", 4.8), 2.6, { 0, 0, 9 }, { x * 9, 1, 9 + z * 12, 0.2 })
    end)
    b:ball(magic.shining("gold", 6), { 0, 2, 9 }, { 3, 3, 4 })
    b.m:anchor("smoke", { 0, 0, 14 })
end, BROAD)

make.facing("void_rift", function(b)
    b:disc("char", { 0, 0, 0.5 }, 7)
    local tear = { 0, 5, 4, 17, 5, 27, 1, 47, -4, 33, -5, 20 }
    b:panel(magic.shining("violet", 4.4, "panes"), tear, 0, 0.5)
    b:panel("dark", { 0, 10, 2.6, 18, 3.4, 27, 0.8, 41, -2.6, 32, -3.4, 20 }, 0.5, 1)
    b:draw({ 0, 2, 20 }, "..3./..../3.../..../...3/..../.3..", "violet")
    b:rock("stone", { -8, 0, 13 }, 1.7, 2.5)
    b:rock("stone", { 8, 0, 33 }, 1.5, 2.5)
    magic.motes(b, { 0, 0, 8 }, 8, 36, "violet")
end)
