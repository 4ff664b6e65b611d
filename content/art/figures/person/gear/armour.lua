-- The six suits, from the neck down. Helms are in helms.lua.
local cuts = require("art.figures.person.cuts")
local rack = require("art.figures.person.rack")
local stuffs = require("art.figures.person.stuffs")

local main, shaded = stuffs.main, stuffs.shaded
local BRASS, STRAP, SILVER = stuffs.BRASS, stuffs.STRAP, stuffs.SILVER
local PLATE, BRIGHT, JOINT = stuffs.PLATE, stuffs.BRIGHT, stuffs.JOINT

local LEATHER, TOOLED = main("leather", 3.2), main("leather", 4.4)
local BLACKENED = main("timber", 2.5)
local BONE = main("bone", 4.6)
local RIBS = shaded(BONE, 0, stuffs.RIBS)
local UNDER = { ramp = "timber", tone = 1.8 }
local RINGS = shaded(main("steel", 3.2), 0, stuffs.RINGS)
local MAIL = shaded(main("steel", 3.7), 0, stuffs.CHECKS)
local OVER_SLEEVES = 0.35

local looks = {}
local chest = rack.kind(looks, { is = "tops", hides = "undershirt" })
local legs = rack.kind(looks, { is = "legwear", hides = "bare_legs", icon = { scale = 1.15 } })
local arms = rack.kind(looks, {
    is = "armwear", hides = "bare_arms", icon = { gather = 2, scale = 1.25 },
})
local hands = rack.kind(looks, { hides = "bare_hands", icon = { turn = 12 } })
local neck = rack.kind(looks, { icon = { scale = 1.6 } })

---@param pen Pen
---@param paint FigurePaint
---@param radius number
local function knees(pen, paint, radius)
    pen:pair(function(y, side)
        pen:ball(paint, { 1.7, 2.8 * y, 9.8 }, radius, { bone = side .. "_shin", sides = 6 })
    end)
end

---Rivets, on the front and on the back.
---@param pen Pen
---@param rows string
---@param at Vector
---@param bone string
local function studs(pen, rows, at, bone)
    pen:stamp(SILVER, rows, at, { bone = bone })
    pen:stamp(SILVER, rows, { -at[1], at[2], at[3] }, { bone = bone, normal = { -1, 0, 0 } })
end

---Rivets on a limb, which show from the side too.
---@param pen Pen
---@param rows string
---@param at Vector on the right limb's axis
---@param limb string
local function limb_studs(pen, rows, at, limb)
    pen:pair(function(y, side)
        for _, x in ipairs({ -1, 1 }) do
            local where = { at[1] + 1.8 * x, (at[2] + 1.2) * y, at[3] }
            pen:stamp(SILVER, rows, where, { bone = side .. limb, normal = { x, 0.7 * y, 0 } })
        end
    end)
end

chest("leather_tunic", function(pen)
    cuts.trunk(pen, LEATHER, { ease = 0.2, yoke = TOOLED, belt = STRAP, buckle = BRASS })
    cuts.skirt(pen, shaded(LEATHER, 0.6, "x."), 14.4, { dag = 1 })
    cuts.pauldrons(pen, TOOLED, 2.5)
    pen:stamp(STRAP, "5/./5/./5", { 4, 0, 24 })
end)
arms("leather_sleeves", function(pen)
    cuts.sleeves(pen, LEATHER, {
        ease = OVER_SLEEVES,
        forearm = shaded(LEATHER, -1),
        cuff = TOOLED,
    })
end)
hands("leather_gloves", function(pen)
    cuts.gloves(pen, LEATHER, TOOLED)
end)
legs("leather_leggings", function(pen)
    cuts.legs(pen, shaded(LEATHER, -0.6))
    knees(pen, TOOLED, 1.6)
end)
neck("leather_gorget", function(pen)
    cuts.gorget(pen, shaded(LEATHER, -0.8), TOOLED)
end)

chest("studded_tunic", function(pen)
    cuts.trunk(pen, BLACKENED, { ease = 0.2, belt = stuffs.HIDE, buckle = SILVER })
    cuts.skirt(pen, BLACKENED, 13.6, { hem = shaded(BLACKENED, 1.4), columns = 10 })
    cuts.pauldrons(pen, shaded(BLACKENED, 1), 2.6)
    studs(pen, "5.5.5/...../.5.5./...../5.5.5", { 4, 0, 24 }, "chest")
    studs(pen, "5.5.5", { 4.1, 0, 16.2 }, "hips")
end)
arms("studded_sleeves", function(pen)
    cuts.sleeves(pen, BLACKENED, { ease = OVER_SLEEVES, cuff = shaded(BLACKENED, 1.4) })
    limb_studs(pen, "5/./5/./5", { -0.4, 6.1, 24 }, "_arm")
end)
hands("studded_gloves", function(pen)
    cuts.gloves(pen, shaded(BLACKENED, 0.8), BLACKENED, 0.2)
    if pen.icon then
        pen:stamp(SILVER, "5.5.5/...../...../5.5.5", { 1.4, 0, 4.6 })
    else
        limb_studs(pen, "5", { 0, 7, 19 }, "_forearm")
    end
end)
legs("studded_leggings", function(pen)
    cuts.legs(pen, BLACKENED)
    knees(pen, stuffs.IRON, 1.5)
    limb_studs(pen, "5/./5", { 0.4, 2.2, 13 }, "_thigh")
end)
neck("studded_gorget", function(pen)
    cuts.gorget(pen, BLACKENED, shaded(BLACKENED, 1.4))
    studs(pen, "5.5.5", { 4.1, 0, 27.4 }, "chest")
end)

chest("bone_armour", function(pen)
    cuts.trunk(pen, shaded(RIBS, -0.4), { ease = 0.3, yoke = BONE, belt = UNDER })
    cuts.pauldrons(pen, BONE, 2.4)
    pen:rod(BONE, 0.8, { 3.9, 0, 27 }, { 4.5, 0, 24 }, { 3.9, 0, 21 })
    cuts.skirt(pen, shaded(BONE, -0.3, "x."), 15.6, { dag = 2 })
    local skull = { ramp = "bone", tone = 5, accent = "fur" }
    pen:stamp(skull, "555/a5a/.5.", { 3.8, 0, 19 }, { bone = "hips" })
end)
arms("bone_arms", function(pen)
    cuts.sleeves(pen, UNDER, { ease = OVER_SLEEVES, forearm = RIBS })
    cuts.pauldrons(pen, BONE, 3)
    pen:pair(function(y, side)
        pen:tube(BONE, {
            sides = 4,
            { 0, 6.8 * y, 28, 1.3, bone = side .. "_arm" },
            { -0.6, 9.6 * y, 31.6, 0.3 },
        })
    end)
end)
hands("bone_gloves", function(pen)
    cuts.gloves(pen, shaded(BONE, 0, "x."), BONE, 0.3)
end)
legs("bone_leggings", function(pen)
    cuts.legs(pen, UNDER, { shin = RIBS })
    knees(pen, BONE, 1.8)
    pen:pair(function(y, side)
        pen:rod(BONE, 0.9, { 2.2, 2.8 * y, 16, bone = side .. "_thigh" }, { 2.4, 3 * y, 11 })
    end)
end)

chest("ringmail_tunic", function(pen)
    cuts.trunk(pen, RINGS, { ease = 0.2, yoke = stuffs.HIDE, belt = STRAP, buckle = BRASS })
    cuts.skirt(pen, RINGS, 13.2, { hem = stuffs.HIDE, columns = 10 })
    cuts.sleeves(pen, stuffs.HIDE, { short = true })
end)
arms("ringmail_sleeves", function(pen)
    cuts.sleeves(pen, RINGS, { ease = OVER_SLEEVES, cuff = stuffs.HIDE })
end)
hands("ringmail_gloves", function(pen)
    cuts.gloves(pen, RINGS, stuffs.HIDE)
end)
legs("ringmail_leggings", function(pen)
    cuts.legs(pen, RINGS)
    knees(pen, stuffs.HIDE, 1.6)
end)

chest("chain_mail", function(pen)
    cuts.trunk(pen, MAIL, { ease = 0.2, belt = STRAP, buckle = BRASS })
    cuts.skirt(pen, MAIL, 11.6, { hem = shaded(BRASS, -0.4, stuffs.CHECKS), columns = 10 })
    cuts.sleeves(pen, MAIL, { short = true })
end)
arms("chain_sleeves", function(pen)
    cuts.sleeves(pen, MAIL, { ease = OVER_SLEEVES, cuff = STRAP })
end)
hands("chain_gloves", function(pen)
    cuts.gloves(pen, MAIL, shaded(MAIL, 0.8))
end)
legs("chain_leggings", function(pen)
    cuts.legs(pen, shaded(MAIL, -0.4))
end)

chest("plate_chest", function(pen)
    cuts.trunk(pen, PLATE, {
        ease = 0.5,
        collar = BRASS,
        yoke = BRIGHT,
        belt = JOINT,
        buckle = BRASS,
    })
    cuts.skirt(pen, shaded(PLATE, 0.6, stuffs.RIBS), 13.8, {
        ease = 0.15,
        hem = BRASS,
        columns = 10,
    })
    cuts.sleeves(pen, MAIL, { short = true, ease = -0.1 })
    pen:stamp(BRIGHT, "7/7/6/5", { 4.3, 0, 23.6 })
end)
arms("plate_arms", function(pen)
    cuts.sleeves(pen, shaded(PLATE, -0.8), { ease = OVER_SLEEVES, forearm = PLATE })
    cuts.pauldrons(pen, BRIGHT, 3.4)
    pen:pair(function(y, side)
        pen:ball(BRIGHT, { -1.4, 7.2 * y, 21.5 }, 2, { bone = side .. "_forearm", sides = 6 })
    end)
end)
hands("plate_gloves", function(pen)
    cuts.gloves(pen, PLATE, BRIGHT, 0.5)
end)
legs("plate_legs", function(pen)
    cuts.legs(pen, PLATE, { ease = 0.2 })
    knees(pen, BRIGHT, 1.9)
end)
neck("plate_gorget", function(pen)
    cuts.gorget(pen, BRIGHT, BRASS)
end)
legs("sabatons", function(pen)
    cuts.boots(pen, PLATE, { top = 7.4, cuff = JOINT, toe = 3.7, ease = -0.1 })
end, { is = "", hides = "bare_feet", icon = { from = "side", scale = 1.7 } })

return looks
