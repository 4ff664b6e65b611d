-- What only quests give: each chain's keepsake, and the dress of the orders. It binds when worn.
local wearable = require("items.kit.wearable")

---@param slot string
---@param sound? string
---@return fun(key: string, name: string, armour: integer, bonus: table<string, integer>)
local function regalia(slot, sound)
    return function(key, name, armour, bonus)
        wearable(slot, sound) {
            key = key, name = name, armour = armour, bonus = bonus,
            plural = name:find(" of ") and name:gsub(" of ", "s of ") or nil,
            weight = slot == "neck" and 1 or 20, value = 60, rarity = 2, binds = true,
        }
    end
end

local keepsake = regalia("neck", "coins")
keepsake("sergeants_whistle", "sergeant's whistle", 2, { poise = 15, accuracy = 5 })
keepsake("first_nugget", "first nugget", 3, { strength = 3 })
keepsake("bitten_coin", "bitten coin", 2, { more_damage = 4 })
keepsake("wethers_bell", "wether's bell", 2, { more_hits = 5 })
keepsake("ember_shell", "ember shell", 2, { resist_fire = 25, resist_cold = 15 })
keepsake("birth_acorn", "last acorn", 2, { hits_regain = 30, mana_regain = 10 })
keepsake("wardens_tine", "warden's tine", 2, { resist_poison = 25, resist_necrotic = 15 })
keepsake("queens_quill", "queen's quill", 2, { dexterity = 3, critical = 2 })
keepsake("grumbold_charm", "Grumbold charm", 2, { evasion = 4 })
keepsake("prize_rosette", "prize rosette", 2, { toughness = 4 })

local robe, head = regalia("robe"), regalia("head")
robe("red_hour_tabard", "tabard of the Red Hour", 3, { more_damage = 4 })
head("red_hour_helm", "helm of the Red Hour", 6, { strength = 3 })
robe("short_fuse_coat", "coat of the Short Fuse", 3, { resist_fire = 30 })
head("short_fuse_hat", "hat of the Short Fuse", 4, { critical = 3 })
robe("cinder_gown", "gown of the Cinder College", 4, { mana_regain = 20, intelligence = 3 })
head("cinder_cap", "cap of the Cinder College", 3, { intelligence = 4 })
robe("thorn_tabard", "tabard of the Thorn Watch", 3, { thorns = 8 })
head("thorn_helm", "helm of the Thorn Watch", 6, { more_hits = 3 })
robe("quiet_hunt_coat", "coat of the Quiet Hunt", 3, { evasion = 4 })
head("quiet_hunt_cap", "cap of the Quiet Hunt", 4, { accuracy = 6 })
robe("noon_robe", "robe of the Noon Circle", 4, { mana_regain = 20, hits_regain = 20 })
head("noon_crown", "crown of the Noon Circle", 3, { intelligence = 4 })
