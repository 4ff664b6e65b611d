-- What a rogue's skills work with: the statuses of hiding, the venoms and the practice lock.

local fx = require("powers.kit.effects")

status {
    key = "hiding", name = "hiding", look = "hidden", group = "hidden", hides = true,
    ends_on_act = true, ends_on_harm = true,
    text = "Nobody sees you until you move, act or are hurt.",
}

-- Its amount is the steps that are left until the next roll.
status {
    key = "sneaking", name = "sneaking", look = "hidden", group = "hidden", hides = true,
    slow = 50, ends_on_act = true, ends_on_harm = true,
    text = "You move unseen at half speed, until you make a noise, act or are hurt.",
}

status { key = "robbed", name = "robbed", look = "none", text = "Its pockets are empty." }

---@param strength string "" for the plain kind, else a word and an underscore
---@param line { skill: integer, doses: integer, value: integer }
local function venom(strength, line)
    local key = strength .. "venom"
    local name = key:gsub("_", " ")
    power {
        key = key, name = name, look = "none", aim = "body",
        effects = { fx.status(strength .. "poison", 7) },
    }
    item {
        key = key, name = "vial of " .. name, plural = "vials of " .. name, weight = 10,
        value = line.value, stackable = true, sound = "bottle",
        venom = { power = key, skill = line.skill * 10, doses = line.doses },
    }
end

venom("lesser_", { skill = 20, doses = 16, value = 6 })
venom("", { skill = 45, doses = 14, value = 12 })
venom("greater_", { skill = 70, doses = 12, value = 24 })
venom("deadly_", { skill = 95, doses = 10, value = 45 })

item {
    key = "practice_lock", name = "practice lock", plural = "practice locks", weight = 10,
    value = 18, practice = 450, sound = "metal",
}
