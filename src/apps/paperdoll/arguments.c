#include <stdio.h>
#include <string.h>

#include "apps/paperdoll/commands.h"
#include "base/log.h"
#include "base/text.h"

static FilePaths split(const char *text, const char *separator)
{
    FilePaths parts = {0};
    while (*text) {
        int size = (int)strcspn(text, separator);
        ARRAY_PUSH(&parts, files_path("%.*s", size, text));
        text += size + (text[size] != '\0');
    }
    return parts;
}

FilePaths paperdoll_split(const FlagList *list)
{
    return split(list->text, ",");
}

bool paperdoll_parse_sex(const char *text, bool without[SEX_COUNT], Error *err)
{
    for (Sex sex = 0; sex < SEX_COUNT; sex++)
        without[sex] = text && !text_equal(text, SEX_NAMES[sex]);
    return !without[SEX_MALE] || !without[SEX_FEMALE] || error_set(err, "--sex is male or female");
}

size_t paperdoll_parse_numbers(const char *flag, const char *text, size_t least, size_t most,
                               double limit, double *out, Error *err)
{
    FilePaths parts = split(text, ",");
    size_t count = parts.count;
    bool ok = count >= least && count <= most;
    for (size_t i = 0; ok && i < count; i++)
        ok = text_parse_double(parts.items[i].text, -limit, limit, &out[i]);
    ARRAY_FREE(&parts);
    if (!ok)
        error_set(err, "%s takes %s%zu numbers from %g to %g, with commas between", flag,
                  least < most ? "up to " : "", most, -limit, limit);
    return ok ? count : 0;
}

void paperdoll_warn(const Buffer *notes)
{
    FilePaths lines = split(buffer_text(notes), "\n");
    ARRAY_FOR_EACH (const FilePath, line, &lines)
        log_warning("%s", line->text);
    ARRAY_FREE(&lines);
}

int paperdoll_succeed(bool as_json)
{
    if (as_json)
        puts("{\"ok\":true}");
    return EXIT_SUCCESS;
}
