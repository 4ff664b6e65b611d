-- Ores, logs, hides, fibres, stone and maps.
local kit = require("art.kit")

---@param key string
---@param paint Paint
---@param drawing string
local function icon(key, paint, drawing)
    kit.drawn({ key = "item_" .. key, paint = paint, drawings = { drawing } })
end

local ORE = [[
    ....cdd.......
    ..cdd98cc.....
    .cdd9764ccb...
    .dcc754cc87b..
    cd87cccbc754b.
    c9754cbbbb4ba.
    cc53cb987bbba.
    bccbbb7543ba..
    .bbbbbb43aa.87
    ..aabbaaa..b53
]]

local LOG = [[
    ..........dcc...
    .......ddccccb..
    ....dddccdccbbb.
    ..ddccdcccbccba.
    .8887cccbccbbaa.
    876667bccbbbaa..
    8648565bbbaa....
    7655464baa......
    .76654aa........
    ..554...........
]]

local HIDE = [[
    .77....66....65.
    .6776.66f5.6554.
    ..67766ge55554..
    ...76f65f45f4...
    ...7e66ge5e54...
    ...766f4f5544...
    ...666ege5f43...
    ..66f554f5e443..
    .665e55ge444432.
    .554..44f3..332.
    .43....43....21.
]]

local HIDES = {
    spined_leather = "spined_hide", horned_leather = "horned_hide",
    barbed_leather = "barbed_hide", dragonscale = "dragon_hide",
}

for _, line in ipairs(require("items.kit.materials")) do
    local function paint(accent, ramp)
        return { ramp = ramp or line.ramp, tone = 3.6 + (line.shade or 0) / 14, accent = accent }
    end
    if line.family == "metal" then
        -- Iron is red in the rock, as its veins are.
        icon(line.key .. "_ore", paint("stone", line.key == "iron" and "russet" or nil), ORE)
    elseif line.family == "wood" then
        icon(line.key .. "_log", paint(line.tier > 3 and line.ramp or "timber"), LOG)
    elseif HIDES[line.key] then
        icon(HIDES[line.key], paint("bone"), HIDE)
    end
end

icon("flax", { ramp = "hay", tone = 4, accent = "blue" }, [[
    ........f..e..
    .......efe7.f.
    .......7767efe
    ......77656.5.
    .....7765554..
    ....126554....
    ...772154.....
    ..776521......
    .76554........
    7.654.........
    .5.4..........
]])

icon("fleece", { ramp = "bone", tone = 4.6 }, [[
    ...887.877....
    .8877787766...
    887676776765..
    8777767666565.
    .7676665655554
    77666565554544
    .6565555454433
    ..554.4443.32.
]])

local SKEIN = [[
    .........887..
    ........87.65.
    ......8776554.
    .....87657543.
    ....dd76543...
    ..887ec43.....
    .87657cc......
    87.7543.......
    76654..5......
    .543....55.5..
]]
icon("raw_silk", { ramp = "birch", tone = 4.6, accent = "red" }, SKEIN)
icon("gloom_thread", { ramp = "violet", tone = 2.2, accent = "ice" }, SKEIN)

local BLOCK = [[
    .....887......
    ..888d77777...
    8877777d77776.
    6688777776643.
    56d5587643c33.
    555d555433333.
    5c55d55433c32.
    .4455c543322..
    ....445322....
]]
icon("granite", { ramp = "plaster", tone = 2.4, accent = "stone" }, BLOCK)
icon("marble", { ramp = "birch", tone = 4.8, accent = "steel" }, BLOCK)

icon("clay", { ramp = "tile", tone = 3.6 }, [[
    ....7776....
    ..77866655..
    .7764466554.
    766536455443
    665555364433
    .5554444332.
    ..33333221..
]])

icon("resin", { ramp = "amber", tone = 4.2, accent = "timber" }, [[
    ....7.....
    ...786....
    ..79865...
    ..78654.7.
    .c66543865
    cdc4332543
    .bccdccbb.
]])

icon("kindling", { ramp = "timber", tone = 3.8, accent = "hay" }, [[
    ..........7...
    ........77..65
    ..7...776.654.
    ...7.76f654...
    ...7765fe4.554
    .776.654e543..
    76.6544ed3....
    .654.543..3...
    54..43........
]])

local PARCHMENT = { ramp = "sand", tone = 4.4, accent = "blue" }
icon("blank_map", PARCHMENT, [[
    787.......776.
    86577777778654
    76466666667543
    76466666657543
    76466666557543
    76466665557543
    65355555556432
    .32........21.
]])
icon("chart", PARCHMENT, [[
    787.......776.
    86577777778654
    764eee36267543
    764efe36627543
    764ee362667543
    764e3666367543
    65355555556432
    .32........21.
]])

for level = 1, 5 do
    icon("treasure_map_" .. level, { ramp = "sand", tone = 5 - 0.45 * level, accent = "red" }, [[
        .7877.7776.76.
        87666766666654
        .76266666d6d5.
        8766626666d654
        766666626d6d4.
        .626266666655.
        76666662655544
        .65.5554.4433.
    ]])
end
