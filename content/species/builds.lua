-- Whole characters for a mind to play: `felucca-tool duel`, and a game master's `build` and `auto`.

---A kit from text such as "longsword, arrow 200". What has no amount is worn.
local function kit(text)
    local lines = {}
    for item, amount in text:gmatch("([%a_]+) ?(%d*)") do
        lines[#lines + 1] = { item = item, amount = tonumber(amount), worn = amount == "" }
    end
    return lines
end

local function skills(text, points)
    local lines = {}
    for skill in text:gmatch("%S+") do
        lines[#lines + 1] = { skill = skill, value = points * 10 }
    end
    return lines
end

local REAGENTS = "black_pearl 100, blood_moss 100, garlic 100, ginseng 100, mandrake_root 100, "
    .. "nightshade 100, sulfurous_ash 100, spider_silk 100"
local LEATHER = "leather_cap, leather_gorget, leather_tunic, leather_sleeves, leather_gloves, "
    .. "leather_leggings"

-- Each uses, of its powers, those that its skills have taught it. None drinks or bandages.
local CLASSES = {
    warrior = {
        behaviour = "brute", stats = { 80, 50, 20 }, growth = { 5, 5, 0 },
        skills = "swordsmanship tactics anatomy parrying resisting_spells",
        kit = "longsword, wooden_shield, " .. LEATHER,
        powers = {
            { power = "second_wind", below_percent = 35 },
            { power = "cleave", foes = 2 }, { power = "power_strike" },
        },
    },
    archer = {
        behaviour = "archer", stats = { 55, 75, 20 }, growth = { 5, 5, 0 },
        skills = "archery tactics anatomy tracking fencing resisting_spells",
        kit = "bow, arrow 300, " .. LEATHER,
        powers = { { power = "crippling_shot" }, { power = "aimed_shot", min_range = 3 } },
    },
    mage = {
        behaviour = "caster", stats = { 50, 25, 75 }, growth = { 5, 0, 6 },
        skills = "magery evaluating_intelligence meditation mace_fighting tactics resisting_spells",
        kit = "gnarled_staff, full_spellbook 1, " .. LEATHER .. ", " .. REAGENTS,
        powers = {
            { power = "frost_nova", use = "escape" }, { power = "mana_shield" },
            { power = "greater_heal", below_percent = 25, min_range = 4 },
            { power = "frost_bolt" }, { power = "ice_lance" },
            { power = "energy_bolt", min_range = 4 }, { power = "fireball", min_range = 2 },
        },
    },
}

-- What the materials, the quality and the affixes of a tier's gear add, the same for every class.
local TIERS = {
    { skill = 40 },
    { skill = 55, more_damage = 20, more_hits = 20, toughness = 10 },
    { skill = 70, more_damage = 60, more_hits = 60, toughness = 25 },
    { skill = 85, more_damage = 140, more_hits = 130, toughness = 55 },
    { skill = 100, more_damage = 220, more_hits = 200, toughness = 80 },
}

for tier, line in ipairs(TIERS) do
    status {
        key = "tier_" .. tier, name = "gear of tier " .. tier, look = "none",
        bonus = {
            more_damage = line.more_damage, more_hits = line.more_hits, toughness = line.toughness,
        },
    }
end

for name, class in pairs(CLASSES) do
    -- A new character, as it is.
    build { key = name, calling = name, behaviour = class.behaviour, powers = class.powers }

    for tier, line in ipairs(TIERS) do
        local function stat(index)
            return class.stats[index] + (tier - 1) * class.growth[index]
        end
        build {
            key = name .. "_" .. tier, calling = name, behaviour = class.behaviour,
            strength = stat(1), dexterity = stat(2), intelligence = stat(3),
            skills = skills(class.skills, line.skill), kit = kit(class.kit),
            status = "tier_" .. tier, powers = class.powers,
        }
    end
end

-- One who holds a house to the end.
build {
    key = "ranger", calling = "archer", behaviour = "ranger",
    strength = 75, dexterity = 75, intelligence = 40,
    skills = skills("archery tactics anatomy magery", 80),
    kit = kit(
        "bow, leather_tunic, leather_leggings, hood, arrow 100, apprentice_spellbook 1, "
            .. "blood_moss 10, garlic 10, emberheart 1"
    ),
    powers = { { power = "wall_of_stone", use = "wall", uses = 1 } },
}
