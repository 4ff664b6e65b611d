-- Plants of banks, bogs and still water.
local facing = require("art.nature.parts.facing")
local growth = require("art.nature.parts.growth")
local kit = require("art.kit")
local plant = require("art.flora.parts.plant")

local bunch = plant.bunch

local SWORDS = {
    "8... 7... 76.. 76.7 .6.6 .656 .555 .545 .444 .43. .32.",
    "...8 ..77 ..76 7.65 6.65 6554 5544 .443 .32.",
}

bunch("loosestrife", {
    accent = "violet", count = 7, radius = 0.55, leaves = plant.leaves.blades,
    ".f. .e. fe. .ed fed ed. fdc .ed ed. .dc .5. 655 .4. 545 .4. .3. .2.",
    ".f. fe. .ed fed edc .dc .5. 645 .4. .3. .2.",
})
bunch("horsetails", {
    ramp = "lime", tone = 4, accent = "wood", count = 7, radius = 0.65,
    [[...f... ...e... ...6... ..767.. ...2... .7.6.7. ..656.. ...2... 7..5..7 .66566. ...1...
      6..5..6 .55455. ...1... ...4... ...3...]],
    "..7.. .767. ..2.. 7.6.7 .656. ..1.. 6.5.6 .545. ..1.. ..3..",
})
bunch("plume_reeds", {
    ramp = "moss", tone = 4.2, accent = "bone", count = 9, radius = 0.65, leaves = SWORDS,
    [[...ggf .gffe. gffe.. ffed.. fed... ed.... 6..... 6..... 6..7.. 6.6... 56.... 5..... 5.....
      5.66.. 55.... 4..... 4..... 4..... 3..... 3..... 2..... 1.....]],
    "..gf .gfe gfe. fed. ed.. 6... 6... 5.7. 56.. 5... 5... 4... 4... 3... 3... 2...",
})
bunch("arrowhead", {
    tone = 3.9, accent = "plaster", count = 3, kind = "leaf", radius = 0.38,
    "...8... ..776.. ..765.. .77654. .76554. 76.5.43 6..4..3 ...4... ...3... ...3... ...2...",
    ".gg.. gcgf. .fe.. ..5gg ..5fe ..4.. ..4.. ..3.. ..2..",
    "..8.. .765. .765. 76.43 6.4.3 ..3.. ..2..",
})
bunch("pitcher_plants", {
    ramp = "lime", tone = 3.8, accent = "red", count = 3, kind = "leaf", radius = 0.33,
    [[.eed.. edddc. ...dc. edddc. daaac. 7ddd4. 7c6c4. .765.. .7c4.. .654.. .65... .54... ..4...
      ..3...]],
    ".edd. ..dc. eddc. daac. 7dd4. .c5.. .65.. .54.. ..3..",
})
bunch("sundew", {
    ramp = "lime", accent = "red", count = 3, radius = 0.38,
    "g.g...g.g .ed.g.ed. gdcgedgdg ..5.dc5.. g.g5.5.g. .ed545edg gdc.3.dc.",
    ".g.g. g.ed. .edcg ..5.. ..4..",
})
bunch("sphagnum", {
    ramp = "lime", tone = 3.8, accent = "russet", count = 7, radius = 0.75,
    "...7f77f... .77e767e76. 7676e66656e 5e555d54544 .33.4333.2.",
    "..fef.. .fe7ed. ed6d5dc .c33b2.",
})

facing("tussock_sedge", 3, function(m)
    m:paint({ ramp = "wood", tone = 4, pattern = "thatch", vanishes = true })
    m:lathe({ 0, 0, 0 }, { { 0.24, 0 }, { 0.18, 0.3 } })
    growth.green(m, "grass", 4.2)
    growth.rosette(m, { 0, 0, 0.25 }, 26, {
        length = 0.9, width = 0.045, rise = 50, bend = 130,
    }, 115)
end)

facing("butterbur", 2, function(m)
    local leaf = { length = 1.05, width = 0.3, rise = 50, bend = 95, stalk = 0.45, widest = 0.6 }
    growth.green(m, "grass", 4.2)
    growth.rosette(m, { 0, 0, 0 }, 6, leaf, 85)
    m:paint({ ramp = "rose", tone = 4.4, vanishes = true })
    m:stamp({ 0.3, 0.55, 0.15 }, ".7. 765 674 765 654 .3. .2.", { style = "upright" })
end)

facing("skunk_cabbage", 2, function(m)
    growth.green(m, "leaf", 3.8)
    growth.rosette(m, { 0, -0.1, 0 }, 6, { length = 0.7, width = 0.17, rise = 30, bend = 30 }, 75)
    m:paint({ ramp = "gold", tone = 4.4, accent = "lime", vanishes = true })
    for _, x in ipairs({ -0.2, 0.22 }) do
        local rows = "..8.. .876. 87265 72e25 72e24 62d24 .5c4. ..3.."
        m:stamp({ x, 0.45 + x / 2, 0.1 }, rows, { style = "upright" })
    end
end)

facing("cypress_knees", 3, function(m)
    m:paint({ ramp = "wood", tone = 3, pattern = "bark", accent = "moss" })
    for knee = 1, 5 do
        local height = 0.95 - knee * 0.13
        local foot = kit.vector.polar(knee * 2.4 + m:random(0, 1), 0.26 * math.sqrt(knee))
        m:lathe(foot, { { 0.2, 0 }, { 0.11, height * 0.4 }, { 0.08, height * 0.9 }, { 0, height } },
            { sides = 7, wobble = 0.4 })
    end
end)
