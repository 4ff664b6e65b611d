#include "base/flags.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "base/text.h"
#include "base/version.h"

enum {
    MAX_FLAGS = 64,
    HELP_COLUMN = 26
};

int flags_refuse(const char *program, const char *format, ...)
{
    Error cause;
    va_list args;
    va_start(args, format);
    text_format_list(cause.text, sizeof cause.text, format, args);
    va_end(args);
    log_error("%s (see %s --help)", cause.text, program);
    return EXIT_USAGE;
}

static bool is_positional(const Flag *flag)
{
    return flag->name[0] != '-';
}

static bool takes_value(const Flag *flag)
{
    return flag->text || flag->list || flag->integer || flag->number;
}

static void print_help_row(const char *name, const char *value_name, const char *help)
{
    char left[80];
    TEXT_FORMAT(left, "%s %s", name, value_name ? value_name : "");
    printf("  %-*s %s\n", HELP_COLUMN, left, help);
}

static void print_help(const FlagsDesc *desc)
{
    printf("Usage: %s", desc->program);
    for (size_t i = 0; i < desc->flag_count; i++) {
        const Flag *flag = &desc->flags[i];
        if (is_positional(flag))
            printf(flag->required ? " %s" : " [%s]", flag->name);
        else if (flag->required)
            printf(" %s %s", flag->name, flag->value_name);
    }
    printf(" [options]\n\n%s\n\n", desc->summary);
    for (size_t i = 0; i < desc->flag_count; i++)
        print_help_row(desc->flags[i].name, desc->flags[i].value_name, desc->flags[i].help);
    print_help_row("--help", NULL, "Show this text");
    print_help_row("--version", NULL, "Show the version");
}

// The flag that an argument names, or the first positional one that is still open.
static const Flag *find_flag(const FlagsDesc *desc, const char *argument, const bool *given)
{
    size_t length = strcspn(argument, "=");
    for (size_t i = 0; i < desc->flag_count; i++) {
        const Flag *flag = &desc->flags[i];
        bool named = strlen(flag->name) == length && strncmp(flag->name, argument, length) == 0;
        if (argument[0] == '-' ? named : is_positional(flag) && !given[i])
            return flag;
    }
    return NULL;
}

static bool add_to_list(FlagList *list, const char *value)
{
    size_t used = strlen(list->text);
    return text_format(list->text + used, sizeof list->text - used, "%s%s", used ? "," : "", value);
}

static bool store_value(const Flag *flag, const char *value, Error *err)
{
    if (!takes_value(flag))
        return !value || error_set(err, "%s takes no value", flag->name);
    if (!value || !*value)
        return error_set(err, "%s needs a value", flag->name);
    if (flag->text)
        *flag->text = value;
    if (flag->list && !add_to_list(flag->list, value))
        return error_set(err, "the values of %s are too long", flag->name);
    int64_t whole = 0;
    if (flag->integer) {
        if (!text_parse_int(value, INT64_MIN, INT64_MAX, &whole) || (double)whole < flag->min ||
            (double)whole > flag->max)
            return error_set(err, "%s takes a whole number from %.0f to %.0f, not \"%s\"",
                             flag->name, flag->min, flag->max, value);
        *flag->integer = whole;
    }
    if (flag->number && !text_parse_double(value, flag->min, flag->max, flag->number))
        return error_set(err, "%s takes a number from %g to %g, not \"%s\"", flag->name, flag->min,
                         flag->max, value);
    return true;
}

// The value that belongs to argv[*at], which moves on if that is the next argument.
static const char *value_of(const Flag *flag, int argc, char **argv, int *at)
{
    if (is_positional(flag))
        return argv[*at];
    const char *equals = strchr(argv[*at], '=');
    if (equals)
        return equals + 1;
    bool follows = *at + 1 < argc && !text_starts_with(argv[*at + 1], "--");
    return takes_value(flag) && follows ? argv[++*at] : NULL;
}

int flags_parse(const FlagsDesc *desc, int argc, char **argv)
{
    ASSERT(desc->flag_count <= MAX_FLAGS);
    bool given[MAX_FLAGS] = {0};
    for (int at = 1; at < argc; at++) {
        const char *argument = argv[at];
        if (text_equal(argument, "--help") || text_equal(argument, "-h")) {
            print_help(desc);
            return EXIT_SUCCESS;
        }
        if (text_equal(argument, "--version")) {
            printf("%s %s\n", desc->program, FELUCCA_VERSION);
            return EXIT_SUCCESS;
        }
        const Flag *flag = find_flag(desc, argument, given);
        if (!flag)
            return flags_refuse(desc->program, "unknown argument \"%s\"", argument);
        Error err;
        if (!store_value(flag, value_of(flag, argc, argv, &at), &err))
            return flags_refuse(desc->program, "%s", err.text);
        given[flag - desc->flags] = true;
        if (flag->present)
            *flag->present = true;
    }
    for (size_t i = 0; i < desc->flag_count; i++)
        if (desc->flags[i].required && !given[i])
            return flags_refuse(desc->program, "%s is required", desc->flags[i].name);
    return FLAGS_CONTINUE;
}
