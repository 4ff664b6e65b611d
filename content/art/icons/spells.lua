-- The spells' icons: square plates in a rim of gold.
local draw = require("art.icons.kit.draw")

local icon = draw.icons { prefix = "spell_", side = 24, corner = 1, rim = "gold" }
for _, spell in ipairs(require("art.icons.kit.spells")) do
    icon(spell.key, spell.ground, spell.placings)
end
