// The pack's folder as the baker keeps it. Beside the index and the chunks it has one record for
// each script, which says what the script read and what it gave.
#ifndef ART_CACHE_H
#define ART_CACHE_H

#include "art/output.h"

// Creates the folder and waits until no other baker holds it. Release it with file_close.
File *art_cache_lock(const char *pack_folder, Error *err);

// Fills a cleared output from its record. False, with the output cleared, if the record is missing
// or damaged, is from another build of the baker or another order of ramps, or has lost a chunk.
bool art_cache_load(const char *pack_folder, const Palette *palette, ArtOutput *output);

// Whether every file that the output was made from is still the same.
bool art_cache_is_fresh(const char *content_folder, const ArtOutput *output);

// Writes a sealed output's chunks and record.
bool art_cache_store(const char *pack_folder, ArtOutput *output, Error *err);

// Replaces the pack's index if it differs, then removes the records of scripts that are gone and
// the chunks that neither index lists: a server that started on the old one goes on serving it.
bool art_cache_publish(const char *pack_folder, PackIndex *index, const ArtOutput *outputs,
                       size_t output_count, Error *err);

#endif
