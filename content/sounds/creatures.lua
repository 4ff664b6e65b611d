-- The voices that are heard most, with several takes of each cry.
local kit = require("sounds.kit.sound")
local throat = require("sounds.kit.throat")
local voice = require("sounds.kit.voice").full

local about, later = kit.about, kit.later

local man = throat(1)
voice("person", -4, {
    hurt = function()
        return man {
            hz = { 150, 135, 95 }, vowels = "ao", seconds = 0.18, rough = 0.3, breath = 0.3,
        }
    end,
    death = function()
        return man {
            hz = { 170, 160, 120, 85, 65 }, vowels = "aaou", seconds = 0.75,
            rough = 0.4, breath = 0.3,
        }
    end,
})

local ruffian = throat(0.92)
voice("ruffian", -3, {
    call = function()
        return ruffian { hz = { 105, 112, 90 }, vowels = "ou", seconds = 0.3, rough = 0.5 }
    end,
    alert = function()
        return ruffian { hz = { 150, 205, 190, 140 }, vowels = "oaa", seconds = 0.4, rough = 0.4 }
    end,
    hurt = function()
        return ruffian { hz = { 135, 120, 85 }, vowels = "ao", seconds = 0.2, rough = 0.6 }
    end,
    death = function()
        return ruffian {
            hz = { 155, 150, 105, 75, 60 }, vowels = "aaou", seconds = 0.8, rough = 0.6,
        }
    end,
})

local wolf = throat(0.8)
voice("wolf", 0, {
    call = function()
        return wolf {
            hz = { 260, 400, 445, 450, 440, 425, 380, 290 }, vowels = "uoouu", seconds = 2.3,
            level = { 0, 0.8, 1, 1, 0.9, 0.6, 0 }, rough = 0, breath = 0.02,
        }
    end,
    alert = function()
        return wolf {
            hz = { 70, 88, 80, 95, 72 }, vowels = "uoou", seconds = 1,
            level = { 0, 0.8, 1, 0.9, 0 }, rough = 1, breath = 0.15,
        }
    end,
    attack = function()
        return {
            wolf { hz = { 110, 150 }, vowels = "oe", seconds = 0.2, rough = 1, breath = 0.3 },
            later(0.15, 4, wolf {
                hz = { 300, 430, 250 }, vowels = "aao", seconds = 0.16, rough = 0.5, breath = 0.3,
            }),
        }
    end,
    hurt = function()
        return wolf { hz = { 750, 1150, 900, 620 }, vowels = "eau", seconds = 0.2 }
    end,
    death = function()
        return {
            wolf { hz = { 800, 1200, 850 }, vowels = "ea", seconds = 0.22 },
            later(0.26, -6, wolf { hz = { 850, 800, 620, 420 }, vowels = "eou", seconds = 0.7 }),
        }
    end,
    step = function()
        return { kit.thud(150, 0.04), later(about(0.07), -3, kit.thud(170, 0.04)) }
    end,
})

local deer = throat(0.9)
voice("deer", -3, {
    call = function()
        return deer {
            hz = { 290, 360, 340, 250 }, vowels = "eea", seconds = 0.55, rough = 0.25,
            level = { 0.2, 1, 0.9, 0 },
        }
    end,
    hurt = function()
        return deer { hz = { 420, 560, 380 }, vowels = "ea", seconds = 0.26, rough = 0.35 }
    end,
    death = function()
        return deer { hz = { 520, 480, 330, 210 }, vowels = "eao", seconds = 0.8, rough = 0.45 }
    end,
    step = function()
        return { kit.knock(about(430), 0.045), later(about(0.08), -3, kit.knock(about(520), 0.04)) }
    end,
})

local troll = throat(1.5)
voice("troll", 3, {
    call = function()
        return {
            troll { hz = { 62, 75, 58 }, vowels = "uo", seconds = 0.45, rough = 0.6 },
            later(0.5, 0, troll {
                hz = { 78, 66, 48 }, vowels = "oau", seconds = 0.6, rough = 0.7,
            }),
        }
    end,
    alert = function()
        return troll {
            hz = { 70, 115, 120, 105, 65 }, vowels = "uaao", seconds = 1.2,
            rough = 0.8, breath = 0.2,
        }
    end,
    attack = function()
        return troll {
            hz = { 85, 110, 70 }, vowels = "ua", seconds = 0.36, rough = 0.7, breath = 0.25,
        }
    end,
    hurt = function()
        return troll { hz = { 125, 100, 70 }, vowels = "ou", seconds = 0.3, rough = 0.5 }
    end,
    death = function()
        return troll { hz = { 130, 115, 80, 55, 38 }, vowels = "aaou", seconds = 1.6, rough = 0.8 }
    end,
    step = function()
        return kit.thud(58, 0.25)
    end,
})

local chest, jaws = throat(2.4), throat(0.9)

---A dragon has two voices at once: a rumble, and a shriek above it.
---@param hz number[]
---@param seconds number
---@param shriek number decibels
---@return table
local function roar(hz, seconds, shriek)
    local cry = { hz = hz, vowels = "uaaao", seconds = seconds, rough = 1, breath = 0.25 }
    cry.level = { 0.2, 1, 0.9, 0.7, 0.35, 0 }
    local upper = kit.with(cry, { hz = kit.scaled(hz, 4.3), rough = 0.55, breath = 0.4 })
    return { chest(cry), later(0.04, shriek, jaws(upper)) }
end

voice("dragon", 7, {
    call = function()
        return roar({ 34, 44, 40, 30 }, 1.9, -16)
    end,
    alert = function()
        return roar({ 45, 80, 88, 82, 70, 42 }, 2.3, -2)
    end,
    attack = function()
        return roar({ 60, 85, 55 }, 0.55, -3)
    end,
    hurt = function()
        return roar({ 95, 105, 60 }, 0.4, -1)
    end,
    death = function()
        return roar({ 90, 110, 85, 60, 42, 26 }, 3, -3)
    end,
    step = function()
        return { kit.thud(44, 0.45), kit.rustle(900, 0.12, -14) }
    end,
})
