-- Defines a species from a short line. Skill is in points here, ranges are in tiles, and an action
-- point (ap) is 250 ms.

-- What danger adds to every species of that level, in percent. A caster gets half the toughness
-- and hits, since it heals and keeps away. A boss grows with its lair instead.
local SCALING = {
    [3] = { more_damage = 60, toughness = 40, more_hits = 50 },
    [4] = { more_damage = 80, toughness = 50, more_hits = 60 },
    [5] = { more_damage = 140, toughness = 80, more_hits = 90 },
}

local RESPAWN_SECONDS = { 120, 180, 300, 600, 1800 }
local INGOTS = { "iron", "dull_copper", "bronze", "agapite", "valorite" }
local BOARDS = { "oak", "ash", "yew", "heartwood", "frostwood" }
local LEATHERS = { "leather", "spined_leather", "horned_leather", "barbed_leather", "dragonscale" }

local breed = {}

---Loot lines from text such as "fur 100, bones 50 1-3": an item, its percent, and its amount.
---@param text string
---@param tier? integer of the gear among them
---@return table[]
function breed.loot(text, tier)
    local lines = {}
    for line in text:gmatch("[^,]+") do
        local item, percent, rest = line:match("^%s*([%w_]+) (%d+)(.*)$")
        assert(item, "not a loot line: " .. line)
        local min, max = rest:match("(%d+)-(%d+)")
        lines[#lines + 1] = {
            item = item, percent = tonumber(percent), min = tonumber(min), max = tonumber(max),
            tier = tier,
        }
    end
    return lines
end

---@param danger integer
---@return string
function breed.ingot(danger)
    return INGOTS[danger] .. "_ingot"
end

---@param key string of a piece of gear
---@param danger integer
---@return string what it is made of, at that tier
local function stock_of(key, danger)
    if key:find("bow$") or key:find("staff$") then
        return BOARDS[danger] .. "_board"
    end
    local is_leather = key:find("^studded") or key:find("^leather")
    return is_leather and LEATHERS[danger] or breed.ingot(danger)
end

---@param skill number in points: the Animal Taming from which there is a chance
---@param diet "greens"|"meat"|"any"
---@param slots? integer of a master's five
---@return table
function breed.taming(skill, diet, slots)
    return { skill = math.floor(skill * 10 + 0.5), diet = diet, slots = slots }
end

-- Gear is never left whole, unless the ruleset says so: each piece may come back as its stock.
local function add_salvage(loot, line)
    local carried = {}
    for key in (line.carries or ""):gmatch("[%w_]+") do
        carried[#carried + 1] = key
    end
    for _, key in ipairs(carried) do
        loot[#loot + 1] = { item = stock_of(key, line.danger), percent = 60, min = 1, max = 3 }
        loot[#loot + 1] = { item = key, percent = 10, tier = line.danger, finished = true }
    end
    if line.danger > 0 and line.attack and line.behaviour ~= "prey" then
        local coins = 5 * line.danger * line.danger
        loot[#loot + 1] =
            { item = "gold", percent = 100, min = coins, max = 3 * coins, finished = true }
    end
end

local function gear_of(text)
    local gear = {}
    for item, dye in (text or ""):gmatch("([%w_]+):?([%w_]*)") do
        gear[#gear + 1] = { item = item, dye = dye ~= "" and dye or nil }
    end
    return gear
end

local function bonus_of(line)
    local bonus = line.bonus or {}
    for stat, percent in pairs(not line.boss and SCALING[line.danger] or {}) do
        local halved = line.behaviour == "caster" and stat ~= "more_damage"
        bonus[stat] = (bonus[stat] or 0) + (halved and percent // 2 or percent)
    end
    return bonus
end

---@class Breed
---@field key string
---@field stats integer[] strength, dexterity and intelligence
---@field attack? table an attack, with its least and most damage and its ap as [1], [2] and [3]
---@field pace integer[] milliseconds for a step at a walk, and at a run
---@field powers? (string|table)[] a key, or a known power with its key as [1]
---@field tamed? table the arguments of breed.taming
---@field loot? string see breed.loot
---@field carries? string the items that it may leave as salvage
---@field wears? string for the figure of a person: items, each with an optional ":dye"

---@param line Breed any other field is a species' own
function breed.define(line)
    local attack, powers, loot = line.attack, {}, breed.loot(line.loot or "", line.danger)
    if attack then
        attack.damage_min, attack.damage_max, attack.ap = table.unpack(attack)
        attack[1], attack[2], attack[3] = nil, nil, nil
    end
    for i, known in ipairs(line.powers or {}) do
        powers[i] = type(known) == "table" and known or { known }
        powers[i].power, powers[i][1] = powers[i][1], nil
    end
    add_salvage(loot, line)
    species {
        key = line.key, name = line.name or line.key:gsub("_", " "), sound = line.sound,
        figure = line.wears and "person" or line.figure or line.key, gear = gear_of(line.wears),
        behaviour = line.behaviour, danger = line.danger, boss = line.boss,
        type = line.type, armour_class = line.armour_class, armour = line.armour,
        hits = line.hits, skill = line.skill * 10, bonus = bonus_of(line),
        strength = line.stats[1], dexterity = line.stats[2], intelligence = line.stats[3],
        attack = attack, powers = powers,
        taming = line.tamed and breed.taming(table.unpack(line.tamed)),
        aggro_range = line.aggro, leash_range = line.leash or 18,
        flee_percent = line.behaviour == "pack" and 25 or nil,
        walk_step_ms = line.pace[1], run_step_ms = line.pace[2],
        respawn_seconds = line.respawn or RESPAWN_SECONDS[line.danger],
        loot = loot,
    }
end

return breed
