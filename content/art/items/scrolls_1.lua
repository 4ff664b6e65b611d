require("art.items.parts.scrolls")(1, 2)
