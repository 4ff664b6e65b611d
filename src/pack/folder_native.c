#include "pack/folder.h"

#include "base/files.h"

Pack *pack_open_folder(const char *folder, Error *err)
{
    FilePath path = files_path("%s/" PACK_INDEX_FILE, folder);
    Buffer index = {0};
    Pack *pack = NULL;
    if (files_read(path.text, PACK_MAX_INDEX_SIZE, &index, err)) {
        pack = pack_open(index.bytes, index.size, err);
        if (!pack)
            error_write_prefix(err, "%s", path.text);
    }
    buffer_free(&index);
    return pack;
}

bool pack_read_wanted(Pack *pack, const char *folder, Error *err)
{
    Buffer bytes = {0};
    bool ok = true;
    uint32_t chunk;
    while (ok && pack_next_wanted(pack, &chunk)) {
        FilePath path =
            files_path("%s/" PACK_CHUNK_FOLDER "/%s", folder, pack_chunk_hash(pack, chunk));
        ok = files_read(path.text, PACK_MAX_CHUNK_SIZE, &bytes, err) &&
             (pack_give_chunk(pack, chunk, bytes.bytes, bytes.size, err) ||
              error_prefix(err, "%s", folder));
        if (!ok)
            pack_fail_chunk(pack, chunk);
    }
    buffer_free(&bytes);
    return ok;
}

Pack *pack_load_folder(const char *folder, Error *err)
{
    Pack *pack = pack_open_folder(folder, err);
    if (!pack)
        return NULL;
    pack_want_all(pack);
    if (pack_read_wanted(pack, folder, err))
        return pack;
    pack_close(pack);
    return NULL;
}
