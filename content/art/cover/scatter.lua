-- What the renderer scatters over the ground. None of it is stored in the world.
local kit = require("art.kit")

---@param key string
---@param paint Paint
---@param drawings string[]
local function cover(key, paint, drawings)
    paint.kind, paint.vanishes = "tuft", true
    kit.drawn({ key = key, paint = paint, drawings = drawings })
end

cover("tuft", { ramp = "grass", tone = 3.6, sway = 1 }, {
    ".7.../.6..7/7.66./.554./.323.",
    "7..7./6.6../.55.6/.433.",
    "...8.../7..7.../.6.6..7/.65.56./..4543./..222..",
    "3...3/.3.3.",
    "..7/7.6/65./33.",
    "3.3.3/.232.",
})

cover("tuft_tall", { ramp = "grass", tone = 3.6, sway = 2 }, {
    "...8...../8..77...8/77.66..77/.6.66.66./.66555.5./.5544554./..43443../..21221..",
    ".....8../.8..77../.77.66.8/..66.677/7.55.56./6644455./.433343./..2121..",
    "8....../77..8../.66.7.7/.56.666/..5555./..4434./..2121.",
    "......8..../..8..77..../..77.66..87/8..6.66.66./.7.555555../.664454.54./..5434343../...21212",
})

cover("tuft_dry", { ramp = "hay", tone = 3.9, sway = 2 }, {
    "..7..../7.6...7/.66..6./..5.55./..4443./..222..",
    "7...7/.6.6./.555./.323.",
    "...7../7..6../.6.6.7/.5555./..32..",
})

cover("clover", { ramp = "leaf", tone = 3.6 }, {
    ".66..../6554.66/.33.554/..66.3./.5543..",
    "66.../54.66/3.554/...3.",
    "..66.../.6554../66.3.66/543..43",
})

local BLOSSOM_RAMPS =
    { white = "plaster", yellow = "gold", violet = "violet", red = "red", blue = "blue" }
for colour, ramp in pairs(BLOSSOM_RAMPS) do
    cover("blossom_" .. colour, { ramp = "grass", tone = 3.4, accent = ramp, sway = 2 }, {
        ".g./fef/.e./.3./.2.",
        "gf/fe/.3/.2",
        ".f.../fgf../.e.gf/.3.fe/.323.",
        "f../3.f/2.3",
    })
end

cover("grit", { ramp = "stone", tone = 4.2 }, {
    ".76./6553/.22.",
    "76/42",
    "76.../42.6./....3",
    ".776./76554/.332.",
})

cover("litter", { ramp = "autumn", tone = 3.3 }, {
    "66./.43",
    ".76/43.",
    "654",
    "76.../.4.../...54",
})

cover("needles", { ramp = "timber", tone = 3.9 }, {
    "65../..43",
    "..6/.5./4..",
    ".65./6453/.32.",
    "55..6/...4.",
})

cover("shell", { ramp = "bone", tone = 5, accent = "rose" }, {
    ".66./6f6f/.33.",
    "66./543",
    "..f../fffee/.fee./.e.d.",
})

cover("toadstool", { ramp = "leather", tone = 4.4, accent = "bone" }, {
    ".76./6543/.f../.e..",
    ".7..../654.76/.f..43/.e..e.",
    "76/43/f.",
})
