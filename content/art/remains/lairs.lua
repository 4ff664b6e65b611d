-- Where beasts and monsters sleep, breed and feed.

local bench = require("art.camps.parts.bench")
local anatomy = require("art.remains.parts.anatomy")
local make = require("art.ruins.parts.make")

local seen = make.seen

local function nest(m, centre, radius, sticks)
    m:of("straw"):heap(centre, radius, 2)
    m:round(centre, radius, sticks, function(at)
        local x, y = (centre[2] - at[2]) * 0.5, (at[1] - centre[1]) * 0.5
        for z = 1, 5, 4 do
            m:of({ ramp = "timber", tone = m:random(3, 5.4) })
            local from = { at[1] - x, at[2] - y, at[3] + z }
            m:rod(from, { at[1] + x + m:random(-2, 2), at[2] + y, at[3] + z + m:random(0, 4) }, 0.9)
        end
    end)
end

local function egg(m, foot, ramp, size)
    m:of({ ramp = ramp, tone = 4.2, pattern = function(x, y, z)
        return (x // 1.5 * 3 + y // 1.5 + z // 2 * 5) % 7 == 0 and -1.5 or 0
    end }):ball({ foot[1], foot[2], foot[3] + size }, { size, size, size * 1.5 })
end

--- An orb web that faces the viewer.
local function web(m, height, radius)
    local function strand(spoke, out)
        local angle = spoke * math.pi / 4 + 0.2
        return seen(math.cos(angle) * out, 0, height + math.sin(angle) * out)
    end
    m:of({ ramp = "snow", tone = 5, kind = "tuft", sway = 1 })
    for spoke = 1, 8 do
        m:rod(strand(spoke, 0), strand(spoke, radius * 1.15), 0.42)
        for out = 5, radius, 4.5 do
            m:rod(strand(spoke, out), strand(spoke + 1, out), 0.42)
        end
    end
end

make.prop("nest_great", function(m)
    nest(m, { 8, 8, 0 }, 13, 16)
    m:strew({ 8, 8, 3 }, 6, 3, function(at)
        egg(m, at, "snow", 3)
    end)
end)

make.round("nest_robbed", function(m)
    nest(m, { 0, 0, 0 }, 7, 9)
    m:of({ ramp = "plaster", tone = 5, accent = "gold" })
    m:stand({ 2, 2, 4 }, "6.6.5....../66554..6.5./.554.ee6554/....eed.44.")
end)

make.round("nest_harpy", function(m)
    m:of("stone"):rock({ 0, 0, 8 }, 8, 18)
    m:rock({ 0, 0, 24 }, 6.5, 12)
    nest(m, { 0, 0, 31 }, 8, 10)
    anatomy.skull(m, { 2, 2, 35 })
    m:of({ ramp = "violet", sway = 2 }):stand(seen(-11, 4, 33), "7...7/66.76/.6.6./.55..")
    m:of("gold"):stand(seen(5, 10, 20), "6...6/5...5/.5.5./..6../.767./..5..")
end)

make.prop("dragon_clutch", function(m)
    m:of("lava"):heap({ 8, 8, 0 }, 11)
    m:of("char"):round({ 8, 8, 1 }, 13, 11, function(at)
        m:rock(at, 3.6, 4)
    end)
    m:strew({ 8, 8, 0 }, 8, 3, function(at)
        egg(m, at, "teal", 4.2)
    end)
end)

bench.drawn("dragon_egg_hatched", [[
    .....B...B.........
    .....RRRRR.........
    ....RRGkRRRRR......
    ....RRRRRRRRkR.....
    ..r..RRRrBrBr......
    .rrr.RRAA...r......
    .Q.rRRRAAQ.rrr.....
    QQQ.RQRAQQQ.rq.....
    QQQQQQQQQQQqqq.....
    QQqQQQQQqQQqqq.....
    QQQQQqQQQQqqqq.....
    .QQQQQQQQqqqq..Q.Q.
    ..QQqQQQqqqq...QQQq
    ....qqqqqq......qq.
]])

make.prop("web_between_snags", function(m)
    for side = -1, 1, 2 do
        m:of("bark")
        m:curve(seen(side * 14, 0), seen(side * 20, 0, 20), seen(side * 14, 0, 42), 1.8, 0.6)
    end
    web(m, 23, 15)
    m:of({ ramp = "fur", tone = 1.4, accent = "red" })
    m:mark(seen(3, 2, 27), "5.....5/.5.6.5./..666../556d655/..555../.5.5.5./5.....5")
end)

make.prop("web_on_ground", function(m)
    m:posed({ turn = -45 }, function()
        m:posed({ pitch = 90, at = { 0, 0, 1 } }, function()
            m:posed({ turn = 45 }, function()
                web(m, 0, 10)
            end)
        end)
    end)
end)

bench.drawn("egg_sacs", [[
    C...........C...........C
    .C..........C..........C.
    ..C.......CCCCC.......C..
    ...C.....CCCCbCb.....C...
    ....C....CCbCCCb....C....
    ....CCCC.CCCCbCb.CCCC....
    ...CCCCbCbCbCCbbCCCbCb...
    ...CCbCCCbbCCbbCCbCCCb...
    ...CCCCbCb.bbb.CCCCbCb...
    ...CbCCCbbCCCCCCbCCCbb...
    .f..fCbbbCCCbCCbCCbbb....
    f.ff.f..CCbCCCCbb..f.ff.f
    .fRRf..C.CCCbCbb.C..fRRf.
    f.ff.fC...bbbbb...Cf.ff.f
]])

make.prop("cocoon_hanging", function(m)
    m:of("bark"):curve(seen(-9, 0), seen(-14, 0, 58), seen(9, 0, 50), 2.2, 0.7)
    m:of({ ramp = "snow", tone = 4.8, sway = 1 }):rod(seen(5, 0, 50), seen(5, 0, 38), 0.5)
    m:of({ ramp = "snow", tone = 4.6, sway = 1, pattern = function(x, _, z)
        return (z + x) % 4 < 1 and -1.2 or 0
    end }):turned(seen(5, 0, 12), { 0, 0, 2.4, 3, 2, 6, 3.8, 10, 3, 20, 1.2, 27 })
    m:of("hide"):stand(seen(6, 2, 38), "66.66/65.65/65.65")
end)

make.prop("den_mouth", function(m)
    m:of("earth"):heap({ 18, 18, 0 }, 20)
    m:of({ ramp = "stone", tone = 3.8, pattern = "rock", accent = "moss" })
    m:rock({ 8, 8, 8 }, 20, 26)
    m:rock({ 6, 30, 6 }, 10, 22)
    m:rock({ 30, 6, 6 }, 10, 20)
    m:rock({ 17, 17, 36 }, 17, 9)
    m:of("hollow"):ball({ 19, 19, 8 }, { 10, 10, 20 })
    m:of({ ramp = "glow", tone = 4.6, glow = "lamp" }):mark({ 28, 28, 20 }, "66...66/.5...5.")
    anatomy.litter(m, { 32, 32, 1 }, 6, 3)
end)

make.round("burrow", function(m)
    m:of("earth"):heap({ 2, 3, 0 }, 8, 1)
    m:of("turf"):ball({ -2, -2, 0 }, { 8, 7, 9 })
    m:of("hollow"):ball({ 2.6, 2.6, 3 }, 3.6)
    m:weeds({ -5, 6, 7, -3 })
end)

make.prop("bedding_rank", function(m)
    m:of({ ramp = "hay", tone = 2.2, pattern = "thatch" }):heap({ 8, 8, 0 }, 12, 1)
    m:round({ 8, 8, 0 }, 12, 46, function(at) -- a trampled ring of sticks and straw
        local turn, east, south = m:random(0.3, 0.55), at[1] - 8, at[2] - 8
        m:of(m:pick({ "bark", "straw", "wood" })):rod({ at[1], at[2], m:random(1, 5) }, {
            at[1] - south * turn + m:random(-3, 3), at[2] + east * turn + m:random(-3, 3), 3,
        }, 0.7)
    end)
    m:posed({ at = { 4, 10, 3 }, turn = -45, scale = 1.3 }, function()
        anatomy.skull(m:of("bone"), { 0, 0, 0 })
    end)
    anatomy.long_bone(m:of("bone"), { 12, 15, 3 }, { 13, 6, 3 }, 0.9)
end)

bench.drawn("midden_of_bones", [[
    .......B.........B.......
    .......BB..BBB..BB.......
    ........BBBBBBBBb........
    ..........kBBBk..........
    ...BB.....BBBBb....B.B...
    ...BBB..t..BBb..t..BBB...
    .....BBtttttbktttBBB.....
    ....t.tBBtttttttBBtt.....
    ...BBBBttBBBtBtBtBtBtt...
    ..BBBBBbttBBtBtBtBtBttt..
    ..BkBkBbttttbbbbbbbbtBB..
    ..BBkBbttBtttBtBtBttBBBB.
    .ttBbBttBBBBBBBBBtttkBkb.
    BB.ttttttBtttttttBBtBBbt.
    BBBBBBBBB..ttttt.BB..B.BB
    BB.....BB..........BBBBBB
]])

make.round("trunk_clawed", function(m)
    m:of("bark"):turned({ 0, 0, 0 }, { 7, 0, 5, 5, 4.4, 34, 0, 32 }, { wobble = 0.25 })
    m:of("wood"):round({ 0, 0, 31 }, 3, 5, function(at)
        m:rod(at, { at[1], at[2], m:random(38, 47) }, 1.6, 0.2)
    end)
    m:of({ ramp = "sand", tone = 5 })
    m:mark({ 3.6, 3.6, 21 }, [[
        5..5..5.. 5..5..5.. 6..6..6.. .6..6..6. .6..6..6. .5..5..5. ..5..5..5 ..4..4..4]])
end)

make.prop("tracks_clawed", function(m)
    m:of({ ramp = "dirt", tone = 1.2 })
    for step = -1, 1, 2 do
        m:lay(seen(step * 5, step * 6), "...5.../5..5..5/5..5..5/.5.5.5./.55555./..555../..555..")
    end
end)

make.twins("serpent_slough", function(m)
    local path = {}
    for i = 0, 14 do
        path[i + 1] = { i * 2.1 - 7, math.sin(i * 0.75) * 4.5, 1, 0.5 + math.min(i, 8) * 0.22 }
    end
    m:of({ ramp = "sand", tone = 4.4, pattern = function(_, _, _, surface)
        return surface.v % 4 < 1.5 and -0.8 or 0, surface.v % 8 < 1.5 and "moss" or nil
    end }):tube(path)
    m:of("hollow"):ball({ 22.8, -4, 2 }, 1.5)
end)

make.round("ogre_larder", function(m)
    m:of("blood"):heap({ 1, 1, 0 }, 6)
    m:of("bark"):rod(seen(-14, 0), seen(-12, 0, 38), 1.3)
    m:rod(seen(14, 0), seen(12, 0, 38), 1.3)
    m:rod(seen(-16, 1, 35), seen(16, 1, 35), 1.1)
    for x = -7, 7, 7 do
        m:of({ ramp = "red", tone = 3.2, accent = "bone" })
        local ribs = "..d../..d../.666./6f5f4/6f5f4/5e4e3/5e4e3/.443./.4.3./.e.e."
        local haunch = "..d../..d../.f.f./..f../..f../.665./66554/6f554/65543/.443."
        m:stand(seen(x, 3, 22), x == 0 and ribs or haunch)
    end
end)
