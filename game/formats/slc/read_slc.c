#include "formats/slc/slc.h"

#include "base/array.h"
#include "formats/grid.h"
#include "formats/level_reader.h"
#include "formats/symbols.h"
#include "levels/clean_text.h"

bool slc_present(Span text)
{
    static const char *const OPENINGS[] = {"<?xml", "<!doctype", "<!--", "<sokobanlevels"};
    text = span_trim(text);
    for (size_t i = 0; i < COUNT_OF(OPENINGS); i++)
        if (starts_with_folded(text, OPENINGS[i]))
            return true;
    return false;
}

#ifdef HAVE_EXPAT

#include <expat.h>

enum { MAX_DEPTH = 32, STEP_SIZE = 64 * 1024 };

typedef struct SlcReader {
    LevelReader *reader;
    XML_Parser parser;
    Span source;
    const char *level_start;
    int depth;
    int level_depth; /* 0 outside a level */
    bool in_row;
    Buffer text;     /* of the innermost element */
    FilePlace place; /* where that starts */
    FilePlace words; /* where its first line that is not blank starts; line 0 until then */
    Buffer label;    /* its Title attribute */
    Buffer notes;    /* its Notes attribute */
    LevelBuilder level;
    Grid grid;
    bool built;
} SlcReader;

static FilePlace current_place(const SlcReader *slc)
{
    return (FilePlace){.line = XML_GetCurrentLineNumber(slc->parser),
                       .column = XML_GetCurrentColumnNumber(slc->parser) + 1};
}

static void refuse(SlcReader *slc, const Message *message)
{
    reader_tell(slc->reader, SEVERITY_FATAL, NULL, current_place(slc), message);
}

static void halt_if_stopped(const SlcReader *slc)
{
    if (!reader_allocated(slc->reader,
                          !slc->text.failed && !slc->label.failed && !slc->notes.failed))
        XML_StopParser(slc->parser, XML_FALSE);
}

static Span attribute(const XML_Char **attributes, const char *name)
{
    for (; attributes[0]; attributes += 2)
        if (equals_folded(span_of(attributes[0]), name))
            return span_of(attributes[1]);
    return span_of(NULL);
}

static LevelBuilder *current_builder(SlcReader *slc)
{
    return slc->level_depth ? &slc->level : &slc->reader->header;
}

static void set_once(Buffer *field, Span text)
{
    if (field->size == 0)
        clean_text_add_line(field, text);
}

static void add_notes(SlcReader *slc, const Buffer *text)
{
    clean_text_add_notes(&current_builder(slc)->notes, buffer_span(text), false);
}

/* Text that stands beside elements is a note, or a row that has lost its tags. */
static void end_loose_text(SlcReader *slc)
{
    if (slc->words.line == 0)
        return;
    SymbolCount count = count_symbols(FORMAT_SLC, buffer_span(&slc->text));
    if (slc->depth == slc->level_depth && count.walls > 0 && !count.wordy)
        slc->grid.remark = (Remark){true, SEVERITY_INVALID, slc->words, MSG_SLC_UNTAGGED};
    else
        add_notes(slc, &slc->text);
}

static void begin_level(SlcReader *slc, const XML_Char **attributes)
{
    slc->level_start = slc->source.data + XML_GetCurrentByteIndex(slc->parser);
    slc->level_depth = slc->depth;
    slc->built = false;
    grid_clear(&slc->grid, FORMAT_SLC, current_place(slc));
    reader_begin_level(slc->reader, &slc->level, slc->grid.start);
    set_once(&slc->level.title, attribute(attributes, "id"));
    set_once(&slc->level.author, attribute(attributes, "copyright"));
}

static void XMLCALL begin_element(void *context, const XML_Char *element,
                                  const XML_Char **attributes)
{
    SlcReader *slc = context;
    Span name = span_of(element);
    bool level = equals_folded(name, "level");
    if (slc->in_row || slc->depth == MAX_DEPTH || (level && slc->level_depth))
        refuse(slc, MESSAGE_OF(MSG_SLC_MISPLACED, element));
    end_loose_text(slc);
    buffer_set_size(&slc->text, slc->words.line = 0);
    buffer_set_size(&slc->label, 0);
    buffer_add_span(&slc->label, attribute(attributes, "title"));
    buffer_set_size(&slc->notes, 0);
    buffer_add_span(&slc->notes, attribute(attributes, "notes"));
    slc->place = current_place(slc);
    slc->place.column += (size_t)XML_GetCurrentByteCount(slc->parser);
    slc->depth++;
    slc->in_row = equals_folded(name, "l");
    if (level)
        begin_level(slc, attributes);
    else if (equals_folded(name, "levelcollection"))
        set_once(&slc->reader->header.author, attribute(attributes, "copyright"));
    halt_if_stopped(slc);
}

static void XMLCALL add_text(void *context, const XML_Char *text, int size)
{
    SlcReader *slc = context;
    buffer_add(&slc->text, text, (size_t)size);
    if (!slc->in_row && slc->words.line == 0 && span_trim((Span){text, (size_t)size}).size > 0)
        slc->words = current_place(slc);
    halt_if_stopped(slc);
}

/* Returns whether there is a valid board. No row may follow. */
static bool build_board(SlcReader *slc)
{
    if (slc->level_depth && !slc->built)
        grid_build(slc->reader, &slc->grid);
    slc->built = true;
    return slc->level_depth && grid_is_valid(&slc->grid);
}

static void end_row(SlcReader *slc)
{
    Buffer *copies = &slc->grid.copies;
    size_t start = copies->size;
    if (!slc->level_depth || slc->built) {
        refuse(slc, MESSAGE_OF(MSG_SLC_MISPLACED, "L"));
        return;
    }
    clean_text_add_row(copies, buffer_span(&slc->text));
    grid_add_row(slc->reader, &slc->grid,
                 (GridRow){{NULL, copies->size - start}, slc->place.line, slc->place.column});
    buffer_add_char(copies, '\n');
}

static void end_level(SlcReader *slc)
{
    end_loose_text(slc);
    build_board(slc);
    const char *end = slc->source.data + XML_GetCurrentByteIndex(slc->parser) +
                      XML_GetCurrentByteCount(slc->parser);
    reader_add_part(slc->reader, PART_BOARD, slc->level_start, end, (Span){0});
    grid_finish_level(slc->reader, &slc->grid, &slc->level);
    slc->level_depth = 0;
}

static void end_moves(SlcReader *slc, bool snapshot)
{
    if (!build_board(slc))
        return;
    MoveReader reading;
    Buffer moves = {0};
    Span label = span_trim(buffer_span(&slc->label));
    move_reader_begin(&reading, slc->reader, &slc->level, &slc->grid.board, &moves);
    move_reader_add(&reading, buffer_span(&slc->text), slc->place);
    Solution found =
        move_reader_end(&reading, !snapshot || starts_with_folded(label, "solution"), slc->place);
    found.label = label;
    found.notes = buffer_span(&slc->notes);
    if (found.moves.size > 0)
        builder_add_solution(&slc->level, found);
    else
        add_notes(slc, &slc->text);
    buffer_free(&moves);
}

/* An element that we do not know, such as Email or Url, is a note under its name. */
static void end_words(SlcReader *slc, Span name)
{
    LevelBuilder *builder = current_builder(slc);
    Span value = span_trim(buffer_span(&slc->text));
    if (equals_folded(name, "title") || equals_folded(name, "author")) {
        set_once(equals_folded(name, "title") ? &builder->title : &builder->author, value);
    } else if (equals_folded(name, "description") || equals_folded(name, "notes") ||
               equals_folded(name, "par")) {
        if (!equals_folded(name, "par") || !par_parse(value, &builder->par))
            add_notes(slc, &slc->text);
    } else if (value.size > 0) {
        buffer_set_size(&slc->label, 0);
        buffer_printf(&slc->label, "%s: ", name.data);
        buffer_add_span(&slc->label, value);
        add_notes(slc, &slc->label);
    }
}

static void XMLCALL end_element(void *context, const XML_Char *element)
{
    SlcReader *slc = context;
    Span name = span_of(element);
    if (slc->reader->stopped)
        return;
    if (slc->in_row)
        end_row(slc);
    else if (slc->depth == slc->level_depth)
        end_level(slc);
    else if (equals_folded(name, "solution") || equals_folded(name, "snapshot"))
        end_moves(slc, equals_folded(name, "snapshot"));
    else
        end_words(slc, name);
    slc->depth--;
    slc->in_row = false;
    buffer_set_size(&slc->text, slc->words.line = 0);
    halt_if_stopped(slc);
}

/* Declarations can multiply text or name files to fetch, and SLC needs none. */
static void XMLCALL begin_doctype(void *context, const XML_Char *name, const XML_Char *system,
                                  const XML_Char *public, int has_declarations)
{
    (void)name, (void)system, (void)public;
    if (has_declarations)
        refuse(context, MESSAGE_OF(MSG_SLC_ENTITIES));
    halt_if_stopped(context);
}

/* Named characters, such as "&eacute;", which SLC files borrow from HTML without declaring them. */
enum { MOST_USES = 1000, LONGEST_NAME = 32 };

/* Names for consecutive characters. */
static const struct {
    unsigned first;
    const char *names;
} RANGES[] = {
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

/* The entity name that `text` starts with, if a ';' ends it and XML itself does not define it. */
static Span borrowed_name(Span text)
{
    static const char *const OWN[] = {"amp", "lt", "gt", "quot", "apos"};
    Span name = {text.data, 0};
    while (name.size < text.size && name.size < LONGEST_NAME &&
           (is_letter(text.data[name.size]) || (name.size > 0 && is_digit(text.data[name.size]))))
        name.size++;
    bool borrowed = span_starts_with(span_skip(text, name.size), ";");
    for (size_t i = 0; i < COUNT_OF(OWN); i++)
        borrowed = borrowed && !span_equals(name, OWN[i]);
    return borrowed ? name : span_of(NULL);
}

/* Adds a DTD for the names that `text` uses. An unknown name stands for itself, and only the first
 * MOST_USES uses are searched for such names. A known name may be declared twice, since XML heeds
 * the first declaration. */
static void entities_declare(Buffer *dtd, Span text)
{
    for (size_t i = 0; i < COUNT_OF(RANGES); i++) {
        Span rest = span_of(RANGES[i].names);
        for (unsigned character = RANGES[i].first; rest.size > 0; character++) {
            Span name = span_next_word(&rest);
            buffer_printf(dtd, "<!ENTITY %.*s '&#%u;'>", (int)name.size, name.data, character);
        }
    }
    span_split(&text, '&');
    for (int count = 0; text.size > 0 && count < MOST_USES; span_split(&text, '&')) {
        Span name = borrowed_name(text);
        int size = (int)name.size;
        if (size > 0)
            buffer_printf(dtd, "<!ENTITY %.*s '&amp;%.*s;'>", size, name.data, size, name.data);
        count += size > 0;
    }
}

/* A file's own DTD is never fetched. Every file gets ours, which declares HTML's entities. */
static int XMLCALL supply_dtd(XML_Parser parser, const XML_Char *context, const XML_Char *base,
                              const XML_Char *system, const XML_Char *public)
{
    (void)base, (void)system, (void)public;
    const SlcReader *slc = XML_GetUserData(parser);
    Buffer dtd = {0};
    entities_declare(&dtd, slc->source);
    XML_Parser inner = XML_ExternalEntityParserCreate(parser, context, "UTF-8");
    bool parsed = inner && !dtd.failed && XML_Parse(inner, dtd.data, (int)dtd.size, XML_TRUE);
    XML_ParserFree(inner);
    buffer_free(&dtd);
    return reader_allocated(slc->reader, parsed);
}

/* An entity that even our DTD lacks stays as it was written. */
static void XMLCALL skip_entity(void *context, const XML_Char *name, int is_parameter)
{
    (void)is_parameter;
    buffer_printf(&((SlcReader *)context)->text, "&%s;", name);
}

/* XML allows nothing before its declaration, but files have blank lines there. The declaration has
 * been read already, so it is given to expat as white space. */
static bool feed(XML_Parser parser, Span text)
{
    bool declared = span_starts_with(span_trim(text), "<?xml");
    for (; declared && text.size > 0; text = span_skip(text, 1)) {
        declared = text.data[0] != '>';
        if (!XML_Parse(parser, text.data[0] == '\n' ? "\n" : " ", 1, XML_FALSE))
            return false;
    }
    /* The steps grow, since expat reads a token that spans them from its start each time. */
    for (size_t step = STEP_SIZE; text.size > step; step += step / 8) {
        if (!XML_Parse(parser, text.data, (int)step, XML_FALSE))
            return false;
        text = span_skip(text, step);
    }
    return XML_Parse(parser, text.data, (int)text.size, XML_TRUE);
}

void read_slc(LevelReader *reader, Span text)
{
    XML_Parser parser = XML_ParserCreate("UTF-8");
    SlcReader slc = {reader, parser, .source = text};
    if (!reader_allocated(reader, parser != NULL))
        return;
    reader->collection->format = FORMAT_SLC;
    XML_SetUserData(parser, &slc);
    XML_SetElementHandler(parser, begin_element, end_element);
    XML_SetCharacterDataHandler(parser, add_text);
    XML_SetStartDoctypeDeclHandler(parser, begin_doctype);
    XML_SetSkippedEntityHandler(parser, skip_entity);
    XML_SetExternalEntityRefHandler(parser, supply_dtd);
    XML_SetParamEntityParsing(parser, XML_PARAM_ENTITY_PARSING_ALWAYS);
    XML_UseForeignDTD(parser, XML_TRUE);
    enum XML_Error fault = feed(parser, text) ? XML_ERROR_NONE : XML_GetErrorCode(parser);
    if (reader_allocated(reader, fault != XML_ERROR_NO_MEMORY) && fault != XML_ERROR_NONE)
        refuse(&slc, MESSAGE_OF(MSG_SLC_MALFORMED, XML_ErrorString(fault)));
    else if (reader->levels == 0 && !reader->may_be_empty)
        reader_tell(reader, SEVERITY_FATAL, NULL, (FilePlace){.line = 1, .column = 1},
                    MESSAGE_OF(MSG_NO_LEVELS));
    XML_ParserFree(parser);
    buffer_free(&slc.text);
    buffer_free(&slc.label);
    buffer_free(&slc.notes);
    builder_free(&slc.level);
    grid_free(&slc.grid);
}

static void XMLCALL note_encoding(void *name, const XML_Char *version, const XML_Char *encoding,
                                  int standalone)
{
    (void)version, (void)standalone;
    snprintf(name, ENCODING_NAME_SIZE, "%s", encoding ? encoding : "");
}

void slc_declared_encoding(Span bytes, char name[ENCODING_NAME_SIZE])
{
    bytes = span_trim(bytes);
    XML_Parser parser = span_starts_with(bytes, "<?xml") ? XML_ParserCreate("ISO-8859-1") : NULL;
    if (!parser)
        return;
    Span rest = bytes;
    span_split(&rest, '>');
    XML_SetUserData(parser, name);
    XML_SetXmlDeclHandler(parser, note_encoding);
    XML_Parse(parser, bytes.data, (int)(bytes.size - rest.size), XML_TRUE);
    XML_ParserFree(parser);
}

#else

void read_slc(LevelReader *reader, Span text)
{
    (void)text;
    reader_fail(reader, MESSAGE_OF(MSG_NEEDS_LIBRARY, "SLC", "expat", "libexpat1-dev"));
}

void slc_declared_encoding(Span bytes, char name[ENCODING_NAME_SIZE])
{
    (void)bytes;
    name[0] = '\0';
}

#endif
