-- Defines a boss from a short line.
local breed = require("species.kit.breed")
local move = require("species.kit.move")

local SHAPES = {
    circle = { aim = "ground", shape = "around_target", range = 8, radius = 1, windup_ap = 9 },
    ring = { aim = "self", shape = "around_self", radius = 2, windup_ap = 11 },
    cone = { aim = "ground", shape = "cone", range = 5, half_angle = 40, windup_ap = 9 },
    line = { aim = "ground", shape = "line", range = 9, windup_ap = 8 },
}

---Defines a boss and its moves: each a key, one of SHAPES, a channel, and a move's fields.
---The first comes soonest, and the last only once the boss is hurt.
---@param line Breed
return function(line)
    line.powers = { { "war_cry", below_percent = 35 } }
    for i, each in ipairs(line.moves) do
        local key, shape, channel = table.unpack(each)
        local fields = {
            key = key, telegraphed = true, cooldown_ms = 6000 + 4000 * i,
            damage = { 9 + 2 * i, 14 + 3 * i, channel },
        }
        for _, from in ipairs({ SHAPES[shape], each }) do
            for field, value in pairs(from) do
                fields[field] = fields[field] or type(field) == "string" and value or nil
            end
        end
        move(fields)
        line.powers[i + 1] = { key, below_percent = ({ nil, 85, 55 })[i] }
    end
    line.boss, line.respawn = true, 1200
    line.danger, line.skill = line.danger or 3, line.skill or 62
    line.aggro, line.leash, line.stats = line.aggro or 8, 14, { 200, 50, 100 }
    line.pace, line.bonus = line.pace or { 900, 500 }, line.bonus or {}
    line.bonus.poise = 100
    breed.define(line)
end
