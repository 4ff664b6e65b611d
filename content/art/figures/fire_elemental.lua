-- A bonfire with shoulders: white at the heart and red at the edges, under a crust of cinders.
local biped = require("art.figures.parts.biped")
local blows = require("art.figures.parts.blows")
local elemental = require("art.figures.parts.elemental")
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")

local wave = motion.wave

local RED, ORANGE = paints.of("lava", 2.3, "glowing"), paints.of("lava", 3.4, "glowing")
local YELLOW, WHITE = paints.of("lava", 4.7, "glowing"), paints.of("lava", 6, "glowing")
local CINDER = paints.of("timber", 1.2)
local FLICKERS = 3

local fire = elemental.new({ key = "fire_elemental", label_height = 68, scale = 1.2 })

---A tongue of flame that leans back as it rises.
---@param bone string
---@param at Joint its foot and its radius
---@param tall number
---@param tip string the bone that shakes its point
local function tongue(bone, at, tall, tip)
    local x, y, z, radius = table.unpack(at)
    fire:tube(bone, YELLOW, {
        { x, y, z, radius * 0.8 },
        { x - tall * 0.08, y * 1.15, z + tall * 0.3, radius, paint = ORANGE },
        { x - tall * 0.2, y * 1.05, z + tall * 0.62, radius * 0.55, paint = RED },
        { x - tall * 0.15, y * 1.2, z + tall, bone = tip },
    })
end
for index = 1, FLICKERS do
    fire:bone("flicker" .. index, { parent = "chest", at = { 0, 0, 40 } })
end

fire:tube("whirl", RED, {
    { 0, 0, 0.5, 3 }, { 0, 0, 6, 4.4, paint = ORANGE }, { 0, 0, 14, 3.4, bone = "tail" },
    { 0, 0, 22, 3.4, wide = 4, bone = "hips" }, { 0, 0, 30, 4.8, wide = 7, bone = "chest" },
    { 0, 0, 35, 3.2, wide = 4.6 },
})
fire:ball("chest", YELLOW, { 2, 0, 28 }, { 3.4, 4.4, 6.4 })
fire:ball("chest", WHITE, { 3.6, 0, 29.4 }, { 2.2, 2.4, 3.2 })
fire:round(7, function(x, y, index)
    tongue("whirl", { x * 5, y * 5, 0.5, 2.2 }, 9 + index % 3 * 5, "whirl")
end)
fire:ball("head", YELLOW, { 2, 0, 39.6 }, { 3.6, 3.4, 3.8 })
fire:ball("head", CINDER, { 3.6, 0, 40.2 }, { 2.4, 3.2, 1.9 })
fire:eyes(WHITE, { 5.6, 1.5, 40.2 }, "55")
fire:ball("jaw", RED, { 4.6, 0, 37.4 }, { 1, 1.6, 0.8 })
tongue("head", { 0.6, 0, 41, 3 }, 15, "flicker1")
biped.arms(fire, {
    radii = { 2.6, 1.9, 2.4, 2 },
    paint = ORANGE,
    lower = YELLOW,
    tip = CINDER,
    size = 2.7,
})
for side, tip in pairs({ left = "flicker2", right = "flicker3" }) do
    fire:on(side, function()
        fire:ball("arm", CINDER, { 0.8, 8.2, 33.4 }, { 3, 3, 2.4 })
        tongue("head", { 0, 2.6, 40, 1.8 }, 9, tip)
        tongue("chest", { -1.6, 7.4, 33, 2.4 }, 13, tip)
        tongue("chest", { -3.6, 2.6, 28, 2.6 }, 16, "flicker1")
        tongue("hand", { 1.4, 13, 20, 2 }, 10, "hand")
    end)
end
biped.spell(fire, "lava")

fire:ball("remains", paints.of("fur", 2.2), { 0, 0, 0 }, { 8, 8, 2.6 })
fire:round(6, function(x, y, index)
    local out = 2 + index % 3 * 1.6
    fire:ball("remains", index % 2 == 0 and RED or CINDER, { x * out, y * out, 2.2 }, 1.5)
end)

elemental.clips(fire, {
    blow = blows.RAKE,
    throws = "shoot",
    stir = function(phase)
        local pose = { whirl = { yaw = 360 * phase } }
        for index = 1, FLICKERS do
            local own = 2 * phase + index / FLICKERS
            pose["flicker" .. index] = {
                z = 2.5 * wave(own),
                y = 1.6 * wave(own + phase),
                x = wave(own - 0.2),
            }
        end
        return pose
    end,
})

fire:bake()
