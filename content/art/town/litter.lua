-- What lies in the street.

local kit = require("art.kit")

---@param key string
---@param ramp string
---@param accent string
---@param ... string a drawing for each variant
local function litter(key, ramp, accent, ...)
    kit.drawn({
        key = "litter_" .. key, lies = true, drawings = { ... },
        paint = { ramp = ramp, accent = accent, tone = 3.8, kind = "tuft" },
    })
end

litter("straw", "hay", "hay",
    "....77......6./.66..577..66../...7766.77..../77..6577566.77/..566..65...../.6....77..66..",
    "..7...66../66.777..../..6655677./.7..66..../....5..77.")
litter("crock", "tile", "water",
    "..6665....../.611154..76./.765543...4./.6554.dd..../..43.deed.65/......dd..4.")
litter("bottles", "pine", "wood",
    ".......e../.......7../......876./......764./......653./.8876...../e76654..../.4433.....")
litter("scraps", "lime", "autumn",
    ".76......./7654...ee./.43...edc./....d...../..76...65./..54...4..")
litter("drain", "steel", "stone",
    [[......ff...... .....f22e..... ....f2002e.... ...f202002e... ..f20020202e.. .f2020020202d.
    ..e20200202d.. ...e202002d... ....e2002d.... .....e22d..... ......dd......]])
litter("puddle", "water", "dirt",
    [[....cccccc.... ..cc345554cc.. .c3455885554c. c345555558854c .c455775554cc. ..ccc4554cc...
    .....cccc.....]])
litter("hopscotch", "birch", "rose",
    [[..........9........... .........9.9.......... ........9.e.9...9..... .........9.9.9.9.9....
    ..........9...9.e.9... .........9.9.9.9.9.... ........9.e.9...9..... .......9.9.9.9.9......
    ......9.e.9...9....... .....9.9.9............ ....9.e.9............. ...9.9.9..............
    ..9.e.9............... ...9.9................ ....9.................]])
litter("weeds", "grass", "gold", "..f...../..6..7../7.5.6..6/.6565.5./..343.4.",
    ".7...f./.6.7.5./5.565../.4.3...")
litter("handbill", "plaster", "red",
    "...88...../..8888..../.88d888.../8838d888../.8838887../..88387.../...777....")
litter("dung", "dirt", "hay", "...32...../..3210.32./.32132.210/.10.210.../e......e..")
litter("petals", "rose", "plaster",
    "..77......g./..6....77.../g......6..../....77....76/.76..6..g...",
        ".7....76/....g.../76....7./...76...")
litter("gnawed", "bone", "red",
    "87......../.877....../76.877.87./.....876../..c...65../.8.8.8..../.77776....")
litter("horseshoe", "steel", "steel", ".6665./64..53/6....4/5....3/54..43")
litter("shavings", "wood", "wood",
    ".887....../8..6..88../.76..8..7./.......6../..887...../..6.6..87.")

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
