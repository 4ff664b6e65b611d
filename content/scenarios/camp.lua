-- A blessed hero walks into a camp of bandits. Tiles are counted from their fire.

local set = require("scenarios.kit.set")

scenario {
    title = "The Camp",
    text = "Four bandits, their barricades and their own powder. Cover can be shot away.",
    hero = "Champion", mind = "mage_3", hour = 18,
    start = { x = 3, y = 9 }, camera = { x = 0, y = -1 },
    outfit = set.orders { "build mage_3", "status champion 3600", "heal" },
    opening = set.orders { "rouse" },
}

for _, species in ipairs { "rogue", "halberdier", "archer", "mage" } do
    foe { species = "bandit_" .. species, x = 0, y = -2 }
end

set.clear { x = -7, y = -6, width = 14, depth = 12 }
for y = -6, 5 do
    local half = math.floor(math.sqrt(52 - (y + 0.5) ^ 2))
    ground { x = -half, y = y, width = 2 * half, terrain = "dirt" }
end
set.track { { 0, 4 }, { 3, 9 }, { 7, 15 }, { 9, 27 } }
set.plan {
    x = -7, y = -6,
    rows = {
        "+________     ",
        "|L.,T..F.$cc  ",
        "|........sb.W ",
        "|E.r..........",
        "|.....l.......",
        "|,..j.........",
        "|E....f.m..odo",
        " ..r..........",
        " Kk..U....e..n",
        " b....t...t.cb",
        "  R..P....Pg. ",
        "    V.    kV. ",
    },
    legend = {
        _ = "stockade_x", ["|"] = "stockade_y", ["+"] = "stockade_x+stockade_y", L = "lookout_post",
        T = "tent_patched_s", E = "tent_patched_e", F = "bandit_flag", ["$"] = "loot_heap",
        s = "loot_sack", f = "fire_spit", l = "log_seat_s", j = "log_seat_e", d = "dice_barrel",
        o = "camp_stool", e = "bottles_empty", k = "powder_keg", K = "powder_store", b = "barrel",
        c = "crate", n = "knife_target", t = "torch_stake", r = "bedroll_s", m = "mess_bowls",
        V = "cheval_de_frise_s", W = "wagon_covered_e", R = "barricade_heap_s", P = "pavise_s",
        g = "gabion", U = "camp_lute", [","] = "nettles",
    },
}

set.forest(function(x, y) return x * x + (y - 2) * (y - 2) < 120 end)
