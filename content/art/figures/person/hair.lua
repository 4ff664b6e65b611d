-- Hair styles. All share a cap that leaves the face clear when seen from above.
local SIDES = require("art.kit.figure.figure").SIDES

---A band of shine round the crown, and dark below it.
---@param _ Vector
---@param normal Vector
---@return number
local function sheen(_, normal)
    local up = normal[3]
    return up > 0.95 and 0 or up > 0.6 and 0.7 or up > 0.2 and 0 or -0.5
end

local HAIR = { trait = "hair_colour", tone = 3, shade = sheen }
local LOCK = { trait = "hair_colour", tone = 3.3, shade = sheen }
local RIBBON = { ramp = "red", tone = 3.8 }

---@param hair FigureLayer
---@param at Vector
---@param radius Vector
---@param paint? FigurePaint
local function lock(hair, at, radius, paint)
    hair:ball({ at = at, radius = radius, bone = "head", paint = paint or HAIR })
end

---@param hair FigureLayer
local function cap(hair)
    hair:ball({
        at = { -1.5, 0, 35.5 },
        radius = { 5.3, 5.4, 4 },
        pitch = -32,
        bone = "head",
        paint = HAIR,
    })
    lock(hair, { -2, 0, 32.6 }, { 3.2, 4.3, 3.2 })
end

---A lock swept from the crown across one temple. Without it the cap reads as a hat from the front.
---@param hair FigureLayer
---@param y number the sign of the side that it falls on
local function fringe(hair, y)
    hair:tube({
        { 2, -0.4 * y, 38.3, radius = 1.7, bone = "head", paint = LOCK },
        { 3.2, 2.6 * y, 37.4, radius = 1.8 },
        { 2.8, 4.8 * y, 34.6, radius = 0.9 },
    })
end

---@param hair FigureLayer
local function tousled(hair)
    hair:part(function()
        cap(hair)
        fringe(hair, -1)
        hair:tube({
            { -0.5, 1, 37.6, radius = 2, bone = "head", paint = LOCK },
            { -4, 4.4, 38.6, radius = 0.5 },
        })
    end)
end

---@param hair FigureLayer
local function long(hair)
    hair:part(function()
        cap(hair)
        hair:tube({
            { -2.4, 0, 34, radius = 3, wide = 4.9, bone = "head", paint = HAIR },
            { -3.6, 0, 29.5, radius = 2.4, wide = 4.8, bone = { head = 1, hair = 1 } },
            { -4.8, 0, 25.5, radius = 1.2, wide = 3.4, bone = "hair" },
        })
        for _, y in pairs(SIDES) do
            lock(hair, { -0.2, 4.6 * y, 32.4 }, { 1.7, 1.2, 3.4 })
            fringe(hair, y)
        end
    end)
end

---@param hair FigureLayer
local function ponytail(hair)
    hair:part(function()
        cap(hair)
        fringe(hair, 1)
    end)
    hair:tube({
        { -5, 0, 36, radius = 1.3, bone = "head", paint = RIBBON },
        { -6.4, 0, 36, radius = 1.4, paint = LOCK },
        { -7.8, 0, 33.4, radius = 2, bone = { head = 1, hair = 2 } },
        { -7.4, 0, 28, radius = 0.6, bone = "hair" },
    })
end

---@param hair FigureLayer
local function bearded(hair)
    hair:part(function()
        cap(hair)
        fringe(hair, 1)
        for _, y in pairs(SIDES) do
            lock(hair, { 0.4, 4 * y, 31.6 }, { 1.5, 1.1, 2.4 })
        end
        lock(hair, { 3.2, 0, 29.8 }, { 2.4, 3.4, 2.1 })
    end)
end

---@param person Figure
return function(person)
    person:trait("hair_colour", {
        { ramp = "autumn", shade = -0.5 },
        { ramp = "timber", shade = -0.4 },
        { ramp = "timber", shade = -1.2 },
        { ramp = "hay", shade = 1.1 },
        { ramp = "fur", shade = -1.5 },
        { ramp = "tile", shade = -0.8 },
        { ramp = "fur", shade = 0.9 },
    })
    local choices = {}
    for name, build in pairs({
        tousled = tousled,
        long = long,
        ponytail = ponytail,
        bearded = bearded,
    }) do
        build(person:layer("hair_" .. name))
        choices[#choices + 1] = { layer = "hair_" .. name }
    end
    person:trait("hair_style", choices)
end
