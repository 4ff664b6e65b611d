-- Ores, stone and reagents are as common in a realm as its deposits of them. These lie
-- singly; the deposits themselves are lodes (atlas/lore/resources.lua).

local deposits = require("atlas.lore.deposits")
local dress = require("atlas.dress")

local REALMS = { "karrak", "aelwyn", "march", "wilds", "isles" }
local HILLS = "moor alpine scree cinders"
local DARK = "elder_wood yew_wood oak_wood beech_wood pine_wood rainforest"

---@param resource string
---@param prop string
---@param habitats string
---@param rate number for each deposit, in thousandths of the open spots
local function found(resource, prop, habitats, rate)
    for _, realm in ipairs(REALMS) do
        local count = deposits[resource][realm]
        if count then
            local props = ("%s %.3f"):format(prop, count * rate)
            dress.scatter { habitats = habitats, lands = realm, props = props }
        end
    end
end

for ore in ([[
    iron dull_copper shadow_iron copper bronze agapite verite valorite gold gems granite marble
]]):gmatch("%S+") do
    found(ore, "vein_" .. ore, HILLS, 0.07)
end

for reagent, habitats in pairs {
    ginseng = DARK, mandrake = DARK, nightshade = DARK, spider_silk = DARK,
    garlic = "meadow pasture wood_meadow", blood_moss = "marsh carr cypress_swamp bank",
    black_pearl = "beach", sulfurous_ash = "cinders burnt_wood",
} do
    found(reagent, "wild_" .. reagent, habitats, 0.02)
end

found("gold", "vein_silver", HILLS, 0.07)

dress.scatter { habitats = "bank", props = "clay_bank 12" }
