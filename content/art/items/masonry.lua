-- What masons make for builders, and what a claim's chests are called in a window.
local kit = require("art.kit")

---@param key string
---@param paint Paint
---@param drawing string
local function icon(key, paint, drawing)
    kit.drawn({ key = "item_" .. key, paint = paint, drawings = { drawing } })
end

local STACK = [[
    .....8877.....
    ...88777776...
    ...66877643...
    .88555643337..
    8775555332776.
    66877453277643
    55564322664333
    45553332555332
    ..4432..4432..
]]
icon("ashlar", { ramp = "stone", tone = 3.4 }, STACK)
icon("brick", { ramp = "tile", tone = 3 }, STACK)

local SHEETS = [[
    ......887.....
    ...88877776...
    .8887777776643
    .6688777664322
    .3366886432265
    .6633663226543
    .4466332654322
    ...4466543221.
    .....44321....
]]
icon("marble_slab", { ramp = "birch", tone = 4.8 }, SHEETS)
icon("roof_tile", { ramp = "tile", tone = 3.8 }, SHEETS)

icon("claim_stone", { ramp = "stone", tone = 3.2, accent = "amber" }, [[
    ...8876...
    ..877654..
    .8776d543.
    .776dcd43.
    .76d6c5d3.
    .7666c543.
    .766dcd43.
    .66d555b3.
    .66555432.
    7655544322
    5544433221
]])

local COFFER = [[
    ..8877777766..
    .877d7777d665.
    .666c6666c554.
    .333b3dd3b332.
    .555c5cb5c443.
    .555c5555c443.
    .444b4444b332.
]]
icon("house_chest", { ramp = "wood", tone = 3.2, accent = "steel" }, COFFER)
icon("stall_goods", { ramp = "wood", tone = 3.8, accent = "amber" }, COFFER)
