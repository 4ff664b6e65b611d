-- The dragon's fire, on the hidden bone `breath`. Occlusion is worked out within a figure's bounds
-- from the layers that always show, so the fire is a trait's, lies along the neck, and is moved out
-- of the jaws by the poses that show it.
local vector = require("art.kit.vector")

local HEIGHT, TONGUES = 57, 7

---@param tone number
---@return FigurePaint
local function flame(tone)
    return { ramp = "lava", tone = tone, kind = "flame" }
end

---@param dragon Figure
return function(dragon)
    dragon:bone("breath", { parent = "head", at = { 0, 0, HEIGHT }, hidden = true })
    dragon:trait("breath", { { layer = "fire" } })
    local fire = dragon:layer("fire")
    fire:tube({
        { 0, 0, HEIGHT, radius = 1.8, bone = "breath", paint = flame(6) },
        { 14, 0, HEIGHT, radius = 4.4, paint = flame(5.4) },
        { 30, 0, HEIGHT, radius = 8, paint = flame(4.4) },
    })
    for tongue = 1, TONGUES do
        local y, z = table.unpack(vector.polar(tongue / TONGUES * 2 * math.pi, 1))
        fire:tube({
            { 28, y * 4.6, HEIGHT + z * 4.6, radius = 4.6, bone = "breath", paint = flame(4.4) },
            { 38, y * 8, HEIGHT + z * 8, radius = 3.8, paint = flame(3.4) },
            { 47 + tongue % 3 * 3, y * 11, HEIGHT + z * 11, radius = 0.4, paint = flame(2.4) },
        })
    end
end
