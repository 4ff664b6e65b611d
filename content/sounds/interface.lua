-- The interface, and the handling of items: an item's `sound` names item_SOUND.
local kit = require("sounds.kit.sound")

local about, between, later = kit.about, kit.between, kit.later

---@param key string
---@param loudness number
---@param take fun(): table
local function signal(key, loudness, take)
    local style = { bus = "interface", loudness = loudness, priority = 9, spread = 0 }
    kit.sound("ui_" .. key, style, take)
end

---@param key string
---@param take fun(): table
local function item(key, take)
    kit.sound("item_" .. key, { bus = "interface", takes = 2, loudness = -29, priority = 8 }, take)
end

signal("click", -33, function()
    return kit.knock(1250, 0.03)
end)
signal("open", -33, function()
    return { kit.whoosh(2200, 0.12, 1), later(0.08, 0, kit.knock(760, 0.05)) }
end)
signal("close", -33, function()
    return { kit.whoosh(1400, 0.09, 1), later(0.06, 0, kit.knock(500, 0.05)) }
end)
signal("refuse", -28, function()
    return { kit.knock(233, 0.12), later(0.1, 0, kit.knock(196, 0.16)) }
end)
signal("chat", -35, function()
    return kit.ring("bell", 1175, 0.18)
end)
signal("notice", -31, function()
    return { kit.ring("bell", 784, 0.5), later(0.1, -1, kit.ring("bell", 1175, 0.7)) }
end)

-- A quest's event plays quest_HOW.
for how, notes in pairs {
    accepted = { 392, 587 }, counted = { 988 }, ready = { 784, 988 },
    stepped = { 587, 784, 988 }, done = { 392, 587, 784, 988, 1175 },
} do
    local style = { bus = "interface", loudness = -28, priority = 9, spread = 0 }
    kit.sound("quest_" .. how, style, function()
        local layers = {}
        for note, hz in ipairs(notes) do
            layers[note] = later(0.11 * (note - 1), 0, kit.ring("bell", hz, 0.3 + 0.15 * note))
        end
        return layers
    end)
end

-- Those near by hear a new level too.
kit.sound("level_up", { loudness = -22, reach = 14, priority = 9, spread = 0 }, function()
    local layers = { kit.whoosh(2600, 0.7, 1) }
    for note, hz in ipairs { 523, 659, 784, 1047, 1568 } do
        layers[note + 1] = later(0.1 * note, 0, kit.ring("bell", hz, 0.7 + 0.2 * note))
    end
    return layers
end)

item("cloth", function()
    return { kit.rustle(1700, 0.14), later(0.05, -2, kit.thud(130, 0.07)) }
end)
item("coins", function()
    return kit.scatter(6, 0.2, function()
        return kit.ring("metal", between(3000, 4900), between(0.15, 0.3))
    end)
end)
item("metal", function()
    return { kit.whoosh(4200, 0.14, 5), later(0.07, 0, kit.ring("metal", about(1250), 0.35)) }
end)
item("wood", function()
    return { kit.knock(about(380), 0.08), later(0.07, -6, kit.knock(about(470), 0.06)) }
end)
item("bottle", function()
    local slosh = kit.scatter(4, 0.2, function()
        return kit.bubble(between(350, 700))
    end)
    return { kit.ring("bell", about(2400), 0.12), later(0.04, -2, slosh) }
end)
item("food", function()
    return { kit.thud(170, 0.07), kit.rustle(1100, 0.07, -5) }
end)

-- Using an item makes use_SOUND, which those near by hear too.
local USE = { loudness = -29, reach = 10 }

kit.sound("use_cloth", USE, function()
    return { kit.rustle(1500, 0.25), later(0.3, -2, kit.rustle(1900, 0.3)) }
end)
kit.sound("use_food", USE, function()
    local function bite(hz)
        return kit.crackle { hz = 700, bands = { { hz = hz } }, attack = 0.01, decay = 0.22 }
    end
    return { bite(2400), later(0.3, -6, bite(1100)), later(0.55, -9, bite(900)) }
end)
kit.sound("use_bottle", USE, function()
    local layers = { kit.knock(620, 0.06) }
    for gulp = 1, 3 do
        layers[gulp + 1] = later(0.24 * gulp, -2, {
            kit.bubble(about(230)), kit.thud(140, 0.06, -6),
        })
    end
    return layers
end)
