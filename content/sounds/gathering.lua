-- One stroke of each kind of gathering. What a vein or a tree gives is heard from breaking.lua.
local kit = require("sounds.kit.sound")

local about, later = kit.about, kit.later

---@param kinds string
---@param loudness number
---@param take fun(): table
local function stroke(kinds, loudness, take)
    for kind in kinds:gmatch("%S+") do
        kit.sound("task_" .. kind, { takes = 2, loudness = loudness, reach = 16 }, take)
    end
end

---@param hz number
---@param decay number
---@param gain? number
---@return Layer
local function hiss(hz, decay, gain)
    return kit.noise { bands = { { hz = about(hz) } }, attack = 0.02, decay = decay, gain = gain }
end

stroke("mine hew", -24, function()
    return { kit.ring("metal", about(2100), 0.25), kit.thud(150, 0.06, -4), hiss(3000, 0.06, -3) }
end)

stroke("chop", -23, function()
    return { kit.knock(about(360), 0.1), kit.thud(115, 0.12), hiss(1600, 0.07, -6) }
end)

stroke("dig unearth delve", -27, function()
    return { hiss(1900, 0.2), kit.thud(90, 0.1, -3), later(0.3, -5, kit.rustle(900, 0.3)) }
end)

stroke("pick chart tend", -31, function()
    return { kit.rustle(about(3800), 0.3), later(0.15, -6, kit.knock(about(900), 0.03)) }
end)

stroke("cut", -30, function()
    return { hiss(4800, 0.1), later(0.16, -2, hiss(3900, 0.14)) }
end)

stroke("fish", -33, function()
    return { kit.sine { hz = { about(380), 900 }, decay = 0.1 }, hiss(2200, 0.3, -8) }
end)

stroke("kindle", -29, function()
    return { kit.ring("stone", about(2600), 0.04), later(0.02, -5, hiss(6000, 0.12)) }
end)
