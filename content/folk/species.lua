-- The bodies that the folk have. Only those on the roads can be hurt, and they leave nothing.

---@param line table what differs from one who never fights
local function folk(line)
    for field, usual in pairs({
        name = line.key:gsub("_", " "), figure = "person", sound = "ruffian", tame = true,
        behaviour = "prey", danger = 1, hits = 100, skill = 0, aggro_range = 0, leash_range = 14,
        walk_step_ms = 650, run_step_ms = 250, respawn_seconds = 60,
    }) do
        line[field] = line[field] or usual
    end
    species(line)
end

folk { key = "townsperson" }
folk { key = "town_child", name = "child", walk_step_ms = 330 }
folk { key = "pack_horse", figure = "horse", sound = "horse", hits = 90, run_step_ms = 350 }
folk {
    key = "road_guard", name = "guard", behaviour = "beast", run_step_ms = 400,
    hits = 110, skill = 500, armour = 18, type = "humanoid", armour_class = "mail",
    strength = 80, dexterity = 50, intelligence = 30,
    attack = { damage_min = 4, damage_max = 9, ap = 8, sound = "blade" },
}
