#include "studio/screen.h"

#include <math.h>

#include "base/memory.h"

enum {
    CROSS = 9
};

typedef struct Screen {
    cairo_surface_t *picture;
    ScreenMarks marks;
} Screen;

static void free_screen(gpointer data)
{
    Screen *screen = data;
    cairo_surface_destroy(screen->picture);
    free(screen);
}

static void draw_marks(cairo_t *pen, const ScreenMarks *marks, double width, double height,
                       double zoom)
{
    cairo_set_source_rgb(pen, 1, 0.82, 0.25);
    cairo_set_line_width(pen, 1.5 / zoom);
    if (marks->frame.x > 0)
        cairo_rectangle(pen, (width - marks->frame.x) / 2, (height - marks->frame.y) / 2,
                        marks->frame.x, marks->frame.y);
    for (int axis = 0; marks->has_cross && axis < 2; axis++) {
        double x = axis * CROSS / zoom, y = !axis * CROSS / zoom;
        cairo_move_to(pen, marks->cross.x - x, marks->cross.y - y);
        cairo_line_to(pen, marks->cross.x + x, marks->cross.y + y);
    }
    cairo_stroke(pen);
}

static void draw(GtkDrawingArea *area, cairo_t *pen, int room_x, int room_y, gpointer data)
{
    (void)area;
    const Screen *screen = data;
    cairo_set_source_rgb(pen, 0.11, 0.12, 0.15);
    cairo_paint(pen);
    if (!screen->picture)
        return;
    double width = cairo_image_surface_get_width(screen->picture);
    double height = cairo_image_surface_get_height(screen->picture);
    double zoom = fmin(room_x / width, room_y / height);
    zoom = zoom >= 1 ? floor(zoom) : zoom; // so that all pixels are one size
    cairo_translate(pen, floor((room_x - width * zoom) / 2), floor((room_y - height * zoom) / 2));
    cairo_scale(pen, zoom, zoom);
    cairo_set_source_rgb(pen, 0.30, 0.34, 0.42);
    cairo_rectangle(pen, 0, 0, width, height);
    cairo_fill(pen);
    cairo_set_source_surface(pen, screen->picture, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(pen), CAIRO_FILTER_NEAREST);
    cairo_paint(pen);
    draw_marks(pen, &screen->marks, width, height, zoom);
}

GtkWidget *screen_create(void)
{
    GtkWidget *area = gtk_drawing_area_new();
    Screen *screen = MEMORY_NEW(Screen);
    g_object_set(area, "hexpand", TRUE, "vexpand", TRUE, "content-width", 96, "content-height", 96,
                 NULL);
    g_object_set_data_full(G_OBJECT(area), "screen", screen, free_screen);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, screen, NULL);
    return area;
}

void screen_show(GtkWidget *area, const uint8_t *rgba, int width, int height, ScreenMarks marks)
{
    Screen *screen = g_object_get_data(G_OBJECT(area), "screen");
    cairo_surface_destroy(screen->picture);
    *screen = (Screen){cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height), marks};
    uint32_t *out = (uint32_t *)(void *)cairo_image_surface_get_data(screen->picture);
    for (size_t left = out ? (size_t)width * (size_t)height : 0; left > 0; left--, rgba += 4) {
        uint32_t alpha = rgba[3]; // cairo wants colours multiplied by it
        *out++ = alpha << 24 | rgba[0] * alpha / 255 << 16 | rgba[1] * alpha / 255 << 8 |
                 rgba[2] * alpha / 255;
    }
    cairo_surface_mark_dirty(screen->picture);
    gtk_widget_queue_draw(area);
}
