-- What the spells that are not of an element sound like. Effects name them, and set their pitch.
local kit = require("sounds.kit.sound")

local between, later, scatter = kit.between, kit.later, kit.scatter

local CAST = { loudness = -25, priority = 5, reach = 20, echo = { seconds = 0.8, gain = -7 } }
local SOFT = {
    loudness = -23, priority = 6, reach = 24, echo = { seconds = 1, gain = -7 }, spread = 0,
}
local LOUD = { loudness = -18, priority = 7, reach = 32, echo = { seconds = 1, gain = -8 } }
local HUGE = { loudness = -13, priority = 9, reach = 60, echo = { seconds = 1.8, gain = -6 } }
local SWELL, ARCH = { 0, 0.15, 0.4, 0.75, 1, 0 }, { 0, 1, 0.8, 0.4, 0 }

---@param key string
---@param style Style
---@param layers fun(): table
local function spell(key, style, layers)
    kit.sound("spell_" .. key, style, layers)
end

---@param notes number[] in hertz
---@param gap number
---@return table
local function bells(notes, gap)
    local layers = {}
    for i, hz in ipairs(notes) do
        layers[i] = later((i - 1) * gap, 0, kit.ring("bell", hz, 0.9))
    end
    return layers
end

---Voices on an open vowel.
---@param notes number[]
---@param seconds number
---@param level number[]
---@return table
local function choir(notes, seconds, level)
    local layers = {}
    for i, hz in ipairs(notes) do
        layers[i] = kit.saw {
            hz = hz, seconds = seconds, level = level, breath = 0.15,
            vibrato = { hz = 5 + i * 0.3, depth = 0.15 },
            bands = {
                { hz = 750, q = 5 }, { hz = 1200, q = 6, gain = -4 },
                { hz = 2800, q = 8, gain = -14 },
            },
        }
    end
    return layers
end

---@param hz number
---@param decay number
---@return table
local function boom(hz, decay)
    return {
        kit.thud(hz, decay * 0.6, 2), kit.noise { high = 500, decay = 0.14, gain = -3 },
        kit.noise {
            low = { 2600, 420, 160, 90 }, decay = decay, drive = 2,
            flutter = { hz = 16, depth = 0.5 },
        },
        kit.crackle {
            at = 0.1, hz = { 260, 12 }, bands = { { hz = 900 }, { hz = 2400 } }, decay = decay,
            gain = -10,
        },
    }
end

---@param low number
---@param high number
---@return fun(): table
local function bubbling(low, high)
    return function()
        return kit.bubble(between(low, high))
    end
end

---@param hz Curve
---@param seconds number
---@param level number[]
---@return Layer
local function air(hz, seconds, level)
    return kit.noise { bands = { { hz = hz, q = 3 } }, seconds = seconds, level = level }
end

for name, layers in pairs {
    holy = function()
        return choir({ 392, 587.3 }, 0.8, SWELL)
    end,
    acid = function()
        return { air({ 2500, 6000 }, 0.8, SWELL), scatter(8, 0.8, bubbling(600, 1400)) }
    end,
    water = function()
        return { air({ 400, 1400 }, 0.8, SWELL), scatter(14, 0.8, bubbling(350, 1100)) }
    end,
    blood = function()
        return {
            kit.thud(58, 0.25), later(0.2, -3, kit.thud(52, 0.3)),
            later(0, -8, air({ 250, 600 }, 0.8, SWELL)),
        }
    end,
    wind = function()
        return air({ 350, 700, 1500 }, 0.8, SWELL)
    end,
    nature = function()
        return { kit.creak({ 14, 50 }, 380, 0.8), kit.rustle(3200, 0.8, -3) }
    end,
    blades = function()
        return { air({ 3000, 7000 }, 0.8, SWELL), later(0.3, -5, kit.ring("metal", 2100, 0.6)) }
    end,
    mega = function()
        return {
            kit.saw {
                hz = { 50, 110, 520 }, low = { 200, 5000 }, seconds = 0.62, level = SWELL,
                drive = 2,
            },
            air({ 200, 5000 }, 0.62, SWELL),
        }
    end,
} do
    kit.sound("cast_" .. name, CAST, layers)
end

spell("holy", LOUD, function()
    return {
        choir({ 261.6, 392, 659.3 }, 1, { 1, 0.7, 0.3, 0 }), kit.thud(90, 0.3),
        later(0, -3, bells({ 1046.5, 1568 }, 0.04)),
    }
end)
spell("acid", LOUD, function()
    return {
        kit.noise { high = 3800, attack = 0.01, decay = 1.3, flutter = { hz = 70, depth = 0.7 } },
        scatter(12, 0.7, bubbling(700, 1800)),
    }
end)
spell("water", LOUD, function()
    return {
        air({ 2600, 1300, 700 }, 0.8, { 1, 0.5, 0.2, 0 }), kit.thud(85, 0.25),
        scatter(22, 0.9, bubbling(300, 1500)),
    }
end)
spell("blood", LOUD, function()
    return {
        kit.thud(65, 0.35), air({ 1300, 350 }, 0.35, { 1, 0.4, 0 }),
        later(0, -4, scatter(8, 0.45, bubbling(140, 420))),
    }
end)
spell("wind", SOFT, function()
    return {
        air({ 500, 1700, 900, 400 }, 1.1, ARCH),
        later(0.1, -7, air({ 1500, 3200, 1300 }, 0.9, ARCH)),
    }
end)
spell("nature", LOUD, function()
    return {
        kit.creak({ 70, 18 }, 300, 0.6), kit.rustle(2600, 0.8, -2), kit.knock(210, 0.15),
        kit.thud(80, 0.3),
    }
end)
spell("blades", SOFT, function()
    return scatter(9, 0.9, function()
        return { kit.ring("metal", between(1500, 3400), 0.3), kit.whoosh(3000, 0.12) }
    end)
end)

spell("flight", { loudness = -27, priority = 4, reach = 18, spread = 1.5 }, function()
    return {
        air({ 2200, 1200, 500 }, 0.45, ARCH),
        kit.sine { hz = { 620, 240 }, attack = 0.02, decay = 0.5, gain = -9 },
    }
end)
spell("breath", LOUD, function()
    return kit.noise {
        low = { 500, 2600, 1700, 500 }, high = 70, seconds = 1.1, level = ARCH, drive = 1.5,
        flutter = { hz = 30, depth = 0.6 },
    }
end)
spell("dart", LOUD, function()
    return {
        kit.sine { hz = { 2200, 600, 400 }, decay = 0.25 }, kit.thud(150, 0.12),
        kit.noise { high = 2500, decay = 0.15, gain = -6 },
    }
end)
spell("zap", LOUD, function()
    return {
        kit.saw {
            hz = { 1900, 220, 70 }, jitter = { hz = 220, depth = 5 }, decay = 0.7, drive = 2,
        },
        kit.thud(62, 0.5), kit.crackle { hz = { 900, 30 }, high = 2400, decay = 0.9, gain = -5 },
    }
end)
spell("rend", LOUD, function()
    return {
        air({ 600, 3200 }, 0.16, { 0, 0.4, 1 }),
        later(0.16, 0, {
            kit.thud(75, 0.3),
            kit.crackle { hz = 1800, bands = { { hz = { 2200, 700 } } }, decay = 0.35 },
        }),
    }
end)
spell("mind", LOUD, function()
    return {
        kit.sine {
            hz = { 500, 3100, 2900 }, vibrato = { hz = 27, depth = 1.4 }, attack = 0.12,
            decay = 0.9, gain = -7,
        },
        later(0.14, 0, kit.sine {
            hz = { 190, 55 }, tremolo = { hz = 13, depth = 0.9 }, decay = 1,
        }),
    }
end)

spell("bless", SOFT, function()
    return {
        bells({ 784, 987.8, 1174.7, 1568 }, 0.07), later(0, -3, choir({ 392, 493.9 }, 1, ARCH)),
    }
end)
spell("curse", SOFT, function()
    return {
        choir({ { 147, 104 }, { 156, 98 } }, 1.1, ARCH), later(0, -4, bells({ 415, 293.7 }, 0.2)),
    }
end)
spell("cure", SOFT, function()
    return { scatter(10, 0.5, bubbling(700, 1900)), later(0.2, 0, bells({ 1174.7, 1760 }, 0.11)) }
end)
spell("chime", SOFT, function()
    return bells({ 1318.5, 1046.5, 1568, 2093 }, 0.09)
end)
spell("conjure", SOFT, function()
    return {
        kit.sine { hz = { 220, 900 }, decay = 0.16 },
        kit.noise { low = 1500, decay = 0.3, gain = -5 },
        later(0.08, -4, bells({ 1318.5, 1975.5 }, 0.07)),
    }
end)
spell("ward", SOFT, function()
    return {
        kit.sine {
            hz = { 130, 196, 196, 196 }, attack = 0.1, decay = 1.2,
            tremolo = { hz = 9, depth = 0.5 },
        },
        later(0.1, -3, kit.ring("metal", 784, 1.1)),
    }
end)
spell("hold", SOFT, function()
    return {
        air({ 900, 4200 }, 0.2, { 0, 0.5, 1 }),
        later(0.2, 0, {
            kit.ring("metal", 330, 0.7),
            kit.saw { hz = 110, low = 900, decay = 0.9, tremolo = { hz = 24, depth = 0.9 } },
        }),
    }
end)
spell("drain", SOFT, function()
    return {
        kit.sine {
            hz = { 880, 520, 190 }, vibrato = { hz = 9, depth = 1.5 }, seconds = 1, level = ARCH,
        },
        later(0, -4, air({ 3000, 400 }, 1, ARCH)),
    }
end)
spell("dispel", LOUD, function()
    return {
        air({ 400, 5200 }, 0.3, { 0, 0.3, 1 }),
        later(0.3, 0, { kit.thud(120, 0.15), scatter(10, 0.5, function()
            return kit.ring("bell", between(2000, 5000), 0.3)
        end) }),
    }
end)
spell("lock", SOFT, function()
    return {
        later(0.15, -5, kit.ring("metal", 1500, 0.06)),
        later(0.3, 0, { kit.ring("metal", 620, 0.35), kit.thud(130, 0.12) }),
    }
end)
spell("unlock", SOFT, function()
    return {
        kit.pulses { hz = 22, bands = { { hz = 2400, q = 6 } }, seconds = 0.3, gain = -5 },
        later(0.35, 0, bells({ 1046.5, 1568 }, 0.08)),
    }
end)
spell("vanish", SOFT, function()
    return {
        air({ 900, 3000, 7000 }, 0.7, { 1, 0.6, 0.2, 0 }),
        kit.sine { hz = { 660, 1760 }, decay = 0.7, tremolo = { hz = 16, depth = 0.8 }, gain = -9 },
    }
end)
spell("web", SOFT, function()
    return {
        air({ 3600, 900 }, 0.25, { 1, 0.4, 0 }), kit.creak({ 90, 30 }, 900, 0.3), kit.bubble(240),
    }
end)

spell("teleport", LOUD, function()
    return {
        kit.sine { hz = { 180, 700, 2600 }, vibrato = { hz = 40, depth = 1 }, decay = 0.4 },
        kit.thud(110, 0.12, -3),
        later(0.08, -5, bells({ 2093, 1568 }, 0.05)),
    }
end)
spell("gate", LOUD, function()
    return {
        choir({ { 73, 110, 110 }, { 110, 165, 165 } }, 1.6, ARCH),
        later(0, -4, air({ 300, 2400, 1200 }, 1.5, ARCH)),
        later(0.3, -6, bells({ 880, 1318.5 }, 0.2)),
    }
end)
spell("summon", LOUD, function()
    return {
        kit.ring("bell", 110, 1.6), kit.thud(50, 0.8),
        later(0, -3, choir({ { 82, 123 }, { 87, 131 } }, 1.2, ARCH)),
    }
end)
spell("rise", kit.with(SOFT, { loudness = -20 }), function()
    return {
        choir({ 261.6, 329.6, 392, 523.3 }, 1.9, ARCH),
        later(0.3, -3, bells({ 523.3, 784, 1046.5, 1318.5, 1568 }, 0.13)),
    }
end)

spell("fuse", { loudness = -28, priority = 5, reach = 18 }, function()
    return {
        air({ 3500, 6500 }, 1.6, { 1, 0.7, 0.8, 1, 0 }),
        kit.crackle { hz = 90, high = 2000, seconds = 1.6, gain = -3 },
    }
end)
spell("blast", kit.with(HUGE, { loudness = -15, takes = 2, reach = 48 }), function()
    return boom(between(44, 52), 1.7)
end)
spell("meteors", kit.with(HUGE, { loudness = -15, reach = 48 }), function()
    local layers = { later(0, -6, air({ 4200, 700 }, 0.32, { 0, 0.5, 1 })) }
    for i = 0, 3 do
        layers[#layers + 1] = later(0.32 + i * 0.2, -i, boom(between(48, 75), 0.9))
    end
    return layers
end)
spell("quake", HUGE, function()
    return {
        kit.thud(38, 1.4),
        kit.noise {
            low = 130, seconds = 2, level = ARCH, drive = 2, flutter = { hz = 9, depth = 0.8 },
        },
        kit.crackle {
            hz = { 300, 120, 15 }, bands = { { hz = 380 }, { hz = 1100 } }, seconds = 2,
            level = ARCH, gain = -5,
        },
    }
end)
spell("mega", kit.with(HUGE, { loudness = -11, reach = 90 }), function()
    return {
        boom(34, 4), later(0.25, -5, boom(58, 1.2)), later(0.5, -7, boom(47, 1.4)),
        later(0.8, -9, boom(64, 1.2)),
    }
end)
