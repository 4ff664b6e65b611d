-- The campfire, and the shrine where the fallen wake.

local kit = require("art.kit")
local joinery = require("art.architecture.parts.joinery")
local flames = require("art.village.parts.flames")

kit.sprite({
    key = "campfire",
    squash = 0.8,
    occlusion = 1.2,
    build = function(m)
        m:paint({ ramp = "stone", tone = 1 })
        m:lathe({ 0, 0, 0.03 }, { { 0.45, 0 }, { 0, 0 } })
        for stone = 1, 9 do
            m:paint({ ramp = "stone", tone = m:random(3.2, 4.4) })
            m:rock(kit.vector.polar(stone * 2 * math.pi / 9, 0.5, 0.05), 0.17, 0.14)
        end
        m:paint({ ramp = "timber", tone = 2.6 })
        for log = 1, 5 do
            local foot = kit.vector.polar(log * 1.26, 0.33, 0.06)
            m:tube({ { foot[1], foot[2], foot[3], 0.07 }, { 0, 0, 0.3, 0.05 } })
        end
        flames.fire(m, { 0.12, 0.12, 0.16 })
        m:anchor("smoke", { 0, 0, 0.85 })
    end,
})

-- A camper's: crossed sticks on scorched earth, with no ring of stones.
kit.sprite({
    key = "camp_fire",
    squash = 0.8,
    occlusion = 1.2,
    build = function(m)
        m:paint({ ramp = "dirt", tone = 0.8 })
        m:lathe({ 0, 0, 0.02 }, { { 0.42, 0 }, { 0, 0 } }, { wobble = 0.3 })
        for stick = 1, 6 do
            m:paint({ ramp = "timber", tone = m:random(2.6, 4) })
            local foot = kit.vector.polar(stick * 1.05, m:random(0.45, 0.6), 0.05)
            m:tube({ { foot[1], foot[2], foot[3], 0.06 }, { 0, 0, 0.2, 0.04 } })
        end
        flames.fire(m, { 0.1, 0.1, 0.1 })
        m:anchor("smoke", { 0, 0, 0.8 })
    end,
})

local function ankh(m, foot)
    m:paint({ ramp = "gold", tone = 3.9, kind = "metal" })
    m:part(function()
        joinery.panel(
            m,
            { { -3.5, foot }, { 3.5, foot }, { 2, foot + 22 }, { -2, foot + 22 } },
            -1,
            1.5
        )
        for _, side in ipairs({ -1, 1 }) do
            joinery.panel(m, {
                { 0, foot + 21 },
                { side * 9, foot + 19 },
                { side * 9, foot + 27 },
                { 0, foot + 25 },
            }, -1, 1.5)
        end
        local loop = {}
        for i = 0, 14 do
            local angle = i / 14 * 2 * math.pi
            local x = 4.6 * math.sin(angle) * (1 - 0.3 * math.cos(angle))
            loop[i + 1] = { x, 0.3, foot + 33 - 8 * math.cos(angle), 1.6 }
        end
        m:tube(loop, { sides = 6 })
    end)
    m:paint({ ramp = "glow", tone = 4.6, glow = "lamp" })
    m:stamp({ 0, 3, foot + 37 }, ".6./676/787/.6.")
end

kit.sprite({
    key = "shrine",
    units = "texels",
    occlusion = 0.8,
    build = function(m)
        m:placed({ at = { 8, 8, 0 } }, function()
            m:paint({ ramp = "stone", tone = 4.4, pattern = "flags", accent = "moss" })
            m:box({ -14, -14, 0 }, { 14, 14, 4 })
            m:paint({ ramp = "bone", tone = 3.6, pattern = "plaster" })
            m:box({ -9, -9, 4 }, { 9, 9, 8 })
            m:box({ -5, -4, 8 }, { 5, 4, 18 })
            m:box({ -6, -5, 18 }, { 6, 5, 20 })
            m:placed({ turn = -45, scale = 0.85 }, function()
                ankh(m, 23)
            end)
            -- Close together, so that they make one light and do not bleach the stone.
            for _, at in ipairs({ { 4, 12, 4 }, { 12, 12, 4 }, { 12, 5, 4 } }) do
                flames.candle(m, at, math.floor(m:random(4, 8)))
            end
            for _ = 1, 9 do
                m:paint({
                    ramp = m:pick({ "rose", "plaster" }),
                    tone = 4.6,
                    accent = "leaf",
                    vanishes = true,
                })
                m:stamp({ m:random(-12, 1), m:random(10.5, 14), 6 }, "76./54e/.d.")
            end
        end)
    end,
})
