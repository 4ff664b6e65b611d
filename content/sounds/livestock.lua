-- The farmyard.
local kit = require("sounds.kit.sound")
local throat = require("sounds.kit.throat")
local voice = require("sounds.kit.voice")

---@class Farmyard
---@field size number of its throat, against a man's
---@field cry Cry
---@field quaver? number times a second that it breaks
---@field repeats? integer times that its call is made
---@field step? table

---It calls at ease, yelps the same cry short and high, and dies on it falling.
---@param name string
---@param louder number decibels
---@param animal Farmyard
local function farmyard(name, louder, animal)
    local function cry(changes)
        local layer = throat(animal.size)(kit.with(animal.cry, changes))
        return kit.with(layer, { tremolo = animal.quaver and { hz = animal.quaver, depth = 0.8 } })
    end
    local call, top = {}, math.max(table.unpack(animal.cry.hz))
    for index = 1, animal.repeats or 1 do
        call[index] = kit.later((index - 1) * animal.cry.seconds * 1.6, 1 - index, cry({}))
    end
    voice.brief(name, louder, {
        call = call,
        hurt = cry({ hz = { top * 1.3, top * 1.6, top * 1.1 }, seconds = 0.2 }),
        death = cry({ hz = { top * 1.5, top * 1.2, top * 0.6 }, seconds = 0.45 }),
        step = animal.step,
    })
end

farmyard("horse", 0, {
    size = 1,
    cry = { hz = { 600, 1050, 900, 620, 380, 220 }, vowels = "ieeau", seconds = 1, rough = 0.3 },
    quaver = 11,
    step = { kit.knock(340, 0.06), kit.later(0.09, -3, kit.knock(410, 0.05)) },
})
farmyard("cow", 0, {
    size = 1.5,
    cry = {
        hz = { 95, 125, 140, 135, 100 }, vowels = "uuoou", seconds = 1.2,
        level = { 0, 0.5, 1, 0.9, 0 },
    },
})
farmyard("sheep", -3, {
    size = 0.95,
    cry = { hz = { 240, 270, 255, 225 }, vowels = "eaaa", seconds = 0.65, rough = 0.25 },
    quaver = 9,
})
farmyard("goat", -3, {
    size = 0.8,
    cry = { hz = { 370, 410, 380 }, vowels = "eee", seconds = 0.5, rough = 0.3 },
    quaver = 13,
})
farmyard("pig", -4, {
    size = 1,
    cry = { hz = { 110, 230, 130 }, vowels = "oi", seconds = 0.16, rough = 1, breath = 0.3 },
    repeats = 2,
})
farmyard("chicken", -6, {
    size = 0.6,
    cry = { hz = { 380, 540, 420 }, vowels = "oa", seconds = 0.09, rough = 0.3 },
    repeats = 4,
})
farmyard("dog", -2, {
    size = 0.8,
    cry = { hz = { 330, 520, 280 }, vowels = "uau", seconds = 0.15, rough = 0.5, breath = 0.25 },
    repeats = 2,
})
farmyard("cat", -7, {
    size = 0.55,
    cry = { hz = { 560, 760, 720, 500 }, vowels = "ieaou", seconds = 0.55, rough = 0 },
})
