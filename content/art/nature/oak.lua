local broadleaf = require("art.nature.parts.broadleaf")

---@param key string
---@param variants integer
---@param leaves Paint
local function oak(key, variants, leaves)
    broadleaf.sprite({
        key = key,
        variants = variants,
        height = { 7.2, 8.2 },
        spread = { 2.7, 3.1 },
        girth = 0.42,
        fork = 0.31,
        dome = 0.31,
        clumps = 14,
        clump_radius = 1.04,
        leaves = leaves,
        bark = { ramp = "timber", tone = 3.9, pattern = "bark", accent = "moss" },
    })
end

oak("oak", 5, { ramp = "leaf", tone = 3.35 })
oak("oak_autumn", 3, { ramp = "autumn", tone = 3.1 })
