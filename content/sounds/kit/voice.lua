-- A species' `sound` names a voice. VOICE_call is heard now and then, _alert when it picks a fight,
-- _attack, _hurt and _death in one, and _step over the ground's own. Any may be left out.
local kit = require("sounds.kit.sound")

local voice = {}

local STYLES = {
    call = { takes = 2, loudness = -24, reach = 40, echo = { seconds = 1.2, gain = -9 } },
    alert = { loudness = -22, priority = 6, reach = 28 },
    attack = { takes = 2, loudness = -23, priority = 5 },
    hurt = { takes = 3, loudness = -23, priority = 5 },
    death = { loudness = -21, priority = 7, reach = 30 },
    step = { takes = 3, loudness = -33, priority = 1, reach = 14 },
}

---@param name string
---@param occasion string
---@param louder number decibels
---@return string key
---@return Style
local function styled(name, occasion, louder)
    local style = STYLES[occasion]
    local reach = (style.reach or 20) * 2 ^ (louder / 10)
    local changes = { loudness = style.loudness + louder, reach = reach }
    return name .. "_" .. occasion, kit.with(style, changes)
end

---@param name string
---@param louder number decibels
---@param occasions table<string, fun(): table>
function voice.full(name, louder, occasions)
    for occasion, take in pairs(occasions) do
        local key, style = styled(name, occasion, louder)
        kit.sound(key, style, take)
    end
end

---One take of each cry and no echo, to keep the pack small. Its pitch varies more instead.
---@param name string
---@param louder number decibels
---@param occasions table<string, table> the layers of each
function voice.brief(name, louder, occasions)
    for occasion, layers in pairs(occasions) do
        local key, style = styled(name, occasion, louder)
        style.takes, style.spread, style.echo = 1, 1.6, nil
        kit.sound(key, style, function()
            return layers
        end)
    end
end

---Five cries from one way of crying out: it mutters at ease, swells in threat, barks with effort,
---jumps with pain and sinks in death.
---@param cry fun(pitch: number[], seconds: number): table pitches are multiples of its usual one
---@param slow number multiplies their lengths
---@return table<string, table>
function voice.fighting(cry, slow)
    return {
        call = cry({ 0.75, 0.9, 0.7, 0.85, 0.65 }, 0.55 * slow),
        alert = cry({ 0.8, 1.1, 1.15, 0.85 }, 0.5 * slow),
        attack = cry({ 1, 1.25, 0.9 }, 0.2 * slow),
        hurt = cry({ 1.5, 1.3, 0.95 }, 0.17 * slow),
        death = cry({ 1.45, 1.3, 0.9, 0.55 }, 0.62 * slow),
    }
end

return voice
