-- Reagents, crops and what the farmyard gives. None takes a skill or a tool.
local lines = require("gathering.kit.lines")

local keys, yield = lines.keys, lines.yield

---@param item string
---@param props string
---@param amount integer[]
---@param definition table the rest of a harvest
local function picked(item, props, amount, definition)
    definition.key, definition.props = item, keys(props)
    definition.yields = { yield(item, { amount = amount }) }
    definition.verb, definition.label = definition.verb or "gather", definition.label or "Gathering"
    definition.work, definition.ms = "pick", definition.ms or 1100
    definition.regrow_seconds = definition.regrow_seconds or 900
    harvest(definition)
end

for reagent in ([[
    black_pearl blood_moss garlic ginseng mandrake_root nightshade sulfurous_ash
]]):gmatch("%S+") do
    picked(reagent, "wild_" .. reagent:gsub("_root", ""), { 8, 16 }, {})
end
picked("spider_silk", "wild_spider_silk", { 8, 16 }, {
    extras = { yield("raw_silk", { amount = { 1, 2 }, percent = 50 }) },
})

for item, line in pairs {
    wheat = { "wheat wheat_ripe rye_ripe", 2, leaves = "stubble" },
    flax = { "flax_ripe", 2, leaves = "flax_sprouts" },
    lavender = { "lavender_flowering", 1, leaves = "lavender_cuttings" },
    turnip = { "turnip_ripe", 2, leaves = "turnip_seedlings" },
    leek = { "leek_tall leek_flowering", 2, leaves = "leek_seedlings" },
    cabbage = { "cabbages cabbage_ripe", 1, leaves = "cabbage_seedlings" },
    pumpkin = { "pumpkin pumpkin_ripe", 1, leaves = "pumpkin_vine" },
    beans = { "bean_ripe", 2, leaves = "bean_poles" },
    hops = { "hop_ripe", 2, leaves = "hop_shoots" },
    grapes = { "vine_ripe", 2, leaves = "vine_leafy" },
} do
    picked(item, line[1], { 1, line[2] }, {
        verb = "harvest", label = "Harvesting", ms = 2200, regrow_seconds = 1800,
        leaves = line.leaves, click_with = "sickle",
    })
end

picked("mushroom", "mushrooms boletes chanterelles morels parasol_mushrooms puffballs", { 1, 3 }, {
    click_with = "sickle",
})

for item, props in pairs {
    apple = "apple_tree", berries = "bush_berry bramble bilberry cloudberries wild_strawberries",
} do
    picked(item, props, { 1, 2 }, {
        verb = "pick", label = "Picking", max_strokes = 3, stays = true, click_with = "sickle",
    })
end

picked("honey", "beehive bee_shelter_s bee_shelter_e", { 1, 2 }, { ms = 3300, stays = true })
picked("egg", "hen_coop_s hen_coop_e egg_basket", { 2, 4 }, {
    stays = true, extras = { yield("feather", { amount = { 2, 6 } }) },
})
