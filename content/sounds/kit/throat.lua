-- Voices: a buzz, shaped by the resonances of a throat.
local kit = require("sounds.kit.sound")

-- The three lowest resonances of a man's vowels.
local VOWELS = {
    a = { 730, 1090, 2440 },
    e = { 530, 1840, 2480 },
    i = { 300, 2200, 3000 },
    o = { 520, 840, 2410 },
    u = { 320, 800, 2240 },
}

---@class Cry
---@field hz Curve
---@field vowels string such as "uaao", passed through in turn
---@field seconds number
---@field level? Curve
---@field rough? number 0 is a clean tone and 1 a growl
---@field breath? number

---Makes the voice of a throat `size` times as long as a man's.
---@param size number
---@return fun(cry: Cry): Layer
return function(size)
    return function(cry)
        local bands = {}
        for formant = 1, 3 do
            local curve = {}
            for vowel in cry.vowels:gmatch(".") do
                curve[#curve + 1] = VOWELS[vowel][formant] / size
            end
            bands[formant] = { hz = kit.about(curve, 0.05), q = 3 + 2 * formant, gain = -formant }
        end
        local rough = cry.rough or 0.1
        return kit.saw {
            hz = kit.about(cry.hz, 0.07), seconds = kit.about(cry.seconds), bands = bands,
            attack = 0.015, level = cry.level or { 0.7, 1, 0.8, 0.4, 0 },
            breath = cry.breath or 0.08, low = 5000 / size,
            jitter = { hz = 15 + 70 * rough, depth = 0.3 + 3 * rough },
            tremolo = { hz = kit.about(32 / size ^ 0.5), depth = 0.6 * rough },
            flutter = { hz = 14, depth = 0.1 + 0.4 * rough },
        }
    end
end
