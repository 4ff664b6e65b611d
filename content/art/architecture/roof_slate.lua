-- Roofs of slate.

require("art.architecture.parts.roofing").define("slate")
