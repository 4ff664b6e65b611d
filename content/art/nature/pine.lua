local conifer = require("art.nature.parts.conifer")

conifer({
    key = "pine", heights = { 7.9, 8.4, 8.9, 9.4, 9.9 }, spread = { 0.25, 0.28 }, skirt = 2.65,
    ramp = "pine", tone = 1.45,
})
