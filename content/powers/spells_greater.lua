-- Magery, circles five to eight, written as in spells_lesser.lua.

local fx = require("powers.kit.effects")
local spell = require("powers.kit.spell")

local SERVICE = { 0, per_skill = 400 } -- the seconds for which an elemental or a beast stays

local function dispel()
    return fx.of("dispel", { amount = { 40, per_skill = 100 }, per_rank = 15 })
end

-- Fifth circle.
spell {
    page = 33, key = "blade_spirits", words = "In Jux Hur Ylem", reagents = "BP MR NS",
    text = "Summons whirling blades that fall on the nearest foe. Two follower slots.",
    aim = "ground", helpful = true,
    fx.summon("blade_spirits", 2, { 80, 119 }),
}
spell {
    page = 34, key = "dispel_field", words = "An Grav", reagents = "BP SS SA Ga",
    text = "Takes away the fields, conjured walls and gates within two tiles.",
    aim = "ground", shape = "around_target", radius = 2, helpful = true,
    fx.clear("field"),
}
spell {
    page = 35, key = "incognito", words = "Kal In Ex", reagents = "BM Ga NS",
    text = "Hides your name and face from players. Creatures hold half the grudge against you.",
    aim = "self", helpful = true,
    fx.status("incognito", { 0, per_skill = 120, cap = 144 }),
}
spell {
    page = 36, key = "magic_reflect", words = "In Jux Sanct", reagents = "Ga MR SS",
    text = "Turns spells that are aimed at you alone back on their caster, for 8 to 15 circles.",
    aim = "self", helpful = true, aids = { "inscription" },
    fx.status("magic_reflect", 300, { amount = { 8, per_skill = 4, per_aid = 3 } }),
}
spell {
    page = 37, key = "mind_blast", words = "Por Corp Wis", reagents = "BP MR NS SA",
    text = "Hurts the more, the further apart the target's best and worst stats are.",
    fx.damage("force", { 8, 12, cap = 45 }, { spread_percent = 50, resisted = 50 }),
}
spell {
    page = 38, key = "paralyze", words = "An Ex Por", reagents = "Ga MR SS",
    text = "Holds the target still until the time is up or it is hurt.",
    fx.status("paralyzed", { 7, per_skill = 20 }, { resisted = 75 }),
}
spell {
    page = 39, key = "poison_field", words = "In Nox Grav", reagents = "BP NS SS",
    text = "Five tiles of fumes that poison whoever enters them.",
    aim = "ground",
    fx.place("poison_field", 5, { 15, per_skill = 40 }),
}
spell {
    page = 40, key = "summon_creature", words = "Kal Xen", reagents = "BM MR SS",
    text = "Summons a bear that follows you and fights for you. Two follower slots.",
    aim = "self", helpful = true,
    fx.summon("summoned_bear", 2, SERVICE),
}

-- Sixth circle.
spell {
    page = 41, key = "dispel", words = "An Ort", reagents = "Ga MR SA",
    text = "Sends a summoned creature away, or strips anything else of its blessings.",
    dispel(),
}
spell {
    page = 42, key = "energy_bolt", words = "Corp Por", reagents = "BP NS",
    text = "A heavy bolt of raw energy. Cover can stop it.",
    speed = 16,
    fx.damage("force", { 24, 41 }, { resisted = 75 }),
}
spell {
    page = 43, key = "explosion", words = "Vas Ort Flam", reagents = "BM MR",
    text = "After two and a half seconds the target bursts into flame, with all that is beside it.",
    shape = "around_target", radius = 1, delay_ms = 2500,
    fx.damage("fire", { 23, 44 }, { resisted = 75 }),
    fx.shatter(4),
}
spell {
    page = 44, key = "invisibility", words = "An Lor Xen", reagents = "BM NS",
    text = "Hides the target, who may creep about, until it acts or is hurt.",
    helpful = true,
    fx.status("invisible", { 0, per_skill = 120 }),
}
spell {
    page = 45, key = "mark", words = "Kal Por Ylem", reagents = "BP BM MR",
    text = "Marks a rune for the place where you stand.",
    aim = "item", helpful = true,
    fx.of("mark", { on = "self" }),
}
spell {
    page = 46, key = "mass_curse", words = "Vas Des Sanct", reagents = "Ga NS MR SA",
    text = "Curses every foe within two tiles.",
    shape = "around_target", radius = 2, affects = "foes",
    fx.status("curse", { 0, per_skill = 120 }, { amount = { 1, per_skill = 10 } }),
}
spell {
    page = 47, key = "paralyze_field", words = "In Ex Grav", reagents = "BP Gi SS",
    text = "Five tiles that paralyze whoever enters them.",
    aim = "ground",
    fx.place("paralyze_field", 5, { 15, per_skill = 33 }),
}
spell {
    page = 48, key = "reveal", words = "Wis Quas", reagents = "BM SA",
    text = "Shows everyone who hides within six tiles.",
    aim = "ground", shape = "around_target", radius = 6, helpful = true, through_walls = true,
    fx.of("cure", { group = "hidden" }),
}

-- Seventh circle.
spell {
    page = 49, key = "chain_lightning", words = "Vas Ort Grav", reagents = "BP BM MR SA",
    text = "Lightning strikes every foe within two tiles. More than two share the damage.",
    shape = "around_target", radius = 2, affects = "foes",
    fx.damage("lightning", { 27, 48 }, { resisted = 50, shared = true }),
}
spell {
    page = 50, key = "energy_field", words = "In Sanct Grav", reagents = "BP MR SS SA",
    text = "Five tiles that nothing can cross or break, but that shots and spells pass through.",
    aim = "ground",
    fx.place("energy_field", 5, { 2, per_skill = 28 }),
}
spell {
    page = 51, key = "flame_strike", words = "Kal Vas Flam", reagents = "SS SA",
    text = "A pillar of fire rises under the target.",
    fx.damage("fire", { 27, 48 }, { resisted = 60 }),
}
spell {
    page = 52, key = "gate_travel", words = "Vas Rel Por", reagents = "BP MR SA",
    text = "Opens a gate to a rune's place for half a minute. Anyone may pass, and come back.",
    aim = "item", helpful = true,
    fx.of("gate", { on = "self", prop = "magic_gate", seconds = 30 }),
}
spell {
    page = 53, key = "mana_vampire", words = "Ort Sanct", reagents = "BP BM MR SS",
    text = "Takes all of the target's mana for yourself.",
    fx.of("mana", { amount = -30000, returned = true, resisted = 0 }),
    fx.status("drained", 10, { resisted = 0 }),
}
spell {
    page = 54, key = "mass_dispel", words = "Vas An Ort", reagents = "Ga MR BP SA",
    text = "Dispels everything within eight tiles but you.",
    aim = "ground", shape = "around_target", radius = 8,
    dispel(),
}
spell {
    page = 55, key = "meteor_swarm", words = "Flam Kal Des Ylem", reagents = "BM MR SA SS",
    text = "Meteors fall within two tiles, on friend and foe. More than two share the damage.",
    aim = "ground", shape = "around_target", radius = 2, delay_ms = 750,
    fx.damage("fire", { 27, 48 }, { resisted = 50, shared = true }),
    fx.shatter(6),
}
spell {
    page = 56, key = "polymorph", words = "Vas Ylem Rel", reagents = "BM SS MR",
    text = "For two minutes you have a troll's body, with its hide and its healing.",
    aim = "self", helpful = true,
    fx.status("polymorph", 120),
}

-- Eighth circle.
spell {
    page = 57, key = "earthquake", words = "In Vas Por", reagents = "BM Gi MR SA",
    text = "Takes three fifths of the hits of every foe within seven tiles, and 75 at most.",
    aim = "self", shape = "around_self", radius = 7, affects = "foes", through_walls = true,
    fx.damage("force", { 0, cap = 75 }, { hits_percent = 60 }),
    fx.stagger(1),
    fx.shatter(2),
}
spell {
    page = 58, key = "energy_vortex", words = "Vas Corp Por", reagents = "BM BP MR NS",
    text = "Summons a vortex that falls on the nearest foe. Two follower slots.",
    aim = "ground", helpful = true,
    fx.summon("energy_vortex", 2, 90),
}
spell {
    page = 59, key = "resurrection", words = "An Corp", reagents = "BM Ga Gi",
    text = "Raises a fallen player where they lie, with half their hits.",
    helpful = true, on_dead = true,
    fx.of("revive", { amount = 50 }),
}
spell {
    page = 60, key = "air_elemental", words = "Kal Vas Xen Hur", reagents = "BM MR SS",
    text = "Summons a swift spirit that throws lightning. Two follower slots.",
    aim = "self", helpful = true,
    fx.summon("air_elemental", 2, SERVICE),
}
spell {
    page = 61, key = "summon_daemon", words = "Kal Vas Xen Corp", reagents = "BM MR SS SA",
    text = "Summons a daemon, the strongest of servants. All five follower slots.",
    aim = "self", helpful = true,
    fx.summon("daemon", 5, SERVICE),
}
spell {
    page = 62, key = "earth_elemental", words = "Kal Vas Xen Ylem", reagents = "BM MR SS",
    text = "Summons a body of stone that draws the blows of your foes. Two follower slots.",
    aim = "self", helpful = true,
    fx.summon("earth_elemental", 2, SERVICE),
}
spell {
    page = 63, key = "fire_elemental", words = "Kal Vas Xen Flam", reagents = "BM MR SS SA",
    text = "Summons a living flame that hurls fire. Four follower slots.",
    aim = "self", helpful = true,
    fx.summon("summoned_fire", 4, SERVICE),
}
spell {
    page = 64, key = "water_elemental", words = "Kal Vas Xen An Flam", reagents = "BM MR SS",
    text = "Summons a wave that chills what it strikes. Three follower slots.",
    aim = "self", helpful = true,
    fx.summon("water_elemental", 3, SERVICE),
}
