-- The schools of Finesse, written as in might.lua.

local fx = require("powers.kit.effects")
local school = require("powers.kit.school")

local ARROW_SPEED = 24

local marksman = school { key = "marksman", pillar = "finesse" }
marksman {
    tier = 25, key = "aimed_shot",
    text = "A slow, heavy shot that cannot miss the first body in its way.",
    needs = "bow", stamina = 25, windup_ap = 5, recovery_ap = 4, cooldown = 8,
    shape = "projectile", speed = ARROW_SPEED,
    fx.weapon(150),
}
marksman {
    tier = 50, key = "crippling_shot",
    text = "A shot in the leg that halves the target's pace for six seconds.",
    needs = "bow", stamina = 25, windup_ap = 2, recovery_ap = 4, cooldown = 12, speed = ARROW_SPEED,
    fx.weapon(70), fx.status("crippled", 6),
}
marksman {
    tier = 75, key = "piercing_shot",
    text = "One shaft through everyone in a line.",
    needs = "bow", stamina = 35, windup_ap = 4, recovery_ap = 4, cooldown = 12,
    aim = "ground", shape = "line", telegraphed = true,
    fx.weapon(160), fx.status("bleeding", 4, { amount = 2 }),
}
marksman {
    tier = 100, key = "volley",
    text = "Arrows rain on everyone within two tiles of a place.",
    needs = "bow", stamina = 50, windup_ap = 4, recovery_ap = 5, cooldown = 20,
    aim = "ground", shape = "around_target", radius = 2, delay_ms = 750,
    fx.weapon(190),
}

local guile = school { key = "guile", pillar = "finesse" }
guile {
    tier = 25, key = "tumble",
    text = "Roll three tiles backward, and be hard to hit for three seconds.",
    stamina = 20, recovery_ap = 1, cooldown = 12, aim = "self", helpful = true,
    fx.of("push", { on = "self", amount = 3 }), fx.status("evasive", 3),
}
guile {
    tier = 50, key = "fan_of_knives",
    text = "Throws knives at everyone up to four tiles before you.",
    stamina = 30, windup_ap = 1, recovery_ap = 4, cooldown = 10,
    aim = "ground", shape = "cone", range = 4, half_angle = 40,
    fx.damage("piercing", { 5, 9, per_skill = 10 }), fx.status("bleeding", 3, { amount = 2 }),
}
guile {
    tier = 75, key = "vanish",
    text = "Disappear for up to eight seconds. A swing from hiding is a critical.",
    stamina = 25, recovery_ap = 1, cooldown = 45, aim = "self", helpful = true,
    fx.status("vanished", 8),
}
guile {
    tier = 100, key = "assassinate",
    text = "A thrust for the heart, with venom on the blade.",
    needs = "melee", stamina = 50, windup_ap = 3, recovery_ap = 5, cooldown = 25,
    fx.weapon(300), fx.status("greater_poison", 9),
}

local powder = school { key = "powder", pillar = "finesse", faction = "karrak" }
powder {
    tier = 25, key = "fire_arrow",
    text = "A shaft dipped in pitch, which burns for five seconds.",
    needs = "bow", stamina = 20, windup_ap = 3, recovery_ap = 4, cooldown = 8, can_miss = true,
    shape = "projectile", speed = ARROW_SPEED,
    fx.weapon(90), fx.status("burning", 5, { amount = { 2, per_skill = 2 } }),
}
powder {
    tier = 50, key = "caltrops",
    text = "Scatters spikes over three tiles. They wound and slow the foes who cross them.",
    stamina = 20, windup_ap = 1, recovery_ap = 2, cooldown = 20, aim = "ground", range = 4,
    fx.place("caltrops", 3, 20),
}
powder {
    tier = 75, key = "smoke_bomb",
    text = "Blinds the foes within two tiles of where it bursts.",
    stamina = 25, windup_ap = 1, recovery_ap = 2, cooldown = 25,
    aim = "ground", shape = "around_target", range = 7, radius = 2, speed = 12, affects = "foes",
    fx.status("blinded", 8), fx.stagger(0.5),
}
powder {
    tier = 100, key = "blasting_arrow",
    text = "A charge on a shaft. It blows apart bodies and cover within a tile of what it hits.",
    needs = "bow", stamina = 45, windup_ap = 4, recovery_ap = 5, cooldown = 20,
    shape = "projectile", speed = 18, radius = 1,
    fx.weapon(210, { channel = "fire" }), fx.of("push", { amount = 2 }), fx.shatter(6),
}

local hunt = school { key = "hunt", pillar = "finesse", faction = "aelwyn" }
hunt {
    tier = 25, key = "venom_arrow",
    text = "A shaft dipped in nightshade.",
    needs = "bow", stamina = 20, windup_ap = 3, recovery_ap = 4, cooldown = 8, can_miss = true,
    shape = "projectile", speed = ARROW_SPEED,
    fx.weapon(90), fx.status("lesser_poison", 12),
}
hunt {
    tier = 50, key = "snare",
    text = "Sets a noose that holds the first foe to step in it for six seconds.",
    stamina = 20, windup_ap = 1, recovery_ap = 2, cooldown = 15, aim = "ground", range = 4,
    fx.place("snare_trap", 1, 60),
}
hunt {
    tier = 75, key = "call_wolf",
    text = "A wolf runs with you for a minute. Two follower slots.",
    stamina = 30, windup_ap = 4, recovery_ap = 2, cooldown = 60, aim = "self", helpful = true,
    fx.summon("summoned_wolf", 2, 60),
}
hunt {
    tier = 100, key = "hunters_focus", name = "Hunter's Focus",
    text = "For twelve seconds you strike faster and truer.",
    stamina = 20, recovery_ap = 1, cooldown = 45, aim = "self", helpful = true,
    fx.status("hunters_focus", 12),
}
