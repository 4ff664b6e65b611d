// Small glTF models, made on the spot.
#ifndef PAPERDOLL_SAMPLES_H
#define PAPERDOLL_SAMPLES_H

#include "base/files.h"
#include "base/rng.h"

#define FLOATS(...) \
    (const float[]){__VA_ARGS__}, sizeof((const float[]){__VA_ARGS__}) / sizeof(float)

// Zero it to begin. Each accessor has the buffer view with its own number.
typedef struct SampleModel {
    Buffer data, views, accessors;
    int count;
} SampleModel;

// These return the accessor's number. `fields` is the JSON of all but its buffer view.
int sample_add_bytes(SampleModel *model, const void *bytes, size_t size, const char *fields);
int sample_add_floats(SampleModel *model, const char *type, const float *numbers, size_t count);
int sample_add_box(SampleModel *model, const float min[3], const float max[3]); // 36 positions

// Writes FOLDER/NAME, as a GLB or with a data URI, and frees the model. In `members`, the rest of
// its JSON, ' stands for ".
FilePath sample_save(SampleModel *model, const char *folder, const char *name, const char *members);

// A person of boxes, 1.8 m tall: a white trunk on "Hips", a red nose on "Neck", and a green left
// arm on "Arm", which ends in the joint named `hand`. In "wave" the arm rises in a second, and
// "still" lasts no time.
FilePath sample_figure(const char *folder, const char *name, const char *hand);

// A blue bar, a metre long along z.
FilePath sample_sword(const char *folder);

FilePath sample_write(const char *folder, const char *name, const char *text);

// A copy that is cut short, or has a few bytes changed.
Buffer sample_mutate(const Buffer *bytes, Rng *rng);

#endif
