local facing = require("art.nature.parts.facing")
local growth = require("art.nature.parts.growth")
local kit = require("art.kit")
local trunk = require("art.nature.parts.trunk")

facing("dead_tree", 3, function(m)
    local lean = m:random(-0.25, 0.25)
    m:paint({ ramp = "bone", tone = 2.6, pattern = "bark", accent = "moss" })
    trunk.roots(m, 0.32, 6)
    m:tube({ { 0, 0, 0, 0.42 }, { -lean, 0, 1.1, 0.3 }, { lean, 0, 2.3, 0.27 } })
    growth.branch(m, { lean, 0, 2.2, 0.25 }, lean, 1.5, 4)
    growth.branch(m, { lean, 0, 2.1, 0.18 }, 1.05, 1.2, 3)
    growth.branch(m, { 0, 0, 1.6, 0.17 }, -1.15, 1.2, 3)
end)

---Charcoal, with embers in its deepest cracks.
---@type Pattern
local function charred(x, y, z, surface)
    if kit.noise(surface.u / 1.6, surface.v / 6, surface.seed) > 0.74 + z * 0.05 then
        return 2, "lava"
    end
    return (kit.patterns.bark(x, y, z, surface))
end

facing("charred_tree", 3, function(m, variant)
    local height = 3 + variant * 0.7
    m:paint({ ramp = "fur", tone = 1.5, pattern = charred })
    trunk.roots(m, 0.28, 5)
    m:tube({ { 0, 0, 0, 0.38 }, { 0.08, 0, 1, 0.28 }, { -0.05, 0, height, 0.17 } })
    for splinter = -1, 1 do
        local x, top = splinter * 0.1 - 0.05, height + m:random(0.2, 0.9)
        m:tube({ { x, 0, height - 0.3, 0.1 }, { x * 1.4, 0, top, 0.02 } }, { sides = 4 })
    end
    for limb = 1, 4 do
        local from = { 0, 0, height * (0.3 + limb * 0.14), 0.12 }
        growth.branch(m, from, limb % 2 * 2.2 - 1.1, m:random(0.5, 0.95), limb % 3)
    end
end)

facing("haunted_tree", 2, function(m, variant)
    local side = variant * 2 - 3
    m:paint({ ramp = "timber", tone = 2.4, pattern = "bark" })
    trunk.roots(m, 0.45, 7)
    m:tube({
        { 0, 0, 0, 0.6 }, { side * 0.15, 0, 1.2, 0.5 }, { 0, 0, 2.3, 0.52 }, { 0, 0, 2.7, 0.3 },
    })
    for _, lean in ipairs({ -1.3, -0.3, 0.5, 1.35 }) do
        growth.branch(m, { lean * 0.2, 0, 2.3, 0.22 }, lean, m:random(1, 1.4), 3)
    end
    m:paint({ ramp = "timber", tone = 1.5, accent = "lime" })
    m:stamp({ side * 0.1, 0.62, 1.9 }, [[
        88..........88 0088......8800 0ff008..800ff0 .0ff00..00ff0. ..000....000..
        .............. .............. ...8.8888.8... ..8008000080.. ..0000000000..
        ..0000000000.. ..0000000000.. ..0080008000.. ...0.8880.0...
    ]], { style = "decal" })
end)
