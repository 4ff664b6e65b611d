-- What gear is made of. The main stuff of a thing is tinted; its trimmings are not.
local stuffs = {}

---@param paint FigurePaint
---@param tone number added
---@param weave? string
---@return FigurePaint
function stuffs.shaded(paint, tone, weave)
    return {
        ramp = paint.ramp,
        trait = paint.trait,
        kind = paint.kind,
        tinted = paint.tinted,
        shade = paint.shade,
        tone = paint.tone + tone,
        weave = weave or paint.weave,
    }
end

---What takes a material or a dye, in the colour that it has without one.
---@param ramp string
---@param tone? number
---@return FigurePaint
function stuffs.main(ramp, tone)
    return { ramp = ramp, tone = tone or 3.4, tinted = true }
end

stuffs.CHECKS, stuffs.RINGS, stuffs.STUDS = "x./.x", "xx../..xx", ".xxx/xxxx/xx.x/xxxx"
stuffs.RIBS, stuffs.QUILTING, stuffs.SHAG = "x/.", "x...", "x.../x.x./..x./...."

stuffs.BLADE = { ramp = "steel", tone = 4.5, kind = "metal", tinted = true }
stuffs.EDGE = stuffs.shaded(stuffs.BLADE, 1)
stuffs.HEAD = stuffs.shaded(stuffs.BLADE, -1.3)
stuffs.PLATE = stuffs.main("steel", 3.3)
stuffs.BRIGHT = stuffs.main("steel", 4.6)
stuffs.JOINT = stuffs.main("steel", 1.5)
stuffs.TIMBER = stuffs.main("wood", 3.2)

stuffs.IRON = { ramp = "steel", tone = 2.6 }
stuffs.SILVER = { ramp = "steel", tone = 5 }
stuffs.BRASS = { ramp = "gold", tone = 4.2 }
stuffs.HAFT = { ramp = "wood", tone = 3 }
stuffs.DARK_WOOD = { ramp = "timber", tone = 2.6 }
stuffs.STRAP = { ramp = "leather", tone = 1.8 }
stuffs.HIDE = { ramp = "leather", tone = 3.4 }
stuffs.LINEN = { ramp = "plaster", tone = 4.6 }
stuffs.BRAID = { ramp = "hay", tone = 4.6 }
stuffs.IVORY = { ramp = "bone", tone = 4.8 }
stuffs.FLEECE = { ramp = "bone", tone = 4.6, weave = stuffs.SHAG }
stuffs.RED = { ramp = "red", tone = 3.4 }
stuffs.BLUE = { ramp = "blue", tone = 3.4 }
stuffs.GREEN = { ramp = "leaf", tone = 3.8 }
stuffs.DARK = { ramp = "slate", tone = 0.3 }

return stuffs
