-- Bandits come for a ranger's cabin. Tiles are counted from its door, x east and y south.

local layout = require("settlements.layout")
local set = require("scenarios.kit.set")

scenario {
    title = "The Cabin",
    text = "Bandits have come with a keg of powder. Shoot from the window, and hold the house.",
    hero = "Ranger", mind = "ranger", hour = 17,
    start = { x = 2, y = -1 }, camera = { x = -1, y = 2 },
    door = { x = 0, y = 0, key = "door_x" },
    outfit = set.orders { "build ranger" },
    opening = set.orders { "rouse desperate" },
}

for _, species in ipairs { "sapper", "halberdier", "halberdier", "thug", "rogue", "archer" } do
    foe { species = "bandit_" .. species, x = -1, y = 11 }
end

set.cabin {
    x = -4, y = -5, walls = "log", roof = "thatch",
    north = "#o###o##", south = "#o##d#o#", west = "##o##", east = "##o##",
}
set.plan {
    x = -4, y = -5,
    rows = {
        "BnF.Cs.k",
        "........",
        "A.cT.c.b",
        "W..r...w",
        "Dp.....l",
    },
    legend = {
        B = "bed_s", n = "nightstand_s", F = "fireplace_s+antlers_s", C = "cupboard_s",
        s = "stool", k = "keg_s+herbs_s", A = "chest_e", c = "chair_s", T = "long_table_s",
        b = "barrel", W = "weapon_rack_e+wall_shield_e", r = "pelt", w = "baskets",
        D = "dresser_e", p = "potted_plant", l = "floor_lantern",
    },
}
room { x = -4, y = -5, width = 8, depth = 5 }

local YARD = { x = -6, y = -7, width = 13, depth = 12, fence = "fence" }
layout.plot(YARD)
layout.plot {
    x = 3, y = 2, width = 3, depth = 2, terrain = "dirt", rows = { "cabbages", "pumpkin" },
}
set.clear { x = -7, y = -7, width = 15, depth = 13 }
set.track { { 0, 0 }, { 0, 6 }, { -1, 11 }, { -4, 18 }, { -5, 27 } }
set.plan {
    x = -6, y = -7,
    rows = {
        "h,         ,H",
        "             ",
        "w         bcs",
        "          b  ",
        "             ",
        "y         W  ",
        "y            ",
        " ff    t  fa ",
        ",           ,",
        "T  o         ",
        "  x          ",
        ", ,f    f   S",
    },
    legend = {
        h = "hide_frame", H = "beehive", w = "woodpile_e", b = "barrel", c = "crate", s = "sacks",
        y = "hay_bale", W = "woodpile_e", f = "flowers_red", t = "flower_tub", a = "crate_apples",
        T = "yard_archery_butt", o = "chopping_block", x = "firewood_bundle", S = "scarecrow",
        [","] = "grass_tall",
    },
}
layout.props { lantern_crook = { { 2, 5 } }, wall_lantern_x = { { -1, 0 } } }

set.forest(function(x, y) return math.abs(x) < 8 and y > -8 and y < 16 end)
