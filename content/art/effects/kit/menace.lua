-- What the moves of creatures and bosses are made of.
local fx = require("art.effects.kit.fx")
local parts = require("art.effects.kit.parts")

local menace = {}

---A wind-up: the creature draws power in, while `signs` stir on the ground that it threatens.
---@param ramp string
---@param voice string the second half of cast_
---@param signs? Layers
---@return Effect
function menace.omen(ramp, voice, signs)
    signs = signs or fx.spark { ramp = ramp, up = { 30, 60 }, size = 3, tone = { 5, 3 } }
    return {
        clip = "attack",
        gather = {
            parts.sound("cast_" .. voice, -6),
            fx.with({ at = "area", count = 2, per_tile = 0.7, seconds = 0.5, even = false }, signs),
            fx.with({ at = "caster" }, {
                fx.ring {
                    ramp = ramp, seconds = 0.4, life = 0.4, size = { 34, 20, 6 }, width = { 1, 3 },
                    tone = { 3, 5.5 },
                },
                fx.light { ramp = ramp, life = 0, height = 24, size = 90, width = { 0.3, 1 } },
            }),
        },
    }
end

---Things that drop on an area, and what each makes where it lands.
---@param per_tile number
---@param falling Layers
---@param landing Layers
---@return Layers
function menace.rain(per_tile, falling, landing)
    local sites = { at = "area", count = 0, per_tile = per_tile, seconds = 0.3, even = false }
    local fall = { inward = true, up = 900, life = 0.2, radius = 0, speed = 0, height = 4 }
    return { fx.with(sites, fx.with(fall, falling)), fx.later(0.2, fx.with(sites, landing)) }
end

---Spikes that burst from the ground, stand a moment and sink.
---@param ramp string
---@param tall number
---@param fields? table
---@return Layers
function menace.ridge(ramp, tall, fields)
    return fx.with(fields or {}, fx.spike {
        ramp = ramp, life = { 0.9, 1.3 }, size = { tall * 0.5, tall, tall, tall, tall * 0.8, 0 },
        vary = 0.55, speed = { 2, 12 }, drag = 20, width = 2 + tall / 9, radius = { 0, 5 },
    })
end

---Tongues that leap from the ground.
---@param ramp string
---@param size number
---@return Layers
function menace.geyser(ramp, size)
    return fx.flame {
        ramp = ramp, life = { 0.5, 0.9 }, size = { size * 0.5, size, size * 0.8, size * 0.4 },
        width = { 2, 4.4, 3.4, 2 }, vary = 0.45, fades = 0.55, tone = { 5, 3.6, 2.6 },
    }
end

---Lights that fill an area of any form.
---@param ramp string
---@return Layers
function menace.glow(ramp)
    return fx.light {
        ramp = ramp, at = "area", count = 4, seconds = 0.35, wave = true, life = 0.9, size = 100,
        height = 16,
    }
end

---Several trails of a blade, one after another and each lower.
---@param ramp string
---@param count integer
---@return Layers
function menace.whirl(ramp, count)
    local layers = {}
    for i = 1, count do
        layers[i] = fx.sweep {
            ramp = ramp, at = "caster", reach = true, size = 1.12 - i * 0.17, width = 18 - i * 3,
            squash = 0.9, height = 24 - i * 5, start = (i - 1) * 0.06, life = 0.4,
            tone = { 6, 5, 3.6 },
        }
    end
    return layers
end

---Spirits that fly out from the caster over a round area.
---@param sign string an emblem
---@param ramp string
---@param count integer
---@return Layers
function menace.spirits(sign, ramp, count)
    local flight = {
        at = "caster", count = count, even = true, height = 20, speed = 150, drag = 2.2, spin = 0.3,
        squash = 0.85, life = 0.85, up = 20, ramp = ramp,
    }
    local layers = {
        fx.with(flight, fx.sprite { name = "emblem_" .. sign, fades = 0.6, tone = 5 }),
    }
    for i = 1, 3 do
        layers[i + 1] = fx.with(flight, fx.ball {
            start = i * 0.045, size = { 7 - i * 1.4, 1 }, tone = 4.6 - i * 0.5, fades = 0.5,
        })
    end
    return layers
end

---A torrent from the mouth over a cone, which leaves `wake` on the ground.
---@param ramp string
---@param size number
---@param wake Layers
---@return Layers
function menace.torrent(ramp, size, wake)
    return {
        parts.sound("spell_breath", -4), parts.shake(2, 0.6),
        parts.breath(fx.light {
            ramp = ramp, count = 3, life = 0.8, height = 16, size = { 100, 160 }, tone = 4.6,
            width = { 1, 1, 0.8, 0 },
        }),
        parts.breath(fx.ball {
            ramp = ramp, count = 40, per_tile = 2.6, life = { 0.4, 0.62 }, height = { 3, 18 },
            size = { 2, size * 0.55, size * 0.9, size }, vary = 0.45, tone = { 5.6, 4.2, 3.2, 2 },
            fades = 0.65, rough = 1.5,
        }),
        parts.breath(fx.spark {
            ramp = ramp, count = 30, life = 0.34, height = { 6, 34 }, size = 1.5, tone = { 6, 5 },
        }),
        fx.later(0.3, wake),
    }
end

return menace
