-- The moves of creatures that have a look of their own.
local fx = require("art.effects.kit.fx")
local menace = require("art.effects.kit.menace")
local moves = require("art.effects.kit.moves")
local parts = require("art.effects.kit.parts")

local omen, sound, spread = menace.omen, parts.sound, parts.spread

local embers = fx.star { ramp = "lava", up = { 14, 40 }, size = { 0, 2, 0 }, tone = { 6, 3 } }
local throat = fx.ball { ramp = "lava", life = 0, size = { 1, 4, 7 }, tone = { 3, 6 } }
for key, breath in pairs { drake_breath = { 11, 7 }, dragon_breath = { 16, 9 } } do
    local size, reach = table.unpack(breath)
    fx.effect(key, omen("lava", "fire", embers), {
        shown = { "pointed", reach }, gather = throat,
        burst = {
            sound("spell_fire", -size / 2),
            menace.torrent("lava", size, {
                spread(0.8, menace.geyser("lava", size / 3)),
                spread(0.6, parts.stain("timber", 19)),
            }),
        },
    })
end

fx.effect("screech", moves.shout("violet", 12))
fx.effect("war_cry", moves.shout("blood", -2))
fx.effect("wail", omen("ice", "shadow"), {
    shown = { "round", 3 },
    burst = {
        sound("blow_roar", 9), sound("spell_drain", 2), menace.spirits("skull", "ice", 7),
        parts.front("ice", 0.7), menace.glow("ice"),
    },
})
fx.effect("strangling_roots", omen("lime", "nature", parts.rubble("dirt", 0, 1.6)), {
    shown = { "round", 1 },
    burst = {
        sound("spell_nature", -5), parts.shake(2), spread(0.9, parts.stain("dirt", 15)),
        spread(1.6, menace.ridge("timber", 36, { width = 3.4, speed = { 8, 20 } })),
        spread(1.2, menace.ridge("deep_leaf", 16)), spread(1, parts.rubble("dirt", 0, 2.4)),
    },
})
