-- The schools of Arcana, written as in might.lua. Unlike spells they need no book or reagents and
-- never fizzle, but each has a cooldown.

local fx = require("powers.kit.effects")
local school = require("powers.kit.school")

local frost = school { key = "frost", pillar = "arcana", skill = "magery" }
frost {
    tier = 25, key = "frost_bolt",
    text = "A shard of ice that chills the first body in its way.",
    mana = 5, windup_ap = 3, recovery_ap = 2, cooldown = 6,
    shape = "projectile", range = 10, speed = 16,
    fx.damage("cold", { 8, 12, per_skill = 10 }), fx.status("chilled", 4),
}
frost {
    tier = 50, key = "frost_nova",
    text = "Freezes the feet of the foes within two tiles of you.",
    mana = 9, windup_ap = 1, recovery_ap = 1, cooldown = 20,
    aim = "self", shape = "around_self", radius = 2, affects = "foes",
    fx.damage("cold", { 4, 8, per_skill = 8 }), fx.status("rooted", 4, { resisted = 50 }),
}
frost {
    tier = 75, key = "ice_lance",
    text = "A spear of ice through everyone in a line.",
    mana = 14, windup_ap = 4, recovery_ap = 2, cooldown = 12,
    aim = "ground", shape = "line", range = 9, telegraphed = true,
    fx.damage("cold", { 20, 30, per_skill = 20 }), fx.status("chilled", 4),
}
frost {
    tier = 100, key = "blizzard",
    text = "Three gusts of hail in two seconds, on everyone within three tiles of a place.",
    mana = 28, windup_ap = 6, recovery_ap = 2, cooldown = 30,
    aim = "ground", shape = "around_target", range = 10, radius = 3,
    fx.damage("cold", { 8, 12, per_skill = 12 }), fx.status("chilled", 4),
    fx.of("burst", { on = "ground", power = "blizzard_gust" }),
    fx.of("burst", { on = "ground", power = "blizzard_last_gust" }),
}
for key, delay_ms in pairs { blizzard_gust = 1000, blizzard_last_gust = 2000 } do
    power {
        key = key, name = "Blizzard", look = "hail", delay_ms = delay_ms,
        aim = "ground", shape = "around_target", radius = 3,
        effects = { fx.damage("cold", { 8, 12, per_skill = 12 }), fx.status("chilled", 4) },
    }
end

local aether = school { key = "aether", pillar = "arcana", skill = "magery" }
aether {
    tier = 25, key = "mana_shield",
    text = "A shield that takes any damage in the target's place.",
    mana = 8, windup_ap = 1, recovery_ap = 2, cooldown = 25, range = 10, helpful = true,
    fx.status("shielded", 20, { amount = { 10, per_skill = 25 } }),
}
aether {
    tier = 50, key = "repulse",
    text = "Throws everyone before you back by three tiles.",
    mana = 7, windup_ap = 1, recovery_ap = 1, cooldown = 15,
    aim = "ground", shape = "cone", range = 3, half_angle = 50,
    fx.damage("force", { 3, 6, per_skill = 6 }), fx.of("push", { amount = 3 }), fx.stagger(0.5),
}
aether {
    tier = 75, key = "spellbreak",
    text = "Cuts off a spell at once, and silences its caster for five seconds.",
    mana = 10, recovery_ap = 2, cooldown = 20, range = 10,
    fx.status("silenced", 5, { resisted = 50 }),
}
aether {
    tier = 100, key = "evocation",
    text = "Draws in fifty mana, and for twelve seconds you cast faster.",
    windup_ap = 4, recovery_ap = 1, cooldown = 90, aim = "self", helpful = true,
    fx.of("mana", { amount = 50 }), fx.status("evocation", 12),
}

local ash = school { key = "ash", pillar = "arcana", faction = "karrak", skill = "magery" }
ash {
    tier = 25, key = "cinder_spray",
    text = "Sets alight everyone up to four tiles before you.",
    mana = 6, windup_ap = 2, recovery_ap = 2, cooldown = 10,
    aim = "ground", shape = "cone", range = 4, half_angle = 35,
    fx.damage("fire", { 4, 8, per_skill = 8 }), fx.status("burning", 4, { amount = 2 }),
}
ash {
    tier = 50, key = "wither",
    text = "The target rots for ten seconds.",
    mana = 8, windup_ap = 2, recovery_ap = 2, cooldown = 12, range = 10,
    fx.status("decay", 10, { amount = { 2, per_skill = 3 } }),
}
ash {
    tier = 75, key = "drain_life",
    text = "Takes the target's hits for your own.",
    mana = 14, windup_ap = 4, recovery_ap = 2, cooldown = 20, range = 8,
    fx.damage("necrotic", { 12, 18, per_skill = 15 }, { returned = true, resisted = 75 }),
}
ash {
    tier = 100, key = "pyre",
    text = "After a second the ground erupts within two tiles of a place, and is left burning.",
    mana = 28, windup_ap = 5, recovery_ap = 2, cooldown = 30,
    aim = "ground", shape = "around_target", range = 10, radius = 2, delay_ms = 1000,
    fx.damage("fire", { 25, 35, per_skill = 25 }), fx.status("burning", 5, { amount = 4 }),
    fx.place("fire_field", 3, 8),
}

local grove = school { key = "grove", pillar = "arcana", faction = "aelwyn", skill = "magery" }
grove {
    tier = 25, key = "sunbeam",
    text = "A ray of daylight through every foe in a line. The dead suffer most.",
    mana = 6, windup_ap = 2, recovery_ap = 2, cooldown = 10,
    aim = "ground", shape = "line", range = 8, affects = "foes",
    fx.damage("radiant", { 10, 14, per_skill = 12 }), fx.status("blinded", 2),
}
grove {
    tier = 50, key = "regrowth",
    text = "Heals the target a little every second, for ten seconds.",
    mana = 8, windup_ap = 2, recovery_ap = 2, cooldown = 20, range = 10, helpful = true,
    fx.status("regrowth", 10, { amount = { 1, per_skill = 3 } }),
}
grove {
    tier = 75, key = "purify",
    text = "Ends all of the target's ailments, and heals it.",
    mana = 12, windup_ap = 1, recovery_ap = 2, cooldown = 20, range = 10, helpful = true,
    fx.of("cure"), fx.heal { 8, 12, per_skill = 15 },
}
grove {
    tier = 100, key = "sanctuary",
    text = "Heals and shields every ally within four tiles of you.",
    mana = 28, windup_ap = 4, recovery_ap = 2, cooldown = 45,
    aim = "self", shape = "around_self", radius = 4, helpful = true, affects = "allies",
    fx.heal { 15, 25, per_skill = 20 }, fx.status("shielded", 12, { amount = 25 }),
}
