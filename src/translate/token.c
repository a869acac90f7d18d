#include "translate/token.h"

#include "model/text.h"

#include <string.h>

static bool ends_line(char c)
{
    return c == '\n' || c == '\r' || c == '\0';
}

/* Bytes beyond ASCII are parts of names. */
static bool is_in_word(char c)
{
    return pp_is_alphanumeric(c) || c == '_' || c == '$' || (unsigned char)c > 127;
}

/* Passes a backslash that continues its line, and else returns text. Compilers let blanks follow
 * that backslash. */
static const char *after_splice(const char *text)
{
    if (*text != '\\') {
        return text;
    }
    const char *const end = text + 1 + strspn(text + 1, " \t");
    return pp_starts_with(end, "\r\n") ? end + 2 : *end == '\n' || *end == '\r' ? end + 1 : text;
}

static const char *end_of_line(const char *text)
{
    while (!ends_line(*text)) {
        text = after_splice(text) != text ? after_splice(text) : text + 1;
    }
    return text;
}

/* A quote that is never closed, as in an #error, ends with its line. */
static const char *end_of_quote(const char *text)
{
    const char quote = *text++;
    while (*text != quote && !ends_line(*text)) {
        const int step = text[0] == '\\' && text[1] != '\0' ? 2 : 1;
        text = after_splice(text) != text ? after_splice(text) : text + step;
    }
    return *text == quote ? text + 1 : text;
}

static const char *end_of_blank(const char *text)
{
    if (pp_starts_with(text, "//")) {
        return end_of_line(text);
    }
    if (pp_starts_with(text, "/*")) {
        const char *const end = strstr(text + 2, "*/");
        return end != NULL ? end + 2 : text + strlen(text);
    }
    return after_splice(text + strspn(text, " \t\v\f"));
}

static const char *end_of_number(const char *text)
{
    do {
        text++;
    } while (is_in_word(*text) || *text == '.' ||
             ((*text == '+' || *text == '-') && strchr("eEpP", text[-1]) != NULL));
    return text;
}

pp_token pp_token_at(const char *text)
{
    if (ends_line(*text)) {
        return *text == '\0' ? (pp_token){PP_TOKEN_END, text, text}
                             : (pp_token){PP_TOKEN_NEWLINE, text, text + 1};
    }
    if (*text == '"' || *text == '\'') {
        return (pp_token){*text == '"' ? PP_TOKEN_STRING : PP_TOKEN_OTHER, text,
                          end_of_quote(text)};
    }
    if (pp_is_digit(text[*text == '.'])) {
        return (pp_token){PP_TOKEN_NUMBER, text, end_of_number(text)};
    }
    const char *end = end_of_blank(text);
    if (end != text) {
        return (pp_token){PP_TOKEN_BLANK, text, end};
    }
    while (is_in_word(*end)) {
        end++;
    }
    return end != text ? (pp_token){PP_TOKEN_WORD, text, end}
                       : (pp_token){PP_TOKEN_OTHER, text, text + 1};
}

pp_token pp_token_after(pp_token token)
{
    do {
        token = pp_token_at(token.end);
    } while (token.kind == PP_TOKEN_BLANK);
    return token;
}

pp_token pp_next_part(pp_token token, bool is_in_directive)
{
    do {
        token = pp_token_after(token);
    } while (token.kind == PP_TOKEN_NEWLINE && !is_in_directive);
    return token;
}

bool pp_token_is(pp_token token, const char *text)
{
    return (size_t)(token.end - token.start) == strlen(text) && pp_starts_with(token.start, text);
}
