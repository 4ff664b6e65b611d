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

local LEATHER = "leather_cap leather_gorget leather_tunic leather_sleeves leather_gloves "
    .. "leather_leggings"
local STUDDED = "leather_cap studded_gorget studded_tunic studded_sleeves studded_gloves "
    .. "studded_leggings"
local CHAIN = "chain_coif plate_gorget chain_mail chain_sleeves chain_gloves chain_leggings"
local PLATE = "close_helm plate_gorget plate_chest plate_arms plate_gloves plate_legs"

-- From tier 4 every slot counts.
local FINERY = {
    { "gold_ring" }, { "gold_bracelet" }, { "boots", "leather" }, { "belt", "leather" },
    { "cloak", "cloth" }, { "surcoat", "cloth" },
}

-- A piece takes as many of its class's affixes as its material and quality leave room for.
local TIERS = {
    { skill = 40, slots = 0, metal = "iron", wood = "oak", leather = "leather" },
    {
        skill = 55, slots = 0, quality = "fine",
        metal = "dull_copper", wood = "ash", leather = "spined_leather",
    },
    {
        skill = 70, slots = 2, quality = "superior",
        metal = "bronze", wood = "yew", leather = "horned_leather",
    },
    {
        skill = 85, slots = 3, quality = "masterful",
        metal = "agapite", wood = "heartwood", leather = "barbed_leather", cloth = "silk",
    },
    {
        skill = 100, slots = 4, quality = "masterful",
        metal = "valorite", wood = "frostwood", leather = "dragonscale", cloth = "shadowsilk",
    },
}

-- Each uses, of its powers, those that its skills have taught it. None drinks or bandages.
local CLASSES = {
    warrior = {
        behaviour = "brute", stats = { 80, 50, 20 }, growth = { 5, 5, 0 },
        skills = "swordsmanship tactics anatomy parrying resisting_spells",
        weapon = { "longsword", "metal", "savage swift of_the_leech of_storms" },
        armour = { LEATHER, STUDDED, CHAIN, PLATE, PLATE },
        shield = "heater_shield", affixes = "of_the_ox of_the_bear of_warding of_embers",
        powers = {
            { power = "second_wind", below_percent = 35 },
            { power = "cleave", foes = 2 }, { power = "power_strike" },
        },
    },
    archer = {
        behaviour = "archer", stats = { 55, 75, 20 }, growth = { 5, 5, 0 },
        skills = "archery tactics anatomy tracking fencing resisting_spells",
        weapon = { "bow", "wood", "savage swift of_the_leech of_storms" },
        armour = { LEATHER, LEATHER, STUDDED, STUDDED, STUDDED },
        packed = "arrow 300", affixes = "of_the_ox of_the_bear of_warding of_embers",
        powers = { { power = "crippling_shot" }, { power = "aimed_shot", min_range = 3 } },
    },
    mage = {
        behaviour = "caster", stats = { 50, 25, 75 }, growth = { 5, 0, 6 },
        skills = "magery evaluating_intelligence meditation mace_fighting tactics resisting_spells",
        weapon = { "gnarled_staff", "wood", "savage of_the_sage of_the_adept of_embers" },
        armour = { LEATHER, LEATHER, LEATHER, LEATHER, LEATHER },
        packed = "full_spellbook 1, " .. REAGENTS,
        affixes = "of_the_ox enchanted of_warding of_embers",
        powers = {
            { power = "frost_nova", use = "escape" }, { power = "mana_shield" },
            { power = "greater_heal", below_percent = 25, min_range = 4 },
            { power = "frost_bolt" }, { power = "ice_lance" },
            { power = "energy_bolt", min_range = 4 }, { power = "fireball", min_range = 2 },
        },
    },
}

local function make(item, family, affixes, tier)
    local line = {
        item = item, worn = true, material = tier[family], quality = tier.quality, affixes = {},
    }
    for key in affixes:gmatch("%S+") do
        line.affixes[#line.affixes + 1] = #line.affixes < tier.slots and { key = key } or nil
    end
    -- A jewel has no material, and so room for only three.
    if not family and #line.affixes > 3 then
        table.remove(line.affixes, 3)
    end
    return line
end

local function outfit(class, number)
    local lines, tier = kit(class.packed or ""), TIERS[number]
    lines[#lines + 1] = make(class.weapon[1], class.weapon[2], class.weapon[3], tier)
    for item in class.armour[number]:gmatch("%S+") do
        local is_leather = item:find("^leather") or item:find("^studded")
        lines[#lines + 1] = make(item, is_leather and "leather" or "metal", class.affixes, tier)
    end
    for _, piece in ipairs(tier.cloth and FINERY or {}) do
        lines[#lines + 1] = make(piece[1], piece[2], class.affixes, tier)
    end
    if class.shield and number >= 3 then
        lines[#lines + 1] = make(class.shield, "metal", class.affixes, tier)
    end
    return lines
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
            skills = skills(class.skills, line.skill), kit = outfit(class, tier),
            powers = class.powers,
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
