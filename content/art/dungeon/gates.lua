-- The ways in that somebody built and adorned. They lie as those of mouths.lua do, but in texels.

local anatomy = require("art.remains.parts.anatomy")
local kit = require("art.kit")
local lights = require("art.dungeon.parts.lights")
local make = require("art.ruins.parts.make")

local function gate(name, build)
    make.prop("mouth_" .. name, function(m)
        m:placed({ at = { 32, 56, 0 } }, function()
            build(m)
        end)
    end)
end

--- A dark way in, whose face is at `south`.
local function doorway(m, half, height, south)
    local shoulder = height - half
    m:of("hollow"):panel({
        -half, 0, half, 0, half, shoulder, half / 2, height, -half / 2, height, -half, shoulder,
    }, south - 6, south)
end

gate("crypt", function(m)
    local ashlar = { ramp = "slate", tone = 3.6, pattern = "courses", accent = "moss" }
    m:of("stone"):box({ -34, -62, -2 }, { 34, 0, 3 })
    m:of(ashlar):panel({ -27, 0, 27, 0, 27, 50, 0, 92, -27, 50 }, -58, -8)
    for side = -1, 1, 2 do
        m:of({ ramp = "fur", tone = 2.6, pattern = "tiles", accent = "moss" })
        m:panel({ 0, 93, side * 30, 46, side * 30, 49, 0, 96 }, -60, -10)
        m:of("stone"):beam({ 0, -8, 95 }, { side * 28, -8, 52 }, 2)
        for y = -56, -8, 24 do
            m:of(ashlar):block({ side * 29, y, 0 }, 3.5, 3.5, 58)
            m:of("stone")
            m:turned({ side * 29, y, 58 }, { 5.5, 0, 0, 20 }, { sides = 4, flat = true })
        end
        m:block({ side * 14, -6, 0 }, 2.5, 2.5, 30)
    end
    m:arch({ 0, -6, 30 }, 11.5, 4.5, 2.6)
    doorway(m, 11.5, 46, -7.5)
    m:of(lights.glowing("teal", 3.4)):box({ -11, -8, 3 }, { 11, -5, 3.5 })
    m:posed({ at = { 0, -8, 56 }, turn = -15, scale = 0.75 }, function()
        anatomy.great_skull(m, { -4.4, 4.4 })
    end)
    m:ivy({ -22, -6, 0 }, { -24, -6, 50 }, 5)
end)

gate("capital", function(m)
    m:of("marble"):box({ -38, -62, -2 }, { 38, 0, 3 })
    m:of("old_wall"):box({ -34, -60, 0 }, { 34, -13, 84 })
    for _, x in ipairs({ -31, -18, 18, 31 }) do
        m:of("marble"):turned({ x, -6, 3 }, { 5, 0, 3.8, 4, 3.2, 68, 5, 73 })
    end
    m:box({ -37, -14, 76 }, { 37, -1, 86 })
    m:panel({ -38, 86, 38, 86, 0, 112 }, -12, -1)
    m:of("blue"):panel({ -26, 89, 26, 89, 0, 107 }, -1, -0.6)
    m:of("gold"):ball({ 0, -0.6, 96 }, { 4, 1, 5.5 })
    m:box({ -37, -1, 79 }, { 37, -0.6, 81 })
    m:of("marble"):drum({ 0, -37, 84 }, 22, 12)
    for tier = 0, 5 do
        local steps, radius = {}, 21 * math.cos(tier * 0.26)
        for i = 1, 14 do
            steps[i] = (tier < 1 or i > tier // 2 + 2 and i < 15 - tier // 2) and 7 or 0
        end
        m:of("bronze"):ring_wall({ 0, -37, 97 + tier * 6 }, radius, 5, steps)
    end
    m:of("hollow"):drum({ 0, -37, 96 }, 17, 0.4)
    doorway(m, 12, 58, -12.5)
    m:of("bronze"):box({ -13, -12, 3 }, { -11.5, -4, 48 })
    m:ivy({ 34, 0, 86 }, { 31, -1, 30 }, 5)
    m:ivy({ -30, -1, 0 }, { -32, -1, 46 }, 4)
end)

gate("temple", function(m)
    for step = 0, 3 do
        local inset = step * 7
        m:of({ ramp = "sand", tone = 3.2, pattern = "courses", accent = "pine" })
        m:box({ inset - 38, inset - 63, step * 18 }, { 38 - inset, -10 - inset, step * 18 + 15 })
        m:of({ ramp = "teal", tone = 3.4, pattern = "flags" })
        m:box(
            { inset - 39, inset - 64, step * 18 + 15 }, { 39 - inset, -9 - inset, step * 18 + 18 }
        )
    end
    m:of("sandstone"):box({ -17, -22, 0 }, { 17, -6, 44 })
    doorway(m, 11, 40, -5.5)
    m:of({ ramp = "moss", tone = 4.2, pattern = "flags" })
    m:plate({ -12, -24, 12, -24, 18, -12, 8, 6, -8, 6, -18, -12 }, 44, 52)
    m:plate({ -9, -24, 9, -24, 11, -12, 4, 0, -4, 0, -11, -12 }, 52, 58)
    m:of("red"):plate({ -2, -4, 2, -4, 2, 9, -2, 9 }, 3, 4)
    m:plate({ 0, 6, 6, 15, 3, 15, -2, 9 }, 3, 4)
    m:plate({ 0, 6, -6, 15, -3, 15, 2, 9 }, 3, 4)
    for side = -1, 1, 2 do
        m:of("bone"):curve({ side * 8, 3, 46 }, { side * 9, 4, 34 }, { side * 8, 2, 22 }, 2.2, 0.3)
        m:of(lights.glowing("red")):ball({ side * 11, -8, 55 }, 3)
        m:of("hollow"):ball({ side * 3.5, 3, 52 }, 1.2)
    end
    m:of("gold"):turned({ 0, -36, 72 }, { 5, 0, 2, 4, 6, 10, 0, 9 })
    lights.flame(m, { 2, -34, 84 }, "teal")
    m:ivy({ -32, -8, 0 }, { -22, -22, 52 }, 6)
    m:ivy({ 38, -22, 6 }, { 20, -34, 70 }, 4)
end)

gate("barrow", function(m)
    m:of({ ramp = "grass", tone = 3.2, pattern = function(x, y, z)
        local tuft = kit.noise((x - y) / 1.5, (x + y - z) / 4, 2)
        return tuft * 1.8 - 0.9, kit.noise(x / 14, y / 14, 3) > 0.6 and "moss" or nil
    end }):turned({ 0, -34, 0 }, { 38, 0, 33, 14, 24, 28, 12, 36, 0, 38 }, { wobble = 0.1 })
    m:of("stone"):round({ 0, -34, 2 }, 37, 22, function(at)
        if at[2] < -6 or math.abs(at[1]) > 18 then
            m:rock(at, 5, m:random(7, 11))
        end
    end)
    m:rock({ 0, -36, 46 }, 5, 22)
    m:box({ -18, -14, 0 }, { -11, 3, 34 })
    m:box({ 11, -14, 0 }, { 17, 3, 34 })
    m:plate({ -22, -16, 20, -18, 23, 0, 14, 5, -20, 4 }, 34, 42)
    doorway(m, 11, 40, 2.5)
    m:of({ ramp = "violet", tone = 5, glow = "lamp" })
    for x = -14.5, 14.5, 29 do
        m:mark({ x, 3.5, 20 }, ".555./5...5/5.5.5/5.55./.5.../..55./.55.5/5.5.5/5...5/.555.")
    end
    m:of({ ramp = "leaf", accent = "violet", sway = 1 }):strew({ 0, -34, 0 }, 28, 16, function(at)
        local out = math.sqrt(at[1] ^ 2 + (at[2] + 34) ^ 2)
        m:stand({ at[1], at[2], 40 - out * out / 48 }, "f.e.f/e.f.e/.656.")
    end)
end)

gate("warren", function(m)
    m:of({ ramp = "tile", tone = 2.8, pattern = "rock" }):rock({ 0, -36, 10 }, 34, 56)
    m:rock({ -26, -16, 6 }, 15, 34)
    m:rock({ 27, -20, 4 }, 14, 28)
    for side = -1, 1, 2 do
        for x = 16, 36, 5 do
            local top = { side * x, -3, m:random(40, 48) - x / 2 }
            m:of("bark"):rod({ side * x, -4, 0 }, top, 2.4)
            m:of("rope"):rod(top, { top[1], -3, top[3] + 9 }, 2.4, 0.2)
        end
        m:of("bone"):curve({ side * 14, 0, 0 }, { side * 26, 2, 36 }, { side * 13, 2, 66 }, 3, 0.4)
    end
    doorway(m, 13, 44, -4)
    m:posed({ at = { 0, -5, 42 }, turn = -15, pitch = 15, scale = 0.85 }, function()
        anatomy.great_skull(m, { -4.4, 4.4 })
        m:of("red"):mark({ 0, 7, 25 }, "5.5.5/5.5.5/55555/.555.")
    end)
    m:of("beam"):rod({ -8, -38, 44 }, { -8, -38, 98 }, 1.1)
    m:of({ ramp = "red", tone = 2.8, sway = 3 }):panel({ -8, 96, 12, 90, -8, 78 }, -38, -37.5)
    m:anchor("smoke", { 10, -40, 50 })
end)
