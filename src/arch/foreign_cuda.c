/* CUDA on other hardware than NVIDIA's: ZLUDA and SCALE on AMD's GPUs, and the runtimes of makers
 * who imitate it. Kernels are built for the capability that they give, but it tells nothing of the
 * chip, so no figure follows from it. */
#include "arch/makers.h"
#include "arch/nvidia.h"
#include "model/text.h"

static bool is_foreign(const pp_draft *draft)
{
    return draft->traits.is_imitated && pp_known(draft->prop, PP_vendor) &&
           draft->prop->vendor != portVendorNvidia;
}

static bool is_amds(const pp_draft *draft)
{
    return draft->prop->vendor == portVendorAmd;
}

static bool is_radeon(const pp_draft *draft)
{
    return pp_has_word(draft->prop->name, "Radeon");
}

static bool may_be_apu(const pp_draft *draft)
{
    const char *name = draft->prop->name;
    return is_amds(draft) && !pp_has_word(name, "RX") && !pp_has_word(name, "PRO");
}

static bool may_lack_doubles(const pp_draft *draft)
{
    return !is_amds(draft);
}

static bool has_amd_warps_of_32(const pp_draft *draft)
{
    return is_amds(draft) && draft->prop->warpSize == 32;
}

/* As src/hip/amd.c has them: a layer over HIP passes on HIP's placeholders. */
/* clang-format off */
#define OF_HIP(field) DROP(field, "a layer over AMD's HIP passes on a placeholder", .when = is_amds)
#define NEEDS_DOUBLES(field) DROP(field, "this imitation of CUDA may lack doubles", .when = may_lack_doubles)

static const pp_rule rules[] = {
    RULE(archName, Derived, pp_name_nvidia_target, "the capability that an imitation of CUDA gives"),
    DROP(singleToDoublePrecisionPerfRatio, "an imitation of CUDA gives a constant"),
    NEEDS_DOUBLES(nativeVectorWidthDouble),
    NEEDS_DOUBLES(preferredVectorWidthDouble),
    CONSTANT(isPartition, Table, 0, "0 on a Radeon", .when = is_radeon),

    OF_HIP(asyncEngineCount),
    OF_HIP(ECCEnabled),
    OF_HIP(hostNumaId),
    OF_HIP(maxBlocksPerMultiProcessor),
    OF_HIP(maxSharedMemoryPerMultiProcessor),
    OF_HIP(multiGpuBoardGroupID),
    OF_HIP(persistingL2CacheMaxSize),
    OF_HIP(regsPerMultiprocessor),
    DROP_ZERO(integrated, "AMD's older runtimes report every APU as a card", .when = may_be_apu),
    DROP(memoryBusWidth, "AMD's drivers misstate it on APUs", .when = may_be_apu),
};

/* An imitation claims more than it has, so the other flags stay unknown. */
#define BASIC(flag) CONSTANT(flag, Assumed, 1, "what nearly every CUDA kernel needs, under an imitation of CUDA")
#define ON_AMD(flag, value) CONSTANT(flag, Table, value, #value " on every GPU of AMD's", .when = is_amds)
#define BASIC_AND_ON_AMD(flag) ON_AMD(flag, 1), BASIC(flag)

static const pp_rule flags[] = {
    BASIC_AND_ON_AMD(hasGlobalInt32Atomics),
    BASIC_AND_ON_AMD(hasGlobalFloatAtomicExch),
    BASIC_AND_ON_AMD(hasSharedInt32Atomics),
    BASIC_AND_ON_AMD(hasSharedFloatAtomicExch),
    BASIC_AND_ON_AMD(hasFloatAtomicAdd),
    BASIC_AND_ON_AMD(hasWarpVote),
    BASIC_AND_ON_AMD(hasWarpBallot),
    BASIC_AND_ON_AMD(hasWarpShuffle),
    BASIC_AND_ON_AMD(hasSyncThreadsExt),
    BASIC_AND_ON_AMD(has3dGrid),
    ON_AMD(hasGlobalInt64Atomics, 1),
    ON_AMD(hasSharedInt64Atomics, 1),
    ON_AMD(hasDoubles, 1),
    ON_AMD(hasDoubleAtomicAdd, 1),
    ON_AMD(hasFunnelShift, 1),
    ON_AMD(hasThreadFenceSystem, 1),
    ON_AMD(hasHalf, 1),
    ON_AMD(hasExactDivision, 1),
    ON_AMD(hasIndependentThreadScheduling, 0),
    CONSTANT(hasWarpOps, Derived, 1, "CUDA's shuffles, on AMD with warps of 32", .when = has_amd_warps_of_32),
};
/* clang-format on */

const pp_step pp_foreign_cuda_step = {PP_ROWS(rules), .when = is_foreign};
const pp_step pp_foreign_cuda_flag_step = {PP_ROWS(flags), .when = is_foreign};
