-- The eight reagents, as they are found in the wild.
local kit = require("art.kit")

---@param key string
---@param paint Paint
---@param rows string
local function wild(key, paint, rows)
    paint.vanishes = true
    kit.drawn({ key = "wild_" .. key, paint = paint, drawings = { rows } })
end

wild("ginseng", { ramp = "lime", tone = 3.6, accent = "red", kind = "leaf" }, [[
    ........fe....... .......fede...... .......edfd...... ...7....dc...7... .7.66...4...66.7.
    .667654.4.456766. 77655..444..55677 ..5.43..4..34.5.. ......7.4.7...... ....7.66466.7....
    ....665545566.... .....4.535.4..... ........3........
]])
wild("mandrake", { ramp = "deep_leaf", tone = 4, accent = "wood" }, [[
    ......77....... ..77..765..77.. .7665.654.7665. ..6554.5.6554.. 77..544444..76. 6655.43334.6554
    .44..ffeed..43. ....ffeeedd.... ....faeeadc.... ....feeeddc.... .e..eeaadcc..d. ..edeeaadccdc..
    ..bbbcccbbbbb..
]])
wild("nightshade", { ramp = "pine", tone = 3.6, accent = "violet", kind = "leaf" }, [[
    .......77....... ..e.e.7665...... ...f..654..77... ..ede.4...7665.. ...4..4..4654...
    .77.444.4..4.... 7665..44..gba... .654..4...baa... .4....4.77.a.e.e gba.774766....f.
    baa7665454..4ede .a..54.4..44.... .......344...... .......3........
]])
wild("garlic", { ramp = "grass", tone = 4.2, accent = "plaster" }, [[
    ..gfg........... .gfgfe...gfg.... .fgfed..gfgfe... ..fed....fed.... 7..5......5...7.
    .6.5..7...5..6.. .6.5.6..7.5.6... ..555....655.... ...4......4..... ..gfe....gfe....
    .gfefd..gfefd... .gfefd..gfefd... ..edc....edc....
]])
wild("blood_moss", { ramp = "red", tone = 2.8, accent = "stone" }, [[
    .....8...8...... ..8..6.8.6...... ..6.777777..8... ..77676676666... .7676666565655..
    .66565554545443. e5544d5443d443c. edd4ddd3cc.cc776 .dcc3ccccbb76554 ...........4332.
]])
wild("spider_silk", { ramp = "birch", tone = 5.2, accent = "timber", kind = "tuft" }, [[
    .e...............d. .e6666666666666.dd. .ed5....5....56d... ..d.5.44544.5..d...
    ..d..54.5.45...d... ..d.4.5.5.5.4..d... ..d.4..555..4..d... ..d6555575555556d..
    ..d.4..555..4...d.. ..d.4.5.5.5.4...d.. .dd..54.5.45.776c.. .d..5.44544.5765c..
    .d.5....5....654c.. .c5.....5.....4.c.. .c..............c.. .c..............b..
]])
wild("black_pearl", { ramp = "rose", tone = 4.6, accent = "slate" }, [[
    ...efefe.......... .efdededf......... efde88877......... fde8776........... ed8765............
    de765..bbb........ ed65..bgdba....... .d54..bdbaa....... .e543.abaaa5677f.. .ed76655556778fe..
    ..edefefefefefe... ...cdcdcdcdcdc....
]])
wild("sulfurous_ash", { ramp = "gold", tone = 4.4, accent = "fur" }, [[
    .......8........ ......876....... .....87765...... ....8776654..8.. ...e77666544876.
    ..ee7e66d5447654 .eeedd6dd4c66543 eeddddddccccd4c. .dddcccccbbbcb..
]])
