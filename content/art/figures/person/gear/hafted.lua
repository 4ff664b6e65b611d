-- Axes, maces, staves, spears and polearms.
local rack = require("art.figures.person.rack")
local stuffs = require("art.figures.person.stuffs")

local HEAD, BLADE, TIMBER = stuffs.HEAD, stuffs.BLADE, stuffs.TIMBER
local BRASS, STRAP, DARK_WOOD = stuffs.BRASS, stuffs.STRAP, stuffs.DARK_WOOD
local haft, band, blade, trail = rack.haft, rack.band, rack.blade, rack.trail

local BUTT = 18 -- of a pole, which then stands on the ground
local STAR = {
    { 1, 0, 0 }, { 0, 1, 0 }, { 0, -1, 0 },
    { 0.4, 0, 0.9 }, { 0.4, 0, -0.9 }, { -0.6, 0, 0.8 }, { -0.6, 0, -0.8 },
}

local looks = {}
local mace = rack.kind(looks, { hand = "right", is = "smashing drawn" })
local axe = rack.kind(looks, { hand = "right", is = "heaving shouldered felling" })
local staff = rack.kind(looks, { hand = "right", is = "twirling upright" })
local spear = rack.kind(looks, { hand = "right", is = "lunging upright" })
local polearm = rack.kind(looks, { hand = "right", is = "sweeping upright" })

---The bit of an axe: narrow at the haft, and flaring to a curved edge.
---@param pen Pen
---@param x number
---@param depth number negative for the back of the haft
---@param ahead number how far its edge reaches along the haft
---@param beard number and how far back
local function bit(pen, x, depth, ahead, beard)
    pen:slab(HEAD, {
        x - 1.4, 0, x + 1.4, 0, x + 1.7, -depth * 0.4, x + ahead, -depth * 0.8,
        x + (ahead - beard) / 2, -depth * 1.08, x - beard, -depth * 0.85, x - 1.7, -depth * 0.4,
    }, { rim = BLADE, inset = 0.35, thick = 1 })
end

---@param pen Pen
---@param from Vector
---@param to Vector
---@param radius? number
local function spike(pen, from, to, radius)
    pen:tube(BLADE, {
        sides = 4,
        { from[1], from[2], from[3], radius or 1.3 },
        { to[1], to[2], to[3], 0.3 },
    })
end

---The head of a hammer, across the haft.
---@param pen Pen
---@param x number
---@param radius number
---@param reach number
local function sledge(pen, x, radius, reach)
    pen:tube(BLADE, {
        sides = 6,
        flat = true,
        { x, 0, reach, radius },
        { x, 0, reach - 1.3, radius, paint = HEAD },
        { x, 0, 1.3 - reach, radius, paint = BLADE },
        { x, 0, -reach, radius },
    })
end

mace("hatchet", function(pen)
    haft(pen, 2.5, 11)
    bit(pen, 9, 4.6, 2.2, 2.8)
    trail(pen, 12)
end, { is = "smashing drawn felling" })

mace("war_axe", function(pen)
    haft(pen, 3, 14, DARK_WOOD)
    bit(pen, 11.5, 5.4, 3.6, 3.6)
    spike(pen, { 11.5, 0, 0 }, { 11, 0, 4.6 })
    trail(pen, 15)
end)

mace("club", function(pen)
    pen:tube(TIMBER, {
        sides = 6,
        { -2.5, 0, 0, 0.9 },
        { 5, 0, 0, 1.2 },
        { 12, 0, 0.4, 2.4 },
        { 14, 0, 0.4, 2 },
    })
    pen:ball(stuffs.shaded(TIMBER, -1), { 10, 1, -1.8 }, 1.1, { sides = 4 })
    band(pen, STRAP, 2, 3.6, 1.4)
    trail(pen, 15)
end)

mace("mace", function(pen)
    haft(pen, 2.5, 10)
    pen:tube(HEAD, {
        sides = 6,
        flat = true,
        { 9, 0, 0, 1.2 },
        { 11, 0, 0, 2.8, paint = BLADE },
        { 13, 0, 0, 2.8, paint = HEAD },
        { 15.5, 0, 0, 0.5 },
    })
    trail(pen, 16)
end)

mace("maul", function(pen)
    haft(pen, 3, 14.5)
    sledge(pen, 12, 2.1, 3.4)
    trail(pen, 15)
end)

mace("war_mace", function(pen)
    haft(pen, 3, 11, DARK_WOOD)
    pen:ball(HEAD, { 12.5, 0, 0 }, 2.6)
    for _, way in ipairs(STAR) do
        spike(pen, { 12.5, 0, 0 }, { 12.5 + 5 * way[1], 5 * way[2], 5 * way[3] }, 1.7)
    end
    trail(pen, 17)
end)

mace("hammer_pick", function(pen)
    haft(pen, 3, 14.5, DARK_WOOD)
    pen:tube(HEAD, { sides = 6, flat = true, { 13, 0, 3.4, 1.8 }, { 13, 0, 0, 1.3 } })
    blade(pen, { 13, 0, 1.4, 12.6, -3.4, 1.1, 10.6, -6.6, 0.3 })
    trail(pen, 15)
end)

axe("axe", function(pen)
    haft(pen, 5, 16)
    bit(pen, 13.5, 5.8, 2.6, 3.4)
    band(pen, HEAD, 12, 15, 1.5)
    trail(pen, 17)
end)

axe("battle_axe", function(pen)
    haft(pen, 6, 18, DARK_WOOD)
    bit(pen, 15, 6.6, 5, 5)
    spike(pen, { 15, 0, 0 }, { 15, 0, 4.6 })
    spike(pen, { 17.5, 0, 0 }, { 21.5, 0, 0 }, 1.1)
    trail(pen, 20)
end)

axe("double_axe", function(pen)
    haft(pen, 6, 19)
    bit(pen, 15, 6, 4.2, 4.2)
    bit(pen, 15, -6, 4.2, 4.2)
    band(pen, BRASS, 13.8, 16.2, 1.5)
    trail(pen, 20)
end)

axe("two_handed_axe", function(pen)
    haft(pen, 7, 19)
    band(pen, STRAP, 3, 7)
    bit(pen, 17, 6.8, 2.4, 6.4)
    trail(pen, 20)
end)

axe("executioners_axe", function(pen)
    haft(pen, 7, 19, { ramp = "fur", tone = 1.6 })
    band(pen, stuffs.RED, 7, 9.5)
    bit(pen, 15.5, 8.6, 6.6, 6)
    trail(pen, 22)
end)

axe("war_hammer", function(pen)
    haft(pen, 7, 19, DARK_WOOD)
    band(pen, BRASS, 11.5, 13.5)
    sledge(pen, 16.5, 2.9, 4.8)
    trail(pen, 20)
end, { is = "heaving shouldered" })

staff("quarterstaff", function(pen)
    haft(pen, BUTT, 20, TIMBER)
    band(pen, stuffs.IRON, 17.5, 20.5)
    band(pen, STRAP, 2.5, 5.5)
    trail(pen, 20)
end)

staff("gnarled_staff", function(pen)
    haft(pen, BUTT, 9, TIMBER)
    pen:tube(TIMBER, {
        sides = 5,
        { 8, 0, 0, 0.9 }, { 12, 0.5, 1, 1.1 }, { 16, 0, -0.8, 1.2 }, { 19, 1, 2, 1.4 },
        { 23, 1, 2.2, 1.3 }, { 25, -0.5, -1, 1.1 }, { 22.5, -1.4, -3, 0.7 },
    })
    pen:ball({ ramp = "lime", tone = 5, kind = "glowing" }, { 21.4, 0, -0.6 }, 1.5)
    trail(pen, 23)
end)

staff("black_staff", function(pen)
    haft(pen, BUTT, 20, stuffs.main("fur", 1.8))
    band(pen, BRASS, 17, 18.6, 1.4)
    pen:pair(function(y)
        pen:rod(BRASS, 0.6, { 18.4, 0, 0 }, { 20.6, 1.4 * y, 2.2 * y }, { 24, y, 1.6 * y })
    end)
    pen:ball({ ramp = "violet", tone = 4.6, kind = "glowing" }, { 22.2, 0, 0 }, 1.8)
    trail(pen, 23)
end)

staff("shepherds_crook", function(pen)
    haft(pen, BUTT, 20, TIMBER)
    pen:rod(TIMBER, 0.85, { 20, 0, 0 }, { 23.4, -0.4, -0.8 }, { 24.6, -1.4, -3 },
        { 23, -2.4, -5.2 }, { 19.6, -2.2, -4.8 })
    trail(pen, 23)
end)

spear("spear", function(pen)
    haft(pen, BUTT, 21)
    band(pen, stuffs.RED, 18, 20.5, 1.3)
    blade(pen, { 20.5, 0, 0.7, 23, 0, 2, 28.5, 0, 0.3 })
end)

spear("pike", function(pen)
    haft(pen, BUTT, 28, DARK_WOOD)
    pen:rod(HEAD, 0.7, { 27.5, -1, -1.8 }, { 27.5, 1, 1.8 })
    blade(pen, { 27.5, 0, 1.2, 34, 0, 0.3 })
    pen:slab(stuffs.BLUE, { 22.5, 0.6, 26, 0.6, 23.6, 6.5 }, { thick = 0.6 })
end, { icon = { scale = 0.8 } })

spear("pitchfork", function(pen)
    haft(pen, BUTT, 19.5)
    pen:rod(BLADE, 0.6, { 19, 0, 0 }, { 26.5, 0, 0 })
    pen:pair(function(y)
        pen:rod(BLADE, 0.6, { 19, 0, 0 }, { 20, 1.5 * y, 2.6 * y }, { 26, 1.5 * y, 2.6 * y })
    end)
end)

polearm("halberd", function(pen)
    haft(pen, BUTT, 24)
    bit(pen, 20.5, 5.6, 3.2, 3.6)
    spike(pen, { 20.5, 0, 0 }, { 19.5, 0, 4.4 })
    spike(pen, { 23, 0, 0 }, { 30, 0, 0 })
    trail(pen, 26)
end)

polearm("bardiche", function(pen)
    haft(pen, BUTT, 22, DARK_WOOD)
    local outline = { 12.5, -1, 20, -0.4, 28.5, -0.6, 24, -4.2, 19, -5, 14.5, -4 }
    pen:slab(HEAD, outline, { rim = BLADE })
    trail(pen, 26)
end)

polearm("scythe", function(pen)
    haft(pen, BUTT, 22)
    pen:rod(STRAP, 0.7, { 6, 0, 0 }, { 6, 1, 3 })
    blade(pen, { 21.5, 1, 1.2, 22.4, -4, 1.7, 21, -9, 1.3, 17, -13.5, 0.3 })
    trail(pen, 24)
end)

return looks
