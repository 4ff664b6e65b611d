-- A warband on its way.
local kit = require("sounds.kit.sound")

kit.sound("war_drums", { takes = 1, loudness = -25, priority = 7 }, function()
    local beats = {}
    for index, at in ipairs({ 0, 0.5, 0.75, 1, 1.5, 2, 2.25, 2.5 }) do
        local strong = index % 3 == 1
        beats[index] = kit.later(at, strong and 0 or -6,
            { kit.thud(strong and 58 or 74, 0.45), kit.knock(strong and 120 or 150, 0.15) })
    end
    return beats
end)
