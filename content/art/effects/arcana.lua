-- The abilities of Arcana.
local elements = require("art.effects.kit.elements")
local fx = require("art.effects.kit.fx")
local moves = require("art.effects.kit.moves")
local parts = require("art.effects.kit.parts")

local casting, emblem, light, sound = parts.casting, parts.emblem, parts.light, parts.sound
local glitter, helix, later, spread = parts.glitter, parts.helix, fx.later, parts.spread

fx.effect("frost_bolt", elements.whole(elements.frost, 2, 2))
fx.effect("frost_nova", { shown = { "round", 2 } }, elements.whole(elements.frost, 4, -3))

fx.effect("ice_lance", casting("ice", "frost", 5), {
    shown = { "pointed", 4 },
    burst = {
        sound("spell_frost", -2), sound("spell_flight"), moves.lance("ice", 3), parts.shake(2),
        fx.shard {
            ramp = "ice", at = "hand", toward = "tip", height = 22, life = 0.22, size = 28,
            width = 5, tone = 5,
        },
        spread(2, fx.with({ glows = true, tone = 4 }, elements.spikes("ice", 20))),
        spread(1.4, fx.stain { ramp = "snow", tone = 5, size = 15, life = 3 }),
    },
    strike = { parts.flash("ice", 15), elements.shards("ice", 10) },
})

local HAIL = { at = "area", count = 0, per_tile = 1.3, seconds = 0.9 }
local gust = {
    sound("spell_wind", -3), later(0.25, sound("spell_frost", 3)),
    fx.light {
        ramp = "ice", reach = true, size = 1.9, height = 20, life = 1.3,
        width = { 0.3, 0.9, 0.8, 0 },
    },
    fx.with(HAIL, fx.shard {
        ramp = "ice", inward = true, up = 420, slant = -220, life = 0.26, size = 7, width = 1.5,
        tone = 5,
    }),
    later(0.26, fx.with(HAIL, {
        fx.with({
            cluster = 3, height = 2, size = 2, speed = { 20, 50 },
        }, elements.shards("ice", 0)),
        fx.stain { ramp = "snow", tone = 5.5, size = 12, life = 2.6 },
    })),
    fx.star {
        ramp = "snow", count = 60, seconds = 0.7, life = 0.8, radius = { 14, 76 }, squash = 0.85,
        spin = 0.5, height = { 6, 54 }, up = -20, size = { 0, 2, 0 }, tone = 6,
    },
    fx.ring {
        ramp = "snow", reach = true, count = 2, seconds = 0.6, life = 0.7, size = 0.95, vary = 0.5,
        points = 3, spin = 1, squash = 0.85, height = { 6, 26 }, width = { 0, 3, 0 }, tone = 6,
        fades = 0.6,
    },
}
fx.effect("blizzard", casting("ice", "frost", 7), { shown = { "round", 3 }, burst = gust })
fx.effect("hail", { shown = { "round", 3 }, burst = gust })

fx.effect("mana_shield", casting("arcane", "arcane", 2), {
    burst = {
        sound("spell_ward", 3), parts.shell("arcane", 0.9, 5), glitter("arcane", 8, 0.5),
        light("arcane", 70, 0.9),
    },
})

fx.effect("repulse", casting("arcane", "arcane", 2), {
    shown = { "pointed", 3 },
    burst = {
        sound("spell_arcane", -5), sound("spell_wind", 4), parts.shake(2),
        light("arcane", 100, 0.5),
        fx.with({
            count = 3, even = true, seconds = 0.2, size = { 0.2, 0.8, 1.05 }, width = 7, life = 0.3,
        }, moves.arc("arcane")),
        elements.wind.area[1], spread(1, parts.dust(0, 24)),
    },
})

fx.effect("spellbreak", {
    burst = {
        sound("spell_dispel", 7), light("arcane", 72, 0.8),
        fx.bolt {
            ramp = "arcane", at = "hand", toward = "target", height = 30, size = 3, life = 0.2,
            width = { 1.6, 0 }, tone = 5,
        },
        fx.sigil { ramp = "arcane", height = 30, squash = 1, size = 17, life = 0.3, ahead = -6 },
        later(0.3, {
            fx.with({ height = 30 }, elements.shards("arcane", 18)), emblem("hush", "arcane"),
        }),
    },
})

fx.effect("evocation", casting("storm", "arcane", 7), {
    gather = fx.ball {
        ramp = "storm", at = "caster", count = 14, seconds = 0.5, life = 0.6, inward = true,
        speed = { 60, 90 }, spin = 0.5, height = 22, up = { -34, 40 }, size = { 0.5, 2.6 },
        tone = { 3, 6 },
    },
    burst = {
        sound("spell_chime", -7), parts.pillar("storm", 9, 110, 0.6), helix("storm"),
        parts.wave("storm", 42),
        emblem("drop", "storm"), light("storm", 110, 1),
    },
})

fx.effect("cinder_spray", casting("lava", "fire", 2), {
    shown = { "pointed", 4 },
    burst = {
        sound("spell_breath", 4), sound("spell_fire", 6), elements.fire.area[3],
        parts.breath(fx.spark {
            ramp = "lava", count = 30, per_tile = 5, life = { 0.25, 0.45 }, height = { 2, 16 },
            up = 40, gravity = 220, size = 1.6, width = 1, tone = { 6, 4, 3 },
        }),
        parts.breath(fx.ball {
            ramp = "lava", cold = "fur", cools = 0.75, count = 12, per_tile = 0.8, life = 0.5,
            height = 12, size = { 1, 4, 6 }, tone = { 6, 4, 2 }, fades = 0.6,
        }),
        later(0.3, spread(1, fx.flame { ramp = "lava", life = { 0.5, 1 }, size = { 1, 3.6, 1 } })),
    },
})

fx.effect("wither", casting("moss", "shadow", 3), {
    burst = {
        sound("spell_shadow", 2), helix("moss", true), parts.stain("timber", 22),
        light("venom", 50, 0.9),
        fx.with({ seconds = 0.4, tone = { 3, 1.5 }, speed = 6 }, parts.smoke("shade", 12, 6)),
        fx.shard {
            ramp = "autumn", glows = false, count = 14, seconds = 0.5, life = 1, radius = { 4, 18 },
            height = { 26, 46 }, up = -34, sway = 5, slant = 10, size = 3, width = 1, tone = 3,
            fades = 0.8,
        },
    },
})

fx.effect("drain_life", casting("blood", "shadow", 5), {
    burst = {
        sound("spell_drain", -4), emblem("heart", "shade", -12), light("blood", 80, 1),
        fx.bolt {
            ramp = "blood", at = "hand", toward = "target", height = 24, count = 2, size = 4,
            life = 0.8, width = { 0, 1.8, 1.4, 0 }, tone = 3.6,
        },
        fx.ball {
            ramp = "blood", toward = "hand", count = 26, seconds = 0.7, life = 0.4,
            height = { 14, 32 }, sway = 4, size = { 1, 3, 1.4 }, tone = { 3, 5.5 },
        },
        later(0.4, fx.with({ at = "caster" }, helix("blood"))),
    },
})

fx.effect("pyre", casting("lava", "fire", 7), {
    shown = { "round", 2 },
    fuse = {
        sound("cast_earth"),
        fx.light { ramp = "lava", life = 0, size = 110, height = 10, width = { 0.2, 1 } },
        fx.bolt {
            ramp = "lava", count = 8, even = true, speed = { 36, 54 }, squash = 1, size = 5,
            points = 1, life = 0, width = { 0, 2 }, rough = 1, tone = { 2, 5 },
        },
    },
    burst = {
        sound("spell_blast", -2), sound("spell_breath", -3), parts.shake(4, 0.7),
        light("lava", 180, 1.4), parts.front("lava"),
        spread(3.4, fx.flame {
            ramp = "lava", life = { 0.5, 0.9 }, up = { 10, 120 }, size = { 5, 9, 6, 2 },
            width = 2.6, vary = 0.4, fades = 0.6,
        }),
        spread(1, parts.stain("timber", 17)),
        spread(1.4, fx.with({ height = 30 }, parts.sparks("lava", 0, 130))),
    },
})

fx.effect("sunbeam", casting("gold", "holy", 2), {
    shown = { "pointed", 4 },
    burst = { sound("spell_holy", 5), moves.lance("gold", 5), spread(2, glitter("gold", 0, 0)) },
    strike = { parts.flash("gold", 16), parts.sparks("gold", 8, 90) },
})

local blossoms = fx.star {
    ramp = "rose", life = { 0.9, 1.3 }, height = 2, size = { 0, 2, 2, 2, 0 }, tone = 5,
}
fx.effect("regrowth", casting("lime", "nature", 2), {
    burst = {
        sound("spell_heal", 5), sound("spell_nature", 7), helix("lime"), elements.nature.body[2],
        light("lime", 70, 1.1),
        fx.with({ count = 16, seconds = 0.4, radius = { 10, 24 } }, blossoms),
    },
})

fx.effect("purify", casting("snow", "heal", 3), {
    burst = {
        sound("spell_cure", 3), sound("spell_water", 7), light("snow", 84, 1),
        later(0.25, emblem("drop", "mint")),
        fx.spark {
            ramp = "ice", count = 34, seconds = 0.6, radius = { 0, 13 }, inward = true, up = 230,
            life = 0.3, size = 1.6, tone = 5.5,
        },
        later(0.3, fx.with({ count = 3, even = true, seconds = 0.6 }, parts.wave("ice", 26, 0.5))),
    },
})

fx.effect("sanctuary", casting("gold", "holy", 7), {
    shown = { "round", 4 },
    burst = {
        sound("spell_rise", 2), light("gold", 200, 1.8), spread(1.6, blossoms),
        spread(0.5, glitter("mint", 0, 0)),
        fx.sigil {
            ramp = "gold", reach = true, squash = 1, points = 8, size = { 0.3, 1, 1, 1, 1, 1 },
            life = 1.7, spin = 0.03, tone = { 6, 4 }, fades = 0.75,
        },
        fx.beam {
            ramp = "gold", count = 16, even = true, seconds = 0.4, radius = 100, squash = 1,
            up = 64, life = 1, rough = 1, width = { 0, 3, 2, 0 }, fades = 0.6,
        },
    },
    strike = { helix("mint"), glitter("gold", 6, 0.4) },
})
