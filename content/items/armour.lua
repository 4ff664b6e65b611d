-- Armour, by the suit. Weights are in tenths of a stone.
local wearable = require("items.kit.wearable")

-- The percent of blows that land on each slot, which is its share of a suit's armour.
local SHARES = { chest = 35, legs = 22, head = 15, arms = 14, neck = 7, hands = 7, feet = 7 }
local PAIRED = { legs = true, arms = true, hands = true, feet = true }

-- What is left of a name once a material is said before it.
local PIECES = {
    leather_cap = "cap", leather_gorget = "gorget", leather_tunic = "tunic", iron_helm = "helm",
    leather_sleeves = "sleeves", leather_gloves = "gloves", leather_leggings = "leggings",
}

---Returns what defines the pieces of one suit.
---@param suit table armour and mana_regain of the whole suit; its family, sound and strength
---@return fun(slot: string, key: string, weight: integer, dexterity: integer?, names: table?)
local function suit_of(suit)
    return function(slot, key, weight, dexterity, names)
        local function share(whole)
            return (whole * SHARES[slot] + 50) // 100
        end
        wearable(slot, suit.sound) {
            key = key, name = names and names[1], plural = names and names[2], pair = PAIRED[slot],
            piece = PIECES[key], family = suit.family or "metal", strength = suit.strength,
            weight = weight, armour = share(suit.armour),
            value = 15 + share(suit.armour) * 10, durability = 40 + suit.armour * 2,
            bonus = { dexterity = dexterity, mana_regain = share(suit.mana_regain) },
        }
    end
end

local leather = suit_of { armour = 13, mana_regain = 0, family = "leather", strength = 10 }
leather("head", "leather_cap", 20)
leather("neck", "leather_gorget", 10)
leather("chest", "leather_tunic", 60)
leather("arms", "leather_sleeves", 20)
leather("hands", "leather_gloves", 10)
leather("legs", "leather_leggings", 40)

local studded = suit_of { armour = 16, mana_regain = -20, family = "leather", strength = 25 }
studded("neck", "studded_gorget", 10)
studded("chest", "studded_tunic", 80)
studded("arms", "studded_sleeves", 40)
studded("hands", "studded_gloves", 10)
studded("legs", "studded_leggings", 50)

local ring = suit_of { armour = 22, mana_regain = -50, sound = "coins", strength = 20 }
ring("chest", "ringmail_tunic", 150, -2)
ring("arms", "ringmail_sleeves", 50, -1)
ring("hands", "ringmail_gloves", 20, -1)
ring("legs", "ringmail_leggings", 100, -1)

local chain = suit_of { armour = 28, mana_regain = -50, sound = "coins", strength = 30 }
chain("head", "chain_coif", 10)
chain("chest", "chain_mail", 70, -5, { "coat of mail", "coats of mail" })
chain("arms", "chain_sleeves", 40, -2)
chain("hands", "chain_gloves", 20, -1)
chain("legs", "chain_leggings", 70, -3)

local bone = suit_of {
    armour = 30, mana_regain = -50, sound = "wood", family = "leather", strength = 40,
}
bone("head", "bone_helm", 30)
bone("chest", "bone_armour", 60, -6, { "bone cuirass" })
bone("arms", "bone_arms", 20, -2)
bone("hands", "bone_gloves", 20, -1)
bone("legs", "bone_leggings", 30, -4)

local helm = suit_of { armour = 33, mana_regain = -50, sound = "metal", strength = 30 }
helm("head", "iron_helm", 50)
helm("head", "kettle_hat", 40)
helm("head", "norse_helm", 50, nil, { "horned helm" })
helm("head", "bascinet", 50)
helm("head", "winged_helm", 50)

local plate = suit_of { armour = 40, mana_regain = -50, sound = "metal", strength = 50 }
plate("head", "close_helm", 50, -1)
plate("head", "great_helm", 50, -1)
plate("neck", "plate_gorget", 20, -1)
plate("chest", "plate_chest", 100, -8, { "breastplate" })
plate("arms", "plate_arms", 50, -2)
plate("hands", "plate_gloves", 20, -2, { "gauntlets" })
plate("legs", "plate_legs", 70, -6)
plate("feet", "sabatons", 40, -1)
