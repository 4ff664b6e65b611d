-- A stout old tree in full blossom, with a kind face, ribbons, and a child's swing on one bough.
local Moves = require("art.figures.parts.moves")
local biped = require("art.figures.parts.biped")
local blows = require("art.figures.parts.blows")
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")

local BARK, RIDGE = paints.of("wood", 2.6), paints.of("wood", 3.7)
local HOLLOW, BLOSSOM = paints.of("timber", 0.4), paints.shaded(paints.of("rose", 4), 1, -1.2)

local oak = biped.new({ key = "birth_oak", label_height = 104, scale = 1.7 }, {
    hip = { 0, 4.4, 11 }, knee = { 2, 6, 6.6 }, ankle = { 0, 6.6, 2.2 }, waist = { 0, 0, 15 },
    shoulder = { 0, 7.6, 29 }, elbow = { -1.5, 14, 23 }, hand = { 3, 16, 14 },
    head = { 2, 0, 25 },
})
oak:bone("crown", { parent = "chest", at = { 0, 0, 34 } })
oak:bone("swing", { parent = "crown", at = { 2, -20, 41 } })

oak:tube("hips", BARK, {
    { 0, 0, 9, 7, wide = 8 }, { 0, 0, 16, 6, wide = 6.6, bone = { hips = 1, chest = 1 } },
    { 0, 0, 27, 6.4, wide = 7, bone = "chest" }, { 0, 0, 35, 6, wide = 7.6 },
})
oak:round(7, function(x, y)
    local top = x > 0.8 and 17 or 34
    oak:tube("hips", RIDGE, {
        { x * 7, y * 8, 9, 1.1 }, { x * 5.8, y * 6.4, 16, 1 },
        { x * 6, y * 7.2, top, 1, bone = "chest" },
    })
end)
oak:eyes(paints.of("mint", 5, "glowing"), { 6.6, 2.6, 27.6 }, ".55./5..5")
oak:tube("chest", RIDGE, { { 6.2, 0, 28, 0.9 }, { 8, 0, 24.6, 1.3 } })
oak:stamp("chest", HOLLOW, { 6.8, 0, 21.6 }, "5.....5/.55555.")
oak:both(function()
    oak:ball("chest", HOLLOW, { 5.2, 2.6, 27.6 }, { 1.3, 2, 1.6 })
    oak:tube("crown", BARK, { { 0, 4, 34, 2.8 }, { 1, 11, 40, 1.8 }, { 2, 23, 42, 0.9 } })
    oak:tube("forearm", paints.of("blue", 4), { { -1, 15, 21, 1 }, { -3, 18, 16, 0.7 } })
    oak:at({ 0, 6.6, 0 }, function()
        oak:round(5, function(x, y)
            oak:tube("foot", BARK, {
                { x, y, 5, 2 }, { x * 4, y * 3.6, 1.4, 1.4 }, { x * 8, y * 6, 0.3 },
            })
        end)
    end)
end)
for _, y in ipairs({ -22.4, -17.6 }) do
    oak:tube("swing", paints.ROPE, { { 2, y, 41, 0.4 }, { 2, y, 26, 0.4 } })
end
oak:tube("swing", paints.of("red", 3.4), { { 2, -23.4, 25.6, 1 }, { 2, -16.6, 25.6, 1 } })

for index, clump in ipairs({
    { -3, 0, 52, 8 }, { 1, 8, 48, 6 }, { 1, -8, 48, 6 }, { -1, 16, 45, 5.4 },
    { -1, -16, 46, 5 }, { -8, 7, 45, 6 }, { -8, -7, 45, 6 },
}) do
    local size = clump[4]
    oak:layer("clump" .. index, function()
        oak:at(clump, function()
            oak:ball("crown", BLOSSOM, { 0, 0, 0 }, { size, size, size * 0.62 })
            for flower = 1, 30 do
                local up, angle = 1 - flower / 25, flower * 2.4
                local out = math.sqrt(1 - up * up)
                local x, y = math.cos(angle) * out, math.sin(angle) * out
                local at = { x * (size + 1), y * (size + 1), up * (size * 0.62 + 1) }
                oak:stamp("crown", paints.of("rose", 4 + 1.4 * up), at, ".66.7/67666/.5654/..4..",
                    { x, y, up + 0.9 })
            end
        end)
    end, true)
end
biped.arms(oak, { radii = { 2.8, 2.1, 2.4, 1.7 }, paint = BARK, size = 2 })
biped.claws(oak, RIDGE, 8)
biped.legs(oak, { radii = { 4, 3.2, 3.2, 3 }, paint = BARK })

local moves = Moves.new(oak, {
    tempo = 1.6,
    rest = { hands = { 0.5, 0.55, -0.5, pitch = 10, yaw = 20 } },
})
---@param phase number
---@return Pose
local function sway(phase)
    return {
        crown = { roll = 2 * motion.wave(phase) }, swing = { pitch = 24 * motion.wave(phase) },
    }
end
moves:stand(sway, sway)
moves:tread({ lift = 1.5, roll = 5, swing = { 0.7, 0.7 }, quirk = sway })
moves:strike("attack", blows.SLAM)
moves:fall({ depth = 6.5 })

oak:bake()
