std = "lua54"
max_line_length = 100
files["content/art"] = { read_globals = { "baker" } }
