-- What each people has that the others lack. All of it pokes through hats, helms and cloaks.
local SKIN = { trait = "skin", tone = 4.2 }
local FACE = { trait = "skin", tone = 4.7 }
local PALE = { trait = "skin", tone = 5.7 }
local HAIR = { trait = "hair_colour", tone = 3 }
local HORN = { ramp = "bone", tone = 4.6 }
local HORN_ROOT = { ramp = "bone", tone = 3 }
local CHAR = { ramp = "fur", tone = 1.6 }
local WHITE = { ramp = "birch", tone = 5 }
local PINK = { ramp = "rose", tone = 4.4 }
local NOSE = { ramp = "fur", tone = 0.4 }
local GOLD = { ramp = "gold", tone = 4.6 }

local BEND = { tail = 1, tail_tip = 1 }

---@type table<string, fun(pen: Pen)>
local features = {}

function features.karrish() end

function features.durn(pen)
    pen:ball({ trait = "skin", tone = 4 }, { 5.1, 0, 32 }, { 1.5, 1.4, 1.3 })
    pen:pair(function(y)
        pen:ball(SKIN, { 0, 5.2 * y, 32.8 }, { 1, 1.4, 1.6 })
        pen:stamp(HAIR, "55", { 4, 1.9 * y, 34.9 }, { normal = { 1, 0.5 * y, 0 } })
    end)
end

function features.grauth(pen)
    pen:ball(SKIN, { 2.6, 0, 30.2 }, { 3.3, 4.2, 2 }, { sides = 8 })
    pen:pair(function(y)
        pen:tube(HORN, {
            sides = 4,
            { 4.9, 2.7 * y, 30.2, 1.1 },
            { 6, 3.7 * y, 32, 0.95 },
            { 5.8, 4 * y, 34.4, 0.4 },
        })
        pen:tube(SKIN, {
            { -0.2, 4 * y, 33, 1.7 },
            { -1.2, 6.6 * y, 33.6, 1.2 },
            { -2.2, 9 * y, 34.6, 0.3 },
        })
    end)
end

function features.urrok(pen)
    pen:tube(FACE, {
        { 2.6, 0, 31.2, 2.6, wide = 3.2 },
        { 5.6, 0, 30.4, 2.3, wide = 2.8, paint = PALE },
        { 7.2, 0, 30, 2, wide = 2.7 },
    })
    pen:stamp(GOLD, "5.5/.5.", { 7.9, 0, 28.8 })
    pen:pair(function(y)
        pen:stamp(NOSE, "5", { 7.6, 1.2 * y, 30.9 }, { normal = { 1, 0.5 * y, 0.2 } })
        pen:tube(HORN_ROOT, {
            sides = 6,
            { 0, 3.6 * y, 36, 1.9 },
            { 0, 7.2 * y, 36.2, 1.6, paint = HORN },
            { 1.4, 9.8 * y, 38.2, 1.25 },
            { 3, 9.6 * y, 42, 0.4 },
        })
        pen:ball(SKIN, { -0.8, 6 * y, 32.8 }, { 1, 2.2, 1.2 }, { roll = 20 * y, sides = 6 })
    end)
    pen:tube(SKIN, {
        sides = 4,
        { -3, 0, 17, 1.1, bone = "tail" },
        { -7, 0, 15, 0.9 },
        { -8.8, 0, 10, 0.9, bone = BEND, paint = HAIR },
        { -9.2, 0, 7.6, 1.9, bone = "tail_tip" },
        { -9.4, 0, 4, 0.4 },
    })
end

function features.cindrel(pen)
    pen:tube(FACE, {
        sides = 6,
        { 2.4, 0, 31.4, 2.5, wide = 3.3 },
        { 6.5, 0, 31, 1.7, wide = 2.3 },
        { 9.6, 0, 30.9, 1.2, wide = 1.7 },
    })
    pen:tube(PALE, {
        sides = 4,
        { 2.5, 0, 29.6, 1.3, wide = 2.8 },
        { 8.6, 0, 29.6, 0.8, wide = 1.5 },
    })
    pen:pair(function(y)
        pen:tube(CHAR, {
            sides = 5,
            { 0.4, 3 * y, 36.2, 1.5 },
            { -3.6, 5.6 * y, 38, 1.3, paint = HORN_ROOT },
            { -7, 7.2 * y, 38.4, 0.95 },
            { -9.6, 7.6 * y, 41, 0.3 },
        })
    end)
    pen:tube(SKIN, {
        sides = 6,
        { -2, 0, 16.4, 2.9, bone = "tail" },
        { -6.5, 0, 13, 2.6 },
        { -10.5, 2, 8, 2.1, bone = BEND },
        { -13.5, 6, 5, 1.5, bone = "tail_tip" },
        { -15, 12.5, 5.6, 0.4 },
    })
    for _, spine in ipairs({ { -7.4, 0, 14.6, "tail" }, { -11.4, 2.2, 9.2, BEND },
        { -13.8, 6.2, 6, "tail_tip" } }) do
        local x, y, z = spine[1], spine[2], spine[3]
        pen:tube(CHAR, { sides = 4, { x, y, z, 1.3, bone = spine[4] }, { x - 2, y, z + 2.4, 0.3 } })
    end
end

function features.ilwen(pen)
    pen:pair(function(y)
        pen:tube(FACE, {
            sides = 4,
            { 0.4, 4.2 * y, 32.4, 1.3 },
            { -0.8, 6.8 * y, 34.4, 1.5 },
            { -3, 11 * y, 39, 0.35 },
        })
    end)
end

function features.cervane(pen)
    pen:tube(FACE, { sides = 6, { 3, 0, 31, 2, wide = 2.4 }, { 6.4, 0, 30.6, 1.3 } })
    pen:stamp(NOSE, "55", { 6.8, 0, 31.1 })
    pen:pair(function(y)
        pen:ball(SKIN, { -0.6, 6.6 * y, 34 }, { 1, 2.8, 1.4 }, { roll = -18 * y, sides = 6 })
        pen:part(function()
            local fork, crown = { -1.2, 6 * y, 42.6 }, { -2.4, 8.4 * y, 46 }
            pen:rod(HORN, 0.8, { 0, 2.4 * y, 37 }, { -0.4, 3.6 * y, 40.4 }, fork, crown,
                { -1.6, 8.2 * y, 50 })
            pen:rod(HORN, 0.68, { -0.4, 3.6 * y, 40.4 }, { 3.4, 3.4 * y, 43.6 })
            pen:rod(HORN, 0.68, fork, { -0.6, 4 * y, 47.4 })
            pen:rod(HORN, 0.68, crown, { -5.4, 11 * y, 47.6 })
        end)
    end)
    pen:ball(WHITE, { -5.4, 0, 17.4 }, { 2.2, 1.5, 1.4 }, { bone = "tail", pitch = 40, sides = 6 })
end

function features.rhavi(pen)
    pen:ball(PALE, { 4.6, 0, 30.8 }, { 2.3, 2.6, 1.9 })
    pen:stamp({ ramp = "rose", tone = 2 }, "55", { 6.2, 0, 32.2 })
    pen:pair(function(y)
        pen:ball(SKIN, { 1.2, 4.2 * y, 38.4 }, { 1.2, 1.8, 1.9 }, { sides = 6 })
    end)
    pen:tube(SKIN, {
        sides = 5,
        { -3, 0, 17, 1.2, bone = "tail" },
        { -7, 0, 12.4, 1 },
        { -11, 1, 11, 0.95, bone = BEND },
        { -14, 2.4, 14, 0.95, bone = "tail_tip", paint = HAIR },
        { -14.8, 3, 16.4, 1.9 },
        { -14.6, 3.4, 19.6, 0.4 },
    })
end

function features.vessin(pen)
    pen:tube(WHITE, { sides = 6, { 2.4, 0, 31, 1.8, wide = 3 }, { 7.8, 0, 31.6, 0.7 } })
    pen:tube(FACE, { sides = 4, { 3, 0, 32.3, 1.3, wide = 1.5 }, { 7.8, 0, 32.3, 0.7 } })
    pen:ball(NOSE, { 8.2, 0, 32.3 }, 0.95)
    pen:pair(function(y)
        pen:tube(WHITE, { sides = 4, { 1.8, 3 * y, 32, 1.7 }, { 0, 6.8 * y, 32, 0.3 } })
        pen:tube(SKIN, {
            sides = 4,
            { 0, 2.8 * y, 36, 1.6, wide = 2.4 },
            { -0.2, 4 * y, 39.4, 1.5, wide = 2.3, bone = "ears" },
            { -0.4, 4.8 * y, 42, 1, wide = 1.4, paint = CHAR },
            { -0.6, 5.5 * y, 44.6, 0.3 },
        })
    end)
    pen:tube(SKIN, {
        sides = 6,
        { -3, 0, 16.6, 1.3, bone = "tail" },
        { -7.5, 0.6, 14.6, 2.9 },
        { -12, 2, 16, 3.6, bone = BEND },
        { -14.6, 3.4, 20, 2.9, bone = "tail_tip", paint = WHITE },
        { -14.8, 4.6, 25, 0.4 },
    })
end

function features.pipkin(pen)
    pen:ball(PALE, { 4, 0, 30.9 }, { 1.8, 2.5, 1.6 }, { sides = 6 })
    pen:stamp(PINK, "5", { 5.6, 0, 31.6 })
    pen:pair(function(y)
        local lop = y > 0 and 1 or 0
        pen:tube(SKIN, {
            sides = 6,
            { -0.4, 2 * y, 37, 1.1 },
            { -1, 2.8 * y, 42, 1.3, wide = 1.9, bone = "ears" },
            { -1.4, (3.4 + lop) * y, 46.4 - lop / 2, 1.2, wide = 1.8 },
            { -1.4 + lop, (3.6 + 3.4 * lop) * y, 49.6 - 2.4 * lop, 0.6 },
        })
        pen:stamp(PINK, "5/5/5/5", { 0.2, 2.9 * y, 43.2 }, { bone = "ears" })
    end)
    pen:ball(WHITE, { -5.6, 0, 16.4 }, 2.3, { bone = "tail", sides = 6 })
end

return features
