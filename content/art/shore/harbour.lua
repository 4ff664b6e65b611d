-- What moors, lifts, warns and guides.

local kit = require("art.kit")
local gear = require("art.farm.parts.gear")
local tackle = require("art.shore.parts.tackle")
local make = require("art.farm.parts.make")
local P = require("art.farm.parts.paints")

local prop, round, twins, large, box = make.prop, make.round, make.twins, make.large, make.box
local ball, pole, turned, plate, hoop = make.ball, make.pole, make.turned, make.plate, make.hoop
local draw, heap, ink, leafy, grassy = make.draw, make.heap, make.ink, make.leafy, make.grassy
local polar = kit.vector.polar

local flames = require("art.village.parts.flames")

---A lathe's pattern of level bands, every other one red.
---@type fun(height: number): Pattern
local function banded(height)
    return function(_, _, z)
        if z // height % 2 == 1 then
            return -1.8, "red"
        end
        return 0
    end
end

large("lighthouse", 3, function(m)
    turned(m, P.masonry, { 0, 0, 0 }, { 21, 0, 19, 20, 0, 20 })
    turned(m, { ramp = "plaster", tone = 5, pattern = banded(20) }, { 0, 0, 20 }, { 17, 0, 12, 80 })
    turned(m, P.stone, { 0, 0, 98 }, { 12, 0, 17, 5, 17, 7, 0, 7 })
    turned(m, P.lamp, { 0, 0, 105 }, { 8, 0, 8, 22 })
    for i = 0, 7 do
        pole(m, P.iron, 0.7, polar(i * 0.785 + 0.4, 8.4, 105), polar(i * 0.785 + 0.4, 8.4, 127))
        pole(m, P.iron, 0.6, polar(i * 0.785, 16, 105), polar(i * 0.785, 16, 113))
    end
    hoop(m, P.iron, { 0, 0, 113 }, 16, 0.6)
    turned(m, P.teal, { 0, 0, 127 }, { 11, 0, 6, 9, 1, 13, 0, 20 })
    m:placed({ turn = -25 }, function()
        box(m, P.masonry, { -7, 14, 0 }, { 7, 21, 33 })
        gear.opening(m, P.planks, 21, { -4, 0 }, { 4, 28 })
        gear.opening(m, P.pane, 14.4, { -2, 64 }, { 2, 73 })
    end)
end)
round("sea_beacon", function(m)
    turned(m, P.masonry, { 0, 0, 0 }, { 7.5, 0, 5, 22, 0, 22 })
    for i = 0, 5 do
        pole(m, P.iron, 0.7, polar(i * 1.05, 2, 22), polar(i * 1.05, 6, 28), polar(i * 1.05, 6, 35))
    end
    hoop(m, P.iron, { 0, 0, 33 }, 6, 0.7)
    flames.fire(m, { 1, 1, 30 })
end)
twins("anchor_rusted", 1, 1, function(m)
    m:placed({ turn = -25 }, function()
        pole(m, P.rust, 1.4, { 0, 0, 2 }, { 0, 0, 28 })
        pole(m, P.rust, 1.5, { -9, 0, 12 }, { -6, 0, 4 }, { 0, 0, 1 }, { 6, 0, 4 }, { 9, 0, 12 })
        for side = -1, 1, 2 do
            plate(m, P.rust, { side * 6, 11, side * 12, 9, side * 10, 18 }, -1, 1)
        end
        pole(m, P.ash, 1.3, { -6, 1, 24 }, { 6, 1, 24 })
        hoop(m, P.iron, { 0, 0, 31 }, 2.2, 0.7, true)
    end)
end)
round("iron_bollard", function(m)
    turned(m, P.iron, { 0, 0, 0 }, { 4.5, 0, 3, 2, 2.6, 10, 4.4, 12, 3.6, 14, 0, 15 })
    hoop(m, P.rope, { 0, 0, 5 }, 3.6, 0.9)
    pole(m, P.rope, 0.9, { 0, 4, 5 }, { -3, 8, 1 }, { 2, 12, 1 })
end)
large("capstan", 2, function(m)
    turned(m, P.iron, { 0, 0, 0 }, { 7.5, 0, 7.5, 2, 0, 2 })
    ball(m, P.brass, { 0, 0, 21 }, 2)
    turned(m, P.planks, { 0, 0, 2 }, { 6, 0, 4, 8, 4.4, 14 })
    turned(m, P.rope, { 0, 0, 6 }, { 5.6, 0, 5.2, 5 })
    turned(m, P.oak, { 0, 0, 16 }, { 5.5, 0, 5.5, 4, 0, 5 })
    for i = 0, 2 do
        pole(m, P.ash, 0.9, polar(i * 1.05 + 0.2, -16, 18), polar(i * 1.05 + 0.2, 16, 18))
    end
end)
round("hawser_coil", function(m)
    for turn = 0, 2 do
        hoop(m, P.rope, { 0, 0, 1 + turn * 2 }, 5.4 - turn * 0.4, 1.1)
    end
    turned(m, ink("dirt", 1.4), { 0, 0, 1 }, { 5, 0, 0, 0 })
    pole(m, P.rope, 1, { 4, 4, 5 }, { 2, 9, 1 }, { -5, 10, 1 })
end)
prop("anchor_chain", function(m)
    local LINKS = ".7776........./76..665..7776./.4443.5766..65/.......4.4443."
    for i = 0, 2 do
        draw(m, ink(i == 1 and "tile" or "steel", 2.6), { i * 5 - 4, i * -2 + 2, 1 }, LINKS, "flat")
    end
    hoop(m, P.rust, { -7, 5, 1 }, 2.6, 0.8)
end)
twins("dock_crane", 2, 2, function(m)
    box(m, P.masonry, { -12, -10, 0 }, { 8, 10, 5 })
    box(m, P.oak, { -6, -2, 5 }, { -2, 2, 62 })
    pole(m, P.oak, 1.8, { -10, 0, 55 }, { 26, 0, 70 })
    pole(m, P.oak, 1.4, { -3, 0, 28 }, { 16, 0, 65 })
    gear.wheel(m, { -4, 5, 19 }, 9)
    pole(m, P.rope, 0.6, { -4, 3, 20 }, { -5, 2, 60 }, { 25, 1, 69 }, { 25, 1, 40 })
    for _, x in ipairs({ 20, 30 }) do
        pole(m, P.rope, 0.55, { 25, 1, 42 }, { x, 1, 31 })
    end
    gear.cask(m, { 25, 1, 27 }, 5)
end)
round("cargo_net", function(m)
    box(m, P.boards, { -7, -7, 0 }, { 7, 7, 2 })
    turned(m, P.sacking, { 0, 0, 2 }, { 6, 0, 7.5, 5, 6, 12, 0, 16 }, 0.2)
    for i = 0, 7 do
        pole(
            m,
            P.oak,
            0.55,
            polar(i * 0.785, 7, 2),
            polar(i * 0.785, 8.2, 7),
            polar(i * 0.785, 6.6, 14),
            { 0, 0, 20 }
        )
    end
    hoop(m, P.oak, { 0, 0, 8 }, 8, 0.55)
    hoop(m, P.iron, { 0, 0, 23 }, 2, 0.7, true)
end)
round("tar_kettle", function(m)
    for i = 0, 2 do
        pole(m, P.iron, 0.7, polar(i * 2.1, 6, 0), polar(i * 2.1, 4, 9))
    end
    turned(m, P.rust, { 0, 0, 6 }, { 2, 0, 5, 3, 5, 9, 4, 9 })
    turned(m, ink("fur", 0.6), { 0, 0, 14 }, { 4.6, 0, 0, 0 })
    pole(m, P.ash, 0.7, { 0, 0, 14 }, { 4, -4, 26 })
    draw(m, { ramp = "glow", tone = 3.4, glow = "fire" }, { 2, 2, 0 }, "..5../.565./47874")
    m:anchor("smoke", { 0, 0, 16 })
end)
prop("tide_post", function(m)
    box(m, { ramp = "plaster", tone = 5, pattern = banded(6) }, { -1.5, -1.5, 0 }, { 1.5, 1.5, 36 })
    heap(m, leafy("moss", 2.8), { 1, 1, 3 }, { 2, 2, 3 }, 4, tackle.WEED)
    turned(m, P.iron, { 0, 0, 36 }, { 3.4, 0, 0, 6 })
end)
twins("groyne", 3, 1, function(m)
    plate(
        m,
        { ramp = "bone", tone = 2.8, pattern = "boards" },
        { -23, 0, 23, 0, 23, 5, -23, 13 },
        -1,
        0
    )
    for x = -22, 22, 11 do
        pole(m, P.bark, 1.8, { x, 1, 0 }, { x, 1, 15 - x / 5 })
        draw(m, leafy("moss", 3), { x + 1, 3, 1 }, m:pick(tackle.WEED))
    end
end)
prop("rotten_piles", function(m)
    for _, at in ipairs({ { -4, -4, 21 }, { 5, -2, 12 }, { -2, 5, 8 } }) do
        pole(m, P.bark, 2, { at[1], at[2], 0 }, { at[1] + m:random(-1, 1), at[2], at[3] })
        draw(m, leafy("moss", 3), { at[1] + 2, at[2] + 2, 2 }, m:pick(tackle.WEED))
    end
    pole(m, P.bleached, 1, { -5, -2, 16 }, { 6, 0, 7 })
end, 2)
prop("sailors_shrine", function(m)
    box(m, P.masonry, { -6, -5, 0 }, { 6, 6, 6 })
    plate(m, P.limewash, { -5, 6, 5, 6, 5, 24, 0, 31, -5, 24 }, -4, 2)
    plate(m, ink("blue", 2.4), { -3, 9, 3, 9, 3, 22, 0, 26, -3, 22 }, 2, 2.4)
    draw(m, P.brass, { 0, 3, 17 }, "..7../.666./..6../6.5.5/65554/..4..", "decal")
    for _, x in ipairs({ -4, 4 }) do
        flames.candle(m, { x, 4.5, 6 }, 3)
    end
    heap(m, ink("rose", 5), { 0, 9, 1 }, { 6, 1, 0 }, 3, { ".77./7564/.44." })
end)
round("bell_buoy", function(m)
    turned(m, P.red, { 0, 0, 0 }, { 7, 0, 7, 3, 0, 6 })
    for i = 0, 2 do
        pole(m, P.iron, 0.7, polar(i * 2.1 + 1.8, 6, 3), polar(i * 2.1 + 1.8, 2, 25))
    end
    turned(m, P.brass, { 0, 0, 13 }, { 3.4, 0, 2, 3, 1.6, 7, 0, 8 })
    ball(m, P.red, { 0, 0, 27 }, 2.6)
    tackle.ripple(m, 9, 9)
end)
round("marker_buoy", function(m)
    turned(m, { ramp = "plaster", tone = 5, pattern = banded(3) }, { 0, 0, 0 }, { 4.6, 0, 1, 12 })
    pole(m, P.oak, 0.6, { 0, 0, 8 }, { 1, -1, 26 })
    draw(
        m,
        { ramp = "blue", tone = 3.6, sway = 3 },
        { 4, -3, 21 },
        "6665555/6655554/5555444/55..44."
    )
    tackle.ripple(m, 6, 6)
end)
twins("net_floats", 1, 1, function(m)
    pole(m, grassy("sand", 3.6, nil, 0), 0.45, { -14, -2, 1 }, { 0, 2, 1 }, { 14, -2, 1 })
    for x = -14, 14, 7 do
        draw(m, ink("autumn", 4.4), { x, 3 - math.abs(x) * 0.3, 0 }, "776/543")
    end
end)
prop("floating_lantern", function(m)
    box(m, P.oak, { -3, -3, 0 }, { 3, 3, 1 })
    box(m, { ramp = "glow", tone = 4.6, glow = "window" }, { -2, -2, 1 }, { 2, 2, 9 })
    turned(m, P.red, { 0, 0, 9 }, { 2.4, 0, 0, 3 })
    tackle.ripple(m, 5, 5)
end)
