-- What work stirs up: `work_KIND` with each stroke of a task, and `yield_KIND` when one yields.
local fx = require("art.effects.kit.fx")
local parts = require("art.effects.kit.parts")

local later = fx.later

---@param radius number
---@param seconds number
---@return Layers
local function ripple(radius, seconds)
    return fx.with({ width = 1, glows = false }, parts.wave("ice", radius, seconds))
end

local float = fx.ball {
    ramp = "red", glows = false, life = 3.8, height = 1, size = 2.4, tone = 5, fades = 0.95,
}
fx.effect("work_fish", {
    burst = { float, ripple(14, 1.2), later(1.4, ripple(9, 1)), later(2.8, ripple(9, 1)) },
})
fx.effect("yield_fish", {
    burst = {
        ripple(22, 0.7),
        fx.with({ height = 1, forward = 0, up = { 60, 150 } }, parts.spray("ice", 14)),
    },
})

for _, kind in ipairs({ "dig", "unearth", "delve" }) do
    fx.effect("work_" .. kind, { burst = { parts.rubble("dirt", 6, 2.4), parts.dust(2, 22) } })
end
fx.effect("work_hew", { burst = { parts.rubble("stone", 5, 2), parts.dust(2, 18) } })
fx.effect("yield_cut", {
    burst = fx.with({ height = 8, forward = 0, gravity = 120 }, parts.spray("bone", 7)),
})
fx.effect("work_commune", {
    burst = {
        parts.wave("ice", 24, 0.9), parts.glitter("ice", 12, 1),
        parts.light("ice", 70, 1.2),
    },
})
