-- A fern is a few drawn fronds that fan out from one point.
local kit = require("art.kit")

-- Each grows from its bottom right corner; those on the other side are their mirror images.
local FRONDS = {
    tall = [[
        .88......
        ..778.7..
        .7.6776..
        ..6656.6.
        .6.35666.
        ..55445.5
        .5..3455.
        ...44334.
        .....323.
        ......22.
        .......1.
        .......1.
    ]],
    arching = [[
        ....8.8......
        ..887777.6...
        .8776666665..
        87.6.5544455.
        7..4.4.3.334.
        .......2..22.
        ...........11
        ............1
    ]],
    low = [[
        ....7.6.5..
        ..776665544
        .8765443322
        87.5.4.2...
        6..3.......
    ]],
}
local FRONT = "..343../.45454./5.565.5/.66766./6.676.6/..787../...8..."

---@param rows string
---@return string
local function mirrored(rows)
    return (rows:gsub("%S+", string.reverse))
end

kit.sprite({
    key = "fern",
    variants = 4,
    units = "texels",
    occlusion = 0,
    build = function(m)
        m:paint({ ramp = "pine", tone = 4.1, kind = "leaf", vanishes = true, sway = 2 })
        for depth, name in ipairs({ "tall", "arching", "low" }) do
            local rows = FRONDS[name]
            for side = -1, 1, 2 do
                local across = side * (#rows:match("%S+") / 2 + m:random(-1.5, 0.5)) / 2
                local forward = depth - 2 + m:random(-0.8, 0.8)
                local foot = { forward + across, forward - across, 0 }
                m:stamp(foot, side < 0 and rows or mirrored(rows), {
                    style = "upright",
                    normal = { side * 0.2, -side * 0.2, 1 },
                    shade = m:random(-0.4, 0.3),
                })
            end
        end
        m:stamp({ 2, 2, 3 }, FRONT, { style = "decal" })
    end,
})
