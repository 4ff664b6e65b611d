-- The wall sets of dressed stone.

local wall_set = require("art.architecture.parts.wall_pieces")

wall_set("stone")
wall_set("sandstone")
wall_set("marble")
