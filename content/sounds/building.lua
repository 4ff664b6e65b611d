-- Building: built_HOW for the ways that have a sound of their own, and otherwise by the stuff.
local kit = require("sounds.kit.sound")

local about, between, later, scatter = kit.about, kit.between, kit.later, kit.scatter

local NEAR = { takes = 3, loudness = -25, priority = 5, reach = 30 }

local function plank()
    return kit.knock(between(170, 520), between(0.07, 0.16))
end

local function chip()
    return kit.ring("stone", between(450, 2000), 0.05)
end

kit.sound("built_wood", NEAR, function()
    return {
        kit.thud(95, 0.14), later(0.1, -2, kit.knock(about(420), 0.08)),
        later(0.22, 0, kit.knock(about(470), 0.1)),
    }
end)

kit.sound("built_stone", NEAR, function()
    return {
        kit.thud(70, 0.2, 2), kit.rustle(1200, 0.2, -8), later(0.16, -3, scatter(2, 0.15, chip)),
    }
end)

kit.sound("built_planned", kit.with(NEAR, { loudness = -38, reach = 12 }), function()
    return { kit.rustle(between(4500, 7000), 0.09) }
end)

kit.sound("built_demolished", NEAR, function()
    return { kit.creak({ 60, 110 }, 420, 0.12), later(0.1, 0, scatter(4, 0.3, plank)) }
end)

kit.sound("built_fell", { loudness = -17, priority = 7, reach = 48, spread = 1.4 }, function()
    return {
        kit.creak({ 25, 50, 30 }, 200, 0.4), later(0.25, 3, kit.thud(36, 1.2)),
        later(0.25, 0, kit.noise { bands = { { hz = 300 } }, decay = 1.1 }),
        later(0.3, -3, scatter(26, 1.6, chip)), later(0.3, -3, scatter(12, 1.3, plank)),
    }
end)
