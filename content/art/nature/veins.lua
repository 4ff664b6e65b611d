-- What can be mined and dug. Each ore has a habit of its own as well as a colour.
local facing = require("art.nature.parts.facing")
local kit = require("art.kit")
local rocks = require("art.stone.parts.rocks")

local vector = kit.vector

local DARK = { ramp = "stone", tone = 2.8 }

---Each habit adds one lump of ore at a point.
---@type table<string, fun(m: Model, at: Vector)>
local HABITS = {
    nuggets = function(m, at)
        m:rock(at, 0.17)
    end,
    kidneys = function(m, at)
        m:ball(at, 0.14)
        m:ball(vector.add(at, { 0.14, 0.05, -0.06 }), 0.1)
    end,
    cubes = function(m, at)
        m:placed({ at = at, turn = m:random(20, 70) }, function()
            m:box({ -0.11, -0.11, -0.1 }, { 0.11, 0.11, 0.14 })
        end)
    end,
    plates = function(m, at)
        rocks.slab(m, at, 0.24, 0.16, 0.07)
    end,
    blades = function(m, at)
        rocks.crystal(m, at, at[1] * 1.2, m:random(0.45, 0.7), 0.1)
    end,
}

for _, vein in ipairs({
    { "iron", "russet", 3.2, "kidneys" },
    { "dull_copper", "leather", 4.4, "plates" },
    { "shadow_iron", "violet", 1.2, "cubes" },
    { "copper", "autumn", 4, "nuggets", seam = "teal" },
    { "bronze", "hay", 3.2, "cubes" },
    { "agapite", "rose", 4.2, "kidneys" },
    { "verite", "deep_leaf", 4.6, "blades" },
    { "valorite", "blue", 4.4, "blades" },
    { "silver", "snow", 4.8, "plates" },
    { "gold", "gold", 4.8, "nuggets" },
    { "gems", "red", 3.8, "blades", seam = "birch", others = { "red", "teal", "blue", "violet" } },
}) do
    local key, ramp, tone, habit = table.unpack(vein)
    facing("vein_" .. key, 1, function(m)
        local stone = rocks.seamed(DARK, vein.seam or ramp, tone - DARK.tone, 0.055)
        rocks.pile(m, stone, { { 0, 0, 0.3, 0.78, 0.72 }, { 0.62, 0.35, 0.05, 0.32 } })
        for index, at in ipairs({
            { -0.1, 0.1, 0.8 }, { 0.35, 0.35, 0.6 }, { -0.42, 0.42, 0.45 }, { 0, 0.65, 0.25 },
            { -0.6, 0.7, 0.05 },
        }) do
            m:paint({
                ramp = vein.others and vein.others[index] or ramp, tone = tone, kind = "metal",
            })
            HABITS[habit](m, at)
        end
        rocks.mark(m, { ramp = "birch", tone = 6 }, { 0.3, 0.6, 0.85 }, ".5. 555 .5.")
    end)
end

facing("vein_spent", 2, function(m)
    rocks.patch(m, { ramp = "stone", tone = 1.6 }, 0.62, 0.03)
    for lump = 1, 7 do
        m:paint({ ramp = "stone", tone = m:random(2.4, 3.8) })
        m:rock(vector.polar(lump * 0.9, m:random(0.3, 0.7), 0.04), m:random(0.11, 0.2))
    end
end)

---@param key string
---@param paint Paint
local function building_stone(key, paint)
    facing(key, 1, function(m)
        m:paint(paint)
        rocks.pillar(m, { { -0.15, -0.1, 0, 0.8, 0.7 }, { -0.15, -0.1, 1.15, 0.66, 0.6 } }, 5)
        rocks.pillar(m, { { 0.5, 0.4, 0, 0.48 }, { 0.5, 0.4, 0.55, 0.44 } }, 4)
    end)
end
building_stone("vein_marble", rocks.seamed({ ramp = "birch", tone = 5.3 }, "steel", -1.8, 0.025))
building_stone("vein_granite", {
    ramp = "plaster", tone = 2.2,
    pattern = function(x, y, z)
        local grain = kit.hash((x - y) * 16, z * 23 - (x + y) * 9)
        return grain > 0.9 and 1 or grain < 0.12 and -1.2 or 0
    end,
})

facing("clay_bank", 1, function(m)
    m:paint({ ramp = "tile", tone = 3.8, pattern = "plaster" })
    m:lathe({ 0, 0, 0 }, { { 0.85, 0 }, { 0.62, 0.16 }, { 0.45, 0.03 } }, { wobble = 0.4 })
    m:ball({ -0.3, -0.45, 0.1 }, { 0.55, 0.35, 0.42 })
    m:ball({ 0.55, 0.4, 0.12 }, { 0.2, 0.17, 0.15 })
    rocks.patch(m, { ramp = "tile", tone = 2 }, 0.5, 0.04)
    m:paint({ ramp = "wood", tone = 4.4 })
    m:tube({ { 0.2, 0, 0.35, 0.04 }, { 0.4, 0, 1.2, 0.04 } })
    m:tube({ { 0.28, 0, 1.24, 0.04 }, { 0.52, 0, 1.17, 0.04 } })
    rocks.mark(m, { ramp = "steel", tone = 3.6 }, { 0.17, 0.05, 0.25 }, "76654 76554 66544 .554.")
end, { squash = 0.7 })
