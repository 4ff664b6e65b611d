---A party from text such as "orc 2-3 @2, orc_shaman @3-4": a species, how many (one if it is not
---said), and the danger from which, or the dangers at which, it is there.
---@param text string
---@return table
return function(text)
    local members = {}
    for line in text:gmatch("[^,]+") do
        local species, least, most, from, to =
            line:match("^%s*([%a_]+) ?(%d*)%-?(%d*) ?@?(%d?)%-?(%d?)%s*$")
        assert(species, "not a member of a party: " .. line)
        members[#members + 1] = {
            species = species, least = tonumber(least) or 1,
            most = tonumber(most) or tonumber(least) or 1,
            min_danger = tonumber(from) or 1, max_danger = tonumber(to) or 5,
        }
    end
    return { members = members }
end
