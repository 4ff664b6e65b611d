-- Cacti and other things that live without rain.
local facing = require("art.nature.parts.facing")
local growth = require("art.nature.parts.growth")
local kit = require("art.kit")
local plant = require("art.flora.parts.plant")

local green, rosette, vector = growth.green, growth.rosette, kit.vector

local FOOT = { 0, 0, 0 }
local CACTUS = { ramp = "grass", tone = 3.5, pattern = growth.ribbed }
local DECAL = { style = "decal" }

---@type Pattern
local function spotted(_, _, _, surface)
    local u, v = math.floor(surface.u), math.floor(surface.v)
    return v % 3 == 0 and (u + v) % 4 == 0 and 1.6 or 0
end

facing("barrel_cactus", 2, function(m, variant)
    for index, size in ipairs({ 0.4, 0.22 }) do
        local x, y = (index - 1) * (variant - 1.5), (index - 1) * 0.25
        m:paint(CACTUS)
        m:ball({ x, y, size * 0.9 }, { size, size, size * 1.1 })
        m:paint({ ramp = "gold", tone = 4.4, accent = "red", vanishes = true })
        m:stamp({ x, y + 0.1, size * 2.1 }, index == 1 and ".7.7.7. 76e6e65 .5d5d4." or "7e6",
            DECAL)
    end
end)

local PADS = {
    { 0, 0.25 }, { -0.3, 0.62 }, { 0.28, 0.66 }, { -0.62, 0.85 }, { -0.2, 1.08 }, { 0.55, 1.02 },
    { 0.5, 0.2 },
}

facing("prickly_pear", 2, function(m, variant)
    for index, pad in ipairs(PADS) do
        local x, y, z = pad[1] * (variant * 2 - 3), index * 0.04, pad[2]
        m:paint({ ramp = "grass", tone = 3.4 + z * 0.8, pattern = spotted })
        m:ball({ x, y, z }, { 0.2, 0.07, 0.26 })
        if index > 3 then
            m:paint({ ramp = "rose", tone = 3, vanishes = true })
            m:stamp({ x, y + 0.1, z + 0.32 }, "76... 54.76 ...54", DECAL)
        end
    end
end)

facing("organ_cactus", 2, function(m)
    m:paint(CACTUS)
    for pipe = 1, 6 do
        local x, y = (pipe - 3.5) * 0.23, pipe % 2 * 0.35 - 0.15
        local height = m:random(1.7, 2.3) - math.abs(x) - pipe % 2 * 0.5
        growth.stem(m, {
            { x * 0.3, y, 0, 0.1 }, { x, y, 0.4, 0.12 }, { x * 1.1, y, height, 0.12 },
        })
    end
end)

facing("cholla", 2, function(m)
    m:paint({ ramp = "timber", tone = 3 })
    local tips = growth.branch(m, { 0, 0, 0, 0.1 }, 0, 0.5, 2)
    m:paint({ ramp = "hay", tone = 5, accent = "lime", kind = "leaf", vanishes = true })
    for _, tip in ipairs(tips) do
        for side = -1, 1, 2 do
            local rows = ".6.6. 6f7f. .7ef5 6fe5. .6de4 5ed4. .4.3."
            m:stamp(vector.add(tip, { side * 0.11, 0.05, m:random(-0.15, 0.15) }), rows)
        end
    end
end)

local AGAVE = { length = 0.9, width = 0.12, rise = 15, bend = 12, widest = 0.6 }

facing("agave", 2, function(m)
    green(m, "teal", 4.3)
    rosette(m, FOOT, 18, AGAVE, 88)
end)

facing("agave_flowering", 1, function(m)
    green(m, "sage", 3.5)
    rosette(m, FOOT, 12, AGAVE, 55)
    for tier = 0, 6 do
        local x, z = (tier % 2 * 2 - 1) * (0.5 - tier * 0.08), 1.9 + tier * 0.22
        m:paint({ ramp = "moss", tone = 3.4 })
        m:tube({ { 0, 0, z - 0.25, 0.03 }, { x, 0, z - 0.1, 0.03 } }, { sides = 3 })
        m:paint({ ramp = "gold", tone = 4.2, kind = "leaf", vanishes = true })
        m:stamp({ x, 0.05, z }, ".7.7.7. 7666665 .54543.")
    end
    m:paint({ ramp = "moss", tone = 3.8 })
    m:tube({ { 0, 0, 0, 0.08 }, { 0, 0, 3.1, 0.04 } })
end)

facing("aloe", 2, function(m)
    green(m, "sage", 3.4, function(_, _, _, surface)
        return surface.v - 0.4, surface.v > 0.72 and "russet" or nil
    end)
    rosette(m, FOOT, 11, { length = 0.55, width = 0.08, rise = 10, bend = -45, widest = 0.5 }, 60)
    m:paint({
        ramp = "lava", tone = 3.4, accent = "moss", kind = "leaf", vanishes = true, sway = 2,
    })
    m:stamp({ 0, 0.1, 0.3 }, [[
        .6..... 765.... 654..6. 876.765 .d..654 .d..876 .d...d. ..d.d.. ..cc... ..c.... ..c....
    ]], { style = "upright" })
end)

facing("yucca", 2, function(m)
    m:paint({ ramp = "wood", tone = 3, pattern = "thatch" })
    for _, tip in ipairs(growth.branch(m, { 0, 0, 0, 0.2 }, 0, 0.9, 1)) do
        green(m, "grass", 4.2)
        rosette(m, tip, 24, { length = 0.58, width = 0.045, rise = -35, bend = 0 }, 90)
    end
end)

facing("ocotillo", 2, function(m)
    for whip = -4, 4 do
        local tip = {
            whip * 0.2, m:random(-0.3, 0.3), m:random(1.7, 2.3) - math.abs(whip) * 0.1, 0.028,
        }
        m:paint({ ramp = "moss", tone = 3.2, pattern = "bark", sway = 1 })
        m:tube({ { 0, 0, 0, 0.04 }, { whip * 0.11, 0, 0.8, 0.035 }, tip }, { sides = 4 })
        m:paint({ ramp = "red", tone = 3.8, kind = "leaf", vanishes = true, sway = 1 })
        m:stamp(tip, "..7 .76 765 654 54.")
    end
end)

facing("tumbleweed", 2, function(m)
    for _ = 1, 13 do
        local one = m:direction()
        local other, path = vector.normalise(vector.cross(one, m:direction())), {}
        local radius = m:random(0.26, 0.44)
        for step = 0, 6 do
            local point = vector.add({ 0, 0, 0.4 }, one, math.cos(step * 0.8) * radius)
            path[step + 1] = vector.add(point, other, math.sin(step * 0.8) * radius)
            path[step + 1][4] = 0.024
        end
        m:paint({ ramp = "wood", tone = m:random(3, 5), kind = "tuft", vanishes = true })
        m:tube(path, { sides = 3 })
    end
end)

facing("cactus_skeleton", 1, function(m)
    m:paint({ ramp = "bone", tone = 3.8 })
    for rib = -3, 3 do
        local x, y, top = rib * 0.075, rib % 2 * 0.2, m:random(1.3, 2.2)
        m:tube({
            { x, y, 0, 0.04 }, { x, y, 0.9, 0.035 }, { x * 2.6, y, top, 0.026 },
        }, { sides = 4 })
    end
    m:paint({ ramp = "leather", tone = 3.4, pattern = growth.ribbed })
    m:lathe({ 0, 0.08, 0 }, { { 0.3, 0 }, { 0.28, 0.5 } }, { wobble = 0.3 })
end)

plant.family("pincushion_cacti", { ramp = "sage", tone = 3.4, accent = "rose" }, {
    "..f.f.. .fe9ef. .7ddd6. 7584744 6464538 8574733 .43422.", ".fef. 76864 58473 .432.",
    ".786. 75473 .432.",
})

plant.bunch("desert_grass", {
    ramp = "wood", tone = 3.5, count = 3, radius = 0.5,
    [[....8...8.. 8...7..7... .7.77.6..78 ..6.6.6.6.. 7.6.5655... .665554.566 ...444344..
      ....222....]],
    "..8...7 7.6.66. .6555.. 66444.6 ..3234.",
})

plant.shrub("sagebrush", {
    radius = 0.55, height = 0.7, ramp = "sage", tone = 3.7, lobes = 4, accent = "hay",
    studs = { "f/e/e", ".f/fe/e." }, studded = 2,
})
