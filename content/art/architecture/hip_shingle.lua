-- Hip roofs of green shingles.

require("art.architecture.parts.hip_roofing").slopes("shingle")
