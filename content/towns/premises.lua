-- What may stand on a plot, and how often in each district.

local picks = require("towns.picks")

local HOME_YARDS = picks "vegetables 3, household 2, orchard"
local HOME_FRONT = picks "flower_tub 2, barrel, sunflowers, flowers_red"
local GOODS = picks "crate 2, barrel 2, sacks, crate_stack"
local FLOWERS = picks "flower_tub"

premises { key = "cottage", yards = HOME_YARDS, frontage = HOME_FRONT }
premises { key = "house", yards = HOME_YARDS, frontage = HOME_FRONT }
premises {
    key = "farmhouse", district = "outer",
    yards = picks "vegetables, stable", frontage = picks "hay_bale, sacks, churn",
}
premises {
    key = "manor", district = "rich",
    yards = picks "garden", frontage = picks "bush_flower 2, flower_tub",
}
premises {
    key = "inn", district = "gate", sign = "shop_sign_inn",
    yards = picks "stable", frontage = picks "barrel 2, flower_tub",
}
premises {
    key = "shop", district = "civic", sign = "shop_sign_shop",
    yards = picks "goods, household", frontage = picks "crate_apples 2, baskets, sacks",
}
premises {
    key = "smithy", district = "craft", sign = "shop_sign_smithy",
    yards = picks "smithy", frontage = picks "anvil, barrel, ore_pile",
}
premises {
    key = "workshop", district = "craft", sign = "shop_sign_workshop",
    yards = picks "timber", frontage = GOODS,
}
premises {
    key = "warehouse", district = "craft",
    yards = picks "goods", frontage = GOODS,
}
premises {
    key = "temple", district = "civic",
    yards = picks "graves", frontage = FLOWERS,
}
premises {
    key = "bank", district = "civic", sign = "shop_sign_bank",
    yards = picks "garden", frontage = FLOWERS,
}
premises {
    key = "guildhall", district = "civic", sign = "shop_sign_guild",
    yards = picks "garden", frontage = FLOWERS,
}
premises { key = "barracks", district = "gate", yards = picks "drill" }
premises { key = "tower", district = "gate", yards = picks "drill" }

-- Within a castle's walls.
premises { key = "keep", building = "manor", width = 20, depth = 14, yards = picks "garden" }

district { key = "civic", premises = picks "shop 5, house 4, inn, manor" }
district { key = "rich", premises = picks "house 6, manor 3, shop" }
district { key = "gate", premises = picks "house 3, shop 2, cottage 2, inn, smithy, warehouse" }
district { key = "craft", premises = picks "workshop 5, warehouse 2, smithy, cottage 3, house" }
district { key = "common", premises = picks "house 5, cottage 5, shop, workshop" }
district { key = "outer", premises = picks "cottage 8, house 2, farmhouse" }
