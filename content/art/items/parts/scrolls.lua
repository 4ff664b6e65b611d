-- Each spell's scroll bears its icon's picture, small.
local draw = require("art.icons.kit.draw")
local spells = require("art.icons.kit.spells")

---Several scripts share the spells, so that each bakes quickly.
---@param share integer from 1
---@param shares integer
return function(share, shares)
    for index = share, #spells, shares do
        draw.item(spells[index].key .. "_scroll", 18, "scroll", spells[index].placings)
    end
end
