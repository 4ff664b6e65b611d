-- The big leaves and loud flowers of the jungle.
local facing = require("art.nature.parts.facing")
local growth = require("art.nature.parts.growth")
local kit = require("art.kit")
local plant = require("art.flora.parts.plant")

local green, rosette, vector = growth.green, growth.rosette, kit.vector

local FOOT = { 0, 0, 0 }
local UPRIGHT = { style = "upright" }

---@param m Model
---@param ramp string
---@param accent string
local function petals(m, ramp, accent)
    m:paint({ ramp = ramp, tone = 3.6, accent = accent, kind = "leaf", vanishes = true, sway = 1 })
end

---@type Pattern
local function side_veins(x, y, z, surface)
    local vein = (surface.v * 22 - math.abs(surface.u) * 0.7) % 4.5 < 1
    return growth.veined(x, y, z, surface) + (vein and 0.8 or 0)
end

facing("elephant_ears", 3, function(m)
    green(m, "teal", 3.8, side_veins)
    local leaf = { length = 2.2, width = 0.46, rise = 58, bend = 135, stalk = 0.45, widest = 0.55 }
    rosette(m, FOOT, 6, leaf, 92)
end)

facing("caladium", 2, function(m)
    green(m, "leaf", 3.4, function(_, _, _, surface)
        local heart = math.abs(surface.u) + math.abs(surface.v - 0.4) * 6
        return heart < 1.4 and -0.2 or heart < 3.2 and 1.2 or 0, heart < 3.2 and "rose" or nil
    end)
    local leaf = { length = 1.15, width = 0.3, rise = 40, bend = 90, stalk = 0.35, widest = 0.55 }
    rosette(m, FOOT, 6, leaf, 85)
end)

facing("banana_plant", 2, function(m)
    m:paint({ ramp = "moss", tone = 4.2, pattern = "bark" })
    m:tube({ { 0, 0, 0, 0.17 }, { 0.05, 0, 1.8, 0.1 } })
    green(m, "lime", 3.6, side_veins)
    rosette(m, { 0.05, -0.1, 1.7 }, 8, { length = 1.7, width = 0.27, rise = 40, bend = 100 }, 100)
    m:paint({ ramp = "gold", tone = 4.4, accent = "violet", vanishes = true })
    m:stamp({ 0.3, 0.9, 0.95 }, [[
        ...2... 7.727.6 6767564 .55.44. 7.726.5 6767554 .55.43. .7.6.5. .66543. ...2... ..dcb..
        ..cbb.. ...b...
    ]], UPRIGHT)
end)

facing("tree_fern", 2, function(m, variant)
    local top = 1.1 + variant * 0.45
    m:paint({ ramp = "leather", tone = 2.6, pattern = "thatch" })
    m:tube({ { 0, 0, 0, 0.2 }, { -0.06, 0, top / 2, 0.14 }, { 0.05, 0, top, 0.16 } })
    green(m, "leaf", 4.2, growth.feathered)
    local frond = { length = 1.4, width = 0.24, rise = 25, bend = 70, leaflets = 9, widest = 0.6 }
    rosette(m, { 0.05, 0, top }, 11, frond, 65)
end)

facing("cycad", 2, function(m)
    m:paint({ ramp = "wood", tone = 2.8, pattern = "tiles" })
    m:ball({ 0, 0, 0.25 }, { 0.28, 0.28, 0.38 })
    green(m, "pine", 4.4, growth.feathered)
    local frond = { length = 1.05, width = 0.16, rise = 20, bend = 30, leaflets = 8 }
    rosette(m, { 0, 0, 0.55 }, 11, frond, 55)
    m:paint({ ramp = "amber", tone = 4.4, vanishes = true })
    m:stamp({ 0, 0.3, 0.8 }, "..7.. .765. .575. 76564 57453 65643 .433.", UPRIGHT)
end)

facing("fan_palm", 2, function(m)
    for fan = 1, 5 do
        local lean = (fan - 3) * 0.5 + m:random(-0.1, 0.1)
        local hub = { math.sin(lean) * 0.8, fan % 2 * 0.4 - 0.2, 1.15 - math.abs(lean) * 0.5 }
        hub[3] = hub[3] - fan % 2 * 0.25
        green(m, "leaf", 3.6 + fan % 2 * 0.6, function(_, _, _, surface)
            return surface.u % 2 < 1 and -0.7 or 0.3
        end)
        m:tube({ { 0, 0, 0, 0.04 }, { hub[1], hub[2], hub[3], 0.03 } }, { sides = 3 })
        m:sheet(1, 18, function(row, column)
            local angle, reach = lean + (column - 9) * 0.22, row * (0.55 - column % 2 * 0.17)
            local out = { math.sin(angle), -0.3 * math.cos(angle), math.cos(angle) * 0.85 }
            return vector.add(hub, out, reach), { 0, 0.5, 1 }, column
        end)
    end
end)

---@type Pattern
local function jointed(_, _, _, surface)
    local up = surface.v % 11
    return up < 1 and -1.6 or up < 2 and 1 or 0
end

facing("bamboo", 3, function(m)
    for cane = 1, 7 do
        local foot = vector.polar(cane * 2.4, 0.17 * math.sqrt(cane))
        local top = { foot[1] * 2.4, foot[2], m:random(2.8, 5.2), 0.045 }
        m:paint({ ramp = m:pick({ "lime", "hay" }), tone = m:random(3.8, 4.8), pattern = jointed })
        m:tube({ { foot[1], foot[2], 0, 0.075 }, top }, { sides = 5 })
        m:paint({ ramp = "lime", tone = 4, kind = "leaf", vanishes = true, sway = 3 })
        for _ = 1, 16 do
            local side = m:pick({ -1, 1 })
            local point = vector.add(vector.mix(foot, top, m:random(0.55, 1.03)),
                { side * 0.22, 0, 0 })
            local rows = side < 0 and "...7766. 7766.55. ...554.. .554.4.. .....3.."
                or ".6677... .55.6677 ..455... ..4.455. ..3....."
            m:stamp(point, rows, { shade = m:random(-0.8, 0.4) })
        end
    end
end)

plant.family("bamboo_shoots", { ramp = "wood", tone = 3.6, accent = "lime" }, {
    "..f.. ..fe. .fed. .e63. .764. .635. 76543 65363 73654 65432", ".f. .e. 7e4 635 754 632",
    "..f. .fe. .63. 7654 6353 5432",
})

facing("heliconia", 2, function(m)
    green(m, "deep_leaf", 3.6)
    rosette(m, FOOT, 7, { length = 1.6, width = 0.17, rise = 58, bend = 50, stalk = 0.3 }, 92)
    petals(m, "red", "gold")
    for _, x in ipairs({ -0.3, 0.35 }) do
        m:stamp({ x, 0.6, 0.55 + x * 0.6 }, [[
            ....3.... f6..3.... .e7663... ..5543..f ....3.76e ....3655. f6..343.. .e663....
            ..543..f. ....376e. ....354.. ..f63.... ...e4....
        ]], UPRIGHT)
    end
end)

facing("crane_flower", 2, function(m)
    green(m, "teal", 3.4)
    rosette(m, FOOT, 8, { length = 0.95, width = 0.12, rise = 45, bend = 30, stalk = 0.3 }, 85)
    petals(m, "blue", "glow")
    for _, x in ipairs({ -0.25, 0.3 }) do
        m:stamp({ x, 0.4, 0.6 + x * 0.5 }, [[
            ..e..e... e.e.ed... ededd..77 .dddd766. .ccc65... 3444443.. 3........ 3........
            2........
        ]], UPRIGHT)
    end
end)

facing("bromeliad", 2, function(m)
    green(m, "lime", 3.4, function(_, _, _, surface)
        return surface.v * 9 % 2 < 1 and -0.7 or 0.4
    end)
    rosette(m, FOOT, 10, { length = 0.65, width = 0.08, rise = 30, bend = 65 }, 65)
    green(m, "red", 4.2)
    rosette(m, { 0, 0.05, 0.3 }, 7, { length = 0.36, width = 0.06, rise = 35, bend = 10 }, 95)
end)

facing("corpse_flower", 1, function(m)
    m:paint({
        ramp = "red", tone = 3.2, vanishes = true,
        pattern = function(x, y)
            return kit.noise(x * 14, y * 14, 3) > 0.72 and 2.2 or 0
        end,
    })
    for petal = 1, 5 do
        m:ball(vector.polar(petal * 1.257, 0.44, 0.08), { 0.29, 0.29, 0.1 })
    end
    m:lathe(FOOT, { { 0.3, 0.1 }, { 0.3, 0.24 }, { 0.19, 0.3 } })
    m:paint({ ramp = "red", tone = 0.4, accent = "gold", vanishes = true })
    m:lathe(FOOT, { { 0.2, 0.27 }, { 0, 0.27 } })
    m:stamp({ 0, 0, 0.3 }, "d.e.d", { style = "decal" })
end, { squash = 0.7 })

facing("titan_arum", 1, function(m)
    m:paint({ ramp = "lime", tone = 3.8, pattern = "planks", vanishes = true })
    m:lathe(FOOT, { { 0.12, 0 }, { 0.26, 0.3 }, { 0.3, 0.65 } })
    m:paint({ ramp = "rose", tone = 2, pattern = "planks", vanishes = true })
    m:lathe(FOOT, { { 0.1, 0.6 }, { 0.3, 0.65 }, { 0.42, 0.9 }, { 0.58, 0.95 } }, { wobble = 0.35 })
    m:paint({ ramp = "hay", tone = 4.8, vanishes = true })
    m:lathe(FOOT, { { 0.14, 0.7 }, { 0.13, 1.3 }, { 0.03, 2 } })
end)

plant.family("flytraps", { ramp = "lime", tone = 3.6, accent = "red", kind = "leaf", sway = 2 }, {
    [[....7777.. ..776669.. .76ddd..9. 76dcc9.... 65cb...... 65cb...9.. 55dcc9..9. .54dddc9..
      ..44444... .54....... .54....... ..54...... ..54...... ...54..... 77.54.76.. .6643654..]],
    "..776. 9dd665 ..9c54 9..c54 .9dd4. ..443. ...54. ...43. ..543.",
    ".776. 7d9d5 69d94 .443. ..4.. ..3..",
})

plant.family("moth_orchid", { ramp = "deep_leaf", accent = "violet", kind = "leaf", sway = 2 }, {
    [[......44g.g.. ....g4.gfbfg. ..gg.gg.fef.. .gfgbgfg..... ..fedef..g.g. ...4e...gfbfg
      ...4.....fef. ...4......... ...4......... 77.3.776..... 66536654..... .44343.......]],
    "g.g.. fbfg. .e4.. ..4.. 76365",
})

facing("liana_coil", 2, function(m, variant)
    local path = {}
    for step = 0, 26 do
        local angle = step * 0.7 + variant
        path[step + 1] = { math.cos(angle) * 0.24, math.sin(angle) * 0.2, step * 0.062, 0.06 }
    end
    m:paint({ ramp = "timber", tone = 3, pattern = "bark" })
    m:tube({ { 0, 0, 0, 0.2 }, { 0, 0, 1.5, 0.15 }, { 0.06, 0, 1.85, 0.03 } })
    m:paint({ ramp = "lime", tone = 3.4 })
    m:tube(path, { sides = 5 })
    petals(m, "lime", "rose")
    for step = 2, 26, 3 do
        m:stamp(vector.add(path[step], { path[step][1] * 0.7, 0.12, 0 }),
            step % 9 == 5 and ".ff. fgee .ed." or "77.76 76654 .654. ..4..")
    end
end)
