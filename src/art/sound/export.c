#include "art/sound/export.h"

#include "base/files.h"
#include "base/maths.h"
#include "base/text.h"
#include "pack/sound.h"

enum {
    GAP_SAMPLES = SOUND_RATE / 5,
    SAMPLE_SIZE = 2,
    FORMAT_SIZE = 16,
    HEADER_SIZE = 36, // after the file's own size
    PCM = 1,
};

static void put_wav(const Buffer *samples, Buffer *out)
{
    buffer_append_text(out, "RIFF");
    buffer_put_u32(out, (uint32_t)samples->size + HEADER_SIZE);
    buffer_append_text(out, "WAVEfmt ");
    buffer_put_u32(out, FORMAT_SIZE);
    buffer_put_u16(out, PCM);
    buffer_put_u16(out, 1); // channel
    buffer_put_u32(out, SOUND_RATE);
    buffer_put_u32(out, SOUND_RATE * SAMPLE_SIZE);
    buffer_put_u16(out, SAMPLE_SIZE);
    buffer_put_u16(out, SAMPLE_SIZE * 8);
    buffer_append_text(out, "data");
    buffer_put_u32(out, (uint32_t)samples->size);
    buffer_append(out, samples->bytes, samples->size);
}

static bool write_sound(const Sound *sound, FilePath path, Error *err)
{
    Buffer samples = {0}, wav = {0};
    for (const SoundTake *take = sound->takes; take < sound->takes + sound->take_count; take++) {
        for (int i = 0; take > sound->takes && i < GAP_SAMPLES; i++)
            buffer_put_u16(&samples, 0);
        for (uint32_t i = 0; i < take->count; i++)
            buffer_put_u16(&samples, (uint16_t)maths_round((float)take->samples[i] * take->gain));
    }
    put_wav(&samples, &wav);
    FilePath parent = files_parent(path.text);
    bool written = files_make_folder(parent.text, err) &&
                   files_write(path.text, wav.bytes, wav.size, FILE_WRITE_CACHE, err);
    buffer_free(&samples);
    buffer_free(&wav);
    return written;
}

bool art_export_sounds(Pack *pack, const ArtEntries *entries, const char *folder, Error *err)
{
    ARRAY_FOR_EACH (const ArtEntry, entry, entries) {
        const PackBlob *blob = pack_find_blob(pack, PACK_BLOB_SOUND, entry->key);
        if (!blob || !text_equal(blob->group, entry->group))
            continue;
        Sound sound = {0};
        bool written =
            sound_decode(pack_blob_bytes(pack, blob), blob->span.size, &sound, err) &&
            write_sound(&sound, files_path("%s/%s/%s.wav", folder, entry->script, entry->key), err);
        sound_free(&sound);
        if (!written)
            return false;
    }
    return true;
}
