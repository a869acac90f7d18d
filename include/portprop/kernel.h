/* PORT_WARP_SIZE and PORT_ARCH_HAS_* for kernels that nvcc or hipcc compiles, by the target. They
 * are the macros of portGetBuildOptions, and where those options were given, they stand.
 *
 * They speak of device code only. In the host's pass the flags are 0, and the warp size is the
 * vendor's largest: host code asks portGetDeviceProperties.
 *
 * SPDX-License-Identifier: MIT
 */
#ifndef PORTPROP_KERNEL_H
#define PORTPROP_KERNEL_H

/* Only a target such as sm_100a or sm_120f has FP4. */
#if defined(__CUDA_ARCH__) &&                                                         \
    (defined(__CUDA_ARCH_FAMILY_SPECIFIC__) || defined(__CUDA_ARCH_FEAT_SM100_ALL) || \
     defined(__CUDA_ARCH_FEAT_SM101_ALL) || defined(__CUDA_ARCH_FEAT_SM120_ALL))
#define PORT_SM_FP4_ (__CUDA_ARCH__ >= 1000)
#else
#define PORT_SM_FP4_ 0
#endif

/* For such a target nvcc also builds PTX for the plain one, with the same options. */
#if defined(PORT_ARCH_HAS_FP4) && defined(__CUDA_ARCH__) && !defined(__HIP__) && !PORT_SM_FP4_
#undef PORT_ARCH_HAS_FP4
#define PORT_ARCH_HAS_FP4 0
#endif

#ifndef PORT_WARP_SIZE

/* NVIDIA's target: the compute capability times 100, or else 0. */
#if defined(__CUDA_ARCH__) && !defined(__HIP__)
#define PORT_SM_ __CUDA_ARCH__
#else
#define PORT_SM_ 0
#endif

/* AMD's target: its features as bits, or else 0. The first row that matches counts. */
/* clang-format off */
#define PORT_GFX_IMAGES_ 0x01
#define PORT_GFX_HALF_   0x02 /* and ds_bpermute: both came with gfx8 */
#define PORT_GFX_DOT_    0x04
#define PORT_GFX_MATRIX_ 0x08
#define PORT_GFX_BF16_   0x10
#define PORT_GFX_FP8_    0x20
#define PORT_GFX_TF32_   0x40
#define PORT_GFX_FNUZ_   0x80
#define PORT_GFX_FP4_    0x100
#define PORT_GFX_ADD32_  0x200
#define PORT_GFX_ADD64_  0x400
#define PORT_GFX_MODERN_ (PORT_GFX_HALF_ | PORT_GFX_DOT_ | PORT_GFX_MATRIX_ | PORT_GFX_BF16_)
#define PORT_GFX_CDNA3_  (PORT_GFX_MODERN_ | PORT_GFX_ADD32_ | PORT_GFX_ADD64_)

#if !defined(__HIP_DEVICE_COMPILE__) || !defined(__AMDGCN__)
#define PORT_GFX_ 0
#elif defined(__SPIRV__) /* amdgcnspirv: what any target that it may be loaded on has */
#define PORT_GFX_ PORT_GFX_HALF_
#elif defined(__gfx600__) || defined(__gfx601__) || defined(__gfx602__) || defined(__gfx700__) || \
    defined(__gfx701__) || defined(__gfx702__) || defined(__gfx703__) || defined(__gfx704__) || \
    defined(__gfx705__)
#define PORT_GFX_ PORT_GFX_IMAGES_
#elif defined(__gfx908__) || defined(__gfx90a__)
#define PORT_GFX_ (PORT_GFX_IMAGES_ | PORT_GFX_MODERN_)
#elif defined(__gfx940__) || defined(__gfx941__) || defined(__gfx942__)
#define PORT_GFX_ (PORT_GFX_CDNA3_ | PORT_GFX_FP8_ | PORT_GFX_FNUZ_ | PORT_GFX_TF32_)
#elif defined(__gfx950__)
#define PORT_GFX_ (PORT_GFX_CDNA3_ | PORT_GFX_FP8_ | PORT_GFX_FP4_)
#elif defined(__gfx9_4_generic__) /* its members encode FP8 differently */
#define PORT_GFX_ PORT_GFX_CDNA3_
#elif defined(__gfx906__) || defined(__gfx1011__) || defined(__gfx1012__) || \
    defined(__gfx1030__) || defined(__gfx1031__) || defined(__gfx1032__) || \
    defined(__gfx1033__) || defined(__gfx1034__) || defined(__gfx1035__) || \
    defined(__gfx1036__) || defined(__gfx10_3_generic__)
#define PORT_GFX_ (PORT_GFX_IMAGES_ | PORT_GFX_HALF_ | PORT_GFX_DOT_)
#elif defined(__GFX8__) || defined(__GFX9__) || defined(__GFX10__) || \
    __clang_major__ < 15 /* which has no __GFX*__, and ends at gfx10 */
#define PORT_GFX_ (PORT_GFX_IMAGES_ | PORT_GFX_HALF_)
#elif defined(__GFX12__) && defined(__HIP_NO_IMAGE_SUPPORT__) /* gfx125x */
#define PORT_GFX_ (PORT_GFX_CDNA3_ | PORT_GFX_FP8_ | PORT_GFX_FP4_)
#elif defined(__GFX12__)
#define PORT_GFX_ (PORT_GFX_IMAGES_ | PORT_GFX_MODERN_ | PORT_GFX_FP8_ | PORT_GFX_ADD32_)
#elif defined(__gfx1170__) || defined(__gfx1171__) || defined(__gfx1172__) || \
    defined(__gfx11_7_generic__)
#define PORT_GFX_ (PORT_GFX_IMAGES_ | PORT_GFX_MODERN_ | PORT_GFX_FP8_)
#elif defined(__GFX11__)
#define PORT_GFX_ (PORT_GFX_IMAGES_ | PORT_GFX_MODERN_)
#else /* gfx13, for which clang 23 has no matrix instruction, and whatever is newer */
#define PORT_GFX_ (PORT_GFX_HALF_ | PORT_GFX_DOT_ | PORT_GFX_BF16_ | PORT_GFX_FP8_)
#endif

/* amdgcnspirv gets its wave size when it is loaded. There the macro is right but no constant, so
 * code that needs a constant fails to compile. From clang 20 the size is the target's default. */
#if PORT_GFX_ && defined(__SPIRV__)
#define PORT_WARP_SIZE ((int)__builtin_amdgcn_wavefrontsize())
#elif PORT_GFX_ && defined(__AMDGCN_WAVEFRONT_SIZE) && __clang_major__ < 20
#define PORT_WARP_SIZE __AMDGCN_WAVEFRONT_SIZE
#elif PORT_GFX_ && (defined(__GFX6__) || defined(__GFX7__) || defined(__GFX8__) || \
    defined(__GFX9__))
#define PORT_WARP_SIZE 64
#elif PORT_GFX_ || !defined(__HIP__)
#define PORT_WARP_SIZE 32
#else
#define PORT_WARP_SIZE 64
#endif

#define PORT_ARCH_HAS_GLOBAL_INT32_ATOMICS          (PORT_SM_ >= 110 || PORT_GFX_ > 0)
#define PORT_ARCH_HAS_GLOBAL_FLOAT_ATOMIC_EXCH      (PORT_SM_ >= 110 || PORT_GFX_ > 0)
#define PORT_ARCH_HAS_SHARED_INT32_ATOMICS          (PORT_SM_ >= 120 || PORT_GFX_ > 0)
#define PORT_ARCH_HAS_SHARED_FLOAT_ATOMIC_EXCH      (PORT_SM_ >= 120 || PORT_GFX_ > 0)
#define PORT_ARCH_HAS_FLOAT_ATOMIC_ADD              (PORT_SM_ >= 200 || PORT_GFX_ > 0)
#define PORT_ARCH_HAS_GLOBAL_INT64_ATOMICS          (PORT_SM_ >= 120 || PORT_GFX_ > 0)
#define PORT_ARCH_HAS_SHARED_INT64_ATOMICS          (PORT_SM_ >= 200 || PORT_GFX_ > 0)
#define PORT_ARCH_HAS_DOUBLES                       (PORT_SM_ >= 130 || PORT_GFX_ > 0)
#define PORT_ARCH_HAS_WARP_VOTE                     (PORT_SM_ >= 120 || PORT_GFX_ > 0)
#define PORT_ARCH_HAS_WARP_BALLOT                   (PORT_SM_ >= 200 || PORT_GFX_ > 0)
#define PORT_ARCH_HAS_WARP_SHUFFLE                  (PORT_SM_ >= 300 || PORT_GFX_ > 0)
#define PORT_ARCH_HAS_FUNNEL_SHIFT                  (PORT_SM_ >= 320 || PORT_GFX_ > 0)
#define PORT_ARCH_HAS_THREAD_FENCE_SYSTEM           (PORT_SM_ >= 200 || PORT_GFX_ > 0)
#define PORT_ARCH_HAS_SYNC_THREADS_EXT              (PORT_SM_ >= 200 || PORT_GFX_ > 0)
#define PORT_ARCH_HAS_SURFACE_FUNCS                 (PORT_SM_ >= 200 || (PORT_GFX_ & PORT_GFX_IMAGES_) != 0)
#define PORT_ARCH_HAS_3D_GRID                       (PORT_SM_ >= 200 || PORT_GFX_ > 0)
#define PORT_ARCH_HAS_DYNAMIC_PARALLELISM           (PORT_SM_ >= 350)
#define PORT_ARCH_HAS_HALF                          (PORT_SM_ >= 530 || (PORT_GFX_ & PORT_GFX_HALF_) != 0)
#define PORT_ARCH_HAS_BFLOAT16                      (PORT_SM_ >= 800 || (PORT_GFX_ & PORT_GFX_BF16_) != 0)
#define PORT_ARCH_HAS_TF32                          (PORT_SM_ >= 800 || (PORT_GFX_ & PORT_GFX_TF32_) != 0)
#define PORT_ARCH_HAS_FP8                           (PORT_SM_ >= 890 || (PORT_GFX_ & PORT_GFX_FP8_) != 0)
#define PORT_ARCH_HAS_INT8_DOT_PRODUCT              (PORT_SM_ >= 610 || (PORT_GFX_ & PORT_GFX_DOT_) != 0)
#define PORT_ARCH_HAS_MATRIX_CORES                  (PORT_SM_ >= 700 || (PORT_GFX_ & PORT_GFX_MATRIX_) != 0)
#define PORT_ARCH_HAS_DOUBLE_ATOMIC_ADD             (PORT_SM_ >= 600 || PORT_GFX_ > 0)
#define PORT_ARCH_HAS_INDEPENDENT_THREAD_SCHEDULING (PORT_SM_ >= 700)
#define PORT_ARCH_HAS_WARP_OPS                      (PORT_SM_ >= 300 || (PORT_GFX_ & PORT_GFX_HALF_) != 0)
#define PORT_ARCH_HAS_FP8_FNUZ                      ((PORT_GFX_ & PORT_GFX_FNUZ_) != 0)
#define PORT_ARCH_HAS_FP4                           (PORT_SM_FP4_ || (PORT_GFX_ & PORT_GFX_FP4_) != 0)
#define PORT_ARCH_HAS_FAST_FLOAT_ATOMIC_ADD         (PORT_SM_ >= 200 || (PORT_GFX_ & PORT_GFX_ADD32_) != 0)
#define PORT_ARCH_HAS_FAST_DOUBLE_ATOMIC_ADD        (PORT_SM_ >= 600 || (PORT_GFX_ & PORT_GFX_ADD64_) != 0)
#define PORT_ARCH_HAS_EXACT_DIVISION                (PORT_SM_ >= 200 || PORT_GFX_ > 0)

/* As HIP spells them in __HIP_ARCH_HAS_*__. */
#define PORT_ARCH_HAS_WARP_FUNNEL_SHIFT PORT_ARCH_HAS_FUNNEL_SHIFT
#define PORT_ARCH_HAS_SYNC_THREAD_EXT   PORT_ARCH_HAS_SYNC_THREADS_EXT
#define PORT_ARCH_HAS_3DGRID            PORT_ARCH_HAS_3D_GRID
#define PORT_ARCH_HAS_DYNAMIC_PARALLEL  PORT_ARCH_HAS_DYNAMIC_PARALLELISM
/* clang-format on */

#endif
#endif
