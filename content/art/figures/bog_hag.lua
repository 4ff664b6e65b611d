-- All hump, nose and weedy hair, hobbling behind a crook with a marsh light hung from it.
local Moves = require("art.figures.parts.moves")
local biped = require("art.figures.parts.biped")
local blows = require("art.figures.parts.blows")
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")

local SKIN, HAIR = paints.of("lime", 4.4), paints.of("birch", 2.2)
local RAGS, SHAWL = paints.of("timber", 2.2), paints.of("teal", 1.9)
local WEED, CAP = paints.of("moss", 3.6), paints.of("red", 3.6)

local hag = biped.new({ key = "bog_hag", label_height = 48 }, {
    hip = { -2, 2.8, 14 },
    knee = { 1, 3.4, 8 },
    ankle = { -1, 3.6, 2 },
    waist = { -2, 0, 17 },
    shoulder = { 2, 5.6, 25.5 },
    elbow = { 0.5, 8.4, 19.5 },
    hand = { 4, 8.6, 13 },
    head = { 6.5, 0, 26.5 },
})

biped.kilt(hag, { paint = RAGS, belt = paints.ROPE, deep = 5, wide = 5.6, length = 13.5 })
hag:part(function()
    hag:ball("chest", SHAWL, { -1.6, 0, 25.5 }, { 7, 6.4, 7.4 }, { pitch = 20 })
    hag:round(9, function(x, y, index)
        hag:tube("chest", index % 3 == 0 and WEED or SHAWL, {
            { x * 4.6 - 1.6, y * 4.6, 24, 2.3 }, { x * 7 - 2, y * 7, 15 + index % 2 * 2 },
        })
    end)
end)
for _, toadstool in ipairs({ { -3, 2, 34.6, 2.6 }, { -6.4, -2.4, 32, 2 } }) do
    local x, y, z, size = table.unpack(toadstool)
    hag:tube("chest", paints.IVORY, { { x + 0.6, y, z - 4, 0.8 }, { x, y, z, 0.8 } })
    hag:ball("chest", CAP, { x, y, z + 0.4 }, { size, size, 1.2 })
    hag:stamp("chest", paints.IVORY, { x, y, z + 1.6 }, "5", { 0, 0, 1 })
end

hag:at(hag.frame.head, function()
    hag:ball("head", SKIN, { 1.8, 0, 2.4 }, { 3.7, 3.6, 3.9 })
    hag:tube("head", SKIN, { { 4.8, 0, 2.6, 1.2 }, { 8.4, 0, 2, 1.1 }, { 10, 0, -0.8 } })
    hag:ball("jaw", paints.MOUTH, { 4, 0, -0.3 }, { 1.4, 1.9, 0.8 })
    hag:tube("jaw", SKIN, { { 2.4, 0, -1, 2 }, { 6.6, 0, -2.8, 0.7 } })
    hag:eyes(paints.EMBER, { 5.3, 1.9, 3.6 }, "5")
    hag:part(function()
        hag:ball("head", HAIR, { -0.2, 0, 3.6 }, { 3.6, 4, 3.4 })
        hag:both(function()
            hag:tube("head", HAIR, {
                { 1.6, 2.6, 5, 1.5 }, { 1.4, 4.4, 0, 1.5 }, { 2.4, 4.4, -10 },
            })
        end)
    end)
end)

biped.arms(hag, {
    radii = { 2, 1.7, 1.1, 0.9 },
    paint = SHAWL,
    lower = SKIN,
    size = 1.5,
    tip = SKIN,
})
biped.claws(hag, SKIN, 4.5)
biped.legs(hag, { radii = { 1.6, 1.2, 1.2, 1 }, paint = SKIN, size = { 3.6, 1.5, 1 } })
biped.hold(hag, "right", function()
    hag:tube("hand", paints.WOOD, {
        { -20, 0, 0, 0.8 }, { -6, 0, 0.8, 0.9 }, { 6, 0, -0.6, 0.9 }, { 17, 0, 1, 1 },
        { 21, 1, -2, 1 }, { 19.5, 2.5, -6, 0.8 }, { 16, 2.5, -6.4, 0.5 },
    })
    hag:ball("hand", paints.WITCHFIRE, { 13.4, 2.5, -6.4 }, { 2.6, 2.1, 2.1 })
end)
biped.spell(hag, "teal")

local moves = Moves.new(hag, {
    rest = {
        chest = { pitch = 6 },
        head = { pitch = -22, z = 1 },
        left = { 0.5, 0.15, -0.4, pitch = 30 },
        right = { 0.1, 0.75, -0.3, pitch = -92, yaw = 75 },
    },
    guard = { right = { 0.5, 0.5, -0.25, pitch = -92 }, left = { 0.65, 0.3, 0, pitch = -25 } },
})
---@param _ number
---@param frame integer
---@return Pose
local function cackle(_, frame)
    local heave = frame > 3 and frame % 2 or 0
    return { jaw = { pitch = 22 * heave }, head = { pitch = -12 * heave }, chest = { z = heave } }
end
moves:stand(cackle, cackle)
moves:tread({
    stride = 0.9,
    lift = 0.7,
    roll = 8,
    swing = { 0.4, 0.6 },
    quirk = function(phase)
        return {
            hips = { z = motion.wave(phase) },
            chest = { pitch = 5 * motion.wave(phase - 0.6) },
        }
    end,
})
moves:strike("attack", blows.RAKE)
moves:strike("cast", blows.CAST)
moves:fall({ depth = 5, forward = true, lying = { head = { pitch = -30, yaw = 70, x = -3 } } })

hag:bake()
