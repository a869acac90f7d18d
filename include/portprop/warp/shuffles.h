/* A part of <portprop/warp.h>: reading another lane's value, within groups of `width` lanes. A lane
 * whose source is outside its group keeps its own value. */

/* Instructions wrap an argument that is out of range. Here the lane reads itself instead. */
PORT_FUNCTION_ unsigned port_shuffle_word_(unsigned word, int how, int argument, int width)
{
    port_trap_if_(!PORT_IS_WIDTH_(width, PORT_LANES));
    if (argument < 0 || argument >= width) {
        argument = how == PORT_AT_ ? portLaneId() & (width - 1) : 0;
    }
#ifdef PORT_BY_PAIRS_
    if (width == 64) {
        return port_pair_move_(word, how, argument);
    }
#endif
    return port_move_(word, how, argument, width);
}

#define PORT_SHUFFLE_(prefix, T, name, how)                                           \
    prefix PORT_FUNCTION_ T name(T value, int argument, int width) PORT_CHECKS_WIDTH_ \
    {                                                                                 \
        return port_shuffle_(value, how, argument, width);                            \
    }                                                                                 \
    prefix PORT_WORD_(T, name, (T value, int argument), name(value, argument, PORT_LANES))

#define PORT_SHUFFLES_(prefix, T)                      \
    PORT_SHUFFLE_(prefix, T, portShfl, PORT_AT_)       \
    PORT_SHUFFLE_(prefix, T, portShflUp, PORT_UP_)     \
    PORT_SHUFFLE_(prefix, T, portShflDown, PORT_DOWN_) \
    PORT_SHUFFLE_(prefix, T, portShflXor, PORT_XOR_)

#ifdef PORT_OPENCL_
#define PORT_SHUFFLES_OF_(T, flags)                                                  \
    PORT_FUNCTION_ T port_shuffle_(T value, int how, int argument, int width)        \
    {                                                                                \
        union {                                                                      \
            unsigned words[2];                                                       \
            T whole;                                                                 \
        } bits = {.whole = value};                                                   \
        bits.words[0] = port_shuffle_word_(bits.words[0], how, argument, width);     \
        if (sizeof(T) > sizeof(unsigned)) {                                          \
            bits.words[1] = port_shuffle_word_(bits.words[1], how, argument, width); \
        }                                                                            \
        return bits.whole;                                                           \
    }                                                                                \
    PORT_SHUFFLES_(, T)

PORT_FOR_NUMBERS_(PORT_SHUFFLES_OF_)
#if PORT_ARCH_HAS_HALF && defined(cl_khr_fp16)
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
PORT_SHUFFLES_OF_(half, 0)
#endif
#else
/* Any type that can be copied as bytes, such as __half or a struct. */
template <class T> PORT_FUNCTION_ T port_shuffle_(T value, int how, int argument, int width)
{
    unsigned words[(sizeof(T) + 3) / 4] = {};
    PORT_LIBRARY_(memcpy, )(words, static_cast<const void *>(&value), sizeof(T));
    for (unsigned &word : words) {
        word = port_shuffle_word_(word, how, argument, width);
    }
    PORT_LIBRARY_(memcpy, )(static_cast<void *>(&value), words, sizeof(T));
    return value;
}

PORT_SHUFFLES_(template <class T>, T)
#endif
