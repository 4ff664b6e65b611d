-- built_HOW, where pieces come down.
local fx = require("art.effects.kit.fx")
local parts = require("art.effects.kit.parts")

fx.effect("built_demolished", {
    shown = { "round", 1 },
    burst = { parts.dust(8, 30), parts.smoke("plaster", 4, 7, { 6, 24 }) },
})

-- The pieces shatter by themselves: this is their cloud, which spreads as they land.
fx.effect("built_fell", {
    shown = { "round", 1 },
    burst = {
        parts.shake(3, 0.9), parts.rubble("stone", 18, 6),
        parts.smoke("plaster", 10, 18, { 10, 50 }),
        fx.later(0.3, { parts.dust(26, 70), parts.smoke("bone", 16, 22, { 30, 30 }) }),
    },
})
