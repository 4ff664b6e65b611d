-- The modifiers of elite bands. `elite` is the smallest band that may have one.
local move = require("species.kit.move")

status { key = "elite", name = "elite", look = "none", bonus = { more_hits = 50 } }

local function modifier(line)
    line.look, line.elite = line.key, line.elite or 1
    status(line)
end

modifier {
    key = "elite_hasted", name = "Hasted", text = "Strikes, recovers and moves faster.",
    bonus = { swing_speed = 40, cooldown_speed = 25, haste = 30 },
}
modifier {
    key = "elite_armoured", name = "Armoured", text = "Hard to wound, and hard to stagger.",
    bonus = { armour = 60, poise = 50 },
}
modifier {
    key = "elite_vampiric", name = "Vampiric", text = "Heals by 30 % of the damage that it deals.",
    bonus = { leech = 30 },
}

modifier {
    key = "elite_volatile", name = "Volatile", text = "Blows up a moment after it dies.",
    on_death = "corpse_explosion",
}
move {
    key = "corpse_explosion", look = "blast", aim = "self", shape = "around_self", radius = 2,
    delay_ms = 1200,
    also = {
        { kind = "damage", channel = "fire", amount = { min = 8, max = 8, own_percent = 20 } },
    },
}

modifier {
    key = "elite_frostbound", name = "Frostbound", text = "Every wound from it chills.",
    bonus = { resist_cold = 100 }, rider = "frostbound_chill",
}
move { key = "frostbound_chill", look = "none", status = { "chilled", 2000 } }

modifier {
    key = "elite_shielding", name = "Shielding", text = "Shields its band every six seconds.",
    elite = 2, tick = "pulses", tick_ms = 6000, pulse = "shielding_pulse",
}
move {
    key = "shielding_pulse", look = "arcane", helpful = true,
    aim = "self", shape = "around_self", radius = 4,
    also = {
        {
            kind = "status", status = "shielded",
            amount = { own_percent = 15 }, ms = { min = 4000, max = 4000 },
        },
    },
}

modifier {
    key = "elite_pack_leader", name = "Pack Leader", text = "Drives those near it to fury.",
    elite = 2, tick = "pulses", tick_ms = 2000, pulse = "rally",
}
move {
    key = "rally", look = "none", helpful = true, aim = "self", shape = "around_self", radius = 4,
    status = { "rallied", 2500 },
}
status {
    key = "rallied", name = "rallied", look = "enraged", text = "Strikes harder and faster.",
    bonus = { more_damage = 25, swing_speed = 15 },
}
