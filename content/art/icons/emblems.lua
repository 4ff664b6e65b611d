-- The signs that effects show in the world. An effect gives them its own ramp.
local draw = require("art.icons.kit.draw")

local SIDES = {
    ankh = 21, bat = 16, boot = 14, crown = 13, drop = 14, eye = 18, fangs = 24, fist = 15,
    hand = 17, heart = 15, horns = 23, jaws = 20, key = 17, loaf = 16, lock = 16, mask = 20,
    moon = 15, paw = 15, plus = 5, rune = 16, scale = 7, shield = 15, skull = 15, spiral = 16,
    down = 11, note = 14, target = 15, tusks = 24, web = 31, wing = 16,
}

---@param name string
---@param motif string
---@param side integer
local function emblem(name, motif, side)
    local cells = {}
    local thin = side < 8 or name == "web"
    draw.lay(cells, draw.motif(motif, side + 4, side / 20, "snow"),
        not thin and { "snow", 1 } or nil)
    draw.sprite("emblem_" .. name, cells, side + 4)
end

for name, side in pairs(SIDES) do
    emblem(name, name, side)
end
emblem("facet", "shard", 9)
emblem("hush", "mouth", 13)
