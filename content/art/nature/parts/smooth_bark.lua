local kit = require("art.kit")

---@type Pattern
return function(_, _, _, surface)
    local mottle = kit.noise(surface.u / 4, surface.v / 9, surface.seed)
    return (mottle > 0.7 and -0.6 or 0) + (surface.normal_y - surface.normal_x) * 0.6
end
