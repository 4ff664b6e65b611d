-- Ores, building stone and reagents where they lie. The models are in art/nature.

local declare = require("props.kit.declare")

declare("low", "stone") {
    clay_bank = "clay bank", vein_agapite = "agapite vein", vein_bronze = "bronze vein",
    vein_copper = "copper vein", vein_dull_copper = "dull copper vein", vein_gems = "gem vein",
    vein_gold = "gold vein", vein_granite = "granite outcrop", vein_iron = "iron vein",
    vein_marble = "marble outcrop", vein_shadow_iron = "shadow iron vein",
    vein_valorite = "valorite vein", vein_verite = "verite vein",
}

for key, line in pairs {
    wild_black_pearl = { "pearl oyster", "black_pearl" },
    wild_blood_moss = { "blood moss", "blood_moss" },
    wild_garlic = { "garlic", "garlic" },
    wild_ginseng = { "ginseng", "ginseng" },
    wild_mandrake = { "mandrake", "mandrake_root" },
    wild_nightshade = { "nightshade", "nightshade" },
    wild_spider_silk = { "spider's web", "spider_silk" },
    wild_sulfurous_ash = { "sulfurous ash", "sulfurous_ash" },
} do
    prop {
        key = key, name = line[1], hits = 1, sound = "plant",
        yields = { item = line[2], min = 8, max = 16, regrow_seconds = 900 },
    }
end
