/* A part of <portprop/warp.h>: portAtomicAdd, in global and shared memory. It is atomic across the
 * device, orders no other access, and returns the old value. */

/* NOLINTBEGIN(readability-non-const-parameter) */
/* AMD's OpenCL gets HIP's built-ins, and so its instructions. 4 is the scope of the device. */
#if defined(__HIP__) || (defined(PORT_BY_AMDGCN_) && __clang_major__ >= 14)
#define PORT_BY_HIP_ATOMICS_
#define PORT_FETCH_(family, operation) \
    __hip_atomic_fetch##operation(pointer, value, __ATOMIC_RELAXED, 4)
#else
#define PORT_FETCH_(family, operation) family##operation(pointer, value)
#endif

/* From ROCm 7, clang takes all memory for the GPU's own unless it is told otherwise. The
 * instruction that it then chooses loses additions to managed and pinned memory. */
#define PORT_ANY_MEMORY_
#if defined(PORT_BY_HIP_ATOMICS_) && !defined(__AMDGCN_UNSAFE_FP_ATOMICS__)
#if __has_extension(clang_atomic_attributes)
#undef PORT_ANY_MEMORY_
#define PORT_ANY_MEMORY_ __attribute__((atomic(fine_grained_memory, remote_memory)))
#endif
#endif

/* clang-format off */
#define PORT_ADD_BY_HIP_IN_(space, T) \
    PORT_FUNCTION_ T portAtomicAdd(space T *pointer, T value) { PORT_ANY_MEMORY_ { return PORT_FETCH_(, _add); } }
#define PORT_ATOMIC_IN_(space, name, T, expression) \
    PORT_WORD_(T, name, (space T *pointer, T value), expression)
/* clang-format on */

/* Makes `next` of `old.number` and `value`. It compares bits, since a NaN never equals itself. */
#define PORT_BY_SWAP_IN_(space, name, T, Bits, swap, next)                 \
    PORT_FUNCTION_ T name(space T *pointer, T value)                       \
    {                                                                      \
        union {                                                            \
            T number;                                                      \
            Bits bits;                                                     \
        } old = {*(volatile space T *)pointer}, wanted;                    \
        Bits expected;                                                     \
        do {                                                               \
            expected = old.bits;                                           \
            wanted.number = next;                                          \
            old.bits = swap((space Bits *)pointer, expected, wanted.bits); \
        } while (old.bits != expected);                                    \
        return old.number;                                                 \
    }

#if defined(__HIP__)
#define PORT_ADD_(T, flags) PORT_ADD_BY_HIP_IN_(, T)
PORT_FOR_NUMBERS_(PORT_ADD_)
#elif defined(__CUDACC__)
#define PORT_ADD_(T, As) PORT_ATOMIC_IN_(, portAtomicAdd, T, atomicAdd((As *)pointer, (As)value))
PORT_ADD_(int, int)
PORT_ADD_(unsigned, unsigned)
PORT_ADD_(long long, portLaneMask)
PORT_ADD_(unsigned long long, portLaneMask)
#ifdef __LP64__
PORT_ADD_(long, portLaneMask)
PORT_ADD_(unsigned long, portLaneMask)
#endif
PORT_ADD_(float, float)
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 600
PORT_ADD_(double, double)
#else
PORT_BY_SWAP_IN_(, portAtomicAdd, double, portLaneMask, atomicCAS, old.number + value)
#endif

#else /* OpenCL */
#define PORT_ATOMIC_(name, T, expression)          \
    PORT_ATOMIC_IN_(__global, name, T, expression) \
    PORT_ATOMIC_IN_(__local, name, T, expression)

#define PORT_BY_PTX_IN_(space, name, T, instruction, constraint)  \
    PORT_FUNCTION_ T name(space T *pointer, T value)              \
    {                                                             \
        T old;                                                    \
        __asm__ volatile(instruction " %0, [%1], %2;"             \
                         : "=" constraint(old)                    \
                         : "l"((ulong)pointer), constraint(value) \
                         : "memory");                             \
        return old;                                               \
    }
#define PORT_ATOMIC_BY_PTX_(name, T, operation, constraint)                  \
    PORT_BY_PTX_IN_(__global, name, T, "atom.global." operation, constraint) \
    PORT_BY_PTX_IN_(__local, name, T, "atom.shared." operation, constraint)

#define PORT_ADD_BY_SWAP_(space, T, Bits, swap) \
    PORT_BY_SWAP_IN_(space, portAtomicAdd, T, Bits, swap, old.number + value)
#define PORT_ADD_BY_EXTENSION_(T)                                                             \
    PORT_ATOMIC_IN_(__global, portAtomicAdd, T,                                               \
                    atomic_fetch_add_explicit((volatile __global atomic_##T *)pointer, value, \
                                              memory_order_relaxed, memory_scope_device))

PORT_ATOMIC_(portAtomicAdd, int, PORT_FETCH_(atomic, _add))
PORT_ATOMIC_(portAtomicAdd, uint, PORT_FETCH_(atomic, _add))

#if defined(PORT_BY_HIP_ATOMICS_)
PORT_ADD_BY_HIP_IN_(__global, float)
PORT_ADD_BY_HIP_IN_(__local, float)
#elif defined(PORT_BY_PTX_)
PORT_ATOMIC_BY_PTX_(portAtomicAdd, float, "add.f32", "f")
#else
PORT_ADD_BY_SWAP_(__local, float, uint, atomic_cmpxchg)
#if PORT_ARCH_HAS_FLOAT_ATOMIC_ADD && defined(__opencl_c_ext_fp32_global_atomic_add)
PORT_ADD_BY_EXTENSION_(float)
#else
PORT_ADD_BY_SWAP_(__global, float, uint, atomic_cmpxchg)
#endif
#endif

#if PORT_ARCH_HAS_GLOBAL_INT64_ATOMICS
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#ifdef cl_khr_int64_extended_atomics
#pragma OPENCL EXTENSION cl_khr_int64_extended_atomics : enable
#endif
PORT_ATOMIC_(portAtomicAdd, long, PORT_FETCH_(atom, _add))
PORT_ATOMIC_(portAtomicAdd, ulong, PORT_FETCH_(atom, _add))

#if !PORT_ARCH_HAS_DOUBLES
#elif defined(PORT_BY_HIP_ATOMICS_)
PORT_ADD_BY_HIP_IN_(__global, double)
PORT_ADD_BY_HIP_IN_(__local, double)
#elif defined(PORT_BY_PTX_) && PORT_PTX_TARGET >= 60
PORT_ATOMIC_BY_PTX_(portAtomicAdd, double, "add.f64", "d")
#else
PORT_ADD_BY_SWAP_(__local, double, ulong, atom_cmpxchg)
#if PORT_ARCH_HAS_DOUBLE_ATOMIC_ADD && defined(__opencl_c_ext_fp64_global_atomic_add)
PORT_ADD_BY_EXTENSION_(double)
#else
PORT_ADD_BY_SWAP_(__global, double, ulong, atom_cmpxchg)
#endif
#endif
#endif
#endif
/* NOLINTEND(readability-non-const-parameter) */
