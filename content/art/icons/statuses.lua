-- The statuses' icons: small plates, rimmed in green if they help, red if they harm, and gold for
-- an elite's.
local draw = require("art.icons.kit.draw")

---@param rim string
---@param ground string
---@param icons table<string, string>
local function statuses(rim, ground, icons)
    local icon = draw.icons { prefix = "status_", side = 16, corner = 1, rim = rim }
    for key, placings in pairs(icons) do
        icon(key, ground, placings)
    end
end

statuses("mint", "teal", {
    agility = "wing:snow", cunning = "brain:rose", strength = "fist:skin", bless = "sun:gold",
    night_sight = "moon:ice", telekinesis = "hand:arcane", incognito = "mask:rose",
    polymorph = "frog:lime", invisible = "eye:storm + slash:snow", vanished = "cloud:fur + glare",
    bloodlust = "fangs:bone 0,-3 + drop:blood 0,6 0.5", evasive = "speed:snow",
    hunters_focus = "target:lime", evocation = "orb:storm", regrowth = "leaf:lime 0,0 1 40",
    reactive_armor = "armour:gold", protection = "shield:storm", arch_protection = "shield:gold",
    magic_reflect = "mirror:ice", shield_wall = "shield:red", barkskin = "armour:wood",
    shielded = "ring:ice 0,0 1.1 + person:snow 0,0 0.65", last_stand = "burst:lava",
    rested = "flame:amber 0,2 0.8 + moon:ice 4,-4 0.45",
    rallied = "banner:red", frenzied = "claws:lava", hiding = "cloud:deep_leaf + glare",
    sneaking = "boot:snow",
})

statuses("blood", "shade", {
    lesser_poison = "bubbles:venom", poison = "drop:venom",
    greater_poison = "drop:venom -4,0 0.8 + drop:venom 5,2 0.7", deadly_poison = "skull:venom",
    lethal_poison = "cross:bone 0,0 1.1 + skull:venom 0,0 0.85",
    burning = "flame:lava", bleeding = "drop:blood", decay = "skull:moss",
    chilled = "snowflake:ice",
    stunned = "spiral:gold", clumsy = "boot:leather 0,0 0.9 -25", feeblemind = "brain:violet",
    weaken = "fist:violet", curse = "skull:arcane", drained = "down:storm",
    paralyzed = "person:snow + bonds:gold", rooted = "thorns:wood",
    crippled = "boot:leather + slash:blood", silenced = "mouth:violet",
    blinded = "eye:stone + cross:blood 0,0 0.7", spent = "hourglass:ice", webbed = "web:birch",
    hexed = "pentacle:arcane",
    soothed = "heart:rose", calmed = "note:ice", discordant = "note:violet + slash:blood",
})

statuses("gold", "amber", {
    elite_hasted = "bolt:gold 0,0 0.9", elite_armoured = "helm:steel", elite_vampiric = "bat:blood",
    elite_volatile = "bomb:slate", elite_frostbound = "shard:ice", elite_shielding = "shield:storm",
    elite_pack_leader = "banner:red", lair_lord = "crown:gold", lair_tyrant = "crown:gold",
})
