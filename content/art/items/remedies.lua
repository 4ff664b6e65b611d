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

local BREWS = {
    healing_potion = "red", greater_healing_potion = "rose", cure_potion = "gold",
    stamina_potion = "leaf", mana_potion = "blue", strength_potion = "amber",
    dexterity_potion = "teal", warding_elixir = "violet",
}

for key, ramp in pairs(BREWS) do
    kit.drawn({
        key = "item_" .. key,
        paint = { ramp = ramp, tone = 3.6, accent = "wood" },
        drawings = { FLASK },
    })
end
