/* A part of <portprop/warp.h>: what CUDA, HIP and OpenCL C each spell in their own way. */

/* Without the optimizer, inlining would copy the code for every type into each call. */
#if defined(__AMDGCN__) && !defined(__OPTIMIZE__)
#define PORT_INLINE_ unused
#else
#define PORT_INLINE_ unused, always_inline
#endif

#if defined(__HIP__)
#define PORT_FUNCTION_ static inline __attribute__((device, PORT_INLINE_))
#elif defined(__CUDACC_RTC__)
#define PORT_FUNCTION_ static __device__ __forceinline__ __attribute__((unused))
#elif defined(__CUDACC__)
#define PORT_FUNCTION_ static __device__ __forceinline__
#else
#define PORT_FUNCTION_ static __inline__ __attribute__((overloadable, PORT_INLINE_))
#endif

/* A function of C's library. OpenCL has no suffix for float. */
#if defined(__HIP__)
#define PORT_LIBRARY_(function, suffix) __builtin_##function##suffix
#elif defined(__CUDACC__)
#define PORT_LIBRARY_(function, suffix) function##suffix
#else
#define PORT_LIBRARY_(function, suffix) function
#endif

#ifdef __CUDACC__
#define PORT_ASM_ asm /* NVRTC knows only this spelling, and OpenCL C only the other */
#else
#define PORT_ASM_ __asm__
#endif

#ifdef __cplusplus
#define PORT_ASSERT_ static_assert
#else
#define PORT_ASSERT_ _Static_assert
#endif

#define PORT_QUOTE_(words) #words
#define PORT_TEXT_(macro) PORT_QUOTE_(macro)

/* A mask has 64 bits at every width, so that the host and every target agree on its size. */
#ifdef PORT_OPENCL_
typedef ulong portLaneMask;
typedef long port_int64_;
#define PORT_WITH_LONG_LONG_(code)
#else
typedef unsigned long long portLaneMask;
typedef long long port_int64_;
#define PORT_WITH_LONG_LONG_(code) code
#endif

#if !defined(PORT_OPENCL_) || PORT_ARCH_HAS_DOUBLES
#define PORT_WITH_DOUBLES_(code) code
#else
#define PORT_WITH_DOUBLES_(code)
#endif

#if defined(PORT_OPENCL_) && defined(cl_khr_fp64)
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
#if defined(PORT_BY_SUB_GROUPS_) && defined(cl_khr_subgroups)
#pragma OPENCL EXTENSION cl_khr_subgroups : enable
#endif

/* Applies a macro to each type that sums take, and to its flags from steps.h. */
/* clang-format off */
#define PORT_FOR_NUMBERS_(apply)                        \
    apply(int, PORT_SIGNED_)                            \
    apply(unsigned, 0)                                  \
    apply(long, PORT_SIGNED_)                           \
    apply(unsigned long, 0)                             \
    apply(float, PORT_FLOATING_)                        \
    PORT_WITH_DOUBLES_(apply(double, PORT_FLOATING_))   \
    PORT_WITH_LONG_LONG_(apply(long long, PORT_SIGNED_) \
                         apply(unsigned long long, 0))

/* A function of one expression. It converts its arguments, which a macro would not. */
#define PORT_WORD_(Result, name, parameters, expression) \
    PORT_FUNCTION_ Result name parameters { return (Result)(expression); }
/* clang-format on */

/* The thread's index in its block, and the block's size, along x, y or z. */
#if defined(PORT_OPENCL_)
#define PORT_INDEX_(axis, number) ((int)get_local_id(number))
#define PORT_SIZE_(axis, number) ((int)get_local_size(number))
#elif defined(PORT_ON_HOST_)
#define PORT_INDEX_(axis, number) 0
#define PORT_SIZE_(axis, number) 1
#elif defined(__HIP__)
#define PORT_INDEX_(axis, number) ((int)__builtin_amdgcn_workitem_id_##axis())
#define PORT_SIZE_(axis, number) ((int)__builtin_amdgcn_workgroup_size_##axis())
#else
#define PORT_INDEX_(axis, number) ((int)threadIdx.axis)
#define PORT_SIZE_(axis, number) ((int)blockDim.axis)
#endif

PORT_FUNCTION_ int port_block_size_(void)
{
    return PORT_SIZE_(x, 0) * PORT_SIZE_(y, 1) * PORT_SIZE_(z, 2);
}

/* The thread's number in its block. Warps are cut from this order. */
PORT_FUNCTION_ int port_thread_(void)
{
#ifdef PORT_BY_SUB_GROUPS_
    return (int)(get_sub_group_id() * PORT_DEVICE_LANES_ + get_sub_group_local_id());
#else
    return (PORT_INDEX_(z, 2) * PORT_SIZE_(y, 1) + PORT_INDEX_(y, 1)) * PORT_SIZE_(x, 0) +
           PORT_INDEX_(x, 0);
#endif
}

PORT_FUNCTION_ int portLaneMaskCount(portLaneMask mask)
{
#if defined(__HIP__) || defined(PORT_BY_AMDGCN_)
    return __builtin_popcountll(mask);
#elif defined(PORT_OPENCL_)
    return (int)popcount(mask);
#else
    return __popcll(mask);
#endif
}

PORT_FUNCTION_ int portLaneMaskFirst(portLaneMask mask)
{
    return mask != 0 ? portLaneMaskCount(~mask & (mask - 1)) : -1;
}

/* Ends the kernel with an error. */
PORT_FUNCTION_ void port_trap_if_(bool condition)
{
    if (condition) {
#if defined(PORT_BY_PTX_)
        PORT_ASM_ volatile("trap;");
#elif !defined(PORT_ON_HOST_)
        __builtin_trap();
#endif
    }
}

#define PORT_IS_WIDTH_(width, most) \
    ((width) >= 1 && (width) <= (most) && ((width) & ((width)-1)) == 0)

/* A wrong `width` does not compile where clang sees its value, and traps elsewhere. */
#if defined(__clang__) && __clang_major__ >= 7 && !defined(__NVCC__) && !defined(PORT_ON_HOST_)
#define PORT_CHECKS_WIDTH_                                         \
    __attribute__((diagnose_if(!PORT_IS_WIDTH_(width, PORT_LANES), \
                               "width must be a power of two, and at most PORT_LANES", "error")))
#else
#define PORT_CHECKS_WIDTH_
#endif
