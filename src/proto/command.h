// What a client can ask. To add a command, give it a list of fields and a row in PROTO_COMMANDS.
#ifndef PROTO_COMMAND_H
#define PROTO_COMMAND_H

#include "base/buffer.h"
#include "base/error.h"
#include "proto/charter.h"
#include "proto/errors.h"
#include "proto/estate.h"
#include "proto/field.h"
#include "proto/ground.h"
#include "proto/market.h"
#include "proto/pets.h"
#include "proto/quests.h"
#include "proto/realms.h"
#include "proto/siege.h"
#include "proto/social.h"
#include "proto/staff.h"
#include "proto/talk.h"
#include "proto/trade.h"

// clang-format off
// Names get room to be wrong here, so that proto/names.h can say what is wrong with them.
#define PROTO_LOGIN_FIELDS(F) \
    F(TEXT, account,  0,                  PROTO_TOKEN_MAX,    PROTO_REQUIRED) \
    F(TEXT, password, PROTO_PASSWORD_MIN, PROTO_PASSWORD_MAX, PROTO_REQUIRED) \
    F(BOOL, create,   0,                  1,                  PROTO_OPTIONAL) \
    F(TEXT, invite,   0,                  PROTO_KEY_MAX,      PROTO_OPTIONAL)

#define PROTO_ENTER_FIELDS(F) \
    F(TEXT, name,   0,              PROTO_TOKEN_MAX, PROTO_REQUIRED) \
    F(BOOL, create, 0,              1,               PROTO_OPTIONAL) \
    F(TEXT, people, 0,              PROTO_KEY_MAX,   PROTO_OPTIONAL) \
    F(TEXT, home,   0,              PROTO_KEY_MAX,   PROTO_OPTIONAL) \
    F(TEXT, calling, 0,             PROTO_KEY_MAX,   PROTO_OPTIONAL) \
    F(TEXT, points, 0,              PROTO_POINTS_MAX, PROTO_OPTIONAL) \
    F(LONG, look,   0,              PROTO_LOOK_MAX,  PROTO_OPTIONAL) \
    F(INT,  view,   PROTO_VIEW_MIN, PROTO_VIEW_MAX,  PROTO_OPTIONAL)

#define PROTO_RESUME_FIELDS(F) \
    F(TEXT, token, 0,              PROTO_TOKEN_MAX, PROTO_REQUIRED) \
    F(INT,  view,  PROTO_VIEW_MIN, PROTO_VIEW_MAX,  PROTO_OPTIONAL)

#define PROTO_VIEW_FIELDS(F) \
    F(INT, radius, PROTO_VIEW_MIN, PROTO_VIEW_MAX, PROTO_REQUIRED)

#define PROTO_STEP_FIELDS(F) \
    F(DIRECTION, dir, 0, DIRECTION_COUNT - 1, PROTO_REQUIRED)

#define PROTO_WALK_FIELDS(F) \
    F(INT,       x,     0,               PROTO_COORDINATE_MAX, PROTO_REQUIRED) \
    F(INT,       y,     0,               PROTO_COORDINATE_MAX, PROTO_REQUIRED) \
    F(MAYBE_INT, level, PROTO_LEVEL_MIN, PROTO_LEVEL_MAX,      PROTO_OPTIONAL)

#define PROTO_SAY_FIELDS(F) \
    F(TEXT, text, 1, PROTO_TEXT_MAX, PROTO_REQUIRED)

#define PROTO_EMOTE_FIELDS(F) \
    F(TEXT, key, 1, PROTO_KEY_MAX, PROTO_REQUIRED)

#define PROTO_ATTACK_FIELDS(F) \
    F(ID, target, 1, PROTO_ID_MAX, PROTO_REQUIRED)

#define PROTO_STRIKE_FIELDS(F) \
    F(INT,  x,     0,               PROTO_COORDINATE_MAX, PROTO_REQUIRED) \
    F(INT,  y,     0,               PROTO_COORDINATE_MAX, PROTO_REQUIRED) \
    F(INT,  level, PROTO_LEVEL_MIN, PROTO_LEVEL_MAX,      PROTO_OPTIONAL) \
    F(TEXT, key,   1,               PROTO_KEY_MAX,        PROTO_REQUIRED)

// An animal or a carcass; or else a prop; or with no key, whatever that tile has.
#define PROTO_GATHER_FIELDS(F) \
    F(INT,  x,      0,               PROTO_COORDINATE_MAX, PROTO_OPTIONAL) \
    F(INT,  y,      0,               PROTO_COORDINATE_MAX, PROTO_OPTIONAL) \
    F(INT,  level,  PROTO_LEVEL_MIN, PROTO_LEVEL_MAX,      PROTO_OPTIONAL) \
    F(TEXT, key,    1,               PROTO_KEY_MAX,        PROTO_OPTIONAL) \
    F(ID,   target, 1,               PROTO_ID_MAX,         PROTO_OPTIONAL)

#define PROTO_OPEN_FIELDS(F) \
    F(ID, item, 1, PROTO_ID_MAX, PROTO_REQUIRED)

// No amount (zero in C) means the whole stack.
#define PROTO_STACK_FIELDS(F) \
    F(ID,  item,   1, PROTO_ID_MAX,     PROTO_REQUIRED) \
    F(INT, amount, 1, PROTO_AMOUNT_MAX, PROTO_OPTIONAL)

#define PROTO_MOVE_FIELDS(F) \
    PROTO_STACK_FIELDS(F) \
    F(ID, into, 1, PROTO_ID_MAX, PROTO_REQUIRED)

#define PROTO_SEND_FIELDS(F) \
    PROTO_STACK_FIELDS(F) \
    F(TEXT, to, 0, PROTO_TOKEN_MAX, PROTO_REQUIRED)

// No key empties the slot.
#define PROTO_BELT_FIELDS(F) \
    F(INT,  slot, 1, PROTO_BELT_SLOTS, PROTO_REQUIRED) \
    F(TEXT, key,  1, PROTO_KEY_MAX,    PROTO_OPTIONAL)

#define PROTO_CRAFT_FIELDS(F) \
    F(TEXT, key,      1, PROTO_KEY_MAX,        PROTO_REQUIRED) \
    F(TEXT, material, 0, PROTO_KEY_MAX,        PROTO_OPTIONAL) \
    F(INT,  amount,   1, PROTO_JOB_AMOUNT_MAX, PROTO_OPTIONAL)

#define PROTO_RITE_FIELDS(F) \
    PROTO_OPEN_FIELDS(F) \
    F(TEXT, key,   1, PROTO_KEY_MAX, PROTO_REQUIRED) \
    F(TEXT, affix, 0, PROTO_KEY_MAX, PROTO_OPTIONAL)

#define PROTO_UNQUEUE_FIELDS(F) \
    F(INT, job, 1, PROTO_JOBS_MAX, PROTO_REQUIRED)

#define PROTO_POST_FIELDS(F) \
    F(BOOL, accept, 0, 1, PROTO_REQUIRED)

#define PROTO_PASS_FIELDS(F) \
    F(INT,  x,    0, PROTO_COORDINATE_MAX, PROTO_REQUIRED) \
    F(INT,  y,    0, PROTO_COORDINATE_MAX, PROTO_REQUIRED) \
    F(TEXT, name, 0, NAME_SIZE - 1,        PROTO_OPTIONAL)

// A body, a tile or an item; none of them means oneself.
#define PROTO_AIM_FIELDS(F) \
    F(ID,        target, 1,               PROTO_ID_MAX,         PROTO_OPTIONAL) \
    F(MAYBE_INT, x,      0,               PROTO_COORDINATE_MAX, PROTO_OPTIONAL) \
    F(MAYBE_INT, y,      0,               PROTO_COORDINATE_MAX, PROTO_OPTIONAL) \
    F(MAYBE_INT, level,  PROTO_LEVEL_MIN, PROTO_LEVEL_MAX,      PROTO_OPTIONAL)

#define PROTO_CAST_FIELDS(F) \
    F(TEXT, key, 1, PROTO_KEY_MAX, PROTO_REQUIRED) \
    PROTO_AIM_FIELDS(F)

#define PROTO_SKILL_FIELDS(F) \
    PROTO_CAST_FIELDS(F) \
    F(ID,   second, 1, PROTO_ID_MAX,  PROTO_OPTIONAL) \
    F(TEXT, choice, 0, PROTO_KEY_MAX, PROTO_OPTIONAL)

#define PROTO_TRAIN_FIELDS(F) \
    F(TEXT, key,  1, PROTO_KEY_MAX, PROTO_REQUIRED) \
    F(TEXT, lock, 1, PROTO_KEY_MAX, PROTO_REQUIRED)

#define PROTO_RAISE_FIELDS(F) \
    F(TEXT, key, 1, PROTO_KEY_MAX, PROTO_REQUIRED)

#define PROTO_USE_FIELDS(F) \
    PROTO_OPEN_FIELDS(F) \
    PROTO_AIM_FIELDS(F)

#define PROTO_STANCE_FIELDS(F) \
    F(BOOL, on, 0, 1, PROTO_REQUIRED)

#define PROTO_GM_FIELDS(F) \
    F(TEXT, line, 1, PROTO_TEXT_MAX, PROTO_REQUIRED)

// WITH(CONSTANT, name, Struct, FIELDS), or BARE(CONSTANT, name) for a command with no fields.
#define PROTO_COMMANDS(WITH, BARE) \
    WITH(LOGIN,  login,  ProtoLogin,  PROTO_LOGIN_FIELDS) \
    WITH(ENTER,  enter,  ProtoEnter,  PROTO_ENTER_FIELDS) \
    WITH(RESUME, resume, ProtoResume, PROTO_RESUME_FIELDS) \
    BARE(LOGOUT, logout) \
    BARE(PING,   ping) \
    WITH(VIEW,   view,   ProtoView,   PROTO_VIEW_FIELDS) \
    WITH(STEP,   step,   ProtoStep,   PROTO_STEP_FIELDS) \
    WITH(WALK,   walk,   ProtoWalk,   PROTO_WALK_FIELDS) \
    BARE(STOP,   stop) \
    WITH(SAY,    say,    ProtoSay,    PROTO_SAY_FIELDS) \
    WITH(CHAT,   chat,   ProtoChat,   PROTO_CHAT_FIELDS) \
    WITH(AWAY,   away,   ProtoAway,   PROTO_AWAY_FIELDS) \
    BARE(WHO,    who) \
    WITH(CONTACTS, contacts, ProtoContacts, PROTO_DEED_FIELDS) \
    WITH(PARTY,  party,  ProtoParty,  PROTO_DEED_FIELDS) \
    WITH(ROLL,   roll,   ProtoRoll,   PROTO_ROLL_FIELDS) \
    WITH(REALM,  realm,  ProtoRealmDeed, PROTO_REALM_DEED_FIELDS) \
    WITH(EMOTE,  emote,  ProtoEmote,  PROTO_EMOTE_FIELDS) \
    BARE(SIT,    sit) \
    WITH(ATTACK, attack, ProtoAttack, PROTO_ATTACK_FIELDS) \
    WITH(STRIKE, strike, ProtoStrike, PROTO_STRIKE_FIELDS) \
    WITH(CAST,   cast,   ProtoCast,   PROTO_CAST_FIELDS) \
    WITH(GUARD,  guard,  ProtoGuard,  PROTO_STANCE_FIELDS) \
    WITH(HOLD,   hold,   ProtoHold,   PROTO_STANCE_FIELDS) \
    BARE(PARRY,  parry) \
    BARE(PRAY,   pray) \
    BARE(MEDITATE, meditate) \
    WITH(DOOR,   door,   ProtoDoor,   PROTO_STRIKE_FIELDS) \
    BARE(ITEMS,  items) \
    WITH(OPEN,   open,   ProtoOpen,   PROTO_OPEN_FIELDS) \
    WITH(DROP,   drop,   ProtoDrop,   PROTO_STACK_FIELDS) \
    WITH(TAKE,   take,   ProtoTake,   PROTO_STACK_FIELDS) \
    WITH(MOVE,   move,   ProtoMove,   PROTO_MOVE_FIELDS) \
    WITH(EQUIP,  equip,  ProtoEquip,  PROTO_OPEN_FIELDS) \
    WITH(SEND,   send,   ProtoSend,   PROTO_SEND_FIELDS) \
    WITH(POST,   post,   ProtoPost,   PROTO_POST_FIELDS) \
    WITH(CHARTER, charter, ProtoCharterOrder, PROTO_CHARTER_ORDER_FIELDS) \
    WITH(TALK,   talk,   ProtoTalk,   PROTO_TALK_FIELDS) \
    WITH(SHOP,   shop,   ProtoShop,   PROTO_SHOP_FIELDS) \
    WITH(BUY,    buy,    ProtoBuy,    PROTO_BUY_FIELDS) \
    WITH(SELL,   sell,   ProtoSell,   PROTO_SELL_FIELDS) \
    WITH(COMMISSION, commission, ProtoCommission, PROTO_COMMISSION_FIELDS) \
    WITH(TRADE,  trade,  ProtoTrade,  PROTO_TRADE_FIELDS) \
    BARE(DEAL,   deal) \
    WITH(OFFER,  offer,  ProtoOffer,  PROTO_STACK_FIELDS) \
    WITH(RETRACT, retract, ProtoRetract, PROTO_OPEN_FIELDS) \
    WITH(STAKE,  stake,  ProtoStake,  PROTO_STAKE_FIELDS) \
    WITH(ACCEPT, accept, ProtoAccept, PROTO_ACCEPT_FIELDS) \
    BARE(DECLINE, decline) \
    BARE(WALLET, wallet) \
    WITH(MARKET, market, ProtoMarket, PROTO_MARKET_FIELDS) \
    WITH(MARKET_SELL, market_sell, ProtoMarketSell, PROTO_MARKET_SELL_FIELDS) \
    WITH(MARKET_BUY,  market_buy,  ProtoMarketBuy,  PROTO_MARKET_BUY_FIELDS) \
    WITH(MARKET_CANCEL,  market_cancel,  ProtoMarketCancel,  PROTO_MARKET_END_FIELDS) \
    WITH(MARKET_COLLECT, market_collect, ProtoMarketCollect, PROTO_MARKET_END_FIELDS) \
    WITH(USE,    use,    ProtoUse,    PROTO_USE_FIELDS) \
    BARE(BANK,   bank) \
    WITH(BELT,   belt,   ProtoBelt,   PROTO_BELT_FIELDS) \
    BARE(STATS,  stats) \
    WITH(SKILL,  skill,  ProtoSkill,  PROTO_SKILL_FIELDS) \
    WITH(TRAIN,  train,  ProtoTrain,  PROTO_TRAIN_FIELDS) \
    WITH(RAISE,  raise,  ProtoRaise,  PROTO_RAISE_FIELDS) \
    WITH(PET,    pet,    ProtoPetOrder, PROTO_PET_ORDER_FIELDS) \
    BARE(PETS,   pets) \
    BARE(POWERS, powers) \
    WITH(GATHER, gather, ProtoGather, PROTO_GATHER_FIELDS) \
    WITH(EARTHWORK, earthwork, ProtoEarthwork, PROTO_EARTHWORK_FIELDS) \
    BARE(CRAFTS, crafts) \
    WITH(CRAFT,  craft,  ProtoCraft,  PROTO_CRAFT_FIELDS) \
    WITH(REPAIR, repair, ProtoRepair, PROTO_OPEN_FIELDS) \
    WITH(SALVAGE, salvage, ProtoSalvage, PROTO_OPEN_FIELDS) \
    WITH(RITE,   rite,   ProtoRite,   PROTO_RITE_FIELDS) \
    WITH(UNQUEUE, unqueue, ProtoUnqueue, PROTO_UNQUEUE_FIELDS) \
    BARE(QUESTS, quests) \
    WITH(QUEST,  quest,  ProtoQuestDeed, PROTO_QUEST_DEED_FIELDS) \
    WITH(ENGINE, engine, ProtoEngine, PROTO_ENGINE_FIELDS) \
    WITH(CLIMB,  climb,  ProtoClimb,  PROTO_WORKS_FIELDS) \
    WITH(SAP,    sap,    ProtoSap,    PROTO_WORKS_FIELDS) \
    WITH(CLAIM,  claim,  ProtoFound,  PROTO_FOUND_FIELDS) \
    BARE(CLAIMS, claims) \
    WITH(ESTATE, estate, ProtoEstate, PROTO_ESTATE_FIELDS) \
    WITH(CLAIM_GROW,  claim_grow,  ProtoClaimGrow,  PROTO_CLAIM_GROW_FIELDS) \
    WITH(CLAIM_PAY,   claim_pay,   ProtoClaimPay,   PROTO_CLAIM_PAY_FIELDS) \
    WITH(CLAIM_GRANT, claim_grant, ProtoClaimGrant, PROTO_CLAIM_GRANT_FIELDS) \
    WITH(CLAIM_NAME,  claim_name,  ProtoClaimName,  PROTO_CLAIM_NAME_FIELDS) \
    WITH(CLAIM_GIVE,  claim_give,  ProtoClaimGive,  PROTO_CLAIM_NAME_FIELDS) \
    WITH(CLAIM_ABANDON, claim_abandon, ProtoClaimAbandon, PROTO_ESTATE_FIELDS) \
    WITH(BUILD,  build,  ProtoBuild,  PROTO_BUILD_FIELDS) \
    WITH(DEMOLISH, demolish, ProtoDemolish, PROTO_DEMOLISH_FIELDS) \
    WITH(UNDO,   undo,   ProtoUndo,   PROTO_ESTATE_FIELDS) \
    WITH(DELIVER, deliver, ProtoDeliver, PROTO_DELIVER_FIELDS) \
    WITH(LOCK,   lock,   ProtoLock,   PROTO_LOCK_FIELDS) \
    WITH(BLUEPRINT, blueprint, ProtoBlueprint, PROTO_BLUEPRINT_FIELDS) \
    WITH(STALL,  stall,  ProtoStall,  PROTO_STALL_FIELDS) \
    WITH(STALL_PRICE, stall_price, ProtoStallPrice, PROTO_STALL_PRICE_FIELDS) \
    WITH(STALL_BUY,   stall_buy,   ProtoStallBuy,   PROTO_STALL_BUY_FIELDS) \
    BARE(PASSAGES, passages) \
    WITH(PASS,   pass,   ProtoPass,   PROTO_PASS_FIELDS) \
    WITH(PASSWORD, password, ProtoPassword, PROTO_PASSWORD_FIELDS) \
    WITH(DELETE_ACCOUNT, delete_account, ProtoDeleteAccount, PROTO_CREDENTIAL_FIELDS) \
    WITH(REPORT, report, ProtoReport, PROTO_REPORT_FIELDS) \
    BARE(UNSTUCK, unstuck) \
    WITH(GM,     gm,     ProtoGm,     PROTO_GM_FIELDS)

#define PROTO_COMMAND_CONSTANT(NAME, ...) PROTO_COMMAND_##NAME,
#define PROTO_COMMAND_STRUCT(NAME, name, Struct, FIELDS) \
    typedef struct Struct { FIELDS(PROTO_MEMBER) } Struct;
#define PROTO_COMMAND_MEMBER(NAME, name, Struct, FIELDS) Struct name;
#define PROTO_COMMAND_SKIP(...)

typedef enum ProtoCommandType {
    PROTO_COMMANDS(PROTO_COMMAND_CONSTANT, PROTO_COMMAND_CONSTANT)
    PROTO_COMMAND_COUNT
} ProtoCommandType;

PROTO_COMMANDS(PROTO_COMMAND_STRUCT, PROTO_COMMAND_SKIP)

// For example: {.type = PROTO_COMMAND_DROP, .seq = 7, .drop = {.item = 17}}.
typedef struct ProtoCommand {
    ProtoCommandType type;
    int64_t seq;
    union {
        PROTO_COMMANDS(PROTO_COMMAND_MEMBER, PROTO_COMMAND_SKIP)
    };
} ProtoCommand;
// clang-format on

const char *proto_command_name(ProtoCommandType type); // its `t`

// Appends the command's JSON.
void proto_command_encode(const ProtoCommand *command, Buffer *out);

// Returns PROTO_OK, or the code to refuse with and its message in `err`. Even then
// `command->seq` is set: to the message's if that can be made out, else to 0.
// Unknown fields are ignored. That `seq` rises is for the caller to check.
ProtoError proto_command_decode(const char *text, size_t size, ProtoCommand *command, Error *err);

// The compact form for the bus. Unpacking checks the same limits as decoding.
void proto_command_pack(const ProtoCommand *command, Buffer *out);
bool proto_command_unpack(Reader *in, ProtoCommand *command);

#endif
