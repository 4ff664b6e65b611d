-- The designs and the keystones, for crafts/finds.lua and for their pictures.
return {
    -- A design's key is the first word and "_design". `finery` is clothing and jewels.
    designs = {
        { "curved_blade", "curved blades", emblem = "blade", ramp = "steel" },
        { "great_blade", "great blades", emblem = "blade", ramp = "red" },
        { "great_axe", "great axes", emblem = "axe", ramp = "red" },
        { "war_hammer", "war hammers", emblem = "hammer", ramp = "slate" },
        { "polearm", "polearms", emblem = "axe", ramp = "teal" },
        { "great_bow", "great bows", emblem = "bow", ramp = "timber" },
        { "plate", "plate armour", emblem = "coat", ramp = "steel" },
        { "bone", "bone armour", emblem = "coat", ramp = "dirt" },
        { "crested_helm", "crested helms", emblem = "helm", ramp = "slate" },
        { "great_shield", "great shields", emblem = "shield", ramp = "blue" },
        { "court", "court dress", emblem = "coat", ramp = "rose", finery = true },
        { "wizard", "wizard's garb", emblem = "coat", ramp = "violet", finery = true },
        { "regalia", "regalia", emblem = "helm", ramp = "gold", finery = true },
        { "gem_ring", "jewelled rings", emblem = "ring", ramp = "red", finery = true },
        { "amulet", "amulets", emblem = "ring", ramp = "blue", finery = true },
        { "focus", "focus runes", emblem = "shield", ramp = "arcane", finery = true },
    },

    -- Each gives much and takes much. Those without a boss come from the isles.
    keystones = {
        {
            "glass_heart", "Glass Heart", boss = "ancient_dragon", ramp = "ice",
            bonus = { more_damage = 35, more_hits = -30 },
        },
        {
            "pact_of_echoes", "Pact of Echoes", boss = "lich", ramp = "violet",
            bonus = { cooldown_speed = 35, faster_recovery = 2, mana_regain = -40 },
        },
        {
            "iron_oath", "Iron Oath", boss = "frost_giant", ramp = "steel",
            bonus = { toughness = 30, poise = 50, haste = -20, evasion = -20 },
        },
        {
            "red_thirst", "Red Thirst", ramp = "blood",
            bonus = { leech = 15, hits_regain = -100, resist_radiant = -25 },
        },
        {
            "steady_hand", "Steady Hand", ramp = "amber",
            bonus = { accuracy = 40, more_damage = 8, critical = -100 },
        },
        {
            "gamblers_eye", "Gambler's Eye", ramp = "gold",
            bonus = { critical = 30, accuracy = -20 },
        },
        {
            "wind_dance", "Wind Dance", ramp = "mint",
            bonus = { evasion = 18, haste = 10, armour = -20 },
        },
        {
            "briar_crown", "Briar Crown", ramp = "leaf",
            bonus = { thorns = 40, threat = 50, more_damage = -15 },
        },
        {
            "deep_well", "Deep Well", ramp = "blue",
            bonus = { intelligence = 25, mana_regain = 40, strength = -20 },
        },
        {
            "wild_fury", "Wild Fury", ramp = "lava",
            bonus = { swing_speed = 35, toughness = -15, focus = -50 },
        },
    },
}
