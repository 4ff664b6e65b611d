-- Magery of the seventh and eighth circles, and the last stand.
local elements = require("art.effects.kit.elements")
local fx = require("art.effects.kit.fx")
local parts = require("art.effects.kit.parts")

local CHEST = parts.CHEST
local casting, emblem, light, sound = parts.casting, parts.emblem, parts.light, parts.sound
local glitter, helix, later, spread = parts.glitter, parts.helix, fx.later, parts.spread

local strikes = { at = "area", count = 4, seconds = 0.5 }
fx.effect("chain_lightning", casting("storm", "lightning", 7), {
    shown = { "round", 2 }, chains = true,
    burst = {
        sound("spell_lightning", -3), later(0.25, sound("spell_zap")), parts.shake(3.5, 0.7),
        parts.front("storm", 0.35),
        elements.thunderbolt(3.6, 0.3),
        fx.with(strikes, {
            elements.thunderbolt(2.2, 0.24), parts.flash("storm", 14, 3), parts.stain("timber", 11),
        }),
        fx.with(strikes, fx.with({ cluster = 7, height = 2 }, parts.sparks("storm", 0, 110))),
        fx.light {
            ramp = "storm", tone = 5, size = 190, height = 30, life = 0.8,
            width = { 1.3, 0.4, 1.1, 0.5, 0.9, 0 },
        },
    },
    strike = {
        fx.bolt {
            ramp = "storm", at = "caster", toward = "target", height = CHEST, size = 6, points = 2,
            life = 0.4, width = { 2, 1, 1.6, 0 }, tone = { 6, 5 },
        },
        parts.flash("storm", 14), elements.crackle("storm", 10, 0.7),
    },
})

fx.effect("energy_field", casting("storm", "lightning", 7), {
    burst = {
        sound("spell_zap", -6), parts.wave("storm", 46), light("storm", 120, 0.8),
        fx.with({ radius = { 0, 30 }, up = { 16, 40 } }, elements.crackle("storm", 18, 0.4)),
    },
    aura = {
        fx.bolt {
            ramp = "storm", count = 2, seconds = 0.3, life = 0.3, radius = { 0, 11 }, squash = 0.8,
            up = { 34, 46 }, size = 3, width = { 1.2, 0 }, tone = { 6, 4 },
        },
        fx.beam {
            ramp = "arcane", count = 4, seconds = 0.8, life = 0.8, radius = { 2, 12 }, squash = 0.8,
            up = { 28, 46 }, rough = 1, width = { 0, 2.4, 0 }, tone = 4,
        },
    },
})

fx.effect("flame_strike", casting("lava", "fire", 7), {
    burst = {
        sound("spell_fire", -5), sound("spell_breath"), parts.shake(3, 0.6),
        light("lava", 150, 1.3),
        parts.wave("lava", 36), parts.stain("timber", 22), parts.pillar("lava", 9, 130, 0.7),
        fx.flame {
            ramp = "lava", count = 44, seconds = 0.7, life = { 0.4, 0.6 }, radius = { 2, 10 },
            spin = 1.2, up = { 70, 170 }, size = { 6, 8, 5, 2 }, vary = 0.3, fades = 0.6,
        },
        fx.flame {
            ramp = "lava", count = 9, even = true, radius = 17, life = { 0.9, 1.4 },
            size = { 2, 5, 4, 1 },
        },
        fx.with({ seconds = 0.7, height = { 20, 80 } }, parts.sparks("lava", 24, 110)),
        later(0.4,
            fx.with({ seconds = 0.5, tone = { 1.5, 2.5 } }, parts.smoke("fur", 9, 8, { 60, 100 }))),
    },
})

fx.effect("gate_travel", casting("storm", "arcane", 7), {
    burst = {
        sound("spell_gate"), parts.sigil("storm", 30, 7, 1.4), light("storm", 130, 1.3),
        parts.rays("storm", 24, 0.8),
        fx.shell {
            ramp = "storm", height = 26, size = { 2, 17, 15, 16 }, width = { 14, 1.8, 1.7 },
            life = 1, spin = 2, tone = { 6, 5 }, fades = 0.6,
        },
    },
})
fx.effect("moongate", {
    aura = {
        fx.spark {
            ramp = "storm", count = 12, seconds = 1, life = 0.8, inward = true, speed = { 18, 26 },
            squash = 1, spin = 0.7, height = 26, up = { -12, 12 }, ahead = 6, size = 2,
            tone = { 4, 6 },
        },
        fx.ring {
            ramp = "storm", seconds = 1.6, life = 1.6, size = { 8, 22 }, tone = { 5, 3 },
            fades = 0.4,
        },
        fx.with({ height = { 4, 46 }, radius = { 12, 18 } }, glitter("storm", 4, 1)),
    },
})

fx.effect("mana_vampire", casting("arcane", "shadow", 7), {
    burst = {
        sound("spell_drain", -7), helix("arcane", true), emblem("bat", "arcane"),
        light("arcane", 96, 1.3),
        fx.ball {
            ramp = "storm", toward = "hand", count = 44, seconds = 0.8, life = 0.45,
            height = { 12, 34 }, up = 80, gravity = 355, sway = 4, size = { 1, 3.2, 1.4 },
            tone = { 4, 6 },
        },
        later(0.45, fx.with({ at = "caster" }, { helix("storm"), light("storm", 64, 0.9) })),
    },
})

fx.effect("mass_dispel", casting("snow", "arcane", 7), {
    shown = { "round", 3 },
    burst = {
        sound("spell_dispel", -6), light("snow", 180, 1.1),
        fx.ring {
            ramp = "snow", reach = true, squash = 1, size = { 1, 0.7, 0.05 }, width = { 1, 6 },
            life = 0.3, tone = 6, points = 6, spin = 1,
        },
        later(0.3, {
            parts.flash("snow", 30, 10), parts.front("snow"),
            spread(0.5, fx.with({ cluster = 3, height = 6 }, elements.shards("arcane", 0))),
        }),
    },
})

local METEORS = { at = "area", count = 7, seconds = 0.7 }
local falling = { inward = true, up = 620, slant = 300, life = 0.3 }
local meteor = { fx.with(falling, fx.ball { ramp = "lava", size = 6.5, tone = 5.6 }) }
for i = 1, 6 do
    meteor[i + 1] = later(i * 0.011, fx.with(falling, fx.ball {
        ramp = "lava", size = 6.6 - i * 0.8, tone = 5.2 - i * 0.5,
    }))
end
fx.effect("meteor_swarm", casting("lava", "fire", 7), {
    shown = { "round", 2 },
    burst = {
        sound("spell_meteors"), fx.with(METEORS, meteor),
        later(0.3, {
            fx.shake { size = { 4, 3, 4, 3, 0 }, life = 1 },
            fx.light {
                ramp = "lava", size = 170, height = 20, life = 1.3, width = { 1, 0.7, 1.1, 0.7, 0 },
            },
            fx.with(METEORS, {
                parts.explosion("lava", 17, 6)[1],
                fx.with({ cluster = 7 }, parts.explosion("lava", 17, 6)[2]),
                fx.with({ cluster = 3 }, parts.rubble("timber", 0, 2.6)),
                parts.wave("glow", 26, 0.25), parts.stain("timber", 15),
            }),
        }),
    },
})

fx.effect("polymorph", casting("rose", "arcane", 7), {
    burst = {
        sound("spell_conjure", -7), parts.flash("rose", 20), light("rose", 90, 1),
        parts.smoke("rose", 18, 10),
        helix("mint"), later(0.15, helix("gold", true)), emblem("paw", "rose"),
        glitter("gold", 12, 0.6),
    },
    aura = glitter("rose", 1, 1.2),
})

fx.effect("earthquake", casting("ochre", "earth", 8), {
    shown = { "round", 4 },
    burst = {
        sound("spell_quake"), fx.shake { size = { 7, 5, 6, 4, 2, 0 }, life = 1.6 },
        fx.bolt {
            ramp = "timber", glows = false, toward = "area", count = 14, seconds = 0.4, life = 2.4,
            size = 6, points = 2, width = { 1, 2.4, 2.4, 2 }, rough = 0.8, tone = 0.6, fades = 0.8,
        },
        fx.with({ glows = false, tone = { 5, 4 } }, {
            parts.front("sand", 0.6), later(0.35, parts.front("sand", 0.6)),
        }),
        fx.with({ seconds = 0.8 }, {
            spread(0.3, fx.with({ width = 6 }, elements.spikes("dirt", 20))),
            spread(0.8, parts.rubble("stone", 0, 3.4)),
            spread(0.7, parts.dust(0, 24)),
        }),
    },
})

fx.effect("resurrection", casting("gold", "holy", 8), {
    burst = {
        sound("spell_rise"), parts.sigil("gold", 30, 8, 1.9), light("gold", 150, 2),
        parts.pillar("gold", 14, 220, 1.1),
        later(0.4, fx.with({ life = 1.5 }, emblem("ankh", "gold"))), parts.rays("gold", 34, 1.3),
        later(0.3, helix("snow")),
        fx.shard {
            ramp = "snow", count = 16, seconds = 0.8, life = 1.2, radius = { 12, 30 },
            height = { 44, 84 }, up = -32, sway = 6, slant = 12, size = 4, width = 1, tone = 6,
            fades = 0.8,
        },
    },
})

local BLASTS = { at = "area", count = 22, seconds = 0.7, wave = true }
fx.effect("mega_explosion", {
    shown = { "round", 7 },
    fuse = fx.with({ at = "caster" }, {
        sound("cast_mega"), fx.shake { size = { 0, 3 }, life = 0 },
        fx.ball { ramp = "glow", life = 0, height = CHEST, size = { 2, 7, 15 }, tone = { 5, 6 } },
        fx.spark {
            ramp = "glow", count = 40, seconds = 0.25, life = 0.3, inward = true, height = CHEST,
            speed = { 200, 480 }, up = { -40, 160 }, squash = 0.9, size = 2, tone = { 3, 6 },
        },
        fx.ring {
            ramp = "lava", seconds = 0.2, life = 0.35, size = { 150, 70, 6 }, width = { 1, 4 },
            squash = 1, tone = { 3, 6 },
        },
        fx.light {
            ramp = "glow", life = 0, height = CHEST, size = { 70, 200 }, width = { 0.5, 1.3 },
        },
    }),
    burst = {
        sound("spell_mega"), fx.shake { size = { 8, 8, 5, 3, 1, 0 }, life = 1.8 },
        fx.light {
            ramp = "glow", size = 320, height = 40, life = 2.4, width = { 3, 1.6, 1, 0.5, 0 },
            tone = { 5, 2.8, 2, 2 },
        },
        parts.flash("glow", 120), parts.explosion("lava", 96, 30),
        fx.with({ width = { 22, 16, 8, 1 } }, parts.front("glow", 0.55)),
        later(0.12, fx.with(BLASTS, {
            parts.explosion("lava", 26, 8)[1],
            fx.with({ cluster = 5 }, parts.explosion("lava", 26, 8)[2]),
        })),
        later(0.25, fx.ball {
            ramp = "lava", cold = "fur", cools = 0.4, count = 18, seconds = 0.5,
            life = { 1.6, 2.3 }, radius = { 0, 16 }, speed = { 0, 70 },
            height = 30, up = { 150, 260 }, drag = 1.8, size = { 16, 30, 32, 30 }, vary = 0.3,
            tone = { 5, 3, 1.4, 1.8, 2.6 }, fades = 0.55,
        }),
        fx.with({
            speed = { 60, 210 }, up = { 140, 300 }, life = { 0.8, 1.3 },
        }, parts.rubble("timber", 40, 4.4)),
        fx.stain {
            ramp = "timber", tone = 0.6, reach = true, size = 0.85, squash = 1, rough = 0.8,
            life = 12, width = { 0.7, 0.7, 0.6, 0 },
        },
        later(0.6, spread(0.22, fx.flame {
            ramp = "lava", life = { 1.5, 3.5 }, size = { 3, 5, 4, 1 }, vary = 0.4,
        })),
    },
})
