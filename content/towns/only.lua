--- Reads tags parted by spaces: cultures, tiers, districts and "port".
---@param text string
---@return { of: { tag: string }[] }
return function(text)
    local list = {}
    for tag in text:gmatch("%S+") do
        list[#list + 1] = { tag = tag }
    end
    return { of = list }
end
