-- What is found among roots, in ice and by fire.

local anatomy = require("art.remains.parts.anatomy")
local effigy = require("art.ruins.parts.effigy")
local lights = require("art.dungeon.parts.lights")
local make = require("art.ruins.parts.make")

local seen = make.seen
local ROOT = { ramp = "wood", tone = 3.2, pattern = "bark" }
local BASALT = { ramp = "fur", tone = 2.2, pattern = "plaster" }

--- Roots that rise from a circle and twist together.
local function braid(m, centre, radius, height, girth)
    m:of(ROOT):round(centre, radius, 5, function(at)
        local x, y = at[1] - centre[1], at[2] - centre[2]
        local top = { centre[1] - y * 0.4, centre[2] + x * 0.4, height }
        m:curve(at, { centre[1] - x * 0.3, centre[2] - y * 0.3, height / 4 }, top, girth / 2, girth)
    end)
end

make.round("root_pillar", function(m)
    braid(m, { 0, 0, 0 }, 10, 58, 3)
    m:of(lights.glowing("lime")):ball({ 3, 4, 26 }, { 3, 3, 1 })
    m:ball({ 5, 1, 33 }, { 2.4, 2.4, 1 })
end)

make.twins("root_curtain", function(m)
    m:of(ROOT):curve({ -9, -3, 38 }, { 0, 2, 54 }, { 9, -3, 42 }, 2.4)
    for x = -7, 7, 2.8 do
        m:of({ ramp = "sand", tone = m:random(2.4, 4), sway = 1 })
        m:curve({ x, 1, 44 }, { x + m:random(-3, 3), 3, 30 }, { x, 2, m:random(2, 22) }, 0.9, 0.4)
    end
end)

make.prop("glow_pod", function(m)
    for i, x in ipairs({ -9, 8 }) do
        m:of({ ramp = "leaf", tone = 3.4 })
        m:curve(seen(0, 0), seen(0, 0, 22 + i * 9), seen(x, 0, 13 + i * 8), 0.9)
        m:of(lights.glowing("lime", 5.2)):turned(seen(x, 0, 4 + i * 8), { 0, 0, 2.8, 4, 0.6, 9 })
    end
    m:weeds({ 1, 1 })
end)

make.prop("sap_pool", function(m)
    m:of(lights.glowing("amber", 4.2)):heap({ 8, 8, 0 }, 12)
    m:of(ROOT):round({ 8, 8, 1 }, 13, 7, function(at)
        local x, y = 8 - at[2], at[1] - 8
        m:curve(
            { at[1] - x / 2, at[2] - y / 2, 0 }, { at[1], at[2], 7 },
            { at[1] + x / 2, at[2] + y / 2, 0 }, 2
        )
    end)
    anatomy.skull(m, { 10, 10, 0 })
end)

make.prop("root_captive", function(m)
    braid(m, { -3, -3, 0 }, 8, 52, 3)
    anatomy.skeleton(m, anatomy.postures.hanging)
    for z = 12, 30, 18 do
        m:of(ROOT):curve(seen(-9, 0, z), seen(0, 12, z + 8), seen(9, 0, z - 4), 1.1)
    end
end)

make.prop("grub_giant", function(m)
    for i = 0, 6 do
        local angle = i * 0.62 + 2
        m:of(i == 6 and "hide" or { ramp = "plaster", tone = 4.4 })
        m:ball({ math.cos(angle) * 5, math.sin(angle) * 5, 3 }, 2.2 + math.sin(i / 2.2) * 1.2)
    end
    m:of("hollow"):mark({ 6, 0, 5 }, "5.5/.../5.5")
end)

-- How far out and how high each root runs round the heart.
local CAGE = { { 33, 0 }, { 20, 7 }, { 12, 18 }, { 15, 38 }, { 9, 60 }, { 5, 76 }, { 9, 98 } }

make.prop("heart_root", function(m)
    m:of({ ramp = "moss", tone = 3.4, pattern = "plaster" }):heap({ 24, 24, 0 }, 30, 4)
    m:of(lights.glowing("amber", 5)):ball({ 24, 24, 38 }, { 10, 10, 15 })
    m:of(ROOT):round({ 0, 0, 0 }, 1, 7, function(way, i)
        local path, swing = {}, i == 1 and 0.5 or 0
        for j, ring in ipairs(CAGE) do
            local x, y = way[1] + swing, way[2] - swing
            local girth = j < 5 and 1.4 + j * 0.3 or j - 1.5
            path[j] = { 24 + x * ring[1], 24 + y * ring[1], ring[2], girth }
        end
        m:tube(path)
    end)
    m:ivy({ 14, 36, 4 }, { 22, 32, 80 }, 3)
end)

local function shard(m, foot, radius, height)
    m:turned(foot, { radius * 0.8, 0, radius, height * 0.7, 0, height }, { sides = 5, flat = true })
end

make.round("ice_pillar", function(m)
    m:of("ice")
    m:turned({ 0, 0, 0 }, {
        8, 0, 4.5, 10, 2.6, 30, 4.5, 48, 7, 56, 0, 57,
    }, { sides = 7, flat = true })
    m:round({ 0, 0, 54 }, 6, 6, function(at)
        m:rod(at, { at[1], at[2], m:random(32, 44) }, 1.4, 0.1)
    end)
end)

make.twins("icicle_curtain", function(m)
    m:of({ ramp = "snow", tone = 5 }):rod({ -8, 0, 46 }, { 8, 0, 46 }, 3)
    for x = -7, 7, 2.8 do
        m:of({ ramp = "blue", tone = m:random(4.8, 6) })
        m:rod({ x, 2, 45 }, { x, 2, m:random(8, 30) }, 1.6, 0.1)
    end
end)

make.prop("frozen_warrior", function(m)
    m:of({ ramp = "snow", tone = 4.6, pattern = "plaster" })
    m:posed({ turn = -30, pitch = 8, scale = 0.8 }, function()
        m:panel({ -9, 0, 9, 0, 10, 36, 3, 50, -8, 44 }, -5, 0)
        m:of({ ramp = "blue", tone = 3, accent = "blue" }):mark({ 0, 1.5, 26 }, [[
            ..............e. ..............e. ......665.....e. .....66554....e. .....62624....e.
            .....56554....e. ......554....444 ...666555444..5. ..66665554444.5. .665.655544.445.
            7776.655544..... 7665.655544..... 7665.222222..... 6654.655544..... .54..655544.....
            .....65..44..... .....65..44..... ....65...44..... ....65....44.... ....54....44....
            ...333....333...]])
    end)
    m:of("ice"):round({ 0, 0, 0 }, 7, 5, function(at)
        shard(m, at, 2.6, m:random(7, 12))
    end)
end)

make.prop("frozen_pool", function(m)
    m:of({ ramp = "snow", tone = 3.2 }):heap({ 16, 16, 0 }, 22)
    m:of({ ramp = "blue", tone = 4.4, pattern = function(x, y)
        return (x + y) % 17 < 2 and x % 13 < 9 and 1.4 or 0
    end }):heap({ 16, 16, 0.3 }, 18)
    m:of({ ramp = "blue", tone = 2.8 })
    m:lay({ 16, 16, 1.5 }, "...5555....5/.55555555.55/5.555555555./.55555555.55/...5.55....5")
end)

make.prop("rime_drift", function(m)
    m:of({ ramp = "snow", tone = 4, pattern = "plaster" }):ball({ 0, 0, 0 }, { 7, 7, 3 })
    m:of({ ramp = "blue", tone = 4.4 }):round({ 0, 0, 1 }, 3.5, 7, function(at)
        m:rod(at, { at[1] * 2.2, at[2] * 2.2, m:random(8, 15) }, 1.5, 0.2)
    end)
    m:of("ice"):rod({ 0, 0, 1 }, { 0, 0, 21 }, 2, 0.2)
end, 2)

make.twins("frozen_king", function(m)
    m:of({ ramp = "snow", tone = 2.6 }):heap({ 24, 16, 0 }, 27, 5)
    for i = -4, 4 do
        m:of(i % 2 == 0 and "ice" or { ramp = "blue", tone = 3.6 })
        shard(m, { 20 + i * 6, 10 - i * 3.6, 0 }, 5.5, 92 - math.abs(i) * 15)
    end
    m:posed({ at = { 29, 24, 10 }, turn = -38, pitch = 18, scale = 1.05 }, function()
        effigy.king(m, "ice")
        m:of(lights.glowing("snow", 5.6)):ball({ 0, 11, 42 }, { 2.4, 2.4, 4 })
        for side = -1, 1, 2 do
            m:of(lights.glowing("blue", 6)):ball({ side * 4.6, 8.6, 24.5 }, 1.1)
        end
    end)
end)

make.prop("lava_pool", function(m)
    m:of("lava"):heap({ 16, 16, 0 }, 19)
    m:of(BASALT):round({ 16, 16, 0 }, 20, 17, function(at)
        m:rock(at, m:random(3, 5), m:random(2, 6))
    end)
    m:rock({ 12, 18, 0 }, 4, 2)
    m:anchor("smoke", { 18, 14, 2 })
end)

make.twins("lava_fall", function(m)
    m:of(BASALT):rock({ 0, -4, 16 }, 9, 32)
    m:of("lava"):curve({ 0, 0, 38 }, { 1, 6, 34 }, { 1, 6, 0 }, 1.8, 2.8)
    m:heap({ 1, 6, 0 }, 6)
end)

make.prop("fire_crack", function(m)
    m:of("lava"):round({ 8, 8, 0 }, 14, 3, function(tip)
        local bend = { tip[1] / 2 + m:random(0, 8), tip[2] / 2 + m:random(0, 8), 0 }
        m:rod({ 8, 8, 0 }, bend, 1.3, 0.8)
        m:rod(bend, tip, 0.8, 0.3)
    end)
end, 3)

make.prop("fire_pillar", function(m)
    m:strew({ 0, 0, 0 }, 6, 4, function(at)
        local top = 34 - (at[1] + at[2]) * 2.6
        m:of(BASALT):turned(at, { 3.6, 0, 3.6, top, 0, top }, { sides = 6, flat = true })
    end)
    m:of("lava"):heap({ 2, 2, 0 }, 8)
end, 2)

make.prop("titans_anvil", function(m)
    m:of(BASALT):block({ 8, 8, 0 }, 12, 10, 6)
    m:of("iron"):panel({ -1, 6, 17, 6, 12, 14, 4, 14 }, 2, 14)
    m:panel({ 4, 14, 12, 14, 18, 26, -5, 26, -5, 21 }, 3, 13)
    m:rod({ 16, 8, 22 }, { 28, 8, 25 }, 3.4, 0.4)
    m:of("lava"):plate({ -4, 7, 12, 6, 17, 8, 12, 10, -4, 9 }, 26, 27)
    m:chain({ 0, 15, 16 }, { -4, 23, 1 })
end)

make.prop("fire_idol", function(m)
    m:of("lava"):heap({ 28, 28, 0 }, 24)
    m:of(BASALT):round({ 27, 27, 0 }, 26, 16, function(at)
        m:rock(at, 5, 5)
    end)
    m:rock({ 14, 14, 8 }, 19, 22)
    m:posed({ at = { 21, 21, 20 }, turn = -42, pitch = 15, scale = 1.5 }, function()
        m:of({ ramp = "fur", tone = 3, pattern = "plaster" }):ball({ 0, 0, 16 }, { 11, 8, 14 })
        m:ball({ 0, 3, 4 }, { 8, 6, 7 })
        for side = -1, 1, 2 do
            m:of("gold")
            m:curve({ side * 8, 0, 23 }, { side * 25, 0, 22 }, { side * 16, 0, 46 }, 3.2, 0.3)
            m:of("lava"):panel({ side * 1.5, 15, side * 7, 16, side * 8, 21 }, 5, 8.4)
            m:of("bone"):rod({ side * 4.5, 9, 9 }, { side * 4.5, 9.5, 1 }, 1.2, 0.2)
        end
        m:of("lava"):ball({ 0, 7.5, 5 }, { 5, 2, 3.6 })
        m:curve({ 0, 8, 4 }, { 0, 11, 0 }, { 0, 8, -18 }, 2.6, 3.2)
    end)
end)

make.prop("lava_trickle", function(m)
    m:of(BASALT):rock({ -3, -3, 3 }, 5, 10)
    m:of("lava"):curve({ -2, -2, 10 }, { 2, 2, 9 }, { 2, 2, 0 }, 1, 1.6)
    m:heap({ 2, 2, 0 }, 4)
end)
