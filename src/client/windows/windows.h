// The game's windows. A new one is a file in this folder and a name in WINDOWS; see
// docs/interface.md.
#ifndef CLIENT_WINDOWS_WINDOWS_H
#define CLIENT_WINDOWS_WINDOWS_H

#include "client/game.h"
#include "ui/pane.h"
#include "ui/symbol.h"
#include "ui/table.h"
#include "ui/text_field.h"
#include "ui/widgets.h"

typedef enum RailPlace {
    RAIL_NONE,
    RAIL_TOP,
    RAIL_BOTTOM
} RailPlace;

typedef struct WindowDef {
    PaneDesc pane; // the action with the same key, if there is one, opens it
    void (*draw)(Game *game, Rect body);
    RailPlace rail;
    bool stays; // Esc passes it over
    // Optional; called in every frame, open or not. It may open or close the pane, and give it
    // another title.
    void (*prepare)(Game *game, Name *title);
} WindowDef;

// In the order of the rail.
// clang-format off
#define WINDOWS(X) \
    X(PAPERDOLL) X(PACK) X(STATS) X(SKILLS) X(SPELLBOOK) X(CRAFTING) X(BUILD) \
    X(CLAIM) X(STALL) \
    X(QUESTS) X(PETS) X(WALLET) X(RADAR) X(WORLD_MAP) X(OVERVIEW) X(CHAT) \
    X(PEOPLE) X(TOWN) X(REALM) X(MACROS) X(SETTINGS) X(HELP) X(LOOT) X(BANK) \
    X(DIALOGUE) X(SHOP) X(STABLE) X(TRADE) X(MARKET) X(TRAVEL) X(TALE) X(EXAMINE) \
    X(GROUND) X(REPORT) X(STAFF)
// clang-format on

#define WINDOW_DECLARATION(NAME) extern const WindowDef NAME##_WINDOW;
WINDOWS(WINDOW_DECLARATION)

// What a window remembers while the client runs, zeroed at first: `Pack *pack = WINDOW_STATE(game,
// Pack);`
#define WINDOW_STATE(game, Type) ((Type *)windows_state((game), __FILE__, sizeof(Type)))
void *windows_state(Game *game, const char *name, size_t size);

size_t windows_count(void);
const WindowDef *windows_at(size_t index);
const WindowDef *windows_find(const char *key); // NULL if there is none

// Loads the layout for this character and screen, and keeps the player's changes to it.
void windows_follow_layout(Game *game);
void windows_draw(Game *game);
bool windows_close_front(Game *game); // false if there is none that Esc closes
void windows_focus_front(Game *game);

// What windows offer to the rest of the client.

Id bank_open_box(const Game *game); // 0 unless its window is open
void chat_begin_line(Game *game, const char *start);
void chat_begin_whisper(Game *game, const char *name);
const char *chat_channel(Game *game); // of a line without a slash
void chat_choose_channel(Game *game, const char *channel);
void crafting_open(Game *game, const char *craft);
void crafting_open_recipe(Game *game, const RecipeDef *recipe);
void examine_open(Game *game, Thing thing);
void report_open(Game *game, const char *name); // about that character, or ""
void staff_desk_open(Game *game);               // once the shard has answered
void travel_open(Game *game, Place from);       // asks which of the passages that begin there

// Each is NULL for any other. The first is of anyone who talks, the second of one who does
// business.
const KeeperDef *dialogue_role_of(const Game *game, const ProtoEntity *entity);
typedef enum PeopleTab {
    PEOPLE_FRIENDS,
    PEOPLE_ONLINE,
    PEOPLE_IGNORED
} PeopleTab;

void people_open(Game *game, PeopleTab tab);

const KeeperDef *shop_keeper_of(const Game *game, const ProtoEntity *entity);
void shop_bring(Game *game, Id keeper, Id item);   // visits, to sell that if it is not 0
void trade_offer(Game *game, Id partner, Id item); // opens a trade, with that if it is not 0
Id trade_partner(const Game *game);                // 0 if no trade is open

// Asks how many of a stack to move. `into` is as for belongings_move.
void split_open(Game *game, Id item, Id into);
void split_open_to_post(Game *game, Id item); // and to whom
void split_draw(Game *game);

// What lies in a container at any depth, as a tree whose rows can be dragged, used and dropped on.
void items_table(Game *game, Rect area, const ItemList *list, Id container, const char *filter);
void items_move(Game *game, Id item, Id into); // with Shift held, it first asks how many

// Gives a row or a slot all that an item has: its tooltip, menu, double click and dragging.
void items_handle(Game *game, Rect rect, Thing item, bool pressed, bool activated, bool menu);

#endif
