-- What is sold, as stamps: each is its colours and its rows.

local wright = require("art.town.parts.wright")
local wares = require("art.furniture.parts.wares")

local goods = {}

local DRAWINGS = {
    cob = { "hay", "..7776../.786865./76566554/.544443." },
    stick = { "hay", ".76/775/586/765/586/765/654/.4." },
    pie = { "hay red", ".77776./77cdc75/6777754/.44433." },
    pretzel = { "hay", ".66.66./6..6..5/6.5.5.4/.55.44." },
    joint = { "red plaster", "..g../..f../.665./67654/67754/65543/.443." },
    chop = { "rose plaster", ".fggf./f5655f/f55g4e/.eeee." },
    sausage = { "russet", ".3./654/654/.3./654/654/.3./654/.4." },
    fowl = { "skin", ".3.3./.5.5./.765./77654/76554/.654./..5../..54." },
    fish = { "steel blue", "..ddcc...c/.7a7666cc./.899877..c" },
    salmon = { "rose steel", "..ccdd..d/7a77666d./.88776..c" },
    kipper = { "steel blue", "c.c/.c./.7c/87c/87c/87d/8ad/.7." },
    crab = { "red", "76...76/6.....5/.67765./5666554/4.4.4.3" },
    cabbage = { "lime", ".7776./768865/657754/.4443." },
    carrots = { "autumn leaf", "e.f.e/.ede./76765/65654/5.5.4/4.4.." },
    apples = { "red", "...76.../..7654../.765476./76476543/54.5443." },
    lemons = { "gold", "...87.../..8765../.876587./87587654/65.6554." },
    grapes = { "violet leaf", "..ee./76765/.6565/.565./..4.." },
    onions = { "sand", ".3./.76/765/.4./76./655/.4./765/.4." },
    cheese = { "gold", ".788887./88888886/67777764/56555543/.444433." },
    wedge = { "gold", "...88./.88887/888886/646654/665643" },
    pot = { "tile", ".7776./.5114./776554/765543/.5443." },
    vase = { "blue plaster", "7665/.54./7654/gffe/6543/.43." },
    bowl = { "teal", ".7777./722225/.6543." },
    helm = { "steel", "..87../.8765./876654/606044/65.543/5...43" },
    shield = { "red gold", "eeeeeee/e66f54d/e6fff4d/e66f44d/.e654d./..e4d../...d..." },
    potion = { "rose plaster", "..c../..f../.7f6./79654/66543/.443." },
    phial = { "teal plaster", ".c./.f./976/865/754/643" },
    roses = { "red leaf", ".76.76./765765./.c76d65/.dc54c./..dcd../..cdc.." },
    irises = { "violet leaf", ".8..7../776876./.5.65.7/.d.d.65/..dcd../..cdc.." },
    daffodils = { "gold leaf", ".88..8./8768876/.d87.d./.dc6dc./..dcd../..cdc.." },
    herb = { "lime hay", "..e../..d../.656./65654/56545/5.4.4" },
    lavender = { "violet leaf", "..d../..d../.dcd./76765/65654/5.5.4" },
    toadstool = { "red plaster", ".7g6./g65g4/..f../..e.." },
    ring = { "gold red", ".ed./8..6/7..5/.65." },
    necklace = { "gold blue", "8.....6/7.....6/.7...6./..7f5../...d..." },
    crown = { "gold red", "8..8..6/87.7.65/87d7d54/6665543" },
    fox = { "autumn plaster", "6...5/66554/.6g4./76554/66554/.654./66544/5.5.3/.654./.654./..g.." },
    wolf = { "fur", "7...6/77665/.716./87665/77655/.765./77654/6.6.4/..6../.765./..5.." },
    tusk = { "bone", "....9/....8/...87/..876/8876./665.." },
    hen = { "plaster red", ".dd..../e88...7/.887776/.787665/..6654./...d..." },
    boot = { "leather", "776../654../654../6554./65554/22222" },
    hat = { "blue rose", "....ff/..66f./.6654./776543" },
    scroll = { "plaster red", ".999d9997/7888c8874/.555.555." },
}

--- Stands the named drawings, or furniture's wares, in a row that runs east from a point.
---@param m Model
---@param names string parted by spaces
---@param from Vector
---@param spacing? number
function goods.row(m, names, from, spacing)
    local x, y, z = table.unpack(from)
    for name in names:gmatch("%S+") do
        local drawing = DRAWINGS[name]
        if drawing then
            wright.draw(m, drawing[1], { x, y, z + 1 }, drawing[2])
        else
            wares.put(m, name, { x, y, z })
        end
        x = x + (spacing or 0)
    end
end

return goods
