-- Magery. A spell winds up for 2 + its circle action points, and skills are in tenths.

power {
    key = "heal", name = "Heal", kind = "spell", circle = 1, look = "heal", sound = "heal",
    skill = "magery", skill_min = 0, skill_max = 400, mana = 4,
    windup_ap = 3, recovery_ap = 3, range = 10, helpful = true,
    effects = { { kind = "heal", amount = { min = 1, max = 5, per_skill = 10 } } },
}

power {
    key = "fireball", name = "Fireball", kind = "spell", circle = 3, look = "fire", sound = "fire",
    skill = "magery", skill_min = 200, skill_max = 600, mana = 9,
    windup_ap = 5, recovery_ap = 3, range = 10, speed = 14,
    effects = {
        { kind = "damage", channel = "fire", amount = { min = 10, max = 16 }, resisted = 75 },
    },
}
