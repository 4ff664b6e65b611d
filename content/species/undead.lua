-- The restless dead. kit/breed.lua explains the lines.
local define = require("species.kit.breed").define

local function undead(line)
    line.sound, line.type = line.key, "undead"
    define(line)
end

undead {
    key = "skeleton", behaviour = "brute", danger = 2, armour_class = "bare_bone",
    hits = 44, skill = 48, armour = 14, stats = { 65, 55, 20 },
    attack = { 4, 8, 7, sound = "blade" },
    aggro = 8, pace = { 800, 500 },
    loot = "bones 100 2-5, grave_dust 40 1-2", carries = "scimitar",
}
undead {
    key = "zombie", behaviour = "brute", danger = 2,
    hits = 80, skill = 38, armour = 14, stats = { 60, 30, 20 },
    attack = { 5, 10, 8, channel = "bludgeoning", sound = "fist" },
    aggro = 7, pace = { 1200, 800 },
    loot = "grave_dust 70 1-3, bones 50 1-2",
}
undead {
    key = "ghoul", behaviour = "beast", danger = 3,
    hits = 95, skill = 62, armour = 24, stats = { 90, 60, 40 },
    attack = { 6, 10, 6, sound = "claw", rider = "grave_rot" },
    powers = { { "spit_bile", min_range = 3 } },
    aggro = 9, pace = { 750, 400 },
    loot = "grave_dust 100 2-4, bones 70 1-4, amber 10",
}
undead {
    key = "wraith", behaviour = "caster", danger = 4, armour_class = "ethereal",
    hits = 170, skill = 78, stats = { 90, 60, 140 }, bonus = { leech = 15 },
    attack = { 7, 11, 8, channel = "necrotic", reach = 8, missile = "shadow" },
    powers = { { "wail", use = "escape" }, "hex", { "lightning", every_ms = 14000 } },
    aggro = 10, pace = { 800, 500 },
    loot = "ectoplasm 100 1-3, grave_dust 60 2-4, sapphire 15, energy_bolt_scroll 15",
}
undead {
    key = "lich", behaviour = "caster", danger = 5,
    hits = 250, skill = 88, armour = 10, stats = { 180, 60, 300 },
    attack = { 6, 10, 8, channel = "necrotic", reach = 10, missile = "shadow" },
    powers = {
        { "wail", use = "escape" }, "mend_flesh", "hex",
        { "energy_bolt", every_ms = 20000 }, { "lightning", every_ms = 12000 },
    },
    aggro = 11, pace = { 900, 550 },
    loot = "grave_dust 100 4-8, ectoplasm 80 2-4, ruby 40, diamond 20, mandrake_root 90 5-12, "
        .. "flame_strike_scroll 40, summon_daemon_scroll 15, gate_travel_scroll 20",
    carries = "black_staff",
}
