#include "client/controls/slash.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "client/controls/script.h"
#include "client/realms/realms.h"
#include "client/windows/windows.h"

static void send_line(Game *game, const char *channel, const char *to, const char *text)
{
    ProtoCommand command = {.type = PROTO_COMMAND_CHAT};
    TEXT_COPY(command.chat.channel, channel);
    TEXT_COPY(command.chat.to, to);
    TEXT_COPY(command.chat.text, text);
    player_send(game->player, &command);
}

void slash_speak(Game *game, const char *channel, const char *text)
{
    if (!text[0])
        chat_choose_channel(game, channel);
    else if (text_equal(channel, "say"))
        script_say(game, text);
    else
        send_line(game, channel, "", text);
}

// A name may be written without its spaces, so it is one word.
static void whisper(Game *game, const char *given, const char *rest)
{
    (void)given;
    char name[NAME_SIZE];
    size_t size = strcspn(rest, " ");
    TEXT_FORMAT(name, "%.*s", (int)(size - (rest[size - 1] == ',')), rest);
    rest += size + strspn(rest + size, " ");
    if (rest[0])
        send_line(game, "whisper", name, rest);
    else
        chat_begin_whisper(game, name);
}

static void reply(Game *game, const char *given, const char *rest)
{
    (void)given;
    const char *name = game->journal.whisperer;
    if (!name[0])
        journal_alert(&game->journal, "Nobody has whispered to you.");
    else if (rest[0])
        send_line(game, "whisper", name, rest);
    else
        chat_begin_whisper(game, name);
}

static void go_away(Game *game, const char *given, const char *rest)
{
    ProtoCommand command = {.type = PROTO_COMMAND_AWAY};
    TEXT_COPY(command.away.text, given[0] && rest[0] ? rest : given);
    player_send(game->player, &command);
}

static void ask_party(Game *game, const char *deed, const char *name)
{
    ProtoCommand command = {.type = PROTO_COMMAND_PARTY};
    TEXT_COPY(command.party.deed, deed);
    TEXT_COPY(command.party.name, name);
    player_send(game->player, &command);
}

static void ask_contacts(Game *game, const char *deed, const char *name)
{
    ProtoCommand command = {.type = PROTO_COMMAND_CONTACTS};
    TEXT_COPY(command.contacts.deed, deed);
    TEXT_COPY(command.contacts.name, name);
    player_send(game->player, &command);
    people_open(game, text_equal(deed, "ignore") ? PEOPLE_IGNORED : PEOPLE_FRIENDS);
}

static void list_online(Game *game, const char *given, const char *rest)
{
    (void)given, (void)rest;
    people_open(game, PEOPLE_ONLINE);
}

static void tell_place(Game *game, const char *given, const char *channel)
{
    (void)given;
    const WorldManifest *world = player_shard(game->player)->world;
    Place place = player_place(game->player);
    const MappedProvince *province =
        province_numbered(&world->provinces, province_at(&world->provinces, place));
    char text[2 * NAME_SIZE];
    TEXT_FORMAT(text, "at %d, %d on level %d%s%s.", place.x, place.y, place.level,
                province ? ", in " : "", province ? province->name : "");
    char line[3 * NAME_SIZE];
    TEXT_FORMAT(line, "%s %s", channel[0] ? "I am" : "You are", text);
    if (channel[0])
        slash_speak(game, channel, line);
    else
        journal_say(&game->journal, COLOUR_BRASS, "%s", line);
}

static void take_posture(Game *game, const char *posture, const char *rest)
{
    (void)rest;
    player_halt(game->player);
    player_send(game->player, &(ProtoCommand){text_equal(posture, "sit") ? PROTO_COMMAND_SIT
                                                                         : PROTO_COMMAND_STOP});
}

static void set_post(Game *game, const char *given, const char *rest)
{
    (void)given;
    bool accept = text_equal(rest, "on");
    if (!accept && !text_equal(rest, "off")) {
        journal_alert(&game->journal, "Write /post on or /post off.");
        return;
    }
    player_send(game->player, &(ProtoCommand){PROTO_COMMAND_POST, .post.accept = accept});
    journal_say(&game->journal, COLOUR_BRASS, "Parcels will be %s.",
                accept ? "delivered" : "sent back");
}

static void change_setting(Game *game, const char *given, const char *words)
{
    (void)given;
    char key[2 * KEY_SIZE];
    size_t size = strcspn(words, " =");
    TEXT_FORMAT(key, "%.*s", (int)size, words);
    Error err;
    if (!settings_set(game->settings, key, words + size + strspn(words + size, " ="), &err))
        journal_say(&game->journal, COLOUR_WARNING, "That cannot be set: %s.", err.text);
}

static void ask_way_out(Game *game, const char *given, const char *rest)
{
    (void)given;
    (void)rest;
    player_halt(game->player);
    player_send(game->player, &(ProtoCommand){PROTO_COMMAND_UNSTUCK});
}

static void open_report(Game *game, const char *given, const char *name)
{
    (void)given;
    report_open(game, name);
}

static void open_desk(Game *game, const char *given, const char *rest)
{
    (void)given;
    (void)rest;
    staff_desk_open(game);
}

static void order_as_master(Game *game, const char *given, const char *line)
{
    (void)given;
    ProtoCommand gm = {.type = PROTO_COMMAND_GM};
    TEXT_COPY(gm.gm.line, line);
    player_halt(game->player);
    player_send(game->player, &gm);
}

// clang-format off
static const Slash SLASHES[] = {
    {"Speaking", "s say",            "[TEXT]",      "To those nearby. With no text, these four choose the channel", slash_speak, "say"},
    {"Speaking", "z zone province",  "[TEXT]",      "To the whole province",            slash_speak, "province"},
    {"Speaking", "p party",          "[TEXT]",      "To your party",                    slash_speak, "party"},
    {"Speaking", "g",                "[TEXT]",      "To your realm",                    slash_speak, "realm"},
    {"Speaking", "w whisper tell msg", "NAME TEXT", "Whisper; leave out a name's spaces", whisper},
    {"Speaking", "r reply",          "[TEXT]",      "Answer the last whisper",          reply},
    {"Speaking", "away afk",         "[TEXT]",      "Answer whispers with that, until /back", go_away, "Away for now."},
    {"Speaking", "back",             "",            "Stop being away",                  go_away, ""},
    {"Speaking", "where loc",        "[CHANNEL]",   "Where you are; /where party tells them", tell_place},

    {"Company", "invite inv", "NAME", "Ask someone into your party", ask_party, "invite"},
    {"Company", "accept",     "",     "Join the party that asked you; or /decline", ask_party, "accept"},
    {"Company", "decline",    "",     NULL,                          ask_party, "decline"},
    {"Company", "leave",      "",     "Leave your party",            ask_party, "leave"},
    {"Company", "kick",       "NAME", "Put someone out of it",       ask_party, "kick"},
    {"Company", "lead",       "NAME", "Give someone the lead",       ask_party, "lead"},
    {"Company", "disband",    "",     "End it",                      ask_party, "disband"},
    {"Company", "swear",      "NAME", "Offer someone your oath of fealty", realms_offer_oath, "swear"},
    {"Company", "summon",     "NAME", "Ask someone for theirs",      realms_offer_oath, "summon"},
    {"Company", "who",        "",     "List who is online",          list_online},
    {"Company", "friend",     "NAME", "Be told when someone comes and goes", ask_contacts, "befriend"},
    {"Company", "ignore",     "NAME", "Hear nothing more from someone",      ask_contacts, "ignore"},
    {"Company", "forget unfriend unignore", "NAME", "Undo either",           ask_contacts, "forget"},

    {"Other", "sit",   "",            "Sit down, until /stand",             take_posture, "sit"},
    {"Other", "stand", "",            NULL,                                 take_posture, "stand"},
    {"Other", "post",  "on|off",      "Take parcels, or send them back",    set_post},
    {"Other", "set",   "KEY VALUE",   "Change a setting: /set scale 150, /set key.pack B", change_setting},
    {"Other", "unstuck stuck", "",    "Be put at your shrine, if you are walled in", ask_way_out},
    {"Other", "report", "[NAME]",     "Write to the shard's staff",         open_report},
    {"Other", "staff", "",            "The staff's window",                 open_desk},
    {"Other", "gm",    "LINE",        "A staff order; /gm help lists them", order_as_master},
};
// clang-format on

size_t slash_count(void)
{
    return COUNT_OF(SLASHES);
}

const Slash *slash_at(size_t index)
{
    return &SLASHES[index];
}

static const Slash *find_slash(const char *word)
{
    for (const Slash *slash = SLASHES; slash < SLASHES + COUNT_OF(SLASHES); slash++) {
        for (const char *names = slash->names; *names; names += strspn(names, " ")) {
            char name[KEY_SIZE];
            size_t size = strcspn(names, " ");
            TEXT_FORMAT(name, "%.*s", (int)size, names);
            if (text_equal_ignoring_case(name, word))
                return slash;
            names += size;
        }
    }
    return NULL;
}

void intent_submit_line(Game *game, const char *line)
{
    line += strspn(line, " ");
    if (line[0] != '/') {
        if (line[0])
            slash_speak(game, chat_channel(game), line);
        return;
    }
    char word[KEY_SIZE];
    size_t size = strcspn(++line, " ");
    TEXT_FORMAT(word, "%.*s", (int)size, line);
    const char *rest = line + size + strspn(line + size, " ");
    const Slash *slash = find_slash(word);
    if (slash && !rest[0] && slash->usage[0] && slash->usage[0] != '[') {
        journal_alert(&game->journal, "Write /%s %s.", word, slash->usage);
    } else if (slash) {
        slash->run(game, slash->given, rest);
    } else if (catalog_emote(game_catalog(game), word)) {
        ProtoCommand emote = {.type = PROTO_COMMAND_EMOTE};
        TEXT_COPY(emote.emote.key, word);
        player_send(game->player, &emote);
    } else {
        script_apply(game, line);
    }
}
