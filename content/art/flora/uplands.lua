-- What hugs the ground on heaths, mountains and the tundra.
local plant = require("art.flora.parts.plant")

local bunch = plant.bunch

bunch("heather", {
    ramp = "pine", tone = 3.2, accent = "violet", count = 11, radius = 0.85,
    [[....f..f..... ..f.e.fe.f... f.efefedfe.f. efdedededdfe. dedcdddcdcdde cdc5cd5c4dcdc
      .5c45c443c43. ..33.3222....]],
    "..f.f.f.. f.efefe.f efdededfe dedcddced 5c5dc54c4 .443343..",
})
bunch("heather_burnt", {
    ramp = "fur", tone = 1.8, accent = "birch", count = 5, radius = 0.5,
    "6..6... .5.5..6 .55.55. ..455.. ...4... .cd3dc. cbccbcb", "6...6 .5.5. ..4.. .c3d. cbcbc",
})
bunch("cotton_grass", {
    ramp = "moss", tone = 4, accent = "birch", count = 9, radius = 0.65,
    leaves = plant.leaves.blades,
    "..ggg. .gggfe .ffe.. .5.... .5.... 5..... 5..... 4..... 3.....",
    ".gg. ggfe .fe. .5.. .5.. .4.. .3..",
})
bunch("bilberry", {
    ramp = "russet", tone = 3.4, accent = "blue", count = 5, kind = "leaf",
    "..76.7.. .7fe665. 66db5fe5 5fe54db4 .db3443. ...21...", ".7.6. 7fe65 5db44 .332.",
})
bunch("edelweiss", {
    ramp = "sage", accent = "birch", count = 3, radius = 0.35, kind = "leaf",
    "...g... .g.g.g. ..g9f.. gg989ff ..f9e.. .f.f.e. ...4... .6.4.6. ..535..",
    "..g.. g.g.f .g9f. f.f.e ..4.. .535.",
})
bunch("gentians", {
    accent = "blue", count = 4, radius = 0.38, kind = "leaf",
    "e.f.e .eae. .ddc. ..dc. ..cb. 66465 .434.", "f.e.. ead.. .dcb. ..cb. 65465 .33..",
})
bunch("cushion_pink", {
    ramp = "moss", tone = 3.8, accent = "rose", count = 2, radius = 0.35, kind = "leaf",
    "...7f7f7... .7f66e66f6. 6f66f65f65e 65e55e54544 .44343433..",
    "..7f7.. 6f66f65 55e5444 .3332..",
})
bunch("reindeer_lichen", {
    ramp = "sage", tone = 4.9, count = 11, radius = 0.75,
    ".7.7.7.. 7676676. .656556. 65545454 .3.33.3.", "7.7.7 .666. 65554 .3.3.",
    "..7.7.. .76667. 6555554 .43.33.",
})
bunch("cloudberries", {
    ramp = "moss", tone = 3, accent = "glow", count = 4, kind = "leaf",
    "..fe... .fede.. ..dc... .7.4.6. 7664655 .54.43.", ".fe.. .ed.. 6.4.6 55354",
})
bunch("arctic_poppies", {
    ramp = "sage", tone = 3, accent = "hay", count = 4, leaves = plant.leaves.rosette,
    "g.g.f gfcfe .fee. ..4.. ..4.. ...4. ...3. ..3..", "g.f fce .e. .4. .4. 4.. 3..",
})
bunch("frozen_grass", {
    ramp = "wood", tone = 2.8, accent = "snow", count = 3, radius = 0.45,
    [[....g.... g...6..g. .6..6.6.. .6.g5.5.g ..555.5.6 g6.54545. ..54434.. .fgg3gff. fffffffee
      .ddeddd..]],
    ".g...g. .6.g6.. ..555.g .g4445. fgf3gfe .dddd..",
})
bunch("snowdrops", {
    ramp = "pine", tone = 4, accent = "birch", count = 4, radius = 0.35, kind = "leaf",
    ".66... 5..5.. 5.ggf. 5.gfe. 5.g.e. 4..... 4.6... 35....",
    "..66. .5..5 ggf.5 g.e.4 ..6.4 ...53",
})
bunch("dwarf_willow", {
    ramp = "amber", tone = 3.8, accent = "timber", count = 7, radius = 0.75, kind = "leaf",
    "..76..76. 76546d654 54.dd54.. ..cc.76d. .c...54..", ".76.. 76546 5dc54 .c...",
})

bunch("tussock", {
    ramp = "wood", tone = 4.4, accent = "moss", count = 3, radius = 0.6,
    [[..........88..... .....8...8....88. .88..7..7...77... ...7..7.7..7..... ...67.6.6.76..77.
      .7..6.66666..66.. ..66.5656565566.. ...655555555.5.66 66..5545454555... ..5554e4e4e44....
      ....edededed..... .....cbcbcb......]],
    [[.......88... ..8...7..... ...7..7..77. 77.6.66.6... ..66566656.. ...555555.66 .554e4e455..
      ...dcdcd....]],
})
bunch("bracken", {
    ramp = "lime", tone = 3.6, count = 6, radius = 0.75, kind = "leaf",
    [[......8...... .....787..... ......5...... ...7777666... ..6.3.5.2.5.. ......5......
      .77776565555. 76.3.353.2.54 6.....4.....3 ..666545544.. .65.2.3.1.33. ......2......
      ......1......]],
    [[.......77.788 ....7..6777.. .7..67765.66. .66.665.55... ..6655.55.44. 66.54.54.33..
      .554443.2.... ..3..22...... ..2.......... .1...........]],
    [[887.77....... ..7776..7.... .66.56776..7. ...55.566.66. .44.55.5566.. ..33.45.45.66
      ....2.344455. ......22..3.. ..........2.. ...........1.]],
})
bunch("bracken_withered", {
    ramp = "russet", tone = 3.6, count = 7, radius = 0.75,
    [[....77777.... ..776.5.667.. .7.5.55.5.66. .5.3.4..4.556 .4...3..3.4.5 .4.......3..4
      .3..........3 .2...........]],
    "...7777.... .776.5.66.. 76.54.4.5.. 5.4.3.3.4.. 4.3.....3.. 3.......2..",
    "....8.... ..77766.. ....5.... 777656554 6.3.4.2.3 ....3.... ....2....",
})
