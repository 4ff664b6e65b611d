-- Magery of the fifth and sixth circles, and every dispelling.
local elements = require("art.effects.kit.elements")
local fx = require("art.effects.kit.fx")
local parts = require("art.effects.kit.parts")

local CHEST = parts.CHEST
local casting, emblem, light, sound = parts.casting, parts.emblem, parts.light, parts.sound
local glitter, later, spread = parts.glitter, fx.later, parts.spread

fx.effect("dispel_field", casting("snow", "arcane", 5), {
    burst = {
        sound("spell_dispel", 2), light("snow", 76, 0.8),
        fx.ring { ramp = "snow", size = { 40, 26, 2 }, width = { 1, 5 }, life = 0.3, tone = 6 },
        fx.slash {
            ramp = "snow", height = 16, size = 26, width = 4, tilt = 0.14, life = 0.35, tone = 6,
            squash = 0.3,
        },
        later(0.3, {
            parts.flash("snow", 15, 6), parts.smoke("snow", 10, 6, { 2, 16 }),
            glitter("snow", 10, 0.3),
        }),
    },
})

fx.effect("incognito", casting("violet", "arcane", 5), {
    burst = {
        sound("spell_vanish", 4), emblem("mask", "arcane"), light("arcane", 60, 1),
        fx.with({ spin = 1.2, radius = 9, speed = 6, seconds = 0.3 }, parts.smoke("violet", 20, 7)),
    },
    aura = fx.haze {
        ramp = "violet", seconds = 2, life = 1.4, height = 34, up = 5, size = { 4, 8 },
        width = { 0, 0.3, 0 },
    },
})

local facets = fx.sprite {
    name = "emblem_facet", ramp = "snow", count = 7, even = true, radius = 18, spin = 0.9,
    height = 20,
    life = 1.1, width = 0, size = { 0, 1, 0.4, 1, 0.4, 0 }, tone = 5,
}
fx.effect("magic_reflect", casting("snow", "arcane", 5), {
    burst = {
        sound("spell_ward", 7), parts.shell("ice", 1.1, 6), facets, glitter("snow", 8, 0.8),
        light("ice", 76, 1.1),
    },
    aura = fx.with({
        count = 2, life = 0, spin = -0.3, radius = 15, height = 24, size = { 0, 1, 0 },
    }, facets),
})

fx.effect("mind_blast", casting("rose", "arcane", 5), {
    burst = {
        sound("spell_mind"), light("rose", 90, 0.8), parts.shake(1.5),
        fx.bubble {
            ramp = "rose", at = "hand", toward = "target", height = 36, count = 5, even = true,
            seconds = 0.16, life = 0.14, size = { 3, 11 }, width = 2, tone = 5,
        },
        later(0.14, {
            parts.flash("rose", 20, 36), fx.with({ height = 36 }, elements.shards("rose", 10)),
            fx.bubble {
                ramp = "rose", height = 36, count = 4, even = true, seconds = 0.4, life = 0.4,
                size = { 5, 22, 31 }, width = { 4, 1 }, tone = { 6, 4 }, fades = 0.5,
            },
        }),
    },
})

local bonds = {}
for i = 1, 3 do
    bonds[i] = fx.ring {
        ramp = "gold", life = 0, height = i * 10 - 3, size = { 26, 12, 20 }, width = 2,
        squash = 0.36, tone = 4.6, fades = 0.7,
    }
end
fx.effect("paralyze", casting("gold", "arcane", 5), {
    burst = {
        sound("spell_hold"), light("gold", 72, 0.9), later(0.2, elements.crackle("gold", 10, 0.5)),
        fx.with({
            life = 0.9, size = { 34, 12, 12, 12, 12 }, width = { 1, 4, 2, 2 }, tone = { 6, 5, 4 },
        }, bonds),
    },
})
fx.effect("paralysed", { aura = { bonds, elements.crackle("gold", 2, 0.7) } })

fx.effect("poison_field", casting("venom", "poison", 5), {
    burst = {
        sound("spell_poison", -5), parts.wave("venom", 44), light("venom", 110, 0.8),
        fx.with({ radius = { 0, 30 }, glows = true, tone = { 4, 2 } },
            parts.smoke("venom", 14, 8, { 2, 10 })),
    },
    aura = {
        fx.ball {
            ramp = "venom", count = 5, seconds = 1.4, life = { 1.1, 1.6 }, radius = { 0, 11 },
            squash = 0.8, height = 3, up = { 5, 13 }, sway = 2, size = { 2, 7, 8 }, vary = 0.3,
            tone = { 4, 3, 2.4 }, fades = 0.35,
        },
        fx.with({ height = { 2, 12 } }, elements.bubbles("venom", 3, 1)),
    },
})

local unmaking = {
    fx.shell {
        ramp = "snow", height = 20, size = { 30, 22, 2 }, width = 1.1, life = 0.3, points = 5,
        spin = 2, tone = 5,
    },
    later(0.3, {
        parts.flash("snow", 22), elements.shards("arcane", 16), glitter("snow", 12, 0.3),
    }),
}
fx.effect("dispel", casting("snow", "arcane", 6), {
    burst = { sound("spell_dispel"), unmaking, light("snow", 90, 0.9) },
})

fx.effect("energy_bolt", casting("storm", "lightning", 6), {
    flight = {
        sound("spell_flight", -3), parts.comet("storm", 6),
        fx.with({ height = 0, follows = true, radius = 2 }, elements.crackle("arcane", 5, 0.1)),
        fx.bubble {
            ramp = "arcane", count = 2, even = true, seconds = 0.12, life = 0.3, size = { 6, 11 },
            fades = 0.4,
        },
    },
    burst = {
        sound("spell_zap"), parts.flash("storm", 26), parts.shake(2.5), light("storm", 130, 0.6),
        fx.ball {
            ramp = "storm", height = CHEST, size = { 8, 17, 18 }, life = 0.3, tone = { 6, 5, 3 },
            fades = 0.3,
        },
        fx.bolt {
            ramp = "storm", count = 8, even = true, height = CHEST, speed = { 30, 44 }, squash = 1,
            size = 5, life = 0.26, width = { 1.4, 0 }, rough = 1, tone = { 6, 5 },
        },
        elements.crackle("arcane", 12, 0.7), parts.sparks("storm", 18, 170),
    },
})

fx.effect("explosion", casting("lava", "fire", 6), {
    fuse = {
        sound("spell_fuse"),
        fx.ball {
            ramp = "lava", count = 3, even = true, radius = 13, spin = 1.8, height = CHEST,
            life = 0, size = { 1.5, 3.6 }, tone = { 4, 6 },
        },
        fx.bubble {
            ramp = "lava", seconds = 0.35, height = CHEST, life = 0.35, size = { 26, 4 },
            tone = { 2, 5 },
        },
        fx.light { ramp = "lava", life = 0, size = 70, height = CHEST, width = { 0.3, 1 } },
    },
    burst = {
        sound("spell_blast", 2), parts.explosion("lava", 34), parts.wave("glow", 58, 0.32),
        parts.dust(14, 170),
        parts.stain("timber", 26), parts.shake(4, 0.45),
    },
})

fx.effect("invisibility", casting("ice", "arcane", 6), {
    burst = {
        sound("spell_vanish"), light("ice", 60, 1), fx.with({ fades = 0.2 }, emblem("eye", "snow")),
        fx.ring {
            ramp = "snow", count = 2, even = true, seconds = 0.16, height = 46, up = -66, size = 14,
            width = 2, squash = 0.36, life = 0.7, tone = 5.4,
        },
        fx.star {
            ramp = "ice", count = 46, seconds = 0.7, life = 0.6, radius = { 0, 8 },
            height = { 2, 40 }, slant = 34, up = { 4, 24 }, size = { 2, 1, 0 }, vary = 0.7,
            tone = { 6, 4 },
        },
    },
})

fx.effect("mark", casting("gold", "arcane", 6), {
    burst = {
        sound("spell_chime", -5), sound("spell_lock", -9), light("gold", 84, 1.4),
        fx.with({ height = 76, up = -60, drag = 2.4 }, emblem("rune", "gold")),
        fx.bolt {
            ramp = "gold", count = 4, even = true, speed = 34, size = 0, life = 1.3,
            width = { 2.6, 1 }, rough = 1, squash = 0.62, fades = 0.7,
        },
        parts.sigil("gold", 22, 4, 1.4), parts.wave("gold", 38),
    },
})

fx.effect("mass_curse", casting("shade", "shadow", 6), {
    shown = { "round", 2 },
    burst = {
        sound("spell_curse", -5), light("arcane", 120, 1.4), spread(1.4, elements.shadow.body[5]),
        fx.sigil {
            ramp = "arcane", reach = true, squash = 1, size = { 0.5, 1, 1, 1, 1, 1 }, life = 1.4,
            spin = -0.1, tone = { 4, 2.6 }, fades = 0.75,
        },
        fx.stain { ramp = "shade", reach = true, squash = 1, rough = 0.3, life = 1.8 },
        fx.with({
            at = "area", count = 6, seconds = 0.5, height = 8, up = 34, sway = 3, life = 0.9,
        }, emblem("skull", "arcane")),
    },
})

fx.effect("paralyze_field", casting("gold", "arcane", 6), {
    burst = {
        sound("spell_hold", -5), parts.wave("gold", 44), light("gold", 110, 0.8),
        fx.with({ radius = { 0, 34 } }, parts.rays("gold", 24, 0.3)),
    },
    aura = {
        fx.ring {
            ramp = "gold", count = 2, even = true, seconds = 1.6, life = 1.6, up = 22,
            size = { 11, 9, 5 }, squash = 0.4, tone = { 5, 4 }, fades = 0.6,
        },
        fx.star {
            ramp = "gold", count = 5, seconds = 1, life = 1, radius = { 0, 11 }, height = { 4, 34 },
            size = { 0, 3, 0 }, vary = 0.5, tone = 5.5,
        },
    },
})

fx.effect("reveal", casting("gold", "holy", 6), {
    shown = { "round", 3 },
    burst = {
        sound("spell_holy", 4), emblem("eye", "gold"), light("gold", 170, 1.2),
        spread(0.7, glitter("gold", 0, 0)),
        fx.ring {
            ramp = "gold", reach = true, squash = 1, count = 3, even = true, seconds = 0.6,
            life = 0.7, size = { 0.1, 0.7, 1 }, width = 2, tone = { 6, 4 }, fades = 0.6,
        },
        fx.beam {
            ramp = "gold", count = 12, even = true, height = 54, radius = 13, speed = 20,
            squash = 1, life = 0.9, spin = 0.1, rough = 1, width = { 0, 1.6, 0 }, fades = 0.7,
        },
    },
})
