-- Tools, lights, instruments and the spellbook.
local rack = require("art.figures.person.rack")
local stuffs = require("art.figures.person.stuffs")

local HEAD, BLADE, TIMBER = stuffs.HEAD, stuffs.BLADE, stuffs.TIMBER
local BRASS, STRAP, LINEN = stuffs.BRASS, stuffs.STRAP, stuffs.LINEN
local haft, blade = rack.haft, rack.blade
local FIRE = { ramp = "glow", tone = 3.4, kind = "flame" }
local HEART = { ramp = "glow", tone = 5.6, kind = "flame" }
local THREAD = { ramp = "plaster", tone = 5, kind = "airy" }

local looks = {}
local tool = rack.kind(looks, { hand = "right", icon = { scale = 1.15 } })
local carried = rack.kind(looks, { hand = "left", icon = { turn = 0, scale = 1.2 } })

tool("pickaxe", function(pen)
    haft(pen, 5, 15)
    blade(pen, { 11.4, 7, 0.3, 13.4, 3.6, 1.1, 14, 0, 1.5, 13.4, -3.6, 1.1, 11.4, -7, 0.3 }, HEAD)
    rack.trail(pen, 15)
end, { is = "mining shouldered", icon = {} })

tool("shovel", function(pen)
    haft(pen, 7, 12)
    pen:rod(stuffs.HAFT, 0.75, { -7, -1, -1.6 }, { -7, 1, 1.6 })
    pen:moved({ roll = pen.icon and 0 or 60 }, function()
        pen:slab(HEAD, { 11, 2.9, 16, 2.9, 19, 0, 16, -2.9, 11, -2.9 }, { rim = BLADE })
    end)
end, { is = "digging shouldered", icon = {} })

tool("sickle", function(pen)
    haft(pen, 2.4, 3)
    blade(pen, { 3, 0, 0.8, 5, 2.4, 0.95, 8.6, 2.8, 1.1, 11, 0, 1, 10, -3.8, 0.3 })
end)

tool("skinning_knife", function(pen)
    haft(pen, 2.6, 2.6, stuffs.IVORY)
    blade(pen, { 2.6, -0.2, 1.1, 6, -0.3, 1.5, 9, 1.2, 0.3 })
end)

tool("fishing_pole", function(pen)
    local reed = stuffs.main("hay", 4.2)
    pen:tube(reed, { sides = 4, { -4, 0, 0, 1 }, { 12, 0, 0, 0.85 }, { 25, 0, -2, 0.65 } })
    pen:ball(stuffs.IRON, { 3.4, 0, -1.4 }, 1.3)
    pen:rod(THREAD, 0.5, { 25, 0, -2 }, { 18, 0, -8 })
    pen:ball(stuffs.RED, { 17.4, 0, -8.6 }, 1.2)
end, { is = "angling shouldered", icon = { scale = 0.85 } })

tool("smiths_hammer", function(pen)
    haft(pen, 2.5, 9)
    pen:tube(HEAD, {
        sides = 4,
        flat = true,
        { 8, 0, -2.8, 2.2 },
        { 8, 0, 1, 2 },
        { 8, 0, 3.4, 0.8 },
    })
end, { is = "hammering" })

tool("mallet", function(pen)
    haft(pen, 2.5, 7, stuffs.DARK_WOOD)
    pen:tube(stuffs.shaded(TIMBER, 1), { flat = true, { 8, 0, -3, 2.2 }, { 8, 0, 3, 2.2 } })
end, { is = "hammering" })

tool("tongs", function(pen)
    pen:pair(function(up)
        pen:rod(HEAD, 0.62, { -3, 0, 1.6 * up }, { 6, 0, 0 }, { 8.4, 0, -1.8 * up }, { 11, 0, -up })
    end)
    pen:ball({ ramp = "lava", tone = 4.4, kind = "glowing" }, { 11, 0, 0 }, 1.2)
end)

tool("saw", function(pen)
    pen:slab(stuffs.HAFT, { -2, 1.8, 2.6, 1.8, 2.6, -2.4, -2.6, -2.4 })
    local toothed = stuffs.shaded(BLADE, 0, stuffs.CHECKS)
    pen:slab(BLADE, { 2.4, 1.6, 14, 1, 14, -1, 2.4, -3 }, { rim = toothed, thick = 0.7 })
end)

tool("draw_knife", function(pen)
    haft(pen, 2, 2)
    blade(pen, { 2, 0, 0.7, 3, -2.4, 1.2, 8, -2.4, 1.2, 9, 0, 0.7 })
    pen:rod(stuffs.HAFT, 0.85, { 9, 0, 0 }, { 12.4, 0, 0 })
end)

tool("scissors", function(pen)
    pen:pair(function(up)
        blade(pen, { 1, 1.4 * up, 0.7, 3.6, 0, 0.9, 9.5, -2 * up, 0.4 })
        pen:ball(BRASS, { 0, 0, 1.8 * up }, { 1.6, 0.9, 1.3 })
    end)
end)

tool("skillet", function(pen)
    haft(pen, 2.5, 5, stuffs.DARK_WOOD)
    local pan = { 4.5, 0, 5.6, 2.6, 8.2, 3.7, 10.8, 2.6, 11.9, 0, 10.8, -2.6, 8.2, -3.7, 5.6, -2.6 }
    pen:slab(stuffs.JOINT, pan, { rim = stuffs.PLATE })
end)

tool("rolling_pin", function(pen)
    haft(pen, 2, 13.5, stuffs.DARK_WOOD)
    rack.band(pen, stuffs.shaded(TIMBER, 1.6), 2, 10, 1.8)
end)

tool("scribes_pen", function(pen)
    pen:rod(stuffs.DARK, 0.6, { -3, 0, 0 }, { 0, 0, 0 })
    blade(pen, { 0, 0, 0.6, 3, 0.3, 1.3, 7, 1, 1.7, 10.5, 2.6, 0.4 }, stuffs.main("birch", 5))
end)

tool("wand", function(pen)
    haft(pen, 2.4, 9, stuffs.main("timber", 2.6))
    rack.band(pen, BRASS, 7.6, 9)
    local crystal = { ramp = "ice", tone = 5, kind = "glowing" }
    blade(pen, { 9, 0, 0.5, 11, 0, 1.7, 13.6, 0, 0.3 }, crystal)
end, { is = "drawn" })

tool("flute", function(pen)
    haft(pen, 3, 10, stuffs.shaded(TIMBER, 1.4))
    rack.band(pen, BRASS, 9, 10.6)
    rack.band(pen, stuffs.DARK_WOOD, 3, 4, 1)
    rack.band(pen, stuffs.DARK_WOOD, 5.6, 6.6, 1)
end, { is = "piping" })

carried("torch", function(pen)
    local top = pen.icon and 1.5 or 3.5
    pen:tube(stuffs.main("timber", 2.8), {
        sides = 5,
        { -1, 0, -3, 0.8 },
        { top - 0.5, 0, 6, 1, paint = STRAP },
        { top, 0, 8.4, 1.7 },
    })
    pen:tube(HEART, {
        sides = 6,
        { top, 0, 8.6, 1.4 },
        { top, 0, 10.6, 2.1, paint = FIRE },
        { top - 0.8, 0, 14.8, 0.3 },
    })
end, { icon = { turn = 15 } })

carried("lantern", function(pen)
    pen:rod(HEAD, 0.6, { 0.6, 0, 0 }, { 0.6, 0, -3 })
    pen:tube(stuffs.PLATE, {
        sides = 6,
        flat = true,
        { 0.6, 0, -2.4, 0.8 },
        { 0.6, 0, -4.2, 2.7, paint = { ramp = "glow", tone = 5, kind = "glowing" } },
        { 0.6, 0, -8.2, 2.2, paint = stuffs.JOINT },
        { 0.6, 0, -9.4, 2.7 },
    })
end, { icon = { turn = 0, scale = 1.5 } })

carried("mortar_and_pestle", function(pen)
    local bowl = stuffs.main("stone", 4.4)
    pen:tube(bowl, {
        flat = true,
        { 1.4, 0, 0.6, 1.8 },
        { 1.4, 0, 2, 2.6 },
        { 1.4, 0, 4.2, 3.1 },
        { 1.4, 0, 4.3, 2.1, paint = stuffs.GREEN },
    })
    pen:rod(stuffs.IVORY, 0.8, { 1.4, 0, 3.6 }, { 3.6, 0, 7.6 })
end, { icon = { turn = 0, scale = 1.6 } })

carried("spellbook", function(pen)
    local desc = { facing = "x", at = 2.2, thick = 1.5, rim = BRASS, inset = 0.22 }
    pen:slab(stuffs.main("red", 2.4), { -3.2, 5, 3.2, 5, 3.2, -3, -3.2, -3 }, desc)
    pen:rod(LINEN, 1, { 2, 3.2, 4.4 }, { 2, 3.2, -2.4 })
    pen:stamp(BRASS, ".5./575/.5.", { 4, 0, 1 })
end, { icon = { from = "front", scale = 1.6 } })

carried("lute", function(pen)
    pen:moved({ roll = pen.icon and 0 or -12 }, function()
        pen:rod(stuffs.DARK_WOOD, 0.9, { 1, 0, -6 }, { 1, 0, 3 }, { -0.6, 0, 5 })
        pen:ball(stuffs.shaded(TIMBER, 1), { 1, 0, -9 }, { 2, 3.6, 4.6 })
        pen:stamp(stuffs.DARK, "55/55", { 2.9, 0, -8 })
    end)
end, { is = "strumming", icon = { from = "front", turn = 45, scale = 1.1 } })

carried("lap_harp", function(pen)
    local frame = stuffs.main("gold", 3.8)
    pen:rod(frame, 0.9, { 1.5, 0, -2 }, { 1.5, -3.6, 3 }, { 1.5, -3.6, 9.6 })
    pen:rod(frame, 0.8, { 1.5, -3.6, 9.6 }, { 1.5, 0, 7.4 }, { 1.5, 4.4, 8.2 })
    pen:rod(frame, 1.15, { 1.5, 4.4, 8.2 }, { 1.5, 0, -2 })
    for y = -1.6, 2, 1.8 do
        pen:rod(THREAD, 0.45, { 1.5, y, 7.6 }, { 1.5, y, math.abs(y) * 1.6 - 1 })
    end
end, { icon = { from = "front", scale = 1.3 } })

carried("drum", function(pen)
    local laced = stuffs.shaded(stuffs.main("red", 3.8), 0, "x.../.x.x/..x./....")
    pen:tube(LINEN, {
        flat = true,
        sides = 8,
        { 2.4, 0, 0.6, 3.4 },
        { 2.4, 0, 0, 3.6, paint = laced },
        { 2.4, 0, -4.6, 3.3, paint = BRASS },
        { 2.4, 0, -5.6, 3.3 },
    })
end, { is = "drumming", icon = { turn = 0, scale = 1.6 } })

carried("tambourine", function(pen)
    local hoop = { 0, 6.4, 2.5, 5.4, 3.5, 2.9, 2.5, 0.4, 0, -0.6, -2.5, 0.4, -3.5, 2.9, -2.5, 5.4 }
    pen:slab(LINEN, hoop, { facing = "x", at = 1.6, rim = stuffs.main("red", 3.2) })
    for at = 1, #hoop, 4 do
        pen:ball(BRASS, { 2, hoop[at + 2], hoop[at + 3] }, 0.95, { sides = 4 })
    end
end, { is = "drumming", icon = { from = "front", scale = 1.6 } })

return looks
