-- What plays by itself, where and when. sounds/kit/score.lua describes the fields.
local score = require("sounds.kit.score")

local DAY, DAWN, NIGHT = { 5, 20 }, { 4.5, 8 }, { 20, 5 }
local DRY = { fair = 1, fog = 0.5, rain = 0.1 }
local GREEN = { grass = 0.7, furrows = 0.7, dirt = 0.5, cobblestones = 0.4, forest = 1.2 }
local WOODS = { forest = 1.5 }

local IONIAN = { 0, 2, 4, 5, 7, 9, 11 }
local MIXOLYDIAN = { 0, 2, 4, 5, 7, 9, 10 }
local DORIAN = { 0, 2, 3, 5, 7, 9, 10 }
local AEOLIAN = { 0, 2, 3, 5, 7, 8, 10 }
local PHRYGIAN = { 0, 1, 3, 5, 7, 8, 10 }

local HARP = { sound = "harp", note = 60 }
local LUTE = { sound = "lute", note = 72 }
local BELL = { sound = "bell", note = 72 }
local BASS = { sound = "bass", note = 48 }
local FLUTE = { sound = "flute", note = 72, held = true }
local STRINGS = { sound = "strings", note = 60, held = true }

score {
    ambience = {
        { sound = "wind", sky = { fair = 0.8, rain = 1, snow = 0.5, fog = 0.4 } },
        { sound = "gale", near = { snow = 1, rock = 0.9, sand = 0.4 } },
        { sound = "gale", sky = { snow = 0.8 } },
        { sound = "leaves", near = { forest = 1.3, jungle = 1, swamp = 0.5, grass = 0.2 } },
        { sound = "shore", near = { water = 3 } },
        { sound = "magma", near = { lava = 4 } },
        { sound = "rain", sky = { rain = 1 } },
        { sound = "thunder", every = 70, sky = { rain = 1 } },

        { sound = "blackbird", every = 7, hours = DAY, sky = DRY, near = GREEN },
        { sound = "blackbird", every = 4, hours = DAWN, sky = DRY, near = GREEN },
        { sound = "finch", every = 11, hours = DAY, sky = DRY, near = GREEN },
        { sound = "finch", every = 6, hours = DAWN, sky = DRY, near = GREEN },
        { sound = "tit", every = 16, hours = DAY, sky = DRY, near = GREEN },
        { sound = "woodpecker", every = 35, hours = DAY, sky = DRY, near = WOODS },
        { sound = "crow", every = 30, hours = DAY, near = { furrows = 4, snow = 0.6, rock = 1 } },
        { sound = "parrot", every = 7, hours = DAY, near = { jungle = 1.5 } },
        { sound = "cicadas", sky = DRY, near = { jungle = 1.3, swamp = 0.5 } },
        { sound = "crickets", hours = NIGHT, sky = DRY, near = GREEN },
        { sound = "owl", every = 30, hours = NIGHT, sky = DRY, near = GREEN },
        { sound = "frog", every = 3, hours = { 18, 6 }, near = { swamp = 2, water = 1.5 } },
        { sound = "frog", every = 9, near = { swamp = 2 } },

        { sound = "fire", at = { "campfire", "hearth_s", "hearth_e" } },
        { sound = "bees", hours = DAY, sky = DRY, at = { "beehive" } },

        { sound = "cavern", near = { cave = 1.5 } },
        { sound = "drip", every = 5, near = { cave = 1.5 } },
        { sound = "cavern", underground = true },
        { sound = "drip", every = 4, underground = true },
    },

    music = {
        {
            hours = DAY, tempo = 76, beats = 3, root = 65, scale = IONIAN,
            melody = FLUTE, arpeggio = HARP, bass = BASS,
        },
        {
            hours = DAY, tempo = 82, beats = 4, root = 62, scale = MIXOLYDIAN,
            melody = LUTE, arpeggio = HARP, chords = STRINGS,
        },
        {
            hours = { 15, 23 }, tempo = 66, beats = 3, root = 62, scale = DORIAN,
            melody = FLUTE, arpeggio = HARP, chords = STRINGS, bass = BASS,
        },
        {
            hours = NIGHT, tempo = 56, beats = 3, root = 64, scale = AEOLIAN,
            melody = BELL, arpeggio = HARP, chords = STRINGS,
        },
        {
            underground = true, tempo = 50, beats = 3, root = 57, scale = PHRYGIAN,
            melody = BELL, chords = STRINGS, bass = BASS,
        },
    },
}
