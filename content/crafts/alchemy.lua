-- Potions, elixirs, venoms and wards.
local group = require("crafts.kit.recipes").group

group("alchemy", "Remedies", {
    { "lesser_healing_potion", 0, "vial, ginseng 2" },
    { "lesser_stamina_potion", 0, "vial, black_pearl" },
    { "lesser_mana_potion", 10, "vial, spider_silk 2" },
    { "cure_potion", 15, "vial, garlic 3" },
    { "stamina_potion", 25, "vial, black_pearl 3" },
    { "healing_potion", 30, "vial, ginseng 4" },
    { "mana_potion", 40, "vial, spider_silk 3, bat_wing" },
    { "greater_stamina_potion", 55, "vial, black_pearl 4, honey" },
    { "greater_healing_potion", 65, "vial, ginseng 5, troll_fat" },
    { "greater_mana_potion", 75, "vial, spider_silk 4, wisp_essence" },
})

group("alchemy", "Elixirs", {
    { "strength_potion", 25, "vial, mandrake_root 3" },
    { "dexterity_potion", 25, "vial, blood_moss 3" },
    { "might_elixir", 70, "vial, mandrake_root 6, troll_fat, boar_tusk 2" },
    { "finesse_elixir", 70, "vial, blood_moss 6, lizard_scales 3, bat_wing 2" },
    { "arcana_elixir", 70, "vial, nightshade 6, ectoplasm" },
    { "warding_elixir", 85, "vial, garlic 6, drake_scales, wisp_essence" },
    { "giants_elixir", 90, "vial, mandrake_root 6, giants_tooth, dragons_blood" },
})

group("alchemy", "Venoms", {
    { "lesser_venom", 0, "vial, nightshade 2" },
    { "venom", 30, "vial, nightshade 4" },
    { "greater_venom", 60, "vial, nightshade 8" },
    { "deadly_venom", 90, "vial, nightshade 14" },
})

-- The reagent of a lesser ward, and what a greater one needs as well.
for channel, makings in pairs({
    slashing = { "ginseng", "lizard_scales 4" }, piercing = { "spider_silk", "treant_bark" },
    bludgeoning = { "mandrake_root", "troll_fat 2" }, fire = { "sulfurous_ash", "drake_scales" },
    cold = { "sulfurous_ash", "fire_essence" }, lightning = { "black_pearl", "amber" },
    force = { "black_pearl", "wisp_essence" }, radiant = { "nightshade", "grave_dust 4" },
    necrotic = { "garlic", "ectoplasm" }, blood = { "blood_moss", "bat_wing 6" },
    poison = { "nightshade", "lizard_scales 4" }, acid = { "garlic", "resin 4" },
}) do
    local reagent, rarer = table.unpack(makings)
    group("alchemy", "Wards", {
        { "lesser_" .. channel .. "_ward", 35, ("vial, %s 4"):format(reagent) },
        { "greater_" .. channel .. "_ward", 70, ("vial, %s 6, %s"):format(reagent, rarer) },
    })
end
