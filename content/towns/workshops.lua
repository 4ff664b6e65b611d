-- The common workshop, with a station for every craft. Its plot is 11 by 8 tiles.

local scene = require("towns.scene")

scene {
    key = "common_workshop", at = "crafts", only = "capital city town", most = 1, ground = "dirt",
    plan = {
        "kF..w..b.",
        "t........",
        "..a..s..h",
        ".........",
        "A..T...d.",
        ".........",
        "q..c..L..",
    },
    legend = {
        k = "yard_coal_bin", F = "forge_s", a = "anvil", w = "workbench_s", b = "fletchers_bench_s",
        t = "tinkers_bench_e", A = "alchemy_table_e", T = "tailors_table_s", d = "lectern_s",
        c = "campfire", s = "chopping_block", h = "hide_frame", L = "loom_s", q = "hand_quern",
    },
}
