-- Rock that stands out of green country and the mountains.
local facing = require("art.nature.parts.facing")
local kit = require("art.kit")
local rocks = require("art.stone.parts.rocks")

local mark, pile, pillar, slab = rocks.mark, rocks.pile, rocks.pillar, rocks.slab
local vector = kit.vector

facing("tor", 2, function(m)
    m:paint(rocks.granite)
    for layer = 0, 4 do
        local wide = ({ 1.05, 0.85, 0.95, 0.66, 0.5 })[layer + 1]
        slab(m, { m:random(-0.15, 0.15), 0, layer * 0.44 }, wide, wide * 0.7, 0.42)
    end
    pile(m, rocks.granite, { { 0.85, 0.5, 0.1, 0.35 } })
    rocks.tufts(m, 0.9)
end)

facing("rocking_stone", 1, function(m)
    m:paint(rocks.bare)
    pillar(m, { { 0, 0, 0, 0.75, 0.6 }, { 0, 0, 0.5, 0.5, 0.4 }, { 0.05, 0, 1.1, 0.14 } })
    pile(m, rocks.granite, { { 0.1, -0.1, 1.7, 0.85, 0.62 } })
    rocks.tufts(m, 0.7)
end)

facing("boulder_split", 2, function(m)
    m:paint(rocks.granite)
    for side = -1, 1, 2 do
        pillar(m, {
            { side * 0.42, 0, 0, 0.42, 0.6 }, { side * 0.6, 0, 0.7, 0.46, 0.6 },
            { side * 0.55, 0, 1.25, 0.24, 0.35 },
        })
    end
    m:paint({
        ramp = "leaf", tone = 4.3, accent = "wood", kind = "leaf", vanishes = true, sway = 2,
    })
    m:stamp({ 0, 0.5, 0.35 }, [[
        ...77.... ..7665... 77.54.77. 654.d7665 .4d.d.54. ...dd.... .76.d.... 7654c.... ....c....
        ....c.... ....b....
    ]], { style = "upright" })
end)

facing("boulder_mossy", 3, function(m)
    local function moss(x, y, z, surface)
        local growth = surface.normal_z * 0.6 + kit.noise((x - y) * 5, z * 2, surface.seed) * 0.5
        if growth + z * 0.35 > 0.66 then
            return kit.noise(x * 9, y * 9, 1) - 0.7 + surface.normal_z * 0.6, "lime"
        end
        return (kit.patterns.rock(x, y, z, surface))
    end
    local paint = { ramp = "stone", tone = 3.1, pattern = moss }
    pile(m, paint, { { 0, 0, 0.3, 0.8, 0.7 }, { m:pick({ -0.65, 0.65 }), 0.4, 0.1, 0.38 } })
end)

facing("rock_ivied", 2, function(m)
    pile(m, rocks.bare, { { 0, 0, 0.55, 0.72, 1.05 } })
    m:paint({ ramp = "deep_leaf", tone = 3.8, kind = "leaf", vanishes = true })
    for leaf = 1, 44 do
        local z = leaf / 34
        local point = { m:random(-0.65, 0.3) * (1.1 - z * 0.45), 0.85 - z * 0.35, z }
        m:stamp(point, m:pick({ ".7. 786 5.4", "7.7 665 .4." }), { shade = m:random(-1, 0.5) })
    end
end)

facing("strata_tilted", 2, function(m, variant)
    local side = variant * 2 - 3
    for layer = 1, 5 do
        local x, height = (layer - 3) * 0.3 * side, ({ 0.6, 1.05, 1.5, 1.15, 0.55 })[layer]
        m:paint({ ramp = layer % 2 == 0 and "bone" or "stone", tone = 3.5, pattern = "rock" })
        pillar(m, {
            { x, 0, 0, 0.22, 0.6 }, { x - side * height * 0.45, 0, height, 0.15, 0.35 },
        }, 5)
    end
end)

facing("rock_needle", 2, function(m)
    m:paint(rocks.bare)
    for index, height in ipairs({ 3.1, 1.8, 1 }) do
        local x, y = ({ 0, 0.45, -0.42 })[index], index * 0.16 - 0.2
        pillar(m, {
            { x, y, 0, 0.3 + height * 0.08 }, { x, y, height * 0.55, 0.16 + height * 0.06 },
            { x + m:random(-0.15, 0.15), y, height, 0.07 },
        })
    end
end)

facing("crag_ledges", 3, function(m)
    m:paint(rocks.bedded)
    for step = 1, 3 do
        local x, y = m:random(-0.4, 0.4), step * 0.32 - 0.6
        pillar(m, { { x, y, 0, 0.9, 0.5 }, { x, y, 2.1 - step * 0.56, 0.7, 0.42 } })
    end
end)

facing("massif", 5, function(m, variant)
    rocks.massif(m, rocks.granite, 1.3 + variant * 0.6)
end, { wide = true })

facing("rock_arch", 1, function(m)
    m:paint(rocks.granite)
    rocks.arch(m, 1.1, 2, 0.45)
end, { wide = true })

facing("rock_shelter", 1, function(m)
    pile(m, rocks.hole, { { 0, -0.15, 0.3, 0.7, 0.7 } })
    pile(m, rocks.bare, { { -0.75, 0.1, 0.35, 0.45, 0.8 }, { 0.8, 0.1, 0.3, 0.42, 0.7 } })
    m:paint(rocks.granite)
    slab(m, { 0, -0.15, 0.95 }, 1.15, 0.62, 0.35)
end)

facing("rock_spring", 1, function(m)
    pile(m, rocks.granite, { { 0, -0.25, 0.5, 0.75, 0.85 }, { -0.6, 0.3, 0.1, 0.3 } })
    m:placed({ at = { 0.05, 0.62, 0 } }, function()
        rocks.patch(m, rocks.water, 0.55)
    end)
    mark(m, { ramp = "water", tone = 5, accent = "stone" }, { 0.05, 0.6, 0.5 }, [[
        .aaaaa. aa454aa .a565a. ..654.. ..565.. ..654.. ..645.. ..564.. ..654.. ..645.. ..564..
        7.656.7 .77877. 6.5.6.6
    ]])
end)

facing("rock_basin", 1, function(m)
    m:paint(rocks.sarsen)
    m:lathe({ 0, 0, 0 }, {
        { 0.6, 0 }, { 0.72, 0.3 }, { 0.58, 0.55 }, { 0.42, 0.52 }, { 0.38, 0.4 },
    },
        { sides = 8, wobble = 0.3, flat = true })
    rocks.patch(m, rocks.water, 0.42, 0.46)
    mark(m, { ramp = "autumn", tone = 4.5 }, { 0.1, 0, 0.5 }, ".76 654")
end)

facing("slate_outcrop", 2, function(m)
    m:paint(rocks.slate)
    for leaf = 1, 7 do
        local x, y = m:random(-0.4, 0.4), leaf * 0.13 - 0.5
        local height = 1.4 - leaf * 0.16 + m:random(-0.1, 0.1)
        m:prism({
            { x - 0.45, y, 0 }, { x + 0.45, y, 0 }, { x + 0.55, y, height * 0.6 },
            { x + 0.25, y, height }, { x - 0.2, y, height * 0.75 },
        }, { 0.04, 0.07, 0 })
    end
end)

facing("chalk_boulder", 2, function(m)
    pile(m, { ramp = "birch", tone = 4.9, pattern = "rock" }, { { 0, 0, 0.25, 0.7, 0.65 } })
    for flint = -1, 1 do
        local point = { flint * 0.33, 0.62, 0.36 + flint * 0.1 }
        mark(m, { ramp = "slate", tone = 1.6 }, point, ".865. 65543 .33..")
    end
    rocks.tufts(m, 0.7)
end)

facing("puddingstone", 1, function(m)
    pile(m, { ramp = "dirt", tone = 3.2, pattern = "rock" }, { { 0, 0, 0.25, 0.68, 0.62 } })
    for pebble = 1, 14 do
        local out = vector.polar(pebble * 2.4, 0.13 * math.sqrt(pebble))
        local paint = { ramp = m:pick({ "slate", "birch", "tile" }), tone = 4 }
        mark(m, paint, { out[1], 0.7, 0.62 + out[2] * 0.85 }, ".76. 6543 .32.")
    end
end)

facing("boulder_quartz", 2, function(m)
    pile(m, rocks.seamed(rocks.basalt, "birch", 2.8, 0.05), { { 0, 0, 0.3, 0.75, 0.7 } })
end)

facing("boulder_lichened", 2, function(m)
    local function lichen(x, y, z, surface)
        local spot = kit.noise((x - y) * 4, z * 6 - (x + y) * 2.4, surface.seed)
        local shade = kit.patterns.rock(x, y, z, surface)
        return shade + (spot > 0.74 and -0.3 or 0),
            spot > 0.74 and "hay" or spot < 0.3 and "sage" or nil
    end
    local paint = { ramp = "stone", tone = 3.6, pattern = lichen }
    pile(m, paint, { { 0, 0, 0.15, 0.8, 0.5 }, { 0.6, 0.45, 0.05, 0.25 } })
end)

facing("scree_heap", 2, function(m)
    m:paint(rocks.bare)
    for stone = 1, 26 do
        local reach = 0.17 * math.sqrt(stone)
        local centre = vector.polar(stone * 2.4, reach, 0.72 - reach * 0.84)
        slab(m, centre, m:random(0.14, 0.25), 0.2, 0.16)
    end
end)

facing("ammonite_rock", 1, function(m)
    pile(m, { ramp = "slate", tone = 3.4, pattern = "rock" }, { { 0, 0, 0.3, 0.68, 0.72 } })
    mark(m, { ramp = "sand", tone = 4 }, { 0, 0.66, 0.55 }, [[
        ....75757.... ..757464757.. .75411111465. .641757571464 7517411146154 6416175716144
        7517151615154 6416411141454 .6517555146.. .7541111..... ..657575757.. ...46464646..
        .....33333...
    ]])
end)

facing("quartz_cluster", 2, function(m)
    pile(m, rocks.bare, { { 0, 0, 0, 0.5, 0.3 } })
    m:paint(rocks.gem("birch", 4.6))
    for index, lean in ipairs({ 0.05, -0.5, 0.55, -0.9, 0.2 }) do
        rocks.crystal(m, { lean * 0.25, index * 0.09 - 0.1, 0.1 }, lean, 1.25 - index * 0.17, 0.13)
    end
end)

facing("geode", 1, function(m)
    pile(m, rocks.limestone, { { 0, 0, 0.25, 0.52, 0.55 }, { 0.55, 0.35, 0.05, 0.22 } })
    mark(m, { ramp = "violet", tone = 3.4, accent = "birch" }, { 0, 0.5, 0.42 }, [[
        ...ggggf... .gg63736ff. .g3152413f. g725010427e g361000163e f724101527e .f3625263e.
        .ff73837ee. ...feeee...
    ]])
end)

facing("meteorite", 1, function(m)
    m:paint({ ramp = "timber", tone = 2.6, pattern = "rock" })
    m:lathe({ 0, 0, 0 }, { { 1, 0 }, { 0.8, 0.18 }, { 0.6, 0.04 }, { 0, 0.02 } }, { wobble = 0.25 })
    pile(m, rocks.seamed({ ramp = "steel", tone = 1.8 }, "ice", 2.6, 0.05),
        { { 0, 0, 0.25, 0.45 } })
end)
