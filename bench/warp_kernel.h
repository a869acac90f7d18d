/* The kernels of warp.cu. Each repeats one operation, whose input is the result before. */
#ifndef BENCH_WARP_KERNEL_H
#define BENCH_WARP_KERNEL_H

#include <portprop/device.h>

enum {
    THREADS = 256
};

#define UNROLLED _Pragma("unroll")
#define ROLLED _Pragma("unroll 1") /* else the two compilers would make different loops */
#define TEXT_PREFIX "#define ROLLED _Pragma(\"unroll 1\")\n#define UNROLLED _Pragma(\"unroll\")\n"

struct kernel {
    const void *in_cuda;
    const char *name;
    const char *text; /* for OpenCL */
};

#define CODE_AND_TEXT(name, ...)                                                             \
    static __VA_ARGS__ static const kernel name = {(const void *)name##_code, #name "_code", \
                                                   TEXT_PREFIX #__VA_ARGS__};

/* The operation can use `value`, `scratch`, and a cell of the thread's own in each memory. The cell
 * in global memory moves, since the time of an atomic depends on its place in the cache. The
 * result is the value after two operations, and the last one only keeps the loop alive. */
/* clang-format off */
#define KERNEL(name, T, Scratch, ...)                                                   \
    CODE_AND_TEXT(name, __global__ void name##_code(PORT_GLOBAL T *out, unsigned start, \
                                                    int turns) {                        \
        __shared__ Scratch scratch __attribute__((unused));                             \
        __shared__ T cells[256];                                                        \
        const size_t all_threads = (size_t)gridDim.x * blockDim.x;                      \
        const T own = (T)(threadIdx.x % 29);                                            \
        PORT_SHARED T *const in_shared = &cells[threadIdx.x];                           \
        T value = *in_shared = own;                                                     \
        T seen = 0;                                                                     \
        out += start / sizeof(T) + (size_t)blockIdx.x * blockDim.x + threadIdx.x;       \
        for (int place = 0; place < 4; place++) {                                       \
            out[place * all_threads] = own;                                             \
        }                                                                               \
        ROLLED for (; turns != 0; turns--) {                                            \
            UNROLLED for (int place = 0; place < 4; place++) {                          \
                PORT_GLOBAL T *const in_global __attribute__((unused)) =                \
                    &out[place * all_threads];                                          \
                value = own + (T)(__VA_ARGS__);                                         \
                if (place == 1) {                                                       \
                    seen = value;                                                       \
                }                                                                       \
            }                                                                           \
        }                                                                               \
        *out += seen + *in_shared;                                                      \
        out[all_threads] = value;                                                       \
    })
/* clang-format on */

/* From warp_64.cu. */
const kernel &sum_of_64_lanes();

#endif
