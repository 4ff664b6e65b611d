-- The kinds of damage, and the colour of what wards each off. A focus is made only against magic.
return {
    { key = "slashing", ramp = "steel" },
    { key = "piercing", ramp = "sage" },
    { key = "bludgeoning", ramp = "dirt" },
    { key = "fire", ramp = "autumn", focus = true },
    { key = "cold", ramp = "ice", focus = true },
    { key = "lightning", ramp = "storm", focus = true },
    { key = "force", ramp = "arcane", focus = true },
    { key = "radiant", ramp = "amber", focus = true },
    { key = "necrotic", ramp = "shade", focus = true },
    { key = "blood", ramp = "blood" },
    { key = "poison", ramp = "venom" },
    { key = "acid", ramp = "lime" },
}
