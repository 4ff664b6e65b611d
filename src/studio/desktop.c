#include <string.h>

#include <glib.h>

#include "base/folders.h"
#include "base/memory.h"
#include "base/process.h"
#include "studio/launch.h"

static const char *const FILES[] = {
    "applications/" STUDIO_PROGRAM ".desktop",
    "mime/packages/" STUDIO_PROGRAM ".xml",
    "icons/hicolor/scalable/apps/" STUDIO_PROGRAM ".svg",
};

FilePath studio_shared_files(void)
{
    return files_path("%s/../packaging/share", folders_content().text);
}

// Quoted as an argument of Exec, and then escaped as any value of a desktop entry is.
static void name_this_program(GString *entry)
{
    GString *line = g_string_new("Exec=\"");
    FilePath folder = process_own_folder();
    for (const char *at = folder.text; *at; at++) {
        g_string_append(line, *at == '\\'           ? "\\\\\\"
                              : strchr("\"`$", *at) ? "\\\\"
                              : *at == '%'          ? "%"
                                                    : "");
        g_string_append_c(line, *at);
    }
    g_string_append(line, "/" STUDIO_PROGRAM "\"");
    g_string_replace(entry, "Exec=" STUDIO_PROGRAM, line->str, 1);
    g_string_free(line, TRUE);
}

// The desktop finds the files in time by itself, if it lacks these programs.
static void refresh(const char *program, const char *folder)
{
    FilePath name = files_path("%s", program),
             path = files_path("%s/%s", g_get_user_data_dir(), folder);
    g_spawn_sync(NULL, (char *[]){name.text, path.text, NULL}, NULL,
                 G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, NULL, NULL, NULL,
                 NULL);
}

bool studio_install_desktop(Error *err)
{
    if (!files_is_folder(studio_shared_files().text))
        return error_set(err, "this copy is installed, and its desktop entry with it");
    Buffer bytes = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT_OF(FILES); i++) {
        FilePath to = files_path("%s/%s", g_get_user_data_dir(), FILES[i]);
        ok = files_read(files_path("%s/%s", studio_shared_files().text, FILES[i]).text, 1 << 20,
                        &bytes, err);
        GString *text = g_string_new(buffer_text(&bytes));
        name_this_program(text);
        ok = ok && files_make_folder(files_parent(to.text).text, err) &&
             files_write(to.text, text->str, text->len, FILE_WRITE_DURABLE, err);
        g_string_free(text, TRUE);
    }
    buffer_free(&bytes);
    refresh("update-mime-database", "mime");
    refresh("update-desktop-database", "applications");
    return ok;
}
