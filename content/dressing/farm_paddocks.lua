-- What stands in the middle of a hedged pasture.

local dress = require("atlas.dress")

dress.scene {
    key = "paddock_manger", at = "paddock", ground = "dirt",
    plan = {
        ",m ",
        ".,p",
        " . ",
    },
    legend = { m = "hay_manger_s", p = "feed_pail|", [","] = "straw_litter" },
}

dress.scene {
    key = "paddock_trough", at = "paddock", ground = "dirt",
    plan = {
        "t. ",
        ".,n",
    },
    legend = { t = "trough_s", n = "nettles|thistle", [","] = "straw_litter|" },
}

dress.scene {
    key = "paddock_bales", at = "paddock",
    plan = {
        "hb ",
        ",,f",
        " , ",
    },
    legend = { h = "haycock", b = "hay_bale", f = "pitchfork", [","] = "straw_litter" },
}

dress.scene {
    key = "paddock_milking", at = "paddock", weight = 20, ground = "dirt",
    plan = {
        "m, .t",
        ",... ",
        " .,p ",
        "c.   ",
    },
    legend = {
        m = "hay_manger_s", t = "trough_s", p = "feed_pail", c = "milk_churns",
        [","] = "straw_litter",
    },
}

dress.scene {
    key = "paddock_shade", at = "paddock", weight = 20,
    plan = {
        "a   g",
        " ww  ",
        "gw  t",
        "  d  ",
        " dd g",
    },
    legend = {
        a = "apple_tree", w = "windfalls", t = "trough_s", g = "grass_tall", d = "red_clover",
    },
}
