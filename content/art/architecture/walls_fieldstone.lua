require("art.architecture.parts.wall_pieces")("fieldstone")
