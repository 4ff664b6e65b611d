-- Crops that are set out plant by plant: roots, greens, gourds and climbers.

local kit = require("art.kit")
local make = require("art.farm.parts.make")
local P = require("art.farm.parts.paints")

local prop, box, pole, draw, heap = make.prop, make.box, make.pole, make.draw, make.heap
local ink, leafy, grassy = make.ink, make.leafy, make.grassy
local polar = kit.vector.polar

---Declares a stage of four plants to the tile.
---@type fun(key: string, paint: Paint, plants: string[])
local function bedded(key, paint, plants)
    kit.sprite({
        key = key,
        units = "texels",
        variants = 3,
        occlusion = 0,
        build = function(m)
            m:paint(paint)
            for i = 0, 3 do
                local at = { i % 2 * 8 - 3 + m:random(-0.8, 0.8), i // 2 * 8 - 3, 0 }
                m:stamp(at, m:pick(plants), { style = "upright", shade = m:random(-0.4, 0.3) })
            end
        end,
    })
end

bedded("turnip_seedlings", grassy("lime", 4, nil, 1), {
    "77.77/66566/.434.", "776../.6577/..465/..3..",
})
bedded("turnip_young", leafy("leaf", 4.2), {
    "...7.../77.6.77/.65556./..434..", "..7.7../.66.66./7.555.6/..434..",
})
bedded("turnip_leafy", leafy("leaf", 4, "violet"), {
    "...77..../77.66.77./6675.6665/.5555554./66.454.55/...ded...",
})
prop("turnip_ripe", function(m)
    for i = 0, 3 do
        local x, y = i % 2 * 8 - 3 + m:random(-0.8, 0.8), i // 2 * 8 - 3
        draw(m, leafy("plaster", 4.8, "violet", 0), { x, y, 0 }, ".ded./deeed/67765/.554.")
        draw(m, leafy("leaf", 4.2), { x, y, 4 }, "...77.../77.66.77/.665.665/..5554..")
    end
end, 2)
bedded("leek_seedlings", leafy("pine", 5, "lime", 2), { "8..../77.87/.66../.ff.." })
bedded("leek_young", leafy("pine", 4.9, "bone", 2), { "87..77/.7.76./.766../..65../..ff../..gf.." })
bedded(
    "leek_tall",
    leafy("pine", 4.6, "bone", 2),
    { [[
        ...7....
        .7.6..7.
        7.66.6.6
        ..5656..
        66.55.55
        ..5554..
        ...76...
        ...gf...
        ...fe...
    ]] }
)
bedded("leek_flowering", leafy("pine", 4.4, "rose", 2), {
    [[
        ..fgf..
        .fgffe.
        .effed.
        ..ded..
        ...6...
        ...5...
        .7.5.6.
        6.656.5
        ..555..
        ..454..
        ...7...
    ]],
    "..gf.../.ffed../..ed.../...5.../.7.5.6./6.656.5/..555../..454../...7...",
})
bedded("cabbage_seedlings", grassy("teal", 4.6, nil, 1), { ".77../65.76/..55./..3.." })
bedded("cabbage_young", leafy("teal", 4), { "..77.../7656.77/6554665/.44554./..33..." })
bedded("cabbage_hearting", leafy("pine", 4.2, "lime"), {
    "..66.66../.655e556./665efe566/554ded455/.4544454./..33.33..",
})
bedded("cabbage_ripe", leafy("pine", 4, "lime"), {
    [[
        ...fggf...
        .6fgfefe6.
        65ffefed56
        55deeedc55
        4654cc4564
        .45555554.
        ..33..33..
    ]],
    "...ggf..../.6gfgfe66./65fefed556/565ddc5654/.45555554./..33.33...",
})

local BROAD = { ".6.6./66665/65554/.554./..3..", "..66./66655/.5554/..43." }
local SMALL = { ".66/655/.4.", "66./555/.43" }

---Declares a stage of one large plant to the tile.
---@type fun(key: string, build: Build)
local function planted(key, build)
    prop(key, build, 3)
end

---A gourd vine that sprawls `reach` from its hill.
---@type fun(m: Model, reach: number, leaves: integer)
local function sprawl(m, reach, leaves)
    heap(m, leafy("leaf", 3.8), { 0, 0, 2 }, { reach, reach, 2 }, leaves, BROAD)
end

planted("pumpkin_seedling", function(m)
    draw(m, ink("dirt", 2.6), { 2, 2, 0 }, "...66666.../.665555554./55545544443/..3333333..")
    draw(m, leafy("lime", 4), { 3, 3, 5 }, ".77...77./7666.6665/.555454../....4..../....3....")
end)
planted("pumpkin_vine", function(m)
    sprawl(m, 5, 8)
    draw(m, grassy("lime", 4.4), { 4, -4, 1 }, "...66/..6.6/55...")
end)
planted("pumpkin_flowering", function(m)
    sprawl(m, 7, 15)
    heap(m, leafy("gold", 4.4), { 1, 1, 6 }, { 5, 5, 0 }, 3, { "7.7.7/.666./66366/.5.5." })
    draw(m, leafy("lime", 3.4), { 6, 6, 0 }, ".747./64645/54543/.323.")
end)
planted("pumpkin_ripe", function(m)
    sprawl(m, 7, 10)
    draw(m, leafy("autumn", 3.8, "leaf", 0), { m:random(3, 6), m:random(3, 6), 1 }, [[
        .....dc....
        ..667c665..
        .775787564.
        76578756544
        66567756443
        55456654433
        .443554332.
        ..2233322..
    ]])
end)

bedded("sunflower_seedlings", grassy("leaf", 4.8, nil, 1), {
    "777.777/.66566./...5.../...4.../...3...",
})
bedded("sunflower_young", leafy("leaf", 4, nil, 2), {
    "...77../.6665../655466./...4555/.664.../6554.../...3.../...2...",
})
local STALK = "/....4..../.66.4..../6555466../....45556/....4..44"
    .. "/.66.3..../655.3..../....3..../....2..../....2...."
bedded("sunflower_budding", leafy("leaf", 3.8, "lime", 2), {
    "...efe.../..efgfd../...ded..." .. STALK,
})
planted("sunflower_ripe", function(m)
    for i = 0, 3 do
        local x, y = i % 2 * 8 - 3 + m:random(-1, 1), i // 2 * 8 - 3
        draw(m, leafy("leaf", 3.6, nil, 2), { x, y, 0 }, "....4...." .. STALK .. STALK:sub(1, 50))
        draw(
            m,
            leafy("gold", 4.2, "timber", 2),
            { x + 1, y + 1, m:random(15, 20) },
            "..7.7.6../.7766665./.76ddc55./766dccb55/.65ccb54./.5555444./..4.4.3.."
        )
    end
end)

---Leaves that wind up a pole at `x`.
---@type fun(m: Model, paint: Paint, x: number, height: number, girth: number, drawings: string[])
local function climb(m, paint, x, height, girth, drawings)
    m:paint(paint)
    for leaf = 2, height * girth / 2.2 do
        local z = leaf * 2.2 / girth
        local out = polar(leaf * 2.4, girth * (1.15 - z / height * 0.5), z)
        local options = { normal = { out[1], out[2], girth }, shade = z / height - 0.6 }
        m:stamp({ x + out[1], out[2], z }, m:pick(drawings), options)
    end
end

---Declares a stage of runner beans, which have climbed to `height` and bear `crop`.
---@type fun(key: string, height: number, crop?: string, accent?: string)
local function beans(key, height, crop, accent)
    planted(key, function(m)
        for i = 0, 2 do
            pole(
                m,
                grassy("wood", 4.6, nil, 0),
                0.6,
                polar(i * 2.1 + 0.8, 5, 0),
                polar(i * 2.1 + 0.8, -1, 29)
            )
        end
        climb(m, leafy("leaf", 4), 0, height, 4, SMALL)
        for z = 5, crop and height or 0, 3 do
            draw(m, leafy("leaf", 4, accent), { 3 + m:random(-3, 3), 4, z + 2 }, crop, "decal")
        end
    end)
end
beans("bean_poles", 4)
beans("bean_climbing", 12)
beans("bean_flowering", 22, "fe/ed", "red")
beans("bean_ripe", 26, "g./f./f./fe/.e", "lime")

---Declares a stage of hops on their pole.
---@type fun(key: string, height: number, girth: number, cones?: boolean)
local function hops(key, height, girth, cones)
    planted(key, function(m)
        pole(m, grassy("wood", 4, nil, 0), 0.7, { 0, 0, 0 }, { m:random(-1, 1), 0, 44 })
        climb(m, leafy("deep_leaf", 4, nil, 2), 0, height, girth, SMALL)
        for z = 12, cones and height or 0, 3 do
            draw(m, leafy("lime", 5, nil, 2), { 2 + m:random(-3, 3), 3, z }, "76/65/4.", "decal")
        end
    end)
end
hops("hop_shoots", 7, 3)
hops("hop_twining", 22, 2)
hops("hop_leafy", 38, 2.8)
hops("hop_ripe", 42, 3.6, true)

---Declares a stage of a vine, trained along a wire that joins the next tile's.
---@type fun(key: string, leaves: integer, grapes?: string)
local function vine(key, leaves, grapes)
    planted(key, function(m)
        box(m, P.ash, { -8, -1, 0 }, { -7, 0, 19 })
        pole(m, P.bark, 1.2, { 1, 0, 0 }, { 0, 0, 5 }, { 1, 0, 11 })
        pole(m, P.bark, 0.8, { -7, 0, 13 }, { -3, 0, 14 }, { 1, 0, 11 }, { 4, 0, 14 }, { 8, 0, 13 })
        m:paint(leafy("lime", 3.2))
        for i = 1, leaves do
            local z = m:random(13, 19)
            local at = { i / leaves * 16 - 8, m:random(-1.5, 1.5), z }
            m:stamp(at, m:pick(leaves > 10 and BROAD or SMALL), { shade = (z - 16) / 4 })
        end
        for x = -4, grapes and 4 or -5, 8 do
            draw(
                m,
                leafy(grapes, grapes == "lime" and 5 or 3),
                { x + m:random(-1, 1), 3, 8 },
                "7676/6465/.754/.54./..3."
            )
        end
    end)
end
vine("vine_pruned", 0)
vine("vine_budding", 7)
vine("vine_leafy", 20)
vine("vine_ripe", 24, "violet")
