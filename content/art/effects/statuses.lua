-- What lies on a body. An aura must leave its bearer plain to see, and be told from the others at
-- a glance, so each keeps to a place: the feet, the body or the air above the head.
local elements = require("art.effects.kit.elements")
local fx = require("art.effects.kit.fx")
local parts = require("art.effects.kit.parts")

local glitter, light = parts.glitter, parts.light

---@param key string
---@param ... Layers
local function aura(key, ...)
    fx.effect(key, { aura = { ... } })
end

---@param name string
---@param ramp string
---@return Layers
local function sign(name, ramp)
    return fx.sprite {
        name = "emblem_" .. name, ramp = ramp, life = 0, height = 52, size = { 0, 1, 0 },
    }
end

---@param ramp string
---@param count integer
---@return Layers
local function drips(ramp, count)
    return fx.ball {
        ramp = ramp, glows = false, count = count, seconds = 1, life = 0.5, radius = { 3, 8 },
        height = { 14, 28 }, gravity = 200, size = 1.5, tone = 3.6,
    }
end

---@param ramp string
---@param count integer
---@param size number
---@return Layers
local function flames(ramp, count, size)
    return fx.flame {
        ramp = ramp, count = count, seconds = 0.6, life = { 0.35, 0.6 }, radius = { 4, 10 },
        height = { 0, 26 }, up = { 12, 30 }, size = { size * 0.5, size, 1 }, vary = 0.4,
        fades = 0.6,
    }
end

---@param ramp string
---@param count integer
---@param tall number
---@return Layers
local function stakes(ramp, count, tall)
    return fx.spike {
        ramp = ramp, count = count, even = true, life = 0, radius = 10, size = { 0, tall, 0 },
        vary = 0.45, width = 2.6, speed = 8, drag = 30,
    }
end

---@param ramp string
---@param count integer
---@return Layers
local function stars(ramp, count)
    return fx.star {
        ramp = ramp, count = count, even = true, life = 0, radius = 10, height = 43, spin = 1.1,
        squash = 0.4, size = { 0, 3, 0 }, tone = 5.4,
    }
end

local streaks = fx.spark {
    ramp = "mint", count = 5, seconds = 0.5, life = 0.35, radius = { 11, 15 }, height = { 2, 16 },
    spin = 2.4, size = 1.2, tone = { 6, 4 },
}
local snow = fx.star {
    ramp = "ice", count = 6, seconds = 1, life = 1, radius = { 4, 13 }, height = { 18, 40 },
    up = -16,
    sway = 2, size = { 0, 2, 1, 0 }, tone = 5.6,
}
local rime = fx.stain { ramp = "snow", tone = 5, life = 0, size = 15, width = { 0, 0.6, 0 } }
local mending = fx.sprite {
    name = "emblem_plus", ramp = "mint", count = 2, seconds = 1.3, life = 0.9, width = 0,
    radius = { 9, 13 }, height = { 8, 22 }, up = 22, fades = 0.6,
}
local thorns = fx.shard {
    ramp = "lime", count = 6, even = true, life = 0, radius = 14, height = 14, spin = 0.4,
    size = { 0, 4, 0 }, width = 1, tone = 4,
}
local scales = fx.sprite {
    name = "emblem_scale", ramp = "steel", count = 4, even = true, radius = 16, spin = 0.25,
    height = 17, life = 0, width = 0, size = { 0, 1, 0 },
}

aura("burning", flames("lava", 8, 4), light("lava", 62, 0))
aura("bleeding", fx.with({ radius = { 7, 10 }, size = 2.2, tone = 4 }, drips("blood", 9)),
    fx.stain { ramp = "blood", tone = 2.6, life = 0, size = 12, width = { 0, 0.8, 0 } })
aura("decay",
    fx.with({ count = 5, seconds = 1, speed = 4, tone = { 3, 2 } }, parts.smoke("shade", 0, 3.4)),
    drips("moss", 2), sign("skull", "venom"))
aura("chilled", snow, rime)
aura("frozen", fx.with({ glows = true, tone = 4, width = 4 }, stakes("ice", 7, 28)), rime,
    light("ice", 46, 0))
aura("stunned", stars("gold", 4))
fx.effect("staggered", { aura = { stars("snow", 3), parts.sound("blow_stagger") } })
aura("shielded", parts.shell("ice", 0), light("ice", 46, 0))
aura("rooted", stakes("timber", 8, 17), fx.with({ radius = 13 }, stakes("deep_leaf", 5, 10)))
aura("webbed", fx.sprite {
    name = "emblem_web", ramp = "birch", glows = false, tone = 5, life = 0, height = 14,
    size = { 0, 1, 0 },
})
aura("silenced", sign("hush", "violet"))
aura("blessed", fx.ring {
    ramp = "gold", life = 0, height = 46, size = { 0, 7, 12 }, width = 1.6, squash = 0.36, tone = 5,
    fades = 0.6,
}, glitter("gold", 1, 1.2))
aura("cursed",
    fx.with({ tone = { 4, 2 }, height = { 0, 6 }, radius = { 9, 13 } }, flames("arcane", 7, 3.6)),
    fx.sigil {
        ramp = "shade", life = 0, size = { 4, 16, 20 }, spin = 0.1, squash = 0.62, tone = 4,
    })
aura("weakened", sign("down", "violet"), fx.spark {
    ramp = "violet", count = 3, seconds = 1, radius = { 9, 12 }, height = { 20, 34 }, up = -36,
    size = 4, tone = 4,
})
aura("enraged", fx.with({ radius = { 8, 11 } }, flames("blood", 7, 3)), light("blood", 48, 0),
    sign("fist", "blood"))
aura("tonic", fx.with({ radius = { 8, 12 }, size = { 1, 2, 2 } }, elements.bubbles("amber", 2, 2)))
aura("hasted", fx.with({ count = 9, size = 1.8 }, streaks), sign("wing", "mint"))
aura("warded", fx.ring {
    ramp = "steel", life = 0, points = 4, spin = 0.2, size = { 4, 14, 18 }, width = 2, tone = 4.6,
})
aura("reflecting", fx.with({ name = "emblem_facet", ramp = "ice", count = 2, tone = 5 }, scales))
aura("regenerating", fx.with({ count = 4, tone = 5.4 }, mending))
aura("marked", sign("target", "blood"))
aura("feared", sign("skull", "shade"),
    fx.with({ height = 36, speed = 22, up = 30 }, drips("ice", 3)))

---@param name string an emblem's
---@param ramp string
---@param sway number
---@return Layers
local function drifting(name, ramp, sway)
    return fx.with({ name = "emblem_" .. name, ramp = ramp, height = { 30, 38 }, sway = sway },
        mending)
end

aura("soothed", drifting("heart", "rose", 1))
aura("calmed", drifting("note", "ice", 2))
aura("discordant", drifting("note", "violet", 6))
aura("thorned", thorns, fx.with({ radius = 14 }, stakes("timber", 7, 10)))
aura("hidden", fx.haze {
    ramp = "shade", tone = 2, count = 3, seconds = 1, life = 1.2, radius = { 2, 9 }, up = 6,
    size = { 4, 8 }, width = { 0, 0.3, 0 },
})
aura("meditate", fx.with({
    inward = true, height = 30, radius = 0, speed = 26, up = { -26, 14 }, spin = 0.4,
}, glitter("storm", 4, 1)),
    fx.ring {
        ramp = "storm", seconds = 2, life = 2, size = { 6, 18 }, tone = { 5, 3 }, fades = 0.4,
    })

-- What is worn, by the item's key.
aura("worn_torch", fx.light {
    ramp = "glow", life = 0, size = 120, height = 26, tone = 4.2, width = { 0, 0.9, 0 },
})
aura("worn_lantern", fx.light {
    ramp = "glow", life = 0, size = 136, height = 20, tone = 5, width = { 0, 0.85, 0 },
})

---Every elite stands in a ring of its colour, and lights the night with it.
---@param key string
---@param ramp string
---@param points integer
---@param ... Layers
local function elite(key, ramp, points, ...)
    aura("elite_" .. key, light(ramp, 60, 0),
        fx.ring { ramp = ramp, life = 0, size = { 4, 17, 24 }, tone = 3.6, fades = 0.6 },
        fx.ring {
            ramp = ramp, life = 0, size = { 4, 21, 28 }, width = 3, points = points, spin = 0.3,
            tone = 5, fades = 0.6,
        },
        ...)
end

elite("hasted", "gold", 2, fx.with({ ramp = "gold", height = { 2, 30 } }, streaks),
    elements.crackle("gold", 2, 0.6))
elite("vampiric", "blood", 3, fx.with({
    inward = true, glows = true, gravity = 0, speed = 44, radius = 2, tone = 4,
}, drips("blood", 8)),
    fx.sprite {
        name = "emblem_bat", ramp = "blood", life = 0, radius = 15, spin = 0.5, height = 42,
        width = 0, tone = 3, size = { 0, 1, 0 },
    })
elite("frostbound", "ice", 6, snow, rime,
    fx.with({ glows = true, tone = 4, radius = 16 }, stakes("ice", 6, 11)))
elite("volatile", "lava", 5, flames("lava", 4, 3),
    fx.with({ seconds = 0.7 }, parts.sparks("glow", 6, 70)))
elite("shielding", "storm", 4, fx.with({
    name = "emblem_facet", ramp = "storm", count = 3,
}, scales),
    fx.ring { ramp = "storm", seconds = 1.6, life = 0.9, size = { 18, 40 }, tone = 4, fades = 0.2 })
elite("pack_leader", "amber", 3, sign("crown", "gold"), parts.rays("gold", 3, 1))
elite("armoured", "steel", 8, scales)
elite("berserk", "red", 2, fx.with({ radius = { 8, 12 } }, flames("red", 9, 3.6)))
elite("thorned", "lime", 7, thorns, fx.with({ radius = 16 }, stakes("deep_leaf", 7, 11)))
elite("regenerating", "mint", 3, fx.with({ count = 4 }, mending))
aura("elite_boss", light("arcane", 84, 0),
    fx.with({ radius = { 15, 19 }, height = 0, tone = { 4, 2 } }, flames("shade", 6, 4)),
    fx.sigil {
        ramp = "arcane", life = 0, size = { 6, 24, 30 }, spin = 0.05, squash = 0.62, tone = 3.4,
        fades = 0.6,
    })
