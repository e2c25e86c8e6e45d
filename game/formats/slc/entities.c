#include "formats/slc/entities.h"

#include "base/array.h"
#include "levels/prose.h"

enum { MOST_USES = 1000, LONGEST_NAME = 32 };

/* Names for consecutive characters. */
typedef struct EntityRange {
    unsigned first;
    const char *names;
} EntityRange;

static const EntityRange RANGES[] = {
    {0xA0, "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr "
           "deg plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 "
           "frac34 iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc "
           "Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash "
           "Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring "
           "aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve "
           "oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml"},
    {0x152, "OElig oelig"},
    {0x160, "Scaron scaron"},
    {0x2013, "ndash mdash"},
    {0x2018, "lsquo rsquo sbquo"},
    {0x201C, "ldquo rdquo bdquo"},
    {0x2022, "bull"},
    {0x2026, "hellip"},
    {0x20AC, "euro"},
    {0x2122, "trade"},
};

static void declare_range(Buffer *dtd, const EntityRange *range)
{
    Span rest = span_of(range->names);
    for (unsigned character = range->first; rest.size > 0; character++) {
        Span name = span_next_word(&rest);
        buffer_printf(dtd, "<!ENTITY %.*s '&#%u;'>", (int)name.size, name.data, character);
    }
}

static bool is_name_character(char c, size_t index)
{
    return is_letter(c) || (index > 0 && c >= '0' && c <= '9');
}

/* The name that `text` starts with, if a ';' ends it and XML itself does not define it. */
static Span borrowed_name(Span text)
{
    static const char *const OWN[] = {"amp", "lt", "gt", "quot", "apos"};
    Span name = {text.data, 0};
    while (name.size < text.size && name.size < LONGEST_NAME &&
           is_name_character(text.data[name.size], name.size))
        name.size++;
    bool borrowed = span_starts_with(span_skip(text, name.size), ";");
    for (size_t i = 0; i < COUNT_OF(OWN); i++)
        borrowed = borrowed && !span_equals(name, OWN[i]);
    return borrowed ? name : span_of(NULL);
}

/* XML heeds the first declaration of a name, so the known ones need not be told from the rest. */
void entities_declare(Buffer *dtd, Span text)
{
    for (size_t i = 0; i < COUNT_OF(RANGES); i++)
        declare_range(dtd, &RANGES[i]);
    span_split(&text, '&');
    for (int count = 0; text.size > 0 && count < MOST_USES; span_split(&text, '&')) {
        Span name = borrowed_name(text);
        int size = (int)name.size;
        if (size > 0)
            buffer_printf(dtd, "<!ENTITY %.*s '&amp;%.*s;'>", size, name.data, size, name.data);
        count += size > 0;
    }
}
