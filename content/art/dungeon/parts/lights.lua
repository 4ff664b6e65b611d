-- The lights by which each kind of dungeon is known.

local lights = {}

local FLAME = "...4.../..45.../..455../.45654./.56765./4578754/4689864/.57875./..565.."

--- A flame in the colour of `ramp`.
---@param m Model
---@param at Vector
---@param ramp string
function lights.flame(m, at, ramp)
    m:of({ ramp = ramp, tone = 4, glow = "fire", vanishes = true }):stand(at, FLAME)
end

--- An iron basket on a stem, alight.
---@param m Model
---@param foot Vector
---@param ramp string
function lights.cresset(m, foot, ramp)
    m:of("iron"):turned(foot, { 3.5, 0, 1, 3, 1, 17, 4, 21, 0, 20 })
    lights.flame(m, { foot[1] + 1.5, foot[2] + 1.5, foot[3] + 23 }, ramp)
end

---@param ramp string
---@param tone? number
---@return Paint
function lights.glowing(ramp, tone)
    return { ramp = ramp, tone = tone or 4.6, glow = "lamp", pattern = "plaster" }
end

return lights
