-- The props that powers place, and what each does to whoever stands in it.

local fx = require("powers.kit.effects")

prop {
    key = "conjured_wall", name = "wall of stone", group = "field", sound = "stone",
    blocks = "tile", blocks_sight = true, cover = "full", hits = 6,
}
prop { key = "energy_field", name = "energy field", group = "field", blocks = "tile" }
prop { key = "arcane_lock", name = "magic lock", group = "lock", locks = true }

---@param line table a prop's fields
---@param touch table the fields of its power
local function touching(line, touch)
    line.touch = line.key .. "_touch"
    touch.key, touch.name, touch.look = line.touch, line.name, "none"
    prop(line)
    power(touch)
end

touching({ key = "fire_field", name = "fire field", group = "field" }, {
    effects = {
        fx.damage("fire", 2, { resisted = 50 }),
        fx.status("burning", 4, { amount = 2, resisted = 50 }),
    },
})
touching({ key = "poison_field", name = "poison field", group = "field" }, {
    effects = { fx.status("poison", 30) },
})
touching({ key = "paralyze_field", name = "paralyze field", group = "field" }, {
    effects = { fx.status("paralyzed", { 7, per_skill = 20 }) },
})

touching({ key = "magic_gate", name = "gate", group = "field" }, {
    helpful = true, effects = { fx.of("pass", { prop = "return_gate", seconds = 30 }) },
})
touching({ key = "return_gate", name = "gate", group = "field" }, {
    helpful = true, effects = { fx.of("pass") },
})

touching({ key = "magic_trap", name = "magic trap", group = "trap", springs = true }, {
    affects = "foes", effects = { fx.of("burst", { power = "magic_trap_blast" }) },
})
power {
    key = "magic_trap_blast", name = "Magic Trap", look = "blast",
    aim = "ground", shape = "around_target", radius = 1, affects = "foes",
    effects = { fx.damage("fire", { 8, 16, per_skill = 16 }), fx.stagger(1) },
}

touching({ key = "caltrops", name = "caltrops", group = "trap" }, {
    affects = "foes", effects = { fx.damage("piercing", { 3, 6 }), fx.status("crippled", 4) },
})
touching({ key = "snare_trap", name = "snare", group = "trap", springs = true }, {
    affects = "foes", effects = { fx.damage("piercing", { 8, 14 }), fx.status("rooted", 6) },
})
