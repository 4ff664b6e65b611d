-- The main rooms that a town's premises put in place of their kind's.

room {
    key = "bakery", floor = "floor_flags",
    furniture = {
        { prop = "oven", at = "head", tall = true, flue = true },
        { prop = "counter", at = "counter" },
        { prop = "bread_rack", at = "wall", count = 3, per = 8, tall = true },
        { prop = "kneading_table", at = "wall" },
        { prop = "sacks", at = "edge", count = 2, per = 10 },
        { prop = "hand_quern", at = "edge" },
        { prop = "baskets", at = "edge" },
        { prop = "pan_rack", at = "hung" },
        { prop = "sconce", at = "hung" },
    },
}

room {
    key = "butchery", floor = "floor_flags",
    furniture = {
        { prop = "counter", at = "counter" },
        { prop = "meat_hooks", at = "wall", count = 2, per = 12, tall = true },
        { prop = "butcher_block", at = "middle" },
        { prop = "counter_scales", at = "wall" },
        { prop = "barrel", at = "edge", count = 2, per = 10 },
        { prop = "market_hen_cage", at = "edge" },
        { prop = "boar_head", at = "hung" },
        { prop = "sconce", at = "hung" },
    },
}

room {
    key = "dispensary",
    furniture = {
        { prop = "counter", at = "counter" },
        { prop = "apothecary_chest", at = "wall", count = 2, per = 10, tall = true },
        { prop = "copper_still", at = "wall" },
        { prop = "alchemy_table", at = "wall" },
        { prop = "bottle_rack", at = "wall", tall = true },
        { prop = "cauldron", at = "edge" },
        { prop = "market_spice_sacks", at = "edge" },
        { prop = "herbs", at = "hung", count = 3 },
        { prop = "sconce", at = "hung" },
    },
}

room {
    key = "tailors_room",
    furniture = {
        { prop = "tailors_table", at = "wall" },
        { prop = "hat_shelves", at = "wall", tall = true },
        { prop = "goods_shelves", at = "wall", tall = true },
        { prop = "standing_mirror", at = "wall" },
        { prop = "dress_form", at = "middle", count = 2, per = 10 },
        { prop = "loom", at = "wall", per = 24, tall = true },
        { prop = "quay_bales", at = "edge" },
        { prop = "oil_lamp", at = "edge" },
        { prop = "tapestry", at = "hung" },
        { prop = "rug", at = "rug" },
    },
}

room {
    key = "jewellers_room",
    furniture = {
        { prop = "display_case", at = "counter" },
        { prop = "jewellers_bench", at = "wall" },
        { prop = "strongbox", at = "wall" },
        { prop = "standing_mirror", at = "wall" },
        { prop = "crucible", at = "edge" },
        { prop = "oil_lamp", at = "edge", count = 2, per = 10 },
        { prop = "painting", at = "hung" },
        { prop = "rug", at = "rug" },
    },
}

room {
    key = "pottery", floor = "floor_earth",
    furniture = {
        { prop = "yard_pot_shelves", at = "wall", count = 2, per = 12 },
        { prop = "potters_wheel", at = "middle", count = 2, per = 12, seat = "stool" },
        { prop = "shelves", at = "wall", tall = true },
        { prop = "market_amphorae", at = "edge", count = 2, per = 10 },
        { prop = "washtub", at = "edge" },
        { prop = "sconce", at = "hung" },
    },
}

room {
    key = "leather_room",
    furniture = {
        { prop = "cobblers_bench", at = "wall" },
        { prop = "hat_shelves", at = "wall", tall = true },
        { prop = "hide_frame", at = "wall", count = 2, per = 12, tall = true },
        { prop = "table", at = "middle", seat = "stool" },
        { prop = "quench_tub", at = "edge" },
        { prop = "floor_lantern", at = "edge" },
        { prop = "pelt", at = "rug" },
    },
}

room {
    key = "brewhouse", floor = "floor_stone",
    furniture = {
        { prop = "market_cask_rack", at = "wall" },
        { prop = "mash_tun", at = "middle", count = 2, per = 12 },
        { prop = "copper_still", at = "wall" },
        { prop = "keg", at = "wall", count = 2, per = 12 },
        { prop = "sacks", at = "edge", count = 2, per = 10 },
        { prop = "barrel", at = "edge", count = 3, per = 8 },
        { prop = "sconce", at = "hung" },
    },
}

room {
    key = "den",
    furniture = {
        { prop = "fur_bed", at = "wall", count = 2, per = 10 },
        { prop = "brazier", at = "middle" },
        { prop = "weapon_rack", at = "wall", tall = true },
        { prop = "meat_hooks", at = "wall", per = 18, tall = true },
        { prop = "town_war_horn", at = "edge", chance = 30 },
        { prop = "cauldron", at = "edge" },
        { prop = "bone_pile", at = "edge" },
        { prop = "boar_head", at = "hung" },
        { prop = "antlers", at = "hung" },
        { prop = "pelt", at = "rug" },
    },
}
