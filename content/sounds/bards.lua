-- A bar of music, heard at each stroke of a bard's hand. The bars of one mode fit in any order.
local kit = require("sounds.kit.sound")

local D4 = 293.665

---Plucked notes, each so many semitones above D.
---@param notes number[]
---@param apart number seconds
---@return table
local function bar(notes, apart)
    local layers = {}
    for i, semitones in ipairs(notes) do
        local hz = D4 * 2 ^ (semitones / 12)
        for overtone = 1, 5 do
            layers[#layers + 1] = kit.sine {
                at = (i - 1) * apart, hz = hz * overtone, attack = 0.004,
                decay = 1.1 / overtone ^ 0.75, gain = -9 * math.log(overtone, 2),
            }
        end
    end
    return layers
end

local MODE = { 0, 3, 5, 7, 10, 12, 15 }

local function sweet()
    local notes, step = {}, math.random(2, 5)
    for i = 1, 4 do
        notes[i] = MODE[step]
        step = math.max(1, math.min(#MODE, step + ({ -2, -1, 1, 2 })[math.random(4)]))
    end
    return bar(notes, 0.25)
end

local function sour()
    return bar({ 0, kit.between(5.6, 6.4), kit.between(0.6, 1.4) }, kit.between(0.17, 0.3))
end

for kind, take in pairs { tune = sweet, song = sweet, sour_tune = sour, sour_song = sour } do
    kit.sound("task_" .. kind,
        { takes = take == sweet and 3 or 1, loudness = -27, spread = 0, priority = 5 }, take)
end
