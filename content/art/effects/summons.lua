-- The spells that summon.
local elements = require("art.effects.kit.elements")
local fx = require("art.effects.kit.fx")
local parts = require("art.effects.kit.parts")

local casting, emblem, light, sound = parts.casting, parts.emblem, parts.light, parts.sound
local later = fx.later

---A circle is drawn, and something comes up through it.
---@param key string
---@param ramp string
---@param element string whose sound it has
---@param circle integer
---@param coming Layers
local function summoning(key, ramp, element, circle, coming)
    fx.effect(key, casting(ramp, element, circle), {
        burst = {
            sound("spell_summon", 6 - circle), sound("spell_" .. element, -3), coming,
            parts.sigil(ramp, 16 + circle * 2, circle - 2, 1.5), light(ramp, 70 + circle * 5, 1.4),
        },
    })
end

---@param ramp string
---@return Layers
local function whirlwind(ramp)
    return fx.ring {
        ramp = ramp, count = 16, even = true, seconds = 0.9, life = 0.55, points = 2, spin = 3.4,
        up = 130, size = { 6, 15, 28 }, width = { 2, 5, 2 }, squash = 0.35, sway = 3, fades = 0.75,
        tone = { 4, 5.5, 5 },
    }
end

summoning("blade_spirits", "steel", "blades", 5, {
    fx.shard {
        ramp = "steel", count = 9, even = true, inward = true, radius = 10, speed = 50, spin = 2,
        height = { 8, 30 }, life = 0.9, size = 9, width = 1.4, tone = 5,
    },
    later(0.3, fx.with({ seconds = 0.6 }, parts.sparks("gold", 20, 120))),
})

summoning("summon_creature", "lime", "nature", 5, {
    elements.nature.body, emblem("paw", "lime"), parts.smoke("sage", 10, 7),
})

summoning("energy_vortex", "arcane", "lightning", 8, {
    whirlwind("arcane"), fx.with({ height = { 6, 60 } }, elements.crackle("storm", 22, 1.1)),
})

summoning("air_elemental", "snow", "wind", 8, { whirlwind("snow"), elements.wind.body })

summoning("summon_daemon", "blood", "shadow", 8, {
    fx.flame {
        ramp = "blood", count = 14, even = true, radius = 28, squash = 0.62, life = { 1.1, 1.5 },
        size = { 2, 5, 5, 2 }, width = 3, fades = 0.7,
    },
    fx.with({ seconds = 0.5, up = { 40, 120 }, tone = { 2.5, 1 } },
        parts.smoke("shade", 26, 10, { 0, 24 })),
    fx.with({ height = 76 }, emblem("horns", "blood")), parts.stain("shade", 30),
    parts.shake(4, 0.9),
})

summoning("earth_elemental", "ochre", "earth", 8, {
    fx.with({
        count = 9, even = true, radius = 21, speed = 9, width = 5,
    }, elements.spikes("stone", 30)),
    fx.with({ seconds = 0.5, up = { 130, 220 } }, parts.rubble("stone", 18, 4.6)),
    parts.dust(16, 130), parts.shake(4, 0.8),
})

summoning("fire_elemental", "lava", "fire", 8, {
    fx.flame {
        ramp = "lava", count = 40, seconds = 0.8, life = 0.7, inward = true, height = 58,
        speed = 40, up = -82, spin = 1.1, size = { 5, 5, 2 }, tone = { 4, 5.5 },
    },
    later(0.6, parts.explosion("lava", 20)), parts.stain("timber", 24),
})

summoning("water_elemental", "ice", "water", 8, {
    fx.ball {
        ramp = "ice", count = 60, seconds = 0.6, life = 0.85, radius = { 0, 6 }, speed = { 6, 36 },
        up = { 150, 230 }, gravity = 470, size = { 6, 4, 2 }, vary = 0.5, tone = { 3, 5.5, 4 },
    },
    fx.with({ count = 3, even = true, seconds = 0.8 }, parts.wave("ice", 42, 0.7)),
    fx.stain { ramp = "water", tone = 3, size = { 8, 28, 30, 30 }, life = 3.5 },
})
