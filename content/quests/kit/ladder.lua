-- The gear that every chain pays, in five rungs. Might climbs from padding to plate, Finesse from
-- leather to mail, and Arcana from wool to shadowsilk.

---What gives a people's gear its own look.
---@class Outfit
---@field dye string
---@field sword string
---@field point string for fencers
---@field mace string

local RUNGS = {
    [[gambeson:$dye wool might, leather_gloves might, leather_sleeves might,
      leather_tunic finesse, leather_gloves finesse,
      gambeson:$dye wool arcana, leather_gloves arcana,
      bandage 10]],

    [[bow ash fine archery, arrow 150 archery, $sword dull_copper fine swordsmanship,
      $point dull_copper fine fencing, $mace dull_copper fine mace_fighting,
      gnarled_staff ash superior +of_the_owl magery, lesser_mana_potion 3 magery,
      bandage 10]],

    [[leather_tunic spined_leather might, leather_leggings spined_leather might,
      iron_helm might,
      leather_leggings spined_leather finesse, leather_sleeves spined_leather finesse,
      leather_cap spined_leather finesse,
      wizard_robe:$dye wool fine arcana, leather_leggings arcana, leather_sleeves arcana,
      healing_potion 2]],

    [[chain_mail dull_copper might, chain_leggings dull_copper might,
      chain_sleeves dull_copper might,
      studded_tunic spined_leather fine finesse, studded_leggings spined_leather fine finesse,
      studded_gorget spined_leather finesse,
      wizard_robe:$dye silk superior +enchanted +sturdy arcana,
      wizard_hat:$dye silk fine +sturdy arcana, leather_gorget spined_leather arcana,
      healing_potion 3]],

    [[bow yew superior +keen archery, $sword bronze superior +keen swordsmanship,
      $point bronze superior +keen fencing, $mace bronze superior +keen mace_fighting,
      gnarled_staff yew superior +of_the_owl +enchanted magery,
      plate_chest bronze fine +of_the_bear might, plate_legs bronze fine might,
      plate_arms bronze fine might,
      chain_mail silver fine +of_the_fox finesse, chain_leggings silver fine finesse,
      wizard_robe shadowsilk fine +enchanted +of_the_owl arcana,
      hose shadowsilk fine +sturdy arcana,
      travelling_cloak:$dye wool fine]],
}

---@param rung integer
---@param outfit Outfit
---@return string for lines.items
return function(rung, outfit)
    return (RUNGS[rung]:gsub("%$(%a+)", outfit))
end
