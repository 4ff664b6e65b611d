-- How rooms and yards are written. See docs/dungeons.md.

local spots = {}

local SPOTS = { "middle", "rows", "corners", "back", "edge", "anywhere" }

--- A room. Each field is a spot and lists "KEY", "KEY COUNT" or "KEY LEAST-MOST", with commas
--- between.
--- Spots are filled in the order of `SPOTS`, so that large things have room.
---@param lists table<string, string>
---@return table
function spots.room(lists)
    local props, unread = {}, {}
    for spot in pairs(lists) do
        unread[spot] = true
    end
    for _, spot in ipairs(SPOTS) do
        unread[spot] = nil
        for entry in (lists[spot] or ""):gmatch("[^,%s][^,]*") do
            local key, least, most = entry:match("^([%w_]+)%s*(%d*)%-?(%d*)%s*$")
            if not key then
                error(('"%s" is not a key and a count'):format(entry), 2)
            end
            props[#props + 1] = {
                key = key, spot = spot, least = tonumber(least), most = tonumber(most),
            }
        end
    end
    if next(unread) then
        error(('there is no spot "%s"'):format(next(unread)), 2)
    end
    return { props = props }
end

--- A boss's room. Its hoard goes in just after its centrepiece, while there is sure to be room.
---@param lists table<string, string>
---@return table
function spots.lair(lists)
    local lair = spots.room(lists)
    table.insert(lair.props, lists.middle and 2 or 1, { key = "hoard", spot = "anywhere" })
    return lair
end

--- A yard, from { key, x, y } lines. Those of `flanking` stand on both sides of the way in.
---@param flanking table[]
---@param single? table[]
---@return table[]
function spots.yard(flanking, single)
    local yard = {}
    for _, line in ipairs(flanking) do
        for side = -1, 1, 2 do
            yard[#yard + 1] = { key = line[1], x = side * line[2], y = line[3] }
        end
    end
    for _, line in ipairs(single or {}) do
        yard[#yard + 1] = { key = line[1], x = line[2], y = line[3] }
    end
    return yard
end

return spots
