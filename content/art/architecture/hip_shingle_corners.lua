require("art.architecture.parts.hip_roofing").corners("shingle")
