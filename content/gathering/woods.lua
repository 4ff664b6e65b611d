-- Timber and firewood.
local lines = require("gathering.kit.lines")

local keys, yield = lines.keys, lines.yield

local AXES = keys "hatchet axe battle_axe double_axe two_handed_axe executioners_axe war_axe"
local PLAIN = yield("oak_log", { window = { -80, 100 } })
local STICKS = yield("kindling", { percent = 10 })

---@param key string
---@param props string
---@param yields table[]
---@param extras? table[]
local function timber(key, props, yields, extras)
    harvest {
        key = key, verb = "chop", label = "Chopping", work = "chop", ms = 3300,
        props = keys(props), skill = "lumberjacking", tools = AXES, wear_percent = 60,
        yields = yields, extras = extras or { STICKS },
        min_strokes = 2, max_strokes = 4, regrow_seconds = 1500, leaves = "stump_felled",
        click_with = "hatchet", not_in_towns = true,
    }
end

timber("broadleaf", [[
    oak oak_autumn birch beech rowan cherry_tree willow poplar swamp_cypress elder_tree
    jungle_giant palm acacia
]], { PLAIN })
timber("conifer", "pine red_pine larch spruce_snow wind_pine", { PLAIN }, {
    STICKS, yield("resin", { percent = 12 }),
})
timber("dead_tree", "dead_tree charred_tree haunted_tree", {
    yield("kindling", { amount = { 1, 3 }, window = { -60, 30 } }),
}, {})

-- The less skilled spoil these, and get plain wood.
for wood, needs in pairs { ash = 50, yew = 65, heartwood = 80, bloodwood = 85, frostwood = 95 } do
    local log = yield(wood .. "_log", {
        percent = 66, needs = needs, window = { needs - 40, needs + 40 },
    })
    timber(wood, wood == "ash" and "ash_tree" or wood, { log, PLAIN })
end

harvest {
    key = "sticks", verb = "gather", label = "Gathering", work = "pick", ms = 1100,
    props = keys "branch_fallen driftwood bush_dead bush_burnt",
    yields = { yield("kindling", { amount = { 1, 2 } }) }, regrow_seconds = 900,
    click_with = "hatchet",
}
