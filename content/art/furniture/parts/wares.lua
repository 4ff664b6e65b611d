-- The small things that stand on furniture, as stamps. One without a ramp is dyed at random.

local wares = {}

local DYES = { "red", "blue", "teal", "hay", "violet", "leaf", "plaster" }

local DRAWINGS = {
    bottle = { rows = ".7./.5./.5./765/654/543" },
    flask = { rows = "..8../..7../.767./76654/65543/.443." },
    bolt = { rows = ".66./6875/6554/6554/6554/.43." },
    jug = { ramp = "tile", rows = ".66../.44.4/66544/6554./.43.." },
    tankard = { ramp = "wood", accent = "plaster", rows = "ggf./6543/6543/443." },
    goblet = { ramp = "gold", rows = "876/654/.4./654" },
    plate = { ramp = "plaster", rows = ".999./97789/97779/.888." },
    loaf = { ramp = "hay", rows = ".776./65654/.443." },
    roast = { ramp = "steel", accent = "autumn", rows = "..ffe../.feedd./7edddc6/.66655." },
    ham = { ramp = "red", accent = "plaster", rows = ".665.../67654.g/65544ff/.443..f" },
    coins = { ramp = "gold", rows = ".87.../.54.87/876.54/543876/...543" },
    book = { ramp = "plaster", accent = "red", rows = "998.998/9684968/9984998/ccccccc" },
    paper = { ramp = "plaster", rows = "..99../.9969./996999/.9969./..99.." },
    quill = { ramp = "plaster", accent = "blue", rows = "..99/.99./.8../bb../ba.." },
    skull = { ramp = "bone", rows = ".887./87776/70706/.766./.6.5." },
    scales = {
        ramp = "gold",
        rows = "....7..../.6666655./.4..5..4./4.4.5.4.4/876.5.876/....5..../...654...",
    },
    hammer = { ramp = "steel", accent = "wood", rows = "7665/5443/.e../.e../.d../.d../.d.." },
    tongs = { ramp = "steel", rows = "5.4/5.4/.4./4.3/4.3/4.3/4.3/4.3" },
    saw = { ramp = "steel", accent = "wood", rows = "eed/e.d/eed/876/87./876/87./86./7.." },
    sword = {
        ramp = "steel",
        accent = "gold",
        rows = ".ee./.21./.21./.21./feed" .. ("/.85."):rep(13) .. "/.7..",
    },
    spear = {
        ramp = "steel",
        accent = "wood",
        rows = ".8./.8./875/875/764/.4." .. ("/.e."):rep(30),
    },
    axe = {
        ramp = "steel",
        accent = "wood",
        rows = "..e.7/.5e78/45678/.4e68/..e.7" .. ("/..e.."):rep(16),
    },
}

--- Stands one of the drawings on a point.
---@param m Model
---@param name string
---@param at number[]
function wares.put(m, name, at)
    local drawing = DRAWINGS[name]
    m:paint({ ramp = drawing.ramp or m:pick(DYES), tone = 3.6, accent = drawing.accent })
    m:stamp(
        { at[1], at[2], at[3] + 1 },
        drawing.rows,
        { style = "upright", normal = { 0.3, 0.6, 0.7 } }
    )
end

--- Stands the named drawings in a row that runs east from a point.
---@param m Model
---@param names string parted by spaces
---@param from number[]
---@param spacing number
function wares.row(m, names, from, spacing)
    local x = from[1]
    for name in names:gmatch("%S+") do
        wares.put(m, name, { x, from[2], from[3] })
        x = x + spacing
    end
end

--- A row of books, from `west` to `east`, with their spines at y = `face`.
---@param m Model
---@param west integer
---@param east integer
---@param face number
---@param z number
function wares.books(m, west, east, face, z)
    for x = west, east - 2, 2 do
        local top = z + math.floor(m:random(5, 8.9))
        m:paint({ ramp = m:pick(DYES), tone = m:random(2.8, 3.8) })
        m:box({ x, face - 2, z }, { x + 2, face, top })
    end
end

return wares
