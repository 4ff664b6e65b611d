-- Ores, building stone and reagents where they lie. The models are in art/nature.

local declare = require("props.kit.declare")

declare("low", "stone") {
    clay_bank = "clay bank", vein_agapite = "agapite vein", vein_bronze = "bronze vein",
    vein_copper = "copper vein", vein_dull_copper = "dull copper vein", vein_gems = "gem vein",
    vein_gold = "gold vein", vein_granite = "granite outcrop", vein_iron = "iron vein",
    vein_marble = "marble outcrop", vein_shadow_iron = "shadow iron vein",
    vein_silver = "silver vein", vein_valorite = "valorite vein",
    vein_verite = "verite vein",
}

declare("soft", "plant") {
    wild_black_pearl = "pearl oyster", wild_blood_moss = "blood moss", wild_garlic = "garlic",
    wild_ginseng = "ginseng", wild_mandrake = "mandrake", wild_nightshade = "nightshade",
    wild_spider_silk = "spider's web", wild_sulfurous_ash = "sulfurous ash",
}

-- What gathering and camping leave.
declare("flat", "stone") { vein_spent = "worked-out vein" }
declare("flat", "wood") { stump_felled = "fresh stump", camp_fire = "camp fire" }
