-- The icons of what elixirs and wards leave on their drinker.
local draw = require("art.icons.kit.draw")

local icon = draw.icons { prefix = "status_", side = 16, corner = 1, rim = "mint" }

icon("strength_potion", "teal", "fist:amber")
icon("dexterity_potion", "teal", "wing:lime")
icon("might_elixir", "teal", "fist:red")
icon("warding_elixir", "teal", "sun:gold + shield:snow 0,0 0.7")
icon("finesse_elixir", "teal", "wing:mint")
icon("arcana_elixir", "teal", "orb:blue")
icon("giants_elixir", "teal", "fist:autumn 0,0 1.15")

for _, channel in ipairs(require("items.kit.channels")) do
    local shield = "shield:" .. channel.ramp .. " 0,0 0.8"
    icon("lesser_" .. channel.key .. "_ward", "teal", shield)
    icon("greater_" .. channel.key .. "_ward", "teal", "ring:gold 0,0 1.15 + " .. shield)
end

-- A meal's icon is a loaf under the sign of what the dish does.
for dish, gift in pairs {
    ale = "shield:amber", apple_pie = "plus:red", pumpkin_soup = "snowflake:ice",
    berry_tart = "wing:lime", fish_stew = "book:blue", meat_pie = "fist:red", wine = "drop:violet",
    honeyed_ham = "heart:blood", venison_stew = "fist:gold", honey_cake = "orb:blue",
    hunters_feast = "crown:gold",
} do
    icon("fed_on_" .. dish, "moss", "loaf:amber -1,5 0.8 + " .. gift .. " 2,-3 0.72")
end
