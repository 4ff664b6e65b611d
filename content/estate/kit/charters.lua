-- The ruleset's `charters`: how a holding grows into a city, and the orcs who come for it.
-- docs/realms.md explains each number.

---@param text string roles
---@return table[]
local function staff(text)
    local list = {}
    for role in text:gmatch("%S+") do
        list[#list + 1] = { role = role }
    end
    return list
end

---@param text string such as "orc 2+1": a species, how many, and how many for each further defender
---@return table
local function wave(text)
    local troops = {}
    for species, count, more in text:gmatch("([%a_]+) (%d+)%+?([%d.]*)") do
        troops[#troops + 1] = {
            species = species, count = tonumber(count),
            more = math.floor((tonumber(more) or 0) * 100),
        }
    end
    return { troops = troops }
end

return {
    tiers = {
        { name = "holding", waves = 2 },
        {
            name = "hamlet", homes = 2, members = 2, fee = 200, upkeep = 20, guards = 1, waves = 2,
            staff = staff("steward provisioner"),
        },
        {
            name = "village", homes = 4, members = 2, fee = 500, upkeep = 50, guards = 3, waves = 3,
            staff = staff("healer blacksmith"),
        },
        {
            name = "town", homes = 7, members = 3, victories = 1,
            fee = 1200, upkeep = 110, guards = 5, waves = 4,
            staff = staff("market_clerk apothecary stablemaster"),
        },
        {
            name = "city", homes = 10, members = 3, victories = 2,
            fee = 2500, upkeep = 220, guards = 8, waves = 5,
            staff = staff("banker innkeeper trainer"),
        },
    },
    settlers = 2, tithe_percent = 10,
    guard = "hired_guard", guard_fee = 60, guard_wage = 12, guard_seconds = 120,

    -- An engine is crewed by the two who are listed after it.
    waves = {
        wave("orc 2+1, orc_archer 0+0.5"),
        wave("battering_ram 1, orc 2+0.5, orc_raider 1+0.5, orc_archer 1+0.5"),
        wave("battering_ram 1, orc 2+1, orc_raider 1+1, orc_shaman 1"),
        wave("catapult 1, orc 3+1, orc_archer 2+0.5, orc_captain 1"),
        wave("battering_ram 1, orc 2+1, orc_raider 2+1, orc_shaman 1, orc_captain 1, ogre 1+0.25"),
    },
    lure_pieces = 60, lure_minutes = 90, horn_minutes = 15,
    warning_seconds = 180, wave_seconds = 120, hold_seconds = 40, patience_seconds = 420,
    plunder_percent = 25,
}
