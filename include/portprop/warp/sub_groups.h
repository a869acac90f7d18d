/* A part of <portprop/warp.h>: OpenCL's sub-groups, as on Intel's GPUs and in PoCL.
 *
 * PoCL needs the whole block to make each call. So no call here depends on absent lanes. */

#if !PORT_IS_WIDTH_(PORT_WARP_SIZE, 64)
#error "PORT_WARP_SIZE must be a power of two, and at most 64"
#endif

/* These compilers choose a width for each kernel, so every kernel is pinned. Of two pins that
 * differ, clang would take either. Hence a kernel's own pin must agree, or it does not compile. */
#define intel_reqd_sub_group_size(lanes) \
    intel_reqd_sub_group_size((lanes) * sizeof(char[(lanes) == PORT_WARP_SIZE ? 1 : -1]))
#undef kernel
#undef __kernel
#define kernel __kernel
#define __kernel __kernel __attribute__((intel_reqd_sub_group_size(PORT_WARP_SIZE)))

PORT_FUNCTION_ int port_lane_(int width)
{
    return (int)get_sub_group_local_id() & (width - 1);
}

/* PoCL also gives votes to the lanes past the end of the block. */
PORT_FUNCTION_ portLaneMask port_ballot_(bool predicate, int width)
{
    const int rest = port_block_size_() - (int)get_sub_group_id() * PORT_WARP_SIZE;
#if PORT_ARCH_HAS_WARP_BALLOT
    const uint4 words = sub_group_ballot(predicate);
    const portLaneMask all = upsample(words.y, words.x);
#elif defined(POCL_DEVICE_ADDRESS_BITS) /* its reduction would add theirs too */
    const ulong upto = sub_group_scan_inclusive_add((ulong)predicate << get_sub_group_local_id());
    const portLaneMask all = sub_group_broadcast(upto, (uint)min(rest, PORT_WARP_SIZE) - 1);
#else
    const portLaneMask all = sub_group_reduce_add((ulong)predicate << get_sub_group_local_id());
#endif
    return (all & port_first_lanes_(min(rest, PORT_WARP_SIZE))) >> port_group_start_(width) &
           port_first_lanes_(width);
}

PORT_FUNCTION_ void port_sync_(int width)
{
    (void)width;
    sub_group_barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
}

PORT_FUNCTION_ unsigned port_move_(unsigned word, int how, int argument, int width)
{
    const int lane =
        port_group_start_(width) + port_source_(port_lane_(width), how, argument, width);
#ifdef cl_intel_subgroups
    return intel_sub_group_shuffle(word, (uint)lane);
#else
    return sub_group_shuffle(word, (uint)lane);
#endif
}

PORT_FUNCTION_ port_bits_ port_collect_(port_bits_ value, int op, int width)
{
    return port_collect_among_(port_ballot_(true, width), value, op, width);
}
