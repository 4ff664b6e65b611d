-- The gear of a siege: engines and their shots, ladders, saps and pots of fire. Against what is
-- built, a sword's blow counts 1 and a keg 10.
local breed = require("species.kit.breed")
local fx = require("powers.kit.effects")

local HOURS = 3600

---An item that is spent on a power of the same key.
---@param line table the item's fields, with `verb`, and the power's own as `power`
local function gear(line)
    local use = line.power
    use.key, use.name = line.key, line.verb .. " " .. line.name:gsub(" in parts", "")
    use.aim, use.look, use.recovery_ap = use.aim or "self", use.look or "assemble", 2
    power(use)
    item {
        key = line.key, name = line.name, plural = line.plural, weight = line.weight,
        value = line.value, sound = line.sound or "wood", stackable = true,
        use = { verb = line.verb, power = line.key, cooldown = line.key,
            cooldown_ms = line.every_ms or 500 },
    }
end

nature {
    key = "timber_frame", name = "timber frame",
    bonus = { armour = 20, resist_piercing = 110, resist_fire = -100, resist_cold = 100 },
}

---@param line table with its shot's fields as `shot`, and its kit's as `kit`
local function engine(line)
    local name, shot, kit = line.key:gsub("_", " "), line.shot, line.kit
    shot.recovery_ap = 2
    power(shot)
    species {
        key = line.key, name = name, figure = line.key, sound = "engine", behaviour = "brute",
        danger = 1, type = "construct", armour_class = "timber_frame", hits = line.hits,
        skill = 900,
        aggro_range = 0, leash_range = 20, respawn_seconds = 1, bonus = { evasion = -100 },
        walk_step_ms = line.step_ms or 1000, run_step_ms = line.step_ms or 1000,
        powers = { { power = shot.key, min_range = line.min_range } },
        loot = breed.loot("oak_board 100 3-8, nails 100 2-6"),
        engine = {
            crew = line.crew, reload_ms = line.reload * 1000, rolls = line.step_ms ~= nil,
            light = line.light, at_will = line.light,
        },
    }
    gear {
        key = kit[1], name = name .. " in parts", plural = name .. "s in parts", verb = "Assemble",
        weight = kit.weight, value = kit.value,
        power = {
            text = line.text, windup_ap = kit.seconds * 4,
            effects = { fx.of("assemble", { on = "self", species = line.key,
                seconds = 3 * HOURS }) },
        },
    }
end

---A stone that is lobbed over whatever is in the way.
---@param key string
---@param range integer
---@param shatter integer
---@param damage integer[]
---@return table
local function lobbed(key, range, shatter, damage)
    return {
        key = key, name = "Stone", aim = "ground", shape = "around_target", radius = 1,
        range = range, speed = 10, lobbed = true, telegraphed = true, windup_ap = 5,
        effects = { fx.damage("bludgeoning", damage), fx.stagger(1), fx.shatter(shatter) },
    }
end

engine {
    key = "battering_ram", hits = 420, crew = 3, reload = 3, step_ms = 600,
    text = "Rolls up to a gate or a wall and batters it down. Three work it best.",
    kit = { "ram_kit", weight = 450, value = 260, seconds = 5 },
    shot = {
        key = "ram_blow", name = "Ram", aim = "ground", shape = "around_target", range = 1,
        lobbed = true, windup_ap = 4, effects = { fx.shatter(10) },
    },
}
engine {
    key = "catapult", hits = 260, crew = 2, reload = 7, step_ms = 900, min_range = 5,
    text = "Lobs stones over anything, from 5 to 16 tiles. Two work it best.",
    kit = { "catapult_kit", weight = 500, value = 380, seconds = 6 },
    shot = lobbed("catapult_stone", 16, 12, { 22, 34 }),
}
engine {
    key = "trebuchet", hits = 340, crew = 3, reload = 11, min_range = 9,
    text = "Hurls great stones from 9 to 19 tiles, and cannot be moved. Three work it best.",
    kit = { "trebuchet_kit", weight = 800, value = 700, seconds = 10 },
    shot = lobbed("trebuchet_stone", 19, 24, { 35, 55 }),
}
engine {
    key = "ballista", hits = 160, crew = 1, reload = 5, min_range = 2, light = true,
    text = "Shoots bodies and engines within 18 tiles, and may stand on a wall walk.",
    kit = { "ballista_kit", weight = 300, value = 240, seconds = 4 },
    shot = {
        key = "ballista_bolt", name = "Bolt", range = 18, speed = 28, windup_ap = 2,
        effects = { fx.damage("force", { 24, 36 }), fx.stagger(0.5) },
    },
}

prop { key = "siege_ladder", name = "scaling ladder", hits = 3, sound = "wood" }
gear {
    key = "scaling_ladder", name = "scaling ladder", plural = "scaling ladders", verb = "Raise",
    weight = 120, value = 30,
    power = {
        text = "Leans it on the wall beside you, if that is one storey high.", windup_ap = 6,
        effects = { fx.of("lean", { on = "self", prop = "siege_ladder", seconds = 900 }) },
    },
}

prop { key = "sap_mouth", name = "sap", hits = 6, sound = "wood" }
prop { key = "sap_fired", name = "burning sap", hits = 1, blast = "sap_collapse", sound = "wood" }
power {
    key = "sap_collapse", name = "Collapse", aim = "ground", shape = "around_target", radius = 1,
    effects = { fx.damage("bludgeoning", { 30, 45 }), fx.shatter(95) },
}
gear {
    key = "pit_props", name = "bundle of pit props", plural = "bundles of pit props", verb = "Set",
    weight = 150, value = 70,
    power = {
        text = "Opens a sap under the wall beside you. Dig it out, and the wall comes down.",
        windup_ap = 8,
        effects = { fx.of("lean", { on = "self", prop = "sap_mouth", seconds = 900 }) },
    },
}

gear {
    key = "pitch_pot", name = "pitch pot", plural = "pitch pots", verb = "Hurl", sound = "bottle",
    weight = 30, value = 16, every_ms = 8000,
    power = {
        text = "Bursts into flame. Engines burn well.", look = "flask", windup_ap = 3,
        aim = "ground", shape = "around_target", radius = 1, range = 6, speed = 9, lobbed = true,
        effects = { fx.damage("fire", { 12, 18 }), fx.status("burning", 5, { amount = 2 }) },
    },
}

prop { key = "war_standard", name = "war standard", hits = 100, sound = "wood" }
gear {
    key = "furled_standard", name = "war standard", plural = "war standards", verb = "Plant",
    weight = 60, value = 120,
    power = {
        text = "In a siege, your fallen wake by it. If it is felled, the siege is lost.",
        windup_ap = 12, effects = { fx.of("plant", { on = "self", prop = "war_standard" }) },
    },
}
