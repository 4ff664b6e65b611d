-- The bones of people, and what was done to them.

local anatomy = require("art.remains.parts.anatomy")
local flames = require("art.village.parts.flames")
local make = require("art.ruins.parts.make")

local seen, skull, skeleton = make.seen, anatomy.skull, anatomy.skeleton
local postures = anatomy.postures

local function crow(m, at)
    m:of({ ramp = "slate", tone = 1.2, accent = "gold" })
    m:stand(at, "......77./.....765e/..77665../7666554../55.444.../....d.d..")
end

make.drawing("skull_human", "bone", "timber", anatomy.SKULL)

make.drawing("skull_cloven", "bone", "steel", [[
    .........bc ........bc. ...ff..bc.. ..feeecc... ..feedd.... .67fedd6... 6777ed65... 6aa6aa54...
    5aa5aa4.... .55a54..... .6.6.4.....]])

make.drawing("skull_orc", "bone", "timber", [[
    ...56665... ..5666654.. .566666554. .5aaa5aaa3. 9.5aa5aa4.8 9.455a543.8 88.5.5.4.87 .845544437.
    ..4444333..]])

make.drawing("skull_mossy", "bone", "leaf", [[
    ..f...... .fe.f.... ..eeed... .eed776.. ed777765. .6aa6aa4. f5aa5aa4f ee55a54ed .dedde.d.]])

make.drawing("bones_crossed", "bone", "timber", [[
    .76.......76. 7765.....6765 .5565...6654. ....65.65.... .....665..... ....65.65....
    .7665...6666. 7654.....5654 .54.......44.]])

make.drawing("ribs_human", "bone", "timber", [[
    ...7..7..7..... ..7..7..7..7... ..6..6..6..6... 77767767767766. 55545545545.554 ..5..5..5..5...
    ...4..4..4.....]])

make.drawing("hand_from_earth", "bone", "dirt", [[
    ..7.7.... 7.6.6.6.. 6.6.6.5.. 6.6.5.5.. .66655..6 .56554.65 ..55455.. ...65.... ...6.4...
    .dd6b4c.. dccbbccb.]])

make.prop("bones_strewn", function(m)
    anatomy.litter(m, { 0, 0, 1 }, 8, 3)
end, 3)

make.prop("skeleton_sprawled", function(m)
    skeleton(m, postures.sprawled)
end)

make.prop("skeleton_curled", function(m)
    m:of({ ramp = "leather", tone = 2, pattern = "plaster" }):heap({ 0, 0, 0 }, 9)
    skeleton(m, {
        head = { -10, 0 }, chest = { -2, -3 }, hips = { 7, -2 },
        limbs = { { -4, 0, -2, 6, -8, 6 }, { 7, 0, 2, 5, 10, 7 }, { 8, -1, 6, 3, 13, 3 } },
    })
end)

make.prop("skeleton_crawling", function(m)
    skeleton(m, {
        head = { -5, -2 }, chest = { 3, 0 }, hips = { 11, 2 },
        limbs = { { 0, -3, -4, -9, -12, -8 }, { 0, 3, -6, 5, -13, 4 }, { 12, 3, 16, 7, 22, 6 } },
    })
    m:of("hide"):stand(seen(-18, 2), ".ee./.55./6665/6554/.44.")
end)

make.prop("skeleton_arrows", function(m)
    skeleton(m, postures.sprawled)
    m:of({ ramp = "wood", tone = 3.6, accent = "red" })
    for _, x in ipairs({ -6, -1, 5 }) do
        m:stand(seen(x + 2, 3, 4), "...ed/...ed/...5./..5../..5../.5.../.5.../4....")
    end
end)

make.prop("skeleton_knight", function(m)
    m:of("blue"):plate({ -7, 4, -1, -7, 7, -6, 5, 7 }, 0, 0.5)
    skeleton(m, postures.sprawled)
    m:of("steel"):ball(seen(-4, 0, 3), { 4.2, 4.2, 3 })
    m:stand(seen(-13, 0, 6), "..776../.77654./7766543/5......")
    m:rod(seen(12, -3, 2), seen(19, -1, 2), 1.2)
    m:rod(seen(10, 7, 2), seen(17, 9, 2), 1.2)
    m:rod(seen(-16, 8), seen(1, 13), 1, 0.4)
end)

make.prop("skeleton_seated", function(m)
    m:of("stone"):rock({ -4, -4, 4 }, 6.5, 12)
    skeleton(m, postures.seated)
    m:of({ ramp = "pine", tone = 4.6 }):stand(seen(-11, 5), ".6./.5./765/654/654")
end)

make.prop("skeleton_wizard", function(m)
    m:of({ ramp = "violet", tone = 2.6, pattern = "plaster" })
    m:turned({ -3, -3, 0 }, { 7, 0, 4, 10, 0, 13 }, { wobble = 0.5 })
    skeleton(m, postures.seated)
    m:of({ ramp = "violet", tone = 3.2, accent = "gold" })
    m:stand(seen(1, 6, 26), [[
        ......65... .....654... ....6654... ...66e54... ...65544... 66665544433]])
    m:of("beam"):rod(seen(12, 2), seen(12, 0, 28), 0.8)
    m:of({ ramp = "teal", tone = 5, glow = "lamp" }):stand(seen(12, 1, 29), ".7./765/654/.4.")
end)

make.prop("skeleton_king", function(m)
    m:of("red"):plate({ -7, 4, 0, -9, 9, -6, 6, 8 }, 0, 0.5)
    skeleton(m, postures.sprawled)
    m:of({ ramp = "gold", tone = 4, accent = "red" })
    m:stand(seen(-13, -1, 7), "7..7..6/76.7.65/666d554")
    m:rod(seen(-15, 8), seen(-3, 11), 0.7)
end)

make.prop("skeleton_half_buried", function(m)
    m:of("earth"):heap({ 0, 0, 0 }, 8, 1)
    skeleton(m, {
        lift = 6, head = { -2, -7 }, chest = { -1, 1 }, limbs = { { 4, -2, 9, -4, 9, -12 } },
    })
end)

make.twins("skeleton_shackled", function(m)
    m:of("beam"):beam({ -3, -3, 0 }, { -3, -3, 46 }, 1.8)
    m:beam(seen(-12, -4, 38), seen(12, -4, 38), 1.3)
    skeleton(m, postures.hanging)
    m:of("iron"):mark(seen(-9, 4, 41), "7777/5..5")
    m:mark(seen(9, 4, 41), "7777/5..5")
end)

make.prop("skull_heap", function(m)
    m:of("hollow"):heap({ 0, 0, 0 }, 6, 9)
    for row = 0, 3 do
        for i = 0, 3 - row do
            m:of("bone"):stand(seen(i * 6 - 9 + row * 3, 7 - row, row * 4), anatomy.SKULL_SMALL)
        end
    end
end)

make.prop("skull_candle", function(m)
    skull(m, { 2, 2, 0 })
    flames.candle(m, { 1, 1, 5 }, 5)
end)

make.prop("skull_on_stake", function(m)
    m:of("beam"):rod({ 0, 0, 0 }, { 0, 0, 36 }, 1.1, 0.6)
    skull(m, { 1, 1, 26 })
    m:of({ ramp = "red", tone = 3, sway = 3 }):stand({ 3, -1, 16 }, "666../.555./.5.54/.4..4/.4...")
end)

local function gibbet(m, reach)
    m:of("stone"):tumble({ -4, 4, 0 }, 4, 3)
    m:of("beam"):beam(seen(-8, 0, 0), seen(-8, 0, 66), 1.7)
    m:beam(seen(-12, 0, 64), seen(reach + 3, 0, 64), 1.5)
    m:beam(seen(-8, 0, 50), seen(3, 0, 63), 1)
end

local function cage(m, foot)
    m:of("iron"):round(foot, 5.2, 5, function(at)
        local top = { foot[1], foot[2], foot[3] + 28 }
        m:curve(at, { at[1] * 1.5 - top[1] / 2, at[2] * 1.5 - top[2] / 2, top[3] }, top, 0.5)
    end)
    m:of("rust"):hoop(foot, 5.2, 0.8)
end

make.round("gibbet_cage", function(m)
    gibbet(m, 9)
    m:chain(seen(9, 0, 61), seen(9, 0, 50))
    m:posed({ at = seen(9, 0, 22) }, function()
        skeleton(m, {
            lift = 1, head = { 0, -18 }, chest = { 0, -10 }, hips = { 0, -3 }, limbs = {},
        })
        m:rod(seen(-2, 6, 2), seen(-3, 7, -9), 0.6)
        m:rod(seen(2, 6, 2), seen(3, 7, -7), 0.6)
    end)
    cage(m, seen(9, 0, 22))
    crow(m, seen(2, 1, 67))
end)

make.prop("gibbet_noose", function(m)
    gibbet(m, 8)
    m:of("rope"):rod(seen(8, 0, 63), seen(8, 0, 44), 0.6)
    m:stand(seen(8, 1, 33), "..65../..54../..65../.6..5./6....4/6....4/5....4/.5..4./..44..")
    m:of("wood"):drum(seen(8, 2, 0), 3.4, 7)
end)

make.prop("cage_fallen", function(m)
    m:posed({ at = { -7, 7, 5 }, roll = 84, turn = -45 }, function()
        cage(m, { 0, 0, 0 })
    end)
    anatomy.litter(m, { -2, 2, 1 }, 5, 2)
    skull(m, { 5, -1, 1 })
    m:chain(seen(18, 0, 4), seen(20, 8))
end)

make.twins("gallows_double", function(m)
    m:of("beam"):block({ 16, 8, 0 }, 20, 12, 9)
    m:of("planks"):block({ 16, 8, 9 }, 22, 14, 2)
    m:block({ 30, 23, 0 }, 5, 2, 5)
    m:of("hollow"):block({ 24, 8, 11 }, 4, 5, 0.3)
    for x = -2, 34, 36 do
        m:of("beam"):beam({ x, 4, 11 }, { x, 4, 74 }, 1.7)
        m:beam({ x, 4, 60 }, { x * 0.55 + 7, 4, 73 }, 1)
    end
    m:beam({ -5, 4, 74 }, { 37, 4, 74 }, 1.7)
    m:of("rope"):rod({ 11, 5, 73 }, { 11, 5, 54 }, 0.6)
    m:rod({ 23, 5, 73 }, { 23, 5, 52 }, 0.6)
    m:stand({ 23, 5, 44 }, "..5../.6.5./6...4/6...4/5...4/.544.")
    m:posed({ at = { 11, 5, 20 } }, function()
        skeleton(m, {
            lift = 2, head = { -1, -30 }, chest = { 0, -22 }, hips = { 0, -14 },
            limbs = {
                { -5, -25, -6, -18, -5, -12 }, { 5, -25, 6, -18, 5, -12 },
                { -2, -13, -2, -6, -2, 0 },
                { 2, -13, 2, -6, 3, 0 },
            },
        })
    end)
    crow(m, { 26, 5, 77 })
end)

make.round("breaking_wheel", function(m)
    m:of("beam"):rod({ 0, 0, 0 }, { 0, 0, 40 }, 1.8, 1.4)
    m:posed({ at = { 0, 0, 40 } }, function()
        m:wheel(10)
        m:posed({ at = { 0, 0, 3 }, scale = 0.85 }, function()
            skeleton(m, postures.sprawled)
        end)
    end)
end)

make.round("headsmans_block", function(m)
    m:of("blood"):heap({ 2, 5, 0 }, 5)
    m:of("bark"):drum({ -1, -1, 0 }, 5, 9)
    m:of("wood"):drum({ -1, -1, 9 }, 4.4, 0.5)
    m:rod(seen(-1, -1, 15), seen(13, -1, 25), 0.8)
    m:of("steel"):stand(seen(-1, 1, 10), "...554../..6554../.766554./77766554/9998887.")
    skull(m, seen(-6, 11))
end)

make.prop("burning_stake", function(m)
    m:of("ash"):heap({ 0, 0, 0 }, 9, 2)
    m:of("char"):rod({ -1, -1, 0 }, { -1, -1, 44 }, 2, 1.2)
    m:round({ 0, 0, 1 }, 8, 9, function(at)
        m:of("beam"):rod(at, { at[1] / 4, at[2] / 4, 11 }, 0.9)
    end)
    m:chain(seen(-3, 3, 32), seen(3, 3, 29))
    m:chain(seen(3, 3, 29), seen(4, 4, 18))
    skull(m, seen(-4, 12, 2))
end)

make.twins("plague_cart", function(m)
    m:of("boards"):block({ 4, 0, 8 }, 11, 6, 5)
    for y = -3, 3, 6 do
        m:of("linen")
        m:tube({ { -6, y, 15, 2.2 }, { -3, y, 15, 1.7 }, { 1, y, 15, 3 }, { 15, y, 14, 1.6 } })
        m:of("beam"):beam({ 14, y * 1.6, 9 }, { 24, y * 1.6, 1 }, 0.9)
    end
    m:of("bone"):rod({ 8, 6, 14 }, { 10, 8, 5 }, 0.6)
    m:wheel_up({ 1, 7.5, 0 }, 5.5)
    crow(m, { 2, -1, 20 })
end)

make.prop("crows_feeding", function(m)
    anatomy.skull(m, seen(0, 5, 0))
    m:of({ ramp = "slate", tone = 1.4, accent = "gold" })
    m:stand(seen(-9, 5), [[
        .........776... ........77f6ee. ........7665.e. .....777665.... ...77766655....
        .777666554..... 665.55444...... ......d.d...... ......d.dd.....]])
    m:stand(seen(11, 6), [[
        ...........77 .........7766 .....777766.. ...7776665... ..7f665554... .ee665544....
        ee....d.d.... .....dd.d....]])
end)
