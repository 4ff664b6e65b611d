-- One note of each instrument. The game plays it faster or slower for the others.
local kit = require("sounds.kit.sound")

local C3, C4, C5 = 130.813, 261.626, 523.251
local IN_A_HALL = { bus = "music", priority = 7, spread = 0, echo = { seconds = 2.2, gain = -12 } }

---@param key string
---@param loudness number
---@param take fun(): table
local function instrument(key, loudness, take)
    kit.sound(key, kit.with(IN_A_HALL, { loudness = loudness }), take)
end

---A plucked string: the higher an overtone, the sooner it dies. Those that have a node where the
---string is plucked are missing.
---@param hz number
---@param decay number
---@param plucked_at number the share of its length
---@param dullness number decibels that each octave is fainter
---@return table
local function pluck(hz, decay, plucked_at, dullness)
    local layers = { kit.noise { bands = { { hz = hz * 3 } }, decay = 0.04, gain = -22 } }
    for overtone = 1, 12 do
        local struck = math.abs(math.sin(math.pi * overtone * plucked_at)) + 0.02
        layers[#layers + 1] = kit.sine {
            hz = hz * overtone * (1 + 0.00008 * overtone ^ 2), attack = 0.004,
            decay = decay / overtone ^ 0.75,
            gain = 20 * math.log(struck, 10) - dullness * math.log(overtone, 2),
        }
    end
    return layers
end

instrument("harp", -34, function()
    return pluck(C4, 3.2, 0.37, 10)
end)

instrument("lute", -32, function()
    return pluck(C5, 2.2, 0.18, 9)
end)

instrument("bass", -37, function()
    return pluck(C3, 3, 0.3, 11)
end)

instrument("bell", -35, function()
    return {
        kit.sine { hz = C5, attack = 0.003, decay = 4 },
        kit.sine { hz = C5 * 2.003, attack = 0.002, decay = 2, gain = -13 },
        kit.sine { hz = C5 * 4.01, attack = 0.001, decay = 0.7, gain = -19 },
    }
end)

instrument("flute", -35, function()
    local blown = { seconds = 4, attack = 0.07, level = { 1, 0.85, 0.8, 0.6, 0 } }
    local layers = {
        kit.noise(kit.with(blown, { bands = { { hz = C5 * 2, q = 4 } }, low = 4000, gain = -27 })),
        kit.noise { bands = { { hz = C5 * 3, q = 3 } }, attack = 0.015, decay = 0.15, gain = -20 },
    }
    for overtone, gain in ipairs { 0, -11, -17, -28, -33 } do
        local vibrato = { hz = 4.8, depth = 0.07 }
        layers[#layers + 1] =
            kit.sine(kit.with(blown, { hz = C5 * overtone, gain = gain, vibrato = vibrato }))
    end
    return layers
end)

instrument("strings", -44, function()
    local layers = {}
    for player = -2, 2 do
        layers[#layers + 1] = kit.saw {
            hz = C4 * (1 + 0.0017 * player), jitter = { hz = 3, depth = 0.05 }, low = 900,
            seconds = 6, attack = 0.9, level = { 1, 1, 0.9, 0.8, 0 },
        }
    end
    return layers
end)
