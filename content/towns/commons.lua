-- What stands in the streets, on waste ground and on the piers.

local picks = require("towns.picks")

commons {
    verge = picks [[
        colours_karrish 5 karrish civic gate rich, colours_aelwyn 5 aelwyn civic gate rich,
        colours_imperial 5 imperial civic gate rich, colours_orcish 5 orcish,
        bench_s 3 karrish aelwyn, town_stone_bench_s 3 imperial, town_pump_s 2 karrish imperial,
        town_bollard 2 karrish imperial capital city, town_chain_posts_s 2 karrish rich civic,
        garden_planter_s 3 aelwyn imperial, garden_urn 3 aelwyn imperial rich civic,
        garden_lemon_tree 3 imperial, lamp_moonstone 2 aelwyn, lamp_beacon 2 karrish,
        statue_bust 2 imperial rich, wayside_niche karrish imperial,
        town_sedan_s imperial rich, town_sledge_s karrish craft common outer,
        town_hitching_rail_s 3 gate, mounting_steps_s karrish imperial gate rich,
        town_handcart_s 2 craft common gate, town_fire_cart_s craft common karrish imperial,
        trough_s gate outer,
        barrel 2 craft common, crate_stack 2 craft, quay_bales 3 craft port,
        yard_rain_butt common outer, market_chestnuts civic gate, cheval_de_frise_s 2 orcish,
        town_war_horn orcish, hay_bale 2 village, cherry_tree 3 aelwyn capital city town green
    ]],
    overhead = picks [[
        town_bunting_s karrish imperial capital city town,
        town_lantern_string_s aelwyn capital city town
    ]],
    litter = picks [[
        litter_weeds 6, litter_straw 4, litter_puddle 2, litter_dung 2 gate craft outer common,
        litter_drain 3 karrish imperial capital city, litter_crock craft common,
        litter_bottles gate common, litter_scraps 2 civic common, litter_handbill civic gate,
        litter_hopscotch common capital city, litter_petals 8 aelwyn, litter_gnawed 8 orcish,
        litter_purse gate civic, litter_shavings 3 craft, leaves_fallen 2 aelwyn karrish
    ]],
    trees = picks [[
        pine 2 karrish green, apple_tree karrish imperial green, birch 2 aelwyn green,
        cherry_tree 2 aelwyn green, garden_cypress 3 imperial green arid, dead_tree orcish,
        palm 3 arid karrish aelwyn imperial, acacia 2 arid, spruce_snow 3 frozen
    ]],
    plants = picks [[
        bush_flower 3 karrish aelwyn imperial green, bush_berry green, bush 2 green,
        bush_dark karrish orcish green, stump orcish, rock orcish, agave 2 arid,
        prickly_pear 2 arid, sagebrush 2 arid, bush_snowy 3 frozen, winterberry frozen
    ]],
    cargo = picks [[
        barrel 2, crate, crate_stack, sacks, quay_bales 2, hawser_coil 2, cargo_net, quay_cat,
        quay_sea_chest, market_fish_basket 2, market_amphorae 2 imperial
    ]],
    boats = picks "quay_smack_s",
    lots = picks [[
        garden 6 karrish aelwyn imperial civic rich, herbs 2 karrish aelwyn imperial,
        field 3 outer common gate craft, vegetables 2, orchard 3 karrish aelwyn imperial,
        drill orcish, midden 3 orcish, drill 40 fort
    ]],
}
