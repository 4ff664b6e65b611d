-- Flowers and weeds of meadows, verges and clearings.
local plant = require("art.flora.parts.plant")

local bunch, ROSETTE, BLADES = plant.bunch, plant.leaves.rosette, plant.leaves.blades

bunch("foxgloves", {
    accent = "rose", count = 3, radius = 0.35, kind = "leaf", leaves = ROSETTE,
    [[..7.. ..f.. .fe.. ..ef. .fed. .ebef ffe.b edbfe .bfed ffedb edbff .b3ed ..3.b ..4.. 6.4..
      553.6 .4355 ..24.]],
    "..7.. ..f.. .fe.. ..ef. .fedb .ebef ffe.b eb3fe ..3eb ..4.. .64.. .535. ..24.",
})
bunch("cornflowers", {
    ramp = "sage", tone = 3, accent = "blue", count = 6,
    "f.f.e .fee. febed .edd. e.d.d ..5.. ..5.. .65.. ..4.. ..45. ..3..",
    ".f.e. fecd. .ed.. ..5.. ..5.. ..46. ..3..",
})
bunch("dandelions", {
    accent = "gold", count = 4, leaves = ROSETTE,
    ".fgf. ffefe .ede. ..5.. ..5.. 6.4.6 .535.", ".ff. feed .dd. .5.. .4.. 535.",
})
bunch("dandelion_clocks", {
    accent = "birch", count = 3, leaves = ROSETTE,
    [[..g.g.. .gfgfg. gfefefe .gfcfe. gfefefd .efede. ..e6d.. ...6... ...5... ...5... ...4...
      ..535..]],
    ".gfg. gfefe ffcfe .efd. ..6.. ..5.. ..5.. ..4.. .535.",
})
bunch("cow_parsley", {
    accent = "plaster", tone = 3.8, count = 5, radius = 0.6,
    [[..ggfgg.. gfgfefgfg e.e.5.e.e .5..5..5. ..5.5.5.. ...555... ....5.... ....5.gfg ....4..5.
      ....445.. .6..4.... 6554..6.. .4.4.555. ...34.4.. ...2.....]],
    ".ggfg.. gfefefg .5.5.5. ..555.. ...5... ...4... .6.4... 5554.6. ...3554 ...2...",
})
bunch("thistle", {
    ramp = "sage", tone = 3.4, accent = "violet", count = 2, radius = 0.28, kind = "leaf",
    [[...f.f.f... ....fef.... ....ded.... ...76654... ...65543... ....543..ff .ff..5..fed
      fed..5..654 654..5..5.. ..5..5.5... ...5.55.... 7...55...7. .667.5.766. 7.5554555.7
      ....44..... .77.44.77.. 7665436656. ..4.32.4...]],
    "..f.f.. ..fed.. .76654. ..543.. ...5... 7..5..7 .66566. 7.444.7 665355. ..32...",
})
bunch("nettles", {
    ramp = "deep_leaf", tone = 3.3, count = 5, kind = "leaf",
    [[...8... ..767.. ...4... .77477. 76.3.56 5..3..4 .66366. 65.3.45 4..3..3 .55255. 54.2.34
      ...1...]],
    "..8.. .767. 7.4.6 .636. 65354 4.2.3 .525. 4.1.3",
})
bunch("willowherb", {
    accent = "rose", count = 8, radius = 0.65,
    [[..c.. ..d.. ..e.. .ed.. ..de. .fed. .edef fe.de .efd. e.dce ..5.. 6.5.. .55.6 ..45. 6.4..
      .54.5 ..34. ..2..]],
    "..c.. ..d.. .ed.. .fde. fedce .ed.. ..5.. 6.5.6 .545. ..4.. 5.3.5 .424.",
})
bunch("mullein", {
    ramp = "sage", tone = 3.8, accent = "gold", count = 2, radius = 0.25, kind = "leaf",
    [[....7.... ....65... ...f65... ...7fe... ...e65... ...ff4e.. ...6efd.. ..fe54... ...6fe...
      ...fe4... ...65ed.. ....5.... ..7.5.... ..665.7.. ...5466.. .77.45... .6654.77. ..5546654
      77.43554. 66553.... .44322...]],
    "...7... ...f5.. ..f6e.. ..6fe.. ..fe4.. ...5... .7.5.7. .66465. 77.4.66 6553554 .4322..",
})
bunch("teasels", {
    ramp = "wood", tone = 3.6, count = 3, radius = 0.3,
    [[....8.... ...767... ...654... ...765... ...543... ..6.4.6.. ...555.7. .7..5.765 765.5.654
      654.5.543 543.5..5. .5..5.5.. ..5.45... ...54.... ....4.... ..6.4.6.. ...535... ....2....]],
    "..8.. .765. .654. .543. 6.4.6 .555. ..5.. ..4.. ..4.. 6.4.6 .535. ..2..",
})
bunch("dock", {
    accent = "russet", count = 2, radius = 0.3, kind = "leaf",
    [[.....e..... ....ed..... ..e..d..... ..dc.dc.e.. ...d.c.dd.. ...cdc.c... .....cc....
      .77..b..76. 7665.b.7654 65654b66543 .45543554.. 776433.4566 .5542224543]],
    ".77...76. 7665.7654 .56546543 ..443443. ...222...",
})
bunch("red_clover", {
    ramp = "deep_leaf", tone = 4, accent = "rose", count = 7,
    leaves = { ".76. .65. 7646 5.54", "76.76 65354 .76.. .54.." },
    ".fe. fede edec .cc. .4.. 6365", ".f. fed .c. .4. 635",
})
bunch("daffodils", {
    accent = "gold", count = 7, radius = 0.65, leaves = { "7... 6..7 6..6 .5.5 .55. .44. .32." },
    "..g... gfgf.. .fddc. gfdcc. .fe5.. .e.5.. ...5.. ...5.. ...4.. ...3..",
    "..g.. .fgfg cddf. ccdfe ..5e. ..5.. ..4.. ..3..",
})
bunch("primroses", {
    ramp = "lime", tone = 3, accent = "hay", count = 3, kind = "leaf", radius = 0.38,
    "...gg.... .gggeg.g. gegfg.geg .g5gg6.g. 665gdg566 554.g4554 .33.22.3.",
    ".g..gg. geg6geg 6g554g6 5543455 .3.2.3.",
})
bunch("bluebells", {
    ramp = "deep_leaf", tone = 3.8, accent = "blue", count = 15, radius = 0.8, leaves = BLADES,
    ".ff.. f.ef. e.5ed d.5.. ..5ed ..4.c ..3..", "..ff. .fe.f ed5.e ..5.d ed4.. c.3..",
    ".f. fe. e5e .4d .3.",
})
bunch("lily_of_the_valley", {
    ramp = "deep_leaf", tone = 3.8, accent = "birch", count = 3, kind = "leaf",
    [[....66... ...6..gg. 7..5..fe. 76.5gg... 765.fe.7. 7654gg.65 6554fe765 .554.7654 .443.554.
      ..32443.. ..222....]],
    ".7.... 765.gg 7654fe 6554.. .543gg ..32fe",
})
bunch("cuckoo_pint", {
    accent = "red", count = 3, kind = "leaf", radius = 0.35,
    ".fe. fede edfd fded .dc. .65. .54. .54. .43.",
    "...9... ..987.. .98b76. .97b76. .87b65. ..765.. 66.5.66 5554554 .4.3.3.",
})
bunch("wild_strawberries", {
    accent = "red", count = 5, kind = "leaf", tone = 3.8,
    ".76.76. 7654654 .5765.. fe654.. edd.3fe .c...dc", "..76.. 766576 654.54 ..3fe. ...ed. ....c.",
})
bunch("wild_oats", {
    ramp = "hay", tone = 4, count = 7,
    "..77. .6.87 87..6 6.5.. ..587 875.6 6.5.. ..4.. ..4.. 5.3.. .42..",
    ".8. .87 87. .76 76. .5. .5. .4. .4. .3. .2.",
})
