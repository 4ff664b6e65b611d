-- Weapons, by family. Weights are in tenths of a stone; an action point (ap) is 250 ms.

---Returns what defines the weapons of one family. A line overrides what its family gives.
---A weapon for two hands sweeps the objects round its target, unless it shoots.
---@param shared table skill, blow, channel, sound, reach, hands, rider, shoots and strength
---@return fun(line: table)
local function family(shared)
    return function(line)
        setmetatable(line, { __index = shared })
        local name = line.name or line.key:gsub("_", " ")
        item {
            key = line.key, name = name, plural = line.plural or name .. "s",
            family = line.sound == "wood" and "wood" or "metal", strength = line.strength,
            value = 10 + (line.damage[1] + line.damage[2]) * 2,
            -- Each blow wears it, so a quick one needs more to last through as many fights.
            durability = math.max(90 + line.ap * 5, 720 // line.ap),
            weight = line.weight, slot = "main_hand", sound = line.sound or "metal",
            weapon = {
                damage_min = line.damage[1], damage_max = line.damage[2], ap = line.ap,
                reach = line.reach, skill = line.skill, sound = line.blow,
                channel = line.channel, rider = line.rider, two_handed = line.hands == 2,
                sweeps = line.hands == 2 and not line.shoots,
                missile = line.shoots, ammunition = line.shoots,
            },
        }
    end
end

local sword = family { skill = "swordsmanship", blow = "blade", strength = 15 }
sword { key = "short_sword", damage = { 6, 13 }, ap = 5, weight = 40 }
sword { key = "longsword", damage = { 10, 20 }, ap = 7, weight = 70 }
sword { key = "broadsword", damage = { 7, 15 }, ap = 5, weight = 60 }
sword { key = "viking_sword", damage = { 10, 21 }, ap = 7, weight = 60 }
sword { key = "katana", damage = { 5, 12 }, ap = 4, weight = 60 }
sword { key = "scimitar", damage = { 6, 16 }, ap = 5, weight = 50 }
sword { key = "cutlass", plural = "cutlasses", damage = { 8, 14 }, ap = 5, weight = 80 }
sword { key = "cleaver", damage = { 4, 11 }, ap = 5, weight = 20 }

local greatsword = family { skill = "swordsmanship", blow = "blade", hands = 2, strength = 50 }
greatsword { key = "greatsword", damage = { 14, 29 }, ap = 9, weight = 120 }

local hatchet = family { skill = "swordsmanship", blow = "axe", strength = 15 }
hatchet { key = "hatchet", damage = { 5, 13 }, ap = 6, weight = 40 }

local axe = family { skill = "swordsmanship", blow = "axe", hands = 2, strength = 35 }
axe { key = "axe", damage = { 9, 19 }, ap = 6, weight = 40 }
axe { key = "battle_axe", damage = { 12, 26 }, ap = 8, weight = 40 }
axe { key = "double_axe", damage = { 10, 23 }, ap = 7, weight = 80 }
axe { key = "two_handed_axe", name = "two-handed axe", damage = { 11, 28 }, ap = 8, weight = 80 }
axe {
    key = "executioners_axe", name = "executioner's axe", damage = { 15, 29 }, ap = 9, weight = 80,
}

local mace = family {
    skill = "mace_fighting", blow = "club", channel = "bludgeoning", rider = "winding_blow",
    strength = 20,
}
mace { key = "club", damage = { 8, 15 }, ap = 6, weight = 90, sound = "wood" }
mace { key = "mace", damage = { 12, 24 }, ap = 8, weight = 140 }
mace { key = "maul", damage = { 14, 22 }, ap = 8, weight = 100 }
mace { key = "war_mace", damage = { 12, 20 }, ap = 7, weight = 170 }
mace { key = "war_axe", damage = { 9, 17 }, ap = 6, weight = 80, blow = "axe" }
mace { key = "hammer_pick", damage = { 10, 25 }, ap = 8, weight = 90 }

local hammer = family {
    skill = "mace_fighting", blow = "club", channel = "bludgeoning", rider = "winding_blow",
    hands = 2, strength = 40,
}
hammer { key = "war_hammer", damage = { 13, 26 }, ap = 8, weight = 100 }

local staff = family {
    skill = "mace_fighting", blow = "club", channel = "bludgeoning", sound = "wood", hands = 2,
}
staff { key = "quarterstaff", plural = "quarterstaves", damage = { 8, 15 }, ap = 5, weight = 40 }
staff { key = "gnarled_staff", plural = "gnarled staves", damage = { 11, 19 }, ap = 7, weight = 30 }
staff { key = "black_staff", plural = "black staves", damage = { 9, 18 }, ap = 6, weight = 60 }
staff {
    key = "shepherds_crook", name = "shepherd's crook", damage = { 5, 13 }, ap = 7, weight = 40,
}

local point = family { skill = "fencing", blow = "dagger", channel = "piercing" }
point { key = "dagger", damage = { 4, 10 }, ap = 4, weight = 10 }
point { key = "kryss", plural = "krysses", damage = { 4, 13 }, ap = 4, weight = 20 }
point { key = "rapier", damage = { 7, 14 }, ap = 5, weight = 30 }
point { key = "war_fork", damage = { 5, 17 }, ap = 5, weight = 90 }
point { key = "short_spear", damage = { 6, 15 }, ap = 5, weight = 40 }

local spear = family {
    skill = "fencing", blow = "dagger", channel = "piercing", reach = 2, hands = 2, strength = 30,
}
spear { key = "spear", damage = { 6, 19 }, ap = 6, weight = 70 }
spear { key = "pike", damage = { 12, 26 }, ap = 9, weight = 80 }
spear { key = "pitchfork", damage = { 5, 14 }, ap = 6, weight = 110 }

local polearm = family {
    skill = "swordsmanship", blow = "axe", reach = 2, hands = 2, strength = 45,
}
polearm { key = "halberd", damage = { 16, 34 }, ap = 12, weight = 160 }
polearm { key = "bardiche", damage = { 13, 29 }, ap = 10, weight = 70 }
polearm { key = "scythe", damage = { 10, 23 }, ap = 9, weight = 50 }

local bow = family {
    skill = "archery", blow = "arrow", channel = "piercing", sound = "wood", hands = 2,
    shoots = "arrow", strength = 20,
}
bow { key = "short_bow", damage = { 7, 15 }, ap = 6, weight = 40, reach = 8 }
bow { key = "bow", damage = { 10, 20 }, ap = 8, weight = 60, reach = 10 }
bow { key = "longbow", damage = { 13, 26 }, ap = 10, weight = 70, reach = 12 }

local crossbow = family {
    skill = "archery", blow = "arrow", channel = "piercing", sound = "wood", hands = 2,
    shoots = "bolt", reach = 8, strength = 30,
}
crossbow { key = "crossbow", damage = { 13, 27 }, ap = 10, weight = 70 }
crossbow { key = "heavy_crossbow", damage = { 21, 42 }, ap = 15, weight = 90 }

item { key = "arrow", name = "arrow", plural = "arrows", weight = 1, value = 1, stackable = true }
item { key = "bolt", name = "bolt", plural = "bolts", weight = 1, value = 1, stackable = true }

power {
    key = "winding_blow", look = "none", name = "Winding Blow",
    effects = { { kind = "stamina", amount = { min = -5, max = -3 } } },
}
