// Where each picture of a result is: which loose file, and which cell of the atlases. An atlas has
// a row for each frame of each clip, and a column for each view.
#ifndef PAPERDOLL_RESULT_LAYOUT_H
#define PAPERDOLL_RESULT_LAYOUT_H

#include "base/files.h"
#include "paperdoll/preset.h"
#include "paperdoll/result/map_png.h"

#define LAYOUT_BODY "body"

enum {
    LAYOUT_FORMAT = 4, // of the .ppda
    LAYOUT_MAX_ATLAS_SIDE = 16384,
    LAYOUT_MAX_FILES = 500000,
    LAYOUT_TOKEN_SIZE = 64,
};

typedef struct LayoutClip {
    int32_t index; // in the body; 0 for the still of one that has no clips
    char name[ASSET_NAME_SIZE], token[LAYOUT_TOKEN_SIZE];
    float duration;
    int frame_count, first_row;
} LayoutClip;

typedef struct Layout {
    Sex sex;
    char set[PRESET_NAME_SIZE];
    int width, height, fps; // of a cell
    DepthFormat depth;
    Views views;
    ARRAY(LayoutClip) clips;
    int row_count;
} Layout;

void layout_add_clip(Layout *layout, int32_t index, const char *name, float duration);
const LayoutClip *layout_clip_of_row(const Layout *layout, int row);

size_t layout_file_count(const Layout *layout);
MapShape layout_cell_shape(const Layout *layout, MapKind kind);
MapShape layout_atlas_shape(const Layout *layout, MapKind kind);

// The result's folder is "male-body-atlas", and the other paths are from there.
FilePath layout_folder(const Layout *layout);
FilePath layout_ppda(const Layout *layout);
FilePath layout_atlas(const Layout *layout, MapKind kind);
FilePath layout_row_folder(const Layout *layout, int row);
FilePath layout_loose(const Layout *layout, int row, int view, MapKind kind);

// Reads one row's loose files into the rows of an atlas. `sums` has one for each view.
bool layout_read_row(const Layout *layout, const char *folder, int row, MapKind kind,
                     const DigestText *sums, uint8_t *pixels, Error *err);

// Reads a file of the result, if it is an ordinary one within the folder and has that checksum.
bool layout_read_checked(const char *folder, const char *path, const char *sum, Buffer *out,
                         Error *err);

#endif
