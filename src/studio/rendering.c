// The page of renders: what would be rendered, and each pass of what is being.
#include "base/memory.h"
#include "base/text.h"
#include "studio/screen.h"
#include "studio/studio.h"

enum {
    CANCEL = -1,
    PREVIEW = -2,
    ALL = -3,
};

static const char *const PASSES[STUDIO_PASSES] = {"High resolution", "Detail", "Diffuse",
                                                  "Depth",           "Normal", "Specular"};

static void work(void *context)
{
    Rendering *rendering = context;
    render_queue_run(rendering->queue, rendering->watch);
    rendering->over = true;
}

void rendering_free(Rendering *rendering)
{
    if (rendering->watch)
        render_watch_cancel(rendering->watch);
    thread_join(rendering->thread);
    render_watch_destroy(rendering->watch);
    render_queue_destroy(rendering->queue);
    render_passes_free(&rendering->passes);
    *rendering = (Rendering){0};
}

void rendering_start(Studio *studio, const RenderChoice *choice)
{
    Rendering *rendering = &studio->rendering;
    gtk_window_set_focus(studio->window, NULL); // so that a number being typed is taken
    if (!equipment_store(studio))
        return;
    Error err = {"a render is running already"};
    RenderQueue *queue =
        rendering->thread ? NULL : render_queue_create(&studio->project, choice, &err);
    if (!studio_check(studio, queue != NULL, &err))
        return;
    rendering_free(rendering);
    rendering->queue = queue;
    rendering->watch = render_watch_create();
    render_watch_take_passes(rendering->watch, &rendering->passes);
    rendering->thread = thread_start(work, rendering);
    studio_show(studio, PAGE_RENDER);
}

static void press(Studio *studio, int tag, double unused)
{
    (void)unused;
    if (tag == CANCEL) {
        render_watch_cancel(studio->rendering.watch);
    } else if (tag == PREVIEW) {
        preview_free(&studio->preview);
        studio_show(studio, PAGE_PREVIEW);
    } else {
        rendering_start(studio, &(RenderChoice){0});
    }
}

static void add_item(Form side, const RenderItem *item, bool running)
{
    form_heading(side,
                 files_path("%s %s", item->sex == SEX_MALE ? "Male" : "Female", item->set).text);
    if (running)
        return;
    if (item->state == RENDER_WAITING)
        form_text(side, "hint", "%zu views%s", item->views,
                  item->resumable ? "; it will go on from where it stopped" : "");
    else if (item->state == RENDER_CANCELLED)
        form_text(side, "hint", "Cancelled. The next render goes on from where it stopped.");
    else if (item->state != RENDER_DONE)
        form_text(side, "problem", "%s: %s.", item->state == RENDER_SKIPPED ? "Skipped" : "Failed",
                  item->why.text);
    else
        form_text(side, "hint", "Rendered: %zu views%s, in %s/%s", item->views,
                  item->kept > 0 ? ", resumed" : "", side.studio->project.output.text,
                  strrchr(item->folder.text, '/') + 1);
    if (item->state == RENDER_DONE && item->cropped > 0)
        form_text(side, "problem",
                  "It leaves the frame in %zu views. Fit the frame, or make it higher.",
                  item->cropped);
    if (item->state == RENDER_DONE && item->clamped > 0)
        form_text(side, "problem", "It leaves the depth range at %zu pixels.", item->clamped);
}

static void add_items(Form side)
{
    const Rendering *rendering = &side.studio->rendering;
    Error err;
    RenderQueue *planned =
        rendering->queue ? NULL
                         : render_queue_create(&side.studio->project, &(RenderChoice){0}, &err);
    const RenderQueue *queue = rendering->queue ? rendering->queue : planned;
    if (!queue)
        form_text(side, "problem", "%s", err.text);
    for (size_t i = 0; queue && i < render_queue_count(queue); i++)
        add_item(side, render_queue_item(queue, i), rendering->thread != NULL);
    render_queue_destroy(planned);
}

static void show_passes(Studio *studio)
{
    const RenderPasses *passes = &studio->rendering.passes;
    const Maps *maps = &passes->maps;
    GtkWidget *const *screens = studio->shown.screens;
    screen_show(screens[0], passes->albedo, maps->width * VIEW_SAMPLES, maps->height * VIEW_SAMPLES,
                (ScreenMarks){0});
    screen_show(screens[1], passes->detail, maps->width * VIEW_SAMPLES, maps->height * VIEW_SAMPLES,
                (ScreenMarks){0});
    uint8_t *rgba = memory_alloc(maps_size(maps, MAP_DIFFUSE), 1);
    for (MapKind kind = 0; kind < MAP_KIND_COUNT; kind++) {
        for (int i = 0; i < maps->width * maps->height; i++)
            maps_show_pixel(maps_format(kind, maps->depth), maps_at(maps, kind, i, 0),
                            rgba + 4 * i);
        screen_show(screens[2 + kind], rgba, maps->width, maps->height, (ScreenMarks){0});
    }
    free(rgba);
    gtk_label_set_text(GTK_LABEL(studio->shown.caption), passes->caption);
}

void rendering_make(Form page)
{
    Studio *studio = page.studio;
    const Rendering *rendering = &studio->rendering;
    Form side = form_sidebar(page), main = form_main(page), row = form_row(side);
    if (rendering->thread) {
        form_button(row, "Cancel", press, CANCEL);
    } else {
        form_button(row, "Render all", press, ALL);
        form_button(row, "See the preview", press, PREVIEW);
    }
    add_items(side);

    studio->shown.status = form_text(main, "heading", "%s",
                                     rendering->queue ? "The last view that was shown"
                                                      : "Each pass of a render shows here");
    studio->shown.bar = form_add(main, gtk_progress_bar_new());
    gtk_widget_set_visible(studio->shown.bar, rendering->thread != NULL);
    for (int i = 0; i < STUDIO_PASSES; i++) {
        row = i % 3 == 0 ? form_row(main) : row;
        Form cell = form_create(studio, GTK_ORIENTATION_VERTICAL);
        form_add(row, cell.box);
        form_text(cell, "hint", "%d. %s", i + 1, PASSES[i]);
        studio->shown.screens[i] = form_add(cell, screen_create());
    }
    studio->shown.caption = form_text(main, "hint", "%s", "");
    if (rendering->passes.albedo)
        show_passes(studio);
}

static void show_progress(Studio *studio)
{
    Rendering *rendering = &studio->rendering;
    RenderPasses fresh;
    if (render_watch_take_passes(rendering->watch, &fresh)) {
        render_passes_free(&rendering->passes);
        rendering->passes = fresh;
        show_passes(studio);
    }
    RenderProgress progress = render_watch_progress(rendering->watch);
    if (progress.total == 0)
        return;
    const RenderItem *item = render_queue_item(rendering->queue, progress.item);
    bool drawing = progress.stage == RENDER_DRAWING;
    size_t each = drawing ? STUDIO_PASSES : 1;
    FilePath status = files_path("%zu of %zu: %s %s, %zu of %zu %s", progress.item + 1,
                                 render_queue_count(rendering->queue), SEX_NAMES[item->sex],
                                 item->set, progress.done * each, progress.total * each,
                                 drawing ? "passes" : "rows of the atlases");
    gtk_label_set_text(GTK_LABEL(studio->shown.status), status.text);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(studio->shown.bar),
                                  (double)progress.done / (double)progress.total);
}

void rendering_tick(Studio *studio)
{
    Rendering *rendering = &studio->rendering;
    if (!rendering->thread)
        return;
    if (studio->page == PAGE_RENDER)
        show_progress(studio);
    if (!rendering->over)
        return;
    thread_join(rendering->thread);
    rendering->thread = NULL;
    if (studio->page == PAGE_RENDER)
        studio_show(studio, PAGE_RENDER);
    else
        studio_notify(studio, "The render has ended. The Render page says how it went.");
}
