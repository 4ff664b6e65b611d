-- The voices of what fights. Kindred species share one.
local kit = require("sounds.kit.sound")
local throat = require("sounds.kit.throat")
local voice = require("sounds.kit.voice")

local later, scaled = kit.later, kit.scaled

local SWELL = { 0.2, 1, 0.8, 0.4, 0 }

---@param size number of its throat, against a man's
---@param hz number its usual pitch
---@param timbre table the rest of a Cry
---@return fun(pitch: number[], seconds: number): table
local function crying(size, hz, timbre)
    local cry = throat(size)
    return function(pitch, seconds)
        return cry(kit.with(timbre, { hz = scaled(pitch, hz), seconds = seconds }))
    end
end

---Breath through a narrow gap.
---@param hz number
---@param q number
---@param shake? Wobble
---@return fun(pitch: number[], seconds: number): table
local function hissing(hz, q, shake)
    return function(pitch, seconds)
        local bands = { { hz = scaled(pitch, hz), q = q } }
        return kit.noise {
            bands = bands, low = hz * 2, seconds = seconds, level = SWELL, tremolo = shake,
        }
    end
end

---Two ways of crying out at once.
---@param first function
---@param gain number decibels, of the second
---@param second function
---@return fun(pitch: number[], seconds: number): table
local function both(first, gain, second)
    return function(pitch, seconds)
        return { first(pitch, seconds), later(0, gain, second(pitch, seconds)) }
    end
end

---Hard things that knock together, thickest at first.
---@param body "wood"|"metal"|"bell"|"stone"
---@param hz number
---@param decay number
---@return fun(pitch: number[], seconds: number): table
local function clattering(body, hz, decay)
    return function(pitch, seconds)
        return kit.scatter(math.ceil(seconds * 14), seconds * 0.8, function()
            return kit.ring(body, kit.about(hz * pitch[1], 0.3), decay)
        end)
    end
end

---@param name string
---@param louder number decibels
---@param slow number
---@param cry function
---@param step? table
local function fighter(name, louder, slow, cry, step)
    voice.brief(name, louder, kit.with(voice.fighting(cry, slow), { step = step }))
end

fighter("rat", -5, 0.6, function(pitch, seconds)
    local shake = { hz = 22, depth = 0.8 }
    return kit.sine { hz = scaled(pitch, 2700), seconds = seconds, level = SWELL, tremolo = shake }
end)
fighter("bat", -4, 0.7, crying(0.45, 980, { vowels = "iei", rough = 0.5 }))
fighter("boar", -1, 0.9, crying(0.9, 210, { vowels = "uei", rough = 0.9, breath = 0.3 }))
fighter("bear", 3, 1.5, crying(1.7, 88, { vowels = "uaao", rough = 1, breath = 0.3 }),
    kit.thud(70, 0.14))
fighter("spider", -4, 0.8, hissing(3000, 3, { hz = 34, depth = 1 }), kit.knock(1300, 0.025))
fighter("harpy", 0, 1.1, crying(0.7, 760, { vowels = "iaae", rough = 0.45, breath = 0.2 }))
fighter("lizardman", -2, 0.9,
    both(hissing(3400, 2), -3, crying(1, 70, { vowels = "ea", rough = 1 })))
fighter("drake", 4, 1.4, both(crying(1.8, 75, { vowels = "uaao", rough = 1 }), -3,
    crying(0.8, 430, { vowels = "eaa", rough = 0.6, breath = 0.3 })), kit.thud(62, 0.18))

fighter("orc", 0, 1.1, crying(1.2, 108, { vowels = "uaao", rough = 0.85, breath = 0.2 }))
fighter("ogre", 3, 1.3, crying(1.5, 92, { vowels = "uuo", rough = 0.4 }), kit.thud(56, 0.25))
fighter("giant", 5, 1.6, crying(1.9, 62, { vowels = "oaou", rough = 0.5 }), kit.thud(46, 0.35))
fighter("hag", -1, 1.1, function(pitch, seconds) -- a cackle
    local cry = crying(0.8, 420, { vowels = "eaa", rough = 0.35, breath = 0.25 })(pitch, seconds)
    return kit.with(cry, { tremolo = { hz = 8, depth = 1 } })
end)
fighter("daemon", 4, 1.4, both(crying(2, 58, { vowels = "oaa", rough = 0.9 }), -4,
    crying(1.2, 82, { vowels = "aao", rough = 0.6 })))

fighter("skeleton", -3, 0.9, clattering("wood", 620, 0.05), kit.knock(760, 0.035))
fighter("zombie", -2, 1.5, crying(1.15, 84, { vowels = "uoou", rough = 0.55, breath = 0.35 }))
fighter("ghoul", -1, 1, crying(0.9, 190, { vowels = "eia", rough = 1, breath = 0.6 }))
fighter("wraith", 0, 1.6, both(hissing(700, 14), -3, function(pitch, seconds)
    local waver = { hz = 6, depth = 0.8 }
    return kit.sine { hz = scaled(pitch, 495), seconds = seconds, level = SWELL, vibrato = waver }
end))
fighter("lich", 2, 1.5, both(crying(1.4, 66, { vowels = "aae", breath = 0.7 }), -6,
    hissing(1500, 9)))

fighter("treant", 4, 1.5, function(pitch, seconds)
    return kit.creak(scaled(pitch, 34), 170, seconds)
end, kit.thud(50, 0.3))
fighter("wisp", -5, 0.8, clattering("bell", 1250, 0.2))
fighter("blades", -3, 0.6, clattering("metal", 1500, 0.14))
fighter("stone", 2, 1.1, both(hissing(130, 1, { hz = 17, depth = 0.7 }), -2,
    clattering("stone", 240, 0.07)), kit.thud(52, 0.25))
fighter("fire", 0, 1.1, both(hissing(320, 0.7), -9, function(_, seconds)
    return kit.crackle { hz = 70, seconds = seconds, level = SWELL, bands = { { hz = 2200 } } }
end))
fighter("wind", -2, 1.1, hissing(620, 6))
fighter("water", -2, 0.9, both(hissing(900, 1), 2, function(pitch, seconds)
    return kit.scatter(math.ceil(seconds * 20), seconds, function()
        return kit.bubble(kit.about(380 * pitch[1], 0.4))
    end)
end))
