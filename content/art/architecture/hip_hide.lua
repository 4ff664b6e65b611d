-- Hip roofs of stitched hides.

require("art.architecture.parts.hip_roofing").slopes("hide")
