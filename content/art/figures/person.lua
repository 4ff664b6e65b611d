-- Every player and townsperson.
local Figure = require("art.kit.figure.figure")

local person = Figure.new({ key = "person", label_height = 45, squash = 0.5 })

require("art.figures.person.body")(person)
require("art.figures.person.hair")(person)
require("art.figures.person.clothes")(person)
require("art.figures.person.arms")(person)
require("art.figures.person.moving")(person)
require("art.figures.person.fighting")(person)

person:bake()
