/* A part of <portprop/device.h>: CUDA's atomics in OpenCL C, in global and shared memory. */

/* NOLINTBEGIN(readability-non-const-parameter) */
#define atomicAdd portAtomicAdd

#ifdef PORT_BY_HIP_ATOMICS_
#define PORT_EXCHANGE_(family) __hip_atomic_exchange(pointer, value, __ATOMIC_RELAXED, 4)
#define PORT_SWAP_(family)                                                             \
    (__hip_atomic_compare_exchange_strong(pointer, &expected, value, __ATOMIC_RELAXED, \
                                          __ATOMIC_RELAXED, 4),                        \
     expected)
#else
#define PORT_EXCHANGE_(family) family##_xchg(pointer, value)
#define PORT_SWAP_(family) family##_cmpxchg(pointer, expected, value)
#endif

#define PORT_CAS_IN_(space, T, family) \
    PORT_WORD_(T, atomicCAS, (space T * pointer, T expected, T value), PORT_SWAP_(family))

/* OpenCL's family of functions is `atomic` for 32 bits, and `atom` for 64. */
#define PORT_BASE_ATOMICS_(T, family)                                         \
    PORT_ATOMIC_(atomicSub, T, portAtomicAdd(pointer, (T)(0 - (ulong)value))) \
    PORT_ATOMIC_(atomicExch, T, PORT_EXCHANGE_(family))                       \
    PORT_CAS_IN_(__global, T, family)                                         \
    PORT_CAS_IN_(__local, T, family)

#define PORT_EXTENDED_ATOMICS_(T, family)                 \
    PORT_ATOMIC_(atomicMin, T, PORT_FETCH_(family, _min)) \
    PORT_ATOMIC_(atomicMax, T, PORT_FETCH_(family, _max)) \
    PORT_ATOMIC_(atomicAnd, T, PORT_FETCH_(family, _and)) \
    PORT_ATOMIC_(atomicOr, T, PORT_FETCH_(family, _or))   \
    PORT_ATOMIC_(atomicXor, T, PORT_FETCH_(family, _xor))

PORT_BASE_ATOMICS_(int, atomic)
PORT_BASE_ATOMICS_(uint, atomic)
PORT_EXTENDED_ATOMICS_(int, atomic)
PORT_EXTENDED_ATOMICS_(uint, atomic)
PORT_ATOMIC_(atomicExch, float, PORT_EXCHANGE_(atomic))

#if PORT_ARCH_HAS_GLOBAL_INT64_ATOMICS
PORT_BASE_ATOMICS_(ulong, atom)
#ifdef cl_khr_int64_extended_atomics
PORT_EXTENDED_ATOMICS_(long, atom)
PORT_EXTENDED_ATOMICS_(ulong, atom)
#endif
#endif

/* These two count between 0 and `value`, and wrap. OpenCL's atomic_inc does not. */
#if defined(PORT_BY_PTX_)
PORT_ATOMIC_BY_PTX_(atomicInc, uint, "inc.u32", "r")
PORT_ATOMIC_BY_PTX_(atomicDec, uint, "dec.u32", "r")
#elif defined(PORT_BY_HIP_ATOMICS_)
PORT_ATOMIC_(atomicInc, uint,
             __builtin_amdgcn_atomic_inc32(pointer, value, __ATOMIC_RELAXED, "agent"))
PORT_ATOMIC_(atomicDec, uint,
             __builtin_amdgcn_atomic_dec32(pointer, value, __ATOMIC_RELAXED, "agent"))
#else
#define PORT_COUNTERS_IN_(space)                              \
    PORT_BY_SWAP_IN_(space, atomicInc, uint, uint, atomicCAS, \
                     expected >= value ? 0 : expected + 1)    \
    PORT_BY_SWAP_IN_(space, atomicDec, uint, uint, atomicCAS, \
                     expected == 0 || expected > value ? value : expected - 1)
PORT_COUNTERS_IN_(__global)
PORT_COUNTERS_IN_(__local)
#endif

/* It swaps the word that holds the 16 bits. */
#define PORT_SHORT_CAS_IN_(space)                                                         \
    PORT_FUNCTION_ ushort atomicCAS(space ushort *pointer, ushort expected, ushort value) \
    {                                                                                     \
        const uint shift = ((uintptr_t)pointer & 2) * 8;                                  \
        space uint *const word = (space uint *)(pointer - shift / 16);                    \
        uint old = *(volatile space uint *)word;                                          \
        for (uint seen = ~old; seen != old && (ushort)(old >> shift) == expected;) {      \
            seen = old;                                                                   \
            old = atomicCAS(word, seen, seen ^ (uint)(expected ^ value) << shift);        \
        }                                                                                 \
        return (ushort)(old >> shift);                                                    \
    }
PORT_SHORT_CAS_IN_(__global)
PORT_SHORT_CAS_IN_(__local)
/* NOLINTEND(readability-non-const-parameter) */
