-- Horses and farm animals. They are prey, but tame: they only shy from someone within reach.
-- Those with an attack use it only as pets.
local taming = require("species.kit.breed").taming

local GRAZER = taming(11.1, "greens")

---@param animal table what differs between them; `meat` and `hides` are the most that it yields
local function tame(animal)
    local loot = {}
    for _, yield in ipairs({ { "raw_meat", animal.meat }, { "hide", animal.hides } }) do
        local item, most = table.unpack(yield)
        loot[#loot + 1] = most and { item = item, percent = 100, min = (most + 1) // 2, max = most }
    end
    species {
        key = animal.key, name = animal.key, figure = animal.key, sound = animal.key,
        behaviour = "prey", danger = 1, tame = true,
        hits = animal.hits, skill = animal.skill or 100,
        attack = animal.attack, taming = animal.taming,
        aggro_range = 1, flee_percent = 100, leash_range = 12,
        walk_step_ms = animal.walk_ms, run_step_ms = animal.run_ms,
        respawn_seconds = animal.respawn or 300,
        loot = loot,
    }
end

tame {
    key = "horse", hits = 60, walk_ms = 700, run_ms = 200, meat = 4, hides = 3, respawn = 60,
    taming = { skill = -200, diet = "greens", ride_step_ms = 125 },
    attack = { damage_min = 3, damage_max = 4, ap = 8, channel = "bludgeoning", sound = "fist" },
}
tame { key = "cow", hits = 50, walk_ms = 1100, run_ms = 380, meat = 6, hides = 3, taming = GRAZER }
tame {
    key = "sheep", hits = 20, walk_ms = 1000, run_ms = 380, meat = 2, hides = 1, taming = GRAZER,
}
tame {
    key = "pig", hits = 25, walk_ms = 900, run_ms = 380, meat = 4, taming = taming(11.1, "any"),
}
tame { key = "goat", hits = 20, walk_ms = 850, run_ms = 320, meat = 2, hides = 1, taming = GRAZER }
tame {
    key = "chicken", hits = 5, walk_ms = 1200, run_ms = 380, meat = 1,
    taming = taming(-10, "greens"),
}
tame {
    key = "dog", hits = 25, walk_ms = 650, run_ms = 260, skill = 300, taming = taming(-15, "meat"),
    attack = { damage_min = 2, damage_max = 5, ap = 6, channel = "piercing", sound = "bite" },
}
tame { key = "cat", hits = 10, walk_ms = 1000, run_ms = 280, taming = taming(-10, "meat") }
