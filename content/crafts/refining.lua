-- From what the land yields to what crafters work.
local group = require("crafts.kit.recipes").group

local BY_TIER = { 0, 25, 50, 70, 90 }
local RAW = {
    leather = "hide", spined_leather = "spined_hide", horned_leather = "horned_hide",
    barbed_leather = "barbed_hide", dragonscale = "dragon_hide",
    linen = "flax 2", wool = "fleece", silk = "raw_silk 2", shadowsilk = "gloom_thread 2",
}
local FAMILIES = {
    metal = { "smelting", "Ingots", form = "_ore" },
    wood = { "sawing", "Boards", form = "_log", amount = 2 },
    leather = { "tanning", "Leathers" },
    cloth = { "weaving", "Cloths" },
}

for _, line in ipairs(require("items.kit.materials")) do
    local family = FAMILIES[line.family]
    local raw = RAW[line.key] or line.key .. family.form
    group(family[1], family[2], { { line.stock, BY_TIER[line.tier], raw, amount = family.amount } })
end

group("cooking", "From field and water", { { "flour", 0, "wheat 2", by_hand = true } })

for fish, fillets in pairs { perch = 1, trout = 2, salmon = 4, sturgeon = 10 } do
    recipe {
        key = fish .. "_fillets", item = "raw_fish", amount = fillets, needs = { { item = fish } },
        craft = "cooking", group = "From field and water", skill = 0, by_hand = true,
    }
end
