-- The wall sets of brick and of dungeons.

local wall_set = require("art.architecture.parts.wall_pieces")

wall_set("brick")
wall_set("dungeon")
