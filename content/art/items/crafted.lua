-- Parts, boxes, designs and keystones.
local kit = require("art.kit")
local rarities = require("crafts.kit.rarities")

---@param key string
---@param paint Paint
---@param drawing string
local function draw(key, paint, drawing)
    kit.drawn({ key = "item_" .. key, paint = paint, drawings = { drawing } })
end

local STEEL = { ramp = "steel", tone = 3.6, kind = "metal", accent = "leather" }
local BRASS = { ramp = "gold", tone = 3.4, kind = "metal" }

draw("nails", STEEL, [[
    8875......
    .64..8875.
    .64...64..
    .64...64..
    .53...64..
    .5.8..53..
    ...77654..
    ...5.3321.
]])
draw("hinge", STEEL, [[
    .....86.....
    777768466665
    715567355514
    655558455554
    655557355553
    615558455413
    444436333332
    .....42.....
]])
draw("gears", BRASS, [[
    ...8.7.......
    .8.776.6.....
    ..76554......
    877.1.544....
    ..65.43.7.6..
    .6.543.37665.
    ...4.3.76.54.
    ........6443.
    .......5.3.2.
]])
draw("spring", STEEL, [[
    ..87765.
    .7....43
    ..87763.
    .6....43
    ..87763.
    .6....43
    ..87753.
    .6....32
    ..65432.
]])
draw("vial", { ramp = "ice", tone = 4.2, accent = "wood" }, [[
    ..fed..
    ..edc..
    .87654.
    ..843..
    ..843..
    .86443.
    8754443
    8744443
    7644432
    .54332.
]])
draw("shaft", { ramp = "wood", tone = 4.4, accent = "red" }, [[
    ..........87..
    ........876.76
    ......8764765.
    ....87ed7654..
    ..87647dc4....
    87647654......
    647654........
    .554..........
]])
draw("blank_scroll", { ramp = "plaster", tone = 4.6 }, [[
    .8877777665.
    876666665543
    .3455555432.
    ..77766665..
    ..77666665..
    ..76666655..
    ..76666655..
    .8877776654.
    765555554432
    .4333333321.
]])
draw("tinkers_tools", STEEL, [[
    .8.7..9...76..
    .765..8..7..5.
    ..6...7...65..
    ..6...6...54..
    ffeffefffeeeed
    edddddddddddcc
    edcdddgfddcdcb
    eddddd65ddddcb
    .cccccccccbbb.
]])
draw("pouch", { ramp = "leather", tone = 3.8, accent = "hay" }, [[
    ..76.54..
    ...654...
    ..ffeedf.
    ..76544.e
    .7765543d
    776555432
    765554432
    655544321
    .4433221.
]])
draw("wooden_box", { ramp = "wood", tone = 3.8, accent = "gold" }, [[
    ...777777776
    .77766666653
    887777776643
    222222222232
    6655gf555432
    6555ed555432
    65555555443.
    4444444333..
]])
draw("small_crate", { ramp = "wood", tone = 3.8 }, [[
    ...8877777776
    .776363636543
    8877777776433
    7633333565323
    7364444636233
    7326222626323
    7344646436233
    7344464436323
    732262622623.
    7666666665...
]])
draw("keepsake_chest", { ramp = "timber", tone = 3.8, accent = "gold" }, [[
    ..7g77777f65..
    .77g66666f654.
    766f65555e5443
    655f55554e4332
    eeeeefgfedddcc
    655f5fae5e4332
    655e5eed4d4332
    554e44444d3321
    ddddddccccccbb
]])

local EMBLEMS = {
    blade = "......e/.....ec/....ec./.c.ec../..cc.../.bcb.../b......",
    axe = "..eeb../.eedb../.eddbc./..d.b../....b../....b../....b..",
    hammer = ".eeddc./.eddcc./.dcccb./...b.../...b.../...b.../...b...",
    bow = "..dc.../..b.c../..b..c./eddddde/..b..c./..b.c../..dc...",
    coat = ".ed.dc./eeddccb/e.ddc.b/..ddc../..bbb../.eddcc./.ddccb.",
    helm = "e..e..d/e.edc.c/eeddccc/edddccb/ebbdbbb/ed.c.cb/dd...cb",
    shield = "eeeddcc/eddbccb/edbbbcb/eddbccb/.ddbcb./..dcb../...b...",
    ring = "...e.../..edc../...c.../..b.b../.b...b./.b...b./..bbb..",
}

for _, line in ipairs(rarities.designs) do
    local rows = { ".88777777665.", "8766666665543", ".34555555432." }
    for row in EMBLEMS[line.emblem]:gmatch("[^/]+") do
        rows[#rows + 1] = ".76" .. row:gsub("%.", "6") .. "65."
    end
    rows[#rows + 1] = ".88777776654./7655555554432/.43333333321."
    draw(line[1] .. "_design", { ramp = "plaster", tone = 4.4, accent = line.ramp },
        table.concat(rows, "/"))
end

local SIGNS = {
    glass_heart = "gg.ff/gffee/gfeed/.fed./..d..",
    pact_of_echoes = "g.f.e/.g.fe/.g.fd/.f.ed/f.e.d",
    iron_oath = "ggffe/.gfe./..f../.fed./ffedd",
    red_thirst = "..g../.gfe./gffed/gfeed/.edd.",
    steady_hand = "..g../..f../gfgfe/..e../..d..",
    gamblers_eye = "...../.gfe./g.g.e/.fed./.....",
    wind_dance = "gffe./....e/gfed./...../.fedd",
    briar_crown = "g.g.f/g.f.e/gffee/feedd/.....",
    deep_well = "g...e/g...e/fgfgd/feedd/.edd.",
    wild_fury = "..gf./.gf../gffee/..ed./.ed..",
}

-- A wedge of dark stone, with its sign.
for _, line in ipairs(rarities.keystones) do
    local left = { "8765", ".765", ".765", "..75", "..75" }
    local right = { "5432", "432.", "432.", "32..", "32.." }
    local rows = { ".99888877765.", "8766666655543" }
    for row in SIGNS[line[1]]:gmatch("[^/]+") do
        local at = #rows - 1
        rows[#rows + 1] = left[at] .. row:gsub("%.", "3") .. right[at]
    end
    rows[#rows + 1] = "...6555432.../...4332211..."
    draw(line[1], { ramp = "slate", tone = 2.8, accent = line.ramp }, table.concat(rows, "/"))
end
