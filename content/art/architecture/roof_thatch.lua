-- Roofs of thatch.

require("art.architecture.parts.roofing").define("thatch")
