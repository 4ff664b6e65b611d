-- Paints that many creatures wear, and short ways to make more.
local paints = {}

---@param ramp string
---@param tone number
---@param kind? string
---@return FigurePaint
function paints.of(ramp, tone, kind)
    return { ramp = ramp, tone = tone, kind = kind }
end

---@param trait string
---@param tone number
---@return FigurePaint
function paints.dyed(trait, tone)
    return { trait = trait, tone = tone }
end

---`paint`, with tones added where it faces the sky and where it faces the ground.
---@param paint FigurePaint changed in place
---@param back number
---@param belly number
---@return FigurePaint
function paints.shaded(paint, back, belly)
    function paint.shade(_, normal)
        return normal[3] > 0.75 and back or normal[3] < -0.25 and belly or 0
    end
    return paint
end

---`paint`, with tones added where it faces forward.
---@param paint FigurePaint changed in place
---@param tones number
---@return FigurePaint
function paints.fronted(paint, tones)
    function paint.shade(_, normal)
        return normal[1] > 0.6 and tones or 0
    end
    return paint
end

paints.BLACK = paints.of("fur", 0.2)
paints.MOUTH = paints.of("red", 1.2)
paints.TONGUE = paints.of("red", 3.2)
paints.IVORY = paints.of("bone", 5.6)
paints.BONE = paints.of("bone", 4.6)
paints.HORN = paints.of("bone", 3.6)
paints.WOOD = paints.of("timber", 4)
paints.LEATHER = paints.of("leather", 3.2)
paints.STRAP = paints.of("leather", 1.6)
paints.ROPE = paints.of("hay", 4)
paints.IRON = paints.of("steel", 2.2, "metal")
paints.STEEL = paints.of("steel", 4.2, "metal")
paints.RUST = paints.of("tile", 3)
paints.GOLD = paints.of("gold", 4.2, "metal")
paints.EMBER = paints.of("lava", 3.8, "glowing")
paints.AMBER = paints.of("glow", 5, "glowing")
paints.FROST = paints.of("blue", 5.8, "glowing")
paints.WITCHFIRE = paints.of("water", 5.7, "glowing")

return paints
