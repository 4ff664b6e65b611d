-- One stroke of a rogue's work, which carries only a few steps.
local kit = require("sounds.kit.sound")

local about, later = kit.about, kit.later

for _, kind in ipairs({ "lockpick", "disarm", "practice" }) do
    kit.sound("task_" .. kind, { takes = 2, loudness = -32, reach = 6 }, function()
        local click = { kit.knock(about(1500), 0.03) }
        return { kit.ring("metal", about(3400), 0.04), later(0.09, 0, click) }
    end)
end
