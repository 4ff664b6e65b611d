-- The loops of the land and the sky. They are even, for anything that stood out would be heard to
-- come round again: the game adds the gusts, and sounds/wildlife.lua the events.
local kit = require("sounds.kit.sound")

---@param key string
---@param loudness number
---@param seconds number
---@param layers fun(): Layer[] each lasts for the whole loop
local function loop(key, loudness, seconds, layers)
    local style = { bus = "ambience", loops = true, loudness = loudness, priority = 8, spread = 0 }
    kit.sound(key, style, function()
        local whole = layers()
        for _, layer in ipairs(whole) do
            layer.seconds = seconds
        end
        return whole
    end)
end

---@param hz number
---@param q number
---@param count? integer
---@return table[] a resonance that wanders about `hz` and ends where it began
local function wandering(hz, q, count)
    local curve = { hz }
    for i = 2, count or 6 do
        curve[i] = kit.about(hz, 0.25)
    end
    curve[#curve + 1] = hz
    return { { hz = curve, q = q } }
end

---@param hz number
---@param depth number
---@return Wobble
local function wobble(hz, depth)
    return { hz = hz, depth = depth }
end

loop("wind", -37, 7.3, function()
    return {
        kit.noise { bands = wandering(330, 1.1), low = 1400, flutter = wobble(0.7, 0.3) },
        kit.noise { bands = wandering(760, 5), low = 2000, flutter = wobble(0.5, 0.6), gain = -11 },
    }
end)

loop("gale", -31, 7.9, function()
    return {
        kit.noise { bands = wandering(260, 0.9), low = 2200, flutter = wobble(1, 0.3) },
        kit.noise { bands = wandering(620, 16), low = 1500, flutter = wobble(0.6, 0.7), gain = -3 },
        kit.noise {
            bands = wandering(1050, 22), low = 2000, flutter = wobble(0.8, 0.8), gain = -9,
        },
    }
end)

loop("leaves", -38, 6.1, function()
    return {
        kit.noise { bands = wandering(2400, 0.6), low = 6000, flutter = wobble(0.8, 0.4) },
        kit.crackle { hz = 900, high = 2500, low = 8000, flutter = wobble(6, 0.6), gain = -5 },
    }
end)

loop("rain", -28, 5.3, function()
    return {
        kit.noise { high = 700, low = 6500, flutter = wobble(1.5, 0.1), gain = -3 },
        kit.crackle { hz = 1300, bands = { { hz = 3600, q = 0.7 } } },
        kit.crackle { hz = 70, bands = { { hz = 1100, q = 5 }, { hz = 2100, q = 7 } }, gain = -4 },
        kit.noise { low = 380, high = 70, gain = -7 },
    }
end)

loop("shore", -32, 8.7, function()
    local lapping = wobble(1.7, 0.7)
    return {
        kit.noise { bands = wandering(420, 1.2, 12), low = 1800, flutter = lapping },
        kit.noise { high = 1400, low = 5000, flutter = wobble(1.4, 0.8), gain = -10 },
        kit.crackle { hz = 22, bands = wandering(650, 22, 15), flutter = lapping, gain = -3 },
        kit.crackle { hz = 30, bands = wandering(1250, 26, 15), flutter = lapping, gain = -7 },
    }
end)

loop("crickets", -41, 5.9, function()
    local layers = {}
    for i, hz in ipairs { 4350, 4700, 3950, 5100 } do
        layers[i] = kit.pulses {
            hz = kit.about(34, 0.2), bands = { { hz = hz, q = 130 }, { hz = hz * 1.01, q = 130 } },
            high = 3500, tremolo = wobble(kit.about(2.4, 0.3), 1), flutter = wobble(0.4, 0.5),
            gain = -3 * i,
        }
    end
    return layers
end)

loop("cicadas", -38, 5.1, function()
    local layers = {}
    for i, hz in ipairs { 5200, 6900, 3800 } do
        layers[i] = kit.noise {
            bands = { { hz = hz, q = 14 } }, high = 2500, tremolo = wobble(kit.about(70, 0.4), 0.9),
            flutter = wobble(0.5, 0.7), gain = -3 * i,
        }
    end
    return layers
end)

loop("cavern", -35, 6.7, function()
    return {
        kit.noise { bands = { { hz = 62, q = 6 }, { hz = 97, q = 9 } }, low = 300 },
        kit.noise { bands = wandering(240, 7), low = 600, flutter = wobble(0.5, 0.7), gain = -6 },
    }
end)

loop("magma", -30, 5.7, function()
    return {
        kit.noise { low = 110, flutter = wobble(3, 0.5) },
        kit.crackle { hz = 9, bands = wandering(190, 14, 15), low = 900, gain = -1 },
        kit.crackle { hz = 45, high = 1800, low = 7000, gain = -15 },
    }
end)

loop("fire", -30, 9.1, function()
    return {
        kit.noise { low = 260, high = 50, flutter = wobble(7, 0.6), gain = -5 },
        kit.crackle { hz = 14, bands = { { hz = 1300, q = 4 }, { hz = 3200, q = 3 } }, low = 5000 },
        kit.crackle { hz = 160, high = 2500, low = 7000, flutter = wobble(4, 0.9), gain = -11 },
    }
end)

loop("bees", -34, 4.3, function()
    local layers = {}
    for i = 1, 4 do
        layers[i] = kit.saw {
            hz = kit.between(200, 260), jitter = wobble(2.5, 1.3), high = 300, low = 2200,
            flutter = wobble(1.3, 0.8),
        }
    end
    return layers
end)
