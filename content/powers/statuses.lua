-- The statuses that spells and abilities give.

---@param look string
---@param harmful boolean?
---@return fun(line: table)
local function looking(look, harmful)
    return function(line)
        line.name = line.name or line.key:gsub("_", " ")
        line.look, line.harmful = line.look or look, harmful
        status(line)
    end
end
local boon, ward, bane = looking("blessed"), looking("warded"), looking("cursed", true)

boon { key = "agility", each = { dexterity = 1 }, text = "Raises Dexterity." }
boon { key = "cunning", each = { intelligence = 1 }, text = "Raises Intelligence." }
boon { key = "strength", each = { strength = 1 }, text = "Raises Strength." }
boon {
    key = "bless", name = "blessed", each = { strength = 1, dexterity = 1, intelligence = 1 },
    text = "Raises all three stats.",
}

-- A creature's blows and pace do not follow from its stats, so these also lower them directly.
bane {
    key = "clumsy", look = "weakened", each = { dexterity = -1, swing_speed = -1 },
    text = "Lowers Dexterity and the speed of blows.",
}
bane {
    key = "feeblemind", name = "feebleminded", look = "weakened",
    each = { intelligence = -1, mana_regain = -3 }, text = "Lowers Intelligence and mana.",
}
bane {
    key = "weaken", name = "weakened", look = "weakened",
    each = { strength = -1, more_damage = -1 }, text = "Lowers Strength and damage.",
}
bane {
    key = "curse", name = "cursed", text = "Lowers all three stats, and more damage gets through.",
    each = { strength = -1, dexterity = -1, intelligence = -1, toughness = -1 },
}
bane {
    key = "drained", look = "weakened", bonus = { mana_regain = -50 },
    text = "Mana returns half as fast.",
}
bane {
    key = "paralyzed", look = "paralysed", stuns = true, ends_on_harm = true,
    text = "You can neither move nor act until you are hurt.",
}
bane { key = "rooted", look = "rooted", roots = true, text = "You cannot take a step." }
bane { key = "crippled", look = "weakened", slow = 50, text = "You move half as fast." }
bane { key = "silenced", look = "silenced", silences = true, text = "You can cast no spells." }
bane {
    key = "blinded", look = "weakened", bonus = { accuracy = -50 },
    text = "You hit half as often.",
}

boon { key = "night_sight", look = "night_sight", light = 70, text = "You see in the dark." }
boon {
    key = "telekinesis", look = "telekinesis", reach = 6,
    text = "You reach things and doors from afar.",
}
boon {
    key = "incognito", look = "incognito", alias = "a stranger", bonus = { threat = -50 },
    text = "Nobody knows your name or face.",
}
boon {
    key = "polymorph", look = "polymorph", name = "troll's form", form = "troll",
    bonus = { more_hits = 25, armour = 30, hits_regain = 300, poise = 50 },
    text = "A quarter more hits, a thick hide, and wounds that close four times as fast.",
}
boon {
    key = "invisible", look = "hidden", group = "hidden", slow = 50,
    hides = true, ends_on_act = true, ends_on_harm = true,
    text = "Nobody sees you until you act or are hurt, and you move at half speed.",
}
boon {
    key = "vanished", look = "hidden", group = "hidden", bonus = { critical = 100 },
    hides = true, ends_on_act = true, ends_on_harm = true,
    text = "Nobody sees you, and a swing from hiding is a critical.",
}
boon {
    key = "bloodlust", look = "enraged", bonus = { swing_speed = 30, leech = 25, toughness = -10 },
    text = "You strike faster and heal by a quarter of what you deal, but take more.",
}
boon {
    key = "evasive", look = "hasted", bonus = { evasion = 100, haste = 30 },
    text = "You are hit half as often, and move faster.",
}
boon {
    key = "hunters_focus", name = "hunter's focus", look = "hasted",
    bonus = { accuracy = 40, critical = 30, swing_speed = 30 },
    text = "You strike faster, truer, and more often a critical.",
}
boon {
    key = "evocation", look = "hasted", bonus = { faster_casting = 2, faster_recovery = 1 },
    text = "You cast and recover faster.",
}
boon {
    key = "regrowth", look = "regenerating", tick = "heals", tick_ms = 1000,
    text = "Heals you every second.",
}

ward {
    key = "reactive_armor", look = "reactive_armor", absorbs = "melee",
    text = "Soaks up blows struck by hand.",
}
ward {
    key = "protection", look = "protection", each = { focus = 1 },
    text = "Wounds may fail to spoil your spells.",
}
ward { key = "arch_protection", each = { armour = 3 }, text = "Adds armour." }
ward {
    key = "magic_reflect", look = "reflecting", reflects = true,
    text = "Turns spells back on their caster.",
}
ward {
    key = "shield_wall", bonus = { toughness = 100, poise = 200 }, slow = 30,
    text = "You take half damage and are hard to stagger, but move slower.",
}
ward {
    key = "barkskin", look = "thorned", bonus = { armour = 40, thorns = 25 },
    text = "Adds armour, and a quarter of each blow by hand goes back to its dealer.",
}
