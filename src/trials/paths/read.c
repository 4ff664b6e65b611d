// Reads .map and .scen files.
#include <ctype.h>
#include <float.h>
#include <string.h>

#include "base/files.h"
#include "base/memory.h"
#include "base/text.h"
#include "trials/paths/suite.h"

enum {
    MAX_FILE_SIZE = 128 << 20,
    PROBLEM_NUMBERS = 7, // width, height, start, goal and length
};

#define OPEN_TILES ".GS"
#define BLOCKED_TILES "@OTW"

typedef struct Lines {
    char *next; // NULL after the last
    int number; // of the one last asked for
} Lines;

// Without the white space at its end. NULL if there are no more.
static char *next_line(Lines *lines)
{
    char *line = lines->next;
    lines->number++;
    if (!line || !*line)
        return NULL;
    char *end = line + strcspn(line, "\n");
    lines->next = *end ? end + 1 : NULL;
    while (end > line && isspace((unsigned char)end[-1]))
        end--;
    *end = '\0';
    return line;
}

// Cuts the last word off a line and returns it. NULL if there is only one.
static char *cut_last_word(char *line)
{
    char *word = line + strlen(line);
    while (word > line && !isspace((unsigned char)word[-1]))
        word--;
    char *end = word;
    while (end > line && isspace((unsigned char)end[-1]))
        end--;
    if (end == line)
        return NULL;
    *end = '\0';
    return word;
}

static bool read_header(PathSuite *suite, Lines *lines, Error *err)
{
    char *line = next_line(lines);
    const char *value = line ? cut_last_word(line) : NULL;
    if (!value || !text_equal(line, "type") || !text_equal(value, "octile"))
        return error_set(err, "a map begins with 'type octile'");
    while ((line = next_line(lines)) && !text_equal(line, "map")) {
        value = cut_last_word(line);
        bool is_width = text_equal(line, "width");
        int64_t size = 0;
        if (!value || !(is_width || text_equal(line, "height")))
            return error_set(err, "expected 'height N', 'width N' or 'map'");
        if (!text_parse_int(value, 1, PATH_SUITE_MAX_SIZE, &size))
            return error_set(err, "the %s must be a whole number from 1 to %d", line,
                             PATH_SUITE_MAX_SIZE);
        *(is_width ? &suite->width : &suite->height) = (int32_t)size;
    }
    if (!line || !suite->width || !suite->height)
        return error_set(err, "the header needs 'height N', 'width N' and 'map'");
    return true;
}

static bool read_map(PathSuite *suite, Lines *lines, Error *err)
{
    if (!read_header(suite, lines, err))
        return false;
    size_t width = (size_t)suite->width;
    suite->open = MEMORY_NEW_ARRAY(bool, width *(size_t)suite->height);
    for (int32_t y = 0; y < suite->height; y++) {
        const char *row = next_line(lines);
        if (!row)
            return error_set(err, "the map ends after %d of its %d rows", y, suite->height);
        size_t length = strspn(row, OPEN_TILES BLOCKED_TILES);
        if (row[length])
            return error_set(err, "column %zu is neither open (%s) nor blocked (%s)", length + 1,
                             OPEN_TILES, BLOCKED_TILES);
        if (length != width)
            return error_set(err, "the row has %zu tiles, but the width is %zu", length, width);
        for (size_t x = 0; x < width; x++)
            suite->open[(size_t)y * width + x] = strchr(OPEN_TILES, row[x]) != NULL;
    }
    for (const char *line; (line = next_line(lines));)
        if (*line)
            return error_set(err, "there are more rows than the height of %d", suite->height);
    return true;
}

static bool read_place(const PathSuite *suite, const char *what, char *const words[2], Place *place,
                       Error *err)
{
    int64_t x = 0;
    int64_t y = 0;
    if (!text_parse_int(words[0], 0, suite->width - 1, &x) ||
        !text_parse_int(words[1], 0, suite->height - 1, &y))
        return error_set(err, "the %s (%.20s, %.20s) is not a tile of the %d x %d map", what,
                         words[0], words[1], suite->width, suite->height);
    *place = (Place){(int32_t)x, (int32_t)y, 0};
    return true;
}

// From the end of the line, because the map's name may hold spaces.
static bool read_problem(PathSuite *suite, char *line, Error *err)
{
    char *words[PROBLEM_NUMBERS];
    bool whole = true;
    for (int i = PROBLEM_NUMBERS - 1; i >= 0 && whole; i--)
        whole = (words[i] = cut_last_word(line)) != NULL;
    if (!whole || !cut_last_word(line))
        return error_set(err, "a problem has nine fields: bucket, map, width, height, start x, "
                              "start y, goal x, goal y and length");
    int64_t size = 0;
    if (!text_parse_int(words[0], suite->width, suite->width, &size) ||
        !text_parse_int(words[1], suite->height, suite->height, &size))
        return error_set(err, "the problem is for a map of %.20s x %.20s, but this one is %d x %d",
                         words[0], words[1], suite->width, suite->height);
    PathProblem problem = {0};
    if (!read_place(suite, "start", &words[2], &problem.from, err) ||
        !read_place(suite, "goal", &words[4], &problem.goal, err))
        return false;
    if (!text_parse_double(words[6], -DBL_MAX, DBL_MAX, &problem.expected))
        return error_set(err, "the length '%.20s' is not a number", words[6]);
    if (suite->problems.count == PATH_SUITE_MAX_PROBLEMS)
        return error_set(err, "there are more than %d problems", PATH_SUITE_MAX_PROBLEMS);
    ARRAY_PUSH(&suite->problems, problem);
    return true;
}

static bool read_scenario(PathSuite *suite, Lines *lines, Error *err)
{
    char *line = next_line(lines);
    const char *value = line ? cut_last_word(line) : NULL;
    double version = 0;
    if (!value || !text_equal(line, "version") || !text_parse_double(value, 1, 1, &version))
        return error_set(err, "a scenario begins with 'version 1'");
    while ((line = next_line(lines)))
        if (*line && !read_problem(suite, line, err))
            return false;
    return true;
}

static bool read_file(PathSuite *suite, const char *path,
                      bool (*parse)(PathSuite *, Lines *, Error *), Error *err)
{
    static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
    Buffer text = {0};
    bool ok = files_read(path, MAX_FILE_SIZE, &text, err);
    if (ok && strlen(buffer_text(&text)) != text.size)
        ok = error_set(err, "%s is not plain text: it holds a zero byte", path);
    if (ok) {
        Lines lines = {(char *)text.bytes};
        if (text_starts_with(buffer_text(&text), BYTE_ORDER_MARK))
            lines.next += sizeof BYTE_ORDER_MARK - 1;
        ok = parse(suite, &lines, err) || error_prefix(err, "%s, line %d", path, lines.number);
    }
    buffer_free(&text);
    return ok;
}

bool path_suite_read(PathSuite *suite, const char *map_path, const char *scenario_path, Error *err)
{
    return read_file(suite, map_path, read_map, err) &&
           read_file(suite, scenario_path, read_scenario, err);
}

void path_suite_free(PathSuite *suite)
{
    free(suite->open);
    ARRAY_FREE(&suite->problems);
    *suite = (PathSuite){0};
}
