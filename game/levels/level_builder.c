#include "levels/level_builder.h"

#include "levels/prose.h"

static void for_each_buffer(LevelBuilder *draft, void (*action)(Buffer *))
{
    action(&draft->title);
    action(&draft->author);
    action(&draft->notes);
    action(&draft->solutions);
    action(&draft->scratch);
}

void builder_free(LevelBuilder *draft)
{
    for_each_buffer(draft, buffer_free);
}

void builder_clear(LevelBuilder *draft)
{
    for_each_buffer(draft, buffer_clear);
    draft->rank = TITLE_NONE;
    draft->par = (Score){0};
}

bool builder_failed(const LevelBuilder *draft)
{
    return draft->title.failed || draft->author.failed || draft->notes.failed ||
           draft->solutions.failed || draft->scratch.failed;
}

void builder_add_solution(LevelBuilder *draft, Solution solution)
{
    Buffer notes = {0};
    prose_add_notes(&notes, solution.notes, false);
    solution.notes = buffer_span(&notes);
    buffer_set_size(&draft->scratch, 0);
    prose_add_line(&draft->scratch, solution.label);
    Span label = buffer_span(&draft->scratch);
    while (label.size > 0 &&
           (label.data[label.size - 1] == ':' || label.data[label.size - 1] == ' '))
        label.size--;
    bool says_nothing = equals_folded(label, solution.snapshot ? "snapshot" : "solution");
    solution.label = says_nothing ? span_of(NULL) : label;
    level_add_solution(&draft->solutions, solution);
    draft->solutions.failed |= notes.failed;
    buffer_free(&notes);
}

void builder_take_text(LevelBuilder *draft, const Level *level)
{
    prose_add_line(&draft->title, level->title);
    prose_add_line(&draft->author, level->author);
    prose_add_notes(&draft->notes, level->notes, false);
    draft->par = par_is_possible(level->par) ? level->par : (Score){0};
}

Level builder_level(const LevelBuilder *draft)
{
    Span solutions = buffer_span(&draft->solutions);
    Span best = level_best_solution(solutions);
    Span title = buffer_span(&draft->title);
    return (Level){.title = span_equals(title, UNTITLED) ? span_of(NULL) : title,
                   .author = buffer_span(&draft->author),
                   .notes = buffer_span(&draft->notes),
                   .par = best.size > 0 ? score_of(best) : draft->par,
                   .solution = best,
                   .solutions = solutions};
}
