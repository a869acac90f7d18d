/* What a declaration says, as far as its tokens tell without macros and types. */
#ifndef PP_TRANSLATE_DECLARATION_H
#define PP_TRANSLATE_DECLARATION_H

#include "translate/token.h"

/* Of the declaration in which this __shared__ stands. */
bool pp_declares_pointer(pp_token shared, bool is_in_directive);

/* The brackets that open a kernel's parameters and its body. */
typedef struct pp_kernel_head {
    pp_token parameters, body;
} pp_kernel_head;

/* All zero if no body follows this __global__, or if a directive comes first. */
pp_kernel_head pp_find_kernel_head(pp_token global, bool is_in_directive);

/* The name of the next parameter of the form `T name` or `struct T name`; else all zero. It starts
 * from a head's `parameters`, or from the name before. */
pp_token pp_next_value_parameter(pp_token token, bool is_in_directive);

#endif
