-- What Might, Finesse and Arcana teach.

power {
    key = "cleave", name = "Cleave", kind = "ability", look = "slash",
    text = "One wide blow at all who stand before you, which leaves them bleeding.",
    needs = "melee", stamina = 30, windup_ap = 2, recovery_ap = 5, cooldown_ms = 8000,
    aim = "ground", shape = "cone", half_angle = 60, telegraphed = true,
    effects = {
        { kind = "damage", weapon_percent = 110 },
        {
            kind = "status", status = "bleeding",
            amount = { min = 2, max = 2 }, ms = { min = 4000, max = 4000 },
        },
    },
}
