-- Draws motifs, which are a few flat shapes, as bevelled and outlined pixel art of any size.
--
-- A motif runs from -10 to 10, with y down. Its shapes are parted by ";" or line ends, and each is
-- an ink, perhaps "both" to add its mirror image, a form and numbers:
--   poly X,Y ...      half X,Y ... (the right half of a symmetrical polygon)
--   line WIDTH X,Y ...      disc X,Y RADIUS [TALL]      arc WIDTH X,Y RADIUS FROM TO (degrees)
--   star X,Y POINTS OUTER INNER
-- An ink is a ramp and a tone, such as "steel4". "main" is the ramp that the icon chooses, "!"
-- after the tone leaves the bevel off, and "cut" erases.
local kit = require("art.kit")
local motifs = require("art.icons.kit.motifs")

local OUTLINE = { "shade", 0 }
local FIRST_TONE = ("a"):byte()
local UNLIT = { 1, 0, 0.5 } -- the normal at which the interface shows a tone as it is

local draw = {}

---@alias Cells table<integer, table> a ramp and a tone, by y * 64 + x
---@alias Inside fun(x: number, y: number): boolean

local FORMS = {}

function FORMS.poly(n)
    return function(x, y)
        local inside, last_x, last_y = false, n[#n - 1], n[#n]
        for i = 1, #n, 2 do
            local next_x, next_y = n[i], n[i + 1]
            if (next_y > y) ~= (last_y > y)
                and x < next_x + (last_x - next_x) * (y - next_y) / (last_y - next_y) then
                inside = not inside
            end
            last_x, last_y = next_x, next_y
        end
        return inside
    end
end

function FORMS.half(n)
    local inside = FORMS.poly(n)
    return function(x, y)
        return inside(math.max(math.abs(x), 0.01), y)
    end
end

function FORMS.star(n)
    local corners = {}
    for i = 0, 2 * n[3] - 1 do
        local radius, angle = n[4 + i % 2], math.pi * i / n[3]
        corners[#corners + 1] = n[1] + radius * math.sin(angle)
        corners[#corners + 1] = n[2] - radius * math.cos(angle)
    end
    return FORMS.poly(corners)
end

function FORMS.disc(n)
    return function(x, y)
        return ((x - n[1]) / n[3]) ^ 2 + ((y - n[2]) / (n[4] or n[3])) ^ 2 <= 1
    end
end

function FORMS.line(n, texel)
    local reach = (math.max(n[1], texel) / 2) ^ 2
    return function(x, y)
        for i = 2, #n - 3, 2 do
            local dx, dy, px, py = n[i + 2] - n[i], n[i + 3] - n[i + 1], x - n[i], y - n[i + 1]
            local along = math.min(math.max((px * dx + py * dy) / (dx * dx + dy * dy), 0), 1)
            if (px - along * dx) ^ 2 + (py - along * dy) ^ 2 <= reach then
                return true
            end
        end
        return false
    end
end

function FORMS.arc(n, texel)
    return function(x, y)
        local dx, dy = x - n[2], y - n[3]
        return math.abs(math.sqrt(dx * dx + dy * dy) - n[4]) <= math.max(n[1], texel) / 2
            and (math.deg(math.atan(dy, dx)) - n[5]) % 360 <= n[6] - n[5]
    end
end

---@param text string
---@return number[]
local function numbers(text)
    local list = {}
    for number in text:gmatch("%-?[%d.]+") do
        list[#list + 1] = tonumber(number)
    end
    return list
end

---A circle round a shape: its middle and its radius.
---@param form string
---@param n number[]
---@return number, number, number
local function bounds(form, n)
    if form == "disc" or form == "star" then
        return n[1], n[2], math.max(form == "disc" and n[3] or 0, n[4] or 0)
    elseif form == "arc" then
        return n[2], n[3], n[4] + n[1] / 2
    end
    local first, x, y, radius = form == "line" and 2 or 1, 0, 0, 0
    for i = first, #n, 2 do
        x, y = x + n[i] / (#n // 2), y + n[i + 1] / (#n // 2)
    end
    x = form == "half" and 0 or x
    for i = first, #n, 2 do
        radius = math.max(radius, math.sqrt((n[i] - x) ^ 2 + (n[i + 1] - y) ^ 2))
    end
    return x, y, radius + (form == "line" and n[1] / 2 or 0)
end

---How a motif lies on its canvas.
---@class Placing
---@field x number texels to its middle
---@field y number
---@field cos number
---@field sin number
---@field scale number texels to a unit
---@field last integer the canvas's last row and column

---@param shape string
---@param on Placing
---@return table<integer, true>
local function cover(shape, on)
    local both, form, rest = shape:match("^%S+ (both) (%a+)(.*)")
    if not both then
        form, rest = shape:match("^%S+ (%a+)(.*)")
    end
    local make = FORMS[form] or baker.fail(("cannot read the shape '%s'"):format(shape))
    local n, covered, cos, sin = numbers(rest), {}, on.cos / on.scale, on.sin / on.scale
    local inside = make(n, 1.05 / on.scale)
    local u, v, radius = bounds(form, n)
    radius = radius * on.scale + 0.6
    for side = 1, both and -1 or 1, -2 do
        local x0 = on.x + (side * u * on.cos - v * on.sin) * on.scale - 0.5
        local y0 = on.y + (side * u * on.sin + v * on.cos) * on.scale - 0.5
        for y = math.max(math.ceil(y0 - radius), 0), math.min(y0 + radius, on.last) do
            local dy, wide = y + 0.501 - on.y, math.sqrt(math.abs(radius ^ 2 - (y - y0) ^ 2))
            for x = math.max(math.ceil(x0 - wide), 0), math.min(x0 + wide, on.last) do
                local dx = x + 0.5 - on.x
                if inside(side * (dx * cos + dy * sin), dy * cos - dx * sin) then
                    covered[y * 64 + x] = true
                end
            end
        end
    end
    return covered
end

---@param cells Cells
---@param shape string
---@param covered table<integer, true>
---@param main string
local function fill(cells, shape, covered, main)
    local ramp, tone, flat = shape:match("^([%a_]+)(%d?)(!?)")
    if ramp == "cut" then
        for cell in next, covered do
            cells[cell] = nil
        end
        return
    end
    local inks = {}
    for bevel = -1, 1 do
        inks[bevel] = { ramp == "main" and main or ramp, math.min(math.max(tone + bevel, 0), 6) }
    end
    for cell in next, covered do
        local lit = not (covered[cell - 64] and covered[cell - 1])
        local shaded = not (covered[cell + 64] and covered[cell + 1])
        cells[cell] = inks[(flat ~= "" or lit == shaded) and 0 or lit and 1 or -1]
    end
end

---One motif, as "NAME[:RAMP] [X,Y [SCALE [DEGREES]]]".
---@param placing string
---@param side integer texels
---@param zoom number texels to a unit
---@param main string
---@return Cells
function draw.motif(placing, side, zoom, main)
    local name, ramp, rest = placing:match("^%s*([%a_]+):?([%a_]*)(.*)")
    local motif = motifs[name] or baker.fail(("there is no motif '%s'"):format(placing))
    local at = numbers(rest)
    local scale, turn = (at[3] or 1) * zoom, math.rad(at[4] or 0)
    local on = {
        x = side / 2 + (at[1] or 0) * zoom, y = side / 2 + (at[2] or 0) * zoom,
        cos = math.cos(turn), sin = math.sin(turn), scale = scale, last = side - 1,
    }
    local cells = {}
    for shape in motif:gmatch("%a[^;\n]*") do
        fill(cells, shape, cover(shape, on), ramp ~= "" and ramp or main)
    end
    return cells
end

---Lays `above` on `cells`, inside a dark line.
---@param cells Cells
---@param above Cells
---@param line? table its ink; without one there is no line
---@param within? fun(cell: integer): boolean
function draw.lay(cells, above, line, within)
    for cell in next, line and above or {} do
        for _, beside in ipairs { cell - 64, cell - 1, cell + 1, cell + 64 } do
            if not above[beside] and (not within or within(beside)) then
                cells[beside] = line
            end
        end
    end
    for cell, ink in next, above do
        if not within or within(cell) then
            cells[cell] = ink
        end
    end
end

---Bakes cells as a sprite, with one stamp for each ramp.
---@param key string
---@param cells Cells
---@param side integer
---@param normal? Vector
function draw.sprite(key, cells, side, normal)
    local ramps, sheets, bottom = {}, {}, 0
    for y = 0, side - 1 do
        for x = 0, side - 1 do
            local ink = cells[y * 64 + x]
            if ink and not sheets[ink[1]] then
                ramps[#ramps + 1] = ink[1]
                sheets[ink[1]] = { (("."):rep(side) .. "/"):rep(side):byte(1, -1) }
            end
            if ink then
                sheets[ink[1]][y * (side + 1) + x + 1], bottom = FIRST_TONE + ink[2], y
            end
        end
    end
    local function build(m)
        for _, ramp in ipairs(ramps) do
            local rows = string.char(table.unpack(sheets[ramp], 1, (bottom + 1) * (side + 1) - 1))
            m:paint({ ramp = ramp })
            m:stamp({ 0, 0, 0 }, rows, { style = "upright", normal = normal or UNLIT })
        end
    end
    kit.sprite({ key = key, occlusion = 0, build = build })
end

---A plate that glows faintly from its middle. `corner` texels are cut from each corner.
---@param ramp string
---@param rim string
---@param side integer
---@param corner integer
---@return Cells cells
---@return fun(cell: integer): boolean within its rim
local function plate(ramp, rim, side, corner)
    local cells, inner = {}, {}
    for y = 0, side - 1 do
        for x = 0, side - 1 do
            local across, down = math.min(x, side - 1 - x), math.min(y, side - 1 - y)
            local depth = math.min(across, down, across + down - corner)
            local away = math.sqrt((x + 0.5 - side / 2) ^ 2 + (y + 0.5 - side / 2) ^ 2) / side
            away = away + (x + y) % 2 * 0.04
            inner[y * 64 + x] = depth > 0
            cells[y * 64 + x] = depth == 0 and { rim, x + y < side - 1 and 4 or 2 }
                or depth > 0 and { ramp, away < 0.36 and 2 or away < 0.54 and 1 or 0 } or nil
        end
    end
    return cells, function(cell)
        return inner[cell]
    end
end

---@class IconFamily
---@field prefix string
---@field side integer
---@field corner integer
---@field rim string

---@param family IconFamily
---@return fun(key: string, ground: string, placings: string) icon placings are parted by "+"
function draw.icons(family)
    return function(key, ground, placings)
        local cells, within = plate(ground, family.rim, family.side, family.corner)
        for placing in placings:gmatch("[^+]+") do
            local motif = draw.motif(placing, family.side, (family.side - 4) / 20, ground)
            draw.lay(cells, motif, OUTLINE, within)
        end
        draw.sprite(family.prefix .. key, cells, family.side)
    end
end

---A thing that lies on the ground or in a pack.
---@param key string
---@param side integer
---@param placings string
---@param printed? string placings that are drawn on it, at half size
function draw.item(key, side, placings, printed)
    local cells = {}
    for i, list in ipairs { placings, printed } do
        for placing in list:gmatch("[^+]+") do
            local motif = draw.motif(placing, side, side / 20 * (i == 1 and 1 or 0.58), "stone")
            draw.lay(cells, motif, { "timber", 2 }, function(cell)
                return cells[cell] ~= nil or motif[cell] ~= nil
            end)
        end
    end
    for cell, ink in next, cells do
        cells[cell] = { ink[1], math.max(ink[2] - 1, 0) } -- daylight gives the tone back
    end
    draw.sprite("item_" .. key, cells, side, { 0, 0, 1 })
end

return draw
