-- Black powder. A keg goes off when its fuse runs out or anything hits it, and sets off others.

power {
    key = "keg_blast", name = "Blast", look = "blast",
    aim = "ground", shape = "around_target", radius = 1,
    effects = {
        { kind = "damage", channel = "fire", amount = { min = 25, max = 40 } },
        { kind = "shatter", on = "ground", amount = { min = 10, max = 10 } },
        { kind = "burst", on = "ground", power = "keg_shock" },
    },
}

power {
    key = "keg_shock", name = "Shock", look = "none",
    aim = "ground", shape = "around_target", radius = 2,
    effects = { { kind = "stagger", ms = { min = 1500, max = 1500 } } },
}

prop {
    key = "lit_keg", name = "lit powder keg", blocks = "tile", cover = "low", hits = 1,
    blast = "keg_blast", sound = "wood",
}

power {
    key = "plant_keg", name = "Plant a Keg", look = "plant",
    text = "Sets down a keg with a fuse of four seconds.",
    aim = "ground", range = 1, windup_ap = 4, recovery_ap = 2,
    effects = {
        { kind = "place", on = "ground", prop = "lit_keg", ms = { min = 4000, max = 4000 } },
    },
}

item {
    key = "powder_keg", name = "powder keg", plural = "powder kegs", weight = 150, sound = "wood",
    stackable = true,
    use = { verb = "Plant", power = "plant_keg", cooldown = "keg", cooldown_ms = 500 },
}
