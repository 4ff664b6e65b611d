#include <stdio.h>
#include <string.h>

#include "apps/common/failure.h"
#include "apps/paperdoll/commands.h"
#include "base/memory.h"
#include "base/text.h"
#include "paperdoll/wardrobe.h"

typedef struct Fitting {
    const char *folder, *set, *model, *bone, *sex, *offset, *rotation, *shiny, *provenance, *from;
    int64_t part;
    double scale, specular, offsets[3], rotations[3];
    bool remove, rebind, as_json, without[SEX_COUNT];
} Fitting;

static int parse_flags(Fitting *f, int argc, char **argv)
{
    const Flag flags[] = {
        {"DIR", NULL, "The project's folder", .text = &f->folder, .required = true},
        {"SET", NULL, "The set's name, such as sword; it is made if need be", .text = &f->set,
         .required = true},
        {"--model", "FILE", "Add a part. With no --bone, it is clothing on the body's rig",
         .text = &f->model},
        {"--part", "N", "Change this part, from 1, not the last", .integer = &f->part, .min = 1,
         .max = PRESET_MAX_PARTS},
        {"--bone", "NAME", "The bone that it is on, or its #number from `inspect`",
         .text = &f->bone},
        {"--sex", "male|female", "Bind it to one body only", .text = &f->sex},
        {"--offset", "X,Y,Z", "Metres along the bone's axes", .text = &f->offset},
        {"--rotate", "X,Y,Z", "Degrees about them, in that order", .text = &f->rotation},
        {"--scale", "X", "Its size", .number = &f->scale, .min = 1.0 / PRESET_MAX_SCALE,
         .max = PRESET_MAX_SCALE},
        {"--specular", "X", "How shiny it is, from 0 to 1", .number = &f->specular, .max = 1},
        {"--shiny", "FILE|none", "A picture of where it is shiny, laid as its texture is",
         .text = &f->shiny},
        {"--provenance", "TEXT", "Who made the set, and its licence", .text = &f->provenance},
        {"--from", "F.ppe", "Start from a preset of another project", .text = &f->from},
        {"--rebind", NULL, "After a rig has changed: find each bone again by its name",
         .present = &f->rebind},
        {"--remove", NULL, "Remove the set, or with --part that part", .present = &f->remove},
        {"--json", NULL, "Print the outcome as JSON", .present = &f->as_json},
    };
    FlagsDesc usage = {PAPERDOLL " equip", "Makes or changes a set of equipment, and shows it.",
                       flags, COUNT_OF(flags)};
    int status = flags_parse(&usage, argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;
    Error err;
    if (!preset_check_name(f->set, &err) || !paperdoll_parse_sex(f->sex, f->without, &err) ||
        (f->offset && !paperdoll_parse_numbers("--offset", f->offset, 3, 3, PRESET_MAX_OFFSET,
                                               f->offsets, &err)) ||
        (f->rotation &&
         !paperdoll_parse_numbers("--rotate", f->rotation, 3, 3, 360, f->rotations, &err)))
        return flags_refuse(usage.program, "%s", err.text);
    if (f->model && (f->part || f->remove))
        return flags_refuse(usage.program,
                            "--model adds a part, so it cannot go with --part or --remove");
    return FLAGS_CONTINUE;
}

static bool open_preset(const Fitting *fitting, const Project *project, Preset *preset, Error *err)
{
    int index = wardrobe_find(project, fitting->set);
    bool ok;
    if (fitting->from) {
        Buffer bytes = {0};
        ok = (index == WARDROBE_NONE ||
              error_set(err, "the project has a set \"%s\" already", fitting->set)) &&
             files_read(fitting->from, PRESET_MAX_BYTES, &bytes, err) &&
             (preset_decode(bytes.bytes, bytes.size, preset, err) ||
              error_prefix(err, "%s", fitting->from));
        buffer_free(&bytes);
    } else if (index == WARDROBE_NONE ||
               (fitting->model && text_ends_with(project->presets.items[index].text, ".json"))) {
        ok = fitting->model ||
             error_set(err, "the project has no set \"%s\": --model starts one", fitting->set);
    } else {
        ok = wardrobe_load(project, (size_t)index, preset, NULL, err);
    }
    TEXT_COPY(preset->name, fitting->set);
    return ok && (!fitting->provenance || TEXT_COPY(preset->provenance, fitting->provenance) ||
                  error_set(err, "the provenance is over %d bytes", PRESET_PROVENANCE_SIZE - 1));
}

static bool bind(const Fitting *fitting, const Project *project, Preset *preset, size_t part,
                 Error *err)
{
    bool binds = fitting->bone || fitting->model ||
                 (fitting->sex && part < preset->parts.count && preset->parts.items[part].skinned);
    bool ok = true;
    for (Sex sex = 0; ok && sex < SEX_COUNT && (binds || fitting->rebind); sex++) {
        if (fitting->without[sex] || (!fitting->sex && !project->bodies[sex].model.text[0]))
            continue;
        Doll doll;
        ok = doll_load(project, sex, &doll, err) &&
             (!binds || preset_bind(preset, part, &doll, fitting->bone, err)) &&
             (!fitting->rebind || !preset->applies[sex] || preset_rebind(preset, &doll, err));
        doll_free(&doll);
    }
    return ok;
}

static bool change_part(const Fitting *fitting, PresetPart *part, Error *err)
{
    if (part->skinned &&
        (fitting->bone || fitting->offset || fitting->rotation || fitting->scale > 0))
        return error_set(err, "%s is clothing: the body's rig places it", part->name);
    for (int i = 0; i < 3; i++) {
        part->offset.raw[i] = fitting->offset ? (float)fitting->offsets[i] : part->offset.raw[i];
        part->rotation.raw[i] =
            fitting->rotation ? (float)fitting->rotations[i] : part->rotation.raw[i];
    }
    part->scale = fitting->scale > 0 ? (float)fitting->scale : part->scale;
    const char *map = fitting->shiny && !text_equal(fitting->shiny, "none") ? fitting->shiny : NULL;
    if (fitting->specular >= 0)
        part->specular = (float)fitting->specular;
    else if (map && part->specular == 0) // or the map would do nothing
        part->specular = 1;
    return !fitting->shiny || preset_set_shiny(part, map, err);
}

static bool change_preset(const Fitting *fitting, const Project *project, Preset *preset,
                          Error *err)
{
    if (fitting->model && !preset_add_part(preset, fitting->model, !fitting->bone, err))
        return false;
    size_t part = (fitting->part ? (size_t)fitting->part : preset->parts.count) - 1;
    if (part >= preset->parts.count)
        return error_set(err, "the set has %zu parts", preset->parts.count);
    if (fitting->remove) {
        preset_remove_part(preset, part);
        return true;
    }
    return change_part(fitting, &preset->parts.items[part], err) &&
           bind(fitting, project, preset, part, err);
}

static void print_preset(const Preset *preset)
{
    for (size_t i = 0; i < preset->parts.count; i++) {
        const PresetPart *part = &preset->parts.items[i];
        printf("%zu. %s, specular %g", i + 1, part->name, part->specular);
        if (part->skinned)
            printf(", on the body's rig");
        else
            printf(", offset %g,%g,%g, turned %g,%g,%g, scale %g", part->offset.x, part->offset.y,
                   part->offset.z, part->rotation.x, part->rotation.y, part->rotation.z,
                   part->scale);
        for (Sex sex = 0; sex < SEX_COUNT; sex++) {
            const char *bone = part->bones[sex];
            if (bone)
                printf("; %s on %s", SEX_NAMES[sex],
                       strrchr(bone, '/') ? strrchr(bone, '/') + 1 : bone);
        }
        printf("\n");
    }
}

int paperdoll_equip(int argc, char **argv)
{
    Fitting fitting = {.specular = -1};
    int status = parse_flags(&fitting, argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;
    Error err;
    Project project;
    Preset preset = {0};
    bool ok = project_load(fitting.folder, &project, &err);
    int index = wardrobe_find(&project, fitting.set);
    if (ok && fitting.remove && !fitting.part && index != WARDROBE_NONE)
        ARRAY_REMOVE(&project.presets, (size_t)index);
    else
        ok = ok && open_preset(&fitting, &project, &preset, &err) &&
             change_preset(&fitting, &project, &preset, &err) &&
             wardrobe_store(&project, &preset, &err);
    ok = ok && project_save(&project, &err);
    if (ok && fitting.model)
        paperdoll_warn(&ARRAY_LAST(&preset.parts)->asset.notes);
    if (ok && !fitting.as_json)
        print_preset(&preset);
    preset_free(&preset);
    project_free(&project);
    return ok ? paperdoll_succeed(fitting.as_json) : failure_report(&err, fitting.as_json);
}
