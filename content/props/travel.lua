-- What marks a ferry's berth and a gate. The passages themselves are baked with the world.

prop { key = "moongate", name = "moongate" }
prop { key = "ferry_x", name = "ferry" }
prop { key = "ferry_y", name = "ferry" }
