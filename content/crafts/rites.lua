-- Rites fill a piece's affix slots and change what is in them. Keystones' are in finds.lua.
local needs = require("crafts.kit.recipes").needs

for _, line in ipairs({
    { "lesser", tier = 2, skill = 300, gem = "amber", dust = "grave_dust 2", gold = 40 },
    { "greater", tier = 4, skill = 600, gem = "sapphire", dust = "wisp_essence", gold = 200 },
    { "grand", tier = 5, skill = 850, gem = "diamond", dust = "dragons_blood", gold = 1000 },
}) do
    local grade = line[1]:gsub("^%l", string.upper)
    rite {
        key = line[1] .. "_waking", name = grade .. " rite of waking", kind = "fill",
        tier = line.tier, skill = line.skill,
        needs = needs(("%s, mandrake_root 4, gold %d"):format(line.gem, line.gold)),
    }
    rite {
        key = line[1] .. "_turning", name = grade .. " rite of turning", kind = "reroll",
        tier = line.tier, skill = line.skill,
        needs = needs(("%s, %s, nightshade 4, gold %d"):format(line.gem, line.dust, line.gold)),
    }
end

for shard in ("embers rime storms graves dawn"):gmatch("%S+") do
    rite {
        key = "imprint_" .. shard, name = "Imprint a shard of " .. shard, kind = "imprint",
        skill = 700, needs = needs(("shard_of_%s, ruby, black_pearl 6"):format(shard)),
    }
end
