/* The results as a web page that needs no other file: a table of players by levels, in which a
 * click on a solution shows it.
 *
 * The gallery's animation takes about fifty bytes a move, which is too much for a school's worth of
 * solutions. So each board is drawn once, as the gallery draws it, and a script slides its pieces.
 * The script knows no rule. The moves were replayed here, and their case says which of them push.
 */
#include "grade_reports.h"

#include "base/platform.h"
#include "formats/picture/gallery.h"
#include "levels/caption.h"

/* The rest wait, hidden, so that a page of thousands opens at once. */
enum { ROWS_AT_FIRST = 100 };

static const char STYLE[] =
    "body{max-width:none}h1{margin:0}p{margin:.3rem 0}header p,small{color:" SVG_MUTED "}\n"
    "input,button{font:inherit}input[type=search],.more{margin:.7rem 0;padding:.3rem .6rem}\n"
    "main{overflow:auto;max-height:78vh}table{border-spacing:2px;white-space:nowrap}\n"
    "td,th{padding:.15rem .5rem;text-align:right;vertical-align:top;background:" SVG_CARD "}\n"
    "thead th{position:sticky;top:0;z-index:1;color:" SVG_MUTED "}\n"
    "tr>:nth-child(2){position:sticky;left:0;text-align:left}thead tr>:nth-child(2){z-index:2}\n"
    "th details{font-weight:400;font-size:.85rem;white-space:pre-line;width:max-content;"
    "max-width:20rem;color:" SVG_MUTED "}summary{cursor:pointer}\n"
    "td:has(button){padding:0}td button{all:unset;box-sizing:border-box;width:100%;"
    "padding:.15rem .5rem;cursor:pointer;background:#1b4a3a}\n"
    "td button:hover,td button:focus-visible{outline:2px solid #55b4ff}\n"
    "td .helped{background:#2a4372}td .late{font-style:italic}td .identical{background:#7a4a14}\n"
    ".helped::before{content:'? '}.late::after{content:' +'}.identical::before{content:'= '}\n"
    ".helped.identical::before{content:'= ? '}header span{margin-right:1rem}\n"
    "a{color:#f8cd80}footer{margin-top:1rem;white-space:pre-line}\n"
    "dialog{border:0;border-radius:12px;background:" SVG_CARD ";color:inherit}\n"
    "dialog::backdrop{background:#000b}dialog h2{margin:0;font-size:1.1rem}\n"
    "dialog p{white-space:pre-line;color:" SVG_MUTED "}dialog form{display:flex;gap:.6rem}\n"
    "dialog svg{display:block;margin:1rem auto;width:min(80vw,40rem);max-height:60vh}\n"
    "dialog input{flex:1;min-width:4rem}output{min-width:5rem;text-align:right}\n"
    "@media print{main{max-height:none}body,td,th{background:none;color:#000}}\n";

static const char SCRIPT[] =
    "'use strict';\n"
    "const one = selector => document.querySelector(selector);\n"
    "const dialog = one('dialog'), slider = one('dialog input'), search = one('#search');\n"
    "const STEPS = {l: [-1, 0], u: [0, -1], r: [1, 0], d: [0, 1]};\n"
    "let moves = '', start = null, timer = 0;\n"
    "function show(count) {\n"
    "  const board = start.cloneNode(true), side = +dialog.dataset.side;\n"
    "  const shapes = (...names) => new Map([...board.querySelectorAll('use')]\n"
    "    .filter(use => names.includes(use.href.baseVal))\n"
    "    .map(use => [use.getAttribute('x') + ' ' + use.getAttribute('y'), use]));\n"
    "  const boxes = shapes('#box', '#home'), goals = shapes('#goal');\n"
    "  const [[first, player]] = shapes('#player');\n"
    "  let [x, y] = first.split(' ').map(Number);\n"
    "  for (const letter of moves.slice(0, count)) {\n"
    "    const [dx, dy] = STEPS[letter.toLowerCase()].map(step => step * side);\n"
    "    const here = (x += dx) + ' ' + (y += dy);\n"
    "    if (letter in STEPS) continue;\n"
    "    boxes.set(x + dx + ' ' + (y + dy), boxes.get(here)).delete(here);\n"
    "  }\n"
    "  for (const [place, use] of [...boxes, [x + ' ' + y, player]]) {\n"
    "    place.split(' ').forEach((value, axis) => use.setAttribute('xy'[axis], value));\n"
    "    if (use != player) use.href.baseVal = goals.has(place) ? '#home' : '#box';\n"
    "  }\n"
    "  one('dialog svg').replaceWith(board);\n"
    "  slider.value = count;\n"
    "  one('output').value = count + ' / ' + moves.length;\n"
    "}\n"
    "function play(on) {\n"
    "  clearInterval(timer);\n"
    "  const step = () => +slider.value < moves.length ? show(+slider.value + 1) : play(false);\n"
    "  timer = on ? setInterval(step, 150) : 0;\n"
    "  one('#play').textContent = one('#play').dataset[on ? 'pause' : 'play'];\n"
    "}\n"
    "one('tbody').onclick = event => {\n"
    "  const button = event.target.closest('button');\n"
    "  if (!button) return;\n"
    "  const heading = one('thead tr').cells[button.parentNode.cellIndex];\n"
    "  start = heading.querySelector('template').content.firstElementChild;\n"
    "  slider.max = (moves = button.value).length;\n"
    "  one('dialog h2').textContent =\n"
    "    button.closest('tr').querySelector('bdi').textContent + ' · ' + heading.title;\n"
    "  one('dialog p').textContent = button.title;\n"
    "  show(0);\n"
    "  dialog.showModal();\n"
    "  play(!matchMedia('(prefers-reduced-motion)').matches);\n"
    "};\n"
    "one('#play').onclick = () => { if (+slider.value == moves.length) show(0); play(!timer); };\n"
    "slider.oninput = () => { play(false); show(+slider.value); };\n"
    "dialog.onclose = () => play(false);\n"
    "let most = +one('tbody').dataset.most;\n"
    "function filter() {\n"
    "  let found = 0;\n"
    "  const fold = text => text.normalize().toLowerCase(), wanted = fold(search.value);\n"
    "  for (const row of one('tbody').rows)\n"
    "    row.hidden = !fold(row.querySelector('bdi').textContent).includes(wanted) || ++found > "
    "most;\n"
    "  one('.more').hidden = found <= most;\n"
    "}\n"
    "search.oninput = filter;\n"
    "one('.more').onclick = () => { most *= 4; filter(); };\n";

/* Adds lines of text, for an element or an attribute, and frees them. */
static void add_lines(Buffer *out, Buffer *lines)
{
    for (Span rest = buffer_span(lines); rest.size > 0;) {
        label_add(out, span_split(&rest, '\n'));
        buffer_add_text(out, rest.size > 0 ? "\n" : "");
    }
    out->failed |= lines->failed;
    buffer_free(lines);
}

/* They are listed under the table, where they would be easy to miss. */
static void add_absence_count(Buffer *out, const Grading *grading, Language language)
{
    size_t missing = 0;
    for (size_t i = 0; i < grading->roster.count; i++)
        missing += grading->roster.names[i].entrant == 0;
    if (missing + grading->unread_count == 0)
        return;
    buffer_add_text(out, "</p>\n<p><a href=\"#absent\">");
    message_add(out, language, MSG_RESULTS_ABSENT, NUMBER(missing), NUMBER(grading->unread_count));
    buffer_add_text(out, "</a>");
}

static void add_header(Buffer *out, const Grading *grading, Language language)
{
    const Pack *pack = grading->pack;
    Buffer title = {0};
    Span name = caption_collection_title(&pack->levels, language);
    buffer_add_span(&title, name.size > 0 ? name : span_of(pack->name));
    buffer_add_text(&title, title.size > 0 ? ": " : "");
    message_add(&title, language, MSG_RESULTS_TITLE);
    html_begin_page(out, buffer_span(&title), STYLE, language);
    buffer_free(&title);
    buffer_add_text(out, "<p>");
    message_add(out, language, MSG_RESULTS_SUMMARY, NUMBER(grading->entrant_count),
                NUMBER(grading->graded_count));
    add_absence_count(out, grading, language);
    buffer_printf(
        out,
        "</p>\n<p><span class=\"identical\">%s</span><span class=\"helped\">%s</span>"
        "<span>+ %s</span></p>\n<input type=\"search\" id=\"search\" "
        "placeholder=\"%s\" aria-label=\"%s\"/>\n</header>\n",
        message_text(language, MSG_RESULTS_IDENTICAL), message_text(language, MSG_RESULTS_HELPED),
        message_text(language, MSG_RESULTS_LATE), message_text(language, MSG_RESULTS_SEARCH),
        message_text(language, MSG_RESULTS_SEARCH));
}

/* A level's heading holds its board, unseen. */
static void add_level_heading(Buffer *out, const Grading *grading, size_t level, Language language)
{
    const Board *board = &grading->boards.starts[level];
    buffer_add_text(out, "<th title=\"");
    label_add_name(out, &grading->pack->levels, level, language, SIZE_MAX);
    buffer_printf(out, "\">%zu<template><svg viewBox=\"0 0 %d %d\">\n", level + 1,
                  board->width * SVG_SQUARE, board->height * SVG_SQUARE);
    svg_add_board(out, board, span_of(NULL));
    buffer_add_text(out, "</svg></template></th>\n");
}

static void add_headings(Buffer *out, const Grading *grading, Language language)
{
    buffer_add_text(out, "<thead><tr>");
    for (Span rest = span_of(message_text(language, MSG_RESULTS_COLUMNS)); rest.size > 0;) {
        Span heading = span_split(&rest, '\t');
        buffer_printf(out, "<th>%.*s</th>", (int)heading.size, heading.data);
    }
    for (size_t level = 0; level < grading->pack->levels.count; level++)
        if (grading->is_graded[level])
            add_level_heading(out, grading, level, language);
    buffer_add_text(out, "</tr></thead>\n");
}

static void add_solution(Buffer *out, const Grading *grading, const Graded *best, Language language)
{
    Buffer marks = {0};
    grade_add_marks(&marks, grading, best, language);
    buffer_add_text(out, "<button value=\"");
    buffer_add(out, grading->moves.data + best->moves_at, best->score.moves);
    if (marks.size > 0)
        buffer_printf(out, "\" class=\"%s%s%s\" title=\"", best->helped ? "helped " : "",
                      best->late ? "late " : "",
                      best->twin_count > 0 || best->is_authors ? "identical" : "");
    add_lines(out, &marks);
    buffer_printf(out, "\">%u</button>", best->score.moves);
}

static void add_player(Buffer *out, const Grading *grading, const Entrant *entrant,
                       Language language)
{
    Buffer remarks = {0};
    grade_add_remarks(&remarks, grading, entrant, language);
    buffer_add_text(out, "<th scope=\"row\"><bdi>");
    label_add(out, buffer_span(&entrant->name));
    buffer_add_text(out, "</bdi>");
    bool any = remarks.size > 0;
    if (any)
        buffer_printf(out, "<details><summary>%s</summary>",
                      message_text(language, MSG_RESULTS_REMARKS));
    add_lines(out, &remarks);
    buffer_add_text(out, any ? "</details></th>" : "</th>");
}

static void add_row(Buffer *out, const Grading *grading, size_t place, Language language)
{
    const Entrant *entrant = &grading->entrants[place];
    int64_t time = entrant->latest->time;
    buffer_printf(out, "<tr%s><td>%zu</td>", place < ROWS_AT_FIRST ? "" : " hidden=\"\"",
                  entrant->rank);
    add_player(out, grading, entrant, language);
    buffer_printf(out, "<td>%zu</td><td>%ju</td><td>%ju</td><td>%s</td>", entrant->solved,
                  (uintmax_t)entrant->moves, (uintmax_t)entrant->pushes,
                  time ? platform_date_text(time, (char[DATE_TEXT_SIZE]){0}) : "");
    for (size_t level = 0; level < grading->pack->levels.count; level++) {
        const Graded *best = entrant_best(entrant, level + 1);
        if (!grading->is_graded[level])
            continue;
        buffer_add_text(out, "<td>");
        if (best)
            add_solution(out, grading, best, language);
        buffer_add_text(out, "</td>");
    }
    buffer_add_text(out, "</tr>\n");
}

static void add_viewer(Buffer *out, Language language)
{
    const char *play = message_text(language, MSG_RESULTS_PLAY);
    buffer_printf(out,
                  "<dialog data-side=\"%d\"><h2></h2><p></p><svg></svg>\n<form method=\"dialog\">"
                  "<button type=\"button\" id=\"play\" data-play=\"%s\" data-pause=\"%s\"></button>"
                  "<input type=\"range\" aria-label=\"%s\"/><output></output><button>%s</button>"
                  "</form></dialog>\n<script>\n%s</script>\n",
                  SVG_SQUARE, play, message_text(language, MSG_RESULTS_PAUSE), play,
                  message_text(language, MSG_RESULTS_CLOSE), SCRIPT);
}

void grade_add_page(Buffer *out, const Grading *grading, Language language)
{
    Buffer absences = {0};
    add_header(out, grading, language);
    buffer_add_text(out, "<main><table>\n");
    add_headings(out, grading, language);
    buffer_printf(out, "<tbody data-most=\"%d\">\n", ROWS_AT_FIRST);
    for (size_t place = 0; place < grading->entrant_count; place++)
        add_row(out, grading, place, language);
    buffer_printf(
        out,
        "</tbody></table></main>\n<button class=\"more\"%s>%s</button>\n<footer id=\"absent\">",
        grading->entrant_count > ROWS_AT_FIRST ? "" : " hidden=\"\"",
        message_text(language, MSG_RESULTS_MORE));
    grade_add_absences(&absences, grading, language);
    add_lines(out, &absences);
    buffer_add_text(out, "</footer>\n");
    add_viewer(out, language);
    buffer_add_text(out, "</body>\n</html>\n");
}
