-- The last stand of whoever carries an emberheart.

local fx = require("powers.kit.effects")

item {
    key = "emberheart", name = "emberheart", plural = "emberhearts", weight = 10,
    grants = "mega_explosion",
}

power {
    key = "mega_explosion", name = "Mega Explosion", kind = "ability",
    text = "Once in a fight, close to death, you destroy everything within seven tiles, and most "
        .. "likely yourself. A killing blow sets it off.",
    last_stand = 25, barred_by = "spent", cooldown_ms = 10000, delay_ms = 600,
    aim = "self", shape = "around_target", radius = 7, through_walls = true,
    effects = {
        fx.status("spent", 10, { on = "self" }),
        fx.status("last_stand", 0.6, { on = "self" }),
        fx.damage("force", { 120, 160 }),
        fx.shatter(20),
    },
}

status {
    key = "last_stand", name = "last stand", look = "enraged", undying = true, stuns = true,
    text = "Nothing can kill you before the blast.",
}
status {
    key = "spent", name = "spent", look = "weakened", lasts_fight = true,
    text = "You have made your last stand in this fight.",
}
