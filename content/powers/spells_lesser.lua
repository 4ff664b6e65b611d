-- Magery, circles one to four. `per_skill` is what 100 Magery adds, and `resisted` the percent that
-- is left when the target resists.

local fx = require("powers.kit.effects")
local spell = require("powers.kit.spell")

---One point of a stat and another for each ten of Magery.
---@param key string
local function stat_change(key)
    return fx.status(key, { 0, per_skill = 120 }, { amount = { 1, per_skill = 10 } })
end

local function cure_poison()
    return fx.of("cure", { group = "poison", amount = { 82, per_skill = 75 }, per_rank = 17 })
end

-- First circle.
spell {
    page = 1, key = "clumsy", words = "Uus Jux", reagents = "BM NS",
    text = "Lowers Dexterity, and with it stamina and the speed of blows.",
    stat_change("clumsy"),
}
spell {
    page = 2, key = "create_food", words = "In Mani Ylem", reagents = "Ga Gi MR",
    text = "Puts a loaf of bread in your backpack.",
    aim = "self", helpful = true,
    fx.of("create", { on = "self", item = "bread", amount = 1 }),
}
spell {
    page = 3, key = "feeblemind", words = "Rel Wis", reagents = "Gi NS",
    text = "Lowers Intelligence, and with it mana.",
    stat_change("feeblemind"),
}
spell {
    page = 4, key = "heal", words = "In Mani", reagents = "Ga Gi SS",
    text = "Quickly closes a small wound.",
    helpful = true,
    fx.heal { 1, 5, per_skill = 10 },
}
spell {
    page = 5, key = "magic_arrow", words = "In Por Ylem", reagents = "SA",
    text = "A quick dart of flame, good for spoiling another's spell.",
    speed = 18,
    fx.damage("fire", { 4, 7 }, { resisted = 75 }),
}
spell {
    page = 6, key = "night_sight", words = "In Lor", reagents = "SA SS",
    text = "Lets one see by night and underground, for ten to twenty minutes.",
    helpful = true,
    fx.status("night_sight", { 600, per_skill = 600 }),
}
spell {
    page = 7, key = "reactive_armor", words = "Flam Sanct", reagents = "Ga SS SA",
    text = "A shell that soaks up blows struck by hand. Meditation and Inscription thicken it.",
    aim = "self", helpful = true, aids = { "meditation", "inscription" },
    fx.status("reactive_armor", 300, { amount = { 1, per_skill = 33, per_aid = 67, cap = 75 } }),
}
spell {
    page = 8, key = "weaken", words = "Des Mani", reagents = "Ga NS",
    text = "Lowers Strength, and with it the force of blows.",
    stat_change("weaken"),
}

-- Second circle.
spell {
    page = 9, key = "agility", words = "Ex Uus", reagents = "BM MR",
    text = "Raises Dexterity, and with it stamina.",
    helpful = true,
    stat_change("agility"),
}
spell {
    page = 10, key = "cunning", words = "Uus Wis", reagents = "MR NS",
    text = "Raises Intelligence, and with it mana.",
    helpful = true,
    stat_change("cunning"),
}
spell {
    page = 11, key = "cure", words = "An Nox", reagents = "Ga Gi",
    text = "Ends a poison. The stronger ones may outlast a novice's cure.",
    helpful = true,
    cure_poison(),
}
spell {
    page = 12, key = "harm", words = "An Mani", reagents = "NS SS",
    text = "A bite of cold that strikes at once, over any low cover.",
    fx.damage("cold", { 1, 15 }, { resisted = 75 }),
}
spell {
    page = 13, key = "magic_trap", words = "In Jux", reagents = "Ga SS SA",
    text = "Draws a glyph that explodes under the first foe to tread on it.",
    aim = "ground",
    fx.place("magic_trap", 1, { 60, per_skill = 120 }),
}
spell {
    page = 14, key = "magic_untrap", words = "An Jux", reagents = "BM SA",
    text = "Disarms every trap within two tiles: glyphs, snares, spikes, pits and chests.",
    aim = "ground", shape = "around_target", radius = 2, helpful = true,
    fx.clear("trap"),
}
spell {
    page = 15, key = "protection", words = "Uus Sanct", reagents = "Ga Gi SA",
    text = "Wounds are less likely to spoil your spells. Evaluating Intelligence, Meditation and "
        .. "Inscription set how much.",
    aim = "self", helpful = true, aids = { "evaluating_intelligence", "meditation", "inscription" },
    fx.status("protection", { 0, per_skill = 200, cap = 240 }, {
        amount = { 0, per_aid = 75, cap = 75 },
    }),
}
spell {
    page = 16, key = "strength", words = "Uus Mani", reagents = "MR NS",
    text = "Raises Strength, and with it hits and the force of blows.",
    helpful = true,
    stat_change("strength"),
}

-- Third circle.
spell {
    page = 17, key = "bless", words = "Rel Sanct", reagents = "Ga MR",
    text = "Raises Strength, Dexterity and Intelligence.",
    helpful = true,
    stat_change("bless"),
}
spell {
    page = 18, key = "fireball", words = "Vas Flam", reagents = "BP",
    text = "Hurls a ball of fire. Cover can stop it.",
    speed = 14,
    fx.damage("fire", { 10, 16 }, { resisted = 75 }),
}
spell {
    page = 19, key = "magic_lock", words = "An Por", reagents = "Ga BM SA",
    text = "Slams a door and holds it shut, or pins the things on a tile to the ground.",
    aim = "ground", helpful = true,
    fx.of("lock", { on = "ground", prop = "arcane_lock", seconds = { 30, per_skill = 120 } }),
}
spell {
    page = 20, key = "poison", words = "In Nox", reagents = "NS",
    text = "Poisons the target. Magery and Poisoning together make it stronger.",
    aids = { "poisoning" },
    fx.status("lesser_poison", 30, { resisted = 0 }),
    fx.status("poison", 30, { resisted = 0, from_skill = 1303 }),
    fx.status("greater_poison", 30, { resisted = 0, from_skill = 1703 }),
    fx.status("deadly_poison", 40, { resisted = 0, from_skill = 1999, percent = 10 }),
}
spell {
    page = 21, key = "telekinesis", words = "Ort Por Ylem", reagents = "BM MR",
    text = "For a while you take, open and gather things, and work doors, from six tiles further.",
    aim = "self", helpful = true,
    fx.status("telekinesis", { 15, per_skill = 45 }),
}
spell {
    page = 22, key = "teleport", words = "Rel Por", reagents = "BM MR",
    text = "Moves you at once to a tile in sight.",
    aim = "ground", helpful = true,
    fx.of("leap", { on = "self" }),
}
spell {
    page = 23, key = "unlock", words = "Ex Por", reagents = "BM SA",
    text = "Undoes a Magic Lock, or a chest's lock that is not beyond your Magery.",
    aim = "ground", shape = "around_target", radius = 1, helpful = true,
    fx.clear("lock"),
}
spell {
    page = 24, key = "wall_of_stone", words = "In Sanct Ylem", reagents = "BM Ga",
    text = "Raises three tiles of wall for ten seconds. It stops steps and shots until broken.",
    aim = "ground",
    fx.place("conjured_wall", 3, 10),
}

-- Fourth circle.
spell {
    page = 25, key = "arch_cure", words = "Vas An Nox", reagents = "Ga Gi MR",
    text = "Cures every ally within two tiles.",
    aim = "ground", shape = "around_target", radius = 2, helpful = true, affects = "allies",
    cure_poison(),
}
spell {
    page = 26, key = "arch_protection", words = "Vas Uus Sanct", reagents = "Ga Gi MR SA",
    text = "Gives armour to every ally within three tiles.",
    aim = "ground", shape = "around_target", radius = 3, helpful = true, affects = "allies",
    stat_change("arch_protection"),
}
spell {
    page = 27, key = "curse", words = "Des Sanct", reagents = "NS Ga SA",
    text = "Lowers Strength, Dexterity and Intelligence.",
    stat_change("curse"),
}
spell {
    page = 28, key = "fire_field", words = "In Flam Grav", reagents = "BP SS SA",
    text = "Five tiles of fire that set alight whoever enters them.",
    aim = "ground",
    fx.place("fire_field", 5, { 0, per_skill = 100 }),
}
spell {
    page = 29, key = "greater_heal", words = "In Vas Mani", reagents = "Ga Gi MR SS",
    text = "Closes a deep wound.",
    helpful = true,
    fx.heal { 1, 10, per_skill = 40 },
}
spell {
    page = 30, key = "lightning", words = "Por Ort Grav", reagents = "MR SA",
    text = "A bolt from above, which no low cover stops.",
    fx.damage("lightning", { 12, 20 }, { resisted = 75 }),
}
spell {
    page = 31, key = "mana_drain", words = "Ort Rel", reagents = "BP MR SS",
    text = "Spills up to a hundred of the target's mana, and slows its return.",
    fx.of("mana", { amount = { -100, -1 }, resisted = 0 }),
    fx.status("drained", 10, { resisted = 0 }),
}
spell {
    page = 32, key = "recall", words = "Kal Ort Por", reagents = "BP BM MR",
    text = "Takes you and your followers to the place for which a rune is marked.",
    aim = "item", helpful = true,
    fx.of("recall", { on = "self" }),
}
