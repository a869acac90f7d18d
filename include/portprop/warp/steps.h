/* A part of <portprop/warp.h>: the steps that all devices share.
 *
 * OpenCL C has no templates. So a number of any type travels as its bits, beside a constant `op`
 * that says what it is and what to compute. Every function is inlined, and the tests of `op`
 * vanish. */

typedef portLaneMask port_bits_;

/* The flags of an `op`. Without any, it is the sum of unsigned numbers of 32 bits. */
enum {
    PORT_WIDE_ = 1,
    PORT_SIGNED_ = 2,
    PORT_FLOATING_ = 4,
    PORT_MIN_ = 8,
    PORT_MAX_ = 16,
    PORT_INCLUSIVE_ = 32,
    PORT_EXCLUSIVE_ = 64,
    PORT_NO_GAPS_ = 128, /* a scan in which only the last lanes can be absent */
    PORT_SCAN_ = PORT_INCLUSIVE_ | PORT_EXCLUSIVE_
};

/* How a shuffle's argument names the lane to read. */
enum {
    PORT_AT_,
    PORT_UP_,
    PORT_DOWN_,
    PORT_XOR_
};

/* Each kind of device has a file that defines these. They work on the caller's group of `width`
 * lanes, which is at most a warp of the device, and number its lanes from 0. */
PORT_FUNCTION_ int port_lane_(int width);
PORT_FUNCTION_ portLaneMask port_ballot_(bool predicate, int width);
PORT_FUNCTION_ void port_sync_(int width);
PORT_FUNCTION_ unsigned port_move_(unsigned word, int how, int argument, int width);
PORT_FUNCTION_ port_bits_ port_collect_(port_bits_ value, int op, int width);

PORT_FUNCTION_ int port_group_start_(int width)
{
    return width == PORT_DEVICE_LANES_ ? 0 : port_lane_(PORT_DEVICE_LANES_) & -width;
}

/* count is from 1 to 64. */
PORT_FUNCTION_ portLaneMask port_first_lanes_(int count)
{
    return ~(portLaneMask)0 >> (64 - count);
}

/* The lane that a shuffle reads. Its argument is below the width. */
PORT_FUNCTION_ int port_source_(int lane, int how, int argument, int width)
{
    const int source = how == PORT_AT_     ? argument
                       : how == PORT_UP_   ? lane - argument
                       : how == PORT_DOWN_ ? lane + argument
                                           : lane ^ argument;
    return source >= 0 && source < width ? source : lane;
}

PORT_FUNCTION_ port_bits_ port_join_(unsigned low, unsigned high)
{
    return (port_bits_)high << 32 | low;
}

PORT_FUNCTION_ port_bits_ port_move_bits_(port_bits_ value, int op, int how, int argument,
                                          int width)
{
    const unsigned low = port_move_((unsigned)value, how, argument, width);
    return op & PORT_WIDE_
               ? port_join_(low, port_move_((unsigned)(value >> 32), how, argument, width))
               : low;
}

/* Returns the sum, the minimum or the maximum of left and right, as type T. */
#define PORT_COMBINE_AS_(T, Bits, least, most)                  \
    {                                                           \
        union {                                                 \
            Bits bits;                                          \
            T number;                                           \
        } a = {(Bits)left}, b = {(Bits)right};                  \
        a.number = op & PORT_MIN_   ? least(a.number, b.number) \
                   : op & PORT_MAX_ ? most(a.number, b.number)  \
                                    : a.number + b.number;      \
        return a.bits;                                          \
    }
#define PORT_LESSER_(a, b) (a < b ? a : b)
#define PORT_GREATER_(a, b) (a > b ? a : b)

/* A signed sum is made unsigned, since a partial sum may overflow where the whole does not. */
PORT_FUNCTION_ port_bits_ port_combine_(port_bits_ left, port_bits_ right, int op)
{
    const int sign = op & (PORT_MIN_ | PORT_MAX_) ? PORT_SIGNED_ : 0;
    /* clang-format off */
    switch (op & (PORT_WIDE_ | PORT_FLOATING_ | sign)) {
    case PORT_FLOATING_:
        PORT_COMBINE_AS_(float, unsigned, PORT_LIBRARY_(fmin, f), PORT_LIBRARY_(fmax, f))
    PORT_WITH_DOUBLES_(case PORT_FLOATING_ | PORT_WIDE_:
        PORT_COMBINE_AS_(double, port_bits_, PORT_LIBRARY_(fmin, ), PORT_LIBRARY_(fmax, )))
    case PORT_SIGNED_:
        PORT_COMBINE_AS_(int, unsigned, PORT_LESSER_, PORT_GREATER_)
    case PORT_SIGNED_ | PORT_WIDE_:
        PORT_COMBINE_AS_(port_int64_, port_bits_, PORT_LESSER_, PORT_GREATER_)
    case PORT_WIDE_:
        PORT_COMBINE_AS_(port_bits_, port_bits_, PORT_LESSER_, PORT_GREATER_)
    default:
        PORT_COMBINE_AS_(unsigned, unsigned, PORT_LESSER_, PORT_GREATER_)
    }
    /* clang-format on */
}

/* It cuts a narrow value to its word, or a loop would carry 64 bits around. */
PORT_FUNCTION_ port_bits_ port_combine_if_(bool condition, port_bits_ own, port_bits_ other, int op)
{
    const port_bits_ both = port_combine_(own, other, op);
    return op & PORT_WIDE_ ? (condition ? both : own) : condition ? (unsigned)both : (unsigned)own;
}

/* port_collect_ among any lanes, by shuffles alone. Neighbouring runs of 1, 2, 4... lanes merge.
 * Each lane knows the total of its run, so any lane that is present can speak for it. */
PORT_FUNCTION_ port_bits_ port_collect_among_(portLaneMask present, port_bits_ value, int op,
                                              int width)
{
    const int lane = port_lane_(width);
    port_bits_ prefix = op & PORT_EXCLUSIVE_ ? 0 : value;
    int size = 1;
#ifdef PORT_BY_PTX_
#pragma unroll 1 /* it is the rare case there, and should stay small */
#endif
    do {
        const int first = (lane ^ size) & -size;
        const int other = portLaneMaskFirst(present & port_first_lanes_(size) << first);
        const port_bits_ theirs =
            port_move_bits_(value, op, PORT_AT_, other >= 0 ? other : lane, width);
        value = port_combine_if_(other >= 0, value, theirs, op);
        prefix = port_combine_if_(other >= 0 && other < lane, prefix, theirs, op);
    } while ((size *= 2) < width);
    return op & PORT_SCAN_ ? prefix : value;
}
