#include "client/controls/actions.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "client/building/building.h"
#include "ui/symbol.h"

#define LONGEST_WAIT 60.0 // seconds

// clang-format off
#define SLOT(n) {"Action bar", "slot_" #n, "Slot " #n, {#n}, {INTENT_SLOT, (n) - 1}}
#define UPPER_SLOT(n, key) \
    {"Action bar", "slot_" #n, "Slot " #n, {"Shift+" #key}, {INTENT_SLOT, (n) - 1}}
#define BELT(n, chord) {"Action bar", "belt_" #n, "Belt " #n, {chord}, {INTENT_BELT, (n) - 1}}
#define WINDOW(key, label, chord) {"Windows", #key, label, {chord}, {INTENT_WINDOW, .text = #key}}

static const Action ACTIONS[] = {
    {"Moving", "run_up",     "Run up",          {"W"},    {INTENT_RUN, DIRECTION_N}},
    {"Moving", "run_left",   "Run left",        {"A"},    {INTENT_RUN, DIRECTION_W}},
    {"Moving", "run_down",   "Run down",        {"S"},    {INTENT_RUN, DIRECTION_S}},
    {"Moving", "run_right",  "Run right",       {"D"},    {INTENT_RUN, DIRECTION_E}},
    {"Moving", "step_up",         "Step up",         {"Num8"}, {INTENT_STEP, DIRECTION_N}},
    {"Moving", "step_up_right",   "Step up right",   {"Num9"}, {INTENT_STEP, DIRECTION_NE}},
    {"Moving", "step_right",      "Step right",      {"Num6"}, {INTENT_STEP, DIRECTION_E}},
    {"Moving", "step_down_right", "Step down right", {"Num3"}, {INTENT_STEP, DIRECTION_SE}},
    {"Moving", "step_down",       "Step down",       {"Num2"}, {INTENT_STEP, DIRECTION_S}},
    {"Moving", "step_down_left",  "Step down left",  {"Num1"}, {INTENT_STEP, DIRECTION_SW}},
    {"Moving", "step_left",       "Step left",       {"Num4"}, {INTENT_STEP, DIRECTION_W}},
    {"Moving", "step_up_left",    "Step up left",    {"Num7"}, {INTENT_STEP, DIRECTION_NW}},

    {"Fighting", "target_next", "Pick the next foe",    {"Tab"},       {INTENT_TARGET, 1},   SYMBOL_TARGET},
    {"Fighting", "target_last", "Pick the foe before",  {"Shift+Tab"}, {INTENT_TARGET, -1}},
    {"Fighting", "attack",      "Attack",               {"Space"},     {INTENT_ATTACK},      SYMBOL_SWORD},
    {"Fighting", "attack_next", "Attack the next foe",  {"G"},         {INTENT_ATTACK_NEXT}},
    {"Fighting", "guard",       "Block; tap to parry",  {"E"},         {INTENT_GUARD},       SYMBOL_SHIELD},
    {"Fighting", "hold",        "Hold; turn a piece",   {"R", "Num5"}, {INTENT_HOLD},        SYMBOL_HALT},
    {"Fighting", "meditate",    "Meditate",             {"Z"},         {INTENT_MEDITATE},    SYMBOL_CALM},
    {"Fighting", "quaff",       "Drink a potion",       {"Q"},         {INTENT_QUAFF}},
    {"Fighting", "corpse",      "Run to your corpse",   {"Home"},      {INTENT_CORPSE}},

    {"Acting", "loot",        "Search, or take all",  {"F"},         {INTENT_LOOT},         SYMBOL_TAKE},
    {"Acting", "quest_go",    "Go on with the quest", {"T"},         {INTENT_QUEST},        SYMBOL_COMPASS},
    {"Acting", "examine",     "Examine",              {"X"},         {INTENT_EXAMINE},      SYMBOL_EYE},
    {"Acting", "pin",         "Pin the selected",     {"Shift+T"},   {INTENT_PIN}},
    {"Acting", "speak",       "Speak",                {"Enter"},     {INTENT_CHAT}},
    {"Acting", "command",     "Type a command",       {"/"},         {INTENT_CHAT, .text = "/"}},
    {"Acting", "reply",       "Answer a whisper",     {"Shift+Enter"}, {INTENT_LINE, .text = "/r"}},
    {"Acting", "cancel",      "Close, or stop",       {"Esc"},       {INTENT_CANCEL}},

    {"Pets", "ride",        "Ride, or dismount", {"Shift+R"}, {INTENT_PET, .text = "ride"},   SYMBOL_PAW},
    {"Pets", "pets_attack", "All attack",        {"Shift+G"}, {INTENT_PET, .text = "attack"}, SYMBOL_PAW},
    {"Pets", "pets_follow", "All follow",        {"Shift+F"}, {INTENT_PET, .text = "follow"}, SYMBOL_PAW},

    {"Building", "build",       "Build",            {"Shift+B"}, {INTENT_WINDOW, .text = "build"}},
    {"Building", "claim",       "Land",             {"Shift+L"}, {INTENT_WINDOW, .text = "claim"}},
    {"Building", "storey_up",   "The storey above", {"PgUp"},    {INTENT_ESTATE, ESTATE_UP}},
    {"Building", "storey_down", "The storey below", {"PgDn"},    {INTENT_ESTATE, ESTATE_DOWN}},
    {"Building", "take_down",   "Take down",        {"Del"},     {INTENT_ESTATE, ESTATE_REMOVE}},
    {"Building", "undo",        "Undo",             {"Ctrl+Z"},  {INTENT_ESTATE, ESTATE_UNDO}},

    SLOT(1), SLOT(2), SLOT(3), SLOT(4), SLOT(5), SLOT(6), SLOT(7), SLOT(8),
    UPPER_SLOT(9, 1),  UPPER_SLOT(10, 2), UPPER_SLOT(11, 3), UPPER_SLOT(12, 4),
    UPPER_SLOT(13, 5), UPPER_SLOT(14, 6), UPPER_SLOT(15, 7), UPPER_SLOT(16, 8),
    BELT(1, "9"), BELT(2, "0"), BELT(3, "Shift+9"), BELT(4, "Shift+0"),

    WINDOW(paperdoll, "Paperdoll", "P"),
    WINDOW(pack,      "Pack",      "I"),
    WINDOW(stats,     "Character", "C"),
    WINDOW(skills,    "Skills",    "K"),
    WINDOW(spellbook, "Spellbook", "B"),
    WINDOW(wallet,    "Wallet",    "Shift+I"),
    WINDOW(town,      "Town",      "Shift+H"),
    WINDOW(crafting,  "Crafting",  "Y"),
    WINDOW(ground,    "Ground",    "Shift+Y"),
    WINDOW(quests,    "Quests",    "L"),
    WINDOW(pets,      "Pets",      "Shift+P"),
    WINDOW(overview,  "Overview",  "V"),
    WINDOW(radar,     "Radar",     "N"),
    WINDOW(map,       "World map", "M"),
    WINDOW(chat,      "Chat",      "J"),
    WINDOW(people,    "People",    "Shift+J"),
    WINDOW(realm,     "Realm",     "Shift+M"),
    WINDOW(macros,    "Macros",    "U"),
    WINDOW(settings,  "Settings",  "O"),
    WINDOW(help,      "Help",      "F1"),
    {"Windows", "focus",    "Give keys to a window", {"Ctrl+Tab", "F6"}, {INTENT_FOCUS}},
    {"Windows", "hide_hud", "Hide the interface",    {"Ctrl+H"},         {INTENT_HIDE_HUD}},
    {"Windows", "quit",     "Quit",                  {"Ctrl+Q"},         {INTENT_QUIT}},

    {"Looking", "pan_up",    "Look up",    {"Up"},        {INTENT_PAN, DIRECTION_N}},
    {"Looking", "pan_left",  "Look left",  {"Left"},      {INTENT_PAN, DIRECTION_W}},
    {"Looking", "pan_down",  "Look down",  {"Down"},      {INTENT_PAN, DIRECTION_S}},
    {"Looking", "pan_right", "Look right", {"Right"},     {INTENT_PAN, DIRECTION_E}},
    {"Looking", "zoom_in",   "Zoom in",    {"=", "Num+"}, {INTENT_ZOOM, 1}},
    {"Looking", "zoom_out",  "Zoom out",   {"-", "Num-"}, {INTENT_ZOOM, -1}},
    {"Looking", "roofs",     "Roofs",      {"H"},         {INTENT_CYCLE_ROOFS}},
};
// clang-format on

_Static_assert(COUNT_OF(ACTIONS) <= ACTIONS_MAX, "the settings have room for every action");

size_t action_count(void)
{
    return COUNT_OF(ACTIONS);
}

const Action *action_at(size_t index)
{
    return &ACTIONS[index];
}

size_t action_index(const Action *action)
{
    return (size_t)(action - ACTIONS);
}

const Action *action_find(const char *key)
{
    for (size_t i = 0; i < COUNT_OF(ACTIONS); i++)
        if (text_equal(ACTIONS[i].key, key))
            return &ACTIONS[i];
    return NULL;
}

static bool parse_verb(const char *verb, const char *rest, Intent *out, Error *err)
{
    static const char *const verbs[INTENT_KIND_COUNT] = {
        [INTENT_CAST] = "cast",  [INTENT_USE] = "use",     [INTENT_EQUIP] = "equip",
        [INTENT_SAY] = "say",    [INTENT_MACRO] = "macro", [INTENT_WAIT] = "wait",
        [INTENT_SKILL] = "skill"};
    *out = (Intent){0};
    for (IntentKind kind = 0; kind < INTENT_KIND_COUNT; kind++)
        if (verbs[kind] && text_equal(verbs[kind], verb))
            out->kind = kind;
    if (out->kind == INTENT_NONE)
        return error_set(err, "there is no action called \"%s\"", verb);
    if (!rest[0] || !TEXT_COPY(out->text, rest))
        return error_set(err, "\"%s\" needs 1 to %d bytes after it", verb, INTENT_TEXT_SIZE - 1);
    double seconds = 0;
    if (out->kind == INTENT_WAIT && !text_parse_double(rest, 0, LONGEST_WAIT, &seconds))
        return error_set(err, "\"wait\" takes 0 to %g seconds, not \"%s\"", LONGEST_WAIT, rest);
    out->number = (int)(seconds * 1000);
    return true;
}

bool intent_parse(const char *text, Intent *out, Error *err)
{
    char verb[KEY_SIZE];
    text += strspn(text, " ");
    size_t size = strcspn(text, " ");
    TEXT_FORMAT(verb, "%.*s", (int)size, text);
    const char *rest = text + size + strspn(text + size, " ");
    const Action *action = action_find(verb);
    if (!action)
        return parse_verb(verb, rest, out, err);
    if (rest[0])
        return error_set(err, "\"%s\" takes nothing after it", verb);
    if (action->intent.kind == INTENT_RUN || action->intent.kind == INTENT_PAN)
        return error_set(err, "\"%s\" lasts only while a key is held", verb);
    *out = action->intent;
    return true;
}
