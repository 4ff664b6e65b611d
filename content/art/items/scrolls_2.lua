require("art.items.parts.scrolls")(2, 2)
