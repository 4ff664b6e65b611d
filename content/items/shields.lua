-- Shields. Weights are in tenths of a stone.

---@param line table an item, less what all shields share
local function shield(line)
    line.name = line.key:gsub("_", " ")
    line.plural, line.slot, line.sound = line.name .. "s", "off_hand", line.sound or "metal"
    line.family = line.sound
    line.piece = line.name:match("^wooden (.+)") or line.name:match("^metal (.+)") or line.piece
    line.value, line.durability = 15 + line.armour * 4, 60 + line.armour * 3
    line.strength = line.armour * 3 // 2
    item(line)
end

shield { key = "buckler", armour = 7, weight = 50 }
shield { key = "wooden_shield", armour = 8, weight = 50, sound = "wood" }
shield { key = "bronze_shield", piece = "targe", armour = 10, weight = 60 }
shield { key = "metal_shield", armour = 11, weight = 60 }
shield { key = "wooden_kite_shield", armour = 12, weight = 50, sound = "wood" }
shield { key = "kite_shield", armour = 14, weight = 70, bonus = { dexterity = -2 } }
shield { key = "heater_shield", armour = 23, weight = 80, bonus = { dexterity = -4 } }
shield { key = "tower_shield", armour = 26, weight = 140, bonus = { dexterity = -8 } }
shield { key = "order_shield", armour = 30, weight = 70, bonus = { dexterity = -4 } }
shield { key = "chaos_shield", armour = 32, weight = 50, bonus = { dexterity = -4 } }
