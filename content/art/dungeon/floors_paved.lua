local flooring = require("art.dungeon.parts.flooring")
local stuffs = require("art.dungeon.parts.stuffs")

for name, stuff in pairs(stuffs.masonries) do
    flooring.floor(name, stuff, flooring.paved)
end
