-- Defines a creature's move from a short line. It spares the creature's own side.

local title = require("powers.kit.title")

local function exactly(value)
    return value and { min = value, max = value }
end

---@class Move
---@field key string
---@field damage? table the least and the most, and the channel
---@field status? table a key, milliseconds, an optional amount, and `percent`
---@field heal? integer[] the least and the most
---@field push? integer tiles; a negative number pulls
---@field stagger? integer milliseconds
---@field shatter? integer hits on each object in its shape
---@field also? table[] further effects

---@param line Move any other field is a power's own
return function(line)
    local effects = {}
    local function add(wanted, effect)
        effects[#effects + 1] = wanted and effect or nil
    end
    local damage, status, heal = line.damage or {}, line.status or {}, line.heal or {}
    add(line.damage, {
        kind = "damage", amount = { min = damage[1], max = damage[2] }, channel = damage[3],
    })
    add(line.heal, { kind = "heal", amount = { min = heal[1], max = heal[2] } })
    add(line.status, {
        kind = "status", status = status[1], ms = exactly(status[2]), amount = exactly(status[3]),
        percent = status.percent,
    })
    add(line.push, { kind = "push", amount = exactly(line.push) })
    add(line.stagger, { kind = "stagger", ms = exactly(line.stagger) })
    add(line.shatter, { kind = "shatter", on = "ground", amount = exactly(line.shatter) })
    for _, effect in ipairs(line.also or {}) do
        add(true, effect)
    end
    for _, field in ipairs({ "damage", "status", "heal", "push", "stagger", "shatter", "also" }) do
        line[field] = nil
    end
    line.effects = effects
    line.name = line.name or title(line.key)
    line.affects = line.helpful and "allies" or "foes"
    line.recovery_ap = line.recovery_ap or line.windup_ap and 3
    power(line)
end
