-- Walls of rock, earth and dry stone, tall and low as those of fabric.lua are. Units are metres.

local kit = require("art.kit")
local stuffs = require("art.dungeon.parts.stuffs")

--- Boulders heaped on a tile, wide enough to close with those beside it.
local function crag(m, stuff, tiers)
    m:paint(stuffs.rough(stuff))
    for tier = 1, tiers do
        local radius = m:random(0.78, 0.9) - tier * 0.05
        local centre = { m:random(-0.1, 0.1), m:random(-0.1, 0.1), (tier - 1) * 0.8 + 0.1 }
        m:rock(centre, radius, tiers > 1 and m:random(0.8, 1.1) or m:random(0.45, 0.7))
    end
    m:rock({ m:random(0.1, 0.45), m:random(0.1, 0.45), 0.05 }, m:random(0.25, 0.38))
end

--- Thin slabs laid without mortar, up to `height` metres.
local function drystone(m, stuff, height)
    for z = 0, height, 0.22 do
        m:paint({ ramp = stuff.ramp, tone = stuff.tone + m:random(-0.5, 1), pattern = "plaster" })
        local joint = m:random(-0.25, 0.25)
        m:box({ -0.5, -0.5, z }, { joint, m:random(0.5, 0.62), z + 0.17 })
        m:box({ joint + 0.04, -0.5, z }, { m:random(0.5, 0.62), m:random(0.5, 0.62), z + 0.18 })
    end
end

local function roots(m, height)
    m:paint({ ramp = "wood", tone = 3.2, pattern = "bark" })
    for _ = 1, 2 do
        local angle = m:random(-0.4, 2)
        local path = {}
        for i = 0, 4 do
            angle = angle + m:random(-0.35, 0.35)
            path[i + 1] = kit.vector.polar(angle, 0.8 - i * i * 0.025, height * i / 4)
            path[i + 1][4] = 0.05 + i * 0.025
        end
        m:tube(path, { sides = 6 })
    end
end

for name, stuff in pairs(stuffs.rocks) do
    for suffix, tiers in pairs({ [""] = 3, _low = 1 }) do
        kit.sprite({
            key = "dungeon_wall_" .. name .. suffix,
            variants = 4,
            occlusion = 1,
            build = function(m)
                if name == "cairn" then
                    drystone(m, stuff, tiers * 0.85 - 0.4)
                else
                    crag(m, stuff, tiers)
                end
                if name == "roots" then
                    roots(m, tiers * 0.7 - 0.2)
                end
            end,
        })
    end
end
