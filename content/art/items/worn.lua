-- What is worn, as it lies on the ground.
local wardrobe = require("art.figures.person.wardrobe")

require("art.items.parts.laid_out")(wardrobe.looks(wardrobe.FILES.worn))
