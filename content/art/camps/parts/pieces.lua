-- Pieces that many camp props share.

local pieces = {}

pieces.SKULL = ".BBBBB./BBBBBBB/BkkBkkB/BkkBkkB/.BBkBB./.BbBbB."
pieces.HORNED_SKULL = [[
    B...........B
    Bb.........bB
    .BbbBBBBBbbB.
    ...BBBBBBB...
    ...BkkBkkB...
    ...BBkBkBB...
    ....BBBBB....
    .....BBB.....
    .....BkB.....
]]
pieces.ANTLERS = [[
    B..B.......B..B
    B..B.B...B.B..B
    .B.B.B...B.B.B.
    ..BBBB...BBBB..
    ....BB...BB....
    .....BBBBB.....
    .....kBBBk.....
    .....BBBBB.....
    ......BBB......
    ......BbB......
]]
pieces.FLAME = "...+.../..++.../..+*+.+/.++*++./++***++/+*****+/.+***+."
pieces.CANDLE = "+./**/CC/CC/CC/CC"
pieces.LANTERN = "..i../.iii./iiiii/i232i/i333i/i232i/iiiii"

---A log along y, with a sawn end that faces south.
---@param b Bench
---@param at Vector the middle of that end
---@param radius number
---@param length number
function pieces.log(b, at, radius, length)
    local x, y, z = table.unpack(at)
    b:plate({ ramp = "timber", tone = b:random(3.4, 4.3), pattern = "beam" }, at, radius, length)
    b:plate({ ramp = "wood", tone = 5 }, { x, y + 0.3, z }, radius - 0.6, 0.3)
    if radius > 2.4 then
        b:plate({ ramp = "wood", tone = 4 }, { x, y + 0.5, z }, radius * 0.3, 0.2)
    end
end

---A log with an axe-cut point.
---@param b Bench
---@param foot Vector
---@param tip Vector
---@param radius number
---@param point? Stuff
function pieces.stake(b, foot, tip, radius, point)
    local neck = {}
    for axis = 1, 3 do
        neck[axis] = foot[axis] + (tip[axis] - foot[axis]) * 0.76
    end
    b:rod("beam", radius, foot, neck)
    b:rod(point or "pale", radius, neck, { tip[1], tip[2], tip[3], 0.2 })
end

---A cart wheel that faces south.
---@param b Bench
---@param hub Vector
---@param radius number
function pieces.wheel(b, hub, radius)
    b:hoop("beam", hub, radius, 1.1)
    for spoke = 0, 2 do
        local x, z = radius * math.cos(spoke * 1.05), radius * 1.35 * math.sin(spoke * 1.05)
        b:rod("pale", 0.6, { hub[1] + x, hub[2], hub[3] + z }, { hub[1] - x, hub[2], hub[3] - z })
    end
    b:ball("iron", { hub[1], hub[2] + 0.5, hub[3] }, 1.6)
end

---@param b Bench
---@param at Vector
---@param radius number
---@param height number
---@param staves? Stuff
function pieces.cask(b, at, radius, height, staves)
    local lip = radius * 0.82
    b:lathe(staves or "planks", at,
        { lip, 0, radius, height * 0.35, radius, height * 0.65, lip, height })
    b:disc("boards", { at[1], at[2], at[3] + height - 0.5 }, lip)
    for _, z in ipairs({ height * 0.2, height * 0.76 }) do
        b:lathe("iron", at, { radius + 0.1, z, radius + 0.1, z + 1.3 })
    end
end

---A sack, tied at the neck.
---@param b Bench
---@param at Vector
---@param stuff? Stuff
function pieces.sack(b, at, stuff)
    b:lathe(stuff or "sacking", at, { 3, 0, 4.4, 3, 4, 8, 1.2, 12, 2.4, 15, 0, 14 })
    b:lathe("leather", at, { 1.7, 11, 1.7, 12.5 })
end

---A ring of hearthstones round a bed of ash.
---@param b Bench
---@param radius number
---@param bed? Stuff
function pieces.hearth(b, radius, bed)
    b:disc(bed or "char", { 0, 0, 0.5 }, radius)
    b:round(math.floor(radius * 1.2), radius, function(x, y)
        b:rock({ ramp = "stone", tone = b:random(3.2, 4.5) }, { x, y, 1 }, 2.6, 3)
    end)
end

---Four legs under a top, whose upper face is at `height`.
---@param b Bench
---@param half_x number
---@param half_y number
---@param height number
function pieces.table(b, half_x, half_y, height)
    for _, x in ipairs({ 1 - half_x, half_x - 3 }) do
        for _, y in ipairs({ 1 - half_y, half_y - 3 }) do
            b:box("beam", { x, y, 0 }, { x + 2, y + 2, height - 2 })
        end
    end
    b:box("boards", { -half_x, -half_y, height - 2 }, { half_x, half_y, height })
end

---Two posts and a bar, along x.
---@param b Bench
---@param half number
---@param height number
function pieces.goal(b, half, height)
    for _, x in ipairs({ -half, half }) do
        b:rod("beam", 1.1, { x, 0, 0 }, { x, 0, height + 3 })
    end
    b:rod("pole", 1, { -half - 3, 1, height }, { half + 3, 1, height })
end

---A pitched roof whose gable faces south.
---@param b Bench
---@param stuff Stuff
---@param half_x number
---@param half_y number
---@param eaves number
---@param ridge number
function pieces.roof(b, stuff, half_x, half_y, eaves, ridge)
    for _, x in ipairs({ -half_x, half_x }) do
        b:panel(stuff, { 0, ridge, x, eaves, x, eaves - 2, 0, ridge - 2 }, -half_y, half_y)
        b:panel("pale", { 0, ridge + 1, x, eaves + 1, x, eaves - 3, 0, ridge - 3 },
            half_y, half_y + 1)
    end
end

---A stump, sawn level.
---@param b Bench
---@param radius number
---@param height number
function pieces.stump(b, radius, height)
    b:lathe("bark", { 0, 0, 0 }, { radius + 2, 0, radius, 4, radius, height })
    b:disc("pale", { 0, 0, height }, radius - 0.3)
end

return pieces
