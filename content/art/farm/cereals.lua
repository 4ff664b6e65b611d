-- Crops that are sown thickly. A tile holds two drills, which meet those of its neighbours.

local kit = require("art.kit")
local make = require("art.farm.parts.make")

local heap, grassy = make.heap, make.grassy

-- The colour of the poppies or cornflowers on one tile in eight.
local WEEDS = { wheat_green = "red", wheat_ripe = "red", rye_green = "plaster", rye_ripe = "blue" }

---Declares one stage of a crop: `count` stalks in each drill, straying `spread` from its line.
---@type fun(key: string, paint: Paint, count: integer, spread: number, stalks: string[])
local function sown(key, paint, count, spread, stalks)
    kit.sprite({
        key = key,
        units = "texels",
        variants = WEEDS[key] and 8 or 3,
        occlusion = 0.5,
        build = function(m, variant)
            if variant == 8 then
                heap(m, grassy(WEEDS[key], 3.8), { 0, 0, 14 }, { 5, 5, 2 }, 3, { "76./625/.4." })
            end
            m:paint(paint)
            for y = -4, 4, 8 do
                for i = 1, count do
                    local x = (i - m:random(0.1, 0.9)) / count * 16 - 8
                    local options = { style = "upright", shade = m:random(-0.35, 0.35) }
                    m:stamp({ x, y + m:random(-spread, spread), 0 }, m:pick(stalks), options)
                end
            end
        end,
    })
end

sown("wheat_sprouts", grassy("lime", 4.2, nil, 1), 5, 0.6, {
    "8...8/77.77/.656./..4../..2..", "88.../.77.7/..56./..3../..2..",
})
sown("wheat_young", grassy("lime", 3.6), 10, 1.2, {
    "8...7/.7.6./.6.5./..5../..4../..3../..2..",
    "..8/7.7/6.6/.5./.4./.3./.2.",
    "8../.7./.66/.5./.3./.2.",
})
sown("wheat_green", grassy("grass", 4, "lime"), 20, 2.4, {
    ".g./ff./ef./.e./.5./65./.46/.4./.3./.2./.2./.1.",
    "g../ff./.fe/.e./.56/.4./.4./.3./.2./.1./.1.",
})
sown("wheat_ripe", grassy("hay", 4.1), 22, 2.8, {
    ".9./87./78./76./.6./.4./.4./.4./.3./.3./.2./.2./.1./.1.",
    "9../88./77./.76/.5./.4./.4./.3./.3./.2./.2./.1./.1.",
    "..9/.88/.87/76./.5./.4./.4./.4./.3./.3./.2./.2./.1./.1./.1.",
})
sown("stubble", grassy("sand", 4, nil, 0), 9, 1.6, { "7/5/2", "7.6/5.4/3.2", ".7/65/32", "6655" })

sown("rye_sprouts", grassy("pine", 5, "rose", 1), 6, 0.6, {
    "8...8/.7.7./.767./..5../..c..", "..88/8.7./77../.5../.c..",
})
sown("rye_young", grassy("pine", 4.6), 10, 1.4, {
    "87..../..6.77/..56../..5.../..4.../..3.../..2...",
    "..78/.7../76../.5../.5../.4../.3../.2../.1..",
})
sown("rye_green", grassy("pine", 4.4, "teal"), 18, 2.6, {
    "g.g/.f./.f./.e./.6./.6./.5./65./.5./.4./.4./.3./.3./.2./.2./.1.",
    "..g/.gf/.f./.e./.6./.56/.5./.4./.4./.3./.2./.2./.1./.1.",
})
sown("rye_ripe", grassy("sand", 3.3), 20, 2.8, {
    [[
        ..88..
        .7.787
        .6..76
        .5...8
        .5....
        .5....
        .4....
        .4....
        .4....
        .3....
        .3....
        .2....
        .2....
        .2....
        .1....
        .1....
        .1....
    ]],
    [[
        ..89.
        .7.87
        .6.76
        .5..8
        .5...
        .4...
        .4...
        .3...
        .3...
        .2...
        .2...
        .1...
        .1...
        .1...
        .1...
    ]],
})

sown("flax_sprouts", grassy("leaf", 4.6, nil, 1), 7, 1.8, { "76.67/..4..", "7.7/.4." })
sown("flax_young", grassy("leaf", 4.2), 11, 2, {
    ".8./76./.67/65./.45/.3./.2.", ".7./.67/65./.4./.2.",
})
sown("flax_flowering", grassy("leaf", 3.9, "blue"), 15, 3, {
    ".f./fge/.e./.6./65./.56/.4./54./.3./.2./.1.",
    "ff./ee./.6f/.5./.45/.3./.2./.1.",
    ".7./.67/65./.5./.45/.3./.2./.1.",
})
sown("flax_ripe", grassy("moss", 4.4, "hay"), 15, 2.8, {
    "gf..g/fe.fe/.6.6./..5../..5../..4../..4../..3../..2../..1..",
    ".gf/.fe/f6./.5./.5./.4./.3./.2./.1.",
})

sown("lavender_cuttings", grassy("pine", 4.8, nil, 1), 2, 0.3, { ".7.7./76667/.555./..3.." })
sown("lavender_young", grassy("pine", 4.6, nil, 1), 3, 0.5, {
    "..8.8../7.767.7/.66666./6555556/.44444./..222..",
})
sown("lavender_budding", grassy("pine", 4.3, "violet", 2), 4, 0.8, {
    "..e..f.../e.7.e7..e/.7.767.7./.6666666./655555556/.4444444./..32223..",
})
sown("lavender_flowering", grassy("pine", 3.6, "violet", 2), 4, 0.8, {
    [[
        ...f.g...
        .f.efe.f.
        fefedfeef
        edededede
        dcdcdcdcd
        .c5c5c5c.
        .4444444.
        ..32223..
    ]],
    [[
        ..g..f...
        .fe.fe.g.
        feefeefef
        ededdeded
        cdcdcdcdc
        .5c5c5c5.
        .4444444.
        ..32223..
    ]],
})
