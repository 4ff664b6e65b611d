-- What is heard now and then, from somewhere out of sight. sounds/score.lua says where and when.
local kit = require("sounds.kit.sound")
local throat = require("sounds.kit.throat")

local about, between, later = kit.about, kit.between, kit.later

---@param key string
---@param style table
---@param take fun(): table
local function call(key, style, take)
    local distant = { bus = "ambience", priority = 2, echo = { seconds = 0.7, gain = -10 } }
    kit.sound(key, kit.with(distant, { takes = 2, spread = 1.5 }, style), take)
end

---`count` of something, about `gap` seconds apart.
---@param count integer
---@param gap number
---@param make fun(share: number): table given how far through the series it is
---@return table
local function series(count, gap, make)
    local layers = {}
    for i = 1, count do
        layers[i] = later((i - 1 + between(0, 0.15)) * gap, -between(0, 4), make((i - 1) / count))
    end
    return layers
end

---@param hz Curve
---@param seconds number
---@param vibrato? Wobble
---@return Layer
local function whistle(hz, seconds, vibrato)
    return kit.sine {
        hz = hz, seconds = seconds, attack = seconds / 5, level = { 1, 1, 0.7, 0 }, drive = 0.1,
        vibrato = vibrato, jitter = { hz = 40, depth = 0.2 },
    }
end

-- A few fluted notes, no two phrases alike, and a thin twitter at the end.
call("blackbird", { takes = 6, loudness = -33 }, function()
    local count = math.random(3, 6)
    return {
        series(count, 0.2, function()
            local hz = between(1700, 2900)
            local trill = math.random() < 0.3 and { hz = 38, depth = 1.5 } or nil
            return whistle({ hz, about(hz, 0.18), about(hz, 0.25) }, between(0.1, 0.19), trill)
        end),
        later(count * 0.2, -9, series(3, 0.06, function()
            return whistle(about({ 6200, 4600 }, 0.15), 0.045)
        end)),
    }
end)

-- A run that falls and ends in a flourish.
call("finch", { takes = 3, loudness = -36 }, function()
    local count = math.random(8, 13)
    return {
        series(count, 0.085, function(share)
            return whistle(kit.scaled({ 5600, 4300, 3700 }, 1 - share * 0.3), 0.055)
        end),
        later(count * 0.085, 0, whistle(about { 3000, 5200, 4400, 2600 }, 0.2)),
    }
end)

call("tit", { loudness = -37 }, function()
    local hz = about(4900)
    return series(math.random(3, 5), 0.33, function()
        return { whistle(hz, 0.08), later(0.12, 0, whistle({ hz * 0.76, hz * 0.72 }, 0.13)) }
    end)
end)

call("woodpecker", { loudness = -36 }, function()
    return kit.pulses {
        hz = { 17, 20 }, seconds = about(0.8, 0.2), level = { 1, 0.9, 0.2 }, low = 2500,
        bands = { { hz = about(850), q = 14 }, { hz = about(1500), q = 12, gain = -5 } },
    }
end)

local beak = throat(0.6)
call("crow", { loudness = -35 }, function()
    return series(math.random(2, 3), 0.5, function()
        return beak {
            hz = { 400, 470, 380 }, vowels = "aa", seconds = 0.3, rough = 0.6, breath = 0.2,
        }
    end)
end)

call("parrot", { takes = 3, loudness = -33 }, function()
    return series(math.random(2, 4), 0.28, function()
        return beak {
            hz = about({ 800, 1500, 1100 }, 0.2), vowels = "ea", seconds = 0.2, rough = 0.4,
        }
    end)
end)

call("owl", { loudness = -33, echo = { seconds = 1.3, gain = -8 } }, function()
    return {
        whistle({ 400, 440, 425, 380 }, 0.45),
        later(1.1, -5, whistle({ 390, 410 }, 0.1)),
        later(1.4, 0, whistle({ 410, 435, 420, 370 }, 0.85, { hz = 11, depth = 0.4 })),
    }
end)

call("frog", { takes = 4, loudness = -35, spread = 3 }, function()
    local hz = between(550, 950)
    return series(math.random(2, 4), 0.33, function()
        return kit.pulses {
            hz = { 48, 75 }, seconds = 0.19, level = { 0.3, 1, 0.9, 0 }, low = 3000,
            bands = { { hz = { hz, hz * 1.15 }, q = 12 }, { hz = hz * 2.3, q = 14, gain = -4 } },
        }
    end)
end)

local CAVE = { seconds = 1.6, gain = -2 }
call("drip", { takes = 3, loudness = -36, spread = 4, echo = CAVE }, function()
    return kit.bubble(between(900, 1700))
end)

call("thunder", { loudness = -24, spread = 3, echo = { seconds = 1.5, gain = -4 } }, function()
    return {
        kit.noise {
            low = { 420, 170, 110, 80 }, attack = 0.25, seconds = 5,
            level = { 1, 0.6, 0.8, 0.35, 0.4, 0.12, 0 }, flutter = { hz = 3.5, depth = 0.85 },
        },
        kit.crackle { hz = { 120, 10 }, low = 700, attack = 0.1, decay = 2.5, gain = -5 },
    }
end)
