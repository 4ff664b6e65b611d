-- Defines a list of phrases: say("says_baker", { "One line.", "Another." }). A string is a list of
-- single words, in which _ stands for a space.

---@param key string
---@param lines? string|string[]
return function(key, lines)
    if type(lines) == "string" then
        local words = {}
        for word in lines:gmatch("%S+") do
            words[#words + 1] = word:gsub("_", " ")
        end
        lines = words
    end
    if lines then
        phrases { key = key, text = table.concat(lines, "|") }
    end
end
