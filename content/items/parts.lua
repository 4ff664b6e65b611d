-- What one craft makes for another, and boxes. Weights are in tenths of a stone.

for _, line in ipairs({
    { "nails", "nail", "nails", 0, 1, "metal" },
    { "hinge", "hinge", "hinges", 1, 4, "metal" },
    { "gears", "set of gears", "sets of gears", 2, 8, "metal" },
    { "spring", "spring", "springs", 1, 8, "metal" },
    { "vial", "empty vial", "empty vials", 1, 2, "bottle" },
    { "shaft", "shaft", "shafts", 1, 1, "wood" },
    { "blank_scroll", "blank scroll", "blank scrolls", 1, 3, "cloth" },
}) do
    item {
        key = line[1], name = line[2], plural = line[3], weight = line[4], value = line[5],
        sound = line[6], stackable = true,
    }
end

item {
    key = "tinkers_tools", name = "set of tinker's tools", plural = "sets of tinker's tools",
    weight = 10, value = 15, durability = 60, sound = "metal",
}

for _, line in ipairs({
    { "pouch", "pouch", "pouches", weight = 5, value = 4, items = 20, holds = 200 },
    { "wooden_box", "wooden box", "wooden boxes", weight = 20, value = 18, sound = "wood" },
    { "small_crate", "small crate", "small crates", weight = 40, value = 30, sound = "wood" },
    {
        "keepsake_chest", "keepsake chest", "keepsake chests",
        weight = 50, value = 80, sound = "wood",
    },
}) do
    item {
        key = line[1], name = line[2], plural = line[3], weight = line.weight, value = line.value,
        sound = line.sound,
        container = { max_items = line.items or 125, max_weight = line.holds or 4000 },
    }
end
