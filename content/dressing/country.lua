-- How thickly scenes lie, and those of the nooks in atlas/sites.lua.

local dress = require("atlas.dress")

-- The percent of such squares of 16 tiles, plots, forks and landings that have a scene.
for at, percent in pairs {
    open = 30, forest = 20, edge = 34, roadside = 42, bank = 40, beach = 50, cliff = 36, field = 15,
    paddock = 100, fork = 100, landing = 100,
} do
    setting { at = at, percent = percent }
end

dress.scene { key = "signpost", at = "fork", plan = { "s" }, legend = { s = "signpost" } }

dress.scene {
    key = "cargo", at = "landing",
    plan = {
        "cb ",
        "  l",
    },
    legend = { c = "crate_stack", b = "barrel", l = "lamp_post" },
}

dress.scene {
    key = "autumn_fairy_ring", at = "fairy_ring",
    plan = {
        "  mmm  ",
        " m   m ",
        "m     m",
        "m  o  m",
        "m     m",
        " m   m ",
        "  mmm  ",
    },
    legend = { m = "mushrooms", o = "oak_autumn" },
}

dress.scene {
    key = "apple_orchard", at = "orchard",
    plan = {
        "    a   a",
        "         ",
        "         ",
        "         ",
        "a   a    ",
        "        c",
        "         ",
        "     b b ",
        "a        ",
    },
    legend = { a = "apple_tree", b = "beehive", c = "crate_apples" },
}
