-- Every player and townsperson. See docs/figures.md.
local person = require("art.figures.person.skeleton").new_figure()
local wardrobe = require("art.figures.person.wardrobe")

require("art.figures.person.peoples")(person)
require("art.figures.person.hair")(person)
wardrobe.add_to(person)
require("art.figures.person.body")(person)

for _, clips in ipairs({ "moving", "fighting", "blows", "working", "emotes" }) do
    require("art.figures.person.clips." .. clips)(person)
end

person:bake()
