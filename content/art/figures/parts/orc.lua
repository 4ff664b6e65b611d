-- What all orcs have: a low brow, an undershot jaw with tusks, and shoulders wider than a door.
local biped = require("art.figures.parts.biped")
local paints = require("art.figures.parts.paints")

local orc = {}

orc.SKIN = paints.dyed("skin", 4.1)
orc.FACE = paints.dyed("skin", 4.9)
local TRUNK = paints.fronted(paints.dyed("skin", 3.9), 0.7)
local BROW, SOCKET = paints.dyed("skin", 3), paints.dyed("skin", 0.8)

---@class OrcBuild
---@field girth number 1 for a warrior
---@field bracers? FigurePaint
---@field breeches? FigurePaint
---@field boots? FigurePaint

---@param self Biped
local function add_head(self)
    self:ball("head", orc.FACE, { 4, 0, 35.6 }, { 4.4, 4.4, 4.2 })
    self:ball("head", BROW, { 6.4, 0, 38 }, { 1.4, 3.4, 0.8 })
    self:ball("head", BROW, { 8.5, 0, 34.8 }, { 1, 1.3, 0.8 })
    self:ball("jaw", paints.MOUTH, { 5.8, 0, 32.8 }, { 3, 3.2, 1 })
    self:ball("jaw", orc.FACE, { 5.4, 0, 31.6 }, { 4, 4.2, 1.9 })
    self:eyes(paints.AMBER, { 7.5, 1.7, 36.2 }, "5")
    self:both(function()
        self:ball("head", SOCKET, { 7.2, 1.9, 36.5 }, { 1.1, 1.6, 1.1 }, { roll = -20 })
        self:tube("jaw", paints.IVORY, { { 8.4, 2.6, 32, 0.95 }, { 9.4, 3.4, 35.2, 0.45 } })
        self:tube("head", orc.FACE, { { 3, 3.8, 35.6, 1.7 }, { 0.5, 8.6, 38.2 } })
    end)
end

---A naked orc.
---@param desc CreatureDesc
---@param build OrcBuild
---@return Biped
function orc.new(desc, build)
    local girth = build.girth
    local span = 7.4 * girth
    local self = biped.new(desc, {
        hip = { -1, 3.1 * girth, 16 },
        knee = { 1.5, 4.1 * girth, 9 },
        ankle = { -0.5, 4.4 * girth, 2.3 },
        waist = { -1, 0, 20 },
        shoulder = { 0, span, 28.6 },
        elbow = { -1.5, span + 2.4, 22.4 },
        hand = { 2, span + 2.8, 16 },
        head = { 2.5, 0, 32.4 },
    })
    -- Darker and bluer than grass, so that it stands out from a meadow.
    self:trait("skin", {
        { ramp = "pine", shade = 0.2 },
        { ramp = "pine", shade = -0.2 },
        { ramp = "moss", shade = -0.9 },
    })
    self:tube("hips", TRUNK, {
        { -1, 0, 15.5, 3.6 * girth, wide = 4.8 * girth },
        { -0.6, 0, 20.5, 4 * girth, wide = 4.8 * girth, bone = { hips = 1, chest = 1 } },
        { 0, 0, 26.5, 5 * girth, wide = 7 * girth, bone = "chest" },
        { 0.4, 0, 31, 3.8 * girth, wide = 5 * girth },
    })
    add_head(self)
    biped.arms(self, {
        radii = { 2.8 * girth, 2 * girth, 2.5 * girth, 1.8 * girth },
        paint = orc.SKIN,
        lower = build.bracers,
        tip = orc.FACE,
        size = 2.2,
    })
    biped.legs(self, {
        radii = { 3 * girth, 2.4 * girth, 2.5 * girth, 1.8 * girth },
        paint = build.breeches or orc.SKIN,
        lower = build.boots,
        size = { 3.6, 2.1, 1.5 },
    })
    return self
end

return orc
