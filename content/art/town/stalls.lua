-- A market stall for each trade. Each is two tiles long, and its roof is set back from its goods.

local w = require("art.town.parts.wright")
local goods = require("art.town.parts.goods")

local P, TOP = w.paints, 14

---@param m Model
---@param front Paint
---@param top? Paint
local function counter(m, front, top)
    w.box(m, front, { -6, -2, 0 }, { 22, 7, TOP - 2 })
    w.box(m, top or P.boards, { -7, -4, TOP - 2 }, { 23, 8, TOP })
    w.post(m, P.lamp, { 24, -3, 34 }, 1.5, 6)
    w.turn(m, P.iron, { 24, -3, 40 }, { 2.4, 0, 0, 4 }, w.SQUARE)
end

--- Two posts, and a rail to hang things from.
---@param m Model
---@param paint? Paint
local function frame(m, paint)
    for x = -7, 23, 30 do
        w.post(m, paint or P.beam, { x, -6, 0 }, 0.9, 58)
        w.rod(m, paint or P.beam, 0.7, { x, -6, 40 }, { x, 3, 52 })
    end
    w.box(m, P.beam, { -7, -6, 32 }, { 23, -5, 33 })
end

---@param dye Paint
---@param other? Paint
---@return fun(m: Model)
local function striped(dye, other)
    return function(m)
        frame(m)
        for stripe = 0, 6 do
            local x, paint = -9.5 + stripe * 5, stripe % 2 == 0 and dye or other or P.linen
            w.bar(m, paint, { -8, 60, 4, 53, 4, 52, -8, 59 }, x, x + 5)
            w.plate(m, paint, { x, 53, x, 50, x + 2.5, 48, x + 5, 50, x + 5, 53 }, 3.8)
        end
    end
end

---@param cover Paint
---@return fun(m: Model)
local function gabled(cover)
    return function(m)
        frame(m)
        w.roof(m, cover, { -9, -4, 63 }, 25, 7, 9)
    end
end

---@param dye Paint
---@return fun(m: Model)
local function pavilion(dye)
    return function(m)
        frame(m, P.gold)
        m:paint(dye)
        local corners = { { -9, -9, 53 }, { 25, -9, 53 }, { 25, 3, 53 }, { -9, 3, 53 } }
        for i, corner in ipairs(corners) do
            m:face({ corner, corners[i % 4 + 1], { 8, -3, 70 } })
        end
        w.box(m, { ramp = "gold", tone = 4.2, pattern = "planks" }, { -9, -9, 50 }, { 25, 3, 53 })
        w.ball(m, P.gold, { 8, -3, 72 }, 1.6)
    end
end

---@param m Model
local function bower(m)
    for x = -7, 23, 30 do
        w.rod(m, P.marble, 1.1, { x, -6, 0 }, { x, -6, 40 }, { x * 0.7 + 2.4, -4, 55 })
    end
    w.box(m, P.beam, { -7, -6, 32 }, { 23, -5, 33 })
    for x = -3, 21, 8 do
        w.shrub(m, { x - 1, -4, 58 - math.abs(x - 9) * 0.5 }, { 6, 4, 4 }, "rose", "lime")
    end
end

---@param m Model
local function hide_roof(m)
    for x = -7, 23, 30 do
        w.rod(m, P.bone, 2, { x, -7, 0 }, { x, -8, 36, 1.8 }, { x, -4, 58, 1.3 }, { x, 3, 68, 0.4 })
    end
    w.box(m, P.beam, { -7, -6, 32 }, { 23, -5, 33 })
    for x = -7, 13, 10 do
        local pelt = { ramp = "leather", tone = x == 3 and 2.8 or 4, pattern = "plaster" }
        w.bar(m, pelt, { -8, 56, 3, 51, 3, 50, -8, 55 }, x, x + 10)
        w.plate(m, pelt, { x, 51, x + 4, 45, x + 10, 51 }, 2.8)
    end
end

local GREEN = { ramp = "leaf", tone = 3.8 }
local ROSE, DARK = { ramp = "rose", tone = 3.8 }, { ramp = "timber", tone = 2.6 }

-- The roof, the counter's front and top; then what hangs, stands behind and lies in front.
local STALLS = {
    baker = { gabled(P.straw), P.planks, DARK,
        "pretzel pretzel pretzel", "stick stick cob stick stick", "cob pie cob pie" },
    butcher = { striped(P.red), P.planks, { ramp = "slate", tone = 2.2 },
        "joint sausage fowl sausage joint", "ham ham ham", "chop chop roast chop" },
    fish = { striped(P.blue), P.planks, { ramp = "water", tone = 2.4 },
        "kipper kipper kipper kipper kipper", "fish salmon fish", "crab fish crab fish" },
    greens = { striped(GREEN), P.wicker, DARK,
        "onions carrots onions carrots", "cabbage apples cabbage lemons", "apples grapes cabbage" },
    potter = { gabled({ ramp = "tile", tone = 3.8, pattern = "tiles" }), P.planks,
        { ramp = "slate", tone = 2 },
        "jug jug jug jug", "vase pot vase pot vase", "bowl pot bowl jug" },
    arms = { gabled(P.slates), P.granite, P.red,
        "shield hammer shield", "sword axe sword sword", "helm helm helm" },
    potions = { pavilion(P.violet), P.violet, DARK,
        "herb lavender herb", "phial potion phial potion phial", "flask book potion skull" },
    flowers = { striped(ROSE), P.wicker, P.boards,
        "lavender herb lavender", "irises roses daffodils irises", "roses daffodils irises roses" },
    cheese = { striped(P.yellow), P.planks, P.blue,
        "onions sausage onions", "cheese cheese cheese", "wedge cheese wedge jug" },
    furs = { gabled({ ramp = "timber", tone = 4, pattern = "planks" }), P.log,
        { ramp = "pine", tone = 2 },
        "fox wolf fox wolf", "", "boot boot hat boot" },
    jewels = { pavilion(P.red), P.marble, { ramp = "blue", tone = 1.8 },
        "necklace necklace necklace", "goblet crown scales goblet", "ring necklace ring coins" },
    herbs = { bower, P.wicker, { ramp = "moss", tone = 2.4 },
        "herb lavender herb lavender", "phial herb phial", "toadstool bowl toadstool grapes" },
    bones = { hide_roof, P.log, { ramp = "red", tone = 1.8 },
        "joint skull wolf skull", "tusk axe tusk", "skull tusk ham skull" },
    scribe = { pavilion(P.teal), P.planks, DARK,
        "paper paper paper", "book quill book", "scroll scroll scroll" },
}

---@param m Model
---@param names string
---@param y number
---@param z number
local function spread(m, names, y, z)
    local _, count = names:gsub("%S+", "")
    local spacing = 27 / math.max(count, 1)
    goods.row(m, names, { -5.5 + spacing / 2, y, z }, spacing)
end

for trade, stall in pairs(STALLS) do
    w.twins("stall_" .. trade, function(m)
        stall[1](m)
        counter(m, stall[2], stall[3])
        spread(m, stall[4], -4, trade == "furs" and 20 or 24)
        spread(m, stall[5], 0, TOP)
        spread(m, stall[6], 6, TOP)
    end)
end

w.twins("stall_cloth", function(m)
    striped(P.teal, P.yellow)(m)
    counter(m, P.planks)
    for i, dye in ipairs({ P.red, P.linen, P.blue, P.yellow, P.violet }) do
        local x = i * 5.6 - 9
        w.rod(m, dye, 2.2, { x, -2, TOP + 2 }, { x, 6, TOP + 2 })
        w.box(m, dye, { x - 2, 8, 3 + i % 2 * 4 }, { x + 2, 8.5, TOP + 1 })
    end
end)

w.twins("stall_spice", function(m)
    pavilion({ ramp = "autumn", tone = 3.8 })(m)
    counter(m, P.sandstone, DARK)
    for i, ramp in ipairs({ "red", "gold", "lime", "autumn" }) do
        local at = { i * 7 - 9.5, 3, TOP }
        w.turn(m, P.linen, at, { 2, 0, 3.3, 2 })
        w.turn(m, { ramp = ramp, tone = 4 }, at, { 2.8, 2, 0, 10 })
    end
    spread(m, "onions sausage herb sausage", -4, 24)
end)

w.twins("stall_shuttered", function(m)
    w.box(m, P.planks, { -6, -6, 0 }, { 22, 3, 40 })
    for x = -4, 9, 13 do
        w.box(m, { ramp = "teal", tone = 3.2, pattern = "boards" }, { x, 3, 15 }, { x + 11, 4, 33 })
    end
    w.box(m, P.iron, { -5, 4, 21 }, { 21, 4.6, 23 })
    w.box(m, P.pale, { -7, 3, 12 }, { 23, 7, 14 })
    w.draw(m, "gold", { 8, 6, 19 }, ".66./6..4/7665/6154/5443")
    w.roof(m, P.slates, { -8, -2, 49 }, 24, 6, 8)
end)
