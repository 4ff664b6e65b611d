-- Stones that were set up long ago, and the cairns of travellers.
local facing = require("art.nature.parts.facing")
local kit = require("art.kit")
local rocks = require("art.stone.parts.rocks")

local SARSEN, mark, pillar, slab = rocks.sarsen, rocks.mark, rocks.pillar, rocks.slab
local CUT = { ramp = "stone", tone = 1.6 }
local CHALKED = { ramp = "plaster", tone = 5 }

---@param m Model
---@param x number
---@param height number
---@param lean? number metres to the right at its top
local function upright(m, x, height, lean)
    lean = lean or 0
    m:paint(SARSEN)
    pillar(m, {
        { x, 0, 0, 0.44, 0.3 }, { x + lean * 0.45, 0, height * 0.45, 0.52, 0.3 },
        { x + lean * 0.88, 0, height * 0.84, 0.42, 0.24 },
        { x + lean - 0.14, 0, height, 0.22, 0.14 },
    })
end

---Courses of small stones that narrow to the top.
---@param m Model
local function heap(m, radius, height)
    m:paint(rocks.bare)
    for z = 0, height, 0.2 do
        local reach = radius * (1 - z / (height + 0.1))
        local count = math.max(1, math.floor(reach * 15))
        for stone = 1, count do
            local centre = kit.vector.polar(z * 9 + stone / count * 2 * math.pi, reach, z)
            if centre[2] > -reach * 0.6 or count < 3 then
                slab(m, centre, m:random(0.17, 0.24), 0.2, 0.2)
            end
        end
    end
end

facing("standing_stone", 4, function(m, variant)
    upright(m, 0, 1.7 + variant * 0.25, m:random(-0.1, 0.1))
    rocks.tufts(m, 0.38)
end)

facing("standing_stone_leaning", 2, function(m, variant)
    local side = variant * 2 - 3
    upright(m, -side * 0.2, 1.9, side * 0.85)
    rocks.pile(m, rocks.granite, { { side * 0.3, 0.2, 0.1, 0.3 } })
end)

facing("standing_stone_fallen", 2, function(m, variant)
    m:placed({ turn = variant * 50 - 75 }, function()
        m:paint(SARSEN)
        slab(m, { -0.35, 0, 0 }, 0.72, 0.4, 0.38)
        slab(m, { 0.72, 0.1, 0 }, 0.34, 0.3, 0.3)
    end)
    rocks.tufts(m, 0.55)
end)

facing("standing_stone_snapped", 1, function(m)
    m:paint(SARSEN)
    pillar(m, { { -0.2, 0, 0, 0.38, 0.3 }, { -0.2, 0, 0.85, 0.42, 0.3 } })
    rocks.crystal(m, { -0.4, 0, 0.7 }, -0.1, 0.5, 0.2)
    pillar(m, { { 0.75, 0.3, 0, 0.34, 0.24 }, { 0.3, 0.3, 0.75, 0.2, 0.16 } })
    rocks.strew(m, SARSEN, 3, 0.65, 0.1)
end)

facing("spiral_stone", 1, function(m)
    m:paint(SARSEN)
    pillar(m, { { 0, 0, 0, 0.66, 0.3 }, { 0, 0, 0.8, 0.7, 0.28 }, { 0, 0, 1.3, 0.45, 0.2 } }, 8)
    mark(m, CHALKED, { 0, 0.36, 0.72 }, [[
        ....55555.... ..55.....55.. .5...555...5. .5..5...5...5 5..5..5..5..5 5..5.5...5..5
        5..5..555...5 .5..5......5. .5...555555.. ..5.......... ...55.....55. .....55555...
    ]])
end)

facing("tortoise_stele", 1, function(m)
    m:paint({ ramp = "moss", tone = 3.2, pattern = "flags" })
    m:ball({ 0, 0, 0.25 }, { 0.62, 0.42, 0.36 })
    m:paint({ ramp = "stone", tone = 4.4 })
    m:tube({ { 0.5, 0.1, 0.22, 0.13 }, { 0.78, 0.1, 0.4, 0.12 } })
    m:ball({ 0.86, 0.1, 0.46 }, { 0.2, 0.14, 0.13 })
    for x = -0.36, 0.4, 0.72 do
        m:ball({ x, 0.42, 0.06 }, { 0.16, 0.14, 0.16 })
    end
    m:box({ -0.3, -0.16, 0.5 }, { 0.3, 0.02, 1.7 })
    mark(m, CUT, { 0.88, 0.3, 0.58 }, "3")
    mark(m, CUT, { 0, 0.06, 1.2 }, ("555.555.5 ......... 5.555.555 ......... "):rep(3))
end)

facing("painted_rock", 1, function(m)
    m:paint(rocks.limestone)
    pillar(m, { { 0, 0, 0, 0.9, 0.35 }, { 0, 0, 0.9, 0.9, 0.3 }, { -0.15, 0, 1.35, 0.55, 0.2 } }, 8)
    mark(m, { ramp = "red", tone = 2.6 }, { 0, 0.42, 0.72 }, [[
        5.5.5.................. .555................55. ..5.............5...55.
        .555............5.5555. 555555555555....55..555 ..555555555.5...5...55.
        ...55555555.........55. ...5.5...5.5.......5..5 ..5..5...5..5......5..5
        ..5..5...5..5.....5...5
    ]])
end)

facing("stone_seat", 1, function(m)
    m:paint(SARSEN)
    pillar(m, { { 0, -0.35, 0, 0.66, 0.2 }, { 0, -0.4, 1.4, 0.6, 0.18 }, { 0, -0.4, 1.8, 0.2 } }, 6)
    for x = -0.56, 0.6, 1.12 do
        pillar(m, { { x, 0.1, 0, 0.18, 0.5 }, { x, 0.1, 0.85, 0.16, 0.46 } }, 6)
    end
    m:paint({ ramp = "stone", tone = 4.8, pattern = "plaster" })
    m:box({ -0.42, -0.3, 0 }, { 0.42, 0.5, 0.45 })
    mark(m, CHALKED, { 0, -0.12, 1.25 }, "5..5..5 55.5.55 5555555")
    rocks.tufts(m, 0.5)
end)

kit.twins({
    key = "trilithon",
    build = function(m)
        m:paint(SARSEN)
        for x = 0, 1 do
            local foot = x * 1.3 - 0.15
            pillar(m, { { foot, 0, 0, 0.42, 0.36 }, { foot, 0, 2.7, 0.36, 0.32 } }, 5)
        end
        m:paint(rocks.granite)
        m:prism({
            { -0.62, -0.3, 2.7 }, { 1.6, -0.3, 2.7 }, { 1.54, -0.3, 3.15 }, { 0.3, -0.3, 3.24 },
            { -0.56, -0.3, 3.15 },
        }, { 0, 0.6, 0 })
    end,
})

facing("trilithon_fallen", 1, function(m)
    upright(m, -0.55, 2.3)
    m:paint(rocks.granite)
    pillar(m, { { 0.9, 0.2, 0, 0.4, 0.3 }, { -0.05, 0.2, 1.7, 0.36, 0.28 } }, 4)
    rocks.tufts(m, 0.7)
end)

facing("dolmen", 1, function(m)
    upright(m, -0.7, 1.55)
    upright(m, 0.72, 1.45)
    rocks.pile(m, { ramp = "stone", tone = 1.6 }, { { 0, -0.5, 0.5, 0.45, 0.9 } })
    m:paint(rocks.granite)
    slab(m, { 0, -0.1, 1.4 }, 1.35, 0.62, 0.4)
    rocks.tufts(m, 0.6)
end, { wide = true })

facing("offering_slab", 1, function(m)
    rocks.pile(m, rocks.bare, { { -0.5, 0.1, 0.15, 0.28, 0.4 }, { 0.5, 0.1, 0.15, 0.28, 0.4 } })
    m:paint(SARSEN)
    slab(m, { 0, 0, 0.45 }, 0.92, 0.5, 0.22)
    mark(m, {
        ramp = "tile", tone = 3.8, accent = "red",
    }, { -0.3, 0.1, 0.82 }, "..ed.e. 7edcdd5 .66543. ..432..")
    mark(m, {
        ramp = "hay", tone = 4.6, accent = "red",
    }, { 0.3, 0.1, 0.78 }, ".....787 665d6676 54.c.565")
end)

facing("cist", 1, function(m)
    m:placed({ turn = 45 }, function()
        m:paint(SARSEN)
        for side = -1, 1, 2 do
            m:box({ -0.5, side * 0.32 - 0.06, 0 }, { 0.5, side * 0.32 + 0.06, 0.35 })
            m:box({ side * 0.52 - 0.06, -0.3, 0 }, { side * 0.52 + 0.06, 0.3, 0.38 })
        end
        slab(m, { -0.45, -0.15, 0.38 }, 0.4, 0.5, 0.14)
        m:paint(rocks.hole)
        m:box({ -0.5, -0.3, 0 }, { 0.5, 0.3, 0.15 })
    end)
    mark(m, { ramp = "bone", tone = 4.8 }, { 0.1, 0.15, 0.36 }, ".666. 60605 65054 .545.")
end, { squash = 0.85 })

facing("stone_frog", 1, function(m)
    m:paint(SARSEN)
    slab(m, { 0, 0, 0 }, 0.8, 0.6, 0.2)
    m:paint({ ramp = "sage", tone = 3.8, pattern = "plaster" })
    m:ball({ 0, -0.05, 0.6 }, { 0.52, 0.42, 0.45 })
    m:ball({ 0, 0.15, 1 }, { 0.5, 0.36, 0.24 })
    for side = -1, 1, 2 do
        m:ball({ side * 0.58, 0, 0.42 }, { 0.2, 0.34, 0.26 })
        m:tube({ { side * 0.3, 0.36, 0.7, 0.1 }, { side * 0.3, 0.5, 0.2, 0.12 } })
        m:ball({ side * 0.3, 0.18, 1.26 }, 0.16)
    end
    for side = -1, 1, 2 do
        mark(m, { ramp = "gold", tone = 4 }, { side * 0.3, 0.38, 1.36 }, ".77. 7006 .65.")
    end
    mark(m, CUT, { 0, 0.56, 1.04 }, "33.............33 ..3333333333333..")
end)

facing("cairn", 2, function(m)
    heap(m, 0.5, 1)
end)

facing("cairn_flagged", 1, function(m)
    heap(m, 0.45, 0.8)
    m:paint({ ramp = "wood", tone = 3.6 })
    m:tube({ { 0, 0, 0.6, 0.05 }, { 0.05, 0, 2.3, 0.04 } })
    for flag, ramp in ipairs({ "red", "gold", "blue", "plaster" }) do
        m:paint({ ramp = ramp, tone = 4, vanishes = true, sway = 3 })
        m:stamp({ 0.1 + flag * 0.17, 0.1, 2.4 - flag * 0.3 }, "6.... 666.. 65556 6554. 554.. 4....")
    end
    m:paint({ ramp = "bone", tone = 3 })
    m:tube({ { 0.05, 0, 2.3, 0.025 }, { 1, 0, 0.7, 0.025 }, { 1.1, 0, 0, 0.025 } }, { sides = 3 })
end)

facing("stone_man", 1, function(m)
    m:paint(rocks.sarsen)
    for _, stone in ipairs({
        { -0.28, 0, 0.18, 0.55 }, { 0.28, 0, 0.18, 0.55 }, { 0, 0.55, 0.5, 0.2 },
        { 0, 0.75, 0.3, 0.3 },
        { 0, 1.05, 0.8, 0.18 }, { 0, 1.23, 0.25, 0.14 }, { 0, 1.37, 0.19, 0.32 },
    }) do
        slab(m, { stone[1], 0, stone[2] }, stone[3], 0.18, stone[4])
    end
end)

facing("pebble_stacks", 2, function(m)
    for stack, count in ipairs({ 6, 4, 3 }) do
        local x, y = ({ 0, 0.45, -0.42 })[stack], stack * 0.15
        for pebble = 1, count do
            local size = 0.08 + (count - pebble) * 0.035
            m:paint({ ramp = m:pick({ "stone", "bone", "slate" }), tone = m:random(3.8, 4.6) })
            m:ball({
                x + m:random(-0.03, 0.03), y, pebble * 0.15 - 0.08,
            }, { size, size * 0.8, 0.085 })
        end
    end
end)

facing("sheepfold", 1, function(m)
    m:paint({ ramp = "hay", tone = 3.6, pattern = "plaster" })
    m:lathe({ 0, 0, 0.02 }, { { 1.1, 0 }, { 0, 0.02 } })
    for stone = 0, 47 do
        local course = stone // 16
        local angle = 2.05 + (stone % 16 + course % 2 * 0.4) * 0.345
        m:paint({ ramp = "stone", tone = m:random(3.2, 4.8) })
        m:rock(kit.vector.polar(angle, 1.15, 0.1 + course * 0.2), 0.26, 0.15)
    end
    m:paint({ ramp = "wood", tone = 4.4 })
    for z = 0.12, 0.6, 0.22 do
        m:box({ -0.4, 1.1, z }, { 0.4, 1.14, z + 0.1 })
    end
    for x = -0.44, 0.4, 0.8 do
        m:box({ x, 1.14, 0 }, { x + 0.1, 1.2, 0.75 })
    end
end, { squash = 0.7, wide = true })
