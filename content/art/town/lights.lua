-- Each people's street lamp and standard, and what else lines a street.

local w = require("art.town.parts.wright")
local flames = require("art.village.parts.flames")
local openings = require("art.architecture.parts.openings")

local P, FOOT = w.paints, { 0, 0, 0 }
local SKULL = ".88887./8888776/8008006/8707075/.77165./.86865./..555.."

--- Cloth that faces the viewer is in shade for most of the day, and so is painted lighter.
---@param paint Paint
---@return Paint
local function lit(paint)
    return { ramp = paint.ramp, tone = math.min(paint.tone + 1.2, 6), pattern = paint.pattern }
end

local MOONLIGHT = { ramp = "ice", tone = 5.4, glow = "lamp" }

w.prop("lamp_karrish", function(m)
    w.post(m, P.stone, FOOT, 4, 5)
    w.post(m, P.granite, { 0, 0, 5 }, 2.5, 30)
    w.post(m, P.stone, { 0, 0, 35 }, 4, 3)
    w.post(m, P.lamp, { 0, 0, 38 }, 2.5, 14)
    for _, at in ipairs({ { -3, 3, 38 }, { 3, 3, 38 }, { 3, -3, 38 } }) do
        w.post(m, P.iron, at, 0.5, 14)
    end
    w.turn(m, P.iron, { 0, 0, 52 }, { 5, 0, 1, 8, 0, 14 }, w.SQUARE)
end)

w.prop("lamp_aelwyn", function(m)
    w.facing(m, FOOT, function()
        w.rod(m, P.marble, 1.2, { 0, 0, 0, 2.4 }, { 0, 0, 6, 1.5 }, { -2, 0, 30 }, { -1, 0, 52 },
            { 3, 0, 62, 1 }, { 8, 0, 61, 0.8 }, { 9, 0, 55, 0.6 })
        w.ball(m, MOONLIGHT, { 9, 0, 47 }, { 3.2, 2, 5 })
        w.turn(m, P.verdigris, { 9, 0, 51 }, { 2.6, 0, 0, 5 })
        for z = 8, 56, 12 do
            w.draw(m, "lime", { z % 24 == 8 and 1 or -3, 2, z }, "..76/.765/654./4...")
        end
    end)
end)

w.prop("lamp_imperial", function(m)
    w.post(m, P.sandstone, FOOT, 3.5, 8)
    w.turn(m, P.iron, { 0, 0, 8 }, { 2.6, 0, 1.1, 6, 1, 46 })
    w.turn(m, P.gold, { 0, 0, 22 }, { 1, 0, 2, 2, 1, 4 })
    w.turn(m, P.gold, { 0, 0, 54 }, { 1, 0, 2, 3, 0, 9 })
    for side = -7, 7, 14 do
        w.rod(m, P.iron, 0.7, { 0, 0, 44 }, { side / 2, -side / 2, 54 }, { side, -side, 52 })
        openings.lantern(m, { side, -side, 38 }, 8)
    end
end)

w.prop("lamp_orcish", function(m)
    w.facing(m, FOOT, function()
        for side = -1, 1, 2 do
            w.rod(m, P.log, 1.3, { 5 * side, 0, 0 }, { -side, 0, 36 })
            w.rod(m, P.bone, 1.4, { 0, 0, 33 }, { 6 * side, 0, 39, 1.1 }, { 7 * side, 0, 51, 0.3 })
        end
        w.turn(m, P.iron, { 0, 0, 36 }, { 1, 0, 4, 5, 0, 4 })
        w.draw(m, "bone", { 0, 3, 22 }, SKULL)
    end)
    flames.fire(m, { 1, 1, 42 })
end)

w.round("lamp_beacon", function(m)
    w.turn(m, P.granite, FOOT, { 6, 0, 4.5, 14, 6, 16, 0, 16 }, w.OCTAGON)
    w.turn(m, P.embers, { 0, 0, 17 }, { 3, 0, 5, 7, 0, 8 })
    for turn = 0, 315, 45 do
        m:placed({ turn = turn }, function()
            w.rod(m, P.iron, 0.6, { 3, 0, 16 }, { 6, 0, 22 }, { 6.5, 0, 30 })
        end)
    end
    flames.fire(m, { 1, 1, 26 })
end)

w.round("lamp_moonstone", function(m)
    w.turn(m, P.marble, FOOT, { 5, 0, 2, 4, 1.6, 14, 5, 19, 0, 18 })
    w.turn(m, MOONLIGHT, { 0, 0, 20 }, { 0, 0, 3.4, 6, 0, 18 }, { sides = 5, flat = true })
    w.shrub(m, { -2, 4, 2 }, { 4, 3, 3 }, "blue")
end)

--- A pole with a crosspiece, turned to the viewer.
---@param key string
---@param pole Paint
---@param build fun(m: Model)
local function standard(key, pole, build)
    w.prop("colours_" .. key, function(m)
        w.turn(m, P.stone, FOOT, { 4, 0, 3, 5, 0, 5 }, w.OCTAGON)
        w.facing(m, FOOT, function()
            w.rod(m, pole, 1, FOOT, { 0, 0, 74 })
            w.rod(m, pole, 0.8, { -8, 1, 69 }, { 8, 1, 69 })
            build(m)
        end)
    end)
end

standard("karrish", P.iron, function(m)
    for side = -1, 1, 2 do
        w.plate(m, lit(P.red), { 0, 69, 7 * side, 69, 7 * side, 28, 0, 38 }, 1.5)
    end
    w.box(m, P.soot, { -7, 2, 64 }, { 7, 2.2, 67 })
    w.emblem(m, lit(P.linen), { 0, 2.2, 60 },
        "####### ####### ##.#.## ...#... ...#... ...#... ..###..", 1.2)
    w.turn(m, P.steel, { 0, 0, 74 }, { 0.5, 0, 2, 3, 0, 12 })
end)

standard("aelwyn", P.marble, function(m)
    w.plate(m, lit(P.teal), { -5, 69, 5, 69, 7, 52, 0, 24, -7, 52 }, 1.5)
    w.emblem(m, lit(P.yellow), { 0, 2.2, 63 },
        "..###.. .#####. ####### .#.#.#. ...#... ...#... ..###..", 1.2)
    w.draw(m, "steel", { 0, 0, 75 }, "8.....7/8.....7/88...77/.88877./..776..", 4.4)
end)

standard("imperial", P.gold, function(m)
    w.box(m, lit(P.violet), { -7, 1.5, 42 }, { 7, 2, 69 })
    w.box(m, { ramp = "gold", tone = 4.2, pattern = "planks" }, { -7, 1.5, 38 }, { 7, 2, 42 })
    w.emblem(m, lit(P.yellow), { 0, 2.2, 64 },
        "#..#..# .#####. .#####. ####### .#####. .#####. #..#..#", 1.2)
    w.draw(m, "gold", { 0, 1, 74 },
        "87...87...65/7776.765.554/.6767765654./..56766544../....7654..../...65..43...")
end)

standard("orcish", P.log, function(m)
    for i, foot in ipairs({ 38, 28, 42 }) do
        local x = i * 5 - 12.5
        w.plate(m, lit(P.hide), { x, 69, x + 5, 69, x + 5, foot + 8, x + 2, foot, x, foot + 6 },
            1.5)
    end
    w.emblem(m, { ramp = "red", tone = 2.4 }, { 0, 2.2, 65 },
        ".#.#.#. .#.#.#. .#.#.#. .###### ######. .####.. ..###..", 1.3)
    w.draw(m, "bone", { 0, 2, 73 }, SKULL)
    for side = -1, 1, 2 do
        w.rod(m, P.bone, 1, { 2 * side, 0, 76 }, { 6 * side, 0, 78 }, { 7 * side, 0, 86, 0.3 })
    end
end)

--- A cord over a street, between poles at the far edges of four tiles.
---@param key string
---@param pitch number
---@param hang fun(m: Model, x: number, z: number, index: integer)
local function span(key, pitch, hang)
    w.twins(key, function(m)
        local cord = {}
        for x = -7, 39, 46 do
            w.post(m, P.pale, { x, 0, 0 }, 0.8, 68)
        end
        for x = -7, 39, pitch do
            cord[#cord + 1] = { x, 0, 58 + ((x - 16) / 23) ^ 2 * 8 }
        end
        w.rod(m, P.beam, 0.4, table.unpack(cord))
        for i = 2, #cord - 1 do
            hang(m, cord[i][1], cord[i][3], i)
        end
    end)
end

span("town_bunting", 5.75, function(m, x, z, i)
    local dye = ({ P.red, P.yellow, P.blue, P.linen })[i % 4 + 1]
    w.plate(m, dye, { x - 2.5, z, x + 2.5, z, x, z - 10 }, 0)
end)

span("town_lantern_string", 11.5, function(m, x, z, i)
    local ramp = ({ "rose", "glow", "ice" })[i % 3 + 1]
    w.ball(m, { ramp = ramp, tone = 5, glow = "lamp" }, { x, 0, z - 5 }, { 2.2, 2.2, 3.4 })
end)

w.round("town_bollard", function(m)
    w.turn(m, P.stone, FOOT, { 3.4, 0, 2.8, 11, 3.5, 12, 3, 15, 0, 17 }, w.OCTAGON)
    w.turn(m, P.iron, FOOT, { 3.3, 7, 3.2, 9 })
end)

w.twins("town_chain_posts", function(m)
    for x = -4, 20, 24 do
        w.post(m, P.stone, { x, 0, 0 }, 2, 15)
        w.ball(m, P.stone, { x, 0, 17 }, 2.2)
    end
    for x = -1, 17, 2.25 do
        w.ball(m, P.iron, { x, 0, 6 + ((x - 8) / 9) ^ 2 * 6 }, 1.1)
    end
end)
