-- Hip roofs of slate.

require("art.architecture.parts.hip_roofing").slopes("slate")
