// A pack on disk: FOLDER/index and FOLDER/chunk/HASH. Not in the browser build.
#ifndef PACK_FOLDER_H
#define PACK_FOLDER_H

#include "pack/pack.h"

#define PACK_INDEX_FILE "index"
#define PACK_CHUNK_FOLDER "chunk"

// Reads the index alone.
Pack *pack_open_folder(const char *folder, Error *err);

// Reads the chunks that are wanted.
bool pack_read_wanted(Pack *pack, const char *folder, Error *err);

// Reads the index and every chunk.
Pack *pack_load_folder(const char *folder, Error *err);

#endif
