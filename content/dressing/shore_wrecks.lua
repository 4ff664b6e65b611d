-- Shipwrecks.

local dress = require("atlas.dress")

dress.scene {
    key = "broken_merchantman", at = "shipwreck", ground = "sand",
    plan = {
        "    .w..r...     ",
        "  .S......w.b.   ",
        " ........x....w  ",
        ".w........c..... ",
        ".........p.......",
        "..k......h.B.....",
        ".........p.......",
        ".M....k..........",
        " .....a.pp.......",
        "..w......l...F.w.",
        " .T...C..o...A.. ",
        "  ....w...y.n..  ",
        "    .....p...    ",
    },
    legend = {
        r = "barnacle_rock", S = "wreck_stern_e", w = "bladderwrack|kelp_stranded", b = "weed_rock",
        x = "crate_stack", p = "wreck_planks", B = "wreck_bow_s", k = "cask_stove_s",
        h = "hatch_grating", c = "cargo_net", M = "mast_fallen_s", a = "amphorae", F = "figurehead",
        l = "ships_bell", T = "sail_torn_s", C = "chest_buried_s", o = "bone_pile",
        A = "anchor_rusted_s", n = "anchor_chain", y = "ships_wheel_s",
    },
}

dress.scene {
    key = "survivors_camp", at = "shipwreck", ground = "sand",
    plan = {
        "    .........    ",
        "  .B........S..  ",
        " ..........w.... ",
        ".w........M......",
        "..............r..",
        ".r...p..p........",
        "...x...........R.",
        "..bb..y..........",
        "..b.......k......",
        " .H.....f....c.. ",
        " ....s....s..... ",
        "  ..C..g....m..  ",
        "    .........    ",
    },
    legend = {
        B = "wreck_bow_s", S = "sea_stack", w = "bladderwrack", M = "mast_fallen_e",
        r = "weed_rock", p = "wreck_planks", x = "crate_stack", R = "log_raft_s", b = "barrel",
        y = "ships_wheel_e", k = "cask_stove_e", H = "sail_torn_s", f = "campfire",
        c = "hawser_coil", s = "stool", C = "chest_buried_s", g = "fish_basket",
        m = "message_bottle",
    },
}

dress.scene {
    key = "ships_graveyard", at = "shipwreck", ground = "sand",
    plan = {
        "    .........    ",
        "  .S......A....  ",
        " ...........w.r. ",
        ".r........w......",
        "..........W......",
        "..w..p.k.........",
        ".W...............",
        "......o...n.a..F.",
        "...........p..w..",
        "....k..p.........",
        " ......l...B.... ",
        "  ..w....C....o  ",
        "     .......     ",
    },
    legend = {
        S = "wreck_stern_s", A = "sea_arch_s", w = "bladderwrack|kelp_stranded",
        r = "barnacle_rock", W = "wreck_ribs_s", p = "wreck_planks", F = "figurehead",
        o = "bone_pile", n = "anchor_chain", a = "anchor_rusted_s", k = "crab_shell",
        l = "ships_bell", B = "boat_rotten_s", C = "chest_buried_e",
    },
}
