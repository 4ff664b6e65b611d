std = "lua54"
max_line_length = 100
files["content/art"] = { read_globals = { "baker" } }
files["content/atlas"] = { read_globals = { "habitat", "companions", "site", "wildlife" } }
