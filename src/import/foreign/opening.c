// Has assimp read a model, and lets it see no file but those in the model's folder.
#include <string.h>

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "import/foreign/foreign.h"

typedef struct Library {
    Asset *asset;
    const char *folder;
    const char *model; // what assimp knows the first file as
    Error missing;     // why the first MTL that was asked for could not be had
    bool has_materials;
} Library;

typedef struct Stream {
    struct aiFile file;
    const uint8_t *bytes;
    size_t size, at;
} Stream;

static size_t stream_read(struct aiFile *file, char *out, size_t size, size_t count)
{
    Stream *stream = (Stream *)file;
    count = size == 0 ? 0 : MIN(count, (stream->size - stream->at) / size);
    if (count > 0)
        memcpy(out, stream->bytes + stream->at, size * count);
    stream->at += size * count;
    return count;
}

static size_t stream_tell(struct aiFile *file)
{
    return ((Stream *)file)->at;
}

static size_t stream_size(struct aiFile *file)
{
    return ((Stream *)file)->size;
}

static enum aiReturn stream_seek(struct aiFile *file, size_t offset, enum aiOrigin origin)
{
    Stream *stream = (Stream *)file;
    size_t from = origin == aiOrigin_CUR ? stream->at : origin == aiOrigin_END ? stream->size : 0;
    if (from + offset > stream->size)
        return aiReturn_FAILURE;
    stream->at = from + offset;
    return aiReturn_SUCCESS;
}

static int32_t find_file(Library *library, const char *name)
{
    while (text_starts_with(name, "./"))
        name += 2;
    if (text_equal(name, library->model))
        return 0;
    Error err;
    int32_t file = asset_read_file(library->asset, library->folder, name, &err);
    library->has_materials |= file != ASSET_NONE;
    if (file == ASSET_NONE && !library->missing.text[0])
        library->missing = err;
    return file;
}

static struct aiFile *library_open(struct aiFileIO *io, const char *name, const char *mode)
{
    Library *library = (Library *)(void *)io->UserData;
    int32_t file = mode[0] == 'r' ? find_file(library, name) : ASSET_NONE;
    if (file == ASSET_NONE)
        return NULL;
    const Buffer *bytes = &library->asset->files.items[file].bytes;
    size_t mark = text_starts_with(buffer_text(bytes), "\xEF\xBB\xBF") ? 3 : 0;
    Stream *stream = MEMORY_NEW(Stream);
    *stream = (Stream){
        .file = {.ReadProc = stream_read,
                 .TellProc = stream_tell,
                 .FileSizeProc = stream_size,
                 .SeekProc = stream_seek},
        .bytes = (const uint8_t *)buffer_text(bytes) + mark,
        .size = bytes->size - mark,
    };
    return &stream->file;
}

static void library_close(struct aiFileIO *io, struct aiFile *file)
{
    (void)io;
    free(file);
}

const struct aiScene *foreign_open(Asset *asset, const char *folder, bool keep_pivots, Error *err)
{
    const char *ending = strrchr(asset->files.items[0].name, '.');
    bool is_obj = ending && text_equal_ignoring_case(ending, ".obj");
    Library library = {asset, folder, is_obj ? "(model).obj" : "(model).fbx"};
    struct aiFileIO io = {library_open, library_close, (aiUserData)&library};
    struct aiPropertyStore *options = aiCreatePropertyStore();
    aiSetImportPropertyInteger(options, AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, keep_pivots);
    aiSetImportPropertyInteger(options, AI_CONFIG_IMPORT_REMOVE_EMPTY_BONES, false);
    aiSetImportPropertyInteger(options, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const struct aiScene *scene = aiImportFileExWithProperties(
        library.model, aiProcess_Triangulate | aiProcess_GlobalScale, &io, options);
    aiReleasePropertyStore(options);
    if (scene && is_obj && library.missing.text[0] && !library.has_materials)
        error_set(err, "its materials: %s", library.missing.text);
    else if (!scene || !scene->mRootNode)
        error_set(err, "it is damaged, or not %s: %.300s", is_obj ? "OBJ" : "FBX",
                  aiGetErrorString());
    else
        return scene;
    return NULL;
}
