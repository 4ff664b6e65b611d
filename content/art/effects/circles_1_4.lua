-- Magery, from the first circle to the fourth.
local elements = require("art.effects.kit.elements")
local fx = require("art.effects.kit.fx")
local parts = require("art.effects.kit.parts")

local CHEST = parts.CHEST
local casting, emblem, light, sound = parts.casting, parts.emblem, parts.light, parts.sound
local glitter, helix, later, spread = parts.glitter, parts.helix, fx.later, parts.spread

---One of a body's gifts is raised. Each has its colour, its sign and a flourish of its own.
---@param key string
---@param sign string
---@param ramp string
---@param pitch number
---@param flourish Layers
local function boon(key, sign, ramp, pitch, flourish)
    fx.effect(key, casting(ramp, "holy", 2), {
        burst = {
            sound("spell_bless", pitch), helix(ramp), later(0.15, emblem(sign, ramp)),
            light(ramp, 66, 1), flourish,
        },
    })
end

---And lowered: the sign sinks, in shadow.
---@param key string
---@param sign string
---@param ramp string
---@param pitch number
---@param flourish Layers
local function bane(key, sign, ramp, pitch, flourish)
    fx.effect(key, casting(ramp, "shadow", 1), {
        burst = {
            sound("spell_curse", pitch), helix("shade", true), emblem(sign, ramp, -12),
            light("arcane", 52, 1), flourish,
        },
    })
end

bane("clumsy", "boot", "mint", 5, fx.star {
    ramp = "mint", count = 4, even = true, radius = 14, height = 4, spin = -1.6, life = 1,
    size = { 1, 3, 3, 0 },
})
bane("feeblemind", "spiral", "storm", 7,
    fx.with({ height = 36 }, elements.bubbles("storm", 8, 0.6)))
bane("weaken", "fist", "blood", 3, fx.ball {
    ramp = "blood", count = 12, seconds = 0.6, radius = { 5, 11 }, height = { 16, 32 },
    gravity = 160, size = { 2, 1 },
})

fx.effect("create_food", casting("amber", "holy", 1), {
    burst = {
        sound("spell_conjure"), emblem("loaf", "amber", 4), light("gold", 56, 1),
        fx.with({ height = 52 }, {
            parts.flash("gold", 11), parts.smoke("plaster", 7, 4), parts.sparks("gold", 12, 60),
        }),
    },
})

---@param count integer
---@return Layers
local function crosses(count)
    return fx.sprite {
        name = "emblem_plus", ramp = "mint", count = count, seconds = 0.6, life = 0.7, width = 0,
        radius = { 9, 17 }, height = { 6, 28 }, up = { 22, 38 }, fades = 0.7, tone = { 6, 4.5 },
    }
end

fx.effect("heal", casting("mint", "heal", 1), {
    burst = {
        sound("spell_heal", 2), parts.front("mint"), spread(0.8, crosses(0)),
        parts.single({ parts.wave("mint", 20, 0.5), light("mint", 70, 1) }),
    },
    strike = { crosses(6), glitter("mint", 8, 0.5) },
})

fx.effect("magic_arrow", casting("glow", "arcane", 1), {
    flight = {
        sound("spell_flight", 7),
        fx.arrow {
            ramp = "glow", glows = true, follows = true, life = 0, size = 14, tone = 5, width = 2,
        },
        fx.star {
            ramp = "glow", count = 7, seconds = 0.1, life = 0.3, radius = { 0, 2 }, size = { 2, 0 },
            vary = 0.6,
        },
        fx.light { ramp = "glow", follows = true, life = 0, size = 56, width = 0.8 },
    },
    burst = {
        sound("spell_dart"), parts.flash("glow", 13), parts.sparks("glow", 12, 100),
        light("glow", 66, 0.35),
    },
})

fx.effect("night_sight", casting("ice", "holy", 1), {
    burst = {
        sound("spell_chime", 5), emblem("moon", "ice"), light("snow", 130, 1.2),
        fx.with({ radius = { 12, 26 }, height = { 34, 62 }, up = 0 }, glitter("ice", 12, 0.6)),
    },
    aura = fx.light {
        ramp = "snow", life = 0, size = 150, height = 30, tone = 4.5, width = { 0, 0.55, 0 },
    },
})

fx.effect("reactive_armor", casting("glow", "arcane", 1), {
    burst = {
        sound("spell_ward", -3), light("glow", 64, 0.9),
        fx.sprite {
            name = "emblem_scale", ramp = "glow", count = 6, even = true, inward = true,
            radius = 13, speed = 40, drag = 1, spin = 0.8, height = 20, life = 0.45, width = 0,
        },
        later(0.45, { parts.shell("glow", 0.55), parts.flash("glow", 12) }),
    },
    aura = fx.sprite {
        name = "emblem_scale", ramp = "glow", count = 3, even = true, radius = 14, spin = 0.35,
        height = 18, life = 0, width = 0, size = { 0, 1, 0 },
    },
})

boon("agility", "wing", "mint", 5, fx.spark {
    ramp = "mint", count = 10, seconds = 0.5, radius = { 14, 20 }, height = { 2, 30 }, spin = 2.6,
    size = 1.2,
})
boon("cunning", "eye", "storm", 7, fx.star {
    ramp = "storm", count = 5, even = true, radius = 13, height = 38, spin = 1, life = 1.1,
    size = { 0, 3, 3, 0 },
})
boon("strength", "fist", "lava", -2, {
    parts.wave("lava", 26), parts.dust(8, 80), parts.rays("lava", 10, 0.4),
})

local cleansing = {
    elements.bubbles("ice", 14, 0.5),
    fx.ball {
        ramp = "venom", count = 7, seconds = 0.3, height = { 14, 30 }, speed = 26, up = 50,
        size = { 3, 2, 0 }, tone = { 3, 6 },
    },
    fx.ring {
        ramp = "ice", count = 2, even = true, seconds = 0.3, up = 76, size = 14, width = 2,
        squash = 0.4, life = 0.55, fades = 0.7,
    },
}
fx.effect("cure", casting("ice", "heal", 2), {
    burst = {
        sound("spell_cure"), cleansing, later(0.2, emblem("drop", "ice")), light("ice", 68, 1),
    },
})

fx.effect("harm", casting("blood", "shadow", 2), {
    burst = {
        sound("spell_rend"), light("blood", 70, 0.6),
        fx.shard {
            ramp = "blood", count = 8, even = true, inward = true, speed = 190, squash = 1,
            height = CHEST, life = 0.16, size = 8, width = 1.6, tone = { 3, 5 },
        },
        later(0.16, {
            parts.flash("blood", 16), parts.spray("blood", 14, true),
            parts.smoke("shade", 5, 5, CHEST),
        }),
    },
})

fx.effect("magic_trap", casting("lava", "arcane", 2), {
    burst = {
        sound("spell_lock", -5), parts.sigil("lava", 19, 3, 1.1), light("lava", 54, 1),
        fx.with({ height = 26 }, emblem("jaws", "lava", -6)),
        fx.with({
            count = 10, even = true, radius = 17, glows = true, speed = 0,
        }, elements.spikes("lava", 11)),
    },
})

fx.effect("magic_untrap", casting("mint", "arcane", 2), {
    burst = {
        sound("spell_dispel", 5), light("mint", 54, 1),
        fx.with({ height = 20, fades = 0.3 }, emblem("jaws", "mint")),
        fx.sigil { ramp = "mint", points = 3, size = { 19, 17, 3 }, spin = -1, life = 0.5 },
        later(0.45, fx.with({ height = 6 }, elements.shards("mint", 12))),
    },
})

fx.effect("protection", casting("storm", "holy", 2), {
    burst = {
        sound("spell_ward"), parts.shell("storm", 1), later(0.1, emblem("shield", "storm")),
        light("storm", 68, 1),
    },
    aura = fx.ring {
        ramp = "storm", life = 0, points = 3, spin = 0.3, size = { 4, 14, 18 }, width = 2, tone = 4,
    },
})

fx.effect("bless", casting("gold", "holy", 3), {
    burst = {
        sound("spell_bless"), light("gold", 86, 1.2), parts.front("gold"),
        spread(1, glitter("gold", 0, 0)),
        fx.ring {
            ramp = "gold", height = 62, up = -50, drag = 3, size = { 20, 10, 8, 8 }, width = 2,
            squash = 0.35, life = 1.2, tone = { 6, 5 }, fades = 0.8,
        },
        fx.with({ height = { 40, 70 }, up = { -70, -40 } }, glitter("gold", 22, 0.6)),
        fx.beam {
            ramp = "gold", count = 7, seconds = 0.4, radius = { 10, 16 }, up = { 60, 100 },
            life = 0.5, rough = 1, width = { 0, 1.4, 0 }, fades = 0.5,
        },
    },
})

fx.effect("fireball", elements.whole(elements.fire, 3))

fx.effect("magic_lock", casting("gold", "arcane", 3), {
    burst = {
        sound("spell_lock"), light("gold", 56, 1),
        later(0.2, fx.with({ height = 24 }, emblem("lock", "gold", 0))),
        fx.bubble {
            ramp = "gold", height = 24, count = 2, even = true, seconds = 0.2, life = 0.3,
            size = { 28, 10 }, width = { 1, 3 },
        },
        later(0.3, parts.flash("gold", 13, 24)),
    },
})

fx.effect("poison", casting("venom", "poison", 3), {
    flight = elements.poison.flight,
    burst = {
        sound("spell_poison"),
        parts.single({ elements.poison.body, later(0.2, emblem("skull", "venom")) }),
        elements.poison.area,
    },
    aura = {
        elements.bubbles("venom", 4, 1),
        fx.ball {
            ramp = "venom", count = 2, seconds = 1, radius = { 4, 8 }, height = { 14, 28 },
            gravity = 90, life = 0.6, size = 1.4, tone = 4,
        },
    },
})

fx.effect("telekinesis", casting("violet", "arcane", 3), {
    burst = {
        sound("spell_wind", 7), light("arcane", 56, 0.9),
        fx.with({ height = 22 }, emblem("hand", "arcane")),
        fx.bubble {
            ramp = "arcane", at = "hand", toward = "target", count = 6, even = true, seconds = 0.4,
            life = 0.3, height = 12, size = { 2, 8 },
        },
        fx.with({
            up = { 20, 34 }, gravity = 10, speed = 0, spin = 0.5, radius = { 10, 16 }, life = 1,
        }, parts.rubble("stone", 6, 2.4)),
    },
    aura = fx.rock {
        ramp = "stone", count = 2, even = true, life = 0, radius = 13, spin = 0.3, height = 26,
        size = { 0, 2, 0 },
    },
})

local blink = {
    parts.pillar("storm", 11, 80, 0.4), parts.wave("storm", 24), parts.rays("storm", 12, 0.3),
    glitter("storm", 10, 0.3), light("storm", 80, 0.6),
}
fx.effect("teleport", casting("storm", "arcane", 3), {
    burst = {
        sound("spell_teleport"), fx.with({ at = "caster" }, blink), later(0.06, blink),
        fx.star {
            ramp = "storm", at = "path", count = 14, even = true, seconds = 0.1, life = 0.4,
            radius = { 0, 4 }, size = { 3, 0 },
        },
    },
})

fx.effect("unlock", casting("gold", "arcane", 3), {
    burst = {
        sound("spell_unlock"), light("gold", 56, 1),
        fx.with({ height = 24 }, emblem("key", "gold", 6)),
        later(0.35, { parts.flash("gold", 13, 28), elements.shards("steel", 9) }),
    },
})

fx.effect("wall_of_stone", casting("ochre", "earth", 3), {
    burst = {
        sound("spell_earth"), parts.shake(3, 0.5),
        fx.with({ radius = { 6, 34 } }, parts.rubble("stone", 18, 3.4)),
        fx.with({ radius = { 8, 34 }, seconds = 0.2 }, parts.dust(26, 50)),
    },
})

fx.effect("arch_cure", casting("ice", "heal", 4), {
    shown = { "round", 2 },
    burst = {
        sound("spell_cure", -5), parts.front("ice", 0.7), later(0.2, parts.front("mint", 0.7)),
        light("ice", 120, 1.2),
        spread(2, elements.bubbles("ice", 0, 0)), emblem("drop", "ice"),
        fx.spark {
            ramp = "ice", at = "area", per_tile = 2, seconds = 0.6, inward = true, up = 220,
            life = 0.3, size = 1.4, tone = 5,
        },
    },
})

fx.effect("arch_protection", casting("storm", "holy", 4), {
    shown = { "round", 3 },
    burst = {
        sound("spell_ward", -5), light("storm", 140, 1.3),
        fx.shell {
            ramp = "storm", reach = true, size = { 0.2, 0.9, 1, 1, 1, 1 }, width = 0.9, life = 1.2,
            spin = 0.4, height = 8, fades = 0.7, tone = { 6, 4 },
        },
        fx.sprite {
            name = "emblem_shield", ramp = "storm", count = 6, even = true, speed = 190, drag = 3.4,
            spin = 0.15, squash = 0.9, height = 18, life = 1.2, fades = 0.8,
        },
    },
})

local hex = { helix("shade", true), fx.with({ count = 9, seconds = 0.4 }, elements.shadow.body[5]) }
fx.effect("curse", casting("shade", "shadow", 4), {
    burst = {
        sound("spell_curse"), hex, emblem("skull", "arcane", -10), parts.sigil("shade", 22, 5, 1.1),
        light("arcane", 70, 1.1), parts.front("shade"),
    },
})

fx.effect("fire_field", casting("lava", "fire", 4), {
    burst = {
        sound("spell_fire", -4), parts.wave("lava", 44), light("lava", 120, 0.8),
        fx.with({ radius = { 0, 30 }, height = 4 }, parts.sparks("lava", 30, 140)),
    },
    aura = {
        fx.flame {
            ramp = "lava", count = 8, seconds = 0.7, life = { 0.55, 0.8 }, radius = { 0, 11 },
            squash = 0.8, size = { 2, 6, 5.5, 3 }, width = { 1.5, 3 }, vary = 0.4, fades = 0.6,
            up = { 0, 10 },
        },
        fx.star {
            ramp = "lava", count = 3, seconds = 1, life = 1, radius = { 0, 10 }, height = 16,
            up = { 25, 45 }, sway = 3, size = 0,
        },
    },
})

fx.effect("greater_heal", casting("mint", "heal", 4), {
    burst = {
        sound("spell_heal", -3), sound("spell_chime"), parts.sigil("mint", 24, 6, 1.3),
        helix("gold"), crosses(12),
        parts.rays("mint", 22, 0.8), later(0.3, emblem("heart", "rose")), light("mint", 104, 1.4),
    },
})

fx.effect("lightning", casting("storm", "lightning", 4), {
    flight = elements.lightning.flight,
    burst = {
        sound("spell_lightning"), elements.lightning.area,
        parts.single({
            elements.thunderbolt(3.4, 0.36), parts.flash("storm", 20, 6),
            parts.wave("storm", 30, 0.3),
            elements.crackle("storm", 14, 0.7),
            fx.with({ height = 3 }, parts.sparks("storm", 16, 150)),
            fx.light {
                ramp = "storm", tone = 5, size = 170, height = 30, life = 0.4,
                width = { 1.3, 0.4, 1, 0 },
            },
            parts.stain("timber", 14), parts.shake(2.5),
        }),
    },
})

fx.effect("mana_drain", casting("storm", "shadow", 4), {
    burst = {
        sound("spell_drain"), helix("storm", true), emblem("drop", "storm", -12),
        light("storm", 66, 1),
        fx.ball {
            ramp = "storm", count = 20, seconds = 0.7, height = { 18, 34 }, speed = { 14, 36 },
            up = { 0, 40 }, gravity = 240, life = 0.6, size = { 2.4, 1.4 },
        },
        later(0.3, fx.stain { ramp = "storm", tone = 3, size = { 4, 17, 19 }, life = 1.8 }),
    },
})

fx.effect("recall", casting("storm", "arcane", 4), {
    release = fx.with({ at = "caster" }, {
        sound("spell_teleport", -5), parts.pillar("storm", 12, 170, 0.6),
        parts.rays("storm", 16, 0.4),
    }),
    burst = {
        parts.sigil("storm", 24, 4, 1.1), emblem("rune", "storm"), light("storm", 96, 1),
        fx.ring {
            ramp = "storm", count = 5, even = true, seconds = 0.4, up = 170, size = { 18, 6 },
            width = 2, squash = 0.4, fades = 0.6,
        },
    },
})
