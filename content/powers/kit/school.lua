local title = require("powers.kit.title")

---Defines a school, and returns what defines its abilities.
---@param line { key: string, pillar: string, faction: string?, skill: string? } `skill` scales its
---abilities in place of the weapon's
---@return fun(ability: table) a power's fields, with `cooldown` in seconds and effects as the list
return function(line)
    school {
        key = line.key, name = title(line.key), pillar = line.pillar,
        exclusive = line.faction ~= nil, faction = line.faction,
    }
    return function(ability)
        ability.effects = {}
        for i = #ability, 1, -1 do
            ability.effects[i], ability[i] = ability[i], nil
        end
        ability.kind, ability.school, ability.skill = "ability", line.key, line.skill
        ability.name = ability.name or title(ability.key)
        ability.cooldown_ms, ability.cooldown = ability.cooldown * 1000, nil
        power(ability)
    end
end
