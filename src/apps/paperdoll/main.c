// paperdoll: animated 3D models to layered sprites.
#include <signal.h>

#include "apps/common/subcommands.h"
#include "apps/paperdoll/commands.h"
#include "base/memory.h"

static const Subcommand COMMANDS[] = {
    {"inspect", paperdoll_inspect, "List a model's bones and clips, and measure it"},
    {"new", paperdoll_new, "Make a project"},
    {"set", paperdoll_set, "Change a project's bodies, clips, size, views or framing"},
    {"equip", paperdoll_equip, "Put models on a body's bones, as a set of equipment"},
    {"render", paperdoll_render, "Render a project's bodies and sets"},
    {"verify", paperdoll_verify, "Check every file of a render"},
    {"compose", paperdoll_compose, "Lay renders over each other and light them, as a PNG"},
    {"sheets", paperdoll_sheets, "Write a render as sheets for Aseprite and Godot 4"},
};

int main(int argc, char **argv)
{
    (void)signal(SIGXFSZ, SIG_IGN); // a write past `ulimit -f` must fail with a message
    return subcommands_run(PAPERDOLL, COMMANDS, COUNT_OF(COMMANDS), argc, argv);
}
