// Widgets that report to a plain function. A page is made anew whenever what it lists changes, so
// nothing here is ever kept in step with the project.
#ifndef STUDIO_FORM_H
#define STUDIO_FORM_H

#include <stdbool.h>

#include <gtk/gtk.h>

typedef struct Studio Studio;

// `tag` tells apart the widgets that share a function.
typedef void FormAct(Studio *studio, int tag, double value);
typedef void FormActOnText(Studio *studio, int tag, const char *text);

// Each function appends to the form's box and returns what it made.
typedef struct Form {
    Studio *studio;
    GtkWidget *box;
} Form;

Form form_create(Studio *studio, GtkOrientation orientation);
Form form_row(Form form);                         // its children share its width evenly
Form form_labelled(Form form, const char *label); // a row that starts with that
Form form_sidebar(Form form);                     // a column that scrolls
Form form_main(Form form);                        // a column that takes the room that is left
Form form_scroller(Form form, int height);

GtkWidget *form_add(Form form, GtkWidget *widget);
GtkWidget *form_heading(Form form, const char *text);
GtkWidget *form_text(Form form, const char *style, const char *format, ...) G_GNUC_PRINTF(3, 4);

// With no function, a button only shows whether it is held.
GtkWidget *form_button(Form form, const char *label, FormAct *act, int tag);
GtkWidget *form_icon_button(Form form, const char *icon, const char *tip, FormAct *act, int tag);
GtkWidget *form_toggle(Form form, const char *label, bool on, FormAct *act,
                       int tag); // one of several
GtkWidget *form_check(Form form, const char *label, bool on, FormAct *act, int tag);
GtkWidget *form_choice(Form form, const char *const *names, int count, int chosen, FormAct *act,
                       int tag);
GtkWidget *form_entry(Form form, const char *text, const char *hint, FormActOnText *act, int tag);

typedef struct FormRange {
    double min, max, step;
    int digits;
} FormRange;

GtkWidget *form_number(Form form, FormRange range, double value, FormAct *act, int tag);

// The system's own picker. `patterns` are parted by spaces; NULL picks a folder.
void form_pick(Studio *studio, const char *title, const char *patterns, FormActOnText *act,
               int tag);

#endif
