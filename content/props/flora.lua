-- Wild plants, fungi and dead wood. The models are in art/flora.

local declare = require("props.kit.declare")

declare("soft", "plant") {
    aloe = "aloe", arctic_poppies = "arctic poppies", arrowhead = "arrowhead",
    bamboo_shoots = "bamboo shoots", bilberry = "bilberry", blight_weed = "blight weed",
    bluebells = "bluebells", boletes = "boletes", bracken = "bracken",
    bracken_withered = "withered bracken", bromeliad = "bromeliad", bush_burnt = "burnt bush",
    bush_dead = "dead bush", butterbur = "butterbur", caladium = "caladium",
    chanterelles = "chanterelles", cloudberries = "cloudberries", coral_fungus = "coral fungus",
    cornflowers = "cornflowers", corpse_flower = "corpse flower", cotton_grass = "cotton grass",
    cow_parsley = "cow parsley", crane_flower = "crane flower", cuckoo_pint = "cuckoo pint",
    cushion_pink = "cushion pink", daffodils = "daffodils", dandelion_clocks = "dandelion clocks",
    dandelions = "dandelions", dead_mans_fingers = "dead man's fingers",
    desert_grass = "desert grass", devils_tooth = "devil's tooth", dock = "dock",
    dwarf_willow = "dwarf willow", earthstars = "earthstars", edelweiss = "edelweiss",
    elephant_ears = "elephant ears", ember_lilies = "ember lilies", eye_stalks = "eye stalks",
    fiddleheads = "fiddleheads", fir_seedlings = "fir seedlings", fir_tip_buried = "buried firs",
    fly_agarics = "fly agarics", flytraps = "flytraps", foxgloves = "foxgloves",
    frozen_grass = "frozen grass", gentians = "gentians", ghost_pipes = "ghost pipes",
    harts_tongue = "hart's tongue", heather = "heather", heather_burnt = "burnt heather",
    heliconia = "heliconia", horsetails = "horsetails", ink_caps = "ink caps",
    lantern_plant = "lantern plant", liana_coil = "liana",
    lily_of_the_valley = "lily of the valley", loosestrife = "loosestrife",
    moonflowers = "moonflowers", morels = "morels", moth_orchid = "moth orchid",
    mullein = "mullein", nettles = "nettles", parasol_mushrooms = "parasol mushrooms",
    pincushion_cacti = "pincushion cacti", pitcher_plants = "pitcher plants",
    plume_reeds = "plume reeds", primroses = "primroses", puffballs = "puffballs",
    red_clover = "red clover", royal_fern = "royal fern", sagebrush = "sagebrush",
    scarlet_cups = "scarlet cups", skunk_cabbage = "skunk cabbage", snowdrops = "snowdrops",
    stinkhorns = "stinkhorns", sundew = "sundew", teasels = "teasels", thistle = "thistle",
    tumbleweed = "tumbleweed", tussock = "tussock", tussock_sedge = "tussock sedge",
    wild_oats = "wild oats", wild_strawberries = "wild strawberries", willowherb = "willowherb",
    witch_lights = "witch lights",
}

declare("flat", "plant") {
    acorns = "acorns", branch_fallen = "fallen branch", ivy_carpet = "ivy",
    moss_cushions = "moss cushions", petals_fallen = "fallen petals", pine_cones = "pine cones",
    reindeer_lichen = "reindeer lichen", roots_bare = "roots", slime_mould = "slime mould",
    sphagnum = "sphagnum",
}

declare("low", "plant") {
    agave = "agave", barrel_cactus = "barrel cactus", blackthorn = "blackthorn",
    blood_briar = "blood briar", bramble = "bramble", briar_tangle = "briars",
    bush_snowy = "snowy juniper", cholla = "cholla", cycad = "cycad", dwarf_pine = "dwarf pine",
    elderflower = "elderflower", fan_palm = "fan palm", gorse = "gorse", hazel = "hazel",
    hibiscus = "hibiscus", holly = "holly", prickly_pear = "prickly pear",
    rhododendron = "rhododendron", titan_arum = "titan arum", winterberry = "winterberry",
}

declare("post", "plant") {
    agave_flowering = "flowering agave", banana_plant = "banana plant",
    cactus_skeleton = "cactus skeleton", giant_bonnets = "giant bonnets",
    giant_toadstool = "giant toadstool", ocotillo = "ocotillo", organ_cactus = "organ cactus",
    tree_fern = "tree fern", yucca = "yucca",
}

declare("tall", "wood") {
    bamboo = "bamboo", root_plate = "uprooted tree", snag = "snag",
}

declare("low", "wood") {
    anthill = "anthill", cypress_knees = "cypress knees", log_birch = "birch log",
    log_charred = "charred log", log_hollow = "hollow log", log_nurse = "nurse log",
    log_snowy = "snowy log", stump_charred = "charred stump", stump_fungus = "rotting stump",
    stump_hollow = "hollow stump",
}
