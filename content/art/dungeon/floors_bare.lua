local flooring = require("art.dungeon.parts.flooring")
local stuffs = require("art.dungeon.parts.stuffs")

for name, stuff in pairs(stuffs.rocks) do
    flooring.floor(name, stuff.floor or stuff, flooring.cracked)
end
