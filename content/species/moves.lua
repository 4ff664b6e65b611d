-- What creatures do besides their plain attack. Danger scales the damage, as it does a blow's.
local move = require("species.kit.move")

status {
    key = "webbed", name = "webbed", look = "webbed", harmful = true, roots = true,
    text = "Your feet are stuck fast.",
}
status {
    key = "hexed", name = "hexed", look = "cursed", harmful = true,
    bonus = { accuracy = -15, toughness = -10 },
    text = "You miss more often, and are hurt more easily.",
}
status {
    key = "frenzied", name = "frenzied", look = "enraged",
    bonus = { more_damage = 20, swing_speed = 15 },
    text = "Strikes harder and faster.",
}

-- Riders, which follow a blow that wounds.
move { key = "frost_bite", look = "none", status = { "chilled", 2000, percent = 40 } }
move { key = "spider_venom", look = "none", status = { "lesser_poison", 6500, percent = 25 } }
move { key = "wyvern_venom", look = "none", status = { "lesser_poison", 6500, percent = 40 } }
move { key = "raking_claws", look = "none", status = { "bleeding", 3000, 1, percent = 30 } }
move { key = "grave_rot", look = "none", status = { "decay", 4000, 1, percent = 35 } }

move {
    key = "spit_web", look = "web", range = 6, speed = 12, windup_ap = 3, cooldown_ms = 14000,
    status = { "webbed", 2000 },
}
move {
    key = "screech", aim = "self", shape = "around_self", radius = 2,
    windup_ap = 3, cooldown_ms = 15000, stagger = 1000,
}
move {
    key = "war_cry", helpful = true, aim = "self", shape = "around_self", radius = 5,
    windup_ap = 2, cooldown_ms = 25000, status = { "frenzied", 8000 },
}
move {
    key = "hex", look = "curse", range = 9, mana = 8, windup_ap = 4, cooldown_ms = 16000,
    status = { "hexed", 10000 },
}
move {
    key = "mend_flesh", look = "heal", helpful = true, range = 9, mana = 12, windup_ap = 6,
    cooldown_ms = 12000, heal = { 14, 22 },
}
move {
    key = "club_smash", look = "smash", aim = "ground", shape = "around_target", range = 2,
    radius = 1, telegraphed = true, windup_ap = 8, cooldown_ms = 14000,
    damage = { 12, 18, "bludgeoning" }, push = 1, shatter = 3,
}

-- For a foe that keeps its distance.
local function throw(key, look, channel, least, most)
    move {
        key = key, look = look, range = 9, speed = 14, windup_ap = 2, recovery_ap = 1,
        cooldown_ms = 5000, damage = { least, most, channel },
    }
end
throw("hurl_boulder", "boulder", "bludgeoning", 8, 13)
throw("hurl_javelin", "javelin", "piercing", 7, 12)
throw("throw_knife", "knife", "piercing", 7, 11)
throw("spit_bile", "acid", "acid", 5, 9)
throw("spit_fire", "fire", "fire", 18, 26)

move {
    key = "strangling_roots", aim = "ground", shape = "around_target", range = 8,
    radius = 1, telegraphed = true, windup_ap = 6, cooldown_ms = 14000,
    damage = { 6, 10, "piercing" }, status = { "webbed", 2500 },
}
move {
    key = "wail", aim = "self", shape = "around_self", radius = 3,
    windup_ap = 6, cooldown_ms = 15000, damage = { 7, 11, "necrotic" }, push = 2,
}

-- A monster's, every six seconds.
local function breath(key, least, most, range)
    move {
        key = key, aim = "ground", shape = "cone", half_angle = 25, range = range,
        telegraphed = true, windup_ap = 5, cooldown_ms = 4750,
        damage = { least, most, "fire" }, shatter = 1,
    }
end
breath("drake_breath", 8, 12, 7)
breath("dragon_breath", 16, 24, 9)
move {
    key = "fire_blast", look = "fire", shape = "projectile", range = 9, radius = 1, speed = 12,
    windup_ap = 4, cooldown_ms = 5000, damage = { 7, 11, "fire" },
}
move {
    key = "wing_buffet", look = "wind", aim = "self", shape = "around_self", radius = 2,
    windup_ap = 6, cooldown_ms = 20000, damage = { 10, 16, "bludgeoning" }, push = 3,
}
