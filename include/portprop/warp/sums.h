/* A part of <portprop/warp.h>: sums, minima, maxima and scans, within groups of `width` lanes. An
 * absent lane, which does not exist or has returned, adds nothing. */

PORT_FUNCTION_ port_bits_ port_warp_collect_(port_bits_ value, int op, int width)
{
    port_trap_if_(!PORT_IS_WIDTH_(width, PORT_LANES));
#ifdef PORT_BY_PAIRS_
    if (width == 64) {
        return port_pair_collect_(value, op);
    }
#endif
    return port_collect_(value, op, width);
}

/* The body of a function that gives `value` to collect(bits, op, last). For integers, an exclusive
 * sum is cheaper as the inclusive one less the value. */
#define PORT_COLLECT_AS_(T, flags, collect, last)                                            \
    {                                                                                        \
        union {                                                                              \
            port_bits_ bits;                                                                 \
            T number;                                                                        \
        } own = {0};                                                                         \
        own.number = value;                                                                  \
        const int op = (flags) | (sizeof(T) > 4 ? PORT_WIDE_ : 0);                           \
        const bool subtracts = (op & (PORT_EXCLUSIVE_ | PORT_FLOATING_)) == PORT_EXCLUSIVE_; \
        own.bits = collect(own.bits, subtracts ? op ^ PORT_SCAN_ : op, last) -               \
                   (subtracts ? own.bits : 0);                                               \
        return own.number;                                                                   \
    }

/* Applies a macro to each operation on one type. */
/* clang-format off */
#define PORT_FOR_OPERATIONS_(apply, T, type)         \
    apply(Sum, T, type)                              \
    apply(Min, T, type | PORT_MIN_)                  \
    apply(Max, T, type | PORT_MAX_)                  \
    apply(InclusiveSum, T, type | PORT_INCLUSIVE_)   \
    apply(ExclusiveSum, T, type | PORT_EXCLUSIVE_)

#define PORT_WARP_OPERATION_(name, T, flags)                               \
    PORT_FUNCTION_ T portWarp##name(T value, int width) PORT_CHECKS_WIDTH_ \
    PORT_COLLECT_AS_(T, flags, port_warp_collect_, width)                  \
    PORT_FUNCTION_ T portWarp##name(T value)                               \
    PORT_COLLECT_AS_(T, flags, port_warp_collect_, PORT_LANES)
/* clang-format on */

#define PORT_WARP_OPERATIONS_(T, type) PORT_FOR_OPERATIONS_(PORT_WARP_OPERATION_, T, type)
PORT_FOR_NUMBERS_(PORT_WARP_OPERATIONS_)
