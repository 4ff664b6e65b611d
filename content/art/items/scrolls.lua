-- Each spell's scroll bears its icon's picture, small.
local draw = require("art.icons.kit.draw")

for _, spell in ipairs(require("art.icons.kit.spells")) do
    draw.item(spell.key .. "_scroll", 18, "scroll", spell.placings)
end
