#include "levels/level.h"

#include "levels/clean_text.h"
#include "levels/fields.h"

bool level_next_moves(Span *solutions, Solution *solution)
{
    Field outer = {0};
    while (outer.tag != TAG_SOLUTION && outer.tag != TAG_SNAPSHOT)
        if (!field_take(solutions, &outer))
            return false;
    *solution = (Solution){.snapshot = outer.tag == TAG_SNAPSHOT};
    for (Field field; field_take(&outer.value, &field);) {
        if (field.tag == TAG_TITLE)
            solution->label = field.value;
        else if (field.tag == TAG_MOVES)
            solution->moves = field.value;
        else if (field.tag == TAG_NOTES)
            solution->notes = field.value;
    }
    return true;
}

bool level_next_solution(Span *solutions, Solution *solution)
{
    while (level_next_moves(solutions, solution))
        if (!solution->snapshot)
            return true;
    return false;
}

bool score_beats(Score a, Score b)
{
    return b.moves == 0 || a.moves < b.moves || (a.moves == b.moves && a.pushes < b.pushes);
}

void level_add_solution(Buffer *solutions, Solution solution)
{
    field_begin(solutions, solution.snapshot ? TAG_SNAPSHOT : TAG_SOLUTION,
                field_size(solution.label.size) + field_size(solution.moves.size) +
                    field_size(solution.notes.size));
    field_add(solutions, TAG_TITLE, solution.label);
    field_add(solutions, TAG_MOVES, solution.moves);
    field_add(solutions, TAG_NOTES, solution.notes);
}

Span level_best_solution(Span solutions)
{
    Span best = span_of(NULL);
    for (Solution next; level_next_solution(&solutions, &next);)
        if (best.size == 0 || next.moves.size < best.size ||
            (next.moves.size == best.size && score_beats(score_of(next.moves), score_of(best))))
            best = next.moves;
    return best;
}

bool par_parse(Span text, Score *par)
{
    uint64_t moves = 0;
    uint64_t pushes = 0;
    bool parsed = span_to_number(span_next_word(&text), UINT32_MAX, &moves) &&
                  starts_with_folded(span_next_word(&text), "move") &&
                  span_to_number(span_next_word(&text), UINT32_MAX, &pushes) &&
                  starts_with_folded(span_next_word(&text), "push") && text.size == 0;
    Score score = {(uint32_t)moves, (uint32_t)pushes};
    if (parsed && par_is_possible(score))
        *par = score;
    return parsed && par_is_possible(score);
}

void par_add(Buffer *out, Score par)
{
    buffer_printf(out, "%lu move%s, %lu push%s", (unsigned long)par.moves,
                  par.moves == 1 ? "" : "s", (unsigned long)par.pushes,
                  par.pushes == 1 ? "" : "es");
}
