-- Ice, and rock under snow.
local facing = require("art.nature.parts.facing")
local kit = require("art.kit")
local rocks = require("art.stone.parts.rocks")

local ICE, pile, pillar = rocks.ice, rocks.pile, rocks.pillar

---@param m Model
---@param from number x of the first
---@param to number x of the last
local function icicles(m, from, to, y, z, longest)
    m:paint({ ramp = "ice", tone = 4.8 })
    for x = from, to, 0.17 do
        m:tube({
            { x, y, z, 0.07 }, { x, y, z - m:random(0.35, 1) * longest, 0.015 },
        }, { sides = 4 })
    end
end

facing("boulder_snowy", 4, function(m, variant)
    local size = 0.42 + variant * 0.13
    pile(m, rocks.snowy, {
        { 0, 0, size * 0.35, size }, { m:pick({ -size, size }), 0.3, 0.05, size * 0.4 },
    })
end)

facing("crag_snowy", 4, function(m, variant)
    rocks.massif(m, rocks.snowy, 1.6 + variant * 0.7)
end, { wide = true })

facing("snowdrift", 3, function(m, variant)
    m:paint({
        ramp = "snow", tone = 4.2, kind = "tuft",
        pattern = function(_, _, z, surface)
            return z * 3 - 0.4 + (surface.normal_y - surface.normal_x) * 0.8
        end,
    })
    m:part(function()
        for hump = 0, variant + 1 do
            local size = 0.7 - hump * 0.11
            local x = (hump % 2 * 2 - 1) * hump * 0.24
            m:ball({ x, m:random(-0.3, 0.4), 0 }, { size, size * 0.8, size * 0.55 })
        end
    end)
end)

facing("ice_blocks", 2, function(m)
    m:paint(ICE)
    for index, size in ipairs({ 0.55, 0.36, 0.26 }) do
        local x, y = ({ 0, 0.55, -0.5 })[index], index * 0.22 - 0.3
        pillar(m, { { x, y, 0, size }, { x + m:random(-0.2, 0.2), y, size * 1.6, size } }, 4)
    end
end)

facing("ice_shards", 2, function(m)
    m:paint(ICE)
    for index = 1, 6 do
        local foot = { index * 0.17 - 0.7, index % 3 * 0.2 - 0.2, 0 }
        rocks.crystal(m, foot, 0.2 + index * 0.1, m:random(1.2, 1.7) - index * 0.15, 0.15)
    end
end)

facing("serac", 3, function(m)
    local lean = m:random(-0.35, 0.35)
    m:paint(ICE)
    pillar(m, {
        { 0, 0, 0, 0.85, 0.6 }, { lean / 2, 0, 1.2, 0.68, 0.5 }, { lean, 0, 2, 0.5, 0.35 },
        { lean * 2, 0, 2.7, 0.1 },
    }, 5)
    rocks.crystal(m, { -0.5, 0.25, 0 }, -0.25, m:random(1.1, 1.6), 0.34)
    pile(m, ICE, { { 0.6, 0.4, 0.2, 0.42 } })
    m:paint(rocks.snow)
    m:ball({ 0, 0.25, 0 }, { 0.85, 0.55, 0.2 })
end)

facing("ice_arch", 1, function(m)
    m:paint(ICE)
    rocks.arch(m, 1.1, 2, 0.42)
    icicles(m, -0.45, 0.45, 0.2, 1.95, 0.7)
end, { wide = true })

facing("icicle_ledge", 1, function(m)
    pile(m, { ramp = "stone", tone = 2.2, pattern = "rock" }, { { 0, -0.2, 0.5, 0.8, 0.9 } })
    m:paint(rocks.snowy)
    rocks.slab(m, { 0, 0, 1.2 }, 1, 0.65, 0.3)
    icicles(m, -0.7, 0.7, 0.6, 1.3, 0.95)
end)

facing("frozen_fall", 1, function(m)
    pile(m, rocks.snowy, {
        { -0.6, -0.1, 0.7, 0.55, 1.3 }, { 0.6, -0.1, 0.6, 0.55, 1.2 }, { 0, -0.3, 1, 0.6, 1.2 },
    })
    for strand = -2, 2 do
        local x = strand * 0.14
        m:paint({ ramp = "ice", tone = 4.2 + strand % 2 * 0.8 })
        m:tube({
            { x, -0.1, 1.9, 0.08 }, { x, 0.3, 1.75, 0.1 }, { x * 1.2, 0.45, 0.9, 0.09 },
            { x * 1.4, 0.5, 0.25, 0.11 }, { x * 2.4, 0.75, 0, 0.16 },
        })
    end
end)

facing("penitents", 2, function(m)
    m:paint({ ramp = "snow", tone = 5, pattern = "beam" })
    for blade = 1, 8 do
        local x, y = table.unpack(kit.vector.polar(blade * 2.4, 0.24 * math.sqrt(blade)))
        pillar(m, { { x, y, 0, 0.2, 0.14 }, { x - 0.14, y, m:random(0.7, 1.3), 0.02 } }, 4)
    end
end)

facing("crevasse", 2, function(m)
    local edge = {}
    for step = 0, 10 do
        local open = math.sin(step / 10 * math.pi) * m:random(0.55, 1)
        edge[step] = { step * 0.26 - 1.3, (step % 2 - 0.5) * m:random(0.2, 0.45), open }
    end
    -- The far wall falls away into the dark, and the near lip is bright snow.
    m:paint({
        ramp = "blue", tone = 4.6, kind = "tuft",
        pattern = function(_, _, _, surface)
            if surface.v > 0.88 or surface.v < 0.1 then
                return 1.2, "ice"
            end
            return -surface.v * 8 - math.floor(surface.u) % 2 * 0.8
        end,
    })
    m:sheet(1, 10, function(row, column)
        local x, y, open = table.unpack(edge[column])
        return { x, y + (row - 0.5) * open * 1.2, 0.02 }, { 0, 0, 1 }, x * 12, row
    end)
end)

facing("mammoth_in_ice", 1, function(m)
    m:paint(ICE)
    pillar(m, { { 0, 0, 0, 1.1, 0.55 }, { 0, 0, 1.3, 1.05, 0.55 }, { 0.1, 0, 1.8, 0.7, 0.4 } }, 6)
    rocks.mark(m, { ramp = "ice", tone = 1.2, accent = "bone" }, { 0, 0.7, 1 }, [[
        .................6666....... ..........666666655556...... ......666655555555555556....
        ....6655555555555335555..... ...655555555555533355955.... ..6555555555555533355555....
        ..5555555555555553355555...g .55555555555555555555gg55..g .4.555555555555555554.ff5.gf
        .4.555555555555555544..ffff. ...55555444444555554...55... ...5555.444..455554....55...
        ...5555.444..44555.....54... ...5555.444..44555...4554... ...5555.444..44555....44....
    ]])
end, { wide = true })
