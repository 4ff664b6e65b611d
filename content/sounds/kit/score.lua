-- Checks the score and writes it in the format that src/audio/score.c reads.
local FORMAT = 1
local SKIES = { "fair", "rain", "snow", "fog" }
local ROLES = { "melody", "arpeggio", "chords", "bass" }
local TERRAINS = {
    grass = true, forest = true, jungle = true, swamp = true, dirt = true, furrows = true,
    sand = true, snow = true, rock = true, cave = true, lava = true, water = true,
    cobblestones = true, flagstone = true,
}

---@class Ambient
---@field sound string
---@field every? number mean seconds between calls; without it the sound must be a loop
---@field hours? number[] from and to; all day by default
---@field sky? table<string, number> its strength in fair, rain, snow and fog; all 1 by default
---@field near? table<string, number> its strength if all about were one terrain; anywhere if absent
---@field at? string[] props, the nearest of which it comes from
---@field underground? boolean

---@class Instrument
---@field sound string
---@field note integer the MIDI note that the sound has
---@field held? boolean it stops with its note

---@class Mood
---@field hours? number[]
---@field underground? boolean
---@field tempo integer beats a minute
---@field beats integer in a bar
---@field root integer a MIDI note
---@field scale integer[] seven semitones above the root
---@field melody? Instrument
---@field arpeggio? Instrument
---@field chords? Instrument
---@field bass? Instrument

---@param name string
---@param value any
---@param low number
---@param high number
---@return number
local function number(name, value, low, high)
    if type(value) ~= "number" or value < low or value > high then
        baker.fail(("'%s' must be a number from %g to %g"):format(name, low, high))
    end
    return value
end

---@param value any
---@return string
local function pack_key(value)
    if type(value) ~= "string" or #value > 31 then
        baker.fail("a sound or a prop is named by a key of at most 31 letters")
    end
    return string.pack("s1", value)
end

---@param entry Ambient|Mood
---@return string
local function pack_when(entry)
    local from, to = table.unpack(entry.hours or { 0, 0 })
    return string.pack("<ffB", number("hours", from, 0, 24), number("hours", to, 0, 24),
        entry.underground and 1 or 0)
end

---@param ambient Ambient
---@return string
local function pack_ambient(ambient)
    local bytes = pack_key(ambient.sound)
        .. string.pack("<f", number("every", ambient.every or 0, 0, 3600)) .. pack_when(ambient)
    for _, sky in ipairs(SKIES) do
        local strength = not ambient.sky and 1 or ambient.sky[sky] or 0
        bytes = bytes .. string.pack("<f", number(sky, strength, 0, 1))
    end
    local terrains, props = {}, {}
    for terrain, weight in pairs(ambient.near or (ambient.at and {} or TERRAINS)) do
        if not TERRAINS[terrain] then
            baker.fail(("there is no terrain '%s'"):format(terrain))
        end
        weight = number(terrain, weight == true and 1 or weight, 0, 20)
        terrains[#terrains + 1] = pack_key(terrain) .. string.pack("<f", weight)
    end
    for i, prop in ipairs(ambient.at or {}) do
        props[i] = pack_key(prop)
    end
    return bytes .. string.char(#terrains) .. table.concat(terrains)
        .. string.char(number("the count of props", #props, 0, 8)) .. table.concat(props)
end

---@param mood Mood
---@return string
local function pack_mood(mood)
    local bytes = pack_when(mood) .. string.char(number("tempo", mood.tempo, 30, 160),
        number("beats", mood.beats, 2, 6), number("root", mood.root, 36, 84))
    for degree = 1, 7 do
        bytes = bytes .. string.char(number("scale", mood.scale[degree], 0, 11))
    end
    for _, role in ipairs(ROLES) do
        local instrument = mood[role] or { sound = "", note = 0 }
        bytes = bytes .. pack_key(instrument.sound)
            .. string.char(number("note", instrument.note, 0, 127), instrument.held and 1 or 0)
    end
    return bytes
end

---@param score { ambience: Ambient[], music: Mood[] }
return function(score)
    local parts = { string.char(FORMAT, number("the count of ambients", #score.ambience, 0, 128)) }
    for _, ambient in ipairs(score.ambience) do
        parts[#parts + 1] = pack_ambient(ambient)
    end
    parts[#parts + 1] = string.char(number("the count of moods", #score.music, 0, 32))
    for _, mood in ipairs(score.music) do
        parts[#parts + 1] = pack_mood(mood)
    end
    baker.data("score", table.concat(parts))
end
