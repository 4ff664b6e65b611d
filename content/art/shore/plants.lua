-- What grows on dunes and banks, in the shallows and on still water.

local kit = require("art.kit")
local make = require("art.farm.parts.make")

local heap, ink, leafy, grassy = make.heap, make.ink, make.leafy, make.grassy

---Declares `count` drawings that stand within `reach` of a tile's middle.
---@type fun(key: string, paint: Paint, count: integer, reach: number, drawings: string[])
local function stand(key, paint, count, reach, drawings)
    kit.sprite({
        key = key,
        units = "texels",
        variants = 3,
        occlusion = 0.4,
        build = function(m)
            heap(m, paint, { 0, 0, 0 }, { reach + 1, reach + 1, 0 }, count, drawings, "upright")
        end,
    })
end

---Declares `count` drawings that float.
---@type fun(key: string, paint: Paint, count: integer, drawings: string[])
local function raft(key, paint, count, drawings)
    kit.sprite({
        key = key,
        units = "texels",
        variants = 3,
        occlusion = 0,
        build = function(m)
            heap(m, paint, { 0, 0, 1 }, { 9, 9, 0 }, count, drawings, "flat")
        end,
    })
end

local BLADES = "...8.../8..7..7/7..6..7/.6.6.6./.6.5.5./.5.5.5./..444../..333../..222.."

stand("marram_grass", grassy("grass", 4), 5, 5, {
    [[
        .....8....88.
        ..8..7...7...
        ...7.7..6....
        8..6.6.66..77
        .7..6656..6..
        ..6.555..5...
        ...5454.4....
        ....3433.....
        .....22......
    ]],
    BLADES,
})
stand(
    "sea_holly",
    leafy("teal", 4.8, "blue"),
    2,
    4,
    { [[
        ....f....
        ...fed...
        .7.6d6.7.
        f.66656.f
        ed6.5.6ed
        .65.5.54.
        6.65455.4
        ..4.3.3..
    ]] }
)
stand("thrift", leafy("pine", 4, "rose"), 2, 5, {
    "...gf..../gf.fe.gf./fe.6..fe./.6.6.6.../.6666665./655555544/.4433433.",
})
stand("samphire", grassy("lime", 3.4, "red", 1), 9, 5, {
    "..e../e.7../6.6.e/656.6/.555./..3..", ".e./.7e/e66/65./.3.",
})
stand("sea_kale", leafy("teal", 4.2, "plaster"), 1, 3, {
    [[
        ....gfg.f....
        ..gffefgfe...
        .76efe6ed76..
        7665676556665
        6545665456554
        .43.4554.433.
        .....33......
    ]],
})
stand("sea_bindweed", grassy("leaf", 3.8, "rose", 1), 5, 7, {
    ".fff../fgggf./.efe66/66.554/54....", "66.../554../..566/...54",
})
stand("flag_iris", grassy("leaf", 4, "gold", 2), 5, 5, {
    [[
        ...f...
        ..fgf..
        .fedef.
        .e.6.e.
        ...6...
        7..6...
        6..5..7
        66.5..6
        .6.5.66
        .555.5.
        .54455.
        ..444..
        ..332..
    ]],
    BLADES,
})
stand("marsh_marigold", leafy("deep_leaf", 3.6, "gold"), 3, 5, {
    "..ff..../.fdef.ff/66ee6fde/6556655./.44554../...33...", ".ff../fdef./6ee65/5554./.33..",
})
stand("bulrushes", grassy("leaf", 3.9, "leather"), 8, 6, {
    [[
        ..7..
        ..6..
        .ddc.
        .dcb.
        .dcb.
        .dcb.
        .ccb.
        ..6..
        ..6.8
        8.5.7
        7.5.6
        6.5.6
        6.45.
        .545.
        .544.
        .43..
        ..3..
        ..2..
    ]],
    BLADES,
})
stand("soft_rush", grassy("pine", 4.2, "leather", 2), 4, 4, {
    [[
        ....8..8...
        .8..7..7..7
        .7.e7.6..6.
        ..6.6.6e.6.
        7.6.6.5.5..
        .6e5555.5..
        ..555444...
        ...4443....
        ...3332....
    ]],
    BLADES,
})
stand("water_mint", grassy("deep_leaf", 4, "violet", 1), 6, 6, {
    ".ff./feed/.ed./6565/.4../5453/.2..", ".76./6555/.4../5453/.2..",
})
stand("papyrus", grassy("lime", 3.8), 5, 5, {
    [[
        ..8.8.8..
        .7.777.7.
        7.66766.6
        .6.656.5.
        5..454..4
        ....5....
        ....5....
        ....4....
        ....4....
        ....4....
        ....3....
        ....3....
        ....3....
        ....2....
        ....2....
        ....2....
    ]],
    [[
        .8.8.7.
        7.777.6
        .66655.
        5..4..4
        ...4...
        ...4...
        ...3...
        ...3...
        ...2...
        ...2...
    ]],
})
stand("lotus", leafy("pine", 4.6, "rose"), 3, 6, {
    [[
        ....g....
        .f.fgf.f.
        .effgffe.
        ..eefee..
        ...ddd...
        ....4....
        ....3....
        ....3....
    ]],
    "..77766../766646655/.5554544./....3..../....2....",
})
raft("duckweed", grassy("lime", 4.2, nil, 0), 16, {
    ".66.6/66565/.55..", "6.6/.5.", ".666./65556/.555.",
})
raft("water_crowfoot", grassy("leaf", 3.4, "plaster", 1), 7, {
    "..g...../6gfg66../.5g5555./...44444", "66...g./.555gfg/..444g.",
})
raft("pondweed", grassy("moss", 3.8, nil, 0), 8, { ".7665./654443/.443..", "..76/7654/54.." })
raft("giant_lily", ink("lime", 3.4, "rose"), 1, {
    [[
        .....ddddddd.....
        ...dd4444444dd...
        .dd44666566644dd.
        d446656656656644d
        d466665555566664d
        d655555575555556d
        d666665555566666d
        ce6665665665666ec
        .cee666656666eec.
        ..cceeeeeeeeecc..
        ....ccccccccc....
    ]],
})
raft("frogspawn", grassy("water", 5, "stone", 0), 4, { ".66.66./6a56a56/.556556/.6a56a5/..55.5." })
raft("kelp_bed", grassy("moss", 2.4, "amber", 2), 5, {
    "e6.....66../d5666.6554./..45555...4/....44.....",
    "..666...../e65556..66/d4..45554./......44..",
})
raft("marsh_bubbles", grassy("lime", 3.6, "plaster", 1), 3, {
    "..7777../.7g4456./7gf44456/74444456/64444456/.555555./33.33.33",
    ".777./7g446/74446/.555./3.3.3",
})
