-- Trees of the jungle and the drylands.
local broadleaf = require("art.nature.parts.broadleaf")
local facing = require("art.nature.parts.facing")
local growth = require("art.nature.parts.growth")
local kit = require("art.kit")

broadleaf.sprite({
    key = "acacia", variants = 2,
    height = { 4.6, 5.2 }, spread = { 1.9, 2.2 }, girth = 0.17, fork = 0.32, middle = 0.9,
    dome = 0.07, clumps = 8, clump_radius = 0.8, plumpness = 0.22,
    leaves = { ramp = "moss", tone = 3.6 }, leaf_shapes = kit.leaves.small,
    bark = { ramp = "leather", tone = 3.4, pattern = "bark" },
})

---@type Pattern
local function ringed(_, _, _, surface)
    return (surface.v % 5 < 1.4 and -1.1 or 0.2) + (surface.normal_y - surface.normal_x) * 0.5
end

facing("palm", 3, function(m, variant)
    local height, lean, path = 4.6 + variant * 0.7, ({ 1.1, -1.4, 0.5 })[variant], {}
    for step = 0, 7 do
        local share = step / 7
        path[step + 1] = { lean * share * (2 - share), 0, height * share, 0.14 + 0.16 / (1 + step) }
    end
    m:paint({ ramp = "wood", tone = 3.5, pattern = ringed })
    m:tube(path)
    m:paint({ ramp = "leather", tone = 3 })
    for nut = -1, 1 do
        m:ball({ lean + nut * 0.22, 0.3, height - 0.3 - nut % 2 * 0.1 }, 0.15)
    end
    local frond = { length = 2.7, width = 0.5, rise = 5, bend = 95, leaflets = 13, widest = 0.7 }
    growth.green(m, "leaf", 3.9)
    growth.rosette(m, { lean, 0, height }, 15, frond, 85)
end, { bare = true })

facing("saguaro", 5, function(m, variant)
    local height = 1.7 + variant * 0.6
    m:paint({ ramp = "grass", tone = 3.2, pattern = growth.ribbed })
    growth.stem(m, { { 0, 0, 0, 0.26 }, { 0, 0, height / 2, 0.32 }, { 0, 0, height, 0.28 } })
    for arm = 1, ({ 0, 1, 2, 3, 2 })[variant] do
        local x = ({ 0.85, -0.8, 0.6 })[arm] * (variant % 2 == 1 and -1 or 1)
        local z, y = height * (0.12 + arm * 0.2), arm == 3 and -0.4 or 0.1
        growth.stem(m, {
            { 0, 0, z, 0.19 }, { x * 0.7, y, z + 0.02, 0.19 }, { x, y, z + 0.35, 0.21 },
            { x, y, z + m:random(0.9, 1.3), 0.2 },
        })
    end
    m:paint({ ramp = "plaster", tone = 5, accent = "gold" })
    m:stamp({ 0, 0.2, height + 0.3 }, ".6..6./6e66e5/.5..5.", { style = "decal" })
end)
