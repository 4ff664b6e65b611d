-- The abilities of Finesse.
local elements = require("art.effects.kit.elements")
local fx = require("art.effects.kit.fx")
local moves = require("art.effects.kit.moves")
local parts = require("art.effects.kit.parts")

local emblem, flash, light, sound = parts.emblem, parts.flash, parts.light, parts.sound
local later, sparks, spread = fx.later, parts.sparks, parts.spread

---An arrow with something on it.
---@param key string
---@param ramp string
---@param trail Layers
---@param burst Layers
local function shot(key, ramp, trail, burst)
    fx.effect(key, {
        arc = 1,
        gather = fx.star {
            ramp = ramp, life = 0, ahead = 8, size = { 0, 2, 3, 8 }, tone = { 4, 6 },
        },
        release = {
            sound("swing_arrow", -2),
            fx.bubble { ramp = ramp, ahead = 8, life = 0.2, size = { 3, 10 }, tone = 5 },
        },
        flight = { moves.shaft { size = 14, width = 1.6, cold = ramp }, trail },
        burst = { sound("hit_arrow"), burst },
    })
end

local embers = fx.flame {
    ramp = "lava", count = 7, seconds = 0.1, life = 0.22, up = 20, size = { 3, 1 }, height = -3,
}
local glow = fx.light { ramp = "lava", follows = true, life = 0, size = 60, width = 0.8 }

shot("aimed_shot", "gold", fx.bubble {
    ramp = "gold", count = 2, even = true, seconds = 0.08, life = 0.25, size = { 2, 7 },
    fades = 0.4,
}, {
    flash("gold", 18), sparks("gold", 10, 130), parts.shake(1.5),
    fx.sprite {
        name = "emblem_target", ramp = "gold", height = 22, life = 0.4, fades = 0.5, width = 20,
    },
})
shot("crippling_shot", "blood", {}, {
    flash("blood", 12, 8), fx.with({ height = 8 }, parts.spray("blood", 10)),
    emblem("boot", "blood", -12),
})
shot("fire_arrow", "lava", { embers, glow }, {
    sound("spell_fire", 5), parts.explosion("lava", 12),
})
shot("blasting_arrow", "red", {
    embers, glow, fx.with({ height = 0, seconds = 0.1 }, sparks("glow", 5, 70)),
}, {
    sound("spell_blast", 3), parts.explosion("lava", 32, 14), parts.front("glow", 0.3),
    parts.dust(14, 190),
    parts.stain("timber", 26), parts.shake(4, 0.4),
})
shot("venom_arrow", "venom", fx.ball {
    ramp = "venom", count = 6, seconds = 0.1, life = 0.35, gravity = 200, size = { 2, 1 },
}, {
    sound("spell_poison", 5), parts.spray("venom", 14, true), elements.bubbles("venom", 7, 0.4),
    light("venom", 56, 0.5),
})

fx.effect("piercing_shot", {
    shown = { "pointed", 4 },
    gather = fx.star { ramp = "ice", life = 0, ahead = 8, size = { 0, 2, 3, 9 }, tone = { 4, 6 } },
    burst = {
        sound("swing_arrow", -5), sound("spell_flight", 6), moves.lance("ice", 2),
        fx.arrow {
            ramp = "wood", cold = "steel", at = "hand", toward = "tip", height = 22, life = 0.16,
            size = 18,
        },
        spread(1, fx.bubble {
            ramp = "snow", height = 22, life = 0.3, size = { 2, 9 }, tone = 6, fades = 0.4,
        }),
    },
    strike = { flash("ice", 13), parts.spray("blood", 10) },
})

fx.effect("tumble", {
    clip = "block",
    burst = {
        sound("blow_sweep", 4), fx.with({ at = "caster" }, parts.dust(9, 70)),
        later(0.12, parts.dust(7, 50)),
        fx.spark {
            ramp = "snow", at = "caster", toward = "target", count = 8, seconds = 0.12, life = 0.2,
            height = { 4, 30 }, size = 2, tone = 6,
        },
    },
})

fx.effect("fan_of_knives", {
    clip = "attack", shown = { "pointed", 4 },
    burst = {
        sound("swing_dagger", 2), later(0.06, sound("swing_dagger")),
        later(0.1, sound("spell_blades", 4)),
        fx.shard {
            ramp = "steel", at = "hand", toward = "area", count = 4, per_tile = 1, seconds = 0.12,
            life = 0.22, height = { 8, 20 }, size = 7, width = 1.2, tone = 5,
        },
        later(0.22, fx.star {
            ramp = "steel", at = "area", count = 4, per_tile = 1, seconds = 0.12, height = 12,
            life = 0.2, size = { 5, 0 }, tone = 6,
        }),
    },
})

fx.effect("vanish", {
    burst = {
        sound("spell_vanish", -4), flash("snow", 12, 4),
        fx.with({ tone = { 3, 2 } }, parts.smoke("shade", 22, 9)),
    },
})

fx.effect("assassinate", moves.strike("shade", {
    moves.stab("arcane"), sound("blow_critical"),
    later(0.08, {
        moves.cut("shade", 0.125), moves.cut("blood", -0.125), flash("blood", 22),
        parts.spray("blood", 18),
        emblem("skull", "venom"), parts.shake(2.5),
    }),
}))

fx.effect("caltrops", {
    clip = "attack",
    burst = {
        later(0.2, sound("spell_blades", 8)), later(0.3, parts.dust(6, 60)),
        fx.star {
            ramp = "steel", at = "hand", toward = "target", count = 12, life = 0.3,
            speed = { 10, 90 }, up = 90, gravity = 600, size = 2, tone = 4,
        },
    },
})

fx.effect("smoke_bomb", {
    clip = "attack", arc = 7, shown = { "round", 2 },
    flight = {
        sound("swing_fist"),
        fx.ball {
            ramp = "fur", glows = false, follows = true, life = 0, size = 3.4, tone = 2, rough = 0,
        },
        fx.haze { ramp = "fur", count = 5, seconds = 0.1, size = { 1, 5 } },
    },
    burst = {
        sound("spell_vanish", -7), sound("spell_dart", -9), flash("glow", 18, 4),
        parts.smoke("fur", 12, 11),
        spread(1.5,
            fx.with({ life = { 1.2, 2.2 }, up = { 10, 30 } },
                parts.smoke("fur", 0, 11, { 2, 12 }))),
    },
})

fx.effect("snare", {
    clip = "gather",
    burst = {
        sound("spell_web", -6), parts.dust(6, 50),
        fx.ring {
            ramp = "hay", glows = false, size = { 24, 11, 10 }, width = 2, life = 0.5, tone = 5,
            fades = 0.7,
        },
    },
})

fx.effect("call_wolf", {
    clip = "cheer",
    burst = {
        sound("wolf_call"), emblem("paw", "snow"),
        fx.with({ height = 72, slant = 3 }, emblem("moon", "ice", 2)),
        parts.wave("snow", 44, 0.7),
        fx.with({ radius = { 14, 30 } }, parts.smoke("sage", 12, 7, { 2, 10 })),
        light("ice", 84, 1.1),
    },
})

fx.effect("hunters_focus", {
    burst = {
        sound("spell_chime", -2), emblem("eye", "lime"), light("lime", 64, 0.9),
        fx.shard {
            ramp = "lime", count = 4, even = true, inward = true, radius = 16, speed = 70,
            squash = 1, height = 22, life = 0.5, size = 6, width = 1.6, tone = 5,
        },
        fx.bubble {
            ramp = "lime", height = 22, size = { 44, 22, 20, 20 }, life = 0.8, tone = 5,
            fades = 0.7,
        },
    },
})
