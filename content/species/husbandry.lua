-- What tamers and bards lay on a creature. The ruleset's `pets` and `music` name these.

status {
    key = "soothed", name = "soothed", look = "soothed", harmful = true,
    stuns = true, ends_on_harm = true,
    text = "It stands still and listens to a tamer.",
}

status {
    key = "calmed", name = "calmed", look = "calmed", harmful = true,
    stuns = true, ends_on_harm = true,
    text = "Music has ended its fight, until it is hurt.",
}

status {
    key = "discordant", name = "discordant", look = "discordant", harmful = true,
    bonus = { more_damage = -20, toughness = -20 }, skills = { { percent = -20 } },
    text = "Music has taken a fifth of its skill, its damage and its toughness.",
}
