-- Runes, crystals and other pieces that magical props share.

local kit = require("art.kit")

local magic = {}

magic.RUNES = {
    "2.2/22./2.2/22./2..", "2.2/222/.2./.2./.2.", ".2./222/.2./.2./.2.", "22./2.2/22./2.2/2.2",
    ".2./2.2/.2./2.2/2.2", "2../22./2.2/22./2..", "2../2.2/222/2.2/..2",
}
magic.SPARKS = { ".2./232/.2.", "3", "2", "32" }
magic.ANKH = "..GGG../.G...G./.G...G./..GGG../GGGGGGG/...G.../...G.../...G.../..GGG.."
magic.FIRE = [[
    .....1...
    ....11...
    ....12...
    ...121...
    .1.122...
    .1.1221.1
    .11222111
    .1223221.
    112232221
    122333221
    123333321
    123333321
    .2333332.
    ..23332..
]]
magic.SPIRAL = [[
    ..22222..
    .2.....2.
    2..222..2
    2.2...2.2
    2.2.2.2.2
    2.2.22..2
    2..2...2.
    .2..222..
    ..2......
]]

---A paint that shines after dark. A broad surface sheds a softer light for its size.
---@param ramp string
---@param tone? number
---@param pattern? string|Pattern
---@return Paint
function magic.shining(ramp, tone, pattern)
    return { ramp = ramp, tone = tone or 4.4, glow = "window", pattern = pattern }
end

---Rings that spread from the middle of a pool.
---@type Pattern
function magic.ripples(_, _, _, surface)
    return math.sin(surface.v * 1.1 + kit.noise(surface.u / 6, 0, 1) * 3) > 0.55 and 1.2 or 0
end

---A column of runes, from `at` upwards.
---@param b Bench
---@param at Vector
---@param count integer
---@param light string
function magic.runes(b, at, count, light)
    for line = 0, count - 1 do
        b:draw({ at[1], at[2], at[3] + line * 7 }, b.m:pick(magic.RUNES), light)
    end
end

---A standing slab, rough at the edges, whose south face is at y = 3.
---@param b Bench
---@param half number its width
---@param height number
---@param stuff? Stuff
function magic.slab(b, half, height, stuff)
    local lean = b:random(-1.5, 1.5)
    b:panel(stuff or "rock", {
        1 - half, 0, half - 1, 0, half, height * 0.4, half * 0.75 + lean, height * 0.86,
        lean * 2, height, lean - half * 0.7, height * 0.92, -half, height * 0.5,
    }, -3, 3)
    b:rock("rock", { half, 3, 1 }, 2.4, 3)
    b:draw({ 1 - half, 4, 0 }, "E..E./eE.eE/.eeee")
end

---A pointed crystal, each facet in a tone of its own.
---@param b Bench
---@param ramp string
---@param foot Vector
---@param tip Vector
---@param radius number
---@param dead? boolean it does not shine
function magic.crystal(b, ramp, foot, tip, radius, dead)
    local shoulder = kit.vector.mix(foot, tip, 0.72)
    local function corner(centre, side, share)
        return kit.vector.add(centre, kit.vector.polar(side * math.pi / 3, radius * share))
    end
    for side, tone in ipairs({ 2.8, 4, 5, 4, 3, 3 }) do
        local function facet(lift)
            return dead and { ramp = ramp, tone = tone + lift } or magic.shining(ramp, tone + lift)
        end
        local left, right = corner(shoulder, side - 1, 1), corner(shoulder, side, 1)
        b:face(facet(0), { corner(foot, side - 1, 0.6), corner(foot, side, 0.6), right, left })
        b:face(facet(1.1), { left, right, tip })
    end
end

---Motes of light that rise from `at`.
---@param b Bench
---@param at Vector
---@param spread number
---@param height number
---@param light string
function magic.motes(b, at, spread, height, light)
    for mote = 1, 6 do
        local offset = kit.vector.polar(mote * 2.4, spread, height * mote / 6)
        b:draw(kit.vector.add(at, offset), b.m:pick(magic.SPARKS), light)
    end
end

---A round pedestal.
---@param b Bench
---@param stuff Stuff
---@param height number
function magic.pedestal(b, stuff, height)
    b:lathe(stuff, { 0, 0, 0 },
        { 5.5, 0, 5.5, 2, 2.8, 4, 2.4, height - 4, 5, height - 2, 5, height, 0, height }, 8)
end

return magic
