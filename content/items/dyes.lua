-- A dye covers the colour of an item's material. Each is a key, a ramp from art/palette.lua and a
-- shade in tenths of a tone.

for _, line in ipairs({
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
}) do
    dye { key = line[1], name = line[1], ramp = line[2], shade = line[3] }
end
