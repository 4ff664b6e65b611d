-- The paints of hair and beards.

---A band of shine round the crown, and dark below it.
---@param _ Vector
---@param normal Vector
---@return number
local function sheen(_, normal)
    local up = normal[3]
    return up > 0.95 and 0 or up > 0.6 and 0.7 or up > 0.2 and 0 or -0.5
end

return {
    HAIR = { trait = "hair_colour", tone = 3, shade = sheen },
    LOCK = { trait = "hair_colour", tone = 3.3, shade = sheen },
    PLAIT = { trait = "hair_colour", tone = 3.8, weave = "x/." },
    CURLS = { trait = "hair_colour", tone = 3.4, shade = sheen, weave = "x.../..x." },
}
