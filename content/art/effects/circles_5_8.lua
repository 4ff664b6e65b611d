-- Magery, from the fifth circle to the eighth, and the last stand.
local elements = require("art.effects.kit.elements")
local fx = require("art.effects.kit.fx")
local parts = require("art.effects.kit.parts")

local CHEST = parts.CHEST
local casting, emblem, light, sound = parts.casting, parts.emblem, parts.light, parts.sound
local glitter, helix, later, spread = parts.glitter, parts.helix, fx.later, parts.spread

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
    fx.shard { ramp = "steel", count = 9, even = true, inward = true, radius = 10, speed = 50, spin = 2, height = { 8, 30 }, life = 0.9, size = 9, width = 1.4, tone = 5 },
    later(0.3, fx.with({ seconds = 0.6 }, parts.sparks("gold", 20, 120))),
})

fx.effect("dispel_field", casting("snow", "arcane", 5), {
    burst = {
        sound("spell_dispel", 2), light("snow", 76, 0.8),
        fx.ring { ramp = "snow", size = { 40, 26, 2 }, width = { 1, 5 }, life = 0.3, tone = 6 },
        fx.slash { ramp = "snow", height = 16, size = 26, width = 4, tilt = 0.14, life = 0.35, tone = 6, squash = 0.3 },
        later(0.3, { parts.flash("snow", 15, 6), parts.smoke("snow", 10, 6, { 2, 16 }), glitter("snow", 10, 0.3) }),
    },
})

fx.effect("incognito", casting("violet", "arcane", 5), {
    burst = {
        sound("spell_vanish", 4), emblem("mask", "arcane"), light("arcane", 60, 1),
        fx.with({ spin = 1.2, radius = 9, speed = 6, seconds = 0.3 }, parts.smoke("violet", 20, 7)),
    },
    aura = fx.haze { ramp = "violet", seconds = 2, life = 1.4, height = 34, up = 5, size = { 4, 8 }, width = { 0, 0.3, 0 } },
})

local facets = fx.sprite {
    name = "emblem_facet", ramp = "snow", count = 7, even = true, radius = 18, spin = 0.9, height = 20,
    life = 1.1, width = 0, size = { 0, 1, 0.4, 1, 0.4, 0 }, tone = 5,
}
fx.effect("magic_reflect", casting("snow", "arcane", 5), {
    burst = { sound("spell_ward", 7), parts.shell("ice", 1.1, 6), facets, glitter("snow", 8, 0.8), light("ice", 76, 1.1) },
    aura = fx.with({ count = 2, life = 0, spin = -0.3, radius = 15, height = 24, size = { 0, 1, 0 } }, facets),
})

fx.effect("mind_blast", casting("rose", "arcane", 5), {
    burst = {
        sound("spell_mind"), light("rose", 90, 0.8), parts.shake(1.5),
        fx.bubble { ramp = "rose", at = "hand", toward = "target", height = 36, count = 5, even = true, seconds = 0.16, life = 0.14, size = { 3, 11 }, width = 2, tone = 5 },
        later(0.14, {
            parts.flash("rose", 20, 36), fx.with({ height = 36 }, elements.shards("rose", 10)),
            fx.bubble { ramp = "rose", height = 36, count = 4, even = true, seconds = 0.4, life = 0.4, size = { 5, 22, 31 }, width = { 4, 1 }, tone = { 6, 4 }, fades = 0.5 },
        }),
    },
})

local bonds = {}
for i = 1, 3 do
    bonds[i] = fx.ring { ramp = "gold", life = 0, height = i * 10 - 3, size = { 26, 12, 20 }, width = 2, squash = 0.36, tone = 4.6, fades = 0.7 }
end
fx.effect("paralyze", casting("gold", "arcane", 5), {
    burst = {
        sound("spell_hold"), light("gold", 72, 0.9), later(0.2, elements.crackle("gold", 10, 0.5)),
        fx.with({ life = 0.9, size = { 34, 12, 12, 12, 12 }, width = { 1, 4, 2, 2 }, tone = { 6, 5, 4 } }, bonds),
    },
})
fx.effect("paralysed", { aura = { bonds, elements.crackle("gold", 2, 0.7) } })

fx.effect("poison_field", casting("venom", "poison", 5), {
    burst = {
        sound("spell_poison", -5), parts.wave("venom", 44), light("venom", 110, 0.8),
        fx.with({ radius = { 0, 30 }, glows = true, tone = { 4, 2 } }, parts.smoke("venom", 14, 8, { 2, 10 })),
    },
    aura = {
        fx.ball { ramp = "venom", count = 5, seconds = 1.4, life = { 1.1, 1.6 }, radius = { 0, 11 }, squash = 0.8, height = 3, up = { 5, 13 }, sway = 2, size = { 2, 7, 8 }, vary = 0.3, tone = { 4, 3, 2.4 }, fades = 0.35 },
        fx.with({ height = { 2, 12 } }, elements.bubbles("venom", 3, 1)),
    },
})

summoning("summon_creature", "lime", "nature", 5, {
    elements.nature.body, emblem("paw", "lime"), parts.smoke("sage", 10, 7),
})

local unmaking = {
    fx.shell { ramp = "snow", height = 20, size = { 30, 22, 2 }, width = 1.1, life = 0.3, points = 5, spin = 2, tone = 5 },
    later(0.3, { parts.flash("snow", 22), elements.shards("arcane", 16), glitter("snow", 12, 0.3) }),
}
fx.effect("dispel", casting("snow", "arcane", 6), { burst = { sound("spell_dispel"), unmaking, light("snow", 90, 0.9) } })

fx.effect("energy_bolt", casting("storm", "lightning", 6), {
    flight = {
        sound("spell_flight", -3), parts.comet("storm", 6),
        fx.with({ height = 0, follows = true, radius = 2 }, elements.crackle("arcane", 5, 0.1)),
        fx.bubble { ramp = "arcane", count = 2, even = true, seconds = 0.12, life = 0.3, size = { 6, 11 }, fades = 0.4 },
    },
    burst = {
        sound("spell_zap"), parts.flash("storm", 26), parts.shake(2.5), light("storm", 130, 0.6),
        fx.ball { ramp = "storm", height = CHEST, size = { 8, 17, 18 }, life = 0.3, tone = { 6, 5, 3 }, fades = 0.3 },
        fx.bolt { ramp = "storm", count = 8, even = true, height = CHEST, speed = { 30, 44 }, squash = 1, size = 5, life = 0.26, width = { 1.4, 0 }, rough = 1, tone = { 6, 5 } },
        elements.crackle("arcane", 12, 0.7), parts.sparks("storm", 18, 170),
    },
})

fx.effect("explosion", casting("lava", "fire", 6), {
    fuse = {
        sound("spell_fuse"),
        fx.ball { ramp = "lava", count = 3, even = true, radius = 13, spin = 1.8, height = CHEST, life = 0, size = { 1.5, 3.6 }, tone = { 4, 6 } },
        fx.bubble { ramp = "lava", seconds = 0.35, height = CHEST, life = 0.35, size = { 26, 4 }, tone = { 2, 5 } },
        fx.light { ramp = "lava", life = 0, size = 70, height = CHEST, width = { 0.3, 1 } },
    },
    burst = {
        sound("spell_blast", 2), parts.explosion("lava", 34), parts.wave("glow", 58, 0.32), parts.dust(14, 170),
        parts.stain("timber", 26), parts.shake(4, 0.45),
    },
})

fx.effect("invisibility", casting("ice", "arcane", 6), {
    burst = {
        sound("spell_vanish"), light("ice", 60, 1), fx.with({ fades = 0.2 }, emblem("eye", "snow")),
        fx.ring { ramp = "snow", count = 2, even = true, seconds = 0.16, height = 46, up = -66, size = 14, width = 2, squash = 0.36, life = 0.7, tone = 5.4 },
        fx.star { ramp = "ice", count = 46, seconds = 0.7, life = 0.6, radius = { 0, 8 }, height = { 2, 40 }, slant = 34, up = { 4, 24 }, size = { 2, 1, 0 }, vary = 0.7, tone = { 6, 4 } },
    },
})

fx.effect("mark", casting("gold", "arcane", 6), {
    burst = {
        sound("spell_chime", -5), sound("spell_lock", -9), light("gold", 84, 1.4),
        fx.with({ height = 76, up = -60, drag = 2.4 }, emblem("rune", "gold")),
        fx.bolt { ramp = "gold", count = 4, even = true, speed = 34, size = 0, life = 1.3, width = { 2.6, 1 }, rough = 1, squash = 0.62, fades = 0.7 },
        parts.sigil("gold", 22, 4, 1.4), parts.wave("gold", 38),
    },
})

fx.effect("mass_curse", casting("shade", "shadow", 6), {
    shown = { "round", 2 },
    burst = {
        sound("spell_curse", -5), light("arcane", 120, 1.4), spread(1.4, elements.shadow.body[5]),
        fx.sigil { ramp = "arcane", reach = true, squash = 1, size = { 0.5, 1, 1, 1, 1, 1 }, life = 1.4, spin = -0.1, tone = { 4, 2.6 }, fades = 0.75 },
        fx.stain { ramp = "shade", reach = true, squash = 1, rough = 0.3, life = 1.8 },
        fx.with({ at = "area", count = 6, seconds = 0.5, height = 8, up = 34, sway = 3, life = 0.9 }, emblem("skull", "arcane")),
    },
})

fx.effect("paralyze_field", casting("gold", "arcane", 6), {
    burst = { sound("spell_hold", -5), parts.wave("gold", 44), light("gold", 110, 0.8), fx.with({ radius = { 0, 34 } }, parts.rays("gold", 24, 0.3)) },
    aura = {
        fx.ring { ramp = "gold", count = 2, even = true, seconds = 1.6, life = 1.6, up = 22, size = { 11, 9, 5 }, squash = 0.4, tone = { 5, 4 }, fades = 0.6 },
        fx.star { ramp = "gold", count = 5, seconds = 1, life = 1, radius = { 0, 11 }, height = { 4, 34 }, size = { 0, 3, 0 }, vary = 0.5, tone = 5.5 },
    },
})

fx.effect("reveal", casting("gold", "holy", 6), {
    shown = { "round", 3 },
    burst = {
        sound("spell_holy", 4), emblem("eye", "gold"), light("gold", 170, 1.2), spread(0.7, glitter("gold", 0, 0)),
        fx.ring { ramp = "gold", reach = true, squash = 1, count = 3, even = true, seconds = 0.6, life = 0.7, size = { 0.1, 0.7, 1 }, width = 2, tone = { 6, 4 }, fades = 0.6 },
        fx.beam { ramp = "gold", count = 12, even = true, height = 54, radius = 13, speed = 20, squash = 1, life = 0.9, spin = 0.1, rough = 1, width = { 0, 1.6, 0 }, fades = 0.7 },
    },
})

local strikes = { at = "area", count = 4, seconds = 0.5 }
fx.effect("chain_lightning", casting("storm", "lightning", 7), {
    shown = { "round", 2 }, chains = true,
    burst = {
        sound("spell_lightning", -3), later(0.25, sound("spell_zap")), parts.shake(3.5, 0.7), parts.front("storm", 0.35),
        elements.thunderbolt(3.6, 0.3),
        fx.with(strikes, { elements.thunderbolt(2.2, 0.24), parts.flash("storm", 14, 3), parts.stain("timber", 11) }),
        fx.with(strikes, fx.with({ cluster = 7, height = 2 }, parts.sparks("storm", 0, 110))),
        fx.light { ramp = "storm", tone = 5, size = 190, height = 30, life = 0.8, width = { 1.3, 0.4, 1.1, 0.5, 0.9, 0 } },
    },
    strike = {
        fx.bolt { ramp = "storm", at = "caster", toward = "target", height = CHEST, size = 6, points = 2, life = 0.4, width = { 2, 1, 1.6, 0 }, tone = { 6, 5 } },
        parts.flash("storm", 14), elements.crackle("storm", 10, 0.7),
    },
})

fx.effect("energy_field", casting("storm", "lightning", 7), {
    burst = {
        sound("spell_zap", -6), parts.wave("storm", 46), light("storm", 120, 0.8),
        fx.with({ radius = { 0, 30 }, up = { 16, 40 } }, elements.crackle("storm", 18, 0.4)),
    },
    aura = {
        fx.bolt { ramp = "storm", count = 2, seconds = 0.3, life = 0.3, radius = { 0, 11 }, squash = 0.8, up = { 34, 46 }, size = 3, width = { 1.2, 0 }, tone = { 6, 4 } },
        fx.beam { ramp = "arcane", count = 4, seconds = 0.8, life = 0.8, radius = { 2, 12 }, squash = 0.8, up = { 28, 46 }, rough = 1, width = { 0, 2.4, 0 }, tone = 4 },
    },
})

fx.effect("flame_strike", casting("lava", "fire", 7), {
    burst = {
        sound("spell_fire", -5), sound("spell_breath"), parts.shake(3, 0.6), light("lava", 150, 1.3),
        parts.wave("lava", 36), parts.stain("timber", 22), parts.pillar("lava", 9, 130, 0.7),
        fx.flame { ramp = "lava", count = 44, seconds = 0.7, life = { 0.4, 0.6 }, radius = { 2, 10 }, spin = 1.2, up = { 70, 170 }, size = { 6, 8, 5, 2 }, vary = 0.3, fades = 0.6 },
        fx.flame { ramp = "lava", count = 9, even = true, radius = 17, life = { 0.9, 1.4 }, size = { 2, 5, 4, 1 } },
        fx.with({ seconds = 0.7, height = { 20, 80 } }, parts.sparks("lava", 24, 110)),
        later(0.4, fx.with({ seconds = 0.5, tone = { 1.5, 2.5 } }, parts.smoke("fur", 9, 8, { 60, 100 }))),
    },
})

fx.effect("gate_travel", casting("storm", "arcane", 7), {
    burst = {
        sound("spell_gate"), parts.sigil("storm", 30, 7, 1.4), light("storm", 130, 1.3), parts.rays("storm", 24, 0.8),
        fx.shell { ramp = "storm", height = 26, size = { 2, 17, 15, 16 }, width = { 14, 1.8, 1.7 }, life = 1, spin = 2, tone = { 6, 5 }, fades = 0.6 },
    },
})
fx.effect("moongate", {
    aura = {
        fx.spark { ramp = "storm", count = 12, seconds = 1, life = 0.8, inward = true, speed = { 18, 26 }, squash = 1, spin = 0.7, height = 26, up = { -12, 12 }, ahead = 6, size = 2, tone = { 4, 6 } },
        fx.ring { ramp = "storm", seconds = 1.6, life = 1.6, size = { 8, 22 }, tone = { 5, 3 }, fades = 0.4 },
        fx.with({ height = { 4, 46 }, radius = { 12, 18 } }, glitter("storm", 4, 1)),
    },
})

fx.effect("mana_vampire", casting("arcane", "shadow", 7), {
    burst = {
        sound("spell_drain", -7), helix("arcane", true), emblem("bat", "arcane"), light("arcane", 96, 1.3),
        fx.ball { ramp = "storm", toward = "hand", count = 44, seconds = 0.8, life = 0.45, height = { 12, 34 }, up = 80, gravity = 355, sway = 4, size = { 1, 3.2, 1.4 }, tone = { 4, 6 } },
        later(0.45, fx.with({ at = "caster" }, { helix("storm"), light("storm", 64, 0.9) })),
    },
})

fx.effect("mass_dispel", casting("snow", "arcane", 7), {
    shown = { "round", 3 },
    burst = {
        sound("spell_dispel", -6), light("snow", 180, 1.1),
        fx.ring { ramp = "snow", reach = true, squash = 1, size = { 1, 0.7, 0.05 }, width = { 1, 6 }, life = 0.3, tone = 6, points = 6, spin = 1 },
        later(0.3, { parts.flash("snow", 30, 10), parts.front("snow"), spread(0.5, fx.with({ cluster = 3, height = 6 }, elements.shards("arcane", 0))) }),
    },
})

local METEORS = { at = "area", count = 7, seconds = 0.7 }
local falling = { inward = true, up = 620, slant = 300, life = 0.3 }
local meteor = { fx.with(falling, fx.ball { ramp = "lava", size = 6.5, tone = 5.6 }) }
for i = 1, 6 do
    meteor[i + 1] = later(i * 0.011, fx.with(falling, fx.ball { ramp = "lava", size = 6.6 - i * 0.8, tone = 5.2 - i * 0.5 }))
end
fx.effect("meteor_swarm", casting("lava", "fire", 7), {
    shown = { "round", 2 },
    burst = {
        sound("spell_meteors"), fx.with(METEORS, meteor),
        later(0.3, {
            fx.shake { size = { 4, 3, 4, 3, 0 }, life = 1 },
            fx.light { ramp = "lava", size = 170, height = 20, life = 1.3, width = { 1, 0.7, 1.1, 0.7, 0 } },
            fx.with(METEORS, {
                parts.explosion("lava", 17, 6)[1], fx.with({ cluster = 7 }, parts.explosion("lava", 17, 6)[2]),
                fx.with({ cluster = 3 }, parts.rubble("timber", 0, 2.6)), parts.wave("glow", 26, 0.25), parts.stain("timber", 15),
            }),
        }),
    },
})

fx.effect("polymorph", casting("rose", "arcane", 7), {
    burst = {
        sound("spell_conjure", -7), parts.flash("rose", 20), light("rose", 90, 1), parts.smoke("rose", 18, 10),
        helix("mint"), later(0.15, helix("gold", true)), emblem("paw", "rose"), glitter("gold", 12, 0.6),
    },
    aura = glitter("rose", 1, 1.2),
})

fx.effect("earthquake", casting("ochre", "earth", 8), {
    shown = { "round", 4 },
    burst = {
        sound("spell_quake"), fx.shake { size = { 7, 5, 6, 4, 2, 0 }, life = 1.6 },
        fx.bolt { ramp = "timber", glows = false, toward = "area", count = 14, seconds = 0.4, life = 2.4, size = 6, points = 2, width = { 1, 2.4, 2.4, 2 }, rough = 0.8, tone = 0.6, fades = 0.8 },
        fx.with({ glows = false, tone = { 5, 4 } }, { parts.front("sand", 0.6), later(0.35, parts.front("sand", 0.6)) }),
        fx.with({ seconds = 0.8 }, {
            spread(0.3, fx.with({ width = 6 }, elements.spikes("dirt", 20))), spread(0.8, parts.rubble("stone", 0, 3.4)),
            spread(0.7, parts.dust(0, 24)),
        }),
    },
})

summoning("energy_vortex", "arcane", "lightning", 8, { whirlwind("arcane"), fx.with({ height = { 6, 60 } }, elements.crackle("storm", 22, 1.1)) })

fx.effect("resurrection", casting("gold", "holy", 8), {
    burst = {
        sound("spell_rise"), parts.sigil("gold", 30, 8, 1.9), light("gold", 150, 2), parts.pillar("gold", 14, 220, 1.1),
        later(0.4, fx.with({ life = 1.5 }, emblem("ankh", "gold"))), parts.rays("gold", 34, 1.3), later(0.3, helix("snow")),
        fx.shard { ramp = "snow", count = 16, seconds = 0.8, life = 1.2, radius = { 12, 30 }, height = { 44, 84 }, up = -32, sway = 6, slant = 12, size = 4, width = 1, tone = 6, fades = 0.8 },
    },
})

summoning("air_elemental", "snow", "wind", 8, { whirlwind("snow"), elements.wind.body })

summoning("summon_daemon", "blood", "shadow", 8, {
    fx.flame { ramp = "blood", count = 14, even = true, radius = 28, squash = 0.62, life = { 1.1, 1.5 }, size = { 2, 5, 5, 2 }, width = 3, fades = 0.7 },
    fx.with({ seconds = 0.5, up = { 40, 120 }, tone = { 2.5, 1 } }, parts.smoke("shade", 26, 10, { 0, 24 })),
    fx.with({ height = 76 }, emblem("horns", "blood")), parts.stain("shade", 30), parts.shake(4, 0.9),
})

summoning("earth_elemental", "ochre", "earth", 8, {
    fx.with({ count = 9, even = true, radius = 21, speed = 9, width = 5 }, elements.spikes("stone", 30)),
    fx.with({ seconds = 0.5, up = { 130, 220 } }, parts.rubble("stone", 18, 4.6)), parts.dust(16, 130), parts.shake(4, 0.8),
})

summoning("fire_elemental", "lava", "fire", 8, {
    fx.flame { ramp = "lava", count = 40, seconds = 0.8, life = 0.7, inward = true, height = 58, speed = 40, up = -82, spin = 1.1, size = { 5, 5, 2 }, tone = { 4, 5.5 } },
    later(0.6, parts.explosion("lava", 20)), parts.stain("timber", 24),
})

summoning("water_elemental", "ice", "water", 8, {
    fx.ball { ramp = "ice", count = 60, seconds = 0.6, life = 0.85, radius = { 0, 6 }, speed = { 6, 36 }, up = { 150, 230 }, gravity = 470, size = { 6, 4, 2 }, vary = 0.5, tone = { 3, 5.5, 4 } },
    fx.with({ count = 3, even = true, seconds = 0.8 }, parts.wave("ice", 42, 0.7)),
    fx.stain { ramp = "water", tone = 3, size = { 8, 28, 30, 30 }, life = 3.5 },
})

local BLASTS = { at = "area", count = 22, seconds = 0.7, wave = true }
fx.effect("mega_explosion", {
    shown = { "round", 7 },
    fuse = fx.with({ at = "caster" }, {
        sound("cast_mega"), fx.shake { size = { 0, 3 }, life = 0 },
        fx.ball { ramp = "glow", life = 0, height = CHEST, size = { 2, 7, 15 }, tone = { 5, 6 } },
        fx.spark { ramp = "glow", count = 40, seconds = 0.25, life = 0.3, inward = true, height = CHEST, speed = { 200, 480 }, up = { -40, 160 }, squash = 0.9, size = 2, tone = { 3, 6 } },
        fx.ring { ramp = "lava", seconds = 0.2, life = 0.35, size = { 150, 70, 6 }, width = { 1, 4 }, squash = 1, tone = { 3, 6 } },
        fx.light { ramp = "glow", life = 0, height = CHEST, size = { 70, 200 }, width = { 0.5, 1.3 } },
    }),
    burst = {
        sound("spell_mega"), fx.shake { size = { 8, 8, 5, 3, 1, 0 }, life = 1.8 },
        fx.light { ramp = "glow", size = 320, height = 40, life = 2.4, width = { 3, 1.6, 1, 0.5, 0 }, tone = { 6, 4, 3 } },
        parts.flash("glow", 120), parts.explosion("lava", 96, 30), fx.with({ width = { 22, 16, 8, 1 } }, parts.front("glow", 0.55)),
        later(0.12, fx.with(BLASTS, { parts.explosion("lava", 26, 8)[1], fx.with({ cluster = 5 }, parts.explosion("lava", 26, 8)[2]) })),
        later(0.25, fx.ball {
            ramp = "lava", cold = "fur", cools = 0.4, count = 18, seconds = 0.5, life = { 1.6, 2.3 }, radius = { 0, 16 }, speed = { 0, 70 },
            height = 30, up = { 150, 260 }, drag = 1.8, size = { 16, 30, 32, 30 }, vary = 0.3, tone = { 5, 3, 1.4, 1.8, 2.6 }, fades = 0.55,
        }),
        fx.with({ speed = { 60, 210 }, up = { 140, 300 }, life = { 0.8, 1.3 } }, parts.rubble("timber", 40, 4.4)),
        fx.stain { ramp = "timber", tone = 0.6, reach = true, size = 0.85, squash = 1, rough = 0.8, life = 12, width = { 0.7, 0.7, 0.6, 0 } },
        later(0.6, spread(0.22, fx.flame { ramp = "lava", life = { 1.5, 3.5 }, size = { 3, 5, 4, 1 }, vary = 0.4 })),
    },
})
