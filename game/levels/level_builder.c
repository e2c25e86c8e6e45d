#include "levels/level_builder.h"

#include "levels/clean_text.h"

static void for_each_buffer(LevelBuilder *builder, void (*action)(Buffer *))
{
    action(&builder->title);
    action(&builder->author);
    action(&builder->notes);
    action(&builder->solutions);
    action(&builder->scratch);
}

void builder_free(LevelBuilder *builder)
{
    for_each_buffer(builder, buffer_free);
}

void builder_clear(LevelBuilder *builder)
{
    for_each_buffer(builder, buffer_clear);
    builder->rank = TITLE_NONE;
    builder->par = (Score){0};
}

bool builder_failed(const LevelBuilder *builder)
{
    return builder->title.failed || builder->author.failed || builder->notes.failed ||
           builder->solutions.failed || builder->scratch.failed;
}

void builder_add_solution(LevelBuilder *builder, Solution solution)
{
    Buffer notes = {0};
    clean_text_add_notes(&notes, solution.notes, false);
    solution.notes = buffer_span(&notes);
    buffer_set_size(&builder->scratch, 0);
    clean_text_add_line(&builder->scratch, solution.label);
    Span label = buffer_span(&builder->scratch);
    while (label.size > 0 &&
           (label.data[label.size - 1] == ':' || label.data[label.size - 1] == ' '))
        label.size--;
    bool says_nothing = equals_folded(label, solution.snapshot ? "snapshot" : "solution");
    solution.label = says_nothing ? span_of(NULL) : label;
    level_add_solution(&builder->solutions, solution);
    builder->solutions.failed |= notes.failed;
    buffer_free(&notes);
}

void builder_take_text(LevelBuilder *builder, const Level *level)
{
    clean_text_add_line(&builder->title, level->title);
    clean_text_add_line(&builder->author, level->author);
    clean_text_add_notes(&builder->notes, level->notes, false);
    builder->par = par_is_possible(level->par) ? level->par : (Score){0};
}

Level builder_level(const LevelBuilder *builder)
{
    Span solutions = buffer_span(&builder->solutions);
    Span best = level_best_solution(solutions);
    Span title = buffer_span(&builder->title);
    return (Level){.title = span_equals(title, UNTITLED) ? span_of(NULL) : title,
                   .author = buffer_span(&builder->author),
                   .notes = buffer_span(&builder->notes),
                   .par = best.size > 0 ? score_of(best) : builder->par,
                   .solution = best,
                   .solutions = solutions};
}
