#include "base/folders.h"

#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>

static FilePath xdg_folder(const char *variable, const char *under_home)
{
    // The XDG specification says to ignore a relative path.
    const char *chosen = getenv(variable);
    if (chosen && chosen[0] == '/')
        return files_path("%s/felucca", chosen);

    const char *home = getenv("HOME");
    if (!home || !*home) {
        const struct passwd *user = getpwuid(getuid());
        home = user ? user->pw_dir : ".";
    }
    return files_path("%s/%s/felucca", home, under_home);
}

FilePath folders_data(void)
{
    const char *chosen = getenv("FELUCCA_DATA");
    if (chosen && *chosen)
        return files_path("%s", chosen);
    return xdg_folder("XDG_DATA_HOME", ".local/share");
}

FilePath folders_cache(void)
{
    return xdg_folder("XDG_CACHE_HOME", ".cache");
}

FilePath folders_settings(void)
{
    return xdg_folder("XDG_CONFIG_HOME", ".config");
}

FilePath folders_content(void)
{
    FilePath program = {0};
    if (readlink("/proc/self/exe", program.text, sizeof program.text - 1) > 0) {
        FilePath prefix = files_parent(files_parent(program.text).text);
        FilePath installed = files_path("%s/share/felucca/content", prefix.text);
        if (files_is_folder(installed.text))
            return installed;
    }
    return files_path("%s/content", FELUCCA_SOURCE_FOLDER);
}
