/* Cuts C into as many kinds of token as a translation needs. Any text can be cut. */
#ifndef PP_TRANSLATE_TOKEN_H
#define PP_TRANSLATE_TOKEN_H

#include "private.h"

typedef enum pp_token_kind {
    PP_TOKEN_END,
    PP_TOKEN_NEWLINE,
    PP_TOKEN_BLANK, /* also a comment, or a backslash that continues its line */
    PP_TOKEN_WORD,
    PP_TOKEN_NUMBER,
    PP_TOKEN_STRING,
    PP_TOKEN_OTHER /* a sign, or a character in quotes */
} pp_token_kind;

typedef struct pp_token {
    pp_token_kind kind;
    const char *start, *end;
} pp_token;

pp_token pp_token_at(const char *text);

/* The next token that is not blank. */
pp_token pp_token_after(pp_token token);

/* The same, but outside a directive the end of a line is one more blank. */
pp_token pp_next_part(pp_token token, bool is_in_directive);

bool pp_token_is(pp_token token, const char *text);

#endif
