-- Ready layers. Most take a ramp first, and play about a body of a person's size.
local fx = require("art.effects.kit.fx")

local parts = { CHEST = 22, OVERHEAD = 52 }
local CHEST, OVERHEAD = parts.CHEST, parts.OVERHEAD

---@param name string
---@param pitch? number semitones
---@return Layers
function parts.sound(name, pitch)
    return fx.sound { name = name, pitch = pitch }
end

---@param texels number
---@param seconds? number
---@return Layers
function parts.shake(texels, seconds)
    return fx.shake { size = { texels, texels * 0.5, 0 }, life = seconds or 0.3 }
end

---@param ramp string
---@param radius number
---@param seconds number 0 holds it
---@return Layers
function parts.light(ramp, radius, seconds)
    local strength = seconds == 0 and { 0, 0.8, 0 } or nil
    return fx.light { ramp = ramp, size = radius, life = seconds, height = 16, width = strength }
end

---The first instant of an impact.
---@param ramp string
---@param size number
---@param height? number
---@return Layers
function parts.flash(ramp, size, height)
    return fx.star {
        ramp = ramp, size = { size, size * 0.8, 1 }, tone = { 6, 5 }, life = 0.16,
        height = height or CHEST,
    }
end

---@param ramp string
---@param count integer
---@param speed number
---@return Layers
function parts.sparks(ramp, count, speed)
    return fx.spark {
        ramp = ramp, count = count, life = { 0.25, 0.6 }, height = CHEST, gravity = 150, drag = 3,
        speed = { speed * 0.4, speed }, up = { -speed * 0.4, speed }, size = 1.5,
        tone = { 6, 5, 3 },
    }
end

---Twinkles that drift up round a body.
---@param ramp string
---@param count integer
---@param seconds number
---@return Layers
function parts.glitter(ramp, count, seconds)
    return fx.star {
        ramp = ramp, count = count, seconds = seconds, life = { 0.45, 0.8 }, radius = { 6, 16 },
        height = { 2, 32 }, up = { 14, 34 }, size = { 0, 3, 2, 0 }, vary = 0.5, tone = { 6, 5, 4 },
    }
end

---A ring that spreads over the ground.
---@param ramp string
---@param radius number
---@param seconds? number
---@return Layers
function parts.wave(ramp, radius, seconds)
    return fx.ring {
        ramp = ramp, life = seconds or 0.4, width = { 5, 3, 1 }, tone = { 6, 4.5, 3 }, fades = 0.6,
        size = { radius * 0.15, radius * 0.65, radius * 0.9, radius },
    }
end

---The same, out to the edge of a round area.
---@param ramp string
---@param seconds? number
---@return Layers
function parts.front(ramp, seconds)
    return fx.ring {
        ramp = ramp, life = seconds or 0.5, width = { 9, 7, 4, 1 }, tone = { 5.5, 4.5, 3 },
        size = { 0.1, 0.6, 0.88, 1 }, reach = true, squash = 1, rough = 0.6, fades = 0.55,
        only = "round",
    }
end

---Wisps that wind round a body, from its feet or from above its head.
---@param ramp string
---@param falling? boolean
---@return Layers
function parts.helix(ramp, falling)
    return fx.ring {
        ramp = ramp, count = 3, even = true, seconds = 0.45, life = 0.65, points = 2,
        spin = falling and -2 or 2, size = { 12, 17, 16, 9 }, width = { 2, 4, 1 }, squash = 0.42,
        height = falling and 44 or 0, up = falling and -66 or 66, tone = { 4, 5, 4 },
    }
end

---A circle of runes on the ground.
---@param ramp string
---@param radius number
---@param points integer
---@param seconds number 0 holds it
---@return Layers
function parts.sigil(ramp, radius, points, seconds)
    return fx.sigil {
        ramp = ramp, points = points, life = seconds, fades = 0.8, squash = 0.62,
        size = { radius * 0.3, radius, radius, radius, radius, radius }, tone = { 5, 4.5, 4 },
    }
end

---One of content/art/icons/emblems.lua, which turns to face the viewer above a head.
---@param name string
---@param ramp string
---@param rise? number texels a second
---@return Layers
function parts.emblem(name, ramp, rise)
    rise = rise or 10
    return fx.sprite {
        name = "emblem_" .. name, ramp = ramp, life = 1.1, up = rise, fades = 0.8,
        height = OVERHEAD - math.min(rise, 0), size = { 0.3, 1, 1, 1, 1, 1 }, tone = { 6, 4, 4, 4 },
    }
end

---A shaft of light.
---@param ramp string
---@param width number
---@param tall number
---@param seconds number
---@return Layers
function parts.pillar(ramp, width, tall, seconds)
    return fx.beam {
        ramp = ramp, up = tall, life = seconds, rough = 0.8, tone = { 6, 5, 4 }, fades = 0.35,
        width = { width * 0.4, width, width * 0.6, width * 0.3, 0 },
    }
end

---Thin rays that rise round a body.
---@param ramp string
---@param count integer
---@param seconds number
---@return Layers
function parts.rays(ramp, count, seconds)
    return fx.spark {
        ramp = ramp, count = count, seconds = seconds, life = { 0.3, 0.55 }, radius = { 10, 16 },
        height = { 8, 18 }, up = { 70, 120 }, size = { 2, 5, 1 }, tone = { 6, 5, 4 },
    }
end

---@param ramp string
---@param seconds number 0 holds it
---@param points? integer
---@return Layers
function parts.shell(ramp, seconds, points)
    return fx.shell {
        ramp = ramp, life = seconds, height = 19, points = points, spin = 0.25, width = 1.3,
        size = seconds == 0 and { 6, 19, 22 } or { 8, 21, 19, 19, 19, 22 }, fades = 0.7,
        tone = seconds == 0 and 4 or { 6, 4.5, 4 },
    }
end

---Opaque puffs that roll outwards and break up.
---@param ramp string
---@param count integer
---@param size number
---@param height? Range
---@return Layers
function parts.smoke(ramp, count, size, height)
    return fx.ball {
        ramp = ramp, glows = false, count = count, life = { 0.5, 0.95 }, radius = { 2, 7 },
        height = height or { 2, 34 }, speed = { size * 2, size * 6 }, up = { 10, 40 }, drag = 3,
        size = { size * 0.7, size * 1.3, size * 1.5 }, vary = 0.4, tone = { 4.6, 3.6 }, fades = 0.3,
        rough = 2.2,
    }
end

---@param count integer
---@param speed number
---@return Layers
function parts.dust(count, speed)
    return fx.ball {
        ramp = "dirt", glows = false, count = count * 2, even = true, life = { 0.4, 0.8 },
        radius = { 3, 8 }, height = 1, speed = { speed * 0.6, speed }, up = { 2, 26 }, drag = 4,
        size = { 3, 7, 8 }, vary = 0.55, tone = { 4.6, 4 }, fades = 0.1, squash = 0.7, rough = 1.8,
    }
end

---@param ramp string
---@param count integer
---@param size number
---@return Layers
function parts.rubble(ramp, count, size)
    return fx.rock {
        ramp = ramp, count = count, life = { 0.55, 0.85 }, radius = { 0, 8 }, speed = { 15, 70 },
        up = { 90, 170 }, gravity = 420, size = size, vary = 0.55, fades = 0.85, height = 3,
    }
end

---Drops that are flung away from the caster, and fall.
---@param ramp string
---@param count integer
---@param glows? boolean
---@return Layers
function parts.spray(ramp, count, glows)
    return fx.ball {
        ramp = ramp, glows = glows or false, count = count, life = { 0.3, 0.55 }, height = CHEST,
        speed = { 8, 45 }, forward = { 10, 60 }, up = { 10, 90 }, gravity = 380,
        size = { 2.2, 1.6, 1 }, vary = 0.5, tone = { 4.4, 3 },
    }
end

---A ball of flame that cools into smoke.
---@param ramp string
---@param radius number texels, roughly
---@param height? number
---@return Layers
function parts.explosion(ramp, radius, height)
    height = height or CHEST
    local slow = 0.75 + radius / 70
    return {
        fx.ball {
            ramp = ramp, size = { radius * 0.45, radius * 0.8, radius * 0.7 }, life = 0.2 * slow,
            tone = { 6, 5.5, 5 }, height = height, fades = 0.5, rough = 0.6,
        },
        fx.ball {
            ramp = ramp, cold = "fur", cools = 0.55, count = 7 + radius // 3, vary = 0.4,
            life = { 0.5 * slow, 0.95 * slow }, height = height, drag = 6, squash = 0.7,
            speed = { radius * 1.5, radius * 5.5 }, up = { -radius * 2, radius * 4.5 },
            gravity = -radius * 1.6,
            size = { radius * 0.25, radius * 0.46, radius * 0.46, radius * 0.4 },
            tone = { 6, 4.6, 3.2, 2, 1.6, 2.4 }, fades = 0.5,
        },
        fx.with({ height = height }, parts.sparks(ramp, 6 + radius // 2, 70 + radius * 5)),
        parts.light(ramp, 50 + radius * 2.6, 0.6 * slow),
    }
end

---@param ramp string
---@param radius number
---@return Layers
function parts.stain(ramp, radius)
    return fx.stain { ramp = ramp, size = radius }
end

---A glowing missile with a tapering tail.
---@param ramp string
---@param size number
---@return Layers
function parts.comet(ramp, size)
    return {
        fx.ball { ramp = ramp, follows = true, life = 0, size = size, tone = 5.8, height = 1 },
        fx.ball {
            ramp = ramp, count = 11, seconds = 0.1, life = { 0.14, 0.26 }, speed = { 0, size * 4 },
            up = { -size * 2, size * 4 }, size = { size * 0.95, size * 0.6, 0.5 },
            tone = { 5, 3.6, 2 },
        },
        fx.light { ramp = ramp, follows = true, life = 0, size = 52 + size * 5, width = 0.9 },
    }
end

---Power drawn into the hand. From the fourth circle the caster stands in runes.
---@param ramp string
---@param sound string
---@param circle integer
---@return Effect
function parts.casting(ramp, sound, circle)
    local gather = {
        parts.sound("cast_" .. sound, 4 - circle),
        fx.ball { ramp = ramp, life = 0, size = { 1, 2.6 + circle * 0.35 }, tone = { 4.5, 6 } },
        fx.spark {
            ramp = ramp, count = 5 + circle, seconds = 0.3, life = 0.3, inward = true,
            speed = { 40, 80 }, up = { -50, 60 }, size = 2, tone = { 3, 6 },
        },
        fx.light { ramp = ramp, life = 0, size = { 40, 56 + circle * 3 }, width = { 0.3, 0.9 } },
    }
    if circle >= 4 then
        gather[#gather + 1] = fx.sigil {
            ramp = ramp, at = "caster", life = 0, points = circle - 1, spin = 0.25, squash = 0.62,
            size = { 8, 14 + circle * 1.5, 15 + circle * 1.5, 15 + circle * 1.5 }, tone = { 3, 5 },
        }
    end
    if circle >= 7 then
        gather[#gather + 1] = fx.with({ at = "caster" }, parts.rays(ramp, 8, 0.4))
    end
    return { gather = gather, release = parts.flash(ramp, 6 + circle, 0) }
end

---Particles that flow from the hand to all over a cone or a line.
---@param layer Layers
---@return Layers
function parts.breath(layer)
    return fx.with({ at = "hand", toward = "area", only = "pointed", seconds = 0.55 }, layer)
end

---Layers that play on each tile of an area, as it spreads from its origin.
---@param per_tile number
---@param layers Layers
---@return Layers
function parts.spread(per_tile, layers)
    return fx.with({
        at = "area", count = 0, per_tile = per_tile, wave = true, seconds = 0.35,
        only = "round pointed",
    }, layers)
end

---@param layers Layers
---@return Layers
function parts.single(layers)
    return fx.with({ only = "single" }, layers)
end

return parts
