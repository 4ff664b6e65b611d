-- What things are made of and dyed with. Each gives a worn item its colour, and a dye covers a
-- material. A ramp is from art/palette.lua, and a shade is in tenths of a tone.

---@param define fun(definition: table)
---@param lines table[] each a key, a ramp and a shade
local function tints(define, lines)
    for _, line in ipairs(lines) do
        define { key = line[1], name = line[1]:gsub("_", " "), ramp = line[2], shade = line[3] }
    end
end

tints(material, {
    { "iron", "steel" },
    { "dull_copper", "dirt", -6 },
    { "shadow_iron", "fur", -14 },
    { "copper", "tile", 4 },
    { "bronze", "hay", -4 },
    { "fine_gold", "gold", 3 },
    { "agapite", "rose" },
    { "verite", "pine", 4 },
    { "valorite", "blue", 2 },
    { "silver", "snow" },

    { "oak", "wood" },
    { "ash", "bone", 4 },
    { "yew", "timber", -2 },
    { "heartwood", "moss", 2 },
    { "bloodwood", "red", -6 },
    { "frostwood", "snow", 3 },

    { "leather", "leather" },
    { "spined_leather", "slate", -2 },
    { "horned_leather", "russet", -5 },
    { "barbed_leather", "pine", -3 },
    { "dragonscale", "red", 2 },

    { "linen", "plaster", 3 },
    { "wool", "bone" },
    { "silk", "birch", 12 },
    { "shadowsilk", "violet", -16 },
})

tints(dye, {
    { "white", "birch", 14 },
    { "grey", "stone" },
    { "black", "fur", -18 },
    { "brown", "timber", 3 },
    { "crimson", "red", -5 },
    { "scarlet", "red", 4 },
    { "orange", "autumn", 4 },
    { "saffron", "amber", 9 },
    { "olive", "moss", -2 },
    { "green", "deep_leaf" },
    { "teal", "teal" },
    { "sky", "blue", 11 },
    { "blue", "blue" },
    { "navy", "blue", -12 },
    { "purple", "violet", -4 },
    { "pink", "rose", 9 },
})
