-- Defines a role, and the shop that it may keep, from short lines of text.
local say = require("folk.kit.say")

local TAUGHT_UP_TO = 300 -- tenths

-- The percent of its price that a keeper pays for a thing. `felucca-tool check` fails if these let
-- anyone buy, craft and sell at a profit without leaving town.
local RAW, MADE, ODD = 52, 25, 12

---@param text? string
---@return fun(): string?
local function words(text)
    return (text or ""):gmatch("%S+")
end

---@class Role
---@field wears string items, each with an optional ":dye"
---@field by? string the props that it stands by, the best first
---@field sells? table<integer, string> items by their stock; one that ends in ? is local
---@field trades? table<integer, string> likewise, for raw goods that it also buys
---@field buys? string more raw goods
---@field families? string of the gear that it buys; it also works on the first
---@field purse? integer gold that it can pay out in an hour
---@field verbs? string of the things that it buys: "Drink"
---@field pawns? boolean it gives a little for anything
---@field body? "male"|"female"
---@field teaches? string skills
---@field train? string the roles that follow it on the road, and with a * the species
---@field raiders? string species
---@field says? string[] what it tells of itself when it is asked
---@field cries? string[] what it calls out unasked

---@param line Role
---@return table
local function conduct_of(line)
    local conduct = {
        life = line.life, called = line.called, people = line.people, sex = line.body,
        motley = line.motley, mortal = line.mortal, work = line.work, weight = line.weight,
        tiers = line.tiers, realms = line.realms, mentor = line.mentor, ferries = line.ferries,
        heals = line.heals, teaches = {}, train = {}, raiders = {},
    }
    for skill in words(line.teaches) do
        table.insert(conduct.teaches, { skill = skill, value = TAUGHT_UP_TO })
    end
    for word in words(line.train) do
        local species = word:match("^%*(.*)")
        table.insert(conduct.train, { species = species, role = not species and word or nil })
    end
    for species in words(line.raiders) do
        table.insert(conduct.raiders, { species = species })
    end
    return conduct
end

---@param shelves? table<integer, string>
---@param percent integer
---@param shop table
local function stock(shelves, percent, shop)
    local counts = {}
    for count in pairs(shelves or {}) do
        counts[#counts + 1] = count
    end
    table.sort(counts)
    for _, count in ipairs(counts) do
        for word in words(shelves[count]) do
            local item, mark = word:match("^(.-)(%??)$")
            table.insert(shop.wares, { item = item, stock = count, ["local"] = mark ~= "" })
            table.insert(shop.wants, { item = item, percent = percent })
        end
    end
end

---@param line Role any other field is a keeper's own, or its conduct's
return function(line)
    local shop = {
        key = line.key, name = line.name or line.key:gsub("_", " "), greeting = line.greeting,
        species = line.species or "townsperson", service = line.service, conduct = conduct_of(line),
        premises = line.premises,
        everywhere = line.everywhere or line.tiers ~= nil and not line.premises,
        gear = {}, fixtures = {}, wares = {}, wants = {},
        purse = line.purse, works = words(line.families)(),
    }
    for item, dye in line.wears:gmatch("([%w_]+):?([%w_]*)") do
        table.insert(shop.gear, { item = item, dye = dye ~= "" and dye or nil })
    end
    for prop in words(line.by) do
        table.insert(shop.fixtures, { prop = prop })
    end
    stock(line.trades, RAW, shop)
    stock(line.sells, MADE, shop)
    for item in words(line.buys) do
        table.insert(shop.wants, { item = item, percent = RAW })
    end
    for family in words(line.families) do
        table.insert(shop.wants, { family = family, percent = MADE })
    end
    for verb in words(line.verbs) do
        table.insert(shop.wants, { verb = verb, percent = MADE })
    end
    if line.pawns then
        table.insert(shop.wants, { percent = ODD })
    end
    keeper(shop)
    say("says_" .. line.key, line.says)
    say("cries_" .. line.key, line.cries)
end
