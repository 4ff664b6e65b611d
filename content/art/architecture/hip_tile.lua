-- Hip roofs of clay tile.

require("art.architecture.parts.hip_roofing").slopes("tile")
