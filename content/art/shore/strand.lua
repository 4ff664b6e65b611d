-- What the tide leaves: shells, weed, nests and small lost things.

local kit = require("art.kit")
local gear = require("art.farm.parts.gear")
local make = require("art.farm.parts.make")
local P = require("art.farm.parts.paints")

local prop, round, ball, turned, draw = make.prop, make.round, make.ball, make.turned, make.draw
local heap, ink, leafy, grassy = make.heap, make.ink, make.leafy, make.grassy
local polar = kit.vector.polar

---Declares `count` drawings that lie scattered on a tile.
---@type fun(key: string, paint: Paint, count: integer, drawings: string[])
local function strewn(key, paint, count, drawings)
    kit.sprite({
        key = key,
        units = "texels",
        variants = 2,
        occlusion = 0,
        build = function(m)
            local reach = count == 1 and 3 or 7.5
            heap(m, paint, { 0, 0, 1.5 }, { reach, reach, 0 }, count, drawings, "flat")
        end,
    })
end

strewn("scallop_shells", ink("rose", 5), 2, {
    "..76767../.7575756./757575654/.6565654./..56554../...554.../..44.43..",
    ".767./75756/.565./.4.4.",
})
strewn("cockle_shells", ink("plaster", 5), 5, { ".77./7564/.44.", "76/54", ".7./654" })
strewn("mussel_shells", ink("blue", 1.8, "snow"), 6, { "..76/6654/54..", "76../5e64/..43" })
strewn("razor_shells", ink("bone", 4.8, "leather"), 3, {
    "77....../de777.../...dd776/......dd", ".....776/..777ddd/77dd..../dd......",
})
strewn("conch", ink("plaster", 4.6, "rose"), 1, {
    [[
        ....7..7.....
        ..7.77677....
        .767676666...
        7656566eeff6.
        .45455edcdef5
        ...444edcde54
        .....44444..4
    ]],
})
strewn(
    "nautilus_shell",
    ink("plaster", 5, "russet"),
    1,
    { [[
        ..7e7e6...
        .e76e66e..
        77e555e6e.
        ee54a456e.
        76e545e654
        .e6e55aaa4
        ..55e4aa4.
        ....444...
    ]] }
)
strewn("sand_dollars", ink("birch", 5), 2, { "..777../.76366./7336335/6636355/.55554./..444.." })
strewn("starfish", ink("red", 4.2), 1, {
    [[
        .....7.....
        .....76....
        ....766....
        77776866655
        .556868654.
        ...66554...
        ..665.554..
        .65.....43.
        .4.......3.
    ]],
})
strewn("sea_urchins", ink("violet", 2.6), 2, {
    "..7.7.7../7..767..6/.6766655./776555544/.6554443./5..433..3/..4.3.3..",
})
strewn("crab_shell", ink("red", 4, "bone"), 1, {
    [[
        .77.......76.
        7.6.......6.5
        665.f...f.554
        .5.6777665.4.
        ..667666554..
        .5.5555443.4.
        5.4.44333.3.3
        ..4.......3..
    ]],
})
strewn("jellyfish", ink("blue", 5.3, "violet"), 1, {
    [[
        ...77766....
        .77f6f6655..
        .766e6e554..
        .655f5f544..
        ..4444443e..
        ..e.e.e..ee.
        .e..e..e...e
        .e...e.e....
    ]],
})
strewn("mermaids_purse", ink("timber", 2.4), 1, {
    "5......5./.5....5../.677665../.665554../.655544../.4....4../4......4.",
})
strewn("gull_feathers", ink("birch", 5.2, "slate"), 3, {
    ".....cc/...776c/.77665./.655.../4......", "c...../c677../.5667./...554",
})
strewn("sea_glass", ink("teal", 4.6, "amber"), 4, { "87./654", ".8/64", "gf/ed" })
strewn("message_bottle", ink("teal", 3.8, "wood"), 1, {
    [[
        .........fe.
        ........76d.
        .....77764..
        ...778665...
        .776ggf54...
        76ggff54....
        65ff543.....
        .4433.......
    ]],
})
strewn("coconuts", ink("leather", 3, "plaster"), 3, {
    ".7665./766554/652524/555243/.4433.", ".6665./6gggf5/5gefg4/44ff43/.4333.",
})
strewn("bladderwrack", grassy("moss", 1.8, "moss", 0), 6, {
    "fe...fe.../655.655.../.55555.6fe/fe5455555./6554444.../..433.....",
    "..fe..../fe65.6fe/6555555./.44433..",
})
strewn("kelp_stranded", grassy("moss", 2, "leather", 0), 3, {
    [[
        ......6666...66.
        ....6655556655..
        eedd555444..4...
        .....5566666....
        ......444555566.
        ..........444..4
    ]],
})
strewn("sea_lettuce", grassy("lime", 3.6, nil, 0), 5, {
    ".76.6./765665/.5545./..3.3.", "76.7/6555/.43.",
})
strewn("dulse", grassy("rose", 2, nil, 0), 4, {
    "7.7..6/66.665/.5555./..44../..3...", "6.7./5665/.45./.3..",
})
strewn("footprints", grassy("sand", 1.8, nil, 0), 1, { [[
    ........5.5.5 ............. ........4444. ........4444. .........444. 5.5.5.....44.
    ..........44. .4444....44.. .4444........ .444......... .44.......... .44..........
    ..44.........]] })
strewn("gull_tracks", grassy("sand", 2, nil, 0), 1, {
    [[
        5.5.5............
        .555.............
        ..5....5.5.5.....
        ........555......
        .........5..5.5.5
        .............555.
        ..............5..
    ]],
})

---A ring of stuff with eggs in it.
---@type fun(m: Model, paint: Paint, radius: number, eggs: Paint, egg: string)
local function nest(m, paint, radius, eggs, egg)
    turned(m, paint, { 0, 0, 0 }, { radius + 1, 0, radius, 3, radius - 2, 3 }, 0.3)
    turned(m, ink(paint.ramp, 1.6), { 0, 0, 1 }, { radius - 1, 0, 0, 0 })
    for i = 1, radius // 2 + 1 do
        draw(m, eggs, polar(i * 6.28 / (radius // 2 + 1) + 1, radius * 0.36, 3), egg)
    end
end
round("gull_nest", function(m)
    nest(m, P.straw, 5, ink("teal", 5.6), ".7./736/654")
end)
round("turtle_nest", function(m)
    nest(m, { ramp = "sand", tone = 3.2, pattern = "plaster" }, 7, P.white, ".77./7665/.43.")
end)
round("swan_nest", function(m)
    nest(m, P.reed, 8, ink("birch", 5.2), ".77./7765/6654/.43.")
    gear.litter(m, 12, 12, 24)
end)
prop("sandcastle", function(m)
    draw(m, ink("sand", 3.4, "red"), { 3, 3, 0 }, [[
        .........2ee......
        .........2eedd....
        .........2........
        .......7.7.5......
        .......76654......
        .......76154......
        7.7.5..76154.7.7.5
        76654..76654.76654
        76654.776654476654
        761548788787876154
        766547666666576654
        766546661156576654
        766546611115576654
        665446511115465543
        .4444441111444433.
    ]])
end)
prop("staghorn_coral", function(m)
    draw(m, ink("rose", 4.2), { 0, 0, 0 }, [[
        ....8....8.....
        .8..7..8.7.....
        .7..66.7.6..8..
        .66..6.665..7..
        ..6.7655...66.8
        8.66.65...65.67
        66.5.65..65.65.
        .565665.65555..
        ...55555544....
        .....5543......
        .....443.......
    ]])
end)
prop("sea_fan", function(m)
    draw(m, leafy("violet", 3.8), { 0, 0, 0 }, [[
        ....77.77....
        ..77.676.76..
        .7.6.6.6.5.6.
        7676666656565
        6.6.5.6.5.5.4
        .65655655454.
        ..5.5.5.4.4..
        ...5545443...
        .....543.....
        ......3......
        .....332.....
    ]])
end)
round("brain_coral", function(m)
    local function folds(x, y, z)
        local across, up = x - y, z - x - y
        return (up + 2.4 * math.sin(across * 0.8) + across * 0.3) % 4.4 < 1.5 and -2.6 or 0.4
    end
    ball(m, { ramp = "rose", tone = 4.4, pattern = folds }, { 0, 0, 2 }, { 7.5, 7.5, 8 })
    draw(m, ink("red", 4.4), { 7, -5, 0 }, "6..6..6/6.66..6/.55..55/..5.55./..444../...4...")
end)
prop("giant_clam", function(m)
    draw(m, ink("plaster", 4.4, "violet"), { 0, 0, 0 }, [[
        ....77..77..76....
        ..7756675667565...
        .7566d56d566d565..
        .66ddcddcddcddc54.
        ..5dccbbbbbbccd4..
        ...cbbb899bbbbc...
        .77ccbb987bbcc.66.
        76677cc776cc776654
        .5656677566756543.
        ..45465546554543..
        ....4443443433....
    ]])
end)
