-- What stands at the foot of a pier.

local dress = require("atlas.dress")

dress.scene {
    key = "crane_wharf", at = "landing",
    plan = {
        "C  x",
        "   n",
        "b c ",
    },
    legend = {
        C = "dock_crane_s", x = "crate_stack", n = "cargo_net", b = "iron_bollard",
        c = "hawser_coil",
    },
}

dress.scene {
    key = "fish_landing", at = "landing",
    plan = {
        "N  l",
        "p  f",
        "  bf",
    },
    legend = {
        N = "net_rack_s", p = "pot_stack_s", f = "fish_basket", l = "lamp_post", b = "herring_tub",
    },
}

dress.scene {
    key = "chandlers_corner", at = "landing",
    plan = {
        "B  a",
        " h  ",
        "c  k",
    },
    legend = {
        B = "sea_beacon", a = "anchor_rusted_s", k = "tar_kettle", c = "anchor_chain",
        h = "hawser_coil",
    },
}

dress.scene {
    key = "ferrymans_rest", at = "landing",
    plan = {
        "o S ",
        "   b",
        "U   ",
    },
    legend = { o = "oar_rack_s", S = "sailors_shrine", b = "iron_bollard", U = "boat_upturned_s" },
}
