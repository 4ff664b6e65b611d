-- Ore, gems, stone and clay.
local lines = require("gathering.kit.lines")

local keys, yield = lines.keys, lines.yield

local IRON = yield("iron_ore", { amount = { 1, 2 }, window = { -80, 100 } })
local GEMS = {
    yield("amber", { percent = 1.5 }), yield("sapphire", { percent = 0.6, needs = 50 }),
}

---@param prop string
---@param yields table[]
---@param extras? table[]
local function vein(prop, yields, extras)
    harvest {
        key = prop, verb = "mine", label = "Mining", work = "mine", ms = 2200,
        props = keys(prop), skill = "mining", tools = keys "pickaxe hammer_pick shovel",
        wear_percent = 60, yields = yields, extras = extras,
        min_strokes = 4, max_strokes = 8, regrow_seconds = 900, leaves = "vein_spent",
    }
end

vein("vein_iron", { IRON }, GEMS)

-- To anyone less skilled these give iron, as they do to a master one time in three.
for name, needs in pairs {
    dull_copper = 65, shadow_iron = 70, copper = 75, bronze = 80, silver = 82, gold = 85,
    agapite = 90, verite = 95, valorite = 99,
} do
    local ore = yield(name == "gold" and "fine_gold_ore" or name .. "_ore", {
        amount = { 1, 2 }, percent = 66, needs = needs, window = { needs - 40, needs + 40 },
    })
    vein("vein_" .. name, { ore, IRON }, GEMS)
end

vein("vein_gems", {
    yield("diamond", { percent = 3, needs = 95, window = { 55, 135 } }),
    yield("ruby", { percent = 6, needs = 85, window = { 45, 125 } }),
    yield("sapphire", { percent = 10, needs = 70, window = { 30, 110 } }),
    yield("amber", { percent = 25, needs = 40, window = { 0, 100 } }),
    IRON,
})
vein("vein_granite", { yield("granite", { window = { -40, 80 } }) })
vein("vein_marble", { yield("marble", { window = { 0, 110 } }) })

harvest {
    key = "clay", verb = "dig", label = "Digging", work = "dig", ms = 2200,
    props = keys "clay_bank", skill = "mining", tools = keys "shovel pickaxe", wear_percent = 10,
    yields = { yield("clay", { amount = { 1, 2 }, window = { -60, 30 } }) },
    min_strokes = 4, max_strokes = 8, regrow_seconds = 900, stays = true,
}

-- So that a newcomer with no gold can begin.
harvest {
    key = "left_pickaxe", verb = "take", label = "Working it loose", work = "pick", ms = 2200,
    props = keys "pick_in_rock", yields = { yield "pickaxe" },
    regrow_seconds = 300, leaves = "vein_spent",
}
