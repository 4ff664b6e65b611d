-- More than twice a person's height: blue, with a beard of icicles, a crown of ice and an ice axe.
local Moves = require("art.figures.parts.moves")
local biped = require("art.figures.parts.biped")
local blows = require("art.figures.parts.blows")
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")

local SKIN, FACE = paints.of("blue", 4), paints.of("blue", 4.8)
local SNOW, FUR = paints.of("snow", 5.2), paints.of("birch", 4)
local ICE, HIDE = paints.of("water", 5.4, "metal"), paints.of("slate", 2)

local giant = biped.new({ key = "frost_giant", label_height = 108, scale = 2.05 }, {
    hip = { -0.5, 3.2, 19 },
    knee = { 1.5, 4, 10.6 },
    ankle = { -0.5, 4.4, 2.2 },
    waist = { -0.5, 0, 23 },
    shoulder = { 0, 8.2, 34.4 },
    elbow = { -1.5, 10.6, 27 },
    hand = { 1.6, 11, 19.6 },
    head = { 1.6, 0, 38.4 },
})

giant:tube("hips", SKIN, {
    { -0.5, 0, 18, 3.8, wide = 5 },
    { -0.2, 0, 24, 3.9, wide = 4.9, bone = { hips = 1, chest = 1 } },
    { 0, 0, 32, 5, wide = 7.4, bone = "chest" }, { 0, 0, 36.4, 3.6, wide = 5.4 },
})
giant:both(function()
    giant:ball("chest", FACE, { 2.8, 3.1, 31.6 }, { 2.5, 3.4, 2.7 })
    giant:ball("chest", FACE, { 2.7, 1.5, 27.2 }, { 1.6, 1.7, 1.4 })
    giant:ball("chest", FACE, { 2.5, 1.4, 24.6 }, { 1.5, 1.6, 1.3 })
end)
biped.kilt(giant, { paint = HIDE, belt = paints.LEATHER, deep = 4.2, wide = 5.4, length = 10 })
giant:ball("hips", paints.GOLD, { 4.2, 0, 21.5 }, { 0.8, 2, 1.8 })
biped.cape(giant, paints.of("slate", 2.6), { behind = 4.2, wide = 7.5, length = 22 })
giant:round(13, function(x, y, index) -- a white bear's pelt
    if x < 0.6 then
        giant:tube("chest", FUR, {
            { x * 1.6, y * 3, 37, 2 }, { x * 3.6, y * 7.4, 36.2, 2.5 },
            { x * 6, y * 11.6, 32 + index % 2 * 1.5 },
        })
    end
end)

giant:at(giant.frame.head, function()
    giant:ball("head", FACE, { 0.8, 0, 3.2 }, { 3.1, 3, 3.5 })
    giant:ball("head", SNOW, { -0.8, 0, 3 }, { 3, 3.5, 4 })
    giant:ball("head", SKIN, { 3.9, 0, 2.8 }, { 0.8, 0.7, 1.1 })
    giant:ball("head", SNOW, { 3, 0, 4.9 }, { 0.9, 2.5, 0.45 })
    giant:eyes(paints.of("snow", 6, "glowing"), { 3.8, 1.3, 3.8 }, "155/.55")
    giant:stamp("jaw", paints.of("blue", 0.6), { 4.4, 0, 0.9 }, "555")
    for lock = -2, 2 do
        local aside = math.abs(lock)
        giant:tube("jaw", SNOW, {
            { 3 - aside * 0.5, lock * 1.2, 0.4, 1.3 }, { 4.6 - aside * 0.3, lock * 1.2, -2.4, 1.2 },
            { 5, lock * 1.1, -9.5 + aside * 2.2 },
        })
    end
    giant:round(7, function(x, y)
        local tip = { x * 3.6, y * 4, 10.5 + x * 1.2 }
        giant:tube("head", ICE, { { x * 2.5, y * 2.7, 5.8, 1.1 }, tip, sides = 4 })
    end)
end)

biped.arms(giant, {
    radii = { 2.9, 2.1, 2.6, 1.9 },
    paint = SKIN,
    lower = paints.LEATHER,
    tip = FACE,
    size = 2.2,
})
biped.legs(giant, {
    radii = { 3.2, 2.4, 2.7, 2 },
    paint = SKIN,
    lower = HIDE,
    size = { 3.8, 2.3, 1.6 },
})
giant:both(function()
    giant:at({ 0.9, 4.1, 8.4 }, function()
        giant:round(7, function(x, y)
            giant:tube("shin", FUR, { { x * 1.8, y * 1.8, 0, 1.4 }, { x * 3.3, y * 3.3, -3 } })
        end)
    end)
end)

biped.hold(giant, "right", function()
    giant:tube("hand", paints.of("timber", 3), { { -6, 0, 0, 0.9 }, { 20, 0, 0, 1 } })
    giant:plate("hand", ICE, {
        { 14, 0, 1 }, { 18.5, 0, 1 }, { 19, 0, -2.5 }, { 23.5, 0, -5.5 }, { 19, 0, -8.4 },
        { 14, 0, -8.6 }, { 9, 0, -6.4 }, { 13.4, 0, -3 },
        thickness = 2.6,
    })
    giant:tube("hand", ICE, { { 16.4, 0, 0, 1.8 }, { 17, 0, 6.5 }, sides = 4 })
    giant:tube("hand", ICE, { { 19, 0, 0, 1.4 }, { 25, 0, 0 }, sides = 4 })
    giant:ball("hand", paints.FROST, { 16.4, 0, -4.4 }, { 1.2, 1.5, 1.2 })
end)
biped.trail(giant, 23)

local moves = Moves.new(giant, {
    tempo = 1.45,
    rest = { right = { 0.3, 0.35, -0.78, pitch = 18, yaw = 28 } },
})
moves:stand(function(phase)
    return { head = { yaw = 14 * motion.wave(phase) } }
end)
moves:tread({
    stride = 0.9,
    roll = 4,
    swing = { 0.9, 0.5 },
    running = { right = { 0.35, 0.45, -0.45, pitch = -70, yaw = 20 } },
})
moves:strike("attack", blows.SWEEP)
moves:fall({ depth = 4.8 })

giant:bake()
