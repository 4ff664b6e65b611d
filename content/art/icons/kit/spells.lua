-- The picture of each spell, for its icon and its scroll. The ground tells what it is for.
local spells = {}

---@param key string
---@param ground string
---@param placings string
local function icon(key, ground, placings)
    spells[#spells + 1] = { key = key, ground = ground, placings = placings }
end

local FIRE, STORM, MIND, BANE, VENOM = "red", "blue", "violet", "shade", "pine"
local MEND, BOON, WARD, TRAVEL, CALL = "teal", "amber", "slate", "storm", "russet"
local RAISED, LOWERED = " + up:venom 6.5,5.5 0.45", " + down:blood 6.5,5.5 0.45"

---Three of a motif in a row on the ground.
---@param motif string
---@return string
local function field(motif)
    return ("%s -6.5,3 0.55 + %s 6.5,3 0.55 + %s 0,1 0.8"):format(motif, motif, motif)
end

icon("clumsy", BANE, "boot:leather -1,-1 0.85 -25" .. LOWERED)
icon("create_food", BOON, "loaf:hay 0,3 0.95 + twinkle:gold 5,-6 0.45")
icon("feeblemind", BANE, "brain:rose -1,-2 0.9" .. LOWERED)
icon("heal", MEND, "plus:mint 0,0 0.8")
icon("magic_arrow", FIRE, "arrow:glow 0,0 1 45 + twinkle:glow -5,-5 0.4")
icon("night_sight", BOON, "moon:ice -1,-1 + eye:storm 4,3 0.62")
icon("reactive_armor", WARD, "burst:glow + armour:steel 0,0 0.75")
icon("weaken", BANE, "fist:skin -1,-1 0.85" .. LOWERED)

icon("agility", BOON, "wing:snow -1,-1 0.9" .. RAISED)
icon("cunning", BOON, "brain:rose -1,-2 0.9" .. RAISED)
icon("cure", MEND, "drop:ice -1,0 + twinkle:snow 6,-5 0.45")
icon("harm", BANE, "claws:blood")
icon("magic_trap", MIND, "jaws:steel 0,2 + burst:lava 0,-5 0.45")
icon("magic_untrap", MIND, "jaws:steel 0,1 + cross:mint 0,0 0.7")
icon("protection", WARD, "shield:storm")
icon("strength", BOON, "fist:skin -1,-1 0.85" .. RAISED)

icon("bless", BOON,
    "person:gold 0,3 0.8 + halo:gold 0,-7 0.7 + twinkle:snow 7,1 0.3 + twinkle:snow -7,3 0.3")
icon("fireball", FIRE, "comet:lava 0,0 1.05 45")
icon("magic_lock", MIND, "lock:gold")
icon("poison", VENOM, "skull:venom")
icon("telekinesis", MIND, "hand:skin -3,3 0.8 20 + ring:arcane 5,-5 0.55 + rock:stone 5,-5 0.33")
icon("teleport", TRAVEL, "person:slate -5,2 0.7 + person:storm 4,0 0.9 + twinkle:snow -4,-7 0.35")
icon("unlock", MIND, "key:gold 0,0 1.05 45")
icon("wall_of_stone", WARD, "wall:stone 0,0 0.95")

icon("arch_cure", MEND, "halo:mint 0,6 + drop:ice -6,0 0.5 + drop:ice 6,0 0.5 + drop:ice 0,-2 0.75")
icon("arch_protection", WARD,
    "shield:storm -6,-2 0.55 + shield:storm 6,-2 0.55 + shield:gold 0,2 0.8")
icon("curse", BANE, "flame:arcane 0,-1 1.1 + skull:bone 0,3 0.68")
icon("fire_field", FIRE, "ground:timber + " .. field("flame:lava"))
icon("greater_heal", MEND, "sun:gold + plus:mint 0,0 0.78")
icon("lightning", STORM, "bolt:gold 0,0 0.92")
icon("mana_drain", BANE, "orb:storm -1,-2 0.8" .. LOWERED)
icon("recall", TRAVEL, "turn:storm 0,1 1.05 + rune:storm 0,1 0.55")

icon("blade_spirits", CALL, [[dagger:steel 4,-4 0.7 45 + dagger:steel 4,4 0.7 135
    + dagger:steel -4,4 0.7 225 + dagger:steel -4,-4 0.7 315]])
icon("dispel_field", MIND, "bars:arcane + slash:snow 0,0 1.05")
icon("incognito", MIND, "mask:rose 0,0 0.95")
icon("magic_reflect", WARD, "mirror:ice -2,0 + bolt:gold 6,0 0.5")
icon("mind_blast", MIND, "burst:arcane + brain:rose 0,0 0.68")
icon("paralyze", MIND, "person:snow + bonds:gold 0,1 0.9")
icon("poison_field", VENOM, "ground:moss + " .. field("cloud:venom") .. " + bubbles:venom 3,-7 0.4")
icon("summon_creature", CALL, "ring:lime 0,0 1.1 + paw:sand 0,0 0.72")

icon("dispel", MIND, "ghost:arcane 0,0 0.9 + slash:snow")
icon("energy_bolt", STORM, "comet:storm 0,0 1.05 -135 + bolt:snow 3,-3 0.4")
icon("explosion", FIRE, "burst:lava")
icon("invisibility", MIND, "eye:storm + slash:arcane")
icon("mark", TRAVEL, "rune:gold -1,0 0.95 + twinkle:gold 6,-6 0.5")
icon("mass_curse", BANE,
    "skull:arcane -5.5,-4 0.55 + skull:arcane 5.5,-4 0.55 + skull:bone 0,4 0.68")
icon("paralyze_field", MIND, "ground:amber + person:snow 0,-1 0.85 + bars:gold")
icon("reveal", MIND, "sun:gold 0,0 1.05 + eye:amber 0,0 0.8")

icon("chain_lightning", STORM, "bolt:storm -6.5,1 0.62 + bolt:storm 6.5,1 0.62 + bolt:gold 0,0 0.9")
icon("energy_field", STORM, "ground:storm + bars:storm + bolt:snow 0,-1 0.6 70")
icon("flame_strike", FIRE, "ground:timber + flame:lava 0,-3 0.85 + flame:lava 0,3 0.8")
icon("gate_travel", TRAVEL, "gate:storm + twinkle:snow 7,-7 0.35")
icon("mana_vampire", BANE, "orb:storm 0,5 0.55 + bat:arcane 0,-3 0.95")
icon("mass_dispel", MIND, "ghost:arcane -5,-3 0.6 + ghost:arcane 5,4 0.6 + cross:snow 0,0 0.9")
icon("meteor_swarm", FIRE,
    "comet:lava -5,-4 0.55 30 + comet:lava 6,-2 0.55 30 + comet:lava -1,4 0.7 30")
icon("polymorph", MIND, "frog:lime 0,2 0.9 + twinkle:gold 7,-7 0.35 + twinkle:gold -7,-7 0.3")

icon("earthquake", CALL, "crack:dirt + rock:stone -5,-6 0.3 + rock:stone 4,-8 0.25")
icon("energy_vortex", CALL, "whirl:arcane + bolt:storm 6,4 0.45")
icon("resurrection", MEND, "sun:mint 0,-1 + ankh:gold")
icon("air_elemental", CALL, "whirl:snow + glare 0,-4 0.8")
icon("summon_daemon", CALL, "horns:blood")
icon("earth_elemental", CALL, "golem:stone")
icon("fire_elemental", CALL, "flame:lava + glare 0,2 0.85")
icon("water_elemental", CALL, "wave:ice + glare -3,1 0.7")

return spells
