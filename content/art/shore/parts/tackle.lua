-- Fish, nets, pots and weed, for the props of the waterside. Units are texels.

local kit = require("art.kit")
local make = require("art.farm.parts.make")
local P = require("art.farm.parts.paints")

local box, pole, bar, draw, ink = make.box, make.pole, make.bar, make.draw, make.ink
local grassy = make.grassy
local polar = kit.vector.polar

local tackle = {}

tackle.FISH = { "..66665..6/.737777665/..55554..4", "6..56666../566777737./4..45555.." }
tackle.HUNG_FISH = "5.5/.5./665/765/765/764/734/.6."
tackle.WEED = { ".6.6./65565/5.54./4..3.", "66.6/5555/4.45/..3." }
tackle.SCALES = ink("steel", 3.8)

---An oar from its grip to the tip of its blade.
---@type fun(m: Model, grip: Vector, tip: Vector)
function tackle.oar(m, grip, tip)
    pole(m, ink("wood", 5), 0.7, grip, tip)
    pole(m, ink("wood", 5), 1.5, kit.vector.mix(grip, tip, 0.7), tip)
end

---A net hung along x from `top`, whose foot hangs in bights.
---@type fun(m: Model, ramp: string, half: number, top: number, drop: number)
function tackle.net(m, ramp, half, top, drop)
    for x = -half, half, 4 do
        for _, way in ipairs({ -1, 1 }) do
            local run = math.min(drop / 2, half - way * x)
            if run > 0 then
                pole(m, grassy(ramp, 4.4, nil, 1), 0.42, { x, 1.5, top }, {
                    x + way * run, 2, top - run * 2,
                })
            end
        end
        draw(m, ink("autumn", 4.4), { x, 3, top - drop - 1 }, "76/54")
    end
    pole(m, P.rope, 0.6, { -half, 2, top }, { -half, 2, top - drop }, { half, 2, top - drop }, {
        half, 2, top,
    })
end

---A hooped and netted pot, along x.
---@type fun(m: Model, at: Vector)
function tackle.pot(m, at)
    m:placed({ at = at }, function()
        box(m, P.boards, { -6, -4, 0 }, { 6, 4, 1 })
        bar(m, P.green_net, { -3.5, 1, 3.5, 1, 3, 6, 0, 8, -3, 6 }, -5, 5)
        for x = -5, 5, 5 do
            pole(m, P.ash, 0.6, { x, -4, 1 }, { x, -3, 7 }, { x, 0, 9 }, { x, 3, 7 }, { x, 4, 1 })
        end
        draw(m, P.dark, { 5.5, 0, 4 }, "55/55", "decal")
    end)
end

---A broken ring of foam round something that stands in water.
---@type fun(m: Model, x: number, y: number)
function tackle.ripple(m, x, y)
    m:paint({ ramp = "water", tone = 5.4, kind = "tuft", vanishes = true })
    for angle = -1.2, 2.8, 5 / (x + y) + 0.2 do
        local out = polar(angle, m:random(1, 1.15))
        m:stamp({ out[1] * x, out[2] * y, 0.5 }, m:pick({ "565", "55", "4554" }), {
            style = "flat",
        })
    end
end

return tackle
