-- Weapons, teeth and missiles, and what comes of a blow.
local elements = require("art.effects.kit.elements")
local fx = require("art.effects.kit.fx")
local parts = require("art.effects.kit.parts")

local CHEST = parts.CHEST
local flash, later, single, sound = parts.flash, fx.later, parts.single, parts.sound
local sparks, spread = parts.sparks, parts.spread
local moves = require("art.effects.kit.moves")

fx.effect("swing_slashing", {
    burst = fx.with({ size = 17, width = 3, life = 0.22 }, moves.cut("steel", 0.11)),
})
fx.effect("swing_bludgeoning", {
    burst = fx.with({ size = 15, width = 4, life = 0.22 }, moves.cut("sand", 0.2)),
})
fx.effect("swing_piercing", { burst = fx.with({ size = 10, width = 1 }, moves.stab("steel")) })
fx.effect("swing_wide", {
    burst = fx.with({ size = 34, width = 5, reach = false }, moves.arc("steel")),
})

local splatter = later(0.25, fx.stain {
    ramp = "blood", tone = 2, count = 2, ahead = 9, radius = { 0, 9 }, size = 5, vary = 0.5,
    width = { 0.8, 0.8, 0.8, 0 },
})
fx.effect("wound_slashing", { burst = { parts.spray("blood", 11), splatter } })
fx.effect("wound_piercing", {
    burst = {
        fx.with({ speed = { 0, 12 }, forward = { 40, 100 } }, parts.spray("blood", 8)), splatter,
    },
})
fx.effect("wound_bludgeoning", {
    burst = { flash("sand", 10), parts.spray("blood", 4), sparks("sand", 5, 90) },
})
fx.effect("wound_blood", {
    burst = { fx.with({ forward = 0, up = { 0, 30 } }, parts.spray("blood", 5)), splatter },
})
fx.effect("wound_fire", {
    burst = {
        fx.flame {
            ramp = "lava", count = 4, radius = { 2, 8 }, height = { 6, 26 }, up = 24,
            size = { 2, 3.6, 1 },
        },
        parts.light("lava", 46, 0.4),
    },
})
fx.effect("wound_cold", { burst = elements.shards("ice", 6) })
fx.effect("wound_lightning", { burst = elements.crackle("storm", 6, 0.3) })
for channel, ramp in pairs { force = "arcane", radiant = "gold", necrotic = "shade" } do
    fx.effect("wound_" .. channel, { burst = { flash(ramp, 9), sparks(ramp, 7, 80) } })
end
fx.effect("wound_poison", { burst = elements.bubbles("venom", 5, 0.15) })
fx.effect("wound_acid", {
    burst = { elements.bubbles("lime", 4, 0.15), parts.spray("lime", 5, true) },
})

-- What has no blood, by its species' sound.
for voice, ramp in pairs { skeleton = "bone", lich = "bone", stone = "stone", treant = "wood" } do
    local chips = fx.with({
        height = CHEST, up = { 20, 100 }, forward = 24,
    }, parts.rubble(ramp, 6, 2))
    fx.effect("wound_" .. voice, { burst = fx.with({ tone = 4.5, life = { 0.4, 0.6 } }, chips) })
end
for voice, ramp in pairs { wisp = "mint", wraith = "shade", wind = "snow", blades = "gold" } do
    fx.effect("wound_" .. voice, { burst = sparks(ramp, 10, 100) })
end
fx.effect("wound_water", { burst = parts.spray("ice", 12) })
fx.effect("wound_zombie", { burst = parts.spray("moss", 9) })
fx.effect("wound_spider", { burst = parts.spray("venom", 9) })

local BEFORE = { ahead = -9 }
fx.effect("blocked", {
    burst = {
        sound("blow_blocked"),
        fx.with(BEFORE, { flash("gold", 10), fx.with({ forward = -50 }, sparks("gold", 11, 100)) }),
        parts.light("glow", 40, 0.2),
    },
})
fx.effect("parried", {
    burst = {
        sound("blow_parried"), parts.light("snow", 64, 0.25),
        fx.with(BEFORE, {
            flash("steel", 20, 26), sparks("gold", 18, 170),
            fx.bubble {
                ramp = "steel", height = 26, life = 0.22, size = { 4, 17 }, width = { 3, 1 },
                tone = 6,
            },
        }),
    },
})
fx.effect("critical", {
    burst = {
        sound("blow_critical"), parts.shake(2, 0.2), flash("glow", 20),
        fx.shard {
            ramp = "glow", count = 7, even = true, height = CHEST, radius = 6, speed = { 130, 190 },
            squash = 1, drag = 7, life = 0.24, size = { 8, 2 }, width = 1, tone = { 6, 4 },
        },
    },
})
fx.effect("absorbed", {
    burst = {
        sound("blow_absorbed"),
        fx.with({ size = { 18, 21 }, fades = 0.3 }, parts.shell("ice", 0.3, 5)),
    },
})
fx.effect("resisted", {
    burst = {
        sound("blow_absorbed", 5),
        fx.with({ size = { 17, 23 }, fades = 0.2 }, parts.shell("violet", 0.35)),
    },
})
fx.effect("immune", {
    burst = {
        sound("blow_absorbed", -7), fx.with({ size = 19, fades = 0.4 }, parts.shell("steel", 0.35)),
    },
})
fx.effect("fizzle", {
    burst = {
        sound("spell_fizzle"),
        fx.with({ tone = { 3, 4 }, radius = { 3, 8 } }, parts.smoke("fur", 7, 4.4, { 24, 34 })),
        fx.with({ height = 28 }, sparks("violet", 7, 50)),
    },
})
fx.effect("healed", { burst = parts.glitter("mint", 5, 0.3) })
fx.effect("levelled", {
    burst = {
        parts.pillar("gold", 15, 190, 1.3), parts.wave("gold", 52, 0.9),
        parts.glitter("gold", 32, 1.4), parts.light("gold", 150, 1.6),
    },
})
fx.effect("woke", {
    burst = {
        sound("spell_rise", 3), parts.pillar("gold", 11, 140, 0.8), parts.wave("gold", 30, 0.6),
        parts.glitter("gold", 16, 0.8), parts.light("gold", 110, 1.3),
    },
})

fx.effect("slash", moves.strike("steel", {
    moves.cut("steel", 0.1), later(0.05, flash("steel", 12)),
}))
fx.effect("thrust", moves.strike("steel", {
    moves.stab("steel"), later(0.08, flash("steel", 14)),
}), {
    burst = parts.breath(fx.spark {
        ramp = "steel", count = 10, life = 0.14, height = { 14, 24 }, size = 3, tone = 6,
    }),
})
fx.effect("sweep", moves.strike("steel", moves.cut("steel", 0.02)), { shown = { "round", 1 } })
fx.effect("smash", moves.strike("sand", { moves.cut("sand", 0.22), moves.crater(1) }), {
    burst = {
        sound("blow_stomp", 3), spread(1, parts.rubble("dirt", 0, 2.6)),
        spread(1, parts.dust(0, 30)),
    },
})
fx.effect("bash", moves.strike("sand", {
    flash("gold", 18), moves.ripple("sand"), sparks("gold", 9, 120),
}), {
    burst = { sound("blow_blocked", -5), parts.shake(2, 0.2) },
})
fx.effect("stomp", {
    clip = "attack", shown = { "round", 2 },
    burst = {
        sound("blow_stomp"), moves.crater(1.5),
        fx.with({ glows = false, tone = { 5.5, 4 } }, parts.front("sand", 0.4)),
        spread(0.9, parts.rubble("dirt", 0, 2.6)), spread(0.8, parts.dust(0, 26)),
    },
})

---@param side number 1 for the upper jaw, -1 for the lower
---@return Layers
local function jaw(side)
    return fx.sprite {
        name = side > 0 and "emblem_fangs" or "emblem_tusks", ramp = "bone", tone = 5, life = 0.3,
        width = 18,
        height = CHEST + side * 17, up = -side * 230, drag = 18, fades = 0.7,
    }
end
fx.effect("bite", { clip = "attack", burst = { sound("hit_bite"), jaw(1), jaw(-1) } })

local rake = {}
for i = 1, 3 do
    rake[i] = fx.with({
        ahead = (i - 2) * 7, width = 3.6, size = 26, squash = 0.25,
    }, moves.cut("bone", 0.3))
end
fx.effect("claw", moves.strike("bone", rake))

fx.effect("roar", moves.shout("glow", 0))

fx.effect("charge", {
    clip = "attack",
    gather = fx.with({
        at = "caster", count = 3, seconds = 0.3, even = false, forward = -50,
    }, parts.dust(0, 16)),
    burst = {
        sound("blow_stomp", 5), parts.shake(2.5),
        single({ flash("sand", 16), moves.ripple("sand") }),
        fx.with({ at = "path", height = -16, radius = 2, seconds = 0.15 }, parts.dust(14, 16)),
        fx.spark {
            ramp = "snow", at = "caster", toward = "target", count = 9, seconds = 0.1, life = 0.18,
            height = { 4, 34 }, radius = { 0, 7 }, size = 2, tone = 6,
        },
    },
})

---@param key string
---@param arc number
---@param shaft table
local function shaft_missile(key, arc, shaft)
    fx.effect(key, {
        arc = arc, clip = "shoot", release = sound("swing_arrow"), flight = moves.shaft(shaft),
        burst = { sound("hit_arrow"), flash("steel", 8) },
    })
end

shaft_missile("arrow", 2, { size = 13, width = 1.6 })
shaft_missile("bolt", 0.6, { size = 8, tone = 3 })
shaft_missile("javelin", 3.5, { size = 24, width = 0 })

fx.effect("knife", {
    clip = "attack", release = sound("swing_dagger"),
    burst = { sound("hit_dagger"), flash("steel", 9) },
    flight = {
        fx.shard { ramp = "steel", follows = true, life = 0, size = 6, width = 1, tone = 5 },
        fx.ring {
            ramp = "steel", follows = true, life = 0, size = 7, points = 1, spin = 7, squash = 1,
            width = 1,
        },
    },
})

fx.effect("boulder", {
    arc = 7, clip = "attack", release = sound("swing_club", -7),
    flight = {
        fx.rock { ramp = "stone", follows = true, life = 0, size = 10, tilt = 1.4, tone = 3.4 },
        fx.stain { ramp = "pine", follows = true, life = 0, size = 10, rough = 0, width = 0.4 },
    },
    burst = {
        sound("spell_earth", 2), moves.crater(1.3), parts.rubble("stone", 10, 5),
        spread(0.8, parts.dust(0, 30)),
    },
})

fx.effect("flask", {
    arc = 7, clip = "attack", shown = { "round", 1 }, release = sound("swing_fist"),
    flight = {
        fx.rock { ramp = "violet", follows = true, life = 0, size = 4, tilt = 3, tone = 4 },
        fx.star {
            ramp = "glow", count = 5, seconds = 0.1, life = 0.3, size = { 1, 0 }, up = { -10, 10 },
        },
    },
    burst = {
        sound("break_pottery", 4), sound("spell_fire", 3), parts.explosion("lava", 24, 6),
        parts.front("lava", 0.3),
        fx.with({ height = 4 }, elements.shards("violet", 8)), parts.stain("timber", 20),
    },
})

local RAIN = { at = "area", count = 6, per_tile = 1.2, seconds = 0.5 }
fx.effect("volley", {
    clip = "shoot", shown = { "round", 2 }, arc = 12,
    release = {
        sound("swing_arrow"), later(0.08, sound("swing_arrow", 2)),
        fx.arrow {
            ramp = "wood", cold = "steel", count = 5, seconds = 0.15, life = 0.3,
            forward = { 110, 190 }, up = 420,
        },
    },
    burst = {
        sound("blow_volley"),
        fx.with(RAIN, fx.arrow {
            ramp = "wood", cold = "steel", inward = true, up = 640, forward = -190, life = 0.2,
        }),
        later(0.2, fx.with(RAIN, {
            fx.arrow {
                ramp = "wood", cold = "steel", up = -0.64, forward = 0.19, life = 1.1, size = 10,
                fades = 0.85,
            },
            fx.with({ cluster = 2, size = { 1.5, 3 }, radius = 1 }, parts.dust(0, 20)),
        })),
    },
})

fx.effect("plant", {
    clip = "gather", burst = { sound("spell_fuse"), parts.dust(5, 40), flash("glow", 8, 16) },
})
