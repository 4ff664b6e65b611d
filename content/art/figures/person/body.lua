-- The skin and the underclothes. What clothes can cover is a layer of its own.
local Pen = require("art.figures.person.pen")
local cuts = require("art.figures.person.cuts")

local SKIN = { trait = "skin", tone = 4.2 }
local FACE = { trait = "skin", tone = 4.7 }
local EYE = { ramp = "slate", tone = 0 }
local LID = { trait = "skin", tone = 1.6 }
local LINEN = { ramp = "snow", tone = 3.8 }
local BREECHES = { ramp = "bone", tone = 2.6 }

---@type table<string, fun(pen: Pen)>
local PARTS = {}

function PARTS.bare_head(pen)
    pen:tube(SKIN, {
        sides = 6,
        { 0, 0, 27, 1.8, bone = "chest" },
        { 0, 0, 30, 1.8, bone = "head" },
    })
    pen:part(function()
        pen:ball(FACE, { 0.5, 0, 33.4 }, { 4.5, 4.7, 4.5 }, { sides = 10 })
        pen:ball(FACE, { 1.6, 0, 31.5 }, { 3.3, 3.8, 2.6 }, { sides = 8 })
    end)
    pen:pair(function(y)
        local at, normal = { 3.6, 1.65 * y, 33.2 }, { 1, 0.5 * y, 0 }
        pen:stamp(EYE, "5/5", at, { normal = normal, bone = "eyes" })
        pen:stamp(LID, "./5", at, { normal = normal, bone = "lids" })
    end)
end

function PARTS.undershirt(pen)
    cuts.trunk(pen, LINEN, { ease = -0.25 })
end

function PARTS.bare_arms(pen)
    pen:pair(function(y, side)
        local arm, forearm = side .. "_arm", side .. "_forearm"
        pen:tube(SKIN, {
            sides = 6,
            { 0, 5.2 * y, 26.2, 1.9, bone = arm },
            { -0.8, 6.7 * y, 21.4, 1.55, bone = { [arm] = 1, [forearm] = 1 } },
            { 0.5, 7.1 * y, 17.6, 1.3, bone = forearm },
        })
    end)
end

function PARTS.bare_hands(pen)
    pen:pair(function(y, side)
        pen:ball(FACE, { 0.8, 7.2 * y, 16.8 }, 1.85, { bone = side .. "_hand", sides = 6 })
    end)
end

function PARTS.bare_legs(pen)
    pen:pair(function(y, side)
        local thigh, shin = side .. "_thigh", side .. "_shin"
        pen:tube(BREECHES, {
            sides = 6,
            { 0, 2.1 * y, 17.4, 2.5, bone = { [thigh] = 1, hips = 1 } },
            { 0.4, 2.7 * y, 12, 2.3, bone = thigh, paint = SKIN },
            { 0.6, 2.8 * y, 9.5, 1.8, bone = { [thigh] = 1, [shin] = 1 } },
            { 0.1, 2.9 * y, 3.8, 1.45, bone = shin },
        })
    end)
end

function PARTS.bare_feet(pen)
    pen:pair(function(y, side)
        local shin, foot = side .. "_shin", side .. "_foot"
        pen:part(function()
            pen:tube(SKIN, {
                { 0.1, 2.9 * y, 5, 1.4, bone = shin },
                { 0, 3 * y, 1.8, 1.3, bone = foot },
            })
            pen:ball(SKIN, { 1.2, 3 * y, 1.1 }, { 2.9, 1.7, 1.3 }, { bone = foot, sides = 6 })
        end)
    end)
end

---@param person Figure
return function(person)
    for name, draw in pairs(PARTS) do
        draw(Pen.new(person:layer(name, { always = true }), "head"))
    end
end
