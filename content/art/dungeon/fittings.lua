-- Ladders, lights and traps. Units are texels.

local kit = require("art.kit")
local flames = require("art.village.parts.flames")
local joinery = require("art.architecture.parts.joinery")

local paints = joinery.paints

local function fitting(key, variants, build)
    kit.sprite({ key = key, units = "texels", variants = variants, occlusion = 0.8, build = build })
end

local function ladder(m, y, height, lean)
    m:paint({ ramp = "wood", tone = 4.4 })
    for _, x in ipairs({ -4.5, 4.5 }) do
        m:tube({ { x, y, 0, 1 }, { x, y - lean, height, 1 } }, { sides = 5 })
    end
    for z = 5, height - 2, 7 do
        local back = y - lean * z / height
        m:box({ -4, back - 0.5, z }, { 4, back + 0.5, z + 1.5 })
    end
end

local function lantern(m, x, y, z)
    m:paint(paints.iron)
    m:box({ x - 2.5, y - 2.5, z }, { x + 2.5, y + 2.5, z + 1.5 })
    m:lathe({ x, y, z + 9 }, { { 3, 0 }, { 0, 3 } }, { sides = 4, flat = true })
    m:paint({ ramp = "glow", tone = 4.6, glow = "lamp" })
    m:box({ x - 2, y - 2, z + 1.5 }, { x + 2, y + 2, z + 9 })
end

fitting("ladder_up", 1, function(m)
    ladder(m, -4, 72, 5)
    lantern(m, -11, 3, 0)
end)

fitting("ladder_down", 1, function(m)
    m:paint({ ramp = "fur", tone = 0, pattern = function() return -3 end })
    m:box({ -9, -9, 0 }, { 9, 9, 0.6 })
    m:paint(paints.trim)
    for _, at in ipairs({ -12, 9 }) do
        m:box({ at, -12, 0 }, { at + 3, 12, 3 })
        m:box({ -9, at, 0 }, { 9, at + 3, 3 })
    end
    ladder(m, -6, 18, 2)
    lantern(m, -16, 8, 0)
end)

kit.twins({
    key = "torch", units = "texels",
    occlusion = 0.5,
    build = function(m)
        m:paint(paints.iron)
        m:box({ -1.5, -8, 22 }, { 1.5, -5, 25 })
        m:paint(paints.trim)
        m:tube({ { 0, -6.5, 18, 0.8 }, { 0, -3, 30, 1.4 } }, { sides = 5 })
        m:paint({ ramp = "glow", tone = 3.6, glow = "fire", vanishes = true })
        local flame = "...4.../..45.../..455../.45654./.56765./4578754/4689864/.57875./..565.."
        m:stamp({ 0, -2, 30 }, flame, { style = "upright" })
    end,
})

fitting("pit_lamp", 1, function(m)
    m:paint(paints.trim)
    m:box({ -4, -4, 0 }, { -2, -2, 24 })
    lantern(m, -3, -3, 24)
end)

fitting("fire_bowl", 1, function(m)
    m:paint({ ramp = "stone", tone = 3.8, pattern = "plaster" })
    m:lathe(
        { 0, 0, 0 },
        { { 5, 0 }, { 5, 2 }, { 2.5, 4 }, { 2.5, 11 }, { 6, 15 }, { 6, 17 }, { 0, 15 } }
    )
    flames.fire(m, { 2, 2, 18 })
end)

fitting("glowcaps", 3, function(m)
    for cap = 1, 3 do
        local foot, stalk = kit.vector.polar(cap * 2.1 + m:random(0, 1), 6), cap * 2 + 1
        m:paint({ ramp = "bone", tone = 4 })
        m:stamp(foot, ("64/"):rep(stalk) .. "53", { style = "upright" })
        m:paint({ ramp = "blue", tone = 4.4, glow = "lamp" })
        m:stamp({ foot[1] + 0.5, foot[2] + 0.5, stalk + 1 }, cap == 1 and ".766./79654/32222"
            or "..7766../.796654./76666954/65955443/.111111.", { style = "upright" })
    end
end)

--- What glows is not lit, so its faces are told apart by tone.
---@type Pattern
local function facets(_, _, _, surface)
    return (surface.normal_y > surface.normal_x and 0.7 or -1.2) + surface.normal_z * 1.5
end

for key, ramp in pairs({ crystals_blue = "blue", crystals_violet = "violet" }) do
    fitting(key, 3, function(m)
        for shard = 1, 4 do
            local foot = kit.vector.polar(shard * 2.3, shard * 0.9)
            local height = m:random(26, 32) - shard * 4
            local function along(share, radius)
                local out = 1 + share * 2
                return { foot[1] * out, foot[2] * out, height * share, radius }
            end
            m:paint({ ramp = ramp, tone = 4, glow = "lamp", pattern = facets })
            m:tube({ along(0, 1.5), along(0.72, 2.3), along(1, 0.1) }, { sides = 4 })
        end
    end)
end

fitting("lava_vent", 3, function(m)
    m:paint({
        ramp = "lava",
        tone = 3.4,
        glow = "fire",
        pattern = function(x, y, _, surface)
            return kit.noise(x / 2.5, y / 2.5, surface.seed) * 3 - 1
        end,
    })
    m:lathe({ 0, 0, 1 }, { { 6.5, 0 }, { 0, 0.5 } }, { wobble = 0.4 })
    m:paint({ ramp = "fur", tone = 2 })
    for stone = 1, 9 do
        m:rock(kit.vector.polar(stone * 0.7, 7.5, 1), m:random(2, 3.2), 3)
    end
end)

fitting("trap_spikes", 1, function(m)
    m:paint({ ramp = "steel", tone = 1.2 })
    m:box({ -6, -6, 0 }, { 6, 6, 1 })
    m:paint({ ramp = "steel", tone = 4.4, kind = "metal" })
    for i = 0, 8 do
        m:lathe({ i % 3 * 4 - 4, i // 3 * 4 - 4, 1 }, { { 1, 0 }, { 0, 6 } }, { sides = 4 })
    end
end)

fitting("trap_stakes", 2, function(m)
    m:paint({ ramp = "dirt", tone = 0.4 })
    m:lathe({ 0, 0, 0.5 }, { { 7, 0 }, { 0, 0.1 } }, { wobble = 0.3 })
    m:paint({ ramp = "bone", tone = 4.2 })
    for i = 1, 7 do
        m:lathe(
            kit.vector.polar(i * 2.4, 1.9 * math.sqrt(i)),
            { { 1.1, 0 }, { 0, m:random(5, 9) } },
            { sides = 4 }
        )
    end
end)

fitting("trap_embers", 2, function(m)
    for i = 1, 12 do
        local ember = { ramp = "lava", tone = m:random(2, 4.5), glow = "fire" }
        m:paint(i % 3 == 0 and { ramp = "fur", tone = 1 } or ember)
        m:rock(kit.vector.polar(i * 2.4, 1.8 * math.sqrt(i), 0.5), 1.7, 1.5)
    end
end)
