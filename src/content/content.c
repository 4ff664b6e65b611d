#include "content/content.h"

#include "base/array.h"
#include "base/files.h"
#include "base/text.h"
#include "catalog/builder.h"
#include "catalog/fields.h"
#include "content/record.h"

static const char *const FOLDERS[] = {"items",  "trade",  "folk",   "species", "props", "gathering",
                                      "powers", "crafts", "estate", "ground",  "quests"};

// Where a definition was made, for the mistakes that only show once all files are read.
typedef struct Origin {
    char key[KEY_SIZE];
    char text[256];
} Origin;

typedef ARRAY(Origin) Origins;

typedef struct Loader {
    const char *folder;
    Script *script;
    CatalogBuilder builder;
    Origins origins[SECTION_COUNT]; // the ruleset's is under SECTION_NONE, with no key
} Loader;

static const char *origin_of(const Loader *loader, Section section, const char *key)
{
    ARRAY_FOR_EACH (const Origin, origin, &loader->origins[section]) {
        if (text_equal(origin->key, key))
            return origin->text;
    }
    return NULL;
}

static bool accept_definition(const Declaration *declaration, const void *record, Error *err)
{
    Loader *loader = declaration->context;
    Section section = (Section)declaration->tag;
    Origin origin = {0};
    TEXT_COPY(origin.key, section == SECTION_NONE ? "" : record);
    script_describe_line(loader->script, origin.text, sizeof origin.text);

    const char *earlier = origin_of(loader, section, origin.key);
    if (earlier)
        return error_set(err, "already defined at %s", earlier);
    if (section == SECTION_NONE)
        loader->builder.ruleset = *(const Ruleset *)record;
    else if (!catalog_builder_add(&loader->builder, section, record, err))
        return false;
    ARRAY_PUSH(&loader->origins[section], origin);
    return true;
}

static Catalog *load(Loader *loader, Error *err)
{
    for (Section section = SECTION_NONE; section < SECTION_COUNT; section++) {
        const Schema *schema = section == SECTION_NONE ? ruleset_schema() : section_schema(section);
        record_declare(loader->script,
                       &(Declaration){schema, accept_definition, loader, (int)section});
    }
    bool ok = script_run_file(loader->script, "skills.lua", 0, err) &&
              script_run_file(loader->script, "peoples.lua", 0, err) &&
              script_run_file(loader->script, "callings.lua", 0, err) &&
              script_run_file(loader->script, "ruleset.lua", 0, err);
    for (size_t i = 0; ok && i < COUNT_OF(FOLDERS); i++)
        ok = script_run_folder(loader->script, FOLDERS[i], err);
    if (!ok)
        return NULL;
    if (!origin_of(loader, SECTION_NONE, "")) {
        error_write(err, "ruleset.lua:1: there is no ruleset { ... }");
        return NULL;
    }

    Culprit culprit = {0};
    Catalog *catalog = catalog_builder_finish(&loader->builder, &culprit, err);
    if (!catalog)
        error_write_prefix(err, "%s", origin_of(loader, culprit.section, culprit.key));
    return catalog;
}

Catalog *content_load(const char *folder, Error *err)
{
    Loader loader = {.folder = folder, .script = script_create(&(ScriptDesc){.root = folder})};
    Catalog *catalog = load(&loader, err);
    for (Section section = SECTION_NONE; section < SECTION_COUNT; section++)
        ARRAY_FREE(&loader.origins[section]);
    catalog_builder_free(&loader.builder);
    script_destroy(loader.script);
    return catalog;
}
