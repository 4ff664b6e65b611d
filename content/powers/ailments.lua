-- The statuses that many powers and creatures share.

-- Each tick takes a share of the hits that are left, so a poison weakens as its victim does.
local POISONS = {
    { "lesser_poison", "lesser poison", permille = 25, min = 4, tick_ms = 3000 },
    { "poison", "poison", permille = 31, min = 5, tick_ms = 3000 },
    { "greater_poison", "greater poison", permille = 62, min = 6, tick_ms = 3000 },
    { "deadly_poison", "deadly poison", permille = 125, min = 7, tick_ms = 4000 },
    { "lethal_poison", "lethal poison", permille = 250, min = 9, tick_ms = 5000 },
}

for level, poison in ipairs(POISONS) do
    status {
        key = poison[1], name = poison[2], look = "poison", harmful = true,
        text = "Takes a share of your hits every few seconds, and none return by themselves.",
        group = "poison", rank = level - 1, bonus = { hits_regain = -1000 },
        tick = "harms", tick_ms = poison.tick_ms,
        harm = { channel = "poison", permille = poison.permille, min = poison.min, max = 26 },
    }
end

---A status whose amount is the damage of each second.
---@param key string
---@param channel string
local function lingering(key, channel)
    status {
        key = key, name = key, look = key, harmful = true,
        text = ("Deals %s damage every second."):format(channel),
        tick = "harms", tick_ms = 1000, harm = { channel = channel },
    }
end

lingering("burning", "fire")
lingering("bleeding", "blood")
lingering("decay", "necrotic")

status {
    key = "chilled", name = "chilled", look = "chilled", harmful = true, slow = 40,
    text = "You move two fifths slower.",
}

status {
    key = "stunned", name = "stunned", look = "stunned", harmful = true, stuns = true,
    text = "You can neither move nor act.",
}

status {
    key = "shielded", name = "shielded", look = "shielded", absorbs = "all",
    text = "Takes damage in your place until it is spent.",
}
