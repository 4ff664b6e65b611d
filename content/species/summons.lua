-- What spells and abilities summon. Those with an aggro range pick their own fights.

local fx = require("powers.kit.effects")

---@param line table a species' fields, with `powers` as a list of keys
local function summoned(line)
    line.name = line.name or line.key:gsub("_", " ")
    line.figure = line.figure or line.key
    line.behaviour, line.aggro_range = "beast", line.aggro_range or 0
    line.leash_range, line.respawn_seconds = 18, 1
    line.walk_step_ms, line.run_step_ms = 600, line.run_step_ms or 250
    for i, key in ipairs(line.powers or {}) do
        line.powers[i] = { power = key }
    end
    species(line)
end

summoned {
    key = "summoned_wolf", name = "hunter's wolf", figure = "grey_wolf", sound = "wolf",
    danger = 1, type = "beast", armour_class = "fur", hits = 80, skill = 700, armour = 16,
    attack = { damage_min = 5, damage_max = 10, ap = 6, channel = "piercing", sound = "bite" },
}
summoned {
    key = "summoned_bear", name = "summoned bear", figure = "brown_bear", sound = "bear",
    danger = 2, type = "beast", armour_class = "fur", hits = 110, skill = 600, armour = 24,
    attack = { damage_min = 7, damage_max = 13, ap = 8, sound = "claw" },
}
summoned {
    key = "blade_spirits", sound = "blades", aggro_range = 8,
    danger = 2, type = "construct", hits = 70, skill = 750, armour = 30,
    attack = { damage_min = 5, damage_max = 9, ap = 4, sound = "blade" },
}
summoned {
    key = "energy_vortex", sound = "wind", aggro_range = 8,
    danger = 3, type = "elemental", hits = 110, skill = 1000, armour = 30,
    attack = { damage_min = 10, damage_max = 15, ap = 5, channel = "lightning", sound = "fist" },
}
summoned {
    key = "air_elemental", sound = "wind", powers = { "elemental_spark" },
    danger = 3, type = "elemental", armour_class = "ethereal", hits = 110, skill = 800,
    attack = { damage_min = 6, damage_max = 10, ap = 5, channel = "force", sound = "fist" },
}
summoned {
    key = "earth_elemental", sound = "stone", run_step_ms = 300, bonus = { threat = 150 },
    danger = 3, type = "elemental", armour_class = "stone", hits = 200, skill = 800,
    attack = { damage_min = 10, damage_max = 18, ap = 9, channel = "bludgeoning", sound = "club" },
}
summoned {
    key = "water_elemental", sound = "water", powers = { "elemental_wave" },
    danger = 3, type = "elemental", hits = 190, skill = 850, armour = 30,
    bonus = { resist_cold = 120 },
    attack = { damage_min = 10, damage_max = 16, ap = 7, channel = "cold", sound = "fist" },
}
summoned {
    key = "summoned_fire", name = "fire elemental", figure = "fire_elemental", sound = "fire",
    powers = { "elemental_flame" }, bonus = { resist_fire = 160, resist_cold = -60 },
    danger = 4, type = "elemental", hits = 200, skill = 900, armour = 30,
    attack = { damage_min = 13, damage_max = 20, ap = 6, channel = "fire", sound = "fist" },
}
summoned {
    key = "daemon", sound = "daemon", powers = { "elemental_flame" },
    danger = 5, type = "demon", hits = 320, skill = 1000, armour = 50,
    attack = { damage_min = 17, damage_max = 27, ap = 7, sound = "claw" },
}

power {
    key = "elemental_spark", name = "Spark", look = "lightning",
    windup_ap = 3, recovery_ap = 3, cooldown_ms = 6000, range = 8,
    effects = { fx.damage("lightning", { 10, 16 }) },
}
power {
    key = "elemental_wave", name = "Wave", look = "water",
    windup_ap = 3, recovery_ap = 3, cooldown_ms = 7000, range = 6, speed = 12,
    effects = { fx.damage("cold", { 12, 18 }), fx.status("chilled", 4) },
}
power {
    key = "elemental_flame", name = "Flame", look = "fire",
    windup_ap = 3, recovery_ap = 3, cooldown_ms = 7000, range = 8, speed = 14,
    effects = { fx.damage("fire", { 14, 22 }), fx.status("burning", 3, { amount = 2 }) },
}
