-- The ten peoples and the two bodies. Each is a layer of its own features, with a build that
-- reshapes the bones, so every garment fits it. content/peoples.lua names and describes them.
local Pen = require("art.figures.person.pen")
local SIDES = require("art.kit.figure.figure").SIDES
local features = require("art.figures.person.features")
local hair_layers = require("art.figures.person.hair_layers")
local skeleton = require("art.figures.person.skeleton")

---Each is a factor, and 1 if it is left out.
---@class Proportions
---@field legs? number their length
---@field trunk? number its length
---@field shoulders? number
---@field hips? number
---@field arms? number their length
---@field limbs? number their thickness
---@field head? number
---@field feet? number
---@field gear? number what it holds
---@field stoop? number in degrees, and 0 if it is left out

---@param given Proportions
---@return table<string, BoneBuild>
local function build_of(given)
    local shape = setmetatable({ stoop = given.stoop or 0 }, {
        __index = function(_, name)
            return given[name] or 1
        end,
    })
    local deep = (shape.shoulders + shape.hips) / 2
    local chest, limbs = { deep, shape.shoulders, shape.trunk }, shape.limbs
    local build = {
        root = { size = shape.legs },
        hips = { size = { shape.hips, shape.hips, shape.trunk } },
        chest = { size = chest, pitch = shape.stoop },
        bust = { size = chest },
        cloak = { size = chest, pitch = -shape.stoop * 0.4 },
        hem = { size = { deep, shape.shoulders, shape.legs }, pitch = -shape.stoop * 0.6 },
        head = { size = shape.head, pitch = -shape.stoop, shift = { shape.stoop / 20, 0, 0 } },
    }
    for _, bone in ipairs({ "eyes", "lids", "ears", "hair" }) do
        build[bone] = { size = shape.head }
    end
    for _, bone in ipairs({ "left_grip", "right_grip", "nock", "arrow", "trail" }) do
        build[bone] = { size = shape.gear }
    end
    for _, side in ipairs({ "left_", "right_" }) do
        build[side .. "thigh"] = { size = { limbs, limbs, shape.legs } }
        build[side .. "shin"] = build[side .. "thigh"]
        local feet = given.feet or (1 + limbs) / 2
        build[side .. "foot"] = { size = { feet, limbs, (1 + shape.legs) / 2 } }
        build[side .. "arm"] = { size = { limbs, limbs, shape.arms }, pitch = -shape.stoop }
        build[side .. "forearm"] = { size = { limbs, limbs, shape.arms } }
        build[side .. "hand"] = { size = limbs }
    end
    return build
end

local HUMAN = { "skin", 0.3, "skin", -0.1, "skin", -0.7, "leather", 0.5, "leather", -0.5,
    "leather", -1.4 }

-- `skins` are pairs of a ramp and a shade. `taller` raises the label.
local PEOPLES = {
    { key = "karrish", taller = 0, skins = HUMAN },
    {
        key = "durn", taller = -7, skins = HUMAN,
        legs = 0.6, trunk = 0.92, shoulders = 1.3, hips = 1.32, arms = 0.9, limbs = 1.25,
        head = 1.05,
    },
    {
        key = "grauth", taller = -1,
        skins = { "moss", -0.2, "grass", -0.6, "sage", -0.5, "stone", -0.4, "tile", -0.5 },
        legs = 0.9, trunk = 1.1, shoulders = 1.34, hips = 1.08, arms = 1.22, limbs = 1.25,
        stoop = 22, gear = 1.05,
    },
    {
        key = "urrok", taller = 8,
        skins = { "timber", -0.2, "leather", -0.6, "fur", -1.4, "bone", -0.3, "dirt", -0.4 },
        legs = 1.12, trunk = 1.3, shoulders = 1.44, hips = 1.32, arms = 1.25, limbs = 1.36,
        head = 1.02, stoop = 8, gear = 1.15,
    },
    {
        key = "cindrel", taller = 2,
        skins = { "red", -1.2, "autumn", -1.1, "teal", -0.6, "slate", -1, "amber", -0.5 },
        legs = 0.9, trunk = 1.28, hips = 1.14, arms = 1.05, limbs = 1.06, head = 0.92, feet = 1.25,
        stoop = 12,
    },
    {
        key = "ilwen", taller = 5,
        skins = { "skin", 0.5, "skin", -0.3, "plaster", -0.6, "leather", 0.2, "slate", 0.3 },
        legs = 1.28, trunk = 1.04, shoulders = 0.88, hips = 0.86, arms = 1.12, limbs = 0.86,
        head = 0.93, stoop = -3,
    },
    {
        key = "cervane", taller = 11,
        skins = { "wood", -0.2, "leather", 0.1, "ochre", -0.4, "bone", 0.2, "timber", -0.3 },
        legs = 1.14, trunk = 0.98, shoulders = 0.98, hips = 0.94, arms = 1.04, limbs = 0.85,
        head = 0.94, feet = 0.8,
    },
    {
        key = "rhavi", taller = 5,
        skins = { "hay", 0, "wood", 0.1, "amber", -0.6, "bone", 0.3, "fur", -1.5 },
        legs = 1.04, trunk = 1.14, shoulders = 1.2, hips = 0.96, arms = 1.08, limbs = 1.12,
        stoop = -5,
    },
    {
        key = "vessin", taller = 0,
        skins = { "russet", -0.2, "autumn", -0.4, "fur", -0.5, "sand", -0.2, "snow", 0 },
        legs = 0.84, trunk = 0.86, shoulders = 0.9, hips = 0.9, arms = 0.88, limbs = 0.9,
        stoop = 6, gear = 0.92,
    },
    {
        key = "pipkin", taller = -4,
        skins = { "wood", 0.2, "birch", 0.2, "stone", 0, "leather", -0.3, "fur", -1.2 },
        legs = 0.52, trunk = 0.68, shoulders = 0.86, arms = 0.72, limbs = 0.9, head = 0.98,
        feet = 1.25, gear = 0.8,
    },
}

local LIPS = { ramp = "rose", tone = 3.6 }

---@param person Figure
local function add_bodies(person)
    person:layer("body_male", { build = { bust = { size = 0 } } })
    local build = build_of({
        trunk = 0.94, shoulders = 0.82, hips = 0.86, arms = 0.96, limbs = 0.8, head = 0.97,
    })
    -- The hips' bone carries the waist, so it is the thighs that widen the hips.
    for side, y in pairs(SIDES) do
        build[side .. "_thigh"] = { size = { 1.08, 1.12, 1 }, shift = { 0, 0.45 * y, 0 } }
        build[side .. "_arm"].shift = { 0, 0.3 * y, 0 }
    end
    build.bust.size = { 1.1, 0.95, 1 }
    local female = person:layer("body_female", { build = build, hides = hair_layers.beards })
    Pen.new(female, "head"):stamp(LIPS, "5", { 4.3, 0, 30.7 })
    skeleton.offer(person, "body", {
        { name = "male", layer = "body_male" },
        { name = "female", layer = "body_female" },
    })
end

---@param person Figure
return function(person)
    local choices, skins = {}, {}
    for index, people in ipairs(PEOPLES) do
        local name = "people_" .. people.key
        local layer = person:layer(name, { build = build_of(people), taller = people.taller })
        features[people.key](Pen.new(layer, "head"))
        choices[index] = { name = people.key, layer = name }
        for at = 1, #people.skins, 2 do
            local ramp, shade = people.skins[at], people.skins[at + 1]
            skins[#skins + 1] = { ramp = ramp, shade = shade, needs = { name } }
        end
    end
    skeleton.offer(person, "people", choices)
    add_bodies(person)
    skeleton.offer(person, "skin", skins)
end
