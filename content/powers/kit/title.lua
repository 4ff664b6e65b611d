---@param key string such as "wall_of_stone"
---@return string name such as "Wall of Stone"
return function(key)
    local words = {}
    for word in key:gmatch("[^_]+") do
        words[#words + 1] = word == "of" and word or word:sub(1, 1):upper() .. word:sub(2)
    end
    return table.concat(words, " ")
end
