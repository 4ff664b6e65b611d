-- A skull on a biped's head, with a loose jaw and a light in each socket.
local paints = require("art.figures.parts.paints")

---@param body Biped
---@param light FigurePaint
return function(body, light)
    body:at(body.frame.head, function()
        body:part(function()
            body:ball("head", paints.IVORY, { 0.8, 0, 4.8 }, { 4.2, 4.1, 3.9 })
            body:ball("head", paints.IVORY, { 2.6, 0, 2.2 }, { 2.4, 2.6, 1.7 })
        end)
        body:ball("jaw", paints.BONE, { 2.4, 0, -0.2 }, { 2.6, 2.5, 1 })
        body:stamp("head", paints.of("bone", 1), { 5, 0, 1.6 }, "5.5")
        body:both(function()
            body:ball("head", paints.BLACK, { 4, 1.9, 4.9 }, { 1.2, 1.5, 1.7 })
        end)
        body:eyes(light, { 4.3, 1.6, 4.7 }, "5")
    end)
end
