-- The town guard, whom the ruleset's `law` names. Nothing can harm one. A guard runs a little
-- faster than a player, and fells most in three blows.

species {
    key = "town_guard", name = "town guard", figure = "person", sound = "ruffian", tame = true,
    behaviour = "beast", danger = 5, hits = 500, skill = 1200, aggro_range = 0, leash_range = 20,
    walk_step_ms = 700, run_step_ms = 220, respawn_seconds = 60,
    bonus = { accuracy = 45 },
    attack = { damage_min = 34, damage_max = 46, ap = 6, reach = 2, sound = "axe" },
    gear = {
        { item = "halberd" }, { item = "kettle_hat" }, { item = "plate_gorget" },
        { item = "plate_arms" }, { item = "plate_gloves" }, { item = "plate_legs" },
        { item = "sabatons" }, { item = "surcoat", dye = "crimson" },
    },
}
