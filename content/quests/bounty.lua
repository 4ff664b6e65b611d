-- Every town pays for wolves.

quest {
    key = "wolf_bounty", name = "The wolf bounty", kind = "contract", repeat_minutes = 30,
    giver = "stablemaster",
    offer = "Wolves have been at the paddocks of {town} again. They lie up at {den}. Kill three, "
        .. "and I will pay for them.",
    places = { { key = "den", tiles = 90, name = "the wolves' den" } },
    steps = {
        {
            kind = "kill", task = "Kill wolves at {den}", species = "grey_wolf", count = 3,
            at = "den", to = "stablemaster", gold = 45, xp = 90,
            text = "{giver} pays for three wolves from {den}.",
            done = "Three fewer. The horses will sleep tonight, and so shall I.",
        },
    },
}
