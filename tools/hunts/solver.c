/* The exact result of every position of up to four hunters against one piece, the prey.
 *
 * A layout says where each hunter is: on a square, in hand or captured. For each layout, one
 * bitboard holds the squares on which the prey is well off, so a step handles all of them at once.
 * `run` repeats the same two steps until nothing changes. If it starts from "the prey is well off
 * everywhere", the squares that drop out are the hunters' wins. If it starts from "nowhere", the
 * squares that come in are the prey's wins. The step in which a square changes is the length of
 * that win. Only one layout of each eight symmetric ones is computed.
 *
 * The board is square, with a side of at most 8. Square 8 * rank + file is that bit of a bitboard.
 * With so few pieces, a side always has a legal action. solver.py builds and calls this file.
 */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef uint64_t Squares;
enum { MOST_HUNTERS = 4, HAND = 64, CAPTURED = 65, PLACES = 66, SYMMETRIES = 8 };
enum { HUNTERS, PREY };
#define BIT(square) ((Squares)1 << (square))
#define EACH(square, set) \
    for (Squares left = (set), square; left && (square = __builtin_ctzll(left), 1); left &= left - 1)

typedef struct { int count; struct { int files, ranks, slides; } steps[16]; } Movement;
typedef struct { int32_t index; uint8_t at[MOST_HUNTERS], copies; } Layout;
typedef struct { int64_t calm, calm_won[2], longest[2], longest_wait[2]; } Tally;

static int side, hunters, strides[MOST_HUNTERS + 1], layout_count;
static Movement movements[MOST_HUNTERS + 1]; /* The prey's comes after the hunters'. */
static Squares board, may_step[5], paths[64][64], reach[MOST_HUNTERS + 1][64];
static uint8_t images[SYMMETRIES][PLACES];
static Layout *layouts;
static Squares *well_off[2], *solved[2]; /* By the side to move, then by a layout's index. */
static uint16_t (*turns)[2][64]; /* By layout, side to move and the prey's square. 0 is a draw. */

/* A tally for each set of hunters on the prey's colour, and a last one for hunters in hand. */
Tally tallies[(1 << MOST_HUNTERS) + 1];

static Squares shifted(Squares from, int files, int ranks) {
    int by = 8 * ranks + files;
    from &= may_step[files + 2];
    return (by > 0 ? from << by : from >> -by) & board;
}

/* The empty squares that a piece reaches from any of the given ones. */
static Squares spread(const Movement *movement, Squares from, Squares empty) {
    Squares reached = 0;
    for (int i = 0; i < movement->count; i++) {
        Squares front = from;
        do {
            front = shifted(front, movement->steps[i].files, movement->steps[i].ranks) & empty;
            reached |= front;
            front &= ~from;
        } while (front && movement->steps[i].slides);
    }
    return reached;
}

static Squares occupied(const Layout *layout) {
    Squares squares = 0;
    for (int i = 0; i < hunters; i++)
        if (layout->at[i] < HAND) squares |= BIT(layout->at[i]);
    return squares;
}

static int index_of(const uint8_t *at, int symmetry) {
    int index = 0;
    for (int i = 0; i < hunters; i++) index += images[symmetry][at[i]] * strides[i];
    return index;
}

/* The squares on which the prey is well off whatever the hunters play. */
static Squares after_every_action(const Layout *layout, Squares *const *after_reset) {
    Squares taken = occupied(layout), good = board & ~taken;
    for (int i = 0; i < hunters && good; i++) {
        int from = layout->at[i], without = layout->index - from * strides[i];
        if (from == HAND) {
            EACH(to, board & ~taken) good &= after_reset[PREY][without + to * strides[i]] | BIT(to);
        } else if (from != CAPTURED) {
            EACH(to, reach[i][from] & ~taken) {
                if (paths[from][to] & taken) continue;
                /* A prey on the path blocks this move, and one at its end is captured. */
                good &= (well_off[PREY][without + to * strides[i]] | paths[from][to]) & ~BIT(to);
            }
        }
    }
    return good;
}

/* The squares from which the prey has a good move. Every move can also be made in reverse. */
static Squares after_some_move(const Layout *layout, Squares *const *after_reset) {
    Squares targets = well_off[HUNTERS][layout->index];
    for (int i = 0; i < hunters; i++) {
        int at = layout->at[i], without = layout->index + (CAPTURED - at) * strides[i];
        if (at < HAND) targets |= after_reset[HUNTERS][without] & BIT(at);
    }
    return spread(&movements[hunters], targets, board & ~occupied(layout));
}

static void flip(Squares *table, const Layout *layout, Squares changed) {
    Squares was = table[layout->index];
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        Squares image = 0;
        EACH(square, changed) image |= BIT(images[symmetry][square]);
        Squares *entry = &table[index_of(layout->at, symmetry)];
        *entry = was & changed ? *entry & ~image : *entry | image;
    }
}

/* The tally of a position, or none if a hunter is captured: that is a smaller ending. */
static Tally *tally_of(const Layout *layout, int prey) {
    int group = 0, in_hand = 0;
    for (int i = 0; i < hunters; i++) {
        int at = layout->at[i];
        if (at == CAPTURED) return NULL;
        in_hand |= at == HAND;
        group |= !((at ^ at >> 3 ^ prey ^ prey >> 3) & 1) << i;
    }
    return &tallies[in_hand ? 1 << hunters : group];
}

static void start(int winner) {
    for (int mover = HUNTERS; mover <= PREY; mover++)
        memset(well_off[mover], 0, strides[hunters] * sizeof(Squares));
    for (int n = 0; n < layout_count && winner == HUNTERS; n++)
        for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
            Layout image = layouts[n];
            for (int i = 0; i < hunters; i++) image.at[i] = images[symmetry][image.at[i]];
            int index = index_of(image.at, 0);
            well_off[HUNTERS][index] = well_off[PREY][index] = board & ~occupied(&image);
        }
    well_off[HUNTERS][strides[hunters] - 1] = board; /* Every hunter is captured. */
}

static void note(int n, int mover, Squares won, int winner, int length, int is_wait) {
    EACH(prey, won) {
        Tally *tally = tally_of(&layouts[n], prey);
        if (tally) (is_wait ? tally->longest_wait : tally->longest)[winner] = length;
        if (!is_wait) turns[n][mover][prey] = length;
    }
}

/* Find one side's wins. With `is_wait`, count only the turns up to a capture or placement. */
static void run(int winner, int is_wait) {
    Squares *const *after_reset = is_wait ? solved : well_off;
    start(winner);
    /* A wait can end with either side's turn, so both sides are stepped for each length. */
    Squares (*changes)[2] = calloc(layout_count, sizeof *changes);
    for (int length = 1, is_changing = 1; is_changing; length++) {
        int first = is_wait ? HUNTERS : winner ^ !(length & 1), last = is_wait ? PREY : first;
        is_changing = 0;
        for (int n = 0; n < layout_count; n++)
            for (int mover = first; mover <= last; mover++) {
                const Layout *layout = &layouts[n];
                Squares was = well_off[mover][layout->index];
                int is_done = is_wait ? was == solved[mover][layout->index] : winner == HUNTERS && !was;
                changes[n][mover] = is_done ? 0 : was ^ (mover == HUNTERS
                    ? after_every_action(layout, after_reset) : after_some_move(layout, after_reset));
            }
        for (int n = 0; n < layout_count; n++)
            for (int mover = first; mover <= last; mover++) {
                if (!changes[n][mover]) continue;
                flip(well_off[mover], &layouts[n], changes[n][mover]);
                note(n, mover, changes[n][mover], winner, length, is_wait);
                is_changing = 1;
            }
    }
    free(changes);
    for (int mover = HUNTERS; mover <= PREY && !is_wait; mover++)
        memcpy(solved[mover], well_off[mover], strides[hunters] * sizeof(Squares));
}

/* In a calm position the hunters are to play, and no piece attacks an enemy. */
static void count_calm_positions(void) {
    for (int n = 0; n < layout_count; n++) {
        Squares taken = occupied(&layouts[n]), empty = board & ~taken;
        EACH(prey, empty & ~spread(&movements[hunters], taken, empty)) {
            Tally *tally = tally_of(&layouts[n], prey);
            int length = turns[n][HUNTERS][prey];
            if (!tally || length == 1) continue;
            tally->calm += layouts[n].copies;
            if (length) tally->calm_won[length & 1 ? HUNTERS : PREY] += layouts[n].copies;
        }
    }
}

static void prepare_board(void) {
    board = 0;
    memset(may_step, 0, sizeof may_step);
    memset(images, 0, sizeof images);
    for (int square = 0; square < 64; square++) {
        int file = square & 7, rank = square >> 3;
        if (file >= side || rank >= side) continue;
        board |= BIT(square);
        for (int files = -2; files <= 2; files++)
            if (file + files >= 0 && file + files < side) may_step[files + 2] |= BIT(square);
        for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
            int x = symmetry & 1 ? side - 1 - file : file, y = symmetry & 2 ? side - 1 - rank : rank;
            images[symmetry][square] = symmetry & 4 ? 8 * x + y : 8 * y + x;
            images[symmetry][HAND] = HAND;
            images[symmetry][CAPTURED] = CAPTURED;
        }
    }
    memset(paths, 0, sizeof paths);
    EACH(from, board) {
        for (int i = 0; i <= hunters; i++) reach[i][from] = spread(&movements[i], BIT(from), board);
        for (int direction = 0; direction < 9; direction++) {
            Squares path = 0, to = BIT(from);
            while (direction != 4 && (to = shifted(to, direction % 3 - 1, direction / 3 - 1))) {
                paths[from][__builtin_ctzll(to)] = path;
                path |= to;
            }
        }
    }
}

/* List, in order of index, each layout that has the lowest index among its images. */
static void list_layouts(void) {
    layout_count = 0;
    for (int index = 0; index < strides[hunters] - 1; index++) {
        Layout layout = {.index = index};
        int standing = 0, same = 0, is_lowest = 1;
        for (int i = 0; i < hunters; i++) {
            layout.at[i] = index / strides[i] % PLACES;
            standing += layout.at[i] < HAND;
        }
        if (__builtin_popcountll(occupied(&layout) & board) != standing) continue;
        for (int symmetry = 0; symmetry < SYMMETRIES && is_lowest; symmetry++) {
            is_lowest = index_of(layout.at, symmetry) >= index;
            same += index_of(layout.at, symmetry) == index;
        }
        layout.copies = SYMMETRIES / same;
        if (is_lowest) layouts[layout_count++] = layout;
    }
}

/* Solve an ending and fill `tallies`. Returns 0 if there is not enough memory. */
int solve(int board_side, int hunter_count, const Movement *pieces) {
    side = board_side;
    hunters = hunter_count;
    memcpy(movements, pieces, (hunters + 1) * sizeof *pieces);
    memset(tallies, 0, sizeof tallies);
    strides[0] = 1;
    for (int i = 0; i < hunters; i++) strides[i + 1] = strides[i] * PLACES;
    prepare_board();
    if (!(layouts = realloc(layouts, strides[hunters] * sizeof *layouts))) return 0;
    list_layouts();
    free(turns);
    if (!(turns = calloc(layout_count, sizeof *turns))) return 0;
    for (int mover = HUNTERS; mover <= PREY; mover++) {
        well_off[mover] = realloc(well_off[mover], strides[hunters] * sizeof(Squares));
        solved[mover] = realloc(solved[mover], strides[hunters] * sizeof(Squares));
        if (!well_off[mover] || !solved[mover]) return 0;
    }
    for (int winner = HUNTERS; winner <= PREY; winner++) {
        run(winner, 0);
        run(winner, 1);
    }
    count_calm_positions();
    return 1;
}

static int by_index(const void *one, const void *other) {
    return ((const Layout *)one)->index - ((const Layout *)other)->index;
}

/* Turns to the end in the ending that was solved last: odd if the mover wins, and 0 in a draw. */
int probe(const uint8_t *at, int prey, int mover) {
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        Layout wanted = {.index = index_of(at, symmetry)};
        Layout *found = bsearch(&wanted, layouts, layout_count, sizeof *layouts, by_index);
        if (found) return turns[found - layouts][mover][images[symmetry][prey]];
    }
    return -1;
}
