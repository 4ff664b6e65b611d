-- Bandages and potions.
local kit = require("art.kit")

kit.drawn({
    key = "item_bandage",
    paint = { ramp = "plaster", tone = 4.4, accent = "red" },
    drawings = {
        [[
        ...8888777....
        .887777776655.
        8776dd6665337.
        776dddd553675.
        766dddd453465.
        6655cc444335..
        .5544443322...
        ..33666655....
        .....6655544..
        .......44.433.
        ]],
    },
})

-- A vessel's shape tells how strong its brew is, and the colour what it does.
local VIAL = [[
    ..edc..
    ..dcb..
    .98876.
    ..986..
    .97664.
    .97554.
    .86553.
    .76543.
    .65442.
    ..432..
]]
local FLASK = [[
    ....edc....
    ....dcb....
    ...98876...
    ....986....
    ...98776...
    .997666554.
    97965555443
    87655554433
    75555544332
    65544443322
    .443333221.
    ...22211...
]]
local FLAGON = [[
    .....gfe.....
    .....fed.....
    ....98876....
    .....986.....
    .....976.....
    ...9977655...
    .99766665544.
    9796655554433
    gffffeeeedddc
    8765555444332
    7655554443322
    6554444333221
    .44433332211.
    ...2222111...
]]
local DECANTER = [[
    .....g.....
    ....gfe....
    .....e.....
    ....986....
    ....975....
    ....975....
    ...97654...
    ...97554...
    ..9765443..
    ..87gfe43..
    .8765e5432.
    .765544332.
    76554443321
    .ffeeeddcc.
]]
local PHIAL = [[
    ...fed...
    ...edc...
    .9988776.
    977666554
    976fgf543
    865fgf443
    7655f4432
    .6544332.
    ..54322..
    ....2....
]]
local GREAT_PHIAL = [[
    ....gfe....
    ....fed....
    ....976....
    .gffffeeed.
    f977666554d
    f976fgf554d
    f86fgggf43d
    f765fgf443c
    e6555f4432c
    .e5544332c.
    ..e44322c..
    ...dd2cc...
    .....c.....
]]

---@param key string
---@param drawing string
---@param ramp string
---@param accent? string
local function brew(key, drawing, ramp, accent)
    kit.drawn({
        key = "item_" .. key,
        paint = { ramp = ramp, tone = 3.6, accent = accent or "wood" },
        drawings = { drawing },
    })
end

for _, line in ipairs({ { "healing", "red" }, { "mana", "blue" }, { "stamina", "leaf" } }) do
    brew("lesser_" .. line[1] .. "_potion", VIAL, line[2])
    brew(line[1] .. "_potion", FLASK, line[2])
    brew("greater_" .. line[1] .. "_potion", FLAGON, line[2], "gold")
end
brew("lesser_venom", VIAL, "venom", "bone")
brew("venom", FLASK, "venom", "bone")
brew("greater_venom", FLAGON, "venom", "bone")
brew("deadly_venom", DECANTER, "venom", "bone")
brew("cure_potion", FLASK, "gold")
brew("strength_potion", FLASK, "amber")
brew("dexterity_potion", FLASK, "teal")
brew("might_elixir", DECANTER, "red", "gold")
brew("finesse_elixir", DECANTER, "mint", "gold")
brew("arcana_elixir", DECANTER, "blue", "gold")
brew("giants_elixir", DECANTER, "autumn", "gold")
brew("warding_elixir", DECANTER, "violet", "gold")

for _, channel in ipairs(require("items.kit.channels")) do
    brew("lesser_" .. channel.key .. "_ward", PHIAL, channel.ramp, "bone")
    brew("greater_" .. channel.key .. "_ward", GREAT_PHIAL, channel.ramp, "gold")
end
