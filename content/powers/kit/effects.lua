-- Short ways to write the effects of a power. Each takes a table of further fields last.

local effects = {}

---@alias Amount integer|table a number, or { min, max, per_skill =, per_aid =, cap = }

---@param amount Amount?
---@param unit integer?
---@return table?
local function roll(amount, unit)
    if not amount then
        return nil
    end
    amount = type(amount) == "table" and amount or { amount }
    local function scaled(value)
        return value and math.floor(value * (unit or 1) + 0.5)
    end
    return {
        min = scaled(amount[1]), max = scaled(amount[2] or amount[1]), cap = scaled(amount.cap),
        per_skill = scaled(amount.per_skill), per_aid = scaled(amount.per_aid),
    }
end

---Any effect. Its `amount` and `seconds` are Amounts.
---@param kind string
---@param ... table? fields; a later table overrides an earlier one
---@return table
function effects.of(kind, ...)
    local effect = { kind = kind }
    for _, fields in ipairs { ... } do
        for name, value in pairs(fields) do
            effect[name] = value
        end
    end
    effect.amount, effect.ms = roll(effect.amount), roll(effect.seconds, 1000)
    effect.seconds = nil
    return effect
end

---@param channel string
---@param amount Amount
---@param more table?
function effects.damage(channel, amount, more)
    return effects.of("damage", { channel = channel, amount = amount }, more)
end

---@param percent integer of a blow with the weapon in hand
---@param more table?
function effects.weapon(percent, more)
    return effects.of("damage", { weapon_percent = percent }, more)
end

---@param amount Amount
---@param more table?
function effects.heal(amount, more)
    return effects.of("heal", { amount = amount }, more)
end

---@param key string
---@param seconds Amount
---@param more table?
function effects.status(key, seconds, more)
    return effects.of("status", { status = key, seconds = seconds }, more)
end

---@param seconds number
function effects.stagger(seconds)
    return effects.of("stagger", { seconds = seconds })
end

---@param hits integer on each static in the shape
function effects.shatter(hits)
    return effects.of("shatter", { on = "ground", amount = hits })
end

---@param prop string
---@param count integer in a row across the aim
---@param seconds Amount
function effects.place(prop, count, seconds)
    return effects.of("place", { on = "ground", prop = prop, amount = count, seconds = seconds })
end

---@param group string of props
function effects.clear(group)
    return effects.of("clear", { on = "ground", group = group })
end

---@param species string
---@param slots integer of a player's five
---@param seconds Amount
function effects.summon(species, slots, seconds)
    local fields = { on = "self", species = species, amount = slots, seconds = seconds }
    return effects.of("summon", fields)
end

return effects
