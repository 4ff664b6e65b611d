-- Defines what is worn or held, and names it after its key.

---Returns what defines the items of one slot.
---@param slot string
---@param sound? string unless a line has its own, as is the family
---@param family? string
---@return fun(line: table) `pair` makes it "a pair of"; the plural is guessed unless it is given
return function(slot, sound, family)
    return function(line)
        local name = line.name or line.key:gsub("_", " ")
        local plural = line.plural or name .. (name:find("[sc][sh]$") and "es" or "s")
        line.name = line.pair and "pair of " .. name or name
        line.plural, line.pair = line.pair and "pairs of " .. name or plural, nil
        line.slot, line.sound, line.family = slot, line.sound or sound, line.family or family
        line.value = line.value or 10 + line.weight // 4 + (line.armour or 0) * 6
        line.durability = line.durability or (line.family and 60)
        item(line)
    end
end
