#include "apps/common/subcommands.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/flags.h"
#include "base/text.h"
#include "base/version.h"

int subcommands_run(const char *program, const Subcommand *commands, size_t count, int argc,
                    char **argv)
{
    if (argc < 2)
        return flags_refuse(program, "a command is missing");
    if (text_equal(argv[1], "--help")) {
        printf("Usage: %s COMMAND [OPTIONS]\n\nCommands:\n", program);
        for (size_t i = 0; i < count; i++)
            printf("  %-10s %s\n", commands[i].name, commands[i].summary);
        printf("\n%s COMMAND --help lists a command's options.\n", program);
        return EXIT_SUCCESS;
    }
    if (text_equal(argv[1], "--version")) {
        printf("%s " FELUCCA_VERSION "\n", program);
        return EXIT_SUCCESS;
    }
    for (size_t i = 0; i < count; i++)
        if (text_equal(argv[1], commands[i].name))
            return commands[i].run(argc - 1, argv + 1);
    return flags_refuse(program, "there is no command '%s'", argv[1]);
}
