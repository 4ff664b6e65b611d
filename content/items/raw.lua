-- What the land yields, before it is refined. content/gathering says where each comes from.
-- Weights are in tenths of a stone.

---@param definition table an item; unless it says otherwise, its names follow from its key
local function raw(definition)
    definition.name = definition.name or definition.key:gsub("_", " ")
    definition.plural = definition.plural or definition.name .. "s"
    definition.stackable = true
    item(definition)
end

---@param key string
---@param measure string "lump", for "lump of clay"
---@param measures string
---@param definition table
local function measured(key, measure, measures, definition)
    local stuff = key:gsub("_", " ")
    definition.key = key
    definition.name, definition.plural = measure .. " of " .. stuff, measures .. " of " .. stuff
    raw(definition)
end

for _, line in ipairs(require("items.kit.materials")) do
    local worth, rarity = 1 << line.tier - 1, (line.tier - 1) // 2
    if line.family == "metal" then
        measured(line.key .. "_ore", "lump", "lumps", {
            weight = 10, value = 4 * worth, rarity = rarity, sound = "metal",
        })
    elseif line.family == "wood" then
        raw {
            key = line.key .. "_log", weight = 15, value = 6 * worth, rarity = rarity,
            sound = "wood",
        }
    end
end

raw { key = "spined_hide", weight = 30, value = 12 }
raw { key = "horned_hide", weight = 30, value = 24, rarity = 1 }
raw { key = "barbed_hide", weight = 30, value = 48, rarity = 1 }
raw { key = "dragon_hide", weight = 40, value = 96, rarity = 2 }

measured("flax", "bundle", "bundles", { weight = 3, value = 2 })
raw { key = "fleece", weight = 10, value = 9 }
measured("raw_silk", "skein", "skeins", { weight = 1, value = 9, rarity = 1 })
measured("gloom_thread", "skein", "skeins", { weight = 1, value = 36, rarity = 2 })

measured("granite", "block", "blocks", { weight = 40, value = 6 })
measured("marble", "block", "blocks", { weight = 40, value = 14 })
measured("clay", "lump", "lumps", { weight = 10, value = 2 })
measured("resin", "drop", "drops", { weight = 1, value = 5 })

measured("wheat", "sheaf", "sheaves", { weight = 5, value = 1 })
measured("flour", "bag", "bags", { weight = 5, value = 3 })
measured("hops", "bunch", "bunches", { weight = 1, value = 2 })
measured("lavender", "bunch", "bunches", { weight = 1, value = 2 })
measured("beans", "handful", "handfuls", { weight = 2, sound = "food" })
measured("milk", "jug", "jugs", { weight = 10, value = 2, sound = "bottle" })
for key, weight in pairs { cabbage = 5, turnip = 3, leek = 2, mushroom = 1, egg = 1 } do
    raw { key = key, weight = weight, sound = "food" }
end
raw { key = "pumpkin", weight = 20, value = 3, sound = "food" }

---@param heals integer
---@param value integer
---@return table
local function snack(heals, value)
    local use = {
        verb = "Eat", cooldown = "food", cooldown_ms = 20000,
        heal_min = heals, heal_max = heals + 2,
    }
    return { weight = 2, value = value, sound = "food", use = use }
end
measured("berries", "handful", "handfuls", snack(1, 1))
measured("grapes", "bunch", "bunches", snack(1, 2))
measured("honey", "pot", "pots", snack(3, 4))

raw { key = "perch", plural = "perch", weight = 5, value = 2, sound = "food" }
raw { key = "trout", plural = "trout", weight = 10, value = 4, sound = "food" }
raw { key = "salmon", plural = "salmon", weight = 20, value = 8, sound = "food" }
raw { key = "sturgeon", weight = 50, value = 20, rarity = 1, sound = "food" }
measured("raw_fish", "fillet", "fillets", { weight = 3, value = 2, sound = "food" })

measured("kindling", "bundle", "bundles", {
    weight = 5, sound = "wood", use = { verb = "Light", skill = "camping" },
})

local READ = { verb = "Read", skill = "cartography" }
raw { key = "blank_map", weight = 1, value = 6, use = { verb = "Draw", skill = "cartography" } }
raw { key = "chart", weight = 1, value = 9, use = READ }
for level, word in ipairs { "plain", "faded", "cryptic", "devious", "fiendish" } do
    item {
        key = "treasure_map_" .. level, name = word .. " treasure map",
        plural = word .. " treasure maps", weight = 1, value = 25 << level - 1,
        rarity = (level + 1) // 2, use = READ,
    }
end
