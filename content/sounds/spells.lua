-- Magic, by element: cast_ELEMENT gathers it, and spell_ELEMENT is where it lands.
local kit = require("sounds.kit.sound")

local between, later, scatter = kit.between, kit.later, kit.scatter

local CAST = { loudness = -25, priority = 5, reach = 20, echo = { seconds = 0.8, gain = -7 } }
local SPELL = { loudness = -18, priority = 7, reach = 32, echo = { seconds = 1.3, gain = -7 } }
local GATHERING = { 0, 0.15, 0.4, 0.75, 1, 0 }

---@param name string
---@param cast fun(): table
---@param land fun(): table
local function element(name, cast, land)
    kit.sound("cast_" .. name, CAST, cast)
    kit.sound("spell_" .. name, SPELL, land)
end

---A sound that swells for as long as a spell is gathered.
---@param source fun(layer: Layer): Layer
---@param layer Layer
---@return Layer
local function gather(source, layer)
    return source(kit.with({ seconds = 0.8, level = GATHERING }, layer))
end

---@param notes number[] in hertz
---@param gap number
---@return table
local function chimes(notes, gap)
    local layers = {}
    for i, hz in ipairs(notes) do
        layers[i] = later((i - 1) * gap, 0, kit.ring("bell", hz, 1.1))
    end
    return layers
end

---@return table
local function shard()
    return kit.ring("stone", between(2200, 5200), between(0.1, 0.35))
end

element("fire", function()
    return {
        gather(kit.noise, { low = { 200, 1600 }, high = 60, flutter = { hz = 25, depth = 0.6 } }),
        gather(kit.crackle, { hz = { 20, 160 }, high = 1500, gain = -8 }),
    }
end, function()
    return {
        kit.thud(55, 0.6),
        kit.noise {
            low = { 3500, 900, 300 }, high = 50, attack = 0.02, seconds = 1.3,
            level = { 1, 0.7, 0.3, 0.1, 0 },
            flutter = { hz = 22, depth = 0.6 },
        },
        kit.crackle { hz = { 200, 20 }, high = 1400, decay = 1.8, gain = -8 },
    }
end)

element("frost", function()
    return {
        gather(kit.noise, { bands = { { hz = { 2000, 6500 }, q = 7 } } }),
        later(0.3, -4, scatter(6, 0.5, shard)),
    }
end, function()
    return {
        kit.crackle { hz = { 2500, 200 }, bands = { { hz = 3800, q = 1.5 } }, decay = 0.6 },
        kit.thud(140, 0.15, -2), later(0, -2, scatter(14, 0.7, shard)),
    }
end)

element("lightning", function()
    return gather(kit.saw, {
        hz = { 70, 190 }, jitter = { hz = 120, depth = 4 }, high = { 600, 2500 }, low = 8000,
        flutter = { hz = 60, depth = 1 },
    })
end, function()
    return {
        kit.noise { high = 900, decay = 0.3, flutter = { hz = 180, depth = 1 } },
        kit.saw { hz = { 1400, 90, 60 }, jitter = { hz = 300, depth = 6 }, decay = 0.4, gain = -4 },
        kit.noise {
            at = 0.03, low = { 900, 150, 90 }, attack = 0.03, decay = 1.8,
            flutter = { hz = 12, depth = 0.8 },
        },
    }
end)

element("poison", function()
    return {
        gather(kit.noise, { bands = { { hz = { 500, 1300 }, q = 5 } }, gain = -5 }),
        scatter(10, 0.8, function()
            return kit.bubble(between(200, 600))
        end),
    }
end, function()
    return {
        kit.noise { high = 3000, low = 9000, attack = 0.04, decay = 1.3, gain = -7 },
        kit.thud(90, 0.2, -3),
        scatter(22, 1, function()
            return kit.bubble(between(180, 900))
        end),
    }
end)

element("earth", function()
    return {
        gather(kit.noise, { low = { 70, 200 }, flutter = { hz = 14, depth = 0.7 } }),
        gather(kit.crackle, { hz = { 30, 260 }, bands = { { hz = 700 } }, gain = -6 }),
    }
end, function()
    return {
        kit.thud(45, 1),
        kit.crackle { hz = { 600, 20 }, bands = { { hz = 450 }, { hz = 1500 } }, decay = 1.5 },
    }
end)

element("arcane", function()
    local shimmer = { hz = 11, depth = 0.6 }
    return {
        gather(kit.sine, { hz = { 220, 330, 660 }, vibrato = shimmer }),
        gather(kit.sine, { hz = { 331, 497, 994 }, tremolo = shimmer, gain = -4 }),
        later(0.1, -8, kit.whoosh(3000, 0.8, 6)),
    }
end, function()
    return {
        kit.sine { hz = { 1500, 400, 200, 130 }, vibrato = { hz = 34, depth = 2 }, decay = 0.8 },
        kit.thud(80, 0.3), later(0, -6, chimes({ 880, 1245 }, 0.03)),
    }
end)

element("shadow", function()
    local layers = { later(0, -4, kit.whoosh(700, 1, 5)) }
    for _, hz in ipairs { 73, 77.5, 104 } do
        layers[#layers + 1] = gather(kit.saw, { hz = hz, low = { 150, 700 } })
    end
    return layers
end, function()
    local layers = { kit.thud(48, 0.7) }
    for _, hz in ipairs { 147, 156, 208 } do
        layers[#layers + 1] = kit.saw {
            hz = { hz, hz / 2 }, breath = 0.3, bands = { { hz = { 900, 250 }, q = 3 } },
            attack = 0.04, decay = 1.5, gain = -4,
        }
    end
    return layers
end)

kit.sound("cast_heal", CAST, function()
    return { gather(kit.sine, { hz = 523.3 }), gather(kit.sine, { hz = 784, gain = -3 }) }
end)

kit.sound("spell_heal", kit.with(SPELL, { loudness = -23, spread = 0 }), function()
    local glow = kit.sine { hz = 261.6, attack = 0.25, decay = 1.6 }
    return { glow, chimes({ 523.3, 659.3, 784, 1046.5 }, 0.1) }
end)

kit.sound("spell_fizzle", kit.with(CAST, { loudness = -27 }), function()
    return {
        kit.noise { bands = { { hz = { 4000, 600 }, q = 3 } }, attack = 0.01, decay = 0.6 },
        kit.crackle { hz = { 150, 10 }, high = 1500, decay = 0.6, gain = -4 },
    }
end)
