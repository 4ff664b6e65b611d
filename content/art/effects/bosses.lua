-- The moves of the dungeons' lords, three to each.
local elements = require("art.effects.kit.elements")
local fx = require("art.effects.kit.fx")
local menace = require("art.effects.kit.menace")
local moves = require("art.effects.kit.moves")
local parts = require("art.effects.kit.parts")

local later, sound, spread, stain = fx.later, parts.sound, parts.spread, parts.stain
local geyser, rain, ridge, whirl = menace.geyser, menace.rain, menace.ridge, menace.whirl
local front, rubble = parts.front, parts.rubble

local CIRCLE, RING = { "round", 1 }, { "round", 2 }
local CONE, LINE = { "pointed", 5 }, { "pointed", 6 }

---@param key string
---@param shown table
---@param ramp string
---@param voice string the second half of cast_ and spell_
---@param burst Layers
---@param signs? Layers on the ground, through its wind-up
local function spell(key, shown, ramp, voice, burst, signs)
    fx.effect(key, menace.omen(ramp, voice, signs), {
        shown = shown,
        burst = { sound("spell_" .. voice, -4), parts.shake(3, 0.45), menace.glow(ramp), burst },
    })
end

local grit = fx.with({ up = { 30, 70 }, speed = { 0, 10 }, life = 0.3 }, rubble("dirt", 0, 1.8))

---A move of muscle or of stone, which gives no light.
---@param key string
---@param shown table
---@param noise string
---@param burst Layers
local function blow(key, shown, noise, burst)
    fx.effect(key, menace.omen("glow", "earth", grit), {
        shown = shown, burst = { sound(noise, -4), parts.shake(4, 0.5), burst },
    })
end

local dust = parts.dust(0, 30)
local rime = fx.stain { ramp = "snow", tone = 5, size = 19, life = 4 }
local ICY = { glows = true, tone = 4 }

---@param ramp string
---@return Layers
local function ground_wave(ramp)
    return fx.with({ glows = false, tone = { 5.5, 4 } }, front(ramp, 0.45))
end

---@param size number
---@return Layers
local function boulders(size)
    return rain(0.9, fx.rock { ramp = "stone", size = size, tilt = 2 }, {
        fx.rock {
            ramp = "stone", size = size, tilt = 0, height = size / 2, life = 1.3, fades = 0.8,
        },
        fx.with({ cluster = 3 }, { dust, rubble("stone", 0, 3) }), stain("dirt", 16),
    })
end

---@param ramp string
---@param size number
---@return Layers
local function splashes(ramp, size)
    return {
        fx.ring {
            ramp = ramp, life = 0.5, size = { 3, size, size * 1.3 }, width = { 3, 1 }, fades = 0.5,
        },
        fx.with({
            cluster = 4, height = 3, forward = 0, up = { 70, 170 },
        }, parts.spray(ramp, 0, true)),
        fx.stain { ramp = ramp, tone = 2, size = { 8, 16, 17, 17 }, life = 3.5 },
    }
end

-- The Last Emperor
spell("imperial_decree", LINE, "gold", "lightning", {
    moves.lance("gold", 5), spread(0.7, stain("timber", 12)),
    spread(0.5, fx.with({ ramp = "gold" }, elements.thunderbolt(2.4, 0.3))),
}, fx.with({ height = 2, up = { 4, 16 } }, elements.crackle("gold", 0, 0)))
spell("falling_crown", CIRCLE, "gold", "holy", {
    parts.pillar("gold", 17, 220, 0.7), front("gold"), stain("timber", 32),
    fx.with({ count = 9, even = true, radius = 28, vary = 0, speed = 4, squash = 0.8 },
        ridge("gold", 34, ICY)),
    fx.ring {
        ramp = "gold", size = 31, width = 6, squash = 0.8, life = 1, tone = 4.6, fades = 0.7,
    },
    fx.with({ height = 10 }, parts.sparks("gold", 30, 190)),
})
spell("end_of_empire", RING, "arcane", "shadow", {
    front("arcane", 0.6), parts.sigil("arcane", 46, 7, 1.2), menace.spirits("crown", "gold", 6),
    spread(1.1, geyser("shade", 7)),
})

-- Old Grizzle
blow("great_maul", CONE, "blow_sweep", {
    whirl("blood", 3), spread(0.5, rubble("dirt", 0, 2.4)), spread(0.3, dust),
})
fx.effect("rearing_roar", menace.omen("glow", "earth", grit), moves.shout("glow", -6), {
    burst = { parts.shake(4, 0.8), later(0.2, ground_wave("sand")), spread(0.6, dust) },
})
blow("rockfall", CIRCLE, "spell_earth", boulders(7))

-- The Deep Foreman
blow("fissure", LINE, "spell_earth", {
    fx.bolt {
        ramp = "lava", at = "caster", toward = "tip", size = 6, points = 6, width = { 3, 2.4, 1 },
        glows = false, life = 1.8, tone = { 5, 3, 1 }, fades = 0.8,
    },
    spread(1.6, ridge("stone", 28)), spread(1.5, rubble("dirt", 0, 3)), spread(1, dust),
})
blow("cave_in", CIRCLE, "spell_earth", {
    boulders(10), later(0.2, spread(0.8, parts.smoke("dirt", 0, 12, { 2, 14 }))),
})
blow("tremor", RING, "blow_stomp", {
    moves.crater(2), ground_wave("sand"), later(0.18, ground_wave("dirt")),
    spread(0.5, ridge("stone", 15)), spread(1, rubble("dirt", 0, 3)),
})

-- The Bone Abbot
spell("bone_spikes", LINE, "bone", "earth", {
    spread(2.6, ridge("bone", 36, { width = 3, tone = 4.4 })), spread(1, stain("dirt", 14)),
    spread(1.5, rubble("bone", 0, 2)),
}, grit)
spell("last_rites", CIRCLE, "arcane", "shadow", {
    sound("spell_curse", -7), parts.sigil("arcane", 38, 5, 1.4),
    parts.pillar("shade", 13, 130, 0.8),
    parts.emblem("ankh", "bone", -14), spread(1.2, geyser("shade", 5)),
})
spell("charnel_wind", RING, "venom", "wind", {
    menace.spirits("skull", "bone", 8), whirl("moss", 2),
    spread(0.8, fx.with({ tone = { 4, 2 } }, parts.smoke("moss", 0, 8, { 2, 16 }))),
})

-- The Barrow King
spell("grave_chill", CONE, "mint", "frost", {
    menace.torrent("mint", 10, { spread(0.8, rime), spread(0.8, ridge("ice", 16, ICY)) }),
})
spell("grasp_of_the_dead", CIRCLE, "mint", "shadow", {
    spread(1, stain("shade", 15)), spread(1, rubble("dirt", 0, 2.4)), front("mint"),
    spread(1.2, fx.sprite {
        name = "emblem_hand", ramp = "mint", height = -4, up = 130, drag = 9, life = 1.4, sway = 1,
        fades = 0.7, tone = 4.6,
    }),
}, grit)
spell("keening", RING, "mint", "shadow", {
    sound("blow_roar", 10), menace.spirits("skull", "mint", 9), front("mint"),
    later(0.15, front("ice")), later(0.3, front("mint")),
})

-- The Black Castellan
blow("reaping_arc", CONE, "blow_sweep", { whirl("steel", 2), later(0.1, whirl("blood", 1)) })
blow("castellans_lunge", LINE, "blow_sweep", {
    moves.lance("steel", 6), spread(0.8, dust),
    parts.breath(fx.spark {
        ramp = "blood", count = 24, life = 0.16, height = { 8, 32 }, size = 2,
    }),
})
blow("ring_of_steel", RING, "blow_sweep", {
    whirl("steel", 3),
    fx.with({ at = "caster" }, { parts.sparks("gold", 30, 220), parts.dust(12, 190) }),
})

-- The Orc Warlord
blow("skull_splitter", CONE, "blow_stomp", {
    fx.with({ at = "hand", height = 0, size = 40, width = 10 }, moves.cut("steel", 0.22)),
    fx.bolt {
        ramp = "timber", glows = false, at = "caster", toward = "area", count = 7, size = 5,
        width = 2, rough = 1, tone = 0.6, life = 2, fades = 0.8,
    },
    spread(0.9, rubble("dirt", 0, 3)), spread(0.6, dust),
})
spell("fire_pot", CIRCLE, "lava", "fire", {
    sound("break_pottery", -3), parts.explosion("lava", 30, 8), rubble("tile", 12, 3),
    stain("timber", 36), spread(1.8, fx.with({ life = { 1, 2 }, width = 2 }, geyser("lava", 5))),
})
blow("blood_whirl", RING, "blow_sweep", {
    whirl("blood", 3), spread(0.6, fx.stain { ramp = "blood", tone = 2, size = 8, vary = 0.5 }),
    fx.with({ at = "caster", forward = 0, speed = { 70, 150 } }, parts.spray("blood", 40)),
})

-- The Drowned Oracle
local ripples = fx.ring { ramp = "ice", size = { 2, 10 }, fades = 0.4 }
spell("breaker", CONE, "ice", "water", {
    spread(2.2, fx.with({ life = 0.45, forward = 70, tone = { 3, 4, 6 } }, geyser("ice", 8))),
    later(0.2, spread(0.7, splashes("ice", 12))),
}, ripples)
spell("black_brine", CIRCLE, "teal", "acid", {
    spread(1, geyser("teal", 7)), spread(1, splashes("teal", 13)), stain("shade", 36),
    spread(2, fx.with({ height = 2 }, elements.bubbles("venom", 0, 0))),
}, ripples)
spell("undertow", RING, "ice", "water", {
    fx.ring {
        ramp = "ice", count = 5, even = true, seconds = 0.6, life = 0.7, points = 3, spin = -1.4,
        reach = true, size = { 1.05, 0.7, 0.15 }, width = { 3, 9, 3 }, squash = 1,
        tone = { 3, 4, 6 },
    },
    spread(0.5, splashes("ice", 9)),
}, ripples)

-- The Brood Mother
local web = fx.sprite { name = "emblem_web", ramp = "birch", glows = false, tone = 5 }
fx.effect("web_net", menace.omen("birch", "nature"), {
    shown = CIRCLE,
    burst = {
        sound("spell_web", -4), rain(1, web, fx.with({ life = 2.2, height = 4, fades = 0.8 }, web)),
        fx.bolt {
            ramp = "birch", glows = false, at = "hand", toward = "area", count = 6, size = 1.5,
            life = 0.6, tone = 6, fades = 0.5,
        },
    },
})
spell("venom_spray", CONE, "venom", "poison", {
    menace.torrent("venom", 7, spread(0.6, splashes("venom", 8))),
})
spell("thorn_burst", RING, "lime", "nature", {
    spread(1.4, ridge("russet", 26, { width = 2.4 })), front("lime"),
    fx.shard {
        ramp = "lime", at = "caster", count = 22, even = true, height = 14, speed = { 150, 240 },
        squash = 0.9, life = 0.3, size = 7, width = 1.4,
    },
})

-- The Rime Jarl
spell("glacier_ridge", LINE, "ice", "frost", {
    spread(1.6, ridge("ice", 44, ICY)), spread(1, rime), spread(2, elements.shards("ice", 0)),
})
spell("icefall", CIRCLE, "ice", "frost",
    rain(1.2, fx.shard { ramp = "ice", size = 18, width = 4 }, {
    ridge("ice", 26, ICY), rime, fx.with({ cluster = 5, height = 4 }, elements.shards("ice", 0)),
}))
blow("avalanche", RING, "blow_stomp", {
    sound("spell_frost", -9), ground_wave("snow"), spread(1, rime), spread(1, rubble("snow", 0, 4)),
    fx.with({
        at = "caster", ramp = "snow", size = { 6, 14, 16 }, tone = 4.6,
    }, parts.dust(16, 240)),
})

-- The Pit Lord
spell("hellfire", CONE, "blood", "fire", {
    menace.torrent("lava", 13, { spread(1, geyser("blood", 5)), spread(0.7, stain("shade", 18)) }),
})
spell("brimstone", CIRCLE, "lava", "fire", rain(0.6, {
    fx.ball { ramp = "lava", size = 7, tone = 5.6 },
    fx.flame { ramp = "lava", size = 6, width = 5 },
}, {
    fx.with({ cluster = 4 }, parts.explosion("lava", 24, 6)[2]), stain("timber", 20),
    geyser("lava", 5),
}))
spell("eruption", RING, "lava", "fire", {
    front("lava"), spread(0.9, geyser("lava", 9)), spread(0.7, stain("timber", 19)),
    spread(1.2, fx.with({ glows = true, tone = 4, up = { 150, 240 } }, rubble("lava", 0, 3))),
})
