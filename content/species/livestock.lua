-- Horses and farm animals. They are prey, but tame: they only shy from someone within reach.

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
        hits = animal.hits, skill = 100,
        aggro_range = 1, flee_percent = 100, leash_range = 12,
        walk_step_ms = animal.walk_ms, run_step_ms = animal.run_ms,
        respawn_seconds = 300,
        loot = loot,
    }
end

tame { key = "horse", hits = 60, walk_ms = 700, run_ms = 200, meat = 4, hides = 3 }
tame { key = "cow", hits = 50, walk_ms = 1100, run_ms = 380, meat = 6, hides = 3 }
tame { key = "sheep", hits = 20, walk_ms = 1000, run_ms = 380, meat = 2, hides = 1 }
tame { key = "pig", hits = 25, walk_ms = 900, run_ms = 380, meat = 4 }
tame { key = "goat", hits = 20, walk_ms = 850, run_ms = 320, meat = 2, hides = 1 }
tame { key = "chicken", hits = 5, walk_ms = 1200, run_ms = 380, meat = 1 }
tame { key = "dog", hits = 25, walk_ms = 650, run_ms = 260 }
tame { key = "cat", hits = 10, walk_ms = 1000, run_ms = 280 }
