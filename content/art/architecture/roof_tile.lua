-- Roofs of clay tile.

require("art.architecture.parts.roofing").define("tile")
