-- The wall sets of wood and plaster.

local wall_set = require("art.architecture.parts.wall_pieces")

wall_set("wood")
wall_set("log")
wall_set("plaster")
