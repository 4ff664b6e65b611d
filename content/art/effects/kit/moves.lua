-- Ready layers for blows.
local fx = require("art.effects.kit.fx")
local parts = require("art.effects.kit.parts")

local CHEST = parts.CHEST
local moves = {}

---A cut through the target.
---@param ramp string
---@param tilt number turns from the level
---@return Layers
function moves.cut(ramp, tilt)
    return fx.slash {
        ramp = ramp, height = CHEST, size = 25, width = 6, squash = 0.45, tilt = tilt, life = 0.3,
        tone = { 6, 5.5, 4.5 },
    }
end

---@param ramp string
---@return Layers
function moves.stab(ramp)
    return fx.shard {
        ramp = ramp, height = CHEST, ahead = -22, forward = 380, drag = 12, life = 0.2,
        size = { 14, 20, 6 }, width = { 2.4, 1 }, tone = { 6, 5 },
    }
end

---A blade's trail round its bearer, over the power's area.
---@param ramp string
---@return Layers
function moves.arc(ramp)
    return fx.sweep {
        ramp = ramp, at = "caster", reach = true, size = 1.1, width = 11, squash = 0.85,
        height = 14,
        life = 0.34, tone = { 6, 5.4, 4.4 },
    }
end

---@param ramp string
---@return Layers
function moves.ripple(ramp)
    return fx.bubble {
        ramp = ramp, count = 2, even = true, seconds = 0.14, height = CHEST, forward = 50,
        life = 0.26,
        size = { 5, 16, 20 }, width = { 4, 1 }, tone = { 6, 5 }, fades = 0.6,
    }
end

---@param scale number
---@return Layers
function moves.crater(scale)
    return {
        parts.dust(10 * scale // 1, 90 * scale), parts.rubble("dirt", 7, 2.6 * scale),
        parts.stain("dirt", 14 * scale), parts.shake(2.6 * scale),
        fx.bolt {
            ramp = "timber", glows = false, count = 6, even = true,
            speed = { 16 * scale, 26 * scale },
            size = 4, width = 1.3, rough = 1, tone = 0.6, life = 2, fades = 0.8, squash = 0.7,
        },
    }
end

---A blow with a weapon: `body` on one target, or an arc through an area.
---@param ramp string
---@param body Layers
---@return Effect
function moves.strike(ramp, body)
    return {
        clip = "attack",
        gather = fx.star {
            ramp = ramp, life = 0, height = 10, size = { 0, 1, 2, 7 }, tone = { 4, 6 },
        },
        release = parts.sound("blow_sweep"),
        burst = { parts.single(body), fx.with({ only = "round pointed" }, moves.arc(ramp)) },
    }
end

---@param ramp string
---@param pitch number
---@return Effect
function moves.shout(ramp, pitch)
    return {
        clip = "attack", shown = { "round", 2 },
        burst = {
            parts.sound("blow_roar", pitch), parts.shake(1.5, 0.6), parts.front(ramp, 0.6),
            fx.with({ at = "caster" }, {
                parts.dust(12, 130), parts.light(ramp, 80, 0.7),
                fx.bubble {
                    ramp = ramp, count = 4, even = true, seconds = 0.5, height = 32, life = 0.4,
                    size = { 6, 26, 38 }, width = { 3, 1 }, tone = { 6, 4 }, fades = 0.4,
                },
            }),
        },
    }
end

---A shaft of light from the hand to the far end of a line.
---@param ramp string
---@param width number
---@return Layers
function moves.lance(ramp, width)
    return {
        fx.beam {
            ramp = ramp, at = "hand", toward = "tip", height = CHEST, life = 0.45, rough = 0.4,
            width = { width * 0.5, width, width * 0.5, 0 }, tone = { 6, 5.5, 4 }, fades = 0.6,
        },
        fx.light { ramp = ramp, at = "area", count = 4, size = 84, height = 16, life = 0.6 },
    }
end

---An arrow in flight, its shadow and the line that it leaves.
---@param fields table
---@return Layers
function moves.shaft(fields)
    return {
        fx.with(fields, fx.arrow { ramp = "wood", cold = "steel", follows = true, life = 0 }),
        fx.stain { ramp = "pine", follows = true, life = 0, size = 4, rough = 0, width = 0.4 },
        fx.ball {
            ramp = "snow", count = 30, even = true, seconds = 0.1, life = 0.13, size = 0.5,
            tone = { 6, 4 }, fades = 0.4,
        },
    }
end

return moves
