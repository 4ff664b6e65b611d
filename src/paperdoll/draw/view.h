// Draws one view of a tableau: 8 by 8 samples to a pixel, then the edges among them, then the maps.
#ifndef PAPERDOLL_DRAW_VIEW_H
#define PAPERDOLL_DRAW_VIEW_H

#include "paperdoll/draw/maps.h"
#include "paperdoll/draw/swatches.h"
#include "paperdoll/draw/tableau.h"
#include "paperdoll/lens.h"

enum {
    VIEW_SAMPLES = 8 // along a pixel's side
};

typedef struct ViewDesc {
    const Tableau *tableau;
    const Lens *lens;
    float pitch, yaw;
    bool hard_alpha;
    const Swatches *swatches; // optional
    bool portable;            // do without AVX2
    // Each is optional. The last three are RGBA at the size of the samples.
    Maps *maps;
    uint8_t *albedo, *detail;
    uint8_t *lit; // shaded, for placing things by eye; no map is
} ViewDesc;

// What does not fit the lens.
typedef struct ViewReport {
    size_t clamped; // pixels nearer or farther than the depth range
    bool cropped;   // a vertex is outside the frame
} ViewReport;

typedef struct ViewPainter ViewPainter; // scratch memory; one for each thread

ViewPainter *view_painter_create(void);
void view_painter_destroy(ViewPainter *painter); // accepts NULL

ViewReport view_painter_draw(ViewPainter *painter, const ViewDesc *desc);

#endif
