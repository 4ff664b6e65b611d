// felucca-tool path: the game's pathfinder on the Moving AI Lab's benchmark files.
#include <math.h>
#include <stdio.h>

#include "apps/common/failure.h"
#include "apps/tool/commands.h"
#include "base/clock.h"
#include "base/flags.h"
#include "base/json_writer.h"
#include "base/memory.h"
#include "trials/paths/suite.h"

#define TOLERANCE 0.01 // the files give as few as six digits

static void print_json(const double *lengths, size_t count, double seconds)
{
    Buffer text = {0};
    JsonWriter json = {.out = &text};
    json_begin_object(&json, NULL);
    json_begin_array(&json, "lengths");
    for (size_t i = 0; i < count; i++)
        json_put_number(&json, NULL, lengths[i]);
    json_end_array(&json);
    json_put_number(&json, "seconds", seconds);
    json_end_object(&json);
    puts(buffer_text(&text));
    buffer_free(&text);
}

static void print_summary(const PathSuite *suite, const double *lengths, double seconds)
{
    size_t matching = 0;
    for (size_t i = 0; i < suite->problems.count; i++) {
        const PathProblem *problem = &suite->problems.items[i];
        if (fabs(lengths[i] - problem->expected) <= TOLERANCE)
            matching++;
        else if (isinf(lengths[i]))
            printf("Problem %zu: no route; the file gives %g\n", i + 1, problem->expected);
        else
            printf("Problem %zu: %g; the file gives %g\n", i + 1, lengths[i], problem->expected);
    }
    printf("%zu of %zu lengths match the file's, in %.3f s of CPU\n", matching,
           suite->problems.count, seconds);
}

int tool_path(int argc, char **argv)
{
    const char *map = NULL;
    const char *scenario = NULL;
    bool as_json = false;
    const Flag flags[] = {
        {"MAP", NULL, "A .map file, at most 2048 tiles a side", .text = &map, .required = true},
        {"SCEN", NULL, "A .scen file of problems on it", .text = &scenario, .required = true},
        {"--json", NULL, "Print the lengths (null for no route) and the CPU time",
         .present = &as_json},
    };
    FlagsDesc usage = {"felucca-tool path", "Solves Moving AI pathfinding problems.", flags,
                       COUNT_OF(flags)};
    int status = flags_parse(&usage, argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;

    Error err;
    PathSuite suite = {0};
    if (!path_suite_read(&suite, map, scenario, &err)) {
        path_suite_free(&suite);
        return failure_report(&err, as_json);
    }
    double *lengths = MEMORY_NEW_ARRAY(double, suite.problems.count);
    double started = clock_cpu_seconds();
    path_suite_solve(&suite, lengths);
    double seconds = clock_cpu_seconds() - started;
    if (as_json)
        print_json(lengths, suite.problems.count, seconds);
    else
        print_summary(&suite, lengths, seconds);
    free(lengths);
    path_suite_free(&suite);
    return EXIT_SUCCESS;
}
