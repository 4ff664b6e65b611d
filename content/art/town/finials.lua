-- What crowns the roof of a temple, a guildhall or a keep. Each is rooted below the ridge.

local w = require("art.town.parts.wright")

local P, FOOT = w.paints, { 0, 0, 0 }

---@param key string
---@param build fun(m: Model)
local function finial(key, build)
    w.prop("finial_" .. key, function(m)
        m:placed({ scale = 1.4 }, function() build(m) end)
    end)
end

--- An open lantern with a bell in it.
---@param m Model
---@param wall Paint
---@param height number of the wall
local function belfry(m, wall, height)
    w.post(m, wall, FOOT, 10, height)
    w.post(m, P.stone, { 0, 0, height }, 11, 3)
    for corner = 0, 3 do
        w.post(m, wall, { corner % 2 * 16 - 8, corner // 2 * 16 - 8, height + 3 }, 2, 28)
    end
    w.turn(m, P.gold, { 3, 3, height + 9 }, { 5.4, 0, 3.8, 4, 3, 12, 0, 16 })
    w.post(m, P.stone, { 0, 0, height + 31 }, 11, 3)
end

finial("steeple", function(m)
    belfry(m, P.granite, 36)
    w.turn(m, P.slates, { 0, 0, 70 }, { 16, 0, 8, 16, 0, 84 }, w.SQUARE)
    w.draw(m, "gold", { 0, 0, 152 }, "..7../..7../87765/..6../..6../..6../..6..", 4.4)
end)

finial("dome", function(m)
    w.turn(m, P.sandstone, FOOT, { 18, 0, 18, 40, 20, 42, 20, 45, 0, 45 }, w.OCTAGON)
    for turn = -22.5, 112.5, 45 do
        m:placed({ turn = turn }, function()
            w.box(m, { ramp = "glow", tone = 4.4, glow = "window" }, { 16, -2, 22 }, { 17, 2, 36 })
        end)
    end
    w.turn(m, P.gold, { 0, 0, 45 },
        { 17.5, 0, 17, 10, 13.5, 22, 7, 31, 3, 33, 3, 44, 4, 45, 0, 58 }, { sides = 20 })
end)

finial("moon_spire", function(m)
    w.turn(m, P.marble, FOOT, { 11, 0, 8, 30, 8, 56, 11, 62 }, w.OCTAGON)
    for turn = 22.5, 67.5, 45 do
        m:placed({ turn = turn }, function()
            w.box(m, { ramp = "ice", tone = 5, glow = "window" }, { 7, -1.4, 34 }, { 7.8, 1.4, 52 })
        end)
    end
    w.turn(m, { ramp = "teal", tone = 3.8, pattern = "tiles" }, { 0, 0, 62 },
        { 14, 0, 7, 14, 3, 40, 0, 76 }, w.OCTAGON)
    w.draw(m, "steel", { 0, 0, 136 }, "8.......7/8.......7/88.....77/.888.777./..88776..", 4.6)
end)

finial("tusks", function(m)
    w.post(m, P.log, FOOT, 3, 50)
    w.facing(m, FOOT, function()
        for side = -1, 1, 2 do
            w.rod(m, P.bone, 3, { 2 * side, 0, 14 }, { 14 * side, 0, 32 }, { 19 * side, 0, 56, 2 },
                { 12 * side, 0, 80, 0.4 })
        end
        w.ball(m, P.bone, { 0, 4, 50 }, { 6, 3, 8 })
        w.draw(m, "red", { 0, 8, 54 }, [[
            111..........111 11111......11111 1188111..1118811 .111111..111111. ..1111....1111..
            .......11....... ......1111...... ......1..1...... ................ ...1..1..1..1...
            ...1111111111... ...1..1..1..1...]], 2.4)
    end)
end)

finial("bell_cote", function(m)
    m:placed({ scale = 0.7 }, function()
        belfry(m, P.linen, 40)
        w.turn(m, P.verdigris, { 0, 0, 74 }, { 16, 0, 7, 12, 0, 30 }, w.SQUARE)
    end)
    w.draw(m, "gold", { 0, 0, 72 }, [[
        .88......77 887.....776 .877...7766 ..87777766. ...777766.. .....6..... 88777666555
        .....6..... .....6.....]], 4.2)
end)
