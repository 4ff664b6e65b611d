-- Fish, hides, wool and milk.
local lines = require("gathering.kit.lines")

local keys, yield = lines.keys, lines.yield

local KNIVES = keys "skinning_knife dagger sickle"

harvest {
    key = "fish", verb = "fish", label = "Fishing", work = "fish", ms = 5000, reach = 4,
    water = true, skill = "fishing", tools = keys "fishing_pole", wear_percent = 15,
    yields = {
        yield("sturgeon", { percent = 12, needs = 80, window = { 40, 130 } }),
        yield("salmon", { percent = 30, needs = 50, window = { 10, 110 } }),
        yield("trout", { percent = 50, needs = 20, window = { -20, 90 } }),
        yield("perch", { window = { -60, 60 } }),
    },
    extras = {
        yield("boots", { percent = 1 }),
        yield("black_pearl", { amount = { 2, 5 }, percent = 6, needs = 30 }),
        yield("treasure_map_1", { percent = 1, needs = 50 }),
        yield("treasure_map_2", { percent = 0.6, needs = 75 }),
        yield("treasure_map_3", { percent = 0.3, needs = 95 }),
    },
    min_strokes = 5, max_strokes = 15, regrow_seconds = 900, click_with = "fishing_pole",
}

-- A carcass is skinned once: it rots long before this time is up.
for _, line in ipairs {
    { "small_game", "giant_rat goat sheep pig wild_boar", "hide", { 1, 1 } },
    { "great_game", "deer cow horse grey_wolf frost_wolf brown_bear", "hide", { 2, 3 } },
    { "fowl", "chicken harpy", "feather", { 6, 14 } },
    { "spiders", "giant_spider brood_mother", "raw_silk", { 2, 4 } },
    { "shades", "wraith lich bog_hag", "gloom_thread", { 1, 2 } },
    { "lizardmen", "lizardman", "spined_hide", { 2, 3 } },
    { "brutes", "troll ogre ettin", "horned_hide", { 2, 4 } },
    { "wyrms", "drake wyvern", "barbed_hide", { 3, 5 } },
    { "dragons", "ancient_dragon", "dragon_hide", { 8, 14 } },
} do
    harvest {
        key = line[1], verb = "skin", label = "Skinning", work = "cut", ms = 2200,
        carcasses = keys(line[2]), tools = KNIVES, wear_percent = 30,
        click_with = "skinning_knife",
        yields = { yield(line[3], { amount = line[4] }) }, regrow_seconds = 1800,
    }
end

status { key = "shorn", name = "shorn", look = "none", text = "Its fleece is growing back." }
status { key = "milked", name = "milked", look = "none", text = "It has no milk for now." }

harvest {
    key = "fleece", verb = "shear", label = "Shearing", work = "cut", ms = 1100, reach = 3,
    animals = keys "sheep", tools = keys "scissors skinning_knife dagger", wear_percent = 30,
    yields = { yield("fleece", { amount = { 1, 3 } }) }, regrow_seconds = 900,
    click_with = "scissors", marks = "shorn",
}

harvest {
    key = "milk", verb = "milk", label = "Milking", work = "pick", ms = 1100, reach = 3,
    animals = keys "cow goat", yields = { yield("milk", { amount = { 1, 2 } }) },
    regrow_seconds = 900, marks = "milked",
}
