#include "studio/recent.h"

#include "base/disk.h"
#include "base/folders.h"
#include "base/text.h"
#include "import/document.h"

enum {
    FORMAT = 1,
    MOST = 5,
    MAX_BYTES = 1 << 16,
};

static FilePath list_path(void)
{
    return files_path("%s/paperdoll-recent.json", folders_settings().text);
}

FilePaths recent_load(void)
{
    FilePaths paths = {0};
    Buffer text = {0};
    files_read(list_path().text, MAX_BYTES, &text, NULL);
    Document doc = document_parse(text.bytes, text.size, NULL);
    document_int(&doc, doc.root, "format", FORMAT, FORMAT, FORMAT);
    json_t *list = document_array(&doc, doc.root, "projects", MOST);
    for (size_t i = 0; i < json_array_size(list); i++)
        ARRAY_PUSH(&paths, files_path("%s", document_text_at(&doc, list, i, "projects")));
    if (doc.failed)
        paths.count = 0;
    document_free(&doc);
    buffer_free(&text);
    return paths;
}

void recent_add(const char *manifest)
{
    FilePath newest;
    if (!disk_resolve(manifest, &newest, NULL))
        return;
    json_t *list = json_array();
    json_array_append_new(list, json_string(newest.text));
    FilePaths before = recent_load();
    ARRAY_FOR_EACH (const FilePath, path, &before)
        if (json_array_size(list) < MOST && !text_equal(path->text, newest.text))
            json_array_append_new(list, json_string(path->text));
    ARRAY_FREE(&before);
    Buffer text = {0};
    document_dump(json_pack("{si so}", "format", FORMAT, "projects", list), JSON_INDENT(2), &text);
    if (files_make_folder(folders_settings().text, NULL))
        files_write(list_path().text, text.bytes, text.size, FILE_WRITE_CACHE, NULL);
    buffer_free(&text);
}
