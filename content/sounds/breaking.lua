-- Blows on props, and doors. A prop's `sound` names a material here; without one it is wood.
local kit = require("sounds.kit.sound")

local about, between, later, scatter = kit.about, kit.between, kit.later, kit.scatter

---@param name string
---@param loudness number
---@param strike fun(): table
---@param give_way fun(): table heard together with the last strike
local function material(name, loudness, strike, give_way)
    local style = { takes = 3, loudness = loudness, priority = 5, reach = 26, spread = 1.2 }
    kit.sound("strike_" .. name, style, strike)
    kit.sound("break_" .. name, kit.with(style, { takes = 2, priority = 6 }), give_way)
end

---@param hz number
---@param decay number
---@return Layer
local function splinter(hz, decay)
    return kit.crackle {
        hz = { 900, 120, 30 }, decay = decay,
        bands = { { hz = about(hz), q = 2 }, { hz = about(hz * 2.6), q = 2 } },
    }
end

---@return table
local function plank()
    return kit.knock(between(190, 620), between(0.07, 0.16))
end

---@param hz number
---@return table
local function chip(hz)
    local crack = kit.noise { bands = { { hz = hz * 1.5 } }, decay = 0.05, gain = 2 }
    return { kit.ring("stone", hz, 0.05), crack }
end

material("wood", -21, function()
    return { kit.knock(about(240, 0.2), 0.17), kit.thud(120, 0.09, -4), splinter(1300, 0.09) }
end, function()
    return { splinter(1000, 0.5), kit.thud(80, 0.25, -2), later(0.1, -1, scatter(9, 0.75, plank)) }
end)

material("tree", -20, function()
    return {
        kit.knock(about(330), 0.1), kit.thud(110, 0.14), splinter(1500, 0.1),
        later(0.05, -17, kit.rustle(4200, 0.4)),
    }
end, function()
    return {
        splinter(800, 0.7), later(0.05, -3, kit.creak({ 22, 40, 75 }, 260, 0.5)),
        later(0.25, -4, kit.rustle(3300, 0.9)),
        later(0.55, 2, { kit.thud(52, 0.6), splinter(1200, 0.7), scatter(5, 0.6, plank) }),
    }
end)

material("stone", -22, function()
    return {
        chip(about(1300, 0.2)), kit.thud(140, 0.06, -3),
        later(0, -8, kit.ring("metal", about(2300), 0.22)), later(0.02, -9, splinter(2400, 0.25)),
    }
end, function()
    return {
        kit.thud(55, 0.55, 2), splinter(700, 0.9),
        later(0.06, -2, scatter(16, 0.9, function()
            return chip(between(450, 2200))
        end)),
    }
end)

material("metal", -21, function()
    local clash = kit.noise { high = 2000, decay = 0.05 }
    return { kit.ring("metal", about(520, 0.15), 0.8), clash }
end, function()
    return {
        kit.thud(90, 0.2),
        scatter(7, 0.8, function()
            return kit.ring("metal", between(330, 1300), between(0.25, 0.6))
        end),
    }
end)

material("pottery", -23, function()
    return { kit.ring("stone", about(760), 0.16), later(0, -5, chip(1900)) }
end, function()
    return {
        splinter(2200, 0.3), kit.thud(130, 0.1, -2),
        scatter(14, 0.6, function()
            return kit.ring("stone", between(1200, 4200), between(0.06, 0.16))
        end),
    }
end)

material("plant", -27, function()
    return { kit.rustle(3600, 0.2), later(0, -2, splinter(2000, 0.08)) }
end, function()
    return { splinter(1600, 0.2), later(0.04, 0, kit.rustle(3000, 0.45)) }
end)

material("cloth", -25, function()
    return { kit.thud(95, 0.15), kit.rustle(1600, 0.12, -6) }
end, function()
    local rip = kit.pulses {
        hz = { 130, 320 }, jitter = { hz = 200, depth = 7 }, bands = { { hz = { 1400, 2800 } } },
        seconds = 0.28, level = { 0.5, 1, 0 },
    }
    return { rip, later(0.15, -6, kit.rustle(4500, 0.6)) }
end)

local DOOR = { takes = 2, loudness = -28, priority = 3, reach = 16 }

---@return table
local function latch()
    return { kit.ring("metal", about(1500), 0.06), later(0.05, -3, kit.knock(about(700), 0.04)) }
end

kit.sound("door_open", DOOR, function()
    return { latch(), later(0.1, -2, kit.creak(about({ 45, 110, 170, 140 }, 0.2), 520, 0.55)) }
end)

kit.sound("door_close", kit.with(DOOR, { loudness = -26 }), function()
    return {
        later(0, -9, kit.creak(about({ 150, 110, 60 }, 0.2), 520, 0.28)),
        later(0.27, 0, { kit.thud(75, 0.2), kit.knock(about(140), 0.2), later(0.02, -7, latch()) }),
    }
end)
