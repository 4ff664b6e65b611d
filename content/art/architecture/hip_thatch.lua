-- Hip roofs of thatch.

require("art.architecture.parts.hip_roofing").slopes("thatch")
