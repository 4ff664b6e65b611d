-- Books and runes. Each spell has the recipe of its scroll: see powers/kit/spell.lua.
local group = require("crafts.kit.recipes").group

group("inscription", "Books and runes", {
    { "blank_map", 0, "blank_scroll 2" },
    { "spellbook", 20, "blank_scroll 10, leather" },
    { "recall_rune", 35, "granite, blood_moss, black_pearl", mana = 11 },
})

for channel, heart in pairs({
    fire = "fire_essence 2", cold = "giants_tooth", lightning = "amber 3", force = "wisp_essence 2",
    radiant = "silver_ingot 2", necrotic = "ectoplasm 2",
}) do
    group("inscription", "Focus runes", {
        { channel .. "_focus", 75, "marble 2, sapphire, " .. heart, mana = 30, design = "focus" },
    })
end
