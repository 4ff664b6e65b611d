-- A big round head, two points and a question mark of a tail. It sits down to wash.
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")
local quadruped = require("art.figures.parts.quadruped")

local sum, wave = motion.sum, motion.wave

local COAT, STRIPE = paints.dyed("coat", 4), paints.dyed("coat", 2.6)
local WHITE = paints.of("plaster", 5.4)

local cat = quadruped.new({ key = "cat", label_height = 20 }, {
    body = { -1, 0, 7 },
    neck = { 3, 0, 8 },
    head = { 5.4, 0, 10 },
    jaw = { 6.6, 0, 9.4 },
    ear = { 5.8, 1.7, 12.6 },
    tail = { -6, 0, 8 },
    tail_tip = { -8.4, 0, 12.5 },
    fore = { { 2.6, 1.5, 6.5 }, { 2, 1.5, 3.8 }, { 2.7, 1.4, 1.5 } },
    hind = { { -4.4, 1.5, 6.8 }, { -3, 1.8, 4.4 }, { -5.4, 1.7, 2.4 } },
})
cat:trait("coat", {
    { ramp = "autumn" }, { ramp = "fur", shade = -2.4 }, { ramp = "fur" },
    { ramp = "birch", shade = 0.8 },
})

cat:part(function()
    cat:tube("hips", COAT, {
        { -5.6, 0, 7.2, 1.8 }, { -3.6, 0, 7.2, 2.4 }, { 2, 0, 7, 2.4, bone = "chest" },
        { 5, 0, 9.6, 1.8, bone = "head" },
    })
    for x = -4, 1, 2.5 do
        cat:ball(x < 0 and "hips" or "chest", STRIPE, { x, 0, 7.8 }, { 0.7, 2.6, 2.1 })
    end
end)
cat:ball("chest", WHITE, { 4, 0, 7.2 }, { 1.3, 1.5, 1.9 })
cat:tube("tail", COAT, {
    { -6, 0, 8, 0.9 }, { -8.4, 0, 10, 0.9 },
    { -8.6, 0, 13.5, 0.9, bone = "tail_tip", paint = STRIPE },
    { -8.4, 0, 16, 0.9 }, { -10.4, 0, 17, 0.7 },
})
cat:ball("head", paints.dyed("coat", 4.4), { 6.2, 0, 11 }, { 2.6, 2.9, 2.4 })
cat:ball("jaw", WHITE, { 8, 0, 10 }, { 1.1, 1.4, 0.9 })
cat:eyes(paints.of("lime", 5.6, "glowing"), { 8.5, 1.3, 11.5 }, "5")
cat:both(function()
    cat:tube("ear", STRIPE, { { 5.8, 1.7, 12.4, 1.3 }, { 5.8, 2.4, 15.6 } })
end)
quadruped.legs(cat, {
    fore = { 1.3, 1.1, 0.85, 0.75, 0.75 },
    hind = { 1.9, 1.7, 1.1, 0.75, 0.75 },
    paint = COAT,
    foot = WHITE,
    size = { 1.2, 0.9, 0.7 },
})

quadruped.idle(cat, function(phase)
    return { head = { pitch = -10 }, tail_tip = { pitch = 18 * wave(phase) } }
end)
cat:loop("graze", 190, function(phase, frame)
    local licking = frame > 3 and 1 or 0
    return {
        body = { x = -0.5, z = -1.6, pitch = -42 },
        head = { pitch = 34 + licking * (14 + frame % 2 * 12) },
        hind = { x = 2, y = 0.6, z = 0.5, pitch = -60 },
        left_fore = { x = -1.5 },
        right_fore = { x = -1.5 + 3 * licking, z = licking * (6 + frame % 2) },
        tail = { pitch = -10, roll = 70 },
        tail_tip = { pitch = 25 * wave(phase) },
    }
end)
quadruped.gaits(cat, { walk = 14, run = 36, tempo = 0.8, running = { tail = { pitch = -55 } } })
local ARCHED = sum(quadruped.STANDING, {
    body = { z = 1.5 },
    chest = { pitch = 22 },
    hips = { pitch = -22 },
    head = { pitch = -30 },
    ear = { pitch = -40 },
    tail = { pitch = 30 },
})
quadruped.fight(cat, {
    guard = ARCHED,
    blow = quadruped.pounce(ARCHED, 5),
    flank = 2.2,
    tempo = 0.8,
})

cat:bake()
