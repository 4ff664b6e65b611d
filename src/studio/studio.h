// The studio's state, and what its pages share.
#ifndef STUDIO_STUDIO_H
#define STUDIO_STUDIO_H

#include "base/thread.h"
#include "paperdoll/draw/view.h"
#include "paperdoll/render/queue.h"
#include "paperdoll/result/playback.h"
#include "paperdoll/result/result.h"
#include "studio/form.h"

#define STUDIO_MODELS "*.glb *.gltf *.fbx *.obj"

enum {
    STUDIO_PASSES = 2 + MAP_KIND_COUNT,
    STUDIO_MAX_LAYERS = 1 + PROJECT_MAX_PRESETS,
};

typedef enum StudioPage {
    PAGE_BODIES,
    PAGE_EQUIPMENT,
    PAGE_RENDER,
    PAGE_PREVIEW,
    PAGE_START,
    PAGE_COUNT
} StudioPage;

// The live 3D view.
typedef struct Viewport {
    ViewPainter *painter;
    int32_t clip;
    double seconds, pitch, yaw, zoom, dragged_x, dragged_y;
    bool paused, free; // free: without the fixed frame
    int width, height; // at which it was drawn last
} Viewport;

// The set that is being edited.
typedef struct Fitting {
    Preset preset;
    bool open, changed;
    size_t part;
    char new_name[PRESET_NAME_SIZE + 1];
} Fitting;

typedef struct Rendering {
    RenderQueue *queue; // the one that runs, or ran last
    RenderWatch *watch;
    Thread *thread;
    _Atomic bool over;
    RenderPasses passes;
} Rendering;

typedef struct PreviewLayer {
    Result result;
    char set[PRESET_NAME_SIZE];
    Error problem; // empty if it can be shown
    bool hidden;
    Maps maps; // of the clip
} PreviewLayer;

typedef struct Preview {
    ARRAY(PreviewLayer) layers; // the body is first
    Playback playback;
    size_t clip;
    int mode, drawn_frame;
    double speed;
    bool paused;
} Preview;

// Those widgets of the page that change while it shows.
typedef struct Shown {
    GtkWidget *screens[STUDIO_PASSES], *caption, *bar, *status, *lamps[4];
} Shown;

struct Studio {
    GtkWindow *window;
    GtkWidget *holder, *notice, *notice_text, *tools, *tabs[PAGE_START], *save;
    StudioPage page;
    Shown shown;
    bool remake, touched, closed; // the page must be made anew; drawn anew; the window has gone
    gint64 last_tick;
    void (*once_saved)(Studio *); // what waits on the question about unsaved changes

    Project project;
    Buffer saved; // its manifest on the disk; empty if none is open
    Doll dolls[SEX_COUNT];
    Error doll_problems[SEX_COUNT];
    Sex sex;
    FilePath new_parent, new_name, to_open; // of the start page

    Viewport viewport;
    Fitting fitting;
    Rendering rendering;
    Preview preview;
};

// Both take effect at the next tick.
void studio_show(Studio *studio, StudioPage page);
void studio_touch(Studio *studio);

void studio_notify(Studio *studio, const char *text);         // until the next one, or it is closed
bool studio_check(Studio *studio, bool ok, const Error *err); // notifies if not, and returns `ok`
void studio_add_sexes(Form form);
const Doll *studio_doll(const Studio *studio); // of the chosen sex; NULL if there is none

// The project's life.
void studio_adopt(Studio *studio, Project *project); // takes it over, in place of any other
void studio_open(Studio *studio, const char *path);
void studio_close(Studio *studio);
void studio_load_doll(Studio *studio, Sex sex);
bool studio_is_changed(const Studio *studio);
bool studio_save(Studio *studio);
void studio_when_saved(Studio *studio, void (*then)(Studio *)); // asks first if there are changes

void start_make(Form page);
void bodies_make(Form page);
void output_make(Form sidebar); // the settings that all sprites share
void equipment_make(Form page);
bool equipment_store(Studio *studio); // puts the edited set in the project
void parts_make(Form sidebar, Form bones);
void viewport_make(Form column);
void viewport_tick(Studio *studio, double seconds);
void rendering_make(Form page);
void rendering_start(Studio *studio, const RenderChoice *choice);
void rendering_tick(Studio *studio); // on any page
void rendering_free(Rendering *rendering);
void preview_make(Form page);
void preview_tick(Studio *studio, double seconds);
void preview_free(Preview *preview); // so that it reads the results again

#endif
