-- What miners left below, and what is found in a cave.

local anatomy = require("art.remains.parts.anatomy")
local lights = require("art.dungeon.parts.lights")
local make = require("art.ruins.parts.make")

local ROCK = { ramp = "stone", tone = 3.4, pattern = "rock" }
local DRIPSTONE = { ramp = "sand", tone = 3.2, pattern = "thatch" }

local function nuggets(m, centre, radius, count)
    m:of("gold"):strew(centre, radius, count, function(at)
        m:rock(at, m:random(1.4, 2.4))
    end)
end

local function lantern(m, at)
    m:of("iron"):block(at, 2.2, 2.2, 1)
    m:turned(at, { 0, 8, 2.8, 8, 0, 12 })
    m:of(lights.glowing("glow")):block(at, 1.8, 1.8, 8)
end

local function pick(m, foot)
    local x, y = foot[1], foot[2]
    m:of("wood"):rod(foot, { x + 1, y - 2, 20 }, 0.8)
    m:of("steel"):stand({ x + 2, y - 1, 19 }, "...66776.../.665544556./54.......45/4.........4")
end

make.twins("mine_rails", function(m)
    for x = -6, 54, 6 do
        m:of("beam"):block({ x, m:random(-0.6, 0.6), 0 }, 1.2, 6.5, 1)
    end
    m:of("steel"):box({ -8, -4.5, 1 }, { 56, -3.5, 2.5 })
    m:box({ -8, 3.5, 1 }, { 48, 4.5, 2.5 })
    m:beam({ 48, 4, 2 }, { 55, 7, 6 }, 0.6)
end)

make.twins("mine_cart_tipped", function(m)
    m:posed({ at = { -2, 0, 7 }, roll = 62 }, function()
        m:of("boards"):block({ 0, 0, 0 }, 6, 5, 12)
        m:of("hollow"):block({ 0, 0, 12 }, 4.8, 3.8, 0.3)
        for x = -4, 4, 8 do
            m:of("iron"):rod({ x, -6, -1 }, { x, 6.5, -1 }, 2.8)
        end
    end)
    m:of("ash"):heap({ 14, 0, 0 }, 8, 4)
    nuggets(m, { 15, 1, 4 }, 7, 6)
end)

make.twins("mine_shoring", function(m)
    m:of("boards"):box({ -7, -5, 12 }, { 7, -4, 40 })
    m:of("beam"):beam({ -6, -2, 0 }, { -6, -2, 46 }, 1.6)
    m:beam({ 6, -2, 0 }, { 6, -2, 46 }, 1.6)
    m:beam({ -9, -2, 47 }, { 9, -2, 46 }, 1.8)
    lantern(m, { 0, 1, 26 })
end)

make.twins("gold_seam", function(m)
    m:of(ROCK):rock({ 0, -2, 12 }, 9, 24)
    for z = 5, 27, 4 do
        nuggets(m, { z / 2.6 - 5, 5.4 - z / 12, z }, 1, 1)
    end
    pick(m, { -6, 8, 0 })
end)

make.prop("mine_shaft", function(m)
    m:of("boards"):block({ 8, 8, 0 }, 14, 14, 3)
    m:of("hollow"):block({ 8, 8, 3 }, 10.5, 10.5, 0.2)
    for x = -4, 20, 24 do
        m:of("beam"):beam({ x, 0, 3 }, { x, 7, 34 }, 1.3)
        m:beam({ x, 14, 3 }, { x, 7, 34 }, 1.3)
    end
    m:rod({ -6, 7, 32 }, { 24, 7, 32 }, 1.6)
    m:of("rope"):rod({ 4, 7, 32 }, { 12, 7, 32 }, 2.8)
    m:rod({ 8, 10, 31 }, { 8, 10, 14 }, 0.6)
    m:of("steel"):turned({ 8, 10, 6 }, { 2.6, 0, 3.6, 7, 0, 6 })
    m:of("iron"):curve({ 24, 7, 32 }, { 24, 7, 22 }, { 28, 7, 23 }, 0.8)
end)

make.prop("miners_tools", function(m)
    m:of("planks"):block({ 0, -2, 0 }, 5, 3.5, 8)
    pick(m, { -4, 4, 0 })
    m:of("steel"):lay({ 6, 5, 1 }, "7765./76654/7665./.....")
    m:of("wood"):rod({ 7, 3, 1 }, { 9, -6, 8 }, 0.7)
    lantern(m, { 3, -1, 9 })
end)

make.prop("canary_cage", function(m)
    m:of("beam"):curve(make.seen(-6, 0, 0), make.seen(-9, 0, 46), make.seen(4, 0, 38), 1)
    m:of({ ramp = "steel", tone = 3, accent = "gold" }):stand(make.seen(4, 1, 22), [[
        ....5.... ....5.... ..66554.. .6..5..4. 6.......4 6...ff..4 6..ffac.4 6.fffe..4 6e.ed...4
        6...c...4 6.......4 777665544]])
end)

make.prop("cave_in", function(m)
    m:of(ROCK):strew({ 7, 7, 2 }, 13, 11, function(at, i)
        m:rock({ at[1], at[2], 12 - i }, 7 - i / 3, 8 - i / 3)
    end)
    m:of("beam"):beam({ 2, 12, 10 }, { -6, 18, 30 }, 1.6)
    m:beam({ 10, 4, 12 }, { 24, 0, 22 }, 1.6)
    anatomy.long_bone(m, { 14, 17, 2 }, { 17, 23, 1 }, 0.7)
    anatomy.skull(m, { 22, 17, 0 })
end)

make.twins("mother_lode", function(m)
    m:of(ROCK):rock({ 24, 12, 14 }, 25, 44)
    m:rock({ 4, 20, 4 }, 12, 20)
    m:rock({ 45, 18, 4 }, 11, 22)
    for i = 0, 13 do
        m:of(lights.glowing("gold", 3.6 + i % 3 * 0.6))
        local x, z = 20 + i * 1.2 + math.sin(i * 1.7) * 8, 4 + i * 3.4
        m:rock({ x, 34 - i * i / 16 - math.max(0, x - 28) / 2, z }, 4.6 - i / 8, 6)
    end
    m:of("beam"):beam({ -4, 36, 0 }, { -4, 36, 48 }, 1.3)
    m:beam({ 12, 37, 0 }, { 12, 37, 34 }, 1.3)
    m:beam({ -4, 36, 2 }, { 12, 37, 28 }, 0.9)
    m:of("planks"):box({ -6, 26, 29 }, { 14, 39, 31 })
    lantern(m, { -2, 38, 48 })
    pick(m, { 44, 34, 0 })
    nuggets(m, { 30, 37, 1 }, 9, 8)
end)

local function dripstone(m, x, y, radius, height)
    m:of(DRIPSTONE):turned({ x, y, 0 }, {
        radius, 0, radius * 0.6, height * 0.2, radius * 0.3, height * 0.55, radius * 0.5,
        height * 0.8, radius * 0.9, height, 0, height + 1,
    }, { wobble = 0.5 })
end

make.round("cave_pillar", function(m)
    dripstone(m, 0, 0, 8, 56)
    m:turned({ 6, 2, 0 }, { 3, 0, 0, 16 })
    m:turned({ -3, 5, 36 }, { 0, 0, 2.4, 19 })
end, 2)

make.prop("cave_pool", function(m)
    for i, at in ipairs({ { 21, 21, 0 }, { 8, 12, 4 }, { 10, 1, 9 } }) do
        local radius = 22 - i * 4.5
        m:of(DRIPSTONE)
        m:turned(at, { radius + 1, -9, radius, 4, radius - 2, 4, radius - 3, 0 }, { wobble = 0.3 })
        m:of(lights.glowing("water", 3.6))
        m:turned(at, { radius - 2.5, 2.5, 0, 2.6 }, { wobble = 0.3 })
    end
end)

make.twins("cave_painting", function(m)
    m:posed({ at = { 0, 2, 0 }, turn = -25, pitch = 8 }, function()
        m:of({ ramp = "sand", tone = 3, pattern = "plaster" })
        m:panel({ -9, 0, 9, 0, 10, 22, 4, 34, -7, 31, -10, 18 }, -6, 0)
        m:of({ ramp = "russet", tone = 2.6, accent = "fur" }):mark({ 0, 1, 17 }, [[
            ..........5.5.. ...........5... ..55555555555.. .555555555..... 5.55555555.....
            ..5.5...5.5....
            ..5.5...5.5.... ............... .b..b.....5.5.5 bbbb......55555 .b.........555.
            b.b........555.]])
    end)
end)

make.prop("bat_roost", function(m)
    m:of(DRIPSTONE):curve(make.seen(-8, 0, 0), make.seen(-14, 0, 52), make.seen(12, 0, 44), 5.5, 2)
    m:of("ash"):heap(make.seen(5, 2, 0), 5, 3)
    for x = 0, 12, 6 do
        m:of({ ramp = "violet", tone = 1.8, accent = "red" })
        m:stand(make.seen(x, 3, 31 + x % 4), ".5.5./66554/66454/65454/.555./.e5e./.5.5.")
    end
end)

make.twins("cave_altar", function(m)
    dripstone(m, 2, 2, 10, 66)
    dripstone(m, 26, -4, 7, 52)
    m:of("coins"):heap({ 24, 18, 0 }, 22, 12)
    m:posed({ at = { 20, 12, 8 }, turn = -20, pitch = 12, scale = 0.9 }, function()
        anatomy.dragon_skull(m)
    end)
    m:strew({ 24, 28, 4 }, 14, 6, function(at, i)
        m:of({ ramp = "violet", tone = 4.6, kind = "metal" })
        m:rod(at, { at[1] + i % 3 - 1, at[2], 12 + i }, 1.9, 0.4)
    end)
end)
