-- What the scenarios lay on their cast. Nothing in the world gives these.

status {
    key = "champion", name = "champion", look = "none", bonus = { more_hits = 150 },
}
status {
    key = "desperate", name = "desperate", look = "none",
    bonus = { more_damage = 60, accuracy = 50, more_hits = 30, resist_piercing = 100 },
}
