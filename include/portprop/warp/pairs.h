/* A part of <portprop/warp.h>: -DPORT_LANES=64 on NVIDIA. Two of its warps are the halves of one.
 *
 * They meet through a mailbox each in shared memory. A named barrier would hang once a half has
 * returned, and there are too few for a block of 1,024. No instruction tells that a warp has
 * returned, so a half that has waited long goes on alone. If the other then comes, it traps. */

/* How often a half looks for the other before it goes on alone. */
#ifndef PORT_LANES_PATIENCE
#define PORT_LANES_PATIENCE 2000000
#endif

/* It holds 32 mailboxes of 16 bytes, and then a word for each of 1,024 threads. */
#ifdef PORT_OPENCL_
__asm__(".shared .align 16 .b8 port_pair_memory_[4608];"); /* C cannot, outside a kernel */
#endif

PORT_FUNCTION_ unsigned port_pair_address_(int offset)
{
#ifdef PORT_OPENCL_
    unsigned start;
    __asm__("mov.u32 %0, port_pair_memory_;" : "=r"(start));
#else
    __shared__ uint4 memory[4608 / sizeof(uint4)];
    const unsigned start = (unsigned)__cvta_generic_to_shared(memory);
#endif
    return start + (unsigned)offset;
}

/* Nothing clears shared memory when a block starts. So a mailbox is empty unless its state is one
 * of these, which are unlikely as data. Their upper words are the same. */
#define PORT_POSTED_ 0x7ff5a3c19e6db400U /* plus the operation; the contents are its value */
#define PORT_ALONE_ 0x7ff5a3c19e6db5ffU  /* the contents are port_block_tag_ */
#define PORT_VOTING_ 128                 /* the operations that have no `op` */
#define PORT_SHUFFLING_ 129
#define PORT_SYNCING_ 130

typedef struct {
    port_bits_ state, contents;
} port_mail_;

PORT_FUNCTION_ port_mail_ port_look_(unsigned mailbox)
{
    port_mail_ mail;
    PORT_ASM_ volatile("ld.volatile.shared.v2.b64 {%0, %1}, [%2];"
                       : "=l"(mail.state), "=l"(mail.contents)
                       : "r"(mailbox)
                       : "memory");
    return mail;
}

PORT_FUNCTION_ void port_post_(unsigned mailbox, port_bits_ state, port_bits_ contents)
{
    PORT_ASM_ volatile("st.volatile.shared.v2.b64 [%0], {%1, %2};"
                       :
                       : "r"(mailbox), "l"(state), "l"(contents)
                       : "memory");
}

PORT_FUNCTION_ unsigned port_load_word_(unsigned address)
{
    unsigned word;
    PORT_ASM_ volatile("ld.volatile.shared.b32 %0, [%1];" : "=r"(word) : "r"(address) : "memory");
    return word;
}

PORT_FUNCTION_ void port_store_word_(unsigned address, unsigned word)
{
    PORT_ASM_ volatile("st.volatile.shared.b32 [%0], %1;" : : "r"(address), "r"(word) : "memory");
}

/* Tells this block of this launch from those that had its shared memory before. */
PORT_FUNCTION_ port_bits_ port_block_tag_(void)
{
    port_bits_ launch;
    unsigned x, y, z;
    PORT_ASM_ volatile("mov.u64 %0, %%gridid; mov.u32 %1, %%ctaid.x; mov.u32 %2, %%ctaid.y; "
                       "mov.u32 %3, %%ctaid.z;"
                       : "=l"(launch), "=r"(x), "=r"(y), "=r"(z));
    return launch * 0x9e3779b97f4a7c15U + port_join_(x, y << 16 | z);
}

PORT_FUNCTION_ bool port_says_alone_(port_mail_ mail)
{
    return mail.state == PORT_ALONE_ && mail.contents == port_block_tag_();
}

PORT_FUNCTION_ bool port_is_posted_(port_mail_ mail)
{
    return mail.state >> 8 == PORT_POSTED_ >> 8;
}

/* Trades *value for the other half's. Returns false if that half is absent. Branching by
 * votes keeps the lanes in step. */
PORT_FUNCTION_ bool port_meet_(port_bits_ *value, int operation)
{
    const int half_warp = port_thread_() >> 5;
    const unsigned own = port_pair_address_(16 * half_warp);
    const unsigned other = port_pair_address_(16 * (half_warp ^ 1));
    const bool is_last = (half_warp | 1) * 32 >= port_block_size_();
    unsigned looks = PORT_LANES_PATIENCE;

    /* The other half may not yet have taken the last post. */
    if (port_any_((port_load_word_(own + 4) == PORT_POSTED_ >> 32) | is_last)) {
        if (port_any_(is_last || port_says_alone_(port_look_(own)))) {
            return false;
        }
#pragma unroll 1
        while (port_any_(port_is_posted_(port_look_(own))) && --looks != 0) {
        }
        looks = PORT_LANES_PATIENCE;
    }
    port_post_(own, PORT_POSTED_ + operation, *value);
#pragma unroll 1
    do {
        const port_mail_ mail = port_look_(other);
        if (!port_any_(mail.state != PORT_POSTED_ + operation)) {
            port_store_word_(other + 4, 0);
            *value = mail.contents;
            return true;
        }
    } while (--looks != 0);

    /* Either the other half sees this, or this half sees its post. */
    port_post_(own, PORT_ALONE_, port_block_tag_());
    PORT_ASM_ volatile("membar.cta;" : : : "memory");
    const port_mail_ last = port_look_(other);
    port_trap_if_(port_any_(port_is_posted_(last) || port_says_alone_(last)));
    return false;
}

PORT_FUNCTION_ portLaneMask port_pair_ballot_(bool predicate)
{
    const portLaneMask own = port_ballot_(predicate, 32);
    portLaneMask other = own;
    other = port_meet_(&other, PORT_VOTING_) ? other : 0;
    return port_thread_() & 32 ? own << 32 | other : other << 32 | own;
}

PORT_FUNCTION_ void port_pair_sync_(int operation)
{
    port_bits_ nothing = 0;
    PORT_ASM_ volatile("membar.cta;" : : : "memory");
    port_meet_(&nothing, operation);
    port_sync_(32);
    PORT_ASM_ volatile("membar.cta;" : : : "memory");
}

PORT_FUNCTION_ unsigned port_pair_move_(unsigned word, int how, int argument)
{
    const int lane = port_thread_() & 63;
    const unsigned words = port_pair_address_(32 * 16 + 4 * (port_thread_() - lane));
    port_store_word_(words + 4 * lane, word);
    port_pair_sync_(PORT_SHUFFLING_);
    word = port_load_word_(words + 4 * port_source_(lane, how, argument, 64));
    port_pair_sync_(PORT_SHUFFLING_);
    return word;
}

PORT_FUNCTION_ port_bits_ port_pair_collect_(port_bits_ value, int op)
{
    port_bits_ total = port_collect_(value, op & ~PORT_SCAN_, 32);
    const port_bits_ own = op & PORT_SCAN_ ? port_collect_(value, op, 32) : total;
    const bool adds = port_meet_(&total, op) && (port_thread_() & 32 || !(op & PORT_SCAN_));
    return port_combine_if_(adds, own, total, op);
}
