-- Engines of war, and the horn that opens a siege.
local kit = require("sounds.kit.sound")
local voice = require("sounds.kit.voice")

local about, between, later, scatter = kit.about, kit.between, kit.later, kit.scatter

local FAR = { loudness = -19, priority = 6, reach = 40, spread = 1.2 }

local function plank()
    return kit.knock(between(150, 480), between(0.07, 0.16))
end

local function chip()
    return kit.ring("stone", between(450, 2000), 0.05)
end

kit.sound("engine_throw", FAR, function()
    return {
        kit.creak({ 30, 70, 120 }, 240, 0.16), later(0.1, 2,
            { kit.knock(110, 0.3), kit.thud(62, 0.3) }),
        later(0.14, -8, kit.rustle(900, 0.5)), later(0.26, -9, scatter(3, 0.25, plank)),
    }
end)

kit.sound("siege_ram", FAR, function()
    return {
        kit.thud(46, 0.6, 3), kit.knock(about(95), 0.35),
        later(0, -12, kit.ring("metal", 190, 0.5)),
        later(0.08, -10, scatter(6, 0.5, chip)),
    }
end)

kit.sound("siege_impact", FAR, function()
    return {
        kit.thud(40, 0.8, 3), kit.noise { bands = { { hz = 500 } }, decay = 0.35 },
        later(0.05, -3, scatter(18, 1, chip)),
    }
end)

kit.sound("task_sap", { takes = 2, loudness = -27, reach = 18 }, function()
    return { kit.thud(about(110), 0.1), kit.rustle(1100, 0.25, -4), later(0.03, -8, chip()) }
end)

kit.sound("task_climb", { loudness = -29, reach = 14 }, function()
    return { plank(), later(0.3, -2, plank()), later(0.1, -8, kit.creak({ 60, 90 }, 500, 0.2)) }
end)

voice.brief("engine", 1, {
    call = { kit.creak({ 24, 40, 30 }, 300, 0.5) },
    step = { kit.creak({ 35, 60, 28 }, 380, 0.3), kit.thud(70, 0.12, -3) },
    hurt = { kit.knock(210, 0.15), kit.thud(110, 0.09, -4) },
    death = { kit.creak({ 22, 45, 80 }, 260, 0.4),
        later(0.35, 2, { kit.thud(55, 0.5), scatter(9, 0.7, plank) }) },
})

kit.sound("war_horn", { loudness = -22, priority = 8, echo = { seconds = 1.4, gain = -8 } },
    function()
    local function blast(hz, seconds)
        return kit.saw {
            hz = { hz * 0.93, hz, hz, hz, hz * 0.98 }, seconds = seconds, attack = 0.06,
            level = { 0.6, 1, 1, 0.8, 0 }, low = 1100, breath = 0.05,
        }
    end
    return { blast(110, 0.55), later(0.5, 1, blast(165, 1.3)) }
end)
