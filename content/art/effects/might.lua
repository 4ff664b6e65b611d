-- The abilities of Might.
local elements = require("art.effects.kit.elements")
local fx = require("art.effects.kit.fx")
local moves = require("art.effects.kit.moves")
local parts = require("art.effects.kit.parts")

local emblem, flash, light, sound = parts.emblem, parts.flash, parts.light, parts.sound
local later, shake, sparks, spread = fx.later, parts.shake, parts.sparks, parts.spread

fx.effect("power_strike", moves.strike("glow", {
    fx.with({ size = 30, width = 9 }, moves.cut("glow", 0.2)), sound("blow_heavy"),
    later(0.06, {
        flash("glow", 20), sparks("glow", 12, 140), moves.crater(0.8), light("glow", 70, 0.3),
    }),
}))

fx.effect("cleave", moves.strike("steel", {}), {
    shown = { "pointed", 1 },
    burst = { later(0.04, fx.with({ size = 1.24, width = 3 }, moves.arc("blood"))), shake(1.5) },
})

local whirl = {}
for i = 1, 3 do
    whirl[i] = later(i * 0.09 - 0.09, fx.ring {
        ramp = "steel", reach = true, size = { 0.3 + i * 0.15, 0.45 + i * 0.18 },
        width = { 4, 9, 1 },
        points = 2, spin = 3.4, squash = 0.85, height = 24 - i * 6, life = 0.42, tone = { 6, 5, 4 },
    })
end
fx.effect("whirlwind", {
    clip = "attack", shown = { "round", 2 },
    burst = {
        sound("blow_sweep", -2), later(0.16, sound("blow_sweep", 2)), sound("spell_wind"), whirl,
        fx.with({ spin = 0.5 }, parts.dust(16, 190)), shake(2, 0.5),
    },
})

fx.effect("shield_bash", moves.strike("sand", {
    flash("gold", 18), moves.ripple("steel"), sparks("gold", 9, 120),
}), {
    burst = {
        sound("blow_blocked", -5), shake(2, 0.2),
        fx.sprite {
            name = "emblem_shield", ramp = "steel", ahead = -18, forward = 200, drag = 12,
            height = 22, life = 0.35, fades = 0.6,
        },
    },
})

fx.effect("challenge", moves.shout("glow", 0), { burst = emblem("target", "lava") })

fx.effect("shield_wall", {
    burst = {
        sound("spell_ward", -7), later(0.15, sound("blow_blocked", -4)),
        later(0.15, { parts.dust(10, 90), shake(1.5) }),
        fx.sprite {
            name = "emblem_shield", ramp = "steel", count = 6, even = true, radius = 19,
            height = 50, up = -520, drag = 13, life = 0.9, width = 0, fades = 0.7,
        },
    },
})

fx.effect("second_wind", {
    clip = "cheer",
    burst = {
        sound("spell_wind", 3), sound("spell_heal", -5), parts.helix("snow"),
        parts.rays("gold", 16, 0.6),
        later(0.2, emblem("heart", "blood")), parts.wave("gold", 32), light("gold", 80, 1),
    },
})

fx.effect("rend", moves.strike("blood", {
    moves.cut("blood", 0.12), later(0.09, moves.cut("blood", -0.12)), sound("spell_blood"),
    later(0.1, parts.spray("blood", 20)), later(0.3, parts.stain("blood", 11)),
}))

fx.effect("bloodlust", moves.shout("blood", -3), {
    burst = {
        emblem("horns", "blood"),
        fx.flame {
            ramp = "blood", count = 20, seconds = 0.5, radius = { 6, 13 }, up = { 30, 80 },
            size = { 3, 5, 1 }, fades = 0.6,
        },
    },
})

fx.effect("earthsplitter", {
    clip = "attack", shown = { "pointed", 4 },
    burst = {
        sound("spell_earth", -2), sound("blow_stomp"), shake(4, 0.6),
        spread(1.6, fx.with({ width = 5 }, elements.spikes("stone", 30))),
        spread(2, parts.rubble("dirt", 0, 3.2)),
        spread(2, parts.dust(0, 30)), spread(1.4, parts.stain("timber", 14)),
        spread(2, fx.bolt {
            ramp = "lava", speed = { 10, 18 }, size = 4, width = 1, rough = 1, life = 1.2,
            tone = { 5, 2 }, fades = 0.7,
        }),
    },
})

fx.effect("red_harvest", moves.strike("blood", {}), {
    shown = { "pointed", 2 },
    burst = {
        sound("spell_blood", -3),
        later(0.08, fx.with({ size = 0.8, spin = -1, width = 8 }, moves.arc("shade"))),
        shake(2.5), light("blood", 100, 0.7),
    },
    strike = {
        parts.spray("blood", 14), later(0.3, parts.stain("blood", 9)),
        later(0.15, fx.ball {
            ramp = "blood", toward = "caster", count = 12, seconds = 0.4, life = 0.4,
            height = { 14, 30 }, up = 80, gravity = 400, size = { 1, 2.6, 1.4 }, tone = { 3, 5 },
        }),
    },
})

fx.effect("thorn_strike", moves.strike("lime", {
    moves.cut("lime", 0.14),
    later(0.06, { elements.shards("lime", 12), elements.bubbles("venom", 5, 0.4) }),
    sound("spell_nature", 5),
}))

fx.effect("barkskin", {
    burst = {
        sound("spell_nature", -3), parts.helix("wood"), light("lime", 60, 0.9),
        elements.nature.body[2],
        fx.with({
            count = 10, even = true, radius = 11, speed = 0, width = 3,
        }, elements.spikes("timber", 34)),
    },
})

fx.effect("grasping_roots", parts.casting("lime", "nature", 3), {
    shown = { "round", 2 },
    burst = {
        sound("spell_nature", -5), shake(2, 0.5), elements.nature.area,
        fx.bolt {
            ramp = "timber", glows = false, toward = "area", count = 12, seconds = 0.3, life = 1.4,
            size = 7, points = 2, width = 2.4, rough = 0.8, tone = 4, fades = 0.8,
        },
        spread(0.8, parts.rubble("dirt", 0, 2.4)),
    },
})

fx.effect("dawnbreaker", parts.casting("gold", "holy", 4), {
    shown = { "pointed", 4 },
    burst = {
        sound("spell_holy", -2), sound("blow_sweep"), shake(3),
        fx.with({ reach = false, size = 34 }, moves.arc("gold")),
        moves.lance("gold", 9), spread(1.2, parts.pillar("gold", 4, 70, 0.6)),
        spread(1.2, parts.glitter("gold", 0, 0)),
    },
})
