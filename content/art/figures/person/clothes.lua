-- What is worn. Each layer is named by its item's key. Garments that touch never share a ramp,
-- whichever dyes a look gets.
local SIDES = require("art.kit.figure.figure").SIDES

local CLOTH = { trait = "tunic_dye", tone = 3.6 }
local SLEEVE = { trait = "tunic_dye", tone = 3.9 }
local TRIM = { ramp = "hay", tone = 4.6 }
local BELT = { ramp = "leather", tone = 1.8 }
local BUCKLE = { ramp = "gold", tone = 5 }
local WOOL = { trait = "trousers_dye", tone = 3 }
local LEATHER = { ramp = "leather", tone = 2.9 }
local CUFF = { ramp = "leather", tone = 4 }
local CAPE = { trait = "cloak_dye", tone = 3.3 }
local MAIL = { ramp = "steel", tone = 2.2 }
local PLATE = { ramp = "steel", tone = 2.9 }
local SAPPHIRE = { ramp = "blue", tone = 5 }
local RUBY = { ramp = "red", tone = 4 }
local LINING = { trait = "cloak_dye", tone = 2 }

---@param tunic FigureLayer
---@param paints { body: table, sleeve: table, hem: table }
local function add_tunic(tunic, paints)
    local skirt = { hips = 3, left_thigh = 1, right_thigh = 1 }
    tunic:tube({
        flat = true,
        { 0, 0, 28.2, radius = 2, wide = 2.6, bone = "chest", paint = paints.body },
        { 0, 0, 27, radius = 3, wide = 4.5 },
        { 0.2, 0, 24, radius = 3.6, wide = 4.8 },
        { 0, 0, 20.2, radius = 3.2, wide = 4.1, bone = { chest = 1, hips = 1 }, paint = BELT },
        { 0, 0, 18.4, radius = 3.3, wide = 4.2, bone = "hips", paint = paints.body },
        { 0, 0, 14.8, radius = 4.1, wide = 5.3, bone = skirt, paint = paints.hem },
        { 0, 0, 13.8, radius = 4.2, wide = 5.4 },
    })
    tunic:stamp({
        rows = "65/54",
        at = { 3.4, 0, 19.3 },
        normal = { 1, 0, 0 },
        bone = "hips",
        paint = BUCKLE,
    })
    for side, y in pairs(SIDES) do
        tunic:tube({
            { 0, 5 * y, 26.6, radius = 2.3, bone = side .. "_arm", paint = paints.sleeve },
            { -0.3, 6 * y, 24.4, radius = 2.25 },
            { -0.7, 6.6 * y, 21.8, radius = 2 },
        })
    end
end

---@param trousers FigureLayer
local function add_trousers(trousers)
    for side, y in pairs(SIDES) do
        local thigh, shin = side .. "_thigh", side .. "_shin"
        trousers:tube({
            { 0, 2.3 * y, 16.5, radius = 2.5, bone = thigh, paint = WOOL },
            { 0.4, 2.7 * y, 12, radius = 2.25 },
            { 0.6, 2.8 * y, 9.5, radius = 2.05, bone = { [thigh] = 1, [shin] = 1 } },
            { 0.2, 2.9 * y, 5.5, radius = 1.8, bone = shin },
        })
    end
end

---@param boots FigureLayer
local function add_boots(boots)
    for side, y in pairs(SIDES) do
        local foot = side .. "_foot"
        boots:part(function()
            boots:tube({
                flat = true,
                { 0.35, 2.9 * y, 7.6, radius = 2.35, bone = side .. "_shin", paint = CUFF },
                { 0.25, 2.9 * y, 6.2, radius = 2.25, paint = CUFF },
                { 0.2, 2.9 * y, 5.9, radius = 1.95, paint = LEATHER },
                { 0, 3 * y, 0.6, radius = 1.8, bone = foot },
            })
            boots:ball({
                at = { 1.6, 3.1 * y, 1.3 },
                radius = { 3, 1.9, 1.6 },
                bone = foot,
                paint = LEATHER,
            })
        end)
    end
end

-- From the shoulders to the hem.
local CLOAK_ROWS = {
    { z = 28, deep = 2.8, wide = 3.6, bone = "chest" },
    { z = 25.5, deep = 4.2, wide = 5.4, bone = { chest = 1, cloak = 1 } },
    { z = 21, deep = 4.9, wide = 5.6, bone = "cloak" },
    { z = 16.5, deep = 5.6, wide = 6, bone = { cloak = 1, hem = 1 } },
    { z = 9, deep = 6.8, wide = 6.8, bone = "hem" },
}
local CLOAK_COLUMNS, CLOAK_SPREAD = 9, math.rad(140)

---@param cloak FigureLayer
local function add_cloak(cloak)
    cloak:sheet({
        rows = #CLOAK_ROWS,
        columns = CLOAK_COLUMNS,
        paint = CAPE,
        lining = LINING,
        point = function(row, column)
            local level = CLOAK_ROWS[row]
            local angle = ((column - 1) / (CLOAK_COLUMNS - 1) - 0.5) * CLOAK_SPREAD
            -- Folds deepen towards the hem, and scallop it.
            local fold = (column % 2 - 0.5) * (row - 1) / (#CLOAK_ROWS - 1)
            local x, y = -math.cos(angle), math.sin(angle)
            local position = { x * (level.deep + fold), y * (level.wide + fold), level.z - fold }
            return position, { x, y + fold * 0.9, 0.35 }, level.bone
        end,
    })
    cloak:ball({ at = { -0.5, 0, 28.1 }, radius = { 3.9, 4.6, 1.5 }, bone = "chest", paint = CAPE })
    cloak:stamp({
        rows = "6",
        at = { 3.5, 0, 27.6 },
        normal = { 1, 0, 0 },
        bone = "chest",
        paint = BUCKLE,
    })
end

---It is wide enough to go over any hair.
---@param layer FigureLayer
---@param paints { dome: table, band: table }
---@param top number
local function add_headgear(layer, paints, top)
    layer:tube({
        { -0.8, 0, 35.4, radius = 6.2, bone = "head", paint = paints.band },
        { -0.6, 0, 36.6, radius = 6.3, paint = paints.dome },
        { -0.4, 0, 38.8, radius = 5.5 },
        { -0.4, 0, top, radius = 2.8 },
        { -0.4, 0, top + 0.8, radius = 0.4 },
    })
end

---@param gloves FigureLayer
local function add_gloves(gloves)
    for side, y in pairs(SIDES) do
        local forearm, hand = side .. "_forearm", side .. "_hand"
        gloves:tube({
            { -0.1, 6.9 * y, 19.6, radius = 2, bone = forearm, paint = CUFF },
            { 0.5, 7.1 * y, 17.6, radius = 1.6 },
        })
        gloves:ball({ at = { 0.8, 7.2 * y, 16.8 }, radius = 1.95, bone = hand, paint = LEATHER })
    end
end

---@param layer FigureLayer
---@param at Vector
---@param bone string
---@param paint table
local function add_jewel(layer, at, bone, paint)
    layer:ball({ at = at, radius = 0.9, bone = bone, paint = paint })
end

---@param person Figure
return function(person)
    person:trait("tunic_dye", {
        { ramp = "blue" },
        { ramp = "blue", shade = -0.6 },
        { ramp = "teal", shade = -0.7 },
        { ramp = "teal" },
        { ramp = "violet", shade = -0.4 },
        { ramp = "blue", shade = 0.4 },
    })
    person:trait("trousers_dye", {
        { ramp = "bone", shade = -0.3 },
        { ramp = "fur" },
        { ramp = "dirt", shade = 0.6 },
    })
    person:trait("cloak_dye", {
        { ramp = "red" },
        { ramp = "red", shade = -0.6 },
        { ramp = "red", shade = 0.2 },
        { ramp = "slate", shade = -0.2 },
        { ramp = "autumn", shade = -0.4 },
    })
    local tunic = person:layer("tunic", { hides = { "undershirt" } })
    add_tunic(tunic, { body = CLOTH, sleeve = SLEEVE, hem = TRIM })
    local mail = person:layer("chain_mail", { hides = { "undershirt" } })
    add_tunic(mail, { body = MAIL, sleeve = PLATE, hem = BELT })
    add_headgear(person:layer("leather_cap"), { dome = LEATHER, band = CUFF }, 40)
    add_headgear(person:layer("iron_helm"), { dome = PLATE, band = BUCKLE }, 40.3)
    add_gloves(person:layer("leather_gloves"))
    add_jewel(person:layer("sapphire_amulet"), { 3.9, 0, 24.8 }, "chest", SAPPHIRE)
    add_jewel(person:layer("ruby_ring"), { 2.4, -7.2, 16.6 }, "left_hand", RUBY)
    add_trousers(person:layer("trousers", { hides = { "bare_legs" } }))
    add_boots(person:layer("boots", { hides = { "bare_feet" } }))
    add_cloak(person:layer("cloak"))
end
