-- How fish are caught, gutted, dried and salted, and where those who do it live.

local bench = require("art.camps.parts.bench")
local kit = require("art.kit")
local gear = require("art.farm.parts.gear")
local tackle = require("art.shore.parts.tackle")
local make = require("art.farm.parts.make")
local P = require("art.farm.parts.paints")

local prop, round, twins, box, ball = make.prop, make.round, make.twins, make.box, make.ball
local rock, pole, turned, plate, draw = make.rock, make.pole, make.turned, make.plate, make.draw
local heap, ink, grassy = make.heap, make.ink, make.grassy
local polar = kit.vector.polar

local FISH, SCALES = tackle.FISH, tackle.SCALES

twins("net_rack", 3, 1, function(m)
    gear.gallows(m, 19, 32, P.bleached)
    tackle.net(m, "teal", 16, 31, 24)
end)
round("net_heap", function(m)
    turned(m, P.green_net, { 0, 0, 0 }, { 9, 0, 6, 5, 0, 8 }, 0.5)
    heap(m, ink("autumn", 4.4), { 1, 1, 4 }, { 7, 7, 6 }, 6, { "776/543" })
end)
twins("stockfish_rack", 3, 1, function(m)
    for _, x in ipairs({ -19, 19 }) do
        pole(m, P.oak, 1, { x, -7, 0 }, { x, 2, 36 })
        pole(m, P.oak, 1, { x, 7, 0 }, { x, -2, 36 })
    end
    for _, rail in ipairs({ { 0, 31 }, { 4, 15 } }) do
        pole(m, P.ash, 0.9, { -21, rail[1], rail[2] }, { 21, rail[1], rail[2] })
        for x = -15, 15, 5 do
            draw(m, SCALES, { x, rail[1] + 1, rail[2] - 9 }, tackle.HUNG_FISH)
        end
    end
end)
twins("smokehouse", 2, 2, function(m)
    gear.shed(m, { size = { 11, 10, 35 }, wall = P.tarred, roof = P.slates })
    gear.opening(m, P.dark, 10, { -7, 0 }, { 7, 25 })
    for x = -4, 4, 4 do
        draw(m, ink("amber", 4.2), { x, 11.5, 13 }, tackle.HUNG_FISH)
    end
    draw(m, { ramp = "glow", tone = 3, glow = "fire" }, { 0, 12, 1 }, ".5.6./57865/34543")
    box(m, P.brick, { -3, -3, 42 }, { 3, 3, 54 })
    m:anchor("smoke", { 0, 0, 55 })
end)
twins("fishers_hut", 4, 3, function(m)
    local BLUE = { ramp = "blue", tone = 3.9, pattern = "boards" }
    gear.shed(m, { size = { 26, 17, 44 }, wall = BLUE, roof = P.reed })
    gear.opening(m, { ramp = "plaster", tone = 4.6, pattern = "planks" }, 17, { -17, 0 }, {
        -6, 33,
    })
    gear.opening(m, P.pane, 17, { 6, 17 }, { 16, 28 })
    box(m, P.masonry, { 12, -4, 54 }, { 20, 4, 73 })
    m:anchor("smoke", { 16, 0, 74 })
    m:placed({ mirror = true, at = { 25, 0, 0 } }, function()
        tackle.net(m, "sand", 12, 36, 20)
    end)
end)
twins("stilt_hut", 3, 3, function(m)
    gear.legs(m, 17, 17, 19, 1.2)
    box(m, P.planks, { -20, -20, 17 }, { 20, 20, 19 })
    m:placed({ at = { 0, -5, 0 } }, function()
        gear.shed(m, { size = { 15, 12, 56 }, wall = P.wicker, roof = P.reed, floor = 19 })
        gear.opening(m, P.dark, 12, { -9, 20 }, { 0, 46 })
        draw(m, SCALES, { 8, 13, 34 }, tackle.HUNG_FISH)
    end)
    gear.ladder(m, { -4, 27, 0 }, { -4, 20, 22 })
    pole(m, P.ash, 0.6, { 14, 14, 20 }, { 24, 30, 44 })
    pole(m, grassy("birch", 5, nil, 1), 0.4, { 24, 30, 44 }, { 24, 30, 2 })
end)
twins("lobster_pot", 1, 1, function(m)
    tackle.pot(m, { 0, 0, 0 })
    draw(
        m,
        ink("red", 3.8),
        { -2, 9, 0 },
        "66......./5.5....../.56666554/.55544444/5.4.3.3../44......."
    )
end)
twins("pot_stack", 1, 1, function(m)
    for _, at in ipairs({ { 0, -4, 0 }, { 1, 4, 0 }, { 0, 0, 9 }, { -1, 0, 18 } }) do
        tackle.pot(m, at)
    end
end)
twins("eel_trap", 1, 1, function(m)
    pole(m, P.wicker, 4, { -10, 0, 2, 1 }, { -4, 0, 4 }, { 3, 0, 4, 3.2 }, { 8, 0, 5, 5 })
    pole(m, P.dark, 3.6, { 8, 0, 5 }, { 8.4, 0, 5 })
    pole(m, ink("slate", 2.4), 0.9, { 8, 1, 3 }, { 11, 3, 1 }, { 9, 7, 1 }, { 12, 10, 1, 0.5 })
end)
twins("fish_weir", 2, 1, function(m)
    for x = -15, 15, 3.75 do
        pole(m, P.oak, 0.9, { x, 6 - math.abs(x) * 0.7, 0 }, {
            x, 6 - math.abs(x) * 0.7, m:random(11, 15),
        })
    end
    for z = 3, 8, 5 do
        pole(m, P.wicker, 1, { -15, -4, z }, { 0, 7, z }, { 15, -4, z })
    end
    tackle.ripple(m, 14, 8)
end)
round("fish_basket", function(m)
    gear.basket(m, { 0, 0, 0 }, 6, 6)
    for i = 0, 2 do
        draw(m, ink("blue", 4.8), { i * 2 - 1, i * 2 - 1, 9 }, FISH[i % 2 + 1], "decal")
    end
    draw(m, ink("blue", 4.8), { 4, 11, 1 }, FISH[1], "decal")
end)
round("herring_tub", function(m)
    gear.tub(m, { 0, 0, 0 }, 5.5, 12, ink("slate", 1.6))
    for i = -1, 1 do
        draw(
            m,
            ink("blue", 4.8),
            { i * 2, -i * 2, 11 + i % 2 * -1 },
            "76.65/.665./..5../.765./.764./.754."
        )
    end
end)
twins("gutting_table", 2, 1, function(m)
    gear.legs(m, 11, 4, 13)
    box(m, P.boards, { -13, -6, 13 }, { 13, 6, 15 })
    ball(m, SCALES, { -3, 0, 17 }, { 7, 3, 2.4 })
    draw(m, SCALES, { -11, 1, 17 }, "66./.65/54.", "decal")
    draw(m, P.dark, { 2, 2, 20 }, "5", "decal")
    draw(m, ink("red", 2.6), { 7, 2, 16 }, ".55./5554/.4..", "decal")
    draw(m, ink("steel", 5, "timber"), { 10, -2, 16 }, "d./d./c./76/76/7.")
    gear.tub(m, { 3, 8, 0 }, 3.4, 6, ink("red", 2))
end)
twins("rod_on_rest", 1, 1, function(m)
    pole(m, P.oak, 0.7, { 0, 0, 0 }, { 0, 0, 11 })
    pole(m, P.ash, 0.7, { 0, -7, 1 }, { 0, 0, 11 }, { 0, 9, 29, 0.55 }, { 0, 16, 38, 0.5 })
    pole(m, grassy("birch", 5, nil, 1), 0.4, { 0, 16, 38 }, { 0, 16, 3 })
    draw(m, ink("red", 4, "plaster"), { 0, 16, 0 }, "66/55/gf")
    gear.basket(m, { 7, 3, 0 }, 3.4, 6)
end)
twins("lift_net", 2, 1, function(m)
    pole(m, P.oak, 1.5, { -10, 0, 0 }, { -10, 0, 26 })
    pole(m, P.ash, 1, { -20, 0, 15 }, { 12, 0, 44 })
    rock(m, P.stone, { -20, 0, 12 }, 3.4, 4)
    for i = 0, 3 do
        local out = polar(i * math.pi / 2 + 0.8, 11)
        pole(m, P.bleached, 0.55, { 12, 0, 42 }, { 12 + out[1] * 0.7, out[2] * 0.7, 31 }, {
            12 + out[1], out[2], 15,
        })
    end
    m:paint(P.green_net)
    m:lathe({ 12, 0, 7 }, { { 0, 0 }, { 7, 2 }, { 11, 8 } }, { sides = 4 })
    draw(m, SCALES, { 12, 0, 12 }, FISH[1], "decal")
end)
twins("harpoon_rack", 1, 1, function(m)
    gear.tub(m, { 0, 0, 0 }, 4.5, 10, P.rope)
    for i = -1, 1 do
        local head = { i * 4, -i * 4, 31 - i * i * 4 }
        pole(m, P.oak, 0.6, { i, -i, 8 }, head)
        draw(m, P.steel, head, "..7../.776./77654/7.5.4/..5../..5../..4..")
    end
end)
twins("shark_gibbet", 2, 1, function(m)
    gear.gallows(m, 12, 50)
    pole(m, P.rope, 0.6, { 0, 1, 50 }, { 0, 1, 41 })
    local HIDE = ink("slate", 4)
    pole(m, HIDE, 4, { 0, 1, 42, 1 }, { 0, 1, 30, 3 }, { 0, 1, 18, 4.6 }, { 0, 1, 9, 3.6 }, {
        0, 1, 3, 0.8,
    })
    pole(m, P.white, 2.6, { 1, 3, 29, 1 }, { 1.5, 3.6, 18 }, { 1, 3, 7, 1.6 })
    plate(m, HIDE, { 0, 39, 7, 48, 0, 44, -6, 45 }, 1, 2)
    plate(m, HIDE, { -3, 16, -11, 27, -3, 25 }, 1, 2)
    plate(m, HIDE, { 3, 14, 10, 24, 3, 21 }, 1, 2)
    draw(m, ink("red", 2, "plaster"), { 2, 6, 10 }, "g5g5g/.555.", "decal")
end)
twins("salt_pan", 2, 2, function(m)
    gear.bin(m, ink("dirt", 3.4), { -15, -15, 0 }, { 15, 15, 3 })
    local function crust(x, y)
        local dry = kit.noise(x / 3, y / 3, 1) * 0.5 + math.max(math.abs(x), math.abs(y)) / 14
            > 0.95
        local grain = kit.hash((x - y) / 3, x + y, 1) > 0.8
        return dry and (grain and -1.6 or -0.4) or (grain and 0 or -0.8), dry and "snow" or nil
    end
    box(m, { ramp = "water", tone = 5.2, pattern = crust }, { -14, -14, 0 }, { 14, 14, 2 })
end)
round("salt_heap", function(m)
    turned(m, P.salt, { 0, 0, 0 }, { 8, 0, 4, 9, 0, 15 }, 0.15)
    pole(m, P.ash, 0.7, { -5, 8, 1 }, { 1, 0, 25 })
    pole(m, P.oak, 1, { -9, 6, 1 }, { -1, 10, 1 })
end)
bench.drawn("oyster_midden", [[
    .........OOOOO...........
    .......OOMCCCMOo.........
    ......OMCCCCCCCMo........
    ......OMCCCCCCCMo........
    .......OMCCBBCMo.........
    ...OOO..oofBbfo..OOO.....
    .OOoOoOOMCCCCCMOOoOoOo...
    .OoOoOofOMMMMMofOoOoOof..
    ..fffOOOoffffffOOOfff....
    .OOOMCCCMoOOOOoOMCCMo....
    OoOoOMMMoOoOoOofOMMofOOo.
    .fffffoo.ffffff..ff.OoOof
]])
round("glass_floats", function(m)
    for i, ramp in ipairs({ "teal", "blue", "amber" }) do
        draw(
            m,
            ink(ramp, 4, "sand"),
            polar(i * 2.1, 4, 0),
            "..6e5../.89e54./686e544/eeeeddd/555d443/.44d33./..3c3.."
        )
    end
end)
round("try_pot", function(m)
    turned(m, P.brick, { 0, 0, 0 }, { 8, 0, 8, 7, 0, 7 })
    turned(m, P.iron, { 0, 0, 7 }, { 5, 0, 7.5, 5, 6.5, 11, 7.5, 12, 6, 12 })
    turned(m, ink("amber", 3.6), { 0, 0, 17 }, { 6.4, 0, 0, 0 })
    draw(m, { ramp = "glow", tone = 3.4, glow = "fire" }, { 4, 8, 1 }, ".56./5786/4664")
    m:anchor("smoke", { 0, 0, 19 })
end)
prop("duck_house", function(m)
    box(m, P.boards, { -8, -7, 0 }, { 8, 9, 2 })
    gear.shed(m, { size = { 5, 5, 14 }, wall = P.white, roof = P.tiles })
    gear.opening(m, P.dark, 5, { -2, 2 }, { 2, 8 })
    tackle.ripple(m, 11, 11)
end)
