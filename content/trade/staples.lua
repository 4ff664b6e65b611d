-- The goods whose price follows the deposits near a town, by resource (atlas/lore/resources.lua).
-- Gear follows the staple that its material is made from.

---@param resource string
---@param items string
---@param share? integer percent of their price that follows it
local function follows(resource, items, share)
    for key in items:gmatch("%S+") do
        staple { key = key, resource = resource, share = share }
    end
end

for _, line in ipairs(require("items.kit.materials")) do
    local key = line.key
    local resource = (key == "silver" or key == "fine_gold") and "gold" or key
    if line.family == "metal" then
        follows(resource, key .. "_ore " .. key .. "_ingot")
    elseif line.family == "wood" then
        follows(resource, key .. "_log " .. key .. "_board")
    end
end

local REAGENTS = "ginseng nightshade spider_silk garlic blood_moss black_pearl sulfurous_ash"
for key in REAGENTS:gmatch("%S+") do
    follows(key, key)
end
follows("mandrake", "mandrake_root")
follows("gems", "sapphire ruby diamond")
follows("gems", "amber", 25) -- any cheaper, and the lesser rites would pay for themselves
follows("granite", "granite")
follows("marble", "marble")

-- Flax and flocks thrive where grain does, and the best pelts come from the pinewoods.
follows("grain", "wheat flour hops flax linen_cloth fleece wool_cloth")
follows("grain", "bread", 50)
follows("pine", "fur hide leather resin")
follows("spider_silk", "raw_silk silk_cloth")
