-- The low plants that grow nearly everywhere.
local bunch_sprite = require("art.nature.parts.bunch")

local FLOWER_LEAVES = { "6...6/55.54/.443./..2..", "..6../6.5.5/45443/.222.", "5..6/4454/.22." }

---@param colour string
---@param ramp string
---@param stems string[]
local function flowers(colour, ramp, stems)
    bunch_sprite({
        key = "flowers_" .. colour,
        paint = { ramp = "leaf", tone = 3.6, accent = ramp, kind = "tuft", sway = 2 },
        radius = 0.55,
        count = 8,
        stems = stems,
        leaves = FLOWER_LEAVES,
    })
end

flowers("white", "plaster", {
    ".g.g./ggfgg/.fdf./ff.fe/..3../..2..",
    ".g./gdg/.f./.3./43./.2.",
    "gg/fe/3./2.",
})
flowers("yellow", "gold", {
    ".gf./gffe/fdde/.ed./.3../.34./.2..",
    ".g./fef/.d./.3./.2.",
    "gf/ed/.3/.2",
})
flowers("violet", "violet", {
    ".g./.f./ffe/.ed/fed/ed./.dc/.3./43./.2.",
    ".f./fe./.ed/ed./.c./.3./.2.",
})
flowers("red", "red", {
    ".fe./feed/eaad/.dc./.3../43../.2..",
    "f.e/eed/.c./.3./.34/.2.",
    "fe/dc/3./2.",
})

bunch_sprite({
    key = "grass_tall",
    paint = { ramp = "grass", tone = 3.7, kind = "tuft", sway = 3 },
    radius = 0.42,
    count = 7,
    stems = {
        "8......./77...8../.66..7../.65.77.8/..556667/..555565/..44454./..33343./..11121.",
        "....8../....7../8..77../77.66.7/.6656.6/.555556/.44445./.33333./..111..",
        "......8./.8...77./.7..66../.66.65../.55655.7/7.554566/6644445./.43333../..1111..",
        "7...../66..7./.55.6./.5555./.4443./..21..",
    },
})

bunch_sprite({
    key = "reeds",
    paint = { ramp = "lime", tone = 3.2, accent = "leather", kind = "tuft", sway = 3 },
    radius = 0.45,
    count = 6,
    stems = {
        "7./6./ec/db/db/cb/6./6./6./5./5./5./4./4./3./3./2./1.",
        ".7/ec/db/db/cb/.6/.6/.5/.5/.4/.4/.3/.2/.1",
        ".8./.8./.7./.7./.7./.6./66./65./55./54./44./43./32./21.",
    },
    leaves = {
        "8.../87../.7../.66./..6./..55/..54/..44/..33/..21",
        "...8/..78/..7./.67./.6../56../55../44../43../32../21..",
    },
})

bunch_sprite({
    key = "lily_pads",
    paint = { ramp = "leaf", tone = 4.1, accent = "rose", kind = "tuft" },
    radius = 0.62,
    count = 4,
    style = "flat",
    stems = {
        "..66666../.6665556./66555..../6555555.5/.55555554/..33333..",
        ".666./655.5/55554/.333.",
        "..6.66./.66.556/6555555/.55554./..333..",
        "....g..../..g.g.g../..fgggf../.6effef6./655dedd55/.5555554./..33333..",
    },
})

bunch_sprite({
    key = "leaves_fallen",
    paint = { ramp = "autumn", tone = 3.3, kind = "tuft" },
    radius = 0.62,
    count = 11,
    style = "flat",
    stems = { ".77./7653/.32.", "76./653/.2.", "6654/.32.", "87./.54", ".54/432" },
})

bunch_sprite({
    key = "mushrooms",
    paint = { ramp = "red", tone = 3.4, accent = "bone" },
    ramps = { "leather", "red", "hay", "leather" },
    radius = 0.3,
    count = 3,
    stems = {
        "..777../.7g665./76655g4/5g54443/..cdc../..fe.../..fe.../.ffed..",
        ".776./7g654/54433/..e../..f../.fe..",
        ".7./654/.e./.f.",
    },
})
