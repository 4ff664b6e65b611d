-- The schools of Might. An action point (ap) is 250 ms, and cooldowns are in seconds.

local fx = require("powers.kit.effects")
local school = require("powers.kit.school")

local arms = school { key = "arms", pillar = "might" }
arms {
    tier = 25, key = "power_strike",
    text = "A blow with all your weight behind it.",
    needs = "melee", stamina = 25, windup_ap = 2, recovery_ap = 5, cooldown = 6, can_miss = true,
    fx.weapon(170),
}
arms {
    tier = 50, key = "cleave",
    text = "One wide blow at all who stand before you, which leaves them bleeding.",
    needs = "melee", stamina = 30, windup_ap = 2, recovery_ap = 5, cooldown = 8,
    aim = "ground", shape = "cone", half_angle = 60, telegraphed = true,
    fx.weapon(110), fx.status("bleeding", 4, { amount = 2 }),
}
arms {
    tier = 75, key = "charge",
    text = "Rush at a foe up to eight tiles away, and knock it off its feet.",
    needs = "melee", stamina = 30, windup_ap = 1, recovery_ap = 3, cooldown = 15, range = 8,
    fx.of("leap", { on = "self" }), fx.weapon(100), fx.stagger(1.5),
}
arms {
    tier = 100, key = "whirlwind",
    text = "Spin, and strike everyone and everything within two tiles.",
    needs = "melee", stamina = 50, windup_ap = 2, recovery_ap = 6, cooldown = 15,
    aim = "self", shape = "around_self", radius = 2,
    fx.weapon(180), fx.shatter(2),
}

local bulwark = school { key = "bulwark", pillar = "might" }
bulwark {
    tier = 25, key = "shield_bash",
    text = "A jolt with the shield that spoils a spell or a swing.",
    needs = "shield", stamina = 20, windup_ap = 1, recovery_ap = 2, cooldown = 10, range = 1,
    threat = 300,
    fx.damage("bludgeoning", { 4, 8, per_skill = 6 }), fx.stagger(1.5),
}
bulwark {
    tier = 50, key = "challenge",
    text = "A shout that turns every foe within five tiles on you.",
    stamina = 15, recovery_ap = 2, cooldown = 12,
    aim = "self", shape = "around_self", radius = 5, affects = "foes",
    fx.of("threat", { amount = { 100, per_skill = 200 } }),
}
bulwark {
    tier = 75, key = "shield_wall",
    text = "For eight seconds you take half damage.",
    needs = "shield", stamina = 25, recovery_ap = 1, cooldown = 40, aim = "self", helpful = true,
    fx.status("shield_wall", 8),
}
bulwark {
    tier = 100, key = "second_wind",
    text = "Shake off every ailment, and regain hits and stamina.",
    recovery_ap = 2, cooldown = 90, aim = "self", helpful = true,
    fx.of("cure"), fx.heal(40), fx.of("stamina", { amount = 75 }),
}

local fury = school { key = "fury", pillar = "might", faction = "karrak" }
fury {
    tier = 25, key = "rend",
    text = "A tearing blow that bleeds for six seconds.",
    needs = "melee", stamina = 20, windup_ap = 1, recovery_ap = 5, cooldown = 8, can_miss = true,
    fx.weapon(90), fx.status("bleeding", 6, { amount = { 2, per_skill = 2 } }),
}
fury {
    tier = 50, key = "bloodlust",
    text = "For ten seconds you strike faster and feed on the wounds that you deal.",
    stamina = 15, recovery_ap = 1, cooldown = 40, aim = "self", helpful = true,
    fx.status("bloodlust", 10),
}
fury {
    tier = 75, key = "earthsplitter",
    text = "Splits the ground for six tiles, and throws down whatever stands on it.",
    needs = "melee", stamina = 40, windup_ap = 3, recovery_ap = 5, cooldown = 15,
    aim = "ground", shape = "line", range = 6, telegraphed = true,
    fx.weapon(150), fx.stagger(1), fx.shatter(4),
}
fury {
    tier = 100, key = "red_harvest",
    text = "Reap all the foes before you, and heal by as much as they lose.",
    needs = "melee", stamina = 45, windup_ap = 3, recovery_ap = 5, cooldown = 30,
    aim = "ground", shape = "cone", range = 2, half_angle = 75, telegraphed = true,
    affects = "foes",
    fx.weapon(130, { returned = true }), fx.status("bleeding", 6, { amount = 3 }),
}

local warden = school { key = "warden", pillar = "might", faction = "aelwyn" }
warden {
    tier = 25, key = "thorn_strike",
    text = "A blow that leaves a poisoned thorn in the wound.",
    needs = "melee", stamina = 20, windup_ap = 1, recovery_ap = 5, cooldown = 8, can_miss = true,
    fx.weapon(100), fx.status("lesser_poison", 12),
}
warden {
    tier = 50, key = "barkskin",
    text = "For fifteen seconds thorny bark covers you.",
    stamina = 15, recovery_ap = 1, cooldown = 40, aim = "self", helpful = true,
    fx.status("barkskin", 15),
}
warden {
    tier = 75, key = "grasping_roots",
    text = "Roots tear at the foes within two tiles of a place, and hold them.",
    stamina = 35, windup_ap = 2, recovery_ap = 3, cooldown = 20,
    aim = "ground", shape = "around_target", range = 7, radius = 2, affects = "foes",
    fx.damage("piercing", { 10, 16, per_skill = 10 }), fx.status("rooted", 5),
}
warden {
    tier = 100, key = "dawnbreaker",
    text = "A blade of daylight, seven tiles long, that blinds foes and sears the dead.",
    needs = "melee", stamina = 45, windup_ap = 3, recovery_ap = 5, cooldown = 25,
    aim = "ground", shape = "line", range = 7, radius = 1, telegraphed = true, affects = "foes",
    fx.weapon(170, { channel = "radiant" }), fx.status("blinded", 4),
}
