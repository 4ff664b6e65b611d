-- The floor of old woods, and what creeps in where the land is sick or burnt.
local facing = require("art.nature.parts.facing")
local growth = require("art.nature.parts.growth")
local plant = require("art.flora.parts.plant")

local bunch, family = plant.bunch, plant.family

bunch("ivy_carpet", {
    ramp = "pine", tone = 3.8, count = 22, radius = 0.85, lies = true, kind = "leaf",
    "..7.. 77876 .676. 65.54", ".7. 786 5.4", "7.7 686 .5.",
})
bunch("fiddleheads", {
    ramp = "lime", tone = 4, count = 3, radius = 0.33, kind = "leaf",
    ".7776. 76..65 6.76.5 6.5.54 6..44. 65.... .5.... .5.... .54... ..4... ..3...",
    ".776. 7..65 6.5.5 .54.5 ....5 ...4. ...4. ...3.",
})
bunch("moss_cushions", {
    ramp = "lime", tone = 3.2, accent = "russet", count = 3, radius = 0.48,
    "...e..e.... ...d..d.e.. ...7777.d.. .776767665. 76666565554 55545444433 .2332222...",
    "..777.. 7766655 5554443 .22222.",
})
bunch("pine_cones", {
    ramp = "leather", tone = 3.9, count = 3, kind = "solid",
    ".7.7.. 73736. 373635 62524. .2.2..", "..7.. .736. 73635 36352 .524.",
})
bunch("acorns", {
    ramp = "hay", tone = 3.8, accent = "timber", count = 4, kind = "solid",
    "..d. eded dcdc 7654 6543 .43.", ".ed76. dec655 .db43.",
})
bunch("petals_fallen", {
    ramp = "rose", tone = 5, count = 12, radius = 0.65, lies = true, "76", "7./.5", "65/4.", "6",
})
bunch("moonflowers", {
    ramp = "teal", tone = 2.8, accent = "ice", count = 7, radius = 0.65,
    leaves = plant.leaves.rosette,
    "g..g..f .ggfff. gffdffe .fffee. f..e..e ...5... ...5... ..5.... ..4.... ...3...",
    ".g.f. gfdfe .f.e. ..5.. ..4.. ..3..",
})
family("lantern_plant", { ramp = "deep_leaf", accent = "glow", kind = "leaf", sway = 2 }, {
    [[....6665..... ..66....55... .6..76...5... .5.7654.fed.. fed.5..fgedc. gedc5..feddc.
      eddc5...edc.. .dc.5....c... .c..4.76..... .76.4654..... 7654443...... ....3........]],
    ".655.. 5..fe. 5.gedc 4..dc. 476... 3.....",
})
family("ghost_pipes", { ramp = "birch", tone = 5, accent = "rose" }, {
    "..776. .7..65 765.65 654.54 .e..65 ....53 ....65 ....43",
    ".77.. 6..76 5..65 6...e 5.... 4....",
    ".76. 76.5 e..5 ...4",
})
family("eye_stalks", { ramp = "rose", tone = 2, accent = "bone", kind = "leaf", sway = 2 }, {
    ".ggf. gg0fe gf0fe .fed. .765. ..6.. ..6.. ...5. ...5. ..5.. 7.5.6 .645.",
    ".gf. g0fe .ed. .65. .5.. .5.. 645.", ".gf. gf0e .ed. ..5. .54.",
})
bunch("blight_weed", {
    ramp = "fur", tone = 2.3, accent = "violet", count = 4,
    "..666.. .6...6. .5..ed. 65..dc. .5...c. .5.6... 6445.5. ..3....", ".66. e..5 d..5 ..45 .63.",
})
bunch("ember_lilies", {
    ramp = "fur", tone = 1.6, accent = "lava", count = 3, radius = 0.35, kind = "leaf",
    "f..g..f .e.f.e. dedfded .cdedc. ..ccc.. ...6... 7..5... .6.5.7. ..545.. ...3...",
    "f.g.f .efe. .cdc. ..6.. 7.5.. .54..",
})

facing("harts_tongue", 3, function(m)
    growth.green(m, "deep_leaf", 4.5)
    growth.rosette(m, { 0, 0, 0 }, 11, { length = 0.8, width = 0.085, rise = 40, bend = 70 }, 92)
end)

facing("royal_fern", 3, function(m)
    growth.green(m, "deep_leaf", 4.2, growth.feathered)
    local frond = { length = 1.45, width = 0.3, rise = 52, bend = 80, leaflets = 7 }
    growth.rosette(m, { 0, 0, 0 }, 7, frond, 92)
end, { occlusion = 1.3 })
