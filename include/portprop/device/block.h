/* A part of <portprop/device.h>: sums, minima, maxima and scans over a block. Every thread of the
 * block calls, and gets its result. The scratch can be used again at once.
 *
 * Each warp of the device works on its own values, and leaves its total in a slot. */

/* NOLINTBEGIN(clang-analyzer-*): it follows only one thread */
/* NVIDIA's and AMD's blocks have at most 32 warps. Others may have thousands, which take turns. */
#define PORT_SLOTS_ 32
#if defined(PORT_BY_PTX_) || defined(PORT_BY_AMDGCN_)
#define PORT_TAKES_TURNS_ false
#else
#define PORT_TAKES_TURNS_ true
#endif

typedef union {
    unsigned narrow_[PORT_SLOTS_];
    port_bits_ wide_[PORT_SLOTS_];
} port_slots_;

/* With two sets of slots, a thread can start the next operation while others end this one. */
typedef struct {
    port_slots_ totals_, results_;
} portBlockScratch;

PORT_FUNCTION_ port_bits_ port_get_(const PORT_SHARED port_slots_ *slots, int slot, int op)
{
    return op & PORT_WIDE_ ? slots->wide_[slot] : slots->narrow_[slot];
}

PORT_FUNCTION_ void port_put_(PORT_SHARED port_slots_ *slots, int slot, port_bits_ value, int op)
{
    if (op & PORT_WIDE_) {
        slots->wide_[slot] = value;
    } else {
        slots->narrow_[slot] = (unsigned)value;
    }
}

/* These two combine `count` totals into the last result. For a scan, each result is the sum of the
 * totals before it. In the first, the first warp has a total in each lane. */
PORT_FUNCTION_ void port_merge_by_warp_(PORT_SHARED portBlockScratch *scratch, int count, int op)
{
    const bool is_sum = !(op & (PORT_MIN_ | PORT_MAX_));
    const int slot = op & PORT_SCAN_ ? port_thread_() - 1 : port_thread_();
    const bool has_total = (unsigned)slot < (unsigned)count;
    port_bits_ all =
        has_total || !is_sum ? port_get_(&scratch->totals_, has_total ? slot : 0, op) : 0;
    op = op & PORT_EXCLUSIVE_ ? op ^ PORT_SCAN_ : op;
    all = is_sum && count <= 8 ? port_collect_(all, op, 8) : port_collect_(all, op, PORT_SLOTS_);
    if (port_thread_() < PORT_SLOTS_) {
        port_put_(&scratch->results_, port_thread_(), all, op);
    }
}

/* One thread carries `all` from turn to turn. */
PORT_FUNCTION_ port_bits_ port_merge_by_thread_(PORT_SHARED portBlockScratch *scratch, int count,
                                                int op, port_bits_ all, bool is_first)
{
    for (int slot = 0; slot < count; slot++) {
        const port_bits_ before = all;
        const port_bits_ total = port_get_(&scratch->totals_, slot, op);
        all = slot == 0 && is_first ? total : port_combine_(all, total, op);
        port_put_(&scratch->results_, slot, op & PORT_SCAN_ ? before : all, op);
    }
    return all;
}

PORT_FUNCTION_ port_bits_ port_block_collect_(port_bits_ value, int op,
                                              PORT_SHARED portBlockScratch *scratch)
{
    const int lanes = PORT_DEVICE_LANES_;
    const int warp = (int)((unsigned)port_thread_() / lanes);
    const int warps = (int)((unsigned)(port_block_size_() + lanes - 1) / lanes);
    op |= op & PORT_SCAN_ ? PORT_NO_GAPS_ : 0;
    const port_bits_ own = port_collect_(value, op, lanes);
    const port_bits_ total = op & PORT_EXCLUSIVE_ ? port_combine_(own, value, op) : own;
    port_bits_ all = 0;
    port_bits_ result = 0;
    int first = 0;
    do { /* and not `for`: each barrier that may be skipped doubles PoCL's time to build a kernel */
        const bool has_turn = !PORT_TAKES_TURNS_ || (unsigned)(warp - first) < PORT_SLOTS_;
        const int count =
            PORT_TAKES_TURNS_ && warps - first > PORT_SLOTS_ ? PORT_SLOTS_ : warps - first;
        if (has_turn && port_lane_(lanes) == (op & PORT_SCAN_ ? lanes - 1 : 0)) {
            port_put_(&scratch->totals_, warp - first, total, op);
        }
        __syncthreads();
        if (!PORT_TAKES_TURNS_ && port_thread_() < lanes) {
            port_merge_by_warp_(scratch, count, op);
        } else if (PORT_TAKES_TURNS_ && port_thread_() == 0) {
            all = port_merge_by_thread_(scratch, count, op, all, first == 0);
        }
        __syncthreads();
        if (has_turn || !(op & PORT_SCAN_)) {
            result = port_get_(&scratch->results_, op & PORT_SCAN_ ? warp - first : count - 1, op);
        }
        first += PORT_SLOTS_;
    } while (PORT_TAKES_TURNS_ && first < warps);
    return op & PORT_SCAN_ ? port_combine_(result, own, op) : result;
}

/* clang-format off */
#define PORT_BLOCK_OPERATION_(name, T, flags)                        \
    PORT_FUNCTION_ T portBlock##name(T value, PORT_SHARED portBlockScratch *scratch) \
    PORT_COLLECT_AS_(T, flags, port_block_collect_, scratch)
/* clang-format on */

#define PORT_BLOCK_OPERATIONS_(T, type) PORT_FOR_OPERATIONS_(PORT_BLOCK_OPERATION_, T, type)
PORT_FOR_NUMBERS_(PORT_BLOCK_OPERATIONS_)
/* NOLINTEND(clang-analyzer-*) */
