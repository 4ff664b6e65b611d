-- Hair, manes, crests and beards. A style is a crown, which a hat replaces, and a fall below it.
local BEARDS = require("art.figures.person.beards")
local Pen = require("art.figures.person.pen")
local hair_layers = require("art.figures.person.hair_layers")
local paints = require("art.figures.person.hair_paints")
local skeleton = require("art.figures.person.skeleton")

local HAIR, LOCK, PLAIT, CURLS = paints.HAIR, paints.LOCK, paints.PLAIT, paints.CURLS
local RIBBON = { ramp = "red", tone = 3.8 }
local SWAYING = { head = 1, hair = 2 }

---It leaves the face clear when seen from above.
---@param pen Pen
local function cap(pen)
    pen:ball(HAIR, { -1.4, 0, 35.4 }, { 5.3, 5.3, 4 }, { pitch = -32, sides = 10 })
end

---@param pen Pen
local function nape(pen)
    pen:ball(HAIR, { -1.8, 0, 32.8 }, { 3.3, 4.6, 3.2 }, { sides = 8 })
end

---A lock swept from the crown across one temple. Without it the cap reads as a hat from the front.
---@param pen Pen
---@param y number the sign of the side that it falls on
local function fringe(pen, y)
    pen:tube(LOCK, {
        sides = 6,
        { 2, -0.4 * y, 38.3, 1.7 },
        { 3.2, 2.6 * y, 37.4, 1.8 },
        { 2.8, 4.8 * y, 34.6, 0.9 },
    })
end

---@param pen Pen
local function parted(pen)
    cap(pen)
    fringe(pen, -1)
    fringe(pen, 1)
end

---A row of points over the crown, from the brow back.
---@param pen Pen
---@param count integer
---@param length number
---@param breadth number
local function ridge(pen, count, length, breadth)
    for index = 1, count do
        local angle = math.rad(55 + 130 * (index - 1) / (count - 1))
        local x, z = math.cos(angle), math.sin(angle)
        pen:tube(LOCK, {
            sides = 4,
            { 0.3 + 3.8 * x, 0, 33.4 + 3.8 * z, breadth, wide = 1.5 },
            { (4.2 + length) * x - 1, 0, 33.4 + (4.2 + length) * z, 0.4 },
        })
    end
end

---A ring of shaggy points about the face.
---@param pen Pen
---@param from number degrees round from the top, on each side
---@param to number
---@param length number
local function ruff(pen, from, to, length)
    for angle = from, to, 36 do
        pen:pair(function(y)
            local out, up = math.sin(math.rad(angle)) * y, math.cos(math.rad(angle))
            local chin = math.max(0, -up) * 3
            pen:tube(LOCK, {
                sides = 4,
                { chin, 4 * out, 33 + 4 * up, 2.7 },
                { chin - 2, (5 + length) * out, 32.4 + (5 + length) * up, 0.5 },
            })
        end)
    end
end

local SMOOTH = "karrish durn grauth ilwen cervane"
local MOST = SMOOTH .. " urrok vessin pipkin"

---@type {name: string, peoples: string, crown: fun(pen: Pen)?, fall: fun(pen: Pen)?}[]
local STYLES = {
    {
        name = "tuft", peoples = "urrok vessin pipkin",
        crown = function(pen)
            pen:tube(LOCK, { { -1.5, 0, 37, 2.2 }, { 1.6, 0, 38, 2.1 }, { 4.4, -1, 36.6, 0.6 } })
        end,
    },
    {
        name = "short", peoples = SMOOTH, fall = nape,
        crown = function(pen)
            cap(pen)
            fringe(pen, -1)
            pen:tube(LOCK, { sides = 4, { -0.5, 1, 37.6, 2.2 }, { -4, 4.4, 38.6, 0.5 } })
        end,
    },
    {
        name = "long", peoples = SMOOTH .. " urrok", crown = parted,
        fall = function(pen)
            pen:tube(HAIR, {
                sides = 8,
                { -2.2, 0, 34, 3, wide = 4.9 },
                { -3.6, 0, 29.5, 2.5, wide = 4.9, bone = { head = 1, hair = 1 } },
                { -5.2, 0, 24.5, 1.2, wide = 3.4, bone = "hair" },
            })
            pen:pair(function(y)
                pen:ball(HAIR, { 0, 4.6 * y, 31.6 }, { 1.8, 1.3, 3.8 }, { sides = 6 })
            end)
        end,
    },
    {
        name = "tail", peoples = MOST,
        crown = function(pen)
            cap(pen)
            fringe(pen, 1)
        end,
        fall = function(pen)
            nape(pen)
            pen:tube(RIBBON, {
                sides = 6,
                { -5, 0, 35, 1.3 },
                { -6.6, 0, 35.2, 1.4, paint = LOCK },
                { -8, 0, 32.8, 2.1, bone = SWAYING },
                { -7.6, 0, 26.6, 0.6, bone = "hair" },
            })
        end,
    },
    {
        name = "braids", peoples = MOST, crown = parted,
        fall = function(pen)
            nape(pen)
            pen:pair(function(y)
                pen:tube(PLAIT, {
                    sides = 5,
                    { 0, 4.6 * y, 33, 1.5 },
                    { 2.2, 4.8 * y, 28.6, 1.3, bone = { head = 1, chest = 1 } },
                    { 4.2, 4 * y, 25, 1.1, bone = "chest", paint = RIBBON },
                    { 4.4, 3.9 * y, 23.4, 1 },
                })
            end)
        end,
    },
    {
        name = "bun", peoples = SMOOTH, fall = nape,
        crown = function(pen)
            cap(pen)
            fringe(pen, 1)
            pen:ball(RIBBON, { -4.6, 0, 38 }, { 2.3, 2.3, 1 }, { pitch = -50, sides = 6 })
            pen:ball(LOCK, { -6, 0, 39 }, 2.6, { sides = 6 })
        end,
    },
    {
        name = "curls", peoples = "karrish durn cervane pipkin", fall = nape,
        crown = function(pen)
            pen:ball(CURLS, { -1.4, 0, 36 }, { 5.6, 5.8, 4.4 }, { pitch = -28, sides = 10 })
            pen:pair(function(y)
                pen:ball(CURLS, { -1, 4.8 * y, 33.4 }, 2.3, { sides = 6 })
                pen:ball(CURLS, { 2.6, 2.2 * y, 38 }, 2.2, { sides = 6 })
            end)
        end,
    },
    {
        name = "crest", peoples = "karrish durn grauth urrok vessin cindrel",
        crown = function(pen)
            ridge(pen, 6, 3.6, 2.4)
        end,
    },
    {
        name = "spines", peoples = "cindrel",
        crown = function(pen)
            ridge(pen, 4, 5.4, 1.3)
        end,
    },
    {
        name = "frill", peoples = "cindrel",
        fall = function(pen)
            ruff(pen, 62, 134, 3.6)
        end,
    },
    {
        name = "mane", peoples = "rhavi",
        crown = function(pen)
            cap(pen)
            ruff(pen, 18, 54, 3.6)
        end,
        fall = function(pen)
            pen:ball(HAIR, { -2.2, 0, 31.4 }, { 4.6, 6, 5.4 }, { sides = 8 })
            ruff(pen, 90, 162, 4)
        end,
    },
    {
        name = "swept", peoples = "rhavi", crown = cap,
        fall = function(pen)
            pen:tube(HAIR, {
                sides = 8,
                { -1.5, 0, 33, 4.4, wide = 6.4 },
                { -5, 0, 30, 3.6, wide = 6, bone = SWAYING },
                { -8, 0, 24.5, 0.8, bone = "hair" },
            })
            ruff(pen, 80, 116, 3)
        end,
    },
    {
        name = "ruff", peoples = "rhavi",
        fall = function(pen)
            ruff(pen, 90, 162, 2.6)
            nape(pen)
        end,
    },
    { name = "bare", peoples = "karrish durn grauth urrok cindrel vessin pipkin" },
}

local COLOURS = {
    { ramp = "fur", shade = -1.5 },
    { ramp = "timber", shade = -1.2 },
    { ramp = "timber", shade = -0.2 },
    { ramp = "tile", shade = -0.8 },
    { ramp = "autumn", shade = -0.3 },
    { ramp = "wood", shade = 0.4 },
    { ramp = "hay", shade = 1.3 },
    { ramp = "fur", shade = 0.9 },
    { ramp = "birch", shade = 1.6 },
}

---@param person Figure
---@param entry {name: string, peoples: string}
---@param parts table<string, fun(pen: Pen)> by the list in hair_layers that each belongs to
---@return FigureChoice
local function choice_of(person, entry, parts)
    local choice = { name = entry.name, layers = {}, needs = {} }
    for list, draw in pairs(parts) do
        local name = list .. "_" .. entry.name
        local pen = Pen.new(person:layer(name), "head")
        pen:part(function()
            draw(pen)
        end)
        table.insert(hair_layers[list], name)
        table.insert(choice.layers, name)
    end
    for people in entry.peoples:gmatch("%S+") do
        table.insert(choice.needs, "people_" .. people)
    end
    return choice
end

---@param person Figure
return function(person)
    local styles, beards = {}, {}
    for index, style in ipairs(STYLES) do
        styles[index] = choice_of(person, style, { crowns = style.crown, falls = style.fall })
    end
    for index, beard in ipairs(BEARDS) do
        beards[index] = choice_of(person, beard, { beards = beard.draw })
    end
    skeleton.offer(person, "hair", styles)
    skeleton.offer(person, "hair_colour", COLOURS)
    skeleton.offer(person, "beard", beards)
end
