-- A head taller than its band, in black iron, with a horned helm, a banner and a great axe.
local Moves = require("art.figures.parts.moves")
local biped = require("art.figures.parts.biped")
local blows = require("art.figures.parts.blows")
local motion = require("art.kit.figure.motion")
local orcs = require("art.figures.parts.orc")
local paints = require("art.figures.parts.paints")

local IRON, STEEL, GOLD, IVORY = paints.IRON, paints.STEEL, paints.GOLD, paints.IVORY
local RED = paints.of("red", 3)

local captain = orcs.new({ key = "orc_captain", label_height = 68, scale = 1.16 }, {
    girth = 1.1,
    bracers = IRON,
    breeches = paints.STRAP,
    boots = IRON,
})

captain:tube("chest", IRON, {
    { -0.6, 0, 20, 4.9, wide = 5.8 }, { 0.2, 0, 26, 6, wide = 7.8 },
    { 0.2, 0, 29.5, 5, wide = 6.6 },
})
captain:stamp("chest", IVORY, { 6.2, 0, 25 }, "55555/5.5.5/55555/.5.5.")
biped.kilt(captain, { paint = RED, belt = GOLD, deep = 4.7, wide = 5.9, length = 9 })
biped.cape(captain, paints.of("red", 2.4), { behind = 4.6, wide = 8.5, length = 22 })
captain:ball("head", IRON, { 3.4, 0, 38.2 }, { 4.7, 4.8, 3 })
captain:tube("head", STEEL, { { 3.4, 0, 40.5, 1.3 }, { 3.4, 0, 44 } })
captain:both(function()
    captain:tube("head", IVORY, {
        { 3.4, 4, 38.6, 1.6 }, { 4, 8, 39.6, 1.4 }, { 5.5, 9.2, 43, 1 }, { 6.5, 7.8, 46.5 },
    })
    captain:ball("arm", GOLD, { 0, 9, 28.8 }, { 4.5, 4.5, 1.4 }, { roll = 22 })
    captain:ball("arm", IRON, { 0, 9, 30 }, { 4.2, 4.2, 3.2 }, { roll = 22 })
    captain:tube("arm", STEEL, { { 0, 10.5, 31.5, 1.3 }, { 0, 14.5, 35 } })
end)

captain:bone("banner", { parent = "chest", at = { -7, 0, 50 } })
captain:tube("chest", paints.WOOD, { { -6, 0, 24, 0.8 }, { -7, 0, 53, 0.8 } })
captain:ball("chest", IVORY, { -7, 0, 54, }, 1.8)
captain:plate("banner", paints.of("red", 3.6), {
    { -7, 0, 51.5 }, { -19, 4, 51 }, { -15, 3, 47.5 }, { -19, 4, 43 }, { -7, 0, 43 },
})

biped.hold(captain, "right", function()
    captain:tube("hand", paints.WOOD, { { -6, 0, 0, 1 }, { 21, 0, 0, 1 }, { 25, 0, 0 } })
    for way = -1, 1, 2 do
        captain:plate("hand", STEEL, {
            { 15.5, 0, 0 }, { 19, 0, 0 }, { 19.5, 0, 3 * way }, { 23, 0, 5.5 * way },
            { 17.5, 0, 7.6 * way }, { 11.5, 0, 5.5 * way }, { 15, 0, 3 * way },
            thickness = 2.2,
        })
    end
end)
biped.trail(captain, 24)

local moves = Moves.new(captain, {
    tempo = 1.12,
    rest = {
        chest = { pitch = -4 },
        left = { 0.1, 0.15, -0.65 },
        right = { 0.15, 0.6, -0.55, pitch = -72, yaw = 95 },
    },
})
---@param phase number
---@return Pose
local function flutter(phase)
    return { banner = { yaw = 18 * motion.wave(phase) } }
end
moves:stand(flutter, flutter)
moves:tread({ roll = 4, swing = { 0.9, 0.25 }, quirk = flutter })
moves:strike("attack", blows.CHOP)
moves:fall({ depth = 5.5, forward = true })

captain:bake()
