-- Who keeps shop in the towns. folk/kit/role.lua explains the lines, and folk/shop_talk.lua has
-- what they say. Where keepers stand is baked into a world; what they deal in is not.
local shop = require("folk.kit.role")

---Every material of a family in one form: "iron_ore dull_copper_ore? ...".
---@param family string
---@param form string
---@param top_tier integer
---@param mark string follows all but the commonest
---@return string
local function each(family, form, top_tier, mark)
    local keys = {}
    for _, line in ipairs(require("items.kit.materials")) do
        if line.family == family and line.tier <= top_tier then
            keys[#keys + 1] = line.key .. form .. (line.tier > 1 and mark or "")
        end
    end
    return table.concat(keys, " ") .. " "
end

local METALS = each("metal", "_ore", 5, "") .. each("metal", "_ingot", 5, "")
local WOODS = each("wood", "_log", 5, "") .. each("wood", "_board", 5, "")
local HIDES = [[
    fur hide spined_hide horned_hide barbed_hide dragon_hide
    spined_leather horned_leather barbed_leather dragonscale
]]
local FIBRES = "flax fleece raw_silk gloom_thread silk_cloth shadowsilk_cloth "
local REAGENTS = [[
    black_pearl blood_moss garlic ginseng mandrake_root nightshade spider_silk sulfurous_ash
]]
local FISH = "perch trout salmon sturgeon "
local CROPS = "berries mushroom grapes cabbage turnip leek pumpkin beans hops honey egg milk "

shop {
    key = "banker", service = "bank", premises = "bank", by = "bank_counter",
    greeting = "Your box is as you left it.",
    wears = "doublet:black hose:black shoes:black gold_necklace skullcap:crimson",
}

shop {
    key = "market_clerk", service = "market", everywhere = true,
    by = "market_weigh_beam well fountain",
    greeting = "Buying or selling? It all goes in the book.",
    wears = "long_coat:navy fancy_shirt:white breeches:grey shoes tricorne:navy scribes_pen",
}

shop {
    key = "stablemaster", service = "stable", everywhere = true,
    by = "town_hitching_rail trough cart",
    greeting = "Clean straw and good oats. Who is staying with us?",
    wears = "jerkin:brown breeches:olive thigh_boots straw_hat pitchfork",
    teaches = "animal_lore animal_taming veterinary herding",
}

shop {
    key = "provisioner", premises = "shop", everywhere = true,
    by = "counter stall_greens market_stall",
    greeting = "All that the road calls for, and I will make an offer for anything.",
    wears = "shirt:white trousers:brown shoes half_apron:green floppy_hat:green",
    trades = { [60] = "flour feather", [30] = "wheat flax turnip cabbage beans pumpkin grapes" },
    sells = {
        [10] = [[
            backpack bag torch lantern pickaxe shovel hatchet sickle skinning_knife scissors
            fishing_pole skillet shepherds_crook saw draw_knife tinkers_tools scribes_pen
            practice_lock lesser_venom lute claim_stone
        ]],
        [60] = "apple bread bandage kindling blank_map lockpick blank_scroll",
        [500] = "arrow bolt nails oak_board clay ashlar",
    },
    buys = FISH .. CROPS .. "fur hide raw_meat antlers boar_tusk bones oak_log",
    pawns = true,
}

shop {
    key = "blacksmith", premises = "smithy", everywhere = true, by = "anvil", purse = 1500,
    greeting = "Plain iron, honestly made. I pay well for ore.",
    wears = "shirt:grey trousers:black boots smiths_apron leather_gloves smiths_hammer",
    work = "craft", teaches = "blacksmithy mining tinkering arms_lore",
    trades = { [300] = "iron_ingot", [60] = (each("metal", "_ingot", 3, "?"):gsub("^%S+", "")) },
    sells = {
        [3] = [[
            dagger short_sword longsword broadsword scimitar katana axe battle_axe mace war_hammer
            kryss rapier short_spear spear halberd buckler metal_shield kite_shield iron_helm
            ringmail_tunic ringmail_sleeves ringmail_gloves ringmail_leggings
            chain_coif chain_mail chain_leggings
        ]],
        [10] = "smiths_hammer tongs pickaxe shovel",
    },
    buys = METALS, families = "metal",
}

shop {
    key = "apothecary", premises = "apothecary", everywhere = true,
    by = "counter stall_potions stall_herbs market_stall",
    greeting = "Roots, draughts and remedies. Touch nothing that smokes.",
    wears = "robe:olive sandals sash:saffron hood:olive mortar_and_pestle",
    work = "craft", teaches = "alchemy taste_identification",
    trades = { [200] = REAGENTS },
    sells = {
        [8] = "mortar_and_pestle healing_potion mana_potion stamina_potion",
        [15] = "lesser_healing_potion lesser_mana_potion lesser_stamina_potion cure_potion",
        [60] = "bandage",
        [200] = "vial",
    },
    buys = [[
        lavender resin mushroom bat_wing grave_dust troll_fat treant_bark dragons_blood
        wisp_essence fire_essence ectoplasm
    ]],
    verbs = "Drink",
}

shop {
    key = "scribe", premises = "guildhall", by = "lectern desk",
    greeting = "The guild's own copies, checked letter by letter.",
    wears = "wizard_robe:purple shoes:black wizard_hat:purple scribes_pen",
    work = "craft", teaches = "inscription magery cartography",
    trades = { [120] = REAGENTS },
    sells = {
        [4] = "spellbook wand gnarled_staff black_staff wizard_robe wizard_hat",
        [20] = "scribes_pen recall_rune blank_map",
        [200] = "blank_scroll",
    },
    buys = "chart", verbs = "Read",
}

shop {
    key = "healer", premises = "temple", everywhere = true, by = "font lectern shrine",
    greeting = "Go carefully, and take more bandages than you think you need.",
    wears = "habit:white sandals sash:sky bead_necklace",
    heals = 2, teaches = "healing anatomy spirit_speak",
    trades = { [100] = "garlic ginseng" },
    sells = { [10] = "lesser_healing_potion healing_potion cure_potion", [200] = "bandage" },
}

shop {
    key = "tailor", premises = "tailor", by = "tailors_table dress_form",
    greeting = "You cannot mean to be seen in that.",
    wears = "doublet:teal hose:saffron shoes:brown feathered_hat:teal scissors",
    work = "craft", teaches = "tailoring",
    trades = { [200] = "linen_cloth", [80] = "wool_cloth" },
    sells = {
        [4] = [[
            tunic shirt fancy_shirt doublet gambeson robe dress gown long_coat surcoat sash
            trousers breeches hose kilt skirt cloak cape travelling_cloak hood bandana floppy_hat
            feathered_hat wide_brim_hat tricorne bonnet scarf
        ]],
        [10] = "scissors",
    },
    buys = FIBRES, families = "cloth",
}

shop {
    key = "tanner", premises = "tanner", by = "hide_frame cobblers_bench",
    greeting = "You get used to the smell. Any hides?",
    wears = "shirt:brown trousers:olive boots full_apron:brown skinning_knife",
    work = "craft",
    trades = { [150] = "leather" },
    sells = {
        [4] = [[
            leather_cap leather_gorget leather_tunic leather_sleeves leather_gloves
            leather_leggings studded_tunic studded_leggings jerkin belt boots thigh_boots shoes
            sandals fur_cloak
        ]],
        [10] = "skinning_knife bag backpack",
    },
    buys = HIDES .. "lizard_scales drake_scales dragon_scales", families = "leather",
}

shop {
    key = "carpenter", premises = "workshop", by = "workbench",
    greeting = "If it was once a tree, I make it or I buy it.",
    wears = "shirt:saffron trousers:brown boots half_apron:brown bandana:crimson mallet",
    work = "craft", teaches = "carpentry bowcraft lumberjacking",
    trades = { [300] = "oak_board", [60] = "ash_board? yew_board?" },
    sells = {
        [3] = [[
            short_bow bow longbow crossbow club quarterstaff shepherds_crook wooden_shield
            lute lap_harp drum flute tambourine
        ]],
        [10] = "saw draw_knife mallet hatchet fishing_pole",
        [500] = "arrow bolt shaft nails ashlar brick roof_tile",
    },
    buys = WOODS .. "resin feather", families = "wood",
}

shop {
    key = "jeweller", premises = "jeweller", by = "display_case jewellers_bench", purse = 1200,
    greeting = "Hold it to the light. No, I shall hold it.",
    wears = "gown:crimson shoes:black gold_necklace gold_bracelet circlet",
    body = "female", teaches = "item_identification",
    trades = { [12] = "amber sapphire? ruby?" },
    sells = {
        [2] = [[
            silver_ring gold_ring ruby_ring emerald_ring silver_bracelet gold_bracelet
            bead_necklace gold_necklace sapphire_amulet circlet
        ]],
    },
    buys = "diamond silver_ingot fine_gold_ingot orcish_idol giants_tooth",
}

shop {
    key = "baker", premises = "baker", by = "counter",
    greeting = "Still warm, and the next batch is in.",
    wears = "shirt:white trousers:grey shoes full_apron:white skullcap:white rolling_pin",
    work = "craft", teaches = "cooking",
    trades = { [200] = "flour", [40] = "egg milk honey" },
    sells = { [10] = "rolling_pin", [80] = "bread" },
    buys = "wheat berries apple", verbs = "Eat",
}

shop {
    key = "butcher", premises = "butcher", by = "counter",
    greeting = "Fresh this morning. I take game and fish.",
    wears = "shirt:crimson trousers:black boots full_apron:white cleaver",
    work = "craft",
    trades = { [60] = "raw_meat raw_fish" },
    sells = { [10] = "cleaver skinning_knife skillet" },
    buys = FISH .. "hide bones",
}

shop {
    key = "innkeeper", premises = "inn", everywhere = true,
    by = "counter market_ale_table market_cask_rack barrel",
    greeting = "Come in out of the weather. What will it be?",
    wears = "fancy_shirt:white breeches:brown shoes half_apron:crimson",
    teaches = "cooking musicianship",
    sells = { [6] = "torch lute tambourine", [40] = "bread apple grapes honey" },
    buys = FISH .. CROPS .. "raw_meat", verbs = "Eat",
}

-- The hauler's friend: it has the most of what its town is rich in, and takes any raw goods.
shop {
    key = "factor", premises = "warehouse", by = "desk table", purse = 2400,
    greeting = "I ship what we have too much of, and pay for what we lack.",
    wears = "long_coat:crimson shirt:white breeches:black boots wide_brim_hat:black",
    trades = {
        [150] = each("metal", "_ore", 3, "?") .. each("wood", "_log", 3, "?")
            .. "granite? marble? hide? fur? fleece?",
        [400] = "wheat? flax? flour?",
    },
    buys = each("metal", "_ingot", 5, "") .. each("wood", "_board", 5, "") .. REAGENTS
        .. "agapite_ore verite_ore valorite_ore leather linen_cloth wool_cloth silk_cloth clay",
}
