-- The skeleton, the skin and the underclothes. What clothes can cover is a layer of its own.
local SIDES = require("art.kit.figure.figure").SIDES

local SKIN = { trait = "skin", tone = 4.2 }
local FACE = { trait = "skin", tone = 4.7 }
local EYE = { ramp = "slate", tone = 0 }
local LID = { trait = "skin", tone = 1.6 }
local LINEN = { ramp = "plaster", tone = 4.2 }
local BREECHES = { ramp = "bone", tone = 2.6 }

---@param person Figure
local function add_bones(person)
    person:bone("root", { at = { 0, 0, 0 } })
    person:bone("hips", { parent = "root", at = { 0, 0, 17 }, snap = true })
    person:bone("chest", { parent = "hips", at = { 0, 0, 20 } })
    person:bone("head", { parent = "chest", at = { 0, 0, 29 }, snap = true })
    person:bone("eyes", { parent = "head", at = { 0, 0, 33 } })
    person:bone("lids", { parent = "head", at = { 0, 0, 33 }, hidden = true })
    person:bone("hair", { parent = "head", at = { -4, 0, 34 } })
    person:bone("cloak", { parent = "chest", at = { -2.5, 0, 27 } })
    person:bone("hem", { parent = "cloak", at = { -4.5, 0, 17 } })
    person:bone("trail", { parent = "root", at = { 0, 0, 22 }, hidden = true })
    for side, y in pairs(SIDES) do
        local thigh, shin, foot = side .. "_thigh", side .. "_shin", side .. "_foot"
        person:bone(thigh, { parent = "hips", at = { 0, 2.4 * y, 16.5 } })
        person:bone(shin, { parent = thigh, at = { 0.6, 2.8 * y, 9.5 } })
        person:bone(foot, { parent = shin, at = { 0, 3 * y, 2.2 }, snap = true })
        person:limb(foot, { anchor = "root", bend = { 1, 0.15 * y, 0 }, sole = { 2.5, 3 * y, 0 } })

        local arm, forearm, hand = side .. "_arm", side .. "_forearm", side .. "_hand"
        person:bone(arm, { parent = "chest", at = { 0, 5.3 * y, 26.2 } })
        person:bone(forearm, { parent = arm, at = { -0.8, 6.7 * y, 21.4 } })
        person:bone(hand, { parent = forearm, at = { 0.8, 7.2 * y, 16.8 }, snap = true })
        person:limb(hand, { anchor = "chest", bend = { -1, 0.5 * y, -0.4 } })
    end
end

---@param body FigureLayer
local function add_head(body)
    body:tube({
        { 0, 0, 27, radius = 1.7, bone = "chest", paint = SKIN },
        { 0, 0, 30, radius = 1.7 },
    })
    body:part(function()
        body:ball({
            at = { 0.5, 0, 33.4 },
            radius = { 4.5, 4.7, 4.5 },
            bone = "head",
            paint = FACE,
        })
        body:ball({
            at = { 1.6, 0, 31.5 },
            radius = { 3.2, 3.7, 2.6 },
            bone = "head",
            paint = FACE,
        })
    end)
    for _, y in pairs(SIDES) do
        local at, normal = { 3.5, 1.65 * y, 33.1 }, { 1, 0.5 * y, 0 }
        body:stamp({ rows = "5/5", at = at, normal = normal, bone = "eyes", paint = EYE })
        body:stamp({ rows = "./5", at = at, normal = normal, bone = "lids", paint = LID })
    end
end

---@param person Figure
return function(person)
    add_bones(person)
    person:trait("skin", {
        { ramp = "skin", shade = 0.2 },
        { ramp = "skin" },
        { ramp = "skin", shade = -0.5 },
        { ramp = "leather", shade = 0.6 },
        { ramp = "leather", shade = -0.3 },
    })

    local body = person:layer("body", { always = true })
    local shirt = person:layer("undershirt", { always = true })
    local legs = person:layer("bare_legs", { always = true })
    local feet = person:layer("bare_feet", { always = true })
    add_head(body)
    shirt:tube({
        { 0, 0, 27.4, radius = 2.4, wide = 3.8, bone = "chest", paint = LINEN },
        { 0.2, 0, 24.5, radius = 3.3, wide = 4.6 },
        { 0, 0, 20, radius = 2.9, wide = 3.8, bone = { chest = 1, hips = 1 } },
        { 0, 0, 16.5, radius = 3.3, wide = 4.6, bone = "hips" },
    })
    for side, y in pairs(SIDES) do
        local arm, forearm, hand = side .. "_arm", side .. "_forearm", side .. "_hand"
        body:part(function()
            body:tube({
                { 0, 5.2 * y, 26.2, radius = 1.8, bone = arm, paint = SKIN },
                { -0.8, 6.7 * y, 21.4, radius = 1.5, bone = { [arm] = 1, [forearm] = 1 } },
                { 0.5, 7.1 * y, 17.6, radius = 1.25, bone = forearm },
            })
            body:ball({ at = { 0.8, 7.2 * y, 16.8 }, radius = 1.7, bone = hand, paint = FACE })
        end)

        local thigh, shin, foot = side .. "_thigh", side .. "_shin", side .. "_foot"
        local knee = { [thigh] = 1, [shin] = 1 }
        legs:tube({
            { 0, 2.3 * y, 16.5, radius = 2.4, bone = thigh, paint = BREECHES },
            { 0.4, 2.7 * y, 12, radius = 2.3 },
            { 0.45, 2.7 * y, 11.6, radius = 1.8, paint = SKIN },
            { 0.6, 2.8 * y, 9.5, radius = 1.7, bone = knee },
            { 0.2, 2.9 * y, 6, radius = 1.6, bone = shin },
        })
        feet:part(function()
            feet:tube({
                { 0.2, 2.9 * y, 6.5, radius = 1.6, bone = shin, paint = SKIN },
                { 0, 3 * y, 1.8, radius = 1.25, bone = foot },
            })
            feet:ball({
                at = { 1.2, 3 * y, 1.1 },
                radius = { 2.8, 1.6, 1.2 },
                bone = foot,
                paint = SKIN,
            })
        end)
    end
end
