-- The pitches of a market. Each is one row deep or two, and at most four tiles long.

local scene = require("towns.scene")

--- A stall, with goods on each side of it.
---@param trade string
---@param goods string
---@param only? string
---@param weight? integer
local function pitch(trade, goods, only, weight)
    scene {
        key = "stall_" .. trade, at = "market", only = only, weight = weight,
        plan = { "gs.g" }, legend = { s = "stall_" .. trade, g = goods },
    }
end

local SETTLED = "karrish aelwyn imperial"

pitch("baker", "sacks|baskets|", SETTLED)
pitch("butcher", "market_hen_cage|butcher_block|barrel", "karrish imperial orcish")
pitch("fish", "market_fish_basket|barrel")
pitch("greens", "crate_apples|market_melons|baskets", SETTLED, 20)
pitch("cheese", "market_cheeses|churn|", SETTLED)
pitch("potter", "market_amphorae|litter_crock|crate")
pitch("cloth", "quay_bales|dress_form|", SETTLED)
pitch("flowers", "flower_tub|garden_planter", "aelwyn imperial")
pitch("arms", "armour_stand|weapon_rack|", "karrish imperial orcish capital city town")
pitch("potions", "cauldron|crate|", "capital city town")
pitch("jewels", "strongbox||", SETTLED .. " capital city")
pitch("scribe", "lectern|stool|", SETTLED .. " capital city")
pitch("furs", "hide_frame|pelt", "karrish orcish", 30)
pitch("spice", "market_spice_sacks|market_amphorae", "imperial", 30)
pitch("herbs", "garden_herb_bed|baskets", "aelwyn", 30)
pitch("bones", "bone_pile|totem|", "orcish", 40)
pitch("shuttered", "crate|litter_straw", SETTLED .. " capital city", 3)

scene {
    key = "weigh_house", at = "market", only = "capital city town", most = 1,
    plan = { "swsc" },
    legend = { s = "sacks", w = "market_weigh_beam", c = "crate" },
}

scene {
    key = "rug_seller", at = "market", only = "karrish aelwyn imperial capital city town", most = 1,
    plan = { "r.b.", "...." },
    legend = { r = "market_rugs", b = "market_blanket" },
}

scene {
    key = "costermonger", at = "market", only = "karrish aelwyn imperial capital city town",
    most = 2,
    plan = { "b.cp" },
    legend = { b = "market_fruit_barrow", c = "market_chestnuts", p = "market_parasol" },
}

scene {
    key = "ale_seller", at = "market", only = "capital city town", most = 1,
    plan = { "c.t." },
    legend = { c = "market_cask_rack", t = "market_ale_table" },
}
