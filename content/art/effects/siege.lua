-- The shots of siege engines, and what they do where they land.
local fx = require("art.effects.kit.fx")
local moves = require("art.effects.kit.moves")
local parts = require("art.effects.kit.parts")

local sound, spread = parts.sound, parts.spread

---@param size number
---@return Layers
local function stone(size)
    return {
        fx.rock { ramp = "stone", follows = true, life = 0, size = size, tilt = 1.4, tone = 3.6 },
        fx.ball {
            ramp = "plaster", glows = false, count = 5, seconds = 0.1, life = 0.45, tone = 4.4,
            size = { size * 0.5, size * 0.35, 0 }, fades = 0.2,
        },
    }
end

---@param weight number
---@return Layers
local function impact(weight)
    return {
        sound("siege_impact", 4 - 4 * weight), parts.shake(1.5 * weight, 0.35),
        moves.crater(weight),
        parts.rubble("stone", 12, 3 + 2 * weight),
        parts.smoke("plaster", 9, 9 + 4 * weight, { 6, 44 }),
        spread(0.8, parts.dust(0, 34)),
    }
end

fx.effect("catapult_stone", {
    arc = 8, clip = "attack", shown = { "round", 1 },
    release = sound("engine_throw"), flight = stone(8),
    burst = impact(1.1),
})

fx.effect("trebuchet_stone", {
    arc = 11, clip = "attack", shown = { "round", 1 }, release = sound("engine_throw", -6),
    flight = { stone(10), parts.comet("lava", 9) },
    burst = { impact(1.7), parts.explosion("lava", 30, 14) },
})

fx.effect("ram_blow", {
    clip = "attack",
    burst = {
        sound("siege_ram"), parts.shake(2, 0.25), parts.rubble("stone", 7, 3), parts.dust(8, 40),
        parts.smoke("plaster", 4, 8, { 10, 30 }),
    },
})

fx.effect("ballista_bolt", {
    arc = 1, clip = "attack", release = sound("engine_throw", 9),
    flight = {
        fx.arrow { ramp = "hay", glows = false, follows = true, life = 0, size = 22, width = 2.4 },
    },
    strike = { sound("hit_arrow", -7), parts.sparks("steel", 10, 90) },
})

fx.effect("sap_collapse", {
    shown = { "round", 1 },
    burst = {
        sound("siege_impact", -8), impact(2.2), parts.explosion("lava", 22, 4),
        fx.later(0.25, spread(1.2, parts.smoke("dirt", 0, 16, { 2, 50 }))),
    },
})

fx.effect("assemble", {
    clip = "craft", release = { sound("task_craft_carpentry") }, burst = { parts.dust(8, 40) },
})
