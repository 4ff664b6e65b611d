-- A foot on each terrain, and on each prop that names a sound. The heel lands, then the toe.
local kit = require("sounds.kit.sound")

local about, between, later = kit.about, kit.between, kit.later

---@param ground string
---@param loudness number
---@param contact fun(): table what each touch of the foot sets off
---@param echo? table
local function step(ground, loudness, contact, echo)
    local style = { takes = 4, loudness = loudness, priority = 1, reach = 14, spread = 1.2 }
    kit.sound("step_" .. ground, kit.with(style, { echo = echo }), function()
        return { contact(), later(between(0.045, 0.07), -7, contact()) }
    end)
end

---Grains that grind together.
---@param hz number
---@param grains number a second
---@param decay number
---@param gain number
---@return Layer
local function grit(hz, grains, decay, gain)
    return kit.crackle {
        hz = grains, bands = { { hz = about(hz), q = 1.1 } },
        attack = decay / 14, decay = decay, gain = gain,
    }
end

---Leather on something that does not give.
---@param hz number
---@return table
local function tap(hz)
    hz = about(hz, 0.15)
    return {
        kit.thud(130, 0.06, -4),
        kit.noise { bands = { { hz = hz, q = 3 }, { hz = hz * 2.3, q = 2 } }, decay = 0.06 },
    }
end

---@param hz number
---@return table
local function squelch(hz)
    return {
        kit.noise {
            bands = { { hz = about { hz / 2, hz * 1.6 }, q = 4 } }, attack = 0.02, decay = 0.22,
            flutter = { hz = 70, depth = 0.9 },
        },
        later(between(0.03, 0.1), -8, kit.bubble(about(hz / 2, 0.3))),
    }
end

step("grass", -32, function()
    return { kit.thud(85, 0.08, -1), kit.rustle(3200, 0.13, -3) }
end)
step("forest", -31, function()
    return { kit.thud(90, 0.08, -2), grit(2600, 420, 0.24, 0), grit(1300, 50, 0.15, -8) }
end)
step("jungle", -31, function()
    return { kit.thud(80, 0.1), kit.rustle(2000, 0.15, -3), later(0, -8, squelch(1100)) }
end)
step("swamp", -29, function()
    return { kit.thud(70, 0.12, -3), squelch(850) }
end)
step("dirt", -31, function()
    return { kit.thud(100, 0.08), grit(1900, 1100, 0.15, -4) }
end)
step("furrows", -32, function()
    return { kit.thud(75, 0.12), grit(1000, 600, 0.22, -5) }
end)
step("sand", -33, function()
    return { kit.thud(70, 0.1, -5), grit(2300, 7000, 0.3, 0) }
end)
step("snow", -30, function()
    return {
        kit.thud(70, 0.1, -6), grit(1400, 900, 0.32, 0),
        later(0.02, -6, kit.creak(about { 110, 190 }, 800, 0.12)),
    }
end)
step("rock", -31, function()
    return { tap(1100), grit(3600, 500, 0.14, -7) }
end)
step("cave", -31, function()
    return { tap(850), grit(2800, 400, 0.12, -9) }
end, { seconds = 0.9, gain = -5 })
step("lava", -30, function()
    local hiss = kit.noise { high = 4000, attack = 0.02, decay = 0.4, gain = -7 }
    return { kit.thud(80, 0.1), grit(1700, 250, 0.2, -2), hiss }
end)
step("water", -28, function()
    return {
        kit.rustle(2100, 0.2),
        kit.scatter(5, 0.2, function()
            return kit.bubble(between(500, 1700))
        end),
    }
end)
step("cobblestones", -30, function()
    return { tap(1350), grit(4000, 250, 0.09, -11) }
end)
step("flagstone", -31, function()
    return tap(950)
end, { seconds = 0.25, gain = -10 })

step("wood", -28, function()
    return { kit.thud(95, 0.1), later(0, -2, kit.knock(about(170), 0.13)) }
end)
step("stone", -30, function()
    return { tap(1500), grit(2700, 220, 0.24, 0) }
end)
step("cloth", -35, function()
    return { kit.thud(90, 0.09), kit.rustle(1400, 0.06, -14) }
end)
step("plant", -31, function()
    return { kit.thud(85, 0.08, -5), kit.rustle(3800, 0.24) }
end)
step("metal", -31, function()
    return { tap(1100), later(0, -4, kit.ring("metal", about(900), 0.1)) }
end)
step("pottery", -31, function()
    return { tap(2000), grit(3400, 120, 0.14, 0) }
end)
step("tree", -30, function()
    return { kit.thud(90, 0.1), kit.rustle(2400, 0.12, -8) }
end)
