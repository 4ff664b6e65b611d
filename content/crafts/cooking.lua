-- The dishes of items/dishes.lua.
local group = require("crafts.kit.recipes").group

group("cooking", "From the fire", {
    { "roast_meat", 0, "raw_meat" },
    { "grilled_fish", 0, "raw_fish" },
    { "omelette", 10, "egg 2, mushroom" },
    { "sausage", 25, "raw_meat 2, garlic", amount = 2 },
    { "honeyed_ham", 60, "raw_meat 4, honey 2" },
    { "hunters_feast", 90, "raw_meat 8, mushroom 4, bread 2, berries 4, honey" },
})

group("cooking", "From the pot", {
    { "pottage", 5, "turnip, leek, beans" },
    { "cheese", 20, "milk 2" },
    { "pumpkin_soup", 35, "pumpkin, milk, leek" },
    { "fish_stew", 45, "raw_fish 3, leek, turnip" },
    { "venison_stew", 70, "raw_meat 4, cabbage, mushroom 2, garlic" },
})

group("cooking", "From the oven", {
    { "bread", 0, "flour" },
    { "apple_pie", 30, "flour, apple 3, honey" },
    { "berry_tart", 40, "flour, berries 4, egg" },
    { "meat_pie", 50, "flour, raw_meat 3, leek" },
    { "honey_cake", 80, "flour 2, honey 2, egg 2, lavender" },
})

group("cooking", "From the cask", {
    { "ale", 15, "wheat 2, hops" },
    { "wine", 55, "grapes 5" },
})
