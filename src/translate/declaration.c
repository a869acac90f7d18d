#include "translate/declaration.h"

#include <string.h>

static bool ends_text(pp_token token)
{
    return token.kind == PP_TOKEN_END || token.kind == PP_TOKEN_NEWLINE;
}

static int change_of_depth(pp_token token)
{
    return (strchr("([{", *token.start) != NULL) - (strchr(")]}", *token.start) != NULL);
}

/* A star is a pointer's if it is outside brackets, or opens the first as in (*row)[4]. */
bool pp_declares_pointer(pp_token shared, bool is_in_directive)
{
    pp_token token = shared;
    for (int depth = 0; depth >= 0; depth += change_of_depth(token)) {
        const char before = *token.start;
        token = pp_next_part(token, is_in_directive);
        if (pp_token_is(token, "*") && (depth == 0 || (depth == 1 && before == '('))) {
            return true;
        }
        if (ends_text(token) || pp_token_is(token, "__shared__") ||
            (depth == 0 && pp_token_is(token, ";"))) {
            break;
        }
    }
    return false;
}

/* The parameters are the last brackets, since __launch_bounds__ comes before them. */
pp_kernel_head pp_find_kernel_head(pp_token global, bool is_in_directive)
{
    pp_token token = global;
    pp_token parameters = {0};
    for (int depth = 0; depth >= 0; depth += change_of_depth(token)) {
        token = pp_next_part(token, is_in_directive);
        if (ends_text(token) || pp_token_is(token, "__global__") || pp_token_is(token, ";") ||
            (pp_token_is(token, "#") && !is_in_directive)) {
            break;
        }
        if (depth == 0 && pp_token_is(token, "(")) {
            parameters = token;
        } else if (depth == 0 && pp_token_is(token, "{") && parameters.start != NULL) {
            return (pp_kernel_head){parameters, token};
        }
    }
    return (pp_kernel_head){.body.start = NULL};
}

static pp_token value_parameter_after(pp_token separator, bool is_in_directive)
{
    pp_token type = pp_next_part(separator, is_in_directive);
    if (pp_token_is(type, "struct") || pp_token_is(type, "union")) {
        type = pp_next_part(type, is_in_directive);
    }
    const pp_token name = pp_next_part(type, is_in_directive);
    const pp_token end = pp_next_part(name, is_in_directive);
    const bool is_whole =
        pp_token_is(end, ",") || pp_token_is(end, ")") || pp_token_is(end, "PORT_SHARED_PARAMETER");
    return type.kind == PP_TOKEN_WORD && name.kind == PP_TOKEN_WORD && is_whole ? name
                                                                                : (pp_token){0};
}

pp_token pp_next_value_parameter(pp_token token, bool is_in_directive)
{
    for (int depth = 1; depth > 0; depth += change_of_depth(token)) {
        if (depth == 1 && (pp_token_is(token, "(") || pp_token_is(token, ","))) {
            const pp_token name = value_parameter_after(token, is_in_directive);
            if (name.start != NULL) {
                return name;
            }
        }
        token = pp_next_part(token, is_in_directive);
    }
    return (pp_token){0};
}
