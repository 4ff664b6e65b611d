-- The fonts come from Debian's packages, and travel with those packages' licences.
local kit = require("art.kit")

kit.font({
    key = "serif",
    package = "fonts-ebgaramond",
    file = "opentype/ebgaramond/EBGaramond12-Regular.otf",
})
kit.font({
    key = "mono",
    package = "fonts-jetbrains-mono",
    file = "truetype/jetbrains-mono/JetBrainsMono-Regular.ttf",
})
kit.font({
    key = "fallback",
    package = "fonts-dejavu-core",
    file = "truetype/dejavu/DejaVuSans.ttf",
})
