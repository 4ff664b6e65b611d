-- What may stand on a plot, and how often in each district.

local picks = require("towns.picks")

local HOME_YARDS = picks [[
    vegetables 2, household 2, laundry, poultry, orchard, herbs, midden 8 orcish
]]
local HOME_FRONT = picks [[
    flower_tub 2 karrish aelwyn, garden_planter_s 3 karrish aelwyn imperial, yard_rain_butt,
    bench_s, woodpile_s 2 karrish orcish, sunflowers karrish aelwyn imperial,
    bush_flower 3 aelwyn, garden_lemon_tree 2 imperial, market_amphorae imperial, barrel,
    hide_frame 2 orcish, bone_pile orcish, yard_kennel_s
]]
local GOODS = picks "crate 2, barrel 2, sacks, crate_stack, quay_bales 2, town_handcart_s"
local STATELY = picks [[
    garden_topiary_cone 3 karrish imperial, garden_urn 3 karrish aelwyn imperial,
    garden_topiary_balls 2 imperial, statue_bust imperial, lamp_moonstone 2 aelwyn,
    bush_flower 2 aelwyn, lamp_beacon karrish orcish, totem 2 orcish
]]
local MARTIAL = picks [[
    weapon_rack_s 2, barrel, lamp_beacon, colours_karrish 2 karrish, colours_aelwyn 2 aelwyn,
    colours_imperial 2 imperial, colours_orcish 2 orcish
]]
local BELL_COTE = picks "finial_bell_cote karrish aelwyn imperial, finial_tusks orcish"
local GROUNDS = picks "garden karrish aelwyn imperial, midden orcish"

premises { key = "cottage", yards = HOME_YARDS, frontage = HOME_FRONT }
premises { key = "house", yards = HOME_YARDS, frontage = HOME_FRONT }
premises {
    key = "den", building = "cottage", room = "den", yards = HOME_YARDS, frontage = HOME_FRONT,
}
premises {
    key = "farmhouse", district = "outer",
    yards = picks "vegetables, stable", frontage = picks "hay_bale, sacks, churn, market_hen_cage",
}
premises { key = "manor", district = "rich", yards = GROUNDS, frontage = STATELY }
premises {
    key = "inn", district = "gate", sign = "shop_sign_inn", paved = true, yards = picks "stable",
    frontage = picks [[
        market_ale_table_s 3, market_cask_rack_s, barrel, town_hitching_rail_s,
        market_parasol 2 imperial aelwyn, flower_tub karrish aelwyn
    ]],
}
premises {
    key = "smithy", district = "craft", sign = "shop_sign_smithy", paved = true,
    yards = picks "smithy",
    frontage = picks "anvil, yard_coal_bin, yard_pig_iron, weapon_rack_s, grindstone_s",
}
premises {
    key = "warehouse", district = "craft", paved = true, yards = picks "goods", frontage = GOODS,
}
premises {
    key = "temple", district = "civic", paved = true, yards = picks "graves",
    crown = picks [[
        finial_steeple karrish, finial_moon_spire aelwyn, finial_dome imperial, finial_tusks orcish
    ]],
    frontage = picks [[
        statue_saint karrish aelwyn imperial, garden_cypress 3 karrish aelwyn imperial,
        garden_urn 2 karrish aelwyn imperial, lamp_beacon karrish orcish, lamp_moonstone aelwyn,
        totem 2 orcish
    ]],
}
premises {
    key = "bank", district = "civic", sign = "shop_sign_bank", paved = true,
    yards = GROUNDS, frontage = STATELY,
}
premises {
    key = "guildhall", district = "civic", sign = "shop_sign_guild", paved = true,
    yards = GROUNDS, frontage = STATELY, crown = BELL_COTE,
}
for _, key in ipairs { "barracks", "tower" } do
    premises {
        key = key, district = "gate", paved = true, yards = picks "drill", frontage = MARTIAL,
    }
end

-- Within a castle's walls.
premises {
    key = "keep", building = "manor", width = 20, depth = 14, yards = GROUNDS, frontage = MARTIAL,
    crown = BELL_COTE,
}

--- A shop or workshop, with the sign of its key.
---@param key string
---@param building "shop"|"workshop"
---@param room string
---@param yards string
---@param frontage string
local function trade(key, building, room, yards, frontage)
    premises {
        key = key, building = building, room = room, sign = "shop_sign_" .. key, paved = true,
        district = building == "shop" and "civic" or "craft",
        yards = picks(yards), frontage = picks(frontage),
    }
end

trade("shop", "shop", "shop_floor", "goods, household",
    "crate_apples 2, baskets, sacks, market_melons, market_cheeses, market_fruit_barrow_s")
trade("baker", "shop", "bakery", "bakehouse", "bread_rack_s 2, sacks 2, woodpile_s")
trade("butcher", "shop", "butchery", "household", "meat_hooks_s, butcher_block, market_hen_cage")
trade("apothecary", "shop", "dispensary", "herbs", "garden_herb_bed 2, market_spice_sacks")
trade("tailor", "shop", "tailors_room", "dyeworks", "market_rugs_s, dress_form, quay_bales")
trade("jeweller", "shop", "jewellers_room", "garden", "garden_topiary_balls, garden_urn")
trade("workshop", "workshop", "workroom", "timber", "plank_stack_e, yard_wheels_s 2, crate")
trade("potter", "workshop", "pottery", "pottery", "yard_pot_shelves_s, market_amphorae 2")
trade("tanner", "workshop", "leather_room", "tannery", "hide_frame 3, barrel")
trade("brewer", "workshop", "brewhouse", "brewery", "market_cask_rack_s, barrel, yard_raised_cask")
trade("mason", "workshop", "workroom", "masonry", "yard_ashlar 3, statue_unfinished, statue_bust")

district {
    key = "civic",
    premises = picks [[
        house 4, shop, baker 2, butcher, apothecary 2, tailor 2 karrish aelwyn imperial,
        jeweller karrish aelwyn imperial, inn, manor
    ]],
}
district {
    key = "rich",
    premises = picks "house 6, manor 3, jeweller karrish aelwyn imperial, tailor, den 8 orcish",
}
district {
    key = "gate",
    premises = picks "house 3, shop, baker, butcher, cottage 2, inn, smithy, warehouse, brewer",
}
district {
    key = "craft",
    premises = picks [[
        workshop 2, potter 2, tanner 2, brewer 2, mason 2, warehouse 2, smithy, cottage 2, house
    ]],
}
district {
    key = "common",
    premises = picks "house 5, cottage 5, shop, baker, butcher, workshop, potter, den 12 orcish",
}
district { key = "outer", premises = picks "cottage 8, house 2, farmhouse, tanner, den 16 orcish" }
