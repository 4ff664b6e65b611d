-- The shared looks of magic, for any power of any shape.
local elements = require("art.effects.kit.elements")
local fx = require("art.effects.kit.fx")
local parts = require("art.effects.kit.parts")

local single, sound, spread = parts.single, parts.sound, parts.spread

for _, key in ipairs {
    "fire", "frost", "acid", "arcane", "shadow", "holy", "earth", "wind", "water", "blood",
    "nature",
} do
    fx.effect(key, elements.whole(elements[key], 3))
end

for _, name in ipairs { "fire", "frost", "poison", "lightning" } do
    fx.effect(name .. "_breath", { clip = "shoot", shown = { "pointed", 5 } },
        elements.whole(elements[name], 2, -3))
end

fx.effect("none", {})

local web = fx.sprite {
    name = "emblem_web", ramp = "birch", glows = false, tone = 5, height = 18, life = 1,
    fades = 0.7,
}
fx.effect("web", {
    clip = "shoot",
    flight = {
        fx.with({ follows = true, life = 0, height = 0, size = { 0.3, 1 }, fades = 1 }, web),
        fx.ball {
            ramp = "birch", glows = false, count = 12, seconds = 0.1, life = 0.3, size = 0.6,
            tone = 6,
        },
    },
    burst = {
        sound("spell_web"), single(web), spread(1, fx.with({ height = 4 }, web)),
        fx.bolt {
            ramp = "birch", glows = false, count = 9, even = true, height = 22, speed = 20,
            up = -22, size = 1.5, life = 1, tone = 6, fades = 0.6,
        },
    },
})

fx.effect("drain", parts.casting("blood", "shadow", 3), {
    burst = {
        sound("spell_drain", -4), parts.helix("blood", true), parts.light("blood", 70, 0.9),
        fx.ball {
            ramp = "blood", toward = "hand", count = 26, seconds = 0.6, life = 0.45,
            height = { 12, 32 }, up = 70, gravity = 310, sway = 3, size = { 1, 2.8, 1.4 },
            tone = { 3, 5 },
        },
        parts.front("blood"),
    },
})

fx.effect("summon", parts.casting("shade", "shadow", 5), {
    burst = {
        sound("spell_summon"), parts.sigil("shade", 28, 5, 1.3), parts.smoke("shade", 14, 8),
        parts.rays("arcane", 16, 0.7), parts.light("arcane", 90, 1.1),
    },
})

fx.effect("blast", {
    shown = { "round", 1 }, clip = "attack",
    fuse = {
        sound("spell_fuse"), fx.with({ seconds = 0.2, height = 14 }, parts.sparks("glow", 6, 70)),
        fx.light { ramp = "lava", life = 0, size = 60, width = { 0.3, 1 }, height = 14 },
    },
    burst = {
        sound("spell_blast"), parts.shake(5, 0.5), parts.explosion("lava", 40, 12),
        parts.front("glow", 0.3),
        parts.dust(16, 220), parts.rubble("timber", 12, 3), parts.stain("timber", 34),
        fx.later(0.1, spread(0.5, fx.flame {
            ramp = "lava", life = { 0.8, 1.6 }, size = { 2, 4, 3, 1 },
        })),
    },
})

fx.effect("smoke", {
    shown = { "round", 1 },
    burst = {
        sound("spell_vanish"), parts.flash("snow", 10, 4), parts.smoke("fur", 20, 10),
        spread(1.4, fx.with({ life = { 1, 1.8 } }, parts.smoke("fur", 0, 10, { 2, 10 }))),
    },
})
