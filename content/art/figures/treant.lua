-- An oak that walks on its roots, with a face split into the trunk. It dies as a tree is felled.
local Moves = require("art.figures.parts.moves")
local biped = require("art.figures.parts.biped")
local blows = require("art.figures.parts.blows")
local motion = require("art.kit.figure.motion")
local paints = require("art.figures.parts.paints")

local wave = motion.wave

local BARK, RIDGE = paints.of("timber", 3.5), paints.of("timber", 4.7)
local MOSS, HOLLOW = paints.of("moss", 3.6), paints.of("timber", 0.2)
local LEAVES = paints.shaded(paints.dyed("leaves", 2.4), 1, -1)

local treant = biped.new({ key = "treant", label_height = 104, scale = 1.65 }, {
    hip = { 0, 3.4, 14 },
    knee = { 2, 5, 8 },
    ankle = { 0, 5.6, 2.4 },
    waist = { 0, 0, 18 },
    shoulder = { 0, 6.6, 33 },
    elbow = { -1.5, 13, 26 },
    hand = { 3, 15, 15.5 },
    head = { 2, 0, 28 },
})
treant:trait("leaves", { { ramp = "autumn" }, { ramp = "pine", shade = 0.3 }, { ramp = "russet" } })
treant:bone("crown", { parent = "chest", at = { 0, 0, 38 } })

treant:tube("hips", BARK, {
    { 0, 0, 12, 5, wide = 6 }, { 0, 0, 19, 4.8, wide = 5.2, bone = { hips = 1, chest = 1 } },
    { 0, 0, 30, 5.6, wide = 6.2, bone = "chest" }, { 0, 0, 38, 5.2, wide = 6.6 },
})
for ridge = 1, 9 do -- the grain twists as it climbs, and parts round the face
    local joints = {}
    for step = 0, ridge % 8 == 1 and 1 or 3 do
        local angle, out = (ridge - 0.7) * 0.66 + step * 0.07, step == 1 and 4.6 or 5.5
        local z = 12 + step * (8 + ridge % 3 * 0.6)
        local bone = step == 0 and "hips" or "chest"
        joints[step + 1] = { math.cos(angle) * out, math.sin(angle) * out * 1.1, z, 1, bone = bone }
    end
    treant:tube("hips", RIDGE, joints)
end

treant:ball("chest", HOLLOW, { 4.6, 0, 25.4 }, { 1.3, 3, 2.4 })
treant:tube("chest", RIDGE, { { 5.4, 0, 32.6, 0.9 }, { 7.4, 0, 29, 1.2 } })
for beard = -2, 2 do
    treant:tube("chest", MOSS, {
        { 5, beard * 1.4, 22.6, 1.2 }, { 6.2, beard * 1.5, 15 + math.abs(beard) * 1.6 },
    })
end
treant:eyes(paints.AMBER, { 5.9, 2.6, 31 }, "555/.55")
treant:both(function()
    treant:ball("chest", HOLLOW, { 4.6, 2.6, 31 }, { 1.2, 1.9, 1.6 })
    treant:tube("chest", RIDGE, { { 6, 0.6, 32.4, 0.9 }, { 4.6, 6, 35, 0.7 } })
    treant:tube("chest", paints.of("wood", 5), { { 5.7, 1.3, 27.4, 0.7 }, { 6, 1.2, 24.8 } })
    treant:tube("crown", BARK, { { 0, 3, 37, 2.6 }, { -1, 7, 43, 1.7 }, { -1, 12, 47, 1 } })
    treant:tube("crown", BARK, { { -1, 2, 38, 2.2 }, { -3, 2.6, 49, 1.2 } })
    treant:ball("arm", MOSS, { 0, 8, 35.2 }, { 2.8, 3.2, 1.4 })
    treant:tube("forearm", BARK, { { -1.5, 13, 26, 1.5 }, { -4, 17, 31, 0.8 }, { -3.4, 18, 35 } })
    treant:tube("forearm", BARK, { { -3.6, 16.4, 30, 0.8 }, { -3, 21, 32 } })
    treant:at({ 0, 5.6, 0 }, function()
        treant:round(5, function(x, y)
            treant:tube("foot", BARK, {
                { x, y, 5, 1.9 }, { x * 3.6, y * 3.2, 1.4, 1.3 }, { x * 7, y * 5.6, 0.3 },
            })
        end)
    end)
end)

local SPRAYS = {
    "..66.6./.677665/6665555/.55.544/.4..33.",
    ".7.66../766665./.655556/55.445./.3..3..",
}

---A dome of leaves. Each is a layer, because a layer holds only so many stamps.
---@param size number
local function add_clump(size)
    treant:ball("crown", LEAVES, { 0, 0, 0 }, { size, size, size * 0.62 })
    for spray = 1, 32 do
        local up, angle = 1 - spray / 26, spray * 2.4
        local out = math.sqrt(1 - up * up)
        local x, y = math.cos(angle) * out, math.sin(angle) * out
        local at = { x * (size + 1), y * (size + 1), up * (size * 0.62 + 1) }
        local paint = paints.dyed("leaves", 2.7 + 1.5 * up)
        treant:stamp("crown", paint, at, SPRAYS[spray % 2 + 1], { x, y, up + 0.9 })
    end
end
for index, clump in ipairs({
    { -3, 0, 55, 7 }, { 1, 6, 50.5, 5.4 }, { 1.5, -5.5, 50, 5.6 }, { -2, 13, 47, 5 },
    { -2, -13, 48, 5.2 }, { -8, 6, 48, 5.4 }, { -8, -6, 47.5, 5.4 },
}) do
    treant:layer("clump" .. index, function()
        treant:at(clump, function()
            add_clump(clump[4])
        end)
    end, true)
end

biped.arms(treant, { radii = { 2.6, 2, 2.4, 1.7 }, paint = BARK, size = 2 })
biped.claws(treant, RIDGE, 9)
biped.legs(treant, { radii = { 3.6, 2.9, 2.9, 2.8 }, paint = BARK })

local moves = Moves.new(treant, {
    tempo = 1.6,
    rest = { hands = { 0.2, 0.55, -0.7, pitch = 55, yaw = 30 } },
    guard = { chest = { pitch = 3 }, hands = { 0.45, 0.65, -0.1, pitch = -20, yaw = 15 } },
})
---@param phase number
---@return Pose
local function sough(phase)
    return { crown = { roll = 3 * wave(phase - 0.4), pitch = -4 + 2 * wave(2 * phase - 0.5) } }
end
moves:stand(sough, sough)
moves:tread({ lift = 1.5, roll = 5, swing = { 0.7, 0.7 }, quirk = sough })
moves:strike("attack", blows.RAKE)
moves:fall({
    depth = 5.5,
    lying = { crown = { pitch = 14 }, left = { -0.1, 0.6, -0.6, pitch = 75 } },
})

treant:bake()
