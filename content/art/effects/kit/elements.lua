-- The elements. Each is a whole effect that fits any shape, and the stock of many spells.
local fx = require("art.effects.kit.fx")
local parts = require("art.effects.kit.parts")

local CHEST = parts.CHEST
local breath, single, sound, spread = parts.breath, parts.single, parts.sound, parts.spread

---@class Element
---@field ramp string
---@field sound string the second half of cast_ and spell_
---@field flight Layers
---@field body Layers on one target
---@field area Layers

---@param ramp string
---@param cold? string
---@return Layers
local function billows(ramp, cold)
    return breath(fx.ball {
        ramp = ramp, cold = cold, cools = 0.85, count = 24, per_tile = 3.5, life = { 0.4, 0.62 },
        height = { 3, 20 }, size = { 1.5, 6, 9, 11 }, vary = 0.4, tone = { 6, 5, 3.8, 2.2 },
        fades = 0.7,
    })
end

---@param ramp string
---@return Layers
local function area_light(ramp)
    return {
        fx.light { ramp = ramp, size = 2, reach = true, life = 1, height = 16, only = "round" },
        fx.light {
            ramp = ramp, at = "area", count = 3, seconds = 0.5, life = 0.7, size = 100, height = 16,
            width = { 0.3, 1, 0 }, only = "pointed",
        },
    }
end

---@param ramp string
---@param count integer
---@return Layers
local function shards(ramp, count)
    return fx.shard {
        ramp = ramp, count = count, life = { 0.3, 0.55 }, height = CHEST, speed = { 40, 110 },
        up = { -20, 100 }, gravity = 260, drag = 2, size = { 5, 4, 2 }, width = 1,
        tone = { 5.5, 4 },
    }
end

---@param ramp string
---@param count integer
---@param seconds number
---@return Layers
local function crackle(ramp, count, seconds)
    return fx.bolt {
        ramp = ramp, count = count, seconds = seconds, life = { 0.08, 0.16 }, height = { 8, 34 },
        radius = { 0, 5 }, speed = { 12, 24 }, up = { -16, 16 }, size = 4, tone = { 6, 5 },
    }
end

---@param ramp string
---@param count integer
---@param seconds number
---@return Layers
local function bubbles(ramp, count, seconds)
    return fx.bubble {
        ramp = ramp, count = count, seconds = seconds, life = { 0.5, 0.9 }, radius = { 3, 13 },
        height = { 6, 32 }, up = { 12, 30 }, sway = 2, size = { 1, 3, 4 }, vary = 0.4, tone = 5,
    }
end

---@param ramp string
---@param tall number
---@return Layers
local function spikes(ramp, tall)
    return fx.spike {
        ramp = ramp, life = { 0.9, 1.2 }, size = { tall * 0.4, tall, tall, tall, tall * 0.9, 0 },
        vary = 0.5, speed = { 2, 10 }, drag = 20, width = 2 + tall / 10,
    }
end

local flames = fx.flame {
    ramp = "lava", life = { 0.5, 0.9 }, size = { 2, 6, 5, 3 }, vary = 0.4, fades = 0.6,
}
local ice = fx.with({ glows = true, tone = 4 }, spikes("ice", 22))

local elements = { shards = shards, crackle = crackle, bubbles = bubbles, spikes = spikes }

elements.fire = {
    ramp = "lava", sound = "fire",
    flight = {
        parts.comet("lava", 5.5),
        fx.star {
            ramp = "lava", count = 4, seconds = 0.1, speed = { 5, 30 }, up = { 0, 40 },
            size = { 1, 0 },
        },
        fx.haze {
            ramp = "fur", tone = 2, count = 3, seconds = 0.1, life = 0.6, up = 16, size = { 2, 6 },
        },
    },
    body = { parts.explosion("lava", 20), parts.stain("timber", 15), parts.shake(1.5) },
    area = {
        billows("lava", "fur"), parts.front("lava"), area_light("lava"), parts.shake(2),
        fx.with({ only = "round" }, parts.explosion("lava", 26, 10)),
        fx.later(0.1, spread(1.6, flames)), fx.later(0.2, spread(0.8, parts.stain("timber", 15))),
    },
}

elements.frost = {
    ramp = "ice", sound = "frost",
    flight = {
        fx.shard { ramp = "ice", follows = true, life = 0, size = 11, width = 3, tone = 5 },
        fx.star {
            ramp = "ice", count = 6, seconds = 0.1, speed = { 0, 16 }, up = { -20, 8 },
            size = { 3, 1, 0 }, vary = 0.6, tone = { 6, 4 },
        },
        fx.haze { ramp = "snow", tone = 5, count = 4, seconds = 0.1, size = { 2, 6 } },
        fx.light { ramp = "ice", follows = true, life = 0, size = 64, width = 0.8 },
    },
    body = {
        parts.flash("ice", 16), shards("ice", 14), parts.light("ice", 84, 0.7),
        fx.with({ count = 7, even = true, radius = 11, speed = 12 }, ice),
        fx.stain { ramp = "snow", tone = 5, size = 20, life = 3 },
    },
    area = {
        billows("ice"), parts.front("ice"), area_light("ice"), spread(1.3, ice),
        spread(1, fx.stain { ramp = "snow", tone = 5, size = 18, life = 3 }),
        spread(1, fx.with({ height = { 2, 14 } }, parts.glitter("ice", 0, 0))),
    },
}

---@param width number
---@param life number
---@return Layers
function elements.thunderbolt(width, life)
    return fx.bolt {
        ramp = "storm", up = 230, slant = 26, size = 9, points = 4, life = life,
        width = { width, width * 0.4, width * 0.9, 0 }, tone = { 6, 5.6, 6, 4 },
    }
end

elements.lightning = {
    ramp = "storm", sound = "lightning",
    flight = {
        parts.comet("storm", 3.5),
        fx.with({ height = 0, follows = true, speed = { 6, 14 } }, crackle("storm", 4, 0.1)),
    },
    body = {
        fx.bolt {
            ramp = "storm", at = "hand", toward = "target", height = CHEST, size = 6, points = 3,
            life = 0.3, width = { 2, 1, 1.6, 0 }, tone = { 6, 5 },
        },
        parts.flash("storm", 15), crackle("storm", 12, 0.5), parts.sparks("storm", 10, 120),
        parts.light("storm", 110, 0.4),
    },
    area = {
        fx.bolt {
            ramp = "storm", at = "hand", toward = "area", count = 7, seconds = 0.45, size = 7,
            points = 2, life = 0.2, width = { 1.6, 0 }, tone = { 6, 5 }, only = "pointed",
        },
        fx.bolt {
            ramp = "storm", at = "target", toward = "area", count = 12, seconds = 0.4, size = 6,
            points = 1, life = 0.2, width = { 1.6, 0 }, height = 4, tone = { 6, 5 }, only = "round",
        },
        parts.front("storm", 0.35), area_light("storm"),
        spread(1, fx.with({ height = 2, up = { 4, 20 } }, crackle("storm", 0, 0))),
    },
}

---Something wet that is lobbed, and splashes.
---@param ramp string
---@param name string
---@param fumes? boolean
---@return Element
local function liquid(ramp, name, fumes)
    local puddle = fx.stain { ramp = ramp, tone = 2.5, size = { 8, 15, 16, 16 }, life = 3.5 }
    local drops = fx.with({
        forward = 0, speed = { 20, 70 }, up = { 40, 130 },
    }, parts.spray(ramp, 22, true))
    local cloud = fx.with({
        glows = true, tone = { 4, 2.6 }, drag = 4,
    }, parts.smoke(ramp, 9, 8, { 8, 30 }))
    return {
        ramp = ramp, sound = name,
        flight = {
            parts.comet(ramp, 3.6),
            fx.ball {
                ramp = ramp, count = 3, seconds = 0.1, life = 0.4, gravity = 260, size = 1.4,
            },
        },
        body = {
            drops, puddle, parts.light(ramp, 64, 0.6), parts.wave(ramp, 20),
            fumes and { cloud, bubbles(ramp, 9, 0.6) } or fx.with({ count = 5 }, cloud),
        },
        area = {
            billows(ramp), parts.front(ramp), area_light(ramp), spread(0.9, puddle),
            spread(1.5, fx.with({ height = 2 }, bubbles(ramp, 0, 0))),
            spread(1,
                fumes and fx.with({ height = 5 },
                    cloud) or fx.with({ cluster = 4, height = 2, speed = { 4, 24 } }, drops)),
        },
    }
end

elements.poison = liquid("venom", "poison", true)
elements.acid = liquid("lime", "acid")
elements.water = liquid("ice", "water")
elements.blood = liquid("blood", "blood")

---Pure power.
---@param ramp string
---@param name string
---@param mote Layers what it leaves in the air
---@return Element
local function radiance(ramp, name, mote)
    return {
        ramp = ramp, sound = name,
        flight = {
            parts.comet(ramp, 4),
            fx.star {
                ramp = ramp, count = 3, seconds = 0.1, radius = { 3, 7 }, size = { 3, 1, 0 },
                tone = { 6, 4 },
            },
        },
        body = {
            parts.flash(ramp, 17), parts.sparks(ramp, 12, 110), parts.light(ramp, 88, 0.6),
            fx.bubble {
                ramp = ramp, height = CHEST, life = 0.32, size = { 5, 17, 22 }, width = { 5, 2, 1 },
                fades = 0.6,
            },
            fx.with({ count = 9, seconds = 0.3 }, mote),
        },
        area = { billows(ramp), parts.front(ramp), area_light(ramp), spread(1.6, mote) },
    }
end

elements.arcane = radiance("arcane", "arcane", parts.glitter("arcane", 0, 0))
elements.holy = radiance("gold", "holy",
    fx.with({ radius = { 0, 12 } }, parts.pillar("gold", 2.5, 56, 0.6)))
elements.shadow = radiance("shade", "shadow", fx.flame {
    ramp = "shade", life = { 0.5, 0.9 }, radius = { 3, 12 }, up = { 10, 36 }, size = { 2, 5, 2 },
    width = 2.6, tone = { 3, 1.5 }, fades = 0.6,
})

elements.earth = {
    ramp = "ochre", sound = "earth",
    flight = {
        fx.rock { ramp = "stone", follows = true, life = 0, size = 6, tilt = 2 },
        fx.haze { ramp = "sand", count = 4, seconds = 0.1, size = { 2, 5 } },
    },
    body = {
        parts.rubble("stone", 9, 3.4), parts.dust(10, 80), parts.stain("dirt", 16), parts.shake(2),
        fx.with({ count = 5, even = true, radius = 10, speed = 10 }, spikes("stone", 24)),
    },
    area = {
        spread(0.9, spikes("stone", 24)), spread(1, parts.rubble("dirt", 0, 3)),
        spread(1.4, parts.dust(0, 30)), spread(0.7, parts.stain("dirt", 15)), parts.shake(3, 0.5),
    },
}

local gust = fx.ring {
    ramp = "snow", points = 2, spin = 3, life = 0.5, size = { 6, 13, 16 }, width = { 2, 3, 1 },
    squash = 0.4, tone = { 6, 5 }, up = 50, fades = 0.7,
}
local leaves = fx.shard {
    ramp = "leaf", glows = false, life = { 0.6, 1 }, radius = { 6, 18 }, spin = 1.4,
    up = { 20, 60 }, size = 2.5, width = 1, tone = 5, fades = 0.8,
}

elements.wind = {
    ramp = "snow", sound = "wind",
    flight = fx.with({ count = 3, seconds = 0.1, life = 0.25, size = { 8, 3 }, up = 0 }, gust),
    body = {
        fx.with({ count = 6, seconds = 0.4 }, gust), fx.with({ count = 9 }, leaves),
        parts.dust(8, 70),
    },
    area = {
        breath(fx.spark {
            ramp = "snow", count = 20, per_tile = 2, life = 0.35, height = { 4, 26 }, size = 4,
            tone = 6,
        }),
        parts.front("snow", 0.4), spread(0.5, gust), spread(1, leaves),
    },
}

local briars = fx.with({ width = 2, speed = { 6, 18 } }, spikes("deep_leaf", 24))

elements.nature = {
    ramp = "lime", sound = "nature",
    flight = {
        parts.comet("lime", 3), fx.with({ count = 2, seconds = 0.1, radius = 4, up = -10 }, leaves),
    },
    body = {
        fx.with({ count = 9, even = true, radius = 10 }, briars), fx.with({ count = 12 }, leaves),
        parts.glitter("lime", 6, 0.4), parts.light("lime", 60, 0.7), parts.stain("pine", 16),
    },
    area = {
        spread(1.2, fx.with({ cluster = 2 }, briars)), spread(1, leaves), parts.front("lime"),
        spread(0.7, parts.stain("pine", 15)),
    },
}

---All of an element, as a spell of that circle would be.
---@param element Element
---@param circle integer
---@param pitch? number
---@return Effect, Effect
function elements.whole(element, circle, pitch)
    local area = {}
    for i, layer in ipairs(fx.with({}, element.area)) do
        area[i] = layer.only and layer or fx.with({ only = "round pointed" }, layer)
    end
    return parts.casting(element.ramp, element.sound, circle), {
        flight = { sound("spell_flight", pitch), element.flight },
        burst = {
            sound("spell_" .. element.sound, pitch), single(element.body), area,
            fx.with({ only = "pointed" }, sound("spell_breath")),
        },
    }
end

return elements
