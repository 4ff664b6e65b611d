-- What lies behind a building, or on a plot that has none.

local picks = require("towns.picks")

local PLAIN = picks [[
    fence karrish aelwyn imperial, wall_fieldstone_low karrish, picket_fence aelwyn,
    wall_sandstone_low imperial capital city, town_stake_fence orcish
]]
local FINE = picks [[
    town_railings karrish, garden_hedge aelwyn, town_balustrade imperial, town_stake_fence orcish
]]

yard {
    key = "vegetables", terrain = "furrows", fence = PLAIN, density = 90, spacing = 1,
    rows = true, props = picks "cabbages 3, pumpkin 2, sunflowers",
}
yard {
    key = "field", terrain = "furrows", fence = PLAIN, density = 96, spacing = 1,
    rows = true, props = picks "wheat 8, cabbages",
}
yard {
    key = "orchard", terrain = "grass", fence = PLAIN, density = 90, spacing = 4,
    props = picks "apple_tree 5 green, garden_lemon_tree 5 arid, winterberry 5 frozen, beehive",
}
yard {
    key = "herbs", terrain = "grass", fence = PLAIN, density = 85, spacing = 1,
    rows = true, features = picks "garden_birdbath, beehive",
    props = picks "garden_herb_bed, flowers_violet, flowers_white, cabbages, flowers_red",
}
yard {
    key = "garden", terrain = "grass", fence = FINE, density = 90,
    features = picks [[
        garden_pergola imperial aelwyn, garden_pool imperial, garden_flower_bed karrish aelwyn,
        sundial karrish, bench_s
    ]],
    props = picks [[
        bush_flower 3, flowers_red, flowers_violet, garden_urn 2, garden_topiary_cone 2,
        garden_topiary_balls 2 imperial karrish, garden_topiary_bird, garden_rose_arch_s 2 aelwyn,
        garden_cypress 2 imperial, garden_lemon_tree 2 imperial, lamp_moonstone aelwyn
    ]],
}
yard {
    key = "household", terrain = "grass", fence = PLAIN, density = 65,
    features = picks "farm_privy_s",
    props = picks [[
        woodpile_s, yard_lean_to_s, yard_rain_butt 2, yard_kennel_s, beehive, bush_berry 2 green,
        apple_tree green, palm arid, garden_herb_bed 2, washtub, chopping_block,
        market_hen_cage
    ]],
}
yard {
    key = "laundry", terrain = "grass", fence = PLAIN, density = 70,
    features = picks "washing_line_s, washtub",
    props = picks "washing_line_s, baskets, yard_rain_butt, flowers_white 2, bush_flower",
}
yard {
    key = "poultry", terrain = "dirt", fence = PLAIN, density = 70,
    features = picks "hen_coop_s, yard_kennel_s",
    props = picks "litter_straw 3, market_hen_cage, hay_bale, trough_s, sacks",
}
yard {
    key = "graves", terrain = "grass", fence = FINE, density = 90,
    features = picks "statue_saint karrish aelwyn imperial, garden_cypress, totem orcish",
    props = picks "headstone 8, flowers_white",
}
yard {
    key = "drill", terrain = "dirt", density = 75, spacing = 3,
    features = picks "yard_archery_butt, yard_archery_butt, weapon_rack_s",
    props = picks "training_dummy 3, yard_archery_butt, hay_bale",
}

--- A trodden yard, with a trade's plant and then its clutter.
---@param key string
---@param features string
---@param props string
local function works(key, features, props)
    yard {
        key = key, terrain = "dirt", fence = PLAIN, density = 70,
        features = picks(features), props = picks(props),
    }
end

works("smithy", "bloomery, yard_coal_bin, anvil",
    "yard_pig_iron 2, ore_pile 2, woodpile_s, quench_tub, yard_wheels_s, horseshoe_cast")
works("stable", "town_coach_s karrish imperial capital city, town_hitching_rail_s, trough_s",
    "hay_bale 3, cart_s, barrel, haystack, litter_straw 2, mounting_steps_s")
works("goods", "town_handcart_s, market_cask_rack_s",
    "crate_stack 3, crate, barrel 2, sacks 2, quay_bales 2, market_amphorae 2 imperial")
works("timber", "sawbuck_e, plank_stack_e, yard_lean_to_s",
    "woodpile_s, plank_stack_e, chopping_block, yard_wheels_s, litter_shavings 2")
works("pottery", "yard_kiln, yard_pot_shelves_s", "market_amphorae 2, woodpile_s, litter_crock")
works("dyeworks", "yard_cloth_rack_s, yard_dye_vats", "quay_bales, washtub, baskets")
works("tannery", "yard_tan_pits, hide_frame", "hide_frame 3, barrel, litter_puddle")
works("brewery", "yard_brew_copper, town_dray_s", "market_cask_rack_s, barrel 2, yard_raised_cask")
works("masonry", "statue_unfinished, town_stone_wagon_s", "yard_ashlar 4, statue_bust, rubble")
works("bakehouse", "yard_bread_oven, yard_lean_to_s", "sacks 3, woodpile_s, hand_quern")
works("midden", "hide_frame, town_skull_rack",
    "litter_gnawed 3, bone_pile 2, hide_frame, woodpile_s, cauldron")
