local oak = require("art.nature.parts.oak")

oak("oak", 3.35, { "leaf", "leaf", "deep_leaf", "leaf", "deep_leaf" })
