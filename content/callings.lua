-- What a new character can start as.

---@param line table a calling, with `skills` as points by key, `worn` as a list of keys, and
---`packed` as a list of "key" or "key amount". Its action bar has those of the powers in `ready`
---that the character knows, and then the items in `handy`.
local function define(line)
    local skills, kit = {}, { { item = "backpack", worn = true } }
    for key, points in pairs(line.skills) do
        skills[#skills + 1] = { skill = key, value = points * 10 }
    end
    table.sort(skills, function(a, b) return a.skill < b.skill end)
    for _, key in ipairs(line.worn) do
        kit[#kit + 1] = { item = key, worn = true }
    end
    for _, entry in ipairs(line.packed) do
        local key, amount = entry:match("^(%S+) ?(%d*)$")
        kit[#kit + 1] = { item = key, amount = tonumber(amount) }
    end
    line.skills, line.kit, line.worn, line.packed = skills, kit, nil, nil
    line.bar = {}
    for _, key in ipairs(line.ready) do
        table.insert(line.bar, { power = key })
    end
    for _, key in ipairs(line.handy) do
        table.insert(line.bar, { item = key })
    end
    line.ready, line.handy = nil, nil
    calling(line)
end

define {
    key = "warrior", name = "Warrior",
    description = "Sword and shield, the most hits, and the abilities of Might.",
    strength = 80, dexterity = 50, intelligence = 20,
    skills = { swordsmanship = 50, tactics = 50, anatomy = 50, parrying = 50, wrestling = 30 },
    worn = { "tunic", "trousers", "boots", "cloak", "longsword", "wooden_shield" },
    packed = {
        "leather_cap", "bandage 12", "healing_potion 3", "strength_potion", "bread 2", "apple 3",
    },
    ready = {
        "power_strike", "cleave", "shield_bash", "challenge", "rend", "bloodlust", "thorn_strike",
        "barkskin",
    },
    handy = { "bandage", "healing_potion", "strength_potion", "bread" },
}

define {
    key = "archer", name = "Archer",
    description = "A bow, quick feet, and the shots and tricks of Finesse.",
    strength = 55, dexterity = 75, intelligence = 20,
    skills = { archery = 50, tracking = 50, fencing = 50, tactics = 50, anatomy = 30 },
    worn = { "jerkin", "breeches", "boots", "hood", "bow" },
    packed = {
        "arrow 300", "dagger", "bandage 12", "healing_potion 3", "dexterity_potion", "bread 2",
        "apple 3",
    },
    ready = {
        "aimed_shot", "crippling_shot", "fire_arrow", "venom_arrow", "caltrops", "snare", "tumble",
        "fan_of_knives",
    },
    handy = { "bandage", "healing_potion", "dexterity_potion" },
}

define {
    key = "mage", name = "Mage",
    description = "Three circles of spells, a few scrolls of greater ones, and the arts of Arcana.",
    strength = 50, dexterity = 25, intelligence = 75,
    skills = {
        magery = 50, evaluating_intelligence = 50, meditation = 50, mace_fighting = 40,
        tactics = 40,
    },
    worn = { "wizard_robe", "trousers", "shoes", "wizard_hat", "gnarled_staff" },
    packed = {
        "apprentice_spellbook", "black_pearl 80", "blood_moss 40", "garlic 60", "ginseng 60",
        "mandrake_root 60", "nightshade 40", "sulfurous_ash 80", "spider_silk 60",
        "greater_heal_scroll", "lightning_scroll", "recall_scroll", "blade_spirits_scroll",
        "mark_scroll", "recall_rune", "healing_potion 3", "bread 2",
    },
    ready = {
        "frost_bolt", "fireball", "magic_arrow", "frost_nova", "mana_shield", "wall_of_stone",
        "heal", "teleport",
    },
    handy = { "healing_potion", "lightning_scroll" },
}

-- These four get their tools from the `kit` of their skills.

define {
    key = "smith", name = "Smith",
    description = "Digs ore, forges it into what others fight with, and swings a hard mace.",
    strength = 80, dexterity = 45, intelligence = 25,
    skills = { blacksmithy = 50, mining = 50, tinkering = 40, mace_fighting = 50, tactics = 40 },
    worn = { "shirt", "trousers", "boots", "smiths_apron", "mace" },
    packed = { "bandage 12", "healing_potion 3", "bread 2" },
    ready = {},
    handy = { "bandage", "healing_potion" },
}

define {
    key = "tamer", name = "Tamer",
    description = "Wins wild beasts over, to ride and to fight beside, and keeps them whole.",
    strength = 65, dexterity = 45, intelligence = 40,
    skills = {
        animal_taming = 50, animal_lore = 50, veterinary = 40, mace_fighting = 50, tactics = 40,
    },
    worn = { "fur_vest", "kilt", "fur_boots", "straw_hat", "gnarled_staff" },
    packed = { "bandage 30", "healing_potion 3", "bread 2", "apple 10" },
    ready = {},
    handy = { "bandage", "healing_potion" },
}

define {
    key = "bard", name = "Bard",
    description = "Sets foes on one another with a tune, calms the rest, and keeps a blade by.",
    strength = 55, dexterity = 65, intelligence = 30,
    skills = { musicianship = 50, provocation = 50, peacemaking = 40, fencing = 50, tactics = 40 },
    worn = { "doublet", "hose", "shoes", "feathered_hat", "cape", "kryss" },
    packed = { "bandage 12", "healing_potion 3", "bread 2", "apple 3" },
    ready = {},
    handy = { "bandage", "healing_potion" },
}

define {
    key = "thief", name = "Thief",
    description = "Slips unseen past what guards a chest, and has the lock open before it turns.",
    strength = 50, dexterity = 80, intelligence = 20,
    skills = { hiding = 50, stealth = 40, lockpicking = 50, fencing = 50, tactics = 40 },
    worn = { "jerkin", "breeches", "thigh_boots", "hood", "cloak", "kryss" },
    packed = { "lockpick 10", "bandage 12", "healing_potion 3", "apple 3" },
    ready = {},
    handy = { "bandage", "healing_potion" },
}
