-- What lies in the street.

local kit = require("art.kit")

-- These are part of the ground, and have no outline.
local FLUSH = { drain = true, hopscotch = true, petals = true, puddle = true, straw = true }

---@param key string
---@param ramp string
---@param accent string
---@param ... string a drawing for each variant
local function litter(key, ramp, accent, ...)
    kit.drawn({
        key = "litter_" .. key, lies = true, drawings = { ... },
        paint = { ramp = ramp, accent = accent, tone = 3.8, kind = FLUSH[key] and "tuft" or nil },
    })
end

litter("straw", "hay", "hay",
    "....77......6./.66..577..66../...7766.77..../77..6577566.77/..566..65...../.6....77..66..",
    "..7...66../66.777..../..6655677./.7..66..../....5..77.")
litter("crock", "tile", "water",
    [[...66665........ .6677765.6...... 66777761.1...76. 6776661115...654 566655511dd.....
    .5554444deedd... ..4443.deeeeed.. ........dddd..65]])
litter("bottles", "pine", "plaster",
    [[.ee............. .87............. .87............. 8876............ 8766............
    ffff...8888876.. feee.e887ffe665. 7655...76eee554. 6544............]])
litter("scraps", "red", "plaster",
    [[..2............... .665.............. 66554..ff.f.f...f. .ffe..fbffffffff..
    .fbe...ee.e.e...e. 65544............. .443..............]])
litter("drain", "steel", "stone",
    [[......ff...... .....f22e..... ....f2002e.... ...f202002e... ..f20020202e.. .f2020020202d.
    ..e20200202d.. ...e202002d... ....e2002d.... .....e22d..... ......dd......]])
litter("puddle", "water", "dirt",
    [[....cccccc.... ..cc345554cc.. .c3455885554c. c345555558854c .c455775554cc. ..ccc4554cc...
    .....cccc.....]])
litter("hopscotch", "birch", "rose", [[
    ................999999999........ ................9.......9........
    ................9..ggg..9........ ................9....g..9........
    99999999999999999...gg..999999999 9.......9.......9....g..9.......9
    9...g...9..ggg..9..ggg..9..ggg..9 9..gg...9....g..9.......9..g....9
    9...g...9..ggg..999999999..ggg..9 9...g...9..g....9.......9....g..9
    9..ggg..9..ggg..9..g.g..9..ggg..9 9.......9.......9..g.g..9.......9
    99999999999999999..ggg..999999999 ................9....g..9........
    ................9....g..9........ ................9.......9........
    ................999999999........]])
litter("weeds", "grass", "gold", "..f...../..6..7../7.5.6..6/.6565.5./..343.4.",
    ".7...f./.6.7.5./5.565../.4.3...")
litter("handbill", "plaster", "red",
    "88888888./8cccccc8./88888888./83383338./88888887./833338377/888888766/.8877775.")
litter("dung", "dirt", "hay",
    "....43...../...5432..../...3210.43./.5432.54321/543321.210./.2110....e.")
litter("petals", "rose", "plaster",
    "..77......g./..6....77.../g......6..../....77....76/.76..6..g...",
        ".7....76/....g.../76....7./...76...")
litter("gnawed", "bone", "red",
    [[88....ddc....88. 887.dddccb..887. .8888dccb888876. 877..ccb....776. 76...........65.]])
litter("purse", "leather", "gold",
    [[.76.65...... ..ccc....... .76654...... 7766554..ff. 766554.f.ee. .5443.fe...f]])
litter("shavings", "wood", "wood",
    [[.9998........ 9....8..998.. 8.88.7.9...8. 8.7..7.8.8.7. .7.776..7.6.. ..7......7...]])

kit.sprite({
    key = "town_mosaic", units = "texels", occlusion = 0,
    build = function(m)
        local function sunburst(x, y)
            local reach = math.sqrt((x - 16) ^ 2 + (y - 16) ^ 2)
            local ray = math.abs(math.atan(y - 16, x - 16) * 4 / math.pi % 1 - 0.5)
            local grain = kit.hash(x / 2, y / 2, 1) * 0.6
            if reach > 19.5 then
                return grain, ray > 0.25 and "tile" or "plaster"
            end
            return grain, reach < 5 + ray * 26 and "gold" or "blue"
        end
        m:paint({ ramp = "plaster", tone = 3.2, pattern = sunburst, kind = "tuft" })
        m:lathe({ 16, 16, 0.3 }, { { 23, 0 }, { 0, 0 } }, { sides = 24 })
    end,
})
