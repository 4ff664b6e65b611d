// Every staff order, and the least role that may give it. A moderator has power over who speaks and
// who gets in, a game master over the world, and an owner over the shard.
#include <string.h>

#include "base/memory.h"
#include "server/staff/order_parts.h"

enum {
    ON_LESSER = ORDER_NAMES_ONE | ORDER_OUTRANKS,
    BY_CENSUS = ORDER_USES_CENSUS | ORDER_IN_WORLD,
};

// clang-format off
static const OrderDef ORDERS[] = {
    {"help", "", "The orders that you may give", ROLE_MODERATOR, staff_help, ORDER_ONLY_LISTS},
    {"who", "[START]", "Who is in the world", ROLE_MODERATOR, staff_who, BY_CENSUS | ORDER_ONLY_LISTS},
    {"inspect", "WHO", "An account, a character and their record", ROLE_MODERATOR, staff_inspect, ORDER_NAMES_ONE | ORDER_USES_CENSUS},
    {"tell", "WHO TEXT", "A word from the staff", ROLE_MODERATOR, staff_tell, ORDER_NAMES_ONE},
    {"kick", "WHO [REASON]", "Disconnect an account", ROLE_MODERATOR, staff_kick, ON_LESSER},
    {"mute", "WHO TIME [REASON]", "Silence an account on every channel", ROLE_MODERATOR, staff_sanction, ON_LESSER},
    {"unmute", "WHO", "End a mute", ROLE_MODERATOR, staff_pardon, ON_LESSER},
    {"ban", "WHO TIME [REASON]", "Put an account out and keep it out", ROLE_MODERATOR, staff_sanction, ON_LESSER},
    {"unban", "WHO", "End a ban", ROLE_MODERATOR, staff_pardon, ON_LESSER},
    {"sanctions", "", "The mutes, bans and blocks in force", ROLE_MODERATOR, staff_sanctions, ORDER_ONLY_LISTS},
    {"reports", "", "The players' open reports", ROLE_MODERATOR, staff_reports, ORDER_ONLY_LISTS},
    {"resolve", "NUMBER [ANSWER]", "Close a report, and answer its sender", ROLE_MODERATOR, staff_resolve},
    {"log", "[WHO|*] [COUNT]", "The audit log; * shows listings too", ROLE_MODERATOR, staff_read_log, ORDER_ONLY_LISTS},
    {"broadcast", "TEXT", "Tell everyone", ROLE_MODERATOR, staff_broadcast},
    {"invite", "[TIME] [NOTE]", "A code for one new account", ROLE_MODERATOR, staff_invite},
    {"invites", "", "The codes not yet used", ROLE_MODERATOR, staff_invites, ORDER_ONLY_LISTS},
    {"uninvite", "CODE", "Withdraw a code", ROLE_MODERATOR, staff_uninvite},

    {"block", "ADDRESS TIME [REASON]", "Ban a network address", ROLE_GAME_MASTER, staff_block},
    {"unblock", "ADDRESS", "End a block", ROLE_GAME_MASTER, staff_unblock},
    {"goto", "WHO", "Teleport to a player", ROLE_GAME_MASTER, staff_goto, ORDER_NAMES_ONE | BY_CENSUS},
    {"summon", "WHO", "Teleport a player to you", ROLE_GAME_MASTER, staff_summon, ON_LESSER | BY_CENSUS},
    {"send", "WHO X Y [LEVEL]", "Teleport a player to a place", ROLE_GAME_MASTER, staff_send, ON_LESSER | BY_CENSUS},
    {"go", "X Y [LEVEL]", "Teleport to a place", ROLE_GAME_MASTER, NULL, ORDER_IN_WORLD},
    {"give", "KEY [AMOUNT] [MAKE...]", "Make an item", ROLE_GAME_MASTER, NULL, ORDER_IN_WORLD},
    {"spawn", "SPECIES", "Make a creature", ROLE_GAME_MASTER, NULL, ORDER_IN_WORLD},
    {"pet", "SPECIES", "Make a pet", ROLE_GAME_MASTER, NULL, ORDER_IN_WORLD},
    {"heal", "", "Restore yourself", ROLE_GAME_MASTER, NULL, ORDER_IN_WORLD},
    {"set", "SKILL|STAT VALUE", "Change one of your own", ROLE_GAME_MASTER, NULL, ORDER_IN_WORLD},
    {"status", "KEY SECONDS [AMOUNT]", "Take on a status", ROLE_GAME_MASTER, NULL, ORDER_IN_WORLD},
    {"earn", "EXPERIENCE", "Gain it", ROLE_GAME_MASTER, NULL, ORDER_IN_WORLD},
    {"build", "KEY", "Take on a build's skills and gear", ROLE_GAME_MASTER, NULL, ORDER_IN_WORLD},
    {"auto", "BUILD|off", "Let a build's mind play you", ROLE_GAME_MASTER, NULL, ORDER_IN_WORLD},
    {"rouse", "[STATUS]", "Set the creatures in view on you", ROLE_GAME_MASTER, NULL, ORDER_IN_WORLD},

    {"role", "WHO ROLE", "Make a player, moderator, game_master or owner", ROLE_OWNER, staff_role, ON_LESSER},
    {"name", "[TEXT]", "What the shard is called", ROLE_OWNER, staff_name},
    {"welcome", "[TEXT]", "What players read as they enter", ROLE_OWNER, staff_welcome},
    {"registration", "open|invite|closed", "Who may make an account", ROLE_OWNER, staff_registration},
    {"restart", "TIME|cancel [REASON]", "Count down, save and start again", ROLE_OWNER, staff_count_down, ORDER_STOPS},
    {"shutdown", "TIME|cancel [REASON]", "Count down, save and stop", ROLE_OWNER, staff_count_down, ORDER_STOPS},
};
// clang-format on

static const OrderDef UNLISTED = {"gm", "", "", ROLE_GAME_MASTER, NULL, ORDER_IN_WORLD};

size_t staff_order_count(void)
{
    return COUNT_OF(ORDERS);
}

const OrderDef *staff_order_at(size_t index)
{
    return &ORDERS[index];
}

const OrderDef *staff_find_order(const char *line)
{
    line += strspn(line, " \t");
    size_t length = strcspn(line, " \t");
    for (const OrderDef *def = ORDERS; def < ORDERS + COUNT_OF(ORDERS); def++)
        if (strlen(def->verb) == length && strncmp(def->verb, line, length) == 0)
            return def;
    return &UNLISTED;
}
