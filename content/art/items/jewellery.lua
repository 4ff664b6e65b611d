-- What is too small to be shown at its true size.
local kit = require("art.kit")

---@param key string
---@param metal string
---@param accent? string
---@param drawing string
local function jewel(key, metal, accent, drawing)
    kit.drawn({
        key = "item_" .. key,
        paint = { ramp = metal, tone = 4.4, accent = accent, kind = "metal" },
        lies = true,
        drawings = { drawing },
    })
end

local BAND = "..77665.. .7766544. 76.....43 76.....43 65.....33 .55...33. ..44332.."
local SET_RING = [[
    ...gfe...
    ..7fed4..
    ..7edc4..
    .7766544.
    76.....43
    76.....43
    65.....33
    .55...33.
    ..44332..
]]
local BANGLE = [[
    ...3333333...
    .33222222233.
    72.........24
    77.........44
    7877.....5544
    .78e7f6e5d44.
    ...7766554...
]]
local CHAIN = [[
    ...77665...
    .77.....55.
    7.........4
    7.........4
    .6.......4.
    ..6.....4..
]]

jewel("gold_ring", "gold", nil, BAND)
jewel("silver_ring", "steel", nil, BAND)
jewel("ruby_ring", "gold", "red", SET_RING)
jewel("emerald_ring", "steel", "deep_leaf", SET_RING)
jewel("gold_bracelet", "gold", "red", BANGLE)
jewel("silver_bracelet", "steel", "teal", BANGLE)
jewel("gold_necklace", "gold", nil, CHAIN .. "..77...54.. ...87654... ....764.... .....5.....")
jewel("sapphire_amulet", "steel", "blue", CHAIN .. [[
    ...66.44...
    ....765....
    ...7gfe4...
    ...6fed3...
    ...5edc3...
    ....432....
]])
jewel("bead_necklace", "teal", "amber", [[
    ...75fe75...
    .fe53dc53fe.
    .dc......dc.
    75........75
    53........53
    .fe......fe.
    .dc75..75dc.
    ...53gf53...
    .....ed.....
]])
jewel("fang_necklace", "leather", "bone", [[
    ....22222....
    ..22.....22..
    .2.........2.
    .2.........2.
    .f2.......2f.
    .g.2f...f2.e.
    .f..g222f..d.
    ....f.g.e....
    ....e.f.d....
    ......e......
]])
