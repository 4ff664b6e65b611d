local broadleaf = require("art.nature.parts.broadleaf")

---@param key string
---@param tone number
---@param leaf_ramps string[] one for each variant
return function(key, tone, leaf_ramps)
    broadleaf.sprite({
        key = key,
        variants = #leaf_ramps,
        height = { 7.2, 8.2 },
        spread = { 2.6, 3.1 },
        girth = 0.42,
        fork = 0.28,
        dome = 0.31,
        clumps = 14,
        clump_radius = 1.02,
        leaves = { tone = tone },
        leaf_ramps = leaf_ramps,
        bark = { ramp = "timber", tone = 3.9, pattern = "bark", accent = "moss" },
    })
end
