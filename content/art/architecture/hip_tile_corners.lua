require("art.architecture.parts.hip_roofing").corners("tile")
