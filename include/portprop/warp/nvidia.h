/* A part of <portprop/warp.h>: NVIDIA's GPUs, in PTX, which its OpenCL takes too. */

#if PORT_WARP_SIZE != 32
#error "PORT_WARP_SIZE must be 32 on NVIDIA's GPUs. For warps of 64, add -DPORT_LANES=64"
#endif

PORT_FUNCTION_ int port_lane_(int width)
{
    int lane;
    PORT_ASM_("mov.u32 %0, %%laneid;" : "=r"(lane));
    return width == 32 ? lane : lane & (width - 1);
}

/* An instruction waits only for these lanes, and of them only for those that have not returned. */
PORT_FUNCTION_ unsigned port_members_(int width)
{
    return (unsigned)port_first_lanes_(width) << port_group_start_(width);
}

/* Whether the whole warp is here. Groups that each name their own members take turns, which is
 * several times slower. */
PORT_FUNCTION_ bool port_acts_as_one_(int width)
{
    unsigned active = width == 32 ? ~0U : 0;
#if PORT_PTX_TARGET >= 70
    if (width < 32) {
        PORT_ASM_ volatile("activemask.b32 %0;" : "=r"(active));
    }
#endif
    return active == ~0U;
}

PORT_FUNCTION_ unsigned port_vote_(bool predicate, unsigned members)
{
    unsigned mask;
    PORT_ASM_ volatile("{ .reg .pred p; setp.ne.u32 p, %1, 0; vote.sync.ballot.b32 %0, p, %2; }"
                       : "=r"(mask)
                       : "r"((unsigned)predicate), "r"(members));
    return mask;
}

PORT_FUNCTION_ portLaneMask port_ballot_(bool predicate, int width)
{
    const unsigned members = port_members_(width);
    const unsigned mask =
        port_acts_as_one_(width) ? port_vote_(predicate, ~0U) : port_vote_(predicate, members);
    return (mask & members) >> port_group_start_(width);
}

PORT_FUNCTION_ bool port_any_(bool predicate)
{
    unsigned any;
    PORT_ASM_ volatile(
        "{ .reg .pred p; setp.ne.u32 p, %1, 0; vote.sync.any.pred p, p, -1; selp.u32 %0, 1, 0, p; }"
        : "=r"(any)
        : "r"((unsigned)predicate));
    return any != 0;
}

PORT_FUNCTION_ void port_sync_(int width)
{
    PORT_ASM_ volatile("bar.warp.sync %0;" : : "r"(port_members_(width)) : "memory");
}

/* A lane whose source is past `last`, or outside its group, keeps its word. */
#define PORT_SHFL_(mode, last)                                      \
    PORT_ASM_ volatile("shfl.sync." mode ".b32 %0, %0, %1, %2, %3;" \
                       : "+r"(word)                                 \
                       : "r"(argument), "r"((32 - width) << 8 | (last)), "r"(members))

PORT_FUNCTION_ unsigned port_shfl_(unsigned word, int how, int argument, int width,
                                   unsigned members)
{
    switch (how) { /* clang-format off */
    case PORT_AT_:   PORT_SHFL_("idx", 31);  return word;
    case PORT_UP_:   PORT_SHFL_("up", 0);    return word;
    case PORT_DOWN_: PORT_SHFL_("down", 31); return word;
    default:         PORT_SHFL_("bfly", 31); return word;
    } /* clang-format on */
}

PORT_FUNCTION_ unsigned port_move_(unsigned word, int how, int argument, int width)
{
    return port_acts_as_one_(width) ? port_shfl_(word, how, argument, width, ~0U)
                                    : port_shfl_(word, how, argument, width, port_members_(width));
}

/* port_move_bits_, once the whole warp is known to be here. */
PORT_FUNCTION_ port_bits_ port_all_move_(port_bits_ value, int op, int how, int argument, int width)
{
    const unsigned low = port_shfl_((unsigned)value, how, argument, width, ~0U);
    return port_join_(low,
                      op & PORT_WIDE_ ? port_shfl_(value >> 32, how, argument, width, ~0U) : 0);
}

/* A step of a scan. The shuffle itself tells whether there is a lane that far below. */
#define PORT_ADD_BELOW_(constraint, sums, shuffles, type)                               \
    PORT_ASM_ volatile("{ .reg .pred p; .reg .b32 a, b; .reg ." type " t; " shuffles    \
                       "@p add." type " %1, t, %1; @p add." type " t, t, %0; mov." type \
                       " %0, t; }"                                                      \
                       : "+" constraint(sums[0]), "+" constraint(sums[1])               \
                       : "r"(1 << step), "r"((32 - width) << 8))
#define PORT_NARROW_UP_ "shfl.sync.up.b32 t|p, %0, %2, %3, -1; "
#define PORT_WIDE_UP_                                         \
    "mov.b64 {a, b}, %0; shfl.sync.up.b32 a, a, %2, %3, -1; " \
    "shfl.sync.up.b32 b|p, b, %2, %3, -1; mov.b64 t, {a, b}; "

/* A scan of doubles, floats or words, once the whole warp is known to be here. It makes the
 * inclusive and the exclusive sum, and the assembler drops what is not needed. */
PORT_FUNCTION_ port_bits_ port_all_scan_(port_bits_ value, int op, int width)
{
    port_bits_ wide[2] = {value, 0};
    unsigned words[2] = {(unsigned)value, 0};
#pragma unroll
    for (int step = 0; step < 5; step++) {
        if (1 << step < width && op & PORT_WIDE_) {
            PORT_ADD_BELOW_("l", wide, PORT_WIDE_UP_, "f64");
        } else if (1 << step < width && op & PORT_FLOATING_) {
            PORT_ADD_BELOW_("r", words, PORT_NARROW_UP_, "f32");
        } else if (1 << step < width) {
            PORT_ADD_BELOW_("r", words, PORT_NARROW_UP_, "u32");
        }
    }
    const int which = op & PORT_EXCLUSIVE_ ? 1 : 0;
    return op & PORT_WIDE_ ? wide[which] : words[which];
}

/* From 8.0, one instruction reduces the words of the lanes that are present. */
#define PORT_REDUX_(what) PORT_ASM_ volatile("redux.sync." what " %0, %0, -1;" : "+r"(word))

PORT_FUNCTION_ unsigned port_redux_(unsigned word, int op)
{
    switch (op & (PORT_MIN_ | PORT_MAX_ | PORT_SIGNED_)) { /* clang-format off */
    case PORT_MIN_:                PORT_REDUX_("min.u32"); return word;
    case PORT_MAX_:                PORT_REDUX_("max.u32"); return word;
    case PORT_MIN_ | PORT_SIGNED_: PORT_REDUX_("min.s32"); return word;
    case PORT_MAX_ | PORT_SIGNED_: PORT_REDUX_("max.s32"); return word;
    default:                       PORT_REDUX_("add.u32"); return word;
    } /* clang-format on */
}

/* The upper words decide first. Real numbers are in the order of signed integers once a negative
 * one's other bits are flipped, and a NaN gets the word that always loses. */
PORT_FUNCTION_ port_bits_ port_extremum_(port_bits_ value, int op)
{
    const union {
        port_bits_ bits;
        float narrow;
        double wide;
    } as = {value};
    const bool is_nan =
        op & PORT_FLOATING_ && (op & PORT_WIDE_ ? as.wide != as.wide : as.narrow != as.narrow);
    const unsigned loser = op & PORT_MIN_ ? ~0U : 0;
    unsigned high = (unsigned)(op & PORT_WIDE_ ? value >> 32 : value);
    unsigned flips = op & PORT_FLOATING_ ? (unsigned)((int)high >> 31) : 0;
    high = is_nan ? loser ^ 0x80000000U : high ^ (flips & 0x7fffffff);
    const unsigned best = port_redux_(high, op & PORT_FLOATING_ ? op | PORT_SIGNED_ : op);
    const unsigned low =
        op & PORT_WIDE_
            ? port_redux_(high == best ? (unsigned)value ^ flips : loser, op & ~PORT_SIGNED_)
            : 0;
    flips = op & PORT_FLOATING_ ? (unsigned)((int)best >> 31) : 0;
    high = best ^ (flips & 0x7fffffff);
    return op & PORT_WIDE_ ? port_join_(low ^ flips, high) : high;
}

PORT_FUNCTION_ port_bits_ port_collect_(port_bits_ value, int op, int width)
{
#if PORT_PTX_TARGET >= 80
    if (width == 32 && op & (PORT_MIN_ | PORT_MAX_)) {
        return port_extremum_(value, op);
    }
    if (width == 32 && !(op & (PORT_WIDE_ | PORT_FLOATING_ | PORT_SCAN_))) {
        return port_redux_((unsigned)value, op);
    }
#endif
    if (!(op & PORT_NO_GAPS_) &&
        (width == 32 ? ~port_vote_(true, ~0U) : !port_acts_as_one_(width))) {
        return port_collect_among_(port_ballot_(true, width), value, op, width);
    }
    if ((op & (PORT_WIDE_ | PORT_FLOATING_)) == PORT_WIDE_ && op & PORT_SCAN_) {
        /* The lower words carry wherever their sum has wrapped. */
        const unsigned low = (unsigned)port_all_scan_(value, 0, width);
        value = port_all_scan_((value >> 32) + (low < (unsigned)value), 0, width) << 32 | low;
    } else if (op & PORT_NO_GAPS_ && !(op & PORT_WIDE_)) {
        return port_all_scan_(value, op, width); /* for a block, additions beat one more shuffle */
    } else if (op & PORT_SCAN_) {
        value = port_all_scan_(value, op & ~PORT_EXCLUSIVE_, width);
    }
#pragma unroll
    for (int step = 0; step < 5; step++) {
        if (1 << step < width && !(op & PORT_SCAN_)) {
            value =
                port_combine_(value, port_all_move_(value, op, PORT_XOR_, 1 << step, width), op);
        }
    }
    value = op & PORT_EXCLUSIVE_ ? port_all_move_(value, op, PORT_UP_, 1, width) : value;
    return op & PORT_EXCLUSIVE_ && port_lane_(width) == 0 ? 0 : value;
}
