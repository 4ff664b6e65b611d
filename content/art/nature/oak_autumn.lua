local oak = require("art.nature.parts.oak")

oak("oak_autumn", 3.2, { "autumn", "amber", "russet" })
