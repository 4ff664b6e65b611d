-- A farm dog: drop ears, a white bib, a red collar, and a tail that never stops. It sits to wait.
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")
local quadruped = require("art.figures.parts.quadruped")

local sum = motion.sum

local COAT, EAR = paints.shaded(paints.dyed("coat", 3.8), -0.6, 0.6), paints.dyed("coat", 2.2)
local WHITE = paints.of("plaster", 5.2)

local dog = quadruped.new({ key = "dog", label_height = 27 }, {
    body = { -1, 0, 11.5 },
    neck = { 4.6, 0, 13 },
    head = { 8, 0, 17.4 },
    jaw = { 10, 0, 16.2 },
    ear = { 8, 2.6, 20 },
    tail = { -8.4, 0, 13.4 },
    tail_tip = { -11.4, 0, 16.5 },
    fore = { { 4, 2.3, 11 }, { 3, 2.3, 6.4 }, { 4, 2.2, 2.4 } },
    hind = { { -6.4, 2.1, 11 }, { -4.4, 2.5, 7 }, { -7.8, 2.4, 3.8 } },
})
dog:trait("coat", {
    { ramp = "hay" }, { ramp = "leather", shade = -0.5 }, { ramp = "fur", shade = -1.8 },
})

dog:tube("hips", COAT, {
    { -8.4, 0, 12, 2 }, { -6.2, 0, 11.8, 3 }, { -2.4, 0, 12, 2.8, bone = { hips = 1, chest = 1 } },
    { 3, 0, 11.6, 3.9, wide = 3.4, bone = "chest" }, { 6.2, 0, 14.4, 2.7, bone = "neck" },
    { 8, 0, 17.4, 2.3, bone = "head" },
})
dog:ball("chest", WHITE, { 5.8, 0, 11.4 }, { 1.9, 2.3, 3 })
dog:ball("neck", paints.of("red", 3.4), { 6.6, 0, 15 }, { 3.1, 3.1, 0.9 }, { pitch = 35 })
dog:tube("tail", COAT, {
    { -8.4, 0, 13.2, 1 }, { -11.4, 0, 16, 1.4, bone = "tail_tip" },
    { -11.8, 0, 18.6, 1.3, paint = WHITE },
    { -10.4, 0, 21.6 },
})
dog:ball("head", paints.dyed("coat", 4.2), { 9, 0, 18.4 }, { 3.1, 2.9, 2.8 })
dog:tube("head", WHITE, { { 10.6, 0, 17.6, 1.6 }, { 14, 0, 17.4, 1.25 } })
dog:ball("head", paints.BLACK, { 14.6, 0, 17.9 }, 0.95)
dog:tube("jaw", WHITE, { { 10, 0, 16.2, 1.1 }, { 13.2, 0, 16, 0.7 } })
dog:tube("jaw", paints.of("rose", 4), {
    { 12, 0, 16.6, 0.7 }, { 14, 0, 16, 0.8 }, { 14.4, 0, 14.8, 0.6 },
})
dog:eyes(paints.BLACK, { 11.4, 1.6, 19.5 }, "5", 0.9)
dog:both(function()
    dog:tube("ear", EAR, {
        { 8, 2.2, 20.6, 1.1 }, { 7.8, 3.7, 19, 1.6, wide = 0.9 }, { 7.8, 3.8, 16, 0.8 },
    })
end)
quadruped.legs(dog, {
    fore = { 2, 1.7, 1.2, 1, 1 },
    hind = { 2.7, 2.4, 1.5, 1, 1 },
    paint = COAT,
    sock = WHITE,
    foot = WHITE,
    size = { 1.7, 1.2, 0.9 },
})

---@param phase number
---@param frame? integer
---@return Pose
local function wag(phase, frame)
    return {
        tail = { roll = 28 * motion.wave(2 * phase) },
        jaw = { pitch = 12 + (frame or 0) % 2 * 9 },
    }
end
local SITTING = {
    body = { x = -1, z = -3, pitch = -36 },
    neck = { pitch = 20 },
    head = { pitch = 8 },
    hind = { x = 2, y = 1, pitch = -65, z = 1 },
    fore = { x = -1.5 },
}
quadruped.idle(dog, wag)
dog:loop("graze", 150, function(phase, frame)
    return sum(SITTING, wag(phase, frame), { head = { roll = frame > 4 and 16 or 0 } })
end)
quadruped.gaits(dog, {
    walk = 22,
    run = 46,
    trots = true,
    tempo = 0.8,
    quirk = wag,
    running = { tail = { pitch = -40 } },
})
local BARKING = sum(quadruped.BRACED, {
    body = { z = -1.5, pitch = 10 },
    neck = { pitch = 16 },
    head = { pitch = -26 },
})
quadruped.fight(dog, {
    guard = BARKING,
    blow = quadruped.pounce(BARKING, 6),
    flank = 3,
    tempo = 0.9,
})

dog:bake()
