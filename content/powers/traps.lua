-- What a dungeon's chest can hide, and the tool for its lock. A trap's skill is the lock's.

local fx = require("powers.kit.effects")

item {
    key = "lockpick", name = "lockpick", plural = "lockpicks", weight = 1, stackable = true,
    value = 6, sound = "metal",
}

---The click comes early enough for the quick to step out of reach.
---@param line table a power's fields
local function trap(line)
    line.aim, line.shape, line.radius, line.delay_ms = "ground", "around_target", 2, 750
    line.affects = "foes"
    power(line)
end

trap {
    key = "chest_darts", name = "Dart Trap", look = "knife",
    effects = { fx.damage("piercing", { 12, 20 }), fx.status("bleeding", 4, { amount = 2 }) },
}
trap {
    key = "chest_fumes", name = "Poison Trap", look = "poison",
    effects = { fx.damage("poison", { 8, 12 }), fx.status("poison", 15) },
}
trap {
    key = "chest_blast", name = "Fire Trap", look = "blast",
    effects = { fx.damage("fire", { 10, 20, per_skill = 40 }), fx.stagger(1) },
}
