-- What fields grow, what encloses them, and what is left lying in them.

local dress = require("atlas.dress")

dress.crop { stages = "wheat_sprouts wheat_young wheat_green wheat_ripe", weight = 26 }
dress.crop { stages = "rye_sprouts rye_young rye_green rye_ripe", weight = 14 }
dress.crop { stages = "flax_sprouts flax_young flax_flowering flax_ripe", weight = 8 }
dress.crop { stages = "turnip_seedlings turnip_young turnip_leafy turnip_ripe", weight = 7 }
dress.crop { stages = "leek_seedlings leek_young leek_tall leek_flowering", weight = 4 }
dress.crop { stages = "cabbage_seedlings cabbage_young cabbage_hearting cabbage_ripe", weight = 7 }
dress.crop { stages = "pumpkin_seedling pumpkin_vine pumpkin_flowering pumpkin_ripe", weight = 6 }
dress.crop { stages = "bean_poles bean_climbing bean_flowering bean_ripe", weight = 4 }
dress.crop { stages = "hop_shoots hop_twining hop_leafy hop_ripe", weight = 3 }
dress.crop { stages = "vine_pruned vine_budding vine_leafy vine_ripe", weight = 6 }
dress.crop {
    stages = "sunflower_seedlings sunflower_young sunflower_budding sunflower_ripe", weight = 6,
}
dress.crop {
    stages = "lavender_cuttings lavender_young lavender_budding lavender_flowering", weight = 5,
}

dress.hedge { along = "hedgerow", gate = "field_gate", weight = 20 }
dress.hedge { along = "hawthorn_hedge", gate = "hedge_arch", weight = 10 }
dress.hedge { along = "laid_hedge", gate = "stile", weight = 7 }
dress.hedge { along = "hurdle", gate = "hurdle_broken", weight = 8 }
dress.hedge { along = "field_wall", gate = "squeeze_stile", weight = 12 }
dress.hedge { along = "split_rails", gate = "field_gate", weight = 6 }

dress.scatter {
    habitats = "crop",
    props = "scarecrow 36, crow_clapper 14, scarecrow_pumpkin 3, spade_in_earth 0.4",
}
dress.scatter {
    habitats = "crop", drift = 12,
    props = "flowers_red 160, cornflowers 120, thistle 50, wild_oats 120",
}
dress.scatter {
    habitats = "pasture", lands = "farmland",
    props = "straw_litter 6, haycock 14, feed_pail 2, staddle_stone 1, pitchfork 0.3",
}
dress.scatter {
    habitats = "verge", lands = "farmland",
    props = "straw_litter 8, milk_churns 2, sheaf 0.6",
}
dress.scatter { habitats = "orchard", props = "windfalls 70, apple_basket 20" }
