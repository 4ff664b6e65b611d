-- Maps and camp fires. Skills are in tenths.
local keys = require("gathering.kit.lines").keys

chart { key = "blank_map", low = -400, high = 600, becomes = "chart" }
chart { key = "chart" }

for level, line in ipairs {
    { low = -200, high = 500, "skeleton giant_rat" },
    { low = 300, high = 800, "skeleton zombie ghoul" },
    { low = 550, high = 1000, "orc_raider orc_shaman orc_archer" },
    { low = 750, high = 1150, "troll ogre wraith" },
    { low = 900, high = 1300, "lich drake ettin" },
} do
    chart {
        key = "treasure_map_" .. level, low = line.low, high = line.high, danger = level, rolls = 2,
        tool = "shovel", chest = "treasure_chest_s", guardians = keys(line[1]),
    }
end

status {
    key = "rested", name = "rested", look = "tonic",
    bonus = { hits_regain = 100, mana_regain = 25 },
    text = "A rest by the fire: hits return twice as fast, and mana a quarter faster.",
}

fuel {
    key = "kindling", low = -500, high = 1000, prop = "camp_fire", burn_seconds = 300,
    status = "rested", radius = 4, min_seconds = 120, max_seconds = 900,
}
