-- One stroke of each craft.
local kit = require("sounds.kit.sound")

local about, between, later, scatter = kit.about, kit.between, kit.later, kit.scatter

---@param key string
---@param loudness number
---@param take fun(): table
local function stroke(key, loudness, take)
    kit.sound("task_craft_" .. key, { takes = 3, loudness = loudness, reach = 16 }, take)
end

stroke("blacksmithy", -22, function()
    return {
        kit.ring("metal", about(1150, 0.04), 0.7), kit.thud(150, 0.06, -4),
        later(0.19, -11, kit.ring("metal", about(1500, 0.04), 0.4)),
    }
end)

stroke("tailoring", -31, function()
    return {
        kit.rustle(2600, 0.25, -6), later(0.12, 0, kit.ring("metal", about(3800), 0.04)),
        later(0.3, -2, kit.ring("metal", about(4100), 0.04)),
    }
end)

stroke("carpentry", -27, function()
    return {
        kit.creak({ 110, 150, 120 }, about(900), 0.25), kit.rustle(2200, 0.25),
        later(0.3, -4, { kit.creak({ 130, 100 }, about(700), 0.2), kit.rustle(1700, 0.2) }),
    }
end)

stroke("bowcraft", -30, function()
    return { kit.whoosh(about(2400), 0.3, 3), later(0.28, -6, kit.knock(about(700), 0.05)) }
end)

stroke("tinkering", -29, function()
    return scatter(4, 0.45, function()
        return kit.ring("metal", between(2400, 4200), 0.09)
    end)
end)

stroke("alchemy", -29, function()
    return {
        kit.ring("stone", about(1500), 0.07),
        later(0.1, 0, scatter(7, 0.5, function()
            return kit.bubble(between(350, 950))
        end)),
    }
end)

stroke("inscription", -34, function()
    return scatter(5, 0.5, function()
        return kit.rustle(between(4500, 7000), 0.07)
    end)
end)

stroke("cooking", -31, function()
    local fat = kit.crackle { hz = { 500, 260 }, decay = 0.7, bands = { { hz = about(5200) } } }
    return { fat, later(0.05, -8, kit.ring("metal", about(640), 0.15)) }
end)
