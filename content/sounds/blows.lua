-- Fighting. An attack's `sound` names a pair here: swing_SOUND is heard just before the blow
-- lands and hit_SOUND when it does. The blow_ sounds are outcomes, whatever the weapon.
local kit = require("sounds.kit.sound")

local about, later = kit.about, kit.later

local SWING = { takes = 2, loudness = -27, priority = 4, reach = 14, spread = 1.5 }
local HIT = { takes = 3, loudness = -19, priority = 6, reach = 24, spread = 1.2 }

---@param name string
---@param swing fun(): table
---@param hit fun(): table
local function weapon(name, swing, hit)
    kit.sound("swing_" .. name, SWING, swing)
    kit.sound("hit_" .. name, HIT, hit)
end

---@param hz number
---@param decay number
---@param gain number
---@return Layer
local function slap(hz, decay, gain)
    return kit.noise { bands = { { hz = about(hz), q = 0.9 } }, decay = decay, gain = gain }
end

---@param hz Curve
---@param decay number
---@param gain number
---@return Layer
local function tear(hz, decay, gain)
    return kit.crackle {
        hz = 2200, bands = { { hz = about(hz), q = 1.6 } }, attack = 0.006, decay = decay,
        flutter = { hz = 90, depth = 0.8 }, gain = gain,
    }
end

weapon("fist", function()
    return kit.whoosh(650, 0.22, 1.3)
end, function()
    return { kit.thud(105, 0.15), slap(1100, 0.07, -2) }
end)

weapon("blade", function()
    return { kit.whoosh(1300, 0.29), later(0, -9, kit.whoosh(3000, 0.29, 9)) }
end, function()
    return {
        kit.thud(115, 0.13, -1), slap(2200, 0.06, -3), tear({ 4200, 1400 }, 0.24, -2),
        later(0, -15, kit.ring("metal", about(1750), 0.4)),
    }
end)

weapon("dagger", function()
    return later(0.06, 0, kit.whoosh(2100, 0.17, 2.5))
end, function()
    return { kit.thud(150, 0.08, -2), slap(2800, 0.04, -3), tear({ 3000, 1800 }, 0.14, -1) }
end)

weapon("axe", function()
    return { kit.whoosh(600, 0.36), later(0, -10, kit.whoosh(1700, 0.36, 8)) }
end, function()
    return {
        kit.thud(80, 0.24), slap(1500, 0.08, -3), tear({ 2800, 900 }, 0.26, -3),
        later(0, -16, kit.ring("metal", about(980), 0.35)),
    }
end)

weapon("club", function()
    return kit.whoosh(420, 0.34, 1.6)
end, function()
    local blow = later(0, -3, kit.knock(about(190), 0.14))
    return { kit.thud(70, 0.28), blow, tear(1100, 0.12, -8) }
end)

weapon("bite", function()
    return kit.whoosh(900, 0.2, 1)
end, function()
    return {
        kit.knock(about(950), 0.04), kit.thud(140, 0.09, -3), later(0.02, 0, tear(1700, 0.2, -1)),
    }
end)

weapon("claw", function()
    return { kit.whoosh(500, 0.36), later(0.02, -5, kit.whoosh(1500, 0.32, 4)) }
end, function()
    local layers = { kit.thud(65, 0.3) }
    for claw = 0, 2 do
        layers[#layers + 1] = later(claw * 0.035, 0, tear({ 3200, 900 }, 0.3, -4))
    end
    return layers
end)

weapon("arrow", function()
    local string = kit.saw { hz = about { 170, 140 }, low = { 2500, 300 }, decay = 0.25 }
    return { string, later(0.02, -5, kit.whoosh(2800, 0.2, 5)) }
end, function()
    return { kit.knock(about(420), 0.06), kit.thud(130, 0.1), tear(2400, 0.08, -5) }
end)

kit.sound("blow_missed", kit.with(SWING, { loudness = -29 }), function()
    local scuff = kit.crackle { hz = 2500, bands = { { hz = 1900 } }, attack = 0.03, decay = 0.2 }
    return { kit.rustle(1300, 0.12), later(0.04, -2, scuff) }
end)

kit.sound("blow_glancing", kit.with(HIT, { loudness = -25 }), function()
    return { kit.thud(160, 0.06, -3), slap(1500, 0.05, 0), tear({ 2000, 4500 }, 0.16, -6) }
end)

kit.sound("blow_heavy", kit.with(HIT, { takes = 2, loudness = -20 }), function()
    local crunch = kit.crackle { hz = 260, bands = { { hz = 1300, q = 2 } }, decay = 0.18 }
    return { kit.thud(58, 0.36), later(0.01, -4, crunch) }
end)

kit.sound("blow_blocked", HIT, function()
    return { kit.knock(about(210), 0.22), kit.thud(100, 0.12, -3) }
end)

kit.sound("blow_parried", kit.with(HIT, { loudness = -21 }), function()
    return {
        kit.ring("metal", about(1150), 0.8), later(0, -3, kit.ring("metal", about(1830), 0.6)),
        slap(4000, 0.05, 1),
    }
end)

kit.sound("body_fall", kit.with(HIT, { takes = 2, loudness = -24, priority = 4 }), function()
    return {
        kit.thud(75, 0.22), kit.rustle(1500, 0.22, -9),
        later(about(0.14), -6, kit.thud(100, 0.14)),
    }
end)

-- These belong to effects.
kit.sound("blow_sweep", kit.with(SWING, { loudness = -23, reach = 20 }), function()
    return { kit.whoosh(about(1100), 0.26), later(0.03, -5, kit.whoosh(about(3000), 0.22, 4)) }
end)

kit.sound("blow_critical", kit.with(HIT, { takes = 2, loudness = -18 }), function()
    return {
        kit.thud(60, 0.3), slap(1500, 0.12, 0), later(0, -6, kit.ring("metal", about(2400), 0.4)),
    }
end)

kit.sound("blow_absorbed", kit.with(HIT, { takes = 1, loudness = -25 }), function()
    return {
        kit.sine { hz = { 300, 520, 480 }, decay = 0.35 },
        later(0, -7, kit.ring("bell", 1400, 0.3)),
    }
end)

kit.sound("blow_stagger", kit.with(HIT, { takes = 1, loudness = -27 }), function()
    return {
        kit.knock(260, 0.1),
        kit.sine { hz = { 900, 700 }, vibrato = { hz = 8, depth = 1.2 }, decay = 0.8, gain = -8 },
    }
end)

kit.sound("blow_stomp", kit.with(HIT, { takes = 2, loudness = -16, reach = 36 }), function()
    return { kit.thud(about(44), 0.7), slap(300, 0.3, -3), tear({ 900, 400 }, 0.7, -9) }
end)

kit.sound("blow_roar", kit.with(HIT, { takes = 1, reach = 36 }), function()
    return kit.saw {
        hz = { 85, 130, 120, 80 }, jitter = { hz = 45, depth = 2 }, breath = 0.4, drive = 3,
        bands = {
            { hz = { 450, 750, 600 }, q = 4 }, { hz = 1150, q = 5 },
            { hz = 2500, q = 5, gain = -8 },
        },
        seconds = 0.9, level = { 0, 1, 0.9, 0.7, 0 },
    }
end)

kit.sound("blow_volley", kit.with(HIT, { takes = 1 }), function()
    return {
        kit.whoosh(3200, 0.25, 5),
        later(0.2, 0, kit.scatter(10, 0.6, function()
            return kit.knock(kit.between(300, 560), 0.06)
        end)),
    }
end)
