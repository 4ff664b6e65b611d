// The editor of one set: its parts, where each is, and the tree of bones.
#include "base/text.h"
#include "paperdoll/joints.h"
#include "studio/studio.h"

enum {
    OFFSET,       // and the two after it, for y and z
    ROTATION = 3, // likewise
    SCALE = 6,
    SPECULAR,
    APPLIES,
};

enum {
    ADD_RIGID,
    ADD_CLOTHING,
    SHINY,
    REMOVE,
    REBIND,
};

static PresetPart *chosen_part(Studio *studio)
{
    Fitting *fitting = &studio->fitting;
    return fitting->part < fitting->preset.parts.count ? &fitting->preset.parts.items[fitting->part]
                                                       : NULL;
}

// The other body gets the part too, if it has a bone of that name and the set is not off for it.
static bool bind(Studio *studio, const char *bone, const char *name, Error *err)
{
    Fitting *fitting = &studio->fitting;
    const Doll *other = &studio->dolls[!studio->sex];
    if (!preset_bind(&fitting->preset, fitting->part, studio_doll(studio), bone, err))
        return false;
    Sex others = studio->sex == SEX_MALE ? SEX_FEMALE : SEX_MALE;
    bool is_undecided = fitting->part == 0 && !fitting->preset.rigs[others].text[0];
    if (other->asset.triangles.count > 0 && (is_undecided || fitting->preset.applies[others]))
        preset_bind(&fitting->preset, fitting->part, other, name, NULL);
    return true;
}

static void take_file(Studio *studio, int tag, const char *path)
{
    Fitting *fitting = &studio->fitting;
    Error err;
    bool ok = tag == SHINY ? preset_set_shiny(chosen_part(studio), path, &err)
                           : preset_add_part(&fitting->preset, path, tag == ADD_CLOTHING, &err);
    if (ok && tag == SHINY && chosen_part(studio)->specular == 0)
        chosen_part(studio)->specular = 1;
    if (ok && tag != SHINY)
        fitting->part = fitting->preset.parts.count - 1;
    if (ok && tag == ADD_CLOTHING && !bind(studio, NULL, NULL, &err)) {
        preset_remove_part(&fitting->preset, fitting->part);
        fitting->part = 0;
        ok = false;
    }
    studio_notify(studio, ok ? "" : err.text);
    fitting->changed |= ok;
    studio_show(studio, PAGE_EQUIPMENT);
}

static void press(Studio *studio, int tag, double unused)
{
    (void)unused;
    Fitting *fitting = &studio->fitting;
    Error err;
    if (tag <= ADD_CLOTHING) {
        form_pick(studio, tag == ADD_RIGID ? "Add a rigid part" : "Add clothing on the body's rig",
                  STUDIO_MODELS, take_file, tag);
        return;
    }
    if (tag == SHINY && !chosen_part(studio)->shiny.bitmap.rgba) {
        form_pick(studio, "Choose a shiny map", "*.png *.jpg *.jpeg", take_file, tag);
        return;
    }
    if (tag == SHINY) {
        preset_set_shiny(chosen_part(studio), NULL, NULL);
    } else if (tag == REBIND) {
        studio_check(studio, preset_rebind(&fitting->preset, studio_doll(studio), &err), &err);
    } else if (chosen_part(studio)) {
        preset_remove_part(&fitting->preset, fitting->part);
        fitting->part = 0;
    }
    fitting->changed = true;
    studio_show(studio, PAGE_EQUIPMENT);
}

static void change(Studio *studio, int tag, double value)
{
    PresetPart *part = chosen_part(studio);
    if (tag == APPLIES)
        studio->fitting.preset.applies[studio->sex] = value != 0;
    else if (part && tag < SCALE)
        (tag < ROTATION ? &part->offset : &part->rotation)->raw[tag % 3] = (float)value;
    else if (part)
        *(tag == SCALE ? &part->scale : &part->specular) = (float)value;
    studio->fitting.changed = true;
}

static void take_provenance(Studio *studio, int tag, const char *text)
{
    (void)tag;
    TEXT_COPY(studio->fitting.preset.provenance, text);
    studio->fitting.changed = true;
}

static void choose_part(Studio *studio, int index, double unused)
{
    (void)unused;
    gtk_window_set_focus(studio->window, NULL); // a number being typed is for the old one
    studio->fitting.part = (size_t)index;
    studio_show(studio, PAGE_EQUIPMENT);
}

static void choose_bone(Studio *studio, int node, double unused)
{
    (void)unused;
    const Asset *body = &studio_doll(studio)->asset;
    const PresetPart *part = chosen_part(studio);
    // The other body follows only while the two have the part on bones of one name.
    const Asset *other = &studio->dolls[!studio->sex].asset;
    const char *own = part->bones[studio->sex], *others = part->bones[!studio->sex];
    int32_t was = own ? joints_find(body, own, NULL) : ASSET_NONE;
    int32_t theirs = others ? joints_find(other, others, NULL) : ASSET_NONE;
    bool together = theirs == ASSET_NONE ||
                    (was != ASSET_NONE &&
                     text_equal(body->nodes.items[was].name, other->nodes.items[theirs].name));
    Error err;
    studio_check(studio,
                 bind(studio, files_path("#%d", node).text,
                      together ? body->nodes.items[node].name : "/", &err),
                 &err);
    studio->fitting.changed = true;
    if (was == ASSET_NONE)
        studio_show(studio, PAGE_EQUIPMENT);
}

static void add_bones(Form side, const PresetPart *part, const Doll *doll)
{
    const Asset *body = &doll->asset;
    int32_t chosen =
        part->bones[doll->sex] ? joints_find(body, part->bones[doll->sex], NULL) : ASSET_NONE;
    form_heading(side, files_path("Its bone on the %s body", SEX_NAMES[doll->sex]).text);
    Form tree = form_scroller(side, 200);
    for (int32_t i = 0; i < (int32_t)body->nodes.count; i++) {
        if (!joints_include(body, i))
            continue;
        GtkWidget *row = form_toggle(
            tree, body->nodes.items[i].name[0] ? body->nodes.items[i].name : "(unnamed)",
            i == chosen, choose_bone, i);
        gtk_widget_add_css_class(row, "flat");
        gtk_widget_add_css_class(row, "bone");
        g_object_set(gtk_button_get_child(GTK_BUTTON(row)), "halign", GTK_ALIGN_START,
                     "margin-start", 12 * MIN(joints_depth(body, i), 14), NULL);
    }
}

static void add_placing(Form side, const PresetPart *part)
{
    if (!part->skinned) {
        form_heading(side, "Along the bone's axes");
        Form titles = form_row(side);
        form_text(titles, "hint", "Offset in metres: x, y, z");
        form_text(titles, "hint", "Turn in degrees");
        for (int i = 0; i < 3; i++) {
            Form row = form_row(side);
            form_number(row, (FormRange){-PRESET_MAX_OFFSET, PRESET_MAX_OFFSET, 0.02, 3},
                        part->offset.raw[i], change, OFFSET + i);
            form_number(row, (FormRange){-360, 360, 15, 1}, part->rotation.raw[i], change,
                        ROTATION + i);
        }
        form_number(form_labelled(side, "Scale"),
                    (FormRange){1.0 / PRESET_MAX_SCALE, PRESET_MAX_SCALE, 0.05, 4}, part->scale,
                    change, SCALE);
    }
    form_number(form_labelled(side, "Specular"), (FormRange){0, 1, 0.1, 2}, part->specular, change,
                SPECULAR);
    gtk_widget_set_hexpand(form_button(form_labelled(side, "Shiny map"),
                                       part->shiny.bitmap.rgba ? "Remove it" : "Choose…", press,
                                       SHINY),
                           TRUE);
    form_button(side, "Remove this part", press, REMOVE);
}

static void add_diagnosis(Form side, const Preset *preset, const Doll *doll)
{
    Tableau tableau = tableau_create(doll, 1);
    Error err;
    if (preset->parts.count > 0 && !tableau_add_preset(&tableau, preset, &err))
        form_text(side, "problem", "It cannot be rendered yet: %s.", err.text);
    const char *bound = preset->rigs[doll->sex].text;
    if (*bound && !text_equal(bound, joints_signature(&doll->asset).text))
        form_button(side, "Bind again, by the bones' names", press, REBIND);
    tableau_free(&tableau);
}

void parts_make(Form side, Form bones)
{
    Studio *studio = side.studio;
    const Preset *preset = &studio->fitting.preset;
    const Doll *doll = studio_doll(studio);
    Form list = form_create(studio, GTK_ORIENTATION_VERTICAL);
    form_add(side, list.box);
    for (size_t i = 0; i < preset->parts.count; i++)
        form_toggle(list, preset->parts.items[i].name, i == studio->fitting.part, choose_part,
                    (int)i);
    Form row = form_row(side);
    form_button(row, "Add a part…", press, ADD_RIGID);
    form_button(row, "Add clothing…", press, ADD_CLOTHING);
    add_diagnosis(bones, preset, doll);

    const PresetPart *part = chosen_part(studio);
    if (!part) {
        form_text(side, "hint",
                  "A part, such as a sword, goes on one bone. Clothing is skinned to the body's "
                  "own rig.");
        return;
    }
    add_placing(side, part);
    if (part->skinned)
        form_text(bones, "hint", "Clothing follows the bones that it was skinned to.");
    else
        add_bones(bones, part, doll);
    form_check(bones, files_path("Render the set for the %s body", SEX_NAMES[doll->sex]).text,
               preset->applies[doll->sex], change, APPLIES);
    form_entry(form_labelled(side, "Provenance"), preset->provenance, "Author and licence",
               take_provenance, 0);
}
